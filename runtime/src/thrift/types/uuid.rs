//! Thrift's `uuid`.

use core::fmt;
use core::str::FromStr;

use super::scalars::decode_by_value;
use super::typed;
use crate::thrift::wire_type::Tag;
use crate::thrift::write::Head;
use crate::thrift::{Decode, Encode, WireType};
use crate::wire::{Reader, Rest, Sink};

/// The 16 bytes of a UUID, most significant first. It prints and parses in the hyphenated form.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Uuid(pub [u8; 16]);

/// The text is not a hyphenated UUID.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ParseUuidError;

const GROUP_DIGITS: [usize; 5] = [8, 4, 4, 4, 12];

impl fmt::Display for Uuid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut bytes = self.0.iter();
        for (group, digits) in GROUP_DIGITS.into_iter().enumerate() {
            f.write_str(if group == 0 { "" } else { "-" })?;
            bytes
                .by_ref()
                .take(digits / 2)
                .try_for_each(|byte| write!(f, "{byte:02x}"))?;
        }
        Ok(())
    }
}

impl fmt::Debug for Uuid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Uuid {
    type Err = ParseUuidError;

    fn from_str(text: &str) -> Result<Self, ParseUuidError> {
        if !text.split('-').map(str::len).eq(GROUP_DIGITS) {
            return Err(ParseUuidError);
        }
        let mut digits = text.chars().filter(|&c| c != '-').map(|c| c.to_digit(16));
        let value = digits.try_fold(0, |value, digit| Some((value << 4) | u128::from(digit?)));
        Ok(Self(value.ok_or(ParseUuidError)?.to_be_bytes()))
    }
}

impl fmt::Display for ParseUuidError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("expected a UUID such as 00112233-4455-6677-8899-aabbccddeeff")
    }
}

impl core::error::Error for ParseUuidError {}

typed!(WireType::Uuid => [] Uuid);

impl Encode for Uuid {
    #[inline]
    fn write<S: Sink>(&self, out: S, head: Head) -> S {
        head.raw(out, WireType::Uuid, &self.0)
    }
}

decode_by_value!([] Uuid, Uuid([0; 16]), |reader, _| Uuid(reader.array()?));
