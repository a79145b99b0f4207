//! The entry points for decoding.

#[cfg(feature = "std")]
use {
    super::DecodeOwned,
    super::walk::{collect, read_owned},
    crate::ErrorKind,
    alloc::vec::Vec,
    core::ops::Range,
    std::io::{BufRead, Read, Seek, SeekFrom},
};

use super::Decode;
use crate::wire::slice_decoders;
use crate::{Error, Limits};

slice_decoders! {
    /// ```
    /// # use tightwire::naive;
    /// # let messages = [naive::to_vec(&vec!["a", "b"]), naive::to_vec(&vec!["c"])];
    /// let mut slot = None;
    /// for message in &messages {
    ///     let names: &mut Vec<String> = naive::from_slice_into(message, &mut slot)?;
    /// }
    /// assert_eq!(slot.unwrap(), ["c"]);
    /// # Ok::<(), tightwire::Error>(())
    /// ```
    |value, reader, _IS_FRESH| value.read(reader)
}

/// Decodes one value from `reader`, and reads no byte beyond it.
#[cfg(feature = "std")]
pub fn from_reader<T: DecodeOwned>(reader: impl Read) -> Result<T, Error> {
    Decoder::default().reader(reader)
}

/// Like [`from_reader`], without a copy of a value that lies whole in the reader's buffer.
#[cfg(feature = "std")]
pub fn from_buf_reader<T: DecodeOwned>(reader: impl BufRead) -> Result<T, Error> {
    Decoder::default().buf_reader(reader)
}

/// Decodes a value that fills `range` of `file`. An error's offset counts from the file's start.
#[cfg(feature = "std")]
pub fn from_file_range<T: DecodeOwned>(
    file: impl Read + Seek,
    range: Range<u64>,
) -> Result<T, Error> {
    Decoder::default().file_range(file, range)
}

#[cfg(feature = "std")]
impl Decoder {
    /// Like [`from_reader`].
    pub fn reader<T: DecodeOwned>(&self, mut reader: impl Read) -> Result<T, Error> {
        read_owned(&mut reader, 0, self.limits)
    }

    /// Like [`from_buf_reader`].
    pub fn buf_reader<T: DecodeOwned>(&self, reader: impl BufRead) -> Result<T, Error> {
        self.buffered_or(reader, |reader| self.reader(reader))
    }

    /// Like [`from_reader`] for a type that borrows: the value's bytes replace those in `buffer`.
    pub fn reader_with_buffer<'de, T: Decode<'de>>(
        &self,
        mut reader: impl Read,
        buffer: &'de mut Vec<u8>,
    ) -> Result<T, Error> {
        collect::<T>(&mut reader, buffer, self.limits)?;
        self.slice(buffer)
    }

    /// Like [`from_file_range`].
    pub fn file_range<T: DecodeOwned>(
        &self,
        mut file: impl Read + Seek,
        range: Range<u64>,
    ) -> Result<T, Error> {
        let Some(len) = range.end.checked_sub(range.start) else {
            let message = format_args!("the range {range:?} ends before it starts");
            return Err(Error::new(ErrorKind::OutOfRange, message));
        };
        let offset = |offset| usize::try_from(offset).unwrap_or(usize::MAX);
        let file_len = file.seek(SeekFrom::End(0))?;
        if file_len < range.end {
            return Err(Error::ends_early(range.end - file_len).at(offset(file_len)));
        }
        file.seek(SeekFrom::Start(range.start))?;
        let mut file = file.take(len);
        // A short range is not worth a scan for long lists.
        let value = if len <= 16 << 10 {
            let mut bytes = Vec::with_capacity(offset(len));
            file.read_to_end(&mut bytes)?;
            self.slice(&bytes)
        } else {
            read_owned(&mut file, offset(len), self.limits)
        };
        value.map_err(|error| error.shifted(offset(range.start)))
    }
}
