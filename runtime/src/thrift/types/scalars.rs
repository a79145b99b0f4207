//! Bools, numbers, enums and the empty struct.

use core::convert::identity;

use super::{runs, typed};
use crate::hint::rarely;
use crate::thrift::read::{Source, read_struct};
use crate::thrift::wire_type::{FALSE, TRUE, Tag};
use crate::thrift::write::{Head, StructWriter};
use crate::thrift::{Decode, Encode, Typed, WireType};
use crate::wire::{Appender, Context, Cursor, Failed, Reader, Rest, Sink, no_such_variant};
use crate::{ErrorKind, varint};

/// Implements `Decode` for a type that borrows nothing, from an expression that reads one.
macro_rules! decode_by_value {
    ([$($generics:tt)*] $ty:ty, $placeholder:expr, |$reader:ident, $tag:pat_param| $read:expr $(, $($more:item)+)?) => {
        impl<'de, $($generics)*> Decode<'de> for $ty {
            #[inline(always)]
            fn placeholder() -> Self {
                $placeholder
            }

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn read<const IS_FRESH: bool>(&mut self, mut $reader: Reader<'de, '_>, $tag: Tag) -> Rest<'de> {
                *self = $read;
                Ok($reader.cursor)
            }

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn check<'any>(reader: Reader<'any, '_>, tag: Tag) -> Rest<'any> {
                Decode::read::<true>(&mut <Self as Decode>::placeholder(), reader, tag)
            }

            $($($more)+)?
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
},
    #[inline(always)]
    fn read_run(list: &mut Appender<'_, Self>, cursor: Cursor<'de>, _: Tag) -> Cursor<'de> {
        let above_two = |word: u64| (word & !0x0303_0303_0303_0303) | (word & (word >> 1));
        runs::single_bytes(list, cursor, above_two, identity, |byte| byte & TRUE != 0)
    }
);

#[cold]
#[inline(never)]
fn not_a_bool(after: Cursor<'_>, context: Option<&Context<'_>>, byte: u8) -> Failed {
    Reader::for_failure(after, context).malformed(1, format_args!("{byte} is not a bool"))
}

/// Reads an integer of any width as a `T`, if it fits.
#[cfg_attr(not(debug_assertions), inline(always))]
fn integer<T: Integer>(reader: &mut Reader<'_, '_>, tag: Tag) -> Result<T, Failed> {
    if tag == Tag::element(WireType::I8) {
        if T::WIRE_TYPE != WireType::I8 {
            rarely();
        }
        return Ok(T::narrow((reader.byte()? as i8).into()));
    }
    // Random 64-bit ids take ten bytes half the time.
    let max_len = if size_of::<T>() == 8 {
        10
    } else {
        size_of::<T>() * 8 / 7
    };
    if let Some(value) = reader.cursor.take_short_varint(max_len) {
        return Ok(T::narrow(varint::unzigzag(value)));
    }
    rarely();
    let (value, len) = long_integer(reader.cursor, reader.context, T::WIRE_TYPE);
    reader.cursor.take(len).ok_or(Failed)?;
    Ok(T::narrow(value))
}

trait Integer: Typed {
    fn narrow(value: i64) -> Self;
}

/// The value and length of an integer that fits `wanted`; on failure, a length that no input has.
#[inline(never)]
fn long_integer(
    start: Cursor<'_>,
    context: Option<&Context<'_>>,
    wanted: WireType,
) -> (i64, usize) {
    let mut reader = Reader::for_failure(start, context);
    let Ok(value) = reader.varint().map(varint::unzigzag) else {
        return (0, usize::MAX);
    };
    let spare_bits = 64 - (8 << (wanted as u8 - WireType::I8 as u8));
    if (value << spare_bits) >> spare_bits != value {
        reader.at(start).fail(
            ErrorKind::OutOfRange,
            format_args!("{value} does not fit an {wanted}"),
        );
        return (0, usize::MAX);
    }
    (value, start.remaining() - reader.cursor.remaining())
}

macro_rules! integers {
    ($($ty:ty => $wire_type:ident),*) => {$(
        typed!(WireType::$wire_type => [] $ty);

        impl Integer for $ty {
            #[inline(always)]
            fn narrow(value: i64) -> Self {
                value as Self
            }
        }

        impl Encode for $ty {
            #[cfg_attr(not(debug_assertions), inline(always))]
            fn write<S: Sink>(&self, out: S, head: Head) -> S {
                head.integer(out, WireType::$wire_type, (*self).into())
            }
        }

        // Zeros would be merged into a `memset`, which is then copied in pieces that stall.
        decode_by_value!([] $ty, 1, |reader, tag| integer(&mut reader, tag)?,
            #[inline(always)]
            fn from_natural(number: i64) -> Option<Self> {
                number.try_into().ok().filter(|_| Self::WIRE_TYPE != WireType::I8)
            }

            #[inline(always)]
            fn read_run(list: &mut Appender<'_, Self>, cursor: Cursor<'de>, tag: Tag) -> Cursor<'de> {
                let widen = |byte: u8| byte.cast_signed().into();
                if tag == Tag::element(WireType::I8) {
                    return runs::single_bytes(list, cursor, |_| 0, identity, widen);
                }
                let continued = |word| word & varint::HIGH_BITS;
                runs::single_bytes(list, cursor, continued, varint::unzigzag_bytes, widen)
            }
        );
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
    reader.cursor = read_struct::<_, true>(&mut Unit, reader)?;
    Unit
});
