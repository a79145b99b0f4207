//! The impls for Rust's own types.

mod choices;
mod lists;
mod numbers;
mod pointers;
mod strings;

pub use choices::{read_enum, take_enum, walk_enum};
pub(super) use lists::{COUNT_LEN, walk_list};
pub(super) use strings::counted_bytes;
