//! Running sums of packed differences.

use fearless_simd::prelude::*;
use fearless_simd::u8x64;

use super::Integer;
use crate::bitpack::simd::memory::load_word;
use crate::bitpack::simd::{Isa, Shuffle, Unpacker, store};

/// Turns differences into values.
pub struct Sums<S: Isa, T: Integer> {
    simd: S,
    /// In every lane, the value before.
    last: T::Vector<S>,
    pub least: T::Vector<S>,
}

impl<S: Isa, T: Integer> Sums<S, T> {
    #[inline(always)]
    pub fn new(simd: S, last: u64, least: u64) -> Self {
        Self {
            simd,
            last: T::splat(simd, last),
            least: T::splat(simd, least),
        }
    }

    #[inline(always)]
    pub fn add_miniblock(&mut self, mut packed: &[u8], width: u8, groups: &mut [[T; 32]]) {
        if width == 0 {
            // The compiler sums the equal differences only once.
            for out in groups.as_flattened_mut().chunks_exact_mut(T::LANES) {
                self.add(T::splat(self.simd, 0), out);
            }
            return;
        }
        let unpacker = Unpacker::<S, T>::new(self.simd, width, 0);
        for group in groups {
            for out in group.chunks_exact_mut(T::LANES) {
                self.add(unpacker.next(&mut packed), out);
            }
        }
    }

    /// Writes the values that `deltas` lead to, as many as fit.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn add(&mut self, deltas: T::Vector<S>, out: &mut [T]) {
        if let Shuffle::Scalar = S::SHUFFLE {
            let mut last: u64 = self.last[0].into();
            for (out, &delta) in out.iter_mut().zip(deltas.as_slice()) {
                last = last.wrapping_add(delta.into().wrapping_add(self.least[0].into()));
                *out = T::from_bits(last);
            }
            self.last = T::splat(self.simd, last);
            return;
        }
        let (mut sums, zero) = (deltas + self.least, u8x64::splat(self.simd, 0));
        if T::SIZE == 4 {
            sums += T::Vector::from_bytes(zero.slide::<60>(sums.to_bytes()));
        }
        sums += T::Vector::from_bytes(zero.slide::<56>(sums.to_bytes()));
        sums += T::Vector::from_bytes(zero.slide::<48>(sums.to_bytes()));
        sums += T::Vector::from_bytes(zero.slide::<32>(sums.to_bytes()));
        store(self.simd, sums + self.last, out, 0);
        self.last += T::splat(self.simd, sums[T::LANES - 1].into());
    }
}

/// Sums 33-bit differences, of which only the low 32 bits matter.
#[inline(never)]
pub fn sum_overwide<T: Integer>(
    input: &[u8],
    mut bit: u64,
    least: u64,
    mut last: u64,
    out: &mut [T],
) {
    for value in out {
        let delta = load_word(input, (bit / 8) as usize) >> (bit % 8);
        last = last.wrapping_add(least.wrapping_add(delta));
        *value = T::from_bits(last);
        bit += 33;
    }
}
