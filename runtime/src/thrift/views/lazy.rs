//! One value that stays in the input until it is used.

use alloc::boxed::Box;
use core::fmt;

use super::read_validated;
use crate::IntoStatic;
use crate::thrift::types::typed;
use crate::thrift::wire_type::Tag;
use crate::thrift::write::Head;
use crate::thrift::{Decode, Encode, Typed, WireType};
use crate::view::{Item, compare_by_content};
use crate::wire::{Cursor, Reader, Rest, Sink};

/// A value that is validated with its parent but decoded only on request, which cannot fail.
///
/// Until it is edited, it is encoded by copying its bytes.
#[derive(Clone)]
pub struct Lazy<'a, T>(Repr<'a, T>);

#[derive(Clone)]
enum Repr<'a, T> {
    Encoded(&'a [u8]),
    Decoded(Box<T>),
}

impl<'a, T: Decode<'a>> Lazy<'a, T> {
    fn item(&self) -> Item<'_, T> {
        match &self.0 {
            Repr::Encoded(bytes) => Item::Decoded(decode(bytes)),
            Repr::Decoded(value) => Item::Held(value),
        }
    }

    fn items(&self) -> core::iter::Once<Item<'_, T>> {
        core::iter::once(self.item())
    }

    /// The value, decoded or cloned.
    pub fn get(&self) -> T
    where
        T: Clone,
    {
        self.clone().into_inner()
    }

    /// Lends the value to `visit`, without cloning it.
    pub fn with<R>(&self, visit: impl FnOnce(&T) -> R) -> R {
        visit(&self.item())
    }

    /// The value, to edit. It is decoded first if it has not been.
    pub fn to_mut(&mut self) -> &mut T {
        if let Repr::Encoded(bytes) = self.0 {
            *self = decode::<T>(bytes).into();
        }
        match &mut self.0 {
            Repr::Decoded(value) => value,
            Repr::Encoded(_) => unreachable!("the value was just decoded"),
        }
    }

    /// The value.
    pub fn into_inner(self) -> T {
        match self.0 {
            Repr::Encoded(bytes) => decode(bytes),
            Repr::Decoded(value) => *value,
        }
    }
}

fn decode<'a, T: Decode<'a>>(bytes: &'a [u8]) -> T {
    let mut value = T::placeholder();
    read_validated::<T, true>(&mut value, Cursor::new(bytes), Tag::element(T::WIRE_TYPE));
    value
}

impl<T> From<T> for Lazy<'_, T> {
    fn from(value: T) -> Self {
        Self(Repr::Decoded(Box::new(value)))
    }
}

impl<T: Default> Default for Lazy<'_, T> {
    fn default() -> Self {
        T::default().into()
    }
}

impl<'a, T: Decode<'a> + fmt::Debug> fmt::Debug for Lazy<'a, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.item().fmt(f)
    }
}

impl<'a, T: Decode<'a> + IntoStatic> IntoStatic for Lazy<'a, T> {
    type Static = Lazy<'static, T::Static>;

    fn into_static(self) -> Self::Static {
        self.into_inner().into_static().into()
    }
}

compare_by_content!(Lazy, items);
typed!(T::WIRE_TYPE => [T: Typed] Lazy<'_, T>);

impl<T: Encode> Encode for Lazy<'_, T> {
    #[inline]
    fn write<S: Sink>(&self, out: S, head: Head) -> S {
        match &self.0 {
            Repr::Encoded(bytes) => head.raw(out, T::WIRE_TYPE, bytes),
            Repr::Decoded(value) => value.write(out, head),
        }
    }
}

impl<'de: 'a, 'a, T: Decode<'de>> Decode<'de> for Lazy<'a, T> {
    #[inline(always)]
    fn placeholder() -> Self {
        Self(Repr::Encoded(&[]))
    }

    #[inline]
    fn read<const IS_FRESH: bool>(&mut self, reader: Reader<'de, '_>, tag: Tag) -> Rest<'de> {
        // The bytes of a bool or an integer mean nothing without their tag.
        if T::WIRE_TYPE == WireType::Bool || T::WIRE_TYPE.is_integer() {
            let mut value = T::placeholder();
            let rest = value.read::<IS_FRESH>(reader, tag)?;
            *self = value.into();
            return Ok(rest);
        }
        let rest = T::check(reader, tag)?;
        self.0 = Repr::Encoded(reader.cursor.up_to(rest));
        Ok(rest)
    }

    #[inline]
    fn check<'any>(reader: Reader<'any, '_>, tag: Tag) -> Rest<'any> {
        T::check(reader, tag)
    }
}
