//! Errors and warnings as values, and their rendering.

use std::fmt;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use crate::source::{Source, Span};

/// How many errors, and how many warnings, one run shows.
const MAX_SHOWN: usize = 50;

/// One finding. The first label is the place at fault.
#[derive(Clone, Debug)]
pub struct Diagnostic {
    is_error: bool,
    title: String,
    labels: Vec<(Span, String)>,
    help: Option<String>,
}

impl Diagnostic {
    /// Something that stops the run.
    pub fn error(title: impl Into<String>) -> Self {
        Self {
            is_error: true,
            title: title.into(),
            labels: Vec::new(),
            help: None,
        }
    }

    /// Something doubtful.
    pub fn warning(title: impl Into<String>) -> Self {
        Self {
            is_error: false,
            ..Self::error(title)
        }
    }

    /// Points at a place, with a label that may be empty.
    pub fn at(mut self, span: Span, label: impl Into<String>) -> Self {
        self.labels.push((span, label.into()));
        self
    }

    /// Says what to do about it.
    pub fn help(mut self, help: impl Into<String>) -> Self {
        self.help = Some(help.into());
        self
    }

    /// Replaces the help with the candidate most like `name`, if one is close.
    pub fn suggest(
        self,
        name: &str,
        candidates: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Self {
        match closest(name, candidates) {
            Some(candidate) => self.help(format!("did you mean `{candidate}`?")),
            None => self,
        }
    }

    fn render(&self, sources: &[Source], renderer: &Renderer) -> String {
        let level = if self.is_error {
            Level::ERROR
        } else {
            Level::WARNING
        };
        let mut group = Group::with_title(level.primary_title(printable(&self.title)));
        let mut kind = AnnotationKind::Primary;
        for labels in self.labels.chunk_by(|(a, _), (b, _)| a.file == b.file) {
            let source = &sources[labels[0].0.file];
            let mut snippet = Snippet::source(&source.text).path(source.name());
            for (span, label) in labels {
                let label = (!label.is_empty()).then(|| printable(label));
                snippet = snippet.annotation(kind.span(span.range()).label(label));
                kind = AnnotationKind::Context;
            }
            group = group.element(snippet);
        }
        let help = self
            .help
            .iter()
            .map(|help| Level::HELP.message(printable(help)));
        renderer.render(&[group.elements(help)])
    }
}

/// The candidate most like `name`, if one is close.
pub fn closest(
    name: &str,
    candidates: impl IntoIterator<Item = impl AsRef<str>>,
) -> Option<String> {
    // Comparing takes time with the square of the length.
    let name = Some(name.to_lowercase()).filter(|name| name.len() <= 100)?;
    let tolerance = (name.len().max(3) / 3).min(name.len().saturating_sub(1));
    let distances = candidates.into_iter().filter_map(|candidate| {
        let candidate =
            Some(candidate.as_ref()).filter(|text| text.len().abs_diff(name.len()) <= tolerance)?;
        let distance = strsim::osa_distance(&name, &candidate.to_lowercase());
        (distance <= tolerance).then(|| (distance, candidate.to_owned()))
    });
    distances.min().map(|(_, candidate)| candidate)
}

/// Keeps a schema's text from steering the terminal, or Cargo.
pub(crate) fn printable(text: &str) -> String {
    let mut printable = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '"' | '\'' | '\\' => printable.push(character),
            _ => printable.extend(character.escape_debug()),
        }
    }
    printable
}

/// Gathers the findings of a run.
#[derive(Debug, Default)]
pub struct Diagnostics {
    shown: Vec<Diagnostic>,
    errors: usize,
    warnings: usize,
}

impl Diagnostics {
    /// Adds a finding.
    pub fn push(&mut self, diagnostic: Diagnostic) {
        let count = if diagnostic.is_error {
            &mut self.errors
        } else {
            &mut self.warnings
        };
        *count += 1;
        if *count <= MAX_SHOWN {
            self.shown.push(diagnostic);
        }
    }

    /// Adds an error that is costly to describe, which is done only if it will be shown.
    pub fn push_with(&mut self, error: impl FnOnce() -> Diagnostic) {
        if self.errors < MAX_SHOWN {
            self.push(error());
        } else {
            self.errors += 1;
        }
    }

    /// Whether any finding is an error.
    pub fn has_errors(&self) -> bool {
        self.errors > 0
    }

    /// The warnings, or everything if there is an error.
    pub fn finish(mut self, sources: &[Source]) -> Result<Report, Error> {
        self.shown
            .sort_by_key(|found| found.labels.first().map(|(at, _)| (at.file, at.start)));
        let hidden = self.errors + self.warnings - self.shown.len();
        let render = |renderer: Renderer| {
            let mut parts: Vec<_> = self
                .shown
                .iter()
                .map(|found| found.render(sources, &renderer))
                .collect();
            if hidden > 0 {
                parts.push(format!("and {hidden} more"));
            }
            parts.join("\n\n")
        };
        let report = Report {
            plain: render(Renderer::plain()),
            styled: render(Renderer::styled()),
        };
        if self.has_errors() {
            Err(Error(report))
        } else {
            Ok(report)
        }
    }
}

/// Messages with their source excerpts. `{}` gives plain text, and `{:#}` adds terminal colours.
#[derive(Clone, Debug, Default)]
pub struct Report {
    plain: String,
    styled: String,
}

impl Report {
    /// Whether there is nothing to report.
    pub fn is_empty(&self) -> bool {
        self.plain.is_empty()
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if f.alternate() {
            &self.styled
        } else {
            &self.plain
        })
    }
}

/// Why a schema did not compile: every error found, displayed like a [`Report`].
///
/// `Debug` shows the same text, so `?` and `unwrap` in `build.rs` stay readable.
#[derive(Clone)]
pub struct Error(Report);

impl From<Diagnostic> for Error {
    /// For an error that has no place in a schema.
    fn from(diagnostic: Diagnostic) -> Self {
        let render = |renderer| diagnostic.render(&[], &renderer);
        Self(Report {
            plain: render(Renderer::plain()),
            styled: render(Renderer::styled()),
        })
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the schema did not compile\n\n{}\n", self.0)
    }
}

impl std::error::Error for Error {}
