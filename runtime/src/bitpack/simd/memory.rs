//! Loads and stores that stop at the end of their slice.

use fearless_simd::prelude::*;
use fearless_simd::u8x64;

use super::Isa;
use crate::bitpack::Packable;
use crate::hint::{prefetch, rarely};

/// The bytes of `values`.
#[inline(always)]
fn as_bytes<T: Packable>(values: &[T]) -> &[u8] {
    // SAFETY: `Packable` is sealed to types without padding, and the length is the slice's own.
    unsafe { core::slice::from_raw_parts(values.as_ptr().cast(), size_of_val(values)) }
}

/// # Safety
///
/// Only [`valid_bytes`] may be written.
#[inline(always)]
unsafe fn as_bytes_mut<T: Packable>(values: &mut [T]) -> &mut [u8] {
    // SAFETY: as in `as_bytes`, and the caller keeps the values valid.
    unsafe { core::slice::from_raw_parts_mut(values.as_mut_ptr().cast(), size_of_val(values)) }
}

/// Bytes that are valid for `T`: 0 or 1 for `bool`, and any for the others, which are integers.
#[inline(always)]
fn valid_bytes<S: Isa, T: Packable>(vector: T::Vector<S>) -> u8x64<S> {
    if T::BITS == 1 {
        vector.to_bytes() & 1
    } else {
        vector.to_bytes()
    }
}

/// A vector of the values from `at` on, with zeros past their end.
#[cfg_attr(not(debug_assertions), inline(always))]
pub fn load<S: Isa, T: Packable>(simd: S, values: &[T], at: usize) -> T::Vector<S> {
    Bytes::from_bytes(match values.get(at..at + T::LANES) {
        Some(whole) => u8x64::from_slice(simd, as_bytes(whole)),
        None => {
            rarely();
            simd.load_partial(as_bytes(&values[at.min(values.len())..]))
        }
    })
}

/// Writes as much of `vector` as fits in `out` from `at` on.
#[cfg_attr(not(debug_assertions), inline(always))]
pub fn store<S: Isa, T: Packable>(simd: S, vector: T::Vector<S>, out: &mut [T], at: usize) {
    // SAFETY: only `valid_bytes` are written.
    let (bytes, out) = (valid_bytes::<S, T>(vector), unsafe { as_bytes_mut(out) });
    let at = at * T::SIZE;
    match out.get_mut(at..at + 64) {
        Some(whole) => bytes.store_slice(whole),
        None => {
            rarely();
            let at = at.min(out.len());
            simd.store_partial(bytes, &mut out[at..]);
        }
    }
}

/// Writes what `next` gives over the first `count` values of `out`, and perhaps over some more.
///
/// Storing two vectors at a time, needed or not, makes most short runs take the same branches.
#[inline(always)]
pub fn fill_with<S: Isa, T: Packable>(
    simd: S,
    mut count: usize,
    mut out: &mut [T],
    mut next: impl FnMut() -> T::Vector<S>,
) {
    while out.len() >= 2 * T::LANES {
        store(simd, next(), out, 0);
        store(simd, next(), out, T::LANES);
        if count <= 2 * T::LANES {
            return;
        }
        (count, out) = (count - 2 * T::LANES, &mut out[2 * T::LANES..]);
    }
    rarely();
    for step in 0..count.div_ceil(T::LANES) {
        store(simd, next(), out, step * T::LANES);
    }
}

/// Fills `out`, a whole number of vectors, past the caches if the back end can.
#[inline(always)]
pub fn stream_with<S: Isa, T: Packable>(
    simd: S,
    out: &mut [T],
    mut next: impl FnMut() -> T::Vector<S>,
) {
    // SAFETY: only `valid_bytes` are written.
    let (lines, _) = unsafe { as_bytes_mut(out) }.as_chunks_mut();
    simd.stream(
        lines,
        #[inline(always)]
        || valid_bytes::<S, T>(next()),
    );
}

/// Writes the value with these `bits` over the first `count` of `out`, and perhaps over some more.
#[inline(always)]
pub fn fill<S: Isa, T: Packable>(simd: S, bits: u64, count: usize, out: &mut [T]) {
    let vector = T::splat(simd, bits);
    fill_with(
        simd,
        count,
        out,
        #[inline(always)]
        || vector,
    );
}

/// The little-endian word at `at`, with zeros past the end.
#[inline(always)]
pub fn load_word(input: &[u8], at: usize) -> u64 {
    match input.get(at..at + 8).and_then(<[u8]>::first_chunk) {
        Some(&word) => u64::from_le_bytes(word),
        None => {
            rarely();
            let rest = input.get(at..).unwrap_or_default();
            rest.iter()
                .rfold(0, |word, &byte| word << 8 | u64::from(byte))
        }
    }
}

/// Writes as much of a little-endian `word` as fits in `out` from `at` on.
#[inline(always)]
pub fn store_word(word: u64, out: &mut [u8], at: usize) {
    match out.get_mut(at..at + 8) {
        Some(whole) => whole.copy_from_slice(&word.to_le_bytes()),
        None => {
            rarely();
            for (index, byte) in out.iter_mut().skip(at).take(7).enumerate() {
                *byte = (word >> (8 * index)) as u8;
            }
        }
    }
}

/// Up to `N` of `values`, then zeros.
#[cold]
#[inline(never)]
pub fn padded<T: Packable, const N: usize>(values: &[T]) -> [T; N] {
    let mut array = [T::default(); N];
    copy_prefix(values, &mut array);
    array
}

/// Copies as many values as both slices have.
#[inline]
pub fn copy_prefix<T: Copy>(values: &[T], out: &mut [T]) {
    let len = values.len().min(out.len());
    out[..len].copy_from_slice(&values[..len]);
}

/// Hints that memory some way past the start of `values` will be used. It is not accessed.
#[inline(always)]
pub fn prefetch_ahead<T>(values: &[T]) {
    prefetch(values.as_ptr().cast::<u8>().wrapping_add(2048));
}
