//! The module being written, and how it names things.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::ops::Deref;

use super::code::{self, Code, emit};
use super::docs;
use crate::analyse::{Elsewhere, Plan, Property};
use crate::model::DefinitionId;

pub struct Module<'a> {
    plan: &'a Plan<'a>,
    file: usize,
    /// The names that the schema takes, which hide the prelude's and cannot be imported.
    defined: HashSet<&'a str>,
    imports: RefCell<Imports>,
}

/// Names by the module that they come from, after whether only serde's code uses them.
type Imports = BTreeMap<(bool, String), BTreeSet<&'static str>>;

impl<'a> Deref for Module<'a> {
    type Target = Plan<'a>;

    fn deref(&self) -> &Plan<'a> {
        self.plan
    }
}

impl<'a> Module<'a> {
    pub fn new(plan: &'a Plan, file: usize, ids: &[DefinitionId]) -> Self {
        let defined = ids
            .iter()
            .map(|id| plan.names.definitions[id.0].as_str())
            .collect();
        Self {
            plan,
            file,
            defined,
            imports: RefCell::default(),
        }
    }

    /// An item of the prelude, which is spelled out if the schema hides it.
    pub fn prelude(&self, path: &'static str) -> &'static str {
        let name = path.rsplit("::").next().unwrap_or(path);
        if self.defined.contains(name) {
            path
        } else {
            name
        }
    }

    fn import_for(&self, is_serde: bool, from: String, name: &'static str) -> String {
        if self.defined.contains(name) {
            return format!("{from}::{name}");
        }
        self.imports
            .borrow_mut()
            .entry((is_serde, from))
            .or_default()
            .insert(name);
        name.into()
    }

    pub fn import(&self, from: &str, name: &'static str) -> String {
        self.import_for(false, from.into(), name)
    }

    /// An item at the top of the runtime.
    pub fn runtime(&self, name: &'static str) -> String {
        self.import(self.options.runtime(), name)
    }

    pub fn thrift(&self, name: &'static str) -> String {
        self.import(&format!("{}::thrift", self.options.runtime()), name)
    }

    /// An item of `alloc`, reached through the runtime so that `no_std` crates need no setup.
    pub fn alloc(&self, module: &str, name: &'static str) -> String {
        self.import(
            &format!("{}::__private::alloc::{module}", self.options.runtime()),
            name,
        )
    }

    /// An item that exists only with the runtime's feature `serde`.
    pub fn serde_item(&self, module: &str, name: &'static str) -> String {
        self.import_for(
            true,
            format!("{}::__private::{module}", self.options.runtime()),
            name,
        )
    }

    pub fn imports(&self, code: &mut Code) {
        for ((is_serde, from), names) in self.imports.borrow().iter() {
            if *is_serde {
                self.serde_gate(code);
            }
            match names
                .iter()
                .map(|&name| name.to_owned())
                .collect::<Vec<_>>()
            {
                names if names.len() == 1 => emit!(code, "use {from}::{};", names[0]),
                names => code.lines(&code::list(&format!("use {from}::{{"), names, "};")),
            }
        }
    }

    pub fn name(&self, id: DefinitionId) -> &str {
        &self.names.definitions[id.0]
    }

    pub fn members(&self, id: DefinitionId) -> &[String] {
        &self.names.members[id.0]
    }

    /// How this module refers to a definition, without any lifetime.
    pub fn path(&self, id: DefinitionId) -> String {
        let (name, file) = (self.name(id), self.schema[id].file());
        match &self.extras[id.0].elsewhere {
            Some(Elsewhere::At(path)) => path.clone(),
            Some(Elsewhere::InModule(module)) => format!("{module}::{name}"),
            None if file == self.file => name.into(),
            None => format!("super::{}::{name}", self.names.modules[file]),
        }
    }

    /// `<lifetime>` if the definition borrows.
    pub fn generics(&self, id: DefinitionId, lifetime: &str) -> String {
        if self.traits.holds(Property::Owned, id) {
            String::new()
        } else {
            format!("<{lifetime}>")
        }
    }

    /// Opens a struct, union or enum: its docs, derives and attributes.
    pub fn type_header(&self, code: &mut Code, id: DefinitionId, by_hand: &[&str]) {
        docs::write(code, &self.schema[id].item.doc);
        let holds = |property| self.traits.holds(property, id);
        let standard = [
            ("Clone", true),
            ("Copy", holds(Property::Copy)),
            ("Debug", true),
            ("Default", holds(Property::Default)),
            ("PartialEq", true),
            ("Eq", holds(Property::Eq)),
            ("PartialOrd", holds(Property::Ord)),
            ("Ord", holds(Property::Ord)),
            ("Hash", holds(Property::Ord)),
        ];
        let implemented: Vec<_> = standard
            .iter()
            .filter(|(_, holds)| *holds)
            .map(|&(name, _)| name)
            .collect();
        let mut derives: Vec<_> = implemented
            .iter()
            .copied()
            .filter(|name| !by_hand.contains(name))
            .collect();
        let extras = &self.extras[id.0];
        for extra in extras
            .derives
            .iter()
            .flat_map(|derives| derives.split(','))
            .map(str::trim)
        {
            if !implemented.contains(&extra) && !derives.contains(&extra) {
                derives.push(extra);
            }
        }
        emit!(code, "#[derive({})]", derives.join(", "));
        self.format_derives(code, id);
        self.serde_derive(code, id);
        extras
            .attributes
            .iter()
            .for_each(|attribute| code.lines(attribute));
    }

    /// Opens a field or union member: its docs and attributes.
    pub fn field_header(
        &self,
        code: &mut Code,
        id: DefinitionId,
        index: usize,
        serde_default: Option<&str>,
    ) {
        docs::write(code, &self.schema[id].fields()[index].item.doc);
        self.format_field(code, id, index);
        self.serde_field(code, id, index, serde_default);
        self.extras[id.0]
            .field_attributes
            .get(&index)
            .into_iter()
            .flatten()
            .for_each(|attribute| code.lines(attribute));
    }

    pub fn impl_default(&self, code: &mut Code, id: DefinitionId, value: &str) {
        code.blank();
        let head = format!(
            "impl {} for {}{}",
            self.prelude("::core::default::Default"),
            self.name(id),
            self.generics(id, "'_")
        );
        code.block(head, |code| {
            code.block("fn default() -> Self", |code| code.lines(value))
        });
    }

    /// Implements `Debug` or `Display`; the formatter is `f`.
    pub fn impl_fmt(
        &self,
        code: &mut Code,
        id: DefinitionId,
        name: &str,
        body: impl FnOnce(&mut Code),
    ) {
        let fmt = self.import("::core", "fmt");
        code.blank();
        code.block(
            format!(
                "impl {fmt}::{name} for {}{}",
                self.name(id),
                self.generics(id, "'_")
            ),
            |code| {
                code.block(
                    format!("fn fmt(&self, f: &mut {fmt}::Formatter<'_>) -> {fmt}::Result"),
                    body,
                );
            },
        );
    }
}
