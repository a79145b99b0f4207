//! The list view that each format has, written once.
//!
//! A view holds one format's bytes, so each format gets a type of its own from these macros. They
//! use that format's `Decode` trait and its `Encoded`, which reads validated elements in turn.

mod compare;
mod iter;
mod list;

pub(crate) use compare::{Item, compare_by_content};
pub(crate) use iter::{list_iterator, list_iterators};
pub(crate) use list::{list_traits, list_view};
