//! Reading a struct of a few required integers that take one byte each, such as a count of pages by
//! encoding. One comparison of a word confirms all of its headers and lengths.

use super::{Field, Pass, Schema};
use crate::thrift::Typed;
use crate::thrift::wire_type::Tag;
use crate::wire::{Cursor, Reader, Rest};

/// Has `offer` take a pass over the `T` at `reader`, if it is tiny, and returns what follows. After
/// `None`, some fields may have been read.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn read<'de, 'cx, T: Typed, const IS_FRESH: bool>(
    mut reader: Reader<'de, 'cx>,
    offer: impl FnOnce(&mut Tiny<'de, 'cx, IS_FRESH>),
) -> Option<Cursor<'de>> {
    if const { !T::__SCHEMA.holds_only_integers() } {
        return None;
    }
    let (framing, expected) = const { pattern(T::__SCHEMA) };
    let bytes = reader.cursor.rest().first_chunk()?;
    if u64::from_le_bytes(*bytes) & framing != expected || !reader.try_descend() {
        return None;
    }
    let mut pass = Tiny {
        bytes,
        reader,
        failed: false,
    };
    offer(&mut pass);
    reader.cursor.take(2 * T::__SCHEMA.fields.len() + 1)?;
    (!pass.failed).then_some(reader.cursor)
}

/// The bits of a word that tell a tiny struct, and what they have to be.
const fn pattern(schema: &Schema) -> (u64, u64) {
    let (mut framing, mut expected, mut index) = (0, 0, 0);
    while schema.holds_only_integers() && index < schema.fields.len() {
        framing |= 0x80ff << (16 * index);
        expected |= (schema.short_header(index) as u64) << (16 * index);
        index += 1;
    }
    // The stop byte is zero.
    (framing | (0xff << (16 * index)), expected)
}

pub(super) struct Tiny<'de, 'cx, const IS_FRESH: bool> {
    bytes: &'de [u8; 8],
    reader: Reader<'de, 'cx>,
    failed: bool,
}

impl<'de, const IS_FRESH: bool> Pass<'de> for Tiny<'de, '_, IS_FRESH> {
    const IS_FRESH: bool = IS_FRESH;
    const IS_UNTOUCHED: bool = IS_FRESH;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn field<V>(
        &mut self,
        field: Field,
        target: &mut V,
        read: impl FnOnce(&mut V, Reader<'de, '_>, Tag) -> Rest<'de>,
        _: impl FnOnce(&mut V),
    ) -> bool {
        // The straight line meets a failure again, and gives its error the right place.
        let value = Cursor::new(&self.bytes[2 * field.index + 1..][..1]);
        let tag = Tag::element(field.wire_type);
        self.failed = read(target, self.reader.at(value), tag).is_err();
        self.failed
    }
}
