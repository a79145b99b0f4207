//! What joins two formats, which do not import one another.

pub(crate) mod naive_in_thrift;
#[cfg(feature = "tfrecord")]
mod typed_records;
