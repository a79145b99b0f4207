//! Appends to a bitmap, least significant bit first.

use super::packable::low_bits;
use super::simd::memory::{load_word, store_word};

/// Writes whole words, so it may put zeros anywhere in its bytes after the bits so far.
pub struct BitWriter<'a> {
    bytes: &'a mut [u8],
    at: usize,
    /// The `used` bits of byte `at`.
    pending: u64,
    used: usize,
}

impl<'a> BitWriter<'a> {
    /// The most bits that one `push` takes.
    const MAX_PUSH: usize = 56;

    /// Keeps the bits before `start`.
    #[inline(always)]
    pub fn new(bytes: &'a mut [u8], start: usize) -> Self {
        let (at, used) = (start / 8, start % 8);
        let pending = u64::from(bytes.get(at).copied().unwrap_or(0)) & low_bits(used);
        Self {
            bytes,
            at,
            pending,
            used,
        }
    }

    /// Appends `count` bits. Those above them in `bits` must be zero.
    #[inline(always)]
    pub fn push(&mut self, bits: u64, count: usize) {
        let word = self.pending | bits << self.used;
        store_word(word, self.bytes, self.at);
        let used = self.used + count;
        self.at += used / 8;
        self.pending = word >> (used & 56);
        self.used = used % 8;
    }

    /// Like `push`, for up to 64 bits.
    #[inline(always)]
    pub fn push_word(&mut self, bits: u64, count: usize) {
        self.push(bits & low_bits(32), count.min(32));
        self.push(bits >> 32, count.saturating_sub(32));
    }

    /// Appends `bit`, `count` times.
    #[inline(always)]
    pub fn repeat(&mut self, bit: bool, mut count: usize) {
        let word = u64::from(bit).wrapping_neg();
        if count > Self::MAX_PUSH {
            let head = 8 - self.used;
            self.push(word & low_bits(head), head);
            let whole = (count - head) / 8;
            self.bytes[self.at..self.at + whole].fill(word as u8);
            self.at += whole;
            count = (count - head) % 8;
        }
        self.push(word & low_bits(count), count);
    }

    /// Appends `count` bits of `input` from `bit` on, and returns how many are set.
    #[inline(always)]
    pub fn copy(&mut self, input: &[u8], bit: u64, mut count: usize) -> usize {
        let (mut at, mut ones) = ((bit / 8) as usize, 0);
        while count > Self::MAX_PUSH {
            let bits = load_word(input, at) >> (bit % 8) & low_bits(Self::MAX_PUSH);
            self.push(bits, Self::MAX_PUSH);
            ones += bits.count_ones() as usize;
            (at, count) = (at + Self::MAX_PUSH / 8, count - Self::MAX_PUSH);
        }
        let bits = load_word(input, at) >> (bit % 8) & low_bits(count);
        self.push(bits, count);
        ones + bits.count_ones() as usize
    }
}
