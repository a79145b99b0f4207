//! Unsigned LEB128 integers, and the zigzag mapping that keeps small negative numbers short.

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

/// Writes `value` at the start of `out`, and returns how many bytes it took.
#[inline]
pub fn encode(value: u64, out: &mut [u8; MAX_LEN]) -> usize {
    encode_with(value, |index, byte| out[index] = byte)
}

/// Hands each byte of `value` to `put` with its index, which is below [`MAX_LEN`].
#[inline(always)]
pub(crate) fn encode_with(mut value: u64, mut put: impl FnMut(usize, u8)) -> usize {
    // The two common lengths get straight code.
    if value < 0x80 {
        put(0, value as u8);
        return 1;
    }
    put(0, value as u8 | 0x80);
    value >>= 7;
    let mut index = 1;
    while value >= 0x80 {
        put(index, value as u8 | 0x80);
        value >>= 7;
        index += 1;
    }
    put(index, value as u8);
    index + 1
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
