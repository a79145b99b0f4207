use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use tightwire_idl::model::Input;
use tightwire_idl::{Builder, Error, Output};

/// Compiles a schema that is not on disk, as `test.thrift`.
pub fn generate(builder: &Builder, schema: impl AsRef<[u8]>) -> Result<Output, Error> {
    builder.generate_from(&[Input::Memory("test.thrift".into(), schema.as_ref().into())])
}

/// The module for the first schema.
pub fn code(output: &Output) -> &str {
    output.files().next().unwrap().1
}

/// Compares a checked-in file with `text`, or rewrites it if `TIGHTWIRE_BLESS` is set.
pub fn is_current(path: &Path, text: &str) -> bool {
    if std::env::var_os("TIGHTWIRE_BLESS").is_some() {
        fs::write(path, text).unwrap();
    }
    fs::read_to_string(path).is_ok_and(|old| old == text)
}

/// A new, empty folder.
pub fn folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"))
        .join("idl")
        .join(name);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    folder
}

/// A crate outside the workspace, for code generated from the corpus.
pub struct Scratch(PathBuf);

impl Scratch {
    pub fn new(name: &str, main: &str) -> Self {
        // It is kept between runs, so that Cargo builds only what has changed.
        let root = Path::new(env!("CARGO_TARGET_TMPDIR"))
            .join("idl")
            .join(name);
        let checkout = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
        let runtime = checkout.join("runtime");
        let manifest = format!(
            r#"
            package = {{ name = "{name}", edition = "2024" }}
            profile.dev = {{ debug = false, incremental = false }}
            [workspace]
            [dependencies]
            hex = "0.4"
            serde = "1"
            serde_json = {{ version = "1", features = ["float_roundtrip"] }}
            tightwire = {{ path = {runtime:?}, default-features = false, features = ["derive", "serde", "std"] }}
            "#
        );
        fs::create_dir_all(root.join("src")).unwrap();
        fs::copy(checkout.join("Cargo.lock"), root.join("Cargo.lock")).unwrap();
        for (file, text) in [("Cargo.toml", manifest.as_str()), ("src/main.rs", main)] {
            if fs::read_to_string(root.join(file)).ok().as_deref() != Some(text) {
                fs::write(root.join(file), text).unwrap();
            }
        }
        Self(root)
    }

    /// Writes the modules `owned` and `borrowed`.
    pub fn generate(&self, builder: &Builder, files: &[PathBuf]) {
        for (module, borrowed) in [("owned", false), ("borrowed", true)] {
            let output = builder.clone().borrowed(borrowed).generate(files).unwrap();
            output.write(self.0.join("src").join(module)).unwrap();
        }
    }

    pub fn cargo(&self, subcommand: &str) -> Command {
        let mut command = Command::new(env!("CARGO"));
        command
            .current_dir(&self.0)
            .env("CARGO_TARGET_DIR", self.0.join("target"));
        command.args([subcommand, "--quiet"]);
        command
    }
}
