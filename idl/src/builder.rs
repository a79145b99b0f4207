//! The entry point for `build.rs`.

use std::path::{Path, PathBuf};
use std::sync::Mutex;

use crate::diagnostic::{Diagnostic, Error, printable};
use crate::model::{Input, Schema};
use crate::options::{Collections, Format, Options, Rule, Serde};
use crate::{Output, analyse, emit};

/// Compiles `.thrift` files to Rust.
///
/// Some options take a *schema path*, written with the names of the IDL: `*` for everything,
/// `shop` for the file `shop.thrift`, `Order` or `shop.Order` for a type, and `Order.items` or
/// `shop.Order.items` for a field. A path that matches nothing is an error.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Builder {
    include_dirs: Vec<PathBuf>,
    out_dir: Option<PathBuf>,
    name: Option<String>,
    quiet: bool,
    options: Options,
}

impl Builder {
    /// Owned types that keep unknown fields, written where `include_idl!()` finds them.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a folder to search for includes, after the including file's own.
    pub fn include_dir(mut self, dir: impl Into<PathBuf>) -> Self {
        self.include_dirs.push(dir.into());
        self
    }

    /// Writes `mod.rs` and the modules to this folder instead of Cargo's `OUT_DIR`.
    pub fn out_dir(mut self, dir: impl Into<PathBuf>) -> Self {
        self.out_dir = Some(dir.into());
        self
    }

    /// Names this output, for a `build.rs` that has several: `include_idl!("name")` finds it.
    pub fn name(mut self, name: impl Into<String>) -> Self {
        self.name = Some(name.into());
        self
    }

    /// Keeps the schema's warnings out of Cargo's output.
    pub fn quiet(mut self, quiet: bool) -> Self {
        self.quiet = quiet;
        self
    }

    /// Chooses Thrift, NaiveBuffer or both.
    pub fn format(mut self, format: Format) -> Self {
        self.options.format = format;
        self
    }

    /// Makes strings, binaries and lists borrow from the input instead of allocating.
    pub fn borrowed(mut self, borrowed: bool) -> Self {
        self.options.borrowed = borrowed;
        self
    }

    /// Implements `Serialize` and `Deserialize`. The runtime needs its feature `serde`.
    pub fn serde(mut self, serde: bool) -> Self {
        self.options.serde = if serde { Serde::On } else { Serde::Off };
        self
    }

    /// Like [`serde`](Self::serde), but only when your crate is built with this feature.
    pub fn serde_feature(mut self, feature: impl Into<String>) -> Self {
        self.options.serde = Serde::Feature(feature.into());
        self
    }

    /// Chooses the types of `set` and `map`.
    pub fn collections(mut self, collections: Collections) -> Self {
        self.options.collections = collections;
        self
    }

    /// With `false`, structs skip the fields that they do not know and have no slot for them.
    /// Unions keep an unknown member either way.
    pub fn unknown_fields(mut self, keep: bool) -> Self {
        self.options.drop_unknown_fields = !keep;
        self
    }

    /// The path of the runtime, such as `::wire` or `crate::wire`, if it is not `::tightwire`.
    pub fn runtime_path(mut self, path: impl Into<String>) -> Self {
        self.options.runtime = Some(path.into());
        self
    }

    /// Your crate's `#![recursion_limit]`, if it is not 128. A schema too deep for it is refused.
    pub fn recursion_limit(mut self, limit: usize) -> Self {
        self.options.recursion_limit = Some(limit);
        self
    }

    /// Adds a derive, such as `arbitrary::Arbitrary`, to the structs, unions and enums at a path.
    pub fn derive(self, schema_path: impl Into<String>, derive: impl Into<String>) -> Self {
        self.rule(schema_path, Rule::Derive(derive.into()))
    }

