//! Decides what a type is in Thrift, and finds everything that keeps it from being that.

use quote::ToTokens;
use syn::{Ident, Type};

use super::field_types;
use crate::attr::Attrs;
use crate::enum_values::EnumValues;
use crate::errors::Errors;
use crate::model::{Data, Field, Input, Variant, unknown_variant};
use crate::types;

pub enum Shape<'a> {
    Struct(Struct<'a>),
    Union(Union<'a>),
    Enum(EnumValues<'a>),
    /// A tuple struct of one field, which stands for that field.
    Newtype(&'a Field<'a>),
}

pub struct Struct<'a> {
    pub fields: Vec<Slot<'a, Field<'a>>>,
    pub skipped: Vec<&'a Field<'a>>,
    pub unknown: Option<&'a Field<'a>>,
}

pub struct Union<'a> {
    pub members: Vec<Slot<'a, Variant<'a>>>,
    pub unknown: Option<&'a Ident>,
}

/// A field or member that is on the wire. Lists of them ascend by id.
pub struct Slot<'a, T> {
    pub id: i16,
    pub name: String,
    pub presence: Presence,
    /// The type of its value: what is inside an `Option`, and nothing for a variant without data.
    pub ty: Option<&'a Type>,
    pub attrs: &'a Attrs,
    pub source: &'a T,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Presence {
    Required,
    Optional,
    Defaulted,
}

impl<T> Slot<'_, T> {
    pub fn codec(&self) -> Option<&Type> {
        self.attrs.with.as_ref().map(|with| &with.value)
    }

    /// The type of its value, unless a codec stands between that and the wire.
    pub fn wire_ty(&self) -> Option<&Type> {
        self.ty.filter(|_| self.codec().is_none())
    }
}

impl<'a> Shape<'a> {
    pub fn of(input: &'a Input<'a>, errors: &mut Errors) -> Self {
        let is_member = |variant: &Variant<'_>| {
            let has_data = !variant.fields.is_empty() && variant.attrs.unknown.is_none();
            let keeps_fields = |field: &Field<'_>| is_unknown_fields(field.ty);
            variant.attrs.id.is_some() || has_data || variant.payload().is_some_and(keeps_fields)
        };
        match &input.data {
            Data::Struct(fields) => match &fields[..] {
                [field] if is_transparent(field) => Self::newtype(input, field, errors),
                _ => Self::Struct(Struct::new(input, fields, errors)),
            },
            Data::Enum(variants) if variants.iter().any(is_member) => {
                Self::Union(Union::new(variants, errors))
            }
            Data::Enum(variants) => {
                for variant in variants {
                    variant.attrs.allow_only(
                        &["unknown"],
                        "it is for the members of a union",
                        errors,
                    );
                }
                Self::Enum(EnumValues::new(input, variants, errors))
            }
        }
    }

    fn newtype(input: &Input<'_>, field: &'a Field<'a>, errors: &mut Errors) -> Self {
        let reason = "a newtype stands for its field; give that an `id` to make this a struct";
        field.attrs.allow_only(&[], reason, errors);
        field_types::check(field.ty, errors);
        check_finite(input, field, errors);
        Self::Newtype(field)
    }
}

fn is_transparent(field: &Field<'_>) -> bool {
    let Attrs {
        id, skip, unknown, ..
    } = &field.attrs;
    field.original.ident.is_none() && id.is_none() && skip.is_none() && unknown.is_none()
}

fn is_unknown_fields(ty: &Type) -> bool {
    types::name_and_arguments(ty).is_some_and(|(name, _)| name == "UnknownFields")
}

fn check_finite(input: &Input<'_>, field: &Field<'_>, errors: &mut Errors) {
    if types::points_to_self(field.ty, &input.original.ident) {
        errors.add(
            field.ty,
            "every value would hold another without end; wrap this in `Option`",
        );
    }
}

impl<'a> Struct<'a> {
    fn new(input: &Input<'_>, all: &'a [Field<'a>], errors: &mut Errors) -> Self {
        let mut ids = Ids::new(all.iter().map(|field| &field.attrs));
        let mut this = Self {
            fields: Vec::new(),
            skipped: Vec::new(),
            unknown: None,
        };
        for field in all {
            let attrs = &field.attrs;
            if attrs.skip.is_some() {
                attrs.allow_only(
                    &["skip", "default"],
                    "a skipped field is not on the wire",
                    errors,
                );
                this.skipped.push(field);
            } else if attrs.unknown.is_some() {
                this.set_unknown(field, errors);
            } else {
                let id = ids.claim(attrs, field.handle(), &field.name(), errors);
                let (presence, ty) = presence(field, errors);
                let slot = Slot {
                    id,
                    name: field.name(),
                    presence,
                    ty: Some(ty),
                    attrs,
                    source: field,
                };
                slot.wire_ty()
                    .into_iter()
                    .for_each(|ty| field_types::check(ty, errors));
                check_finite(input, field, errors);
                this.fields.push(slot);
            }
        }
        this.fields.sort_by_key(|slot| slot.id);
        this
    }

    fn set_unknown(&mut self, field: &'a Field<'a>, errors: &mut Errors) {
        field
            .attrs
            .allow_only(&["unknown"], "this field holds all unknown fields", errors);
        if !is_unknown_fields(field.ty) {
            errors.add(
                field.ty,
                "write `thrift::UnknownFields` here, to hold the unknown fields",
            );
        }
        if let Some(first) = self.unknown.replace(field) {
            let message = format!(
                "`{}` already holds the unknown fields; remove one",
                first.name()
            );
            errors.add(&field.attrs.unknown, message);
        }
    }
}

fn presence<'a>(field: &Field<'a>, errors: &mut Errors) -> (Presence, &'a Type) {
    match (types::inside("Option", field.ty), &field.attrs.default) {
        (Some(inner), default) => {
            if let Some(default) = default {
                let message = "an absent `Option` is `None`; remove `default`, or the `Option`";
                errors.add(&default.key, message);
            }
            (Presence::Optional, inner)
        }
        (None, Some(_)) => (Presence::Defaulted, field.ty),
        (None, None) => (Presence::Required, field.ty),
    }
}

