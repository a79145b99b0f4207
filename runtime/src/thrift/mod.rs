//! Thrift's compact protocol.
//!
//! ```
//! use tightwire::{ThriftCompact, thrift};
//!
//! #[derive(Debug, PartialEq, ThriftCompact)]
//! struct Point<'a> {
//!     #[thrift(id = 1)]
//!     x: i32,
//!     #[thrift(id = 3)]
//!     label: Option<&'a str>,
//! }
//!
//! let point = Point { x: -2, label: Some("hi") };
//! let bytes = thrift::to_vec(&point)?;
//! assert_eq!(bytes, [0x15, 0x03, 0x28, 0x02, b'h', b'i', 0x00]);
//! assert_eq!(thrift::from_slice::<Point>(&bytes)?, point);
//! # Ok::<(), tightwire::Error>(())
//! ```
//!
//! # The wire format
//!
//! A struct is its fields and then a zero byte. A field starts with a byte whose high half is the
//! distance from the previous id and whose low half is its [`WireType`]: above, `15` is field 1, an
//! `i32`, and `28` is two ids further, a binary. If the distance is not 1 to 15, the high half is
//! zero and the id follows as a zigzag varint.
//!
//! | Type | Bytes |
//! | --- | --- |
//! | bool | none in a field, whose type is 1 for true and 2 for false; that byte in a container |
//! | i8 | one |
//! | i16, i32, i64, enum | a zigzag varint: `03` is -2 |
//! | double | eight, little-endian |
//! | uuid | sixteen |
//! | string, binary | a varint length, then the content |
//! | list, set | length and element type in one byte (15: a varint length follows), then elements |
//! | map | a varint length; unless zero, both types in one byte, then keys and values in turn |

mod codec;
pub mod message;
pub(crate) mod read;
mod traits;
mod types;
mod unknown;
mod value;
mod views;
pub(crate) mod wire_type;
mod write;

pub use codec::{Codec, CodecError};
pub use read::{Decoder, from_prefix, from_slice, from_slice_into, from_slice_with_rest};
#[cfg(feature = "std")]
pub use read::{from_buf_reader, from_reader};
pub use traits::{Decode, DecodeOwned, Encode, Typed};
pub use types::{Map, ParseUuidError, Set, Uuid};
pub use unknown::{UnknownField, UnknownFields};
pub use value::Value;
pub use views::{Detachable, IntoIter, Iter, Lazy, LazyIntoIter, LazyList, List};
pub use wire_type::WireType;
#[cfg(feature = "std")]
pub use write::to_writer;
pub use write::{append_to_vec, encoded_len, to_vec};

/// What the derive's output calls. No part of the API.
#[doc(hidden)]
pub mod __private {
    pub use super::codec::{codec_wire_type, converted};
    pub use super::read::{
        FieldInfo, Kind, Pass, Schema, check_struct, integer_structs, read_struct,
    };
    pub use super::types::{Unit, read_enum};
    pub use super::wire_type::Tag;
    pub use super::write::{Head, StructWriter};
    pub use crate::wire::{Appender, Cursor, Reader, Rest, Sink};
}
