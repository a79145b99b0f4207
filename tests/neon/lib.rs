//! The part of `tightwire-tests` that the kernels' tests use.

#[path = "../src/corpus.rs"]
pub mod corpus;
