//! Runs of indices to the dictionary's entries.

use fearless_simd::prelude::*;
use fearless_simd::u8x64;

use super::decoder::{Decoder, Sink};
use crate::bitpack::Packable;
use crate::bitpack::backend::dispatch;
use crate::bitpack::error::{Error, ErrorKind, Result, check_width};
use crate::bitpack::packable::low_bits;
use crate::bitpack::simd::{Isa, Unpacker, fill, load, store};

/// A type that a dictionary can hold. For a `Copy` type of your own, write `impl Entry for Mine {}`.
pub trait Entry: Copy {
    /// Lets numbers, whose bytes can be moved in vectors, take a faster path.
    #[doc(hidden)]
    fn read(decoder: &mut Decoder<'_>, dictionary: &[Self], out: &mut [Self]) -> Result<()> {
        decoder.read_any(dictionary, out)
    }
}

macro_rules! entries {
    ($($number:ty as $bits:ty),*; $($other:ty),*) => {
        $(impl Entry for $number {
            #[inline]
            fn read(decoder: &mut Decoder<'_>, dictionary: &[Self], out: &mut [Self]) -> Result<()> {
                // SAFETY: both types are numbers of one size, so any bytes are valid for each.
                let views = unsafe { (dictionary.align_to::<$bits>(), out.align_to_mut()) };
                match views {
                    (([], dictionary, []), ([], out, [])) => decoder.read_numbers(dictionary, out),
                    _ => decoder.read_any(dictionary, out),
                }
            }
        })*
        $(impl Entry for $other {})*
    };
}

entries! {
    i32 as u32, u32 as u32, f32 as u32, i64 as u64, u64 as u64, f64 as u64;
    bool, i8, u8, i16, u16, i128, u128, isize, usize
}
impl<T: Copy, const N: usize> Entry for [T; N] {}
impl<T: ?Sized> Entry for &T {}

impl Decoder<'_> {
    /// Reads the next indices, and fills `out` with the entries of `dictionary` that they name.
    ///
    /// # Errors
    ///
    /// If an index is outside `dictionary`, the width is above 32, or the runs are malformed or
    /// hold too few indices.
    pub fn read_dictionary<T: Entry>(&mut self, dictionary: &[T], out: &mut [T]) -> Result<()> {
        T::read(self, dictionary, out)
    }

    fn read_numbers<T: Packable>(&mut self, dictionary: &[T], out: &mut [T]) -> Result<()> {
        check_width(self.width, 32, 0)?;
        if size_of_val(dictionary) <= 2 * 64 {
            let in_registers = dispatch!(simd => {
                let mut sink = Registers::new(simd, self.width, dictionary, out)?;
                Some(self.walk(sink.out.len(), &mut sink))
            });
            if let Some(result) = in_registers {
                return result;
            }
        }
        self.read_any(dictionary, out)
    }

    fn read_any<T: Copy>(&mut self, dictionary: &[T], out: &mut [T]) -> Result<()> {
        check_width(self.width, 32, 0)?;
        dispatch!(simd => {
            let (width, indices) = (self.width, &mut [0; STAGED]);
            let unpacker = Unpacker::new(simd, width, 0);
            self.walk(out.len(), &mut Loads { unpacker, width, indices, dictionary, out })
        })
    }
}

#[cold]
fn out_of_range(index: u64, len: usize, at: usize) -> Error {
    // The index has 32 bits, and the length is no more.
    let (index, len) = (index as u32, len as u32);
    Error::new(ErrorKind::IndexOutOfRange { index, len }, at)
}

#[inline(always)]
fn entry<T: Copy>(dictionary: &[T], index: u64, at: usize) -> Result<T> {
    match dictionary.get(index as usize) {
        Some(&entry) => Ok(entry),
        None => Err(out_of_range(index, dictionary.len(), at)),
    }
}

/// How many indices are unpacked at a time.
const STAGED: usize = 256;

/// Loads each entry by itself, which is quicker than a hardware gather.
struct Loads<'a, S: Isa, T> {
    unpacker: Unpacker<S, u32>,
    width: u8,
    indices: &'a mut [u32; STAGED],
    dictionary: &'a [T],
    out: &'a mut [T],
}

