//! The vector steps that every kernel is made of. Each works on 64 bytes of values, which a back
//! end keeps in one, two or four registers.
//!
//! A step is only fast once it is inlined into a function compiled for its back end. Debug builds
//! keep the larger steps apart, or a kernel's stack frame would take half a megabyte.

pub mod memory;
mod packer;
pub mod scalar;
mod unpacker;

use fearless_simd::prelude::*;
use fearless_simd::{Fallback, u8x64};

pub use memory::{fill, load, store};
pub use packer::Packer;
pub use unpacker::Unpacker;

/// How far an instruction set can move bytes in one step.
pub enum Shuffle {
    /// Across all 64 bytes.
    #[allow(dead_code, reason = "only x86 can")]
    Whole,
    /// Within blocks of 16 bytes.
    #[allow(dead_code, reason = "only x86 and Arm can")]
    Blocks,
    /// Not at all: values go through general registers.
    Scalar,
}

/// What differs between back ends.
pub trait Isa: Simd {
    const SHUFFLE: Shuffle;
    /// The largest table, in bytes, that [`look_up`](Self::look_up) takes.
    const TABLE_BYTES: usize;

    /// The bytes of `table` at `indices`, which are below `TABLE_BYTES`.
    #[inline(always)]
    fn look_up(self, table: [u8x64<Self>; 2], indices: u8x64<Self>) -> u8x64<Self> {
        table[0].swizzle_dyn(indices)
    }

    /// Up to 64 `bytes`, then zeros.
    #[inline(always)]
    fn load_partial(self, bytes: &[u8]) -> u8x64<Self> {
        u8x64::load_array(self, memory::padded(bytes))
    }

    /// Writes as much of `vector` as fits in `out`.
    #[inline(always)]
    fn store_partial(self, vector: u8x64<Self>, out: &mut [u8]) {
        memory::copy_prefix(&vector.to_array(), out);
    }

    /// Fills `lines` with what `next` gives, if possible without reading them into the cache.
    #[inline(always)]
    fn stream(self, lines: &mut [[u8; 64]], mut next: impl FnMut() -> u8x64<Self>) {
        for line in lines {
            next().store_array(line);
        }
    }

    /// The `bits` that `mask` selects, moved together at the low end. Quick when most are set.
    #[inline(always)]
    fn extract_bits(self, bits: u64, mask: u64) -> u64 {
        let mut result = super::packable::low_bits(mask.count_ones() as usize);
        let mut unset = mask & !bits;
        while unset != 0 {
            result ^= 1 << (mask & (unset - 1) & !unset).count_ones();
            unset &= unset - 1;
        }
        result
    }
}

impl Isa for Fallback {
    const SHUFFLE: Shuffle = Shuffle::Scalar;
    const TABLE_BYTES: usize = 0;
}

#[cfg(target_arch = "aarch64")]
impl Isa for fearless_simd::Neon {
    const SHUFFLE: Shuffle = Shuffle::Blocks;
    const TABLE_BYTES: usize = 64;
}

#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
mod x86;
