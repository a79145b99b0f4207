//! How generated code describes a struct to its readers.
//!
//! The derive lists the fields once, in order of id:
//!
//! ```text
//! fn read_fields<P: Pass>(&mut self, pass: &mut P) {
//!     if pass.required(1, 0, &mut self.x) { return }
//!     if pass.optional(2, 1, &mut self.y) { return }
//! }
//! ```
//!
//! With the pass of [`straight`](super::straight) that list is the code for regular input. With the
//! pass of [`general`](super::general) it is a jump table.

use core::mem::needs_drop;

use crate::hint::rarely;
use crate::thrift::wire_type::Tag;
use crate::thrift::{Decode, Typed, WireType};
use crate::wire::{Reader, Rest};

/// What the general path needs to know of a struct or union.
pub struct Schema {
    /// The type's name, for errors.
    pub name: &'static str,
    /// What it is.
    pub kind: Kind,
    /// The fields, by ascending id.
    pub fields: &'static [FieldInfo],
}

/// With a byte each, this many integers fit a word together with their headers.
pub(super) const MOST_INTEGERS: usize = 3;

impl Schema {
    /// Whether this is a struct of a few required integers, all with short headers.
    pub(super) const fn holds_only_integers(&self) -> bool {
        let (mut fields, mut last_id) = (self.fields, 0);
        while let [field, rest @ ..] = fields {
            let has_short_header = matches!(field.id as i32 - last_id, 1..=15);
            if !(field.wire_type.is_integer() && field.required && has_short_header) {
                return false;
            }
            (fields, last_id) = (rest, field.id as i32);
        }
        matches!(self.kind, Kind::Struct) && matches!(self.fields.len(), 1..=MOST_INTEGERS)
    }

    /// The header of field `index` of such a struct.
    #[inline(always)]
    pub(super) const fn short_header(&self, index: usize) -> u8 {
        let field = &self.fields[index];
        let last_id = match index {
            0 => 0,
            _ => self.fields[index - 1].id,
        };
        (((field.id - last_id) as u8) << 4) | field.wire_type as u8
    }
}

/// What a [`Schema`] describes.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// Any of its fields.
    Struct,
    /// At most one field.
    OpenUnion,
    /// Exactly one field, which is known.
    ClosedUnion,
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

/// A field as a [`Pass`] meets it. Every part is a constant.
#[derive(Clone, Copy)]
pub struct Field {
    pub(in crate::thrift) id: i16,
    /// Its place in the [`Schema`].
    pub(in crate::thrift) index: usize,
    pub(in crate::thrift) wire_type: WireType,
}

/// Says which `Decode` impl is meant, where a user's bounds offer several.
type Input<'a> = &'a ();

/// One way through a list of fields. Each method returns whether the pass is over.
pub trait Pass<'de> {
    /// Whether the value started as a placeholder, so that its fields are read as fresh ones.
    const IS_FRESH: bool;
    /// Whether each field is still a placeholder when it is offered.
    const IS_UNTOUCHED: bool;

    /// Offers a field: `read` fills `target` from the input, and `absent` fills it without.
    fn field<V>(
        &mut self,
        field: Field,
        target: &mut V,
        read: impl FnOnce(&mut V, Reader<'de, '_>, Tag) -> Rest<'de>,
        absent: impl FnOnce(&mut V),
    ) -> bool;

    /// Whether the pass has nothing left to do, given that only optional fields follow.
    #[inline(always)]
    fn skips_the_rest(&self) -> bool {
        false
    }

    /// Offers a field that has to be there.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn required<T: Decode<'de>>(&mut self, id: i16, index: usize, value: &mut T) -> bool {
        self.defaulted(id, index, value, nothing)
    }

    /// Offers a field that `absent` fills if it is not there.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn defaulted<T: Decode<'de>>(
        &mut self,
        id: i16,
        index: usize,
        value: &mut T,
        absent: impl FnOnce(&mut T),
    ) -> bool {
        self.field(
            Field {
                id,
                index,
                wire_type: T::WIRE_TYPE,
            },
            value,
            #[inline(always)]
            |value, reader, tag| {
                if const { Self::IS_FRESH && !Self::IS_UNTOUCHED } {
                    *value = T::placeholder();
                }
                read::<Self, T>(value, reader, tag)
            },
            absent,
        )
    }

    /// Offers a field that is `None` if it is not there.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn optional<T: Decode<'de>>(&mut self, id: i16, index: usize, slot: &mut Option<T>) -> bool {
        self.field(
            Field {
                id,
                index,
                wire_type: T::WIRE_TYPE,
            },
            slot,
            #[inline(always)]
            |slot, reader, tag| {
                // What has no destructor has no allocation to reuse. Neither that nor `None` needs
                // dropping, and saying so lets the placeholder be built in place.
                if const { Self::IS_UNTOUCHED || !needs_drop::<T>() } || slot.is_none() {
                    core::mem::forget(slot.replace(T::placeholder()));
                } else if const { Self::IS_FRESH } {
                    *slot = Some(T::placeholder());
                }
                let Some(value) = slot else { unreachable!() };
                read::<Self, T>(value, reader, tag)
            },
            #[inline(always)]
            |slot| {
                if const { Self::IS_UNTOUCHED } {
                    return;
                }
                // Asking first spares a call to the destructor; a plain store needs no asking.
                if const { !needs_drop::<T>() } {
                    *slot = None;
                } else if slot.is_some() {
                    rarely();
                    *slot = None;
                }
            },
        )
    }

    /// Offers a member of `union`, which `wrap` makes from its value.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn member<T: Decode<'de>, U: Typed>(
        &mut self,
        id: i16,
        index: usize,
        union: &mut U,
        wrap: impl FnOnce(T) -> U,
    ) -> bool {
        let field = Field {
            id,
            index,
            wire_type: T::WIRE_TYPE,
        };
        self.field(
            field,
            union,
            #[inline(always)]
            |union, reader, tag| {
                let mut value = T::placeholder();
                let rest = read::<Self, T>(&mut value, reader, tag)?;
                let old = core::mem::replace(union, wrap(value));
                // The placeholder of an open union holds nothing.
                if const { Self::IS_UNTOUCHED && matches!(U::__SCHEMA.kind, Kind::OpenUnion) } {
                    core::mem::forget(old);
                }
                Ok(rest)
            },
            nothing,
        )
    }

    /// Offers a field to be validated only.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn check<'a, T: Decode<'a>>(&mut self, id: i16, index: usize, _: Input<'a>) -> bool {
        let field = Field {
            id,
            index,
            wire_type: T::WIRE_TYPE,
        };
        self.field(
            field,
            &mut (),
            #[inline(always)]
            |(), reader, tag| T::check(reader, tag),
            nothing,
        )
    }
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn read<'de, P: Pass<'de> + ?Sized, T: Decode<'de>>(
    value: &mut T,
    reader: Reader<'de, '_>,
    tag: Tag,
) -> Rest<'de> {
    if const { P::IS_FRESH } {
        value.read::<true>(reader, tag)
    } else {
        value.read::<false>(reader, tag)
    }
}

#[inline(always)]
fn nothing<T>(_: &mut T) {}
