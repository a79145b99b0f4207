//! How Rust's own types map to Thrift's.

mod collections;
mod lists;
mod ordered;
mod pointers;
mod runs;
mod scalars;
mod strings;
mod uuid;

pub(super) use lists::{check_elements, write_list};
pub use ordered::{Map, Set};
pub use scalars::{Unit, read_enum};
pub use uuid::{ParseUuidError, Uuid};

/// Implements [`Typed`](super::Typed) for each type, whose generics stand in brackets before it.
macro_rules! typed {
    ($wire_type:expr => $([$($generics:tt)*] $ty:ty),+ $(,)?) => {$(
        impl<$($generics)*> $crate::thrift::Typed for $ty {
            const WIRE_TYPE: $crate::thrift::WireType = $wire_type;
        }
    )+};
}
pub(super) use typed;
