//! TFRecord framing, compression and indexes.

mod compression;
mod corpus;
mod damage;
mod index;
mod memory;
mod reading;
mod resync;
mod support;
mod typed;
mod writing;
