//! Reading stretches of a list in bulk. Each function stops before anything that it is unsure of.

use crate::thrift::Decode;
use crate::thrift::wire_type::Tag;
use crate::varint::HIGH_BITS;
use crate::wire::{Appender, Cursor, Reader};

/// Passes over a whole short list of integers, if each is one valid byte.
#[inline(always)]
pub(super) fn check_single_bytes<'de, 'any, T: Decode<'de>>(
    reader: Reader<'any, '_>,
    len: usize,
    tag: Tag,
) -> Option<Cursor<'any>> {
    let mut cursor = reader.cursor;
    let word = u64::from_le_bytes(*cursor.rest().first_chunk()?);
    if len >= 8 || word & HIGH_BITS & ((1 << (8 * len)) - 1) != 0 {
        return None;
    }
    // The mask shows the compiler that a plain integer refuses none. The caller meets any failure
    // again, and gives its error the right place.
    let is_valid = |byte: &u8| T::check(reader.at(Cursor::new(&[byte & 0x7f])), tag).is_ok();
    cursor.take(len)?.iter().all(is_valid).then_some(cursor)
}

/// Reads elements of one byte, eight at a time, while no byte has a bit of `forbidden`. `convert`
/// works on all eight before `element` gets each.
#[inline(always)]
pub(super) fn single_bytes<'de, T>(
    list: &mut Appender<'_, T>,
    mut cursor: Cursor<'de>,
    forbidden: impl Fn(u64) -> u64,
    convert: impl Fn(u64) -> u64,
    element: impl Fn(u8) -> T,
) -> Cursor<'de> {
    while list.room() >= 8
        && let Some(&bytes) = cursor.rest().first_chunk::<8>()
        && forbidden(u64::from_le_bytes(bytes)) == 0
    {
        let bytes = convert(u64::from_le_bytes(bytes)).to_le_bytes();
        list.push_all(core::array::from_fn::<_, 8, _>(|index| {
            element(bytes[index])
        }));
        cursor.take(8);
    }
    cursor
}

/// Reads binaries as long as the first, such as the bounds of a fixed-width column. Finding each one
/// then need not wait for the length of the one before.
#[inline(always)]
pub(super) fn equal_binaries<'de, T>(
    list: &mut Appender<'_, T>,
    mut cursor: Cursor<'de>,
    element: impl Fn(&'de [u8]) -> T,
) -> Cursor<'de> {
    let Some(&len @ ..0x80) = cursor.rest().first() else {
        return cursor;
    };
    let stride = 1 + usize::from(len);
    while list.room() != 0
        && let Some([prefix, bytes @ ..]) = cursor.rest().get(..stride)
        && *prefix == len
    {
        list.push(element(bytes));
        cursor.take(stride);
    }
    cursor
}

/// Reads strings with lengths of one byte, checking them all at once. Such a length is ASCII, so it
/// can be no part of a character, and the whole stretch is UTF-8 only if each string is.
#[inline(always)]
pub(super) fn short_texts<'de, T>(
    list: &mut Appender<'_, T>,
    cursor: Cursor<'de>,
    element: impl Fn(&'de str) -> T,
) -> Cursor<'de> {
    /// Fewer strings are quicker to check one by one.
    const FEWEST: usize = 8;
    if list.room() < FEWEST || !cursor.rest().first().is_some_and(u8::is_ascii) {
        return cursor;
    }
    let (mut stretch, rest) = text_stretch(cursor, list.room());
    while let Some(&len) = stretch.as_bytes().first() {
        let text;
        (text, stretch) = stretch[1..].split_at(len.into());
        list.push(element(text));
    }
    rest
}

/// Up to `count` short strings with their lengths, or none if one is not UTF-8, and what follows.
#[inline(never)]
fn text_stretch(start: Cursor<'_>, count: usize) -> (&str, Cursor<'_>) {
    let mut rest = start;
    for _ in 0..count {
        let Some(&len @ ..0x80) = rest.rest().first() else {
            break;
        };
        if rest.take(1 + usize::from(len)).is_none() {
            break;
        }
    }
    simdutf8::basic::from_utf8(start.up_to(rest)).map_or(("", start), |stretch| (stretch, rest))
}
