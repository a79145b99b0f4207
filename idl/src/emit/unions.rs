//! A union is an enum, with one more variant for a member that the schema does not know.

use super::code::{Code, emit};
use super::module::Module;
use crate::analyse::names::UNKNOWN_MEMBER;
use crate::model::{DefinitionId, Struct};

impl Module<'_> {
    pub fn union(&self, code: &mut Code, id: DefinitionId, union: &Struct) {
        self.type_header(code, id, &["Default"]);
        code.block(
            format!("pub enum {}{}", self.name(id), self.generics(id, "'a")),
            |code| {
                for (index, (member, name)) in union.fields.iter().zip(self.members(id)).enumerate()
                {
                    self.field_header(code, id, index, None);
                    emit!(code, "{name}({}),", self.stored_type(member));
                }
                code.lines("/// A member that the schema does not know, or no member at all.");
                self.format_unknown(code);
                self.serde_unknown(code, union);
                emit!(code, "{UNKNOWN_MEMBER}({}),", self.thrift("UnknownFields"));
            },
        );
        let mut members = union.fields.iter().enumerate();
        if let Some(default) =
            members.find_map(|(index, member)| Some((index, member.default.clone()?)))
        {
            self.impl_default(code, id, &self.struct_value(id, "Self", &[default]));
        }
    }
}
