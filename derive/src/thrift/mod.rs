//! `#[derive(ThriftCompact)]`.

mod expand;
mod field_types;
mod impls;
mod shape;

use proc_macro2::TokenStream;
use syn::DeriveInput;

use crate::attr::Vocabulary;
use crate::errors::Errors;
use crate::model::Input;

const VOCABULARY: Vocabulary = Vocabulary {
    namespace: "thrift",
    on_type: &["crate", "name"],
    on_field: &["id", "default", "skip", "with", "unknown", "name"],
    on_variant: &["id", "with", "unknown", "name"],
};

pub fn derive(original: &DeriveInput) -> TokenStream {
    let mut errors = Errors::default();
    let input = Input::parse(original, &VOCABULARY, &mut errors);
    let shape = shape::Shape::of(&input, &mut errors);
    if errors.is_empty() {
        return expand::expand(&input, &shape).into_tokens(&input);
    }
    // With stubs beside the errors, users of the type add none of their own.
    let mut tokens = errors.into_tokens();
    tokens.extend(impls::Impls::stub().into_tokens(&input));
    tokens
}
