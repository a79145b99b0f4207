//! Where the encoder puts its bytes. Unlike Thrift's output it fills a `Vec` to its last byte, and
//! can drain it instead of growing it.

use alloc::vec::Vec;

/// Takes what has been gathered, and a long part that follows it.
type Drain<'b> = &'b mut dyn FnMut(&[u8], &[u8]);

/// A part of this length goes to the drain without a copy.
const LONG_LEN: usize = 4 << 10;

/// While the position is below the limit, this many bytes fit.
const SHORT_LEN: usize = 32;

/// Appends to a `Vec`. It is passed by value, which keeps it in registers.
pub struct Output<'o, 'b> {
    // Invariant: this points into the allocation of `buffer.vec`, at most to its end, and every
    // byte before it is initialised. The length of the `Vec` lags behind until `close`.
    position: *mut u8,
    buffer: &'o mut Buffer<'b>,
}

struct Buffer<'b> {
    vec: &'b mut Vec<u8>,
    /// The address at which the allocation ends.
    end: usize,
    /// `SHORT_LEN` before `end`, or zero.
    limit: usize,
    drain: Option<Drain<'b>>,
}

/// Runs `write` with an output that appends to `vec`. A `drain` keeps `vec` within its capacity.
#[inline]
pub(super) fn append<'b>(
    vec: &'b mut Vec<u8>,
    drain: Option<Drain<'b>>,
    write: impl for<'o> FnOnce(Output<'o, 'b>) -> Output<'o, 'b>,
) {
    let mut buffer = Buffer {
        vec,
        end: 0,
        limit: 0,
        drain,
    };
    write(buffer.open()).close();
}

impl<'b> Buffer<'b> {
    #[inline]
    fn open(&mut self) -> Output<'_, 'b> {
        let start = self.vec.as_mut_ptr();
        self.end = start.addr() + self.vec.capacity();
        self.limit = self.end.saturating_sub(SHORT_LEN);
        Output {
            position: start.wrapping_add(self.vec.len()),
            buffer: self,
        }
    }
}

impl<'o, 'b> Output<'o, 'b> {
    /// Brings the length of the `Vec` up to date.
    #[inline]
    fn close(self) -> &'o mut Buffer<'b> {
        let len = self.position.addr() - self.buffer.vec.as_ptr().addr();
        // SAFETY: by the invariant, `len` is within the capacity and that many bytes are written.
        unsafe { self.buffer.vec.set_len(len) };
        self.buffer
    }

    /// Appends a number.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn word<const N: usize>(mut self, bytes: [u8; N]) -> Self {
        const { assert!(N <= size_of::<u64>()) };
        if self.position.addr() >= self.buffer.limit {
            let mut padded = [0; size_of::<u64>()];
            padded[..N].copy_from_slice(&bytes);
            return self.last_word(padded, N);
        }
        // SAFETY: the position is below the limit, so `SHORT_LEN` bytes fit.
        unsafe {
            self.position.cast::<[u8; N]>().write(bytes);
            self.position = self.position.add(N);
        }
        self
    }

    /// Takes its bytes by value, so that `word` need not keep them in memory.
    #[cold]
    #[inline(never)]
    fn last_word(self, padded: [u8; size_of::<u64>()], len: usize) -> Self {
        self.long_bytes(&padded[..len])
    }

    /// Appends the count of a string or list.
    #[inline(always)]
    pub(super) fn count(self, count: usize) -> Self {
        self.word((count as u64).to_le_bytes())
    }

    /// Appends `bytes`. Most names and lists are short, and are copied without a call.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn bytes(mut self, bytes: &[u8]) -> Self {
        let len = bytes.len();
        if len == 0 {
            return self;
        }
        if len > SHORT_LEN || self.position.addr() >= self.buffer.limit {
            return self.long_bytes(bytes);
        }
        // SAFETY: the position is below the limit, so the `len <= SHORT_LEN` bytes fit. Each arm
        // copies no more at a time than `len`.
        unsafe {
            match len {
                8.. => copy_overlapping::<8, { SHORT_LEN / 8 }>(bytes, self.position),
                4.. => copy_overlapping::<4, 2>(bytes, self.position),
                _ => copy_overlapping::<1, 3>(bytes, self.position),
            }
            self.position = self.position.add(len);
        }
        self
    }

    #[inline(never)]
    fn long_bytes(mut self, bytes: &[u8]) -> Self {
        let is_drained = self.buffer.drain.is_some() && bytes.len() >= LONG_LEN;
        if is_drained || bytes.len() > self.buffer.end - self.position.addr() {
            return self.overflow(bytes);
        }
        // SAFETY: the check above leaves room, and `bytes` cannot overlap the borrowed `Vec`.
        unsafe {
            self.position
                .copy_from_nonoverlapping(bytes.as_ptr(), bytes.len());
            self.position = self.position.add(bytes.len());
        }
        self
    }

    #[cold]
    fn overflow(self, mut bytes: &[u8]) -> Self {
        let buffer = self.close();
        if let Some(drain) = &mut buffer.drain {
            let long;
            (long, bytes) = bytes.split_at(if bytes.len() < LONG_LEN {
                0
            } else {
                bytes.len()
            });
            drain(buffer.vec, long);
            buffer.vec.clear();
        }
        buffer.vec.extend_from_slice(bytes);
        buffer.open()
    }
}

/// Copies `bytes`, of which there are at most `N * PIECES`, with no branch on their length.
///
/// # Safety
///
/// `bytes` must have `N` or more, and `target` must be valid for writing them all.
#[inline(always)]
unsafe fn copy_overlapping<const N: usize, const PIECES: usize>(bytes: &[u8], target: *mut u8) {
    for piece in 0..PIECES {
        let start = (piece * N).min(bytes.len() - N);
        // SAFETY: `start + N <= bytes.len()`, so the copy lies within what the caller promised.
        unsafe {
            target
                .add(start)
                .copy_from_nonoverlapping(bytes.as_ptr().add(start), N)
        };
    }
}
