//! Inputs with a progress bar, and outputs that appear whole or not at all.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use same_file::Handle;
use tempfile::TempPath;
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

pub struct Output {
    path: PathBuf,
    file: File,
    /// The temporary file and what it replaces. Devices and pipes are written directly.
    pending: Option<(TempPath, PathBuf)>,
}

impl Output {
    pub fn create(path: &Path, input: &Path) -> Result<Self> {
        let is_input = path.is_file()
            && Handle::from_path(path).ok() == Some(open(input).with_context(|| name(input))?);
        ensure!(
            !is_input,
            "{} is the input; write to another file",
            name(path)
        );
        Self::start(path).with_context(|| name(path))
    }

    fn start(path: &Path) -> io::Result<Self> {
        if path.exists() && !path.is_file() {
            return Ok(Self {
                path: path.into(),
                file: File::create(path)?,
                pending: None,
            });
        }
        let target = path.canonicalize().or_else(|_| std::path::absolute(path))?;
        let folder = target.parent().unwrap_or(&target);
        let (file, temporary) = tempfile::Builder::new()
            .make_in(folder, |path| File::create_new(path))?
            .into_parts();
        if let Ok(replaced) = target.metadata() {
            file.set_permissions(replaced.permissions())?;
        }
        Ok(Self {
            path: path.into(),
            file,
            pending: Some((temporary, target)),
        })
    }

    pub fn file(&self) -> &File {
        &self.file
    }

    pub fn name(&self) -> String {
        name(&self.path)
    }

    pub fn is_stdout(&self) -> bool {
        let ours = self.file.try_clone().and_then(Handle::from_file);
        ours.is_ok_and(|ours| Handle::stdout().is_ok_and(|stdout| stdout == ours))
    }

    pub fn commit(self) -> Result<()> {
        let Some((temporary, target)) = self.pending else {
            return Ok(());
        };
        let committed = self
            .file
            .sync_all()
            .and_then(|()| Ok(temporary.persist(target)?));
        committed.with_context(|| name(&self.path))
    }
}

/// A reader that has gone away is no failure, and must not change the exit status.
pub fn unless_closed(written: io::Result<()>) -> Result<()> {
    match written {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written.context("standard output"),
    }
}

/// A path as text that is safe to show on a terminal.
pub fn name(path: &Path) -> String {
    let text = path.to_string_lossy();
    if text.contains(char::is_control) {
        format!("{text:?}")
    } else {
        text.into()
    }
}
