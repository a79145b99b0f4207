//! Outputs that appear whole or not at all.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use same_file::Handle;
use tempfile::TempPath;

use crate::name;

/// A file that takes its name on [`commit`](Self::commit). Until then the old one stays as it was.
pub struct Output {
    path: PathBuf,
    file: File,
    /// The temporary file and what it replaces. Devices and pipes are written directly.
    pending: Option<(TempPath, PathBuf)>,
}

impl Output {
    pub fn create(path: &Path) -> Result<Self> {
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
