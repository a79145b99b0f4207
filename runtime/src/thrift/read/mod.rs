//! Reading: headers, structs, skipping, and the entry points.

mod decoder;
mod fields;
mod headers;
mod irregular;
mod skip;
#[cfg(feature = "std")]
mod stream;

pub use decoder::*;
pub use fields::{FieldInfo, Fields, Schema};
pub(super) use headers::LONG_LIST;
pub(crate) use headers::{Source, list_of, map_of};
pub(super) use skip::skip;
#[cfg(feature = "std")]
pub(super) use stream::{Buffered, Exact, Stream, Supply};
