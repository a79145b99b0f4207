//! Each shape, field type and attribute that the derive takes.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::marker::PhantomData;
use std::net::Ipv4Addr;
use std::sync::Arc;

use tightwire::thrift::{self, Codec, CodecError, List, Map, Set, UnknownFields, Uuid};
use tightwire::{ByteStr, ByteString, ErrorKind, IntoStatic, ThriftCompact};

use crate::{One, assert_both_ways, assert_encodes, bytes, decode, failure, one, round_trip};

#[test]
fn scalars() {
    assert_both_ways(one(true), "11 00");
    assert_both_ways(one(false), "12 00");
    assert_both_ways(one(i8::MIN), "13 80 00");
    assert_both_ways(one(i16::MIN), "14 ff ff 03 00");
    assert_both_ways(one(i32::MAX), "15 fe ff ff ff 0f 00");
    assert_both_ways(one(i64::MIN), "16 ff ff ff ff ff ff ff ff ff 01 00");
    let text = "00112233-4455-6677-8899-aabbccddeeff";
    let uuid: Uuid = text.parse().unwrap();
    assert_eq!(uuid.to_string(), text);
    assert!(
        "+0112233-4455-6677-8899-aabbccddeeff"
            .parse::<Uuid>()
            .is_err()
    );
    assert_both_ways(one(uuid), "1d 00112233445566778899aabbccddeeff 00");
}

#[test]
fn strings_and_binaries() {
    const HI: &str = "18 02 68 69 00";
    assert_both_ways(one("hi"), HI);
    assert_both_ways(one(String::from("hi")), HI);
    assert_both_ways(one(Cow::from("hi")), HI);
    assert_both_ways(one(Box::<str>::from("hi")), HI);
    assert_both_ways(one(Arc::<str>::from("hi")), HI);
    assert_both_ways(one(&b"hi"[..]), HI);
    assert_both_ways(one(b"hi".to_vec()), HI);
    assert_both_ways(one(Cow::from(&b"hi"[..])), HI);
    assert_both_ways(one(Arc::<[u8]>::from(*b"hi")), HI);
    assert_both_ways(one(*b"hi"), HI);
    assert_both_ways(one(ByteStr::from("hi")), HI);
    assert_both_ways(one(ByteString::from("hi")), HI);
    assert!(matches!(
        decode::<One<Cow<str>>>(HI).unwrap().value,
        Cow::Borrowed(_)
    ));
    assert_eq!(
        failure::<One<[u8; 3]>>(HI).1,
        "One.value: expected a length of 3, found 2 (at byte 1)"
    );
}

#[test]
fn text_is_checked_at_every_length_and_place() {
    for len in 1..70 {
        for slack in [0, 40] {
            let input = |text: &[u8]| [&[len as u8], text, &vec![0xff; slack]].concat();
            let mut text = vec![b'a'; len];
            assert_eq!(
                thrift::from_prefix::<&str>(&input(&text))
                    .unwrap()
                    .0
                    .as_bytes(),
                text
            );
            for place in 0..len {
                text[place] = 0x80;
                let error = thrift::from_prefix::<&str>(&input(&text)).unwrap_err();
                assert_eq!(
                    (error.kind(), error.offset()),
                    (ErrorKind::InvalidUtf8, Some(1 + place))
                );
                text[place] = b'a';
            }
        }
    }
}

#[test]
fn containers() {
    const LIST: &str = "19 25 02 04 00";
    assert_both_ways(one(vec![1, 2]), LIST);
    assert_both_ways(one([1, 2]), LIST);
    assert_both_ways(one(Box::<[i32]>::from([1, 2])), LIST);
    assert_both_ways(one(Arc::<[i32]>::from([1, 2])), LIST);
    assert_both_ways(one(Cow::<[i32]>::from(vec![1, 2])), LIST);
    assert_both_ways(
        one(vec![0_i16; 15]),
        &format!("19 f4 0f {} 00", "00".repeat(15)),
    );
    assert_eq!(failure::<One<[i32; 1]>>(LIST).0, ErrorKind::OutOfRange);

    assert_both_ways(one(Set::from([2, 1, 2])), "1a 35 04 02 04 00");
    assert_both_ways(one(BTreeSet::from([2, 1])), "1a 25 02 04 00");
    assert_both_ways(one(HashSet::from([1])), "1a 15 02 00");
    assert_both_ways(one(Map::<i32, bool>::new()), "1b 00 00");
    assert_both_ways(one(HashMap::from([(1, true)])), "1b 01 51 02 01 00");
    const REPEATED_KEY: &str = "1b 02 51 02 01 02 02 00";
    assert_eq!(
        round_trip::<One<Map<i32, bool>>>(REPEATED_KEY)
            .value
            .get(&1),
        Some(&false)
    );
    assert_eq!(
        decode(REPEATED_KEY).ok(),
        Some(one(BTreeMap::from([(1, false)])))
    );
    assert_eq!(
        decode(REPEATED_KEY).ok(),
        Some(one(HashMap::from([(1, false)])))
    );
}

