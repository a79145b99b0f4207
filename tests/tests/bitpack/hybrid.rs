//! The RLE/bit-packed hybrid.

use fastrand::Rng;
use tightwire::bitpack::hybrid::{self, Decoder, Entry};
use tightwire::bitpack::{ErrorKind, bit_width};

use crate::guard::Arena;
use crate::reference::{self, Value, max_value, typed};
use crate::{batches, bytes, on_each_backend};

/// Values up to `max`, in runs of all sizes with noise between.
fn runs(rng: &mut Rng, max: u64, len: usize) -> Vec<u64> {
    let mut values = Vec::new();
    while values.len() < len {
        let most = [3, 12, 40, 400][rng.usize(..4)];
        let count = rng.usize(..most);
        if rng.bool() {
            values.extend(std::iter::repeat_n(rng.u64(..=max), count));
        } else {
            values.extend((0..count).map(|_| rng.u64(..=max)));
        }
    }
    values.truncate(len);
    values
}

/// Encodes, and has the reference confirm it.
fn encoded<T: Value>(values: &[u64], width: u8) -> Vec<u8> {
    let mut bytes = Vec::new();
    hybrid::encode(Arena::default().end(&typed::<T>(values)), width, &mut bytes).unwrap();
    let decoded = reference::hybrid(&bytes, width, values.len());
    assert_eq!(decoded, Some((values.to_vec(), bytes.len())), "{width}");
    bytes
}

fn equals_the_reference<T: Value>() {
    let (mut inputs, mut outputs) = (Arena::default(), Arena::default());
    on_each_backend(|rng| {
        for width in 0..=T::WIDTH {
            for len in [0, rng.usize(1..8), rng.usize(8..80), rng.usize(500..900)] {
                let values = runs(rng, max_value(width), len);
                let (input, values) = (
                    inputs.end(&encoded::<T>(&values, width)),
                    typed::<T>(&values),
                );
                let out = outputs.end(&vec![T::of(!0); len]);
                assert_eq!(hybrid::decode(input, width, out), Ok(input.len()));
                assert_eq!(out, values, "{width}");

                let mut decoder = Decoder::new(input, width);
                for (range, skip) in batches(rng, len) {
                    if skip {
                        decoder.skip(range.len()).unwrap();
                    } else {
                        let out = outputs.end(&vec![T::of(!0); range.len()]);
                        decoder.read(out).unwrap();
                        assert_eq!(out, &values[range], "{width}");
                    }
                }
            }
        }
    });
}

#[test]
fn narrow_types_equal_the_reference() {
    equals_the_reference::<bool>();
    equals_the_reference::<u8>();
    equals_the_reference::<i16>();
}

#[test]
fn wide_types_equal_the_reference() {
    equals_the_reference::<u32>();
    equals_the_reference::<u64>();
}

#[test]
fn validity_equals_the_reference() {
    let (mut inputs, mut outputs) = (Arena::default(), Arena::default());
    on_each_backend(|rng| {
        for max in [0, 1, 1, 1, 2, 3, 5, 9, 300, u16::MAX] {
            for len in [0, 5, 64, rng.usize(..3000)] {
                let levels = runs(rng, max.min(3).into(), len);
                let levels: Vec<_> = levels.iter().map(|below| u64::from(max) - below).collect();
                let width = bit_width(max.into());
                let input = inputs.end(&encoded::<u16>(&levels, width));
                let valid: Vec<_> = levels
                    .iter()
                    .map(|&level| level == u64::from(max))
                    .collect();
                let nulls = |valid: &[bool]| valid.iter().filter(|&&valid| !valid).count();

                let bitmap = outputs.end(&vec![0xaa; len.div_ceil(8)]);
                assert_eq!(
                    hybrid::decode_validity(input, max, bitmap, len),
                    Ok(nulls(&valid))
                );
                assert_eq!(bitmap, reference::bitmap(valid.clone()));

                bitmap.fill(0x55);
                let mut decoder = Decoder::new(input, width);
                for (range, _) in batches(rng, len) {
                    assert_eq!(
                        decoder.read_validity(max, bitmap, range.clone()),
                        Ok(nulls(&valid[range]))
                    );
                }
                assert_eq!(bitmap, reference::bitmap(valid));
            }
        }
    });
}

