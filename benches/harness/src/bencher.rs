//! The contender's side: checks its results, then times a round whenever it is asked.
//!
//! It prints one line with its peak heap and its digest, then answers each line of standard input
//! with the nanoseconds that one input took.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::hint::black_box;
use std::time::{Duration, Instant};

use crate::heap;

/// A round is as many passes over all the inputs as fit in this time, and at least one.
const ROUND: Duration = Duration::from_millis(5);

/// Takes a contender's prepared inputs and its work.
pub struct Bencher {
    /// Set to loop for a profiler instead of answering the parent process.
    pub(crate) profile_for: Option<Duration>,
}

/// Shows that a contender used its [`Bencher`].
pub struct Done(());

/// A digest of `value` that is the same in every process.
pub fn digest<T: Hash + ?Sized>(value: &T) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

impl Bencher {
    /// Times `work` on each input in turn, dropping its result included. Before that, `digest` sees
    /// each result once, and all of a case's contenders must agree.
    pub fn run<'a, I, O>(
        self,
        inputs: &'a [I],
        mut work: impl FnMut(&'a I) -> O,
        mut digest: impl FnMut(&O) -> u64,
    ) -> Done {
        self.run_with(
            (),
            inputs,
            |(), input| work(input),
            |(), output| digest(output),
        )
    }

    /// Like [`run`](Self::run), for work that leaves its result in `state`, such as a reused buffer.
    pub fn run_with<'a, S, I, O>(
        self,
        state: S,
        inputs: &'a [I],
        work: impl FnMut(&mut S, &'a I) -> O,
        mut digest: impl FnMut(&S, &O) -> u64,
    ) -> Done {
        self.serve(state, inputs, work, |state, output| {
            Some(digest(state, output))
        })
    }

    /// Like [`run`](Self::run), for results that cannot be compared. The table says so.
    pub fn run_unchecked<'a, I, O>(
        self,
        inputs: &'a [I],
        mut work: impl FnMut(&'a I) -> O,
    ) -> Done {
        self.serve((), inputs, |(), input| work(input), |(), _| None)
    }

    fn serve<'a, S, I, O>(
        self,
        mut state: S,
        inputs: &'a [I],
        mut work: impl FnMut(&mut S, &'a I) -> O,
        mut digest_one: impl FnMut(&S, &O) -> Option<u64>,
    ) -> Done {
        assert!(!inputs.is_empty(), "a contender needs inputs");
        let (mut peak_heap, mut combined) = (0, None);
        for input in inputs {
            let (output, peak) = heap::peak_during(|| work(&mut state, input));
            peak_heap = peak_heap.max(peak);
            combined = digest_one(&state, &output).map(|one| digest(&(combined, one)));
        }

        let mut time = |passes: u64| {
            let start = Instant::now();
            for _ in 0..passes {
                for input in inputs {
                    black_box(&work(black_box(&mut state), black_box(input)));
                }
            }
            start.elapsed()
        };
        let mut passes = 1;
        while time(passes) < ROUND / 2 {
            passes *= 2;
        }

        if let Some(duration) = self.profile_for {
            let start = Instant::now();
            while start.elapsed() < duration {
                time(passes);
            }
        } else {
            println!(
                "{peak_heap} {}",
                combined.map(|sum| sum.to_string()).unwrap_or_default()
            );
            for _ in std::io::stdin().lines().map_while(Result::ok) {
                let calls = passes as f64 * inputs.len() as f64;
                println!("{}", time(passes).as_nanos() as f64 / calls);
            }
        }
        Done(())
    }
}
