//! The state of one decode, and the cold functions that leave an error in it.

use core::cell::Cell;
use core::fmt;

use super::{Cursor, Failed, Reader, Rest};
use crate::error::Step;
use crate::{Error, ErrorKind, Limits};

/// Reads the `len` elements of an indexed list in place of its validation, notes where each
/// starts, and returns how many bytes they took.
pub(crate) type ListVisitor<'v> =
    dyn Fn(Reader<'_, '_>, usize, &mut alloc::vec::Vec<usize>) -> Result<usize, Failed> + 'v;

/// Gives the `Vec` of numbers that belongs where this much of the input remains, if there is one.
pub(crate) type Handover<'v> = dyn Fn(usize) -> Option<alloc::boxed::Box<dyn core::any::Any>> + 'v;

/// The state of one decode.
pub(crate) struct Context<'v> {
    limits: Limits,
    input_len: usize,
    pub(super) memory_left: Cell<usize>,
    pub(super) error: Cell<Option<Error>>,
    pub(crate) list_visitor: Option<&'v ListVisitor<'v>>,
    pub(crate) handover: Option<&'v Handover<'v>>,
}

impl Context<'_> {
    #[inline]
    pub(crate) fn new(input: &[u8], limits: Limits) -> Self {
        Self::for_len(input.len(), limits)
    }

    #[inline]
    pub(crate) fn for_len(input_len: usize, limits: Limits) -> Self {
        Self {
            limits,
            input_len,
            memory_left: Cell::new(limits.memory_for(input_len)),
            error: Cell::new(None),
            list_visitor: None,
            handover: None,
        }
    }

    /// Runs `read` on `input`, and says how many bytes it took: all of them, if `whole` is set.
    #[inline]
    pub(crate) fn run<'de>(
        &self,
        input: &'de [u8],
        whole: bool,
        read: impl FnOnce(Reader<'de, '_>) -> Rest<'de>,
    ) -> Result<usize, Error> {
        let reader = Reader::from_parts(Cursor::new(input), self.limits.levels(), Some(self));
        match read(reader).map(Cursor::remaining) {
            Ok(left) if left == 0 || !whole => return Ok(input.len() - left),
            Ok(left) => trailing_bytes(Some(self), left),
            Err(failed) => failed,
        };
        Err(self.take_error())
    }

    /// The error behind a [`Failed`].
    #[cold]
    fn take_error(&self) -> Error {
        let error = self.error.take();
        error.unwrap_or_else(|| Error::new(ErrorKind::Codec, "a decoder failed without a reason"))
    }
}

pub(super) fn park(
    context: Option<&Context<'_>>,
    remaining: usize,
    error: impl FnOnce() -> Error,
) -> Failed {
    if let Some(context) = context {
        let offset = context.input_len.saturating_sub(remaining);
        context.error.set(Some(error().at(offset)));
    }
    Failed
}

pub(super) fn amend(context: Option<&Context<'_>>, change: impl FnOnce(&mut Error)) -> Failed {
    if let Some(context) = context {
        let mut error = context.take_error();
        change(&mut error);
        context.error.set(Some(error));
    }
    Failed
}

#[cold]
#[inline(never)]
pub(super) fn fail(
    context: Option<&Context<'_>>,
    remaining: usize,
    kind: ErrorKind,
    message: fmt::Arguments<'_>,
) -> Failed {
    park(context, remaining, || Error::new(kind, message))
}

#[cold]
#[inline(never)]
pub(super) fn in_element(context: Option<&Context<'_>>, index: usize) -> Failed {
    amend(context, |error| error.add_step(Step::Index(index)))
}

#[cold]
#[inline(never)]
pub(super) fn ends_early(context: Option<&Context<'_>>, remaining: usize, needed: u64) -> Failed {
    park(context, remaining, || {
        Error::ends_early(needed.saturating_sub(remaining as u64))
    })
}

#[cold]
#[inline(never)]
pub(super) fn trailing_bytes(context: Option<&Context<'_>>, remaining: usize) -> Failed {
    let follow = if remaining == 1 {
        "byte follows"
    } else {
        "bytes follow"
    };
    let message = format_args!("{remaining} {follow} the value");
    fail(context, remaining, ErrorKind::TrailingBytes, message)
}

#[cold]
#[inline(never)]
pub(super) fn too_deep(context: Option<&Context<'_>>, remaining: usize) -> Failed {
    let limit = context.map_or(0, |context| context.limits.levels());
    park(context, remaining, || Error::too_deep(limit))
}

#[cold]
#[inline(never)]
pub(super) fn over_budget(context: &Context<'_>, remaining: usize) -> Failed {
    let budget = context.limits.memory_for(context.input_len);
    let message = format_args!(
        "the value needs more than the {budget} bytes of memory allowed for {} bytes of input; \
         raise `Limits::memory` if it is genuine",
        context.input_len
    );
    fail(Some(context), remaining, ErrorKind::MemoryLimit, message)
}

#[cold]
#[inline(never)]
pub(crate) fn no_such_variant(
    at: Cursor<'_>,
    context: Option<&Context<'_>>,
    name: &str,
    value: i32,
) -> Failed {
    let message = format_args!("the enum {name} has no value {value}");
    Reader::for_failure(at, context).fail(ErrorKind::UnknownVariant, message)
}
