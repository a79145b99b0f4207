//! Parquet's integer encodings: bit-packing, the RLE/bit-packed [`hybrid`], [`delta`], and the
//! assembly of [`nested`] lists from levels.
//!
//! Packed values follow one another with no gaps, least significant bit first. At width 3, the
//! values 1, 2 and 3 are the bits `0_11010001`:
//!
//! ```
//! use tightwire::bitpack;
//!
//! let mut bytes = [0; 2];
//! bitpack::pack(&[1_u32, 2, 3], 3, &mut bytes)?;
//! assert_eq!(bytes, [0xD1, 0x00]);
//!
//! let mut values = [0_u32; 3];
//! bitpack::unpack(&bytes, 3, &mut values)?;
//! assert_eq!(values, [1, 2, 3]);
//! # Ok::<(), bitpack::Error>(())
//! ```
//!
//! Decoders fill the whole slice that they are given and never allocate. After an error the slice's
//! contents are unspecified, and a resumable decoder is where it was before the call.

mod backend;
mod bitmap;
pub mod delta;
mod error;
pub mod hybrid;
pub mod msb_first;
pub mod nested;
mod output;
mod packable;
mod plain;
mod simd;
pub mod timestamp;

pub use crate::varint;
pub use backend::Backend;
pub use error::{Error, ErrorKind};
pub use packable::Packable;
pub use plain::{Decoder, bit_width, pack, packed_len, unpack};
