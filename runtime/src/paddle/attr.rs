//! An attribute as the one value that it holds.

use super::{Attr, AttrType};
use crate::ByteStr;
use crate::naive::List;

/// The field of an [`Attr`] that its type selects.
#[derive(Clone, Debug, PartialEq)]
pub enum AttrValue<'a> {
    /// An `INT`. A loop's `sub_block` is one too.
    Int(i32),
    /// A `FLOAT`.
    Float(f32),
    /// A `STRING`, which need not be UTF-8.
    String(ByteStr<'a>),
    /// `INTS`.
    Ints(List<'a, i32>),
    /// `FLOATS`.
    Floats(List<'a, f32>),
    /// `STRINGS`, which need not be UTF-8.
    Strings(List<'a, ByteStr<'a>>),
    /// A `BOOLEAN`.
    Bool(bool),
    /// `BOOLEANS`.
    Bools(List<'a, bool>),
    /// A `BLOCK`, by its index.
    Block(i32),
    /// A `LONG`.
    Long(i64),
    /// `BLOCKS`, by their indices.
    Blocks(List<'a, i32>),
    /// `LONGS`.
    Longs(List<'a, i64>),
    /// A type for which NaiveBuffer has no field.
    Unknown(AttrType),
}

impl<'a> Attr<'a> {
    /// An attribute that holds `value`, with zero in every other field.
    pub fn with_value(name: impl Into<alloc::borrow::Cow<'a, str>>, value: AttrValue<'a>) -> Self {
        fn set<T>(field: &mut T, value: T, attr_type: AttrType) -> AttrType {
            *field = value;
            attr_type
        }
        let mut attr = Self {
            name: name.into(),
            ..Self::default()
        };
        attr.r#type = match value {
            AttrValue::Int(value) => set(&mut attr.i, value, AttrType::INT),
            AttrValue::Float(value) => set(&mut attr.f, value, AttrType::FLOAT),
            AttrValue::String(value) => set(&mut attr.s, value, AttrType::STRING),
            AttrValue::Ints(value) => set(&mut attr.ints, value, AttrType::INTS),
            AttrValue::Floats(value) => set(&mut attr.floats, value, AttrType::FLOATS),
            AttrValue::Strings(value) => set(&mut attr.strings, value, AttrType::STRINGS),
            AttrValue::Bool(value) => set(&mut attr.b, value.into(), AttrType::BOOLEAN),
            AttrValue::Bools(value) => set(&mut attr.bools, value, AttrType::BOOLEANS),
            AttrValue::Block(value) => set(&mut attr.block_idx, value, AttrType::BLOCK),
            AttrValue::Long(value) => set(&mut attr.l, value, AttrType::LONG),
            AttrValue::Blocks(value) => set(&mut attr.blocks_idx, value, AttrType::BLOCKS),
            AttrValue::Longs(value) => set(&mut attr.longs, value, AttrType::LONGS),
            AttrValue::Unknown(attr_type) => attr_type,
        };
        attr
    }

    /// The value that it holds. One that is borrowed from the input is not copied.
    pub fn value(&self) -> AttrValue<'a> {
        match self.r#type {
            AttrType::INT => AttrValue::Int(self.i),
            AttrType::FLOAT => AttrValue::Float(self.f),
            AttrType::STRING => AttrValue::String(self.s.clone()),
            AttrType::INTS => AttrValue::Ints(self.ints.clone()),
            AttrType::FLOATS => AttrValue::Floats(self.floats.clone()),
            AttrType::STRINGS => AttrValue::Strings(self.strings.clone()),
            AttrType::BOOLEAN => AttrValue::Bool(self.b != 0),
            AttrType::BOOLEANS => AttrValue::Bools(self.bools.clone()),
            AttrType::BLOCK => AttrValue::Block(self.block_idx),
            AttrType::LONG => AttrValue::Long(self.l),
            AttrType::BLOCKS => AttrValue::Blocks(self.blocks_idx.clone()),
            AttrType::LONGS => AttrValue::Longs(self.longs.clone()),
            other => AttrValue::Unknown(other),
        }
    }
}
