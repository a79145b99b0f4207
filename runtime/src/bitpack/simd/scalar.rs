//! The steps without vectors. Here a shift by a variable costs too much, so each width has its own
//! code for eight values, which are as many bytes as the width.

use super::memory::{load_word, store_word};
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

/// Fills `out` with the values of `input` from `bit` on, which is in its first byte.
#[inline(never)]
pub fn unpack<T: Packable>(input: &[u8], bit: usize, width: usize, out: &mut [T]) {
    if width == 0 {
        return out.fill(T::default());
    }
    // The groups start at a byte boundary, which one of the first eight values is at, if any is.
    let bit_of = |index: usize| bit + index * width;
    let head = (0..out.len().min(8)).find(|&index| bit_of(index).is_multiple_of(8));
    let (head, rest) = out.split_at_mut(head.unwrap_or(out.len()));
    unpack_singly(input, bit as u64, width, head);
    let input = input.get(bit_of(head.len()) / 8..).unwrap_or_default();
    let done = for_width!(width, unpack_groups(input, rest));
    unpack_singly(input, done as u64 * width as u64, width, &mut rest[done..]);
}

/// Packs `values` as far as `out` goes, with zeros to the end of the last group. Junk may follow.
/// Returns a number as wide as the widest. If that is wider than `width`, the bytes are junk.
#[inline(never)]
pub fn pack<T: Packable>(values: &[T], width: usize, out: &mut [u8]) -> u64 {
    let (done, mut seen): (usize, u64) = for_width!(width, pack_groups(values, out));
    // A `BitWriter` stores after each value, which at the end of `out` goes byte by byte.
    let (mut at, mut word, mut used) = (done / 8 * width, 0, 0);
    for value in &values[done..] {
        let bits = value.to_bits();
        seen |= bits;
        word |= bits << used;
        used += width;
        if used >= 64 {
            store_word(word, out, at);
            (at, used) = (at + 8, used - 64);
            word = bits >> 1 >> (width - used - 1);
        }
    }
    while at < out.len().min(values.len().div_ceil(8) * width) {
        store_word(word, out, at);
        (at, word) = (at + 8, 0);
    }
    seen
}

