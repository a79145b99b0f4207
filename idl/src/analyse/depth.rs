//! Refuses types that nest deeper than rustc follows them.

use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::graph::depth_first;
use crate::model::{Body, Definition, Schema, Storage, Type};
use crate::options::Options;

const DEFAULT_RECURSION_LIMIT: usize = 128;

/// What is left to the runtime's and the user's own types.
const RESERVED_LEVELS: usize = 28;

pub fn check(schema: &Schema, options: &Options, diagnostics: &mut Diagnostics) {
    let edges: Vec<_> = schema.definitions.iter().map(contents).collect();
    // rustc stops where a type leads back to itself, and there `depths` is still zero.
    let mut depths = vec![0; edges.len()];
    for index in depth_first(&edges, |_| {}) {
        let through = edges[index]
            .iter()
            .map(|&(inner, levels)| levels + depths[inner]);
        depths[index] = through.max().unwrap_or(0);
    }
    let limit = options
        .recursion_limit
        .unwrap_or(DEFAULT_RECURSION_LIMIT)
        .saturating_sub(RESERVED_LEVELS);
    let deepest = schema
        .definitions
        .iter()
        .zip(depths)
        .rev()
        .max_by_key(|&(_, depth)| depth);
    if let Some((Definition { item, .. }, depth)) = deepest.filter(|&(_, depth)| depth > limit) {
        let needed = (depth + RESERVED_LEVELS).next_power_of_two();
        diagnostics.push(
            Diagnostic::error(format!(
                "`{}` nests more than {limit} levels deep",
                item.name
            ))
            .at(
                item.span,
                format!("{depth} levels of structs, containers, options and boxes"),
            )
            .help(format!(
                "give your crate `#![recursion_limit = \"{needed}\"]`, and say so with \
                     `Builder::recursion_limit` or `--recursion-limit`"
            )),
        );
    }
}

/// The definitions that a type contains, each with the Rust types that lie on the way to it.
fn contents(definition: &Definition) -> Vec<(usize, usize)> {
    let mut found = Vec::new();
    if let Body::Typedef(ty) = &definition.body {
        find(ty, 0, &mut found);
    }
    for field in definition.fields() {
        let wrappers =
            usize::from(field.may_be_absent()) + usize::from(field.storage != Storage::Inline);
        find(&field.ty, 1 + wrappers, &mut found);
    }
    found
}

fn find(ty: &Type, levels: usize, found: &mut Vec<(usize, usize)>) {
    let own = match ty {
        Type::Named(id) => return found.push((id.0, levels)),
        // Its entries are tuples.
        Type::Map(..) => 2,
        _ => 1,
    };
    ty.elements()
        .for_each(|element| find(element, levels + own, found));
}
