//! Any Thrift value, without a schema.

use alloc::vec::Vec;
use core::{iter, mem};

use super::read::Source;
use super::types::typed;
use super::wire_type::Tag;
use super::write::{Head, StructWriter};
use super::{Decode, Encode, Uuid, WireType};
use crate::error::Step;
use crate::wire::{Context, Failed, Reader, Rest, Sink, collect, fill_vec};
use crate::{Error, ErrorKind, Limits};

/// A value with the exact types and field order that it has on the wire.
///
/// [`from_slice`](super::from_slice) and [`to_vec`](super::to_vec) take it for a struct, as they do
/// when it is the type of a field.
///
/// ```
/// use tightwire::thrift::{self, Value};
///
/// let value: Value = thrift::from_slice(&[0x15, 0x54, 0x00])?;
/// assert_eq!(value, Value::Struct(vec![(1, Value::I32(42))]));
/// # Ok::<(), tightwire::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs)]
pub enum Value {
    Bool(bool),
    I8(i8),
    I16(i16),
    I32(i32),
    I64(i64),
    Double(f64),
    /// A binary or a string.
    Binary(Vec<u8>),
    Uuid(Uuid),
    /// The element type, which only an empty list can lack, and the elements.
    List(Option<WireType>, Vec<Value>),
    /// The element type, which only an empty set can lack, and the elements.
    Set(Option<WireType>, Vec<Value>),
    /// The types of keys and values, which an empty map lacks, and the entries.
    Map(Option<[WireType; 2]>, Vec<(Value, Value)>),
    /// The fields of a struct or union, with their ids.
    Struct(Vec<(i16, Value)>),
}

impl Value {
    /// Decodes a value of any type, as a list would hold it, that fills `input`.
    pub fn from_slice_as(wire_type: WireType, input: &[u8]) -> Result<Self, Error> {
        let mut value = Self::placeholder();
        let tag = Tag::element(wire_type);
        Context::new(input, Limits::new())
            .run(input, true, |reader| value.read::<true>(reader, tag))?;
        Ok(value)
    }

    /// Encodes a value of any type, as a list would hold it.
    pub fn to_vec(&self) -> Result<Vec<u8>, Error> {
        collect(&|out| self.write_any(out, Head::ELEMENT))
    }

    /// Its type.
    pub fn wire_type(&self) -> WireType {
        match self {
            Self::Bool(_) => WireType::Bool,
            Self::I8(_) => WireType::I8,
            Self::I16(_) => WireType::I16,
            Self::I32(_) => WireType::I32,
            Self::I64(_) => WireType::I64,
            Self::Double(_) => WireType::Double,
            Self::Binary(_) => WireType::Binary,
            Self::Uuid(_) => WireType::Uuid,
            Self::List(..) => WireType::List,
            Self::Set(..) => WireType::Set,
            Self::Map(..) => WireType::Map,
            Self::Struct(_) => WireType::Struct,
        }
    }

    /// The last field with this id, if this is a struct.
    pub fn field(&self, id: i16) -> Option<&Value> {
        let Self::Struct(fields) = self else {
            return None;
        };
        fields
            .iter()
            .rfind(|field| field.0 == id)
            .map(|field| &field.1)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write_any<S: Sink>(&self, out: S, head: Head) -> S {
        match self {
            Self::Bool(value) => value.write(out, head),
            Self::I8(value) => value.write(out, head),
            Self::I16(value) => value.write(out, head),
            Self::I32(value) => value.write(out, head),
            Self::I64(value) => value.write(out, head),
            Self::Double(value) => value.write(out, head),
            Self::Binary(value) => value.write(out, head),
            Self::Uuid(value) => value.write(out, head),
            Self::List(element, values) | Self::Set(element, values) => {
                write_elements(out, head, self.wire_type(), *element, values)
            }
            Self::Map(types, entries) => write_entries(out, head, *types, entries),
            Self::Struct(fields) => write_fields(out, head, fields),
        }
    }

    #[inline]
    fn write_as<S: Sink>(&self, declared: Option<WireType>, out: S, head: Head) -> S {
        match self.wire_type() {
            found if declared == Some(found) => self.write_any(out, head),
            found => contradiction(out, found, declared),
        }
    }
}

#[cold]
fn contradiction<S: Sink>(out: S, found: WireType, declared: Option<WireType>) -> S {
    let declared = declared.map_or("no type", WireType::name);
    let message = format_args!("a value of type {found} stands where {declared} is declared");
    out.fail(Error::new(ErrorKind::WrongType, message))
}

fn write_elements<S: Sink>(
    out: S,
    head: Head,
    kind: WireType,
    element: Option<WireType>,
    values: &[Value],
) -> S {
    let code = element.map_or(0, |element| element as u8);
    let out = head.list(out, kind, code, values.len());
    values.iter().fold(out, |out, value| {
        value.write_as(element, out, Head::ELEMENT)
    })
}

fn write_entries<S: Sink>(
    out: S,
    head: Head,
    types: Option<[WireType; 2]>,
    entries: &[(Value, Value)],
) -> S {
    let out = head.map(out, types.unwrap_or([WireType::Bool; 2]), entries.len());
    entries.iter().fold(out, |out, (key, value)| {
        let out = key.write_as(types.map(|[key, _]| key), out, Head::ELEMENT);
        value.write_as(types.map(|[_, value]| value), out, Head::ELEMENT)
    })
}

fn write_fields<S: Sink>(out: S, head: Head, fields: &[(i16, Value)]) -> S {
    let mut writer = StructWriter::begin(out, head);
    for (id, value) in fields {
        writer = writer.field_with(
            *id,
            #[inline(always)]
            |out, head| value.write_any(out, head),
        );
    }
    writer.end()
}

typed!(WireType::Struct => [] Value);

impl Encode for Value {
    fn write<S: Sink>(&self, out: S, head: Head) -> S {
        self.write_as(Some(WireType::Struct), out, head)
    }
}

impl<'de> Decode<'de> for Value {
    #[inline]
    fn placeholder() -> Self {
        Self::Bool(false)
    }

