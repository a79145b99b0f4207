//! The bytes around a payload.

use super::checksum;

pub const HEADER_LEN: usize = 12;
pub const FOOTER_LEN: usize = 4;
pub const FRAMING_LEN: usize = HEADER_LEN + FOOTER_LEN;

pub type Header = [u8; HEADER_LEN];

#[inline]
pub fn header(payload_len: usize) -> Header {
    let length = payload_len as u64;
    let mut header = [0; HEADER_LEN];
    header[..8].copy_from_slice(&length.to_le_bytes());
    header[8..].copy_from_slice(&checksum::of_length(length).to_le_bytes());
    header
}

#[inline]
pub fn footer(payload: &[u8]) -> [u8; FOOTER_LEN] {
    checksum::of(payload).to_le_bytes()
}

/// The payload's length, if its checksum matches.
#[inline]
pub fn checked_len(header: &Header) -> Option<u64> {
    let (length, stored) = header.split_first_chunk()?;
    let length = u64::from_le_bytes(*length);
    (checksum::of_length(length).to_le_bytes() == stored).then_some(length)
}

/// The payload of the record that starts `bytes`, and the footer after it, if both are there.
#[inline]
pub fn split(bytes: &[u8], payload_len: u64) -> Option<(&[u8], [u8; FOOTER_LEN])> {
    let (payload, rest) = bytes
        .get(HEADER_LEN..)?
        .split_at_checked(payload_len.try_into().ok()?)?;
    Some((payload, *rest.first_chunk()?))
}

/// Where the first valid header in `bytes` starts.
pub fn find_header(bytes: &[u8]) -> Option<usize> {
    // No real record has 2^48 bytes, so most places need no checksum.
    let is_header = |header: &Header| header[6..8] == [0, 0] && checked_len(header).is_some();
    bytes
        .windows(HEADER_LEN)
        .position(|window| window.first_chunk().is_some_and(is_header))
}

/// Where a record is: how many came before it, and the offset of its header.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Place {
    pub record: u64,
    pub offset: u64,
}

impl Place {
    #[inline]
    pub fn pass_record(&mut self, payload_len: u64) {
        self.record += 1;
        self.offset += payload_len + FRAMING_LEN as u64;
    }
}
