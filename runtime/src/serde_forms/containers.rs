//! Lists and sets are sequences. So are maps, of `[key, value]`, since any type can be a key.

use alloc::boxed::Box;
use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec::Vec;
use core::marker::PhantomData;
#[cfg(feature = "std")]
use std::collections::{HashMap, HashSet};

use serde::ser::SerializeSeq;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Formed, Plain, Reads, Writes};
use crate::naive::{self, List as NaiveList};
use crate::thrift::{Decode, Lazy, LazyList, List, Map, Set};

/// An `Option`, `Box` or `Lazy` whose content has the form `F`.
pub struct Inner<F>(PhantomData<F>);

/// A list or set whose elements have the form `F`, or a map if `F` is a pair of forms.
pub struct Each<F>(PhantomData<F>);

impl<F: Writes<T>, T> Writes<Option<T>> for Inner<F> {
    fn write<S: Serializer>(value: &Option<T>, serializer: S) -> Result<S::Ok, S::Error> {
        value
            .as_ref()
            .map(Formed::<F, _>::new)
            .serialize(serializer)
    }
}

impl<'de, F: Reads<'de, T>, T> Reads<'de, Option<T>> for Inner<F> {
    fn read<D: Deserializer<'de>>(deserializer: D) -> Result<Option<T>, D::Error> {
        Ok(Option::<Formed<F, T>>::deserialize(deserializer)?.map(|formed| formed.0))
    }
}

impl<F: Writes<T>, T> Writes<Box<T>> for Inner<F> {
    fn write<S: Serializer>(value: &Box<T>, serializer: S) -> Result<S::Ok, S::Error> {
        F::write(value, serializer)
    }
}

impl<'de, F: Reads<'de, T>, T> Reads<'de, Box<T>> for Inner<F> {
    fn read<D: Deserializer<'de>>(deserializer: D) -> Result<Box<T>, D::Error> {
        F::read(deserializer).map(Box::new)
    }
}

impl<'a, F: Writes<T>, T: Decode<'a>> Writes<Lazy<'a, T>> for Inner<F> {
    fn write<S: Serializer>(value: &Lazy<'a, T>, serializer: S) -> Result<S::Ok, S::Error> {
        F::write(&value.item(), serializer)
    }
}

impl<'de, 'a, F: Reads<'de, T>, T> Reads<'de, Lazy<'a, T>> for Inner<F> {
    fn read<D: Deserializer<'de>>(deserializer: D) -> Result<Lazy<'a, T>, D::Error> {
        F::read(deserializer).map(Lazy::from)
    }
}

macro_rules! write_elements {
    ($($collection:ident),*) => {$(
        impl<F: Writes<T>, T> Writes<$collection<T>> for Each<F> {
            fn write<S: Serializer>(items: &$collection<T>, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_seq(items.iter().map(Formed::<F, _>::new))
            }
        }
    )*};
}

macro_rules! write_views {
    ($($view:ident: $decode:path),*) => {$(
        impl<'a, F: Writes<T>, T: $decode> Writes<$view<'a, T>> for Each<F> {
            fn write<S: Serializer>(items: &$view<'a, T>, serializer: S) -> Result<S::Ok, S::Error> {
                let mut sequence = serializer.serialize_seq(Some(items.len()))?;
                items.items().try_for_each(|item| sequence.serialize_element(&Formed::<F, _>::new(&*item)))?;
                sequence.end()
            }
        }
    )*};
}

macro_rules! read_elements {
    ($($collection:ident<$($lifetime:lifetime,)? T>),*) => {$(
        impl<'de, $($lifetime,)? F: Reads<'de, T>, T> Reads<'de, $collection<$($lifetime,)? T>> for Each<F>
        where
            $collection<$($lifetime,)? T>: FromIterator<T>,
        {
            fn read<D: Deserializer<'de>>(deserializer: D) -> Result<$collection<$($lifetime,)? T>, D::Error> {
                let items = Vec::<Formed<F, T>>::deserialize(deserializer)?;
                Ok(items.into_iter().map(|item| item.0).collect())
            }
        }
    )*};
}

macro_rules! maps {
    ($($map:ident),*) => {$(
        impl<F: Writes<K>, G: Writes<V>, K, V> Writes<$map<K, V>> for Each<(F, G)> {
            fn write<S: Serializer>(map: &$map<K, V>, serializer: S) -> Result<S::Ok, S::Error> {
                let entries = map.iter().map(|(key, value)| (Formed::<F, _>::new(key), Formed::<G, _>::new(value)));
                serializer.collect_seq(entries)
            }
        }

        impl<'de, F: Reads<'de, K>, G: Reads<'de, V>, K, V> Reads<'de, $map<K, V>> for Each<(F, G)>
        where
            $map<K, V>: FromIterator<(K, V)>,
        {
            fn read<D: Deserializer<'de>>(deserializer: D) -> Result<$map<K, V>, D::Error> {
                let entries = Vec::<(Formed<F, K>, Formed<G, V>)>::deserialize(deserializer)?;
                Ok(entries.into_iter().map(|(key, value)| (key.0, value.0)).collect())
            }
        }
    )*};
}

write_elements!(Vec, Set, BTreeSet);
write_views!(List: Decode<'a>, LazyList: Decode<'a>, NaiveList: naive::Decode<'a>);
read_elements!(
    Vec<T>,
    Set<T>,
    BTreeSet<T>,
    List<'a, T>,
    LazyList<'a, T>,
    NaiveList<'a, T>
);
maps!(Map, BTreeMap);
#[cfg(feature = "std")]
const _: () = {
    write_elements!(HashSet);
    read_elements!(HashSet<T>);
    maps!(HashMap);
};

/// Gives one of our containers, as its own form, the one whose contents have theirs.
macro_rules! own_form {
    ($container:ident<$($lifetime:lifetime,)? $($part:ident),+>, $form:ty $(, $bound:path)?) => {
        impl<$($lifetime,)? $($part: Serialize),+> Serialize for $container<$($lifetime,)? $($part),+>
        $(where T: $bound)?
        {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                <$form>::write(self, serializer)
            }
        }

        impl<'de, $($lifetime,)? $($part: Deserialize<'de>),+> Deserialize<'de> for $container<$($lifetime,)? $($part),+> {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                <$form>::read(deserializer)
            }
        }
    };
}

own_form!(Set<T>, Each<Plain>);
own_form!(Map<K, V>, Each<(Plain, Plain)>);
own_form!(List<'a, T>, Each<Plain>, Decode<'a>);
own_form!(LazyList<'a, T>, Each<Plain>, Decode<'a>);
own_form!(NaiveList<'a, T>, Each<Plain>, naive::Decode<'a>);
own_form!(Lazy<'a, T>, Inner<Plain>, Decode<'a>);
