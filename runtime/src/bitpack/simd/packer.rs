//! A vector of values to packed bits: join neighbours until eight 64-bit words are left, shift each
//! word to a byte boundary, and squeeze out the unused bytes.

use fearless_simd::prelude::*;
use fearless_simd::{u8x64, u16x32, u32x16, u64x8};

use super::memory::{cold, copy_prefix, store_word};
use super::{Isa, Shuffle, load, store};
use crate::bitpack::Packable;

/// How eight words of some width, 0 to 64, become as many bytes.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Plan {
    /// The bits of each word that come before a byte boundary, and so go with the word before.
    /// For words narrower than a byte, where each starts.
    shift: [u64; 8],
    /// The source of each byte, across the whole vector.
    whole: [u8; 64],
    /// The same when each block of two words is stored by itself.
    blocks: [u8; 64],
}

static PLANS: [Plan; 65] = {
    let mut plans = [Plan {
        shift: [0; 8],
        whole: [0; 64],
        blocks: [0; 64],
    }; 65];
    let mut width = 1;
    while width <= 64 {
        let plan = &mut plans[width];
        let mut word = 0;
        while word < 8 {
            let mut byte = first_byte(word, width);
            let shift = if width < 8 {
                word * width
            } else {
                8 * byte - word * width
            };
            plan.shift[word] = shift as u64;
            while byte < first_byte(word + 1, width) {
                let source = (8 * word + byte - first_byte(word, width)) as u8;
                plan.whole[byte] = source;
                plan.blocks[word / 2 * 16 + byte - first_byte(word & !1, width)] = source % 16;
                byte += 1;
            }
            word += 1;
        }
        width += 1;
    }
    plans
};

/// The first byte that starts inside or after the `word`th word of `width` bits.
#[inline(always)]
const fn first_byte(word: usize, width: usize) -> usize {
    (word * width).div_ceil(8)
}

/// Packs values at one width.
pub struct Packer<S: Isa, T: Packable> {
    simd: S,
    width: u32,
    shift: u64x8<S>,
    shuffle: u8x64<S>,
    /// Every bit that `copy` has seen set.
    seen: T::Vector<S>,
}

impl<S: Isa, T: Packable> Packer<S, T> {
    /// For a `width` of at most `T::BITS`.
    #[inline(always)]
    pub fn new(simd: S, width: u8) -> Self {
        let plan = &PLANS[usize::from(width) * (T::LANES / 8)];
        let shuffle = if let Shuffle::Whole = S::SHUFFLE {
            &plan.whole
        } else {
            &plan.blocks
        };
        Self {
            simd,
            width: width.into(),
            shift: u64x8::load_array_ref(simd, &plan.shift),
            shuffle: u8x64::load_array_ref(simd, shuffle),
            seen: T::splat(simd, 0),
        }
    }

    /// The bytes that a vector of values is packed into, and the bits in each of its words.
    #[inline(always)]
    pub fn stride(&self) -> usize {
        self.width as usize * (T::LANES / 8)
    }

    /// Packs the first `count` of `values`, zeros standing in for any that are missing, to the
    /// start of `out`. Junk may follow.
    #[inline(always)]
    pub fn copy(&mut self, values: &[T], count: usize, out: &mut [u8]) {
        let (mut done, mut at) = (0, 0);
        while done < count {
            let vector = load(self.simd, values, done);
            self.seen |= vector;
            self.put(vector, out, at);
            (done, at) = (done + T::LANES, at + self.stride());
        }
    }

    /// Whether all the values that `copy` has read were narrow enough.
    #[inline(always)]
    pub fn all_fitted(&self) -> bool {
        self.seen.reduce_max().into() <= crate::bitpack::packable::low_bits(self.width as usize)
    }

    /// Packs `values`, which fit the width, from byte `at` on as far as `out` goes. Junk may follow.
    #[inline(always)]
    pub fn put(&self, values: T::Vector<S>, out: &mut [u8], at: usize) {
        let words = self.join(values);
        if T::SIZE > 1 && self.stride() < 8 {
            return store_word((words << self.shift).reduce_sum(), out, at);
        }
        // In two steps, since the next word may have to move all 64 bits.
        let next = words.slide::<1>(words) << 1;
        let rest = u64x8::splat(self.simd, (self.stride() as u64).saturating_sub(1)) - self.shift;
        let words = words >> self.shift | next << rest;
        if let Shuffle::Whole = S::SHUFFLE {
            return store(
                self.simd,
                words.to_bytes().swizzle_dyn(self.shuffle),
                out,
                at,
            );
        }
        if let Some(window) = out.get_mut(at..at + 64) {
            return self.scatter(words, window);
        }
        cold();
        let mut window = [0; 64];
        self.scatter(words, &mut window);
        copy_prefix(&window, out.get_mut(at..).unwrap_or_default());
    }

    #[inline(always)]
    fn join(&self, values: T::Vector<S>) -> u64x8<S> {
        if let Shuffle::Scalar = S::SHUFFLE {
            let mut words = [0; 8];
            for (word, lanes) in words
                .iter_mut()
                .zip(values.as_slice().chunks_exact(8 / T::SIZE))
            {
                for (place, &lane) in lanes.iter().enumerate() {
                    *word |= lane.into() << (place as u32 * self.width % 64);
                }
            }
            return u64x8::load_array(self.simd, words);
        }
        let (mut bytes, mut width) = (values.to_bytes(), self.width);
        if T::SIZE <= 1 {
            let pairs = u16x32::from_bytes(bytes);
            (bytes, width) = ((pairs & 0xff | pairs >> 8 << width).to_bytes(), 2 * width);
        }
        if T::SIZE <= 2 {
            let pairs = u32x16::from_bytes(bytes);
            (bytes, width) = (
                (pairs & 0xffff | pairs >> 16 << width).to_bytes(),
                2 * width,
            );
        }
        let pairs = u64x8::from_bytes(bytes);
        if T::SIZE <= 4 {
            pairs & 0xffff_ffff | pairs >> 32 << width
        } else {
            pairs
        }
    }

    /// Stores each piece over the unused end of the one before.
    #[inline(always)]
    fn scatter(&self, words: u64x8<S>, window: &mut [u8]) {
        if let Shuffle::Scalar = S::SHUFFLE {
            for word in 0..8 {
                store_word(words[word], window, first_byte(word, self.stride()).min(56));
            }
            return;
        }
        let (low, high) = words
            .to_bytes()
            .swizzle_dyn_within_blocks(self.shuffle)
            .split();
        let ((first, second), (third, fourth)) = (low.split(), high.split());
        for (word, block) in [(0, first), (2, second), (4, third), (6, fourth)] {
            let start = first_byte(word, self.stride()).min(48);
            block.store_slice(&mut window[start..start + 16]);
        }
    }
}
