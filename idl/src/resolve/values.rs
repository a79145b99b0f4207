//! Checks constants and defaults against their types, and writes them out in full.

use std::cell::OnceCell;
use std::collections::{BTreeMap, HashMap, HashSet};

use super::scope::{Namespace, Scopes};
use super::{Resolver, duplicate, is_broken};
use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::model::*;
use crate::syntax::MAX_DEPTH;
use crate::syntax::ast::{self, Literal, LiteralKind};

/// How much all values together may grow beyond the size of the schema, as constants and defaults
/// are copied into other values. A value counts one, and so does each byte of a string.
const MAX_COPIED: usize = 4_000_000;

impl Resolver<'_> {
    pub(super) fn evaluate_all(&mut self) {
        let mut evaluator = Evaluator {
            schema: &self.schema,
            scopes: &self.scopes,
            written: self.written,
            written_fields: &self.written_fields,
            members: OnceCell::new(),
            diagnostics: self.diagnostics,
            reported: HashSet::new(),
            warned: HashSet::new(),
            expanding: Vec::new(),
            depth: 0,
            budget: Some(
                MAX_COPIED
                    + self
                        .schema
                        .sources
                        .iter()
                        .map(|source| source.text.len())
                        .sum::<usize>(),
            ),
        };
        let mut values = Vec::new();
        for (id, definition) in self.schema.iter() {
            if let Body::Const(ty, _) = &definition.body {
                values.push((id, 0, evaluator.constant(id, ty, definition.item.span)));
            }
            let mut first_default = None;
            for (index, field) in definition.fields().iter().enumerate() {
                let Some(literal) = evaluator.written_default(id, index) else {
                    continue;
                };
                values.push((
                    id,
                    index,
                    evaluator.expand(literal, &field.ty, literal.span),
                ));
                let first = *first_default.get_or_insert(literal.span);
                if first != literal.span
                    && matches!(&definition.body, Body::Struct(body) if body.kind == StructKind::Union)
                {
                    let error = Diagnostic::error("only one member of a union can have a default");
                    evaluator.diagnostics.push(
                        error
                            .at(literal.span, "a second default")
                            .at(first, "the first"),
                    );
                }
            }
        }
        for (id, index, value) in values {
            match (&mut self.schema.definitions[id.0].body, value) {
                (Body::Const(_, slot), Some(value)) => *slot = value,
                (Body::Struct(body), value) => body.fields[index].default = value,
                _ => {}
            }
        }
    }
}

/// The index of each field and enum value.
fn members_by_name(schema: &Schema) -> HashMap<(DefinitionId, &str), usize> {
    let mut members = HashMap::new();
    for (id, definition) in schema.iter() {
        let values = if let Body::Enum(values) = &definition.body {
            values.as_slice()
        } else {
            &[]
        };
        let items = values
            .iter()
            .map(|value| &value.item)
            .chain(definition.fields().iter().map(|field| &field.item));
        members.extend(
            items
                .enumerate()
                .map(|(index, item)| ((id, item.name.as_str()), index)),
        );
    }
    members
}

/// Its methods return `None` once an error is reported.
struct Evaluator<'a> {
    schema: &'a Schema,
    scopes: &'a Scopes<'a>,
    written: &'a [&'a ast::Definition],
    written_fields: &'a [&'a [ast::Field]],
    /// Made when a value first names a member, which in most schemas none does.
    members: OnceCell<HashMap<(DefinitionId, &'a str), usize>>,
    diagnostics: &'a mut Diagnostics,
    /// A literal is evaluated at each use, but reported once.
    reported: HashSet<Span>,
    warned: HashSet<Span>,
    /// The constants and defaults being written out, outermost first.
    expanding: Vec<Span>,
    depth: usize,
    /// `None` once it is spent.
    budget: Option<usize>,
}

impl<'a> Evaluator<'a> {
    fn fail<T>(&mut self, span: Span, error: impl FnOnce(&Scopes) -> Diagnostic) -> Option<T> {
        if self.reported.insert(span) {
            self.diagnostics.push_with(|| error(self.scopes));
        }
        None
    }

