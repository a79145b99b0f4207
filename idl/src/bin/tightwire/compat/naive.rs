//! Compares structs as NaiveBuffer stores them: by position, with no id and no end.

use std::collections::HashSet;

use tightwire_idl::model::{Field, Item, NaiveNumber, Schema, Type};

use super::{Comparison, Effect};

const SHIFTS: Effect = Effect::Breaks(
    "NaiveBuffer knows a field by its position alone, and a struct has no end marker: define a \
     new struct instead",
);

pub(super) const OTHER_LAYOUT: Effect =
    Effect::Breaks("NaiveBuffer does not store types, so the old bytes would be misread");

impl Comparison<'_> {
    pub(super) fn positional_fields(
        &mut self,
        (old_item, old): (&Item, &[Field]),
        (new_item, new): (&Item, &[Field]),
    ) {
        let (old_names, new_names) = (names(old), names(new));
        let name_of = |field: &Field| format!("{}.{}", new_item.name, field.item.name);
        let is_gone = |field: &Field| !new_names.contains(field.item.name.as_str());
        let is_new = |field: &Field| !old_names.contains(field.item.name.as_str());
        let (mut old, mut new) = (old.iter().peekable(), new.iter().peekable());
        loop {
            match (old.peek().copied(), new.peek().copied()) {
                (Some(was), Some(is)) if is_gone(was) == is_new(is) => {
                    let (before, after) = (
                        (was.item.span, &*was.item.name),
                        (is.item.span, &*is.item.name),
                    );
                    if is_gone(was) {
                        let effect =
                            Effect::Notable("this is safe only if the field means what it did");
                        self.report(
                            format!("the name of `{}` changed", name_of(is)),
                            before,
                            after,
                            effect,
                        );
                    } else if was.item.name != is.item.name {
                        let title =
                            format!("the order of the fields of `{}` changed", new_item.name);
                        return self.report(title, before, after, SHIFTS);
                    }
                    self.types(&name_of(is), (&was.item, &was.ty), (&is.item, &is.ty));
                    old.next();
                    new.next();
                }
                (Some(was), is) if is.is_none() || is_gone(was) => {
                    let title = format!("`{}` was removed", name_of(was));
                    self.report(
                        title,
                        (was.item.span, "defined here"),
                        (new_item.span, "not here"),
                        SHIFTS,
                    );
                    old.next();
                }
                (_, Some(is)) => {
                    let title = format!("`{}` was added", name_of(is));
                    self.report(
                        title,
                        (old_item.span, "not here"),
                        (is.item.span, "defined here"),
                        SHIFTS,
                    );
                    new.next();
                }
                _ => return,
            }
        }
    }
}

fn names(fields: &[Field]) -> HashSet<&str> {
    fields
        .iter()
        .map(|field| field.item.name.as_str())
        .collect()
}

/// Whether `ty` is `binary`, or a list that NaiveBuffer stores just like it.
pub(super) fn is_bytes(schema: &Schema, ty: &Type) -> bool {
    match ty {
        Type::List(element, _) => *schema.peel(element) == Type::Naive(NaiveNumber::U8),
        _ => *ty == Type::Binary,
    }
}
