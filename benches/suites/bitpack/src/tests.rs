//! The `parquet` crate reads what we write, we read what it writes, and ours is never the larger.

use fastrand::Rng;
use tightwire::bitpack::{self, Backend, delta, hybrid};

use crate::data::{Data, Steps};
use crate::peer::{self, Integer};

/// Around the ends of a group, a block, and the peer's longest packed run.
const LENGTHS: [usize; 14] = [0, 1, 2, 7, 8, 9, 128, 129, 257, 504, 505, 507, 1012, 3001];

fn on_each_backend(test: impl Fn(&mut Rng)) {
    for backend in Backend::available() {
        backend.force(|| test(&mut Rng::with_seed(3)));
    }
}

#[test]
fn packed_bytes_are_the_peers() {
    on_each_backend(|rng| {
        for width in 0..=64 {
            let values = Data::Random(width).values(rng, 203);
            let mut ours = vec![0; bitpack::packed_len(203, width)];
            bitpack::pack(&values, width, &mut ours).unwrap();
            assert_eq!(ours, peer::pack(&values, width));
        }
    });
}

#[test]
fn hybrid_runs_cross_over_and_are_no_larger() {
    on_each_backend(|rng| {
        for (width, len) in (0..=32).flat_map(|width| LENGTHS.map(|len| (width, len))) {
            let longest = rng.usize(1..40);
            for data in [
                Data::Random(width),
                Data::Mixed { width, longest },
                Data::Repeats { width, longest },
            ] {
                let values = data.values(rng, len);
                let (mut ours, theirs) = (Vec::new(), peer::hybrid(&values, width));
                hybrid::encode(&values, width, &mut ours).unwrap();
                assert!(ours.len() <= theirs.len(), "{data}, {len} values");
                assert_eq!(peer::unhybrid::<u64>(&ours, width, len), values);
                let mut out = vec![9; len];
                assert_eq!(hybrid::decode(&theirs, width, &mut out), Ok(theirs.len()));
                assert_eq!(out, values);
            }
        }
    });
}

fn deltas_cross_over<T: Integer>() {
    on_each_backend(|rng| {
        let widths = (0..=8 * size_of::<T>() as u8).map(Steps::Width);
        for (steps, len) in widths
            .chain([Steps::Bursts])
            .flat_map(|steps| LENGTHS.map(|len| (steps, len)))
        {
            let (values, mut ours) = (steps.values::<T>(rng, len), Vec::new());
            delta::encode(&values, &mut ours);
            assert_eq!(ours, peer::delta(&values), "{steps}, {len} values");

            ours.clear();
            delta::encode_with_shape(&values, delta::Shape::new(384, 2).unwrap(), &mut ours);
            let (mut decoder, mut out) = (T::delta_decoder(), vec![T::default(); len]);
            decoder.set_data(ours.into(), len).unwrap();
            assert_eq!(decoder.get(&mut out).unwrap(), len);
            assert_eq!(out, values);
        }
    });
}

#[test]
fn delta_bytes_are_the_peers() {
    deltas_cross_over::<i32>();
    deltas_cross_over::<i64>();
}
