//! Writes records.

use std::fmt;
use std::io::{self, Write};

use super::frame::{self, HEADER_LEN, Header};
use super::sink::{Sink, Then};
#[cfg(feature = "gzip")]
use super::{Compression, deflate::Deflater};

/// Records are gathered until there is this much to write. Linux caches the ends of an unaligned
/// write in small pages, which costs a quarter more at 256 KB.
const BATCH: usize = 1_000_000;

/// Writes records to any [`Write`], with the same bytes as TensorFlow. It does its own buffering.
///
/// Call [`finish`](Self::finish) at the end: dropping a writer finishes it too, but cannot report
/// an error. Once the output has failed, every call fails and nothing more is written.
pub struct Writer<W: Write> {
    /// Taken only by `finish`.
    sink: Option<Sink<W>>,
    batch: Vec<u8>,
}

impl<W: Write> Writer<W> {
    /// Writes a plain file.
    pub fn new(output: W) -> Self {
        Self {
            sink: Some(Sink::new(output)),
            batch: Vec::new(),
        }
    }

    /// Compresses at level 6, as TensorFlow does by default.
    #[cfg(feature = "gzip")]
    pub fn with_compression(output: W, compression: Compression) -> Self {
        Self::with_compression_level(output, compression, 6)
    }

    /// Compresses at a level from 0 (stored) to 9 (smallest). Higher levels count as 9.
    #[cfg(feature = "gzip")]
    pub fn with_compression_level(output: W, compression: Compression, level: u32) -> Self {
        let mut writer = Self::new(output);
        writer.sink().deflater = Deflater::new(compression, level).map(Box::new);
        writer
    }

    /// Writes one record.
    #[inline]
    pub fn write_record(&mut self, payload: &[u8]) -> io::Result<()> {
        self.sink().check()?;
        self.batch.extend_from_slice(&frame::header(payload.len()));
        if payload.len() < BATCH {
            self.batch.extend_from_slice(payload);
        } else {
            self.drain(Then::Continue)?;
            self.sink().write(payload, Then::Continue)?;
        }
        self.end_record(frame::footer(payload))
    }

    /// Writes the record that `encode` appends to the writer's own buffer, which saves a copy.
    ///
    /// `encode` must leave alone what is already there. If it fails, no record is written, its
    /// error is returned inside one of the kind `InvalidInput`, and the writer can go on.
    #[inline]
    pub fn write_with<E>(
        &mut self,
        encode: impl FnOnce(&mut Vec<u8>) -> Result<(), E>,
    ) -> io::Result<()>
    where
        E: Into<Box<dyn std::error::Error + Send + Sync>>,
    {
        /// Stands in for the header, and shows whether `encode` cleared the buffer.
        const PLACEHOLDER: Header = *b"\xffnot framed\xff";

        self.sink().check()?;
        let start = self.batch.len();
        let draft = Draft {
            batch: &mut self.batch,
            keep: start,
        };
        draft.batch.extend_from_slice(&PLACEHOLDER);
        let encoded = encode(draft.batch);
        let record = draft
            .batch
            .get_mut(start..)
            .and_then(<[u8]>::split_first_chunk_mut::<HEADER_LEN>);
        let Some((header, payload)) = record.filter(|(header, _)| **header == PLACEHOLDER) else {
            drop(draft);
            self.sink().failed = true;
            return Err(io::Error::other(
                "the encoder overwrote earlier records; it may only append",
            ));
        };
        encoded.map_err(|error| io::Error::new(io::ErrorKind::InvalidInput, error))?;
        *header = frame::header(payload.len());
        let footer = frame::footer(payload);
        std::mem::forget(draft);
        self.end_record(footer)
    }

    /// Hands over every record so far and flushes the output, so that a reader can see them.
    pub fn flush(&mut self) -> io::Result<()> {
        self.drain(Then::Flush)
    }

    /// Writes what is left, ends the compressed stream if there is one, and returns the output.
    pub fn finish(mut self) -> io::Result<W> {
        self.drain(Then::Finish)?;
        Ok(self.sink.take().expect("not finished yet").output)
    }

    /// The output, which lacks the records written since the last flush.
    pub fn get_ref(&self) -> &W {
        &self.sink.as_ref().expect("not finished yet").output
    }

    #[inline]
    fn sink(&mut self) -> &mut Sink<W> {
        self.sink.as_mut().expect("not finished yet")
    }

    #[inline]
    fn end_record(&mut self, footer: [u8; frame::FOOTER_LEN]) -> io::Result<()> {
        self.batch.extend_from_slice(&footer);
        if self.batch.len() >= BATCH {
            self.drain(Then::Continue)?;
        }
        Ok(())
    }

    fn drain(&mut self, then: Then) -> io::Result<()> {
        if let Some(sink) = &mut self.sink {
            sink.write(&self.batch, then)?;
        }
        self.batch.clear();
        Ok(())
    }
}

/// Takes an unfinished record out of the batch when its encoder fails or panics.
struct Draft<'a> {
    batch: &'a mut Vec<u8>,
    keep: usize,
}

impl Drop for Draft<'_> {
    fn drop(&mut self) {
        self.batch.truncate(self.keep);
    }
}

impl<W: Write> Drop for Writer<W> {
    fn drop(&mut self) {
        let _ = self.drain(Then::Finish);
    }
}

impl<W: Write> fmt::Debug for Writer<W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Writer")
            .field("buffered", &self.batch.len())
            .finish_non_exhaustive()
    }
}
