//! Applies the options that select by schema path.

use std::collections::BTreeMap;

use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::model::{Body, Definition, Schema, Storage};
use crate::options::{Options, Rule};
use crate::resolve::{LAZY_TYPES, make_lazy};

/// What the options add to one definition.
#[derive(Clone, Default)]
pub struct Extras {
    pub derives: Vec<String>,
    pub attributes: Vec<String>,
    /// By field index.
    pub field_attributes: BTreeMap<usize, Vec<String>>,
    pub elsewhere: Option<Elsewhere>,
}

/// Where another crate has the definition.
#[derive(Clone)]
pub enum Elsewhere {
    InModule(String),
    At(String),
}

pub fn apply(schema: &mut Schema, options: &Options, diagnostics: &mut Diagnostics) -> Vec<Extras> {
    let mut extras = vec![Extras::default(); schema.definitions.len()];
    let stems: Vec<_> = schema.sources.iter().map(|source| source.stem()).collect();
    for (path, rule) in &options.rules {
        if matches!(rule, Rule::Lazy) && !options.borrowed {
            let error = Diagnostic::error(format!("`{path}` cannot be lazy in owned output"));
            diagnostics.push(error.help("a lazy field borrows the input: turn on `borrowed`"));
            continue;
        }
        let mut applied = false;
        for (index, extras) in extras.iter_mut().enumerate() {
            let stem = &stems[schema.definitions[index].file()];
            applied |= apply_to(schema, index, extras, &Selector { path, stem }, rule);
        }
        if !applied {
            diagnostics.push(unmatched(schema, &stems, path, rule));
        }
    }
    extras
}

/// A schema path, as seen from one file.
struct Selector<'a> {
    path: &'a str,
    stem: &'a str,
}

impl Selector<'_> {
    fn selects_file(&self) -> bool {
        self.path == "*" || self.path == self.stem
    }

    fn is(&self, name: &str) -> bool {
        self.path == name
            || self
                .path
                .strip_prefix(self.stem)
                .and_then(|rest| rest.strip_prefix('.'))
                == Some(name)
    }
}

fn apply_to(
    schema: &mut Schema,
    index: usize,
    extras: &mut Extras,
    selector: &Selector,
    rule: &Rule,
) -> bool {
    let definition = &schema.definitions[index];
    let name = &definition.item.name;
    let is_selected = selector.selects_file() || selector.is(name);
    let has_derives = is_selected && matches!(definition.body, Body::Struct(_) | Body::Enum(_));
    let fields = definition.fields().iter().enumerate();
    let fields = fields
        .filter(|(_, field)| is_selected || selector.is(&format!("{name}.{}", field.item.name)));
    match rule {
        Rule::Derive(derive) if has_derives => extras.derives.push(derive.clone()),
        Rule::TypeAttribute(attribute) if has_derives => extras.attributes.push(attribute.clone()),
        Rule::Extern(path) if selector.selects_file() => {
            extras.elsewhere = Some(Elsewhere::InModule(path.clone()))
        }
        Rule::Extern(path) if is_selected => extras.elsewhere = Some(Elsewhere::At(path.clone())),
        Rule::FieldAttribute(attribute) => {
            let added = fields.map(|(field, _)| {
                extras
                    .field_attributes
                    .entry(field)
                    .or_default()
                    .push(attribute.clone())
            });
            return added.count() > 0;
        }
        Rule::Boxed | Rule::Lazy => {
            let changes = fields.filter_map(|(index, field)| match rule {
                Rule::Lazy => Some((index, make_lazy(schema, &field.ty)?)),
                _ => Some((index, (field.ty.clone(), Storage::Boxed))),
            });
            let changes: Vec<_> = changes.collect();
            let applied = !changes.is_empty();
            if let Body::Struct(body) = &mut schema.definitions[index].body {
                for (index, change) in changes {
                    let field = &mut body.fields[index];
                    (field.ty, field.storage) = change;
                }
            }
            return applied;
        }
        _ => return false,
    }
    true
}

fn unmatched(schema: &Schema, stems: &[String], path: &str, rule: &Rule) -> Diagnostic {
    let wanted = match rule {
        Rule::Derive(_) | Rule::TypeAttribute(_) => "struct, union or enum".into(),
        Rule::Extern(_) => "file or type".into(),
        Rule::FieldAttribute(_) | Rule::Boxed => "field".into(),
        Rule::Lazy => format!("field whose type is {LAZY_TYPES}"),
    };
    let paths_of = |definition: &Definition| {
        let (name, stem) = (&definition.item.name, &stems[definition.file()]);
        let fields = definition
            .fields()
            .iter()
            .map(|field| format!("{name}.{}", field.item.name));
        fields
            .chain([name.clone()])
            .flat_map(|path| [format!("{stem}.{path}"), path])
            .collect::<Vec<_>>()
    };
    let paths: Vec<_> = schema
        .definitions
        .iter()
        .flat_map(paths_of)
        .chain(stems.iter().cloned())
        .collect();
    let error = Diagnostic::error(format!("the schema path `{path}` matches no {wanted}"));
    if paths.iter().any(|known| known == path) {
        return error;
    }
    error
        .help("a path is `*`, `file`, `Type` or `Type.field`, with the names of the IDL")
        .suggest(path, paths)
}
