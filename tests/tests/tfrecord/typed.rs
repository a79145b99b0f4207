//! Records that hold typed values.

use allocation_counter::measure;
use tightwire::ThriftCompact;
use tightwire::tfrecord::ErrorKind::BadValue;
use tightwire::tfrecord::{Reader, Writer};

use crate::support::*;

#[derive(Debug, PartialEq, ThriftCompact)]
struct Sample<'a> {
    #[thrift(id = 1)]
    id: i32,
    #[thrift(id = 2)]
    label: &'a str,
}

const SAMPLE: Sample = Sample { id: 1, label: "hi" };
const AS_THRIFT: &[u8] = b"\x15\x02\x18\x02hi\x00";

#[test]
fn a_thrift_record_holds_just_the_value() {
    let mut writer = Writer::new(Vec::new());
    (0..20_000).for_each(|_| writer.write_thrift(&SAMPLE).unwrap());
    assert!(writer.finish().unwrap() == plain(&[AS_THRIFT; 20_000]));
}

#[test]
fn borrowed_values_are_read_without_allocating() {
    let file = plain(&[AS_THRIFT; 3]);
    let mut reader = Reader::new(&file[..]);
    reader.peek_len().unwrap();
    let heap =
        measure(|| (0..3).for_each(|_| assert_eq!(reader.next_thrift().unwrap(), Some(SAMPLE))));
    assert_eq!(heap.count_total, 0);
    assert_eq!(reader.next_thrift::<Sample>().unwrap(), None);
}

#[test]
fn a_record_of_another_type_is_named_and_passed() {
    let file = plain(&[b"\x15\x02\x00".as_slice(), AS_THRIFT]);
    let mut reader = Reader::new(&file[..]);
    let error = reader.next_thrift::<Sample>().unwrap_err();
    assert!(error.to_string().contains("label"), "{error}");
    assert!(error.downcast_cause::<tightwire::Error>().is_some());
    assert_eq!(fault(error), (BadValue, 0, 0));
    assert_eq!(reader.next_thrift().unwrap(), Some(SAMPLE));
}

#[test]
fn a_naive_buffer_record_holds_just_the_value() {
    let mut writer = Writer::new(Vec::new());
    (0..20_000).for_each(|_| writer.write_naive("hi").unwrap());
    let file = writer.finish().unwrap();
    assert!(file == plain(&[&b"\x02\0\0\0\0\0\0\0hi"[..]; 20_000]));

    let mut reader = Reader::new(&file[..]);
    assert_eq!(
        fault(reader.next_naive::<u32>().unwrap_err()),
        (BadValue, 0, 0)
    );
    assert_eq!(reader.next_naive().unwrap(), Some("hi"));
}
