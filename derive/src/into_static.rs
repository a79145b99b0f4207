//! `#[derive(IntoStatic)]`.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::{DeriveInput, GenericParam, TypeParamBound, parse_quote};

use crate::attr::Vocabulary;
use crate::errors::Errors;
use crate::generics::Usage;
use crate::model::{Data, Field, Input};

const VOCABULARY: Vocabulary = Vocabulary {
    namespace: "into_static",
    on_type: &["crate"],
    on_field: &[],
    on_variant: &[],
};

pub fn derive(original: &DeriveInput) -> TokenStream {
    let mut errors = Errors::default();
    let input = Input::parse(original, &VOCABULARY, &mut errors);
    if !errors.is_empty() {
        return errors.into_tokens();
    }
    let name = &original.ident;
    let body = match &input.data {
        _ if original.generics.params.is_empty() => quote!(self),
        Data::Struct(fields) => {
            let arm = rebuild(original, quote!(#name), fields);
            quote!(match self { #arm })
        }
        Data::Enum(variants) => {
            let arms = variants.iter().map(|variant| {
                let ident = variant.ident;
                rebuild(original, quote!(#name::#ident), &variant.fields)
            });
            quote!(match self { #(#arms)* })
        }
    };

    let mut generics = original.generics.clone();
    for param in original.generics.type_params() {
        let ident = &param.ident;
        let bounds = param
            .bounds
            .iter()
            .filter(|bound| matches!(bound, TypeParamBound::Trait(_)));
        let predicates = &mut generics.make_where_clause().predicates;
        predicates.push(parse_quote!(#ident: __tightwire::IntoStatic));
        predicates.push(parse_quote!(<#ident as __tightwire::IntoStatic>::Static: #(#bounds +)*));
    }
    let arguments = original.generics.params.iter().map(|param| match param {
        GenericParam::Lifetime(_) => quote!('static),
        GenericParam::Type(syn::TypeParam { ident, .. }) => {
            quote!(<#ident as __tightwire::IntoStatic>::Static)
        }
        GenericParam::Const(syn::ConstParam { ident, .. }) => quote!(#ident),
    });
    let (impl_generics, type_generics, where_clause) = generics.split_for_impl();
    input.with_runtime(quote! {
        #[automatically_derived]
        impl #impl_generics __tightwire::IntoStatic for #name #type_generics #where_clause {
            type Static = #name<#(#arguments),*>;

            #[inline]
            fn into_static(self) -> <Self as __tightwire::IntoStatic>::Static {
                #body
            }
        }
    })
}

/// A match arm that converts each field that can borrow, and moves the others.
fn rebuild(original: &DeriveInput, path: TokenStream, fields: &[Field<'_>]) -> TokenStream {
    let members: Vec<_> = fields.iter().map(|field| &field.member).collect();
    let locals: Vec<_> = (0..fields.len())
        .map(|index| format_ident!("__field{index}"))
        .collect();
    let values = fields.iter().zip(&locals).map(|(field, local)| {
        match Usage::of(original, [field.ty]).is_empty() {
            true => quote!(#local),
            false => quote!(__tightwire::IntoStatic::into_static(#local)),
        }
    });
    quote!(#path { #(#members: #locals),* } => #path { #(#members: #values),* },)
}
