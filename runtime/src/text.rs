//! Text that its writer may not have kept to UTF-8.

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Write};

/// Bytes that are meant as text but are kept as they are, UTF-8 or not.
///
/// Use it as [`ByteStr`] or [`ByteString`]. It compares with `str`, and `Display` replaces what is
/// not UTF-8 by U+FFFD.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ByteText<B>(pub B);

/// Text that need not be UTF-8, borrowed from the input until it is edited.
pub type ByteStr<'a> = ByteText<Cow<'a, [u8]>>;

/// Owned text that need not be UTF-8.
pub type ByteString = ByteText<Vec<u8>>;

impl<B: AsRef<[u8]>> ByteText<B> {
    /// The bytes.
    pub fn as_bytes(&self) -> &[u8] {
        self.0.as_ref()
    }

    /// The text, if it is UTF-8.
    pub fn to_str(&self) -> Option<&str> {
        core::str::from_utf8(self.as_bytes()).ok()
    }

    /// The text, with U+FFFD for what is not UTF-8.
    pub fn to_string_lossy(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(self.as_bytes())
    }
}

impl<B: AsRef<[u8]>> core::ops::Deref for ByteText<B> {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        self.as_bytes()
    }
}

impl<B: AsRef<[u8]>> AsRef<[u8]> for ByteText<B> {
    fn as_ref(&self) -> &[u8] {
        self.as_bytes()
    }
}

impl<'a, B: From<&'a [u8]>> From<&'a str> for ByteText<B> {
    fn from(text: &'a str) -> Self {
        Self(text.as_bytes().into())
    }
}

impl<'a, B: From<&'a [u8]>> From<&'a [u8]> for ByteText<B> {
    fn from(bytes: &'a [u8]) -> Self {
        Self(bytes.into())
    }
}

impl<B: From<Vec<u8>>> From<String> for ByteText<B> {
    fn from(text: String) -> Self {
        Self(text.into_bytes().into())
    }
}

impl<B: From<Vec<u8>>> From<Vec<u8>> for ByteText<B> {
    fn from(bytes: Vec<u8>) -> Self {
        Self(bytes.into())
    }
}

impl<B: AsRef<[u8]>> PartialEq<str> for ByteText<B> {
    fn eq(&self, other: &str) -> bool {
        self.as_bytes() == other.as_bytes()
    }
}

impl<B: AsRef<[u8]>> PartialEq<&str> for ByteText<B> {
    fn eq(&self, other: &&str) -> bool {
        self == *other
    }
}

impl<B: AsRef<[u8]>> fmt::Display for ByteText<B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.to_string_lossy())
    }
}

impl<B: AsRef<[u8]>> fmt::Debug for ByteText<B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char('"')?;
        for chunk in self.as_bytes().utf8_chunks() {
            let (valid, invalid) = (chunk.valid(), chunk.invalid());
            write!(f, "{}{}", valid.escape_debug(), invalid.escape_ascii())?;
        }
        f.write_char('"')
    }
}
