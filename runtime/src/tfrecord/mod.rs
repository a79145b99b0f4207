//! TFRecord files: byte strings back to back, each framed by its length and two checksums.
//!
//! ```
//! use tightwire::tfrecord::{Reader, Writer};
//!
//! let mut writer = Writer::new(Vec::new());
//! writer.write_record(b"hi")?;
//! let file = writer.finish()?;
//!
//! let mut reader = Reader::new(&file[..]);
//! assert_eq!(reader.next_record()?, Some(&b"hi"[..]));
//! assert_eq!(reader.next_record()?, None);
//! # Ok::<(), std::io::Error>(())
//! ```
//!
//! # The format
//!
//! | Field | In the record `hi` |
//! | --- | --- |
//! | the payload's length, 8 bytes | `02 00 00 00 00 00 00 00` |
//! | the checksum of those 8 bytes | `78 27 0B 34` |
//! | the payload | `68 69` |
//! | the checksum of the payload | `13 D6 08 56` |
//!
//! Numbers are little-endian. A checksum is the CRC-32C, rotated right by 15 bits, plus
//! `0xa282ead8`. A file has no header or footer, and is compressed as a whole or not at all.
//! GZIP and ZLIB need the feature `gzip`; TensorFlow's private Snappy framing is not supported.

mod checksum;
mod compression;
#[cfg(feature = "gzip")]
mod deflate;
mod error;
mod frame;
mod index;
mod indexed;
#[cfg(feature = "gzip")]
mod inflate;
mod reader;
mod sink;
mod slice;
mod source;
mod window;
mod writer;

pub use compression::Compression;
pub use error::{Error, ErrorKind};
pub use index::{Index, IndexEntry};
pub use indexed::IndexedReader;
pub use reader::{DEFAULT_MAX_RECORD_LEN, Reader, Records};
pub use slice::SliceReader;
pub use writer::Writer;
