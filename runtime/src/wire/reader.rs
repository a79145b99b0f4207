//! Checked reading: a cursor with the limits and the error slot of one decode.

use core::fmt;

use super::Cursor;
use super::context::{Context, amend, ends_early, fail, in_element, over_budget, park, too_deep};
use crate::error::Step;
use crate::{Error, ErrorKind};

/// Says that a read failed. The [`Error`] waits in the decode's context, so results stay small.
#[derive(Debug)]
pub struct Failed;

/// What reading a value leaves of the input.
pub type Rest<'de> = Result<Cursor<'de>, Failed>;

/// A place in the input, with what is needed to refuse it.
///
/// Readers are passed by value and hand back a `Cursor`, which keeps them in registers. For the
/// same reason, failures go through free functions that take only the parts they need.
#[derive(Clone, Copy)]
pub struct Reader<'de, 'cx> {
    pub(crate) cursor: Cursor<'de>,
    /// A whole word, since copying half of one with its padding stalls.
    depth_left: usize,
    /// Absent when validated bytes are read again: no limit applies and no error is built.
    pub(crate) context: Option<&'cx Context<'cx>>,
}

impl<'de, 'cx> Reader<'de, 'cx> {
    /// Reads bytes that have already passed validation.
    #[inline(always)]
    pub(crate) fn validated(cursor: Cursor<'de>) -> Self {
        Self {
            cursor,
            depth_left: u32::MAX as usize,
            context: None,
        }
    }

    /// A reader put together again in a cold function, to fail with.
    pub(crate) fn for_failure(cursor: Cursor<'de>, context: Option<&'cx Context<'cx>>) -> Self {
        Self::from_parts(cursor, 0, context)
    }

    #[inline(always)]
    pub(crate) fn from_parts(
        cursor: Cursor<'de>,
        depth_left: u32,
        context: Option<&'cx Context<'cx>>,
    ) -> Self {
        Self {
            cursor,
            depth_left: depth_left as usize,
            context,
        }
    }

    #[inline(always)]
    pub(crate) fn depth_left(self) -> u32 {
        self.depth_left as u32
    }

