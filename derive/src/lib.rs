//! The derives of Tightwire. Use them through the `tightwire` crate, which documents them.
//!
//! Each derive reads its input into one shared model, validates it for its format, and expands
//! it into calls to the runtime, where the wire logic lives.

mod attr;
mod enum_values;
mod errors;
mod generics;
mod into_static;
mod model;
mod naive;
mod thrift;
mod types;

use proc_macro::TokenStream;
use syn::parse_macro_input;

/// Implements `thrift::Encode` and `thrift::Decode`.
#[proc_macro_derive(ThriftCompact, attributes(thrift))]
pub fn thrift_compact(input: TokenStream) -> TokenStream {
    thrift::derive(&parse_macro_input!(input)).into()
}

/// Implements `naive::Encode` and `naive::Decode`.
#[proc_macro_derive(NaiveBuffer, attributes(naive))]
pub fn naive_buffer(input: TokenStream) -> TokenStream {
    naive::derive(&parse_macro_input!(input)).into()
}

/// Implements `IntoStatic`.
#[proc_macro_derive(IntoStatic, attributes(into_static))]
pub fn into_static(input: TokenStream) -> TokenStream {
    into_static::derive(&parse_macro_input!(input)).into()
}
