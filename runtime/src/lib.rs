//! Static, typed codecs for the Thrift compact protocol and its neighbours.

#![cfg_attr(not(any(feature = "std", test)), no_std)]
#![cfg_attr(docsrs, feature(doc_cfg))]
#![warn(missing_docs)]

extern crate alloc;
// Lets the derives' output, which names `::tightwire`, compile in here too.
extern crate self as tightwire;

pub mod bitpack;
mod bridges;
mod error;
mod hint;
mod include_idl;
mod into_static;
mod limits;
pub mod naive;
#[cfg(feature = "paddle")]
pub mod paddle;
#[cfg(feature = "parquet")]
pub mod parquet;
mod reborrow;
#[cfg(feature = "serde")]
mod serde_forms;
mod text;
#[cfg(feature = "tfrecord")]
pub mod tfrecord;
pub mod thrift;
pub mod varint;
mod view;
mod wire;

pub use error::{Error, ErrorKind};
pub use into_static::IntoStatic;
pub use limits::Limits;
pub use text::{ByteStr, ByteString, ByteText};
/// The attribute `#[into_static(crate = path)]` names the runtime if it is not `::tightwire`.
#[cfg(feature = "derive")]
pub use tightwire_derive::IntoStatic;
/// It takes structs, whose fields go on the wire in order, and enums without data.
///
/// | Attribute | On | Meaning |
/// | --- | --- | --- |
/// | `skip` | field | not on the wire; takes its default |
/// | `default = expr` | skipped field | its value, in place of `Default::default()` |
/// | `unknown` | variant | keeps every other enum value (`i32`) |
/// | `name = "idlName"` | type, field | the name that errors use |
/// | `crate = path` | type | the runtime, if it is not `::tightwire` |
///
/// Each is written as `#[naive(...)]`; the [`naive`] module has an example.
#[cfg(feature = "derive")]
pub use tightwire_derive::NaiveBuffer;
/// It takes structs, unions (enums with data), enums and newtypes.
///
/// | Attribute | On | Meaning |
/// | --- | --- | --- |
/// | `id = 1` | field, union variant | its Thrift id, from -32768 to 32767 |
/// | `default`, `default = expr` | field | its value when absent; without this only an `Option` may be |
/// | `skip` | field | not on the wire; takes its default |
/// | `with = MyCodec` | field, union variant | stored through a [`thrift::Codec`] |
/// | `unknown` | field | a [`thrift::UnknownFields`] that keeps every other field |
/// | `unknown` | variant | keeps every other member (`UnknownFields`) or enum value (`i32`) |
/// | `name = "idlName"` | type, field, union variant | the name that errors use |
/// | `crate = path` | type | the runtime, if it is not `::tightwire` |
///
/// Each is written as `#[thrift(...)]`; the [`thrift`] module has an example.
#[cfg(feature = "derive")]
pub use tightwire_derive::ThriftCompact;

/// What generated code names. No part of the API.
#[doc(hidden)]
pub mod __private {
    pub extern crate alloc;
    pub use crate::bridges::naive_in_thrift::AsBaseType;
    pub use crate::reborrow::Reborrow;
    #[cfg(feature = "serde")]
    pub use serde;
    #[cfg(feature = "serde")]
    pub mod forms {
        pub use crate::serde_forms::*;
    }
}
