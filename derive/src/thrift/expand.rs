//! The bodies for each shape. They only name fields and ids; the runtime's `Fields` and
//! `StructWriter` do the work.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote, quote_spanned};
use syn::spanned::Spanned;

use super::impls::{Impls, hot};
use super::shape::{Presence, Shape, Slot, Struct, Union};
use crate::enum_values::EnumValues;
use crate::model::{Field, Input, Variant};

/// In a struct with more than twice this many fields, runs of them are passed over in one test.
const RUN_LEN: usize = 12;

pub fn expand<'a>(input: &Input<'_>, shape: &'a Shape<'a>) -> Impls<'a> {
    match shape {
        Shape::Struct(shape) => nested(expand_struct(input, shape), shape.is_small()),
        Shape::Union(shape) => nested(expand_union(input, shape), false),
        Shape::Enum(values) => expand_enum(input, values),
        Shape::Newtype(field) => expand_newtype(field),
    }
}

/// Leaves it to the compiler whether to inline a struct's reading, unless it is small.
fn nested(mut impls: Impls<'_>, is_small: bool) -> Impls<'_> {
    if !is_small {
        let hot = hot();
        for body in [&mut impls.read, &mut impls.check] {
            *body = quote!(__reader.nested(#hot move |__reader| { #body }));
        }
    }
    impls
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
        read: quote!(#decode::read(&mut self.0, __reader, __tag)),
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

    /// An expression that reads a new `__value`, runs `store`, and says whether the field was next.
    fn read_new(&self, index: usize, store: TokenStream) -> TokenStream {
        let (id, ty) = (self.id, self.value_type());
        match self.codec() {
            Some(codec) => quote!(__fields.converted::<#codec, #ty>(#id, #index, |__value| #store)),
            None => quote!(__fields.member::<#ty>(#id, #index, |__value| #store)),
        }
    }

    /// An expression that validates the field, and says whether it was next.
    fn check(&self, index: usize) -> TokenStream {
        let (id, ty) = (self.id, self.value_type());
        match self.codec() {
            Some(_) => self.read_new(index, quote!({})),
            None => quote!(__fields.check::<#ty>(#id, #index, &() as &'__de ())),
        }
    }
}

/// What structs and unions have in common.
fn with_fields<'a, T>(input: &Input<'_>, slots: &'a [Slot<'a, T>], is_union: bool) -> Impls<'a> {
    let (name, infos) = (input.name(), slots.iter().map(Slot::info));
    Impls {
        bounded: slots.iter().filter_map(Slot::wire_ty).collect(),
        wire_type: quote!(__tightwire::thrift::WireType::Struct),
        schema: Some(
            quote!(__rt::Schema { name: #name, is_union: #is_union, fields: &[#(#infos),*] }),
        ),
        ..Impls::default()
    }
}

/// Repeats `pass` until the struct ends. `unknown` is the slot for unknown fields, if they are kept.
fn read_loop<T>(
    slots: &[Slot<'_, T>],
    pass: TokenStream,
    unknown: Option<TokenStream>,
) -> TokenStream {
    let words = slots.len().div_ceil(64);
    let has_id_zero = slots.iter().any(|slot| slot.id == 0);
    let unknown = match unknown {
        Some(slot) => quote!(::core::option::Option::Some(&mut #slot)),
        None => quote!(::core::option::Option::None),
    };
    quote! {
        let mut __fields = __rt::Fields::<#words>::begin(
            __reader, <Self as __tightwire::thrift::Typed>::__SCHEMA, #has_id_zero,
        );
        loop {
            #pass
            if __fields.done(#unknown) { break; }
        }
    }
}

fn finish<T>(slots: &[Slot<'_, T>]) -> TokenStream {
    let required = slots.chunks(64).map(|word| {
        let bits = word
            .iter()
            .rev()
            .map(|slot| u64::from(slot.presence == Presence::Required));
        bits.fold(0, |mask, bit| (mask << 1) | bit)
    });
    quote!(__fields.finish([#(#required),*]))
}

fn straight_line<T>(
    slots: &[Slot<'_, T>],
    step: impl Fn(usize, &Slot<'_, T>) -> TokenStream,
) -> TokenStream {
    let steps: Vec<_> = slots
        .iter()
        .enumerate()
        .map(|(index, slot)| step(index, slot))
        .collect();
    if slots.len() <= 2 * RUN_LEN {
        return quote!(#(#steps;)*);
    }
    let runs = slots
        .chunks(RUN_LEN)
        .zip(steps.chunks(RUN_LEN))
        .map(|(slots, steps)| {
            let last_id = slots[slots.len() - 1].id;
            quote!(if __fields.reaches(#last_id) { #(#steps;)* })
        });
    runs.collect()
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

    let check = read_loop(
        slots,
        straight_line(slots, |index, slot| slot.check(index)),
        None,
    );
    let finish = finish(slots);
    Impls {
        write: quote! {
            let __writer = __rt::StructWriter::begin(__out, __head);
            #(let __writer = __writer.#writes;)*
            __writer.#end
        },
        placeholder: quote!(Self { #(#initial),* }),
        has_placeholder: (!finite.is_empty()).then(|| quote!([#(#finite),*] == [true; _])),
        read: read_struct(shape),
        check: quote!(#check #finish),
        ..with_fields(input, slots, false)
    }
}

fn read_struct(shape: &Struct<'_>) -> TokenStream {
    let slots = &shape.fields[..];
    let pass = straight_line(slots, |index, slot| {
        let (id, member, ty) = (slot.id, &slot.source.member, slot.value_type());
        match (slot.codec(), slot.presence) {
            (Some(_), Presence::Optional) => slot.read_new(
                index,
                quote!(self.#member = ::core::option::Option::Some(__value)),
            ),
            (Some(_), _) => slot.read_new(index, quote!(self.#member = __value)),
            (None, Presence::Optional) => {
                quote!(__fields.optional::<#ty>(#id, #index, &mut self.#member))
            }
            (None, _) => quote!(__fields.plain::<#ty>(#id, #index, &mut self.#member)),
        }
    });
    let defaults = slots.iter().enumerate().filter_map(|(index, slot)| {
        let Field {
            member, ty, attrs, ..
        } = slot.source;
        let value = match slot.presence {
            Presence::Defaulted => attrs.default_value(ty),
            Presence::Optional if slot.codec().is_some() => quote!(::core::option::Option::None),
            _ => return None,
        };
        Some(quote!(if __fields.lacks(#index) { self.#member = #value; }))
    });
    // A reused value has to come out the same as a fresh one.
    let skipped = shape.skipped.iter().map(
        |Field {
             member, ty, attrs, ..
         }| {
            let value = attrs.default_value(ty);
            quote!(self.#member = #value;)
        },
    );
    let unknown = shape
        .unknown
        .map(|Field { member, ty, .. }| quote_spanned!(ty.span()=> self.#member));
    let clear = unknown.iter();
    let (read_loop, finish) = (read_loop(slots, pass, unknown.clone()), finish(slots));
    quote! {
        #(#clear.clear();)*
        #(#skipped)*
        #read_loop
        let __rest = #finish;
        #(#defaults)*
        __rest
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

    // Each pass takes one member, so that the general path sees any second one.
    let one_of = |step: &dyn Fn(usize, &Slot<'_, Variant<'_>>) -> TokenStream| {
        let steps = slots
            .iter()
            .enumerate()
            .map(|(index, slot)| step(index, slot));
        quote!('__member: { #(if #steps { break '__member; })* })
    };
    let read_pass = one_of(&|index, slot| {
        let value = member(slot, quote!(__value));
        slot.read_new(index, quote!(*self = #value))
    });
    let read = read_loop(slots, read_pass, shape.unknown.map(|_| quote!(__unknown)));
    let check = read_loop(slots, one_of(&|index, slot| slot.check(index)), None);
    let finish = shape
        .unknown
        .map_or(quote!(__fields.finish_closed_union()), |_| finish(slots));
    let (placeholder, has_placeholder) = union_placeholder(shape);
    Impls {
        write: quote! {
            let __writer = __rt::StructWriter::begin(__out, __head);
            match self { #(#writes),* }
        },
        placeholder,
        has_placeholder,
        read: match shape.unknown {
            Some(unknown) => quote! {
                let mut __unknown = __tightwire::thrift::UnknownFields::new();
                #read
                if __fields.is_empty() { *self = Self::#unknown(__unknown); }
                #finish
            },
            None => quote!(#read #finish),
        },
        check: quote!(#check #finish),
        ..with_fields(input, slots, true)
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
