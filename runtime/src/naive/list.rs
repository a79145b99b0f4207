//! A list that stays in the input until it is edited.

use alloc::vec::Vec;
use core::marker::PhantomData;

use super::extent::Extent;
use super::output::Output;
use super::types::{COUNT_LEN, walk_list};
use super::walk::{Pass, Valid, Walked, validate_elements};
use super::{Decode, Encode, Scalar, Scalars};
use crate::view::{list_iterators, list_view};
use crate::wire::{Reader, Rest};

list_view! {
    /// A list as a validated view of the input, or as a `Vec` once it is built or edited.
    ///
    /// Decoding one allocates nothing, and reading it later cannot fail. An untouched view is
    /// encoded by copying its bytes. If the elements have a fixed size, [`get`](Self::get) takes
    /// constant time.
    ///
    /// ```
    /// use tightwire::naive::{self, List};
    ///
    /// let bytes = naive::to_vec(&vec!["a", "b"]);
    /// let mut names: List<&str> = naive::from_slice(&bytes)?;
    /// assert_eq!(names.iter().last(), Some("b"));
    /// names.to_mut().push("c");
    /// assert_eq!(names.len(), 3);
    /// # Ok::<(), tightwire::Error>(())
    /// ```
}

list_iterators!();

impl<T: Scalar> List<'_, T> {
    /// Copies the numbers to `target` in bulk.
    ///
    /// # Panics
    ///
    /// If `target` has another length.
    #[inline]
    pub fn copy_to_slice(&self, target: &mut [T]) {
        match &self.0 {
            Repr::Encoded(list) => {
                Scalars::whole(list.get(COUNT_LEN..).unwrap_or_default()).copy_to_slice(target)
            }
            Repr::Decoded(elements) => target.copy_from_slice(elements),
        }
    }
}

/// The validated elements of an encoded list that are still to be read.
pub(super) struct Encoded<'a, T> {
    bytes: Valid<'a>,
    len: usize,
    element: PhantomData<fn() -> T>,
}

impl<'a, T: Decode<'a>> Encoded<'a, T> {
    /// The elements of `list`, which starts with its count. An empty list may have no bytes at all.
    #[inline(always)]
    fn new(list: &'a [u8]) -> Self {
        if list.len() < COUNT_LEN {
            return Self::default();
        }
        let mut bytes = Valid::new(list);
        Self {
            len: bytes.len(),
            bytes,
            element: PhantomData,
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read_into(&mut self, value: &mut T) {
        self.len -= 1;
        value.take_into(&mut self.bytes);
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn next(&mut self) -> Option<T> {
        self.len = self.len.checked_sub(1)?;
        Some(T::take(&mut self.bytes))
    }

    #[inline]
    fn pass_over(&mut self, count: usize) {
        self.len -= count;
        self.bytes.pass_over::<T>(count);
    }

    #[inline]
    fn into_vec(mut self) -> Vec<T> {
        T::take_all(&mut self.bytes, self.len)
    }
}

impl<T> Default for Encoded<'_, T> {
    #[inline(always)]
    fn default() -> Self {
        Self {
            bytes: Valid::new(&[]),
            len: 0,
            element: PhantomData,
        }
    }
}

impl<T> Clone for Encoded<'_, T> {
    fn clone(&self) -> Self {
        Self { ..*self }
    }
}

impl<T: Encode> Encode for List<'_, T> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn byte_len(&self) -> usize {
        match &self.0 {
            Repr::Encoded(list) => list.len().max(COUNT_LEN),
            Repr::Decoded(elements) => elements.byte_len(),
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write<'o, 'b>(&self, out: Output<'o, 'b>) -> Output<'o, 'b> {
        match &self.0 {
            Repr::Encoded([]) => out.count(0),
            Repr::Encoded(list) => out.bytes(list),
            Repr::Decoded(elements) => elements.write(out),
        }
    }
}

impl<'de: 'a, 'a, T: Decode<'de>> Decode<'de> for List<'a, T> {
    const EXTENT: Extent = Extent::COUNTED;

    #[inline(always)]
    fn placeholder() -> Self {
        // Unlike a `Vec`, this is overwritten without a call.
        Self(Repr::Encoded(&[]))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read(&mut self, mut reader: Reader<'de, '_>) -> Rest<'de> {
        let start = reader.cursor;
        let len = reader.count(T::EXTENT.min_len)?;
        let rest = validate_elements::<T>(reader, len)?;
        self.0 = Repr::Encoded(start.up_to(rest));
        Ok(rest)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn walk<P: Pass>(pass: P) -> Walked<P> {
        walk_list::<T, P>(pass)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn take(bytes: &mut Valid<'de>) -> Self {
        Self(Repr::Encoded(encoded::<T>(bytes)))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn take_into(&mut self, bytes: &mut Valid<'de>) {
        let list = encoded::<T>(bytes);
        match &mut self.0 {
            Repr::Encoded(old) => *old = list,
            Repr::Decoded(_) => self.0 = Repr::Encoded(list),
        }
    }
}

/// Passes over a validated list, and returns what a view keeps of it.
#[cfg_attr(not(debug_assertions), inline(always))]
fn encoded<'de, T: Decode<'de>>(bytes: &mut Valid<'de>) -> &'de [u8] {
    let mut start = *bytes;
    let len = bytes.len();
    if len == 0 {
        return &[];
    }
    bytes.pass_over::<T>(len);
    start.bytes(bytes.place() - start.place())
}
