//! Values without a schema, each as `{"type": content}`.
//!
//! ```json
//! {"struct": {"1": {"i32": 42}, "2": {"list<binary>": ["a", {"hex": "ff"}]}}}
//! ```
//!
//! A container's type names that of its elements, so they are bare content, unless they are
//! containers themselves.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer, ser};

use super::{Float, Reads, Writes};
use crate::ByteText;
use crate::thrift::{UnknownFields, Value, WireType};

/// Keeps a deserializer without a limit of its own from overflowing the stack.
const MAX_DEPTH: u32 = 256;

/// A wire type with the types of its elements, which an empty container can lack.
#[derive(Clone, Copy)]
struct Label(WireType, [Option<WireType>; 2]);

impl Label {
    fn of(value: &Value) -> Self {
        let elements = match *value {
            Value::List(element, _) | Value::Set(element, _) => [element, None],
            Value::Map(Some(types), _) => types.map(Some),
            _ => [None; 2],
        };
        Self(value.wire_type(), elements)
    }

    fn parse(text: &str) -> Option<Self> {
        let by_name = |name: &str| {
            WireType::ALL
                .into_iter()
                .find(|known| known.name() == name.trim())
        };
        let Some((outer, inner)) = text.strip_suffix('>').and_then(|text| text.split_once('<'))
        else {
            return Some(Self(by_name(text)?, [None; 2]));
        };
        match (by_name(outer)?, inner.split_once(',')) {
            (WireType::Map, Some((key, value))) => Some(Self(
                WireType::Map,
                [Some(by_name(key)?), Some(by_name(value)?)],
            )),
            (outer @ (WireType::List | WireType::Set), None) => {
                Some(Self(outer, [Some(by_name(inner)?), None]))
            }
            _ => None,
        }
    }
}

impl Serialize for Label {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match *self {
            Self(outer, [Some(key), Some(value)]) => {
                serializer.collect_str(&format_args!("{outer}<{key},{value}>"))
            }
            Self(outer, [Some(element), _]) => {
                serializer.collect_str(&format_args!("{outer}<{element}>"))
            }
            Self(outer, _) => serializer.serialize_str(outer.name()),
        }
    }
}

fn is_container(wire_type: WireType) -> bool {
    matches!(wire_type, WireType::List | WireType::Set | WireType::Map)
}

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map([(Label::of(self), Content(self))])
    }
}

struct Content<'a>(&'a Value);

impl Serialize for Content<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            Value::Bool(value) => value.serialize(serializer),
            Value::I8(value) => value.serialize(serializer),
            Value::I16(value) => value.serialize(serializer),
            Value::I32(value) => value.serialize(serializer),
            Value::I64(value) => value.serialize(serializer),
            Value::Double(value) => Float::write(value, serializer),
            Value::Binary(bytes) => ByteText(bytes).serialize(serializer),
            Value::Uuid(value) => value.serialize(serializer),
            Value::List(_, items) | Value::Set(_, items) => {
                serializer.collect_seq(items.iter().map(Element))
            }
            Value::Map(_, entries) => serializer.collect_seq(
                entries
                    .iter()
                    .map(|(key, value)| (Element(key), Element(value))),
            ),
            Value::Struct(fields) => {
                serializer.collect_map(fields.iter().map(|(id, value)| (id, value)))
            }
        }
    }
}

struct Element<'a>(&'a Value);

impl Serialize for Element<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if is_container(self.0.wire_type()) {
            self.0.serialize(serializer)
        } else {
            Content(self.0).serialize(serializer)
        }
    }
}

/// The content of a struct: `{"id": {"type": content}}`.
impl Serialize for UnknownFields {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let fields = self.iter().map(|field| Ok((field.id(), field.to_value()?)));
        let fields = fields
            .collect::<Result<_, crate::Error>>()
            .map_err(ser::Error::custom)?;
        Content(&Value::Struct(fields)).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Seed {
            label: None,
            depth: 0,
        }
        .deserialize(deserializer)
    }
}

impl<'de> Deserialize<'de> for UnknownFields {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let seed = Seed {
            label: Some(Label(WireType::Struct, [None; 2])),
            depth: 0,
        };
        let mut unknown = Self::new();
        if let Value::Struct(fields) = seed.deserialize(deserializer)? {
            for (id, value) in fields {
                let pushed = value
                    .to_vec()
                    .and_then(|bytes| unknown.push_bytes(id, value.wire_type(), &bytes));
                pushed.map_err(de::Error::custom)?;
            }
        }
        Ok(unknown)
    }
}