    fn warn(&mut self, span: Span, warning: Diagnostic) {
        if self.warned.insert(span) {
            self.diagnostics.push(warning);
        }
    }

    fn spend(&mut self, cost: usize, span: Span) -> Option<()> {
        self.budget = self.budget?.checked_sub(cost);
        if self.budget.is_none() {
            let title =
                format!("constants and defaults grow past {MAX_COPIED} values when written out");
            let span = self.expanding.first().copied().unwrap_or(span);
            self.diagnostics
                .push(Diagnostic::error(title).at(span, "the limit is passed here"));
        }
        self.budget.map(drop)
    }

    fn nested(
        &mut self,
        span: Span,
        evaluate: impl FnOnce(&mut Self) -> Option<Value>,
    ) -> Option<Value> {
        self.spend(1, span)?;
        if self.depth > MAX_DEPTH {
            let span = self.expanding.first().copied().unwrap_or(span);
            let title = format!("this value nests more than {MAX_DEPTH} levels deep");
            return self.fail(span, |_| {
                Diagnostic::error(title).at(span, "with its constants and defaults written out")
            });
        }
        self.depth += 1;
        let value = evaluate(self);
        self.depth -= 1;
        value
    }

    fn member(&self, owner: DefinitionId, name: &str) -> Option<usize> {
        let members = self.members.get_or_init(|| members_by_name(self.schema));
        members.get(&(owner, name)).copied()
    }