fn looks_up<T: Entry + PartialEq + std::fmt::Debug>(entry: fn(u64) -> T) {
    let [mut inputs, mut dictionaries, mut outputs] = [(); 3].map(|()| Arena::default());
    on_each_backend(|rng| {
        for size in [1, 2, 4, 5, 8, 9, 16, 17, 32, 33, 3000] {
            let dictionary: Vec<_> = (0..size).map(|_| entry(rng.u64(..))).collect();
            let dictionary = dictionaries.end(&dictionary);
            let mut indices = runs(rng, size - 1, 900);
            let expected: Vec<_> = indices
                .iter()
                .map(|&index| dictionary[index as usize])
                .collect();
            let width = bit_width(size - 1);
            let input = inputs.end(&[vec![width], encoded::<u32>(&indices, width)].concat());
            let out = outputs.end(&[entry(0); 900]);
            assert_eq!(
                hybrid::decode_dictionary(input, dictionary, out),
                Ok(input.len())
            );
            assert_eq!(out, expected);

            let mut decoder = Decoder::width_prefixed(input);
            for (range, _) in batches(rng, 900) {
                decoder
                    .read_dictionary(dictionary, &mut out[..range.len()])
                    .unwrap();
                assert_eq!(out[..range.len()], expected[range]);
            }

            for (bad, repeats) in [(size, 1), (size, 30), (1 << 31, 1)] {
                let place = rng.usize(..800);
                let good = indices.clone();
                indices[place..place + repeats].fill(bad);
                let input = [vec![32], encoded::<u32>(&indices, 32)].concat();
                let error = hybrid::decode_dictionary(&input, dictionary, out).unwrap_err();
                let (index, len) = (bad as u32, size as u32);
                assert_eq!(error.kind(), ErrorKind::IndexOutOfRange { index, len });
                assert_eq!(input[error.offset()..][..4], index.to_le_bytes());
                // It is no fault until it is read.
                hybrid::decode_dictionary(&input, dictionary, &mut out[..place]).unwrap();
                indices = good;
            }
        }
        assert!(hybrid::decode_dictionary(&[0, 3], &[], &mut [entry(0)]).is_err());
    });
}

#[test]
fn dictionaries_of_any_type_are_looked_up() {
    looks_up(|bits| bits as i32);
    looks_up(|bits| bits as f64);
    looks_up(|bits| ["a", "bb", "ccc"][bits as usize % 3]);
}

#[test]
fn field_cases_read_right() {
    on_each_backend(|_| {
        for (width, input, expected) in [
            (0, "08", &[0_u32; 4][..]),
            (3, "03 D1 00", &[1, 2, 3]),
            (3, "03 D1 00 00", &[1, 2, 3]),
            (7, "01", &[]),
            (7, "00", &[]),
            (1, "00 08 01", &[1; 4]),
            (0, "FF FF FF FF FF FF FF FF FF 01", &[0; 9]),
        ] {
            let mut out = vec![9; expected.len()];
            hybrid::decode(&bytes(input), width, &mut out).unwrap();
            assert_eq!(out, expected, "{input}");
        }
        assert_eq!(encoded::<u32>(&[0; 4], 0), bytes("08"));
        assert_eq!(encoded::<u32>(&[1, 2, 3], 3), bytes("03 D1 00 00"));
    });
}

#[test]
fn bad_runs_name_their_cause_and_place() {
    on_each_backend(|_| {
        for (width, input, message) in [
            (3, "03 D1", "the input ends early, at byte 2"),
            (1, "00 01 00 01", "the input ends early, at byte 4"),
            (9, "06 01", "the input ends early, at byte 2"),
            (
                3,
                "02 01 04 08",
                "the run's value at byte 3 does not fit in 3 bits",
            ),
            (
                3,
                "02 01 FF FF FF FF FF FF FF FF FF 02",
                "the varint at byte 2 holds more than 64 bits",
            ),
            (33, "06", "bit width 33 at byte 0 is above the limit of 32"),
        ] {
            let error = hybrid::decode(&bytes(input), width, &mut [0_u32; 3]).unwrap_err();
            assert_eq!(error.to_string(), message);
        }
        for (input, at) in [("10 03", 1), ("03 00 03", 2)] {
            let error = hybrid::decode_validity(&bytes(input), 2, &mut [0], 8).unwrap_err();
            assert_eq!(
                (error.kind(), error.offset()),
                (ErrorKind::LevelTooHigh { max: 2 }, at)
            );
        }
        let error = hybrid::decode_validity(&[0x12, 1], 1, &mut [0], 9).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::OutputTooShort { needed: 2 });
    });
}

