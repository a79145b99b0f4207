//! What a suite declares: groups of cases, each with its contenders.

use crate::{Bencher, Done};

/// Cases that are summed up together, and selected by one name on the command line.
pub struct Group {
    pub(crate) name: String,
    pub(crate) target: Option<Summary>,
    pub(crate) cases: Vec<Case>,
}

/// A group's ratios in two figures, whether measured or aimed for.
#[derive(Clone, Copy)]
pub(crate) struct Summary {
    pub geometric_mean: f64,
    pub worst_row: f64,
}

impl Group {
    /// A group without a target.
    pub fn new(name: impl Into<String>, cases: impl IntoIterator<Item = Case>) -> Self {
        Self {
            name: name.into(),
            target: None,
            cases: cases.into_iter().collect(),
        }
    }

    /// The ratios to the fastest peer that the group should reach.
    pub fn target(mut self, geometric_mean: f64, worst_row: f64) -> Self {
        self.target = Some(Summary {
            geometric_mean,
            worst_row,
        });
        self
    }
}

/// How a time is also shown.
#[derive(Clone, Copy)]
pub enum Unit {
    /// As GB/s.
    Bytes,
    /// As billions of values a second.
    Values,
    /// As nanoseconds for each of the named things, such as `"chunk"`.
    Each(&'static str),
}

/// One row: the same work, done by each contender.
pub struct Case {
    pub(crate) name: String,
    pub(crate) note: Option<String>,
    pub(crate) units: Option<(Unit, Box<dyn Fn() -> usize>)>,
    pub(crate) contenders: Vec<Contender>,
}

pub(crate) struct Contender {
    pub name: String,
    pub role: Role,
    pub run: Box<dyn FnOnce(Bencher) -> Done>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Role {
    Ours,
    Peer,
    Reference,
}

impl Case {
    /// A case with no contenders yet. It needs [`ours`](Self::ours).
    pub fn new(name: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            note: None,
            units: None,
            contenders: Vec::new(),
        }
    }

    /// Says how the contenders' work differs.
    pub fn note(mut self, note: impl Into<String>) -> Self {
        self.note = Some(note.into());
        self
    }

    /// How many units one input holds, on average. `count` is called only if the case is run.
    pub fn units(mut self, unit: Unit, count: impl Fn() -> usize + 'static) -> Self {
        self.units = Some((unit, Box::new(count)));
        self
    }

    /// Tightwire's side of the ratio, named `ours`.
    pub fn ours(self, run: impl FnOnce(Bencher) -> Done + 'static) -> Self {
        self.contender("ours", Role::Ours, run)
    }

    /// A peer. The fastest one makes the row's ratio; a case without peers has none.
    pub fn peer(self, name: &str, run: impl FnOnce(Bencher) -> Done + 'static) -> Self {
        self.contender(name, Role::Peer, run)
    }

    /// A contender that is only reported, such as `memset` or a forced back end.
    pub fn reference(self, name: &str, run: impl FnOnce(Bencher) -> Done + 'static) -> Self {
        self.contender(name, Role::Reference, run)
    }

    fn contender(
        mut self,
        name: &str,
        role: Role,
        run: impl FnOnce(Bencher) -> Done + 'static,
    ) -> Self {
        self.contenders.push(Contender {
            name: name.into(),
            role,
            run: Box::new(run),
        });
        self
    }
}
