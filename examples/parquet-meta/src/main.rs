//! Shows and edits the metadata of Parquet files, reading only the bytes that it needs.

mod bounds;
mod chunks;
mod pages;
mod summary;
mod table;
mod types;

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use clap::{Args, Parser, Subcommand};
use example_support::{Output, buffered, exit_status, name};
use tightwire::parquet::{Node, OwnedFooter, RawFooter, SchemaTree};

/// Shows the schema, row groups, columns and pages of a Parquet file, and edits its metadata.
#[derive(Parser)]
#[command(
    version,
    args_conflicts_with_subcommands = true,
    arg_required_else_help = true
)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    show: Option<Show>,
}

#[derive(Args)]
struct Show {
    file: PathBuf,
    /// Print the whole footer as JSON; of an encrypted one, the part in the clear
    #[arg(long, conflicts_with_all = ["column", "pages"])]
    json: bool,
    /// Show each chunk of one column, or of all columns in a group: `address.city`
    #[arg(long, value_name = "PATH")]
    column: Option<String>,
    /// Show each page
    #[arg(long)]
    pages: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Copy a file with key-value metadata added or replaced; its data is not touched
    Set {
        file: PathBuf,
        #[arg(required = true, value_name = "KEY=VALUE", value_parser = key_and_value)]
        entries: Vec<(String, String)>,
        /// The new file, which may be FILE; a failure leaves it as it was
        #[arg(short, long, value_name = "OUT")]
        output: PathBuf,
    },
}

fn key_and_value(entry: &str) -> Result<(String, String), &'static str> {
    let (key, value) = entry
        .split_once('=')
        .filter(|(key, _)| !key.is_empty())
        .ok_or("expected KEY=VALUE")?;
    Ok((key.into(), value.into()))
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    exit_status(match (cli.command, cli.show) {
        (
            Some(Command::Set {
                file,
                entries,
                output,
            }),
            _,
        ) => set(&file, &entries, &output),
        (None, Some(options)) => show(&options).with_context(|| name(&options.file)),
        (None, None) => unreachable!("clap asks for one of them"),
    })
}

/// Parquet's errors already say all that their sources do.
trait OneLine<T> {
    fn one_line(self) -> Result<T>;
}

impl<T> OneLine<T> for Result<T, tightwire::parquet::Error> {
    fn one_line(self) -> Result<T> {
        self.map_err(anyhow::Error::msg)
    }
}

fn show(options: &Show) -> Result<()> {
    let file = File::open(&options.file)?;
    let raw = RawFooter::read(&file).one_line()?;
    let out = &mut buffered(io::stdout().lock());
    if options.json {
        match raw.borrowed().crypto_metadata().one_line()? {
            Some(clear) => serde_json::to_writer_pretty(&mut *out, &clear),
            None => serde_json::to_writer_pretty(
                &mut *out,
                &raw.borrowed().decode().one_line()?.metadata,
            ),
        }
        .map_err(io::Error::from)?;
        writeln!(out)?;
        return Ok(out.flush()?);
    }
    if raw.is_encrypted() {
        bail!("the footer is encrypted; --json prints the part that is in the clear");
    }
    let footer = raw.borrowed().decode().one_line()?;
    let schema = footer.schema().one_line()?;
    match (select(&schema, options.column.as_deref())?, options) {
        (columns, Show { pages: true, .. }) => pages::print(out, &footer, &columns, &file)?,
        (
            columns,
            Show {
                column: Some(_), ..
            },
        ) => chunks::print(out, &footer, &columns)?,
        _ => summary::print(out, &footer, &schema, raw.bytes().len())?,
    }
    Ok(out.flush()?)
}

/// The leaves at or below `path`, with their indexes. Names may hold dots, and may repeat.
fn select<'t>(schema: &'t SchemaTree<'_>, path: Option<&str>) -> Result<Vec<(usize, Node<'t>)>> {
    let Some(path) = path else {
        return Ok(schema.columns().enumerate().collect());
    };
    let is_below = |(_, leaf): &(usize, Node<'_>)| {
        let names = leaf.path();
        (1..=names.len())
            .any(|len| path.ends_with(names[len - 1]) && names[..len].join(".") == path)
    };
    let columns: Vec<_> = schema.columns().enumerate().filter(is_below).collect();
    if columns.is_empty() {
        let some: Vec<_> = schema.columns().take(8).map(table::path).collect();
        let more = if schema.columns().len() > some.len() {
            ", ..."
        } else {
            ""
        };
        bail!(
            "no column is called {path:?}; there are: {}{more}",
            some.join(", ")
        );
    }
    Ok(columns)
}

fn set(path: &Path, entries: &[(String, String)], output_path: &Path) -> Result<()> {
    let file = File::open(path).with_context(|| name(path))?;
    let original = OwnedFooter::read(&file)
        .one_line()
        .with_context(|| name(path))?;
    let mut footer = original.get().clone();
    for (key, value) in entries {
        footer.metadata.set_key_value(key.as_str(), value.as_str());
    }
    let output = Output::create(output_path)?;
    let written = footer.write_file(&file, output.file()).one_line();
    written.with_context(|| format!("{} to {}", name(path), output.name()))?;
    output.commit()
}
