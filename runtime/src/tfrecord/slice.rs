//! Reads records that are already in memory.

use super::frame::{self, FRAMING_LEN, Place};
use super::{Error, ErrorKind};

/// Iterates over the payloads in a slice or mapped plain file, checked but not copied.
///
/// It goes on after [`ErrorKind::BadPayload`]. Any other error is its last item.
#[derive(Clone, Debug)]
pub struct SliceReader<'a> {
    rest: &'a [u8],
    place: Place,
}

impl<'a> SliceReader<'a> {
    /// Starts at the first byte of `bytes`.
    pub fn new(bytes: &'a [u8]) -> Self {
        Self {
            rest: bytes,
            place: Place::default(),
        }
    }

    /// Where the next record starts.
    pub fn offset(&self) -> u64 {
        self.place.offset
    }

    #[inline]
    fn read(&mut self) -> Result<&'a [u8], Error> {
        let (bytes, place) = (std::mem::take(&mut self.rest), self.place);
        let truncated = || Error::new(ErrorKind::Truncated).at(place);
        let header = bytes.first_chunk().ok_or_else(truncated)?;
        let len = frame::checked_len(header).ok_or_else(|| Error::bad_length(header, place))?;
        let (payload, footer) = frame::split(bytes, len).ok_or_else(truncated)?;
        self.rest = &bytes[payload.len() + FRAMING_LEN..];
        self.place.pass_record(len);
        if frame::footer(payload) != footer {
            return Err(Error::new(ErrorKind::BadPayload).at(place));
        }
        Ok(payload)
    }
}

impl<'a> Iterator for SliceReader<'a> {
    type Item = Result<&'a [u8], Error>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        (!self.rest.is_empty()).then(|| self.read())
    }
}

impl std::iter::FusedIterator for SliceReader<'_> {}
