//! Taking exactly one value's bytes from a stream.
//!
//! Each count raises the least length that the value can have, so reads are large and yet never go
//! beyond it.

use alloc::vec::Vec;
use core::any::Any;
use core::cell::RefCell;
use std::io::Read;

use super::Pass;
use super::lifted::Lifted;
use crate::naive::{Decode, DecodeOwned, Decoder, Encode, Scalar, scalar};
use crate::wire::Failed;
use crate::{Error, ErrorKind, Limits};

/// Room is made for this much before it has arrived. Beyond it, memory follows the stream.
const TRUSTED_LEN: usize = 64 << 10;

/// A list of numbers of which this many bytes are still to come is read into its own `Vec`.
const LONG_LEN: usize = 1 << 10;

struct Stream<'s> {
    reader: &'s mut dyn Read,
    frame: &'s mut Vec<u8>,
    /// The frame's final length, if every count still to come is zero.
    least_len: usize,
    /// How many bytes the reader is known to hold for the value, or zero.
    known_len: usize,
    lifted: Lifted,
    /// Set once the reader has ended or failed.
    end: Option<Result<(), Error>>,
}

#[derive(Clone, Copy)]
struct Scan<'r, 's, const LIFTS: bool> {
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
) -> Result<(), Error> {
    scan::<T, false>(reader, frame, 0, limits).map(drop)
}

/// Decodes the next `T` in `reader`, which must fill `known_len` bytes unless that is zero.
pub(in crate::naive) fn read_owned<T: DecodeOwned>(
    reader: &mut dyn Read,
    known_len: usize,
    limits: Limits,
) -> Result<T, Error> {
    let mut frame = Vec::with_capacity(256);
    match scan::<T, true>(reader, &mut frame, known_len, limits)? {
        (lifted, true) => lifted.decode(&mut frame, limits),
        // Which count is the first to claim too much depends on all the bytes after it.
        (lifted, false) => Decoder::new(limits).slice(&lifted.restore(frame)),
    }
}

/// Returns what `frame` lacks, and whether the value has arrived in full.
fn scan<'de, T: Decode<'de>, const LIFTS: bool>(
    reader: &mut dyn Read,
    frame: &mut Vec<u8>,
    known_len: usize,
    limits: Limits,
) -> Result<(Lifted, bool), Error> {
    frame.clear();
    let stream = RefCell::new(Stream {
        reader,
        frame,
        least_len: T::EXTENT.min_len,
        known_len,
        lifted: Lifted::default(),
        end: None,
    });
    let walked = T::walk(Scan::<LIFTS> {
        stream: &stream,
        offset: 0,
        depth_left: limits.levels(),
    });
    let mut stream = stream.into_inner();
    let is_whole = stream.fill_to(stream.safe_len()).and(walked).is_ok();
    stream.end.transpose()?;
    Ok((stream.lifted, is_whole))
}

/// Appends `len` bytes to `bytes`. If there are fewer, it says how the reader ended.
fn read(reader: &mut dyn Read, len: usize, bytes: &mut Vec<u8>) -> Option<Result<(), Error>> {
    bytes.reserve(len.min(TRUSTED_LEN));
    match reader.take(len as u64).read_to_end(bytes) {
        Ok(read) => (read < len).then_some(Ok(())),
        Err(error) => Some(Err(error.into())),
    }
}

impl Stream<'_> {
    /// How long the frame can get without a byte from beyond the value.
    fn safe_len(&self) -> usize {
        self.least_len
            .max(self.known_len.saturating_sub(self.lifted.len))
    }

    #[inline]
    fn fill_to(&mut self, end: usize) -> Result<(), Failed> {
        if self.frame.len() < end {
            self.fill(end)?;
        }
        Ok(())
    }

    #[inline(never)]
    fn fill(&mut self, end: usize) -> Result<(), Failed> {
        // What is read ahead of a long list is copied twice, so reads start small after each.
        let least = if self.lifted.len == 0 { LONG_LEN } else { 128 };
        let ahead = (end - self.lifted.last_offset()).clamp(least, TRUSTED_LEN);
        if self.end.is_none() {
            let len = end.saturating_add(ahead).min(self.safe_len()) - self.frame.len();
            self.end = read(self.reader, len, self.frame);
        }
        self.goes_on()
    }

    fn goes_on(&self) -> Result<(), Failed> {
        self.end.is_none().then_some(()).ok_or(Failed)
    }

    /// Takes `len` numbers from offset `start` on, which reach beyond the frame's end.
    #[inline(never)]
    fn lift<T: Scalar + Encode>(&mut self, start: usize, len: usize) -> Result<(), Failed> {
        let mut numbers = Vec::<T>::new();
        while numbers.len() < len && self.end.is_none() {
            let before = numbers.len();
            // One place stays free for the list's last number.
            if numbers.capacity() <= before + 1 {
                let arrived = self.frame.len() + self.lifted.len + size_of_val(&numbers[..]);
                let trusted = arrived.max(self.known_len).max(TRUSTED_LEN) / size_of::<T>();
                if let Err(error) = numbers.try_reserve_exact(trusted.min(len - before) + 1) {
                    self.end = Some(Err(Error::new(ErrorKind::MemoryLimit, error)));
                    break;
                }
            }
            let room = len.min(numbers.capacity() - 1) - before;
            self.read_numbers(start, room, &mut numbers);
        }
        self.least_len -= size_of_val(&numbers[..]);
        self.lifted.push(start, numbers);
        self.goes_on()
    }

    /// Appends some numbers, for which `numbers` has `room`. `Read` fills only a `Vec` of bytes, so
    /// other types go through the frame's end, in pieces that stay in the cache.
    fn read_numbers<T: Scalar>(&mut self, start: usize, room: usize, numbers: &mut Vec<T>) {
        let waiting = self.frame.len() - start;
        if let (0, Some(bytes)) = (waiting, (numbers as &mut dyn Any).downcast_mut()) {
            self.end = read(self.reader, room, bytes);
            return;
        }
        if waiting < size_of::<T>() {
            let len = (room * size_of::<T>()).min(TRUSTED_LEN / 2) - waiting;
            self.end = read(self.reader, len, self.frame);
        }
        scalar::extend(numbers, &self.frame[start..]);
        let incomplete = (self.frame.len() - start) % size_of::<T>();
        self.frame.drain(start..self.frame.len() - incomplete);
    }
}

impl<const LIFTS: bool> Pass for Scan<'_, '_, LIFTS> {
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
    fn lift<T: Scalar + Encode>(self, len: usize) -> Result<usize, Failed> {
        let byte_len = len * size_of::<T>();
        if LIFTS && byte_len >= LONG_LEN {
            let stream = &mut *self.stream.borrow_mut();
            if self.offset + byte_len >= stream.frame.len() + LONG_LEN {
                return stream.lift::<T>(self.offset, len - 1).map(|()| 1);
            }
        }
        Ok(len)
    }

    #[inline]
    fn descend(&mut self) -> Result<(), Failed> {
        self.depth_left = self.depth_left.checked_sub(1).ok_or(Failed)?;
        Ok(())
    }
}
