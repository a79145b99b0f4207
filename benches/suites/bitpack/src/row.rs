//! What the rows have in common.

use std::hash::Hash;

use harness::{Bencher, Case, Done, Unit, digest};
use tightwire::bitpack::Backend;

use crate::data::Size;

/// How a group is run.
#[derive(Clone, Copy, PartialEq)]
pub enum Variant {
    /// The best back end, a page a call.
    Default,
    /// Our AVX2 back end forced.
    Avx2,
    /// Both sides' resumable decoders, 1,024 values a call.
    Batches,
}

impl Variant {
    /// The most values that one call decodes.
    pub fn batch(self) -> usize {
        if self == Self::Batches {
            1024
        } else {
            usize::MAX
        }
    }

    /// A row with our side on this variant's back end, and by default on the portable one as well.
    pub fn case(
        self,
        name: String,
        size: Size,
        ours: impl Fn(Bencher) -> Done + Copy + 'static,
    ) -> Case {
        let case = Case::new(name).units(Unit::Values, move || size.values);
        match self {
            Self::Default => case.ours(ours).reference("ours, portable", move |bencher| {
                Backend::Portable.force(|| ours(bencher))
            }),
            Self::Avx2 => case.ours(move |bencher| Backend::Avx2.force(|| ours(bencher))),
            Self::Batches => case.ours(ours),
        }
    }
}

/// Times `work` filling one reused slice of `len` values.
pub fn filling<T: Clone + Default + Hash, I>(
    bencher: Bencher,
    len: usize,
    inputs: &[I],
    mut work: impl FnMut(&I, &mut [T]),
) -> Done {
    bencher.run_with(
        vec![T::default(); len],
        inputs,
        |out, input| work(input, out),
        |out, ()| digest(out),
    )
}

/// The limit for a decoder: writing its output and nothing else.
pub fn memset<T>(size: Size) -> impl FnOnce(Bencher) -> Done {
    move |bencher| {
        let mut out = vec![0_u8; size.values * size_of::<T>()];
        bencher.run_unchecked(&[1], |&byte| std::hint::black_box(&mut out).fill(byte))
    }
}
