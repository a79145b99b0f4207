//! Runs to values.

use super::decoder::{Decoder, Sink};
use crate::bitpack::Packable;
use crate::bitpack::backend::dispatch;
use crate::bitpack::error::{Result, check_width};
use crate::bitpack::simd::{Isa, Unpacker, fill};

impl Decoder<'_> {
    /// Fills `out` with the next values.
    ///
    /// # Errors
    ///
    /// If the width is more than `T` has, or the runs are malformed or hold too few values.
    pub fn read<T: Packable>(&mut self, out: &mut [T]) -> Result<()> {
        check_width(self.width, T::BITS, 0)?;
        dispatch!(simd => {
            let unpacker = Unpacker::new(simd, self.width, 0);
            self.walk(out.len(), &mut Values { simd, unpacker, out })
        })
    }
}

/// Stores whole vectors. The next run writes over what overshoots.
struct Values<'a, S: Isa, T: Packable> {
    simd: S,
    unpacker: Unpacker<S, T>,
    out: &'a mut [T],
}

impl<S: Isa, T: Packable> Sink for Values<'_, S, T> {
    #[inline(always)]
    fn repeated(&mut self, done: usize, count: usize, value: u64, _: usize) -> Result<()> {
        fill(self.simd, value, count, &mut self.out[done..]);
        Ok(())
    }

    #[inline(always)]
    fn packed(&mut self, done: usize, count: usize, input: &[u8], bit: u64) -> Result<()> {
        self.unpacker
            .copy(&input[(bit / 8) as usize..], count, &mut self.out[done..]);
        Ok(())
    }

    #[inline(always)]
    fn realign(&mut self, bit: u64) {
        self.unpacker.realign(bit);
    }
}