#[derive(Debug, PartialEq, ThriftCompact)]
enum Closed {
    Low = -1,
    Zero,
    High = 1 << 4,
}

#[derive(Debug, PartialEq, ThriftCompact)]
#[repr(u8)]
enum Open {
    One = 1,
    Two,
    #[thrift(unknown)]
    Other(i32),
}

#[test]
fn enums_and_newtypes() {
    assert_both_ways(vec![Closed::Low, Closed::Zero, Closed::High], "35 01 00 20");
    assert_eq!(
        failure::<One<Closed>>("15 04 00").1,
        "One.value: the enum Closed has no value 2 (at byte 1)"
    );
    assert_both_ways(vec![Open::One, Open::Two, Open::Other(3)], "35 02 04 06");

    #[derive(Debug, PartialEq, ThriftCompact)]
    struct Flag(bool);
    assert_both_ways(one(Flag(true)), "11 00");
    assert_both_ways(vec![Flag(false)], "11 02");
}

#[derive(Debug, PartialEq, ThriftCompact)]
enum Expr {
    #[thrift(id = 1)]
    Sum(Box<Sum>),
    #[thrift(id = 2)]
    Number(Box<i32>),
}

#[derive(Debug, PartialEq, ThriftCompact)]
struct Sum(#[thrift(id = 1)] Expr, #[thrift(id = 2)] Expr);

#[derive(Debug, PartialEq, ThriftCompact)]
enum Choice<'a> {
    #[thrift(id = 0)]
    Nothing,
    #[thrift(id = 1)]
    Flag(bool),
    #[thrift(id = 40)]
    Text(&'a str),
    #[thrift(unknown)]
    Unknown(UnknownFields),
}

#[test]
fn unions() {
    let number = |value| Expr::Number(Box::new(value));
    assert_both_ways(
        Expr::Sum(Box::new(Sum(number(1), number(2)))),
        "1c 1c 25 02 00 1c 25 04 00 00 00",
    );
    assert_both_ways(Choice::Nothing, "0c 00 00 00");
    assert_both_ways(Choice::Flag(false), "12 00");
    assert_both_ways(Choice::Text("a"), "08 50 01 61 00");
    assert_eq!(
        decode("11 02 02 00").ok(),
        Some(Choice::Flag(false)),
        "the last wins"
    );
    assert!(
        matches!(round_trip("15 02 00"), Choice::Unknown(_)),
        "a member of another type"
    );

    assert_eq!(
        failure::<Expr>("00").1,
        "Expr: the union Expr has no member set (at byte 0)"
    );
    assert_eq!(
        failure::<Expr>("35 02 00").1,
        "Expr: Expr has no member 3 of that type (at byte 2)"
    );
    for two in [
        "11 08 50 00 00",
        "11 15 02 00",
        "25 02 01 02 00",
        "25 02 15 02 00",
        "0c 00 00 11 00",
    ] {
        assert_eq!(failure::<Choice>(two).0, ErrorKind::SeveralMembers, "{two}");
    }
}

#[derive(Debug, PartialEq, ThriftCompact)]
struct Settings {
    #[thrift(id = -2)]
    negative: Option<i32>,
    #[thrift(id = 3, default = vec![1, 2])]
    sizes: Vec<i32>,
    #[thrift(id = 0, default)]
    zero: i32,
    #[thrift(id = 1)]
    shared: Option<Arc<String>>,
    #[thrift(skip, default = 9)]
    cache: u8,
}

#[test]
fn defaults_fill_absent_fields() {
    let absent = Settings {
        negative: None,
        sizes: vec![1, 2],
        zero: 0,
        shared: None,
        cache: 9,
    };
    assert_encodes(&absent, "05 00 00 39 25 02 04 00");
    assert_eq!(decode("00").ok(), Some(absent));
    let settings: Settings = round_trip("05 03 02 25 04 39 05 00");
    assert_eq!(
        (settings.negative, settings.zero, settings.sizes.len()),
        (Some(1), 2, 0)
    );
    assert_eq!(
        decode::<Settings>("05 0e 02 00").unwrap().zero,
        0,
        "a long header is not field 0"
    );
}

#[test]
fn a_reused_value_equals_a_fresh_one() {
    let mut slot = None;
    let first: &mut Settings =
        thrift::from_slice_into(bytes("05 03 02 25 04 18 01 61 29 05 00"), &mut slot).unwrap();
    first.cache = 1;
    let shared = first.shared.clone().unwrap();
    for input in ["18 01 62 00", "00"] {
        assert_eq!(
            *thrift::from_slice_into(bytes(input), &mut slot).unwrap(),
            decode(input).unwrap()
        );
    }
    assert_eq!(*shared, "a");
    assert!(thrift::from_slice_into(bytes("18"), &mut slot).is_err());
    assert_eq!(slot, None);
}

#[test]
fn reuse_allocates_nothing() {
    let input = thrift::to_vec(&one(vec![one("some text"); 20])).unwrap();
    let mut slot: Option<One<Vec<One<String>>>> = None;
    let mut decode = || assert!(thrift::from_slice_into(&input, &mut slot).is_ok());
    decode();
    assert_eq!(allocation_counter::measure(decode).count_total, 0);
}

struct Dotted;

impl Codec<Ipv4Addr> for Dotted {
    type Wire<'a> = String;

    fn to_wire(address: &Ipv4Addr) -> Result<String, CodecError> {
        match address.is_broadcast() {
            true => Err("no broadcasts".into()),
            false => Ok(address.to_string()),
        }
    }

    fn from_wire(text: String) -> Result<Ipv4Addr, CodecError> {
        Ok(text.parse()?)
    }

    fn placeholder() -> Ipv4Addr {
        Ipv4Addr::UNSPECIFIED
    }
}

#[test]
fn custom_codecs() {
    #[derive(Debug, PartialEq, ThriftCompact)]
    #[thrift(name = "Hop")]
    struct Route {
        #[thrift(id = 1, with = Dotted, name = "fromAddress")]
        from: Ipv4Addr,
        #[thrift(id = 2, with = Dotted)]
        via: Option<Ipv4Addr>,
    }
    #[derive(Debug, PartialEq, ThriftCompact)]
    enum Host {
        #[thrift(id = 1, with = Dotted)]
        Address(Ipv4Addr),
    }
    let from = Ipv4Addr::new(1, 2, 3, 4);
    assert_both_ways(Route { from, via: None }, "18 07 312e322e332e34 00");
    assert_both_ways(
        Route {
            from,
            via: Some(from),
        },
        "18 07 312e322e332e34 18 07 312e322e332e34 00",
    );
    assert_both_ways(Host::Address(from), "18 07 312e322e332e34 00");
    assert_eq!(
        failure::<Route>("18 01 31 00"),
        (
            ErrorKind::Codec,
            "Hop.fromAddress: invalid IPv4 address syntax (at byte 1)".into()
        )
    );

    let refused = Route {
        from,
        via: Some(Ipv4Addr::BROADCAST),
    };
    let mut output = vec![7];
    assert_eq!(
        thrift::append_to_vec(&refused, &mut output)
            .unwrap_err()
            .to_string(),
        "via: no broadcasts"
    );
    assert_eq!(output, [7]);
    assert_eq!(
        thrift::encoded_len(&refused).unwrap_err().kind(),
        ErrorKind::Codec
    );
}

#[test]
fn generics_and_lifetimes() {
    struct NotThrift;
    #[derive(ThriftCompact)]
    struct Generic<'a, 'b, 'unused, I: Iterator, Marker, const N: usize> {
        #[thrift(id = 1)]
        items: [I::Item; N],
        #[thrift(id = 2)]
        texts: List<'a, &'b str>,
        #[thrift(id = 3)]
        next: Option<Box<Self>>,
        #[thrift(skip)]
        _marker: PhantomData<&'unused Marker>,
    }
    let value: Generic<std::ops::Range<i32>, NotThrift, 1> = round_trip("19 15 02 19 18 01 61 00");
    assert_eq!((value.items, value.texts.get(0)), ([1], Some("a")));
}

