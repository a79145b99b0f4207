//! A slice of numbers that need not be aligned.

use alloc::vec::Vec;
use core::fmt;
use core::iter::FusedIterator;
use core::marker::PhantomData;

use super::extent::Extent;
use super::output::Output;
use super::scalar::{self, Scalar};
use super::types::{COUNT_LEN, counted_bytes, walk_list};
use super::walk::{Pass, Valid, Walked};
use super::{Decode, Encode};
use crate::wire::{Reader, Rest};

/// Little-endian numbers in borrowed bytes. It stands in for `&[T]`, which would need alignment.
///
/// As a field it is a list. Use [`List`](super::List) for one that is to be edited.
///
/// ```
/// use tightwire::naive::{self, Scalars};
///
/// let bytes = naive::to_vec(&vec![1.5f32, 2.0]);
/// let weights: Scalars<f32> = naive::from_slice(&bytes)?;
/// assert_eq!(weights.get(1), Some(2.0));
/// assert_eq!(weights.iter().sum::<f32>(), 3.5);
/// assert_eq!(weights.to_vec(), [1.5, 2.0]);
/// # Ok::<(), tightwire::Error>(())
/// ```
#[derive(Clone, Copy, Default)]
pub struct Scalars<'a, T> {
    bytes: &'a [u8],
    element: PhantomData<T>,
}

impl<'a, T: Scalar> Scalars<'a, T> {
    /// The numbers in `bytes`, unless the last one is incomplete.
    #[inline]
    pub fn from_bytes(bytes: &'a [u8]) -> Option<Self> {
        let is_whole = bytes.len().is_multiple_of(size_of::<T>());
        is_whole.then_some(Self::whole(bytes))
    }

    #[inline(always)]
    pub(super) fn whole(bytes: &'a [u8]) -> Self {
        let element = PhantomData;
        Self { bytes, element }
    }

    /// The bytes that it borrows.
    #[inline]
    pub fn as_bytes(&self) -> &'a [u8] {
        self.bytes
    }

    /// How many numbers there are.
    #[inline]
    pub fn len(&self) -> usize {
        self.bytes.len() / size_of::<T>()
    }

    /// Whether there are none.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.bytes.is_empty()
    }

    /// The number at `index`.
    #[inline]
    pub fn get(&self, index: usize) -> Option<T> {
        self.iter().nth(index)
    }

    /// The numbers, by value.
    #[inline]
    pub fn iter(&self) -> ScalarsIter<'a, T> {
        ScalarsIter(T::chunks(self.bytes).iter())
    }

    /// Copies the numbers out in bulk.
    #[inline]
    pub fn to_vec(&self) -> Vec<T> {
        scalar::decode(self.bytes)
    }

    /// Copies the numbers to `target` in bulk.
    ///
    /// # Panics
    ///
    /// If `target` has another length.
    #[inline]
    pub fn copy_to_slice(&self, target: &mut [T]) {
        assert_eq!(target.len(), self.len(), "the target has another length");
        for (slot, &bytes) in target.iter_mut().zip(T::chunks(self.bytes)) {
            *slot = T::from_bytes(bytes);
        }
    }
}

impl<T: Scalar + fmt::Debug> fmt::Debug for Scalars<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}

impl<T: Scalar + PartialEq> PartialEq for Scalars<'_, T> {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}

impl<T: Scalar + Eq> Eq for Scalars<'_, T> {}

impl<'a, T: Scalar> IntoIterator for Scalars<'a, T> {
    type Item = T;
    type IntoIter = ScalarsIter<'a, T>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

/// Yields the numbers of a [`Scalars`].
#[derive(Clone, Debug)]
pub struct ScalarsIter<'a, T: Scalar>(core::slice::Iter<'a, T::Bytes>);

impl<T: Scalar> Iterator for ScalarsIter<'_, T> {
    type Item = T;

    #[inline]
    fn next(&mut self) -> Option<T> {
        self.0.next().copied().map(T::from_bytes)
    }

    #[inline]
    fn nth(&mut self, index: usize) -> Option<T> {
        self.0.nth(index).copied().map(T::from_bytes)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl<T: Scalar> DoubleEndedIterator for ScalarsIter<'_, T> {
    #[inline]
    fn next_back(&mut self) -> Option<T> {
        self.0.next_back().copied().map(T::from_bytes)
    }
}

impl<T: Scalar> ExactSizeIterator for ScalarsIter<'_, T> {}
impl<T: Scalar> FusedIterator for ScalarsIter<'_, T> {}

impl<T: Scalar + Encode> Encode for Scalars<'_, T> {
    #[inline(always)]
    fn byte_len(&self) -> usize {
        COUNT_LEN + self.bytes.len()
    }

    #[inline]
    fn write<'o, 'b>(&self, out: Output<'o, 'b>) -> Output<'o, 'b> {
        out.count(self.len()).bytes(self.bytes)
    }
}

impl<'de: 'a, 'a, T: Scalar + Decode<'de>> Decode<'de> for Scalars<'a, T> {
    const EXTENT: Extent = Extent::COUNTED;

    #[inline(always)]
    fn placeholder() -> Self {
        Self::default()
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read(&mut self, mut reader: Reader<'de, '_>) -> Rest<'de> {
        self.bytes = counted_bytes(&mut reader, size_of::<T>())?;
        Ok(reader.cursor)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn walk<P: Pass>(pass: P) -> Walked<P> {
        walk_list::<T, P>(pass)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn take(bytes: &mut Valid<'de>) -> Self {
        let len = bytes.len();
        Self::whole(bytes.bytes(len * size_of::<T>()))
    }
}
