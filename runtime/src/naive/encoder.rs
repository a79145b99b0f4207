//! The entry points for encoding.

use alloc::vec::Vec;

use super::Encode;
use super::output::append;

/// Encodes `value` into a new `Vec` of exactly its size. Every value can be encoded.
#[inline]
pub fn to_vec<T: Encode + ?Sized>(value: &T) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(value.byte_len());
    append(&mut bytes, None, |out| value.write(out));
    bytes
}

/// Encodes `value` at the end of `bytes`.
#[inline]
pub fn append_to_vec<T: Encode + ?Sized>(value: &T, bytes: &mut Vec<u8>) {
    // A buffer in use mostly has the room, which saves measuring the value.
    if bytes.capacity() == 0 {
        bytes.reserve(value.byte_len());
    }
    append(bytes, None, |out| value.write(out));
}

/// Encodes `value` to `writer`, and returns its length.
///
/// Small parts are gathered and large ones go out as they are, so `writer` needs no buffer and a
/// tensor is not copied. To append to a file, open it for appending.
#[cfg(feature = "std")]
pub fn to_writer<T: Encode + ?Sized>(
    value: &T,
    mut writer: impl std::io::Write,
) -> Result<usize, crate::Error> {
    const BUFFER_LEN: usize = 64 << 10;
    let mut buffer = Vec::with_capacity(BUFFER_LEN);
    let (mut outcome, mut len) = (Ok(()), 0);
    let mut drain = |gathered: &[u8], long: &[u8]| {
        if outcome.is_ok() {
            outcome = write_both(&mut writer, gathered, long);
            len += gathered.len() + long.len();
        }
    };
    append(&mut buffer, Some(&mut drain), |out| value.write(out));
    drain(&buffer, &[]);
    outcome?;
    Ok(len)
}

/// Writes two parts, in one call if `writer` takes them so.
#[cfg(feature = "std")]
fn write_both(
    writer: &mut impl std::io::Write,
    first: &[u8],
    second: &[u8],
) -> std::io::Result<()> {
    if second.is_empty() {
        return writer.write_all(first);
    }
    let written = match writer.write_vectored(&[first, second].map(std::io::IoSlice::new)) {
        Err(error) if error.kind() == std::io::ErrorKind::Interrupted => 0,
        written => written?,
    };
    writer.write_all(&first[written.min(first.len())..])?;
    writer.write_all(&second[written.saturating_sub(first.len())..])
}

/// The exact number of bytes that encoding `value` gives.
#[inline]
pub fn encoded_len<T: Encode + ?Sized>(value: &T) -> usize {
    value.byte_len()
}
