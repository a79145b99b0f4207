//! Builds each definition: its types, ids and members. Values come later.

use std::collections::HashMap;

use super::scope::Namespace;
use super::{Resolver, duplicate};
use crate::diagnostic::Diagnostic;
use crate::model::*;
use crate::syntax::ast;

impl<'a> Resolver<'a> {
    pub(super) fn define_all(&mut self) {
        let Some(first) = self.written.first() else {
            return;
        };
        // These follow the written definitions, whose ids the scopes have given out.
        let mut implied = Vec::new();
        for (index, definition) in self.written.iter().enumerate() {
            let item = self.item(&definition.header);
            let body = match &definition.body {
                ast::Body::Typedef(ty) => Body::Typedef(self.ty(ty)),
                ast::Body::Const(ty, _) => Body::Const(self.ty(ty), Value::Bool(false)),
                ast::Body::Enum(values) => Body::Enum(self.enum_values(values)),
                ast::Body::Struct(kind, fields) => {
                    Body::Struct(self.structure(DefinitionId(index), *kind, fields))
                }
                ast::Body::Service { extends, functions } => {
                    self.check_names(
                        "function name",
                        functions.iter().map(|function| &function.header),
                    );
                    Body::Service(Service {
                        extends: extends.as_ref().and_then(|name| self.service(name)),
                        functions: functions
                            .iter()
                            .map(|function| self.function(&item, function, &mut implied))
                            .collect(),
                    })
                }
            };
            self.schema.definitions.push(Definition { item, body });
        }
        self.schema.definitions.append(&mut implied);
        let item = Item {
            name: "?".into(),
            ..self.item(&first.header)
        };
        self.schema.definitions.push(Definition {
            item,
            body: Body::Service(Service::default()),
        });
    }

    fn item(&self, header: &ast::Header) -> Item {
        Item {
            name: header.name.text.clone(),
            span: header.name.span,
            doc: header.doc.clone(),
            rust_name: None,
        }
    }

    fn check_names(&mut self, what: &str, headers: impl Iterator<Item = &'a ast::Header>) {
        let mut seen = HashMap::with_capacity(headers.size_hint().0);
        for ast::Header { name, .. } in headers {
            let first = *seen.entry(&name.text).or_insert(name.span);
            if first != name.span {
                self.diagnostics
                    .push(duplicate(what, &name.text, first, name.span));
            }
        }
    }

    fn look_up(&mut self, what: &str, name: &str, span: Span) -> Option<DefinitionId> {
        let namespace = Namespace::TypesAndServices;
        let found = self
            .scopes
            .find(namespace, name, span)
            .map_err(|error| self.diagnostics.push(error))
            .ok()?;
        let Some(id) = found else {
            self.diagnostics
                .push_with(|| self.scopes.unknown(what, namespace, name, span));
            return None;
        };
        let found = self.written[id.0];
        let is = if matches!(found.body, ast::Body::Service { .. }) {
            "service"
        } else {
            "type"
        };
        if is != what {
            let error = Diagnostic::error(format!("`{name}` is a {is}, not a {what}"));
            self.diagnostics.push(
                error
                    .at(span, format!("expected a {what}"))
                    .at(found.header.name.span, "defined here"),
            );
        }
        (is == what).then_some(id)
    }

    fn service(&mut self, name: &ast::Name) -> Option<DefinitionId> {
        self.look_up("service", &name.text, name.span)
    }

    fn ty(&mut self, ty: &ast::Type) -> Type {
        match &ty.kind {
            ast::TypeKind::List(element) => Type::List(self.ty(element).into(), ListStyle::View),
            ast::TypeKind::Set(element) => Type::Set(self.ty(element).into()),
            ast::TypeKind::Map(key, value) => Type::Map(self.ty(key).into(), self.ty(value).into()),
            ast::TypeKind::Named(name) => Type::base(name).unwrap_or_else(|| {
                Type::Named(self.look_up("type", name, ty.span).unwrap_or(self.broken))
            }),
        }
    }

    fn enum_values(&mut self, written: &'a [ast::EnumValue]) -> Vec<EnumValue> {
        self.check_names("name", written.iter().map(|value| &value.header));
        let mut next = 0;
        let resolve = |written: &ast::EnumValue| {
            let (number, span) = written.value.unwrap_or((next, written.header.name.span));
            let value = i32::try_from(number).unwrap_or_else(|_| {
                self.diagnostics.push(
                    Diagnostic::error(format!("the enum value {number} does not fit an `i32`"))
                        .at(span, "out of range")
                        .help(format!("enum values run from {} to {}", i32::MIN, i32::MAX)),
                );
                0
            });
            next = i64::from(value) + 1;
            EnumValue {
                item: self.item(&written.header),
                value,
            }
        };
        written.iter().map(resolve).collect()
    }

