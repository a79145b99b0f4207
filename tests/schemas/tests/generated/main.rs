//! What generated code does.

mod awkward;
mod naive;
mod options;
mod serde;
mod shop;
