//! What an error says, and that a view says the same.

use tightwire::naive::{self, List};
use tightwire::{ErrorKind, NaiveBuffer};

#[derive(Clone, Debug, NaiveBuffer)]
enum Colour {
    Red = 1,
}

#[derive(Clone, Debug, NaiveBuffer)]
struct Item<'a> {
    #[naive(name = "isNew")]
    is_new: bool,
    colour: Colour,
    label: &'a str,
}

#[derive(Debug, NaiveBuffer)]
struct Order<Items> {
    id: u32,
    items: Items,
}

/// Two items of 15 bytes, the second at byte 27.
fn order() -> Vec<u8> {
    let item = Item {
        is_new: true,
        colour: Colour::Red,
        label: "ab",
    };
    let items = vec![item; 2];
    naive::to_vec(&Order { id: 1, items })
}

#[track_caller]
fn check(edit: impl FnOnce(&mut Vec<u8>), kind: ErrorKind, message: &str) {
    let mut bytes = order();
    edit(&mut bytes);
    for error in [
        naive::from_slice::<Order<Vec<Item>>>(&bytes).unwrap_err(),
        naive::from_slice::<Order<List<Item>>>(&bytes).unwrap_err(),
    ] {
        assert_eq!((error.kind(), &*error.to_string()), (kind, message));
    }
}

#[test]
fn a_bool_that_is_neither() {
    let message = "Order.items[1].isNew: a bool is 0 or 1, not 2 (at byte 27)";
    check(|bytes| bytes[27] = 2, ErrorKind::Malformed, message);
}

#[test]
fn a_value_that_a_closed_enum_lacks() {
    let message = "Order.items[1].colour: the enum Colour has no value 9 (at byte 28)";
    check(|bytes| bytes[28] = 9, ErrorKind::UnknownVariant, message);
}

#[test]
fn text_that_is_not_utf8() {
    let message = "Order.items[1].label: the string is not UTF-8 (at byte 41)";
    check(|bytes| bytes[41] = 0xFF, ErrorKind::InvalidUtf8, message);
}

#[test]
fn an_input_that_ends_early() {
    let message = "Order.items[1].label: the input ends early, at least 1 byte short (at byte 40)";
    check(|bytes| bytes.truncate(41), ErrorKind::EndsEarly, message);
}

#[test]
fn a_count_beyond_the_input() {
    let message = "Order.items: the input ends early, at least 100 bytes short (at byte 12)";
    check(|bytes| bytes[4] = 10, ErrorKind::EndsEarly, message);
}

#[test]
fn bytes_after_the_value_are_an_error_unless_asked_for() {
    let message = "1 byte follows the value (at byte 42)";
    check(|bytes| bytes.push(0), ErrorKind::TrailingBytes, message);
    assert_eq!(naive::from_prefix::<u8>(b"ab").unwrap(), (b'a', 1));
    let split = naive::from_slice_with_rest::<u8>(b"ab").unwrap();
    assert_eq!(split, (b'a', &b"b"[..]));
}