    fn written_default(&self, owner: DefinitionId, index: usize) -> Option<&'a Literal> {
        self.written_fields[owner.0].get(index)?.default.as_ref()
    }

    /// Writes out a constant's value or a field's default, which is wanted at `used`.
    fn expand(&mut self, literal: &Literal, ty: &Type, used: Span) -> Option<Value> {
        if self.expanding.contains(&literal.span) {
            // Each value on the cycle would report it again.
            let error = Diagnostic::error("this value contains itself");
            self.fail::<()>(literal.span, |_| {
                error.at(used, "through a constant or a field's default")
            });
            self.reported.extend(&self.expanding);
            return None;
        }
        self.expanding.push(literal.span);
        let value = self.value(literal, ty);
        self.expanding.pop();
        value
    }

    fn constant(&mut self, id: DefinitionId, ty: &Type, used: Span) -> Option<Value> {
        let ast::Body::Const(_, literal) = &self.written[id.0].body else {
            return None;
        };
        self.expand(literal, ty, used)
    }

    fn value(&mut self, literal: &Literal, ty: &Type) -> Option<Value> {
        if is_broken(self.schema, ty) {
            return None;
        }
        self.nested(literal.span, |evaluator| evaluator.convert(literal, ty))
    }

    fn convert(&mut self, literal: &Literal, ty: &Type) -> Option<Value> {
        let (schema, span) = (self.schema, literal.span);
        if let LiteralKind::Map(entries) = &literal.kind
            && let Some((id, body)) = schema.as_struct(ty)
        {
            return self.structure(id, body, entries, span);
        }
        match (&literal.kind, schema.peel(ty)) {
            (LiteralKind::Named(name), _) => self.named(name, ty, span),
            (&LiteralKind::Integer(number), _) => self.integer(number, ty, span),
            (LiteralKind::Double(number), base) if base.is_float() => {
                Some(Value::Double(number.to_bits()))
            }
            (LiteralKind::String(text), Type::String(_) | Type::Binary) => {
                self.spend(text.len(), span)?;
                Some(Value::String(text.clone()))
            }
            (LiteralKind::String(text), Type::Uuid) => match uuid::Uuid::try_parse(text) {
                Ok(uuid) => Some(Value::Uuid(uuid.into_bytes())),
                Err(_) => self.fail(span, |_| {
                    Diagnostic::error("this is not a UUID")
                        .at(span, "")
                        .help("write it like \"00112233-4455-6677-8899-aabbccddeeff\"")
                }),
            },
            (
                LiteralKind::List(items),
                container @ (Type::List(element, _) | Type::Set(element)),
            ) => {
                let mut values = all(items.iter().map(|item| self.value(item, element)))?;
                if matches!(container, Type::Set(_)) {
                    let mut seen = HashSet::new();
                    values.retain(|value| seen.insert(value.clone()));
                }
                Some(Value::List(values))
            }
            (LiteralKind::Map(entries), Type::Map(key_type, value_type)) => {
                let entries = entries.iter().map(|(key, value)| {
                    self.value(key, key_type).zip(self.value(value, value_type))
                });
                Some(Value::Map(last_of_each_key(all(entries)?)))
            }
            // Apache's compiler takes either pair of brackets for an empty container.
            (LiteralKind::Map(entries), Type::List(..) | Type::Set(_)) if entries.is_empty() => {
                Some(Value::List(Vec::new()))
            }
            (LiteralKind::List(items), Type::Map(..)) if items.is_empty() => {
                Some(Value::Map(Vec::new()))
            }
            (LiteralKind::Double(_), _) => self.mismatch("a fraction", ty, span),
            (LiteralKind::String(_), _) => self.mismatch("a string", ty, span),
            (LiteralKind::List(_), _) => self.mismatch("a list", ty, span),
            (LiteralKind::Map(_), _) => self.mismatch("a map", ty, span),
        }
    }

    fn mismatch(&mut self, found: &str, ty: &Type, span: Span) -> Option<Value> {
        let schema = self.schema;
        let example = match schema.peel(ty) {
            Type::Bool => "true",
            base if base.is_float() => "1.5",
            Type::String(_) | Type::Binary | Type::Uuid => "\"...\"",
            Type::List(..) | Type::Set(_) => "[a, b]",
            Type::Map(..) => "{key: value}",
            Type::Named(_) if schema.as_enum(ty).is_some() => "Enum.VALUE",
            Type::Named(_) => "{\"field\": value}",
            _ => "42",
        };
        self.fail(span, |_| {
            let ty = schema.describe(ty);
            Diagnostic::error(format!("expected a value of type `{ty}`, found {found}"))
                .at(span, format!("expected `{ty}`"))
                .help(format!("such a value is written like `{example}`"))
        })
    }

    fn integer(&mut self, number: i64, ty: &Type, span: Span) -> Option<Value> {
        let schema = self.schema;
        if let Some((id, values)) = schema.as_enum(ty) {
            if values.iter().any(|value| i64::from(value.value) == number) {
                return Some(Value::Integer(number));
            }
            let item = &schema[id].item;
            let title = format!("`{}` has no value {number}", item.name);
            return self.fail(span, |_| {
                Diagnostic::error(title)
                    .at(span, "")
                    .at(item.span, "defined here")
            });
        }
        let base = schema.peel(ty);
        match (base, base.integer_range()) {
            (Type::Bool, _) => {
                if !matches!(number, 0 | 1) {
                    self.warn(
                        span,
                        Diagnostic::warning(format!("{number} is not a `bool`"))
                            .at(span, "taken as `true`"),
                    );
                }
                Some(Value::Bool(number != 0))
            }
            _ if base.is_float() => Some(Value::Double((number as f64).to_bits())),
            (_, Some(range)) if range.contains(&number) => Some(Value::Integer(number)),
            (_, Some(range)) => self.fail(span, |_| {
                let ty = schema.describe(base);
                let article = if ty.starts_with('u') { "a" } else { "an" };
                Diagnostic::error(format!("{number} does not fit {article} `{ty}`"))
                    .at(span, "out of range")
                    .help(format!(
                        "`{ty}` runs from {} to {}",
                        range.start(),
                        range.end()
                    ))
            }),
            _ => self.mismatch("an integer", ty, span),
        }
    }

    fn find(
        &mut self,
        namespace: Namespace,
        name: &str,
        span: Span,
    ) -> Option<Option<DefinitionId>> {
        self.scopes
            .find(namespace, name, span)
            .map_or_else(|error| self.fail(span, |_| error), Some)
    }

    fn enum_value(&self, ty: &Type, name: &str) -> Option<(DefinitionId, i64)> {
        let (id, values) = self.schema.as_enum(ty)?;
        Some((id, values[self.member(id, name)?].value.into()))
    }

    fn named(&mut self, name: &str, ty: &Type, span: Span) -> Option<Value> {
        let schema = self.schema;
        if let Some(id) = self.find(Namespace::Constants, name, span)? {
            return self.reference(id, ty, span);
        }
        let (qualifier, member) = name.rsplit_once('.').unwrap_or(("", name));
        let owner = self
            .find(Namespace::TypesAndServices, qualifier, span)?
            .map(Type::Named);
        let as_written = owner
            .as_ref()
            .and_then(|owner| self.enum_value(owner, member));
        // Apache's compiler looks only at the last part of the name when it expects an enum.
        if let Some((id, number)) = self.enum_value(ty, member) {
            if !qualifier.is_empty() && as_written.is_none_or(|(owner, _)| owner != id) {
                let label = format!("taken as `{}.{member}`", schema[id].item.name);
                self.warn(
                    span,
                    Diagnostic::warning(format!("`{qualifier}` is not the enum that is expected"))
                        .at(span, label),
                );
            }
            return Some(Value::Integer(number));
        }
        match as_written {
            Some((_, number)) if !matches!(schema.peel(ty), Type::Named(_) | Type::String(_)) => {
                self.integer(number, ty, span)
            }
            Some(_) => self.mismatch(&format!("a value of `{qualifier}`"), ty, span),
            None => self.fail(span, |scopes| {
                let Some((id, values)) = owner
                    .as_ref()
                    .and_then(|owner| schema.as_enum(owner))
                    .or(schema.as_enum(ty))
                else {
                    return scopes.unknown("constant", Namespace::Constants, name, span);
                };
                Diagnostic::error(format!(
                    "`{}` has no value `{member}`",
                    schema[id].item.name
                ))
                .at(span, "not defined")
                .suggest(member, values.iter().map(|value| &value.item.name))
            }),
        }
    }

    /// A constant's value serves any type that its literal would, except another enum or struct.
    fn reference(&mut self, id: DefinitionId, ty: &Type, span: Span) -> Option<Value> {
        let schema = self.schema;
        let Body::Const(declared, _) = &schema[id].body else {
            return None;
        };
        match (schema.peel(declared), schema.peel(ty)) {
            (Type::Named(_), _) if is_broken(schema, declared) => None,
            (declared, expected) if is_convertible(schema, declared, expected) => {
                match self.constant(id, declared, span)? {
                    Value::Integer(number) => self.integer(number, ty, span),
                    value if declared == expected => Some(value),
                    _ => self.constant(id, ty, span),
                }
            }
            _ => self.mismatch(
                &format!("a constant of type `{}`", schema.describe(declared)),
                ty,
                span,
            ),
        }
    }

    fn structure(
        &mut self,
        id: DefinitionId,
        body: &Struct,
        entries: &[(Literal, Literal)],
        span: Span,
    ) -> Option<Value> {
        let name = &self.schema[id].item.name;
        let mut keys = HashMap::new();
        let given = all(entries.iter().map(|(key, value)| {
            let index = self.field_index(id, body, key)?;
            if let Some(first) = keys.insert(index, key.span) {
                return self.fail(key.span, |_| {
                    duplicate("field", &body.fields[index].item.name, first, key.span)
                });
            }
            Some((index, self.value(value, &body.fields[index].ty)?))
        }))?;
        if body.kind == StructKind::Union && given.len() > 1 {
            let title = format!("a value of the union `{name}` has only one member");
            return self.fail(span, |_| {
                Diagnostic::error(title).at(entries[1].0.span, "a second member")
            });
        }
        self.complete(id, body, given.into_iter().collect(), span)
    }

    fn field_index(&mut self, id: DefinitionId, body: &Struct, key: &Literal) -> Option<usize> {
        let Value::String(name) = self.value(key, &Type::String(Text::Utf8))? else {
            return None;
        };
        let owner = &self.schema[id].item.name;
        self.member(id, &name).or_else(|| {
            self.fail(key.span, |_| {
                Diagnostic::error(format!("`{owner}` has no field `{name}`"))
                    .at(key.span, "not defined")
                    .suggest(&name, body.fields.iter().map(|field| &field.item.name))
            })
        })
    }

    /// Adds the fields that a struct cannot be without.
    fn complete(
        &mut self,
        id: DefinitionId,
        body: &Struct,
        mut given: BTreeMap<usize, Value>,
        span: Span,
    ) -> Option<Value> {
        self.spend(body.fields.len(), span)?;
        for (index, field) in body.fields.iter().enumerate() {
            let value = match (field.requiredness, self.written_default(id, index)) {
                _ if given.contains_key(&index) => continue,
                (Requiredness::Optional, _) | (Requiredness::Plain, None) => continue,
                (_, Some(default)) => self.expand(default, &field.ty, span)?,
                (Requiredness::Required, None) => {
                    let warning = Diagnostic::warning(format!(
                        "this value lacks the required field `{}`",
                        field.item.name
                    ));
                    self.warn(span, warning.at(span, "the field is left zero or empty"));
                    self.zero(&field.ty, span)?
                }
            };
            given.insert(index, value);
        }
        Some(Value::Struct(given.into_iter().collect()))
    }

    fn zero(&mut self, ty: &Type, span: Span) -> Option<Value> {
        let schema = self.schema;
        if let Some((id, body)) = schema.as_struct(ty) {
            return self.nested(span, |evaluator| {
                evaluator.complete(id, body, BTreeMap::new(), span)
            });
        }
        Some(match schema.peel(ty) {
            Type::Bool => Value::Bool(false),
            base if base.is_float() => Value::Double(0),
            Type::String(_) | Type::Binary => Value::String(String::new()),
            Type::Uuid => Value::Uuid([0; 16]),
            Type::List(..) | Type::Set(_) => Value::List(Vec::new()),
            Type::Map(..) => Value::Map(Vec::new()),
            Type::Named(_) => Value::Integer(EnumValue::default_of(schema.as_enum(ty)?.1).into()),
            _ => Value::Integer(0),
        })
    }
}

