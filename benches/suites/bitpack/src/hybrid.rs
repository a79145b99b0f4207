//! `hybrid-decode`, `hybrid-encode`, `levels` and `dictionary`.

use std::any::type_name;

use arrow_buffer::BooleanBuffer;
use bytes::Bytes;
use harness::{Case, digest};
use parquet::encodings::rle::{RleDecoder, RleEncoder};
use tightwire::bitpack::hybrid::{self, Decoder, Entry};

use crate::data::{Data, PAGES, Size, typed};
use crate::peer::{self, Value};
use crate::row::{Variant, filling, memset};

const RUNS: [Data; 3] = [
    Data::Mixed {
        width: 7,
        longest: 32,
    },
    Data::Mixed {
        width: 12,
        longest: 256,
    },
    Data::Repeats {
        width: 10,
        longest: 200,
    },
];

fn indices() -> impl Iterator<Item = Data> {
    [2, 5, 8, 12, 17, 24]
        .map(Data::Random)
        .into_iter()
        .chain(RUNS)
}

fn definitions() -> [Data; 5] {
    [(1, 1), (1, 10), (1, 50), (3, 10), (5, 50)].map(|(max, nulls)| Data::Levels { max, nulls })
}

pub fn decode(variant: Variant) -> Vec<Case> {
    indices()
        .map(|data| decode_case::<u32>(variant, "", PAGES, data))
        .collect()
}

pub fn encode(variant: Variant) -> Vec<Case> {
    let indices = indices().map(|data| encode_case::<u32>(variant, "", PAGES, data));
    indices
        .chain(definitions().map(|data| encode_case::<i16>(variant, "", PAGES, data)))
        .collect()
}

pub fn levels(variant: Variant) -> Vec<Case> {
    let both = |data| {
        [
            decode_case::<i16>(variant, "", PAGES, data),
            validity_case(variant, PAGES, data),
        ]
    };
    definitions().into_iter().flat_map(both).collect()
}

pub fn dictionary(variant: Variant) -> Vec<Case> {
    let both = |data| {
        [
            dictionary_case::<i32>(variant, "", PAGES, data),
            dictionary_case::<i64>(variant, "", PAGES, data),
        ]
    };
    [3, 7, 12, 17]
        .map(Data::Random)
        .into_iter()
        .chain([RUNS[0]])
        .flat_map(both)
        .collect()
}

pub fn pages(size: Size, data: Data) -> Vec<Bytes> {
    size.map(|rng, len| peer::hybrid(&data.values(rng, len), data.width()))
}

pub fn decode_case<T: Value>(variant: Variant, prefix: &str, size: Size, data: Data) -> Case {
    variant
        .case(
            format!("{prefix}{}, {data}", type_name::<T>()),
            size,
            move |bencher| {
                filling(
                    bencher,
                    size.values,
                    &pages(size, data),
                    |input, out: &mut [T]| {
                        let mut decoder = Decoder::new(input, data.width());
                        for batch in out.chunks_mut(variant.batch()) {
                            decoder.read(batch).unwrap();
                        }
                    },
                )
            },
        )
        .peer("parquet", move |bencher| {
            filling(
                bencher,
                size.values,
                &pages(size, data),
                |input, out: &mut [T]| {
                    let mut decoder = RleDecoder::new(data.width());
                    decoder.set_data(input.clone()).unwrap();
                    for batch in out.chunks_mut(variant.batch()) {
                        decoder.get_batch(batch).unwrap();
                    }
                },
            )
        })
        .reference("memset", memset::<T>(size))
}

