//! The two impls. Their bodies only list the fields; the runtime does the work.

use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};
use syn::Type;
use syn::spanned::Spanned;

use super::shape::Shape;
use crate::enum_values::EnumValues;
use crate::generics::Usage;
use crate::model::{Field, Input, hot};

/// Bodies can use `__out` to write, `__reader` to read, `__pass` to walk and `__bytes` to take.
pub struct Impls<'a> {
    /// The types on the wire, whose parameters get bounds.
    bounded: Vec<&'a Type>,
    /// Items that the bodies use.
    support: TokenStream,
    byte_len: TokenStream,
    write: TokenStream,
    extent: TokenStream,
    placeholder: TokenStream,
    read: TokenStream,
    walk: TokenStream,
    take: TokenStream,
    take_into: TokenStream,
}

fn encode(ty: &Type) -> TokenStream {
    quote_spanned!(ty.span()=> <#ty as __tightwire::naive::Encode>)
}

fn decode(ty: &Type) -> TokenStream {
    quote_spanned!(ty.span()=> <#ty as __tightwire::naive::Decode<'__de>>)
}

impl<'a> Impls<'a> {
    pub fn of(input: &Input<'_>, shape: &Shape<'a>) -> Self {
        match shape {
            Shape::Struct(fields) => Self::of_struct(input, fields),
            Shape::Enum(values) => Self::of_enum(input, values),
        }
    }

    /// Stands beside the errors, so that users of the type add none of their own.
    pub fn stub() -> Self {
        let never = quote!(::core::unreachable!());
        Self {
            bounded: Vec::new(),
            support: quote!(),
            byte_len: never.clone(),
            write: never.clone(),
            extent: quote!(__rt::Extent::of(&[])),
            placeholder: never.clone(),
            read: never.clone(),
            walk: never.clone(),
            take: never.clone(),
            take_into: never,
        }
    }

    fn of_struct(input: &Input<'_>, all: &[Field<'a>]) -> Self {
        let (skipped, fields): (Vec<_>, Vec<_>) =
            all.iter().partition(|field| field.attrs.skip.is_some());
        let types: Vec<_> = fields.iter().map(|field| field.ty).collect();
        let members: Vec<_> = fields.iter().map(|field| &field.member).collect();
        let indices: Vec<_> = (0..fields.len()).collect();
        let encodes: Vec<_> = types.iter().copied().map(encode).collect();
        let decodes: Vec<_> = types.iter().copied().map(decode).collect();
        let unsent: Vec<_> = skipped.iter().map(|field| &field.member).collect();
        let default = |field: &&Field<'_>| field.attrs.default_value(field.ty);
        let defaults: Vec<_> = skipped.iter().map(default).collect();

        let is_newtype = matches!(all, [field] if field.original.ident.is_none());
        let named = fields.iter().filter(|_| !is_newtype);
        let (name, names) = (input.name(), named.map(|field| field.name()));
        let enter = |pass| {
            let extent = quote!(<Self as __tightwire::naive::Decode<'__de>>::EXTENT);
            quote!(let mut __fields = __rt::Fields::enter(#pass, #extent, &__NAMES)?;)
        };
        let (enter_reader, enter_pass) = (enter(quote!(__reader)), enter(quote!(__pass)));
        Self {
            byte_len: quote!(0 #(+ #encodes::byte_len(&self.#members))*),
            write: quote!(#(let __out = #encodes::write(&self.#members, __out);)* __out),
            extent: quote!(__rt::Extent::of(&[#(#decodes::EXTENT),*])),
            placeholder: quote!(Self { #(#members: #decodes::placeholder(),)* #(#unsent: #defaults,)* }),
            take_into: quote!(#(#decodes::take_into(&mut self.#members, __bytes);)* #(self.#unsent = #defaults;)*),
            take: quote!(Self { #(#members: #decodes::take(__bytes),)* #(#unsent: #defaults,)* }),
            support: quote! {
                const __NAMES: __rt::Names = __rt::Names { of_struct: #name, of_fields: &[#(#names),*] };
            },
            read: quote! {
                #enter_reader
                #(__fields.read::<#types>(#indices, &mut self.#members)?;)*
                #(self.#unsent = #defaults;)*
                __fields.leave()
            },
            walk: quote! {
                #enter_pass
                #(__fields.advance(#indices, #decodes::walk(__fields.pass()))?;)*
                __fields.leave()
            },
            bounded: types,
        }
    }

    fn of_enum(input: &Input<'_>, values: &EnumValues<'_>) -> Self {
        let (name, any) = (input.name(), values.any());
        let (to_i32, variant_of, is_open) =
            (values.to_i32(), values.variant_of(), values.is_open());
        Self {
            bounded: Vec::new(),
            support: values.constants(),
            byte_len: quote!(4),
            write: quote!(__tightwire::naive::Encode::write(&#to_i32, __out)),
            extent: quote!(__rt::Extent::fixed(4, #is_open)),
            read: quote!(__rt::read_enum(self, __reader, #name, #variant_of)),
            walk: quote!(__rt::walk_enum(#any, __pass, #name, #variant_of)),
            take_into: quote!(*self = __rt::take_enum(__bytes, #variant_of);),
            take: quote!(__rt::take_enum(__bytes, #variant_of)),
            placeholder: any,
        }
    }

    pub fn into_tokens(self, input: &Input<'_>) -> TokenStream {
        let Self {
            bounded,
            support,
            byte_len,
            write,
            extent,
            placeholder,
            read,
            walk,
            take,
            take_into,
        } = self;
        let usage = Usage::of(input.original, bounded);
        let encode = usage.impl_header(quote!(__tightwire::naive::Encode));
        let decode = usage.borrowing_impl_header(quote!(__tightwire::naive::Decode<'__de>));
        // A struct is inlined into the loop over a list of it, and no further.
        let inline = hot();
        input.with_runtime(quote! {
            use __tightwire::naive::__private as __rt;
            #support

            #encode {
                #[inline]
                fn byte_len(&self) -> ::core::primitive::usize { #byte_len }

                #[inline]
                fn write<'__o, '__b>(&self, __out: __rt::Output<'__o, '__b>) -> __rt::Output<'__o, '__b> {
                    #write
                }
            }

            #decode {
                const EXTENT: __rt::Extent = #extent;

                #[inline]
                fn placeholder() -> Self { #placeholder }

                #[inline]
                fn read(&mut self, __reader: __rt::Reader<'__de, '_>) -> __rt::Rest<'__de> { #read }

                #inline
                fn walk<__P: __rt::Pass>(__pass: __P) -> __rt::Walked<__P> { #walk }

                #inline
                fn take(__bytes: &mut __rt::Valid<'__de>) -> Self { #take }

                #inline
                fn take_into(&mut self, __bytes: &mut __rt::Valid<'__de>) { #take_into }
            }
        })
    }
}
