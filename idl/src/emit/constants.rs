//! A constant is a `const`, or a function if its value allocates.

use super::code::{Code, emit};
use super::docs;
use super::module::Module;
use crate::analyse::names::is_const_item;
use crate::model::{DefinitionId, Type, Value};

impl Module<'_> {
    pub fn constant(&self, code: &mut Code, id: DefinitionId, ty: &Type, value: &Value) {
        docs::write(code, &self.schema[id].item.doc);
        let name = self.name(id);
        if let Some((slice, literal)) = self.slice_literal(ty, value) {
            return emit!(code, "pub const {name}: {slice} = {literal};");
        }
        let (rust_type, value) = (self.ty(ty, "'static"), self.value(ty, value));
        if is_const_item(&self.schema, ty) {
            emit!(code, "pub const {name}: {rust_type} = {value};");
        } else {
            code.block(format!("pub fn {name}() -> {rust_type}"), |code| {
                code.lines(&value)
            });
        }
    }
}
