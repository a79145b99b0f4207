//! Inputs with a progress bar, and outputs that cannot be the input.

use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use example_support::{Output, name, unless_closed};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use same_file::Handle;
use tightwire::tfrecord::Reader;

/// Less than this is read too quickly to need a progress bar.
const SHOW_PROGRESS_FROM: u64 = 16 << 20;

pub struct Input {
    pub reader: Reader<Box<dyn Read>>,
    pub speaks_on_stderr: bool,
    progress: ProgressBar,
}

impl Input {
    pub fn open(path: &Path) -> Result<Self> {
        let handle = open(path).with_context(|| name(path))?;
        let file = handle.as_file().try_clone()?;
        let metadata = file.metadata()?;
        let (progress, template) = match metadata.len() {
            _ if !metadata.is_file() => (ProgressBar::no_length(), "{bytes} {bytes_per_sec}"),
            ..SHOW_PROGRESS_FROM => (ProgressBar::hidden(), ""),
            len => (
                ProgressBar::new(len),
                "{wide_bar} {bytes}/{total_bytes} {bytes_per_sec} {eta}",
            ),
        };
        let progress = progress
            .with_style(ProgressStyle::with_template(template)?)
            .with_finish(ProgressFinish::AndClear);
        let input: Box<dyn Read> = Box::new(progress.wrap_read(file));
        Ok(Self {
            reader: Reader::detect_named(input, path),
            speaks_on_stderr: false,
            progress,
        })
    }

    /// Prints a line without disturbing the progress bar.
    pub fn say(&self, line: String) -> Result<()> {
        let print = || match self.speaks_on_stderr {
            true => writeln!(io::stderr(), "{line}"),
            false => writeln!(io::stdout(), "{line}"),
        };
        unless_closed(self.progress.suspend(print))
    }
}

fn open(path: &Path) -> io::Result<Handle> {
    if path == Path::new("-") {
        Handle::stdin()
    } else {
        Handle::from_path(path)
    }
}

/// Starts the output at `path`, unless that is the input.
pub fn create_output(path: &Path, input: &Path) -> Result<Output> {
    let is_input = path.is_file()
        && Handle::from_path(path).ok() == Some(open(input).with_context(|| name(input))?);
    ensure!(
        !is_input,
        "{} is the input; write to another file",
        name(path)
    );
    Output::create(path)
}
