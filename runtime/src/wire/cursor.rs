//! A byte slice that advances with a single addition.

use core::marker::PhantomData;
use core::ptr::NonNull;

use super::word_starts;
use crate::hint::rarely;

/// The unread part of an input. It travels by value, in two registers.
#[derive(Clone, Copy)]
pub struct Cursor<'de> {
    // Invariant: `position..end` is a `&'de [u8]`.
    position: NonNull<u8>,
    end: *const u8,
    input: PhantomData<&'de [u8]>,
}

// SAFETY: a cursor is a `&[u8]`, which is `Send`.
unsafe impl Send for Cursor<'_> {}
// SAFETY: a cursor is a `&[u8]`, which is `Sync`.
unsafe impl Sync for Cursor<'_> {}

impl<'de> Cursor<'de> {
    #[inline(always)]
    pub(crate) fn new(input: &'de [u8]) -> Self {
        Self {
            position: NonNull::from(input).cast(),
            end: input.as_ptr_range().end,
            input: PhantomData,
        }
    }

    #[inline(always)]
    pub(crate) fn remaining(self) -> usize {
        // SAFETY: by the invariant both point into one slice, and `position <= end`.
        unsafe { self.end.offset_from_unsigned(self.position.as_ptr()) }
    }

    #[inline(always)]
    pub(crate) fn rest(self) -> &'de [u8] {
        // SAFETY: this is the invariant.
        unsafe { core::slice::from_raw_parts(self.position.as_ptr(), self.remaining()) }
    }

    /// A cursor at the end of the same input.
    #[inline(always)]
    pub(crate) fn exhausted(self) -> Self {
        // SAFETY: `end` is the end of a slice, so it is not null.
        let position = unsafe { NonNull::new_unchecked(self.end.cast_mut()) };
        Self { position, ..self }
    }

    /// The bytes from here to `later`, which came from advancing this cursor.
    #[inline(always)]
    pub(crate) fn up_to(self, later: Cursor<'_>) -> &'de [u8] {
        let len = later
            .position
            .addr()
            .get()
            .wrapping_sub(self.position.addr().get());
        &self.rest()[..len]
    }

    #[inline(always)]
    pub(crate) fn byte(&mut self) -> Option<u8> {
        if core::ptr::eq(self.position.as_ptr(), self.end) {
            rarely();
            return None;
        }
        // SAFETY: `position != end`, so one byte remains.
        unsafe {
            let byte = self.position.read();
            self.position = self.position.add(1);
            Some(byte)
        }
    }

    #[inline(always)]
    pub(crate) fn take(&mut self, len: usize) -> Option<&'de [u8]> {
        if len > self.remaining() {
            rarely();
            return None;
        }
        let taken = &self.rest()[..len];
        // SAFETY: `len` bytes remain, as just checked.
        self.position = unsafe { self.position.add(len) };
        Some(taken)
    }

    /// Takes a varint if it has at most `max_len` bytes, which is at most ten.
    ///
    /// A predicted branch on each byte is quicker than computing the length from a whole word,
    /// since the next field need not wait for it.
    #[inline(always)]
    pub(crate) fn take_short_varint(&mut self, max_len: usize) -> Option<u64> {
        let mut ahead = *self;
        // While more is to come, sign extension leaves ones in every bit above those read.
        let mut bits = i64::from(ahead.byte()? as i8);
        let mut last = bits;
        for index in 1..=max_len.min(4) {
            if last >= 0 {
                *self = ahead;
                return Some(bits as u64);
            }
            if index < max_len.min(4) {
                last = i64::from(ahead.byte()? as i8);
                bits &= (last << (7 * index)) | ((1 << (7 * index)) - 1);
            }
        }
        let mut value = bits as u64 & ((1 << 28) - 1);
        if max_len <= 4 {
            rarely();
            return None;
        }
        // Checking the length only afterwards keeps this a small loop that is not unrolled.
        let mut shift = 28_u32;
        let last = loop {
            let byte = ahead.byte()?;
            value |= u64::from(byte & 0x7f).wrapping_shl(shift);
            if byte < 0x80 {
                break byte;
            }
            shift = shift.wrapping_add(7);
        };
        // A tenth byte has room for one bit.
        let len = self.remaining() - ahead.remaining();
        if len + usize::from(max_len == 10 && last > 1) > max_len {
            rarely();
            return None;
        }
        *self = ahead;
        Some(value)
    }

    /// Takes `len` bytes if they are ASCII, which is quicker to tell than UTF-8.
    #[inline]
    pub(crate) fn take_ascii(&mut self, len: usize) -> Option<&'de str> {
        let bytes = self.rest().get(..len)?;
        let word = |start: usize| {
            bytes[start..]
                .first_chunk()
                .map_or(!0, |word| u32::from_ne_bytes(*word))
        };
        let is_ascii = match word_starts(len) {
            Some(starts) => {
                starts.into_iter().fold(0, |bits, start| bits | word(start)) & 0x8080_8080 == 0
            }
            // Overlapping the last block spares a loop over single bytes.
            None => match bytes.last_chunk::<32>() {
                Some(last) => bytes.as_chunks().0.iter().chain([last]).all(is_ascii_block),
                None => bytes.is_ascii(),
            },
        };
        is_ascii.then_some(())?;
        // SAFETY: these `len` bytes are ASCII, and ASCII is UTF-8.
        Some(unsafe { core::str::from_utf8_unchecked(self.take(len)?) })
    }

    /// Takes `len` bytes if they are UTF-8. After `None` the cursor is of no more use.
    #[inline]
    pub(crate) fn take_utf8(&mut self, len: usize) -> Option<&'de str> {
        /// `simdutf8` leaves anything shorter to a scalar loop.
        const BLOCK: usize = 64;
        /// Any `BLOCK` bytes of this select a prefix.
        static PREFIX: [[u8; BLOCK]; 2] = [[0xff; BLOCK], [0; BLOCK]];

        let Some(window) = self.rest().first_chunk::<BLOCK>().filter(|_| len < BLOCK) else {
            return self
                .take_ascii(len)
                .or_else(|| simdutf8::basic::from_utf8(self.take(len)?).ok());
        };
        let mask = &PREFIX.as_flattened()[BLOCK - len..][..BLOCK];
        let padded: [u8; BLOCK] = core::array::from_fn(|index| window[index] & mask[index]);
        if !is_ascii_block(&padded) {
            simdutf8::basic::from_utf8(&padded).ok()?;
        }
        // SAFETY: these `len` bytes followed by zeros are UTF-8, and no zero continues a character.
        Some(unsafe { core::str::from_utf8_unchecked(self.take(len)?) })
    }

    /// Takes `len` bytes if they are short ASCII, as most names are, with no branch on the length.
    #[inline(always)]
    pub(crate) fn take_short_ascii(&mut self, len: usize) -> Option<&'de str> {
        const WINDOW: usize = 32;
        /// Any `WINDOW` bytes of this select the high bits of a prefix.
        static HIGH_BITS: [[u8; WINDOW]; 2] = [[0x80; WINDOW], [0; WINDOW]];

        let window: &[u8; WINDOW] = self.rest().first_chunk()?;
        let mask = &HIGH_BITS.as_flattened()[WINDOW.checked_sub(len)?..][..WINDOW];
        let words = window
            .as_chunks::<8>()
            .0
            .iter()
            .zip(mask.as_chunks::<8>().0);
        let high_bits = words.fold(0, |bits, (word, mask)| {
            bits | (u64::from_ne_bytes(*word) & u64::from_ne_bytes(*mask))
        });
        if high_bits != 0 {
            return None;
        }
        // SAFETY: none of the first `len` bytes has its high bit set, and ASCII is UTF-8.
        Some(unsafe { core::str::from_utf8_unchecked(self.take(len)?) })
    }
}

#[inline(always)]
fn is_ascii_block<const LEN: usize>(block: &[u8; LEN]) -> bool {
    let words = block.as_chunks::<8>().0.iter();
    words.fold(0, |bits, word| bits | u64::from_ne_bytes(*word)) & 0x8080_8080_8080_8080 == 0
}
