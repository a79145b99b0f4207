//! Reads records from a stream.

mod records;
mod resync;
mod skip;

use std::fmt;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;

use super::frame::{self, FRAMING_LEN, HEADER_LEN, Place};
use super::source::Source;
use super::window::{READ_AHEAD, Window};
use super::{Compression, Error, ErrorKind};

pub use records::Records;

/// The longest payload that a [`Reader`] accepts by default: 2 GiB, the most that a protocol
/// buffer can hold.
pub const DEFAULT_MAX_RECORD_LEN: usize = 1 << 31;

/// Reads and checks records from any [`Read`]. It does its own buffering and never seeks.
///
/// `Ok(None)` is a clean end, and [`ErrorKind`] says what follows each error. After a clean end or
/// [`ErrorKind::Truncated`], the next call reads whatever has been appended since.
pub struct Reader<R> {
    source: Source<R>,
    window: Window,
    /// Of the window's first unread byte, except during a skip, when it is the skipped record's.
    place: Place,
    unfinished: Option<Unfinished>,
    max_record_len: usize,
    verify_payloads: bool,
    bad_payloads: resync::BadPayloads,
}

/// Work that an error or the end of the input cut short, and that the next call takes up.
#[derive(Clone, Copy)]
enum Unfinished {
    Skip(skip::Progress),
    Search,
}

impl Reader<File> {
    /// Opens a file, and recognises its compression as [`detect`](Self::detect) does. The name
    /// matters only while the file is empty: an empty `.gz` is an unfinished stream.
    pub fn open(path: impl AsRef<Path>) -> io::Result<Self> {
        Ok(Self::detect_named(File::open(&path)?, path))
    }
}

impl<R: Read> Reader<R> {
    /// Reads plain records.
    pub fn new(input: R) -> Self {
        Self::with_compression(input, Compression::None)
    }

    /// Reads records whose compression is known.
    pub fn with_compression(input: R, compression: Compression) -> Self {
        Self::from_source(Source::new(input, compression))
    }

    /// Reads plain records if the first header's checksum matches, and otherwise GZIP or ZLIB if
    /// the input starts like one and the feature `gzip` is on.
    pub fn detect(input: R) -> Self {
        Self::from_source(Source::detect(input, Compression::None))
    }

    /// Like [`open`](Reader::open), for a file that is already open or wrapped in another reader.
    pub fn detect_named(input: R, name: impl AsRef<Path>) -> Self {
        Self::from_source(Source::detect(input, Compression::from_extension(name)))
    }

    fn from_source(source: Source<R>) -> Self {
        Self {
            source,
            window: Window::default(),
            place: Place::default(),
            unfinished: None,
            max_record_len: DEFAULT_MAX_RECORD_LEN,
            verify_payloads: true,
            bad_payloads: resync::BadPayloads::default(),
        }
    }

    /// Changes the longest payload that is read into memory, from [`DEFAULT_MAX_RECORD_LEN`].
    pub fn set_max_record_len(&mut self, limit: usize) {
        self.max_record_len = limit;
    }

    /// Switches the check of payloads off or on again. Lengths are always checked.
    pub fn set_verify_payloads(&mut self, verify: bool) {
        self.verify_payloads = verify;
    }

    /// Lends the next payload from the reader's buffer.
    #[inline]
    pub fn next_record(&mut self) -> Result<Option<&[u8]>, Error> {
        self.peek_len()?
            .map(|len| self.take_record(len))
            .transpose()
    }

    /// Lends the next payload to `decode`, whose value may borrow from it. A failure to decode is
    /// [`ErrorKind::BadValue`], with the record's place.
    #[inline]
    pub fn next_with<'a, T, E>(
        &'a mut self,
        decode: impl FnOnce(&'a [u8]) -> Result<T, E>,
    ) -> Result<Option<T>, Error>
    where
        E: Into<Box<dyn std::error::Error + Send + Sync>>,
    {
        let Some(len) = self.peek_len()? else {
            return Ok(None);
        };
        let place = self.place;
        let decoded = decode(self.take_record(len)?);
        decoded
            .map(Some)
            .map_err(|error| Error::new(ErrorKind::BadValue).at(place).because(error))
    }

    /// Copies the next payload to the start of `buffer`, and returns its length. If it does not
    /// fit, [`ErrorKind::BufferTooSmall`] gives the size needed and the record is kept.
    #[inline]
    pub fn read_into(&mut self, buffer: &mut [u8]) -> Result<Option<usize>, Error> {
        let Some(needed) = self.peek_len()? else {
            return Ok(None);
        };
        let Some(buffer) = buffer.get_mut(..needed) else {
            return Err(self.error(ErrorKind::BufferTooSmall { needed }));
        };
        buffer.copy_from_slice(self.take_record(needed)?);
        Ok(Some(needed))
    }