impl<'a> Union<'a> {
    fn new(variants: &'a [Variant<'a>], errors: &mut Errors) -> Self {
        let mut ids = Ids::new(variants.iter().map(|variant| &variant.attrs));
        let mut members = Vec::new();
        for variant in variants {
            let Variant { ident, attrs, .. } = variant;
            let mut misplaced = false;
            for field in &variant.fields {
                field
                    .attrs
                    .keys
                    .iter()
                    .for_each(|key| errors.add(key, format!("move `{key}` to the variant")));
                misplaced |= field.attrs.id.is_some();
            }
            if attrs.unknown.is_some() {
                attrs.allow_only(
                    &["unknown"],
                    "this variant holds every unknown member",
                    errors,
                );
                if !variant
                    .payload()
                    .is_some_and(|field| is_unknown_fields(field.ty))
                {
                    let message = "a union's `unknown` variant keeps the member: write";
                    errors.add(ident, format!("{message} `{ident}(thrift::UnknownFields)`"));
                }
                continue;
            }
            let id = if misplaced {
                0
            } else {
                ids.claim(attrs, ident, &variant.name(), errors)
            };
            let ty = member_type(variant, errors);
            let slot = Slot {
                id,
                name: variant.name(),
                presence: Presence::Optional,
                ty,
                attrs,
                source: variant,
            };
            slot.wire_ty()
                .into_iter()
                .for_each(|ty| field_types::check(ty, errors));
            members.push(slot);
        }
        members.sort_by_key(|slot| slot.id);
        Self {
            members,
            unknown: unknown_variant(variants, errors).map(|variant| variant.ident),
        }
    }
}

fn member_type<'a>(variant: &'a Variant<'a>, errors: &mut Errors) -> Option<&'a Type> {
    let ident = variant.ident;
    if variant.fields.is_empty() {
        if let Some(with) = &variant.attrs.with {
            errors.add(
                &with.key,
                format!("remove `with`: `{ident}` has no data to convert"),
            );
        }
    } else if variant.payload().is_none() {
        let message =
            format!("a union's member holds one value: write `{ident}(T)`, with a struct as `T`");
        errors.add(&variant.original.fields, message);
    }
    variant.payload().map(|field| field.ty)
}

/// The ids given out so far.
struct Ids<'a> {
    taken: std::collections::HashMap<i16, (&'a syn::Expr, String)>,
    /// The highest id written or suggested.
    highest: i128,
}

impl<'a> Ids<'a> {
    fn new(all: impl Iterator<Item = &'a Attrs>) -> Self {
        let written = all.filter_map(|attrs| types::integer_literal(&attrs.id.as_ref()?.value));
        let highest = written
            .filter(|&id| id < i16::MAX.into())
            .max()
            .unwrap_or(0)
            .max(0);
        Self {
            taken: Default::default(),
            highest,
        }
    }

    fn suggest(&mut self) -> i128 {
        self.highest += 1;
        self.highest
    }

    /// The id in `attrs`, or 0 along with an error.
    fn claim(
        &mut self,
        attrs: &'a Attrs,
        owner: &dyn ToTokens,
        name: &str,
        errors: &mut Errors,
    ) -> i16 {
        let Some(written) = attrs.id.as_ref().map(|id| &id.value) else {
            if !attrs.has_errors {
                errors.add(
                    owner,
                    format!(
                        "`{name}` needs an id: add `#[thrift(id = {})]`",
                        self.suggest()
                    ),
                );
            }
            return 0;
        };
        let Some(Ok(id)) = types::integer_literal(written).map(i16::try_from) else {
            let message = "an id is a number from -32768 to 32767: write";
            errors.add(written, format!("{message} `id = {}`", self.suggest()));
            return 0;
        };
        if let Some((first, first_name)) = self.taken.insert(id, (written, name.into())) {
            errors.add(
                written,
                format!(
                    "`{first_name}` already has id {id}: write `id = {}`",
                    self.suggest()
                ),
            );
            errors.add(
                first,
                format!("id {id} is first used here, and again by `{name}`"),
            );
        }
        id
    }
}
