//! Writing: headers, structs, and the entry points.

mod encoder;
mod head;
mod structs;

pub use encoder::*;
pub use head::Head;
pub use structs::StructWriter;
