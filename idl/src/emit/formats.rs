//! The derives and attributes that give a type its wire format.

use super::code::{Code, emit};
use super::module::Module;
use crate::analyse::names::bare;
use crate::model::{Body, DefinitionId, Requiredness};

impl Module<'_> {
    pub fn format_derives(&self, code: &mut Code, id: DefinitionId) {
        let definition = &self.schema[id];
        let mut derives = vec![self.runtime("ThriftCompact")];
        derives.extend(self.options.borrowed.then(|| self.runtime("IntoStatic")));
        emit!(code, "#[derive({})]", derives.join(", "));
        let mut thrift = Vec::new();
        if let Some(runtime) = &self.options.runtime {
            thrift.push(format!("crate = {runtime}"));
            if self.options.borrowed {
                emit!(code, "#[into_static(crate = {runtime})]");
            }
        }
        if matches!(definition.body, Body::Struct(_)) {
            thrift.extend(renamed(&definition.item.name, self.name(id)));
        }
        if !thrift.is_empty() {
            emit!(code, "#[thrift({})]", thrift.join(", "));
        }
    }

    pub fn format_field(&self, code: &mut Code, id: DefinitionId, index: usize) {
        let field = &self.schema[id].fields()[index];
        let mut thrift = vec![format!("id = {}", field.id)];
        thrift.extend(renamed(&field.item.name, &self.members(id)[index]));
        if let (Requiredness::Plain, Some(default)) = (field.requiredness, &field.default) {
            thrift.push(format!("default = {}", self.stored_value(field, default)));
        }
        emit!(code, "#[thrift({})]", thrift.join(", "));
    }

    /// Marks the field or variant that keeps what the schema does not know.
    pub fn format_unknown(&self, code: &mut Code) {
        code.lines("#[thrift(unknown)]");
    }
}

fn renamed(written: &str, rust: &str) -> Option<String> {
    (written != bare(rust)).then(|| format!("name = {written:?}"))
}
