//! Iterators over a list that may still be encoded.

use alloc::vec::Vec;
use core::marker::PhantomData;

use crate::thrift::Decode;
use crate::thrift::read::list_of;
use crate::thrift::wire_type::Tag;
use crate::view::list_iterators;
use crate::wire::{Cursor, Reader, collect_exact, in_place};

/// The validated elements of an encoded list that are still to be read.
pub(super) struct Encoded<'a, T> {
    cursor: Cursor<'a>,
    pub(super) len: usize,
    tag: Tag,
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
        self.read::<false>(value);
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read<const IS_FRESH: bool>(&mut self, value: &mut T) {
        // Only an integer's tag is not known until run time.
        let tag = if T::WIRE_TYPE.is_integer() {
            self.tag
        } else {
            Tag::element(T::WIRE_TYPE)
        };
        self.cursor = value
            .read::<IS_FRESH>(Reader::validated(self.cursor), tag)
            .unwrap_or_else(|_| changed_its_mind());
        self.len -= 1;
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn next(&mut self) -> Option<T> {
        if self.len == 0 {
            return None;
        }
        in_place(
            #[inline(always)]
            || Some(T::placeholder()),
            #[inline(always)]
            |slot| {
                if let Some(value) = slot {
                    self.read::<true>(value);
                }
            },
        )
    }

    /// The element that starts `bytes`.
    #[inline(always)]
    pub(super) fn one(bytes: &'a [u8], tag: Tag) -> Self {
        Self {
            cursor: Cursor::new(bytes),
            len: 1,
            tag,
            element: PhantomData,
        }
    }

    pub(super) fn pass_over(&mut self, count: usize) {
        (0..count).for_each(|_| drop(self.next()));
    }

    pub(super) fn into_vec(mut self) -> Vec<T> {
        collect_exact(self.len, || self.next())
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

#[cold]
#[inline(never)]
fn changed_its_mind() -> ! {
    panic!("a custom codec refused a value that it had accepted before")
}

list_iterators!();
