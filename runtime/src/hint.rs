//! Hints to the compiler and the processor. None changes a result.

/// Tells the compiler that this branch is rare.
#[cold]
#[inline]
pub(crate) fn rarely() {}

/// Starts to fetch the cache line at `address`, which need not be valid.
#[inline(always)]
pub(crate) fn prefetch(_address: *const u8) {
    #[cfg(all(target_arch = "x86_64", target_feature = "sse"))]
    // SAFETY: SSE is enabled, and a prefetch cannot fault whatever its address.
    unsafe {
        use core::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(_address.cast());
    }
}

/// Aligns the caller's stack frame to a cache line. Otherwise a spilled vector straddles two pages
/// in about one process of ten, which can double its time.
#[inline(always)]
pub(crate) fn align_stack() {
    #[repr(align(64))]
    struct Line(#[expect(dead_code)] core::mem::MaybeUninit<u8>);
    core::hint::black_box(&mut Line(core::mem::MaybeUninit::uninit()));
}
