//! A buffer of bytes that have been read but not yet used.

use std::io::{self, Read};

use super::Error;

/// How much is read at a time: few system calls, and still inside the second-level cache.
pub const READ_AHEAD: usize = 256 << 10;
const FIRST_SIZE: usize = 8 << 10;

/// Grows only when it is full, so its size follows the bytes that really arrive.
#[derive(Default)]
pub struct Window {
    buffer: Vec<u8>,
    start: usize,
    end: usize,
}

impl Window {
    #[inline]
    pub fn unread(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    /// Uses up `len` unread bytes, and lends them.
    #[inline]
    pub fn take(&mut self, len: usize) -> &[u8] {
        self.start += len;
        &self.buffer[self.start - len..self.start]
    }

    /// Makes the last `len` bytes taken unread again, unless a refill has dropped them.
    pub fn untake(&mut self, len: usize) -> bool {
        self.start
            .checked_sub(len)
            .map(|start| self.start = start)
            .is_some()
    }

    pub fn clear(&mut self) {
        (self.start, self.end) = (0, 0);
    }

    /// Calls `read` once, for no more than brings the unread bytes up to `most`, which must be more
    /// than there are. Returns false at the end of the input.
    pub fn refill(
        &mut self,
        most: usize,
        read: impl FnOnce(&mut [u8]) -> Result<usize, Error>,
    ) -> Result<bool, Error> {
        let was_full = self.end == self.buffer.len();
        // Moving no more than was used keeps the total linear.
        if self.start >= self.end - self.start {
            self.buffer.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
        }
        let wanted = self.start.saturating_add(most);
        if was_full && wanted > self.buffer.len() {
            let size = wanted
                .min(self.buffer.len().saturating_mul(2))
                .max(FIRST_SIZE);
            let reserved = self.buffer.try_reserve_exact(size - self.buffer.len());
            reserved.map_err(|error| Error::io(error.into()))?;
            self.buffer.resize(size, 0);
        }
        let stop = wanted.min(self.buffer.len());
        let arrived = read(&mut self.buffer[self.end..stop])?;
        self.end += arrived;
        Ok(arrived > 0)
    }
}

/// One read, tried again if it is interrupted.
pub fn read_some(input: &mut impl Read, out: &mut [u8]) -> Result<usize, Error> {
    loop {
        match input.read(out) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            result => return result.map_err(Error::io),
        }
    }
}
