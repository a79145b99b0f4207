//! The derives and attributes that give a type its wire format.

use super::code::{Code, emit};
use super::module::Module;
use crate::analyse::names::bare;
use crate::model::{Body, DefinitionId, Requiredness, Type};

impl Module<'_> {
    pub fn format_derives(&self, code: &mut Code, id: DefinitionId) {
        let (definition, options) = (&self.schema[id], self.options);
        let derives = [
            (options.format.has_thrift(), "ThriftCompact"),
            (options.format.has_naive_buffer(), "NaiveBuffer"),
            (options.borrowed, "IntoStatic"),
        ];
        let derives = derives.iter().filter(|(is_wanted, _)| *is_wanted);
        let derives: Vec<_> = derives.map(|(_, name)| self.runtime(name)).collect();
        emit!(code, "#[derive({})]", derives.join(", "));
        let mut arguments = Vec::new();
        if let Some(runtime) = &options.runtime {
            arguments.push(format!("crate = {runtime}"));
            if options.borrowed {
                emit!(code, "#[into_static(crate = {runtime})]");
            }
        }
        if matches!(definition.body, Body::Struct(_)) {
            arguments.extend(renamed(&definition.item.name, self.name(id)));
        }
        self.format_attributes(code, &arguments.join(", "), &arguments.join(", "));
    }

    pub fn format_field(&self, code: &mut Code, id: DefinitionId, index: usize) {
        let field = &self.schema[id].fields()[index];
        let name = renamed(&field.item.name, &self.members(id)[index]);
        let mut thrift = vec![format!("id = {}", field.id)];
        thrift.extend(name.clone());
        // Spelling these out imports what they name, so it is left to code that has them.
        if self.options.format.has_thrift() {
            if let (Requiredness::Plain, Some(default)) = (field.requiredness, &field.default) {
                thrift.push(format!("default = {}", self.stored_value(field, default)));
            }
            if matches!(self.schema.innermost(&field.ty), Type::Naive(_)) {
                let from = format!("{}::__private", self.options.runtime());
                thrift.push(format!("with = {}", self.import(&from, "AsBaseType")));
            }
        }
        self.format_attributes(code, &thrift.join(", "), &name.unwrap_or_default());
    }

    /// Marks the field or variant that keeps what the schema does not know.
    pub fn format_unknown(&self, code: &mut Code) {
        self.format_attributes(code, "unknown", "skip");
    }

    fn format_attributes(&self, code: &mut Code, thrift: &str, naive: &str) {
        if self.options.format.has_thrift() && !thrift.is_empty() {
            emit!(code, "#[thrift({thrift})]");
        }
        if self.options.format.has_naive_buffer() && !naive.is_empty() {
            emit!(code, "#[naive({naive})]");
        }
    }

    /// The name of a list that stays in the input.
    pub fn list_view(&self) -> String {
        match self.options.format.has_thrift() {
            true => self.thrift("List"),
            false => self.import(&format!("{}::naive", self.options.runtime()), "List"),
        }
    }
}

fn renamed(written: &str, rust: &str) -> Option<String> {
    (written != bare(rust)).then(|| format!("name = {written:?}"))
}
