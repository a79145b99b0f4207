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
    /// Puts some bytes in `room`, or none at the end. The value has `owed` more at least.
    fn more(&mut self, room: &mut [u8], owed: usize) -> io::Result<usize>;

    /// Gives back the last `excess` bytes supplied.
    fn finish(&mut self, _excess: usize) {}
}

/// Reads only bytes that the value is known to have.
pub(in crate::thrift) struct Exact<R>(pub R);

impl<R: Read> Supply for Exact<R> {
    #[inline]
    fn more(&mut self, room: &mut [u8], owed: usize) -> io::Result<usize> {
        let len = owed.min(room.len());
        self.0.read(&mut room[..len])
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
    fn more(&mut self, room: &mut [u8], _: usize) -> io::Result<usize> {
        self.finish(0);
        self.unconsumed = self.reader.fill_buf()?.read(room)?;
        Ok(self.unconsumed)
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
    /// From here on, `frame` is only room.
    filled: usize,
    owed: usize,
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
            filled: 0,
            owed: 0,
            max_depth,
            error: None,
        };
        let end = match scan(&mut stream) {
            Ok(()) => stream.position,
            Err(Failed) => stream.filled,
        };
        stream.supply.finish(stream.filled - end);
        stream.frame.truncate(end);
        stream.error.map_or(Ok(()), Err)
    }

    pub(in crate::thrift) fn skip_value(&mut self, wire_type: WireType) -> Result<(), Failed> {
        skip(self, Tag::element(wire_type), self.max_depth)
    }

    #[inline(never)]
    fn fill_to(&mut self, end: usize) -> Result<(), Failed> {
        while self.filled < end {
            if self.filled == self.frame.len() {
                // Memory follows the bytes that arrive, not the claim.
                let room = self.filled.clamp(256, 64 << 10);
                self.frame.resize(self.filled + room, 0);
            }
            let (missing, room) = (end - self.filled, &mut self.frame[self.filled..]);
            match self.supply.more(room, missing.saturating_add(self.owed)) {
                Ok(0) => return Err(self.fail(0, Error::ends_early(missing as u64))),
                Ok(len) => self.filled += len.min(room.len()),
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
            match varint::decode(&self.frame[self.position..self.filled]) {
                Ok((value, len)) => {
                    self.position += len;
                    return Ok(value);
                }
                Err(VarintError::EndsEarly) => self.fill_to(self.filled + 1)?,
                Err(error) => return Err(self.malformed(0, format_args!("{error}"))),
            }
        }
    }

    #[inline]
    fn advance(&mut self, len: usize) -> Result<(), Failed> {
        let end = self.position.saturating_add(len);
        if end > self.filled {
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
    fn owed(&self) -> usize {
        self.owed
    }

    #[inline]
    fn set_owed(&mut self, len: usize) {
        self.owed = len;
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
