//! The Rust expressions for constants and defaults.

use super::code::list;
use super::module::Module;
use crate::analyse::names::{UNKNOWN_FIELDS, UNKNOWN_MEMBER};
use crate::model::*;

impl Module<'_> {
    pub fn value(&self, ty: &Type, value: &Value) -> String {
        let ty = self.schema.peel(ty);
        match (value, ty) {
            (Value::Bool(value), _) => value.to_string(),
            (&Value::Integer(number), _) => self.integer(ty, number),
            (&Value::Double(bits), Type::Naive(_)) => single_precision(f64::from_bits(bits) as f32),
            (&Value::Double(bits), _) => format!("{:?}", f64::from_bits(bits)),
            (Value::Uuid(bytes), _) => format!(
                "{}({:#034x}_u128.to_be_bytes())",
                self.thrift("Uuid"),
                u128::from_be_bytes(*bytes)
            ),
            (Value::String(text), _) => self.string(ty, text),
            (Value::List(items), Type::List(element, _) | Type::Set(element)) => self.collection(
                ty,
                items.iter().map(|item| self.value(element, item)).collect(),
            ),
            (Value::Map(entries), Type::Map(key_type, value_type)) => {
                let entry = |(key, value): &_| {
                    format!(
                        "({}, {})",
                        self.value(key_type, key),
                        self.value(value_type, value)
                    )
                };
                self.collection(ty, entries.iter().map(entry).collect())
            }
            (Value::Struct(present), &Type::Named(id)) => {
                self.struct_value(id, &self.path(id), present)
            }
            _ => unreachable!("a value fits its type"),
        }
    }

    /// A field's value with its box, but without any `Some`.
    pub fn stored_value(&self, field: &Field, value: &Value) -> String {
        let value = self.value(&field.ty, value);
        match field.storage {
            Storage::Inline => value,
            Storage::Boxed => format!("{}::new({value})", self.boxed()),
            Storage::Lazy => format!("{}::from({value})", self.thrift("Lazy")),
        }
    }

    fn integer(&self, ty: &Type, number: i64) -> String {
        let Some((id, values)) = self.schema.as_enum(ty) else {
            return number.to_string();
        };
        match values
            .iter()
            .position(|value| i64::from(value.value) == number)
        {
            Some(index) => format!("{}::{}", self.path(id), self.members(id)[index]),
            None => format!("{}({number})", self.path(id)),
        }
    }

    fn string(&self, ty: &Type, text: &str) -> String {
        match (ty, self.options.borrowed) {
            (Type::Binary, true) => {
                format!("{}::from({}.as_slice())", self.cow(), byte_string(text))
            }
            (Type::Binary, false) => format!("{}.to_vec()", byte_string(text)),
            (Type::String(Text::Bytes), true) => {
                format!("{}::from({text:?})", self.runtime("ByteStr"))
            }
            (_, true) => format!("{}::from({text:?})", self.cow()),
            (_, false) if text.is_empty() => format!("{}::default()", self.ty(ty, "")),
            (_, false) => format!("{}::from({text:?})", self.ty(ty, "")),
        }
    }

    fn collection(&self, ty: &Type, items: Vec<String>) -> String {
        let name = self.container(ty);
        if items.is_empty() {
            format!("{name}::new()")
        } else {
            list(&format!("{name}::from(["), items, "])")
        }
    }

    pub fn struct_value(&self, id: DefinitionId, path: &str, present: &[(usize, Value)]) -> String {
        let (fields, names) = (self.schema[id].fields(), self.members(id));
        if matches!(&self.schema[id].body, Body::Struct(body) if body.kind == StructKind::Union) {
            return match present.first() {
                Some((index, value)) => format!(
                    "{path}::{}({})",
                    names[*index],
                    self.stored_value(&fields[*index], value)
                ),
                None => format!(
                    "{path}::{UNKNOWN_MEMBER}({}::new())",
                    self.thrift("UnknownFields")
                ),
            };
        }
        self.struct_literal(id, path, |index, field| {
            let found = present.binary_search_by_key(&index, |&(index, _)| index);
            match found.map(|at| self.stored_value(field, &present[at].1)) {
                Ok(value) if field.may_be_absent() => format!("{}({value})", self.some()),
                Ok(value) => value,
                Err(_) => self.none().into(),
            }
        })
    }

    pub fn struct_literal(
        &self,
        id: DefinitionId,
        path: &str,
        value_of: impl Fn(usize, &Field) -> String,
    ) -> String {
        let fields = self.schema[id]
            .fields()
            .iter()
            .zip(self.members(id))
            .enumerate();
        let entry = |(index, (field, name)): (_, (_, &String))| match value_of(index, field) {
            value if value == *name => value,
            value => format!("{name}: {value}"),
        };
        let keeps_unknown = !self.options.drop_unknown_fields;
        let slot = keeps_unknown
            .then(|| format!("{UNKNOWN_FIELDS}: {}::new()", self.thrift("UnknownFields")));
        list(
            &format!("{path} {{"),
            fields.map(entry).chain(slot).collect(),
            "}",
        )
    }

    /// The type and literal of a string or binary that nothing owns.
    pub fn slice_literal(&self, ty: &Type, value: &Value) -> Option<(&'static str, String)> {
        match (value, self.schema.peel(ty)) {
            (Value::String(text), Type::Binary) => Some(("&[u8]", byte_string(text))),
            (Value::String(text), _) => Some(("&str", format!("{text:?}"))),
            _ => None,
        }
    }
}

/// A double that is too large for an `f32` rounds to infinity, which has no literal.
fn single_precision(value: f32) -> String {
    match value {
        f32::INFINITY => "f32::INFINITY".into(),
        f32::NEG_INFINITY => "f32::NEG_INFINITY".into(),
        _ => format!("{value:?}"),
    }
}

fn byte_string(text: &str) -> String {
    format!("b\"{}\"", text.as_bytes().escape_ascii())
}
