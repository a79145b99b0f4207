//! `#[derive(NaiveBuffer)]`.

mod expand;
mod field_types;
mod shape;

use proc_macro2::TokenStream;
use syn::DeriveInput;

use crate::attr::Vocabulary;
use crate::errors::Errors;
use crate::model::Input;

const VOCABULARY: Vocabulary = Vocabulary {
    namespace: "naive",
    on_type: &["crate", "name"],
    on_field: &["skip", "default", "name"],
    on_variant: &["unknown"],
};

pub fn derive(original: &DeriveInput) -> TokenStream {
    let mut errors = Errors::default();
    let input = Input::parse(original, &VOCABULARY, &mut errors);
    let shape = shape::Shape::of(&input, &mut errors);
    if errors.is_empty() {
        return expand::Impls::of(&input, &shape).into_tokens(&input);
    }
    let mut tokens = errors.into_tokens();
    tokens.extend(expand::Impls::stub().into_tokens(&input));
    tokens
}
