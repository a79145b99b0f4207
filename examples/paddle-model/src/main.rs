//! Shows a Paddle-Lite model and exports its weights.

mod export;
mod summary;

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use example_support::{buffered, exit_status, name};
use tightwire::paddle::Contents;

use summary::Summary;

/// Shows the version, target hardware, operators and parameters of a Paddle-Lite model.
///
/// It reads the NaiveBuffer files of Paddle-Lite 2.0 to 2.6. Later releases write FlatBuffers.
#[derive(Parser)]
#[command(version)]
struct Options {
    /// A model.nb, a __model__.nb, a param.nb, or the .nb of one parameter
    file: PathBuf,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Write the weights to a safetensors file; without --json, print nothing
    #[arg(long, value_name = "OUT.safetensors")]
    export: Option<PathBuf>,
}

fn main() -> ExitCode {
    exit_status(run(&Options::parse()))
}

fn run(options: &Options) -> Result<()> {
    let in_file = || name(&options.file);
    let bytes = load(&options.file).with_context(in_file)?;
    let contents = Contents::from_slice((*bytes).as_ref()).with_context(in_file)?;
    if let Some(path) = &options.export {
        let is_input = same_file::is_same_file(path, &options.file).unwrap_or(false);
        ensure!(!is_input, "{}: this would overwrite the input", name(path));
        let weights = export::to_safetensors(contents.params()).with_context(in_file)?;
        export::save(&weights, path)?;
        if !options.json {
            return Ok(());
        }
    }
    let summary = Summary::of(&contents).with_context(in_file)?;
    let mut out = buffered(io::stdout().lock());
    if options.json {
        serde_json::to_writer_pretty(&mut out, &summary).map_err(io::Error::from)?;
        writeln!(out)?;
    } else {
        summary.print(&mut out)?;
    }
    Ok(out.flush()?)
}

/// Maps a file, so that tensors are read only to be exported. A pipe is read whole.
fn load(path: &Path) -> io::Result<Box<dyn AsRef<[u8]>>> {
    let mut file = File::open(path)?;
    if file.metadata()?.is_file() {
        // SAFETY: the file must not change while it is mapped. This program never writes to it.
        return Ok(Box::new(unsafe { memmap2::Mmap::map(&file) }?));
    }
    let mut bytes = Vec::new();
    file.read_to_end(&mut bytes)?;
    Ok(Box::new(bytes))
}
