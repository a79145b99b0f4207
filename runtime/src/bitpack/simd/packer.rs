//! A vector of values to packed bits: join neighbours until eight 64-bit words are left, shift each
//! word to a byte boundary, and squeeze out the unused bytes.

use core::marker::PhantomData;

use fearless_simd::prelude::*;
use fearless_simd::{u8x64, u16x32, u32x16, u64x8};

use super::memory::{copy_prefix, prefetch_ahead, store_word};
use super::{Isa, Shuffle, load, scalar};
use crate::bitpack::packable::{Packable, low_bits};
use crate::hint::{align_stack, rarely};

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
                let in_word = byte - first_byte(word, width);
                let source = if width < 8 { byte } else { 8 * word + in_word } as u8;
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
    values: PhantomData<T>,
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
            shift: u64x8::load_array_ref(simd, &plan.shift) & 63,
            shuffle: u8x64::load_array_ref(simd, shuffle),
            values: PhantomData,
        }
    }

    /// The bytes that a vector of values is packed into, and the bits in each of its words.
    #[inline(always)]
    pub fn stride(&self) -> usize {
        (self.width as usize * (T::LANES / 8)).min(64)
    }

    /// Packs the first `count` of `values` to the start of `out`; zeros fill a group in which they
    /// end. Junk may follow. Returns a number as wide as the widest value that it read.
    #[inline(always)]
    pub fn copy(&self, values: &[T], count: usize, mut out: &mut [u8]) -> u64 {
        if const { matches!(S::SHUFFLE, Shuffle::Scalar) } {
            return scalar::pack(&values[..count], self.width as usize, out);
        }
        let (mut done, mut widest) = (0, 0);
        if count >= 256 && self.width > 0 {
            done = count / 64 * 64;
            widest = pack_narrowed(self.simd, &values[..done], self.width as u8, out);
            out = &mut out[done / 8 * self.width as usize..];
        }
        let mut seen = T::splat(self.simd, widest);
        while done < count {
            let vector = load(self.simd, values, done);
            seen |= vector;
            self.put(vector, &mut out);
            done += T::LANES;
        }
        seen.reduce_max().into()
    }

    /// Packs `values`, which fit the width, as far as `out` goes, and moves `out` past them. Junk
    /// may follow.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn put(&self, values: T::Vector<S>, out: &mut &mut [u8]) {
        let room = core::mem::take(out);
        if let Some(window) = room.first_chunk_mut() {
            self.pack(values, window);
            *out = &mut room[self.stride()..];
            return;
        }
        rarely();
        if let Shuffle::Whole = S::SHUFFLE {
            self.simd.store_partial(self.squeeze(values), room);
        } else {
            let mut window = [0; 64];
            self.pack(values, &mut window);
            copy_prefix(&window, room);
        }
        *out = room.get_mut(self.stride()..).unwrap_or_default();
    }

    #[inline(always)]
    fn pack(&self, values: T::Vector<S>, window: &mut [u8; 64]) {
        match S::SHUFFLE {
            Shuffle::Whole => self.squeeze(values).store_array(window),
            Shuffle::Blocks => self.scatter(self.squeeze(values), window),
            Shuffle::Scalar => self.pack_scalar(values, window),
        }
    }

    /// The packed bytes, at the start of the vector or, if bytes cannot leave them, of its blocks.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn squeeze(&self, values: T::Vector<S>) -> u8x64<S> {
        if self.stride() == 64 {
            return values.to_bytes();
        }
        let words = self.join(values);
        if T::SIZE > 1 && self.stride() < 8 {
            // Several words share a byte, but then all eight fit in one.
            return u64x8::splat(self.simd, (words << self.shift).reduce_sum())
                .to_bytes()
                .swizzle_dyn_within_blocks(self.shuffle);
        }
        let rest = (u64x8::splat(self.simd, self.stride() as u64) - self.shift) & 63;
        let bytes = (words >> self.shift | words.slide::<1>(words) << rest).to_bytes();
        match S::SHUFFLE {
            Shuffle::Whole => bytes.swizzle_dyn(self.shuffle),
            _ => bytes.swizzle_dyn_within_blocks(self.shuffle),
        }
    }

    #[inline(always)]
    fn join(&self, values: T::Vector<S>) -> u64x8<S> {
        let (mut bytes, width) = (values.to_bytes(), self.width);
        if T::SIZE <= 1 {
            bytes = join_pairs::<S, u16>(self.simd, bytes, width);
        }
        if T::SIZE <= 2 {
            bytes = join_pairs::<S, u32>(self.simd, bytes, width * 2 / T::SIZE as u32);
        }
        if T::SIZE <= 4 {
            bytes = join_pairs::<S, u64>(self.simd, bytes, width * 4 / T::SIZE as u32);
        }
        u64x8::from_bytes(bytes)
    }

    /// Stores each block over the unused end of the one before.
    #[inline(always)]
    fn scatter(&self, blocks: u8x64<S>, window: &mut [u8; 64]) {
        for (index, block) in blocks.as_slice().as_chunks::<16>().0.iter().enumerate() {
            let start = first_byte(2 * index, self.stride());
            window[start.min(48)..][..16].copy_from_slice(block);
        }
    }

    #[inline(always)]
    fn pack_scalar(&self, values: T::Vector<S>, window: &mut [u8; 64]) {
        // The bits of the byte that the last word ended in.
        let mut pending = 0;
        for (index, lanes) in values.as_slice().chunks_exact(8 / T::SIZE).enumerate() {
            let mut word = 0;
            for (place, &lane) in lanes.iter().enumerate() {
                word |= lane.into() << (place as u32 * self.width % 64);
            }
            let (start, end) = (index * self.stride(), (index + 1) * self.stride());
            let bits = word << (start % 8) | pending;
            store_word(bits, window, start / 8);
            pending = match 8 * (end / 8 - start / 8) {
                64 => word >> 1 >> (63 - start % 8),
                whole => bits >> (whole % 64),
            };
        }
    }
}

