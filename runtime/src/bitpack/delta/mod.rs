//! DELTA_BINARY_PACKED: the first value, then blocks of packed differences, which wrap.
//!
//! ```
//! use tightwire::bitpack::delta;
//!
//! let mut bytes = Vec::new();
//! delta::encode(&[1, 2, 4], &mut bytes);
//! assert_eq!(bytes, [
//!     0x80, 0x01, 4, // 128 values a block, in 4 miniblocks
//!     3, 2,          // 3 values; the first is 1, in zigzag
//!     2, 1, 0, 0, 0, // the block's least difference is 1; each miniblock's width
//!     0b10, 0, 0, 0, // the differences less the least, padded to 32
//! ]);
//!
//! let mut values = [0_i32; 3];
//! assert_eq!(delta::decode(&bytes, &mut values)?, 14);
//! assert_eq!(values, [1, 2, 4]);
//! # Ok::<(), tightwire::bitpack::Error>(())
//! ```

mod decode;
mod encode;
mod sums;

pub use decode::{Decoder, decode};
pub use encode::{encode, encode_with_shape};

use super::Packable;
use super::error::{Error, ErrorKind, Result};

/// `i32` or `i64`.
pub trait Integer: Packable + Into<i64> {}

impl Integer for i32 {}
impl Integer for i64 {}

/// How values are divided into blocks, and those into miniblocks of one width each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    miniblocks: u32,
    miniblock_len: u32,
}

impl Shape {
    /// Blocks of `block_len` values, each in as many `miniblocks`.
    ///
    /// # Errors
    ///
    /// Unless a block is a positive multiple of 128 values, and a miniblock of 32.
    #[inline]
    pub fn new(block_len: u32, miniblocks: u32) -> Result<Self> {
        let miniblock_len = block_len.checked_div(miniblocks).unwrap_or(0);
        let divides = miniblock_len > 0 && miniblock_len * miniblocks == block_len;
        if divides && block_len.is_multiple_of(128) && miniblock_len.is_multiple_of(32) {
            return Ok(Self {
                miniblocks,
                miniblock_len,
            });
        }
        Err(Error::new(ErrorKind::BadBlockShape, 0))
    }
}
