//! A list that stays in the input until it is edited.

/// Defines `List`, with the documentation given.
macro_rules! list_view {
    ($(#[$doc:meta])*) => {
        $(#[$doc])*
        #[derive(Clone)]
        pub struct List<'a, T>(Repr<'a, T>);

        #[derive(Clone)]
        enum Repr<'a, T> {
            Encoded(&'a [u8]),
            Decoded(Vec<T>),
        }

        impl<T> List<'_, T> {
            /// An empty list.
            pub const fn new() -> Self {
                Self(Repr::Decoded(Vec::new()))
            }

            /// The elements, if they are held decoded.
            pub fn as_slice(&self) -> Option<&[T]> {
                match &self.0 {
                    Repr::Encoded(_) => None,
                    Repr::Decoded(elements) => Some(elements),
                }
            }
        }

        impl<'a, T: Decode<'a>> List<'a, T> {
            /// One of the two parts is empty.
            #[cfg_attr(not(debug_assertions), inline(always))]
            fn parts(&self) -> (Encoded<'a, T>, &[T]) {
                match &self.0 {
                    Repr::Encoded(bytes) => (Encoded::new(bytes), &[]),
                    Repr::Decoded(elements) => (Encoded::default(), elements),
                }
            }

            #[cfg_attr(not(debug_assertions), inline(always))]
            pub(crate) fn items(&self) -> Items<'_, 'a, T> {
                let (encoded, decoded) = self.parts();
                Items {
                    encoded,
                    decoded: decoded.iter(),
                }
            }

            /// How many elements there are.
            #[inline]
            pub fn len(&self) -> usize {
                let (encoded, decoded) = self.parts();
                encoded.len + decoded.len()
            }

            /// Whether there are no elements.
            #[inline]
            pub fn is_empty(&self) -> bool {
                self.len() == 0
            }

            /// The elements, by value.
            #[cfg_attr(not(debug_assertions), inline(always))]
            pub fn iter(&self) -> Iter<'_, 'a, T>
            where
                T: Clone,
            {
                let (encoded, decoded) = self.parts();
                Iter {
                    encoded,
                    decoded: decoded.iter(),
                }
            }

            /// The element at `index`. A view has to pass over those before it.
            pub fn get(&self, index: usize) -> Option<T>
            where
                T: Clone,
            {
                self.iter().nth(index)
            }

            /// Lends each element to `visit`. For large elements this is quicker than [`iter`](Self::iter):
            /// none is moved or cloned.
            #[inline]
            pub fn for_each(&self, mut visit: impl FnMut(&T)) {
                let Ok(()) = self.try_for_each(|element| {
                    visit(element);
                    Ok::<(), core::convert::Infallible>(())
                });
            }

            /// Like [`for_each`](Self::for_each), up to the first error.
            #[inline]
            pub fn try_for_each<E>(&self, visit: impl FnMut(&T) -> Result<(), E>) -> Result<(), E> {
                self.items().lend(visit)
            }

            /// The elements as a `Vec` to edit. A view is decoded first.
            pub fn to_mut(&mut self) -> &mut Vec<T> {
                if let Repr::Encoded(_) = self.0 {
                    *self = core::mem::take(self).into_vec().into();
                }
                match &mut self.0 {
                    Repr::Decoded(elements) => elements,
                    Repr::Encoded(_) => unreachable!("the list was just decoded"),
                }
            }

            /// The elements as a `Vec`.
            pub fn into_vec(self) -> Vec<T> {
                match self.0 {
                    Repr::Decoded(elements) => elements,
                    Repr::Encoded(bytes) => Encoded::new(bytes).into_vec(),
                }
            }
        }

        impl<T> From<Vec<T>> for List<'_, T> {
            fn from(elements: Vec<T>) -> Self {
                Self(Repr::Decoded(elements))
            }
        }

        impl<'a, T: Decode<'a>> IntoIterator for List<'a, T> {
            type Item = T;
            type IntoIter = IntoIter<'a, T>;

            fn into_iter(self) -> IntoIter<'a, T> {
                let (encoded, decoded) = match self.0 {
                    Repr::Encoded(bytes) => (Encoded::new(bytes), Vec::new()),
                    Repr::Decoded(elements) => (Encoded::default(), elements),
                };
                IntoIter {
                    encoded,
                    decoded: decoded.into_iter(),
                }
            }
        }

        impl<'r, 'a, T: Decode<'a> + Clone> IntoIterator for &'r List<'a, T> {
            type Item = T;
            type IntoIter = Iter<'r, 'a, T>;

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn into_iter(self) -> Self::IntoIter {
                self.iter()
            }
        }

        impl<'a, T: Decode<'a> + $crate::IntoStatic> $crate::IntoStatic for List<'a, T> {
            type Static = List<'static, T::Static>;

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn into_static(self) -> Self::Static {
                List(Repr::Decoded(match self.0 {
                    Repr::Encoded(bytes) => {
                        let mut encoded = Encoded::<T>::new(bytes);
                        $crate::wire::collect_exact(
                            encoded.len,
                            #[inline(always)]
                            || encoded.next().map(T::into_static),
                        )
                    }
                    Repr::Decoded(elements) => elements.into_static(),
                }))
            }
        }

        $crate::view::list_traits!(List);
    };
}
pub(crate) use list_view;

/// Implements what a list view gets from `new`, `From<Vec<T>>` and `items`.
macro_rules! list_traits {
    ($view:ident) => {
        impl<T> Default for $view<'_, T> {
            fn default() -> Self {
                Self::new()
            }
        }

        impl<T, const N: usize> From<[T; N]> for $view<'_, T> {
            fn from(elements: [T; N]) -> Self {
                Vec::from(elements).into()
            }
        }

        impl<T> FromIterator<T> for $view<'_, T> {
            fn from_iter<I: IntoIterator<Item = T>>(elements: I) -> Self {
                Vec::from_iter(elements).into()
            }
        }

        impl<'a, T: Decode<'a> + core::fmt::Debug> core::fmt::Debug for $view<'a, T> {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.debug_list().entries(self.items()).finish()
            }
        }

        $crate::view::compare_by_content!($view, items);
    };
}
pub(crate) use list_traits;
