//! What can be wrong with a Parquet file.

use core::fmt;
use std::io;

/// Why a Parquet file could not be read or written, and where. It prints on one line.
pub struct Error(Box<Details>);

struct Details {
    kind: ErrorKind,
    message: String,
    offset: Option<u64>,
    source: Option<Box<dyn std::error::Error + Send + Sync>>,
}

/// The cause of an [`Error`], to match on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The file does not end as Parquet does, and is not known to start that way.
    NotParquet,
    /// The file starts as Parquet does, but its end is missing.
    CutShort,
    /// A length or offset points outside the file, or a page outside its chunk.
    OutOfBounds,
    /// A Thrift struct could not be decoded or encoded; [`Error::thrift`] has the details.
    Thrift,
    /// The schema is not a tree, or the row groups do not match it.
    BadSchema,
    /// The footer is encrypted. [`RawFooter::crypto_metadata`](super::RawFooter::crypto_metadata)
    /// reads what is in the clear.
    EncryptedFooter,
    /// The chunk is encrypted.
    EncryptedColumn,
    /// The footer is signed, so that a changed one would not verify.
    SignedFooter,
    /// The chunk has no metadata.
    NoChunkMetadata,
    /// The chunk's pages are in another file.
    ExternalChunk,
    /// The bytes that were given do not cover the part of the file that is needed.
    NotFetched,
    /// The reader or writer failed; [`source`](std::error::Error::source) is its error.
    Io,
}

impl Error {
    #[cold]
    pub(super) fn new(kind: ErrorKind, message: impl fmt::Display) -> Self {
        Self(Box::new(Details {
            kind,
            message: message.to_string(),
            offset: None,
            source: None,
        }))
    }

    pub(super) fn at(mut self, offset: u64) -> Self {
        self.0.offset = Some(offset);
        self
    }

    /// Wraps the error of a struct that starts at `start` in the file.
    #[cold]
    pub(super) fn in_struct(start: u64, source: crate::Error) -> Self {
        let mut error = match source.path() {
            path if path.is_empty() => Self::new(ErrorKind::Thrift, source.message()),
            path => Self::new(
                ErrorKind::Thrift,
                format_args!("{path}: {}", source.message()),
            ),
        };
        error.0.offset = source
            .offset()
            .map(|offset| start.saturating_add(offset as u64));
        error.0.source = Some(source.into());
        error
    }

    /// The cause.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// Where in the file the fault lies, if it has one place.
    pub fn offset(&self) -> Option<u64> {
        self.0.offset
    }

    /// The codec's error, whose offset counts from the start of the struct.
    pub fn thrift(&self) -> Option<&crate::Error> {
        self.0.source.as_ref()?.downcast_ref()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.message)?;
        self.offset()
            .map_or(Ok(()), |offset| write!(f, " (at byte {offset})"))
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}: {self}", self.kind())
    }
}

impl std::error::Error for Error {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        Some(self.0.source.as_deref()?)
    }
}

impl From<io::Error> for Error {
    fn from(source: io::Error) -> Self {
        let mut error = Self::new(ErrorKind::Io, &source);
        error.0.source = Some(source.into());
        error
    }
}
