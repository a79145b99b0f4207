//! Finds the types that borrow, and the traits that each can derive.
//!
//! Each property holds unless a type reaches, at any depth, something that rules it out.

use crate::graph::spread_backwards;
use crate::model::*;
use crate::options::{Collections, Options};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Property {
    /// Has no lifetime.
    Owned,
    Eq,
    /// Both `Ord` and `Hash`.
    Ord,
    Copy,
    Default,
}

const PROPERTIES: [Property; 5] = [
    Property::Owned,
    Property::Eq,
    Property::Ord,
    Property::Copy,
    Property::Default,
];

pub struct Traits {
    borrowed: bool,
    collections: Collections,
    drop_unknown_fields: bool,
    /// By property, then by definition.
    lacking: [Vec<bool>; PROPERTIES.len()],
}

impl Traits {
    pub fn new(schema: &Schema, options: &Options) -> Self {
        let mut traits = Self {
            borrowed: options.borrowed,
            collections: options.collections,
            drop_unknown_fields: options.drop_unknown_fields,
            lacking: Default::default(),
        };
        traits.lacking = PROPERTIES.map(|property| {
            let examine = |definition| {
                let mut needs = Vec::new();
                let lacks =
                    traits.definition_rules_out(property, definition, &mut |id| needs.push(id.0));
                (needs, lacks)
            };
            let (needs, lacks): (Vec<_>, _) = schema.definitions.iter().map(examine).unzip();
            spread_backwards(&needs, lacks)
        });
        traits
    }

    pub fn holds(&self, property: Property, id: DefinitionId) -> bool {
        !self.lacking[property as usize][id.0]
    }

    pub fn holds_for(&self, property: Property, ty: &Type) -> bool {
        let mut holds = true;
        !self.type_rules_out(property, ty, &mut |id| holds &= self.holds(property, id)) && holds
    }

    /// The kind of set or map for this key.
    pub fn collection(&self, key: &Type) -> Collections {
        if self.holds_for(Property::Ord, key) {
            self.collections
        } else {
            Collections::WireOrder
        }
    }

    fn definition_rules_out(
        &self,
        property: Property,
        definition: &Definition,
        needs: &mut dyn FnMut(DefinitionId),
    ) -> bool {
        let body = match &definition.body {
            Body::Struct(body) => body,
            Body::Typedef(ty) => return self.type_rules_out(property, ty, needs),
            _ => return false,
        };
        let is_union = body.kind == StructKind::Union;
        match property {
            Property::Copy if is_union || !self.drop_unknown_fields => true,
            Property::Default if is_union => {
                body.fields.iter().all(|field| field.default.is_none())
            }
            _ => body
                .fields
                .iter()
                .any(|field| match (property, field.storage) {
                    (Property::Default, _) if field.may_be_absent() || field.default.is_some() => {
                        false
                    }
                    (Property::Owned, Storage::Lazy)
                    | (Property::Copy, Storage::Lazy | Storage::Boxed) => true,
                    _ => self.type_rules_out(property, &field.ty, needs),
                }),
        }
    }

    /// Whether `ty` itself rules the property out. If not, it rests on what `needs` is given.
    fn type_rules_out(
        &self,
        property: Property,
        ty: &Type,
        needs: &mut dyn FnMut(DefinitionId),
    ) -> bool {
        use Type::{Binary, List, Map, Named, Set, String};
        match (property, ty) {
            (_, &Named(id)) => {
                needs(id);
                false
            }
            (Property::Default, _) => false,
            (Property::Eq | Property::Ord, _) if ty.is_float() => true,
            (Property::Ord, Set(_) | Map(..)) if self.collections == Collections::Hash => true,
            (Property::Copy, String(_) | Binary | List(..) | Set(_) | Map(..)) => true,
            (
                Property::Owned,
                String(_) | Binary | List(_, ListStyle::View | ListStyle::Indexed),
            ) => self.borrowed,
            _ => ty
                .elements()
                .any(|element| self.type_rules_out(property, element, needs)),
        }
    }
}
