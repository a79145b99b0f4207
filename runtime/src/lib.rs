//! Static, typed codecs for the Thrift compact protocol and its neighbours.

#![cfg_attr(not(any(feature = "std", test)), no_std)]
#![warn(missing_docs)]

extern crate alloc;

pub mod bitpack;
#[cfg(feature = "tfrecord")]
pub mod tfrecord;
pub mod varint;
