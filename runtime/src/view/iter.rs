//! Iterators over a list that may still be encoded.

/// Defines an iterator over the encoded elements or the decoded ones; a list has only one kind.
macro_rules! list_iterator {
    (
        $(#[$attribute:meta])* $vis:vis struct $name:ident<$($life:lifetime),+>($decoded:ty)
        $(where T: $bound:ident)?, yields $item:ty: $wrap_encoded:expr, $wrap_decoded:expr
    ) => {
        $(#[$attribute])*
        #[derive(Clone)]
        $vis struct $name<$($life),+, T> {
            pub(super) encoded: Encoded<'a, T>,
            pub(super) decoded: $decoded,
        }

        impl<$($life),+, T: Decode<'a> $(+ $bound)?> Iterator for $name<$($life),+, T> {
            type Item = $item;

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn next(&mut self) -> Option<$item> {
                match self.encoded.len {
                    0 => self.decoded.next().map($wrap_decoded),
                    _ => ($wrap_encoded)(self.encoded.next()),
                }
            }

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn fold<B, F: FnMut(B, $item) -> B>(mut self, mut folded: B, mut step: F) -> B {
                if self.encoded.len == 0 {
                    return self.decoded.map($wrap_decoded).fold(folded, step);
                }
                while let Some(item) = ($wrap_encoded)(self.encoded.next()) {
                    folded = step(folded, item);
                }
                folded
            }

            #[inline]
            fn nth(&mut self, index: usize) -> Option<$item> {
                match self.encoded.len {
                    0 => self.decoded.nth(index).map($wrap_decoded),
                    len => {
                        self.encoded.pass_over(index.min(len));
                        self.next()
                    }
                }
            }

            #[inline]
            fn size_hint(&self) -> (usize, Option<usize>) {
                let len = self.encoded.len + self.decoded.len();
                (len, Some(len))
            }
        }

        impl<$($life),+, T: Decode<'a> $(+ $bound)?> ExactSizeIterator for $name<$($life),+, T> {}
        impl<$($life),+, T: Decode<'a> $(+ $bound)?> core::iter::FusedIterator for $name<$($life),+, T> {}
    };
}
pub(crate) use list_iterator;

/// Defines `Iter`, `IntoIter` and `Items`.
macro_rules! list_iterators {
    () => {
        $crate::view::list_iterator! {
            /// Yields the elements of a list view by value, decoding or cloning each.
            pub struct Iter<'r, 'a>(core::slice::Iter<'r, T>) where T: Clone,
            yields T: core::convert::identity, T::clone
        }

        $crate::view::list_iterator! {
            /// Yields the elements of a [`List`](super::List) that it has taken over.
            pub struct IntoIter<'a>(alloc::vec::IntoIter<T>),
            yields T: core::convert::identity, core::convert::identity
        }

        $crate::view::list_iterator! {
            pub(crate) struct Items<'r, 'a>(core::slice::Iter<'r, T>),
            yields $crate::view::Item<'r, T>: |next: Option<T>| next.map($crate::view::Item::Decoded), $crate::view::Item::Held
        }

        impl<'a, T: Decode<'a>> Items<'_, 'a, T> {
            /// Lends each element to `visit`, up to the first error. All are decoded into one value.
            #[cfg_attr(not(debug_assertions), inline(always))]
            pub(super) fn lend<E>(mut self, mut visit: impl FnMut(&T) -> Result<(), E>) -> Result<(), E> {
                if self.len() == 0 {
                    return Ok(());
                }
                let mut reused = None;
                // One call of `visit` serves both kinds, so that it can be inlined.
                loop {
                    let element = if self.encoded.len != 0 {
                        let element = reused.get_or_insert_with(T::placeholder);
                        self.encoded.read_into(element);
                        element
                    } else if let Some(element) = self.decoded.next() {
                        element
                    } else {
                        return Ok(());
                    };
                    visit(element)?;
                }
            }
        }
    };
}
pub(crate) use list_iterators;
