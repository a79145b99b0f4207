//! Reading a list of structs that hold nothing but required integers, such as an offset index.
//!
//! A field is mostly as long as it was in the element before. One comparison then confirms its
//! header, its length and its sign, and the next field need not wait for it.

use super::fields::MOST_INTEGERS;
use super::{Field, Pass, Schema};
use crate::hint::rarely;
use crate::thrift::Decode;
use crate::thrift::wire_type::{STOP, Tag};
use crate::varint::{self, HIGH_BITS};
use crate::wire::{Appender, Cursor, Reader, Rest};

/// Appends elements up to one with an irregular header, or a number that is negative or too long.
#[inline(always)]
pub fn integer_structs<'de, T: Decode<'de>>(
    list: &mut Appender<'_, T>,
    cursor: Cursor<'de>,
) -> Cursor<'de> {
    // After one element that does not suit this, more are likely.
    if const { !T::__SCHEMA.holds_only_integers() } || list.has_pushed() {
        return cursor;
    }
    // AVX-512 stands for a quick `pext`, which takes hundreds of cycles on AMD before Zen 3.
    #[cfg(target_arch = "x86_64")]
    if let Some(simd) = fearless_simd::Level::try_detect().and_then(|level| level.as_avx512()) {
        // SAFETY: `simd` proves BMI2.
        let gather = |word, bits| unsafe { core::arch::x86_64::_pext_u64(word, bits) };
        return fearless_simd::Simd::vectorize(
            simd,
            #[inline(always)]
            move || read_regular(list, cursor, gather),
        );
    }
    read_regular(list, cursor, gather_portably)
}

#[inline(always)]
fn gather_portably(word: u64, value_bits: u64) -> u64 {
    varint::join_groups((word & value_bits) >> 8) >> 1
}

/// `gather` moves a layout's value bits together.
#[inline(always)]
fn read_regular<'de, T: Decode<'de>>(
    list: &mut Appender<'_, T>,
    mut cursor: Cursor<'de>,
    gather: impl Fn(u64, u64) -> u64,
) -> Cursor<'de> {
    let input = cursor.rest();
    let Some(&last_word) = input.last_chunk() else {
        return cursor;
    };
    let mut pass = Integers {
        input,
        last_word: u64::from_le_bytes(last_word),
        at: 0,
        schema: T::__SCHEMA,
        is_regular: true,
        layouts: [Layout::NONE; MOST_INTEGERS],
        gather,
    };
    let mut done = 0;
    list.push_while(
        #[inline(always)]
        || {
            let mut value = T::placeholder();
            pass.at = done;
            value.read_fields(&mut pass);
            if !pass.is_regular || input.get(pass.at) != Some(&STOP) {
                rarely();
                return None;
            }
            done = pass.at + 1;
            Some(value)
        },
    );
    cursor.take(done);
    cursor
}

/// How a header and a varint that is not negative lie in a little-endian word.
#[derive(Clone, Copy)]
struct Layout {
    /// The header, the sign, and the high bit of each byte of the varint.
    framing: u64,
    expected: u64,
    value_bits: u64,
    len: usize,
}

impl Layout {
    /// Matches no word.
    const NONE: Self = Self {
        framing: 0,
        expected: 1,
        value_bits: 0,
        len: 0,
    };
    const HEADER_AND_SIGN: u64 = 0x01ff;

    #[inline(always)]
    fn of(word: u64, header: u8) -> Option<Self> {
        let ends = !word & (HIGH_BITS << 8);
        if word & Self::HEADER_AND_SIGN != header.into() || ends == 0 {
            rarely();
            return None;
        }
        let field = ends ^ (ends - 1);
        let framing = (field & HIGH_BITS) | Self::HEADER_AND_SIGN;
        Some(Self {
            framing,
            expected: word & framing,
            value_bits: field & !framing,
            len: ends.trailing_zeros() as usize / 8 + 1,
        })
    }
}

struct Integers<'de, G> {
    input: &'de [u8],
    last_word: u64,
    /// This can pass the end of the input, after which no header or stop byte matches.
    at: usize,
    schema: &'static Schema,
    is_regular: bool,
    layouts: [Layout; MOST_INTEGERS],
    gather: G,
}

impl<'de, G: Fn(u64, u64) -> u64> Integers<'de, G> {
    /// The next eight bytes, with zeros past the end.
    #[inline(always)]
    fn word(&self) -> u64 {
        let last_start = self.input.len() - 8;
        if self.at > last_start {
            rarely();
            return self
                .last_word
                .unbounded_shr(8 * (self.at - last_start) as u32);
        }
        self.input[self.at..]
            .first_chunk()
            .map_or(0, |word| u64::from_le_bytes(*word))
    }

    #[inline(always)]
    fn natural<T: Decode<'de>>(&mut self, index: usize) -> Option<T> {
        let word = self.word();
        let layout = &mut self.layouts[index];
        if word & layout.framing != layout.expected {
            rarely();
            *layout = Layout::of(word, self.schema.short_header(index))?;
        }
        self.at += layout.len;
        T::from_natural((self.gather)(word, layout.value_bits) as i64)
    }
}

impl<'de, G: Fn(u64, u64) -> u64> Pass<'de> for Integers<'de, G> {
    const IS_FRESH: bool = true;
    const IS_UNTOUCHED: bool = true;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn required<T: Decode<'de>>(&mut self, _: i16, index: usize, value: &mut T) -> bool {
        match self.natural(index) {
            Some(natural) => *value = natural,
            None => {
                rarely();
                self.is_regular = false;
            }
        }
        !self.is_regular
    }

    /// Only a field with a codec comes here.
    #[inline(always)]
    fn field<V>(
        &mut self,
        _: Field,
        _: &mut V,
        _: impl FnOnce(&mut V, Reader<'de, '_>, Tag) -> Rest<'de>,
        _: impl FnOnce(&mut V),
    ) -> bool {
        self.is_regular = false;
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A processor with AVX-512 reaches this in no other test.
    #[test]
    fn the_portable_gather_gives_numbers_of_every_length() {
        for number in (0..48).map(|shift| 0xd5a6_93c7_1eb4 >> shift) {
            let mut bytes = [0xff; 1 + varint::MAX_LEN];
            let len = varint::encode(number << 1, bytes.last_chunk_mut().unwrap());
            let word = u64::from_le_bytes(*bytes.first_chunk().unwrap());
            let layout = Layout::of(word, 0xff).unwrap();
            assert_eq!(layout.len, 1 + len);
            assert_eq!(gather_portably(word, layout.value_bits), number);
        }
    }
}
