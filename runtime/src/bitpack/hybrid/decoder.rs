//! Walks the runs, and hands each to a sink that is inlined into the walk.

use crate::bitpack::error::{Error, ErrorKind, Result, check_width, ends_early, read_varint};
use crate::bitpack::packable::low_bits;
use crate::bitpack::simd::memory::load_word;
use crate::hint::rarely;

/// Reads hybrid runs in batches of any size.
///
/// The padding of a last group reads as values, so ask for no more than the page holds.
#[derive(Clone, Debug)]
pub struct Decoder<'a> {
    pub(super) input: &'a [u8],
    pub(super) width: u8,
    /// Where the next run starts.
    next: usize,
    /// What is left of the run before it.
    run: Run,
}

#[derive(Clone, Copy, Debug, Default)]
struct Run {
    left: u64,
    is_packed: bool,
    /// Where the next value starts.
    bit: u64,
}

/// Takes the runs of one batch, in order. `done` values came before; `count` may be zero.
pub(super) trait Sink {
    /// `value` comes from byte `at`.
    fn repeated(&mut self, done: usize, count: usize, value: u64, at: usize) -> Result<()>;

    /// The values start at `bit`, and lie within `input`.
    fn packed(&mut self, done: usize, count: usize, input: &[u8], bit: u64) -> Result<()>;

    /// Packed values will start at the same place in a byte as `bit`. At first they start at 0.
    fn realign(&mut self, bit: u64);
}

impl<'a> Decoder<'a> {
    /// Starts on bare runs.
    #[inline]
    pub fn new(input: &'a [u8], width: u8) -> Self {
        Self {
            input,
            width,
            next: 0,
            run: Run::default(),
        }
    }

    /// Starts on runs that follow their length, and also returns what comes after them.
    ///
    /// # Errors
    ///
    /// If `input` is shorter than the length says.
    #[inline]
    pub fn length_prefixed(input: &'a [u8], width: u8) -> Result<(Self, &'a [u8])> {
        let len = input
            .first_chunk()
            .map(|&len| u32::from_le_bytes(len) as usize);
        let parts = len.and_then(|len| input.split_at_checked(len.checked_add(4)?));
        let (runs, rest) = parts.ok_or_else(|| ends_early(input))?;
        Ok((
            Self {
                next: 4,
                ..Self::new(runs, width)
            },
            rest,
        ))
    }

    /// Starts on runs that follow their width. An empty `input` holds no values.
    #[inline]
    pub fn width_prefixed(input: &'a [u8]) -> Self {
        let width = input.first().copied().unwrap_or(0);
        Self {
            next: input.len().min(1),
            ..Self::new(input, width)
        }
    }

    /// Passes over `count` values.
    ///
    /// # Errors
    ///
    /// If the runs are malformed or hold too few values.
    pub fn skip(&mut self, count: usize) -> Result<()> {
        check_width(self.width, 64, 0)?;
        self.walk(count, &mut Skip)
    }

    /// The bytes up to the end of the last run that was read from, any prefix included.
    #[inline]
    pub fn consumed(&self) -> usize {
        self.next
    }

    /// Gives the next `count` values to `sink`. The width is at most 64.
    #[inline(always)]
    pub(super) fn walk(&mut self, count: usize, sink: &mut impl Sink) -> Result<()> {
        let Self {
            input,
            width,
            mut next,
            mut run,
        } = *self;
        let width_bits = u64::from(width);
        let mut done = run.left.min(count as u64) as usize;
        let mut taken = done;
        if done > 0 && run.is_packed {
            sink.realign(run.bit);
            sink.packed(0, done, input, run.bit)?;
            sink.realign(0);
        } else if done > 0 {
            let at = (run.bit / 8) as usize;
            sink.repeated(0, done, load_word(input, at) & low_bits(width.into()), at)?;
        }

        let value_len = usize::from(width).div_ceil(8);
        let (value_mask, max) = (low_bits(8 * value_len), low_bits(width.into()));
        while done < count {
            let header = read_varint(input, &mut next)?;
            let (at, rest) = (next, (input.len() - next) as u64);
            run = Run {
                left: header >> 1,
                is_packed: header & 1 == 1,
                bit: 8 * at as u64,
            };
            if run.is_packed {
                // No input has so many groups, and this many cannot overflow.
                let groups = run.left.min(u64::MAX >> 8);
                let mut len = groups * width_bits;
                run.left = groups * 8;
                if len > rest {
                    // Some writers leave out the padding of the last group.
                    rarely();
                    (len, run.left) = (rest, 8 * rest / width_bits);
                }
                next += len as usize;
                taken = run.left.min((count - done) as u64) as usize;
                sink.packed(done, taken, input, 8 * at as u64)?;
            } else if header == 0 {
                // Padding: no value follows.
                rarely();
                taken = 0;
            } else {
                if value_len as u64 > rest {
                    return Err(ends_early(input));
                }
                let value = load_word(input, at) & value_mask;
                if value > max {
                    return Err(Error::new(ErrorKind::RunValueTooWide { width }, at));
                }
                next += value_len;
                taken = run.left.min((count - done) as u64) as usize;
                sink.repeated(done, taken, value, at)?;
            }
            done += taken;
        }

        run.left -= taken as u64;
        if run.is_packed {
            run.bit += taken as u64 * width_bits;
        }
        (self.next, self.run) = (next, run);
        Ok(())
    }
}

struct Skip;

impl Sink for Skip {
    fn repeated(&mut self, _: usize, _: usize, _: u64, _: usize) -> Result<()> {
        Ok(())
    }

    fn packed(&mut self, _: usize, _: usize, _: &[u8], _: u64) -> Result<()> {
        Ok(())
    }

    fn realign(&mut self, _: u64) {}
}
