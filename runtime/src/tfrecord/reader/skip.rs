//! Passes over a record without holding it in memory.

use std::io::Read;

use super::{Error, ErrorKind, Reader, Unfinished};
use crate::tfrecord::checksum;
use crate::tfrecord::frame::{self, FOOTER_LEN, HEADER_LEN};

#[derive(Clone, Copy)]
pub struct Progress {
    len: u64,
    passed: u64,
    checksum: checksum::Running,
}

impl Progress {
    pub fn bytes_taken(self) -> u64 {
        HEADER_LEN as u64 + self.passed
    }
}

impl<R: Read> Reader<R> {
    /// Checks the next record and passes over it, and returns its payload's length. This takes
    /// constant memory, so the limit on a record's length does not apply.
    ///
    /// If an error stops it after the header, the next call of any kind first completes the skip.
    #[inline]
    pub fn skip_record(&mut self) -> Result<Option<u64>, Error> {
        if let Some(Unfinished::Skip(progress)) = self.unfinished {
            return self.finish_skip(progress).map(Some);
        }
        let Some(len) = self.peek_any_len()? else {
            return Ok(None);
        };
        if frame::split(self.window.unread(), len).is_some() {
            return self.take_record(len as usize).map(|_| Some(len));
        }
        self.window.take(HEADER_LEN);
        self.finish_skip(Progress {
            len,
            passed: 0,
            checksum: checksum::Running::default(),
        })
        .map(Some)
    }

    pub(super) fn finish_skip(&mut self, mut progress: Progress) -> Result<u64, Error> {
        loop {
            let at_hand = (progress.len - progress.passed).min(self.window.unread().len() as u64);
            let piece = self.window.take(at_hand as usize);
            if self.verify_payloads {
                progress.checksum.add(piece);
            }
            progress.passed += at_hand;
            self.unfinished = Some(Unfinished::Skip(progress));
            if progress.passed == progress.len {
                break;
            }
            self.require(1)?;
        }
        self.require(FOOTER_LEN)?;
        let intact = self.window.take(FOOTER_LEN) == progress.checksum.value().to_le_bytes();
        let place = self.place;
        self.place.pass_record(progress.len);
        self.unfinished = None;
        if self.verify_payloads && !intact {
            self.bad_payloads.last = Some((place, usize::MAX));
            return Err(Error::new(ErrorKind::BadPayload).at(place));
        }
        Ok(progress.len)
    }
}
