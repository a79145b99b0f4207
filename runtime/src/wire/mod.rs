//! What the tagged and the tagless format share: a cursor, a checked reader and an output buffer.
//!
//! Generated code names these types, so they are public, but they are no part of the API.

mod cursor;
mod entry;
mod in_place;
mod output;
mod reader;
mod vec;

pub use cursor::Cursor;
pub(crate) use entry::slice_decoders;
pub(crate) use in_place::in_place;
pub use output::Sink;
pub(crate) use output::{Counter, Short, append};
pub(crate) use reader::{Context, no_such_variant};
pub use reader::{Failed, Reader, Rest};
pub(crate) use vec::{fill_vec, replace};

/// Tells the compiler that this branch is rare.
#[cold]
#[inline]
pub(crate) fn rarely() {}
