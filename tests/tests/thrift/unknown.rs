//! Unknown fields are kept, and written back in their places.

use tightwire::thrift::{self, Map, UnknownFields, Value, WireType};
use tightwire::{ErrorKind, ThriftCompact};

use crate::{assert_encodes, decode, round_trip};

#[derive(Debug, Default, PartialEq, ThriftCompact)]
struct Old {
    #[thrift(id = 2)]
    flag: Option<bool>,
    #[thrift(id = 4)]
    rows: Option<Vec<Vec<i32>>>,
    #[thrift(id = 6)]
    names: Option<Map<i32, String>>,
    #[thrift(unknown)]
    unknown: UnknownFields,
}

fn ids(old: &Old) -> Vec<i16> {
    old.unknown.iter().map(|field| field.id()).collect()
}

#[test]
fn the_slot_is_one_word() {
    assert_eq!(size_of::<UnknownFields>(), size_of::<usize>());
}

#[test]
fn they_go_back_before_between_and_after_known_ones() {
    assert_eq!(
        ids(&round_trip(
            "05 01 02 22 11 11 19 09 17 0000000000000000 08 c8 01 00 00"
        )),
        [-1, 1, 3, 5, 100]
    );
}

#[test]
fn unordered_ones_are_written_in_order() {
    let old: Old = decode("95 02 01 04 02 02 00").unwrap();
    assert_encodes(&old, "12 11 75 02 00");
    assert_eq!(decode("12 11 75 02 00").ok(), Some(old));
}

#[test]
fn a_container_of_other_elements_is_unknown() {
    for input in ["49 18 00 00", "49 29 15 02 18 00 00", "6b 01 55 02 02 00"] {
        let old: Old = round_trip(input);
        assert_eq!(
            (ids(&old).len(), old.rows, old.names),
            (1, None, None),
            "{input}"
        );
    }
}

#[test]
fn a_known_field_outlasts_an_unknown_one_with_its_id() {
    for (rest, names) in [("", None), ("2b 00", Some(Map::new()))] {
        let old: Old = round_trip(&format!("49 18 00 09 08 09 {rest} 00"));
        assert_eq!(
            (ids(&old), old.rows, old.names),
            (vec![4], Some(vec![]), names)
        );
    }
}

#[test]
fn the_parquet_extension_stays_last() {
    for header in ["08 ff ff 01", "08 fe ff 03"] {
        let mut old: Old = round_trip(&format!("21 {header} 02 ab cd 00"));
        old.rows = Some(Vec::new());
        old.unknown.push(9, &true).unwrap();
        assert_encodes(&old, &format!("21 29 09 51 {header} 02 ab cd 00"));
    }
}

#[test]
fn they_can_be_read_and_edited() {
    let mut old = Old::default();
    old.unknown.push(1, "text").unwrap();
    old.unknown.push_bytes(3, WireType::Bool, &[1]).unwrap();
    assert_eq!(
        old.unknown
            .push_bytes(5, WireType::Double, &[0])
            .unwrap_err()
            .kind(),
        ErrorKind::EndsEarly
    );
    assert_eq!(
        thrift::from_slice::<&str>(old.unknown.get(1).unwrap().bytes()).unwrap(),
        "text"
    );
    assert_eq!(
        old.unknown.get(3).unwrap().to_value().unwrap(),
        Value::Bool(true)
    );
    old.unknown.retain(|field| field.id() != 1);
    assert_encodes(&old, "31 00");
    old.unknown.retain(|_| false);
    assert!(old.unknown.is_empty());
}

#[test]
fn every_mix_of_known_and_unknown_ids_is_written_back() {
    let rows = Value::List(Some(WireType::List), Vec::new());
    let fields = [
        (-3, Value::I8(1)),
        (1, Value::Bool(true)),
        (2, Value::Bool(false)),
        (3, Value::Binary(b"three".into())),
        (4, rows),
        (5, Value::Struct(vec![(1, Value::I64(-5))])),
        (6, Value::Map(None, Vec::new())),
        (7, Value::Bool(false)),
        (40, Value::Double(0.5)),
    ];
    for mix in 0..1 << fields.len() {
        let chosen = (0..fields.len()).filter(|index| mix >> index & 1 == 1);
        let value = Value::Struct(chosen.map(|index| fields[index].clone()).collect());
        let bytes = value.to_vec().unwrap();
        let old: Old = thrift::from_slice(&bytes).unwrap();
        assert_eq!(thrift::to_vec(&old).unwrap(), bytes, "{value:?}");
    }
}
