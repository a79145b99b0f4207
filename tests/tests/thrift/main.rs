//! The Thrift runtime and its derive.

#![forbid(unsafe_code)]

mod derive;
mod errors;
mod field_cases;
mod integers;
mod limits;
mod properties;
mod streams;
mod text;
mod unknown;
mod views;

use std::fmt::Debug;

use tightwire::thrift::{self, Decode, Encode, Lazy};
use tightwire::{Error, ErrorKind};

/// Bytes from hex with spaces, kept for the whole test so that values can borrow them.
fn bytes(text: &str) -> &'static [u8] {
    hex::decode(text.replace(' ', "")).unwrap().leak()
}

/// Decodes, and checks that validation alone agrees.
#[track_caller]
fn decode<T: Decode<'static>>(text: &str) -> Result<T, Error> {
    let decoded = thrift::from_slice::<T>(bytes(text));
    let validated = thrift::from_slice::<Lazy<T>>(bytes(text));
    assert_eq!(
        decoded.as_ref().err().map(Error::to_string),
        validated.err().as_ref().map(Error::to_string)
    );
    decoded
}

#[track_caller]
fn failure<T: Decode<'static>>(text: &str) -> (ErrorKind, String) {
    let error = decode::<T>(text).err().expect("an error");
    (error.kind(), error.to_string())
}

#[track_caller]
fn assert_encodes<T: Encode>(value: &T, text: &str) {
    assert_eq!(
        hex::encode(thrift::to_vec(value).unwrap()),
        hex::encode(bytes(text))
    );
    assert_eq!(thrift::encoded_len(value).unwrap(), bytes(text).len());
}

#[track_caller]
fn assert_both_ways<T: Encode + Decode<'static> + PartialEq + Debug>(value: T, text: &str) {
    assert_encodes(&value, text);
    assert_eq!(decode::<T>(text).unwrap(), value);
}

/// Decodes, and checks that the same bytes come back.
#[track_caller]
fn round_trip<T: Encode + Decode<'static>>(text: &str) -> T {
    let value = decode(text).unwrap();
    assert_encodes(&value, text);
    value
}

/// A struct whose only field has id 1.
#[derive(Debug, PartialEq, Clone, tightwire::ThriftCompact, tightwire::IntoStatic)]
struct One<T> {
    #[thrift(id = 1)]
    value: T,
}

fn one<T>(value: T) -> One<T> {
    One { value }
}

#[test]
fn each_mistake_is_reported_on_its_token() {
    trybuild::TestCases::new().compile_fail("tests/thrift/ui/*.rs");
}