/// Closes the gap between the two halves of each `Pair`, which hold `width` bits each.
#[cfg_attr(not(debug_assertions), inline(always))]
fn join_pairs<S: Isa, Pair: Packable>(simd: S, bytes: u8x64<S>, width: u32) -> u8x64<S> {
    let (pairs, low) = (
        Pair::Vector::from_bytes(bytes),
        Pair::splat(simd, low_bits(width as usize)),
    );
    (pairs & low | pairs >> (u32::from(Pair::BITS) / 2 - width) & !low).to_bytes()
}

/// Packs a multiple of 64 values in the narrowest lanes that hold `width`, which takes fewer steps.
/// Returns as [`Packer::copy`] does.
#[inline(never)]
fn pack_narrowed<S: Isa, T: Packable>(simd: S, values: &[T], width: u8, out: &mut [u8]) -> u64 {
    simd.vectorize(
        #[inline(always)]
        || {
            align_stack();
            match width {
                ..=8 => pack_as::<S, T, u8>(simd, values, width, out),
                ..=16 if const { T::SIZE > 2 } => pack_as::<S, T, u16>(simd, values, width, out),
                ..=32 if const { T::SIZE > 4 } => pack_as::<S, T, u32>(simd, values, width, out),
                _ => pack_as::<S, T, T>(simd, values, width, out),
            }
        },
    )
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn pack_as<S: Isa, T: Packable, Lane: Packable>(
    simd: S,
    values: &[T],
    width: u8,
    mut out: &mut [u8],
) -> u64 {
    let packer = Packer::<S, Lane>::new(simd, width);
    let mut seen = T::splat(simd, 0);
    for values in values.chunks_exact(Lane::LANES) {
        let mut vectors = [seen.to_bytes(); 8];
        let mut any = T::splat(simd, 0);
        for (vector, values) in vectors.iter_mut().zip(values.chunks_exact(T::LANES)) {
            prefetch_ahead(values);
            let values = load(simd, values, 0);
            any |= values;
            *vector = values.to_bytes();
        }
        seen |= any;
        for size in [8, 4, 2] {
            if Lane::SIZE < size && size <= T::SIZE {
                for index in 0..size / 2 / Lane::SIZE {
                    vectors[index] = narrow(vectors[2 * index], vectors[2 * index + 1], size);
                }
            }
        }
        packer.put(Bytes::from_bytes(vectors[0]), &mut out);
    }
    seen.reduce_max().into()
}

/// The low half of each lane of `size` bytes, from two vectors.
#[cfg_attr(not(debug_assertions), inline(always))]
fn narrow<S: Isa>(first: u8x64<S>, second: u8x64<S>, size: usize) -> u8x64<S> {
    // Both give the same; each is the quicker one where it is used.
    match (S::SHUFFLE, size) {
        (Shuffle::Whole, 8) => u32x16::from_bytes(first)
            .unzip_low(u32x16::from_bytes(second))
            .to_bytes(),
        (Shuffle::Whole, 4) => u16x32::from_bytes(first)
            .unzip_low(u16x32::from_bytes(second))
            .to_bytes(),
        (Shuffle::Whole, _) => first.unzip_low(second),
        (_, 8) => u64x8::from_bytes(first)
            .narrow(Bytes::from_bytes(second))
            .to_bytes(),
        (_, 4) => u32x16::from_bytes(first)
            .narrow(Bytes::from_bytes(second))
            .to_bytes(),
        _ => u16x32::from_bytes(first).narrow(Bytes::from_bytes(second)),
    }
}
