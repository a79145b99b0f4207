//! A schema with tables for finding its members.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::Deref;

use tightwire::thrift::WireType;
use tightwire_idl::model::{Body, DefinitionId, Requiredness, Schema, Type};

pub struct Index<'a> {
    schema: &'a Schema,
    members: Vec<Members<'a>>,
}

/// The positions of a definition's fields or enum values.
#[derive(Default)]
pub struct Members<'a> {
    pub by_name: BTreeMap<&'a str, usize>,
    /// By field id, or by an enum's value.
    pub by_number: BTreeMap<i32, usize>,
    pub required: Vec<usize>,
    pub unknown_key: String,
}

impl<'a> Index<'a> {
    pub fn new(schema: &'a Schema) -> Self {
        let members = schema.definitions.iter().map(|definition| {
            let mut members = Members::default();
            let mut add = |index, name: &'a str, number| {
                members.by_name.insert(name, index);
                members.by_number.entry(number).or_insert(index);
            };
            match &definition.body {
                Body::Enum(values) => values
                    .iter()
                    .enumerate()
                    .for_each(|(index, value)| add(index, &value.item.name, value.value)),
                Body::Struct(body) => {
                    body.fields
                        .iter()
                        .enumerate()
                        .for_each(|(index, field)| add(index, &field.item.name, field.id.into()));
                    let is_required =
                        |&index: &usize| body.fields[index].requiredness == Requiredness::Required;
                    members.required = (0..body.fields.len()).filter(is_required).collect();
                    members.unknown_key = body.unknown_key();
                }
                _ => {}
            }
            members
        });
        Self {
            schema,
            members: members.collect(),
        }
    }

    pub fn members(&self, id: DefinitionId) -> &Members<'a> {
        &self.members[id.0]
    }

    pub fn wire_type(&self, ty: &Type) -> WireType {
        match self.peel(ty) {
            Type::Bool => WireType::Bool,
            Type::I8 => WireType::I8,
            Type::I16 => WireType::I16,
            Type::I32 => WireType::I32,
            Type::I64 => WireType::I64,
            Type::Naive(number) => self.wire_type(&number.base()),
            Type::Double => WireType::Double,
            Type::String(_) | Type::Binary => WireType::Binary,
            Type::Uuid => WireType::Uuid,
            Type::List(..) => WireType::List,
            Type::Set(_) => WireType::Set,
            Type::Map(..) => WireType::Map,
            Type::Named(_) if self.as_enum(ty).is_some() => WireType::I32,
            Type::Named(_) => WireType::Struct,
        }
    }
}

impl Deref for Index<'_> {
    type Target = Schema;

    fn deref(&self) -> &Schema {
        self.schema
    }
}

/// One step of the path to a value.
#[derive(Clone, Copy)]
pub enum Step<'a> {
    Field(&'a str),
    Element(usize),
}

impl fmt::Display for Step<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Field(name) => write!(f, ".{name}"),
            Self::Element(index) => write!(f, "[{index}]"),
        }
    }
}
