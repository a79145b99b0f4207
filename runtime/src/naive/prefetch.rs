//! Asking for memory ahead of the encoder. A large value is spread over the heap, and waiting for
//! its parts one at a time takes longer than encoding them.

use super::Encode;

/// A shorter list is taken to be in the cache, or to be fetched by the list that holds it.
const LONG_LIST: usize = 48;
/// The most that is fetched of one buffer. The processor follows a longer one by itself.
const MOST_BYTES: usize = 8 << 10;
const CACHE_LINE: usize = 64;

/// How far from a value to fetch.
#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    /// The buffers that it points to.
    Near,
    /// The buffers that those point to.
    Far,
}

/// Fetches for the elements that come a little after `index`.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn ahead_of<T: Encode>(elements: &[T], index: usize, reach: Reach) {
    if elements.len() >= LONG_LIST
        && let Some([.., far, _, near]) = elements[index..].first_chunk::<5>()
    {
        fetch_both(near, far, reach);
    }
}

#[inline]
fn fetch_both<T: Encode>(near: &T, far: &T, reach: Reach) {
    near.prefetch(Reach::Near);
    if reach == Reach::Far {
        far.prefetch(Reach::Far);
    }
}

/// Fetches for a list of `elements`.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn list<T: Encode>(elements: &[T], reach: Reach) {
    let elements = &elements[..elements.len().min(MOST_BYTES / size_of::<T>().max(1))];
    match reach {
        Reach::Near => {
            let mut offset = 0;
            while offset < size_of_val(elements) {
                line(elements.as_ptr().cast::<u8>().wrapping_add(offset));
                offset += CACHE_LINE;
            }
        }
        Reach::Far => elements
            .iter()
            .for_each(|element| element.prefetch(Reach::Near)),
    }
}

#[inline(always)]
fn line(_address: *const u8) {
    #[cfg(all(target_arch = "x86_64", target_feature = "sse"))]
    // SAFETY: SSE is enabled, and a prefetch cannot fault whatever its address.
    unsafe {
        use core::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(_address.cast());
    }
}
