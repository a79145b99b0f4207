//! The kinds of compression, and how they are recognised.

use std::fmt;
use std::path::Path;

use super::frame::Header;

/// How a whole file is compressed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Compression {
    /// Plain records.
    #[default]
    None,
    /// TensorFlow's `GZIP`: one or more gzip members.
    #[cfg(feature = "gzip")]
    Gzip,
    /// TensorFlow's `ZLIB`: one zlib stream.
    #[cfg(feature = "gzip")]
    Zlib,
}

impl Compression {
    /// What a file's name suggests: `.gz` and `.gzip` are GZIP, `.zz` and `.zlib` are ZLIB. Without
    /// the feature `gzip` this is always `None`.
    pub fn from_extension(path: impl AsRef<Path>) -> Self {
        match path
            .as_ref()
            .extension()
            .and_then(|extension| extension.to_str())
        {
            #[cfg(feature = "gzip")]
            Some("gz" | "gzip") => Self::Gzip,
            #[cfg(feature = "gzip")]
            Some("zz" | "zlib") => Self::Zlib,
            _ => Self::None,
        }
    }
}

/// The wrapping of a deflate stream. Plain files can start with the same bytes, so this is asked
/// only once the first header's checksum has failed.
#[derive(Clone, Copy, PartialEq)]
pub enum Magic {
    Gzip,
    Zlib,
}

impl Magic {
    pub fn of(start: &Header) -> Option<Self> {
        match *start {
            [0x1f, 0x8b, 0x08, ..] => Some(Self::Gzip),
            // The upper half of a damaged length, and never the start of deflated data.
            [_, _, _, _, 0, 0, 0, 0, ..] => None,
            [method, flags, ..] => {
                let checks_out = u16::from_be_bytes([method, flags]) % 31 == 0;
                (method & 0x8f == 0x08 && checks_out).then_some(Self::Zlib)
            }
        }
    }
}

impl fmt::Display for Magic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Gzip => "gzip",
            Self::Zlib => "zlib",
        })
    }
}
