//! The traits that `#[derive(NaiveBuffer)]` implements.

use alloc::vec::Vec;

use super::extent::Extent;
use super::output::Output;
use super::walk::{Pass, Valid, Walked, walk_elements};
use crate::wire::prefetch;
use crate::wire::{Reader, Rest, fill_vec};

/// A type that can be written as NaiveBuffer.
///
/// Implement it with `#[derive(NaiveBuffer)]`; its methods are no part of the API.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be written as NaiveBuffer",
    note = "add `#[derive(NaiveBuffer)]` to it, or leave the field out with `#[naive(skip)]`"
)]
pub trait Encode {
    /// How many bytes `write` gives.
    #[doc(hidden)]
    fn byte_len(&self) -> usize;

    #[doc(hidden)]
    fn write<'o, 'b>(&self, out: Output<'o, 'b>) -> Output<'o, 'b>;

    /// The sum of `byte_len`, which numbers know without a loop.
    #[doc(hidden)]
    #[inline]
    fn byte_len_of_all(elements: &[Self]) -> usize
    where
        Self: Sized,
    {
        let mut len = 0;
        for element in elements {
            prefetch::beyond(element);
            len += element.byte_len();
        }
        len
    }

    /// Writes each element, which numbers do in bulk.
    #[doc(hidden)]
    #[inline]
    fn write_all<'o, 'b>(elements: &[Self], mut out: Output<'o, 'b>) -> Output<'o, 'b>
    where
        Self: Sized,
    {
        for element in elements {
            prefetch::beyond(element);
            out = element.write(out);
        }
        out
    }
}

/// A type that can be read from NaiveBuffer, borrowing from an input that lives for `'de`.
///
/// Implement it with `#[derive(NaiveBuffer)]`; its methods are no part of the API.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be read from NaiveBuffer",
    note = "add `#[derive(NaiveBuffer)]` to it, or leave the field out with `#[naive(skip)]`"
)]
pub trait Decode<'de>: Sized {
    #[doc(hidden)]
    const EXTENT: Extent;

    /// A cheap value for `read` to overwrite.
    #[doc(hidden)]
    fn placeholder() -> Self;

    /// Overwrites every part of `self`. After a failure `self` is fit only to be dropped.
    #[doc(hidden)]
    fn read(&mut self, reader: Reader<'de, '_>) -> Rest<'de>;

    /// Takes `pass` over one value. A pass that validates accepts what `read` accepts.
    #[doc(hidden)]
    fn walk<P: Pass>(pass: P) -> Walked<P>;

    /// Decodes a value that has been validated.
    #[doc(hidden)]
    fn take(bytes: &mut Valid<'de>) -> Self;

    /// Like `take`, into `self`. A struct stores each field at once instead of holding them all.
    #[doc(hidden)]
    #[inline(always)]
    fn take_into(&mut self, bytes: &mut Valid<'de>) {
        *self = Self::take(bytes);
    }

    /// Reads `len` elements into `vec`, which numbers do in bulk.
    #[doc(hidden)]
    #[inline(never)]
    fn read_all(vec: &mut Vec<Self>, len: usize, reader: Reader<'de, '_>) -> Rest<'de> {
        fill_vec::<_, false>(vec, len, reader, Self::placeholder, Self::read)
    }

    /// Takes `pass` over the `len` elements that `read_all` would read.
    #[doc(hidden)]
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn walk_all<P: Pass>(pass: P, len: usize) -> Walked<P> {
        walk_elements::<Self, P>(pass, len)
    }

    /// Decodes `len` validated elements, which numbers do in bulk.
    #[doc(hidden)]
    #[inline]
    fn take_all(bytes: &mut Valid<'de>, len: usize) -> Vec<Self> {
        (0..len).map(|_| Self::take(bytes)).collect()
    }
}

/// A type that can be read without borrowing from its input.
pub trait DecodeOwned: for<'de> Decode<'de> {}

impl<T: for<'de> Decode<'de>> DecodeOwned for T {}
