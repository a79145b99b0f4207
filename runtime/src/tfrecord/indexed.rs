//! Reads records by number.

use std::io::{Read, Seek};

use super::frame::{FRAMING_LEN, Place};
use super::{Error, ErrorKind, Index, Reader};

/// Reads the records of a plain file in any order, through its [`Index`].
///
/// Each record is checked against its checksums and its entry. Consecutive records are read
/// without seeking, as fast as by a [`Reader`].
#[derive(Debug)]
pub struct IndexedReader<R> {
    reader: Reader<R>,
    index: Index,
    /// False at first and after an error, when the file may be anywhere.
    in_step: bool,
}

impl<R: Read + Seek> IndexedReader<R> {
    /// Reads `input` through `index`. Each worker needs an `input` with a position of its own.
    pub fn new(input: R, index: Index) -> Self {
        Self {
            reader: Reader::new(input),
            index,
            in_step: false,
        }
    }

    /// See [`Reader::set_max_record_len`].
    pub fn set_max_record_len(&mut self, limit: usize) {
        self.reader.set_max_record_len(limit);
    }

    /// The index.
    pub fn index(&self) -> &Index {
        &self.index
    }

    /// Lends the payload of record `number`. A number past the index is [`ErrorKind::BadIndex`].
    #[inline]
    pub fn get(&mut self, number: usize) -> Result<&[u8], Error> {
        let (record, entries) = (number as u64, self.index.entries());
        let Some(entry) = entries.get(number) else {
            let offset = entries
                .last()
                .map_or(0, |last| last.offset.saturating_add(last.size));
            let error = Error::new(ErrorKind::BadIndex).at(Place { record, offset });
            return Err(error.because(format!("the index has only {} records", entries.len())));
        };
        let must_seek = !std::mem::take(&mut self.in_step);
        self.reader.jump(
            Place {
                record,
                offset: entry.offset,
            },
            entry.size,
            must_seek,
        )?;
        let len = self
            .reader
            .peek_len()?
            .ok_or_else(|| self.reader.error(ErrorKind::Truncated))?;
        let size = (len as u64).saturating_add(FRAMING_LEN as u64);
        if size != entry.size {
            let cause = format!(
                "its size is {size} in the file and {} in the index",
                entry.size
            );
            return Err(self.reader.error(ErrorKind::BadIndex).because(cause));
        }
        let payload = self.reader.take_record(len)?;
        self.in_step = true;
        Ok(payload)
    }
}
