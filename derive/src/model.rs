//! A type as every derive sees it: its shape, with its attributes parsed.

use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, quote};
use syn::ext::IdentExt;
use syn::{DeriveInput, Member, Type};

use crate::attr::{Attrs, Place, Vocabulary};
use crate::errors::Errors;

pub struct Input<'a> {
    pub original: &'a DeriveInput,
    pub attrs: Attrs,
    pub data: Data<'a>,
}

pub enum Data<'a> {
    Struct(Vec<Field<'a>>),
    Enum(Vec<Variant<'a>>),
}

pub struct Field<'a> {
    pub original: &'a syn::Field,
    pub member: Member,
    pub ty: &'a Type,
    pub attrs: Attrs,
}

pub struct Variant<'a> {
    pub original: &'a syn::Variant,
    pub ident: &'a Ident,
    pub fields: Vec<Field<'a>>,
    pub attrs: Attrs,
}

impl<'a> Input<'a> {
    pub fn parse(original: &'a DeriveInput, vocabulary: &Vocabulary, errors: &mut Errors) -> Self {
        let attrs = vocabulary.parse(&original.attrs, Place::Type, errors);
        let data = match &original.data {
            syn::Data::Struct(data) => Data::Struct(parse_fields(&data.fields, vocabulary, errors)),
            syn::Data::Enum(data) => {
                let variants = data.variants.iter().map(|variant| Variant {
                    original: variant,
                    ident: &variant.ident,
                    attrs: vocabulary.parse(&variant.attrs, Place::Variant, errors),
                    fields: parse_fields(&variant.fields, vocabulary, errors),
                });
                Data::Enum(variants.collect())
            }
            syn::Data::Union(data) => {
                errors.add(
                    data.union_token,
                    "a Rust `union` has no tag; use an `enum` with data",
                );
                Data::Struct(Vec::new())
            }
        };
        Self {
            original,
            attrs,
            data,
        }
    }

    /// The name that errors use.
    pub fn name(&self) -> String {
        shown_name(&self.attrs, &self.original.ident)
    }

    /// Hides `items` in an anonymous constant, where the runtime is called `__tightwire`.
    pub fn with_runtime(&self, items: TokenStream) -> TokenStream {
        let runtime = match &self.attrs.runtime {
            Some(path) => path.value.to_token_stream(),
            None => quote!(::tightwire),
        };
        quote! {
            #[allow(deprecated)]
            const _: () = {
                use #runtime as __tightwire;
                #items
            };
        }
    }
}

fn parse_fields<'a>(
    fields: &'a syn::Fields,
    vocabulary: &Vocabulary,
    errors: &mut Errors,
) -> Vec<Field<'a>> {
    let parse = |(original, member): (&'a syn::Field, Member)| Field {
        original,
        member,
        ty: &original.ty,
        attrs: vocabulary.parse(&original.attrs, Place::Field, errors),
    };
    fields.iter().zip(fields.members()).map(parse).collect()
}

fn shown_name(attrs: &Attrs, ident: &Ident) -> String {
    attrs
        .name
        .as_ref()
        .map_or_else(|| ident.unraw().to_string(), |name| name.value.value())
}

impl Field<'_> {
    /// The name that errors use.
    pub fn name(&self) -> String {
        match (&self.member, &self.attrs.name) {
            (Member::Named(ident), _) => shown_name(&self.attrs, ident),
            (Member::Unnamed(_), Some(name)) => name.value.value(),
            (Member::Unnamed(index), None) => index.index.to_string(),
        }
    }

    /// What an error about the field as a whole points at.
    pub fn handle(&self) -> &dyn ToTokens {
        match &self.original.ident {
            Some(ident) => ident,
            None => self.ty,
        }
    }
}

impl Variant<'_> {
    /// The name that errors use.
    pub fn name(&self) -> String {
        shown_name(&self.attrs, self.ident)
    }

    /// The field of a variant of the form `Name(T)`.
    pub fn payload(&self) -> Option<&Field<'_>> {
        match &self.fields[..] {
            [field] if field.original.ident.is_none() => Some(field),
            _ => None,
        }
    }
}

/// The variant marked `unknown`. Any further one is refused.
pub fn unknown_variant<'a>(
    variants: &'a [Variant<'a>],
    errors: &mut Errors,
) -> Option<&'a Variant<'a>> {
    let mut marked = variants
        .iter()
        .filter(|variant| variant.attrs.unknown.is_some());
    let first = marked.next()?;
    for again in marked {
        let message = format!(
            "`{}` is already the `unknown` variant; remove one",
            first.ident
        );
        errors.add(&again.attrs.unknown, message);
    }
    Some(first)
}

/// Forces inlining, except in a debug build, which that would only make slow to compile.
pub fn hot() -> TokenStream {
    quote!(#[cfg_attr(debug_assertions, inline)] #[cfg_attr(not(debug_assertions), inline(always))])
}
