//! Writing a struct's fields, and putting its unknown ones back among them.

use alloc::vec::Vec;

use super::Head;
use crate::thrift::read::{Source, skip};
use crate::thrift::wire_type::STOP;
use crate::thrift::{Encode, UnknownField, UnknownFields, WireType};
use crate::wire::{Cursor, Reader, Short, Sink, append};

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

    /// Closes the struct.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn end(self) -> S {
        self.out.put(Short::default(), &[STOP])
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
    let follows = |field: UnknownField<'_>| field.rank() >= i32::from(last_id);
    if out.position() == start || unknown.iter().next().is_some_and(follows) {
        return write_fields(out, last_id, unknown.iter());
    }
    out.rewrite(start, &|known| {
        let mut fields = split_fields(known);
        fields.extend(unknown.iter());
        fields.sort_by_key(UnknownField::rank);
        let mut merged = Vec::with_capacity(known.len() * 2);
        append(&mut merged, |out| write_fields(out, 0, fields.into_iter()))
            .expect("copying fields cannot fail");
        merged
    })
}

fn write_fields<'a, S: Sink>(
    out: S,
    last_id: i16,
    fields: impl Iterator<Item = UnknownField<'a>>,
) -> S {
    let writer = StructWriter {
        out,
        start: 0,
        last_id,
    };
    let write = |writer: StructWriter<S>, field: UnknownField<'_>| {
        writer.field_with(field.id(), |out, head| field.write(out, head))
    };
    fields.fold(writer, write).out
}

/// Takes apart fields that were just written.
fn split_fields(bytes: &[u8]) -> Vec<UnknownField<'_>> {
    let mut reader = Reader::validated(Cursor::new(bytes));
    let mut last_id = 0;
    let next = || {
        let byte = reader.cursor.byte()?;
        let (id, tag) = reader.field_header(byte, last_id).ok()??;
        let start = reader.cursor;
        skip(&mut reader, tag, u32::MAX).expect("an encoder wrote a malformed value");
        last_id = id;
        Some(UnknownField::from_wire(id, tag, start.up_to(reader.cursor)))
    };
    core::iter::from_fn(next).collect()
}
