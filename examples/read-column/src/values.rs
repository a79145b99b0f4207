//! The values of a data page, in any of their encodings.

use anyhow::{Context, Result, bail};
use tightwire::bitpack::{self, delta, hybrid};
use tightwire::parquet::Encoding;

/// `i32` or `i64`.
pub trait Value: delta::Integer + hybrid::Entry {
    /// PLAIN is packing at this width.
    const WIDTH: u8 = 8 * size_of::<Self>() as u8;

    /// The same bits, for a column that is marked as unsigned.
    fn unsigned(self) -> u64;
}

impl Value for i32 {
    fn unsigned(self) -> u64 {
        self.cast_unsigned().into()
    }
}

impl Value for i64 {
    fn unsigned(self) -> u64 {
        self.cast_unsigned()
    }
}

pub enum Values<'a, T> {
    Plain(bitpack::Decoder<'a>),
    Dictionary(hybrid::Decoder<'a>, &'a [T]),
    Delta(delta::Decoder<'a, T>),
}

impl<'a, T: Value> Values<'a, T> {
    pub fn new(encoding: Encoding, body: &'a [u8], dictionary: &'a [T]) -> Result<Self> {
        Ok(match encoding {
            // A page of nulls may have no bytes for values.
            _ if encoding == Encoding::PLAIN || body.is_empty() => {
                Self::Plain(bitpack::Decoder::new(body, T::WIDTH))
            }
            Encoding::PLAIN_DICTIONARY | Encoding::RLE_DICTIONARY => {
                Self::Dictionary(hybrid::Decoder::width_prefixed(body), dictionary)
            }
            Encoding::DELTA_BINARY_PACKED => {
                Self::Delta(delta::Decoder::new(body).context("values")?)
            }
            _ => bail!(
                "the values are encoded as {encoding:?}; only plain, dictionary and delta are supported"
            ),
        })
    }

    pub fn read(&mut self, out: &mut [T]) -> Result<()> {
        match self {
            Self::Plain(decoder) => decoder.read(out),
            Self::Dictionary(decoder, dictionary) => decoder.read_dictionary(dictionary, out),
            Self::Delta(decoder) => decoder.read(out),
        }
        .context("values")
    }
}
