//! Binaries, doubles, text, UUIDs and enums, in formats for people and in the others.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use serde::de::{Error, MapAccess, SeqAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer, ser};

use super::{Formed, Reads, Writes};
use crate::ByteText;
use crate::thrift::Uuid;

/// Bytes as lower-case hex.
pub struct Hex;

impl<T: AsRef<[u8]> + ?Sized> Writes<T> for Hex {
    fn write<S: Serializer>(bytes: &T, serializer: S) -> Result<S::Ok, S::Error> {
        let bytes = bytes.as_ref();
        if !serializer.is_human_readable() {
            return serializer.serialize_bytes(bytes);
        }
        // `hex::encode` pushes one character at a time.
        let (mut short, mut long) = ([0; 64], None);
        let digits = match short.get_mut(..2 * bytes.len()) {
            Some(digits) => digits,
            None => long.insert(alloc::vec![0; 2 * bytes.len()]),
        };
        hex::encode_to_slice(bytes, digits).map_err(ser::Error::custom)?;
        serializer.serialize_str(core::str::from_utf8(digits).map_err(ser::Error::custom)?)
    }
}

impl<'de, T: From<Vec<u8>>> Reads<'de, T> for Hex {
    fn read<D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
        let bytes = if deserializer.is_human_readable() {
            deserializer.deserialize_str(Bytes::Hex)
        } else {
            deserializer.deserialize_byte_buf(Bytes::Hex)
        };
        bytes.map(T::from)
    }
}

/// The one key of the object that stands for text that is not UTF-8.
const HEX_KEY: &str = "hex";

/// A string, or `{"hex": "..."}` if it is not UTF-8.
impl<B: AsRef<[u8]>> Serialize for ByteText<B> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.to_str() {
            _ if !serializer.is_human_readable() => serializer.serialize_bytes(self),
            Some(text) => serializer.serialize_str(text),
            None => serializer.collect_map([(HEX_KEY, Formed::<Hex, _>::new(self))]),
        }
    }
}

impl<'de, B: From<Vec<u8>>> Deserialize<'de> for ByteText<B> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let bytes = if deserializer.is_human_readable() {
            deserializer.deserialize_any(Bytes::Text)
        } else {
            deserializer.deserialize_byte_buf(Bytes::Text)
        };
        bytes.map(Self::from)
    }
}

/// Reads bytes; the variant says what a string holds.
enum Bytes {
    Hex,
    Text,
}

impl<'de> Visitor<'de> for Bytes {
    type Value = Vec<u8>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Hex => "a binary as a string of hex digits",
            Self::Text => r#"a string, or {"hex": "..."}"#,
        })
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Vec<u8>, E> {
        match self {
            Self::Hex => {
                let mut bytes = alloc::vec![0; text.len() / 2];
                hex::decode_to_slice(text, &mut bytes).map_err(|error| {
                    E::custom(format_args!("a binary is written in hex: {error}"))
                })?;
                Ok(bytes)
            }
            Self::Text => Ok(text.into()),
        }
    }

    fn visit_bytes<E: Error>(self, bytes: &[u8]) -> Result<Vec<u8>, E> {
        Ok(bytes.into())
    }

    fn visit_byte_buf<E: Error>(self, bytes: Vec<u8>) -> Result<Vec<u8>, E> {
        Ok(bytes)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut bytes: A) -> Result<Vec<u8>, A::Error> {
        core::iter::from_fn(|| bytes.next_element::<u8>().transpose()).collect()
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Vec<u8>, A::Error> {
        match map.next_key::<String>()?.as_deref() {
            Some(HEX_KEY) => Ok(map.next_value::<Formed<Hex, _>>()?.0),
            _ => Err(Error::invalid_type(Unexpected::Map, &self)),
        }
    }
}

/// A double as a number, or as `"NaN"`, `"Infinity"` or `"-Infinity"`, which JSON has no number for.
pub struct Float;

const NON_FINITE: [(&str, f64); 3] = [
    ("NaN", f64::NAN),
    ("Infinity", f64::INFINITY),
    ("-Infinity", f64::NEG_INFINITY),
];

