//! The passes that build no error. Fixed-size fields only add to an offset, which is checked when
//! the next count is loaded, so a run of them costs nothing.

use super::{Pass, walk_elements};
use crate::naive::Decode;
use crate::wire::{Cursor, Failed, Reader, Rest};

/// An offset in an input, which may have run past its end.
#[derive(Clone, Copy)]
pub struct Quick<'de, const VALIDATES: bool> {
    input: &'de [u8],
    offset: usize,
    depth_left: u32,
}

/// Bytes that have passed validation.
pub type Valid<'de> = Quick<'de, false>;

impl<'de, const VALIDATES: bool> Quick<'de, VALIDATES> {
    #[inline(always)]
    fn with_depth(input: &'de [u8], depth_left: u32) -> Self {
        Self {
            input,
            offset: 0,
            depth_left,
        }
    }

    /// Loads `N` bytes after a single comparison.
    #[inline(always)]
    fn try_array<const N: usize>(&mut self) -> Option<[u8; N]> {
        let starts = (self.input.len() + 1).saturating_sub(N);
        if self.offset >= starts {
            return None;
        }
        // SAFETY: `offset < input.len() + 1 - N`, so `offset + N <= input.len()`.
        let array = unsafe {
            self.input
                .as_ptr()
                .add(self.offset)
                .cast::<[u8; N]>()
                .read()
        };
        self.offset += N;
        Some(array)
    }
}

impl<const VALIDATES: bool> Pass for Quick<'_, VALIDATES> {
    type Place = usize;
    const VALIDATES: bool = VALIDATES;

    #[inline(always)]
    fn place(self) -> usize {
        self.offset
    }

    #[inline(always)]
    fn move_to(&mut self, place: usize) {
        self.offset = place;
    }

    // Between two checks the offset grows by one list, which `count` keeps within the input's
    // length, and by fields that a value holds in memory. So it does not wrap.
    #[inline(always)]
    fn skip(&mut self, len: usize) -> Result<(), Failed> {
        self.offset = self.offset.wrapping_add(len);
        Ok(())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn check(
        &mut self,
        len: usize,
        check: impl FnOnce(Reader<'_, '_>) -> Result<(), Failed>,
    ) -> Result<(), Failed> {
        if VALIDATES {
            let rest = self.input.get(self.offset..).ok_or(Failed)?;
            check(Reader::validated(Cursor::new(rest)))?;
        }
        self.skip(len)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn count(&mut self, min_len: usize) -> Result<usize, Failed> {
        let count = u64::from_le_bytes(self.try_array().ok_or(Failed)?);
        if count == 0 {
            return Ok(0);
        }
        let most = (self.input.len() - self.offset).checked_div(min_len);
        match VALIDATES && count > most.unwrap_or(0) as u64 {
            true => Err(Failed),
            false => Ok(count as usize),
        }
    }

    #[inline(always)]
    fn descend(&mut self) -> Result<(), Failed> {
        if VALIDATES {
            self.depth_left = self.depth_left.checked_sub(1).ok_or(Failed)?;
        }
        Ok(())
    }

    // The exact pass keeps the memory budget.
    #[inline(always)]
    fn charge<T>(self, count: usize) -> Result<(), Failed> {
        match VALIDATES && count != 0 {
            true => Err(Failed),
            false => Ok(()),
        }
    }
}

/// Validates `len` values of `T`. What the quick pass does not accept, the exact one decides.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(in crate::naive) fn validate_elements<'de, T: Decode<'de>>(
    mut reader: Reader<'de, '_>,
    len: usize,
) -> Rest<'de> {
    let quick = Quick::<true>::with_depth(reader.cursor.rest(), reader.depth_left());
    match walk_elements::<T, _>(quick, len) {
        Ok(end) if reader.cursor.take(end).is_some() => Ok(reader.cursor),
        _ => validate_exactly::<T>(reader, len),
    }
}

#[cold]
#[inline(never)]
fn validate_exactly<'de, T: Decode<'de>>(reader: Reader<'de, '_>, len: usize) -> Rest<'de> {
    walk_elements::<T, _>(reader, len)
}

impl<'de> Valid<'de> {
    #[inline(always)]
    pub(in crate::naive) fn new(input: &'de [u8]) -> Self {
        Self::with_depth(input, 0)
    }

    #[inline(always)]
    pub(in crate::naive) fn array<const N: usize>(&mut self) -> [u8; N] {
        self.try_array().unwrap_or_else(|| contradiction())
    }

    /// The count of a string or list.
    #[inline(always)]
    pub(in crate::naive) fn len(&mut self) -> usize {
        u64::from_le_bytes(self.array()) as usize
    }

    #[inline(always)]
    pub(in crate::naive) fn rest(&self) -> &'de [u8] {
        let rest = self.input.get(self.offset..);
        rest.unwrap_or_else(|| contradiction())
    }

    #[inline(always)]
    pub(in crate::naive) fn bytes(&mut self, len: usize) -> &'de [u8] {
        let start = self.offset;
        self.offset = start.wrapping_add(len);
        let bytes = self.input.get(start..self.offset);
        bytes.unwrap_or_else(|| contradiction())
    }

    /// Passes over `len` values of `T`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(in crate::naive) fn pass_over<T: Decode<'de>>(&mut self, len: usize) {
        self.offset = walk_elements::<T, _>(*self, len).unwrap_or_else(|_| contradiction());
    }
}

#[cold]
#[inline(never)]
pub(in crate::naive) fn contradiction() -> ! {
    panic!("a `Decode` impl refused bytes that it had accepted before")
}