pub fn encode_case<T: Value>(variant: Variant, prefix: &str, size: Size, data: Data) -> Case {
    let width = data.width();
    let read_back = move |bytes: &[u8]| digest(&peer::unhybrid::<T>(bytes, width, size.values));
    variant
        .case(
            format!("{prefix}{}, {data}", type_name::<T>()),
            size,
            move |bencher| {
                let inputs = size.map(|rng, len| typed::<T>(&data.values(rng, len)));
                let work = |out: &mut Vec<u8>, values: &Vec<T>| {
                    out.clear();
                    hybrid::encode(values, width, out).unwrap();
                };
                bencher.run_with(Vec::new(), &inputs, work, |out, ()| read_back(out))
            },
        )
        .peer("parquet", move |bencher| {
            let inputs = size.map(|rng, len| data.values(rng, len));
            let work = |encoder: &mut RleEncoder, values: &Vec<u64>| {
                encoder.clear();
                encoder.put_batch(values);
                encoder.flush_buffer();
            };
            bencher.run_with(RleEncoder::new(width, 0), &inputs, work, |encoder, ()| {
                read_back(encoder.buffer())
            })
        })
        .note("the peer takes only u64, and is given that")
}

pub fn validity_case(variant: Variant, size: Size, data: Data) -> Case {
    let Data::Levels { max, .. } = data else {
        unreachable!("only levels have nulls")
    };
    let batch = variant.batch().min(size.values);
    variant
        .case(format!("bitmap, {data}"), size, move |bencher| {
            let work = |bitmap: &mut Vec<u8>, input: &Bytes| {
                let mut decoder = Decoder::new(input, data.width());
                let read = |start| {
                    decoder
                        .read_validity(max, bitmap, start..start + batch)
                        .unwrap()
                };
                (0..size.values).step_by(batch).map(read).sum::<usize>()
            };
            let bitmap = vec![0; size.values.div_ceil(8)];
            bencher.run_with(bitmap, &pages(size, data), work, |bitmap, nulls| {
                digest(&(bitmap, nulls))
            })
        })
        .peer("parquet", move |bencher| {
            let mut levels = vec![0_i16; batch];
            let work = |bitmap: &mut Vec<u8>, input: &Bytes| {
                let (mut decoder, mut nulls) = (RleDecoder::new(data.width()), size.values);
                decoder.set_data(input.clone()).unwrap();
                bitmap.clear();
                for _ in 0..size.values / batch {
                    decoder.get_batch(&mut levels).unwrap();
                    let valid =
                        BooleanBuffer::collect_bool(batch, |index| levels[index] == max as i16);
                    nulls -= valid.count_set_bits();
                    bitmap.extend(valid.values());
                }
                nulls
            };
            bencher.run_with(Vec::new(), &pages(size, data), work, |bitmap, nulls| {
                digest(&(bitmap, nulls))
            })
        })
        .note(
            "the peer decodes to i16 and collects bits; its direct path for max level 1 is private",
        )
}

pub fn dictionary_case<T: Value + Entry>(
    variant: Variant,
    prefix: &str,
    size: Size,
    data: Data,
) -> Case {
    let dictionary = move || {
        typed::<T>(&Data::Random(64).values(&mut fastrand::Rng::with_seed(2), 1 << data.width()))
    };
    variant
        .case(
            format!("{prefix}{}, {data}", type_name::<T>()),
            size,
            move |bencher| {
                let dictionary = dictionary();
                filling(bencher, size.values, &pages(size, data), |input, out| {
                    let mut decoder = Decoder::new(input, data.width());
                    for batch in out.chunks_mut(variant.batch()) {
                        decoder.read_dictionary(&dictionary, batch).unwrap();
                    }
                })
            },
        )
        .peer("parquet", move |bencher| {
            let dictionary = dictionary();
            filling(bencher, size.values, &pages(size, data), |input, out| {
                let mut decoder = RleDecoder::new(data.width());
                decoder.set_data(input.clone()).unwrap();
                for batch in out.chunks_mut(variant.batch()) {
                    decoder
                        .get_batch_with_dict(&dictionary, batch, batch.len())
                        .unwrap();
                }
            })
        })
        .reference("memset", memset::<T>(size))
}
