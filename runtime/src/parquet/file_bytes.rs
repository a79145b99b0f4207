//! Parts of a file, in memory.

use core::ops::Range;
use std::io::{self, Read, Seek, SeekFrom};

use super::{Error, ErrorKind};

/// Bytes of a file, with the offset at which they start. A plain slice is the whole file.
#[derive(Clone, Copy, Debug)]
pub struct FileBytes<'a> {
    offset: u64,
    bytes: &'a [u8],
}

impl<'a> FileBytes<'a> {
    /// The `bytes` that a range read from `offset` returned.
    pub fn at(offset: u64, bytes: &'a [u8]) -> Self {
        Self { offset, bytes }
    }

    /// Everything from the start of `range` on, which must reach its end at least.
    pub(super) fn starting_with(self, range: &Range<u64>) -> Result<&'a [u8], Error> {
        let end = self.offset.saturating_add(self.bytes.len() as u64);
        match range.start.checked_sub(self.offset) {
            Some(skipped) if range.end <= end => Ok(&self.bytes[skipped as usize..]),
            _ if range.is_empty() => Ok(&[]),
            _ => Err(Error::new(
                ErrorKind::NotFetched,
                format_args!(
                    "bytes {range:?} are needed, but {:?} were given",
                    self.offset..end
                ),
            )),
        }
    }

    pub(super) fn get(self, range: &Range<u64>) -> Result<&'a [u8], Error> {
        Ok(&self.starting_with(range)?[..(range.end - range.start) as usize])
    }
}

impl<'a, T: AsRef<[u8]> + ?Sized> From<&'a T> for FileBytes<'a> {
    fn from(file: &'a T) -> Self {
        Self::at(0, file.as_ref())
    }
}

/// Reads `range` of a file, such as one that [`Footer`](super::Footer) gave.
pub fn read_range(mut file: impl Read + Seek, range: Range<u64>) -> Result<Vec<u8>, Error> {
    let len = range.end.saturating_sub(range.start);
    let mut bytes = Vec::new();
    bytes
        .try_reserve_exact(len.try_into().unwrap_or(usize::MAX))
        .map_err(io::Error::from)?;
    file.seek(SeekFrom::Start(range.start))?;
    let read = file.take(len).read_to_end(&mut bytes)?;
    expect_whole(&range, read as u64).map(|()| bytes)
}

/// Refuses a read of `range` that gave only `read` bytes.
pub(super) fn expect_whole(range: &Range<u64>, read: u64) -> Result<(), Error> {
    if range.start + read >= range.end {
        return Ok(());
    }
    let message = format_args!("the file ends before the end of bytes {range:?}");
    Err(Error::new(ErrorKind::CutShort, message).at(range.start + read))
}