/// Reads the content that goes with a label or, without one, a label and its content.
#[derive(Clone, Copy)]
struct Seed {
    label: Option<Label>,
    depth: u32,
}

impl Seed {
    fn inner(self, wire_type: Option<WireType>) -> Self {
        let bare = wire_type.filter(|&wire_type| !is_container(wire_type));
        Self {
            label: bare.map(|wire_type| Label(wire_type, [None; 2])),
            depth: self.depth + 1,
        }
    }
}

impl<'de> DeserializeSeed<'de> for Seed {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Value, D::Error> {
        if self.depth > MAX_DEPTH {
            return Err(de::Error::custom(format_args!(
                "the value nests more than {MAX_DEPTH} levels deep"
            )));
        }
        match self.label.map(|label| label.0) {
            Some(WireType::Bool) => Deserialize::deserialize(deserializer).map(Value::Bool),
            Some(WireType::I8) => Deserialize::deserialize(deserializer).map(Value::I8),
            Some(WireType::I16) => Deserialize::deserialize(deserializer).map(Value::I16),
            Some(WireType::I32) => Deserialize::deserialize(deserializer).map(Value::I32),
            Some(WireType::I64) => Deserialize::deserialize(deserializer).map(Value::I64),
            Some(WireType::Double) => Float::read(deserializer).map(Value::Double),
            Some(WireType::Binary) => {
                ByteText::deserialize(deserializer).map(|text| Value::Binary(text.0))
            }
            Some(WireType::Uuid) => Deserialize::deserialize(deserializer).map(Value::Uuid),
            Some(WireType::List | WireType::Set | WireType::Map) => {
                deserializer.deserialize_seq(self)
            }
            Some(WireType::Struct) | None => deserializer.deserialize_map(self),
        }
    }
}

impl<'de> Visitor<'de> for Seed {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.label {
            Some(label) => write!(f, "the content of a {}", label.0),
            None => f.write_str(
                r#"one wire type with its content, like {"i32": 42} or {"list<bool>": [true]}"#,
            ),
        }
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Value, A::Error> {
        if self.label.is_some() {
            let mut fields = Vec::new();
            while let Some(id) = map.next_key()? {
                fields.push((id, map.next_value_seed(self.inner(None))?));
            }
            return Ok(Value::Struct(fields));
        }
        let text: String = map
            .next_key()?
            .ok_or_else(|| de::Error::invalid_length(0, &self))?;
        let label = Label::parse(&text)
            .ok_or_else(|| de::Error::invalid_value(Unexpected::Str(&text), &self))?;
        let value = map.next_value_seed(Self {
            label: Some(label),
            ..self
        })?;
        match map.next_key::<String>()? {
            Some(_) => Err(de::Error::invalid_length(2, &self)),
            None => Ok(value),
        }
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Value, A::Error> {
        let Some(Label(outer, [first, second])) = self.label else {
            return Err(de::Error::invalid_type(Unexpected::Seq, &self));
        };
        if outer == WireType::Map {
            let entry = Pair(self.inner(first), self.inner(second));
            return Ok(Value::Map(
                first.zip(second).map(Into::into),
                read_all(&mut items, entry)?,
            ));
        }
        let wrap = if outer == WireType::Set {
            Value::Set
        } else {
            Value::List
        };
        Ok(wrap(first, read_all(&mut items, self.inner(first))?))
    }
}

/// Reads the rest of a sequence.
fn read_all<'de, A: SeqAccess<'de>, S: DeserializeSeed<'de> + Copy>(
    items: &mut A,
    seed: S,
) -> Result<Vec<S::Value>, A::Error> {
    core::iter::from_fn(|| items.next_element_seed(seed).transpose()).collect()
}

/// Reads the `[key, value]` of a map.
#[derive(Clone, Copy)]
pub struct Pair<S>(pub S, pub S);

impl<'de, S: DeserializeSeed<'de>> DeserializeSeed<'de> for Pair<S> {
    type Value = (S::Value, S::Value);

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Self::Value, D::Error> {
        deserializer.deserialize_tuple(2, self)
    }
}

impl<'de, S: DeserializeSeed<'de>> Visitor<'de> for Pair<S> {
    type Value = (S::Value, S::Value);

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(PAIR)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut pair: A) -> Result<Self::Value, A::Error> {
        let key = pair
            .next_element_seed(self.0)?
            .ok_or_else(|| de::Error::invalid_length(0, &PAIR))?;
        let value = pair
            .next_element_seed(self.1)?
            .ok_or_else(|| de::Error::invalid_length(1, &PAIR))?;
        Ok((key, value))
    }
}

const PAIR: &str = "a map's entry as [key, value]";
