//! Long stretches without vectors. Here a shift by a variable costs too much, so each width has its
//! own code for eight values, which are as many bytes as the width.

use super::memory::load_word;
use crate::bitpack::packable::{Packable, low_bits};

/// Calls `$kernel::<T, WIDTH>` for a width from 1 to `T::BITS`.
macro_rules! for_width {
    ($width:expr, $kernel:ident $arguments:tt) => {
        for_width!($width, $kernel $arguments
            1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31 32
            33 34 35 36 37 38 39 40 41 42 43 44 45 46 47 48 49 50 51 52 53 54 55 56 57 58 59 60 61
            62 63 64)
    };
    ($width:expr, $kernel:ident $arguments:tt $($each:literal)+) => {
        match $width {
            $($each if const { $each <= T::BITS } => $kernel::<T, $each> $arguments,)+
            _ => Default::default(),
        }
    };
}

/// Unpacks groups of eight while `input` has a word to spare. Returns how many values that was.
#[inline(never)]
pub fn unpack<T: Packable>(input: &[u8], width: usize, out: &mut [T]) -> usize {
    for_width!(width, unpack_groups(input, out))
}

/// Packs groups of eight while `out` has a word to spare. Returns how many values that was, and a
/// number as wide as the widest. If that is wider than `width`, the bytes are junk.
#[inline(never)]
pub fn pack<T: Packable>(values: &[T], width: usize, out: &mut [u8]) -> (usize, u64) {
    for_width!(width, pack_groups(values, out))
}

#[inline(never)]
fn unpack_groups<T: Packable, const WIDTH: usize>(input: &[u8], out: &mut [T]) -> usize {
    let windows = input.windows(WIDTH + 8).step_by(WIDTH);
    let mut done = 0;
    for (window, group) in windows.zip(out.as_chunks_mut::<8>().0) {
        for (index, value) in group.iter_mut().enumerate() {
            // Loading again for each value is quicker than copying a register.
            let (at, shift) = (index * WIDTH / 8, index * WIDTH % 8);
            let mut bits = load_word(window, at) >> shift;
            if shift + WIDTH > 64 {
                bits |= load_word(window, at + 1) << (8 - shift);
            }
            *value = T::from_bits(bits & low_bits(WIDTH));
        }
        done += 8;
    }
    done
}

#[inline(never)]
fn pack_groups<T: Packable, const WIDTH: usize>(values: &[T], mut out: &mut [u8]) -> (usize, u64) {
    let groups = values.as_chunks::<8>().0;
    let groups = &groups[..groups.len().min(out.len().saturating_sub(8) / WIDTH)];
    if WIDTH == 8 {
        // As a plain loop, this uses whatever vectors the build has.
        let mut seen = T::default();
        for (byte, value) in out.iter_mut().zip(groups.as_flattened()) {
            (*byte, seen) = (
                value.to_bits() as u8,
                T::from_bits(seen.to_bits() | value.to_bits()),
            );
        }
        return (8 * groups.len(), seen.to_bits());
    }
    let mut seen = 0;
    for group in groups {
        seen = as_words(group).fold(seen, |seen, word| seen | word);
        let slots = out[..WIDTH.next_multiple_of(8)].as_chunks_mut().0;
        for (slot, word) in slots.iter_mut().zip(join::<T, WIDTH>(group)) {
            *slot = word.to_le_bytes();
        }
        out = &mut out[WIDTH..];
    }
    let lane_bits = 8 * T::SIZE;
    let lanes = (0..64).step_by(lane_bits).map(|shift| seen >> shift);
    (
        8 * groups.len(),
        lanes.fold(0, |seen, lane| seen | lane) & low_bits(lane_bits),
    )
}

/// The words that `group` is in a little-endian memory.
#[inline(always)]
fn as_words<T: Packable>(group: &[T; 8]) -> impl Iterator<Item = u64> {
    group.chunks_exact(8 / T::SIZE).map(|lanes| {
        let placed = lanes.iter().enumerate();
        placed.fold(0, |word, (place, lane)| {
            word | lane.to_bits() << (8 * T::SIZE * place)
        })
    })
}

/// The packed bits of `group`.
#[inline(always)]
fn join<T: Packable, const WIDTH: usize>(group: &[T; 8]) -> [u64; 8] {
    let mut words = [0; 8];
    let (lanes, lane_bits) = (8 / T::SIZE, 8 * T::SIZE);
    if 8 * WIDTH <= lane_bits {
        // The group fits one lane: lay its words over each other, then add up the lanes.
        let overlaid = as_words(group).enumerate().fold(0, |all, (index, word)| {
            all | word << (index * lanes * WIDTH)
        });
        let factor = (0..lanes).fold(0, |factor, lane| {
            factor | 1 << (64 - lane_bits - lane * (lane_bits - WIDTH))
        });
        words[0] = u64::wrapping_mul(overlaid, factor) >> (64 - lane_bits);
        return words;
    }
    for (index, mut word) in as_words(group).enumerate() {
        for half in [8, 16, 32] {
            if half >= lane_bits {
                // Close the gap between the halves of each pair.
                let high = word & !(u64::MAX / ((1 << half) + 1));
                word = (word ^ high) | high >> (half - half / lane_bits * WIDTH);
            }
        }
        let (at, shift) = (index * lanes * WIDTH / 64, index * lanes * WIDTH % 64);
        words[at] |= word << shift;
        if shift + lanes * WIDTH > 64 {
            words[at + 1] = word >> (64 - shift);
        }
    }
    words
}
