//! Files, standard input and output, and readers that go away.

use std::fmt::Display;
use std::io::{self, BufWriter, Read, StdoutLock, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use tightwire_idl::Format;
use tightwire_idl::model::{Input, Schema};

/// The option of every command that reads a schema.
#[derive(clap::Args)]
pub struct Includes {
    /// A folder to search for includes, after the including file's own
    #[arg(short = 'I', long = "include", value_name = "DIR")]
    pub dirs: Vec<PathBuf>,
}

impl Includes {
    /// Reads a schema to use it. Its warnings are left to `check`.
    pub fn load(&self, path: &Path, format: WireFormat) -> Result<Schema> {
        let format = match format {
            WireFormat::Thrift => Format::Thrift,
            WireFormat::Naive => Format::NaiveBuffer,
        };
        Ok(Schema::for_format(&[schema_input(path)?], &self.dirs, format)?.0)
    }
}

/// The format of the data that a command deals with.
#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum WireFormat {
    /// Thrift's compact protocol
    Thrift,
    /// NaiveBuffer
    Naive,
}

pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// Ends the process as wrong usage if more than one path is `-`.
pub fn refuse_stdin_twice<'a>(paths: impl IntoIterator<Item = &'a PathBuf>) {
    if paths.into_iter().filter(|path| is_stdin(path)).count() > 1 {
        clap::Error::raw(
            clap::error::ErrorKind::ArgumentConflict,
            "only one file can come from standard input\n",
        )
        .exit();
    }
}

pub fn name(path: &Path) -> String {
    if is_stdin(path) {
        "<stdin>".into()
    } else {
        path.display().to_string()
    }
}

pub fn schema_input(path: &Path) -> Result<Input> {
    if !is_stdin(path) {
        return Ok(Input::Path(path.into()));
    }
    Input::read(name(path), io::stdin()).context("cannot read standard input")
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let read = if is_stdin(path) {
        io::stdin().read_to_end(&mut bytes).map(|_| bytes)
    } else {
        std::fs::read(path)
    };
    read.with_context(|| format!("cannot read `{}`", name(path)))
}

/// Writes to standard output. A reader that has gone away is no failure.
pub fn print(write: impl FnOnce(&mut BufWriter<StdoutLock>) -> io::Result<()>) -> Result<()> {
    let mut out = BufWriter::with_capacity(1 << 20, io::stdout().lock());
    unless_closed(write(&mut out).and_then(|()| out.flush()))
}

/// Writes a report to standard output, in colour if that is a terminal.
pub fn print_report(report: impl Display) -> Result<()> {
    unless_closed(writeln!(anstream::stdout(), "{report:#}"))
}

/// Writes a report to standard error, in colour if that is a terminal.
pub fn complain(report: impl Display) {
    let _ = writeln!(anstream::stderr(), "{report:#}");
}

fn unless_closed(written: io::Result<()>) -> Result<()> {
    match written {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written.context("cannot write to standard output"),
    }
}
