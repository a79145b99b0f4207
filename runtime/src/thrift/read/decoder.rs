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
use crate::wire::Context;
use crate::{Error, Limits};

/// Decodes a value that fills `input`. Bytes after it are an error.
#[inline]
pub fn from_slice<'de, T: Decode<'de>>(input: &'de [u8]) -> Result<T, Error> {
    Decoder::default().slice(input)
}

/// Decodes the value that starts `input`, and says how many bytes it took.
#[inline]
pub fn from_prefix<'de, T: Decode<'de>>(input: &'de [u8]) -> Result<(T, usize), Error> {
    Decoder::default().prefix(input)
}

/// Decodes the value that starts `input`, and returns the bytes after it.
#[inline]
pub fn from_slice_with_rest<'de, T: Decode<'de>>(
    input: &'de [u8],
) -> Result<(T, &'de [u8]), Error> {
    from_prefix(input).map(|(value, len)| (value, &input[len..]))
}

/// Decodes a value that fills `input` into `slot`, reusing the allocations of the value there.
///
/// After an error `slot` is empty.
///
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
#[inline]
pub fn from_slice_into<'de, 's, T: Decode<'de>>(
    input: &'de [u8],
    slot: &'s mut Option<T>,
) -> Result<&'s mut T, Error> {
    Decoder::default().slice_into(input, slot)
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

/// Decodes with limits of your choice. The free functions use the default ones.
#[derive(Clone, Copy, Debug, Default)]
pub struct Decoder {
    pub(crate) limits: Limits,
}

impl Decoder {
    /// A decoder with these limits.
    pub const fn new(limits: Limits) -> Self {
        Self { limits }
    }

    /// Like [`from_slice`].
    #[inline]
    pub fn slice<'de, T: Decode<'de>>(&self, input: &'de [u8]) -> Result<T, Error> {
        let mut value = T::placeholder();
        self.read(input, &mut value, true)?;
        Ok(value)
    }

    /// Like [`from_prefix`].
    #[inline]
    pub fn prefix<'de, T: Decode<'de>>(&self, input: &'de [u8]) -> Result<(T, usize), Error> {
        let mut value = T::placeholder();
        let len = self.read(input, &mut value, false)?;
        Ok((value, len))
    }

    /// Like [`from_slice_into`].
    #[inline]
    pub fn slice_into<'de, 's, T: Decode<'de>>(
        &self,
        input: &'de [u8],
        slot: &'s mut Option<T>,
    ) -> Result<&'s mut T, Error> {
        self.read_into(input, slot, true).map(|(value, _)| value)
    }

    /// Like [`from_prefix`], into a reused value as with [`from_slice_into`].
    #[inline]
    pub fn prefix_into<'de, 's, T: Decode<'de>>(
        &self,
        input: &'de [u8],
        slot: &'s mut Option<T>,
    ) -> Result<(&'s mut T, usize), Error> {
        self.read_into(input, slot, false)
    }

    #[inline]
    fn read_into<'de, 's, T: Decode<'de>>(
        &self,
        input: &'de [u8],
        slot: &'s mut Option<T>,
        whole: bool,
    ) -> Result<(&'s mut T, usize), Error> {
        match self.read(input, slot.get_or_insert_with(T::placeholder), whole) {
            Ok(len) => Ok((slot.get_or_insert_with(T::placeholder), len)),
            Err(error) => {
                *slot = None;
                Err(error)
            }
        }
    }

    #[inline]
    fn read<'de, T: Decode<'de>>(
        &self,
        input: &'de [u8],
        value: &mut T,
        whole: bool,
    ) -> Result<usize, Error> {
        Context::new(input, self.limits).run(input, whole, |reader| {
            value.read(reader, Tag::element(T::WIRE_TYPE))
        })
    }
}

#[cfg(feature = "std")]
impl Decoder {
    /// Like [`from_reader`].
    pub fn reader<T: DecodeOwned>(&self, reader: impl Read) -> Result<T, Error> {
        self.stream(Exact(reader))
    }

    /// Like [`from_buf_reader`].
    pub fn buf_reader<T: DecodeOwned>(&self, mut reader: impl BufRead) -> Result<T, Error> {
        // Most values lie whole in the buffer, and need neither a scan nor a copy.
        match reader.fill_buf().map(|ahead| self.prefix(ahead)) {
            Ok(Ok((value, len))) => {
                reader.consume(len);
                Ok(value)
            }
            Err(error) if error.kind() != std::io::ErrorKind::Interrupted => Err(error.into()),
            _ => self.stream(Buffered::new(reader)),
        }
    }

    /// Replaces the content of `frame` by the next struct in `reader`, for a type that borrows.
    pub fn frame(&self, reader: impl BufRead, frame: &mut Vec<u8>) -> Result<(), Error> {
        Stream::collect(Buffered::new(reader), frame, self.limits, |stream| {
            stream.skip_value(WireType::Struct)
        })
    }

    fn stream<T: DecodeOwned>(&self, supply: impl Supply) -> Result<T, Error> {
        let mut frame = Vec::with_capacity(256);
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
