//! Seeded inputs.

use std::fmt;

use fastrand::Rng;
use parquet::util::bit_util::BitPacking;

/// How many inputs a case has, and how many values each.
#[derive(Clone, Copy)]
pub struct Size {
    pub values: usize,
    pub inputs: usize,
}

/// Too many pages for the branch predictor to learn.
pub const PAGES: Size = Size {
    values: 20_480,
    inputs: 32,
};
/// For kernels that never branch on the data.
pub const FEW_PAGES: Size = Size { inputs: 4, ..PAGES };

impl Size {
    /// Makes each input from one stream of random numbers.
    pub fn map<I>(self, mut make: impl FnMut(&mut Rng, usize) -> I) -> Vec<I> {
        let mut rng = Rng::with_seed(1);
        (0..self.inputs)
            .map(|_| make(&mut rng, self.values))
            .collect()
    }
}

fn random(rng: &mut Rng, width: u8) -> u64 {
    rng.u64(..).checked_shr(64 - u32::from(width)).unwrap_or(0)
}

pub fn typed<T: BitPacking>(values: &[u64]) -> Vec<T> {
    values.iter().map(|&value| T::from_u64(value)).collect()
}

/// Values to pack, or to write as runs.
#[derive(Clone, Copy)]
pub enum Data {
    /// Any values of a width.
    Random(u8),
    /// By turns one value repeated and as many random ones, up to `longest` of each.
    Mixed { width: u8, longest: usize },
    /// Each value repeated up to `longest` times.
    Repeats { width: u8, longest: usize },
    /// Definition levels, with `nulls` in a hundred below `max`.
    Levels { max: u16, nulls: u8 },
}

impl Data {
    pub fn width(self) -> u8 {
        match self {
            Self::Random(width) | Self::Mixed { width, .. } | Self::Repeats { width, .. } => width,
            Self::Levels { max, .. } => tightwire::bitpack::bit_width(max.into()),
        }
    }

    pub fn values(self, rng: &mut Rng, len: usize) -> Vec<u64> {
        let mut values = Vec::with_capacity(len);
        while values.len() < len {
            match self {
                Self::Random(width) => values.push(random(rng, width)),
                Self::Mixed { width, longest } | Self::Repeats { width, longest } => {
                    values.extend(std::iter::repeat_n(
                        random(rng, width),
                        rng.usize(1..=longest),
                    ));
                    if let Self::Mixed { .. } = self {
                        values.extend((0..rng.usize(1..=longest)).map(|_| random(rng, width)));
                    }
                }
                Self::Levels { max, nulls } if rng.u8(..100) < nulls => {
                    values.push(rng.u16(..max).into())
                }
                Self::Levels { max, .. } => values.push(max.into()),
            }
        }
        values.truncate(len);
        values
    }
}

impl fmt::Display for Data {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Random(width) => write!(f, "width {width}"),
            Self::Mixed { width, longest } => write!(f, "width {width}, mixed runs to {longest}"),
            Self::Repeats { width, longest } => write!(f, "width {width}, repeats to {longest}"),
            Self::Levels { max, nulls } => write!(f, "max level {max}, {nulls}% null"),
        }
    }
}

/// The differences between values to write as deltas.
#[derive(Clone, Copy)]
pub enum Steps {
    /// Any of a width, above a constant.
    Width(u8),
    /// Mostly small, now and then large, so that each miniblock has its own width.
    Bursts,
}

impl Steps {
    pub fn values<T: BitPacking>(self, rng: &mut Rng, len: usize) -> Vec<T> {
        let mut last = 0_u64;
        let mut next = || {
            let width = match self {
                Self::Width(width) => width,
                Self::Bursts if rng.u8(..40) == 0 => rng.u8(8..31),
                Self::Bursts => 5,
            };
            last = last.wrapping_add(3).wrapping_add(random(rng, width));
            T::from_u64(last)
        };
        (0..len).map(|_| next()).collect()
    }
}

impl fmt::Display for Steps {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Width(width) => write!(f, "width {width}"),
            Self::Bursts => f.write_str("uneven widths"),
        }
    }
}
