//! Finding a footer at the end of a file, and decoding it.

use core::cell::RefCell;
use core::fmt;
use core::ops::Range;
use std::io::{Read, Seek, SeekFrom};

use super::{ColumnChunk, Error, ErrorKind, FileCryptoMetaData, FileMetaData, Footer, read_range};
use crate::Limits;
use crate::thrift::wire_type::Tag;
use crate::thrift::{Decode, Decoder, LazyList, WireType};
use crate::wire::{Context, Cursor, Reader, in_place};

pub(super) const MAGIC: [u8; 4] = *b"PAR1";
const ENCRYPTED_MAGIC: [u8; 4] = *b"PARE";
/// The footer's length and the closing magic.
const TRAILER_LEN: usize = 8;

/// A footer that has been found but not decoded. `B` is `&[u8]` or `Vec<u8>`.
#[derive(Clone, Copy)]
pub struct RawFooter<B> {
    bytes: B,
    offset: u64,
    is_encrypted: bool,
    limits: Limits,
}

/// What the end of a file holds.
#[derive(Clone, Debug)]
pub enum Tail<'a> {
    /// The whole footer.
    Footer(RawFooter<&'a [u8]>),
    /// Only its end. Fetch this range, which stops where the tail starts, put it before the tail,
    /// and ask again.
    NeedMore(Range<u64>),
}

impl<B: AsRef<[u8]>> RawFooter<B> {
    /// A footer in the clear, without its length and magic, that starts at `offset` in its file.
    pub fn new(bytes: B, offset: u64) -> Self {
        Self {
            bytes,
            offset,
            is_encrypted: false,
            limits: Limits::new(),
        }
    }

    /// Sets the limits for decoding it.
    #[must_use]
    pub fn with_limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// The footer, without its length and magic.
    pub fn bytes(&self) -> &[u8] {
        self.bytes.as_ref()
    }

    /// Where it starts in the file.
    pub fn offset(&self) -> u64 {
        self.offset
    }

    /// Whether the file ends in `PARE`.
    pub fn is_encrypted(&self) -> bool {
        self.is_encrypted
    }

    /// The same footer, borrowed.
    pub fn borrowed(&self) -> RawFooter<&[u8]> {
        self.with_bytes(self.bytes())
    }

    /// The same footer, in a `Vec` of its own.
    pub fn copied(&self) -> RawFooter<Vec<u8>> {
        self.with_bytes(self.bytes().to_vec())
    }

    fn with_bytes<C>(&self, bytes: C) -> RawFooter<C> {
        RawFooter {
            bytes,
            offset: self.offset,
            is_encrypted: self.is_encrypted,
            limits: self.limits,
        }
    }
}

impl<B: AsRef<[u8]>> fmt::Debug for RawFooter<B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("RawFooter")
            .field("offset", &self.offset)
            .field("len", &self.bytes().len())
            .field("is_encrypted", &self.is_encrypted)
            .finish()
    }
}

impl RawFooter<Vec<u8>> {
    /// Reads the footer of `file` in two reads: its length, then itself.
    pub fn read(mut file: impl Read + Seek) -> Result<Self, Error> {
        let file_len = file.seek(SeekFrom::End(0))?;
        let trailer = read_range(
            &mut file,
            file_len.saturating_sub(TRAILER_LEN as u64)..file_len,
        )?;
        let head = || read_range(&mut file, 0..file_len.min(MAGIC.len() as u64)).ok();
        let (range, is_encrypted) = locate(&trailer, file_len, head)?;
        let offset = range.start;
        Ok(Self {
            is_encrypted,
            ..Self::new(read_range(file, range)?, offset)
        })
    }
}

impl<'a> RawFooter<&'a [u8]> {
    /// Finds the footer of a whole file.
    pub fn from_file(file: &'a [u8]) -> Result<Self, Error> {
        match Self::from_tail(file, file.len() as u64)? {
            Tail::Footer(footer) => Ok(footer),
            Tail::NeedMore(_) => unreachable!("a footer lies inside its file"),
        }
    }

    /// Finds the footer in the last bytes of a file that is `file_len` long, with no I/O.
    ///
    /// Given eight bytes or more, a second call always succeeds. 64 KiB is a good first guess.
    ///
    /// ```
    /// use tightwire::parquet::{Error, OwnedFooter, RawFooter, Tail};
    ///
    /// fn open(len: u64, get: impl Fn(std::ops::Range<u64>) -> Vec<u8>) -> Result<OwnedFooter, Error> {
    ///     let mut tail = get(len.saturating_sub(64 << 10)..len);
    ///     loop {
    ///         match RawFooter::from_tail(&tail, len)? {
    ///             Tail::Footer(raw) => return OwnedFooter::new(raw.copied()),
    ///             Tail::NeedMore(range) => tail = [get(range), tail].concat(),
    ///         }
    ///     }
    /// }
    /// ```
    pub fn from_tail(tail: &'a [u8], file_len: u64) -> Result<Tail<'a>, Error> {
        let Some(tail_start) = file_len.checked_sub(tail.len() as u64) else {
            let message = format_args!(
                "a tail of {} bytes is longer than its file of {file_len}",
                tail.len()
            );
            return Err(Error::new(ErrorKind::OutOfBounds, message));
        };
        if tail.len() < TRAILER_LEN && tail_start > 0 {
            return Ok(Tail::NeedMore(
                file_len.saturating_sub(TRAILER_LEN as u64)..tail_start,
            ));
        }
        let head = || (tail_start == 0).then(|| tail[..tail.len().min(MAGIC.len())].to_vec());
        let (range, is_encrypted) = locate(tail, file_len, head)?;
        let Some(skipped) = range.start.checked_sub(tail_start) else {
            return Ok(Tail::NeedMore(range.start..tail_start));
        };
        let bytes = &tail[skipped as usize..tail.len() - TRAILER_LEN];
        Ok(Tail::Footer(Self {
            is_encrypted,
            ..Self::new(bytes, range.start)
        }))
    }

    /// Validates the whole footer. Column chunks are indexed, and decoded when they are asked for.
    pub fn decode(&self) -> Result<Footer<'a>, Error> {
        self.decode_in(Context::new(self.bytes, self.limits))
    }

