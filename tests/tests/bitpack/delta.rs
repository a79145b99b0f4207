//! DELTA_BINARY_PACKED.

use tightwire::bitpack::ErrorKind;
use tightwire::bitpack::delta::{self, Decoder, Integer, Shape};

use crate::guard::Arena;
use crate::reference::{self, Value, max_value, typed};
use crate::{batches, bytes, on_each_backend};

/// Decodes in one call and in batches, against guard pages.
pub fn assert_decodes<T: Integer + Value>(
    rng: &mut fastrand::Rng,
    input: &[u8],
    values: &[T],
    consumed: usize,
) {
    let (mut inputs, mut outputs) = (Arena::default(), Arena::default());
    let (input, out) = (
        inputs.end(input),
        outputs.end(&vec![T::of(77); values.len()]),
    );
    assert_eq!(delta::decode(input, out), Ok(consumed));
    assert_eq!(out, values);

    let mut decoder = Decoder::<T>::new(input).unwrap();
    for (range, skip) in batches(rng, values.len()) {
        assert_eq!(decoder.remaining(), values.len() - range.start);
        assert_eq!(decoder.clone().finish(), Ok(consumed));
        if skip {
            decoder.skip(range.len()).unwrap();
        } else {
            let out = outputs.end(&vec![T::of(77); range.len()]);
            decoder.read(out).unwrap();
            assert_eq!(out, &values[range]);
        }
    }
}

fn equals_the_reference<T: Integer + Value>() {
    let shapes = [(128, 4), (256, 4), (128, 1), (384, 4), (2048, 8), (256, 8)];
    let mut arena = Arena::default();
    on_each_backend(|rng| {
        let widths = (0..=T::WIDTH).map(|width| (width, 300 + usize::from(width)));
        for (width, len) in widths.chain((0..40).chain([128, 129, 130, 257]).map(|len| (11, len))) {
            let (mut last, least) = (rng.u64(..), rng.i64(-99..99) as u64);
            let mut step = || {
                last = last
                    .wrapping_add(least)
                    .wrapping_add(rng.u64(..=max_value(width)));
                T::of(last)
            };
            let values: Vec<T> = (0..len).map(|_| step()).collect();
            let (block_len, miniblocks) = shapes[rng.usize(..shapes.len())];
            let mut bytes = vec![0xee];
            delta::encode_with_shape(
                arena.end(&values),
                Shape::new(block_len, miniblocks).unwrap(),
                &mut bytes,
            );
            let (decoded, consumed) = reference::delta(&bytes[1..], T::WIDTH, len).unwrap();
            assert_eq!(
                (bytes[0], &typed(&decoded), consumed),
                (0xee, &values, bytes.len() - 1)
            );
            assert_decodes(rng, &bytes[1..], &values, consumed);
        }
    });
}

#[test]
fn i32_equals_the_reference() {
    equals_the_reference::<i32>();
}

#[test]
fn i64_equals_the_reference() {
    equals_the_reference::<i64>();
}

#[test]
fn field_cases_read_right() {
    let duckdb = format!(
        "80 01 04 03 FFFFFFFF0F FDFFFFFF1F 21000000 FEFFFFFF01 {}",
        "00".repeat(127)
    );
    on_each_backend(|rng| {
        for (input, values, consumed) in [
            (
                "80 01 04 03 02 02 01 FF FF FF 02 00 00 00",
                &[1, 2, 4][..],
                14,
            ),
            ("80 01 04 03 02 02 01 00 00 00 FE FF FF FF", &[1, 2, 4], 14),
            (
                "80 01 04 03 02 00 01 00 00 00 01 00 00 00 6162626363",
                &[1, 2, 2],
                14,
            ),
            ("80 01 04 03 02 02 01 00 00 00 02", &[1, 2, 4], 11),
            ("80 01 04 01 0E", &[7], 5),
            ("80 01 04 00 00", &[], 5),
            (&duckdb, &[i32::MIN, i32::MAX, i32::MIN], 150),
        ] {
            assert_decodes(rng, &bytes(input), values, consumed);
        }
    });
}

#[test]
fn field_cases_hold_both_ways() {
    fn check<T: Integer + Value>(values: &[T], hex: &str) {
        on_each_backend(|rng| {
            let mut out = Vec::new();
            delta::encode_with_shape(values, Shape::new(128, 4).unwrap(), &mut out);
            assert_eq!(out, bytes(hex));
            assert_decodes(rng, &out, values, out.len());
        });
    }
    check(&[1, 2, 4], "80 01 04 03 02 02 01 00 00 00 02 00 00 00");
    check(
        &[i32::MAX, i32::MIN],
        "80 01 04 02 FE FF FF FF 0F 02 00 00 00 00",
    );
    check(
        &[i64::MIN, i64::MAX],
        "80 01 04 02 FFFFFFFFFFFFFFFFFF 01 01 00 00 00 00",
    );
}

#[test]
fn values_come_one_at_a_time() {
    on_each_backend(|rng| {
        for len in [0, 1, 129, 257] {
            let (values, mut input) = (
                (0..len).map(|_| rng.i32(..999)).collect::<Vec<_>>(),
                Vec::new(),
            );
            delta::encode(&values, &mut input);
            let (mut decoder, mut out) = (Decoder::new(&input).unwrap(), [0]);
            for value in values {
                decoder.read(&mut out).unwrap();
                assert_eq!(out, [value]);
            }
            assert_eq!(
                decoder.read(&mut out).unwrap_err().kind(),
                ErrorKind::CountMismatch { holds: len }
            );
            assert_eq!(decoder.finish(), Ok(input.len()));
        }
    });
}

#[test]
fn bad_input_names_its_cause_and_place() {
    on_each_backend(|_| {
        for (input, kind, offset) in [
            ("80 01 04 03", ErrorKind::EndsEarly, 4),
            ("80 01 04 03 02 02 01 00", ErrorKind::EndsEarly, 8),
            (
                "80 01 04 03 02 02 09 00 00 00 02 00",
                ErrorKind::EndsEarly,
                12,
            ),
            ("08 01 03 02", ErrorKind::BadBlockShape, 0),
            ("00 04 03 02", ErrorKind::BadBlockShape, 0),
            ("80 01 00 03 02", ErrorKind::BadBlockShape, 0),
            ("80 01 08 03 02", ErrorKind::BadBlockShape, 0),
            ("80 01 04 02 02", ErrorKind::CountMismatch { holds: 2 }, 3),
            ("80 01 04 04 02", ErrorKind::CountMismatch { holds: 4 }, 3),
            (
                "80 01 04 03 80 80 80 80 20",
                ErrorKind::FirstValueTooWide,
                4,
            ),
            (
                "80 01 04 03 02 02 22 00 00 00",
                ErrorKind::WidthTooLarge { width: 34, max: 33 },
                6,
            ),
        ] {
            let error = delta::decode(&bytes(input), &mut [0_i32; 3]).unwrap_err();
            assert_eq!((error.kind(), error.offset()), (kind, offset), "{input}");
        }
    });
}

#[test]
fn billions_of_equal_steps_are_skipped_at_once() {
    let input = bytes("8080808008 01 8180808008 00 06 00");
    let (mut decoder, mut out) = (Decoder::<i64>::new(&input).unwrap(), [0]);
    decoder.skip(1 << 31).unwrap();
    decoder.read(&mut out).unwrap();
    assert_eq!(out, [3 << 31]);
}
