//! NaiveBuffer to and from JSON. It has no tags, so the schema leads the way through the bytes.

mod read;
mod write;

pub use read::read;
pub use write::write;
