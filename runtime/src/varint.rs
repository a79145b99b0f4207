//! Unsigned LEB128 integers, and the zigzag mapping that keeps small negative numbers short.

use crate::hint::rarely;

/// The most bytes that a varint takes.
pub const MAX_LEN: usize = 10;

/// Why a varint could not be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VarintError {
    /// The input ends inside the varint.
    EndsEarly,
    /// The varint holds more than 64 bits.
    Overflow,
}

impl core::fmt::Display for VarintError {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.write_str(match self {
            Self::EndsEarly => "the input ends inside a varint",
            Self::Overflow => "a varint holds more than 64 bits",
        })
    }
}

impl core::error::Error for VarintError {}

/// Reads the varint that starts `input`, and returns it with its length. Padding is accepted.
#[inline(always)]
pub fn decode(input: &[u8]) -> Result<(u64, usize), VarintError> {
    let mut value = 0;
    for index in 0..MAX_LEN {
        let &byte = input.get(index).ok_or(VarintError::EndsEarly)?;
        value |= u64::from(byte & 0x7f) << (7 * index);
        if byte < 0x80 {
            if index == MAX_LEN - 1 && byte > 1 {
                break;
            }
            return Ok((value, index + 1));
        }
    }
    Err(VarintError::Overflow)
}

/// The bit of each byte of a word that says that another byte follows.
pub(crate) const HIGH_BITS: u64 = 0x8080_8080_8080_8080;

/// The value of a varint that fills a little-endian word, once its high bits are cleared.
#[inline(always)]
pub(crate) const fn join_groups(word: u64) -> u64 {
    let pairs = word - ((word & 0x7f00_7f00_7f00_7f00) >> 1);
    let fours = (pairs & 0x0000_3fff_0000_3fff) | ((pairs & 0x3fff_0000_3fff_0000) >> 2);
    (fours & 0x0fff_ffff) | ((fours >> 32) << 28)
}

/// The inverse of [`join_groups`], for the low 56 bits of `value`.
#[inline(always)]
const fn split_groups(value: u64) -> u64 {
    let fours = (value & 0x0fff_ffff) | ((value << 4) & 0x0fff_ffff_0000_0000);
    let pairs = fours + 3 * (fours & 0x0fff_c000_0fff_c000);
    pairs + (pairs & 0x3f80_3f80_3f80_3f80)
}

/// Writes `value` at the start of `out`, and returns how many bytes it took. The bytes after those
/// may be overwritten too.
#[inline]
pub fn encode(value: u64, out: &mut [u8; MAX_LEN]) -> usize {
    encode_with(value, |at, bytes| {
        out[at..][..bytes.len()].copy_from_slice(bytes)
    })
}

/// Hands `put` the bytes of `value`, and perhaps more, with their place. All lie within [`MAX_LEN`].
#[inline(always)]
pub(crate) fn encode_with(value: u64, mut put: impl FnMut(usize, &[u8])) -> usize {
    if value < 1 << 7 {
        put(0, &[value as u8]);
        return 1;
    }
    if value < 1 << 14 {
        put(0, &((split_groups(value) + 0x80) as u16).to_le_bytes());
        return 2;
    }
    if value < 1 << 28 {
        let has_fourth = u32::from(value >= 1 << 21);
        let continued = 0x8080 | (has_fourth << 23);
        put(0, &(split_groups(value) as u32 + continued).to_le_bytes());
        return 3 + has_fourth as usize;
    }
    rarely();
    encode_long(value, put)
}

/// Longer lengths are hard to predict, so this has no branch.
#[inline(never)]
fn encode_long(value: u64, mut put: impl FnMut(usize, &[u8])) -> usize {
    let len = encoded_len(value);
    let continued = HIGH_BITS >> (8 * (9 - len.min(9)));
    put(0, &(split_groups(value) | continued).to_le_bytes());
    // The top bit of the value is both the ninth byte's high bit and the tenth byte.
    put(8, &[(value >> 56) as u8, 1]);
    len
}

/// How many bytes [`encode`] writes for `value`.
#[inline]
pub const fn encoded_len(value: u64) -> usize {
    ((value | 1).ilog2() as usize * 9 + 73) / 64
}

/// Maps 0, -1, 1, -2, ... to 0, 1, 2, 3, ...
#[inline]
pub const fn zigzag(value: i64) -> u64 {
    ((value << 1) ^ (value >> 63)) as u64
}

/// The inverse of [`zigzag`].
#[inline]
pub const fn unzigzag(value: u64) -> i64 {
    (value >> 1) as i64 ^ -((value & 1) as i64)
}

/// [`unzigzag`] on each byte of a word whose high bits are clear.
#[inline(always)]
pub(crate) const fn unzigzag_bytes(word: u64) -> u64 {
    ((word >> 1) & 0x3f3f_3f3f_3f3f_3f3f) ^ ((word & 0x0101_0101_0101_0101) * 0xff)
}
