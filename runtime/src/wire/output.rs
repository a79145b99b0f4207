//! Where encoders put their bytes: a `Vec` with one capacity check per write, or a counter.

use alloc::vec::Vec;

use super::word_starts;
use crate::{Error, varint};

/// The small parts of one write, in the order in which they go out.
#[derive(Clone, Copy, Default)]
pub struct Short {
    pub(crate) lead: Option<u8>,
    pub(crate) byte: Option<u8>,
    pub(crate) varint: Option<Varint>,
}

#[derive(Clone, Copy)]
pub(crate) enum Varint {
    Unsigned(u64),
    /// To be zigzagged, which for a small positive number is one shift.
    Signed(i64),
}

impl Varint {
    #[inline(always)]
    fn bits(self) -> u64 {
        match self {
            Self::Unsigned(value) => value,
            Self::Signed(value) => varint::zigzag(value),
        }
    }
}

const MAX_SHORT_LEN: usize = 2 + varint::MAX_LEN;

/// A destination for encoded bytes. It is passed by value, which keeps it in registers.
///
/// Nothing outside this crate can implement it, since `Short` cannot be named there.
pub trait Sink: Sized {
    /// Appends `short`, then `tail`.
    fn put(self, short: Short, tail: &[u8]) -> Self;

    /// How many bytes are there.
    fn position(&self) -> usize;

    /// Replaces everything from `start` on by what `edit` makes of it.
    fn rewrite(self, start: usize, edit: &dyn Fn(&[u8]) -> Vec<u8>) -> Self;

    /// Makes the whole encode fail. Writing goes on, so that no write has to return a result.
    fn fail(self, error: Error) -> Self;
}

/// Runs `write` with a sink that appends to `vec`. On failure `vec` keeps what it held.
#[inline]
pub(crate) fn append(
    vec: &mut Vec<u8>,
    write: impl for<'b, 'v> FnOnce(Output<'b, 'v>) -> Output<'b, 'v>,
) -> Result<(), Error> {
    let old_len = vec.len();
    let mut buffer = Buffer {
        vec,
        limit: 0,
        error: None,
    };
    let position = buffer.open(0);
    let mut output = write(Output {
        position,
        buffer: &mut buffer,
    });
    output.close();
    match buffer.error {
        None => Ok(()),
        Some(error) => {
            buffer.vec.truncate(old_len);
            Err(error)
        }
    }
}

/// Like [`append`], to a new `Vec`. Beside the allocation a call costs little, so this is compiled
/// once and not for each type.
pub(crate) fn collect(
    write: &dyn for<'b, 'v> Fn(Output<'b, 'v>) -> Output<'b, 'v>,
) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    append(&mut bytes, write)?;
    Ok(bytes)
}

/// Appends to a `Vec`.
pub(crate) struct Output<'b, 'v> {
    // Invariant: this points into the allocation of `buffer.vec`, at most to its end, and every
    // byte before it is initialised. The length of the `Vec` lags behind until `close`.
    position: *mut u8,
    buffer: &'b mut Buffer<'v>,
}

struct Buffer<'v> {
    vec: &'v mut Vec<u8>,
    /// The address `MAX_SHORT_LEN` before the end of the allocation.
    limit: usize,
    error: Option<Error>,
}

impl Buffer<'_> {
    /// Makes room for a short part and `tail_len` bytes, and returns where they go.
    #[inline]
    fn open(&mut self, tail_len: usize) -> *mut u8 {
        const FIRST_CAPACITY: usize = 256;
        if self.vec.capacity() == 0 {
            *self.vec = Vec::with_capacity(FIRST_CAPACITY);
        }
        self.vec.reserve(MAX_SHORT_LEN + tail_len);
        let start = self.vec.as_mut_ptr();
        self.limit = start.addr() + self.vec.capacity() - MAX_SHORT_LEN;
        start.wrapping_add(self.vec.len())
    }
}

impl Output<'_, '_> {
    /// Brings the length of the `Vec` up to date.
    #[inline]
    fn close(&mut self) {
        let len = self.position();
        // SAFETY: by the invariant, `len` is within the capacity and that many bytes are written.
        unsafe { self.buffer.vec.set_len(len) };
    }

