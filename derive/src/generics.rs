//! The generics of an impl. Bounds go on type parameters, never on field types: a bound on a
//! recursive field would overflow the trait solver.

use proc_macro2::{TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::{DeriveInput, GenericParam, Generics, Ident, Type, parse_quote};

/// The parameters that some field types mention.
pub struct Usage<'a> {
    input: &'a DeriveInput,
    lifetimes: Vec<&'a syn::Lifetime>,
    /// Type parameters, and projections such as `T::Item`.
    types: Vec<TokenStream>,
    mentions_self: bool,
}

impl<'a> Usage<'a> {
    pub fn of<'t>(input: &'a DeriveInput, types: impl IntoIterator<Item = &'t Type>) -> Self {
        let mut usage = Self {
            input,
            lifetimes: Vec::new(),
            types: Vec::new(),
            mentions_self: false,
        };
        if !input.generics.params.is_empty() {
            types
                .into_iter()
                .for_each(|ty| usage.scan(ty.to_token_stream()));
        }
        usage
    }

    fn scan(&mut self, tokens: TokenStream) {
        let generics = &self.input.generics;
        let is_colon =
            |token: &TokenTree| matches!(token, TokenTree::Punct(p) if p.as_char() == ':');
        let is_param = |name: &Ident| generics.type_params().any(|param| param.ident == *name);
        let tokens: Vec<_> = tokens.into_iter().collect();
        for (index, token) in tokens.iter().enumerate() {
            let before = tokens[..index].last();
            match (before, token) {
                (_, TokenTree::Group(group)) => self.scan(group.stream()),
                (Some(TokenTree::Punct(tick)), TokenTree::Ident(name))
                    if tick.as_char() == '\'' =>
                {
                    let declared = generics.lifetimes().map(|param| &param.lifetime);
                    self.lifetimes
                        .extend(declared.filter(|lifetime| lifetime.ident == *name));
                }
                (_, TokenTree::Ident(name)) if name == "Self" => self.mentions_self = true,
                (_, TokenTree::Ident(name)) if is_param(name) && !before.is_some_and(is_colon) => {
                    let is_projection = tokens.get(index + 1).is_some_and(is_colon);
                    let len = if is_projection { 4 } else { 1 };
                    self.add_type(tokens[index..].iter().take(len).cloned().collect());
                }
                _ => {}
            }
        }
    }

    fn add_type(&mut self, ty: TokenStream) {
        if self
            .types
            .iter()
            .all(|known| known.to_string() != ty.to_string())
        {
            self.types.push(ty);
        }
    }

    /// Whether the types are the same for every choice of lifetimes and type parameters.
    pub fn is_empty(&self) -> bool {
        self.lifetimes.is_empty() && self.types.is_empty() && !self.mentions_self
    }

    /// `impl<..> Trait for Type<..> where ..`, with each mentioned type bound by the same trait.
    pub fn impl_header(&self, trait_path: TokenStream) -> TokenStream {
        self.header(self.input.generics.clone(), trait_path)
    }

    /// The same for a trait that names `'__de`, which outlives each mentioned lifetime.
    pub fn borrowing_impl_header(&self, trait_path: TokenStream) -> TokenStream {
        let mut generics = self.input.generics.clone();
        let declared = self.input.generics.lifetimes().map(|param| &param.lifetime);
        let outlived = declared.filter(|lifetime| self.lifetimes.contains(lifetime));
        generics.params.insert(
            0,
            GenericParam::Lifetime(parse_quote!('__de: #(#outlived +)*)),
        );
        self.header(generics, trait_path)
    }

    fn header(&self, mut generics: Generics, trait_path: TokenStream) -> TokenStream {
        for ty in &self.types {
            generics
                .make_where_clause()
                .predicates
                .push(parse_quote!(#ty: #trait_path));
        }
        let (impl_generics, _, where_clause) = generics.split_for_impl();
        let (_, type_generics, _) = self.input.generics.split_for_impl();
        let name: &Ident = &self.input.ident;
        quote! {
            #[automatically_derived]
            impl #impl_generics #trait_path for #name #type_generics #where_clause
        }
    }
}
