//! A list view that knows where each element starts.

use alloc::vec::Vec;

use super::iter::Encoded;
use super::list::Repr;
use super::{IntoIter, Iter, List};
use crate::thrift::read::list_of;
use crate::thrift::types::typed;
use crate::thrift::wire_type::Tag;
use crate::thrift::write::Head;
use crate::thrift::{Decode, Encode, WireType};
use crate::view::list_traits;
use crate::wire::{Reader, Rest, Sink, fill_vec};

/// A [`List`] with an index, so that [`get`](Self::get) decodes only the element asked for.
///
/// The index is one allocation, of a word for each element. Everything else comes from the `List`
/// that it derefs to.
#[derive(Clone)]
pub struct LazyList<'a, T> {
    list: List<'a, T>,
    /// While the list is encoded, where each element starts, counted from the first.
    starts: Vec<usize>,
}

impl<T> LazyList<'_, T> {
    /// An empty list.
    pub const fn new() -> Self {
        Self {
            list: List::new(),
            starts: Vec::new(),
        }
    }

    /// Passes over `len` elements with `read`, noting in `starts` where each one begins.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn index<'de, 'cx>(
        reader: Reader<'de, 'cx>,
        len: usize,
        starts: &mut Vec<usize>,
        mut read: impl FnMut(Reader<'de, 'cx>) -> Rest<'de>,
    ) -> Rest<'de> {
        let first = reader.cursor.remaining();
        fill_vec::<_, false>(
            starts,
            len,
            reader,
            || 0,
            #[inline(always)]
            |start, reader| {
                *start = first - reader.cursor.remaining();
                read(reader)
            },
        )
    }
}

impl<'a, T: Decode<'a>> LazyList<'a, T> {
    /// The element at `index`, in constant time.
    #[inline]
    pub fn get(&self, index: usize) -> Option<T>
    where
        T: Clone,
    {
        if let Some(elements) = self.list.as_slice() {
            return elements.get(index).cloned();
        }
        let (encoded, _) = self.list.parts();
        let bytes = &encoded.cursor.rest()[*self.starts.get(index)?..];
        Encoded::one(bytes, encoded.tag).next()
    }

    /// The elements as a `Vec` to edit. A view is decoded first.
    pub fn to_mut(&mut self) -> &mut Vec<T> {
        self.starts = Vec::new();
        self.list.to_mut()
    }

    /// The elements as a `Vec`.
    pub fn into_vec(self) -> Vec<T> {
        self.list.into_vec()
    }
}

impl<'a, T> core::ops::Deref for LazyList<'a, T> {
    type Target = List<'a, T>;

    fn deref(&self) -> &List<'a, T> {
        &self.list
    }
}

impl<T> From<Vec<T>> for LazyList<'_, T> {
    fn from(elements: Vec<T>) -> Self {
        Self {
            list: elements.into(),
            starts: Vec::new(),
        }
    }
}

impl<'a, T: Decode<'a>> IntoIterator for LazyList<'a, T> {
    type Item = T;
    type IntoIter = IntoIter<'a, T>;

    fn into_iter(self) -> IntoIter<'a, T> {
        self.list.into_iter()
    }
}

list_traits!(LazyList);
typed!(WireType::List => [T] LazyList<'_, T>);

impl<T: Encode> Encode for LazyList<'_, T> {
    #[inline]
    fn write<S: Sink>(&self, out: S, head: Head) -> S {
        self.list.write(out, head)
    }
}

impl<'de: 'a, 'a, T: Decode<'de>> Decode<'de> for LazyList<'a, T> {
    #[inline(always)]
    fn placeholder() -> Self {
        Self::new()
    }

    #[inline(never)]
    fn read<const IS_FRESH: bool>(&mut self, mut reader: Reader<'de, '_>, _: Tag) -> Rest<'de> {
        let start = reader.cursor;
        let (len, tag) = list_of(&mut reader, T::WIRE_TYPE)?;
        let rest = match reader.context.and_then(|context| context.list_visitor) {
            None => Self::index(reader, len, &mut self.starts, |reader| {
                T::check(reader, tag)
            })?,
            Some(visit) => {
                reader.take(visit(reader, len, &mut self.starts)?)?;
                reader.cursor
            }
        };
        self.list.0 = Repr::Encoded(start.up_to(rest));
        Ok(rest)
    }

    fn check<'any>(reader: Reader<'any, '_>, tag: Tag) -> Rest<'any> {
        <List<'a, T> as Decode<'de>>::check(reader, tag)
    }
}
