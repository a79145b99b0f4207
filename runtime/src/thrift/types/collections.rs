//! The standard sets and maps. Of two equal keys, the later entry wins.

use alloc::collections::{BTreeMap, BTreeSet};
#[cfg(feature = "std")]
use {
    core::hash::{BuildHasher, Hash},
    std::collections::{HashMap, HashSet},
};

use super::ordered::write_map;
use super::{Map, Set, typed, write_list};
use crate::thrift::wire_type::Tag;
use crate::thrift::write::Head;
use crate::thrift::{Decode, Encode, WireType};
use crate::wire::{Reader, Rest, Sink};

/// Decodes through the ordered form, from which a tree is built in bulk and a table sized once.
macro_rules! collection {
    (
        $kind:ident<$($part:ident),+> as $ty:ty $([$hasher:ident])? where [$($bounds:tt)*],
        |$out:ident, $head:ident, $items:ident| $write:expr
    ) => {
        typed!(WireType::$kind => [$($part),+ $(, $hasher)?] $ty);

        impl<$($part: Encode),+ $(, $hasher)?> Encode for $ty {
            fn write<S: Sink>(&self, $out: S, $head: Head) -> S {
                let $items = self.iter();
                $write
            }
        }

        impl<'de, $($part: Decode<'de>),+ $(, $hasher: BuildHasher + Default)?> Decode<'de> for $ty
        where
            $($bounds)*
        {
            fn placeholder() -> Self {
                Self::default()
            }

            fn read<const IS_FRESH: bool>(&mut self, reader: Reader<'de, '_>, tag: Tag) -> Rest<'de> {
                let mut ordered = $kind::<$($part),+>::new();
                let rest = ordered.read::<IS_FRESH>(reader, tag)?;
                *self = ordered.into_iter().collect();
                Ok(rest)
            }

            fn check<'any>(reader: Reader<'any, '_>, tag: Tag) -> Rest<'any> {
                $kind::<$($part),+>::check(reader, tag)
            }
        }
    };
}

collection!(Set<T> as BTreeSet<T> where [T: Ord], |out, head, items| write_list(out, head, WireType::Set, items));
collection!(Map<K, V> as BTreeMap<K, V> where [K: Ord], |out, head, items| write_map(out, head, items));
#[cfg(feature = "std")]
collection!(Set<T> as HashSet<T, H> [H] where [T: Eq + Hash], |out, head, items| write_list(out, head, WireType::Set, items));
#[cfg(feature = "std")]
collection!(Map<K, V> as HashMap<K, V, H> [H] where [K: Eq + Hash], |out, head, items| write_map(out, head, items));