impl<S: Isa, T: Copy> Sink for Loads<'_, S, T> {
    #[inline(always)]
    fn repeated(&mut self, done: usize, count: usize, index: u64, at: usize) -> Result<()> {
        let entry = entry(self.dictionary, index, at)?;
        let (chunks, _) = self.out[done..].as_chunks_mut::<16>();
        match chunks.get_mut(..count.div_ceil(16)) {
            Some(chunks) => chunks.fill([entry; 16]),
            None => self.out[done..done + count].fill(entry),
        }
        Ok(())
    }

    #[inline(always)]
    fn packed(&mut self, done: usize, count: usize, input: &[u8], mut bit: u64) -> Result<()> {
        let (dictionary, width) = (self.dictionary, u64::from(self.width));
        for out in self.out[done..done + count].chunks_mut(STAGED) {
            self.unpacker
                .copy(&input[(bit / 8) as usize..], out.len(), self.indices);
            let indices = &self.indices[..out.len()];
            if look_up(dictionary, indices, out).is_none() {
                let fits = |&&index: &&u32| (index as usize) < dictionary.len();
                let place = indices.iter().take_while(fits).count();
                let at = (bit + place as u64 * width) / 8;
                return Err(out_of_range(
                    indices[place].into(),
                    dictionary.len(),
                    at as usize,
                ));
            }
            bit += STAGED as u64 * width;
        }
        Ok(())
    }

    #[inline(always)]
    fn realign(&mut self, bit: u64) {
        self.unpacker.realign(bit);
    }
}

#[inline(always)]
fn look_up<T: Copy>(dictionary: &[T], indices: &[u32], out: &mut [T]) -> Option<()> {
    let ((groups, rest), (out_groups, out_rest)) =
        (indices.as_chunks::<8>(), out.as_chunks_mut::<8>());
    for (group, out) in groups.iter().zip(out_groups) {
        for (&index, out) in group.iter().zip(out) {
            *out = *dictionary.get(index as usize)?;
        }
    }
    for (&index, out) in rest.iter().zip(out_rest) {
        *out = *dictionary.get(index as usize)?;
    }
    Some(())
}

/// Keeps a tiny dictionary in registers, and shuffles the entries' bytes into place.
struct Registers<'a, S: Isa, T: Packable> {
    simd: S,
    unpacker: Unpacker<S, T>,
    table: [u8x64<S>; 2],
    dictionary: &'a [T],
    out: &'a mut [T],
}

impl<'a, S: Isa, T: Packable> Registers<'a, S, T> {
    #[inline(always)]
    fn new(simd: S, width: u8, dictionary: &'a [T], out: &'a mut [T]) -> Option<Self> {
        if S::TABLE_BYTES == 0 || size_of_val(dictionary) > S::TABLE_BYTES {
            return None;
        }
        let table = [
            load(simd, dictionary, 0).to_bytes(),
            load(simd, dictionary, T::LANES).to_bytes(),
        ];
        Some(Self {
            simd,
            unpacker: Unpacker::new(simd, width, 0),
            table,
            dictionary,
            out,
        })
    }
}

impl<S: Isa, T: Packable> Sink for Registers<'_, S, T> {
    #[inline(always)]
    fn repeated(&mut self, done: usize, count: usize, index: u64, at: usize) -> Result<()> {
        let entry = entry(self.dictionary, index, at)?;
        fill(self.simd, entry.to_bits(), count, &mut self.out[done..]);
        Ok(())
    }

    #[inline(always)]
    fn packed(&mut self, mut done: usize, count: usize, input: &[u8], bit: u64) -> Result<()> {
        let (simd, len) = (self.simd, self.dictionary.len());
        let lowest_byte = u8x64::from_fn(simd, |byte| (byte % 16 / T::SIZE * T::SIZE) as u8);
        let byte_in_lane = u8x64::from_fn(simd, |byte| (byte % T::SIZE) as u8);
        let (mut at, end) = ((bit / 8) as usize, done + count);
        let mut packed = &input[at..];
        while done < end {
            let indices = self.unpacker.next(&mut packed);
            let outside =
                indices.simd_ge(T::splat(simd, len as u64)).to_bitmask() & low_bits(end - done);
            if outside != 0 {
                let index = indices[outside.trailing_zeros() as usize].into();
                return Err(out_of_range(
                    index,
                    len,
                    at + self.unpacker.byte_of(outside),
                ));
            }
            let starts = (indices << T::SIZE.ilog2())
                .to_bytes()
                .swizzle_dyn_within_blocks(lowest_byte);
            let entries = simd.look_up(self.table, starts | byte_in_lane);
            store(simd, Bytes::from_bytes(entries), self.out, done);
            (at, done) = (at + self.unpacker.stride(), done + T::LANES);
        }
        Ok(())
    }

    #[inline(always)]
    fn realign(&mut self, bit: u64) {
        self.unpacker.realign(bit);
    }
}
