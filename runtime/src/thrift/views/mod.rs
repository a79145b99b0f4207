//! Field types that are validated with their parent and decoded when they are used.

mod iter;
mod lazy;
mod lazy_iter;
mod lazy_list;
mod list;
mod validated;

pub use iter::{IntoIter, Iter};
pub use lazy::Lazy;
pub use lazy_iter::LazyIntoIter;
pub use lazy_list::LazyList;
pub use list::List;
pub use validated::Detachable;

use super::Decode;
use super::wire_type::Tag;
use crate::wire::{Cursor, Reader};

/// Decodes into `value` bytes that `T::check` has accepted, and returns what follows them.
#[cfg_attr(not(debug_assertions), inline(always))]
fn read_validated<'a, T: Decode<'a>, const IS_FRESH: bool>(
    value: &mut T,
    bytes: Cursor<'a>,
    tag: Tag,
) -> Cursor<'a> {
    value
        .read::<IS_FRESH>(Reader::validated(bytes), tag)
        .unwrap_or_else(|_| changed_its_mind())
}

#[cold]
#[inline(never)]
fn changed_its_mind() -> ! {
    panic!("a custom codec refused a value that it had accepted before")
}
