//! Finds the next record after damage.

use std::io::Read;

use super::{Error, ErrorKind, Reader, Unfinished};
use crate::tfrecord::frame::{self, HEADER_LEN, Place};

#[derive(Default)]
pub struct BadPayloads {
    /// Set if the last call met a bad payload: its place, and its size with the framing, or
    /// `usize::MAX` if it was never held whole.
    pub last: Option<(Place, usize)>,
    /// Bytes before this offset are not read a third time, which keeps the work linear.
    reread_to: u64,
}

impl<R: Read> Reader<R> {
    /// After an error, goes to the next valid header and returns its offset, or `None` if the input
    /// ends first. In that case later calls go on searching whatever is appended.
    ///
    /// After a bad payload that is followed by a valid header or the end, this stays where it is.
    /// Otherwise it searches from the damaged record's second byte, so it also finds records that
    /// were appended to a file cut short. The search can match records nested in a payload.
    pub fn resync(&mut self) -> Result<Option<u64>, Error> {
        match self.unfinished {
            Some(Unfinished::Search) => {}
            Some(Unfinished::Skip(progress)) => {
                self.place.offset += progress.bytes_taken();
                self.place.record += 1;
            }
            None => match self.bad_payloads.last.take() {
                Some((bad, size)) => self.reconsider(bad, size)?,
                None => self.leave_record()?,
            },
        }
        self.unfinished = Some(Unfinished::Search);
        Ok(self.search()?.then_some(self.place.offset))
    }

    /// Steps off the first byte of a record that could not be read.
    fn leave_record(&mut self) -> Result<(), Error> {
        if self.fill(1)? {
            self.discard(1);
            self.place.record += 1;
        }
        Ok(())
    }

    /// Goes back into the bad record just passed, unless what follows it shows that it was whole.
    fn reconsider(&mut self, bad: Place, size: usize) -> Result<(), Error> {
        if bad.offset < self.bad_payloads.reread_to || !self.window.untake(size) {
            return Ok(());
        }
        let filled = self.fill(size + HEADER_LEN);
        let after = &self.window.unread()[size..];
        if after.is_empty() || after.first_chunk().and_then(frame::checked_len).is_some() {
            self.window.take(size);
        } else {
            self.bad_payloads.reread_to = self.place.offset;
            self.place.offset = bad.offset;
            self.discard(1);
        }
        // The search meets other errors again, once it has used what was read.
        match filled {
            Err(error) if error.kind() == ErrorKind::Io => {
                self.unfinished = Some(Unfinished::Search);
                Err(error)
            }
            _ => Ok(()),
        }
    }

    /// Returns false if the input ends before a valid header.
    pub(super) fn search(&mut self) -> Result<bool, Error> {
        while self.fill(HEADER_LEN)? {
            let unread = self.window.unread();
            if let Some(start) = frame::find_header(unread) {
                self.discard(start);
                self.unfinished = None;
                return Ok(true);
            }
            self.discard(unread.len() - (HEADER_LEN - 1));
        }
        Ok(false)
    }

    fn discard(&mut self, len: usize) {
        self.window.take(len);
        self.place.offset += len as u64;
    }
}
