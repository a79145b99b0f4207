//! `tightwire::parquet`.

mod bad_files;
mod corpus;
mod edit;
mod open;
mod pages;
mod sample;
mod schema;
