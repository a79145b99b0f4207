//! `compat`: pairs the definitions of two versions of a schema, and compares each pair.
//!
//! Definitions are paired by name, and by being the types of fields that are paired, so a type
//! that is only renamed or moved breaks nothing.

mod members;
mod naive;
mod types;

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use tightwire_idl::model::*;

use crate::streams::{self, Includes, WireFormat};

#[derive(clap::Args)]
pub struct Compat {
    /// The schema that wrote the stored data, and that old readers have
    old: PathBuf,
    /// The schema that is to replace it
    new: PathBuf,
    #[command(flatten)]
    includes: Includes,
    /// The format of the data
    #[arg(long, value_enum, default_value = "thrift")]
    format: WireFormat,
}

impl Compat {
    pub fn run(self) -> Result<ExitCode> {
        streams::refuse_stdin_twice([&self.old, &self.new]);
        let (old, new) = (
            self.includes.load(&self.old, self.format)?,
            self.includes.load(&self.new, self.format)?,
        );
        let findings = Comparison::run(&old, &new, self.format);
        let sources: Vec<_> = old.sources.into_iter().chain(new.sources).collect();
        match findings.finish(&sources) {
            Ok(warnings) if warnings.is_empty() => streams::print_report("no breaking change")?,
            Ok(warnings) => {
                streams::print_report(format_args!("{warnings:#}\n\nno breaking change"))?
            }
            Err(breaks) => return streams::print_report(breaks).map(|()| ExitCode::FAILURE),
        }
        Ok(ExitCode::SUCCESS)
    }
}

/// What a change does.
#[derive(Clone, Copy)]
enum Effect<'a> {
    Breaks(&'a str),
    /// The bytes stay readable both ways.
    Notable(&'a str),
}

struct Comparison<'a> {
    old: &'a Schema,
    new: &'a Schema,
    format: WireFormat,
    paired: HashSet<(DefinitionId, DefinitionId)>,
    pending: Vec<(DefinitionId, DefinitionId)>,
    findings: Diagnostics,
}

impl<'a> Comparison<'a> {
    fn run(old: &'a Schema, new: &'a Schema, format: WireFormat) -> Diagnostics {
        let mut comparison = Self {
            old,
            new,
            format,
            paired: HashSet::new(),
            pending: Vec::new(),
            findings: Diagnostics::default(),
        };
        let new_names: HashMap<_, _> = named(new).collect();
        let mut removed = Vec::new();
        for (key, id) in named(old) {
            match new_names.get(&key) {
                Some(&new_id) => comparison.pair(id, new_id),
                None => removed.push(id),
            }
        }
        while let Some((old_id, new_id)) = comparison.pending.pop() {
            comparison.definitions(old_id, new_id);
        }
        let renamed: HashSet<_> = comparison.paired.iter().map(|&(id, _)| id).collect();
        for id in removed.into_iter().filter(|id| !renamed.contains(id)) {
            let effect = match old[id].body {
                Body::Struct(_) => Effect::Breaks("stored values of it have no type to be read as"),
                Body::Service(_) => Effect::Breaks("old clients still call it"),
                _ => Effect::Notable("code that names it must change, but no data does"),
            };
            let (item, start) = (
                &old[id].item,
                Span {
                    file: 0,
                    start: 0,
                    end: 0,
                },
            );
            comparison.report(
                format!("`{}` was removed", item.name),
                (item.span, "defined here"),
                (start, "not in this file"),
                effect,
            );
        }
        comparison.findings
    }

    fn pair(&mut self, old: DefinitionId, new: DefinitionId) {
        if self.paired.insert((old, new)) {
            self.pending.push((old, new));
        }
    }

    fn report(&mut self, title: String, old: (Span, &str), new: (Span, &str), effect: Effect) {
        let finding = match effect {
            Effect::Breaks(why) => Diagnostic::error(title).help(why),
            Effect::Notable(why) => Diagnostic::warning(title).help(why),
        };
        // The new schema's files are shown as if they followed the old one's.
        let new_span = Span {
            file: self.old.sources.len() + new.0.file,
            ..new.0
        };
        self.findings.push(
            finding
                .at(new_span, format!("new: {}", new.1))
                .at(old.0, format!("old: {}", old.1)),
        );
    }

    fn definitions(&mut self, old_id: DefinitionId, new_id: DefinitionId) {
        let (old, new) = (&self.old[old_id], &self.new[new_id]);
        match (&old.body, &new.body) {
            (Body::Struct(_), Body::Struct(_)) if self.format == WireFormat::Naive => {
                self.positional_fields((&old.item, old.fields()), (&new.item, new.fields()))
            }
            (Body::Struct(old_body), Body::Struct(new_body)) => {
                self.structs((&old.item, old_body), (&new.item, new_body))
            }
            (Body::Enum(old_values), Body::Enum(new_values)) => {
                self.enums(old_values, (&new.item, new_values))
            }
            (Body::Service(_), Body::Service(_)) => self.services(old_id, new_id),
            (Body::Const(old_type, old_value), Body::Const(new_type, new_value)) => {
                if !self.is_same_value((old_type, old_value), (new_type, new_value)) {
                    let title = format!("the constant `{}` changed", new.item.name);
                    let effect = Effect::Notable("old and new code now disagree on it");
                    self.report(
                        title,
                        (old.item.span, "one value"),
                        (new.item.span, "another"),
                        effect,
                    );
                }
            }
            _ => self.types(
                &new.item.name,
                (&old.item, &Type::Named(old_id)),
                (&new.item, &Type::Named(new_id)),
            ),
        }
    }
}

/// The definitions written in the file that was given, by kind and name. Those of its includes
/// count as far as it uses them.
fn named(schema: &Schema) -> impl Iterator<Item = ((&str, &str), DefinitionId)> {
    let own = schema
        .iter()
        .filter(|(_, definition)| definition.file() == 0);
    own.filter_map(|(id, definition)| {
        let kind = match &definition.body {
            Body::Struct(Struct {
                kind: StructKind::Arguments | StructKind::Result,
                ..
            }) => return None,
            Body::Const(..) => "constant",
            Body::Service(_) => "service",
            _ => "type",
        };
        Some(((kind, definition.item.name.as_str()), id))
    })
}
