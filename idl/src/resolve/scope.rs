//! The names that each file can see.

use std::collections::HashMap;

use super::duplicate;
use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::graph::Edges;
use crate::model::{BASE_TYPES, DefinitionId};
use crate::source::{Source, Span};
use crate::syntax::ast;

/// A constant may share its name with a type.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Namespace {
    TypesAndServices,
    Constants,
}

struct Scope<'a> {
    path: String,
    stem: String,
    names: HashMap<(Namespace, &'a str), DefinitionId>,
    /// By stem, which files in different folders can share.
    includes: HashMap<String, Vec<usize>>,
}

pub struct Scopes<'a> {
    files: Vec<Scope<'a>>,
    written: &'a [&'a ast::Definition],
}

impl<'a> Scopes<'a> {
    pub fn new(
        sources: &[Source],
        includes: &Edges<Span>,
        written: &'a [&'a ast::Definition],
        diagnostics: &mut Diagnostics,
    ) -> Self {
        let scope = |(source, included): (&Source, &Vec<(usize, Span)>)| {
            let mut includes = HashMap::<_, Vec<_>>::new();
            for &(file, _) in included {
                let files = includes.entry(sources[file].stem()).or_default();
                if !files.contains(&file) {
                    files.push(file);
                }
            }
            Scope {
                path: source.path.display().to_string(),
                stem: source.stem(),
                names: HashMap::new(),
                includes,
            }
        };
        let mut files: Vec<_> = sources.iter().zip(includes).map(scope).collect();
        for (index, definition) in written.iter().enumerate() {
            let name = &definition.header.name;
            let namespace = match definition.body {
                ast::Body::Const(..) => Namespace::Constants,
                _ => Namespace::TypesAndServices,
            };
            let first = *files[name.span.file]
                .names
                .entry((namespace, &name.text))
                .or_insert(DefinitionId(index));
            if first.0 != index {
                diagnostics.push(duplicate(
                    "name",
                    &name.text,
                    written[first.0].header.name.span,
                    name.span,
                ));
            }
        }
        Self { files, written }
    }

    /// What `name` means at `span`, if anything. It is an error for it to mean two things.
    pub fn find(
        &self,
        namespace: Namespace,
        name: &str,
        span: Span,
    ) -> Result<Option<DefinitionId>, Diagnostic> {
        let scope = &self.files[span.file];
        let Some((stem, local)) = name.rsplit_once('.') else {
            return Ok(scope.names.get(&(namespace, name)).copied());
        };
        let files = scope
            .includes
            .get(stem)
            .into_iter()
            .flatten()
            .map(|&file| &self.files[file]);
        let mut found =
            files.filter_map(|file| Some((&file.path, *file.names.get(&(namespace, local))?)));
        match (found.next(), found.next()) {
            (Some((path, first)), Some((other_path, second))) => Err(Diagnostic::error(format!(
                "`{name}` is in both `{path}` and `{other_path}`"
            ))
            .at(span, "ambiguous")
            .at(self.written[first.0].header.name.span, "it could be this")
            .at(self.written[second.0].header.name.span, "or this")
            .help("rename one of the files, or one of the definitions")),
            (only, _) => Ok(only.map(|(_, id)| id)),
        }
    }

    /// Every name that `file` can write, with what it means.
    pub fn visible(
        &self,
        file: usize,
        namespace: Namespace,
    ) -> impl Iterator<Item = (String, DefinitionId)> {
        let included = self.files[file]
            .includes
            .values()
            .flatten()
            .map(|&file| (file, format!("{}.", self.files[file].stem)));
        std::iter::once((file, String::new()))
            .chain(included)
            .flat_map(move |(file, prefix)| {
                let names = self.files[file]
                    .names
                    .iter()
                    .filter(move |((within, _), _)| *within == namespace);
                names.map(move |((_, name), &id)| (format!("{prefix}{name}"), id))
            })
    }

    /// The error for a name that `find` did not find.
    pub fn unknown(&self, what: &str, namespace: Namespace, name: &str, span: Span) -> Diagnostic {
        let error = Diagnostic::error(format!("unknown {what} `{name}`")).at(span, "not defined");
        let (stem, local) = name.rsplit_once('.').unwrap_or(("", name));
        let own = &self.files[span.file];
        let elsewhere = self
            .files
            .iter()
            .filter(|file| file.names.contains_key(&(namespace, local)));
        if let Some(file) = elsewhere.min_by_key(|file| !own.includes.contains_key(&file.stem)) {
            return error.help(if file.path == own.path {
                format!("did you mean `{local}`?")
            } else if own.includes.contains_key(&file.stem) && file.stem != stem {
                format!("did you mean `{}.{local}`?", file.stem)
            } else {
                format!(
                    "`{}` defines it: include that file, and write `{}.{local}`",
                    file.path, file.stem
                )
            });
        }
        let visible = self.visible(span.file, namespace).map(|(name, _)| name);
        if what != "type" {
            return error.suggest(name, visible);
        }
        match thrift_spelling(name) {
            Some(ty) => error.help(format!("Thrift has no `{name}`: use `{ty}`")),
            None => error.suggest(
                name,
                visible.chain(BASE_TYPES.map(|(name, _)| name.to_owned())),
            ),
        }
    }
}

/// The type that someone used to another language means.
fn thrift_spelling(name: &str) -> Option<&'static str> {
    Some(match name {
        "boolean" => "bool",
        "u8" | "short" => "i16",
        "u16" | "int" | "int32" => "i32",
        "u32" | "u64" | "long" | "int64" => "i64",
        "f32" | "f64" | "float" => "double",
        "str" | "slist" => "string",
        "bytes" => "binary",
        _ => return None,
    })
}