/// Whether a constant of one type may be used as another, if its value fits.
fn is_convertible(schema: &Schema, from: &Type, to: &Type) -> bool {
    let is_number = |ty: &Type| {
        matches!(ty, Type::Bool) || ty.integer_range().is_some() || schema.as_enum(ty).is_some()
    };
    match (schema.peel(from), schema.peel(to)) {
        (Type::Named(from), Type::Named(to)) => from == to,
        (Type::List(from, _) | Type::Set(from), Type::List(to, _) | Type::Set(to)) => {
            is_convertible(schema, from, to)
        }
        (Type::Map(from_key, from), Type::Map(to_key, to)) => {
            is_convertible(schema, from_key, to_key) && is_convertible(schema, from, to)
        }
        (
            Type::String(_) | Type::Binary | Type::Uuid,
            Type::String(_) | Type::Binary | Type::Uuid,
        ) => true,
        (from, to) if to.is_float() => from.is_float() || is_number(from),
        (from, to) => is_number(from) && is_number(to),
    }
}

/// Collects like `Option`, but goes on after a failure so that each is reported.
fn all<T>(results: impl Iterator<Item = Option<T>>) -> Option<Vec<T>> {
    results.collect::<Vec<_>>().into_iter().collect()
}

fn last_of_each_key(mut entries: Vec<(Value, Value)>) -> Vec<(Value, Value)> {
    let mut seen = HashSet::new();
    entries.reverse();
    entries.retain(|(key, _)| seen.insert(key.clone()));
    entries.reverse();
    entries
}
