//! `#[derive(IntoStatic)]`.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::{DeriveInput, GenericParam, Generics, Type, TypeParamBound, WherePredicate, parse_quote};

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

    let (generics, as_static) = mapped(
        original,
        quote!('static),
        quote!(__tightwire::IntoStatic),
        quote!(Static),
    );
    let (impl_generics, type_generics, where_clause) = generics.split_for_impl();
    let reborrow = reborrow(original);
    input.with_runtime(quote! {
        #[automatically_derived]
        impl #impl_generics __tightwire::IntoStatic for #name #type_generics #where_clause {
            type Static = #as_static;

            #[inline]
            fn into_static(self) -> <Self as __tightwire::IntoStatic>::Static {
                #body
            }
        }

        #reborrow
    })
}

fn reborrow(original: &DeriveInput) -> TokenStream {
    let name = &original.ident;
    let path = quote!(__tightwire::__private::Reborrow<'__any>);
    let (mut generics, borrowing) =
        mapped(original, quote!('__any), path.clone(), quote!(Borrowing));
    generics.params.insert(0, parse_quote!('__any));
    let (impl_generics, _, where_clause) = generics.split_for_impl();
    let (_, type_generics, _) = original.generics.split_for_impl();
    quote! {
        #[automatically_derived]
        impl #impl_generics #path for #name #type_generics #where_clause {
            type Borrowing = #borrowing;
        }
    }
}

/// The type with `lifetime` for each lifetime and `<T as path>::associated` for each type
/// parameter, and the generics under which that is well formed.
fn mapped(
    original: &DeriveInput,
    lifetime: TokenStream,
    path: TokenStream,
    associated: TokenStream,
) -> (Generics, TokenStream) {
    let mut generics = original.generics.clone();
    let predicates = &mut generics.make_where_clause().predicates;
    let arguments = original.generics.params.iter().map(|param| match param {
        GenericParam::Lifetime(_) => lifetime.clone(),
        GenericParam::Const(syn::ConstParam { ident, .. }) => quote!(#ident),
        GenericParam::Type(param) => {
            let ident = &param.ident;
            let argument = quote!(<#ident as #path>::#associated);
            let bounds = declared_bounds(&original.generics, param).map(|bound| match bound {
                TypeParamBound::Lifetime(named) if named.ident != "static" => lifetime.clone(),
                bound => quote!(#bound),
            });
            predicates.push(parse_quote!(#ident: #path));
            predicates.push(parse_quote!(#argument: #lifetime #(+ #bounds)*));
            argument
        }
    });
    let name = &original.ident;
    let ty = quote!(#name<#(#arguments),*>);
    (generics, ty)
}

/// The bounds on `param`, beside it or in the `where` clause.
fn declared_bounds<'g>(
    generics: &'g Generics,
    param: &'g syn::TypeParam,
) -> impl Iterator<Item = &'g TypeParamBound> {
    let clauses = generics
        .where_clause
        .iter()
        .flat_map(|clause| &clause.predicates);
    let later = clauses.filter_map(|predicate| match predicate {
        WherePredicate::Type(on) => match &on.bounded_ty {
            Type::Path(ty) if ty.path.is_ident(&param.ident) => Some(&on.bounds),
            _ => None,
        },
        _ => None,
    });
    param.bounds.iter().chain(later.flatten())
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
