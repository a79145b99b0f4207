//! The bodies for each shape. They only name fields and ids; the runtime's `Pass` and
//! `StructWriter` do the work.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::Type;

use super::impls::Impls;
use super::shape::{Presence, Shape, Slot, Struct, Union};
use crate::enum_values::EnumValues;
use crate::model::{Field, Input, Variant, hot};
use crate::types::{mentions, single_word};

pub fn expand<'a>(input: &Input<'_>, shape: &'a Shape<'a>) -> Impls<'a> {
    match shape {
        Shape::Struct(shape) => expand_struct(input, shape),
        Shape::Union(shape) => expand_union(input, shape),
        Shape::Enum(values) => expand_enum(input, values),
        Shape::Newtype(field) => expand_newtype(field),
    }
}

fn decode(ty: impl ToTokens) -> TokenStream {
    quote!(<#ty as __tightwire::thrift::Decode<'__de>>)
}

fn expand_newtype<'a>(field: &Field<'a>) -> Impls<'a> {
    let (ty, decode) = (field.ty, decode(field.ty));
    Impls {
        bounded: vec![ty],
        wire_type: quote!(<#ty as __tightwire::thrift::Typed>::WIRE_TYPE),
        write: quote!(<#ty as __tightwire::thrift::Encode>::write(&self.0, __out, __head)),
        placeholder: quote!(Self(#decode::placeholder())),
        has_placeholder: Some(quote!(#decode::has_placeholder(__boxes))),
        read: quote!(#decode::read::<__IS_FRESH>(&mut self.0, __reader, __tag)),
        check: quote!(#decode::check(__reader, __tag)),
        ..Impls::default()
    }
}

fn expand_enum<'a>(input: &Input<'_>, values: &EnumValues<'_>) -> Impls<'a> {
    let (name, to_i32, variant_of, any) = (
        input.name(),
        values.to_i32(),
        values.variant_of(),
        values.any(),
    );
    Impls {
        support: values.constants(),
        wire_type: quote!(__tightwire::thrift::WireType::I32),
        write: quote!(__tightwire::thrift::Encode::write(&#to_i32, __out, __head)),
        read: quote!(__rt::read_enum(self, __reader, __tag, #name, #variant_of)),
        check: quote!(__rt::read_enum(&mut #any, __reader, __tag, #name, #variant_of)),
        placeholder: any,
        ..Impls::default()
    }
}

impl<T> Slot<'_, T> {
    fn value_type(&self) -> TokenStream {
        self.ty
            .map_or(quote!(__rt::Unit), ToTokens::to_token_stream)
    }

    fn info(&self) -> TokenStream {
        let (id, name, ty) = (self.id, &self.name, self.value_type());
        let wire_type = match self.codec() {
            Some(codec) => quote!(__rt::codec_wire_type::<#codec, #ty>()),
            None => quote!(<#ty as __tightwire::thrift::Typed>::WIRE_TYPE),
        };
        let required = self.presence == Presence::Required;
        quote!(__rt::FieldInfo::new(#id, #name, #wire_type, #required))
    }

    fn placeholder(&self) -> TokenStream {
        let ty = self.value_type();
        match self.codec() {
            Some(codec) => quote!(<#codec as __tightwire::thrift::Codec<#ty>>::placeholder()),
            None => {
                let decode = decode(ty);
                quote!(#decode::placeholder())
            }
        }
    }

    fn has_placeholder(&self) -> TokenStream {
        self.wire_ty().map(decode).map_or(
            quote!(true),
            |decode| quote!(#decode::has_placeholder(__boxes)),
        )
    }

    /// The method call on a `StructWriter` that writes `value`, a reference.
    fn write(&self, value: TokenStream, is_option: bool) -> TokenStream {
        let (id, name, ty) = (self.id, &self.name, self.value_type());
        match (self.codec(), is_option) {
            (Some(codec), true) => quote!(converted::<#codec, #ty>(#id, #name, (#value).as_ref())),
            (Some(codec), false) => {
                quote!(converted::<#codec, #ty>(#id, #name, ::core::option::Option::Some(#value)))
            }
            (None, true) => quote!(optional::<#ty>(#id, #value)),
            (None, false) => quote!(plain::<#ty>(#id, #value)),
        }
    }

    /// Offers the field to `__pass` through `codec`; `store` and `absent` fill `target`.
    fn converted(
        &self,
        codec: &Type,
        index: usize,
        [target, store, absent]: [TokenStream; 3],
    ) -> TokenStream {
        let (id, ty) = (self.id, self.value_type());
        quote! {
            __rt::converted::<#codec, #ty, _>(
                __pass, (#id, #index), #target, |__target, __value| #store, |__target| #absent,
            )
        }
    }

    /// Offers the field to `__pass` to be validated.
    fn check(&self, index: usize) -> TokenStream {
        let (id, ty) = (self.id, self.value_type());
        match self.codec() {
            Some(codec) => self.converted(codec, index, [quote!(&mut ()), quote!({}), quote!({})]),
            None => quote!(__pass.check::<#ty>(#id, #index, &() as &'__de ())),
        }
    }
}

/// What structs and unions have in common. `read` offers one field to `__pass`, and `unknown` is
/// the slot for unknown fields, if they are kept.
fn record<'a, T>(
    input: &Input<'_>,
    kind: TokenStream,
    slots: &'a [Slot<'a, T>],
    read: impl Fn(usize, &Slot<'a, T>) -> TokenStream,
    unknown: Option<TokenStream>,
) -> Impls<'a> {
    let (name, infos, hot) = (input.name(), slots.iter().map(Slot::info), hot());
    // One look for the end of the struct can spare a comparison for each optional field at its end.
    let is_optional = |slot: &&Slot<'a, T>| slot.presence == Presence::Optional;
    let optional_tail = slots.iter().rev().take_while(is_optional).count();
    let unless_over = |index: usize, offer: TokenStream| match optional_tail {
        4.. if index + optional_tail == slots.len() => quote!(__pass.skips_the_rest() || #offer),
        _ => offer,
    };
    let reads = slots
        .iter()
        .enumerate()
        .map(|(index, slot)| unless_over(index, read(index, slot)));
    let checks = slots
        .iter()
        .enumerate()
        .map(|(index, slot)| unless_over(index, slot.check(index)));
    let unknown = unknown.map(|slot| quote! {
        #[inline]
        fn __unknown_fields(&mut self) -> ::core::option::Option<&mut __tightwire::thrift::UnknownFields> {
            ::core::option::Option::Some(#slot)
        }
    });
    // A few numbers take less time to read than a call does. For more, the compiler decides.
    let is_small = slots.len() <= 3
        && slots
            .iter()
            .all(|slot| slot.ty.and_then(single_word).is_some());
    // Beside an allocation a call costs little, and one copy keeps large schemas quick to build.
    let allocates = slots
        .iter()
        .filter_map(|slot| slot.ty)
        .any(|ty| mentions(ty, "String"));
    let call = |body| match (allocates, is_small) {
        (true, _) => quote!(__reader.outlined(#hot move |__reader| #body)),
        (false, true) => body,
        (false, false) => quote!(__reader.nested(#hot move |__reader| #body)),
    };
    let read_run = is_small.then(|| quote! {
        #hot
        fn read_run(__list: &mut __rt::Appender<'_, Self>, __cursor: __rt::Cursor<'__de>, _: __rt::Tag) -> __rt::Cursor<'__de> {
            __rt::integer_structs(__list, __cursor)
        }
    });
    Impls {
        bounded: slots.iter().filter_map(Slot::wire_ty).collect(),
        outline_write: allocates,
        wire_type: quote!(__tightwire::thrift::WireType::Struct),
        schema: Some(
            quote!(__rt::Schema { name: #name, kind: __rt::Kind::#kind, fields: &[#(#infos),*] }),
        ),
        read: call(quote!(__rt::read_struct::<Self, __IS_FRESH>(
            self, __reader
        ))),
        check: call(quote!(__rt::check_struct::<Self>(
            __reader,
            &() as &'__de ()
        ))),
        record: quote! {
            #hot
            fn read_fields<__P: __rt::Pass<'__de>>(&mut self, __pass: &mut __P) {
                #(if #reads { return; })*
            }

            #hot
            fn check_fields<'__any, __P: __rt::Pass<'__any>>(__pass: &mut __P) {
                #(if #checks { return; })*
            }

            #read_run
            #unknown
        },
        ..Impls::default()
    }
}

fn expand_struct<'a>(input: &Input<'_>, shape: &'a Struct<'a>) -> Impls<'a> {
    let slots = &shape.fields[..];
    let is_option = |slot: &Slot<'_, Field<'_>>| slot.presence == Presence::Optional;
    let unknown = shape.unknown.map(|field| &field.member);

    let writes = slots.iter().map(|slot| {
        let member = &slot.source.member;
        slot.write(quote!(&self.#member), is_option(slot))
    });
    let end = unknown.map_or(quote!(end()), |unknown| quote!(end_with(&self.#unknown)));

    let placeholders = slots.iter().map(|slot| match is_option(slot) {
        true => (&slot.source.member, quote!(::core::option::Option::None)),
        false => (&slot.source.member, slot.placeholder()),
    });
    let skipped = shape
        .skipped
        .iter()
        .map(|field| (&field.member, field.attrs.default_value(field.ty)));
    let no_unknown =
        unknown.map(|member| (member, quote!(__tightwire::thrift::UnknownFields::new())));
    let initial = placeholders
        .chain(skipped)
        .chain(no_unknown)
        .map(|(member, value)| quote!(#member: #value));
    let finite: Vec<_> = slots
        .iter()
        .filter(|slot| !is_option(slot))
        .map(Slot::has_placeholder)
        .collect();

    let slot = unknown.map(|member| quote!(&mut self.#member));
    let record = record(input, quote!(Struct), slots, read_field, slot);
    // A reused value has to come out the same as a fresh one.
    let resets = shape.skipped.iter().map(
        |Field {
             member, ty, attrs, ..
         }| {
            let value = attrs.default_value(ty);
            quote!(self.#member = #value;)
        },
    );
    let read = &record.read;
    Impls {
        write: quote! {
            let __writer = __rt::StructWriter::begin(__out, __head);
            #(let __writer = __writer.#writes;)*
            __writer.#end
        },
        placeholder: quote!(Self { #(#initial),* }),
        has_placeholder: (!finite.is_empty()).then(|| quote!([#(#finite),*] == [true; _])),
        read: quote!(#(#resets)* #read),
        ..record
    }
}

fn read_field(index: usize, slot: &Slot<'_, Field<'_>>) -> TokenStream {
    let (id, ty, Field { member, attrs, .. }) = (slot.id, slot.value_type(), slot.source);
    let target = quote!(&mut self.#member);
    let (store, absent) = match slot.presence {
        Presence::Required => (quote!(*__target = __value), quote!({})),
        Presence::Optional => (
            quote!(*__target = ::core::option::Option::Some(__value)),
            quote!(*__target = ::core::option::Option::None),
        ),
        Presence::Defaulted => {
            let default = attrs.default_value(slot.source.ty);
            (quote!(*__target = __value), quote!(*__target = #default))
        }
    };
    match (slot.codec(), slot.presence) {
        (Some(codec), _) => slot.converted(codec, index, [target, store, absent]),
        (None, Presence::Required) => quote!(__pass.required::<#ty>(#id, #index, #target)),
        (None, Presence::Optional) => quote!(__pass.optional::<#ty>(#id, #index, #target)),
        (None, Presence::Defaulted) => {
            quote!(__pass.defaulted::<#ty>(#id, #index, #target, |__target| #absent))
        }
    }
}

fn expand_union<'a>(input: &Input<'_>, shape: &'a Union<'a>) -> Impls<'a> {
    let slots = &shape.members[..];
    let mut writes: Vec<_> = slots
        .iter()
        .map(|slot| {
            let pattern = member(slot, quote!(__value));
            let write = slot.write(
                slot.ty.map_or(quote!(&__rt::Unit), |_| quote!(__value)),
                false,
            );
            quote!(#pattern => __writer.#write.end())
        })
        .collect();
    writes.extend(
        shape
            .unknown
            .map(|unknown| quote!(Self::#unknown(__value) => __writer.end_with(__value))),
    );

    let unknown = shape.unknown.map(|unknown| {
        quote!({
            if !::core::matches!(self, Self::#unknown(_)) {
                *self = Self::#unknown(__tightwire::thrift::UnknownFields::new());
            }
            match self {
                Self::#unknown(__fields) => __fields,
                _ => ::core::unreachable!(),
            }
        })
    });
    let kind = if unknown.is_some() {
        quote!(OpenUnion)
    } else {
        quote!(ClosedUnion)
    };
    let (placeholder, has_placeholder) = union_placeholder(shape);
    Impls {
        write: quote! {
            let __writer = __rt::StructWriter::begin(__out, __head);
            match self { #(#writes),* }
        },
        placeholder,
        has_placeholder,
        ..record(input, kind, slots, read_member, unknown)
    }
}

fn read_member(index: usize, slot: &Slot<'_, Variant<'_>>) -> TokenStream {
    let (id, ty, variant) = (slot.id, slot.value_type(), member(slot, quote!(__value)));
    match slot.codec() {
        Some(codec) => slot.converted(
            codec,
            index,
            [quote!(self), quote!(*__target = #variant), quote!({})],
        ),
        None => quote!(__pass.member::<#ty, Self>(#id, #index, self, |__value| #variant)),
    }
}

/// The variant around `value`, as an expression or a pattern.
fn member(slot: &Slot<'_, Variant<'_>>, value: TokenStream) -> TokenStream {
    let ident = slot.source.ident;
    slot.ty
        .map_or(quote!(Self::#ident {}), |_| quote!(Self::#ident(#value)))
}

/// A closed union takes the member with the fewest nested boxes, which ends any recursion.
fn union_placeholder(shape: &Union<'_>) -> (TokenStream, Option<TokenStream>) {
    if let Some(unknown) = shape.unknown {
        return (
            quote!(Self::#unknown(__tightwire::thrift::UnknownFields::new())),
            None,
        );
    }
    let finite: Vec<_> = shape.members.iter().map(Slot::has_placeholder).collect();
    let values = shape
        .members
        .iter()
        .map(|slot| member(slot, slot.placeholder()));
    let placeholder = quote! {
        for __boxes in 0..=16 {
            #(if #finite { return #values; })*
        }
        ::core::panic!("every member of this union holds the union again, so it has no value")
    };
    (placeholder, Some(quote!([#(#finite),*].contains(&true))))
}
