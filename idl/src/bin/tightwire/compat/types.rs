//! Compares types and values across two schemas.

use std::mem::discriminant;

use tightwire_idl::model::{Item, Schema, Type, Value};

use super::naive::{OTHER_LAYOUT, is_bytes};
use super::{Comparison, Effect};
use crate::streams::WireFormat;

impl Comparison<'_> {
    /// Reports a change in the type of what `name` names.
    pub(super) fn types(&mut self, name: &str, old: (&Item, &Type), new: (&Item, &Type)) {
        let Some(effect) = self.type_change(old.1, new.1) else {
            return;
        };
        let (was, is) = (spell(self.old, old.1), spell(self.new, new.1));
        self.report(
            format!("the type of `{name}` changed"),
            (old.0.span, &was),
            (new.0.span, &is),
            effect,
        );
    }

    /// Pairs the definitions that stand at the same place in both types.
    fn type_change(&mut self, old: &Type, new: &Type) -> Option<Effect<'static>> {
        let (old, new) = (self.old.peel(old), self.new.peel(new));
        let (was_enum, is_enum) = (
            self.old.as_enum(old).is_some(),
            self.new.as_enum(new).is_some(),
        );
        let is_naive = self.format == WireFormat::Naive;
        let other_type = if is_naive {
            OTHER_LAYOUT
        } else {
            OTHER_WIRE_TYPE
        };
        match (old, new) {
            _ if is_naive && is_bytes(self.old, old) && is_bytes(self.new, new) => None,
            (Type::Naive(was), Type::Naive(is)) => (was != is).then_some(other_type),
            (&Type::Named(old), &Type::Named(new)) if was_enum == is_enum => {
                self.pair(old, new);
                None
            }
            (Type::String(_), Type::Binary) | (Type::Binary, Type::String(_)) => {
                Some(Effect::Notable(
                    "the bytes are the same, but a reader of `string` refuses what is not UTF-8",
                ))
            }
            (Type::I32, _) | (_, Type::I32) if was_enum || is_enum => Some(Effect::Notable(
                "the bytes are the same, but some readers refuse a value that the enum lacks",
            )),
            (Type::Named(_), _) => Some(other_type),
            _ if discriminant(old) != discriminant(new) => Some(other_type),
            _ => {
                let changes = old
                    .elements()
                    .zip(new.elements())
                    .filter_map(|(old, new)| self.type_change(old, new));
                changes.max_by_key(|effect| matches!(effect, Effect::Breaks(_)))
            }
        }
    }

    pub(super) fn is_same_value(&self, old: (&Type, &Value), new: (&Type, &Value)) -> bool {
        by_id(self.old, old.0, old.1) == by_id(self.new, new.0, new.1)
    }
}

const OTHER_WIRE_TYPE: Effect = Effect::Breaks(
    "readers skip or refuse a field of another wire type: add a new field with a new id instead",
);

/// A type with its typedefs written out, since those may be what changed.
fn spell(schema: &Schema, ty: &Type) -> String {
    let ty = schema.peel(ty);
    let elements: Vec<_> = ty
        .elements()
        .map(|element| spell(schema, element))
        .collect();
    match (ty, schema.describe(ty)) {
        (Type::Named(_), name) if schema.as_enum(ty).is_some() => format!("enum {name}"),
        (_, written) => match written.split_once('<') {
            Some((container, _)) => format!("{container}<{}>", elements.join(", ")),
            None => written,
        },
    }
}

/// `value` with each struct as a map by field id, which does not depend on the order written.
fn by_id(schema: &Schema, ty: &Type, value: &Value) -> Value {
    match (schema.peel(ty), value) {
        (Type::List(element, _) | Type::Set(element), Value::List(items)) => Value::List(
            items
                .iter()
                .map(|item| by_id(schema, element, item))
                .collect(),
        ),
        (Type::Map(key_type, value_type), Value::Map(entries)) => Value::Map(
            entries
                .iter()
                .map(|(key, value)| {
                    (
                        by_id(schema, key_type, key),
                        by_id(schema, value_type, value),
                    )
                })
                .collect(),
        ),
        (Type::Named(id), Value::Struct(present)) => {
            let mut fields: Vec<_> = present
                .iter()
                .map(|(index, value)| (&schema[*id].fields()[*index], value))
                .collect();
            fields.sort_by_key(|(field, _)| field.id);
            let entries = fields.iter().map(|(field, value)| {
                (
                    Value::Integer(field.id.into()),
                    by_id(schema, &field.ty, value),
                )
            });
            Value::Map(entries.collect())
        }
        _ => value.clone(),
    }
}
