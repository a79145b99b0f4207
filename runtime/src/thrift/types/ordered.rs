//! Sets and maps that keep the order of the wire and ask nothing of their keys.

use alloc::vec::Vec;
use core::borrow::Borrow;
use core::fmt;

use super::{typed, write_list};
use crate::thrift::read::{map_of, refuse_for_memory};
use crate::thrift::wire_type::Tag;
use crate::thrift::write::Head;
use crate::thrift::{Decode, Encode, WireType};
use crate::wire::{Reader, Rest, Sink, fill_vec};

/// A Thrift `set` as it stands on the wire: in order, with any repeats. It derefs to its `Vec`.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Set<T>(pub Vec<T>);

/// A Thrift `map` as it stands on the wire: in order, with any repeats. It derefs to its `Vec`.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Map<K, V>(pub Vec<(K, V)>);

impl<K, V> Map<K, V> {
    /// The value of the last entry with this key, found by a linear search.
    pub fn get<Q: PartialEq + ?Sized>(&self, key: &Q) -> Option<&V>
    where
        K: Borrow<Q>,
    {
        self.0
            .iter()
            .rfind(|entry| entry.0.borrow() == key)
            .map(|entry| &entry.1)
    }
}

macro_rules! vec_wrapper {
    ($name:ident<$($param:ident),+>, $item:ty) => {
        impl<$($param),+> $name<$($param),+> {
            /// An empty one.
            pub const fn new() -> Self {
                Self(Vec::new())
            }
        }

        impl<$($param),+> Default for $name<$($param),+> {
            fn default() -> Self {
                Self::new()
            }
        }

        impl<$($param),+> core::ops::Deref for $name<$($param),+> {
            type Target = Vec<$item>;

            fn deref(&self) -> &Vec<$item> {
                &self.0
            }
        }

        impl<$($param),+> core::ops::DerefMut for $name<$($param),+> {
            fn deref_mut(&mut self) -> &mut Vec<$item> {
                &mut self.0
            }
        }

        impl<$($param),+> From<Vec<$item>> for $name<$($param),+> {
            fn from(items: Vec<$item>) -> Self {
                Self(items)
            }
        }

        impl<$($param),+, const N: usize> From<[$item; N]> for $name<$($param),+> {
            fn from(items: [$item; N]) -> Self {
                Self(items.into())
            }
        }

        impl<$($param),+> FromIterator<$item> for $name<$($param),+> {
            fn from_iter<I: IntoIterator<Item = $item>>(items: I) -> Self {
                Self(items.into_iter().collect())
            }
        }

        impl<$($param),+> IntoIterator for $name<$($param),+> {
            type Item = $item;
            type IntoIter = alloc::vec::IntoIter<$item>;

            fn into_iter(self) -> Self::IntoIter {
                self.0.into_iter()
            }
        }

        impl<'a, $($param),+> IntoIterator for &'a $name<$($param),+> {
            type Item = &'a $item;
            type IntoIter = core::slice::Iter<'a, $item>;

            fn into_iter(self) -> Self::IntoIter {
                self.0.iter()
            }
        }
    };
}

vec_wrapper!(Set<T>, T);
vec_wrapper!(Map<K, V>, (K, V));

impl<T: fmt::Debug> fmt::Debug for Set<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self).finish()
    }
}

impl<K: fmt::Debug, V: fmt::Debug> fmt::Debug for Map<K, V> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map()
            .entries(self.iter().map(|(key, value)| (key, value)))
            .finish()
    }
}

typed!(WireType::Set => [T] Set<T>);
typed!(WireType::Map => [K, V] Map<K, V>);

impl<T: Encode> Encode for Set<T> {
    #[inline]
    fn write<S: Sink>(&self, out: S, head: Head) -> S {
        write_list(out, head, WireType::Set, self.iter())
    }
}

impl<'de, T: Decode<'de>> Decode<'de> for Set<T> {
    #[inline(always)]
    fn placeholder() -> Self {
        Self::new()
    }

    #[inline]
    fn read<const IS_FRESH: bool>(&mut self, reader: Reader<'de, '_>, tag: Tag) -> Rest<'de> {
        self.0.read::<IS_FRESH>(reader, tag)
    }

    #[inline]
    fn check<'any>(reader: Reader<'any, '_>, tag: Tag) -> Rest<'any> {
        Vec::<T>::check(reader, tag)
    }
}

pub(super) fn write_map<'a, K: Encode + 'a, V: Encode + 'a, S: Sink>(
    out: S,
    head: Head,
    entries: impl ExactSizeIterator<Item = (&'a K, &'a V)>,
) -> S {
    let mut out = head.map(out, [K::WIRE_TYPE, V::WIRE_TYPE], entries.len());
    for (key, value) in entries {
        out = value.write(key.write(out, Head::ELEMENT), Head::ELEMENT);
    }
    out
}

impl<K: Encode, V: Encode> Encode for Map<K, V> {
    #[inline(never)]
    fn write<S: Sink>(&self, out: S, head: Head) -> S {
        write_map(out, head, self.iter().map(|(key, value)| (key, value)))
    }
}

impl<'de, K: Decode<'de>, V: Decode<'de>> Decode<'de> for Map<K, V> {
    #[inline(always)]
    fn placeholder() -> Self {
        Self::new()
    }

    #[inline(never)]
    fn read<const IS_FRESH: bool>(&mut self, start: Reader<'de, '_>, _: Tag) -> Rest<'de> {
        let mut reader = start;
        let (len, [key_tag, value_tag]) = map_of(&mut reader, K::WIRE_TYPE, V::WIRE_TYPE)?;
        if !reader.affords::<(K, V)>(len) {
            return Err(refuse_for_memory(start, WireType::Map));
        }
        let placeholder = || (K::placeholder(), V::placeholder());
        fill_vec::<_, IS_FRESH>(
            &mut self.0,
            len,
            reader,
            placeholder,
            |(key, value), reader| {
                value.read::<IS_FRESH>(reader.at(key.read::<IS_FRESH>(reader, key_tag)?), value_tag)
            },
        )
    }

    fn check<'any>(mut reader: Reader<'any, '_>, _: Tag) -> Rest<'any> {
        let (len, [key_tag, value_tag]) = map_of(&mut reader, K::WIRE_TYPE, V::WIRE_TYPE)?;
        for index in 0..len {
            reader.cursor = K::check(reader, key_tag)
                .and_then(|rest| V::check(reader.at(rest), value_tag))
                .map_err(|_| reader.in_element(index))?;
        }
        reader.charge::<(K, V)>(len).map(|()| reader.cursor)
    }
}
