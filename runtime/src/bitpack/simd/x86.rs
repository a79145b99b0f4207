//! The few x86 instructions that have no portable name.

#[cfg(target_arch = "x86")]
use core::arch::x86::*;
#[cfg(target_arch = "x86_64")]
use core::arch::x86_64::*;

use fearless_simd::prelude::*;
use fearless_simd::{Avx2, Avx512, u8x64};

use super::{Isa, Shuffle};
use crate::bitpack::packable::low_bits;

impl Isa for Avx512 {
    const SHUFFLE: Shuffle = Shuffle::Whole;
    const TABLE_BYTES: usize = 128;

    #[inline(always)]
    fn look_up(self, [low, high]: [u8x64<Self>; 2], indices: u8x64<Self>) -> u8x64<Self> {
        low.concat_swizzle_dyn(high, indices)
    }

    #[inline(always)]
    fn load_partial(self, bytes: &[u8]) -> u8x64<Self> {
        // An empty slice may point at no page, and masking that fault off is slow.
        if bytes.is_empty() {
            return u8x64::splat(self, 0);
        }
        // SAFETY: `self` proves AVX-512, and the mask selects only bytes of the slice.
        let vector =
            unsafe { _mm512_maskz_loadu_epi8(low_bits(bytes.len()), bytes.as_ptr().cast()) };
        vector.simd_into(self)
    }

    #[inline(always)]
    fn store_partial(self, vector: u8x64<Self>, out: &mut [u8]) {
        if out.is_empty() {
            return;
        }
        // SAFETY: `self` proves AVX-512, and the mask selects only bytes of the slice.
        unsafe {
            _mm512_mask_storeu_epi8(out.as_mut_ptr().cast(), low_bits(out.len()), vector.into())
        }
    }

    #[inline(always)]
    fn stream(self, lines: &mut [[u8; 64]], mut next: impl FnMut() -> u8x64<Self>) {
        struct Fence;
        impl Drop for Fence {
            fn drop(&mut self) {
                // SAFETY: a fence exists only where `self` proves SSE.
                unsafe { _mm_sfence() }
            }
        }
        let _fence = Fence;
        for line in lines {
            let vector = next();
            if line.as_ptr().addr().is_multiple_of(64) {
                // SAFETY: `self` proves AVX-512, the line is aligned, and it stays borrowed until
                // the fence has been dropped.
                unsafe { _mm512_stream_si512(line.as_mut_ptr().cast(), vector.into()) }
            } else {
                vector.store_array(line);
            }
        }
    }

    #[cfg(target_arch = "x86_64")]
    #[inline(always)]
    fn extract_bits(self, bits: u64, mask: u64) -> u64 {
        // SAFETY: `self` proves BMI2.
        unsafe { _pext_u64(bits, mask) }
    }
}

// `pext` is left out: it takes hundreds of cycles on AMD processors before Zen 3.
impl Isa for Avx2 {
    const SHUFFLE: Shuffle = Shuffle::Blocks;
    const TABLE_BYTES: usize = 32;

    #[inline(always)]
    fn look_up(self, table: [u8x64<Self>; 2], indices: u8x64<Self>) -> u8x64<Self> {
        let ((table, _), (low, high)) = (table[0].split(), indices.split());
        table.swizzle_dyn(low).combine(table.swizzle_dyn(high))
    }
}
