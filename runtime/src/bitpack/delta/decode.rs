//! Unpacks differences and sums them, in one pass.

use fearless_simd::prelude::*;

use super::sums::{Sums, sum_overwide};
use super::{Integer, Shape};
use crate::bitpack::backend::dispatch;
use crate::bitpack::error::{Error, ErrorKind, Result, check_width, ends_early, read_varint};
use crate::bitpack::packed_len;
use crate::bitpack::simd::{Isa, Shuffle, Unpacker};
use crate::hint::rarely;
use crate::varint::unzigzag;

/// Fills `out` with all the values of `input`, and returns the bytes that they take, padding
/// included. [`Decoder`] tells how many there are, and can read a part.
///
/// # Errors
///
/// If `input` is malformed, ends early, or holds more or fewer values than `out`.
pub fn decode<T: Integer>(input: &[u8], out: &mut [T]) -> Result<usize> {
    let mut decoder = Decoder::new(input)?;
    if decoder.remaining != out.len() {
        return Err(decoder.count_mismatch());
    }
    decoder.read(out)?;
    decoder.finish()
}

/// Reads delta data in batches of any size.
#[derive(Clone, Debug)]
pub struct Decoder<'a, T> {
    input: &'a [u8],
    shape: Shape,
    count: usize,
    /// Where the header holds the count.
    count_at: usize,
    remaining: usize,
    /// The value before the next one; at the start, the first value.
    last: T,
    least_delta: u64,
    /// Where the block holds the widths of the miniblocks still to come.
    widths: core::ops::Range<usize>,
    /// Where the next miniblock or block starts.
    next: usize,
    /// The current miniblock: its width, the values left in it, and where they start.
    width: u8,
    left: usize,
    bit: u64,
}

impl<'a, T: Integer> Decoder<'a, T> {
    /// DuckDB takes the differences of `i32` without wrapping, so they may need 33 bits.
    const MAX_WIDTH: u8 = if T::BITS == 32 { 33 } else { 64 };

    /// Reads the header.
    ///
    /// # Errors
    ///
    /// If it is malformed or ends early.
    pub fn new(input: &'a [u8]) -> Result<Self> {
        let mut next = 0;
        let block_len = u32::try_from(read_varint(input, &mut next)?);
        let miniblocks = u32::try_from(read_varint(input, &mut next)?);
        let shape = Shape::new(block_len.unwrap_or(0), miniblocks.unwrap_or(0))?;
        let count_at = next;
        let holds = read_varint(input, &mut next)?;
        let count = usize::try_from(holds)
            .map_err(|_| Error::new(ErrorKind::CountMismatch { holds }, count_at))?;
        let first_at = next;
        let first = unzigzag(read_varint(input, &mut next)?);
        // A writer that works in 64 bits leaves an unsigned column's first value positive.
        if T::BITS == 32 && !(i32::MIN.into()..=u32::MAX.into()).contains(&first) {
            return Err(Error::new(ErrorKind::FirstValueTooWide, first_at));
        }
        // The first value is read as a miniblock with one difference of zero.
        Ok(Self {
            input,
            shape,
            count,
            count_at,
            remaining: count,
            last: T::from_bits(first as u64),
            least_delta: 0,
            widths: 0..0,
            next,
            width: 0,
            left: count.min(1),
            bit: 0,
        })
    }

    /// How many values are left, by the header. A few bytes can claim any number, so compare it with
    /// the page's count before allocating.
    pub fn remaining(&self) -> usize {
        self.remaining
    }

    /// Fills `out` with the next values.
    ///
    /// # Errors
    ///
    /// If fewer [remain](Self::remaining), or the input is malformed or ends early.
    pub fn read(&mut self, out: &mut [T]) -> Result<()> {
        if out.len() > self.remaining {
            return Err(self.count_mismatch());
        }
        dispatch!(simd => {
            let mut decoder = self.clone();
            decoder.read_with(simd, out)?;
            *self = decoder;
            Ok(())
        })
    }

    /// Passes over `count` values. They still have to be summed.
    ///
    /// # Errors
    ///
    /// As [`read`](Self::read).
    pub fn skip(&mut self, count: usize) -> Result<()> {
        let end = self
            .remaining
            .checked_sub(count)
            .ok_or_else(|| self.count_mismatch())?;
        let mut decoder = self.clone();
        dispatch!(simd => decoder.skip_with(simd, end))?;
        *self = decoder;
        Ok(())
    }

    /// Adds up differences until `end` values remain. Unlike reading, this needs no running sums.
    #[inline(always)]
    fn skip_with<S: Isa>(&mut self, simd: S, end: usize) -> Result<()> {
        let (mut sums, mut scratch) = (T::splat(simd, 0), [T::default(); 64]);
        while self.remaining > end {
            if self.left == 0 {
                self.next_miniblock()?;
            }
            let mut count = self.left.min(self.remaining - end);
            if self.width > T::BITS || self.width > 0 && count < T::LANES {
                self.read(&mut scratch[..count.min(64)])?;
                continue;
            }
            // Values of no width take no bytes, so they must take no time.
            if self.width > 0 {
                let unpacker = Unpacker::<S, T>::new(simd, self.width, self.bit);
                let mut packed = &self.input[(self.bit / 8) as usize..];
                if let Shuffle::Scalar = S::SHUFFLE {
                    count = count.min(scratch.len());
                    unpacker.copy(packed, count, &mut scratch);
                    let deltas = scratch[..count].iter().map(|delta| delta.to_bits());
                    self.add_to_last(deltas.fold(0, u64::wrapping_add));
                } else {
                    for _ in 0..count / T::LANES {
                        sums += unpacker.next(&mut packed);
                    }
                    count -= count % T::LANES;
                }
            }
            self.add_to_last(self.least_delta.wrapping_mul(count as u64));
            self.advance(count);
        }
        self.add_to_last(sums.reduce_sum().into());
        Ok(())
    }

