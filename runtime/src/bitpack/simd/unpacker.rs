//! Packed bits to a vector of values: shuffle each value's bytes into its lane, shift, and mask.
//! The width is an ordinary number, so these steps have no code per width.

use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u8x64, u16x32};

use super::memory::{fill_with, load_word, padded, prefetch_ahead, stream_with};
use super::{Isa, Shuffle, scalar, store};
use crate::bitpack::Packable;
use crate::bitpack::packable::low_bits;
use crate::hint::rarely;

/// Unpacks values of one width, starting at one bit of a byte.
///
/// A vector's worth of values is a whole number of bytes, so the same registers serve all along.
#[derive(Clone, Copy)]
pub struct Unpacker<S: Isa, T: Packable> {
    simd: S,
    width: usize,
    /// The bit of its first byte at which a vector starts.
    phase: usize,
    shuffle: u8x64<S>,
    /// For each lane, how far its value is above the lane's lowest bit.
    shift: u16x32<S>,
    /// For each lane, 8 less `shift`; in 16-bit lanes, 2 to that power.
    shift_back: u16x32<S>,
    /// Whether a value may reach past the bytes that its lane can hold.
    straddles: bool,
    mask: T::Vector<S>,
}

/// An output of this many bytes will have left the caches before it is read.
const LARGER_THAN_CACHES: usize = 32 << 20;

/// Covers a 16-byte load from any of 65 places, so that none needs a check of its own.
type Window = [u8; 80];

/// Constants for each 16-bit piece of a vector with lanes of some size.
struct Pieces {
    lane: [u16; 32],
    first_lane_of_block: [u16; 32],
    bytes_in_lane: [u16; 32],
    is_lowest: [u16; 32],
}

impl Pieces {
    const fn new(lane_bytes: usize) -> Self {
        let per_lane = lane_bytes as u16 / 2;
        let mut pieces = Self {
            lane: [0; 32],
            first_lane_of_block: [0; 32],
            bytes_in_lane: [0; 32],
            is_lowest: [0; 32],
        };
        let mut index = 0;
        while index < 32 {
            let piece = index as u16;
            pieces.lane[index] = piece / per_lane;
            pieces.first_lane_of_block[index] = piece / 8 * 8 / per_lane;
            pieces.bytes_in_lane[index] = 0x0100 + piece % per_lane * 0x0202;
            pieces.is_lowest[index] = if piece.is_multiple_of(per_lane) {
                !0
            } else {
                0
            };
            index += 1;
        }
        pieces
    }
}

impl<S: Isa, T: Packable> Unpacker<S, T> {
    /// Bytes are unpacked in pairs, as 16-bit values of twice the width.
    const LANE_BYTES: usize = if T::SIZE == 1 { 2 } else { T::SIZE };
    const PIECES: Pieces = Pieces::new(Self::LANE_BYTES);

