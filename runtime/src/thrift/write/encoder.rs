//! The entry points for encoding.

use alloc::vec::Vec;

use super::Head;
use crate::Error;
use crate::thrift::Encode;
use crate::wire::{Counter, append, collect};

/// Encodes `value` into a new `Vec`.
///
/// Encoding fails only if a string or container is longer than `i32::MAX`, a custom codec refuses
/// a value, or a [`Value`](crate::thrift::Value) contradicts itself.
#[inline]
pub fn to_vec<T: Encode + ?Sized>(value: &T) -> Result<Vec<u8>, Error> {
    collect(&|out| value.write(out, Head::ELEMENT))
}

/// Encodes `value` at the end of `bytes`, which an error leaves as it was.
#[inline]
pub fn append_to_vec<T: Encode + ?Sized>(value: &T, bytes: &mut Vec<u8>) -> Result<(), Error> {
    append(bytes, |out| value.write(out, Head::ELEMENT))
}

/// Encodes `value` and hands it to `writer` in one piece. Returns its length.
#[cfg(feature = "std")]
pub fn to_writer<T: Encode + ?Sized>(
    value: &T,
    mut writer: impl std::io::Write,
) -> Result<usize, Error> {
    let bytes = to_vec(value)?;
    writer.write_all(&bytes)?;
    Ok(bytes.len())
}

/// The exact number of bytes that encoding `value` gives.
pub fn encoded_len<T: Encode + ?Sized>(value: &T) -> Result<usize, Error> {
    match value.write(
        Counter {
            len: 0,
            exact: true,
        },
        Head::ELEMENT,
    ) {
        Counter { len, exact: true } => Ok(len),
        _ => to_vec(value).map(|bytes| bytes.len()),
    }
}
