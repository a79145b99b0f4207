//! The `rust.*` and `naive.*` annotations. Those of other languages are ignored.

use super::naive::with_number;
use super::{Resolver, is_broken};
use crate::diagnostic::Diagnostic;
use crate::model::*;
use crate::syntax::ast::{self, Annotation};

const KEYS: [&str; 6] = [
    "naive.type",
    "rust.box",
    "rust.lazy",
    "rust.list",
    "rust.name",
    "rust.text",
];

/// What `make_lazy` works on.
pub const LAZY_TYPES: &str = "a struct, union, list, set or map";

/// The type and storage of a field that is left encoded until it is read.
pub fn make_lazy(schema: &Schema, ty: &Type) -> Option<(Type, Storage)> {
    match schema.peel(ty) {
        Type::List(element, _) => Some((
            Type::List(element.clone(), ListStyle::Indexed),
            Storage::Inline,
        )),
        Type::Set(_) | Type::Map(..) => Some((ty.clone(), Storage::Lazy)),
        _ => schema.as_struct(ty).map(|_| (ty.clone(), Storage::Lazy)),
    }
}

/// What an annotation is written on, as far as annotations can change it.
#[derive(Default)]
struct Target<'a> {
    rust_name: Option<(&'a mut Option<String>, Initial)>,
    ty: Option<&'a mut Type>,
    storage: Option<&'a mut Storage>,
}

/// A lower-case type or constant would capture the locals of generated code.
#[derive(Clone, Copy, PartialEq)]
enum Initial {
    Capital,
    Any,
}

impl Resolver<'_> {
    pub(super) fn apply_annotations(&mut self) {
        // Typedefs go first, since an annotation on a field may write one out.
        let (typedefs, others): (Vec<_>, Vec<_>) = (0..self.written.len())
            .partition(|&index| matches!(self.written[index].body, ast::Body::Typedef(_)));
        typedefs
            .into_iter()
            .chain(others)
            .for_each(|index| self.annotate_definition(index));
        for definition in 0..self.schema.definitions.len() {
            for index in 0..self.schema.definitions[definition].fields().len() {
                self.annotate_field(DefinitionId(definition), index);
            }
        }
    }

    fn annotate_definition(&mut self, index: usize) {
        let written = self.written[index];
        let mut ty = match (&self.schema.definitions[index].body, &written.body) {
            (Body::Typedef(ty), ast::Body::Typedef(written))
            | (Body::Const(ty, _), ast::Body::Const(written, _)) => {
                let mut ty = ty.clone();
                self.annotate_type(&mut ty, written);
                Some(ty)
            }
            _ => None,
        };
        let members: Vec<_> = match &written.body {
            ast::Body::Enum(values) => values
                .iter()
                .map(|value| self.rust_name(&value.header, None))
                .collect(),
            ast::Body::Service { functions, .. } => functions
                .iter()
                .map(|function| self.rust_name(&function.header, None))
                .collect(),
            _ => Vec::new(),
        };
        let rust_name = self.rust_name(&written.header, ty.as_mut());
        let definition = &mut self.schema.definitions[index];
        definition.item.rust_name = rust_name;
        let items: Vec<_> = match (&mut definition.body, ty) {
            (Body::Typedef(old) | Body::Const(old, _), Some(new)) => return *old = new,
            (Body::Enum(values), _) => values.iter_mut().map(|value| &mut value.item).collect(),
            (Body::Service(service), _) => service
                .functions
                .iter_mut()
                .map(|function| &mut function.item)
                .collect(),
            _ => return,
        };
        items
            .into_iter()
            .zip(members)
            .for_each(|(item, rust_name)| item.rust_name = rust_name);
    }

    fn rust_name(&mut self, header: &ast::Header, ty: Option<&mut Type>) -> Option<String> {
        let mut name = None;
        self.apply(
            &header.annotations,
            Target {
                rust_name: Some((&mut name, Initial::Capital)),
                ty,
                storage: None,
            },
        );
        name
    }

    fn annotate_field(&mut self, owner: DefinitionId, index: usize) {
        let (Some(written), Body::Struct(body)) = (
            self.written_fields[owner.0].get(index),
            &mut self.schema.definitions[owner.0].body,
        ) else {
            return;
        };
        let field = &mut body.fields[index];
        let (mut rust_name, mut storage) = (None, field.storage);
        // Annotations consult the schema, but never its fields.
        let mut ty = std::mem::replace(&mut field.ty, Type::Bool);
        self.annotate_type(&mut ty, &written.ty);
        let target = Target {
            rust_name: Some((&mut rust_name, Initial::Any)),
            ty: Some(&mut ty),
            storage: Some(&mut storage),
        };
        self.apply(&written.header.annotations, target);
        if let Body::Struct(body) = &mut self.schema.definitions[owner.0].body {
            let field = &mut body.fields[index];
            (field.item.rust_name, field.ty, field.storage) = (rust_name, ty, storage);
        }
    }

    fn annotate_type(&mut self, ty: &mut Type, written: &ast::Type) {
        match (&mut *ty, &written.kind) {
            (Type::List(element, _), ast::TypeKind::List(written))
            | (Type::Set(element), ast::TypeKind::Set(written)) => {
                self.annotate_type(element, written)
            }
            (Type::Map(key, value), ast::TypeKind::Map(written_key, written_value)) => {
                self.annotate_type(key, written_key);
                self.annotate_type(value, written_value);
            }
            _ => {}
        }
        self.apply(
            &written.annotations,
            Target {
                ty: Some(ty),
                ..Target::default()
            },
        );
    }

    fn apply(&mut self, annotations: &[Annotation], mut target: Target<'_>) {
        if target
            .ty
            .as_ref()
            .is_some_and(|ty| is_broken(&self.schema, ty))
        {
            return;
        }
        let has_naive_buffer = self.format.has_naive_buffer();
        let is_ours =
            |key: &str| key.starts_with("rust.") || (has_naive_buffer && key.starts_with("naive."));
        for annotation in annotations
            .iter()
            .filter(|annotation| is_ours(&annotation.key.text))
        {
            if let Err(diagnostic) = apply_one(&self.schema, annotation, &mut target) {
                self.diagnostics.push(diagnostic);
            }
        }
    }
}