    fn structure(
        &mut self,
        owner: DefinitionId,
        kind: StructKind,
        written: &'a [ast::Field],
    ) -> Struct {
        self.check_names("field name", written.iter().map(|field| &field.header));
        let mut next_implicit = -1;
        let mut ids = HashMap::with_capacity(written.len());
        let mut fields = Vec::with_capacity(written.len());
        self.written_fields[owner.0] = written;
        for field in written {
            let span = field.id.map_or(field.header.name.span, |(_, span)| span);
            let number = self.field_id(field, &mut next_implicit);
            let id = i16::try_from(number).unwrap_or_else(|_| {
                self.diagnostics.push(
                    Diagnostic::error(format!("the field id {number} does not fit an `i16`"))
                        .at(span, "out of range")
                        .help(format!("use an id from 1 to {}", i16::MAX)),
                );
                0
            });
            let first = *ids.entry(number).or_insert(span);
            if first != span {
                self.diagnostics.push(
                    duplicate("field id", number, first, span)
                        .help("give each field an id of its own"),
                );
            }
            let requiredness = match (kind, field.requiredness) {
                (StructKind::Union | StructKind::Result, _) => Requiredness::Optional,
                (StructKind::Arguments, Requiredness::Optional) => Requiredness::Plain,
                (_, written) => written,
            };
            fields.push(Field {
                item: self.item(&field.header),
                id,
                requiredness,
                ty: self.ty(&field.ty),
                default: None,
                storage: if field.is_reference {
                    Storage::Boxed
                } else {
                    Storage::Inline
                },
            });
        }
        Struct { kind, fields }
    }

    /// Fields without an id count down from -1, and on from any negative id that is written.
    fn field_id(&mut self, field: &ast::Field, next_implicit: &mut i64) -> i64 {
        let (name, implicit) = (&field.header.name, *next_implicit);
        let id = match field.id {
            Some((id @ 1.., _)) => return id,
            Some((id @ ..=-1, span)) => {
                if id != implicit && i16::try_from(id).is_ok() {
                    self.diagnostics.push(
                        Diagnostic::warning(format!("`{}` has a negative id", name.text))
                            .at(span, "kept as written")
                            .help("Apache's compiler replaces it, unless it is run with `--allow-neg-keys`"),
                    );
                }
                id
            }
            zero_or_none => {
                let (problem, span) =
                    zero_or_none.map_or(("no id", name.span), |(_, span)| ("the id 0", span));
                self.diagnostics.push(
                    Diagnostic::warning(format!("`{}` has {problem}", name.text))
                        .at(span, format!("it gets the id {implicit}"))
                        .help(format!("write `{implicit}:` before it, so that moving it does not change the data")),
                );
                implicit
            }
        };
        *next_implicit = id.saturating_sub(1);
        id
    }

    /// Adds the function's argument and result structs to `implied`.
    fn function(
        &mut self,
        service: &Item,
        written: &'a ast::Function,
        implied: &mut Vec<Definition>,
    ) -> Function {
        let item = self.item(&written.header);
        let mut define = |resolver: &mut Self, kind, suffix, fields, returns: Option<Type>| {
            let id = DefinitionId(resolver.written.len() + implied.len());
            let mut body = resolver.structure(id, kind, fields);
            body.fields
                .extend(returns.map(|ty| success(&item, ty, &body.fields)));
            let name = format!("{}.{}_{suffix}", service.name, item.name);
            let doc = format!(
                "The {} of `{}.{}`.",
                if suffix == "args" {
                    "arguments"
                } else {
                    "result"
                },
                service.name,
                item.name
            );
            implied.push(Definition {
                item: Item {
                    name,
                    doc,
                    ..item.clone()
                },
                body: Body::Struct(body),
            });
            id
        };
        let arguments = define(
            self,
            StructKind::Arguments,
            "args",
            &written.arguments,
            None,
        );
        let returns = written.returns.as_ref().map(|ty| self.ty(ty));
        let result = (!written.oneway)
            .then(|| define(self, StructKind::Result, "result", &written.throws, returns));
        if written.oneway {
            let no_reply = "a `oneway` function gets no reply";
            if let Some(thrown) = written.throws.first() {
                let error = Diagnostic::error(format!("`{}` cannot throw", item.name));
                self.diagnostics.push(
                    error
                        .at(thrown.ty.span, no_reply)
                        .help("remove `oneway` or `throws`"),
                );
            } else if let Some(ty) = &written.returns {
                let warning = Diagnostic::warning(format!("`{}` never returns this", item.name));
                self.diagnostics
                    .push(warning.at(ty.span, no_reply).help("write `void`"));
            }
        }
        Function {
            item,
            arguments,
            result,
        }
    }
}

/// The field of a result that holds the return value.
fn success(function: &Item, ty: Type, thrown: &[Field]) -> Field {
    Field {
        item: Item {
            name: unused_name("success", thrown),
            doc: "The return value.".into(),
            ..function.clone()
        },
        id: 0,
        requiredness: Requiredness::Optional,
        ty,
        default: None,
        storage: Storage::Inline,
    }
}