    #[inline(always)]
    fn add_to_last(&mut self, sum: u64) {
        self.last = T::from_bits(self.last.to_bits().wrapping_add(sum));
    }

    /// Passes over any values that remain, and returns the bytes that all the values take, padding
    /// included.
    ///
    /// # Errors
    ///
    /// If the input is malformed or ends early.
    pub fn finish(mut self) -> Result<usize> {
        self.advance(self.left);
        while self.remaining > 0 {
            self.next_miniblock()?;
            self.advance(self.left);
        }
        Ok(self.next)
    }

    #[cold]
    fn count_mismatch(&self) -> Error {
        let holds = self.count as u64;
        Error::new(ErrorKind::CountMismatch { holds }, self.count_at)
    }

    #[inline(always)]
    fn advance(&mut self, count: usize) {
        self.remaining -= count;
        self.left -= count;
        self.bit += count as u64 * u64::from(self.width);
    }

    #[inline(always)]
    fn next_block_if_due(&mut self) -> Result<()> {
        if self.widths.is_empty() {
            self.least_delta = unzigzag(read_varint(self.input, &mut self.next)?) as u64;
            if self.shape.miniblocks as usize > self.input.len() - self.next {
                return Err(ends_early(self.input));
            }
            self.widths = self.next..self.next + self.shape.miniblocks as usize;
            self.next = self.widths.end;
        }
        Ok(())
    }

    /// Only the miniblocks that hold values are looked at: the widths of the others may be junk.
    #[inline(always)]
    fn next_miniblock(&mut self) -> Result<()> {
        let input = self.input;
        self.next_block_if_due()?;
        self.width = input[self.widths.start];
        check_width(self.width, Self::MAX_WIDTH, self.widths.start)?;
        self.widths.start += 1;
        self.left = self.remaining.min(self.shape.miniblock_len as usize);
        self.bit = 8 * self.next as u64;
        let len = u64::from(self.shape.miniblock_len / 8) * u64::from(self.width);
        let rest = input.len() - self.next;
        if len <= rest as u64 {
            self.next += len as usize;
        } else if packed_len(self.left, self.width) <= rest {
            // Some writers leave out the padding of the last miniblock.
            rarely();
            self.next = input.len();
        } else {
            return Err(ends_early(input));
        }
        Ok(())
    }

    #[inline(always)]
    fn read_with<S: Isa>(&mut self, simd: S, mut out: &mut [T]) -> Result<()> {
        while !out.is_empty() {
            if self.left == 0 {
                let count = self.read_whole_miniblocks(simd, out)?;
                out = &mut out[count..];
                if out.is_empty() {
                    break;
                }
                self.next_miniblock()?;
            }
            let count = self.left.min(out.len());
            let (part, last) = (&mut out[..count], self.last.to_bits());
            if self.width > T::BITS {
                sum_overwide(self.input, self.bit, self.least_delta, last, part);
            } else {
                let mut sums = Sums::<S, T>::new(simd, last, self.least_delta);
                let unpacker = Unpacker::<S, T>::new(simd, self.width, self.bit);
                let mut packed = &self.input[(self.bit / 8) as usize..];
                for out in part.chunks_mut(T::LANES) {
                    sums.add(unpacker.next(&mut packed), out);
                }
            }
            self.last = out[count - 1];
            self.advance(count);
            out = &mut out[count..];
        }
        Ok(())
    }

    /// The bulk of the work, with little to keep track of. Stops at anything unusual, and returns
    /// how many values it wrote.
    #[inline(always)]
    fn read_whole_miniblocks<S: Isa>(&mut self, simd: S, out: &mut [T]) -> Result<usize> {
        let (len, total) = (self.shape.miniblock_len as usize / 32, out.len());
        let (mut groups, _) = out.as_chunks_mut::<32>();
        let mut sums = Sums::<S, T>::new(simd, self.last.to_bits(), 0);
        let mut is_usual = true;
        while is_usual && groups.len() >= len {
            self.next_block_if_due()?;
            sums.least = T::splat(simd, self.least_delta);
            let (mut widths, mut rest) =
                (&self.input[self.widths.clone()], &self.input[self.next..]);
            while let [width, others @ ..] = widths {
                let size = 4 * len as u64 * u64::from(*width);
                is_usual = *width <= T::BITS && size <= rest.len() as u64 && len <= groups.len();
                if !is_usual {
                    break;
                }
                let miniblock;
                (miniblock, groups) = groups.split_at_mut(len);
                sums.add_miniblock(rest, *width, miniblock);
                (widths, rest) = (others, &rest[size as usize..]);
            }
            self.widths.start = self.widths.end - widths.len();
            self.next = self.input.len() - rest.len();
        }
        let count = (total / 32 - groups.len()) * 32;
        self.remaining -= count;
        self.last = out[..count].last().copied().unwrap_or(self.last);
        Ok(count)
    }
}