fn apply_one(
    schema: &Schema,
    annotation: &Annotation,
    target: &mut Target<'_>,
) -> Result<(), Diagnostic> {
    let ast::Name { text: key, span } = &annotation.key;
    let misplaced = |place: &str| {
        Diagnostic::error(format!("`{key}` does not apply here"))
            .at(*span, "")
            .help(format!("it goes on {place}"))
    };
    match key.as_str() {
        "rust.name" => {
            let (name, initial) = target
                .rust_name
                .as_mut()
                .ok_or_else(|| misplaced("a definition or one of its members"))?;
            **name = Some(identifier(annotation, *initial)?);
        }
        "rust.box" => {
            let storage = target
                .storage
                .as_mut()
                .ok_or_else(|| misplaced("a field, after its name"))?;
            if is_on(annotation)? {
                **storage = Storage::Boxed;
            }
        }
        "rust.lazy" => {
            let place = || misplaced(&format!("a field whose type is {LAZY_TYPES}"));
            let (ty, storage) = target
                .ty
                .as_mut()
                .zip(target.storage.as_mut())
                .ok_or_else(place)?;
            if is_on(annotation)? {
                (**ty, **storage) = make_lazy(schema, ty).ok_or_else(place)?;
            }
        }
        "rust.list" => {
            let style = choice(
                annotation,
                &[
                    ("view", ListStyle::View),
                    ("vec", ListStyle::Vec),
                    ("indexed", ListStyle::Indexed),
                ],
            )?;
            let ty = target.ty.as_mut().ok_or_else(|| misplaced("a list"))?;
            let Type::List(element, _) = schema.peel(ty) else {
                return Err(misplaced("a list"));
            };
            **ty = Type::List(element.clone(), style);
        }
        "rust.text" => {
            let text = choice(annotation, &[("utf8", Text::Utf8), ("bytes", Text::Bytes)])?;
            let place = || misplaced("a string, or a container of strings");
            let ty = target.ty.as_mut().ok_or_else(place)?;
            **ty = with_text(schema, ty, text).ok_or_else(place)?;
        }
        "naive.type" => {
            let number = choice(
                annotation,
                &NaiveNumber::ALL.map(|number| (number.name(), number)),
            )?;
            let base = schema.describe(&number.base());
            let place = || {
                misplaced(&format!(
                    "`{base}`, or a list of it, for `{}`",
                    number.name()
                ))
            };
            let ty = target.ty.as_mut().ok_or_else(place)?;
            **ty = with_number(schema, ty, number).ok_or_else(place)?;
        }
        // A misspelling would change the bytes.
        _ if key.starts_with("naive.") => {
            return Err(Diagnostic::error(format!("unknown annotation `{key}`"))
                .at(*span, "")
                .help("NaiveBuffer's annotation is `naive.type`"));
        }
        // Other Rust generators use the prefix too, so their schemas must still compile.
        _ => {
            return Err(Diagnostic::warning(format!("unknown annotation `{key}`"))
                .at(*span, "ignored")
                .help(format!("the annotations are `{}`", KEYS.join("`, `")))
                .suggest(
                    key,
                    KEYS.iter()
                        .filter(|known| strsim::osa_distance(known, key) <= 2),
                ));
        }
    }
    Ok(())
}

