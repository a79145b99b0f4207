//! One value that stays in the input until it is used.

use alloc::boxed::Box;
use core::fmt;

use super::validated::{Detachable, Validated};
use crate::IntoStatic;
use crate::thrift::types::typed;
use crate::thrift::wire_type::Tag;
use crate::thrift::write::Head;
use crate::thrift::{Decode, Encode, Typed, WireType};
use crate::view::{Item, compare_by_content};
use crate::wire::{Reader, Rest, Sink};

/// A value that is validated with its parent but decoded only on request, which cannot fail.
///
/// Until it is edited, it is encoded and made `'static` by copying its bytes.
#[derive(Clone)]
pub struct Lazy<'a, T>(Repr<'a, T>);

#[derive(Clone)]
enum Repr<'a, T> {
    Encoded(Validated<'a, T>),
    Decoded(Box<T>),
}

impl<'a, T: Decode<'a>> Lazy<'a, T> {
    pub(crate) fn item(&self) -> Item<'_, T> {
        match &self.0 {
            Repr::Encoded(value) => Item::Decoded(decode(value)),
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
        match &self.0 {
            Repr::Encoded(value) => decode(value),
            Repr::Decoded(value) => T::clone(value),
        }
    }

    /// Lends the value to `visit`, and copies nothing.
    pub fn with<R>(&'a self, visit: impl FnOnce(&T) -> R) -> R {
        match &self.0 {
            Repr::Encoded(value) => visit(&decode(&value.lent())),
            Repr::Decoded(value) => visit(value),
        }
    }

    /// The value, to edit. It is decoded first if it has not been.
    pub fn to_mut(&mut self) -> &mut T {
        if let Repr::Encoded(value) = &self.0 {
            *self = decode(value).into();
        }
        match &mut self.0 {
            Repr::Decoded(value) => value,
            Repr::Encoded(_) => unreachable!("the value was just decoded"),
        }
    }

    /// The value.
    pub fn into_inner(self) -> T {
        match self.0 {
            Repr::Encoded(value) => decode(&value),
            Repr::Decoded(value) => *value,
        }
    }
}

fn decode<'a, T: Decode<'a>>(value: &Validated<'a, T>) -> T {
    let decoded = value.decode(0, Tag::element(T::WIRE_TYPE));
    decoded.expect("validated bytes hold a value")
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

impl<T: Detachable> IntoStatic for Lazy<'_, T> {
    type Static = Lazy<'static, T::Static>;

    fn into_static(self) -> Self::Static {
        Lazy(match self.0 {
            Repr::Encoded(value) => Repr::Encoded(value.into_static()),
            Repr::Decoded(value) => Repr::Decoded(value.into_static()),
        })
    }
}

compare_by_content!(Lazy, items);
typed!(T::WIRE_TYPE => [T: Typed] Lazy<'_, T>);

impl<T: Encode> Encode for Lazy<'_, T> {
    #[inline]
    fn write<S: Sink>(&self, out: S, head: Head) -> S {
        match &self.0 {
            Repr::Encoded(value) => head.raw(out, T::WIRE_TYPE, value.bytes()),
            Repr::Decoded(value) => value.write(out, head),
        }
    }
}

impl<'de: 'a, 'a, T: Decode<'de>> Decode<'de> for Lazy<'a, T> {
    #[inline(always)]
    fn placeholder() -> Self {
        Self(Repr::Encoded(Validated::Borrowed(&[])))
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
        self.0 = Repr::Encoded(Validated::Borrowed(reader.cursor.up_to(rest)));
        Ok(rest)
    }

    #[inline]
    fn check<'any>(reader: Reader<'any, '_>, tag: Tag) -> Rest<'any> {
        T::check(reader, tag)
    }
}
