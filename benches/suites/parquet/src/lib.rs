//! Parquet footers, page headers and page indexes.

mod arrow_rs;
mod compact;
mod footers;
mod inputs;
mod ours;
mod pages;
#[cfg(feature = "polars")]
mod polars;

use harness::Group;

pub fn groups() -> Vec<Group> {
    vec![
        Group::new("footer-open", footers::open()).target(5.0, 3.5),
        Group::new("footer-read", footers::read()).target(3.0, 2.0),
        Group::new("footer-encode", footers::encode()).target(3.5, 2.5),
        Group::new("footer-scale", footers::scale()),
        Group::new("footer-variants", footers::variants()),
        Group::new("page-header", pages::headers()).target(3.0, 2.0),
        Group::new("page-index", pages::indexes()).target(2.0, 1.5),
    ]
}

/// Sums of what a contender read.
#[derive(Clone, Copy, Default)]
struct Sums {
    /// Of the fields that every contender offers in the same form. These are compared.
    common: i64,
    /// Of every other field that this one keeps.
    other: i64,
}

impl Sums {
    #[inline(always)]
    fn add<const N: usize>(&mut self, values: [i64; N]) {
        self.common = values.into_iter().fold(self.common, i64::wrapping_add);
    }

    #[inline(always)]
    fn add_other(&mut self, values: impl IntoIterator<Item = i64>) {
        self.other = values.into_iter().fold(self.other, i64::wrapping_add);
    }

    fn digest(&self) -> u64 {
        self.common as u64
    }
}

/// Reads a bound without copying it.
#[inline(always)]
fn bound(bytes: Option<&[u8]>) -> i64 {
    bytes.map_or(0, |bytes| {
        bytes.len() as i64 + bytes.first().map_or(0, |&first| first.into())
    })
}

/// The columns that a narrow query asks for.
fn three_of(columns: usize) -> [usize; 3] {
    [0, columns / 2, columns - 1]
}
