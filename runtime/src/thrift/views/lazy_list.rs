//! A list view that knows where each element starts.

use alloc::vec::Vec;
use core::convert::Infallible;
use core::slice;

use super::iter::{Encoded, Items};
use super::validated::{Detachable, Validated};
use super::{Iter, LazyIntoIter, List};
use crate::IntoStatic;
use crate::thrift::read::list_of;
use crate::thrift::types::typed;
use crate::thrift::wire_type::Tag;
use crate::thrift::write::Head;
use crate::thrift::{Decode, Encode, WireType};
use crate::view::{Item, list_traits};
use crate::wire::{Reader, Rest, Sink, collect_exact, fill_vec};

/// Like a [`List`], but with an index, so that [`get`](Self::get) decodes only the element asked for.
///
/// The index is one allocation, of a word for each element. [`into_static`](IntoStatic::into_static)
/// copies the list's bytes and leaves its elements to be decoded on use; to have them decoded once
/// and for all, call [`to_mut`](Self::to_mut).
#[derive(Clone)]
pub struct LazyList<'a, T> {
    repr: Repr<'a, T>,
    /// While the list is encoded, where each element starts, counted from the first.
    starts: Vec<usize>,
}

#[derive(Clone)]
enum Repr<'a, T> {
    Encoded(Validated<'a, T>, Header),
    Decoded(Vec<T>),
}

#[derive(Clone, Copy)]
struct Header {
    size: usize,
    element: Tag,
}

impl<T> LazyList<'_, T> {
    /// An empty list.
    pub const fn new() -> Self {
        Self {
            repr: Repr::Decoded(Vec::new()),
            starts: Vec::new(),
        }
    }

    /// The elements, if they are held decoded.
    pub fn as_slice(&self) -> Option<&[T]> {
        match &self.repr {
            Repr::Encoded(..) => None,
            Repr::Decoded(elements) => Some(elements),
        }
    }

    /// How many elements there are.
    #[inline]
    pub fn len(&self) -> usize {
        self.as_slice().map_or(self.starts.len(), <[T]>::len)
    }

    /// Whether there are no elements.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.len() == 0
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

/// The elements that these decode borrow from the list, so a `'static` list is read as quickly as a
/// borrowed one.
impl<'r, T: Decode<'r>> LazyList<'r, T> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn parts(&'r self) -> (Encoded<'r, T>, slice::Iter<'r, T>) {
        match &self.repr {
            Repr::Encoded(list, _) => (Encoded::new(list.bytes()), [].iter()),
            Repr::Decoded(elements) => (Encoded::default(), elements.iter()),
        }
    }

    /// Lends the element at `index` to `visit`, in constant time.
    #[inline]
    pub fn with<R>(&'r self, index: usize, visit: impl FnOnce(&T) -> R) -> Option<R> {
        let decoded;
        let element = match &self.repr {
            Repr::Encoded(list, header) => {
                let start = header.size + self.starts.get(index)?;
                decoded = list.lent().decode(start, header.element);
                decoded.as_ref()
            }
            Repr::Decoded(elements) => elements.get(index),
        };
        element.map(visit)
    }

    /// The elements, by value.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn iter(&'r self) -> Iter<'r, 'r, T>
    where
        T: Clone,
    {
        let (encoded, decoded) = self.parts();
        Iter { encoded, decoded }
    }

    /// Lends each element to `visit`. For large elements this is quicker than [`iter`](Self::iter):
    /// none is moved or cloned.
    #[inline]
    pub fn for_each(&'r self, mut visit: impl FnMut(&T)) {
        let Ok(()) = self.try_for_each(|element| {
            visit(element);
            Ok::<(), Infallible>(())
        });
    }

    /// Like [`for_each`](Self::for_each), up to the first error.
    #[inline]
    pub fn try_for_each<E>(&'r self, visit: impl FnMut(&T) -> Result<(), E>) -> Result<(), E> {
        let (encoded, decoded) = self.parts();
        Items { encoded, decoded }.lend(visit)
    }
}

