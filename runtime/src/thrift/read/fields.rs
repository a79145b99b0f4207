//! Reading a struct in a straight line.
//!
//! Writers put fields in id order with short headers. So generated code asks for each field in that
//! order, and each question is one comparison of `header + (last_id << 4)` with a constant:
//!
//! ```text
//! let mut fields = Fields::begin(reader, SCHEMA);
//! loop {
//!     fields.plain(1, 0, &mut self.x);
//!     fields.optional(2, 1, &mut self.y);
//!     if fields.done(None) { break }
//! }
//! fields.finish([0b01])
//! ```
//!
//! Anything else, failures included, matches no question and reaches `done`. That hands it to
//! [`irregular`], which ends the struct or restates the header so that the next pass matches it.
//! Each field's code is thus there once, and the line has no early exit.

use core::mem::needs_drop;

use super::irregular::{self, Header, Progress};
use crate::thrift::wire_type::{TRUE, Tag};
use crate::thrift::{Decode, UnknownFields, WireType};
use crate::wire::{Failed, Reader, Rest, rarely};

/// What the cold path needs to know of a struct or union.
pub struct Schema {
    /// The type's name, for errors.
    pub name: &'static str,
    /// Whether it holds at most one field.
    pub is_union: bool,
    /// The fields, by ascending id.
    pub fields: &'static [FieldInfo],
}

/// One field of a [`Schema`].
pub struct FieldInfo {
    pub(super) id: i16,
    pub(super) name: &'static str,
    pub(super) wire_type: WireType,
    pub(super) required: bool,
}

impl FieldInfo {
    /// Describes a field.
    pub const fn new(id: i16, name: &'static str, wire_type: WireType, required: bool) -> Self {
        Self {
            id,
            name,
            wire_type,
            required,
        }
    }
}

/// Says which `Decode` impl is meant, where a user's bounds offer several.
type Input<'a> = &'a ();

/// A struct being read. `WORDS` holds a bit for each field, at its index in the schema.
pub struct Fields<'de, 'cx, const WORDS: usize> {
    reader: Reader<'de, 'cx>,
    header: Header,
    schema: &'static Schema,
    seen: [u64; WORDS],
    first_pass: bool,
}

