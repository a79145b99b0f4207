//! Chooses the fields to box.

use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::graph::depth_first;
use crate::model::{Body, Definition, Schema, Storage};
use crate::options::Options;

/// How many fields a struct may hold, with those of the structs directly inside it.
const MAX_INLINE_FIELDS: usize = 1_000_000;

pub fn settle(schema: &mut Schema, options: &Options, diagnostics: &mut Diagnostics) {
    if !options.borrowed {
        for definition in &mut schema.definitions {
            let Body::Struct(body) = &mut definition.body else {
                continue;
            };
            for field in body
                .fields
                .iter_mut()
                .filter(|field| field.storage == Storage::Lazy)
            {
                field.storage = Storage::Inline;
            }
        }
    }
    let mut closing = Vec::new();
    let order = depth_first(&inline_edges(schema), |cycle| {
        closing.extend(cycle.last().copied())
    });
    for (definition, field) in closing {
        if let Body::Struct(body) = &mut schema.definitions[definition].body {
            body.fields[field].storage = Storage::Boxed;
        }
    }
    check_sizes(schema, &order, diagnostics);
}

/// For each struct, those that lie directly inside it, by field index.
fn inline_edges(schema: &Schema) -> Vec<Vec<(usize, usize)>> {
    let edges = |definition: &Definition| {
        let inline = definition
            .fields()
            .iter()
            .enumerate()
            .filter(|(_, field)| field.storage == Storage::Inline);
        inline
            .filter_map(|(index, field)| Some((schema.as_struct(&field.ty)?.0.0, index)))
            .collect()
    };
    schema.definitions.iter().map(edges).collect()
}

fn check_sizes(schema: &Schema, order: &[usize], diagnostics: &mut Diagnostics) {
    let edges = inline_edges(schema);
    let mut sizes = vec![0; edges.len()];
    for &index in order {
        let definition = &schema.definitions[index];
        let inner = edges[index].iter().map(|&(inner, _)| sizes[inner]);
        let size = inner.fold(definition.fields().len(), usize::saturating_add);
        if size <= MAX_INLINE_FIELDS {
            sizes[index] = size;
            continue;
        }
        let name = &definition.item.name;
        diagnostics.push(
            Diagnostic::error(format!(
                "`{name}` holds more than {MAX_INLINE_FIELDS} fields"
            ))
            .at(definition.item.span, "with those of the structs in it")
            .help("box some of the fields, with `(rust.box)` or `Builder::boxed`"),
        );
    }
}
