//! The parent's side: starts a process for each contender and interleaves their rounds.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

use crate::model::{Case, Contender, Group};

/// Slow cases stop early, once they have had the fewest rounds and this much time.
const BUDGET: Duration = Duration::from_millis(400);
const FEWEST_ROUNDS: usize = 3;
const MOST_ROUNDS: usize = 15;

pub struct Measurement<'a> {
    pub contender: &'a Contender,
    /// The median of the rounds, for one input.
    pub nanos: f64,
    pub peak_heap: usize,
    pub checked: bool,
}

/// Measures every contender in `effort` processes, and keeps the median one.
///
/// They take turns to start first, since that process copies large buffers up to a fifth slower.
pub fn measure<'a>(group: &Group, case: &'a Case, effort: u32) -> Result<Vec<Measurement<'a>>> {
    let mut runs = Vec::from_iter(case.contenders.iter().map(|_| Vec::new()));
    for turn in 0..effort as usize {
        let measurements = measure_once(group, case, turn % runs.len())?;
        for (runs, measurement) in runs.iter_mut().zip(measurements) {
            runs.push(measurement);
        }
    }
    let median = |mut runs: Vec<Measurement<'a>>| {
        runs.sort_by(|one, other| one.nanos.total_cmp(&other.nanos));
        runs.swap_remove(runs.len() / 2)
    };
    Ok(runs.into_iter().map(median).collect())
}

fn measure_once<'a>(group: &Group, case: &'a Case, first: usize) -> Result<Vec<Measurement<'a>>> {
    let (later, sooner) = case.contenders.split_at(first);
    let start = |contender| Worker::start(group, case, contender);
    let mut workers = (sooner.iter().chain(later).map(start)).collect::<Result<Vec<_>>>()?;
    workers.rotate_right(first);

    let mut checked = workers.iter().filter(|worker| worker.digest.is_some());
    if let Some(first) = checked.next() {
        for other in checked {
            let (one, another) = (&first.contender.name, &other.contender.name);
            ensure!(
                first.digest == other.digest,
                "the results of {one} and {another} differ"
            );
        }
    }

    let start = Instant::now();
    for round in 0..MOST_ROUNDS {
        if round >= FEWEST_ROUNDS && start.elapsed() > BUDGET {
            break;
        }
        workers.iter_mut().try_for_each(Worker::time_round)?;
    }
    workers.into_iter().map(Worker::finish).collect()
}

struct Worker<'a> {
    contender: &'a Contender,
    child: Child,
    answers: BufReader<ChildStdout>,
    peak_heap: usize,
    digest: Option<u64>,
    rounds: Vec<f64>,
}

impl<'a> Worker<'a> {
    /// Returns once the contender is ready, so that no two prepare inputs at the same time.
    fn start(group: &Group, case: &Case, contender: &'a Contender) -> Result<Self> {
        let mut child = Command::new(std::env::current_exe()?)
            .args(["--worker", &group.name, &case.name, &contender.name])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let answers = BufReader::new(child.stdout.take().expect("piped above"));
        let mut worker = Self {
            contender,
            child,
            answers,
            peak_heap: 0,
            digest: None,
            rounds: Vec::new(),
        };
        let greeting = worker.answer()?;
        let mut numbers = greeting.split(' ');
        let stray = || format!("{} wrote {greeting:?} to standard output", contender.name);
        worker.peak_heap = numbers
            .next()
            .unwrap_or_default()
            .parse()
            .with_context(stray)?;
        worker.digest = numbers
            .next()
            .map(str::parse)
            .transpose()
            .with_context(stray)?;
        Ok(worker)
    }

    fn answer(&mut self) -> Result<String> {
        let mut line = String::new();
        ensure!(
            self.answers.read_line(&mut line)? > 0,
            "{} failed",
            self.contender.name
        );
        Ok(line.trim_end().into())
    }

    fn time_round(&mut self) -> Result<()> {
        writeln!(self.child.stdin.as_ref().expect("piped at the start"))?;
        let nanos = self.answer()?.parse()?;
        self.rounds.push(nanos);
        Ok(())
    }

    fn finish(mut self) -> Result<Measurement<'a>> {
        ensure!(
            self.child.wait()?.success(),
            "{} failed",
            self.contender.name
        );
        self.rounds.sort_by(f64::total_cmp);
        Ok(Measurement {
            contender: self.contender,
            nanos: self.rounds[self.rounds.len() / 2],
            peak_heap: self.peak_heap,
            checked: self.digest.is_some(),
        })
    }
}