impl<'de, 'cx, const WORDS: usize> Fields<'de, 'cx, WORDS> {
    /// Enters a struct.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn begin(reader: Reader<'de, 'cx>, schema: &'static Schema, has_id_zero: bool) -> Self {
        let mut fields = Self {
            reader,
            header: Header::new(0, Header::UNREAD),
            schema,
            seen: [0; WORDS],
            first_pass: true,
        };
        if !fields.reader.try_descend() {
            rarely();
            fields.header = Header::new(0, Header::TOO_DEEP);
        } else if !has_id_zero {
            // A long header adds nothing to the base, so here it would pass for field 0.
            fields.read_header(0);
        }
        fields
    }

    #[inline(always)]
    fn read_header(&mut self, last_id: i16) {
        let byte = self.reader.cursor.byte();
        self.header = Header::new(last_id, byte.map_or(Header::UNREAD, i32::from));
    }

    /// The tag of the next field, if it has this id and can be read as `wire_type`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn at(&self, id: i16, index: usize, wire_type: WireType) -> Option<Tag> {
        let key_of = |wire_type: WireType| Header::new(id, wire_type as i32).key;
        if wire_type == WireType::Bool {
            let offset = self.header.key - key_of(wire_type);
            return (offset as u32 <= 1).then(|| Tag(TRUE + offset as u8));
        }
        if self.header.key == key_of(wire_type) {
            return Some(Tag::element(wire_type));
        }
        if self.schema.fields[index].required {
            rarely();
        }
        if wire_type.is_integer() && self.header.key == key_of(wire_type.other_integer_form()) {
            rarely();
            return Some(Tag::element(wire_type.other_integer_form()));
        }
        None
    }

    /// Whether this pass can concern a run of fields that ends with `last_id`. Wide structs ask
    /// this so that a field out of order does not cost a comparison with every other.
    #[inline(always)]
    pub fn reaches(&self, last_id: i16) -> bool {
        self.first_pass || self.header.key < Header::new(last_id, 16).key
    }

    /// The reader, placed after the next field's header.
    #[inline(always)]
    pub(in crate::thrift) fn reader(&self) -> Reader<'de, 'cx> {
        self.reader
    }

    /// Moves on from the value of field `id`, and says whether it was read.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn advance(&mut self, id: i16, index: usize, wire_type: WireType, rest: Rest<'de>) -> bool {
        let (word, bit) = (index / 64, 1 << (index % 64));
        match rest {
            Ok(cursor) => {
                self.reader.cursor = cursor;
                self.seen[word] |= bit;
                self.read_header(id);
                true
            }
            Err(_) => {
                rarely();
                self.header = Header::new(id, Header::FAILED);
                if wire_type.is_container() {
                    // With elements of another type it is an unknown field, and is read again.
                    self.seen[word] &= !bit;
                } else {
                    // Forgetting where the value began frees a register while it is read.
                    self.reader.cursor = self.reader.cursor.exhausted();
                }
                false
            }
        }
    }

    /// Reads field `id` into `value` if it is next.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn plain<T: Decode<'de>>(&mut self, id: i16, index: usize, value: &mut T) {
        if let Some(tag) = self.at(id, index, T::WIRE_TYPE) {
            let rest = value.read(self.reader, tag);
            self.advance(id, index, T::WIRE_TYPE, rest);
        }
    }

    /// Reads field `id` into `slot` if it is next. The first pass empties it otherwise.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn optional<T: Decode<'de>>(&mut self, id: i16, index: usize, slot: &mut Option<T>) {
        let Some(tag) = self.at(id, index, T::WIRE_TYPE) else {
            // Asking first spares a call to the destructor; a plain store needs no asking.
            if (const { !needs_drop::<T>() } || slot.is_some()) && self.first_pass {
                *slot = None;
            }
            return;
        };
        let value = match const { needs_drop::<T>() } {
            true => slot.get_or_insert_with(T::placeholder),
            false => slot.insert(T::placeholder()),
        };
        let rest = value.read(self.reader, tag);
        if !self.advance(id, index, T::WIRE_TYPE, rest) && T::WIRE_TYPE.is_container() {
            *slot = None;
        }
    }

    /// Reads a new value from field `id` if it is next, hands it to `store`, and says whether it
    /// was next.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn member<T: Decode<'de>>(&mut self, id: i16, index: usize, store: impl FnOnce(T)) -> bool {
        self.member_then(id, index, |value| {
            store(value);
            Ok(())
        })
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(in crate::thrift) fn member_then<T: Decode<'de>>(
        &mut self,
        id: i16,
        index: usize,
        store: impl FnOnce(T) -> Result<(), Failed>,
    ) -> bool {
        let Some(tag) = self.at(id, index, T::WIRE_TYPE) else {
            return false;
        };
        let mut value = T::placeholder();
        let rest = value
            .read(self.reader, tag)
            .and_then(|rest| store(value).map(|()| rest));
        self.advance(id, index, T::WIRE_TYPE, rest);
        true
    }

    /// Validates field `id` if it is next, and says whether it was.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn check<'a, T: Decode<'a>>(&mut self, id: i16, index: usize, _: Input<'a>) -> bool {
        let Some(tag) = self.at(id, index, T::WIRE_TYPE) else {
            return false;
        };
        self.advance(id, index, T::WIRE_TYPE, T::check(self.reader, tag));
        true
    }

    /// Ends a pass. Gives `false` if a known field waits for another one.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn done(&mut self, unknown: Option<&mut UnknownFields>) -> bool {
        if self.header.state() == Header::END {
            return true;
        }
        let has_member = self.schema.is_union && !self.is_empty();
        if self.schema.is_union {
            // Whatever comes next replaces the member, or is an error.
            self.seen = [0; WORDS];
        }
        rarely();
        let (
            Reader {
                cursor, context, ..
            },
            depth_left,
        ) = (self.reader, self.reader.depth_left());
        let progress = Progress {
            schema: self.schema,
            header: self.header,
            depth_left,
            has_member,
            unknown,
        };
        (self.reader.cursor, self.header) = irregular::resolve(cursor, context, progress);
        self.first_pass = false;
        self.header.state() == Header::END || self.header.state() == Header::FAILED
    }

    /// Leaves the struct, which must have held every field in `required`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn finish(&self, required: [u64; WORDS]) -> Rest<'de> {
        if self.header.state() == Header::FAILED {
            return Err(Failed);
        }
        let missing: [u64; WORDS] = core::array::from_fn(|word| required[word] & !self.seen[word]);
        match missing.iter().position(|&word| word != 0) {
            None => Ok(self.reader.cursor),
            Some(word) => {
                let index = word * 64 + missing[word].trailing_zeros() as usize;
                let Reader {
                    cursor, context, ..
                } = self.reader;
                Err(irregular::missing_field(
                    cursor,
                    context,
                    self.schema,
                    index,
                ))
            }
        }
    }

    /// Leaves a union that has no variant for what it does not know.
    #[inline]
    pub fn finish_closed_union(&self) -> Rest<'de> {
        let cursor = self.finish([0; WORDS])?;
        match self.is_empty() {
            true => Err(irregular::no_known_member(
                cursor,
                self.reader.context,
                self.header,
                self.schema,
            )),
            false => Ok(cursor),
        }
    }

    /// Whether the field at `index` was absent.
    #[inline(always)]
    pub fn lacks(&self, index: usize) -> bool {
        self.seen[index / 64] & (1 << (index % 64)) == 0
    }

    /// Whether no known field was read.
    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.seen == [0; WORDS]
    }
}
