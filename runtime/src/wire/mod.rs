//! What the tagged and the tagless format share: a cursor, a checked reader and an output buffer.
//!
//! Generated code names these types, so they are public, but they are no part of the API.

mod arc;
mod context;
mod cursor;
mod entry;
mod in_place;
mod output;
pub(crate) mod prefetch;
mod reader;
mod vec;

pub(crate) use arc::unshared;
pub(crate) use context::{Context, no_such_variant};
pub use cursor::Cursor;
pub(crate) use entry::slice_decoders;
pub(crate) use in_place::in_place;
pub use output::Sink;
pub(crate) use output::{Counter, Short, Varint, append, collect};
pub use reader::{Failed, Reader, Rest};
pub use vec::Appender;
pub(crate) use vec::{collect_exact, fill_vec, fill_vec_with_runs, replace};

/// For a length of 4 to 16, the starts of four 4-byte words that cover it exactly, overlapping as
/// much as they need to. This handles a short string with no branch on its length.
#[inline(always)]
fn word_starts(len: usize) -> Option<[usize; 4]> {
    let step = (len / 8) * 4;
    (4..=16)
        .contains(&len)
        .then(|| [0, step, len - 4 - step, len - 4])
}
