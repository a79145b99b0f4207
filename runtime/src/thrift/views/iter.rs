//! Iterators over a list that may still be encoded.

use core::iter::FusedIterator;
use core::marker::PhantomData;

use super::{Item, changed_its_mind, read_validated};
use crate::thrift::Decode;
use crate::thrift::read::list_of;
use crate::thrift::wire_type::Tag;
use crate::wire::{Cursor, Reader};

/// The validated elements of an encoded list that are still to be read.
pub(super) struct Encoded<'a, T> {
    pub(super) cursor: Cursor<'a>,
    pub(super) len: usize,
    pub(super) tag: Tag,
    element: PhantomData<fn() -> T>,
}

impl<'a, T: Decode<'a>> Encoded<'a, T> {
    /// The elements of `list`, which starts with its header.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn new(list: &'a [u8]) -> Self {
        let mut reader = Reader::validated(Cursor::new(list));
        let (len, tag) = list_of(&mut reader, T::WIRE_TYPE).unwrap_or_else(|_| changed_its_mind());
        Self {
            cursor: reader.cursor,
            len,
            tag,
            element: PhantomData,
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn read_into(&mut self, value: &mut T) {
        // Only an integer's tag is not known until run time.
        let tag = if T::WIRE_TYPE.is_integer() {
            self.tag
        } else {
            Tag::element(T::WIRE_TYPE)
        };
        self.cursor = read_validated(value, self.cursor, tag);
        self.len -= 1;
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn next(&mut self) -> Option<T> {
        if self.len == 0 {
            return None;
        }
        let mut value = T::placeholder();
        self.read_into(&mut value);
        Some(value)
    }
}

impl<T> Default for Encoded<'_, T> {
    #[inline(always)]
    fn default() -> Self {
        Self {
            cursor: Cursor::new(&[]),
            len: 0,
            tag: Tag::BOOL_ELEMENT,
            element: PhantomData,
        }
    }
}

impl<T> Clone for Encoded<'_, T> {
    fn clone(&self) -> Self {
        Self { ..*self }
    }
}

/// Defines an iterator over the encoded elements or the decoded ones; a list has only one kind.
macro_rules! list_iterator {
    (
        $(#[$attribute:meta])* $vis:vis struct $name:ident<$($life:lifetime),+>($decoded:ty)
        $(where T: $bound:ident)?, yields $item:ty: $wrap_encoded:expr, $wrap_decoded:expr
    ) => {
        $(#[$attribute])*
        #[derive(Clone)]
        $vis struct $name<$($life),+, T> {
            pub(super) encoded: Encoded<'a, T>,
            pub(super) decoded: $decoded,
        }

        impl<$($life),+, T: Decode<'a> $(+ $bound)?> Iterator for $name<$($life),+, T> {
            type Item = $item;

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn next(&mut self) -> Option<$item> {
                match self.encoded.len {
                    0 => self.decoded.next().map($wrap_decoded),
                    _ => self.encoded.next().map($wrap_encoded),
                }
            }

            #[inline]
            fn size_hint(&self) -> (usize, Option<usize>) {
                let len = self.encoded.len + self.decoded.len();
                (len, Some(len))
            }
        }

        impl<$($life),+, T: Decode<'a> $(+ $bound)?> ExactSizeIterator for $name<$($life),+, T> {}
        impl<$($life),+, T: Decode<'a> $(+ $bound)?> FusedIterator for $name<$($life),+, T> {}
    };
}

list_iterator! {
    /// Yields the elements of a [`List`](super::List) by value, decoding or cloning each.
    pub struct Iter<'r, 'a>(core::slice::Iter<'r, T>) where T: Clone,
    yields T: core::convert::identity, T::clone
}

list_iterator! {
    /// Yields the elements of a [`List`](super::List) that it has taken over.
    pub struct IntoIter<'a>(alloc::vec::IntoIter<T>),
    yields T: core::convert::identity, core::convert::identity
}

list_iterator! {
    pub(super) struct Items<'r, 'a>(core::slice::Iter<'r, T>),
    yields Item<'r, T>: Item::Decoded, Item::Held
}
