//! Gives everything a Rust name that is idiomatic, legal and unique.

use std::collections::{HashMap, HashSet};

use heck::{ToShoutySnakeCase, ToSnakeCase, ToUpperCamelCase};

use crate::model::*;

/// The field or variant that keeps what the schema does not know.
pub const UNKNOWN_FIELDS: &str = "unknown_fields";
pub const UNKNOWN_MEMBER: &str = "Unknown";

/// Keywords of any edition that `r#` makes legal.
const KEYWORDS: [&str; 48] = [
    "abstract", "as", "async", "await", "become", "box", "break", "const", "continue", "do", "dyn",
    "else", "enum", "extern", "false", "final", "fn", "for", "gen", "if", "impl", "in", "let",
    "loop", "macro", "match", "mod", "move", "mut", "override", "priv", "pub", "ref", "return",
    "static", "struct", "trait", "true", "try", "type", "typeof", "unsafe", "unsized", "use",
    "virtual", "where", "while", "yield",
];

pub struct Names {
    /// By file.
    pub modules: Vec<String>,
    /// By definition.
    pub definitions: Vec<String>,
    /// The fields, values or functions of each definition.
    pub members: Vec<Vec<String>>,
}

#[derive(Clone, Copy)]
pub enum Case {
    Camel,
    Snake,
    Shouty,
}

impl Case {
    pub fn apply(self, name: &str) -> String {
        let ascii = name.replace(|c: char| !c.is_ascii_alphanumeric(), "_");
        let ascii = if ascii.contains(|c| c != '_') {
            &ascii
        } else {
            "unnamed"
        };
        let name = match self {
            Self::Camel => ascii.to_upper_camel_case(),
            Self::Snake => ascii.to_snake_case(),
            Self::Shouty => ascii.to_shouty_snake_case(),
        };
        if name.starts_with(|c: char| c.is_ascii_digit()) {
            format!("_{name}")
        } else {
            name
        }
    }
}

/// A name to be given out.
pub struct Wish {
    name: String,
    /// Goes before a number that tells it from another.
    joint: &'static str,
    /// Lower goes first: a name chosen by annotation, then one that is spelled as in the schema.
    rank: u8,
}

impl Wish {
    pub fn new(written: &str, case: Case) -> Self {
        let name = case.apply(written);
        let joint = if matches!(case, Case::Camel) { "" } else { "_" };
        Self {
            rank: if name == written { 1 } else { 2 },
            name,
            joint,
        }
    }

    fn of(item: &Item, case: Case) -> Self {
        let wish = Self::new(&item.name, case);
        match item.rust_name.clone() {
            Some(name) => Self {
                name,
                rank: 0,
                ..wish
            },
            None => wish,
        }
    }
}

/// One distinct identifier for each wish, and none of `reserved`.
pub fn grant(wishes: impl IntoIterator<Item = Wish>, reserved: &[&str]) -> Vec<String> {
    let mut wishes: Vec<_> = wishes.into_iter().enumerate().collect();
    wishes.sort_by_key(|(_, wish)| wish.rank);
    let mut taken = HashSet::with_capacity(reserved.len() + wishes.len());
    taken.extend(reserved.iter().map(|&name| name.to_owned()));
    let mut names = vec![String::new(); wishes.len()];
    // Those that clash are numbered last, so that they take no name that another wished for.
    wishes.retain(|(index, wish)| {
        names[*index] = identifier(&wish.name);
        !taken.insert(names[*index].clone())
    });
    let mut last_numbers = HashMap::new();
    for (index, Wish { name, joint, .. }) in wishes {
        let number = last_numbers.entry(name.clone()).or_insert(1);
        while !taken.insert(names[index].clone()) {
            *number += 1;
            names[index] = format!("{name}{joint}{number}");
        }
    }
    names
}

fn identifier(name: &str) -> String {
    match name {
        "crate" | "self" | "Self" | "super" => format!("{name}_"),
        _ if KEYWORDS.contains(&name) => format!("r#{name}"),
        _ => name.into(),
    }
}

/// An identifier without its `r#`.
pub fn bare(identifier: &str) -> &str {
    identifier.strip_prefix("r#").unwrap_or(identifier)
}

/// Whether a constant can be a Rust `const`. One that allocates is a function.
pub fn is_const_item(schema: &Schema, ty: &Type) -> bool {
    schema.peel(ty).elements().next().is_none() && schema.as_struct(ty).is_none()
}

impl Names {
    pub fn new(schema: &Schema) -> Self {
        let mut by_file: Vec<Vec<_>> = schema.sources.iter().map(|_| Vec::new()).collect();
        for (id, definition) in schema.iter() {
            let wish = match &definition.body {
                Body::Const(ty, _) => {
                    let case = if is_const_item(schema, ty) {
                        Case::Shouty
                    } else {
                        Case::Snake
                    };
                    let wish = Wish::of(&definition.item, case);
                    Wish {
                        rank: wish.rank + 3,
                        ..wish
                    }
                }
                Body::Struct(Struct {
                    kind: StructKind::Arguments | StructKind::Result,
                    ..
                }) => Wish {
                    rank: 3,
                    ..Wish::of(&definition.item, Case::Camel)
                },
                _ => Wish::of(&definition.item, Case::Camel),
            };
            by_file[definition.file()].push((id, wish));
        }
        let mut definitions = vec![String::new(); schema.definitions.len()];
        for wishes in by_file {
            let (ids, wishes): (Vec<_>, Vec<_>) = wishes.into_iter().unzip();
            ids.into_iter()
                .zip(grant(wishes, &[]))
                .for_each(|(id, name)| definitions[id.0] = name);
        }
        Self {
            modules: modules(&schema.sources),
            definitions,
            members: schema.definitions.iter().map(members).collect(),
        }
    }
}

fn members(definition: &Definition) -> Vec<String> {
    let fields = |case| {
        definition
            .fields()
            .iter()
            .map(move |field| Wish::of(&field.item, case))
    };
    match &definition.body {
        Body::Struct(body) if body.kind == StructKind::Union => {
            grant(fields(Case::Camel), &[UNKNOWN_MEMBER])
        }
        Body::Enum(values) => grant(
            values
                .iter()
                .map(|value| Wish::of(&value.item, Case::Shouty)),
            &[],
        ),
        Body::Service(service) => grant(
            service
                .functions
                .iter()
                .map(|function| Wish::of(&function.item, Case::Shouty)),
            &[],
        ),
        _ => grant(fields(Case::Snake), &[UNKNOWN_FIELDS]),
    }
}

/// Files of one name are told apart by their folders.
fn modules(sources: &[Source]) -> Vec<String> {
    let mut counts = HashMap::<_, usize>::new();
    for source in sources {
        *counts.entry(Case::Snake.apply(&source.stem())).or_default() += 1;
    }
    let wish = |source: &Source| {
        let stem = source.stem();
        let folder = source.path.parent().and_then(|parent| parent.file_name());
        match folder.filter(|_| counts[&Case::Snake.apply(&stem)] > 1) {
            Some(folder) => Wish::new(&format!("{}_{stem}", folder.display()), Case::Snake),
            None => Wish::new(&stem, Case::Snake),
        }
    };
    grant(sources.iter().map(wish), &["r#mod"])
}
