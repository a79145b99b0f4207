//! What generated code does.

mod awkward;
mod options;
mod serde;
mod shop;
