//! Runs of definition levels to a bitmap, with no buffer for all the levels.

use core::ops::{BitOr, Range};

use fearless_simd::prelude::*;

use super::decoder::{Decoder, Sink};
use crate::bitpack::backend::dispatch;
use crate::bitpack::bitmap::BitWriter;
use crate::bitpack::error::{Error, ErrorKind, Result, check_width};
use crate::bitpack::packable::low_bits;
use crate::bitpack::simd::{Isa, Shuffle, Unpacker, scalar};

impl Decoder<'_> {
    /// Reads a level for each of the `bits` of an Arrow-style `bitmap`, setting those whose level is
    /// `max_level` and clearing the others. Returns the number cleared: the nulls. Earlier bits are
    /// kept, and the rest of the last byte is cleared.
    ///
    /// With a `max_level` of 1 this also reads booleans into a bitmap.
    ///
    /// # Errors
    ///
    /// If `bitmap` is too short, a level is above `max_level`, or the runs are malformed or hold
    /// too few levels.
    #[inline]
    pub fn read_validity(
        &mut self,
        max_level: u16,
        bitmap: &mut [u8],
        bits: Range<usize>,
    ) -> Result<usize> {
        check_width(self.width, 16, 0)?;
        let needed = bits.end.div_ceil(8);
        let Some(bitmap) = bitmap.get_mut(..needed) else {
            return Err(Error::new(ErrorKind::OutputTooShort { needed }, 0));
        };
        dispatch!(simd => {
            let mut sink = Validity {
                unpacker: Unpacker::new(simd, self.width, 0),
                width: self.width,
                max_level,
                writer: BitWriter::new(bitmap, bits.start),
                valid: 0,
            };
            self.walk(bits.len(), &mut sink)?;
            Ok(bits.len() - sink.valid)
        })
    }
}

struct Validity<'a, S: Isa> {
    unpacker: Unpacker<S, u16>,
    width: u8,
    max_level: u16,
    writer: BitWriter<'a>,
    valid: usize,
}

fn too_high(max: u16, at: usize) -> Error {
    Error::new(ErrorKind::LevelTooHigh { max }, at)
}

impl<S: Isa> Validity<'_, S> {
    /// Returns how many levels it took: all, or those before a batch in which one is too high.
    #[inline(never)]
    fn packed_without_vectors(&mut self, count: usize, input: &[u8], bit: usize) -> usize {
        let (mut batch, width) = ([0_u16; 256], usize::from(self.width));
        let maxima = [self.max_level; 64];
        for done in (0..count).step_by(batch.len()) {
            let levels = &mut batch[..(count - done).min(256)];
            let packed = input.get(done / 8 * width..).unwrap_or_default();
            scalar::unpack(packed, bit, width, levels);
            let is_above = levels.iter().map(|&level| level > self.max_level);
            if is_above.fold(false, BitOr::bitor) {
                return done;
            }
            for levels in levels.chunks(64) {
                let valid = scalar::equal(levels, &maxima);
                self.writer.push_word(valid, levels.len());
                self.valid += valid.count_ones() as usize;
            }
        }
        count
    }
}

impl<S: Isa> Sink for Validity<'_, S> {
    #[inline(always)]
    fn repeated(&mut self, _: usize, count: usize, level: u64, at: usize) -> Result<()> {
        if level > self.max_level.into() {
            return Err(too_high(self.max_level, at));
        }
        let is_valid = level == self.max_level.into();
        self.writer.repeat(is_valid, count);
        self.valid += count * usize::from(is_valid);
        Ok(())
    }

    #[inline(always)]
    fn packed(&mut self, _: usize, mut count: usize, input: &[u8], mut bit: u64) -> Result<()> {
        if (self.width, self.max_level) == (1, 1) {
            self.valid += self.writer.copy(input, bit, count);
            return Ok(());
        }
        if let Shuffle::Scalar = S::SHUFFLE {
            let done =
                self.packed_without_vectors(count, &input[(bit / 8) as usize..], bit as usize % 8);
            (count, bit) = (count - done, bit + done as u64 * u64::from(self.width));
        }
        let mut at = (bit / 8) as usize;
        let mut packed = &input[at..];
        while count > 0 {
            let (levels, taken) = (self.unpacker.next(&mut packed), count.min(32));
            let above = levels.simd_gt(self.max_level).to_bitmask() & low_bits(taken);
            if above != 0 {
                return Err(too_high(self.max_level, at + self.unpacker.byte_of(above)));
            }
            let valid = levels.simd_eq(self.max_level).to_bitmask() & low_bits(taken);
            self.writer.push(valid, taken);
            self.valid += valid.count_ones() as usize;
            (at, count) = (at + self.unpacker.stride(), count - taken);
        }
        Ok(())
    }

    #[inline(always)]
    fn realign(&mut self, bit: u64) {
        self.unpacker.realign(bit);
    }
}
