//! `tightwire::bitpack`, on every back end that this processor has.

mod corpus;
mod delta;
mod guard;
mod hybrid;
mod nested;
mod plain;
mod reference;
mod resources;
mod timestamp;

use fastrand::Rng;
use tightwire::bitpack::Backend;

/// Runs `test` on each back end, with the same random numbers.
fn on_each_backend(mut test: impl FnMut(&mut Rng)) {
    for backend in Backend::available() {
        println!("on {backend:?}");
        backend.force(|| {
            assert_eq!(Backend::current(), backend);
            test(&mut Rng::with_seed(5));
        });
    }
}

fn bytes(hex: &str) -> Vec<u8> {
    hex::decode(hex.replace([' ', '-'], "")).unwrap()
}

fn random_bytes(rng: &mut Rng, len: usize) -> Vec<u8> {
    let mut bytes = vec![0; len];
    rng.fill(&mut bytes);
    bytes
}

/// Ranges of uneven sizes that cover `0..len`, each with whether to skip it.
fn batches(rng: &mut Rng, len: usize) -> Vec<(std::ops::Range<usize>, bool)> {
    let (mut batches, mut start) = (Vec::new(), 0);
    while start < len {
        let most = [2, 20, 200, 1000][rng.usize(..4)];
        let end = len.min(start + rng.usize(..most));
        batches.push((start..end, rng.u8(..4) == 0));
        start = end;
    }
    batches
}

#[test]
fn the_best_back_end_is_the_default() {
    assert_eq!(Some(Backend::current()), Backend::available().next());
    #[cfg(target_arch = "aarch64")]
    assert_eq!(Backend::current(), Backend::Neon);
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        assert_ne!(Backend::current(), Backend::Portable);
    }
}