    /// For values of `width` bits, at most `T::BITS`, the first of which starts at `bit`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn new(simd: S, width: u8, bit: u64) -> Self {
        let (width, phase) = (usize::from(width), bit as usize % 8);
        let lane_width = width * (Self::LANE_BYTES / T::SIZE);
        let lanes = u16x32::load_array(simd, Self::PIECES.lane);
        let mut starts = lanes * lane_width as u16 + phase as u16;
        if let Shuffle::Blocks = S::SHUFFLE {
            let firsts = u16x32::load_array(simd, Self::PIECES.first_lane_of_block);
            starts -= (firsts * lane_width as u16 + phase as u16) & !7;
        }
        let bytes_in_lane = u16x32::load_array(simd, Self::PIECES.bytes_in_lane);
        let is_lowest = u16x32::load_array(simd, Self::PIECES.is_lowest);
        let shift = starts & (is_lowest & 7);
        let (shift_back, straddles) = if Self::LANE_BYTES == 2 {
            // AVX2 cannot shift 16-bit lanes by different amounts, but it can multiply them.
            let halves = [128, 64, 32, 16, 8, 4, 2, 1, 0, 0, 0, 0, 0, 0, 0, 0];
            let halves = u8x64::block_splat(u8x16::load_array(simd, halves));
            let half = halves.swizzle_dyn_within_blocks((shift | 0x0800).to_bytes());
            (u16x32::from_bytes(half) << 1, lane_width > 8)
        } else {
            ((is_lowest & 8) - shift, width + 7 > 8 * T::SIZE)
        };
        Self {
            simd,
            width,
            phase,
            shuffle: ((starts >> 3) * 0x0101 + bytes_in_lane).to_bytes(),
            shift,
            shift_back,
            straddles,
            mask: T::splat(simd, low_bits(width)),
        }
    }

    /// Makes it as if new, for `bit`.
    #[inline(always)]
    pub fn realign(&mut self, bit: u64) {
        *self = Self::new(self.simd, self.width as u8, bit);
    }

    /// The byte of a vector's input at which the lowest of some `lanes` starts.
    #[inline(always)]
    pub fn byte_of(&self, lanes: u64) -> usize {
        (self.phase + lanes.trailing_zeros() as usize * self.width) / 8
    }

    /// The bytes that a vector of values is packed into.
    #[inline(always)]
    pub fn stride(&self) -> usize {
        (self.width * (T::LANES / 8)).min(64)
    }

    /// Takes a vector of values from the start of `input`. Those past its end are zero.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn next(&self, input: &mut &[u8]) -> T::Vector<S> {
        if let Some(window) = input.first_chunk() {
            prefetch_ahead(input);
            *input = &input[self.stride()..];
            return self.unpack(window);
        }
        rarely();
        let tail = *input;
        *input = tail.get(self.stride()..).unwrap_or_default();
        match S::SHUFFLE {
            Shuffle::Whole => {
                let low = self.simd.load_partial(tail);
                let high = self.simd.load_partial(tail.get(1..).unwrap_or_default());
                self.shift_down(
                    low.swizzle_dyn(self.shuffle),
                    high.swizzle_dyn(self.shuffle),
                )
            }
            _ => self.unpack(&padded(tail)),
        }
    }

    /// Writes the first `count` values of `input` to the start of `out`, and perhaps junk after.
    #[inline(always)]
    pub fn copy(mut self, mut input: &[u8], mut count: usize, mut out: &mut [T]) {
        if const { matches!(S::SHUFFLE, Shuffle::Scalar) } {
            return scalar::unpack(input, self.phase, self.width, &mut out[..count]);
        }
        if count >= 16 * T::LANES {
            // A store that crosses cache lines costs as much as two.
            store(self.simd, self.next(&mut &*input), out, 0);
            let head = out.as_ptr().addr().wrapping_neg() % 64 / T::SIZE;
            let bit = self.phase + head * self.width;
            self.realign(bit as u64);
            (input, count, out) = (&input[bit / 8..], count - head, &mut out[head..]);
            if count >= LARGER_THAN_CACHES / T::SIZE {
                let vectors;
                (vectors, out) = out.split_at_mut(count / T::LANES * T::LANES);
                stream_with(
                    self.simd,
                    vectors,
                    #[inline(always)]
                    || self.next(&mut input),
                );
                count %= T::LANES;
            }
        }
        fill_with(
            self.simd,
            count,
            out,
            #[inline(always)]
            || self.next(&mut input),
        );
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn unpack(&self, window: &Window) -> T::Vector<S> {
        match S::SHUFFLE {
            Shuffle::Scalar => self.unpack_scalar(window),
            _ => self.shift_down(self.gather(window), self.gather(&window[1..])),
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn gather(&self, window: &[u8]) -> u8x64<S> {
        if let Shuffle::Whole = S::SHUFFLE {
            return u8x64::from_slice(self.simd, &window[..64]).swizzle_dyn(self.shuffle);
        }
        let low = self.block(window, 0).combine(self.block(window, 1));
        let high = self.block(window, 2).combine(self.block(window, 3));
        low.combine(high).swizzle_dyn_within_blocks(self.shuffle)
    }

    #[inline(always)]
    fn block(&self, window: &[u8], block: usize) -> u8x16<S> {
        let start = (self.phase + block * (16 / T::SIZE) * self.width) / 8 % 64;
        u8x16::from_slice(self.simd, &window[start..start + 16])
    }

    /// Finishes lanes that hold each value's first bytes, given also those from one byte on.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn shift_down(&self, low: u8x64<S>, high: u8x64<S>) -> T::Vector<S> {
        let mut bits = self.low_part(low);
        if self.straddles {
            bits |= self.high_part(high);
        }
        if T::SIZE == 1 {
            let pairs = u16x32::from_bytes(bits);
            bits = (pairs & 0x00ff | pairs << (8 - self.width as u32) & 0xff00).to_bytes();
        }
        T::Vector::from_bytes(bits) & self.mask
    }

    /// Moves each value down to its lane's lowest bit. 16-bit lanes keep only 8 bits.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn low_part(&self, bytes: u8x64<S>) -> u8x64<S> {
        if Self::LANE_BYTES == 2 {
            return ((u16x32::from_bytes(bytes) * self.shift_back) >> 8).to_bytes();
        }
        (T::Vector::from_bytes(bytes) >> T::Vector::from_bytes(self.shift.to_bytes())).to_bytes()
    }

    /// Lines up bytes that were gathered one further on with those of `low_part`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn high_part(&self, bytes: u8x64<S>) -> u8x64<S> {
        if Self::LANE_BYTES == 2 {
            return (u16x32::from_bytes(bytes) * self.shift_back).to_bytes();
        }
        let shift = T::Vector::from_bytes(self.shift_back.to_bytes());
        (T::Vector::from_bytes(bytes) << shift).to_bytes()
    }

    #[inline(always)]
    fn unpack_scalar(&self, window: &Window) -> T::Vector<S> {
        let mut values = self.mask;
        // As many values as one word is sure to hold, after a shift of up to 7.
        let per_word = (4 / T::SIZE).max(1);
        for (index, lanes) in values.as_mut_slice().chunks_exact_mut(per_word).enumerate() {
            let bit = self.phase + index * per_word * self.width;
            let mut word = load_word(window, bit / 8 % 64) >> (bit % 8);
            if T::SIZE == 8 && self.straddles {
                word |= load_word(window, bit / 8 % 64 + 1) << (8 - bit % 8);
            }
            for (place, lane) in lanes.iter_mut().enumerate() {
                *lane = T::lane(word >> (place * self.width) & self.mask[0].into());
            }
        }
        values
    }
}
