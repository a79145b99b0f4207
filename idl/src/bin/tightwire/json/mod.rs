//! `decode` and `encode`. With a schema, the JSON is what serde gives for the generated types.

mod decode;
mod encode;
mod index;
mod naive;

use std::io::{IsTerminal, Write};
use std::marker::PhantomData;
use std::mem::ManuallyDrop;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow, bail};
use serde::Serialize;
use serde::de::DeserializeSeed;
use tightwire::thrift::{self, Value};
use tightwire_idl::model::{Diagnostic, Schema, Type};

use crate::streams::{self, Includes, WireFormat};
use index::Index;

#[derive(clap::Args)]
pub struct Convert {
    /// The schema; without one, the JSON has field ids and wire types
    #[arg(long, value_name = "FILE", requires = "type_name")]
    schema: Option<PathBuf>,
    /// The struct, union or exception: `Order`, `shared.Money` or `Service.function_args`
    #[arg(long = "type", value_name = "NAME", requires = "schema")]
    type_name: Option<String>,
    #[command(flatten)]
    includes: Includes,
    /// The format of the data; NaiveBuffer needs a schema
    #[arg(
        long,
        value_enum,
        default_value = "thrift",
        requires_if("naive", "schema")
    )]
    format: WireFormat,
    /// The file to read
    #[arg(default_value = "-")]
    input: PathBuf,
}

impl Convert {
    pub fn decode(self) -> Result<ExitCode> {
        let root = self.root()?;
        let bytes = streams::read(&self.input)?;
        let input = || streams::name(&self.input);
        if let (Some((schema, ty)), WireFormat::Naive) = (&root, self.format) {
            return print_json(&naive::read(&Index::new(schema), ty, &bytes).with_context(input)?);
        }
        let value: Value = thrift::from_slice(&bytes).map_err(|error| {
            let place = root
                .as_ref()
                .map(|(schema, ty)| decode::name_path(schema, ty, &error.path()));
            malformed(&error, place, &bytes).context(input())
        })?;
        // The process is about to end, and freeing the trees would take a fifth of its time.
        let value = ManuallyDrop::new(value);
        match &root {
            Some((schema, ty)) => {
                let index = Index::new(schema);
                let json = decode::conform(&index, ty, &value).with_context(input)?;
                print_json(&*ManuallyDrop::new(json))
            }
            None => print_json(&*value),
        }
    }

    pub fn encode(self) -> Result<ExitCode> {
        if std::io::stdout().is_terminal() {
            bail!("the output is binary: redirect it to a file or a pipe");
        }
        let root = self.root()?;
        let json = streams::read(&self.input)?;
        let value = match &root {
            Some((schema, ty)) => encode::read(&Index::new(schema), ty, &json, self.format),
            None => parse_json(&json, PhantomData),
        };
        let bytes = value
            .and_then(|value| match (&root, self.format) {
                (Some((schema, ty)), WireFormat::Naive) => {
                    let mut bytes = Vec::new();
                    naive::write(schema, ty, &value, &mut bytes);
                    Ok(bytes)
                }
                _ => Ok(thrift::to_vec(&value)?),
            })
            .with_context(|| streams::name(&self.input))?;
        streams::print(|out| out.write_all(&bytes))?;
        Ok(ExitCode::SUCCESS)
    }

    fn root(&self) -> Result<Option<(Schema, Type)>> {
        let (Some(path), Some(name)) = (&self.schema, &self.type_name) else {
            return Ok(None);
        };
        streams::refuse_stdin_twice([path, &self.input]);
        let schema = self.includes.load(path, self.format)?;
        let ty = find_struct(&schema, name)?;
        Ok(Some((schema, ty)))
    }
}

/// A name is looked up as the schema would write it, or else in whichever include has it.
fn find_struct(schema: &Schema, name: &str) -> Result<Type> {
    let structs = schema
        .iter()
        .filter(|&(id, _)| schema.as_struct(&Type::Named(id)).is_some());
    let names = structs.map(|(id, definition)| {
        let (local, file) = (&definition.item.name, definition.file());
        (
            id,
            file,
            local.clone(),
            format!("{}.{local}", schema.sources[file].stem()),
        )
    });
    let names: Vec<_> = names.collect();
    let found: Vec<_> = names
        .iter()
        .filter(|(_, _, local, qualified)| name == local || name == qualified)
        .collect();
    let error = match found[..] {
        [&(id, 0, ..), ..] | [&(id, ..)] => return Ok(Type::Named(id)),
        [] => Diagnostic::error(format!(
            "the schema has no struct, union or exception `{name}`"
        ))
        .suggest(
            name,
            names
                .iter()
                .flat_map(|(_, _, local, qualified)| [local, qualified]),
        ),
        [(.., first), (.., second), ..] => {
            Diagnostic::error(format!("several included files define `{name}`"))
                .help(format!("write `{first}` or `{second}`"))
        }
    };
    Err(tightwire_idl::Error::from(error).into())
}

fn malformed(error: &tightwire::Error, place: Option<String>, bytes: &[u8]) -> anyhow::Error {
    let hint = match bytes {
        [b'P', b'A', b'R', b'1' | b'E', ..] => {
            "; this looks like a whole Parquet file, not one struct"
        }
        [0x82, kind, ..] if kind & 0x1f == 1 => {
            "; this looks like a message, whose struct follows a header"
        }
        [0x80, 0x01, ..] => "; this looks like Thrift's binary protocol",
        [b'{', ..] => "; this looks like JSON",
        _ => "",
    };
    match place.zip(error.offset()) {
        Some((place, offset)) => anyhow!("{place}: {} (at byte {offset}){hint}", error.message()),
        None => anyhow!("{error}{hint}"),
    }
}

fn print_json(value: &impl Serialize) -> Result<ExitCode> {
    streams::print(|out| {
        serde_json::to_writer_pretty(&mut *out, value)?;
        writeln!(out)
    })?;
    Ok(ExitCode::SUCCESS)
}

/// `seed` must limit its own depth.
fn parse_json<'de>(
    json: &'de [u8],
    seed: impl DeserializeSeed<'de, Value = Value>,
) -> Result<Value> {
    if json.iter().take(4).any(|&byte| byte == 0) {
        bail!("this is not UTF-8 text; if it is UTF-16, save it as UTF-8");
    }
    let mut parser = serde_json::Deserializer::from_slice(
        json.strip_prefix("\u{feff}".as_bytes()).unwrap_or(json),
    );
    parser.disable_recursion_limit();
    let value = seed.deserialize(&mut parser)?;
    parser.end()?;
    Ok(value)
}
