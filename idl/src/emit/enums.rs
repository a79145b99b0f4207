//! An enum is a newtype with constants, so that it keeps values that the schema does not know.

use std::collections::HashSet;

use super::code::{Code, emit, list};
use super::docs;
use super::module::Module;
use crate::model::{DefinitionId, EnumValue};

impl Module<'_> {
    pub fn enumeration(&self, code: &mut Code, id: DefinitionId, values: &[EnumValue]) {
        let (name, default) = (self.name(id), EnumValue::default_of(values));
        self.type_header(
            code,
            id,
            if default == 0 {
                &["Debug"]
            } else {
                &["Debug", "Default"]
            },
        );
        emit!(code, "pub struct {name}(pub i32);");
        code.blank();
        code.block(format!("impl {name}"), |code| {
            for (value, constant) in values.iter().zip(self.members(id)) {
                docs::write(code, &value.item.doc);
                emit!(code, "pub const {constant}: Self = Self({});", value.value);
            }
            self.enum_methods(code, id, values);
        });
        if default != 0 {
            self.impl_default(code, id, &format!("Self({default})"));
        }
        for (format, unknown) in [
            ("Debug", format!("write!(f, \"{name}({{}})\", self.0)")),
            (
                "Display",
                format!("{}::Display::fmt(&self.0, f)", self.import("::core", "fmt")),
            ),
        ] {
            self.impl_fmt(code, id, format, |code| {
                code.block("match self.name()", |code| {
                    emit!(code, "{}(name) => f.pad(name),", self.some());
                    emit!(code, "{} => {unknown},", self.none());
                });
            });
        }
        for (from, to, body) in [("i32", name, "Self(value)"), (name, "i32", "value.0")] {
            code.blank();
            code.block(
                format!(
                    "impl {}<{from}> for {to}",
                    self.prelude("::core::convert::From")
                ),
                |code| {
                    code.block(format!("fn from(value: {from}) -> Self"), |code| {
                        code.lines(body)
                    });
                },
            );
        }
        self.serde_enum(code, id);
    }

    fn enum_methods(&self, code: &mut Code, id: DefinitionId, values: &[EnumValue]) {
        let constants = || values.iter().zip(self.members(id));
        code.blank();
        code.lines("/// The values that the schema declares, in its order.");
        code.block("pub const fn values() -> &'static [Self]", |code| {
            code.lines(&list(
                "&[",
                constants()
                    .map(|(_, constant)| format!("Self::{constant}"))
                    .collect(),
                "]",
            ));
        });
        code.blank();
        code.lines("/// The value's name in the schema, if it has one.");
        let mut named = HashSet::new();
        let first_names = constants().filter(|(value, _)| named.insert(value.value));
        let arms = first_names
            .map(|(value, _)| (value.value.to_string(), format!("{:?}", value.item.name)));
        code.block(
            format!("pub const fn name(self) -> {}<&'static str>", self.option()),
            |code| {
                self.lookup(code, "self.0", arms.collect());
            },
        );
        code.blank();
        code.lines("/// The value that has this name in the schema.");
        let arms = constants().map(|(value, constant)| {
            (
                format!("{:?}", value.item.name),
                format!("Self::{constant}"),
            )
        });
        code.block(
            format!("pub fn from_name(name: &str) -> {}<Self>", self.option()),
            |code| {
                self.lookup(code, "name", arms.collect());
            },
        );
    }

    fn lookup(&self, code: &mut Code, key: &str, arms: Vec<(String, String)>) {
        if arms.is_empty() {
            return emit!(code, "let _ = {key};\n{}", self.none());
        }
        code.block(format!("match {key}"), |code| {
            arms.iter()
                .for_each(|(pattern, value)| emit!(code, "{pattern} => {}({value}),", self.some()));
            emit!(code, "_ => {},", self.none());
        });
    }
}
