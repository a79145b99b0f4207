//! What changes when a schema is read for NaiveBuffer, and what that format cannot hold.

use super::Resolver;
use crate::diagnostic::Diagnostic;
use crate::model::*;

impl Resolver<'_> {
    /// Every field is on the wire, so one that says neither `required` nor `optional` and has no
    /// default becomes required.
    pub(super) fn fit_to_naive_buffer(&mut self) {
        for index in 0..self.written.len() {
            let errors = self.misfits(DefinitionId(index));
            errors
                .into_iter()
                .for_each(|error| self.diagnostics.push(error));
            let Body::Struct(body) = &mut self.schema.definitions[index].body else {
                continue;
            };
            for (position, field) in body.fields.iter_mut().enumerate() {
                let written = self.written_fields[index].get(position);
                let has_default = written.is_some_and(|written| written.default.is_some());
                if field.requiredness == Requiredness::Plain && !has_default {
                    field.requiredness = Requiredness::Required;
                }
            }
        }
    }

    fn misfits(&self, id: DefinitionId) -> Vec<Diagnostic> {
        let Definition { item, body } = &self.schema[id];
        let fields = match body {
            Body::Service(_) => {
                let help = "move it to a file that is compiled for Thrift";
                return vec![lacks("services", item.span, help)];
            }
            Body::Struct(body) if body.kind == StructKind::Union => {
                let help = "use a struct, with an enum that says which field counts";
                return vec![lacks("unions", item.span, help)];
            }
            _ => self.schema[id].fields(),
        };
        let mut errors = Vec::new();
        for (index, field) in fields.iter().enumerate() {
            if field.requiredness == Requiredness::Optional {
                let help = "use a list of at most one, or a `bool` beside the value";
                errors.push(lacks("optional fields", field.item.span, help));
            }
            let written = self.written_fields[id.0].get(index);
            let span = written.map_or(field.item.span, |written| written.ty.span);
            errors.extend(
                lacking_type(&self.schema, &field.ty).map(|(what, help)| lacks(what, span, help)),
            );
        }
        if let Some([before, after]) = fields.windows(2).find(|pair| pair[0].id > pair[1].id) {
            errors.push(
                Diagnostic::error(format!("the field ids of `{}` do not ascend", item.name))
                    .at(after.item.span, format!("this has id {}", after.id))
                    .at(before.item.span, format!("but follows id {}", before.id))
                    .help(
                        "NaiveBuffer stores fields in the order written: number them in that order",
                    ),
            );
        }
        errors
    }
}

fn lacks(what: &str, span: Span, help: &str) -> Diagnostic {
    Diagnostic::error(format!("NaiveBuffer has no {what}"))
        .at(span, "")
        .help(help)
}

/// What `ty` needs that NaiveBuffer lacks, and what to do about it.
fn lacking_type(schema: &Schema, ty: &Type) -> Option<(&'static str, &'static str)> {
    match schema.innermost(ty) {
        Type::I16 => Some(("16-bit integers", "use `i32`")),
        Type::Uuid => Some(("`uuid`", "use `binary`, or a struct of two `i64`")),
        Type::Set(_) => Some(("sets", "use a list")),
        Type::Map(..) => Some(("maps", "use a list of structs, each with a key and a value")),
        _ => None,
    }
}

/// `ty` with `number` in place of the base type that it stands in for, unless that is another.
pub(super) fn with_number(schema: &Schema, ty: &Type, number: NaiveNumber) -> Option<Type> {
    match schema.peel(ty) {
        Type::List(element, style) => Some(Type::List(
            with_number(schema, element, number)?.into(),
            *style,
        )),
        base => {
            (*base == number.base() || *base == Type::Naive(number)).then_some(Type::Naive(number))
        }
    }
}
