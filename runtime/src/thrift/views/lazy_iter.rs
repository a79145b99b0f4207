//! The iterator that takes over a list with an index.

use alloc::vec;
use core::iter::FusedIterator;
use core::ops::Range;

use super::LazyList;
use crate::thrift::Decode;

/// Yields the elements of a [`LazyList`] that it has taken over.
#[derive(Clone)]
pub struct LazyIntoIter<'a, T> {
    pub(super) encoded: LazyList<'a, T>,
    /// Either this or `decoded` is empty.
    pub(super) indexes: Range<usize>,
    pub(super) decoded: vec::IntoIter<T>,
}

impl<'a, T: Decode<'a>> Iterator for LazyIntoIter<'a, T> {
    type Item = T;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn next(&mut self) -> Option<T> {
        self.nth(0)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn nth(&mut self, count: usize) -> Option<T> {
        match self.indexes.nth(count) {
            Some(index) => self.encoded.decode(index),
            None => self.decoded.nth(count),
        }
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.indexes.len() + self.decoded.len();
        (len, Some(len))
    }
}

impl<'a, T: Decode<'a>> ExactSizeIterator for LazyIntoIter<'a, T> {}
impl<'a, T: Decode<'a>> FusedIterator for LazyIntoIter<'a, T> {}
