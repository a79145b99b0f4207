//! An enum that stands for an `i32`: closed, or open if one variant holds every other value.

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote, quote_spanned};
use syn::spanned::Spanned;

use crate::errors::Errors;
use crate::model::{Input, Variant, unknown_variant};
use crate::types;

pub struct EnumValues<'a> {
    input: &'a Input<'a>,
    variants: &'a [Variant<'a>],
    open: Option<&'a Ident>,
}

impl<'a> EnumValues<'a> {
    /// Checks what every format asks. Variants with data, other than the open one, are left to it.
    pub fn new(input: &'a Input<'a>, variants: &'a [Variant<'a>], errors: &mut Errors) -> Self {
        if variants.is_empty() {
            errors.add(
                &input.original.ident,
                "an enum without variants has no value; add one",
            );
        }
        let open = unknown_variant(variants, errors);
        let holds_i32 = |field: &crate::model::Field<'_>| {
            types::single_word(field.ty).is_some_and(|ty| ty == "i32")
        };
        if let Some(variant) = open.filter(|variant| !variant.payload().is_some_and(holds_i32)) {
            let name = variant.ident;
            errors.add(
                name,
                format!("an enum's `unknown` variant keeps the value: write `{name}(i32)`"),
            );
        }
        for (_, value) in variants
            .iter()
            .filter_map(|variant| variant.original.discriminant.as_ref())
        {
            if types::integer_literal(value).is_some_and(|value| i32::try_from(value).is_err()) {
                errors.add(
                    value,
                    "an enum is written as an i32; choose a value that fits one",
                );
            }
        }
        Self {
            input,
            variants,
            open: open.map(|variant| variant.ident),
        }
    }

    /// Whether every `i32` is a value.
    pub fn is_open(&self) -> bool {
        self.open.is_some()
    }

    fn known(&self) -> impl Iterator<Item = (&Ident, Ident)> {
        let all = self
            .variants
            .iter()
            .enumerate()
            .map(|(index, variant)| (variant.ident, constant(index)));
        all.filter(|(ident, _)| Some(*ident) != self.open)
    }

    /// Defines the constants that the other parts use, by Rust's own rule for discriminants.
    pub fn constants(&self) -> TokenStream {
        let repr = self.repr();
        let define = |(index, variant): (usize, &Variant<'_>)| {
            let value = match (&variant.original.discriminant, index.checked_sub(1)) {
                (Some((_, value)), _) => {
                    quote!({ let __value: ::core::primitive::#repr = #value; __value as _ })
                }
                (None, Some(previous)) => {
                    let previous = format_ident!("__WIDE_{previous}");
                    quote!(#previous + 1)
                }
                (None, None) => quote!(0),
            };
            let (wide, name) = (format_ident!("__WIDE_{index}"), constant(index));
            let narrow = (Some(variant.ident) != self.open).then(|| {
                let fits = quote_spanned!(variant.original.span()=> ::core::assert!(
                    #wide as ::core::primitive::i32 as ::core::primitive::i128 == #wide,
                    "an enum is written as an i32; choose a value that fits one"
                ));
                quote!(const #name: ::core::primitive::i32 = { #fits; #wide as _ };)
            });
            quote!(const #wide: ::core::primitive::i128 = #value; #narrow)
        };
        self.variants.iter().enumerate().map(define).collect()
    }

    fn repr(&self) -> Ident {
        let attributes = self
            .input
            .original
            .attrs
            .iter()
            .filter(|attr| attr.path().is_ident("repr"));
        let mut words = attributes
            .filter_map(|attr| attr.meta.require_list().ok())
            .flat_map(|list| list.tokens.clone());
        let integer = words.find(|word| word.to_string().starts_with(['i', 'u']));
        format_ident!(
            "{}",
            integer.map_or("isize".into(), |word| word.to_string())
        )
    }

    /// Some value of the enum.
    pub fn any(&self) -> TokenStream {
        match (self.open, self.known().next()) {
            (Some(open), _) => quote!(Self::#open(0)),
            (None, first) => {
                let first = first.map(|(ident, _)| ident);
                quote!(Self::#first {})
            }
        }
    }

    /// The `i32` of `self`.
    pub fn to_i32(&self) -> TokenStream {
        let known = self
            .known()
            .map(|(ident, value)| quote!(Self::#ident {} => #value,));
        let open = self
            .open
            .map(|open| quote!(Self::#open(__value) => *__value,));
        quote!(match self { #(#known)* #open })
    }

    /// A closure from an `i32` to an `Option<Self>`.
    pub fn variant_of(&self) -> TokenStream {
        let known = self
            .known()
            .map(|(ident, value)| quote!(#value => ::core::option::Option::Some(Self::#ident {}),));
        let other = match self.open {
            Some(open) => quote!(::core::option::Option::Some(Self::#open(__value))),
            None => quote!(::core::option::Option::None),
        };
        quote!(|__value| match __value { #(#known)* _ => #other })
    }
}

fn constant(index: usize) -> Ident {
    format_ident!("__VALUE_{index}")
}
