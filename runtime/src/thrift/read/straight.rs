//! Reading a struct as writers write it: in order of id, with short headers and the schema's types.
//!
//! Each field costs one comparison of `header + (last_id << 4)` with a constant. At anything else,
//! failures included, the [`general`](super::general) path takes over from that place.

use super::general::{self, Checking, FAILED, Handover, Reading, TOO_DEEP, Target, UNREAD};
use super::{Field, Kind, Pass, Schema, tiny};
use crate::hint::rarely;
use crate::thrift::wire_type::{STOP, TRUE, Tag};
use crate::thrift::{Decode, WireType};
use crate::wire::{Reader, Rest};

/// Reads a struct or union into `value`, which is a placeholder if `IS_FRESH`.
#[cfg_attr(not(debug_assertions), inline(always))]
pub fn read_struct<'de, T: Decode<'de>, const IS_FRESH: bool>(
    value: &mut T,
    reader: Reader<'de, '_>,
) -> Rest<'de> {
    let mut line = Line::<IS_FRESH>::new(reader, T::__SCHEMA);
    if const { !IS_FRESH && matches!(T::__SCHEMA.kind, Kind::Struct) }
        && let Some(unknown) = value.__unknown_fields()
    {
        unknown.clear();
    }
    if let Some(rest) = tiny::read::<T, IS_FRESH>(
        reader,
        #[inline(always)]
        |pass| value.read_fields(pass),
    ) {
        return Ok(rest);
    }
    if line.enter() {
        value.read_fields(&mut line);
    }
    line.leave(Reading::<T, IS_FRESH>::new(value))
}

/// Validates a struct or union.
#[cfg_attr(not(debug_assertions), inline(always))]
pub fn check_struct<'de, 'any, T: Decode<'de>>(reader: Reader<'any, '_>, _: &'de ()) -> Rest<'any> {
    if let Some(rest) = tiny::read::<T, true>(
        reader,
        #[inline(always)]
        |pass| T::check_fields(pass),
    ) {
        return Ok(rest);
    }
    let mut line = Line::<true>::new(reader, T::__SCHEMA);
    if line.enter() {
        T::check_fields(&mut line);
    }
    line.leave(Checking::<T>::new())
}

struct Line<'de, 'cx, const IS_FRESH: bool> {
    reader: Reader<'de, 'cx>,
    schema: &'static Schema,
    /// The id of the last field, times 16.
    base: i32,
    /// The first byte of the next header, or another `Handover::state`. If that header is short,
    /// adding `base` gives its id times 16 plus its type code.
    header: i32,
    /// The index of the field at which the line stopped, or else the number of fields.
    settled: usize,
}

impl<'de, 'cx, const IS_FRESH: bool> Line<'de, 'cx, IS_FRESH> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn new(reader: Reader<'de, 'cx>, schema: &'static Schema) -> Self {
        Self {
            reader,
            schema,
            base: 0,
            header: UNREAD,
            settled: 0,
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn enter(&mut self) -> bool {
        if !self.reader.try_descend() {
            rarely();
            self.header = TOO_DEEP;
            return false;
        }
        // Ids below 1 take a long header, which adds nothing to the base and would pass for field 0.
        if self.schema.fields.first().is_some_and(|first| first.id < 1) {
            return false;
        }
        self.settled = self.schema.fields.len();
        self.read_header(0);
        true
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read_header(&mut self, last_id: i16) {
        self.base = i32::from(last_id) << 4;
        self.header = self.reader.cursor.byte().map_or(UNREAD, i32::from);
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn leave(self, mut target: impl Target<'de>) -> Rest<'de> {
        let Self {
            reader,
            schema,
            base,
            header,
            settled,
        } = self;
        let lacks_member = schema.kind != Kind::Struct && base == 0;
        if settled == schema.fields.len() && header == i32::from(STOP) && !lacks_member {
            return Ok(reader.cursor);
        }
        rarely();
        let (depth_left, last_id) = (reader.depth_left(), (base >> 4) as i16);
        let handover = Handover {
            schema,
            depth_left,
            last_id,
            state: header,
            settled,
        };
        general::resume(reader.cursor, reader.context, handover, &mut target)
    }
}

impl<'de, const IS_FRESH: bool> Pass<'de> for Line<'de, '_, IS_FRESH> {
    const IS_FRESH: bool = IS_FRESH;
    const IS_UNTOUCHED: bool = IS_FRESH;

    #[inline(always)]
    fn skips_the_rest(&self) -> bool {
        IS_FRESH && self.header == i32::from(STOP)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn field<V>(
        &mut self,
        Field {
            id,
            index,
            wire_type,
        }: Field,
        target: &mut V,
        read: impl FnOnce(&mut V, Reader<'de, '_>, Tag) -> Rest<'de>,
        absent: impl FnOnce(&mut V),
    ) -> bool {
        let offset = (self.base + self.header - ((i32::from(id) << 4) + wire_type as i32)) as u32;
        let is_bool = wire_type == WireType::Bool;
        if offset > u32::from(is_bool) {
            if self.schema.fields[index].required {
                rarely();
                self.settled = index;
                return true;
            }
            absent(target);
            return false;
        }
        let tag = if is_bool {
            Tag(TRUE + offset as u8)
        } else {
            Tag::element(wire_type)
        };
        match read(target, self.reader, tag) {
            Ok(cursor) => {
                self.reader.cursor = cursor;
                self.read_header(id);
                self.schema.kind != Kind::Struct
            }
            Err(_) => {
                rarely();
                // Only a container is read again. Forgetting where any other value began frees a
                // register while it is read.
                if !wire_type.is_container() {
                    self.reader.cursor = self.reader.cursor.exhausted();
                }
                (self.base, self.header, self.settled) = (0, FAILED, index);
                true
            }
        }
    }
}
