//! `pack`, `unpack` and `msb_first`.

use tightwire::bitpack::{self, Decoder, ErrorKind, msb_first};

use crate::guard::{Arena, Place};
use crate::reference::{self, Value, typed};
use crate::{batches, on_each_backend, random_bytes};

fn equals_the_reference<T: Value>() {
    let (mut inputs, mut outputs) = (Arena::default(), Arena::default());
    let lanes = 64 / size_of::<T>();
    on_each_backend(|rng| {
        for width in 0..=T::WIDTH {
            // The last length is long enough for the bulk paths at every width.
            let longest = 17 * lanes.max(16) + 1000 / usize::from(width.max(1));
            let bytes = random_bytes(rng, bitpack::packed_len(longest, width));
            let values = typed::<T>(&reference::unpack(&bytes, width, longest).unwrap());
            let ends = (0..=2 * lanes + 9)
                .chain([longest])
                .map(|len| (len, Place::End));
            let starts = (0..lanes).map(|skipped| (lanes + 3, Place::Start(skipped)));
            for (len, place) in ends
                .chain(starts)
                .chain([0, 1, 3].map(|skipped| (longest, Place::Start(skipped))))
            {
                let mut bytes = bytes[..bitpack::packed_len(len, width)].to_vec();
                let out = outputs.place(&vec![T::of(!0); len], place);
                let consumed = bitpack::unpack(inputs.place(&bytes, place), width, out);
                assert_eq!(
                    (consumed, &*out),
                    (Ok(bytes.len()), &values[..len]),
                    "{width} {place:?}"
                );

                if let Some(last) = bytes.last_mut() {
                    *last &= 0xff >> ((8 - len * usize::from(width) % 8) % 8);
                }
                let out = outputs.place(&vec![0xff; bytes.len()], place);
                let written = bitpack::pack(inputs.place(&values[..len], place), width, out);
                assert_eq!(
                    (written, &*out),
                    (Ok(bytes.len()), &*bytes),
                    "{width} {len} {place:?}"
                );
            }

            let mut decoder = Decoder::new(inputs.end(&bytes), width);
            for (range, skip) in batches(rng, longest) {
                if skip {
                    decoder.skip(range.len()).unwrap();
                } else {
                    let out = outputs.end(&vec![T::of(0); range.len()]);
                    decoder.read(out).unwrap();
                    assert_eq!(out, &values[range], "{width}");
                }
            }
            assert_eq!(decoder.consumed(), bytes.len());
        }
    });
}

#[test]
fn booleans_and_bytes_equal_the_reference() {
    equals_the_reference::<bool>();
    equals_the_reference::<u8>();
}

#[test]
fn u16_equals_the_reference() {
    equals_the_reference::<u16>();
}

#[test]
fn u32_equals_the_reference() {
    equals_the_reference::<u32>();
}

#[test]
fn u64_equals_the_reference() {
    equals_the_reference::<u64>();
}

#[test]
fn msb_first_equals_the_reference() {
    let (mut inputs, mut outputs) = (Arena::default(), Arena::default());
    on_each_backend(|rng| {
        for (width, len) in
            (0..=16).flat_map(|width| [0, 1, 7, 33, 256, 700].map(|len| (width, len)))
        {
            let bytes = random_bytes(rng, bitpack::packed_len(len, width));
            let levels = typed::<i16>(&reference::unpack_msb_first(&bytes, width, len).unwrap());
            let (input, out) = (inputs.end(&bytes), outputs.end(&vec![-1; len]));
            assert_eq!(msb_first::decode(input, width, out), Ok(bytes.len()));
            assert_eq!(out, levels, "{width}");

            let mut decoder = msb_first::Decoder::new(input, width);
            for (range, skip) in batches(rng, len) {
                if skip {
                    decoder.skip(range.len()).unwrap();
                } else {
                    decoder.read(&mut out[..range.len()]).unwrap();
                    assert_eq!(out[..range.len()], levels[range], "{width}");
                }
            }
        }
    });
}

#[test]
fn the_specification_examples_hold() {
    let mut levels = [0_i16; 8];
    msb_first::decode(&[0x05, 0x39, 0x77], 3, &mut levels).unwrap();
    assert_eq!(levels, [0, 1, 2, 3, 4, 5, 6, 7]);
    let mut bytes = [0xaa; 5];
    assert_eq!(bitpack::pack(&levels, 3, &mut bytes), Ok(3));
    assert_eq!(bytes, [0x88, 0xc6, 0xfa, 0xaa, 0xaa]);
}

#[test]
fn widths_and_lengths_are_exact() {
    assert_eq!(
        [0, 1, 2, 3, 4, u64::MAX].map(bitpack::bit_width),
        [0, 1, 2, 2, 3, 64]
    );
    assert_eq!(bitpack::packed_len(3, 3), 2);
    assert_eq!(bitpack::packed_len(usize::MAX, 4), usize::MAX / 2 + 1);
    assert_eq!(bitpack::packed_len(usize::MAX, 64), usize::MAX);
}

#[test]
fn bad_input_names_its_cause_and_place() {
    on_each_backend(|_| {
        let mut values = [1_u16; 100];
        values[77] = 8;
        let error = bitpack::pack(&values, 3, &mut [0; 100]).unwrap_err();
        assert_eq!(
            error.to_string(),
            "the value at index 77 does not fit in 3 bits"
        );
        let error = bitpack::pack(&values, 4, &mut [0; 49]).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::OutputTooShort { needed: 50 });
        let error = bitpack::unpack(&[0; 49], 4, &mut values).unwrap_err();
        assert_eq!(error.to_string(), "the input ends early, at byte 49");
        let error = bitpack::unpack(&[0; 999], 17, &mut values).unwrap_err();
        assert_eq!(
            error.kind(),
            ErrorKind::WidthTooLarge { width: 17, max: 16 }
        );
        assert!(bitpack::unpack(&[3], 2, &mut [false]).is_err());
        assert!(Decoder::new(&[0], 255).skip(usize::MAX).is_err());
    });
}

fn finds_a_wide_value_anywhere<T: Value>() {
    on_each_backend(|rng| {
        for width in 0..T::WIDTH {
            for index in 0..150 {
                let mut values = [T::of(0); 150];
                values[index] = T::of(1 << rng.u8(width..T::WIDTH));
                let mut out = vec![0; bitpack::packed_len(values.len(), width)];
                let message = bitpack::pack(&values, width, &mut out)
                    .unwrap_err()
                    .to_string();
                assert!(message.contains(&format!("index {index} ")), "{message}");
            }
        }
    });
}

#[test]
fn a_value_that_does_not_fit_is_found_anywhere() {
    finds_a_wide_value_anywhere::<bool>();
    finds_a_wide_value_anywhere::<u8>();
    finds_a_wide_value_anywhere::<u16>();
    finds_a_wide_value_anywhere::<u32>();
    finds_a_wide_value_anywhere::<u64>();
}

#[test]
fn an_output_larger_than_the_caches_is_whole() {
    let count = (4 << 20) + 21;
    let input = random_bytes(&mut fastrand::Rng::with_seed(1), 5 * count);
    let mut out = vec![0_u64; count + 2];
    bitpack::unpack(&input, 40, &mut out[1..=count]).unwrap();
    assert_eq!((out[0], out[count + 1]), (0, 0));
    for (value, bytes) in out[1..].iter().zip(input.chunks(5)) {
        assert_eq!(value.to_le_bytes()[..5], *bytes);
    }
}
