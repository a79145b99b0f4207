//! Bools and enums: fixed in size, but not every bit pattern is a value.

use crate::ErrorKind;
use crate::naive::extent::Extent;
use crate::naive::output::Output;
use crate::naive::walk::{Pass, Valid, Walked, contradiction};
use crate::naive::{Decode, Encode};
use crate::wire::{Context, Cursor, Failed, Reader, Rest, no_such_variant};

impl Encode for bool {
    #[inline(always)]
    fn byte_len(&self) -> usize {
        1
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write<'o, 'b>(&self, out: Output<'o, 'b>) -> Output<'o, 'b> {
        u8::from(*self).write(out)
    }
}

impl<'de> Decode<'de> for bool {
    const EXTENT: Extent = Extent::fixed(1, false);

    #[inline(always)]
    fn placeholder() -> Self {
        false
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read(&mut self, start: Reader<'de, '_>) -> Rest<'de> {
        let mut reader = start;
        *self = match reader.byte()? {
            byte @ 0..=1 => byte == 1,
            byte => return Err(not_a_bool(start.cursor, start.context, byte)),
        };
        Ok(reader.cursor)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn walk<P: Pass>(mut pass: P) -> Walked<P> {
        pass.check(1, |reader| false.read(reader).map(drop))?;
        Ok(pass.place())
    }

    #[inline(always)]
    fn take(bytes: &mut Valid<'de>) -> Self {
        u8::take(bytes) != 0
    }
}

#[cold]
#[inline(never)]
fn not_a_bool(at: Cursor<'_>, context: Option<&Context<'_>>, byte: u8) -> Failed {
    let message = format_args!("a bool is 0 or 1, not {byte}");
    Reader::for_failure(at, context).fail(ErrorKind::Malformed, message)
}

/// Reads the enum called `name`, whose values `variant` knows.
#[cfg_attr(not(debug_assertions), inline(always))]
pub fn read_enum<'de, T>(
    slot: &mut T,
    start: Reader<'de, '_>,
    name: &str,
    variant: impl FnOnce(i32) -> Option<T>,
) -> Rest<'de> {
    let mut value = 0;
    let rest = i32::read(&mut value, start)?;
    *slot =
        variant(value).ok_or_else(|| no_such_variant(start.cursor, start.context, name, value))?;
    Ok(rest)
}

/// Goes over an enum, of which `any` is some value.
#[cfg_attr(not(debug_assertions), inline(always))]
pub fn walk_enum<T, P: Pass>(
    mut any: T,
    mut pass: P,
    name: &str,
    variant: impl FnOnce(i32) -> Option<T>,
) -> Walked<P> {
    pass.check(size_of::<i32>(), |reader| {
        read_enum(&mut any, reader, name, variant).map(drop)
    })?;
    Ok(pass.place())
}

/// Decodes an enum that has been validated.
#[cfg_attr(not(debug_assertions), inline(always))]
pub fn take_enum<T>(bytes: &mut Valid<'_>, variant: impl FnOnce(i32) -> Option<T>) -> T {
    variant(i32::take(bytes)).unwrap_or_else(|| contradiction())
}
