//! Reads and parses the files asked for, and every file that they include.

use std::collections::HashMap;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::graph;
use crate::source::{Source, Span};
use crate::syntax::{self, ast};

const MAX_FILE_MIB: u64 = 16;

/// A file to compile.
#[derive(Clone, Debug)]
pub enum Input {
    /// A file on disk.
    Path(PathBuf),
    /// Text that is not on disk, under the name that messages and includes go by.
    Memory(PathBuf, Vec<u8>),
}

impl Input {
    pub(crate) fn paths(paths: &[impl AsRef<Path>]) -> Vec<Self> {
        paths
            .iter()
            .map(|path| Self::Path(path.as_ref().into()))
            .collect()
    }

    /// Reads a schema from a stream, up to the size that a file may have.
    pub fn read(name: impl Into<PathBuf>, reader: impl Read) -> io::Result<Self> {
        Ok(Self::Memory(name.into(), read_limited(reader)?))
    }
}

/// The files of a run; each list has one entry a file.
#[derive(Default)]
pub(crate) struct Files {
    pub sources: Vec<Source>,
    pub documents: Vec<ast::Document>,
    /// The files that each includes, and where it says so.
    pub includes: Vec<Vec<(usize, Span)>>,
}

pub(crate) fn load(
    inputs: &[Input],
    include_dirs: &[PathBuf],
    diagnostics: &mut Diagnostics,
) -> Files {
    let mut loader = Loader {
        files: Files::default(),
        seen: HashMap::new(),
        include_dirs,
        diagnostics,
    };
    for input in inputs {
        match input {
            Input::Memory(name, bytes) => drop(loader.add(name, bytes)),
            Input::Path(path) => {
                if let Err(error) = loader.open(path) {
                    loader.diagnostics.push(unreadable(path, &error));
                }
            }
        }
    }
    while loader.files.includes.len() < loader.files.documents.len() {
        let file = loader.files.includes.len();
        let wanted = std::mem::take(&mut loader.files.documents[file].includes);
        let found = wanted
            .iter()
            .filter_map(|name| Some((loader.include(name)?, name.span)));
        let found = found.collect();
        loader.files.includes.push(found);
    }
    let files = loader.files;
    graph::depth_first(&files.includes, |cycle| {
        diagnostics.push_with(|| {
            let error = Diagnostic::error("files include each other in a cycle")
                .help("move what they share into a file that includes none of them");
            let shown = cycle.iter().rev().take(8).enumerate();
            shown.fold(error, |error, (index, &(_, span))| {
                error.at(
                    span,
                    if index == 0 {
                        "this closes the cycle"
                    } else {
                        "reached from here"
                    },
                )
            })
        });
    });
    files
}

struct Loader<'a> {
    files: Files,
    seen: HashMap<PathBuf, usize>,
    include_dirs: &'a [PathBuf],
    diagnostics: &'a mut Diagnostics,
}

impl Loader<'_> {
    fn add(&mut self, path: &Path, bytes: &[u8]) -> usize {
        let file = self.files.sources.len();
        let source = Source::new(path.into(), bytes);
        let document = if bytes.contains(&0) {
            let title = format!("`{}` is not UTF-8 text: it has zero bytes", path.display());
            self.diagnostics
                .push(Diagnostic::error(title).help("if it is UTF-16, save it as UTF-8"));
            ast::Document::default()
        } else {
            syntax::parse(file, &source, self.diagnostics)
        };
        self.files.sources.push(source);
        self.files.documents.push(document);
        file
    }

    fn open(&mut self, path: &Path) -> io::Result<usize> {
        // A pipe has no canonical path.
        let identity = path.canonicalize().unwrap_or_else(|_| path.into());
        if let Some(&file) = self.seen.get(&identity) {
            return Ok(file);
        }
        let file = self.add(path, &read_limited(File::open(path)?)?);
        self.seen.insert(identity, file);
        Ok(file)
    }

    fn include(&mut self, name: &ast::Name) -> Option<usize> {
        let own_dir = self.files.sources[name.span.file]
            .path
            .parent()
            .unwrap_or(Path::new(""));
        let dirs =
            || std::iter::once(own_dir).chain(self.include_dirs.iter().map(PathBuf::as_path));
        let Some(path) = dirs()
            .map(|dir| dir.join(&name.text))
            .find(|path| path.is_file())
        else {
            self.diagnostics.push_with(|| not_found(name, dirs()));
            return None;
        };
        let opened = self.open(&path);
        opened
            .map_err(|error| {
                self.diagnostics
                    .push(unreadable(&path, &error).at(name.span, "included here"))
            })
            .ok()
    }
}

fn read_limited(reader: impl Read) -> io::Result<Vec<u8>> {
    let limit = MAX_FILE_MIB << 20;
    let mut bytes = Vec::new();
    if reader.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit {
        return Err(io::Error::other(format!(
            "it is larger than {MAX_FILE_MIB} MiB"
        )));
    }
    Ok(bytes)
}

fn unreadable(path: &Path, error: &io::Error) -> Diagnostic {
    Diagnostic::error(format!("cannot read `{}`: {error}", path.display()))
}

fn not_found<'a>(name: &ast::Name, dirs: impl Iterator<Item = &'a Path>) -> Diagnostic {
    let dirs: Vec<_> = dirs
        .map(|dir| {
            if dir == Path::new("") {
                Path::new(".")
            } else {
                dir
            }
        })
        .collect();
    let searched: Vec<_> = dirs
        .iter()
        .map(|dir| format!("`{}`", dir.display()))
        .collect();
    let neighbours = dirs
        .iter()
        .flat_map(|dir| dir.read_dir())
        .flatten()
        .flatten();
    // The extension is left out of the comparison, or any short name would be close.
    let stem = name.text.strip_suffix(".thrift").unwrap_or(&name.text);
    let close = neighbours
        .filter_map(|entry| entry.file_name().into_string().ok())
        .filter(|file| {
            file.strip_suffix(".thrift")
                .is_some_and(|other| strsim::osa_distance(stem, other) <= stem.len() / 3)
        });
    Diagnostic::error(format!("cannot find the included file `{}`", name.text))
        .at(name.span, format!("not in {}", searched.join(" or ")))
        .help("name its folder with `Builder::include_dir`, or with `-I` on the command line")
        .suggest(&name.text, close)
}