    #[cold]
    #[inline(never)]
    fn grow(mut self, tail_len: usize) -> Self {
        /// Up to this capacity, growing costs more than spare room does.
        const SMALL: usize = 4 << 10;
        self.close();
        let capacity = self.buffer.vec.capacity();
        let spare = if capacity <= SMALL { 3 * capacity } else { 0 };
        self.position = self.buffer.open(tail_len.max(spare));
        self
    }
}

impl Sink for Output<'_, '_> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn put(mut self, short: Short, tail: &[u8]) -> Self {
        // Negative once `position` has passed `limit`; neither side can overflow an `isize`.
        let room = self.buffer.limit.wrapping_sub(self.position.addr()) as isize;
        if room < tail.len() as isize {
            self = self.grow(tail.len());
        }
        let mut position = self.position;
        // SAFETY: the check above, or `grow`, left room for `MAX_SHORT_LEN + tail.len()` bytes. At
        // most two bytes and one varint precede `tail`, which cannot overlap the borrowed `Vec`.
        // `encode_with` writes within `MAX_LEN` bytes, and at least as many as it reports.
        unsafe {
            if let Some(lead) = short.lead {
                position.write(lead);
                position = position.add(1);
            }
            if let Some(byte) = short.byte {
                position.write(byte);
                position = position.add(1);
            }
            if let Some(Varint::Signed(value @ 0..64)) = short.varint {
                position.write((value as u8) << 1);
                position = position.add(1);
            } else if let Some(value) = short.varint {
                let len = varint::encode_with(value.bits(), move |at, bytes| {
                    position
                        .add(at)
                        .copy_from_nonoverlapping(bytes.as_ptr(), bytes.len());
                });
                position = position.add(len);
            }
            copy(tail, position);
            self.position = position.add(tail.len());
        }
        self
    }

    #[inline(always)]
    fn position(&self) -> usize {
        self.position.addr() - self.buffer.vec.as_ptr().addr()
    }

    fn rewrite(mut self, start: usize, edit: &dyn Fn(&[u8]) -> Vec<u8>) -> Self {
        if self.buffer.error.is_some() {
            return self;
        }
        self.close();
        let edited = edit(&self.buffer.vec[start..]);
        self.buffer.vec.truncate(start);
        self.position = self.buffer.open(0);
        self.put(Short::default(), &edited)
    }

    #[cold]
    fn fail(self, error: Error) -> Self {
        self.buffer.error.get_or_insert(error);
        self
    }
}

/// Copies `bytes` to `to`; the short strings that fill metadata need no call.
///
/// # Safety
/// `to` is valid for writing `bytes.len()` bytes, apart from `bytes`.
#[inline(always)]
unsafe fn copy(bytes: &[u8], to: *mut u8) {
    let (from, len) = (bytes.as_ptr(), bytes.len());
    // SAFETY: `word_starts` keeps each word inside `len` bytes, which both sides have.
    unsafe {
        match word_starts(len) {
            Some(starts) => {
                for start in starts {
                    to.add(start).copy_from_nonoverlapping(from.add(start), 4);
                }
            }
            None => to.copy_from_nonoverlapping(from, len),
        }
    }
}

/// Counts bytes without keeping them.
pub(crate) struct Counter {
    pub(crate) len: usize,
    /// Cleared when the length depends on the bytes themselves, or there is an error to report.
    pub(crate) exact: bool,
}

impl Sink for Counter {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn put(mut self, short: Short, tail: &[u8]) -> Self {
        self.len += usize::from(short.lead.is_some()) + usize::from(short.byte.is_some());
        self.len += short
            .varint
            .map_or(0, |value| varint::encoded_len(value.bits()))
            + tail.len();
        self
    }

    #[inline(always)]
    fn position(&self) -> usize {
        self.len
    }

    fn rewrite(self, _: usize, _: &dyn Fn(&[u8]) -> Vec<u8>) -> Self {
        Self {
            exact: false,
            ..self
        }
    }

    fn fail(self, _: Error) -> Self {
        Self {
            exact: false,
            ..self
        }
    }
}
