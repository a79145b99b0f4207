//! The command line.

use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::error::ErrorKind;
use clap::{CommandFactory, Parser};

use crate::report::{self, Row};
use crate::{Bencher, Group, measure::measure};

/// Times Tightwire beside its peers.
#[derive(Parser)]
#[command(name = "tightwire-benches")]
struct Args {
    /// The groups to run [default: all]
    #[arg(value_name = "GROUP")]
    groups: Vec<String>,
    /// Print one tab-separated row a case
    #[arg(long)]
    tsv: bool,
    /// Run only the cases whose name contains this
    #[arg(long, value_name = "SUBSTRING")]
    case: Option<String>,
    /// Take the median of this many processes for each contender, for steadier figures
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=1000))]
    effort: u32,
    /// Loop one contender (such as `ours`) of the first selected case, for a profiler
    #[arg(long = "loop", value_name = "CONTENDER")]
    looped: Option<String>,
    /// How long to loop
    #[arg(long, default_value_t = 3, requires = "looped")]
    seconds: u64,
    #[arg(long, hide = true, allow_hyphen_values = true, value_names = ["GROUP", "CASE", "CONTENDER"])]
    worker: Option<Vec<String>>,
}

/// Runs what the command line selects from the groups of `suites`.
pub fn main(suites: &[fn() -> Vec<Group>]) -> ExitCode {
    let groups = suites.iter().flat_map(|suite| suite()).collect();
    match run(Args::parse(), groups) {
        Err(error) if !is_closed_pipe(&error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    // Only our own output fails without context; a worker's pipe is a real failure.
    let cause = error
        .chain()
        .next()
        .and_then(|cause| cause.downcast_ref::<io::Error>());
    cause.is_some_and(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}

fn run(args: Args, mut groups: Vec<Group>) -> Result<()> {
    if let Some([group, case, contender]) = args.worker.as_deref() {
        retain(&mut groups, |name| name == group, |name| name == case);
        return run_contender(groups, contender, None);
    }
    let names: Vec<_> = groups.iter().map(|group| group.name.as_str()).collect();
    if let Some(unknown) = args
        .groups
        .iter()
        .find(|name| !names.contains(&name.as_str()))
    {
        usage_error(format!(
            "no group is named '{unknown}'; the groups are:\n  {}",
            names.join("\n  ")
        ));
    }
    let substring = args.case.as_deref().unwrap_or_default();
    let chosen = |name: &String| args.groups.is_empty() || args.groups.contains(name);
    retain(&mut groups, chosen, |name| name.contains(substring));
    if groups.is_empty() {
        usage_error(format!("no case's name contains '{substring}'"));
    }
    match &args.looped {
        Some(contender) => {
            run_contender(groups, contender, Some(Duration::from_secs(args.seconds)))
        }
        None => compare(&groups, &args),
    }
}

fn usage_error(message: String) -> ! {
    Args::command()
        .error(ErrorKind::InvalidValue, message)
        .exit()
}

fn retain(
    groups: &mut Vec<Group>,
    keep_group: impl Fn(&String) -> bool,
    keep_case: impl Fn(&String) -> bool,
) {
    groups.retain_mut(|group| {
        let all = group.cases.len();
        group.cases.retain(|case| keep_case(&case.name));
        // A target is for the whole group.
        group.target = group.target.filter(|_| group.cases.len() == all);
        keep_group(&group.name) && !group.cases.is_empty()
    });
}

fn run_contender(groups: Vec<Group>, name: &str, profile_for: Option<Duration>) -> Result<()> {
    let case = groups
        .into_iter()
        .flat_map(|group| group.cases)
        .next()
        .context("no such case")?;
    let contender = case
        .contenders
        .into_iter()
        .find(|contender| contender.name == name);
    let contender =
        contender.with_context(|| format!("'{}' has no contender '{name}'", case.name))?;
    (contender.run)(Bencher { profile_for });
    Ok(())
}

fn compare(groups: &[Group], args: &Args) -> Result<()> {
    let out = &mut io::stdout();
    if args.tsv {
        writeln!(out, "{}", report::TSV_HEADER)?;
    }
    let mut summaries = Vec::new();
    for group in groups {
        if !args.tsv {
            writeln!(out, "{}", group.name)?;
        }
        let mut ratios = Vec::new();
        for case in &group.cases {
            let place = || format!("{}, {}", group.name, case.name);
            let row = Row {
                case,
                measurements: measure(group, case, args.effort).with_context(place)?,
            };
            ratios.extend(row.ratio());
            if args.tsv {
                row.write_tsv(out, group)?
            } else {
                row.write_table(out)?
            }
        }
        summaries.extend(report::summary(group, &ratios));
    }
    if args.tsv {
        writeln!(io::stderr(), "{}", summaries.join("\n"))?;
    } else {
        writeln!(out, "\n{}", summaries.join("\n"))?;
    }
    Ok(())
}
