//! Prints an integer column of a Parquet file: the footer finds its pages, the kernels decode them,
//! and the assembler puts lists back together.

mod page;
mod rows;
mod values;

use std::fs::File;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Error, Result, bail, ensure};
use clap::Parser;
use example_support::{buffered, exit_status, name, printable};
use tightwire::parquet::{
    FileBytes, Footer, Node, OwnedFooter, RowGroup, SchemaTree, Type, read_range,
};

use page::ChunkReader;
use rows::Rows;
use values::Value;

/// Prints an int32 or int64 column of a Parquet file, a row a line, as JSON.
///
/// The column may be in lists. Its pages may be plain, dictionary or delta encoded, and uncompressed
/// or Snappy. Dates, times and decimals are printed as the integers that are stored.
#[derive(Parser)]
#[command(version)]
struct Args {
    file: PathBuf,
    /// A column such as `address.zip`, or a list or group that holds only one
    column: String,
}

fn main() -> ExitCode {
    let args = Args::parse();
    exit_status(run(&args).with_context(|| name(&args.file)))
}

fn run(args: &Args) -> Result<()> {
    let file = File::open(&args.file)?;
    let footer = OwnedFooter::read(&file).map_err(Error::msg)?;
    let footer = footer.get();
    let schema = footer.schema().map_err(Error::msg)?;
    let leaf = find(&schema, &args.column)?;
    let print_group = match leaf.physical_type() {
        Some(Type::INT32) => print_group::<i32>,
        Some(Type::INT64) => print_group::<i64>,
        other => bail!(
            "{} is {:?}, not INT32 or INT64",
            path(leaf),
            other.context("no type")?
        ),
    };
    let out = &mut buffered(io::stdout().lock());
    for (index, group) in footer.metadata.row_groups.iter().enumerate() {
        print_group(&file, footer, group, leaf, out)
            .with_context(|| format!("row group {index}"))?;
    }
    Ok(out.flush()?)
}

fn path(leaf: Node<'_>) -> String {
    printable(&leaf.path().join(".")).into()
}

/// The column called `wanted`, or else the only one below it.
fn find<'t>(schema: &'t SchemaTree<'_>, wanted: &str) -> Result<Node<'t>> {
    let rest_of = |leaf: &Node<'_>| Some(leaf.path().join(".").strip_prefix(wanted)?.to_owned());
    let mut leaves = Vec::from_iter(
        schema
            .columns()
            .filter(|leaf| rest_of(leaf).is_some_and(|rest| rest.is_empty())),
    );
    if leaves.is_empty() {
        leaves.extend(
            schema
                .columns()
                .filter(|leaf| rest_of(leaf).is_some_and(|rest| rest.starts_with('.'))),
        );
    }
    let some_of = |leaves: Vec<Node<'_>>| {
        let more = if leaves.len() > 8 { ", ..." } else { "" };
        Vec::from_iter(leaves.into_iter().take(8).map(path)).join(", ") + more
    };
    match leaves[..] {
        [leaf] => Ok(leaf),
        [] => bail!(
            "no column is called {wanted:?}; there are: {}",
            some_of(schema.columns().collect())
        ),
        _ => bail!("{wanted:?} names several columns: {}", some_of(leaves)),
    }
}

fn print_group<T: Value>(
    file: &File,
    footer: &Footer<'_>,
    group: &RowGroup<'_>,
    leaf: Node<'_>,
    out: &mut impl Write,
) -> Result<()> {
    let chunk = leaf
        .column()
        .and_then(|column| group.columns.get(column))
        .context("no chunk")?;
    let range = footer.chunk_range(&chunk).map_err(Error::msg)?;
    let bytes = read_range(file, range.clone()).map_err(Error::msg)?;
    let pages = footer
        .pages(&chunk, FileBytes::at(range.start, &bytes))
        .map_err(Error::msg)?;
    let mut reader = ChunkReader::<T>::new(leaf, chunk.meta_data.context("no metadata")?.codec)?;
    let mut rows = Rows::new(leaf, out);
    for page in pages {
        let page = page.map_err(Error::msg)?;
        reader
            .read(&page, &mut rows)
            .with_context(|| format!("the page at byte {}", page.offset))?;
    }
    let (found, expected) = (rows.finish()?, group.num_rows);
    ensure!(
        found == expected,
        "the pages hold {found} rows, but the footer says {expected}"
    );
    Ok(())
}
