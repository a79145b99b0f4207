//! Small inputs of the kinds that have broken other readers.

use tightwire::parquet::{
    Encoding, KeyValue, LogicalType, PageEncodingStats, PageHeader, SchemaElement,
};
use tightwire::thrift::{self, List, UnknownFields};
use tightwire::{ErrorKind, ThriftCompact};

use crate::{One, assert_both_ways, assert_encodes, bytes, decode, failure, one, round_trip};

#[derive(Debug, PartialEq, ThriftCompact)]
struct Empty;

#[derive(Debug, PartialEq, ThriftCompact)]
struct Third {
    #[thrift(id = 3)]
    value: i32,
}

#[test]
fn bool_lists_are_read_in_either_code() {
    assert_eq!(decode("19 22 01 00 00").ok(), Some(one(vec![true, false])));
    assert_both_ways(one(vec![true, false]), "19 21 01 02 00");
    assert_eq!(
        failure::<One<Vec<bool>>>("19 11 03 00").1,
        "One.value[0]: 3 is not a bool (at byte 2)"
    );
}

#[test]
fn an_empty_list_has_any_element_type() {
    for code in 0..16 {
        assert_eq!(
            decode(&format!("19 {code:02x} 00")).ok(),
            Some(one(Vec::<String>::new()))
        );
        assert_eq!(decode(&format!("19 {code:02x} 00")).ok(), Some(Empty));
    }
}

#[test]
fn integers_of_another_width_are_read_if_they_fit() {
    assert_eq!(decode("19 26 00 06 00").ok(), Some(one(vec![0_i32, 3])));
    assert_eq!(
        decode("19 23 ff 7f 00").ok(),
        Some(one(List::from([-1_i64, 127])))
    );
    assert_eq!(decode("13 80 00").ok(), Some(one(-128_i64)));
    assert_eq!(decode("16 fe 01 00").ok(), Some(one(127_i8)));
    assert_eq!(
        failure::<One<i8>>("16 80 02 00"),
        (
            ErrorKind::OutOfRange,
            "One.value: 128 does not fit an i8 (at byte 1)".into()
        )
    );
    assert_eq!(
        failure::<One<i32>>("16 80 80 80 80 10 00").0,
        ErrorKind::OutOfRange
    );
}

#[test]
fn a_known_id_of_another_type_is_kept_as_unknown() {
    #[derive(ThriftCompact)]
    struct Tail {
        #[thrift(id = 14)]
        offset: i64,
        #[thrift(id = 15)]
        length: Option<i32>,
        #[thrift(id = 16)]
        _sizes: Empty,
        #[thrift(unknown)]
        unknown: UnknownFields,
    }
    let tail: Tail = round_trip("E6 08 19 1C 15 02 00 1C 00 00");
    assert_eq!((tail.offset, tail.length), (4, None));
    assert_eq!(tail.unknown.get(15).unwrap().bytes(), bytes("1C 15 02 00"));
}

#[test]
fn ids_resume_after_a_nested_struct() {
    #[derive(Debug, PartialEq, ThriftCompact)]
    struct Outer(
        #[thrift(id = 1)] i32,
        #[thrift(id = 2)] Third,
        #[thrift(id = 3)] i32,
    );
    assert_both_ways(
        Outer(1, Third { value: 2 }, 3),
        "15 02 1C 35 04 00 15 06 00",
    );
}

#[test]
fn a_bool_can_have_a_long_header() {
    #[derive(Debug, PartialEq, ThriftCompact)]
    struct Far(#[thrift(id = 1)] i32, #[thrift(id = 20)] bool);
    assert_both_ways(Far(1, true), "15 02 01 28 00");
}

#[test]
fn structs_bools_and_bytes_are_skipped() {
    assert_eq!(
        decode("1C 15 0A 00 11 15 0E 00").ok(),
        Some(Third { value: 7 })
    );
    assert_eq!(decode("15 02 18 02 FF FE 00").ok(), Some(one(1_i32)));
}

#[test]
fn unknown_and_empty_unions_come_back() {
    let members = |text| match round_trip::<SchemaElement>(text) {
        SchemaElement {
            name,
            logical_type: Some(LogicalType::Unknown(members)),
            ..
        } if name == "a" => members.iter().map(|member| member.id()).collect::<Vec<_>>(),
        other => panic!("{other:?}"),
    };
    assert_eq!(members("15 02 38 01 61 6C 0C C6 01 15 02 00 00 00"), [99]);
    assert_eq!(members("15 02 38 01 61 6C 00 00"), [0; 0]);
}

#[test]
fn an_unknown_enum_value_comes_back() {
    assert_eq!(
        round_trip::<PageEncodingStats>("15 00 15 C6 01 15 02 00").encoding,
        Encoding(99)
    );
}

#[test]
fn doubles_are_little_endian() {
    assert_both_ways(one(1.0), "17 00 00 00 00 00 00 F0 3F 00");
}

#[test]
fn a_very_large_value_decodes_by_default() {
    let header = bytes("18 80 80 80 40");
    let input = [header, &vec![0x61; 128 << 20], &[0]].concat();
    assert_eq!(
        thrift::from_slice::<One<Vec<u8>>>(&input)
            .unwrap()
            .value
            .len(),
        128 << 20
    );
    let allocated = allocation_counter::measure(|| {
        assert_eq!(
            thrift::from_slice::<One<Vec<u8>>>(header)
                .unwrap_err()
                .kind(),
            ErrorKind::EndsEarly
        );
    });
    assert!(allocated.bytes_total < 1000, "only the error is allocated");
}

#[test]
fn every_prefix_of_a_page_header_ends_early() {
    let small = bytes("15 00 15 02 15 02 2C 15 02 15 00 15 06 15 06 1C 58 03 61 61 61 00 00 00");
    let (mut header, len) =
        thrift::from_prefix::<PageHeader>(&[small, b"body"].concat().leak()[..]).unwrap();
    assert_eq!(len, 24);
    header
        .data_page_header
        .as_mut()
        .unwrap()
        .statistics
        .as_mut()
        .unwrap()
        .max_value = Some(vec![7; 20 << 20].into());
    let large = thrift::to_vec(&header).unwrap();
    assert_eq!(
        thrift::from_prefix::<PageHeader>(&large).unwrap(),
        (header, large.len())
    );
    let large_cuts = (0..40).chain([1 << 20]).chain(large.len() - 5..large.len());
    for prefix in (0..24)
        .map(|len| &small[..len])
        .chain(large_cuts.map(|len| &large[..len]))
    {
        assert_eq!(
            thrift::from_prefix::<PageHeader>(prefix)
                .unwrap_err()
                .kind(),
            ErrorKind::EndsEarly
        );
    }
}

#[test]
fn a_large_value_is_written_whole() {
    let entry = KeyValue {
        key: "k".into(),
        value: Some(vec![b'a'; 1 << 20].into()),
        ..KeyValue::default()
    };
    assert_encodes(
        &entry,
        &format!("18 01 6B 18 80 80 40 {} 00", "61".repeat(1 << 20)),
    );
}

#[test]
fn key_value_metadata_need_not_be_text() {
    assert_eq!(
        round_trip::<KeyValue>("18 01 FF 18 02 C3 28 00")
            .value
            .unwrap()
            .as_bytes(),
        [0xc3, 0x28]
    );
}
