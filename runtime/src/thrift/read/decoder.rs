//! The entry points for decoding.

#[cfg(feature = "std")]
use {
    super::{Buffered, Exact, Stream, Supply},
    crate::ErrorKind,
    crate::thrift::{DecodeOwned, WireType},
    alloc::vec::Vec,
    std::io::{BufRead, Read},
};

use crate::thrift::Decode;
use crate::thrift::wire_type::Tag;
use crate::wire::slice_decoders;
use crate::{Error, Limits};

slice_decoders! {
    /// ```
    /// # use tightwire::thrift;
    /// # let messages = [thrift::to_vec(&["a", "b"])?, thrift::to_vec(&["c"])?];
    /// let mut slot = None;
    /// for message in &messages {
    ///     let names: &mut Vec<String> = thrift::from_slice_into(message, &mut slot)?;
    /// }
    /// assert_eq!(slot.unwrap(), ["c"]);
    /// # Ok::<(), tightwire::Error>(())
    /// ```
    |value, reader, IS_FRESH| value.read::<IS_FRESH>(reader, Tag::element(T::WIRE_TYPE))
}

/// Decodes one value from `reader`, and reads no byte beyond it.
///
/// That takes many small reads. Prefer [`from_buf_reader`], above all for files and sockets.
#[cfg(feature = "std")]
pub fn from_reader<T: DecodeOwned>(reader: impl Read) -> Result<T, Error> {
    Decoder::default().reader(reader)
}

/// Decodes one value from `reader`, and consumes no byte beyond it.
#[cfg(feature = "std")]
pub fn from_buf_reader<T: DecodeOwned>(reader: impl BufRead) -> Result<T, Error> {
    Decoder::default().buf_reader(reader)
}

#[cfg(feature = "std")]
impl Decoder {
    /// Like [`from_reader`].
    pub fn reader<T: DecodeOwned>(&self, reader: impl Read) -> Result<T, Error> {
        self.stream(Exact(reader))
    }

    /// Like [`from_buf_reader`].
    pub fn buf_reader<T: DecodeOwned>(&self, reader: impl BufRead) -> Result<T, Error> {
        self.buffered_or(reader, |reader| self.stream(Buffered::new(reader)))
    }

    /// Replaces the content of `frame` by the next struct in `reader`, for a type that borrows.
    pub fn frame(&self, reader: impl BufRead, frame: &mut Vec<u8>) -> Result<(), Error> {
        Stream::collect(Buffered::new(reader), frame, self.limits, |stream| {
            stream.skip_value(WireType::Struct)
        })
    }

    fn stream<T: DecodeOwned>(&self, supply: impl Supply) -> Result<T, Error> {
        let mut frame = Vec::with_capacity(1024);
        let scanned = Stream::collect(supply, &mut frame, self.limits, |stream| {
            stream.skip_value(T::WIRE_TYPE)
        });
        match scanned {
            Ok(()) => self.slice(&frame),
            Err(error) if error.kind() == ErrorKind::Io => Err(error),
            // The scan knows fields by id alone; the typed decoder can name them.
            Err(error) => Err(match self.slice::<T>(&frame) {
                Err(named) if named.kind() == error.kind() => named,
                _ => error,
            }),
        }
    }
}
