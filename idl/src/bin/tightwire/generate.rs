//! `check` and `gen`.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::{Args, ValueEnum};
use tightwire_idl::model::{Body, Schema, StructKind};
use tightwire_idl::{Builder, Collections, Format, Output};

use crate::streams::{self, Includes};

#[derive(Args)]
pub struct Check {
    /// The schemas; their includes are read too
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    includes: Includes,
    /// Your crate's #![recursion_limit], if it is not 128
    #[arg(long, value_name = "N")]
    recursion_limit: Option<usize>,
    /// The wire formats that the schemas are for
    #[arg(long, value_enum, default_value = "thrift")]
    format: Formats,
}

#[derive(Clone, Copy, ValueEnum)]
enum Formats {
    /// Thrift's compact protocol
    Thrift,
    /// NaiveBuffer
    Naive,
    /// The two, on the same types
    Both,
}

impl Check {
    pub fn run(self) -> Result<ExitCode> {
        let output = self.compile(Builder::new())?;
        let lines = summaries(output.schema());
        streams::print(|out| lines.iter().try_for_each(|line| writeln!(out, "{line}")))?;
        Ok(ExitCode::SUCCESS)
    }

    fn compile(&self, builder: Builder) -> Result<Output> {
        let builder = builder.format(match self.format {
            Formats::Thrift => Format::Thrift,
            Formats::Naive => Format::NaiveBuffer,
            Formats::Both => Format::Both,
        });
        streams::refuse_stdin_twice(&self.files);
        let builder = self
            .recursion_limit
            .into_iter()
            .fold(builder, Builder::recursion_limit);
        let inputs: Result<Vec<_>> = self
            .files
            .iter()
            .map(|file| streams::schema_input(file))
            .collect();
        let output = self
            .includes
            .dirs
            .iter()
            .fold(builder, Builder::include_dir)
            .generate_from(&inputs?)?;
        if !output.warnings().is_empty() {
            streams::complain(output.warnings());
        }
        Ok(output)
    }
}

/// For each file read: `shop.thrift: 2 structs, 1 enum`.
fn summaries(schema: &Schema) -> Vec<String> {
    const KINDS: [&str; 7] = [
        "struct",
        "union",
        "exception",
        "enum",
        "typedef",
        "constant",
        "service",
    ];
    let mut counts = vec![[0; KINDS.len()]; schema.sources.len()];
    for definition in &schema.definitions {
        let kind = match &definition.body {
            Body::Struct(body) => match body.kind {
                StructKind::Struct => 0,
                StructKind::Union => 1,
                StructKind::Exception => 2,
                StructKind::Arguments | StructKind::Result => continue,
            },
            Body::Enum(_) => 3,
            Body::Typedef(_) => 4,
            Body::Const(..) => 5,
            Body::Service(_) => 6,
        };
        counts[definition.file()][kind] += 1;
    }
    let files = schema.sources.iter().zip(counts);
    let summaries = files.map(|(source, counts)| {
        let present = KINDS.iter().zip(counts).filter(|&(_, count)| count > 0);
        let parts: Vec<_> = present
            .map(|(kind, count)| format!("{count} {kind}{}", if count == 1 { "" } else { "s" }))
            .collect();
        format!(
            "{}: {}",
            source.name(),
            if parts.is_empty() {
                "no definitions".into()
            } else {
                parts.join(", ")
            }
        )
    });
    summaries.collect()
}

#[derive(Args)]
#[command(after_help = "A PATH is `*`, `file`, `Type` or `Type.field`, with the names of the IDL.")]
pub struct Gen {
    #[command(flatten)]
    schemas: Check,
    /// The folder to write to
    #[arg(short, long, value_name = "DIR")]
    out: PathBuf,
    /// Borrow strings, binaries and lists from the input
    #[arg(long)]
    borrowed: bool,
    /// Implement Serialize and Deserialize
    #[arg(long)]
    serde: bool,
    /// Implement them only when your crate has this feature
    #[arg(long, value_name = "FEATURE")]
    serde_feature: Option<String>,
    /// The Rust types of sets and maps
    #[arg(long, value_enum, default_value = "wire-order", value_name = "KIND")]
    collections: CollectionKind,
    /// Skip unknown fields instead of keeping them
    #[arg(long)]
    drop_unknown_fields: bool,
    /// The path of the runtime, if it is not ::tightwire
    #[arg(long, value_name = "RUST_PATH")]
    runtime_path: Option<String>,
    /// Add a derive to types
    #[arg(long, value_name = "PATH=DERIVE", value_parser = assignment)]
    derive: Vec<(String, String)>,
    /// Add an attribute to types
    #[arg(long, value_name = "PATH=ATTRIBUTE", value_parser = assignment)]
    type_attribute: Vec<(String, String)>,
    /// Add an attribute to fields
    #[arg(long, value_name = "PATH=ATTRIBUTE", value_parser = assignment)]
    field_attribute: Vec<(String, String)>,
    /// Use another crate's module or type for a file or type
    #[arg(long = "extern", value_name = "PATH=RUST_PATH", value_parser = assignment)]
    extern_path: Vec<(String, String)>,
    /// Box fields
    #[arg(long, value_name = "PATH")]
    boxed: Vec<String>,
    /// Leave fields encoded until they are read
    #[arg(long, value_name = "PATH", requires = "borrowed")]
    lazy: Vec<String>,
}

#[derive(Clone, Copy, ValueEnum)]
enum CollectionKind {
    WireOrder,
    Btree,
    Hash,
}

fn assignment(text: &str) -> Result<(String, String), &'static str> {
    let (path, value) = text
        .split_once('=')
        .ok_or("expected a schema path, `=` and a value")?;
    Ok((path.into(), value.into()))
}

impl Gen {
    pub fn run(self) -> Result<ExitCode> {
        let collections = match self.collections {
            CollectionKind::WireOrder => Collections::WireOrder,
            CollectionKind::Btree => Collections::BTree,
            CollectionKind::Hash => Collections::Hash,
        };
        let mut builder = Builder::new()
            .borrowed(self.borrowed)
            .serde(self.serde)
            .collections(collections)
            .unknown_fields(!self.drop_unknown_fields);
        builder = self
            .serde_feature
            .into_iter()
            .fold(builder, Builder::serde_feature);
        builder = self
            .runtime_path
            .into_iter()
            .fold(builder, Builder::runtime_path);
        builder = self.boxed.into_iter().fold(builder, Builder::boxed);
        builder = self.lazy.into_iter().fold(builder, Builder::lazy);
        for (assignments, add) in [
            (self.derive, Builder::derive as fn(_, String, String) -> _),
            (self.type_attribute, Builder::type_attribute),
            (self.field_attribute, Builder::field_attribute),
            (self.extern_path, Builder::extern_path),
        ] {
            builder = assignments
                .into_iter()
                .fold(builder, |builder, (path, value)| add(builder, path, value));
        }
        self.schemas.compile(builder)?.write(self.out)?;
        Ok(ExitCode::SUCCESS)
    }
}
