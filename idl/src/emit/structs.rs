//! Structs and exceptions, with their constructors and accessors.

use super::code::{Code, emit, list};
use super::module::Module;
use crate::analyse::Property;
use crate::analyse::names::{Case, UNKNOWN_FIELDS, Wish, bare, grant};
use crate::model::*;

impl Module<'_> {
    pub fn structure(&self, code: &mut Code, id: DefinitionId, body: &Struct) {
        let (name, generics) = (self.name(id), self.generics(id, "'a"));
        let has_own_default = body
            .fields
            .iter()
            .any(|field| !field.may_be_absent() && field.default.is_some());
        let methods = self.default_methods(id, body);
        self.type_header(code, id, if has_own_default { &["Default"] } else { &[] });
        code.block(format!("pub struct {name}{generics}"), |code| {
            for (index, (field, name)) in body.fields.iter().zip(self.members(id)).enumerate() {
                let serde_default = methods[index].as_deref().filter(|_| !field.may_be_absent());
                self.field_header(code, id, index, serde_default);
                match self.stored_type(field) {
                    ty if field.may_be_absent() => {
                        emit!(code, "pub {name}: {}<{ty}>,", self.option())
                    }
                    ty => emit!(code, "pub {name}: {ty},"),
                }
            }
            if !self.options.drop_unknown_fields {
                code.lines("/// The fields that the schema does not know.");
                self.format_unknown(code);
                self.serde_unknown(code, body);
                emit!(
                    code,
                    "pub {UNKNOWN_FIELDS}: {},",
                    self.thrift("UnknownFields")
                );
            }
        });
        self.methods(code, id, body, &methods);
        if has_own_default && self.traits.holds(Property::Default, id) {
            let default = format!("{}::default()", self.prelude("::core::default::Default"));
            let value = self.struct_literal(id, "Self", |_, field| {
                self.initial(field).unwrap_or_else(|| default.clone())
            });
            self.impl_default(code, id, &value);
        }
        if body.kind == StructKind::Exception {
            self.exception(code, id, body);
        }
    }

    /// What a field starts as, unless the user has to supply it.
    fn initial(&self, field: &Field) -> Option<String> {
        match &field.default {
            _ if field.may_be_absent() => Some(self.none().into()),
            default => default
                .as_ref()
                .map(|default| self.stored_value(field, default)),
        }
    }

    /// For each field, the name of the method that supplies its default, if it needs one.
    fn default_methods(&self, id: DefinitionId, body: &Struct) -> Vec<Option<String>> {
        let wish = |(field, name): (&Field, &String)| {
            field.default.as_ref()?;
            match field.requiredness {
                Requiredness::Optional => Some(format!("{}_or_default", bare(name))),
                Requiredness::Plain if self.has_serde() => Some(format!("default_{}", bare(name))),
                _ => None,
            }
        };
        let wishes: Vec<_> = body.fields.iter().zip(self.members(id)).map(wish).collect();
        let mut names = grant(
            wishes
                .iter()
                .flatten()
                .map(|name| Wish::new(name, Case::Snake)),
            &[],
        )
        .into_iter();
        wishes
            .iter()
            .map(|wish| wish.as_ref().and_then(|_| names.next()))
            .collect()
    }

    fn methods(
        &self,
        code: &mut Code,
        id: DefinitionId,
        body: &Struct,
        methods: &[Option<String>],
    ) {
        let fields = || body.fields.iter().zip(self.members(id));
        let needed =
            fields().filter(|(field, _)| !field.may_be_absent() && field.default.is_none());
        let parameters: Vec<_> = needed
            .map(|(field, name)| format!("{name}: {}", self.stored_type(field)))
            .collect();
        if parameters.is_empty() && methods.iter().all(Option::is_none) {
            return;
        }
        let generics = self.generics(id, "'a");
        code.blank();
        code.block(format!("impl{generics} {}{generics}", self.name(id)), |code| {
            if !parameters.is_empty() {
                code.lines("/// A value with these required fields; the others are absent or have their defaults.");
                let names = self.members(id);
                let value = self.struct_literal(id, "Self", |index, field| self.initial(field).unwrap_or_else(|| names[index].clone()));
                code.block(list("pub fn new(", parameters, ") -> Self"), |code| code.lines(&value));
            }
            for ((field, name), method) in fields().zip(methods) {
                let (Some(method), Some(default)) = (method, &field.default) else { continue };
                code.blank();
                if field.may_be_absent() {
                    self.accessor(code, field, name, method, default);
                } else {
                    self.serde_gate(code);
                    let head = format!("fn {method}() -> {}", self.stored_type(field));
                    code.block(head, |code| code.lines(&self.stored_value(field, default)));
                }
            }
        });
    }

    fn accessor(&self, code: &mut Code, field: &Field, name: &str, method: &str, default: &Value) {
        let is_inline = field.storage == Storage::Inline;
        let is_text = *self.schema.peel(&field.ty) != Type::String(Text::Bytes);
        let (ty, body) = match self
            .slice_literal(&field.ty, default)
            .filter(|_| is_inline && is_text)
        {
            Some((slice, literal)) => (
                slice.into(),
                format!("self.{name}.as_deref().unwrap_or({literal})"),
            ),
            None => {
                let default = self.stored_value(field, default);
                let body = if is_inline && self.traits.holds_for(Property::Copy, &field.ty) {
                    format!("self.{name}.unwrap_or({default})")
                } else {
                    let arms = vec![
                        format!("{}(value) => value.clone()", self.some()),
                        format!("{} => {default}", self.none()),
                    ];
                    list(&format!("match &self.{name} {{"), arms, "}")
                };
                (self.stored_type(field), body)
            }
        };
        emit!(
            code,
            "/// `{}`, or its default if it is absent.",
            bare(name)
        );
        code.block(format!("pub fn {method}(&self) -> {ty}"), |code| {
            code.lines(&body)
        });
    }

    /// Displays as the exception's name and the fields that are present.
    fn exception(&self, code: &mut Code, id: DefinitionId, body: &Struct) {
        self.impl_fmt(code, id, "Display", |code| {
            emit!(code, "f.write_str({:?})?;", self.schema[id].item.name);
            for (field, name) in body.fields.iter().zip(self.members(id)) {
                let label = &field.item.name;
                if field.may_be_absent() {
                    let head = format!("if let {}(value) = &self.{name}", self.some());
                    code.block(head, |code| {
                        emit!(code, "write!(f, \", {label}: {{value:?}}\")?;")
                    });
                } else {
                    emit!(code, "write!(f, \", {label}: {{:?}}\", self.{name})?;");
                }
            }
            emit!(code, "{}(())", self.prelude("::core::result::Result::Ok"));
        });
        code.blank();
        emit!(
            code,
            "impl ::core::error::Error for {}{} {{}}",
            self.name(id),
            self.generics(id, "'_")
        );
    }
}
