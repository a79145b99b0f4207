//! A list that stays in the input until it is edited.

use alloc::vec::Vec;

use super::iter::{Encoded, Items};
use super::{IntoIter, Iter};
use crate::thrift::read::list_of;
use crate::thrift::types::{check_elements, typed, write_list};
use crate::thrift::wire_type::Tag;
use crate::thrift::write::Head;
use crate::thrift::{Decode, Encode, WireType};
use crate::view::list_view;
use crate::wire::{Reader, Rest, Sink};

list_view! {
    /// A `list<T>` as a validated view of the input, or as a `Vec` once it is built or edited.
    ///
    /// Decoding one allocates nothing, and reading it later cannot fail. An untouched view is encoded
    /// by copying its bytes.
    ///
    /// ```
    /// use tightwire::thrift::{self, List};
    ///
    /// let bytes = thrift::to_vec(&["a", "b"])?;
    /// let mut names: List<&str> = thrift::from_slice(&bytes)?;
    /// assert_eq!(names.iter().last(), Some("b"));
    /// names.to_mut().push("c");
    /// assert_eq!(names.len(), 3);
    /// # Ok::<(), tightwire::Error>(())
    /// ```
}

typed!(WireType::List => [T] List<'_, T>);

impl<T: Encode> Encode for List<'_, T> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write<S: Sink>(&self, out: S, head: Head) -> S {
        match &self.0 {
            Repr::Encoded(bytes) => head.raw(out, WireType::List, bytes),
            Repr::Decoded(elements) => write_list(out, head, WireType::List, elements.iter()),
        }
    }
}

impl<'de: 'a, 'a, T: Decode<'de>> Decode<'de> for List<'a, T> {
    #[inline(always)]
    fn placeholder() -> Self {
        // Unlike a `Vec`, this is overwritten without a call. No iterator ever sees it.
        Self(Repr::Encoded(&[0]))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read<const IS_FRESH: bool>(&mut self, reader: Reader<'de, '_>, tag: Tag) -> Rest<'de> {
        let rest = Self::check(reader, tag)?;
        self.0 = Repr::Encoded(reader.cursor.up_to(rest));
        Ok(rest)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn check<'any>(mut reader: Reader<'any, '_>, _: Tag) -> Rest<'any> {
        let (len, tag) = list_of(&mut reader, T::WIRE_TYPE)?;
        check_elements::<T>(reader, len, tag)
    }
}
