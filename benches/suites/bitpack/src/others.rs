//! Assembly, skipping, and the kernels that the `parquet` crate has no public match for.

use fastrand::Rng;
use harness::{Case, digest};
use parquet::encodings::rle::RleDecoder;
use tightwire::bitpack::nested::{Assembler, Repetition::*};
use tightwire::bitpack::timestamp::{self, NOT_A_TIME, Unit};
use tightwire::bitpack::{delta, hybrid, msb_first};

use crate::data::{Data, FEW_PAGES, PAGES, Steps};
use crate::peer::{self, Integer};
use crate::row::{Variant, filling};

pub fn assembly() -> Vec<Case> {
    let shapes = [(1, 2), (1, 8), (1, 100), (2, 4), (3, 3)];
    shapes
        .map(|(depth, longest)| assembly_case(depth, longest))
        .into()
}

pub fn rest() -> Vec<Case> {
    vec![
        msb_first_case(1),
        msb_first_case(3),
        rescale_case::<1000, 1>(Unit::Microsecond, Unit::Nanosecond),
        rescale_case::<1, 1000>(Unit::Nanosecond, Unit::Microsecond),
        hybrid_skip_case(Data::Random(12)),
        hybrid_skip_case(Data::Mixed {
            width: 7,
            longest: 32,
        }),
        delta_skip_case(Steps::Width(0)),
        delta_skip_case(Steps::Width(12)),
    ]
}

type Levels = (Vec<i16>, Vec<i16>);

/// Adds a list of optional things at `depth`, one in ten of them null, with `lists` levels in all.
fn push_levels(
    rng: &mut Rng,
    out: &mut Levels,
    repetition: i16,
    depth: i16,
    lists: i16,
    longest: usize,
) {
    let (is_null, len) = (rng.u8(..10) == 0, rng.usize(..=longest));
    if is_null || depth == lists || len == 0 {
        out.0.push(repetition);
        out.1.push(2 * depth + i16::from(!is_null));
        return;
    }
    for element in 0..len {
        let repetition = if element == 0 { repetition } else { depth + 1 };
        push_levels(rng, out, repetition, depth + 1, lists, longest);
    }
}

#[derive(Clone, Default)]
struct PlainLayer {
    len: usize,
    validity: Vec<u8>,
    offsets: Vec<i32>,
}

/// The usual loop, a level at a time, without any checks.
fn assemble_plainly(layers: &mut [PlainLayer], (repetition, definition): &Levels) {
    for layer in &mut *layers {
        layer.len = 0;
        layer.validity.clear();
        layer.offsets.clear();
    }
    for (&repetition, &definition) in repetition.iter().zip(definition) {
        for depth in repetition as usize..=definition as usize / 2 {
            let elements = layers.get(depth + 1).map(|inner| inner.len as i32);
            let layer = &mut layers[depth];
            layer.offsets.extend(elements);
            if layer.len.is_multiple_of(8) {
                layer.validity.push(0);
            }
            layer.validity[layer.len / 8] |=
                u8::from(definition as usize > 2 * depth) << (layer.len % 8);
            layer.len += 1;
        }
    }
    for depth in 1..layers.len() {
        layers[depth - 1].offsets.push(layers[depth].len as i32);
    }
}

fn assembly_case(lists: usize, longest: usize) -> Case {
    let inputs = move || {
        PAGES.map(|rng, len| {
            let mut levels = Levels::default();
            while levels.0.len() < len {
                push_levels(rng, &mut levels, 0, 0, lists as i16, longest);
            }
            levels
        })
    };
    Variant::Default
        .case(
            format!("depth {lists}, lists of 0 to {longest}"),
            PAGES,
            move |bencher| {
                let path = [[Optional, Repeated].repeat(lists), vec![Optional]].concat();
                let work = |assembler: &mut Assembler, levels: &Levels| {
                    assembler.clear();
                    assembler.push(&levels.0, &levels.1).unwrap();
                };
                bencher.run_with(Assembler::new(&path), &inputs(), work, |assembler, ()| {
                    digest(&Vec::from_iter(
                        assembler
                            .layers()
                            .iter()
                            .map(|layer| (&layer.validity, &layer.offsets)),
                    ))
                })
            },
        )
        .peer("plain loop", move |bencher| {
            let work = |layers: &mut Vec<_>, levels| assemble_plainly(layers, levels);
            bencher.run_with(
                vec![PlainLayer::default(); lists + 1],
                &inputs(),
                work,
                |layers, ()| {
                    digest(&Vec::from_iter(
                        layers.iter().map(|layer| (&layer.validity, &layer.offsets)),
                    ))
                },
            )
        })
}

