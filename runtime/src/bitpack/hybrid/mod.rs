//! The RLE/bit-packed hybrid, which holds levels, dictionary indices and booleans.
//!
//! Each run starts with a varint. An even one is twice the number of times that the next value,
//! in whole bytes, is repeated. An odd one is twice the number of groups of eight packed values
//! that follow, plus one. The runs do not say how many values they hold: the page header does.
//!
//! ```
//! use tightwire::bitpack::hybrid;
//!
//! let values = [5_u32, 5, 5, 5, 5, 5, 5, 5, 5, 1, 2, 3];
//! let mut bytes = Vec::new();
//! hybrid::encode(&values, 3, &mut bytes)?;
//! assert_eq!(bytes, [0x12, 5, 0x03, 0xD1, 0, 0]);
//!
//! let mut decoded = [0_u32; 12];
//! assert_eq!(hybrid::decode(&bytes, 3, &mut decoded)?, 6);
//! assert_eq!(decoded, values);
//! # Ok::<(), tightwire::bitpack::Error>(())
//! ```
//!
//! | In a page | The runs come | Start with |
//! | --- | --- | --- |
//! | levels of a version 2 page | bare | [`Decoder::new`] |
//! | levels of a version 1 page; booleans | after a four-byte length | [`Decoder::length_prefixed`] |
//! | dictionary indices | after a byte with the width | [`Decoder::width_prefixed`] |

mod decoder;
mod dictionary;
mod encode;
mod validity;
mod values;

pub use decoder::Decoder;
pub use dictionary::Entry;
pub use encode::{encode, encode_length_prefixed, encode_width_prefixed};

use super::error::Result;
use super::{Packable, bit_width};

/// Fills `out` from bare runs, and returns the bytes [consumed](Decoder::consumed).
///
/// # Errors
///
/// As [`Decoder::read`].
pub fn decode<T: Packable>(input: &[u8], width: u8, out: &mut [T]) -> Result<usize> {
    let mut decoder = Decoder::new(input, width);
    decoder.read(out)?;
    Ok(decoder.consumed())
}

/// Fills `out` from runs that follow their length, and returns where they end.
///
/// # Errors
///
/// As [`Decoder::length_prefixed`] and [`Decoder::read`].
pub fn decode_length_prefixed<T: Packable>(
    input: &[u8],
    width: u8,
    out: &mut [T],
) -> Result<usize> {
    let (mut decoder, rest) = Decoder::length_prefixed(input, width)?;
    decoder.read(out)?;
    Ok(input.len() - rest.len())
}

/// Fills `out` from runs that follow their width, and returns the bytes consumed.
///
/// # Errors
///
/// As [`Decoder::read`].
pub fn decode_width_prefixed<T: Packable>(input: &[u8], out: &mut [T]) -> Result<usize> {
    let mut decoder = Decoder::width_prefixed(input);
    decoder.read(out)?;
    Ok(decoder.consumed())
}

/// Fills `out` with entries of `dictionary`, from indices as a data page holds them: after their
/// width. Returns the bytes consumed.
///
/// # Errors
///
/// As [`Decoder::read_dictionary`].
pub fn decode_dictionary<T: Entry>(input: &[u8], dictionary: &[T], out: &mut [T]) -> Result<usize> {
    let mut decoder = Decoder::width_prefixed(input);
    decoder.read_dictionary(dictionary, out)?;
    Ok(decoder.consumed())
}

/// Turns `count` definition levels, in bare runs as wide as `max_level` needs, into a `bitmap` of
/// those that equal it. Returns the number of nulls.
///
/// # Errors
///
/// As [`Decoder::read_validity`].
#[inline]
pub fn decode_validity(
    input: &[u8],
    max_level: u16,
    bitmap: &mut [u8],
    count: usize,
) -> Result<usize> {
    Decoder::new(input, bit_width(max_level.into())).read_validity(max_level, bitmap, 0..count)
}
