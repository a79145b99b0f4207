//! What can go wrong while reading, and where.

use std::{fmt, io};

use super::compression::Magic;
use super::frame::{Header, Place};

/// What went wrong, and what the next call to the same [`Reader`](super::Reader) does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input ends inside a record or a compressed stream. Reading resumes if it grows.
    Truncated,
    /// The payload does not match its checksum. The next call reads the record after it.
    BadPayload,
    /// The length does not match its checksum, so the next record's place is unknown. Every call
    /// fails until [`resync`](super::Reader::resync).
    BadLength,
    /// The compressed stream is damaged, or followed by other bytes. Every call fails.
    BadCompression,
    /// The payload is longer than the reader's limit. It can be skipped, or the limit raised.
    TooLarge {
        /// The payload's length.
        len: u64,
        /// The limit.
        limit: usize,
    },
    /// The caller's buffer is too short. The record is kept for the next call.
    BufferTooSmall {
        /// The payload's length.
        needed: usize,
    },
    /// The payload is intact, but not a value of the type asked for. The next call reads the
    /// record after it.
    BadValue,
    /// The index does not describe this file, or the file is compressed and cannot have one.
    BadIndex,
    /// The underlying reader failed, or memory ran out. Nothing is lost: the next call tries again.
    Io,
}

type Cause = Box<dyn std::error::Error + Send + Sync>;

/// A failure to read a record, with its place.
#[derive(Debug)]
pub struct Error(Box<Details>);

#[derive(Debug)]
struct Details {
    kind: ErrorKind,
    place: Place,
    cause: Option<Cause>,
}

impl Error {
    /// What went wrong.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The record's number, counted from 0.
    pub fn record(&self) -> u64 {
        self.0.place.record
    }

    /// Where the record starts. In a compressed file this counts uncompressed bytes.
    pub fn offset(&self) -> u64 {
        self.0.place.offset
    }

    /// The underlying error, if it is an `E`: an [`io::Error`] for [`ErrorKind::Io`], or the
    /// decoder's for [`ErrorKind::BadValue`]. Its text is already part of this error's message.
    pub fn downcast_cause<E: std::error::Error + 'static>(&self) -> Option<&E> {
        self.0.cause.as_ref()?.downcast_ref()
    }

    #[cold]
    pub(super) fn new(kind: ErrorKind) -> Self {
        Self(Box::new(Details {
            kind,
            place: Place::default(),
            cause: None,
        }))
    }

    #[cold]
    pub(super) fn io(error: io::Error) -> Self {
        Self::new(ErrorKind::Io).because(error)
    }

    #[cold]
    pub(super) fn bad_length(header: &Header, place: Place) -> Self {
        let error = Self::new(ErrorKind::BadLength).at(place);
        let advice = if cfg!(feature = "gzip") {
            ""
        } else {
            ", which needs the feature `gzip`"
        };
        match Magic::of(header) {
            Some(magic) if place.offset == 0 => {
                error.because(format!("the input looks like {magic}{advice}"))
            }
            _ => error,
        }
    }

    pub(super) fn at(mut self, place: Place) -> Self {
        self.0.place = place;
        self
    }

    pub(super) fn because(mut self, cause: impl Into<Cause>) -> Self {
        self.0.cause = Some(cause.into());
        self
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.kind() {
            ErrorKind::Truncated => write!(f, "truncated"),
            ErrorKind::BadPayload => write!(f, "bad payload checksum"),
            ErrorKind::BadLength => write!(f, "bad length checksum"),
            ErrorKind::BadCompression => write!(f, "damaged compressed stream"),
            ErrorKind::TooLarge { len, limit } => {
                write!(f, "payload of {len} bytes exceeds the limit of {limit}")
            }
            ErrorKind::BufferTooSmall { needed } => {
                write!(f, "buffer too small for the {needed} bytes")
            }
            ErrorKind::BadValue => write!(f, "cannot decode the payload"),
            ErrorKind::BadIndex => write!(f, "index does not fit the file"),
            ErrorKind::Io => write!(f, "cannot read"),
        }?;
        write!(f, " at offset {} (record {})", self.offset(), self.record())?;
        self.0
            .cause
            .iter()
            .try_for_each(|cause| write!(f, ": {cause}"))
    }
}

impl std::error::Error for Error {}

impl From<Error> for io::Error {
    fn from(error: Error) -> Self {
        let kind = match (error.kind(), error.downcast_cause::<Self>()) {
            (ErrorKind::Io, Some(cause)) => cause.kind(),
            (ErrorKind::Truncated, _) => io::ErrorKind::UnexpectedEof,
            (ErrorKind::BufferTooSmall { .. }, _) => io::ErrorKind::InvalidInput,
            _ => io::ErrorKind::InvalidData,
        };
        Self::new(kind, error)
    }
}