    /// Runs `read` in a function that the compiler may inline or not. Either way the reader stays
    /// in registers, whereas as an argument of its own it would go through memory.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn nested<R>(self, read: impl FnOnce(Self) -> R) -> R {
        #[inline]
        fn call<'de, 'cx, R>(
            read: impl FnOnce(Reader<'de, 'cx>) -> R,
            cursor: Cursor<'de>,
            depth_left: usize,
            context: Option<&'cx Context<'cx>>,
        ) -> R {
            read(Reader {
                cursor,
                depth_left,
                context,
            })
        }
        call(read, self.cursor, self.depth_left, self.context)
    }

    /// Like [`nested`](Self::nested), for a function that is always inlined.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn inlined<R>(self, read: impl FnOnce(Self) -> R) -> R {
        read(self)
    }

    /// Like [`nested`](Self::nested), for a function that is never inlined.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn outlined<R>(self, read: impl FnOnce(Self) -> R) -> R {
        #[inline(never)]
        fn call<'de, 'cx, R>(
            read: impl FnOnce(Reader<'de, 'cx>) -> R,
            cursor: Cursor<'de>,
            depth_left: usize,
            context: Option<&'cx Context<'cx>>,
        ) -> R {
            read(Reader {
                cursor,
                depth_left,
                context,
            })
        }
        call(read, self.cursor, self.depth_left, self.context)
    }

    /// The same decode at another place.
    #[inline(always)]
    pub(crate) fn at<'other>(self, cursor: Cursor<'other>) -> Reader<'other, 'cx> {
        Reader {
            cursor,
            depth_left: self.depth_left,
            context: self.context,
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn byte(&mut self) -> Result<u8, Failed> {
        match self.cursor.byte() {
            Some(byte) => Ok(byte),
            None => Err(ends_early(self.context, 0, 1)),
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn take(&mut self, len: usize) -> Result<&'de [u8], Failed> {
        match self.cursor.take(len) {
            Some(bytes) => Ok(bytes),
            None => Err(self.ends_early(len as u64)),
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn array<const N: usize>(&mut self) -> Result<[u8; N], Failed> {
        let mut array = [0; N];
        array.copy_from_slice(self.take(N)?);
        Ok(array)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn text(&mut self, len: usize) -> Result<&'de str, Failed> {
        if let Some(text) = self.cursor.take_short_ascii(len) {
            return Ok(text);
        }
        let start = self.cursor;
        self.take(len)?;
        utf8(self.context, start, len)
    }

    /// Goes one level deeper, unless that passes the limit.
    #[inline(always)]
    pub(crate) fn try_descend(&mut self) -> bool {
        let allowed = self.depth_left != 0;
        self.depth_left = self.depth_left.wrapping_sub(1);
        allowed
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn descend(&mut self) -> Result<(), Failed> {
        match self.try_descend() {
            true => Ok(()),
            false => Err(self.too_deep()),
        }
    }

    /// Whether the memory budget has room for `count` values of `T`.
    #[inline(always)]
    pub(crate) fn affords<T>(self, count: usize) -> bool {
        self.context
            .is_none_or(|context| count.saturating_mul(size_of::<T>()) <= context.memory_left.get())
    }

    /// Takes `count` values of `T` from the memory budget.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn charge<T>(self, count: usize) -> Result<(), Failed> {
        let Some(context) = self.context else {
            return Ok(());
        };
        let bytes = count.saturating_mul(size_of::<T>());
        match context.memory_left.get().checked_sub(bytes) {
            Some(left) => {
                context.memory_left.set(left);
                Ok(())
            }
            None => Err(over_budget(context, self.cursor.remaining())),
        }
    }

    /// Fails because the memory budget is too small.
    pub(crate) fn over_budget(self) -> Failed {
        self.context.map_or(Failed, |context| {
            over_budget(context, self.cursor.remaining())
        })
    }

    /// Fails at this place.
    #[inline(always)]
    pub(crate) fn fail(self, kind: ErrorKind, message: fmt::Arguments<'_>) -> Failed {
        self.fail_behind(0, kind, message)
    }

    /// Fails at the place `back` bytes before this one.
    #[inline(always)]
    pub(crate) fn fail_behind(
        self,
        back: usize,
        kind: ErrorKind,
        message: fmt::Arguments<'_>,
    ) -> Failed {
        fail(self.context, self.cursor.remaining() + back, kind, message)
    }

    /// Fails at this place with an error built elsewhere.
    #[cold]
    pub(crate) fn fail_with(self, error: Error) -> Failed {
        park(self.context, self.cursor.remaining(), || error)
    }

    /// Fails because fewer than `needed` bytes remain.
    #[inline(always)]
    pub(crate) fn ends_early(self, needed: u64) -> Failed {
        ends_early(self.context, self.cursor.remaining(), needed)
    }

    #[inline(always)]
    pub(crate) fn too_deep(self) -> Failed {
        too_deep(self.context, self.cursor.remaining())
    }

    /// Records that the pending error arose in element `index`.
    #[inline(always)]
    pub(crate) fn in_element(self, index: usize) -> Failed {
        in_element(self.context, index)
    }

    /// Records that the pending error arose at `step`.
    #[cold]
    pub(crate) fn in_step(self, step: Step) -> Failed {
        amend(self.context, |error| error.add_step(step))
    }

    /// Records that the pending error arose in the type `name`, at `step` if there is one.
    #[cold]
    pub(crate) fn in_struct(self, name: &'static str, step: Option<Step>) -> Failed {
        amend(self.context, |error| {
            step.into_iter().for_each(|step| error.add_step(step));
            error.set_root(name);
        })
    }

    /// Drops the pending error if it is `harmless`, as any is in validated bytes.
    pub(crate) fn forgive(self, harmless: impl FnOnce(&Error) -> bool) -> bool {
        let Some(context) = self.context else {
            return true;
        };
        let kept = context.error.take().filter(|error| !harmless(error));
        let forgiven = kept.is_none();
        context.error.set(kept);
        forgiven
    }
}

#[inline(never)]
fn utf8<'de>(
    context: Option<&Context<'_>>,
    start: Cursor<'de>,
    len: usize,
) -> Result<&'de str, Failed> {
    if let Some(text) = { start }.take_utf8(len) {
        return Ok(text);
    }
    // Only this check says where the fault is.
    core::str::from_utf8(&start.rest()[..len]).map_err(|error| {
        let remaining = start.remaining() - error.valid_up_to();
        let message = format_args!("the string is not UTF-8");
        fail(context, remaining, ErrorKind::InvalidUtf8, message)
    })
}
