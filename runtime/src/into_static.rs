//! Freeing a borrowed value from its input.

use alloc::borrow::{Cow, ToOwned};
use alloc::boxed::Box;
use alloc::collections::{BTreeMap, BTreeSet};
use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;

use crate::ByteText;
use crate::reborrow::{Reborrow, reborrow};

/// Copies what a value borrows, so that it can outlive its input.
///
/// `#[derive(IntoStatic)]` implements it. A `List` is decoded on the way, while a
/// [`Lazy`](crate::thrift::Lazy) or [`LazyList`](crate::thrift::LazyList) copies its bytes and
/// stays lazy.
pub trait IntoStatic {
    /// The same type with `'static` for every lifetime.
    type Static: 'static;

    /// Returns the same value, owning all of its data.
    fn into_static(self) -> Self::Static;
}

macro_rules! already_static {
    ($($ty:ty),*) => {$(
        impl IntoStatic for $ty {
            type Static = Self;

            #[inline]
            fn into_static(self) -> Self {
                self
            }
        }

        impl Reborrow<'_> for $ty {
            type Borrowing = Self;
        }
    )*};
}

already_static!(bool, i8, u8, i16, u16, i32, u32, i64, u64, f32, f64, String);
already_static!(
    crate::thrift::Uuid,
    crate::thrift::UnknownFields,
    crate::thrift::Value
);

impl<B: ToOwned + ?Sized + 'static> IntoStatic for Cow<'_, B> {
    type Static = Cow<'static, B>;

    #[inline(always)]
    fn into_static(self) -> Self::Static {
        Cow::Owned(self.into_owned())
    }
}

impl<B: IntoStatic> IntoStatic for ByteText<B> {
    type Static = ByteText<B::Static>;

    fn into_static(self) -> Self::Static {
        ByteText(self.0.into_static())
    }
}

impl<T: IntoStatic> IntoStatic for Option<T> {
    type Static = Option<T::Static>;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn into_static(self) -> Self::Static {
        Some(self?.into_static())
    }
}

impl<T: IntoStatic> IntoStatic for Box<T> {
    type Static = Box<T::Static>;

    fn into_static(self) -> Self::Static {
        Box::new(T::into_static(*self))
    }
}

impl<T: IntoStatic + Clone> IntoStatic for Arc<T> {
    type Static = Arc<T::Static>;

    fn into_static(self) -> Self::Static {
        Arc::new(Arc::unwrap_or_clone(self).into_static())
    }
}

impl<T: IntoStatic, const N: usize> IntoStatic for [T; N] {
    type Static = [T::Static; N];

    fn into_static(self) -> Self::Static {
        self.map(T::into_static)
    }
}

impl<K: IntoStatic, V: IntoStatic> IntoStatic for (K, V) {
    type Static = (K::Static, V::Static);

    fn into_static(self) -> Self::Static {
        (self.0.into_static(), self.1.into_static())
    }
}

macro_rules! by_element {
    ($($collection:ident)::+ <$($param:ident),+> $(where $key:ident: $($bound:path),+)?) => {
        impl<$($param: IntoStatic),+> IntoStatic for $($collection)::+<$($param),+>
        $(where $key::Static: Sized $(+ $bound)+)?
        {
            type Static = $($collection)::+<$($param::Static),+>;

            fn into_static(self) -> Self::Static {
                self.into_iter().map(IntoStatic::into_static).collect()
            }
        }

        reborrow!($($collection)::+<$($param),+>);
    };
}

by_element!(Vec<T>);
by_element!(crate::thrift::Set<T>);
by_element!(crate::thrift::Map<K, V>);
by_element!(BTreeSet<T> where T: Ord);
by_element!(BTreeMap<K, V> where K: Ord);
#[cfg(feature = "std")]
by_element!(std::collections::HashSet<T> where T: Eq, core::hash::Hash);
#[cfg(feature = "std")]
by_element!(std::collections::HashMap<K, V> where K: Eq, core::hash::Hash);
