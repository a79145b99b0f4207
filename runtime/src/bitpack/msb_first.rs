//! The deprecated BIT_PACKED encoding of levels, which old files still hold: values end to end,
//! most significant bit first. At width 3, the levels 1, 2 and 3 are `00101001 1`.
//!
//! ```
//! let mut levels = [0; 3];
//! tightwire::bitpack::msb_first::decode(&[0x29, 0x80], 3, &mut levels)?;
//! assert_eq!(levels, [1, 2, 3]);
//! # Ok::<(), tightwire::bitpack::Error>(())
//! ```

use fearless_simd::prelude::*;

use super::backend::dispatch;
use super::error::{Result, check_width};
use super::simd::{Isa, Unpacker, load, store};

/// Fills `out` from the start of `input`, and returns the bytes consumed.
///
/// # Errors
///
/// If `width` is above 16, or `input` is too short.
#[inline]
pub fn decode(input: &[u8], width: u8, out: &mut [i16]) -> Result<usize> {
    let mut decoder = Decoder::new(input, width);
    decoder.read(out)?;
    Ok(decoder.consumed())
}

/// [`decode`] in batches of any size.
#[derive(Clone, Debug)]
pub struct Decoder<'a>(super::Decoder<'a>);

impl<'a> Decoder<'a> {
    /// Starts at the first level of `input`.
    pub fn new(input: &'a [u8], width: u8) -> Self {
        Self(super::Decoder::new(input, width))
    }

    /// Fills `out` with the next levels.
    ///
    /// # Errors
    ///
    /// If the width is above 16, or too few levels are left.
    #[inline]
    pub fn read(&mut self, out: &mut [i16]) -> Result<()> {
        let super::Decoder { input, width, bit } = self.0;
        check_width(width, 16, 0)?;
        self.0.skip(out.len())?;
        dispatch!(simd => unpack(simd, &input[(bit / 8) as usize..], width, bit, out));
        Ok(())
    }

    /// Passes over `count` levels.
    ///
    /// # Errors
    ///
    /// If fewer are left.
    pub fn skip(&mut self, count: usize) -> Result<()> {
        self.0.skip(count)
    }

    /// The bytes that hold the levels read or skipped so far.
    pub fn consumed(&self) -> usize {
        self.0.consumed()
    }
}

/// Mirroring every byte gives the usual order, with each value mirrored.
#[inline(always)]
fn unpack<S: Isa>(simd: S, mut input: &[u8], width: u8, bit: u64, out: &mut [i16]) {
    let unpacker = Unpacker::<S, i16>::new(simd, width, bit);
    let mut mirrored = [0_u8; 1024];
    for out in out.chunks_mut(256) {
        let len = super::packed_len(out.len(), width);
        for at in (0..=len).step_by(64) {
            store(
                simd,
                load(simd, input, at).reverse_bits(),
                &mut mirrored,
                at,
            );
        }
        let mut packed = &mirrored[..];
        for step in 0..out.len().div_ceil(32) {
            let levels = unpacker.next(&mut packed).reverse_bits();
            store(simd, levels >> (u32::from(16 - width) % 16), out, 32 * step);
        }
        input = &input[len..];
    }
}
