//! What each kind of bad input says.

use tightwire::thrift::{self, Map, Value, WireType};
use tightwire::{Error, ErrorKind, ThriftCompact};

use crate::{bytes, failure};

#[derive(Debug, ThriftCompact)]
struct Order<'a> {
    #[thrift(id = 1)]
    _lines: Vec<Line<'a>>,
    #[thrift(id = 2, name = "notes")]
    _notes: Option<Map<i32, &'a str>>,
}

#[derive(Debug, ThriftCompact)]
struct Line<'a> {
    #[thrift(id = 1, name = "item")]
    _item: &'a str,
}

#[test]
fn errors_name_the_cause_and_the_place() {
    use ErrorKind::*;
    let cases = [
        (
            "19 2c 18 00 00 18 02 61",
            EndsEarly,
            "Order._lines[1].item: the input ends early, at least 1 byte short (at byte 7)",
        ),
        (
            "19 0c",
            EndsEarly,
            "Order: the input ends early, at least 1 byte short (at byte 2)",
        ),
        (
            "19 0c 00 00 00",
            TrailingBytes,
            "2 bytes follow the value (at byte 3)",
        ),
        (
            "19 1c 00 00",
            MissingField,
            "Order._lines[0].item: required field 1 of Line is missing (at byte 2)",
        ),
        (
            "19 1c 15 02 00 00",
            WrongType,
            "Order._lines[0].item: expected binary, found i32 (at byte 3)",
        ),
        (
            "19 15 02 00",
            WrongType,
            "Order._lines: expected elements of type struct, found i32 (at byte 1)",
        ),
        (
            "19 0c 1b 01 58 02 02 61 ff 00",
            InvalidUtf8,
            "Order.notes[0]: the string is not UTF-8 (at byte 8)",
        ),
        (
            "19 0c 1e",
            Malformed,
            "Order: no Thrift type has code 14 (at byte 2)",
        ),
        (
            "19 0c 10",
            Malformed,
            "Order: no Thrift type has code 0 (at byte 2)",
        ),
        (
            "19 10 00",
            Malformed,
            "Order._lines: no Thrift type has code 0 (at byte 1)",
        ),
        (
            "05 80 80 04 00",
            Malformed,
            "Order: field id 32768 does not fit an i16 (at byte 0)",
        ),
        (
            "19 fc ff ff ff ff 0f",
            Malformed,
            "Order._lines: length 4294967295 does not fit an i32 (at byte 2)",
        ),
        (
            "9c 29 16 ff ff ff ff ff ff ff ff ff 02",
            Malformed,
            "Order.#9.#2[0]: a varint holds more than 64 bits (at byte 3)",
        ),
    ];
    for (input, kind, message) in cases {
        assert_eq!(failure::<Order>(input), (kind, message.into()));
    }
}

#[test]
fn an_error_is_one_pointer_wide_and_can_be_shared() {
    fn shared<T: std::error::Error + Send + Sync + 'static>() {}
    shared::<Error>();
    assert_eq!(size_of::<Result<(), Error>>(), size_of::<usize>());
}

#[test]
fn a_prefix_gives_its_length_or_the_rest() {
    let input = bytes("18 00 00 aa bb");
    assert_eq!(thrift::from_prefix::<Line>(input).unwrap().1, 3);
    assert_eq!(
        thrift::from_slice_with_rest::<Line>(input).unwrap().1,
        [0xaa, 0xbb]
    );
}

#[test]
fn a_value_that_contradicts_itself_is_not_written() {
    let mixed = Value::List(Some(WireType::I32), vec![Value::Bool(true)]);
    assert_eq!(
        mixed.to_vec().unwrap_err().to_string(),
        "a value of type bool stands where i32 is declared"
    );
    assert_eq!(
        thrift::to_vec(&Value::I32(1)).unwrap_err().kind(),
        ErrorKind::WrongType
    );
}

#[test]
fn the_tenth_byte_of_an_i64_holds_one_bit() {
    let read = |tail: &[u8]| tightwire::thrift::from_slice::<i64>(&[&[0xff; 9], tail].concat());
    assert_eq!(read(&[0]).unwrap(), i64::MIN / 2);
    assert_eq!(read(&[1]).unwrap(), i64::MIN);
    for tail in [&[2][..], &[0x7f], &[0x80, 0], &[0x81, 1]] {
        assert_eq!(read(tail).unwrap_err().kind(), ErrorKind::Malformed);
    }
}
