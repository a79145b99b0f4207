//! The benchmark harness. A suite is a function that returns its groups:
//!
//! ```
//! use harness::{Case, Group, Unit, digest};
//!
//! fn inputs() -> Vec<Vec<u32>> {
//!     (0..64).map(|first| (first..first + 1000).collect()).collect()
//! }
//!
//! pub fn groups() -> Vec<Group> {
//!     let case = Case::new("1,000 values")
//!         .units(Unit::Values, || 1000)
//!         .ours(|b| b.run(&inputs(), |values| values.clone(), digest))
//!         .peer("reused", |b| {
//!             let copy = |out: &mut Vec<u32>, values| out.clone_from(values);
//!             b.run_with(Vec::new(), &inputs(), copy, |out, ()| digest(out))
//!         })
//!         .reference("length alone", |b| b.run_unchecked(&inputs(), Vec::len));
//!     vec![Group::new("copy", [case]).target(2.0, 1.5)]
//! }
//! ```
//!
//! Every contender runs in a process of its own, and every process lists all groups. So prepare
//! inputs inside a contender's closure, and keep standard output for the harness.

#![warn(missing_docs)]

mod bencher;
mod cli;
mod heap;
pub mod inputs;
mod measure;
mod model;
mod report;

pub use bencher::{Bencher, Done, digest};
pub use cli::main;
pub use model::{Case, Group, Unit};