fn msb_first_case(width: u8) -> Case {
    // One byte more, for the plain loop's two-byte loads.
    let inputs = move || {
        FEW_PAGES.map(|rng, len| peer::pack(&Data::Random(width).values(rng, len + 8), width))
    };
    Variant::Default
        .case(
            format!("BIT_PACKED levels, width {width}"),
            FEW_PAGES,
            move |bencher| {
                filling(bencher, FEW_PAGES.values, &inputs(), |input, out| {
                    msb_first::decode(input, width, out).unwrap();
                })
            },
        )
        .peer("plain loop", move |bencher| {
            filling(
                bencher,
                FEW_PAGES.values,
                &inputs(),
                |input, out: &mut [i16]| {
                    for (index, level) in out.iter_mut().enumerate() {
                        let bit = index * usize::from(width);
                        let pair = u16::from_be_bytes([input[bit / 8], input[bit / 8 + 1]]);
                        *level = (pair << (bit % 8) >> (16 - width)) as i16;
                    }
                },
            )
        })
}

fn rescale_case<const TIMES: i64, const OVER: i64>(from: Unit, to: Unit) -> Case {
    let time = |rng: &mut Rng| {
        if rng.u8(..100) == 0 {
            NOT_A_TIME
        } else {
            rng.i64(-1 << 50..1 << 52)
        }
    };
    let inputs = move || PAGES.map(|rng, len| Vec::from_iter((0..len).map(|_| time(rng))));
    Variant::Default
        .case(
            format!("timestamps, {from:?} to {to:?}"),
            PAGES,
            move |bencher| {
                filling(bencher, PAGES.values, &inputs(), |times, out| {
                    out.copy_from_slice(times);
                    timestamp::rescale(out, from, to).unwrap();
                })
            },
        )
        .peer("plain loop", move |bencher| {
            filling(
                bencher,
                PAGES.values,
                &inputs(),
                |times, out: &mut [i64]| {
                    out.copy_from_slice(times);
                    for time in out.iter_mut().filter(|time| **time != NOT_A_TIME) {
                        *time = time.checked_mul(TIMES).unwrap().div_euclid(OVER);
                    }
                },
            )
        })
        .note("both copy the input first; on overflow the plain loop would stop half done")
}

fn hybrid_skip_case(data: Data) -> Case {
    let inputs = move || crate::hybrid::pages(PAGES, data);
    Variant::Default
        .case(format!("hybrid skip, {data}"), PAGES, move |bencher| {
            filling(bencher, 1, &inputs(), |input, last: &mut [u32]| {
                let mut decoder = hybrid::Decoder::new(input, data.width());
                decoder.skip(PAGES.values - 1).unwrap();
                decoder.read(last).unwrap();
            })
        })
        .peer("parquet", move |bencher| {
            filling(bencher, 1, &inputs(), |input, last: &mut [u32]| {
                let mut decoder = RleDecoder::new(data.width());
                decoder.set_data(input.clone()).unwrap();
                decoder.skip(PAGES.values - 1).unwrap();
                decoder.get_batch(last).unwrap();
            })
        })
}

fn delta_skip_case(steps: Steps) -> Case {
    let inputs = move || crate::delta::pages::<i64>(PAGES, steps);
    Variant::Default
        .case(format!("delta skip, {steps}"), PAGES, move |bencher| {
            filling(bencher, 1, &inputs(), |input, last: &mut [i64]| {
                let mut decoder = delta::Decoder::new(input).unwrap();
                decoder.skip(PAGES.values - 1).unwrap();
                decoder.read(last).unwrap();
            })
        })
        .peer("parquet", move |bencher| {
            let mut decoder = i64::delta_decoder();
            filling(bencher, 1, &inputs(), |input, last| {
                decoder.set_data(input.clone(), PAGES.values).unwrap();
                decoder.skip(PAGES.values - 1).unwrap();
                decoder.get(last).unwrap();
            })
        })
}
