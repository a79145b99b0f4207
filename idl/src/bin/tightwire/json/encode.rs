//! Reads JSON by a schema, into a value with exact wire types.

use std::cell::RefCell;
use std::fmt;

use anyhow::Context;
use serde::de::{DeserializeSeed, Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use tightwire::__private::forms::{As, Float, Hex, Pair, read_enum};
use tightwire::ByteString;
use tightwire::thrift::{UnknownFields, Value, WireType};
use tightwire_idl::model::{DefinitionId, NaiveNumber, Struct, StructKind, Text, Type, closest};

use super::index::{Index, Step};
use crate::streams::WireFormat;

/// Keeps the stack safe. Whatever the default limits let a decoder read is within it.
pub const MAX_DEPTH: usize = 256;

pub fn read(index: &Index, ty: &Type, json: &[u8], format: WireFormat) -> anyhow::Result<Value> {
    let path = RefCell::default();
    let value = super::parse_json(
        json,
        Seed {
            index,
            ty,
            has_unknown_fields: format == WireFormat::Thrift,
            path: &path,
        },
    );
    value.with_context(|| {
        path.borrow()
            .iter()
            .take(32)
            .fold(index.describe(ty), |place, step| format!("{place}{step}"))
    })
}

#[derive(Clone, Copy)]
struct Seed<'a, 'p> {
    index: &'a Index<'a>,
    ty: &'a Type,
    has_unknown_fields: bool,
    /// After an error, it leads to the value at fault.
    path: &'p RefCell<Vec<Step<'a>>>,
}

impl<'a> Seed<'a, '_> {
    fn of(self, ty: &'a Type) -> Self {
        Self { ty, ..self }
    }

    fn within<T, E: Error>(
        self,
        step: Step<'a>,
        read: impl FnOnce() -> Result<T, E>,
    ) -> Result<T, E> {
        if self.path.borrow().len() == MAX_DEPTH {
            return Err(E::custom(format_args!(
                "the value nests more than {MAX_DEPTH} levels deep"
            )));
        }
        self.path.borrow_mut().push(step);
        let value = read()?;
        self.path.borrow_mut().pop();
        Ok(value)
    }

    fn elements<'de, A: SeqAccess<'de>, S: DeserializeSeed<'de> + Copy>(
        self,
        mut items: A,
        seed: S,
    ) -> Result<Vec<S::Value>, A::Error> {
        let mut elements = Vec::new();
        while let Some(element) = self.within(Step::Element(elements.len()), || {
            items.next_element_seed(seed)
        })? {
            elements.push(element);
        }
        Ok(elements)
    }

    fn fields<'de, A: MapAccess<'de>>(
        self,
        id: DefinitionId,
        body: &'a Struct,
        mut object: A,
    ) -> Result<Value, A::Error> {
        let members = self.index.members(id);
        let mut fields = Vec::new();
        let mut unknown = None;
        while let Some(key) = object.next_key_seed(Key {
            seed: self,
            id,
            body,
        })? {
            let Some(position) = key else {
                let read = self.within(Step::Field(&members.unknown_key), || {
                    object.next_value::<UnknownFields>()
                })?;
                if unknown.replace(read).is_some() {
                    return Err(Error::duplicate_field("_unknown"));
                }
                continue;
            };
            let field = &body.fields[position];
            let value = self.within(Step::Field(&field.item.name), || {
                object.next_value_seed(OrNull(self.of(&field.ty)))
            })?;
            fields.extend(value.map(|value| (field.id, value)));
        }
        fields.sort_by_key(|&(id, _)| id);
        let name = |id: i16| &body.fields[members.by_number[&id.into()]].item.name;
        if let Some(pair) = fields.windows(2).find(|pair| pair[0].0 == pair[1].0) {
            return Err(Error::custom(format_args!(
                "`{}` is given twice",
                name(pair[0].0)
            )));
        }
        let mut required = members
            .required
            .iter()
            .map(|&position| body.fields[position].id);
        if let Some(id) =
            required.find(|id| fields.binary_search_by_key(id, |&(id, _)| id).is_err())
        {
            return Err(Error::custom(format_args!(
                "the required field `{}` is missing",
                name(id)
            )));
        }
        if let Some(unknown) = unknown {
            merge(&mut fields, &unknown).map_err(Error::custom)?;
        }
        if body.kind == StructKind::Union && fields.windows(2).any(|pair| pair[0].0 != pair[1].0) {
            return Err(Error::custom("a union holds one member, not several"));
        }
        Ok(Value::Struct(fields))
    }
}

/// Puts unknown fields where generated code writes them: by id, with Parquet's extension last.
fn merge(fields: &mut Vec<(i16, Value)>, unknown: &UnknownFields) -> Result<(), tightwire::Error> {
    const EXTENSION_ID: i16 = -16384;
    let mut ranked: Vec<_> = fields.drain(..).map(|field| (false, field)).collect();
    for field in unknown.iter() {
        let is_extension = (field.id(), field.wire_type()) == (EXTENSION_ID, WireType::Binary);
        ranked.push((is_extension, (field.id(), field.to_value()?)));
    }
    ranked.sort_by_key(|&(is_extension, (id, _))| (is_extension, id));
    fields.extend(ranked.into_iter().map(|(_, field)| field));
    Ok(())
}

