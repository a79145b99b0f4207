//! The IDL compiler. What its output does is tested in `tests/schemas`, and the command in `idl/`.

mod builder;
mod corpus;
mod findings;
mod inputs;
mod naive;
mod parquet;
mod peer;
mod support;