#[test]
fn borrowed_values_become_static() {
    #[derive(Clone, Debug, PartialEq, ThriftCompact, IntoStatic)]
    struct Tree<'a, T> {
        #[thrift(id = 1)]
        label: T,
        #[thrift(id = 2)]
        children: Option<Vec<Self>>,
        #[thrift(id = 3)]
        tags: Option<List<'a, Cow<'a, str>>>,
    }
    let input = bytes("18 01 61 19 1c 18 01 62 00 19 18 01 63 00").to_vec();
    let tree: Tree<'static, Cow<'static, str>> = thrift::from_slice::<Tree<Cow<str>>>(&input)
        .unwrap()
        .into_static();
    let encoded = std::thread::spawn(move || thrift::to_vec(&tree))
        .join()
        .unwrap();
    assert_eq!(encoded.unwrap(), input);
}

#[test]
fn bounds_carry_over_to_the_static_type() {
    #[derive(IntoStatic)]
    struct Bounded<'a, T: 'a, U: 'static, V>(Cow<'a, str>, T, U, Arc<V>)
    where
        V: Clone;

    let text = String::from("a");
    let lent = || Cow::from(&text);
    let value: Bounded<'static, _, _, _> =
        Bounded(lent(), lent(), 1, Arc::new(lent())).into_static();
    drop(text);
    assert_eq!(
        ([&value.0, &value.1, &*value.3], value.2),
        ([&Cow::from("a"); 3], 1)
    );
}

