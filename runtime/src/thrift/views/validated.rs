//! The bytes of a lazy field, which it takes along when it is made `'static`.

use alloc::boxed::Box;

use super::iter::Encoded;
use crate::IntoStatic;
use crate::reborrow::Reborrow;
use crate::thrift::Decode;
use crate::thrift::wire_type::Tag;

/// A `T`, or a list of them, whose bytes `T::check` has accepted.
#[derive(Clone)]
pub(super) enum Validated<'a, T> {
    Borrowed(&'a [u8]),
    /// A `T` may outlive these bytes, so it is decoded by a function that copies what it borrows.
    Owned(Box<[u8]>, fn(&[u8], Tag) -> Option<T>),
}

impl<T> Validated<'_, T> {
    #[inline(always)]
    pub(super) fn bytes(&self) -> &[u8] {
        match self {
            Self::Borrowed(bytes) => bytes,
            Self::Owned(bytes, _) => bytes,
        }
    }

    /// The same bytes, for values that need not outlive them.
    #[inline(always)]
    pub(super) fn lent(&self) -> Validated<'_, T> {
        Validated::Borrowed(self.bytes())
    }

    pub(super) fn into_static(self) -> Validated<'static, T::Static>
    where
        T: Detachable,
    {
        let bytes = match self {
            Self::Borrowed(bytes) => bytes.into(),
            Self::Owned(bytes, _) => bytes,
        };
        Validated::Owned(bytes, T::decode_static)
    }
}

impl<'a, T: Decode<'a>> Validated<'a, T> {
    /// The value at `start`. It is always there; an `Option` spares its callers a large move.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn decode(&self, start: usize, tag: Tag) -> Option<T> {
        match self {
            Self::Borrowed(bytes) => Encoded::one(&bytes[start..], tag).next(),
            Self::Owned(bytes, decode) => decode(&bytes[start..], tag),
        }
    }
}

/// What a [`Lazy`](super::Lazy) or [`LazyList`](super::LazyList) has to hold to be made `'static`.
///
/// A type gets it by deriving both `ThriftCompact` and `IntoStatic`, so only generic code names it.
pub trait Detachable: IntoStatic {
    /// Decodes a validated value, and frees it from `bytes`.
    #[doc(hidden)]
    fn decode_static(bytes: &[u8], tag: Tag) -> Option<Self::Static>;
}

impl<T: IntoStatic> Detachable for T
where
    for<'any> T: Reborrow<'any, Borrowing: Decode<'any> + IntoStatic<Static = T::Static>>,
{
    fn decode_static(bytes: &[u8], tag: Tag) -> Option<T::Static> {
        let mut value = Encoded::<<T as Reborrow<'_>>::Borrowing>::one(bytes, tag);
        value.next().into_static()
    }
}
