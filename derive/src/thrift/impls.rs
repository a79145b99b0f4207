//! The three impls that every Thrift type gets, around the bodies that its shape supplies.

use proc_macro2::TokenStream;
use quote::quote;
use syn::Type;

use crate::generics::Usage;
use crate::model::{Input, hot};

/// Bodies can use `__out` and `__head` to write, `__reader`, `__tag` and `__IS_FRESH` to read, and
/// `__boxes`.
#[derive(Default)]
pub struct Impls<'a> {
    /// The types on the wire, whose parameters get bounds.
    pub bounded: Vec<&'a Type>,
    /// Items that the bodies use.
    pub support: TokenStream,
    pub wire_type: TokenStream,
    pub schema: Option<TokenStream>,
    pub write: TokenStream,
    pub outline_write: bool,
    pub placeholder: TokenStream,
    pub has_placeholder: Option<TokenStream>,
    pub read: TokenStream,
    pub check: TokenStream,
    /// Further methods of `Decode`.
    pub record: TokenStream,
}

impl Impls<'_> {
    pub fn stub() -> Self {
        let never = quote!(::core::unreachable!());
        Self {
            wire_type: quote!(__tightwire::thrift::WireType::Struct),
            write: never.clone(),
            placeholder: never.clone(),
            read: never.clone(),
            check: never,
            ..Self::default()
        }
    }

    pub fn into_tokens(self, input: &Input<'_>) -> TokenStream {
        let Self {
            bounded,
            support,
            wire_type,
            schema,
            write,
            outline_write,
            placeholder,
            has_placeholder,
            read,
            check,
            record,
        } = self;
        let usage = Usage::of(input.original, bounded);
        let typed = usage.impl_header(quote!(__tightwire::thrift::Typed));
        let encode = usage.impl_header(quote!(__tightwire::thrift::Encode));
        let decode = usage.borrowing_impl_header(quote!(__tightwire::thrift::Decode<'__de>));
        let schema = schema.map(|schema| quote!(const __SCHEMA: &'static __rt::Schema = &#schema;));
        let has_placeholder = has_placeholder.map(|body| quote! {
            #[inline]
            fn has_placeholder(__boxes: ::core::primitive::u32) -> ::core::primitive::bool { #body }
        });
        let hot = hot();
        let never = outline_write.then(|| quote!((never)));
        // `#[inline]` also means that a method is compiled only if something uses it.
        input.with_runtime(quote! {
            use __tightwire::thrift::__private as __rt;
            #support

            #typed {
                const WIRE_TYPE: __tightwire::thrift::WireType = #wire_type;
                #schema
            }

            #encode {
                #[inline #never]
                fn write<__S: __rt::Sink>(&self, __out: __S, __head: __rt::Head) -> __S { #write }
            }

            #decode {
                #hot
                fn placeholder() -> Self { #placeholder }

                #has_placeholder
                #record

                #hot
                fn read<const __IS_FRESH: ::core::primitive::bool>(&mut self, __reader: __rt::Reader<'__de, '_>, __tag: __rt::Tag) -> __rt::Rest<'__de> {
                    #read
                }

                #hot
                fn check<'__any>(__reader: __rt::Reader<'__any, '_>, __tag: __rt::Tag) -> __rt::Rest<'__any> {
                    #check
                }
            }
        })
    }
}
