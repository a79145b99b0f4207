//! Long lists of numbers that went from a stream straight into their `Vec`.
//!
//! Each leaves its last number in the frame, which makes the frame a shorter value of the same
//! type. Decoding that takes the other numbers over.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::any::Any;
use core::cell::Cell;

use crate::naive::output::append;
use crate::naive::types::COUNT_LEN;
use crate::naive::{Decode, Encode, Scalar};
use crate::wire::Context;
use crate::{Error, Limits};

trait Numbers: Any {
    fn append_to(&self, bytes: &mut Vec<u8>);
}

impl<T: Scalar + Encode> Numbers for Vec<T> {
    fn append_to(&self, bytes: &mut Vec<u8>) {
        append(bytes, None, |out| T::write_all(self, out));
    }
}

struct Gap {
    /// Where in the frame the bytes are missing: just after their list's count.
    offset: usize,
    len: usize,
    numbers: Cell<Option<Box<dyn Numbers>>>,
}

/// What a frame lacks.
#[derive(Default)]
pub(super) struct Lifted {
    gaps: Vec<Gap>,
    /// The bytes of all gaps.
    pub(super) len: usize,
}

impl Lifted {
    pub(super) fn push<T: Scalar + Encode>(&mut self, offset: usize, numbers: Vec<T>) {
        let len = size_of_val(&numbers[..]);
        self.len += len;
        self.gaps.push(Gap {
            offset,
            len,
            numbers: Cell::new(Some(Box::new(numbers))),
        });
    }

    /// The offset from which `frame` lacks nothing.
    pub(super) fn last_offset(&self) -> usize {
        self.gaps.last().map_or(0, |gap| gap.offset)
    }

    /// The bytes as they were in the stream.
    pub(super) fn restore(self, frame: Vec<u8>) -> Vec<u8> {
        if self.gaps.is_empty() {
            return frame;
        }
        let (mut bytes, mut done) = (Vec::with_capacity(frame.len() + self.len), 0);
        for gap in self.gaps {
            bytes.extend_from_slice(&frame[done..gap.offset]);
            if let Some(numbers) = gap.numbers.take() {
                numbers.append_to(&mut bytes);
            }
            done = gap.offset;
        }
        bytes.extend_from_slice(&frame[done..]);
        bytes
    }

    /// Decodes a value that has arrived in full, with the budget and offsets of all its bytes.
    pub(super) fn decode<'de, T: Decode<'de>>(
        self,
        frame: &'de mut [u8],
        limits: Limits,
    ) -> Result<T, Error> {
        for gap in &self.gaps {
            frame[gap.offset - COUNT_LEN..gap.offset].copy_from_slice(&1u64.to_le_bytes());
        }
        let (frame_len, ahead) = (frame.len(), Cell::new(&self.gaps[..]));
        let handover = |remaining: usize| {
            let (gap, rest) = ahead.get().split_first()?;
            (gap.offset + remaining == frame_len).then(|| ahead.set(rest))?;
            Some(gap.numbers.take()? as Box<dyn Any>)
        };
        let mut context = Context::for_len(frame_len + self.len, limits);
        if !self.gaps.is_empty() {
            context.handover = Some(&handover);
        }
        let mut value = T::placeholder();
        match context.run(frame, true, |reader| value.read(reader)) {
            Ok(_) => Ok(value),
            Err(error) => Err(self.relocate(error)),
        }
    }

    /// A decode counts offsets back from the end, as if every gap lay before the fault.
    fn relocate(&self, error: Error) -> Error {
        let Some(offset) = error.offset() else {
            return error;
        };
        let later = self
            .gaps
            .iter()
            .filter(|gap| gap.offset + self.len >= offset);
        error.at(offset - later.map(|gap| gap.len).sum::<usize>())
    }
}
