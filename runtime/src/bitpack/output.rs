//! Appends to a `Vec` with stores that may overshoot.

use alloc::vec::Vec;

use crate::varint;

/// Keeps the `Vec` a little longer than what has been written, until it is dropped.
pub struct Output<'a> {
    bytes: &'a mut Vec<u8>,
    len: usize,
}

impl<'a> Output<'a> {
    /// Enough for a vector, or a few varints.
    const SLACK: usize = 64;

    #[inline(always)]
    pub fn new(bytes: &'a mut Vec<u8>) -> Self {
        Self {
            len: bytes.len(),
            bytes,
        }
    }

    /// At least `len` bytes and the slack, after what has been written.
    #[inline(always)]
    pub fn room(&mut self, len: usize) -> &mut [u8] {
        let needed = self.len + len + Self::SLACK;
        if self.bytes.len() < needed {
            grow(self.bytes, needed);
        }
        &mut self.bytes[self.len..]
    }

    /// Counts `len` bytes of the room as written.
    #[inline(always)]
    pub fn advance(&mut self, len: usize) {
        self.len += len;
    }

    #[inline(always)]
    pub fn varint(&mut self, value: u64) {
        let room = self.room(0);
        self.len += varint::encode(value, room.first_chunk_mut().expect("room was made"));
    }
}

/// Zeroes little at a time, so that the bytes are still in the cache when they are written.
#[cold]
fn grow(bytes: &mut Vec<u8>, needed: usize) {
    bytes.reserve(needed - bytes.len());
    let ahead = needed + needed.min(2048);
    bytes.resize(ahead.min(bytes.capacity()), 0);
}

impl Drop for Output<'_> {
    #[inline(always)]
    fn drop(&mut self) {
        self.bytes.truncate(self.len);
    }
}
