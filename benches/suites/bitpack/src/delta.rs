//! `delta-decode` and `delta-encode`.

use std::any::type_name;

use bytes::Bytes;
use harness::{Case, digest};
use parquet::encoding::{DeltaBitPackEncoder, Encoder};
use tightwire::bitpack::delta::{self, Decoder};

use crate::data::Steps::{self, Bursts, Width};
use crate::data::{PAGES, Size};
use crate::peer::{self, Integer};
use crate::row::{Variant, filling, memset};

const STEPS_32: [Steps; 6] = [Width(0), Width(3), Width(10), Width(20), Width(32), Bursts];
const STEPS_64: [Steps; 7] = [
    Width(0),
    Width(4),
    Width(12),
    Width(28),
    Width(40),
    Width(63),
    Bursts,
];

pub fn decode(variant: Variant) -> Vec<Case> {
    let narrow = STEPS_32.map(|steps| decode_case::<i32>(variant, "", PAGES, steps));
    let wide = STEPS_64.map(|steps| decode_case::<i64>(variant, "", PAGES, steps));
    narrow.into_iter().chain(wide).collect()
}

pub fn encode(variant: Variant) -> Vec<Case> {
    let narrow = STEPS_32.map(|steps| encode_case::<i32>(variant, "", PAGES, steps));
    let wide = STEPS_64.map(|steps| encode_case::<i64>(variant, "", PAGES, steps));
    narrow.into_iter().chain(wide).collect()
}

pub fn pages<T: Integer>(size: Size, steps: Steps) -> Vec<Bytes> {
    size.map(|rng, len| peer::delta(&steps.values::<T>(rng, len)))
}

pub fn decode_case<T: Integer>(variant: Variant, prefix: &str, size: Size, steps: Steps) -> Case {
    variant
        .case(
            format!("{prefix}{}, {steps}", type_name::<T>()),
            size,
            move |bencher| {
                filling(
                    bencher,
                    size.values,
                    &pages::<T>(size, steps),
                    |input, out: &mut [T]| {
                        let mut decoder = Decoder::new(input).unwrap();
                        for batch in out.chunks_mut(variant.batch()) {
                            decoder.read(batch).unwrap();
                        }
                    },
                )
            },
        )
        .peer("parquet", move |bencher| {
            let mut decoder = T::delta_decoder();
            filling(
                bencher,
                size.values,
                &pages::<T>(size, steps),
                |input, out| {
                    decoder.set_data(input.clone(), size.values).unwrap();
                    for batch in out.chunks_mut(variant.batch()) {
                        decoder.get(batch).unwrap();
                    }
                },
            )
        })
        .reference("memset", memset::<T>(size))
}

pub fn encode_case<T: Integer>(variant: Variant, prefix: &str, size: Size, steps: Steps) -> Case {
    let inputs = move || size.map(|rng, len| steps.values::<T>(rng, len));
    variant
        .case(
            format!("{prefix}{}, {steps}", type_name::<T>()),
            size,
            move |bencher| {
                let work = |out: &mut Vec<u8>, values: &Vec<T>| {
                    out.clear();
                    delta::encode(values, out);
                };
                bencher.run_with(Vec::new(), &inputs(), work, |out, ()| digest(out))
            },
        )
        .peer("parquet", move |bencher| {
            let mut encoder = DeltaBitPackEncoder::<T::Column>::new();
            let work = |values: &Vec<T>| {
                encoder.put(values).unwrap();
                encoder.flush_buffer().unwrap()
            };
            bencher.run(&inputs(), work, |bytes| digest(&bytes[..]))
        })
        .note("the peer always copies its output to a new buffer")
}
