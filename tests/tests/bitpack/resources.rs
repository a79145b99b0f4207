//! What the decoders need besides their slices.

use tightwire::bitpack::nested::{Assembler, Repetition};
use tightwire::bitpack::{self, delta, hybrid, msb_first};

use crate::on_each_backend;

#[test]
fn decoders_allocate_nothing() {
    let values: Vec<i32> = (0..3000).map(|index| index / 5 % 2).collect();
    let (mut runs, mut deltas) = (Vec::new(), Vec::new());
    hybrid::encode(&values, 1, &mut runs).unwrap();
    delta::encode(&values, &mut deltas);
    let (mut out, mut levels, mut bitmap) = ([0; 3000], [0; 3000], [0; 375]);
    let mut assembler = Assembler::new(&[Repetition::Repeated]);
    assembler.push(&[0; 3000], &[1; 3000]).unwrap();
    on_each_backend(|_| {
        let heap = allocation_counter::measure(|| {
            bitpack::unpack(&runs, 1, &mut out).unwrap();
            msb_first::decode(&runs, 1, &mut levels).unwrap();
            hybrid::decode(&runs, 1, &mut out).unwrap();
            hybrid::decode_validity(&runs, 1, &mut bitmap, 3000).unwrap();
            for size in [2, 3000] {
                let mut decoder = hybrid::Decoder::new(&runs, 1);
                decoder.read_dictionary(&values[..size], &mut out).unwrap();
            }
            delta::decode(&deltas, &mut out).unwrap();
            delta::Decoder::<i32>::new(&deltas)
                .unwrap()
                .skip(3000)
                .unwrap();
            assembler.clear();
            assembler.push(&[0; 3000], &levels).unwrap();
        });
        assert_eq!(heap.count_total, 0);
    });
}

#[test]
fn a_small_stack_is_enough() {
    let kernels = || {
        on_each_backend(|rng| {
            let values = Vec::from_iter((0..3000).map(|_| rng.i64(0..4)));
            let (mut bytes, mut out) = (Vec::new(), vec![0; 3000]);
            hybrid::encode_width_prefixed(&values, 2, &mut bytes).unwrap();
            hybrid::decode_dictionary(&bytes, &[0, 1, 2, 3], &mut out).unwrap();
            bytes.clear();
            delta::encode(&out, &mut bytes);
            delta::decode(&bytes, &mut out).unwrap();
            assert_eq!(out, values);
        });
    };
    let thread = std::thread::Builder::new().stack_size(192 << 10);
    thread.spawn(kernels).unwrap().join().unwrap();
}
