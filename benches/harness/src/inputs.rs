//! Input files that are made once and kept under `benches/target/inputs`.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

use crate::digest;

fn benches() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .parent()
        .expect("the harness is inside benches/")
}

/// The folder `name`, which `fill` fills the first time. A failed fill is never kept.
pub fn cached(name: &str, fill: impl FnOnce(&Path)) -> PathBuf {
    let folder = benches().join("target/inputs").join(name);
    if !folder.exists() {
        let thread = digest(&(std::process::id(), std::thread::current().id()));
        let partial = folder.with_file_name(format!("partial-{thread:x}"));
        fs::create_dir_all(&partial).expect("create the inputs folder");
        fill(&partial);
        if let Err(error) = fs::rename(&partial, &folder) {
            assert!(
                folder.exists(),
                "cannot create {}: {error}",
                folder.display()
            );
            fs::remove_dir_all(partial).expect("remove the copy that came second");
        }
    }
    folder
}

/// The folder that the Python `script` fills, given its path as the only argument. The script is
/// named relative to `benches/`, and is run again when it changes.
pub fn from_python(script: &str) -> PathBuf {
    let script = benches().join(script);
    let source = fs::read(&script).unwrap_or_else(|error| panic!("{}: {error}", script.display()));
    let stem = script.file_stem().expect("a file name").display();
    cached(&format!("{stem}-{:x}", digest(&source)), |folder| {
        run(Command::new(python()).arg(&script).arg(folder));
    })
}

/// `TIGHTWIRE_PYTHON`, or else a virtual environment made from `benches/requirements.txt`.
pub fn python() -> PathBuf {
    if let Some(python) = env::var_os("TIGHTWIRE_PYTHON") {
        return python.into();
    }
    const PYTHON: &str = if cfg!(windows) {
        "Scripts/python.exe"
    } else {
        "bin/python"
    };
    let requirements = benches().join("requirements.txt");
    let version = digest(&fs::read(&requirements).expect("read benches/requirements.txt"));
    let venv = cached(&format!("venv-{version:x}"), |venv| {
        run(Command::new("python3").args(["-m", "venv"]).arg(venv));
        run(Command::new(venv.join(PYTHON))
            .args(["-m", "pip", "install", "-qr"])
            .arg(&requirements));
    });
    venv.join(PYTHON)
}

fn run(command: &mut Command) {
    let status = command.stdout(io::stderr()).status();
    assert!(
        matches!(status, Ok(status) if status.success()),
        "{command:?} failed: {status:?}"
    );
}
