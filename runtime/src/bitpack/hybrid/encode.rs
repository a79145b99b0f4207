//! Values to runs. A group of eight equal values starts an RLE run; all others are packed.

use alloc::vec::Vec;

use fearless_simd::prelude::*;

use crate::bitpack::backend::dispatch;
use crate::bitpack::error::{Error, ErrorKind, Result, check_width};
use crate::bitpack::output::Output;
use crate::bitpack::packable::{Packable, low_bits, too_wide};
use crate::bitpack::simd::memory::{prefetch_ahead, store_word};
use crate::bitpack::simd::{Isa, Packer, Shuffle, load, scalar};

/// The most groups that a two-byte header counts. Some readers unpack a whole run at once.
const MAX_PACKED: usize = 8191 * 8;
/// The longest run that the format allows.
const MAX_REPEATED: usize = i32::MAX as usize;

/// Appends `values` to `out` as bare runs.
///
/// # Errors
///
/// If `width` is more than `T` has, or a value does not fit in it. `out` is then as it was.
pub fn encode<T: Packable>(values: &[T], width: u8, out: &mut Vec<u8>) -> Result<()> {
    check_width(width, T::BITS, 0)?;
    let start = out.len();
    if dispatch!(simd => write_runs(simd, values, width, Output::new(out))) {
        return Ok(());
    }
    out.truncate(start);
    Err(too_wide(values, width))
}

/// Like [`encode`], with the length of the runs first.
///
/// # Errors
///
/// As [`encode`], or if the runs take 4 GiB or more.
pub fn encode_length_prefixed<T: Packable>(
    values: &[T],
    width: u8,
    out: &mut Vec<u8>,
) -> Result<()> {
    let start = out.len();
    out.extend([0; 4]);
    let len = encode(values, width, out).and_then(|()| {
        u32::try_from(out.len() - start - 4).map_err(|_| Error::new(ErrorKind::RunsTooLong, 0))
    });
    let len = len.inspect_err(|_| out.truncate(start))?;
    out[start..start + 4].copy_from_slice(&len.to_le_bytes());
    Ok(())
}

/// Like [`encode`], with the width first.
///
/// # Errors
///
/// As [`encode`].
pub fn encode_width_prefixed<T: Packable>(
    values: &[T],
    width: u8,
    out: &mut Vec<u8>,
) -> Result<()> {
    out.push(width);
    encode(values, width, out).inspect_err(|_| out.truncate(out.len() - 1))
}

/// Returns whether every value fitted.
#[inline(always)]
fn write_runs<S: Isa, T: Packable>(simd: S, values: &[T], width: u8, mut out: Output<'_>) -> bool {
    let packer = Packer::new(simd, width);
    let (mut done, mut widest) = (0, 0);
    while done < values.len() {
        let rest = &values[done..];
        let (packed, repeated) = next_runs(simd, rest, width);
        if packed > 0 {
            let groups = packed.div_ceil(8);
            let len = groups * usize::from(width);
            out.varint((groups << 1 | 1) as u64);
            widest |= packer.copy(rest, packed, out.room(len));
            out.advance(len);
        }
        if repeated > 0 {
            let value = rest[packed].to_bits();
            widest |= value;
            out.varint((repeated as u64) << 1);
            store_word(value, out.room(0), 0);
            out.advance(width.div_ceil(8).into());
        }
        done += packed + repeated;
    }
    widest <= low_bits(width.into())
}

/// How many of `values` to pack, and how many after those to write as one RLE run.
#[inline(always)]
fn next_runs<S: Isa, T: Packable>(simd: S, values: &[T], width: u8) -> (usize, usize) {
    const EACH_BYTE: u64 = u64::MAX / 0xff;
    let mut window = 0;
    while window < values.len().min(MAX_PACKED - 64) {
        let equal = equal_neighbours(simd, values, window);
        // Seven equal pairs carry into the top bit of their group's byte.
        let constant_groups = ((equal & (0x7f * EACH_BYTE)) + EACH_BYTE) & (0x80 * EACH_BYTE);
        if constant_groups == 0 {
            window += 64;
            continue;
        }
        let offset = constant_groups.trailing_zeros() as usize & 56;
        let start = window + offset;
        let mut last = start + (equal >> offset).trailing_ones() as usize;
        while last == window + 64 && last - start < MAX_REPEATED - 65 {
            window = last;
            last += equal_neighbours(simd, values, window).trailing_ones() as usize;
        }
        return (start, last + 1 - start);
    }
    if window < values.len() {
        return (window, 0);
    }
    // Fewer than eight equal values at the end are shorter as a run than as a padded group,
    // unless that group is one byte and needs no header.
    let (groups, tail) = values.as_chunks::<8>();
    let is_constant = tail.iter().all(|&value| value == tail[0]);
    if is_constant && (width != 1 || groups.is_empty()) {
        return (8 * groups.len(), tail.len());
    }
    (values.len(), 0)
}

/// A bit for each of 64 values from `at` on, set if there is a next value and it is the same.
#[inline(always)]
fn equal_neighbours<S: Isa, T: Packable>(simd: S, values: &[T], at: usize) -> u64 {
    let rest = &values[at..];
    match rest.get(..65) {
        Some(window) => compare(simd, window),
        None => compare_tail(simd, rest),
    }
}

#[cold]
#[inline(never)]
fn compare_tail<S: Isa, T: Packable>(simd: S, values: &[T]) -> u64 {
    simd.vectorize(
        #[inline(always)]
        || compare(simd, values),
    ) & low_bits(values.len() - 1)
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn compare<S: Isa, T: Packable>(simd: S, values: &[T]) -> u64 {
    if let Shuffle::Scalar = S::SHUFFLE {
        return scalar::equal(values, &values[1..]);
    }
    let mut equal = 0;
    for step in 0..T::SIZE {
        let at = step * T::LANES;
        prefetch_ahead(&values[at.min(values.len())..]);
        equal |= load(simd, values, at)
            .simd_eq(load(simd, values, at + 1))
            .to_bitmask()
            << at;
    }
    equal
}