    /// Adds an attribute, such as `#[non_exhaustive]`, to the structs, unions and enums at a path.
    pub fn type_attribute(
        self,
        schema_path: impl Into<String>,
        attribute: impl Into<String>,
    ) -> Self {
        self.rule(schema_path, Rule::TypeAttribute(attribute.into()))
    }

    /// Adds an attribute to the fields and union members at a path.
    pub fn field_attribute(
        self,
        schema_path: impl Into<String>,
        attribute: impl Into<String>,
    ) -> Self {
        self.rule(schema_path, Rule::FieldAttribute(attribute.into()))
    }

    /// Uses a module or type that another crate has generated, with the same options, for the file
    /// or type at a path: `.extern_path("shared", "::common::shared")`.
    pub fn extern_path(self, schema_path: impl Into<String>, rust_path: impl Into<String>) -> Self {
        self.rule(schema_path, Rule::Extern(rust_path.into()))
    }

    /// Boxes the fields at a path, as `(rust.box)` does.
    pub fn boxed(self, schema_path: impl Into<String>) -> Self {
        self.rule(schema_path, Rule::Boxed)
    }

    /// Leaves the struct, union and container fields at a path encoded until they are read, as
    /// `(rust.lazy)` does. It needs [`borrowed`](Self::borrowed).
    pub fn lazy(self, schema_path: impl Into<String>) -> Self {
        self.rule(schema_path, Rule::Lazy)
    }

    fn rule(mut self, schema_path: impl Into<String>, rule: Rule) -> Self {
        self.options.rules.push((schema_path.into(), rule));
        self
    }

    /// Compiles the files and their includes, writes a module for each, and tells Cargo what was
    /// read and warned of.
    pub fn compile(&self, files: &[impl AsRef<Path>]) -> Result<(), Error> {
        let output = self.generate(files)?;
        output.write(self.destination()?)?;
        for input in output.inputs() {
            let path = input.to_string_lossy();
            // A line break would start another instruction; a path that is missing always reruns.
            println!(
                "cargo::rerun-if-changed={}",
                if path.contains('\n') {
                    printable(&path).into()
                } else {
                    path
                }
            );
        }
        if !self.quiet {
            output
                .warnings()
                .to_string()
                .lines()
                .for_each(|line| println!("cargo::warning={line}"));
        }
        Ok(())
    }

    /// Compiles the files and their includes in memory.
    pub fn generate(&self, files: &[impl AsRef<Path>]) -> Result<Output, Error> {
        self.generate_from(&Input::paths(files))
    }

    #[doc(hidden)]
    pub fn generate_from(&self, inputs: &[Input]) -> Result<Output, Error> {
        let (schema, warnings) =
            Schema::for_format(inputs, &self.include_dirs, self.options.format)?;
        let mut options = self.options.clone();
        options.drop_unknown_fields |= !options.format.has_thrift();
        let plan = analyse::plan(schema, &options)?;
        let files = emit::files(&plan);
        Ok(Output {
            files,
            schema: plan.schema,
            warnings,
        })
    }

    fn destination(&self) -> Result<PathBuf, Error> {
        static WRITTEN: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

        let name = self.name.as_deref().unwrap_or_default();
        if let Some(dir) = &self.out_dir {
            return Ok(dir.join(name));
        }
        let dir = std::env::var_os("OUT_DIR").ok_or_else(|| {
            Diagnostic::error("`OUT_DIR` is not set")
                .help("outside `build.rs`, name a folder with `Builder::out_dir`")
        })?;
        let dir = Path::new(&dir).join("tightwire").join(name);
        let mut written = WRITTEN
            .lock()
            .unwrap_or_else(|poisoned| poisoned.into_inner());
        if written.contains(&dir) {
            let help =
                "compile all the files in one call, or give each output its own `Builder::name`";
            return Err(
                Diagnostic::error("this output would replace an earlier one")
                    .help(help)
                    .into(),
            );
        }
        written.push(dir.clone());
        Ok(dir)
    }
}
