//! The traits that `#[derive(ThriftCompact)]` implements.

use super::read::{Kind, Pass, Schema};
use super::wire_type::Tag;
use super::write::Head;
use super::{UnknownFields, WireType};
use crate::wire::{Appender, Cursor, Reader, Rest, Sink};

/// A Rust type with a place in Thrift's type system.
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no Thrift type",
    note = "add `#[derive(ThriftCompact)]` to it, or give the field a `#[thrift(with = ...)]` codec"
)]
pub trait Typed {
    /// What it is on the wire.
    const WIRE_TYPE: WireType;

    /// The fields of a struct or union.
    #[doc(hidden)]
    const __SCHEMA: &'static Schema = &Schema {
        name: "struct",
        kind: Kind::Struct,
        fields: &[],
    };
}

/// A type that can be written in the compact protocol.
///
/// Implement it with `#[derive(ThriftCompact)]`; its methods are no part of the API.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be written as Thrift",
    note = "add `#[derive(ThriftCompact)]` to it, or give the field a `#[thrift(with = ...)]` codec"
)]
pub trait Encode: Typed {
    /// Writes `head`, then the value.
    #[doc(hidden)]
    fn write<S: Sink>(&self, out: S, head: Head) -> S;
}

/// A type that can be read from the compact protocol, borrowing from an input that lives for `'de`.
///
/// Implement it with `#[derive(ThriftCompact)]`; its methods are no part of the API.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be read from Thrift",
    note = "add `#[derive(ThriftCompact)]` to it, or give the field a `#[thrift(with = ...)]` codec"
)]
pub trait Decode<'de>: Typed + Sized {
    /// A cheap value for `read` to overwrite.
    #[doc(hidden)]
    fn placeholder() -> Self;

    /// Whether a placeholder can be built with at most `boxes` nested allocations. A recursive
    /// union asks this to find a member that ends the recursion.
    #[doc(hidden)]
    #[inline]
    fn has_placeholder(_boxes: u32) -> bool {
        true
    }

    /// Overwrites every part of `self`. After a failure `self` is fit only to be dropped.
    ///
    /// `IS_FRESH` promises that `self` is a placeholder, with nothing to clear or reuse. Passing it
    /// on unchanged gives most programs one copy of each decoder.
    #[doc(hidden)]
    fn read<const IS_FRESH: bool>(&mut self, reader: Reader<'de, '_>, tag: Tag) -> Rest<'de>;

    /// Accepts exactly what `read` accepts, and keeps nothing.
    #[doc(hidden)]
    fn check<'any>(reader: Reader<'any, '_>, tag: Tag) -> Rest<'any>;

    /// Appends as many elements of a list as it can read in bulk, which may be none.
    #[doc(hidden)]
    #[inline(always)]
    fn read_run(_list: &mut Appender<'_, Self>, cursor: Cursor<'de>, _tag: Tag) -> Cursor<'de> {
        cursor
    }

    /// The value of a varint that is not negative, for a plain integer that can hold it.
    #[doc(hidden)]
    #[inline(always)]
    fn from_natural(_number: i64) -> Option<Self> {
        None
    }

    /// Offers each field of a struct or union to `pass`, to be read.
    #[doc(hidden)]
    #[inline]
    fn read_fields<P: Pass<'de>>(&mut self, _pass: &mut P) {}

    /// Offers each field of a struct or union to `pass`, to be validated.
    #[doc(hidden)]
    #[inline]
    fn check_fields<'any, P: Pass<'any>>(_pass: &mut P) {}

    /// Where unknown fields are kept. A union becomes its unknown variant for this.
    #[doc(hidden)]
    #[inline]
    fn __unknown_fields(&mut self) -> Option<&mut UnknownFields> {
        None
    }
}

/// A type that can be read without borrowing from its input.
pub trait DecodeOwned: for<'de> Decode<'de> {}

impl<T: for<'de> Decode<'de>> DecodeOwned for T {}
