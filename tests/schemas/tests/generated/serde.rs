use serde_json::{from_value, json, to_value};
use tightwire_schemas::{borrowed, hashed, lean, owned};
use wire::thrift::{self, Value};

use crate::shop::order;

fn order_json() -> serde_json::Value {
    json!({
        "id": "11111111-1111-1111-1111-111111111111",
        "customer": {"name": "Ada"},
        "status": "PAID",
        "payment": {"cash": {"cents": 250, "currency": "EUR"}},
        "album": ["ab01", ""],
        "counts": [["tea", 2]],
        "history": ["NEW", 99],
        "odd": [["-Infinity", ["ff"]]],
        "remark": {"hex": "636166e9"},
        "readings": [{"at": 1, "value": -0.0}],
        "totals": [i64::MIN],
        "blobs": [[7, "10"]],
        "weight": 1.5,
    })
}

#[test]
fn every_output_has_the_same_json() {
    let bytes = thrift::to_vec(&order()).unwrap();
    macro_rules! check {
        ($($output:ident),*) => {$(
            let decoded: $output::shop::Order = thrift::from_slice(&bytes).unwrap();
            assert_eq!(to_value(&decoded).unwrap(), order_json());
            let parsed: $output::shop::Order = from_value(order_json()).unwrap();
            assert_eq!(thrift::to_vec(&parsed).unwrap(), bytes);
        )*};
    }
    check!(owned, borrowed, lean);
    // A hash set has no order.
    let parsed: hashed::shop::Order = from_value(order_json()).unwrap();
    assert_eq!(parsed, thrift::from_slice(&bytes).unwrap());
    assert_eq!(
        from_value::<hashed::shop::Order>(to_value(&parsed).unwrap()).unwrap(),
        parsed
    );
}

#[test]
fn a_binary_format_gets_bytes_and_numbers() {
    let mut order = order();
    order.unknown_fields.push(99, &vec![1.5]).unwrap();
    let mut cbor = Vec::new();
    ciborium::into_writer(&order, &mut cbor).unwrap();
    assert_eq!(
        ciborium::from_reader::<owned::shop::Order, _>(&cbor[..]).unwrap(),
        order
    );
    let has = |part: &[u8]| cbor.windows(part.len()).any(|window| window == part);
    assert!(has(b"\x42\xab\x01") && has(b"status\x05"));
}

#[test]
fn unknown_fields_and_members_come_back() {
    let bytes = [
        0x16, 2, 0x15, 0x90, 0x0d, 0x79, 0x19, 0x11, 1, 0x18, 1, 0xff, 0,
    ];
    let money: owned::money::Money = thrift::from_slice(&bytes).unwrap();
    let unknown =
        json!({"9": {"list<list>": [{"list<bool>": [true]}]}, "10": {"binary": {"hex": "ff"}}});
    let expected = json!({"cents": 1, "currency": "USD", "_unknown": unknown});
    assert_eq!(to_value(&money).unwrap(), expected);
    assert_eq!(
        thrift::to_vec(&from_value::<owned::money::Money>(expected).unwrap()).unwrap(),
        bytes
    );

    for (bytes, expected) in [
        (&[0x91, 0][..], json!({"_unknown": {"9": {"bool": true}}})),
        (&[0], json!({"_unknown": {}})),
    ] {
        let payment: owned::shop::Payment = thrift::from_slice(bytes).unwrap();
        assert_eq!(to_value(&payment).unwrap(), expected);
        assert_eq!(
            from_value::<owned::shop::Payment>(expected).unwrap(),
            payment
        );
    }
}

#[test]
fn a_value_keeps_its_wire_types() {
    let bytes = thrift::to_vec(&order()).unwrap();
    let text = serde_json::to_string(&thrift::from_slice::<Value>(&bytes).unwrap()).unwrap();
    assert!(
        text.contains(r#""6":{"map<binary,i32>":[["tea",2]]}"#),
        "{text}"
    );
    assert_eq!(
        thrift::to_vec(&serde_json::from_str::<Value>(&text).unwrap()).unwrap(),
        bytes
    );
}

#[test]
fn absent_fields_take_their_defaults_and_mistakes_are_refused() {
    let money = |json| from_value::<owned::money::Money>(json).map_err(|error| error.to_string());
    assert_eq!(money(json!({"cents": 1})), Ok(owned::money::Money::new(1)));
    for (json, message) in [
        (json!({}), "missing field `cents`"),
        (json!({"cents": 1, "nots": ""}), "unknown field `nots`"),
        (
            json!({"cents": 1, "currency": "GBP"}),
            "the name of a value of Currency",
        ),
        (json!({"cents": 1, "currency": 1_u64 << 31}), "or an i32"),
        (
            json!({"cents": 1, "_unknown": {"9": {"u8": 1}}}),
            "one wire type",
        ),
        (
            json!({"cents": 1, "_unknown": {"9": {"list<set>": [{"i8": 1}]}}}),
            "where set is declared",
        ),
    ] {
        let error = money(json).unwrap_err();
        assert!(error.contains(message), "{error}");
    }
    let nan: owned::shop::Reading = from_value(json!({"at": 0, "value": "NaN"})).unwrap();
    assert_eq!(to_value(nan).unwrap()["value"], "NaN");
}
