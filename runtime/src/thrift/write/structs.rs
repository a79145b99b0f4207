//! Writing a struct's fields, and putting its unknown ones back among them.

use alloc::vec::Vec;
use core::iter;

use super::Head;
use crate::thrift::read::{Source, skip};
use crate::thrift::wire_type::STOP;
use crate::thrift::{Encode, UnknownField, UnknownFields, WireType};
use crate::wire::{Cursor, Reader, Short, Sink, append};

/// The sink looks this far ahead, so a buffer with less to spare would grow at its very end.
const SPARE_ROOM: usize = 16;

/// A struct being written. Its fields come in ascending order of id.
pub struct StructWriter<S> {
    pub(in crate::thrift) out: S,
    start: usize,
    last_id: i16,
}

impl<S: Sink> StructWriter<S> {
    /// Opens a struct.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn begin(out: S, head: Head) -> Self {
        let out = head.raw(out, WireType::Struct, &[]);
        Self {
            start: out.position(),
            out,
            last_id: 0,
        }
    }

    /// Has `write` put out the header that it is given, and a value.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(in crate::thrift) fn field_with(self, id: i16, write: impl FnOnce(S, Head) -> S) -> Self {
        let out = write(self.out, Head::field(id, self.last_id));
        Self {
            out,
            start: self.start,
            last_id: id,
        }
    }

    /// Writes a field.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn plain<T: Encode + ?Sized>(self, id: i16, value: &T) -> Self {
        let out = value.write(self.out, Head::field(id, self.last_id));
        Self {
            out,
            start: self.start,
            last_id: id,
        }
    }

    /// Writes a field if it is set.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn optional<T: Encode>(self, id: i16, value: &Option<T>) -> Self {
        match value {
            Some(value) => self.plain(id, value),
            None => self,
        }
    }

    fn resume(out: S, last_id: i16) -> Self {
        Self {
            out,
            start: 0,
            last_id,
        }
    }

    #[inline]
    fn copy<'a>(mut self, fields: impl Iterator<Item = UnknownField<'a>>) -> Self {
        for field in fields {
            self = self.field_with(field.id(), |out, head| field.write(out, head));
        }
        self
    }

    /// Closes the struct.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn end(self) -> S {
        self.out.put(
            Short {
                byte: Some(STOP),
                ..Short::default()
            },
            &[],
        )
    }

    /// Closes the struct, with each unknown field in its place.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn end_with(mut self, unknown: &UnknownFields) -> S {
        if !unknown.is_empty() {
            self.out = add_unknown(self.out, self.start, self.last_id, unknown);
        }
        self.end()
    }
}

#[cold]
#[inline(never)]
fn add_unknown<S: Sink>(out: S, start: usize, last_id: i16, unknown: &UnknownFields) -> S {
    // A newer schema mostly adds higher ids, and those can simply follow.
    let follows = |field: &UnknownField<'_>| field.rank() > last_id.into();
    let mut fields = unknown.iter().peekable();
    if out.position() == start || fields.peek().is_some_and(follows) {
        return StructWriter::resume(out, last_id).copy(fields).out;
    }
    out.rewrite(start, &|known| {
        let mut merged = Vec::with_capacity(known.len() + unknown.stored_len() + SPARE_ROOM);
        append(&mut merged, |out| merge(out, known, last_id, unknown))
            .expect("copying fields cannot fail");
        merged
    })
}

/// Writes the `known` fields, which end with `last_id`, and the unknown ones among them. Of two
/// with one id the known one goes last, since a reader keeps the last.
fn merge<S: Sink>(out: S, known: &[u8], last_id: i16, unknown: &UnknownFields) -> S {
    let mut writer = StructWriter::resume(out, 0);
    let mut unknown = unknown.iter().peekable();
    let mut reader = Reader::validated(Cursor::new(known));
    let mut previous_id = 0;
    loop {
        let header = reader
            .byte()
            .and_then(|byte| reader.field_header(byte, previous_id));
        let (id, tag) = header.ok().flatten().expect("an encoder wrote no header");
        writer = writer.copy(iter::from_fn(|| {
            unknown.next_if(|field| field.rank() <= id.into())
        }));
        let value = reader.cursor;
        if unknown
            .peek()
            .is_none_or(|field| field.rank() > last_id.into())
        {
            // Nothing else comes between, so the remaining values need not be taken apart.
            let (code, rest) = (tag.0, value.rest());
            let out = writer
                .field_with(id, |out, head| head.coded(out, code, rest))
                .out;
            return StructWriter::resume(out, last_id).copy(unknown).out;
        }
        skip(&mut reader, tag, u32::MAX).expect("an encoder wrote a malformed value");
        let value = value.up_to(reader.cursor);
        writer = writer.field_with(id, |out, head| head.coded(out, tag.0, value));
        previous_id = id;
    }
}
