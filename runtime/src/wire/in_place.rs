//! Building a large value where it will be returned.

use core::mem::MaybeUninit;

/// Up to this size a value is moved for less than a call costs.
const SMALL: usize = 32;

/// Returns `initial()` after `fill` has changed it.
///
/// A value that was just written field by field is slow to move, since the wide loads of a copy
/// wait for those narrow stores. In this shape the compiler hands `build` the caller's own slot.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn in_place<T>(initial: impl FnOnce() -> T, fill: impl FnOnce(&mut T)) -> T {
    if const { size_of::<T>() <= SMALL } {
        let mut value = initial();
        fill(&mut value);
        return value;
    }
    returned(initial, fill)
}

#[inline(never)]
fn returned<T>(initial: impl FnOnce() -> T, fill: impl FnOnce(&mut T)) -> T {
    let mut slot = MaybeUninit::uninit();
    build(&mut slot, initial, fill);
    // SAFETY: `build` has written the slot, and `fill` could only put another `T` there.
    unsafe { slot.assume_init() }
}

#[inline(never)]
fn build<T>(slot: &mut MaybeUninit<T>, initial: impl FnOnce() -> T, fill: impl FnOnce(&mut T)) {
    fill(slot.write(initial()));
}
