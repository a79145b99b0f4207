//! From syntax trees to the model: looks names up, and finds everything that is wrong.

mod annotations;
mod cycles;
mod definitions;
mod naive;
mod scope;
mod values;

use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::load::Files;
use crate::model::{Body, DefinitionId, Schema, Type};
use crate::options::Format;
use crate::source::Span;
use crate::syntax::ast;
use scope::Scopes;

pub(crate) use annotations::{LAZY_TYPES, make_lazy};

/// The schema means something only if no error was added.
pub(crate) fn resolve(files: Files, format: Format, diagnostics: &mut Diagnostics) -> Schema {
    let written: Vec<_> = files
        .documents
        .iter()
        .flat_map(|document| &document.definitions)
        .collect();
    let scopes = Scopes::new(&files.sources, &files.includes, &written, diagnostics);
    let count = written.iter().copied().map(definition_count).sum();
    let mut resolver = Resolver {
        schema: Schema {
            sources: files.sources,
            definitions: Vec::with_capacity(count + 1),
        },
        written: &written,
        written_fields: vec![&[]; count + 1],
        broken: DefinitionId(count),
        scopes,
        format,
        diagnostics,
    };
    resolver.define_all();
    resolver.check_typedefs();
    resolver.check_services();
    resolver.apply_annotations();
    if format.has_naive_buffer() {
        resolver.fit_to_naive_buffer();
    }
    resolver.check_required_cycles();
    resolver.evaluate_all();
    resolver.schema.definitions.truncate(resolver.broken.0);
    resolver.schema
}

struct Resolver<'a> {
    schema: Schema,
    /// Indexed by definition id.
    written: &'a [&'a ast::Definition],
    /// What each field of the model was written as, by definition and index. A result's return value
    /// comes last, and is not here.
    written_fields: Vec<&'a [ast::Field]>,
    /// Stands in for a type that has been reported, so that what uses it adds no error of its own.
    /// It is the last definition, and a service, which no valid type can name.
    broken: DefinitionId,
    scopes: Scopes<'a>,
    format: Format,
    diagnostics: &'a mut Diagnostics,
}

/// How many definitions the model has for one that is written.
fn definition_count(written: &ast::Definition) -> usize {
    match &written.body {
        ast::Body::Service { functions, .. } => {
            1 + functions
                .iter()
                .map(|function| if function.oneway { 1 } else { 2 })
                .sum::<usize>()
        }
        _ => 1,
    }
}

fn is_broken(schema: &Schema, ty: &Type) -> bool {
    matches!(schema.peel(ty), Type::Named(id) if matches!(schema[*id].body, Body::Service(_)))
}

fn duplicate(what: &str, name: impl std::fmt::Display, first: Span, second: Span) -> Diagnostic {
    Diagnostic::error(format!("the {what} `{name}` is used twice"))
        .at(second, "used again here")
        .at(first, "first used here")
}
