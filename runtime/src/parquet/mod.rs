//! Parquet's metadata: every struct of the format, and thin functions to find, walk and edit it.
//!
//! ```no_run
//! use tightwire::parquet::Footer;
//!
//! let file = std::fs::read("orders.parquet")?;
//! let footer = Footer::from_file(&file)?;
//! let schema = footer.schema()?;
//! let price = schema.find(["price"]).and_then(|node| node.column()).ok_or("no price")?;
//! for group in &footer.metadata.row_groups {
//!     let chunk = group.columns.get(price).ok_or("no chunk")?;
//!     println!("{:?}", footer.chunk_range(&chunk)?);
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A file is `PAR1`, the pages of each column chunk, any indexes and bloom filters, a
//! [`FileMetaData`], its length in four little-endian bytes, and `PAR1` again. An encrypted footer
//! ends in `PARE` instead, and starts with a [`FileCryptoMetaData`].
//!
//! | To | Use |
//! | --- | --- |
//! | open a file in memory | [`Footer::from_file`] |
//! | open a file, or keep a footer in a cache | [`OwnedFooter`] |
//! | open a file with range reads | [`RawFooter::from_tail`] |
//! | read every chunk in one pass | [`RawFooter::visit_chunks`] |
//! | find columns | [`Footer::schema`] |
//! | read pages and indexes | [`Footer::pages`], [`Footer::column_index`] |
//! | change a footer | [`Footer::metadata`], then [`Footer::write_file`] |

mod edit;
mod error;
mod file_bytes;
mod footer;
#[rustfmt::skip]
#[allow(missing_docs, clippy::too_many_arguments)]
mod generated;
mod indexes;
mod logical_type;
mod pages;
mod ranges;
mod raw_footer;
mod schema;

pub use error::{Error, ErrorKind};
pub use file_bytes::{FileBytes, read_range};
pub use footer::{Footer, OwnedFooter};
pub use generated::*;
pub use pages::{Page, PageReader, Pages};
pub use raw_footer::{RawFooter, Tail};
pub use schema::{Node, SchemaTree};
