//! NaiveBuffer, the tagless format of Paddle-Lite.
//!
//! ```
//! use tightwire::{NaiveBuffer, naive};
//!
//! #[derive(Debug, PartialEq, NaiveBuffer)]
//! struct Point<'a> {
//!     x: i32,
//!     label: &'a str,
//! }
//!
//! let point = Point { x: -2, label: "hi" };
//! let bytes = naive::to_vec(&point);
//! assert_eq!(bytes, b"\xFE\xFF\xFF\xFF\x02\0\0\0\0\0\0\0hi");
//! assert_eq!(naive::from_slice::<Point>(&bytes)?, point);
//! # Ok::<(), tightwire::Error>(())
//! ```
//!
//! # The wire format
//!
//! There are no tags, names, padding or optional fields, so reader and writer must have the same
//! schema. Numbers are little-endian on every host.
//!
//! | Type | Bytes |
//! | --- | --- |
//! | `bool` | one: 0 or 1 |
//! | `i8`, `u8` | one |
//! | `i32`, `u32`, `f32`, enum | four |
//! | `i64`, `u64`, `f64` | eight |
//! | string | a `u64` byte count, then the bytes |
//! | list | a `u64` element count, then the elements |
//! | struct, `[T; N]` | the fields or elements in order, with nothing around them |

mod decoder;
mod encoder;
mod extent;
mod fields;
mod list;
mod output;
mod scalar;
mod scalars;
mod traits;
mod types;
mod walk;

pub use decoder::*;
pub use encoder::*;
pub use list::{IntoIter, Iter, List};
pub use scalar::Scalar;
pub use scalars::{Scalars, ScalarsIter};
pub use traits::{Decode, DecodeOwned, Encode};

/// What the derive's output calls. No part of the API.
#[doc(hidden)]
pub mod __private {
    pub use super::extent::Extent;
    pub use super::fields::{Fields, Names};
    pub use super::output::Output;
    pub use super::types::{read_enum, take_enum, walk_enum};
    pub use super::walk::{Pass, Valid, Walked};
    pub use crate::wire::{Reader, Rest};
}