    /// The next payload's length, once it has passed its checksum and the limit.
    #[inline(always)]
    pub fn peek_len(&mut self) -> Result<Option<usize>, Error> {
        let limit = self.max_record_len;
        match self.peek_any_len()? {
            Some(len) if len > limit as u64 => Err(self.error(ErrorKind::TooLarge { len, limit })),
            len => Ok(len.map(|len| len as usize)),
        }
    }

    /// Where the next record starts. In a compressed file this counts uncompressed bytes.
    pub fn offset(&self) -> u64 {
        self.place.offset
    }

    /// The next record's number, counted from 0. Damage that was passed over counts as one record.
    pub fn record_number(&self) -> u64 {
        self.place.record
    }

    /// The input, which has usually been read beyond [`offset`](Self::offset).
    pub fn get_ref(&self) -> &R {
        &self.source.input
    }

    /// The input, for one that is fed by hand. Reading from it directly loses records.
    pub fn get_mut(&mut self) -> &mut R {
        &mut self.source.input
    }

    /// Gives the input back. Bytes that were read ahead are lost.
    pub fn into_inner(self) -> R {
        self.source.input
    }

    pub(super) fn is_compressed(&self) -> bool {
        self.source.is_compressed()
    }

    pub(super) fn error(&self, kind: ErrorKind) -> Error {
        Error::new(kind).at(self.place)
    }

    #[inline(always)]
    fn peek_any_len(&mut self) -> Result<Option<u64>, Error> {
        self.bad_payloads.last = None;
        if (self.unfinished.is_some() || self.window.unread().len() < HEADER_LEN)
            && !self.await_header()?
        {
            return Ok(None);
        }
        let header = self.window.unread().first_chunk().expect("a whole header");
        frame::checked_len(header)
            .map(Some)
            .ok_or_else(|| Error::bad_length(header, self.place))
    }

    /// Returns false at a clean end.
    #[cold]
    fn await_header(&mut self) -> Result<bool, Error> {
        if let Some(Unfinished::Skip(progress)) = self.unfinished {
            self.finish_skip(progress)?;
        }
        if matches!(self.unfinished, Some(Unfinished::Search)) && !self.search()? {
            return Ok(false);
        }
        if self.window.unread().is_empty() && !self.fill(1)? {
            return Ok(false);
        }
        self.require(HEADER_LEN).map(|()| true)
    }

    /// Reads the record whose header has been checked and says `len`.
    #[inline(always)]
    pub(super) fn take_record(&mut self, len: usize) -> Result<&[u8], Error> {
        let size = len.saturating_add(FRAMING_LEN);
        if self.window.unread().len() < size {
            self.require(size)?;
        }
        let place = self.place;
        self.place.pass_record(len as u64);
        let (payload, footer) =
            frame::split(self.window.take(size), len as u64).expect("a whole record");
        if self.verify_payloads && frame::footer(payload) != footer {
            self.bad_payloads.last = Some((place, size));
            return Err(Error::new(ErrorKind::BadPayload).at(place));
        }
        Ok(payload)
    }

    #[cold]
    fn require(&mut self, len: usize) -> Result<(), Error> {
        if self.fill(len)? {
            Ok(())
        } else {
            Err(self.error(ErrorKind::Truncated))
        }
    }

    /// Reads until `len` bytes are unread. Returns false if the input ends first.
    fn fill(&mut self, len: usize) -> Result<bool, Error> {
        // Stopping at the header after a large record leaves next to nothing to move afterwards.
        let is_large = len >= READ_AHEAD / 4;
        self.fill_at_most(
            len,
            if is_large {
                len.saturating_add(HEADER_LEN)
            } else {
                READ_AHEAD
            },
        )
    }

    fn fill_at_most(&mut self, len: usize, most: usize) -> Result<bool, Error> {
        while self.window.unread().len() < len {
            let refilled = self.window.refill(most, |out| self.source.read(out));
            if !refilled.map_err(|error| error.at(self.place))? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

impl<R: Read + Seek> Reader<R> {
    /// Goes to the record at `place` in a plain file, and reads only its `size` bytes. The record
    /// that comes next anyway is read with the usual read-ahead, unless `must_seek`.
    pub(super) fn jump(&mut self, place: Place, size: u64, must_seek: bool) -> Result<(), Error> {
        if !must_seek && self.place.offset == place.offset {
            self.place = place;
            return Ok(());
        }
        self.place = place;
        self.window.clear();
        let sought = self.source.input.seek(SeekFrom::Start(place.offset));
        sought.map_err(|error| Error::io(error).at(place))?;
        let most = size.clamp(HEADER_LEN as u64, READ_AHEAD as u64) as usize;
        self.fill_at_most(most, most).map(drop)
    }
}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader")
            .field("place", &self.place)
            .finish_non_exhaustive()
    }
}
