//! Bools, numbers, enums and the empty struct.

use super::typed;
use crate::thrift::read::{Fields, Source};
use crate::thrift::wire_type::{FALSE, TRUE, Tag};
use crate::thrift::write::{Head, StructWriter};
use crate::thrift::{Decode, Encode, Typed, WireType};
use crate::wire::{Context, Cursor, Failed, Reader, Rest, Sink, no_such_variant};
use crate::{ErrorKind, varint};

/// Implements `Decode` for a type that borrows nothing, from an expression that reads one.
macro_rules! decode_by_value {
    ([$($generics:tt)*] $ty:ty, $placeholder:expr, |$reader:ident, $tag:pat_param| $read:expr) => {
        impl<'de, $($generics)*> Decode<'de> for $ty {
            #[inline(always)]
            fn placeholder() -> Self {
                $placeholder
            }

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn read(&mut self, mut $reader: Reader<'de, '_>, $tag: Tag) -> Rest<'de> {
                *self = $read;
                Ok($reader.cursor)
            }

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn check<'any>(reader: Reader<'any, '_>, tag: Tag) -> Rest<'any> {
                Decode::read(&mut <Self as Decode>::placeholder(), reader, tag)
            }
        }
    };
}
pub(super) use decode_by_value;

typed!(WireType::Bool => [] bool);

impl Encode for bool {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write<S: Sink>(&self, out: S, head: Head) -> S {
        head.bool(out, *self)
    }
}

decode_by_value!([] bool, false, |reader, tag| match tag {
    // An older specification had 0 for false.
    Tag::BOOL_ELEMENT => match reader.byte()? {
        byte @ ..=FALSE => byte == TRUE,
        byte => return Err(not_a_bool(reader.cursor, reader.context, byte)),
    },
    Tag(code) => code == TRUE,
});

#[cold]
#[inline(never)]
fn not_a_bool(after: Cursor<'_>, context: Option<&Context<'_>>, byte: u8) -> Failed {
    Reader::for_failure(after, context).malformed(1, format_args!("{byte} is not a bool"))
}

/// Reads an integer of any width as a `T`, if it fits.
#[cfg_attr(not(debug_assertions), inline(always))]
fn integer<T: TryFrom<i64> + Typed>(reader: &mut Reader<'_, '_>, tag: Tag) -> Result<T, Failed> {
    let value = match tag == Tag::element(WireType::I8) {
        true => i64::from(reader.byte()? as i8),
        false => varint::unzigzag(reader.varint()?),
    };
    T::try_from(value).map_err(|_| out_of_range(reader.cursor, reader.context, value, T::WIRE_TYPE))
}

#[cold]
#[inline(never)]
fn out_of_range(
    after: Cursor<'_>,
    context: Option<&Context<'_>>,
    value: i64,
    wanted: WireType,
) -> Failed {
    let len = varint::encoded_len(varint::zigzag(value));
    let message = format_args!("{value} does not fit an {wanted}");
    Reader::for_failure(after, context).fail_behind(len, ErrorKind::OutOfRange, message)
}

macro_rules! integers {
    ($($ty:ty => $wire_type:ident),*) => {$(
        typed!(WireType::$wire_type => [] $ty);

        impl Encode for $ty {
            #[cfg_attr(not(debug_assertions), inline(always))]
            fn write<S: Sink>(&self, out: S, head: Head) -> S {
                head.integer(out, WireType::$wire_type, (*self).into())
            }
        }

        decode_by_value!([] $ty, 0, |reader, tag| integer(&mut reader, tag)?);
    )*};
}

integers!(i8 => I8, i16 => I16, i32 => I32, i64 => I64);

typed!(WireType::Double => [] f64);

impl Encode for f64 {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write<S: Sink>(&self, out: S, head: Head) -> S {
        head.raw(out, WireType::Double, &self.to_le_bytes())
    }
}

decode_by_value!([] f64, 0.0, |reader, _| f64::from_le_bytes(reader.array()?));

/// Reads an `i32`, which `variant` turns into a value of the enum called `name`.
#[cfg_attr(not(debug_assertions), inline(always))]
pub fn read_enum<'de, T>(
    slot: &mut T,
    start: Reader<'de, '_>,
    tag: Tag,
    name: &str,
    variant: impl FnOnce(i32) -> Option<T>,
) -> Rest<'de> {
    let mut reader = start;
    let value = integer(&mut reader, tag)?;
    *slot =
        variant(value).ok_or_else(|| no_such_variant(start.cursor, start.context, name, value))?;
    Ok(reader.cursor)
}

/// The empty struct behind a union's variant without data.
pub struct Unit;

typed!(WireType::Struct => [] Unit);

impl Encode for Unit {
    #[inline]
    fn write<S: Sink>(&self, out: S, head: Head) -> S {
        StructWriter::begin(out, head).end()
    }
}

decode_by_value!([] Unit, Unit, |reader, _| {
    let mut fields = Fields::<0>::begin(reader, Self::__SCHEMA, false);
    fields.done(None);
    reader.cursor = fields.finish([])?;
    Unit
});
