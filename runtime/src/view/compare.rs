//! Comparing views by what they hold.

/// Implements the comparisons and `Hash` for a view, from an iterator over what it holds.
macro_rules! compare_by_content {
    ($view:ident, $items:ident) => {
        impl<'a, T: Decode<'a> + PartialEq> PartialEq for $view<'a, T> {
            fn eq(&self, other: &Self) -> bool {
                self.$items().eq(other.$items())
            }
        }

        impl<'a, T: Decode<'a> + Eq> Eq for $view<'a, T> {}

        impl<'a, T: Decode<'a> + PartialOrd> PartialOrd for $view<'a, T> {
            fn partial_cmp(&self, other: &Self) -> Option<core::cmp::Ordering> {
                self.$items().partial_cmp(other.$items())
            }
        }

        impl<'a, T: Decode<'a> + Ord> Ord for $view<'a, T> {
            fn cmp(&self, other: &Self) -> core::cmp::Ordering {
                self.$items().cmp(other.$items())
            }
        }

        impl<'a, T: Decode<'a> + core::hash::Hash> core::hash::Hash for $view<'a, T> {
            fn hash<H: core::hash::Hasher>(&self, state: &mut H) {
                state.write_usize(self.$items().len());
                self.$items().for_each(|item| item.hash(state));
            }
        }
    };
}
pub(crate) use compare_by_content;

/// An element that was either decoded just now or found ready, and compares as the element.
pub(crate) enum Item<'r, T> {
    Decoded(T),
    Held(&'r T),
}

impl<T> core::ops::Deref for Item<'_, T> {
    type Target = T;

    fn deref(&self) -> &T {
        match self {
            Self::Decoded(value) => value,
            Self::Held(value) => value,
        }
    }
}

impl<T: core::fmt::Debug> core::fmt::Debug for Item<'_, T> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        T::fmt(self, f)
    }
}

impl<T: PartialEq> PartialEq for Item<'_, T> {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl<T: Eq> Eq for Item<'_, T> {}

impl<T: PartialOrd> PartialOrd for Item<'_, T> {
    fn partial_cmp(&self, other: &Self) -> Option<core::cmp::Ordering> {
        T::partial_cmp(self, other)
    }
}

impl<T: Ord> Ord for Item<'_, T> {
    fn cmp(&self, other: &Self) -> core::cmp::Ordering {
        T::cmp(self, other)
    }
}
