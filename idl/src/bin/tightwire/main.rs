//! The `tightwire` command.

mod compat;
mod generate;
mod json;
mod streams;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Checks, compiles and compares Thrift schemas, and converts their data to and from JSON
#[derive(Parser)]
#[command(name = "tightwire", version, after_help = AFTER_HELP)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

const AFTER_HELP: &str = "A file named `-` is standard input.
Exit status: 0, 1 for an error or a breaking change, 2 for wrong usage.";

#[derive(Subcommand)]
enum Command {
    /// Reports what is wrong with schemas, and counts their definitions
    Check(generate::Check),
    /// Writes a Rust module for each schema, and a mod.rs that declares them
    Gen(generate::Gen),
    /// Reports the changes that break stored data or old readers
    Compat(compat::Compat),
    /// Prints one struct in the compact protocol or NaiveBuffer as JSON
    Decode(json::Convert),
    /// Turns the JSON that `decode` prints back into bytes
    Encode(json::Convert),
}

fn main() -> ExitCode {
    let outcome = match Cli::parse().command {
        Command::Check(check) => check.run(),
        Command::Gen(generate) => generate.run(),
        Command::Compat(compat) => compat.run(),
        Command::Decode(convert) => convert.decode(),
        Command::Encode(convert) => convert.encode(),
    };
    outcome.unwrap_or_else(|error| {
        match error.downcast_ref::<tightwire_idl::Error>() {
            Some(rendered) => streams::complain(rendered),
            None => streams::complain(tightwire_idl::Error::from(
                tightwire_idl::model::Diagnostic::error(format!("{error:#}")),
            )),
        }
        ExitCode::FAILURE
    })
}
