//! Taking exactly one value's bytes from a stream.

use alloc::vec::Vec;
use core::fmt;
use std::io::{self, BufRead, Read};

use super::{Source, skip};
use crate::error::Step;
use crate::thrift::WireType;
use crate::thrift::wire_type::Tag;
use crate::varint::{self, VarintError};
use crate::wire::Failed;
use crate::{Error, ErrorKind, Limits};

/// A stream that can be left just after a value.
pub(in crate::thrift) trait Supply {
    /// Appends some bytes to `frame`, or none at the end. The value has `owed` more at least.
    fn more(&mut self, frame: &mut Vec<u8>, owed: usize) -> io::Result<()>;

    /// Gives back the last `excess` bytes supplied.
    fn finish(&mut self, _excess: usize) {}
}

/// Reads only bytes that the value is known to have.
pub(in crate::thrift) struct Exact<R>(pub R);

impl<R: Read> Supply for Exact<R> {
    #[inline]
    fn more(&mut self, frame: &mut Vec<u8>, owed: usize) -> io::Result<()> {
        // The frame at most doubles, so memory follows the bytes that arrive, not the claim.
        let start = frame.len();
        frame.resize(start + owed.min(start.max(4096)), 0);
        let read = self.0.read(&mut frame[start..]);
        frame.truncate(start + *read.as_ref().unwrap_or(&0));
        read.map(drop)
    }
}

/// Looks ahead in the stream's buffer, and consumes only what the value took.
pub(in crate::thrift) struct Buffered<R> {
    reader: R,
    unconsumed: usize,
}

impl<R> Buffered<R> {
    pub(in crate::thrift) fn new(reader: R) -> Self {
        Self {
            reader,
            unconsumed: 0,
        }
    }
}

impl<R: BufRead> Supply for Buffered<R> {
    fn more(&mut self, frame: &mut Vec<u8>, _: usize) -> io::Result<()> {
        self.finish(0);
        let ahead = self.reader.fill_buf()?;
        self.unconsumed = ahead.len().min(frame.len().max(256));
        frame.extend_from_slice(&ahead[..self.unconsumed]);
        Ok(())
    }

    fn finish(&mut self, excess: usize) {
        self.reader
            .consume(core::mem::take(&mut self.unconsumed).saturating_sub(excess));
    }
}

/// Collects in `frame` the bytes that are read through it.
pub(in crate::thrift) struct Stream<'f, S> {
    supply: S,
    frame: &'f mut Vec<u8>,
    position: usize,
    /// The value reaches at least this far.
    known_end: usize,
    max_depth: u32,
    error: Option<Error>,
}

impl<'f, S: Supply> Stream<'f, S> {
    /// Replaces the content of `frame` by the bytes that `scan` passes over, up to any fault.
    pub(in crate::thrift) fn collect(
        supply: S,
        frame: &'f mut Vec<u8>,
        limits: Limits,
        scan: impl FnOnce(&mut Self) -> Result<(), Failed>,
    ) -> Result<(), Error> {
        frame.clear();
        let max_depth = limits.levels();
        let mut stream = Self {
            supply,
            frame,
            position: 0,
            known_end: 0,
            max_depth,
            error: None,
        };
        if scan(&mut stream).is_ok() {
            stream.supply.finish(stream.frame.len() - stream.position);
            stream.frame.truncate(stream.position);
        } else {
            stream.supply.finish(0);
        }
        stream.error.map_or(Ok(()), Err)
    }

    pub(in crate::thrift) fn skip_value(&mut self, wire_type: WireType) -> Result<(), Failed> {
        skip(self, Tag::element(wire_type), self.max_depth)
    }

    #[inline(never)]
    fn fill_to(&mut self, end: usize) -> Result<(), Failed> {
        while self.frame.len() < end {
            let len = self.frame.len();
            match self.supply.more(self.frame, end.max(self.known_end) - len) {
                Ok(()) if self.frame.len() == len => {
                    return Err(self.fail(0, Error::ends_early((end - len) as u64)));
                }
                Err(error) if error.kind() != io::ErrorKind::Interrupted => {
                    return Err(self.fail(0, error.into()));
                }
                _ => {}
            }
        }
        Ok(())
    }

    #[cold]
    fn fail(&mut self, back: usize, error: Error) -> Failed {
        self.error = Some(error.at(self.position - back));
        Failed
    }
}

impl<S: Supply> Source for Stream<'_, S> {
    #[inline]
    fn next_byte(&mut self) -> Result<u8, Failed> {
        self.advance(1)?;
        Ok(self.frame[self.position - 1])
    }

    #[inline]
    fn varint(&mut self) -> Result<u64, Failed> {
        loop {
            match varint::decode(&self.frame[self.position..]) {
                Ok((value, len)) => {
                    self.position += len;
                    return Ok(value);
                }
                Err(VarintError::EndsEarly) => self.fill_to(self.frame.len() + 1)?,
                Err(error) => return Err(self.malformed(0, format_args!("{error}"))),
            }
        }
    }

    #[inline]
    fn advance(&mut self, len: usize) -> Result<(), Failed> {
        let end = self.position.saturating_add(len);
        if end > self.frame.len() {
            self.fill_to(end)?;
        }
        self.position = end;
        Ok(())
    }

    #[inline]
    fn length(&mut self) -> Result<usize, Failed> {
        let start = self.position;
        let len = self.varint()?;
        self.possible_length(len, self.position - start)
    }

    #[inline]
    fn expect_at_least(&mut self, len: usize) {
        self.known_end = self.known_end.max(self.position.saturating_add(len));
    }

    fn mark(&self) -> usize {
        self.position
    }

    fn malformed(&mut self, back: usize, message: fmt::Arguments<'_>) -> Failed {
        self.fail(back, Error::new(ErrorKind::Malformed, message))
    }

    fn too_deep(&mut self) -> Failed {
        self.fail(0, Error::too_deep(self.max_depth))
    }

    fn inside(&mut self, step: Step) -> Failed {
        self.error.iter_mut().for_each(|error| error.add_step(step));
        Failed
    }
}
