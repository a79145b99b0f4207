//! Parses a derive's attributes. Each value keeps its key, for errors to point at.

use proc_macro2::{Ident, TokenStream, TokenTree};
use quote::ToTokens;
use syn::ext::IdentExt;
use syn::parse::{Parse, ParseStream};
use syn::{Attribute, Expr, LitStr, Path, Token, Type};

use crate::errors::Errors;

/// The attribute that a derive reads, and the keys that it takes in each place.
pub struct Vocabulary {
    pub namespace: &'static str,
    pub on_type: &'static [&'static str],
    pub on_field: &'static [&'static str],
    pub on_variant: &'static [&'static str],
}

#[derive(Clone, Copy)]
pub enum Place {
    Type,
    Field,
    Variant,
}

pub struct Keyed<T> {
    pub key: Ident,
    pub value: T,
}

#[derive(Default)]
pub struct Attrs {
    pub id: Option<Keyed<Expr>>,
    pub name: Option<Keyed<LitStr>>,
    pub runtime: Option<Keyed<Path>>,
    pub with: Option<Keyed<Type>>,
    /// Without a value, it means `Default::default()`.
    pub default: Option<Keyed<Option<Expr>>>,
    pub skip: Option<Ident>,
    pub unknown: Option<Ident>,
    /// Every key that was accepted, in order.
    pub keys: Vec<Ident>,
    /// Set when something was refused: its absence is then no further mistake.
    pub has_errors: bool,
}

impl Vocabulary {
    fn keys(&self, place: Place) -> (&'static [&'static str], &'static str) {
        match place {
            Place::Type => (self.on_type, "a type"),
            Place::Field => (self.on_field, "a field"),
            Place::Variant => (self.on_variant, "a variant"),
        }
    }

    pub fn parse(&self, attributes: &[Attribute], place: Place, errors: &mut Errors) -> Attrs {
        let mut attrs = Attrs::default();
        let ours = attributes
            .iter()
            .filter(|attribute| attribute.path().is_ident(self.namespace));
        for attribute in ours {
            let parse_list = |input: ParseStream<'_>| {
                while !input.is_empty() {
                    if let Err(error) = self.parse_entry(input, place, &mut attrs) {
                        errors.push(error);
                        attrs.has_errors = true;
                        while !input.is_empty() && !input.peek(Token![,]) {
                            input.parse::<TokenTree>()?;
                        }
                    }
                    input.parse::<Option<Token![,]>>()?;
                }
                Ok(())
            };
            if let Err(error) = attribute.parse_args_with(parse_list) {
                errors.push(error);
                attrs.has_errors = true;
            }
        }
        attrs
    }

    fn parse_entry(
        &self,
        input: ParseStream<'_>,
        place: Place,
        attrs: &mut Attrs,
    ) -> syn::Result<()> {
        let (allowed, place_name) = self.keys(place);
        let choices = || match allowed {
            [] => format!("{place_name} takes no `{}` attribute", self.namespace),
            _ => format!("{place_name} takes `{}`", allowed.join("`, `")),
        };
        let key = Ident::parse_any(input).map_err(|error| {
            syn::Error::new(error.span(), format!("expected a key; {}", choices()))
        })?;
        let name = key.to_string();
        let refuse = |message: String| Err(syn::Error::new(key.span(), message));
        if !allowed.contains(&name.as_str()) {
            let elsewhere =
                [Place::Type, Place::Field, Place::Variant].map(|place| self.keys(place));
            return refuse(
                match elsewhere
                    .iter()
                    .find(|(keys, _)| keys.contains(&name.as_str()))
                {
                    Some((_, home)) => format!("`{name}` belongs on {home}; {}", choices()),
                    None => format!("unknown attribute `{name}`; {}", choices()),
                },
            );
        }
        if attrs.keys.contains(&key) {
            return refuse(format!("`{name}` is given twice; remove one"));
        }
        match name.as_str() {
            "id" => attrs.id = Some(value(input, &key, "1")?),
            "name" => attrs.name = Some(value(input, &key, "\"nameInErrors\"")?),
            "crate" => attrs.runtime = Some(value(input, &key, "path::to::tightwire")?),
            "with" => attrs.with = Some(value(input, &key, "MyCodec")?),
            "default" => {
                let given = input
                    .peek(Token![=])
                    .then(|| value(input, &key, "42"))
                    .transpose()?;
                attrs.default = Some(Keyed {
                    key: key.clone(),
                    value: given.map(|given| given.value),
                });
            }
            "skip" => attrs.skip = Some(key.clone()),
            "unknown" => attrs.unknown = Some(key.clone()),
            _ => unreachable!("`{name}` is in a vocabulary but has no parser"),
        }
        attrs.keys.push(key);
        match input.is_empty() || input.peek(Token![,]) {
            true => Ok(()),
            false => Err(input.error(format!("expected `,` after `{name}`"))),
        }
    }
}

fn value<T: Parse>(input: ParseStream<'_>, key: &Ident, example: &str) -> syn::Result<Keyed<T>> {
    let help = |span| syn::Error::new(span, format!("write this as `{key} = {example}`"));
    input.parse::<Token![=]>().map_err(|_| help(key.span()))?;
    let span = if input.is_empty() {
        key.span()
    } else {
        input.span()
    };
    let value = input.parse().map_err(|_| help(span))?;
    Ok(Keyed {
        key: key.clone(),
        value,
    })
}

impl Attrs {
    /// Refuses each key that is not in `allowed`, giving `reason`.
    pub fn allow_only(&self, allowed: &[&str], reason: &str, errors: &mut Errors) {
        for key in self
            .keys
            .iter()
            .filter(|key| !allowed.iter().any(|name| key == name))
        {
            errors.add(key, format!("remove `{key}`: {reason}"));
        }
    }

    /// The expression for the field's default, which is `Default::default()` unless one is given.
    pub fn default_value(&self, ty: &Type) -> TokenStream {
        match self
            .default
            .as_ref()
            .and_then(|default| default.value.as_ref())
        {
            Some(given) => given.to_token_stream(),
            None => quote::quote!(<#ty as ::core::default::Default>::default()),
        }
    }
}
