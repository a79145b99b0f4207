//! Naming a type with other lifetimes, to decode it from bytes that a lazy field owns.

use alloc::borrow::{Cow, ToOwned};
use alloc::boxed::Box;
use alloc::sync::Arc;

use crate::{ByteText, naive, thrift};

/// Every type that has `IntoStatic` from this crate or from its derive has this too.
#[diagnostic::on_unimplemented(
    message = "a lazy field that holds `{Self}` cannot be made `'static`",
    note = "add `#[derive(IntoStatic)]` to it, and let it hold a `Cow` in place of a reference"
)]
pub trait Reborrow<'any> {
    /// The same type with `'any` for every lifetime.
    type Borrowing;
}

macro_rules! reborrow {
    ($($($name:ident)::+ <$($param:ident),+>),+) => {$(
        impl<'any, $($param: Reborrow<'any>),+> Reborrow<'any> for $($name)::+<$($param),+> {
            type Borrowing = $($name)::+<$($param::Borrowing),+>;
        }
    )+};
}
pub(crate) use reborrow;

reborrow!(Option<T>, Box<T>, Arc<T>, ByteText<T>);

macro_rules! views {
    ($($format:ident::$view:ident),+) => {$(
        impl<'any, T: Reborrow<'any>> Reborrow<'any> for $format::$view<'_, T> {
            type Borrowing = $format::$view<'any, T::Borrowing>;
        }
    )+};
}

views!(thrift::List, thrift::LazyList, thrift::Lazy, naive::List);

impl<'any, B: ToOwned + ?Sized + 'static> Reborrow<'any> for Cow<'_, B> {
    type Borrowing = Cow<'any, B>;
}

impl<'any, T: Reborrow<'any>, const N: usize> Reborrow<'any> for [T; N] {
    type Borrowing = [T::Borrowing; N];
}

impl<'any, K: Reborrow<'any>, V: Reborrow<'any>> Reborrow<'any> for (K, V) {
    type Borrowing = (K::Borrowing, V::Borrowing);
}
