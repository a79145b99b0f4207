//! Filling a `Vec` from a count that is only a claim.

use alloc::borrow::ToOwned;
use alloc::vec::Vec;

use super::{Failed, Reader, Rest};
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
    mut reader: Reader<'de, 'cx>,
    placeholder: impl Fn() -> T,
    mut read: impl FnMut(&mut T, Reader<'de, 'cx>) -> Rest<'de>,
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
        // For small elements, a loop of its own lets the placeholder fold away.
        if size_of::<T>() > SMALL_ELEMENT && vec.len() < batch_end {
            vec.extend((vec.len()..batch_end).map(|_| placeholder()));
        }
        let held_end = batch_end.min(vec.len());
        for element in &mut vec[done..held_end] {
            reader.cursor = read(element, reader).map_err(|_| reader.in_element(done))?;
            done += 1;
        }
        while size_of::<T>() <= SMALL_ELEMENT && done < batch_end {
            assert!(vec.len() < vec.capacity());
            vec.push(placeholder());
            let element = vec.last_mut().expect("one was just pushed");
            reader.cursor = read(element, reader).map_err(|_| reader.in_element(done))?;
            done += 1;
        }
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