/// `ty` with each of its strings changed, unless it has none.
fn with_text(schema: &Schema, ty: &Type, text: Text) -> Option<Type> {
    let change = |ty: &Type| with_text(schema, ty, text).map(Box::new);
    Some(match schema.peel(ty) {
        Type::String(_) => Type::String(text),
        Type::List(element, style) => Type::List(change(element)?, *style),
        Type::Set(element) => Type::Set(change(element)?),
        Type::Map(key, value) => match (change(key), change(value)) {
            (None, None) => return None,
            (new_key, new_value) => Type::Map(
                new_key.unwrap_or_else(|| key.clone()),
                new_value.unwrap_or_else(|| value.clone()),
            ),
        },
        _ => return None,
    })
}

fn bad_value(annotation: &Annotation, expected: &str) -> Diagnostic {
    let span = annotation.value.as_ref().unwrap_or(&annotation.key).span;
    Diagnostic::error(format!("`{}` needs another value", annotation.key.text))
        .at(span, format!("expected {expected}"))
}

fn choice<T: Copy>(annotation: &Annotation, choices: &[(&str, T)]) -> Result<T, Diagnostic> {
    let value = annotation.value.as_ref().map_or("", |value| &value.text);
    let found = choices.iter().find(|(name, _)| *name == value);
    found.map(|&(_, choice)| choice).ok_or_else(|| {
        let names: Vec<_> = choices
            .iter()
            .map(|(name, _)| format!("{name:?}"))
            .collect();
        bad_value(annotation, &names.join(" or "))
    })
}

fn is_on(annotation: &Annotation) -> Result<bool, Diagnostic> {
    match annotation.value.as_ref().map(|value| value.text.as_str()) {
        None | Some("" | "1") => Ok(true),
        _ => choice(annotation, &[("true", true), ("false", false)]),
    }
}

fn identifier(annotation: &Annotation, initial: Initial) -> Result<String, Diagnostic> {
    let name = annotation.value.as_ref().map_or("", |value| &value.text);
    let begins_well = name.starts_with(|c: char| {
        c.is_ascii_uppercase() || (initial == Initial::Any && c.is_ascii_lowercase())
    });
    if begins_well && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_') {
        return Ok(name.into());
    }
    let first = if initial == Initial::Capital {
        "a capital"
    } else {
        "a letter"
    };
    Err(bad_value(
        annotation,
        &format!("a Rust name that begins with {first}"),
    ))
}
