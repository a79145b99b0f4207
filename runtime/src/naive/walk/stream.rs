//! Taking exactly one value's bytes from a stream.
//!
//! Each count raises the least length that the value can have, so reads are large and yet never go
//! beyond it.

use alloc::vec::Vec;
use core::cell::RefCell;
use std::io::{self, Read};

use super::Pass;
use crate::Limits;
use crate::naive::Decode;
use crate::wire::Failed;

/// Room is made for this much before it has arrived. Beyond it, memory follows the stream.
const TRUSTED_LEN: usize = 64 << 10;

struct Stream<'s> {
    reader: &'s mut dyn Read,
    frame: &'s mut Vec<u8>,
    /// The value's length, if every count still to come is zero.
    least_len: usize,
    error: Option<io::Error>,
}

#[derive(Clone, Copy)]
struct Scan<'r, 's> {
    stream: &'r RefCell<Stream<'s>>,
    offset: usize,
    depth_left: u32,
}

/// Replaces the content of `frame` by the next `T` in `reader`. If that is cut short or nests too
/// deep, decoding `frame` says so.
pub(in crate::naive) fn collect<'de, T: Decode<'de>>(
    reader: &mut dyn Read,
    frame: &mut Vec<u8>,
    limits: Limits,
) -> io::Result<()> {
    frame.clear();
    let stream = RefCell::new(Stream {
        reader,
        frame,
        least_len: T::EXTENT.min_len,
        error: None,
    });
    _ = T::walk(Scan {
        stream: &stream,
        offset: 0,
        depth_left: limits.levels(),
    });
    let mut stream = stream.into_inner();
    _ = stream.fill_to(stream.least_len);
    stream.error.map_or(Ok(()), Err)
}

impl Stream<'_> {
    #[inline]
    fn fill_to(&mut self, end: usize) -> Result<(), Failed> {
        if self.frame.len() < end && self.error.is_none() {
            self.fill();
        }
        (self.frame.len() >= end && self.error.is_none())
            .then_some(())
            .ok_or(Failed)
    }

    #[inline(never)]
    fn fill(&mut self) {
        let owed = self.least_len - self.frame.len();
        self.frame.reserve(owed.min(TRUSTED_LEN));
        self.error = self.reader.take(owed as u64).read_to_end(self.frame).err();
    }
}

impl Pass for Scan<'_, '_> {
    type Place = usize;
    const VALIDATES: bool = false;

    #[inline]
    fn place(self) -> usize {
        self.offset
    }

    #[inline]
    fn move_to(&mut self, place: usize) {
        self.offset = place;
    }

    #[inline]
    fn skip(&mut self, len: usize) -> Result<(), Failed> {
        self.offset += len;
        Ok(())
    }

    #[inline]
    fn count(&mut self, min_len: usize) -> Result<usize, Failed> {
        let stream = &mut *self.stream.borrow_mut();
        let start = self.offset;
        self.offset += size_of::<u64>();
        stream.fill_to(self.offset)?;
        let count = u64::from_le_bytes(*stream.frame[start..].first_chunk().ok_or(Failed)?);
        let count = usize::try_from(count).map_err(|_| Failed)?;
        stream.least_len = count
            .checked_mul(min_len)
            .and_then(|len| stream.least_len.checked_add(len))
            .filter(|&len| len <= isize::MAX as usize)
            .ok_or(Failed)?;
        Ok(count)
    }

    #[inline]
    fn descend(&mut self) -> Result<(), Failed> {
        self.depth_left = self.depth_left.checked_sub(1).ok_or(Failed)?;
        Ok(())
    }
}