impl<'de> DeserializeSeed<'de> for Seed<'_, '_> {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, json: D) -> Result<Value, D::Error> {
        let index = self.index;
        if let Some((id, values)) = index.as_enum(self.ty) {
            let from_name = |name: &str| Some(values[*index.members(id).by_name.get(name)?].value);
            return read_enum(&index[id].item.name, from_name, json).map(Value::I32);
        }
        match index.peel(self.ty) {
            Type::Bool => Deserialize::deserialize(json).map(Value::Bool),
            Type::I8 => Deserialize::deserialize(json).map(Value::I8),
            Type::I16 => Deserialize::deserialize(json).map(Value::I16),
            Type::I32 => Deserialize::deserialize(json).map(Value::I32),
            Type::I64 => Deserialize::deserialize(json).map(Value::I64),
            // An unsigned number is held as the signed one with the same bits.
            Type::Naive(NaiveNumber::U8) => u8::deserialize(json).map(|n| Value::I8(n as i8)),
            Type::Naive(NaiveNumber::U32) => u32::deserialize(json).map(|n| Value::I32(n as i32)),
            Type::Naive(NaiveNumber::U64) => u64::deserialize(json).map(|n| Value::I64(n as i64)),
            Type::Naive(NaiveNumber::F32) => {
                As::<Float>::deserialize(json).map(|n: f32| Value::Double(n.into()))
            }
            Type::Double => As::<Float>::deserialize(json).map(Value::Double),
            Type::String(Text::Utf8) => {
                String::deserialize(json).map(|text| Value::Binary(text.into()))
            }
            Type::String(Text::Bytes) => {
                ByteString::deserialize(json).map(|text| Value::Binary(text.0))
            }
            Type::Binary => As::<Hex>::deserialize(json).map(Value::Binary),
            Type::Uuid => Deserialize::deserialize(json).map(Value::Uuid),
            Type::List(..) | Type::Set(_) | Type::Map(..) => json.deserialize_seq(self),
            Type::Named(_) => json.deserialize_map(self),
        }
    }
}

impl<'de> Visitor<'de> for Seed<'_, '_> {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shape = match self.index.peel(self.ty) {
            Type::Map(..) => "an array of [key, value]",
            Type::Named(_) => "an object",
            _ => "an array",
        };
        write!(f, "{shape} for `{}`", self.index.describe(self.ty))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<Value, A::Error> {
        let wire_type = |ty| self.index.wire_type(ty);
        Ok(match self.index.peel(self.ty) {
            Type::List(element, _) => Value::List(
                Some(wire_type(element)),
                self.elements(items, self.of(element))?,
            ),
            Type::Set(element) => Value::Set(
                Some(wire_type(element)),
                self.elements(items, self.of(element))?,
            ),
            Type::Map(key, value) => Value::Map(
                Some([wire_type(key), wire_type(value)]),
                self.elements(items, Pair(self.of(key), self.of(value)))?,
            ),
            _ => return Err(Error::invalid_type(serde::de::Unexpected::Seq, &self)),
        })
    }

    fn visit_map<A: MapAccess<'de>>(self, object: A) -> Result<Value, A::Error> {
        let (id, body) = self
            .index
            .as_struct(self.ty)
            .ok_or_else(|| Error::invalid_type(serde::de::Unexpected::Map, &self))?;
        self.fields(id, body, object)
    }
}

/// Reads an object's key as a field's position, or as `None` for the unknown fields.
struct Key<'a, 'p> {
    seed: Seed<'a, 'p>,
    id: DefinitionId,
    body: &'a Struct,
}

impl<'de> DeserializeSeed<'de> for Key<'_, '_> {
    type Value = Option<usize>;

    fn deserialize<D: Deserializer<'de>>(self, json: D) -> Result<Self::Value, D::Error> {
        json.deserialize_str(self)
    }
}

impl Visitor<'_> for Key<'_, '_> {
    type Value = Option<usize>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a field's name")
    }

    fn visit_str<E: Error>(self, key: &str) -> Result<Self::Value, E> {
        let members = self.seed.index.members(self.id);
        match members.by_name.get(key) {
            None if key != members.unknown_key || !self.seed.has_unknown_fields => {
                let close = closest(key, self.body.fields.iter().map(|field| &field.item.name));
                let hint = close
                    .map(|name| format!(" (did you mean `{name}`?)"))
                    .unwrap_or_default();
                Err(E::custom(format_args!("there is no field `{key}`{hint}")))
            }
            position => Ok(position.copied()),
        }
    }
}

/// Reads a field's value, or `null` for its absence.
struct OrNull<'a, 'p>(Seed<'a, 'p>);

impl<'de> DeserializeSeed<'de> for OrNull<'_, '_> {
    type Value = Option<Value>;

    fn deserialize<D: Deserializer<'de>>(self, json: D) -> Result<Self::Value, D::Error> {
        json.deserialize_option(self)
    }
}

impl<'de> Visitor<'de> for OrNull<'_, '_> {
    type Value = Option<Value>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.expecting(f)
    }

    fn visit_none<E: Error>(self) -> Result<Self::Value, E> {
        Ok(None)
    }

    fn visit_some<D: Deserializer<'de>>(self, json: D) -> Result<Self::Value, D::Error> {
        self.0.deserialize(json).map(Some)
    }
}
