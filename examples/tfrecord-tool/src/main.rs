//! Counts, verifies, indexes and salvages TFRecord files.

mod damage;
mod files;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Parser;
use example_support::{name, unless_closed};
use tightwire::tfrecord::{Compression, DEFAULT_MAX_RECORD_LEN, Index, Writer};

use damage::pass_damage;
use files::{Input, create_output};

/// Counts, verifies, indexes and salvages TFRecord files: plain, GZIP or ZLIB.
///
/// A FILE of `-` is standard input.
#[derive(Parser)]
#[command(version)]
enum Command {
    /// Print the number of records; a damaged file is an error
    Count { file: PathBuf },
    /// Check every record and print where any damage is; the exit status is 1 if there is some
    Verify {
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
    },
    /// Write a DALI-style index of a plain file
    Index {
        file: PathBuf,
        /// Where to write it [default: standard output]
        #[arg(short, long, value_name = "OUT")]
        output: Option<PathBuf>,
    },
    /// Copy the intact records to a new file, and print what was dropped
    Salvage {
        file: PathBuf,
        /// The new file; compressed if it is named .gz or .zz
        #[arg(short, long, value_name = "OUT")]
        output: PathBuf,
        /// Drop longer records
        #[arg(long, value_name = "BYTES", default_value_t = DEFAULT_MAX_RECORD_LEN)]
        max_record_len: usize,
    },
}

fn main() -> ExitCode {
    let succeeded = match Command::parse() {
        Command::Count { file } => count(&file).map(|()| true),
        Command::Verify { files } => {
            Ok(files.iter().filter(|file| !report(verify(file))).count() == 0)
        }
        Command::Index { file, output } => index(&file, output.as_deref()).map(|()| true),
        Command::Salvage {
            file,
            output,
            max_record_len,
        } => salvage(&file, &output, max_record_len).map(|()| true),
    };
    if report(succeeded) {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    }
}

fn report(succeeded: Result<bool>) -> bool {
    succeeded.unwrap_or_else(|error| {
        let _ = writeln!(io::stderr(), "error: {error:#}");
        false
    })
}

fn count(path: &Path) -> Result<()> {
    let mut input = Input::open(path)?;
    while input
        .reader
        .skip_record()
        .with_context(|| name(path))?
        .is_some()
    {}
    input.say(format!("{} {}", input.reader.record_number(), name(path)))
}

/// Returns whether the file is intact.
fn verify(path: &Path) -> Result<bool> {
    let mut input = Input::open(path)?;
    let (mut intact, mut damaged) = (0_u64, false);
    loop {
        match input.reader.skip_record() {
            Ok(Some(_)) => intact += 1,
            Ok(None) => break,
            Err(error) => {
                damaged = true;
                let damage = pass_damage(&mut input.reader, error).with_context(|| name(path))?;
                input.say(format!("{}: {}", name(path), damage.causes))?;
                if damage.end.is_none() {
                    break;
                }
            }
        }
    }
    let verdict = if damaged { "damaged" } else { "ok" };
    input.say(format!(
        "{}: {verdict}, {}",
        name(path),
        counted(intact, "intact record")
    ))?;
    Ok(!damaged)
}

fn index(path: &Path, output_path: Option<&Path>) -> Result<()> {
    let output = output_path
        .map(|output| create_output(output, path))
        .transpose()?;
    let index = Index::build(Input::open(path)?.reader).with_context(|| name(path))?;
    let Some(output) = output else {
        return unless_closed(index.write(io::stdout().lock()));
    };
    index.write(output.file()).with_context(|| output.name())?;
    output.commit()
}

fn salvage(path: &Path, output_path: &Path, max_record_len: usize) -> Result<()> {
    let mut input = Input::open(path)?;
    input.reader.set_max_record_len(max_record_len);
    let output = create_output(output_path, path)?;
    let mut writer =
        Writer::with_compression(output.file(), Compression::from_extension(output_path));
    // The report must not end up among the records.
    input.speaks_on_stderr = output.is_stdout();
    let (mut kept, mut places) = (0_u64, 0_u64);
    loop {
        match input.reader.next_record() {
            Ok(Some(record)) => {
                writer.write_record(record).with_context(|| output.name())?;
                kept += 1;
            }
            Ok(None) => break,
            Err(error) => {
                places += 1;
                let start = error.offset();
                let damage = pass_damage(&mut input.reader, error).with_context(|| name(path))?;
                let extent = damage
                    .end
                    .map_or("the rest".into(), |end| counted(end - start, "byte"));
                input.say(format!("dropped {extent}: {}", damage.causes))?;
                if damage.end.is_none() {
                    break;
                }
            }
        }
    }
    writer.finish().with_context(|| output.name())?;
    output.commit()?;
    let (kept, places) = (counted(kept, "record"), counted(places, "damaged part"));
    input.say(format!(
        "kept {kept} in {}, dropped {places}",
        name(output_path)
    ))
}

fn counted(count: u64, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}
