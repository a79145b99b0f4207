//! Values packed end to end, with no runs or headers.

use super::backend::dispatch;
use super::error::{Error, ErrorKind, Result, check_width, ends_early};
use super::packable::{Packable, low_bits, too_wide};
use super::simd::{Packer, Unpacker};

/// The width that holds every value up to `max`: 0 for 0, 1 for 1, 2 for 2 and 3, and so on.
pub const fn bit_width(max: u64) -> u8 {
    (u64::BITS - max.leading_zeros()) as u8
}

/// The bytes that `count` values of `width` bits take, or `usize::MAX` if they take more.
pub const fn packed_len(count: usize, width: u8) -> usize {
    let rest = (count % 8 * width as usize).div_ceil(8);
    (count / 8)
        .saturating_mul(width as usize)
        .saturating_add(rest)
}

/// Packs `values` at the start of `out`, and returns the [bytes written](packed_len). The last byte
/// is padded with zeros. Booleans at width 1 make a bitmap.
///
/// # Errors
///
/// If `width` is more than `T` has, a value does not fit in it, or `out` is too short.
pub fn pack<T: Packable>(values: &[T], width: u8, out: &mut [u8]) -> Result<usize> {
    check_width(width, T::BITS, 0)?;
    let needed = packed_len(values.len(), width);
    let Some(out) = out.get_mut(..needed) else {
        return Err(Error::new(ErrorKind::OutputTooShort { needed }, 0));
    };
    let fitted = dispatch!(simd => Packer::new(simd, width).copy(values, values.len(), out))
        <= low_bits(width.into());
    if fitted {
        Ok(needed)
    } else {
        Err(too_wide(values, width))
    }
}

/// Fills `out` from the start of `input`, and returns the bytes consumed. A bitmap unpacks to
/// booleans at width 1.
///
/// # Errors
///
/// If `width` is more than `T` has, or `input` is too short.
pub fn unpack<T: Packable>(input: &[u8], width: u8, out: &mut [T]) -> Result<usize> {
    let mut decoder = Decoder::new(input, width);
    decoder.read(out)?;
    Ok(decoder.consumed())
}

/// [`unpack`] in batches of any size.
#[derive(Clone, Debug)]
pub struct Decoder<'a> {
    pub(super) input: &'a [u8],
    pub(super) width: u8,
    pub(super) bit: u64,
}

impl<'a> Decoder<'a> {
    /// Starts at the first value of `input`.
    pub fn new(input: &'a [u8], width: u8) -> Self {
        Self {
            input,
            width,
            bit: 0,
        }
    }

    /// Fills `out` with the next values.
    ///
    /// # Errors
    ///
    /// If the width is more than `T` has, or too few values are left.
    pub fn read<T: Packable>(&mut self, out: &mut [T]) -> Result<()> {
        let Self { input, width, bit } = *self;
        check_width(width, T::BITS, 0)?;
        self.skip(out.len())?;
        dispatch!(simd => {
            Unpacker::new(simd, width, bit).copy(&input[(bit / 8) as usize..], out.len(), out)
        });
        Ok(())
    }

    /// Passes over `count` values.
    ///
    /// # Errors
    ///
    /// If fewer are left.
    #[inline]
    pub fn skip(&mut self, count: usize) -> Result<()> {
        let end = (count as u64)
            .saturating_mul(self.width.into())
            .saturating_add(self.bit);
        if end.div_ceil(8) > self.input.len() as u64 {
            return Err(ends_early(self.input));
        }
        self.bit = end;
        Ok(())
    }

    /// The bytes that hold the values read or skipped so far.
    #[inline]
    pub fn consumed(&self) -> usize {
        self.bit.div_ceil(8) as usize
    }
}
