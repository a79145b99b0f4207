//! Iterates over owned records.

use std::io::Read;

use super::{Error, ErrorKind, Reader};

/// The payloads of a [`Reader`], each in a `Vec` of its own.
///
/// It goes on after [`ErrorKind::BadPayload`]. Any other error is its last item, so that a loop
/// which only logs errors still ends.
#[derive(Debug)]
pub struct Records<R> {
    reader: Reader<R>,
    stopped: bool,
}

impl<R> Records<R> {
    /// Gives the reader back, to resume or resynchronise it.
    pub fn into_reader(self) -> Reader<R> {
        self.reader
    }
}

impl<R: Read> Iterator for Records<R> {
    type Item = Result<Vec<u8>, Error>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        if self.stopped {
            return None;
        }
        let item = self.reader.next_record().transpose()?.map(<[u8]>::to_vec);
        self.stopped = item
            .as_ref()
            .is_err_and(|error| error.kind() != ErrorKind::BadPayload);
        Some(item)
    }
}

impl<R: Read> IntoIterator for Reader<R> {
    type Item = Result<Vec<u8>, Error>;
    type IntoIter = Records<R>;

    fn into_iter(self) -> Records<R> {
        Records {
            reader: self,
            stopped: false,
        }
    }
}
