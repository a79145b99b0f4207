//! Asking for memory ahead of the encoder, which otherwise spends most of a large value waiting.
//!
//! A value is mostly allocated in the order in which it is encoded, so what comes next lies a
//! little further on in the heap. The processor does not guess that, since the parts are visited
//! out of order and across pages. A wrong guess costs one instruction.

use crate::hint::prefetch;

const CACHE_LINE: usize = 64;
const DISTANCE: usize = 8 << 10;
/// The processor follows anything longer by itself.
const MOST_BYTES: usize = 512;

/// Fetches as much memory as `value` takes, some way beyond it.
#[inline(always)]
pub(crate) fn beyond<T: ?Sized>(value: &T) {
    let start = core::ptr::from_ref(value)
        .cast::<u8>()
        .wrapping_add(DISTANCE);
    // Elements this small are numbers or enums, and the loop over them is better left to vectorise.
    if size_of_val(value) < size_of::<&str>() {
        return;
    }
    let mut offset = 0;
    // The extra half line stands for what the value points to.
    while offset < size_of_val(value).min(MOST_BYTES) + CACHE_LINE / 2 {
        prefetch(start.wrapping_add(offset));
        offset += CACHE_LINE;
    }
}

/// Fetches two lines some way beyond a string. The second covers the short lists between strings.
#[inline(always)]
pub(crate) fn beyond_string(bytes: &[u8]) {
    prefetch(bytes.as_ptr().wrapping_add(DISTANCE));
    prefetch(bytes.as_ptr().wrapping_add(DISTANCE + CACHE_LINE));
}
