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

/// Reads `len` elements into `vec` in place, reusing those that it holds: none, if `IS_FRESH`.
///
/// Memory follows the elements that really decode, not the count.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn fill_vec<'de, 'cx, T, const IS_FRESH: bool>(
    vec: &mut Vec<T>,
    len: usize,
    reader: Reader<'de, 'cx>,
    placeholder: impl Fn() -> T,
    read: impl FnMut(&mut T, Reader<'de, 'cx>) -> Rest<'de>,
) -> Rest<'de> {
    fill_vec_with_runs::<T, IS_FRESH>(vec, len, reader, placeholder, read, |_, cursor| cursor)
}

/// Like [`fill_vec`]. Before each new small element, `read_run` may append any number at once.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn fill_vec_with_runs<'de, 'cx, T, const IS_FRESH: bool>(
    vec: &mut Vec<T>,
    len: usize,
    mut reader: Reader<'de, 'cx>,
    placeholder: impl Fn() -> T,
    mut read: impl FnMut(&mut T, Reader<'de, 'cx>) -> Rest<'de>,
    read_run: impl Fn(&mut Appender<'_, T>, Cursor<'de>) -> Cursor<'de>,
) -> Rest<'de> {
    if const { !IS_FRESH } {
        vec.truncate(len);
    }
    if const { size_of::<T>() > SMALL_ELEMENT } {
        return fill_in_batches(vec, len, reader, placeholder, read);
    }
    // Small elements get a loop of their own, in which the placeholder folds away.
    if const { !IS_FRESH } && !vec.is_empty() {
        reader.charge::<T>(vec.len())?;
        reader.cursor = read_each(vec, 0, reader, &mut read)?;
    }
    while vec.len() < len {
        let batch_end = make_room(vec, vec.len(), len, reader)?;
        let mut appender = Appender::new(vec, batch_end);
        loop {
            reader.cursor = read_run(&mut appender, reader.cursor);
            if appender.room() == 0 {
                break;
            }
            let index = appender.len;
            let element = appender.push(placeholder());
            reader.cursor = read(element, reader).map_err(|_| reader.in_element(index))?;
        }
    }
    Ok(reader.cursor)
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn fill_in_batches<'de, 'cx, T>(
    vec: &mut Vec<T>,
    len: usize,
    mut reader: Reader<'de, 'cx>,
    placeholder: impl Fn() -> T,
    mut read: impl FnMut(&mut T, Reader<'de, 'cx>) -> Rest<'de>,
) -> Rest<'de> {
    let mut done = 0;
    while done < len {
        let batch_end = make_room(vec, done, len, reader)?;
        let mut appender = Appender::new(vec, batch_end);
        while appender.room() != 0 {
            appender.push(placeholder());
        }
        drop(appender);
        reader.cursor = read_each(&mut vec[done..batch_end], done, reader, &mut read)?;
        done = batch_end;
    }
    Ok(reader.cursor)
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn read_each<'de, 'cx, T>(
    elements: &mut [T],
    first_index: usize,
    mut reader: Reader<'de, 'cx>,
    read: &mut impl FnMut(&mut T, Reader<'de, 'cx>) -> Rest<'de>,
) -> Rest<'de> {
    for (index, element) in (first_index..).zip(elements) {
        reader.cursor = read(element, reader).map_err(|_| reader.in_element(index))?;
    }
    Ok(reader.cursor)
}

/// Pays for the batch after the first `done` of `claimed` elements, and says where it ends.
#[cfg_attr(not(debug_assertions), inline(always))]
fn make_room<T>(
    vec: &mut Vec<T>,
    done: usize,
    claimed: usize,
    reader: Reader<'_, '_>,
) -> Result<usize, Failed> {
    let batch_len = (claimed - done).min(const { BATCH_BYTES / (size_of::<T>() + 1) + 1 });
    reader.charge::<T>(batch_len)?;
    if batch_len == claimed && vec.capacity() == 0 {
        // What it replaces holds nothing, and saying so spares the code to drop it.
        core::mem::forget(core::mem::replace(vec, Vec::with_capacity(batch_len)));
    } else if vec.capacity() < done + batch_len {
        reader.outlined(move |reader| grow(vec, done + batch_len, claimed, reader))?;
    }
    Ok(done + batch_len)
}

fn grow<T>(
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

/// Collects up to `len` values from `next`, in one allocation and with the loop inlined.
#[inline(always)]
pub(crate) fn collect_exact<T>(len: usize, next: impl FnMut() -> Option<T>) -> Vec<T> {
    let mut vec = Vec::with_capacity(len);
    Appender::new(&mut vec, len).push_while(next);
    vec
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
    pub(crate) fn has_pushed(&self) -> bool {
        self.len != self.vec.len()
    }

    /// Pushes what `next` gives, until it gives nothing or there is no room.
    #[inline(always)]
    pub(crate) fn push_while(&mut self, mut next: impl FnMut() -> Option<T>) {
        let (start, mut len, end) = (self.start, self.len, self.end);
        while len < end
            && let Some(value) = next()
        {
            // SAFETY: the slot is below `end`, so within the capacity, and nothing refers to it.
            unsafe { start.add(len).write(value) };
            len += 1;
        }
        self.len = len;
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