    fn read<const IS_FRESH: bool>(&mut self, mut reader: Reader<'de, '_>, tag: Tag) -> Rest<'de> {
        *self = Self::placeholder();
        read_any(self, &mut reader, tag, USUAL_WIDTH)?;
        Ok(reader.cursor)
    }

    fn check<'any>(reader: Reader<'any, '_>, tag: Tag) -> Rest<'any> {
        Self::placeholder().read::<true>(reader, tag)
    }
}

/// A guess at how many fields a struct has.
const USUAL_WIDTH: usize = 4;

/// Overwrites the placeholder in `slot`. A struct starts with room for `width` fields.
#[cfg_attr(not(debug_assertions), inline(always))]
fn read_any(
    slot: &mut Value,
    reader: &mut Reader<'_, '_>,
    tag: Tag,
    width: usize,
) -> Result<(), Failed> {
    // Each arm stores its own variant, since moving a value that was just built stalls.
    let mut set = |value| mem::forget(mem::replace(slot, value));
    match tag.wire_type() {
        WireType::Bool => set(Value::Bool(read_typed(reader, tag)?)),
        WireType::I8 => set(Value::I8(read_typed(reader, tag)?)),
        WireType::I16 => set(Value::I16(read_typed(reader, tag)?)),
        WireType::I32 => set(Value::I32(read_typed(reader, tag)?)),
        WireType::I64 => set(Value::I64(read_typed(reader, tag)?)),
        WireType::Double => set(Value::Double(read_typed(reader, tag)?)),
        WireType::Binary => set(Value::Binary(read_typed::<&[u8]>(reader, tag)?.into())),
        WireType::Uuid => set(Value::Uuid(read_typed(reader, tag)?)),
        WireType::Struct => {
            set(Value::Struct(Vec::new()));
            if let Value::Struct(fields) = slot {
                reader.cursor = reader.outlined(|reader| read_fields(fields, reader, width))?;
            }
        }
        kind => reader.cursor = reader.outlined(|reader| read_container(slot, reader, kind))?,
    }
    Ok(())
}

fn read_container<'de>(slot: &mut Value, mut reader: Reader<'de, '_>, kind: WireType) -> Rest<'de> {
    *slot = if kind == WireType::Map {
        let (len, types) = reader.map_header()?;
        let entries = read_entries(&mut reader, len, types)?;
        Value::Map(types, entries.into_iter().map(Into::into).collect())
    } else {
        let (len, element) = reader.list_header()?;
        let values = read_entries(&mut reader, len, element.map(|element| [element]))?;
        match kind {
            WireType::Set => Value::Set(element, values.into_flattened()),
            _ => Value::List(element, values.into_flattened()),
        }
    };
    Ok(reader.cursor)
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn read_typed<'de, T: Decode<'de>>(reader: &mut Reader<'de, '_>, tag: Tag) -> Result<T, Failed> {
    let mut value = T::placeholder();
    reader.cursor = value.read::<true>(*reader, tag)?;
    Ok(value)
}

fn read_entries<const N: usize>(
    outer: &mut Reader<'_, '_>,
    len: usize,
    parts: Option<[WireType; N]>,
) -> Result<Vec<[Value; N]>, Failed> {
    let mut entries = Vec::new();
    let Some(parts) = parts.filter(|_| len != 0) else {
        return Ok(entries);
    };
    let mut reader = *outer;
    if parts.iter().any(|part| part.is_container()) {
        reader.descend()?;
    }
    let placeholder = || core::array::from_fn(|_| Value::placeholder());
    let mut width = USUAL_WIDTH;
    outer.cursor = fill_vec::<_, true>(
        &mut entries,
        len,
        reader,
        placeholder,
        |entry, mut reader| {
            for (value, part) in entry.iter_mut().zip(parts) {
                read_any(value, &mut reader, Tag::element(part), width)?;
                // The structs of one list are mostly alike.
                if let Value::Struct(fields) = value {
                    width = fields.len();
                }
            }
            Ok(reader.cursor)
        },
    )?;
    Ok(entries)
}

#[inline]
fn read_fields<'de>(
    fields: &mut Vec<(i16, Value)>,
    mut reader: Reader<'de, '_>,
    width: usize,
) -> Rest<'de> {
    reader.descend()?;
    let mut last_id = 0;
    loop {
        let byte = reader.byte()?;
        let Some((id, tag)) = reader.field_header(byte, last_id)? else {
            return Ok(reader.cursor);
        };
        reader.charge::<(i16, Value)>(1)?;
        if fields.capacity() == 0 {
            *fields = Vec::with_capacity(width);
        }
        let index = fields.len();
        fields.extend(iter::once_with(|| (id, Value::placeholder())));
        read_any(&mut fields[index].1, &mut reader, tag, USUAL_WIDTH)
            .map_err(|_| reader.in_step(Step::Id(id)))?;
        last_id = id;
    }
}
