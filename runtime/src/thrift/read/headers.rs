//! Varints and the headers of fields and containers, from a slice or a stream.

use core::fmt;

use crate::ErrorKind;
use crate::error::Step;
use crate::hint::rarely;
use crate::thrift::WireType;
use crate::thrift::wire_type::{STOP, Tag};
use crate::varint::{self, VarintError};
use crate::wire::{Context, Cursor, Failed, Reader};

/// The size nibble of a list whose length follows as a varint.
pub(in crate::thrift) const LONG_LIST: u8 = 15;

/// Bytes in order, with a way to refuse them.
pub(crate) trait Source {
    fn next_byte(&mut self) -> Result<u8, Failed>;
    fn varint(&mut self) -> Result<u64, Failed>;
    fn advance(&mut self, len: usize) -> Result<(), Failed>;
    /// Reads the length of something that takes at least that many bytes.
    fn length(&mut self) -> Result<usize, Failed>;
    /// How many bytes are sure to follow what is being read, so that a stream can take them too.
    #[inline(always)]
    fn owed(&self) -> usize {
        0
    }
    #[inline(always)]
    fn set_owed(&mut self, _len: usize) {}
    /// How many bytes have been read, give or take a constant.
    fn mark(&self) -> usize;
    /// Refuses the bytes that start `back` bytes before this place.
    fn malformed(&mut self, back: usize, message: fmt::Arguments<'_>) -> Failed;
    fn too_deep(&mut self) -> Failed;
    /// Adds `step` to the path of the pending error.
    fn inside(&mut self, step: Step) -> Failed;

    /// The type with `code`, which came from the byte that starts `back` bytes before this place.
    #[inline(always)]
    fn wire_type(&mut self, code: u8, back: usize) -> Result<WireType, Failed> {
        WireType::from_code(code)
            .ok_or_else(|| self.malformed(back, format_args!("no Thrift type has code {code}")))
    }

    /// Reads the rest of the field header that starts with `byte`. Gives `None` at a struct's end.
    #[inline(always)]
    fn field_header(&mut self, byte: u8, last_id: i16) -> Result<Option<(i16, Tag)>, Failed> {
        if byte == STOP {
            return Ok(None);
        }
        let (delta, code) = (byte >> 4, byte & 15);
        self.wire_type(code, 1)?;
        let start = self.mark();
        let id = match delta {
            0 => varint::unzigzag(self.varint()?),
            _ => i64::from(last_id) + i64::from(delta),
        };
        match i16::try_from(id) {
            Ok(id) => Ok(Some((id, Tag(code)))),
            Err(_) => {
                let back = self.mark().wrapping_sub(start) + 1;
                Err(self.malformed(back, format_args!("field id {id} does not fit an i16")))
            }
        }
    }

    /// The length of a list or set, and its element type, which only an empty one can lack.
    #[inline(always)]
    fn list_header(&mut self) -> Result<(usize, Option<WireType>), Failed> {
        let start = self.mark();
        let (len, code) = self.list_len_and_code()?;
        match len {
            0 => Ok((0, WireType::from_code(code))),
            _ => Ok((
                len,
                Some(self.wire_type(code, self.mark().wrapping_sub(start))?),
            )),
        }
    }

    #[inline(always)]
    fn list_len_and_code(&mut self) -> Result<(usize, u8), Failed> {
        let byte = self.next_byte()?;
        let len = match byte >> 4 {
            LONG_LIST => {
                rarely();
                self.length()?
            }
            short => usize::from(short),
        };
        Ok((len, byte & 15))
    }

    /// The length of a map and, unless it is empty, the types of its keys and values.
    #[inline(always)]
    fn map_header(&mut self) -> Result<(usize, Option<[WireType; 2]>), Failed> {
        let len = self.length()?;
        if len == 0 {
            return Ok((0, None));
        }
        let byte = self.next_byte()?;
        let types = [self.wire_type(byte >> 4, 1)?, self.wire_type(byte & 15, 1)?];
        Ok((len, Some(types)))
    }

    /// Refuses a length, which took the last `back` bytes, that no Thrift writer can produce.
    fn possible_length(&mut self, len: u64, back: usize) -> Result<usize, Failed> {
        match i32::try_from(len) {
            Ok(len) => Ok(len as usize),
            Err(_) => Err(self.malformed(back, format_args!("length {len} does not fit an i32"))),
        }
    }
}

impl Source for Reader<'_, '_> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn next_byte(&mut self) -> Result<u8, Failed> {
        self.byte()
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn varint(&mut self) -> Result<u64, Failed> {
        if let Some(value) = self.cursor.take_short_varint(1) {
            return Ok(value);
        }
        let (value, len) = long_varint(self.cursor, self.context);
        self.cursor.take(len).ok_or(Failed)?;
        Ok(value)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn advance(&mut self, len: usize) -> Result<(), Failed> {
        self.take(len).map(drop)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn length(&mut self) -> Result<usize, Failed> {
        let len = self.varint()?;
        if len > self.cursor.remaining() as u64 {
            return Err(length_past_end(self.cursor, self.context, len));
        }
        Ok(len as usize)
    }

    #[inline(always)]
    fn mark(&self) -> usize {
        self.cursor.remaining().wrapping_neg()
    }

    #[inline(always)]
    fn malformed(&mut self, back: usize, message: fmt::Arguments<'_>) -> Failed {
        self.fail_behind(back, ErrorKind::Malformed, message)
    }

    #[inline(always)]
    fn too_deep(&mut self) -> Failed {
        Reader::too_deep(*self)
    }

    #[inline(always)]
    fn inside(&mut self, step: Step) -> Failed {
        self.in_step(step)
    }
}

/// The value and length of a varint; on failure, a length that no input has.
#[inline(never)]
fn long_varint(cursor: Cursor<'_>, context: Option<&Context<'_>>) -> (u64, usize) {
    // With a whole window, the unrolled loop needs no bounds checks.
    let decoded = match cursor.rest().first_chunk::<{ varint::MAX_LEN }>() {
        Some(window) => varint::decode(window),
        None => varint::decode(cursor.rest()),
    };
    decoded.unwrap_or_else(|error| {
        bad_varint(cursor, context, error);
        (0, usize::MAX)
    })
}

#[cold]
#[inline(never)]
fn bad_varint(cursor: Cursor<'_>, context: Option<&Context<'_>>, error: VarintError) -> Failed {
    let reader = Reader::for_failure(cursor, context);
    match error {
        VarintError::EndsEarly => reader.ends_early(cursor.remaining() as u64 + 1),
        VarintError::Overflow => reader.fail(ErrorKind::Malformed, format_args!("{error}")),
    }
}

#[cold]
#[inline(never)]
fn length_past_end(cursor: Cursor<'_>, context: Option<&Context<'_>>, len: u64) -> Failed {
    let mut reader = Reader::for_failure(cursor, context);
    match reader.possible_length(len, varint::encoded_len(len)) {
        Ok(_) => reader.ends_early(len),
        Err(failed) => failed,
    }
}

/// Reads the header of a list or set of `element`s. Gives its length and its elements' tag.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn list_of(
    reader: &mut Reader<'_, '_>,
    element: WireType,
) -> Result<(usize, Tag), Failed> {
    let start = reader.cursor;
    let (len, code) = reader.list_len_and_code()?;
    if !element.reads(code) && len != 0 {
        return Err(wrong_type(start, reader.context, "elements", element, code));
    }
    if element.is_container() {
        reader.descend()?;
    }
    Ok((len, element_tag(element, code)))
}

/// Reads the header of a map. Gives its length and the tags of its keys and values.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn map_of(
    reader: &mut Reader<'_, '_>,
    key: WireType,
    value: WireType,
) -> Result<(usize, [Tag; 2]), Failed> {
    let start = reader.cursor;
    let (len, found) = reader.map_header()?;
    let [key_code, value_code] = found.unwrap_or([key, value]).map(|found| found as u8);
    if !key.reads(key_code) {
        return Err(wrong_type(start, reader.context, "keys", key, key_code));
    }
    if !value.reads(value_code) {
        return Err(wrong_type(
            start,
            reader.context,
            "values",
            value,
            value_code,
        ));
    }
    if key.is_container() || value.is_container() {
        reader.descend()?;
    }
    Ok((
        len,
        [element_tag(key, key_code), element_tag(value, value_code)],
    ))
}

/// Only an integer's tag depends on the input, so that every other one is a constant.
#[inline(always)]
fn element_tag(expected: WireType, code: u8) -> Tag {
    match expected.is_integer() {
        true => Tag(code),
        false => Tag::element(expected),
    }
}

#[cold]
#[inline(never)]
fn wrong_type(
    header: Cursor<'_>,
    context: Option<&Context<'_>>,
    parts: &str,
    expected: WireType,
    code: u8,
) -> Failed {
    let mut reader = Reader::for_failure(header, context);
    match reader.wire_type(code, 0) {
        Ok(found) => reader.fail(
            ErrorKind::WrongType,
            format_args!("expected {parts} of type {expected}, found {found}"),
        ),
        Err(failed) => failed,
    }
}