/// A bit for each place at which the two have the same value, among the first 64.
#[inline(always)]
pub fn equal<L: PartialEq>(left: &[L], right: &[L]) -> u64 {
    let mut flags = [[0; 8]; 8];
    for ((flag, left), right) in flags.as_flattened_mut().iter_mut().zip(left).zip(right) {
        *flag = u8::from(left == right);
    }
    // The product has each byte's lowest bit in its top byte.
    let gather =
        |bytes| (u64::from_le_bytes(bytes).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8;
    u64::from_le_bytes(flags.map(gather))
}

/// At least 57 bits of `input` from `bit` on, with zeros past the end.
#[inline(always)]
fn bits_at(input: &[u8], bit: u64) -> u64 {
    let at = (bit / 8).min(input.len().saturating_sub(8) as u64);
    load_word(input, at as usize).unbounded_shr((bit - 8 * at).min(64) as u32)
}

#[inline(always)]
fn unpack_singly<T: Packable>(input: &[u8], mut bit: u64, width: usize, out: &mut [T]) {
    for value in out {
        let mut bits = bits_at(input, bit);
        if T::SIZE == 8 && width > 57 {
            bits |= bits_at(input, bit + 32) << 32;
        }
        *value = T::from_bits(bits & low_bits(width));
        bit += width as u64;
    }
}

/// Returns how many values it unpacked, which may leave the last few.
#[inline(never)]
fn unpack_groups<T: Packable, const WIDTH: usize>(input: &[u8], out: &mut [T]) -> usize {
    if WIDTH == 8 {
        // As a plain loop, this uses whatever vectors the build has.
        for (value, &byte) in out.iter_mut().zip(input) {
            *value = T::from_bits(byte.into());
        }
        return out.len().min(input.len());
    }
    // Loading again for each value is quicker than copying a register, but needs a word to spare.
    let span = if WIDTH < 8 { WIDTH + 8 } else { WIDTH };
    let groups = out.as_chunks_mut::<8>().0;
    let mut done = 0;
    // A narrow group is so little work that the loop around it counts. Levels, which are small
    // integers in runs of any length, would lose more to the branch.
    while const { WIDTH < 8 && T::SIZE >= 4 }
        && let Some(eight) = groups[done..].first_chunk_mut::<8>()
        && let Some(window) = input[done * WIDTH..].get(..7 * WIDTH + span)
    {
        for (index, group) in eight.iter_mut().enumerate() {
            split::<T, WIDTH>(&window[index * WIDTH..][..span], group);
        }
        done += 8;
    }
    let windows = input[done * WIDTH..].windows(span).step_by(WIDTH);
    for (window, group) in windows.zip(&mut groups[done..]) {
        split::<T, WIDTH>(window, group);
        done += 1;
    }
    while WIDTH < 8 && done < groups.len() {
        let word = bits_at(input, 8 * (done * WIDTH) as u64);
        split::<T, WIDTH>(&word.to_le_bytes(), &mut groups[done]);
        done += 1;
    }
    8 * done
}

/// Unpacks the group that starts `window`, which is at least a word long.
#[inline(always)]
fn split<T: Packable, const WIDTH: usize>(window: &[u8], group: &mut [T; 8]) {
    for (index, value) in group.iter_mut().enumerate() {
        let at = (index * WIDTH / 8).min(window.len() - 8);
        let shift = index * WIDTH - 8 * at;
        let mut bits = load_word(window, at) >> shift;
        if shift + WIDTH > 64 {
            bits |= load_word(window, at + 1) << (8 - shift);
        }
        *value = T::from_bits(bits & low_bits(WIDTH));
    }
}

/// Packs groups while `out` has a word to spare. Returns how many values that was, and their bits.
#[inline(never)]
fn pack_groups<T: Packable, const WIDTH: usize>(values: &[T], mut out: &mut [u8]) -> (usize, u64) {
    let groups = values.as_chunks::<8>().0;
    let groups = &groups[..groups.len().min(out.len().saturating_sub(8) / WIDTH)];
    let mut seen = 0;
    // A narrow group is so little work that the loop around it counts.
    let (eights, rest) = match WIDTH {
        ..=8 => groups.as_chunks::<8>(),
        _ => (&[][..], groups),
    };
    for eight in eights {
        store_groups::<T, WIDTH>(eight, &mut out[..7 * WIDTH + 8]);
        seen |= any_bits(eight);
        out = &mut out[8 * WIDTH..];
    }
    // A pass of its own pays where joining is the work, and not where loading is.
    let checks_apart = T::SIZE <= 4;
    for block in rest.chunks(64) {
        for group in block {
            if !checks_apart {
                seen |= any_bits(core::slice::from_ref(group));
            }
            store_groups::<T, WIDTH>(core::slice::from_ref(group), out);
            out = &mut out[WIDTH..];
        }
        if checks_apart {
            seen |= any_bits(block);
        }
    }
    let lane_bits = 8 * T::SIZE;
    let lanes = (0..64).step_by(lane_bits).map(|shift| seen >> shift);
    (
        8 * groups.len(),
        lanes.fold(0, |seen, lane| seen | lane) & low_bits(lane_bits),
    )
}

/// Stores whole words, so up to seven bytes of junk follow the last group.
#[inline(always)]
fn store_groups<T: Packable, const WIDTH: usize>(groups: &[[T; 8]], out: &mut [u8]) {
    if WIDTH == 8 {
        // As a plain loop, this uses whatever vectors the build has.
        for (byte, value) in out[..8 * groups.len()]
            .iter_mut()
            .zip(groups.as_flattened())
        {
            *byte = value.to_bits() as u8;
        }
        return;
    }
    for (index, group) in groups.iter().enumerate() {
        let slots = out[index * WIDTH..][..WIDTH.next_multiple_of(8)]
            .as_chunks_mut()
            .0;
        for (slot, word) in slots.iter_mut().zip(join::<T, WIDTH>(group)) {
            *slot = word.to_le_bytes();
        }
    }
}

/// The bits that are set in any word of `groups`.
#[inline]
fn any_bits<T: Packable>(groups: &[[T; 8]]) -> u64 {
    groups.iter().fold(0, |seen, group| {
        as_words(group).fold(seen, |seen, word| seen | word)
    })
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