impl<'a, T: Decode<'a>> LazyList<'a, T> {
    /// The element at `index`, if the list is encoded.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn decode(&self, index: usize) -> Option<T> {
        let Repr::Encoded(list, header) = &self.repr else {
            return None;
        };
        list.decode(header.size + self.starts.get(index)?, header.element)
    }

    pub(crate) fn items(&self) -> impl ExactSizeIterator<Item = Item<'_, T>> {
        (0..self.len()).map(|index| match self.as_slice() {
            Some(elements) => Item::Held(&elements[index]),
            None => Item::Decoded(self.decode(index).expect("the index is in range")),
        })
    }

    /// The element at `index`, in constant time. It can outlive the list, so it is a copy where the
    /// list owns its data; [`with`](Self::with) copies nothing.
    #[inline]
    pub fn get(&self, index: usize) -> Option<T>
    where
        T: Clone,
    {
        match self.as_slice() {
            Some(elements) => elements.get(index).cloned(),
            None => self.decode(index),
        }
    }

    /// The elements as a `Vec` to edit. A view is decoded first.
    pub fn to_mut(&mut self) -> &mut Vec<T> {
        if let Repr::Encoded(..) = self.repr {
            *self = core::mem::take(self).into_vec().into();
        }
        match &mut self.repr {
            Repr::Decoded(elements) => elements,
            Repr::Encoded(..) => unreachable!("the list was just decoded"),
        }
    }

    /// The elements as a `Vec`.
    pub fn into_vec(self) -> Vec<T> {
        if let Repr::Decoded(elements) = self.repr {
            return elements;
        }
        let mut indexes = 0..self.len();
        collect_exact(self.len(), || self.decode(indexes.next()?))
    }
}

impl<T> From<Vec<T>> for LazyList<'_, T> {
    fn from(elements: Vec<T>) -> Self {
        Self {
            repr: Repr::Decoded(elements),
            starts: Vec::new(),
        }
    }
}

impl<'a, T: Decode<'a>> IntoIterator for LazyList<'a, T> {
    type Item = T;
    type IntoIter = LazyIntoIter<'a, T>;

    fn into_iter(mut self) -> LazyIntoIter<'a, T> {
        let decoded = match &mut self.repr {
            Repr::Encoded(..) => Vec::new(),
            Repr::Decoded(elements) => core::mem::take(elements),
        };
        LazyIntoIter {
            indexes: 0..self.len(),
            encoded: self,
            decoded: decoded.into_iter(),
        }
    }
}

impl<'r, T: Decode<'r> + Clone> IntoIterator for &'r LazyList<'r, T> {
    type Item = T;
    type IntoIter = Iter<'r, 'r, T>;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<T: Detachable> IntoStatic for LazyList<'_, T> {
    type Static = LazyList<'static, T::Static>;

    fn into_static(self) -> Self::Static {
        let repr = match self.repr {
            Repr::Encoded(list, header) => Repr::Encoded(list.into_static(), header),
            Repr::Decoded(elements) => Repr::Decoded(elements.into_static()),
        };
        LazyList {
            repr,
            starts: self.starts,
        }
    }
}

list_traits!(LazyList);
typed!(WireType::List => [T] LazyList<'_, T>);

impl<T: Encode> Encode for LazyList<'_, T> {
    #[inline]
    fn write<S: Sink>(&self, out: S, head: Head) -> S {
        match &self.repr {
            Repr::Encoded(list, _) => head.raw(out, WireType::List, list.bytes()),
            Repr::Decoded(elements) => elements.write(out, head),
        }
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
        let (len, element) = list_of(&mut reader, T::WIRE_TYPE)?;
        let size = start.remaining() - reader.cursor.remaining();
        let rest = match reader.context.and_then(|context| context.list_visitor) {
            None => Self::index(reader, len, &mut self.starts, |reader| {
                T::check(reader, element)
            })?,
            Some(visit) => {
                reader.take(visit(reader, len, &mut self.starts)?)?;
                reader.cursor
            }
        };
        let list = Validated::Borrowed(start.up_to(rest));
        self.repr = Repr::Encoded(list, Header { size, element });
        Ok(rest)
    }

    fn check<'any>(reader: Reader<'any, '_>, tag: Tag) -> Rest<'any> {
        <List<'a, T> as Decode<'de>>::check(reader, tag)
    }
}