    /// Like [`decode`](Self::decode), and lends each chunk to `visit` on the way, with the index of
    /// its row group and of its column. This is the quickest way to read every chunk.
    ///
    /// If the footer turns out to be bad, the chunks before the fault have been visited.
    pub fn visit_chunks(
        &self,
        visit: impl FnMut(usize, usize, &ColumnChunk<'a>),
    ) -> Result<Footer<'a>, Error> {
        let state = RefCell::new((visit, 0, ColumnChunk::placeholder()));
        let visit_list = |reader: Reader<'_, '_>, len, starts: &mut Vec<usize>| {
            let (visit, row_group, chunk) = &mut *state.borrow_mut();
            // The same place, but known to live as long as the footer.
            let list = &self.bytes[self.bytes.len() - reader.cursor.remaining()..];
            let mut column = 0;
            let rest =
                LazyList::<()>::index(reader.at(Cursor::new(list)), len, starts, |reader| {
                    let rest = chunk.read::<false>(reader, Tag::element(WireType::Struct))?;
                    visit(*row_group, column, chunk);
                    column += 1;
                    Ok(rest)
                })?;
            *row_group += 1;
            Ok(list.len() - rest.remaining())
        };
        let mut context = Context::new(self.bytes, self.limits);
        context.list_visitor = Some(&visit_list);
        let footer = self.decode_in(context)?;
        if state.borrow().1 != footer.metadata.row_groups.len() {
            let message = "the footer repeats a list of chunks, so some visited ones were replaced";
            return Err(Error::new(ErrorKind::BadSchema, message));
        }
        Ok(footer)
    }

    fn decode_in(&self, context: Context<'_>) -> Result<Footer<'a>, Error> {
        if self.is_encrypted {
            let message = "the footer is encrypted, and nothing here decrypts";
            return Err(Error::new(ErrorKind::EncryptedFooter, message));
        }
        let empty = || Ok(Footer::new(FileMetaData::placeholder(), self.offset));
        in_place(empty, |result| {
            let Ok(footer) = result else { return };
            let tag = Tag::element(WireType::Struct);
            match context.run(self.bytes, false, |reader| {
                footer.metadata.read::<true>(reader, tag)
            }) {
                Ok(len) => {
                    footer.was_signed = footer.metadata.encryption_algorithm.is_some();
                    footer.after_struct = &self.bytes[len..];
                }
                Err(error) => *result = Err(Error::in_struct(self.offset, error)),
            }
        })
    }

    /// The part of an encrypted footer that is in the clear; `None` if it is not encrypted.
    pub fn crypto_metadata(&self) -> Result<Option<FileCryptoMetaData<'a>>, Error> {
        let decoded = self
            .is_encrypted
            .then(|| Decoder::new(self.limits).prefix(self.bytes));
        let decoded = decoded
            .transpose()
            .map_err(|error| Error::in_struct(self.offset, error))?;
        Ok(decoded.map(|(metadata, _)| metadata))
    }
}

/// Where the footer lies, and whether it is encrypted. `head` is asked only to explain a failure.
fn locate(
    tail: &[u8],
    file_len: u64,
    head: impl FnOnce() -> Option<Vec<u8>>,
) -> Result<(Range<u64>, bool), Error> {
    let room = file_len.checked_sub((MAGIC.len() + TRAILER_LEN) as u64);
    let trailer = tail
        .last_chunk::<TRAILER_LEN>()
        .map(|trailer| trailer.as_chunks().0);
    let (Some(room), Some(&[len, magic @ (MAGIC | ENCRYPTED_MAGIC)])) = (room, trailer) else {
        return Err(no_trailer(head(), file_len));
    };
    let (len, end) = (
        u64::from(u32::from_le_bytes(len)),
        file_len - TRAILER_LEN as u64,
    );
    if len > room {
        let message =
            format_args!("the footer's length is {len}, but the file has room for {room} bytes");
        return Err(Error::new(ErrorKind::OutOfBounds, message).at(end));
    }
    Ok((end - len..end, magic == ENCRYPTED_MAGIC))
}

#[cold]
fn no_trailer(head: Option<Vec<u8>>, file_len: u64) -> Error {
    let not_parquet = |reason: &str| {
        Error::new(
            ErrorKind::NotParquet,
            format_args!("not a Parquet file{reason}"),
        )
    };
    match head.as_deref() {
        Some([]) => not_parquet(": it is empty"),
        Some(head) if head == MAGIC || head == ENCRYPTED_MAGIC => {
            let message =
                "the file is cut short: it starts as Parquet but has no footer at its end";
            Error::new(ErrorKind::CutShort, message).at(file_len)
        }
        Some(head) => not_parquet(&format!(
            ": it starts with \"{}\", not \"PAR1\"",
            head.escape_ascii()
        )),
        None => not_parquet(", or one cut short: it does not end with \"PAR1\""),
    }
}