/// Generated code has to stand on its own, whatever the names around it mean.
#[no_implicit_prelude]
#[allow(non_camel_case_types)]
mod hostile_names {
    mod renamed {
        pub use ::tightwire as runtime;
    }

    #[derive(::tightwire::ThriftCompact)]
    #[thrift(crate = renamed::runtime)]
    pub enum Option {
        #[thrift(id = 1)]
        Some(Result),
        #[thrift(id = 2)]
        None,
    }

    #[derive(::tightwire::ThriftCompact)]
    pub struct Result {
        #[thrift(id = 1)]
        pub r#type: bool,
    }

    #[derive(::tightwire::ThriftCompact)]
    pub enum bool {
        Ok,
    }
}

#[test]
fn names_of_the_prelude_can_be_taken() {
    round_trip::<hostile_names::Option>("1c 15 00 00 00");
    assert_eq!(
        decode::<hostile_names::Result>("00").err().unwrap().path(),
        "Result.type"
    );
}

macro_rules! wide {
    ($($id:literal)*) => {
        #[derive(Debug, PartialEq, ThriftCompact)]
        struct Wide($(#[thrift(id = $id)] Option<i32>,)* #[thrift(id = 70)] i32);
    };
}

wide!(1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31 32 33 34 35 36 37 38 39 40 41 42 43 44 45 46 47 48 49 50 51 52 53 54 55 56 57 58 59 60 61 62 63 64 65 66 67 68 69);

#[test]
fn a_wide_struct_is_read_in_any_order() {
    use thrift::Value;

    let mut fields: Vec<_> = (1..=70).map(|id| (id, Value::I32(id.into()))).collect();
    let canonical = thrift::to_vec(&Value::Struct(fields.clone())).unwrap();
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..20 {
        let input = thrift::to_vec(&Value::Struct(fields.clone())).unwrap();
        assert_eq!(
            thrift::to_vec(&thrift::from_slice::<Wide>(&input).unwrap()).unwrap(),
            canonical
        );
        rng.shuffle(&mut fields);
    }
    assert_eq!(decode::<Wide>("15 02 00").unwrap_err().path(), "Wide.69");
}

#[test]
fn a_repeated_field_keeps_nothing_of_the_first() {
    #[derive(Debug, PartialEq, ThriftCompact)]
    struct Inner {
        #[thrift(id = 1)]
        names: Vec<String>,
        #[thrift(id = 2)]
        note: Option<String>,
    }

    #[derive(Debug, PartialEq, ThriftCompact)]
    struct Outer {
        #[thrift(id = 1)]
        required: Inner,
        #[thrift(id = 2)]
        optional: Option<Box<Inner>>,
    }

    let (first, last) = ("19 28 0161 0162 18 0163 00", "19 18 0164 00");
    let input = format!("1c {first} 1c {first} 0c02 {last} 0c04 {last} 00");
    let inner = || Inner {
        names: vec!["d".into()],
        note: None,
    };
    let expected = Outer {
        required: inner(),
        optional: Some(inner().into()),
    };
    assert_eq!(crate::decode::<Outer>(&input).unwrap(), expected);
}
