//! Compiles Thrift IDL to Rust structs that carry Tightwire's derives.
//!
//! ```no_run
//! // In `main` of build.rs:
//! tightwire_idl::Builder::new().include_dir("idl").compile(&["idl/shop.thrift"])?;
//! # Ok::<(), tightwire_idl::Error>(())
//! ```
//!
//! `tightwire::include_idl!();` then declares one module for each IDL file.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

// The stages, in order. Each reads only what the one before it returns.
mod load;

mod syntax;

mod resolve;

mod analyse;

mod emit;

mod builder;
mod diagnostic;
mod graph;
#[doc(hidden)]
pub mod model;
mod options;
mod output;
mod source;

pub use builder::Builder;
pub use diagnostic::{Error, Report};
pub use options::{Collections, Format};
pub use output::Output;