#[test]
fn a_level_too_high_is_found_anywhere_in_a_long_run() {
    on_each_backend(|_| {
        for index in [0, 255, 256, 700, 799] {
            let mut levels: Vec<u16> = (0..800).map(|index| index % 6).collect();
            levels[index] = 6;
            // One run of 100 groups.
            let mut input = [&[0xc9, 0x01], &[0; 300][..]].concat();
            tightwire::bitpack::pack(&levels, 3, &mut input[2..]).unwrap();
            let error = hybrid::decode_validity(&input, 5, &mut [0; 100], 800).unwrap_err();
            assert_eq!(
                (error.kind(), error.offset()),
                (ErrorKind::LevelTooHigh { max: 5 }, 2 + index * 3 / 8)
            );
        }
    });
}

#[test]
fn a_failed_read_leaves_the_decoder_in_place() {
    let mut decoder = Decoder::new(&[0x03, 0xd1, 0x00], 3);
    decoder.skip(1).unwrap();
    assert!(decoder.read(&mut [0_u8; 5]).is_err());
    let mut out = [0_u8; 2];
    decoder.read(&mut out).unwrap();
    assert_eq!(out, [2, 3]);
}

#[test]
fn prefixes_frame_the_runs() {
    let (values, mut out, mut page) = ([1_u32, 2, 3], [0_u32; 3], vec![0xee]);
    hybrid::encode_length_prefixed(&values, 3, &mut page).unwrap();
    hybrid::encode_width_prefixed(&values, 3, &mut page).unwrap();
    assert_eq!(page, bytes("EE 04000000 03D10000 03 03D10000"));
    assert_eq!(
        hybrid::decode_length_prefixed(&page[1..], 3, &mut out),
        Ok(8)
    );
    assert_eq!(std::mem::take(&mut out), values);
    assert_eq!(hybrid::decode_width_prefixed(&page[9..], &mut out), Ok(5));
    assert_eq!(out, values);

    assert!(hybrid::decode_length_prefixed(&page[1..], 3, &mut [0_u32; 9]).is_err());
    assert!(Decoder::length_prefixed(&page[1..8], 3).is_err());
    assert!(Decoder::length_prefixed(&[0xff; 8], 3).is_err());
    assert_eq!(hybrid::decode_width_prefixed::<u32>(&[], &mut []), Ok(0));
    assert!(hybrid::decode_width_prefixed(&[], &mut out).is_err());
}

#[test]
fn a_value_too_wide_writes_nothing() {
    on_each_backend(|_| {
        for values in [&[1_u32, 8, 3][..], &[8; 20]] {
            let mut out = vec![0xee];
            assert!(hybrid::encode(values, 3, &mut out).is_err());
            assert!(hybrid::encode_width_prefixed(values, 3, &mut out).is_err());
            let error = hybrid::encode_length_prefixed(values, 3, &mut out).unwrap_err();
            assert_eq!(
                (error.kind(), values[error.offset()]),
                (ErrorKind::ValueTooWide { width: 3 }, 8)
            );
            assert_eq!(out, [0xee]);
        }
    });
}

#[test]
fn long_runs_are_whole() {
    on_each_backend(|rng| {
        assert_eq!(encoded::<u8>(&[5; 70_000], 3), bytes("E0 C5 08 05"));
        let noise: Vec<_> = (0..70_000).map(|index| index % 2 * rng.u64(1..4)).collect();
        assert_eq!(encoded::<u8>(&noise, 2).len(), 70_000 / 4 + 4);
    });
}
