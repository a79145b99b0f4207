//! Compares the fields, values and functions of two paired definitions.

use std::collections::{BTreeMap, HashMap, HashSet};

use tightwire_idl::model::*;

use super::{Comparison, Effect};

impl Comparison<'_> {
    pub(super) fn structs(
        &mut self,
        (old_item, old): (&Item, &Struct),
        (new_item, new): (&Item, &Struct),
    ) {
        let is_union = |body: &Struct| body.kind == StructKind::Union;
        if is_union(old) != is_union(new) {
            let kind = |body| {
                if is_union(body) {
                    "a union"
                } else {
                    "a struct"
                }
            };
            let title = format!(
                "`{}` changed from {} to {}",
                new_item.name,
                kind(old),
                kind(new)
            );
            let effect =
                Effect::Breaks("a reader of the union refuses a value with several fields");
            return self.report(
                title,
                (old_item.span, kind(old)),
                (new_item.span, kind(new)),
                effect,
            );
        }
        let by_id: HashMap<_, _> = new.fields.iter().map(|field| (field.id, field)).collect();
        let by_name: HashMap<_, _> = new
            .fields
            .iter()
            .map(|field| (&field.item.name, field))
            .collect();
        let name_of = |field: &Field| format!("{}.{}", new_item.name, field.item.name);
        let mut matched = HashSet::new();
        for was in &old.fields {
            let Some(&is) = by_name.get(&was.item.name).or(by_id.get(&was.id)) else {
                let effect = match (old.kind, was.requiredness) {
                    (_, Requiredness::Required) => {
                        Effect::Breaks("old readers refuse a value without this required field")
                    }
                    (StructKind::Union, _) => {
                        Effect::Breaks("stored values that hold this member can no longer be used")
                    }
                    (StructKind::Result, _) if was.id == 0 => {
                        Effect::Breaks("old clients wait for a return value")
                    }
                    _ => Effect::Notable("stored data still has it, so never use its id again"),
                };
                self.report(
                    format!("`{}` was removed", name_of(was)),
                    (was.item.span, "defined here"),
                    (new_item.span, "not here"),
                    effect,
                );
                continue;
            };
            matched.insert(is.id);
            self.fields(&name_of(is), was, is);
        }
        for added in new
            .fields
            .iter()
            .filter(|field| !matched.contains(&field.id))
        {
            let why = match (new.kind, added.requiredness) {
                (_, Requiredness::Required) => {
                    "stored data lacks this required field: make it `optional`"
                }
                (StructKind::Result, _) if added.id == 0 => "old servers send no return value",
                (StructKind::Result, _) => "old clients cannot read this exception",
                _ => continue,
            };
            let title = format!("`{}` was added", name_of(added));
            self.report(
                title,
                (old_item.span, "not here"),
                (added.item.span, "defined here"),
                Effect::Breaks(why),
            );
        }
    }

    fn fields(&mut self, name: &str, old: &Field, new: &Field) {
        let mut changed = |what: &str, was: &str, is: &str, effect| {
            self.report(
                format!("the {what} of `{name}` changed"),
                (old.item.span, was),
                (new.item.span, is),
                effect,
            );
        };
        if old.id != new.id {
            let effect =
                Effect::Breaks("data knows a field by its id alone: give it the old one back");
            return changed("id", &old.id.to_string(), &new.id.to_string(), effect);
        }
        if old.item.name != new.item.name {
            let effect = Effect::Notable("this is safe only if the field means what it did");
            changed("name", &old.item.name, &new.item.name, effect);
        }
        let [was_required, is_required] =
            [old, new].map(|field| field.requiredness == Requiredness::Required);
        if was_required && !is_required {
            changed(
                "requiredness",
                "required",
                "not required",
                Effect::Breaks("old readers refuse a value without it"),
            );
        } else if is_required && !was_required {
            changed(
                "requiredness",
                "not required",
                "required",
                Effect::Breaks("stored data may lack it"),
            );
        }
        self.types(name, (&old.item, &old.ty), (&new.item, &new.ty));
        const READS_OTHERWISE: &str = "stored data that lacks the field now reads differently";
        let (was, is, effect) = match (&old.default, &new.default) {
            _ if was_required || is_required => return,
            (Some(was), Some(is)) if !self.is_same_value((&old.ty, was), (&new.ty, is)) => {
                ("one default", "another", Effect::Breaks(READS_OTHERWISE))
            }
            (Some(_), None) => ("a default", "none", Effect::Notable(READS_OTHERWISE)),
            (None, Some(_)) => ("none", "a default", Effect::Notable(READS_OTHERWISE)),
            _ => return,
        };
        self.report(
            format!("the default of `{name}` changed"),
            (old.item.span, was),
            (new.item.span, is),
            effect,
        );
    }

    pub(super) fn enums(&mut self, old: &[EnumValue], (new_item, new): (&Item, &[EnumValue])) {
        let by_name: HashMap<_, _> = new.iter().map(|value| (&value.item.name, value)).collect();
        let by_number: HashMap<_, _> = new.iter().map(|value| (value.value, value)).collect();
        for was in old {
            let (name, number) = (
                format!("{}.{}", new_item.name, was.item.name),
                was.value.to_string(),
            );
            let (change, span, is, effect) =
                match (by_name.get(&was.item.name), by_number.get(&was.value)) {
                    (Some(is), _) if is.value == was.value => continue,
                    (Some(is), _) => (
                        "has another number",
                        is.item.span,
                        is.value.to_string(),
                        Effect::Breaks("stored data holds the old number"),
                    ),
                    (None, Some(is)) => (
                        "was renamed",
                        is.item.span,
                        number.clone(),
                        Effect::Notable("this is safe only if the value means what it did"),
                    ),
                    (None, None) => (
                        "was removed",
                        new_item.span,
                        "not here".into(),
                        Effect::Breaks("stored data may hold it"),
                    ),
                };
            self.report(
                format!("`{name}` {change}"),
                (was.item.span, &number),
                (span, &is),
                effect,
            );
        }
    }

    pub(super) fn services(&mut self, old: DefinitionId, new: DefinitionId) {
        let (service, current) = (&self.new[new].item, functions(self.new, new));
        for (name, was) in functions(self.old, old) {
            let Some(is) = current.get(name) else {
                let title = format!("`{}.{name}` was removed", service.name);
                self.report(
                    title,
                    (was.item.span, "defined here"),
                    (service.span, "not here"),
                    Effect::Breaks("old clients still call it"),
                );
                continue;
            };
            self.pair(was.arguments, is.arguments);
            match (was.result, is.result) {
                (Some(was), Some(is)) => self.pair(was, is),
                (None, None) => {}
                _ => {
                    let label = |function: &Function| {
                        if function.result.is_some() {
                            "replies"
                        } else {
                            "oneway"
                        }
                    };
                    let title = format!("`oneway` changed on `{}.{name}`", service.name);
                    let effect = Effect::Breaks(
                        "one side waits for a reply that the other never sends or reads",
                    );
                    self.report(
                        title,
                        (was.item.span, label(was)),
                        (is.item.span, label(is)),
                        effect,
                    );
                }
            }
        }
    }
}

/// A service's functions, with those that it inherits.
fn functions(schema: &Schema, service: DefinitionId) -> BTreeMap<&str, &Function> {
    let mut functions = BTreeMap::new();
    let mut next = Some(service);
    while let Some(Body::Service(service)) = next.map(|id| &schema[id].body) {
        for function in &service.functions {
            functions
                .entry(function.item.name.as_str())
                .or_insert(function);
        }
        next = service.extends;
    }
    functions
}
