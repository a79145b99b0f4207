//! `decode` and `encode`.

use serde_json::json;

use crate::Shell;

const SCHEMA: &str = "
    enum Kind { BOOK = 1 }
    union Price { 1: i64 cents, 2: double ratio }
    struct Item { 1: required string name, 2: optional Kind kind, 3: optional list<i16> sizes, 4: optional Price price }
    struct Order { 1: list<Item> items, 2: map<binary, bool> flags, 3: Order next, 4: string raw (rust.text = 'bytes') }
    service Shop { void buy(1: i32 count) }";

const DECODE: &str = "decode --schema shop.thrift --type Order";
const ENCODE: &str = "encode --schema shop.thrift --type Order";

fn shell() -> Shell {
    Shell::with(&[("shop.thrift", SCHEMA)])
}

fn bytes(hex: &str) -> Vec<u8> {
    hex::decode(hex.replace(' ', "")).unwrap()
}

#[test]
fn json_goes_both_ways_with_and_without_a_schema() {
    let shell = shell();
    let order = bytes(
        "19 1c 18 01 61 15 02 19 24 02 04 1c 27 000000000000f07f 00 00 1b 01 81 01 ff 01 28 01 e9 55 0e 00",
    );
    let named = json!({
        "items": [{"name": "a", "kind": "BOOK", "sizes": [1, 2], "price": {"ratio": "Infinity"}}],
        "flags": [["ff", true]],
        "raw": {"hex": "e9"},
        "_unknown": {"9": {"i32": 7}},
    });
    assert_eq!(shell.run(DECODE, &order).json(), named);
    assert_eq!(
        shell.run(ENCODE, format!("\u{feff}{named}\r\n")).bytes(),
        order
    );

    let item = json!({"1": {"binary": "a"}, "2": {"i32": 1}, "3": {"list<i16>": [1, 2]}, "4": {"struct": {"2": {"double": "Infinity"}}}});
    let bare = json!({"struct": {
        "1": {"list<struct>": [item]},
        "2": {"map<binary,bool>": [[{"hex": "ff"}, true]]},
        "4": {"binary": {"hex": "e9"}},
        "9": {"i32": 7},
    }});
    assert_eq!(shell.run("decode", &order).json(), bare);
    assert_eq!(shell.run("encode -", bare.to_string()).bytes(), order);
    assert_eq!(
        shell
            .run(
                "encode --schema shop.thrift --type Shop.buy_args",
                r#"{"count": 1}"#
            )
            .bytes(),
        [0x15, 2, 0]
    );
}

#[test]
fn irregular_bytes_are_read_as_generated_code_reads_them() {
    let shell = shell();
    for (hex, expected) in [
        ("18 01 61 29 16 02 00", json!({"name": "a", "sizes": [1]})),
        ("18 01 61 08 02 01 62 00", json!({"name": "b"})),
        (
            "18 01 61 15 c6 01 2c 00 00",
            json!({"name": "a", "kind": 99, "price": {}}),
        ),
        (
            "18 01 61 29 18 00 00",
            json!({"name": "a", "_unknown": {"3": {"list<binary>": [""]}}}),
        ),
    ] {
        assert_eq!(
            shell
                .run("decode --schema shop.thrift --type Item", bytes(hex))
                .json(),
            expected
        );
    }
}

#[test]
fn parquets_extension_stays_last() {
    let (shell, extended) = (shell(), bytes("3c 00 08 ff ff 01 01 61 00"));
    assert_eq!(
        shell
            .run(ENCODE, shell.run(DECODE, &extended).bytes())
            .bytes(),
        extended
    );
}

#[test]
fn bad_bytes_are_named_by_their_place() {
    let shell = shell();
    for (hex, message) in [
        (
            "19 1c 00 00",
            "Order.items[0].name: required field 1 is missing",
        ),
        (
            "19 1c 15 02 00 00",
            "Order.items[0].name: expected binary, found i32",
        ),
        (
            "19 1c 18 01 ff 00 00",
            "Order.items[0].name: the string is not UTF-8",
        ),
        (
            "19 1c 18 00 29 15 80 80 04 00 00",
            "Order.items[0].sizes[0]: 32768 does not fit an i16",
        ),
        (
            "19 1c 18 00 3c 16 00 15 00 00 00 00",
            "Order.items[0].price: a union holds one member",
        ),
        ("3c 19 1c 18 05 61", "<stdin>: Order.next.items[0].name: "),
        ("00 00", "<stdin>: Order: "),
        ("50 41 52 31 15", "a whole Parquet file"),
    ] {
        shell.run(DECODE, bytes(hex)).fails(1, message);
    }
    shell.run("decode", [0x1c; 100_000]).fails(1, "64");
    shell
        .run("decode missing.bin", "")
        .fails(1, "cannot read `missing.bin`");
    shell
        .run("decode --schema shop.thrift --type Ordre", "")
        .fails(1, "did you mean `Order`?");
}

#[test]
fn bad_json_is_named_by_its_place() {
    let shell = shell();
    for (json, message) in [
        (
            r#"{"items": [{}]}"#,
            "Order.items[0]: the required field `name` is missing at line 1",
        ),
        (
            r#"{"itmes": []}"#,
            "there is no field `itmes` (did you mean `items`?)",
        ),
        (r#"{"raw": "a", "raw": "b"}"#, "`raw` is given twice"),
        (
            r#"{"items": [{"name": "", "sizes": [1, 40000]}]}"#,
            "Order.items[0].sizes[1]: invalid value",
        ),
        (
            r#"{"items": [{"name": "", "kind": "PEN"}]}"#,
            "the name of a value of Kind",
        ),
        (
            r#"{"items": [{"name": "", "price": {"cents": 1, "ratio": 1}}]}"#,
            "a union holds one member",
        ),
        (r#"{"flags": {"a": true}}"#, "an array of [key, value]"),
        (
            r#"{"flags": [["xyz", true]]}"#,
            "a binary is written in hex",
        ),
        ("{} {}", "trailing characters"),
        ("{\0}\0", "UTF-16"),
    ] {
        shell.run(ENCODE, json).fails(1, message);
    }
    shell
        .run("encode", r#"{"i32": 1}"#)
        .fails(1, "where struct is declared");
    shell
        .run(ENCODE, r#"{"next":"#.repeat(100_000))
        .fails(1, "more than 256 levels");
    shell
        .run("encode", r#"{"struct":{"1":"#.repeat(100_000))
        .fails(1, "more than 256 levels");
}

#[test]
fn the_deepest_value_that_decodes_also_encodes() {
    let (shell, deepest) = (shell(), [[0x3c; 63].as_slice(), &[0; 64]].concat());
    for (decode, encode) in [(DECODE, ENCODE), ("decode", "encode")] {
        assert_eq!(
            shell
                .run(encode, shell.run(decode, &deepest).bytes())
                .bytes(),
            deepest
        );
    }
}
