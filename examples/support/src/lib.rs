//! What the example commands share.

mod output;

use std::borrow::Cow;
use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result};

pub use output::Output;

/// Linux caches a file in larger pages, and so sooner, when it is written in large pieces.
pub fn buffered<W: Write>(out: W) -> BufWriter<W> {
    BufWriter::with_capacity(1 << 20, out)
}

/// Prints an error on one line, unless it is only that standard output was closed.
pub fn exit_status(result: Result<()>) -> ExitCode {
    match result {
        Err(error) if !error.downcast_ref().is_some_and(is_closed_pipe) => {
            let _ = writeln!(io::stderr(), "error: {error:#}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn is_closed_pipe(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::BrokenPipe
}

/// A reader that has gone away is no failure, and must not change the exit status.
pub fn unless_closed(written: io::Result<()>) -> Result<()> {
    match written {
        Err(error) if is_closed_pipe(&error) => Ok(()),
        written => written.context("standard output"),
    }
}

/// Text from a file in a form that is safe to show on a terminal.
pub fn printable(text: &str) -> Cow<'_, str> {
    match text.contains(char::is_control) {
        true => format!("{text:?}").into(),
        false => text.into(),
    }
}

/// A path as [`printable`] text.
pub fn name(path: &Path) -> String {
    printable(&path.to_string_lossy()).into()
}
