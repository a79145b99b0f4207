//! The derives and attributes that give a type its serde form.

use super::code::{Code, emit};
use super::module::Module;
use crate::analyse::names::bare;
use crate::model::*;
use crate::options::{Collections, Serde};

impl Module<'_> {
    pub fn has_serde(&self) -> bool {
        self.options.serde != Serde::Off
    }

    /// Goes before an item that only serde uses.
    pub fn serde_gate(&self, code: &mut Code) {
        if let Serde::Feature(feature) = &self.options.serde {
            emit!(code, "#[cfg(feature = {feature:?})]");
        }
    }

    fn serde_attribute(&self, code: &mut Code, name: &str, arguments: &[String]) {
        let arguments = arguments.join(", ");
        match &self.options.serde {
            _ if arguments.is_empty() => {}
            Serde::Off => {}
            Serde::On => emit!(code, "#[{name}({arguments})]"),
            Serde::Feature(feature) => emit!(
                code,
                "#[cfg_attr(feature = {feature:?}, {name}({arguments}))]"
            ),
        }
    }

    pub fn serde_derive(&self, code: &mut Code, id: DefinitionId) {
        if self.has_serde() && matches!(self.schema[id].body, Body::Struct(_)) {
            self.serde_attribute(
                code,
                "derive",
                &["Serialize", "Deserialize"].map(|name| self.serde_item("serde", name)),
            );
            let path = format!("crate = \"{}::__private::serde\"", self.options.runtime());
            self.serde_attribute(code, "serde", &[path, "deny_unknown_fields".into()]);
        }
    }

    /// `default` is the function that gives the field's value when it is absent.
    pub fn serde_field(
        &self,
        code: &mut Code,
        id: DefinitionId,
        index: usize,
        default: Option<&str>,
    ) {
        let (Body::Struct(body), true) = (&self.schema[id].body, self.has_serde()) else {
            return;
        };
        let field = &body.fields[index];
        let is_option = field.may_be_absent() && body.kind != StructKind::Union;
        let mut arguments = Vec::new();
        if field.item.name != bare(&self.members(id)[index]) {
            arguments.push(format!("rename = {:?}", field.item.name));
        }
        if let Some(function) = default {
            arguments.push(format!("default = \"{}::{function}\"", self.name(id)));
        }
        if is_option {
            arguments.push(format!(
                "default, skip_serializing_if = \"{}::is_none\"",
                self.option()
            ));
        }
        if let Some(form) = self.form(&field.ty) {
            let wrappers = usize::from(is_option) + usize::from(field.storage != Storage::Inline);
            let form = (0..wrappers).fold(form, |form, _| {
                format!("{}<{form}>", self.form_item("Inner"))
            });
            arguments.push(format!("with = \"{}::<{form}>\"", self.form_item("As")));
        }
        self.serde_attribute(code, "serde", &arguments);
    }

    pub fn serde_unknown(&self, code: &mut Code, body: &Struct) {
        let mut arguments = vec![format!("rename = {:?}", body.unknown_key())];
        if body.kind != StructKind::Union {
            arguments.push(format!(
                "default, skip_serializing_if = \"{}::is_empty\"",
                self.thrift("UnknownFields")
            ));
        }
        self.serde_attribute(code, "serde", &arguments);
    }

    fn form_item(&self, name: &'static str) -> String {
        self.serde_item("forms", name)
    }

    /// How `ty` is written, unless its own `Serialize` does it right.
    fn form(&self, ty: &Type) -> Option<String> {
        let form = match self.schema.peel(ty) {
            Type::Binary => return Some(self.form_item("Hex")),
            ty if ty.is_float() => return Some(self.form_item("Float")),
            Type::List(element, _) | Type::Set(element) => self.form(element)?,
            Type::Map(key, value) => match [self.form(key), self.form(value)] {
                [None, None] if self.traits.collection(key) == Collections::WireOrder => {
                    return None;
                }
                forms => format!(
                    "({})",
                    forms
                        .map(|form| form.unwrap_or_else(|| self.form_item("Plain")))
                        .join(", ")
                ),
            },
            _ => return None,
        };
        Some(format!("{}<{form}>", self.form_item("Each")))
    }

    pub fn serde_enum(&self, code: &mut Code, id: DefinitionId) {
        if self.has_serde() {
            code.blank();
            self.serde_gate(code);
            emit!(
                code,
                "{}::__serde_enum!({});",
                self.options.runtime(),
                self.name(id)
            );
        }
    }
}
