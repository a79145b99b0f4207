//! Decides what a type is in NaiveBuffer, and finds everything that keeps it from being that.

use super::field_types;
use crate::enum_values::EnumValues;
use crate::errors::Errors;
use crate::model::{Data, Field, Input};
use crate::types;

pub enum Shape<'a> {
    Struct(&'a [Field<'a>]),
    Enum(EnumValues<'a>),
}

impl<'a> Shape<'a> {
    pub fn of(input: &'a Input<'a>, errors: &mut Errors) -> Self {
        match &input.data {
            Data::Struct(fields) => {
                for field in fields {
                    check_field(input, field, errors);
                }
                Self::Struct(fields)
            }
            Data::Enum(variants) => {
                for variant in variants {
                    if !variant.fields.is_empty() && variant.attrs.unknown.is_none() {
                        errors.add(
                            &variant.original.fields,
                            "a NaiveBuffer enum holds no data; use a struct with the enum and a \
                             field for each kind of data",
                        );
                    }
                    for field in &variant.fields {
                        let reason = "it is for the fields of a struct";
                        field.attrs.allow_only(&[], reason, errors);
                    }
                }
                Self::Enum(EnumValues::new(input, variants, errors))
            }
        }
    }
}

fn check_field(input: &Input<'_>, field: &Field<'_>, errors: &mut Errors) {
    let attrs = &field.attrs;
    if attrs.skip.is_some() {
        let reason = "a skipped field is not on the wire";
        return attrs.allow_only(&["skip", "default"], reason, errors);
    }
    let reason = "a field is never absent, unless it has `skip`";
    attrs.allow_only(&["name"], reason, errors);
    field_types::check(field.ty, errors);
    if types::points_to_self(field.ty, &input.original.ident) {
        errors.add(
            field.ty,
            "every value would hold another without end; use a `Vec`, which can be empty",
        );
    }
}
