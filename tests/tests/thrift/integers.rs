//! Integers, and the short cuts for structs and lists that hold nothing else.

use fastrand::Rng;
use tightwire::thrift::{self, Decode, Decoder, Encode, List, UnknownFields};
use tightwire::{ErrorKind, Limits, ThriftCompact, varint};

#[derive(ThriftCompact)]
enum Colour {
    Red = 0,
    Green = 1,
    Blue = 70,
}

/// Defines a struct that takes the short cuts, and a twin that its optional field keeps from them.
macro_rules! twins {
    ($short:ident, $plain:ident { $($id:literal: $field:ident $ty:ident),* }) => {
        #[derive(ThriftCompact)]
        struct $short {
            $(#[thrift(id = $id)] $field: $ty,)*
            #[thrift(unknown)]
            unknown: UnknownFields,
        }

        #[derive(ThriftCompact)]
        struct $plain {
            $(#[thrift(id = $id)] $field: $ty,)*
            #[thrift(id = 32000)]
            never: Option<thrift::Uuid>,
            #[thrift(unknown)]
            unknown: UnknownFields,
        }
    };
}

twins!(ShortPage, PlainPage { 1: offset i64, 2: size i32, 3: row i64 });
twins!(ShortGap, PlainGap { 9: narrow i16, 24: wide i64 });
twins!(ShortMix, PlainMix { 1: number i32, 2: colour Colour, 3: byte i8 });

fn push_varint(out: &mut Vec<u8>, mut value: u64) {
    while value >= 0x80 {
        out.push(value as u8 | 0x80);
        value >>= 7;
    }
    out.push(value as u8);
}

/// A list of structs with these headers, whose numbers now and then change their length or sign.
fn structs(rng: &mut Rng, headers: &[u8]) -> Vec<u8> {
    let (len, most_bits) = (rng.u8(..12), [2, 7, 15, 32, 64][rng.usize(..5)]);
    let mut bits = [(); 3].map(|()| rng.u32(1..=most_bits));
    let mut input = vec![(len << 4) | 12];
    for _ in 0..len {
        for (&header, bits) in headers.iter().zip(&mut bits) {
            if rng.u8(..8) == 0 {
                *bits = rng.u32(1..=most_bits);
            }
            let sign = u64::from(rng.u8(..30) == 0);
            input.push(header);
            push_varint(&mut input, ((rng.u64(..) >> (64 - *bits)) & !1) | sign);
        }
        input.push(0);
    }
    match rng.u8(..5) {
        0 => input.truncate(rng.usize(..input.len())),
        1 => *rng.choice(&mut input).unwrap() = rng.u8(..),
        2 => input.extend([0; 9]),
        _ => {}
    }
    input
}

/// Checks that every way to read a list of `Short` equals reading `Plain`; says if it was valid.
fn agree<'a, Short, Plain>(input: &'a [u8]) -> bool
where
    Short: Decode<'a> + Encode,
    Plain: Decode<'a> + Encode,
{
    fn outcome<T: Encode>(
        result: Result<(Vec<T>, usize), tightwire::Error>,
    ) -> Result<(Vec<u8>, usize), String> {
        result
            .map(|(list, len)| (thrift::to_vec(&list).unwrap(), len))
            .map_err(|error| error.to_string().replace("Short", "Plain"))
    }
    let expected = outcome::<Plain>(thrift::from_prefix(input));
    let viewed =
        thrift::from_prefix::<List<Short>>(input).map(|(list, len)| (list.into_vec(), len));
    for found in [
        outcome::<Short>(thrift::from_prefix(input)),
        outcome(viewed),
    ] {
        assert_eq!(found, expected, "{}", hex::encode(input));
    }
    expected.is_ok()
}

#[test]
fn structs_of_integers_read_like_any_other() {
    let rng = &mut Rng::with_seed(1);
    let mut accepted = [0; 3];
    for _ in 0..10_000 {
        let valid = [
            agree::<ShortPage, PlainPage>(&structs(rng, &[0x16, 0x15, 0x16])),
            agree::<ShortGap, PlainGap>(&structs(rng, &[0x94, 0xf6])),
            agree::<ShortMix, PlainMix>(&structs(rng, &[0x15, 0x15, 0x13])),
        ];
        for (count, valid) in accepted.iter_mut().zip(valid) {
            *count += usize::from(valid);
        }
    }
    assert!(accepted.iter().all(|count| (1000..9000).contains(count)));
}

#[test]
fn structs_of_integers_count_towards_the_depth() {
    let input = crate::bytes("2c 1602 1504 1606 00 1602 1504 1606 00");
    let decoder = |depth| Decoder::new(Limits::new().max_depth(depth));
    assert_eq!(decoder(1).slice::<Vec<ShortPage>>(input).unwrap().len(), 2);
    let errors = [
        decoder(0).slice::<Vec<ShortPage>>(input).err(),
        decoder(0).slice::<List<ShortPage>>(input).err(),
    ];
    for error in errors {
        assert_eq!(error.unwrap().kind(), ErrorKind::DepthLimit);
    }
}

#[test]
fn a_short_list_view_refuses_what_a_closed_enum_lacks() {
    let read = |text| thrift::from_prefix::<List<Colour>>(crate::bytes(text)).map(|(_, len)| len);
    assert_eq!(read("35 00 02 00 ffffffffffff").unwrap(), 4);
    let error = read("35 00 04 00 ffffffffffff").unwrap_err();
    assert_eq!(error.kind(), ErrorKind::UnknownVariant);
    assert_eq!(error.offset(), Some(2));
}

#[test]
fn varints_of_every_length_are_written_byte_for_byte() {
    let rng = &mut Rng::with_seed(2);
    for top in (0..64).map(|bit| 1_u64 << bit) {
        for value in [top - 1, top, top | rng.u64(..top), top | (top - 1)] {
            let (mut expected, mut out) = (Vec::new(), [0xff; varint::MAX_LEN]);
            push_varint(&mut expected, value);
            let len = varint::encode(value, &mut out);
            assert_eq!(out[..len], expected);

            let number = varint::unzigzag(value);
            assert_eq!(thrift::to_vec(&number).unwrap(), expected);
            assert_eq!(thrift::encoded_len(&number).unwrap(), len);
            assert_eq!(thrift::from_slice::<i64>(&expected).unwrap(), number);
        }
    }
}

#[test]
fn validating_a_short_list_charges_the_memory_that_reading_it_does() {
    type Boxes = Vec<Box<i64>>;
    let input = crate::bytes("36 02 04 06 ffffffffffff");
    let needed = 3 * (size_of::<Box<i64>>() + size_of::<i64>());
    for (budget, expected) in [(needed, None), (needed - 1, Some(ErrorKind::MemoryLimit))] {
        let decoder = Decoder::new(Limits::new().memory(budget, 0));
        let read = decoder.prefix::<Boxes>(input).err();
        let validated = decoder.prefix::<thrift::Lazy<Boxes>>(input).err();
        assert_eq!(read.map(|error| error.kind()), expected);
        assert_eq!(validated.map(|error| error.kind()), expected);
    }
}
