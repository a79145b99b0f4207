//! The bytes of each kind of type, worked out from the format's description.

#![forbid(unsafe_code)]

use std::borrow::Cow;
use std::fmt::Debug;
use std::marker::PhantomData;
use std::sync::Arc;

use tightwire::naive::{self, Decode, Encode, List};
use tightwire::{ByteStr, ByteString, NaiveBuffer, ThriftCompact, thrift};

/// Checks both directions, alone and as the element of a view.
#[track_caller]
fn check<T: Encode + Decode<'static> + Clone + PartialEq + Debug>(value: T, hex: &str) {
    let bytes = &*hex::decode(hex.replace(' ', "")).unwrap().leak();
    let encoded = naive::to_vec(&value);
    assert_eq!(encoded, bytes);
    assert_eq!(encoded.capacity(), bytes.len());
    assert_eq!(naive::encoded_len(&value), bytes.len());
    assert_eq!(naive::from_slice::<T>(bytes).unwrap(), value);

    let twice = [&2u64.to_le_bytes(), bytes, bytes].concat().leak();
    let view: List<T> = naive::from_slice(twice).unwrap();
    assert_eq!(view.get(1).as_ref(), Some(&value));
    assert_eq!(view.into_vec(), [value.clone(), value]);
}

#[test]
fn scalars() {
    check(true, "01");
    check(false, "00");
    check(-2i8, "FE");
    check(200u8, "C8");
    check(-2i32, "FEFFFFFF");
    check(0x0102_0304u32, "04030201");
    check(i64::MIN, "0000000000000080");
    check(u64::MAX - 1, "FEFFFFFFFFFFFFFF");
    check(1.0f32, "0000803F");
    check(1.0f64, "000000000000F03F");
}

#[test]
fn a_nan_keeps_its_bits() {
    let bytes = 0x7FA0_0001u32.to_le_bytes();
    let value: f32 = naive::from_slice(&bytes).unwrap();
    assert_eq!(naive::to_vec(&value), bytes);
}

#[test]
fn strings() {
    let hex = "0300000000000000 68C3A9";
    check("hé", hex);
    check(String::from("hé"), hex);
    check(Cow::from("hé"), hex);
    check(Box::<str>::from("hé"), hex);
    check(Arc::<str>::from("hé"), hex);
    check("", "0000000000000000");
}

#[test]
fn byte_strings() {
    let (bytes, hex) = (&b"\xFF\0"[..], "0200000000000000 FF00");
    check(bytes, hex);
    check(bytes.to_vec(), hex);
    check(Cow::from(bytes), hex);
    check(Box::<[u8]>::from(bytes), hex);
    check(ByteStr::from(bytes), hex);
    check(ByteString::from(bytes), hex);
}

#[test]
fn lists_have_a_count_and_arrays_have_none() {
    check(vec![1i32, 2], "0200000000000000 01000000 02000000");
    check(Arc::<[bool]>::from([true]), "0100000000000000 01");
    let nested = "0200000000000000 0000000000000000 0100000000000000 07";
    check(vec![vec![], vec![7u8]], nested);
    check([1u8, 2, 3], "010203");
    check([true, false], "0100");
    check(["a", ""], "0100000000000000 61 0000000000000000");
}

#[test]
fn enums_go_by_value() {
    #[derive(Clone, Debug, PartialEq, NaiveBuffer)]
    enum Closed {
        Negative = -1,
        Ten = 10,
        Eleven,
    }
    #[derive(Clone, Debug, PartialEq, NaiveBuffer)]
    #[repr(i32)]
    enum Open {
        Five = 5,
        #[naive(unknown)]
        Other(i32),
    }
    check(Closed::Negative, "FFFFFFFF");
    check(Closed::Ten, "0A000000");
    check(Closed::Eleven, "0B000000");
    check(Open::Five, "05000000");
    check(Open::Other(6), "06000000");
}

#[test]
fn structs_of_every_form() {
    #[derive(Clone, Debug, PartialEq, NaiveBuffer)]
    struct Unit;
    #[derive(Clone, Debug, PartialEq, NaiveBuffer)]
    struct Tuple(u8, Unit, Box<i32>, Arc<u8>);
    #[derive(Clone, Debug, PartialEq, NaiveBuffer)]
    struct Generic<'a, T, Marker, const N: usize> {
        r#type: &'a str,
        values: [T; N],
        #[naive(skip)]
        marker: PhantomData<Marker>,
    }
    #[derive(Clone, Debug, PartialEq, NaiveBuffer)]
    struct Tree<T> {
        value: T,
        children: Vec<Self>,
    }

    check(Unit, "");
    check(Tuple(1, Unit, Box::new(2), Arc::new(3)), "01 02000000 03");
    let generic = Generic {
        r#type: "t",
        values: [1u8, 2],
        marker: PhantomData::<usize>,
    };
    check(generic, "0100000000000000 74 0102");
    let tree = |value: u8, children| Tree { value, children };
    let hex = "01 0100000000000000 02 0000000000000000";
    check(tree(1, vec![tree(2, vec![])]), hex);
}

#[test]
fn a_reused_value_keeps_its_room_and_nothing_else() {
    #[derive(Debug, PartialEq, NaiveBuffer)]
    struct Record {
        names: Vec<String>,
        numbers: Vec<f32>,
        #[naive(skip, default = 7)]
        cache: usize,
    }
    let record = |names: &[&str], numbers: &[f32]| Record {
        names: names.iter().map(ToString::to_string).collect(),
        numbers: numbers.to_vec(),
        cache: 7,
    };
    let mut slot = Some(record(&["long name", "b"], &[1.0, 2.0]));
    for next in [
        record(&["c"], &[3.0]),
        record(&[""], &[]),
        record(&[], &[4.0]),
    ] {
        slot.as_mut().unwrap().cache = 0;
        let bytes = naive::to_vec(&next);
        let heap = allocation_counter::measure(|| {
            assert_eq!(*naive::from_slice_into(&bytes, &mut slot).unwrap(), next);
        });
        assert_eq!(heap.count_total, 0);
    }
}

#[test]
fn one_struct_carries_both_derives() {
    #[derive(Clone, Debug, PartialEq, NaiveBuffer, ThriftCompact)]
    struct Both<'a> {
        #[thrift(id = 1)]
        names: Vec<&'a str>,
        #[thrift(unknown)]
        #[naive(skip)]
        unknown: thrift::UnknownFields,
    }
    let value: Both = thrift::from_slice(b"\x19\x18\x01a\0").unwrap();
    check(value, "0100000000000000 0100000000000000 61");
}

#[test]
fn the_runtime_can_have_another_name() {
    mod vendored {
        pub use tightwire as wire;
    }
    #[derive(Clone, Debug, PartialEq, NaiveBuffer)]
    #[naive(crate = vendored::wire)]
    struct Renamed(u8);
    check(Renamed(1), "01");
}
