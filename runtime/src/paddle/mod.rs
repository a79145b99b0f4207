//! Paddle-Lite models in NaiveBuffer: the `.nb` files of releases 2.0 to 2.6.
//!
//! Later releases keep the extension but write FlatBuffers. Those files get an error of the kind
//! [`Unsupported`](crate::ErrorKind::Unsupported), which names the converter's version.
//!
//! ```no_run
//! use tightwire::paddle::{AttrValue, Model};
//!
//! let bytes = std::fs::read("model.nb")?;
//! let model = Model::from_slice(&bytes)?;
//! for op in model.program.ops() {
//!     if let Some(AttrValue::Ints(strides)) = op.attr_value("strides") {
//!         println!("{}: {strides:?}", op.r#type);
//!     }
//! }
//! for param in &model.params {
//!     println!("{}: {:?}", param.name, param.tensor()?.shape());
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Everything borrows from the input, and opening a model does not touch its tensors, so a mapped
//! file of any size opens at once. Fields in which Paddle-Lite leaves uninitialised memory are read
//! and kept: a model is written back byte for byte.

mod attr;
mod contents;
#[rustfmt::skip]
#[allow(missing_docs, clippy::too_many_arguments)]
mod generated;
mod model;
mod program;
mod tensor;

pub use attr::AttrValue;
pub use contents::Contents;
pub use generated::*;
pub use model::{Converter, Model};
pub use tensor::{Element, Tensor};
