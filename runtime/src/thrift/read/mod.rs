//! Reading: headers, structs, skipping, and the entry points.

mod decoder;
mod fields;
mod general;
mod headers;
mod integer_structs;
mod skip;
mod straight;
#[cfg(feature = "std")]
mod stream;
mod tiny;

pub use decoder::*;
pub use fields::{Field, FieldInfo, Kind, Pass, Schema};
pub(super) use headers::LONG_LIST;
pub(crate) use headers::{Source, list_of, map_of};
pub use integer_structs::integer_structs;
pub(super) use skip::{refuse_for_memory, skip};
pub use straight::{check_struct, read_struct};
#[cfg(feature = "std")]
pub(super) use stream::{Buffered, Exact, Stream, Supply};
