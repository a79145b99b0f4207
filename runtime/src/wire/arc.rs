//! Decoding into an `Arc`.

use alloc::sync::Arc;

/// The content of `arc` for overwriting. Other owners keep the old value, and `arc` gets a `fresh` one.
#[inline]
pub(crate) fn unshared<T>(arc: &mut Arc<T>, fresh: impl FnOnce() -> T) -> &mut T {
    if Arc::get_mut(arc).is_none() {
        *arc = Arc::new(fresh());
    }
    Arc::get_mut(arc).expect("a new `Arc` has one owner")
}
