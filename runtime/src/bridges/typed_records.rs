//! Joins TFRecord framing to the formats, which do not import one another.

use std::io::{self, Read, Write};

use crate::tfrecord::{Error, Reader, Writer};
use crate::{naive, thrift};

impl<W: Write> Writer<W> {
    /// Writes `value` as a record in Thrift's compact protocol, straight into the writer's buffer.
    #[inline]
    pub fn write_thrift<T: thrift::Encode + ?Sized>(&mut self, value: &T) -> io::Result<()> {
        self.write_with(|buffer| thrift::append_to_vec(value, buffer))
    }

    /// Writes `value` as a record in NaiveBuffer, straight into the writer's buffer.
    #[inline]
    pub fn write_naive<T: naive::Encode + ?Sized>(&mut self, value: &T) -> io::Result<()> {
        self.write_with(|buffer| {
            naive::append_to_vec(value, buffer);
            io::Result::Ok(())
        })
    }
}

impl<R: Read> Reader<R> {
    /// Decodes the next record from Thrift's compact protocol. The value may borrow from the
    /// reader's buffer. For other limits, give a [`thrift::Decoder`] to [`Self::next_with`].
    #[inline]
    pub fn next_thrift<'a, T: thrift::Decode<'a>>(&'a mut self) -> Result<Option<T>, Error> {
        self.next_with(thrift::from_slice)
    }

    /// Like [`next_thrift`](Self::next_thrift), for a record in NaiveBuffer.
    #[inline]
    pub fn next_naive<'a, T: naive::Decode<'a>>(&'a mut self) -> Result<Option<T>, Error> {
        self.next_with(naive::from_slice)
    }
}
