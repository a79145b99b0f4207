//! Filling a `Vec` from a count that is only a claim.

use alloc::borrow::ToOwned;
use alloc::vec::Vec;
use core::mem::MaybeUninit;

use super::{Cursor, Failed, Reader, Rest};
use crate::ErrorKind;

/// Placeholders are made this many bytes at a time, so they are still in cache when read into.
const BATCH_BYTES: usize = 8 << 10;
const SMALL_ELEMENT: usize = 32;
/// Before its elements have been seen, a list gets this much room for each byte of input left.
const TRUSTED_BYTES_PER_BYTE: usize = 16;

/// Reads `len` elements into `vec` in place, reusing those that it holds.
///
/// Memory follows the elements that really decode, not the count.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn fill_vec<'de, 'cx, T>(
    vec: &mut Vec<T>,
    len: usize,
    reader: Reader<'de, 'cx>,
    placeholder: impl Fn() -> T,
    read: impl FnMut(&mut T, Reader<'de, 'cx>) -> Rest<'de>,
) -> Rest<'de> {
    fill_vec_with_runs(vec, len, reader, placeholder, read, |_, cursor| cursor)
}

/// Like [`fill_vec`]. Before each new small element, `read_run` may append any number at once.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn fill_vec_with_runs<'de, 'cx, T>(
    vec: &mut Vec<T>,
    len: usize,
    mut reader: Reader<'de, 'cx>,
    placeholder: impl Fn() -> T,
    mut read: impl FnMut(&mut T, Reader<'de, 'cx>) -> Rest<'de>,
    read_run: impl Fn(&mut Appender<'_, T>, Cursor<'de>) -> Cursor<'de>,
) -> Rest<'de> {
    let batch_len = const { (BATCH_BYTES / (size_of::<T>() + 1)) + 1 };
    vec.truncate(len);
    let mut done = 0;
    while done < len {
        let batch_end = len.min(done + batch_len);
        reader.charge::<T>(batch_end - done)?;
        if vec.capacity() < batch_end {
            grow(vec, batch_end, len, reader)?;
        }
        // Small elements get a loop of their own, in which the placeholder folds away.
        let is_small = size_of::<T>() <= SMALL_ELEMENT;
        if !is_small {
            let mut appender = Appender::new(vec, batch_end);
            while appender.room() != 0 {
                appender.push(placeholder());
            }
        }
        let held_end = batch_end.min(vec.len());
        for element in &mut vec[done..held_end] {
            reader.cursor = read(element, reader).map_err(|_| reader.in_element(done))?;
            done += 1;
        }
        let mut appender = Appender::new(vec, batch_end);
        while is_small && appender.room() != 0 {
            reader.cursor = read_run(&mut appender, reader.cursor);
            if appender.room() != 0 {
                let index = appender.len;
                let element = appender.push(placeholder());
                reader.cursor = read(element, reader).map_err(|_| reader.in_element(index))?;
            }
        }
        done = batch_end;
    }
    Ok(reader.cursor)
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn grow<T>(
    vec: &mut Vec<T>,
    needed: usize,
    claimed: usize,
    reader: Reader<'_, '_>,
) -> Result<(), Failed> {
    if needed == claimed && vec.capacity() == 0 {
        *vec = Vec::with_capacity(needed);
        return Ok(());
    }
    grow_long(vec, needed, claimed, reader)
}

#[inline(never)]
fn grow_long<T>(
    vec: &mut Vec<T>,
    needed: usize,
    claimed: usize,
    reader: Reader<'_, '_>,
) -> Result<(), Failed> {
    let trusted_bytes = reader
        .cursor
        .remaining()
        .saturating_mul(TRUSTED_BYTES_PER_BYTE);
    let trusted = trusted_bytes / size_of::<T>().max(1);
    let capacity = claimed.min(trusted.max(needed.saturating_mul(2)));
    vec.try_reserve_exact(capacity - vec.len()).map_err(|_| {
        let message = format_args!("no memory is left for a list of {claimed} elements");
        reader.fail(ErrorKind::MemoryLimit, message)
    })
}

/// Reuses the allocation if it is large enough. A fresh one is quicker than growing it.
#[inline(always)]
pub(crate) fn replace<T: ToOwned + ?Sized>(owned: &mut T::Owned, capacity: usize, value: &T) {
    match capacity >= size_of_val(value) {
        true => value.clone_into(owned),
        false => *owned = value.to_owned(),
    }
}

/// Pushes into spare capacity, with the `Vec`'s pointer and length in registers.
pub struct Appender<'v, T> {
    vec: &'v mut Vec<T>,
    start: *mut T,
    /// Invariant: this many elements from `start` are initialised.
    len: usize,
    /// Invariant: this is at least `len`, and within the capacity.
    end: usize,
}

impl<'v, T> Appender<'v, T> {
    /// Appends until `vec` has `end` elements, for which it must have the capacity.
    #[inline(always)]
    fn new(vec: &'v mut Vec<T>, end: usize) -> Self {
        assert!(end <= vec.capacity());
        Self {
            start: vec.as_mut_ptr(),
            len: vec.len(),
            end: end.max(vec.len()),
            vec,
        }
    }

    #[inline(always)]
    pub(crate) fn room(&self) -> usize {
        self.end - self.len
    }

    #[inline(always)]
    pub(crate) fn push(&mut self, value: T) -> &mut T {
        &mut self.push_all([value])[0]
    }

    #[inline(always)]
    pub(crate) fn push_all<const N: usize>(&mut self, values: [T; N]) -> &mut [T; N] {
        assert!(N <= self.room());
        // SAFETY: the slots are within the capacity, as just checked, and nothing refers to them.
        let slots = unsafe { &mut *self.start.add(self.len).cast::<MaybeUninit<[T; N]>>() };
        self.len += N;
        slots.write(values)
    }
}

impl<T> Drop for Appender<'_, T> {
    #[inline(always)]
    fn drop(&mut self) {
        // SAFETY: this is the invariant.
        unsafe { self.vec.set_len(self.len) };
    }
}