impl Writes<f64> for Float {
    fn write<S: Serializer>(&value: &f64, serializer: S) -> Result<S::Ok, S::Error> {
        if value.is_finite() || !serializer.is_human_readable() {
            return serializer.serialize_f64(value);
        }
        let found = NON_FINITE.iter().find(|(_, named)| *named == value);
        serializer.serialize_str(found.unwrap_or(&NON_FINITE[0]).0)
    }
}

impl<'de> Reads<'de, f64> for Float {
    fn read<D: Deserializer<'de>>(deserializer: D) -> Result<f64, D::Error> {
        if deserializer.is_human_readable() {
            deserializer.deserialize_any(Float)
        } else {
            f64::deserialize(deserializer)
        }
    }
}

impl Writes<f32> for Float {
    fn write<S: Serializer>(&value: &f32, serializer: S) -> Result<S::Ok, S::Error> {
        match value.is_finite() || !serializer.is_human_readable() {
            true => serializer.serialize_f32(value),
            false => Self::write(&f64::from(value), serializer),
        }
    }
}

impl<'de> Reads<'de, f32> for Float {
    fn read<D: Deserializer<'de>>(deserializer: D) -> Result<f32, D::Error> {
        match deserializer.is_human_readable() {
            true => match deserializer.deserialize_any(Float)? {
                value if value.is_finite() && (value as f32).is_infinite() => Err(
                    Error::invalid_value(Unexpected::Float(value), &"a number that fits an f32"),
                ),
                value => Ok(value as f32),
            },
            false => f32::deserialize(deserializer),
        }
    }
}

impl Visitor<'_> for Float {
    type Value = f64;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(r#"a number, "NaN", "Infinity" or "-Infinity""#)
    }

    fn visit_f64<E: Error>(self, value: f64) -> Result<f64, E> {
        Ok(value)
    }

    fn visit_i64<E: Error>(self, value: i64) -> Result<f64, E> {
        Ok(value as f64)
    }

    fn visit_u64<E: Error>(self, value: u64) -> Result<f64, E> {
        Ok(value as f64)
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<f64, E> {
        let found = NON_FINITE.iter().find(|(name, _)| *name == text);
        found
            .map(|&(_, value)| value)
            .ok_or_else(|| E::invalid_value(Unexpected::Str(text), &self))
    }
}

impl Serialize for Uuid {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            serializer.collect_str(self)
        } else {
            serializer.serialize_bytes(&self.0)
        }
    }
}

impl<'de> Deserialize<'de> for Uuid {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            return String::deserialize(deserializer)?
                .parse()
                .map_err(Error::custom);
        }
        let bytes: Vec<u8> = Hex::read(deserializer)?;
        bytes
            .try_into()
            .map(Self)
            .map_err(|bytes: Vec<u8>| Error::invalid_length(bytes.len(), &"16 bytes"))
    }
}

/// Writes an enum's value by name if it has one and the format is for people.
pub fn write_enum<S: Serializer>(
    value: i32,
    name: Option<&str>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    match name {
        Some(name) if serializer.is_human_readable() => serializer.serialize_str(name),
        _ => serializer.serialize_i32(value),
    }
}

/// Reads an enum's value by name or by number.
#[inline]
pub fn read_enum<'de, D: Deserializer<'de>>(
    enum_name: &str,
    from_name: impl Fn(&str) -> Option<i32>,
    deserializer: D,
) -> Result<i32, D::Error> {
    if deserializer.is_human_readable() {
        deserializer.deserialize_any(EnumValue {
            enum_name,
            from_name,
        })
    } else {
        i32::deserialize(deserializer)
    }
}

struct EnumValue<'a, F> {
    enum_name: &'a str,
    from_name: F,
}

impl<F: Fn(&str) -> Option<i32>> Visitor<'_> for EnumValue<'_, F> {
    type Value = i32;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the name of a value of {}, or an i32", self.enum_name)
    }

    fn visit_i64<E: Error>(self, value: i64) -> Result<i32, E> {
        value
            .try_into()
            .map_err(|_| E::invalid_value(Unexpected::Signed(value), &self))
    }

    fn visit_u64<E: Error>(self, value: u64) -> Result<i32, E> {
        value
            .try_into()
            .map_err(|_| E::invalid_value(Unexpected::Unsigned(value), &self))
    }

    fn visit_str<E: Error>(self, name: &str) -> Result<i32, E> {
        (self.from_name)(name).ok_or_else(|| E::invalid_value(Unexpected::Str(name), &self))
    }
}
