//! Seeded random values, written regularly, irregularly and with damage.

use std::borrow::Cow;

use fastrand::Rng;
use tightwire::thrift::{
    self, Lazy, LazyList, List, Map, Set, UnknownFields, Uuid, Value, WireType,
};
use tightwire::{Error, ErrorKind, IntoStatic, ThriftCompact};

macro_rules! record {
    ($name:ident, $choice:ident, $list:ident, $indexed:ident, $lazy:ident) => {
        #[derive(Clone, Debug, ThriftCompact, IntoStatic)]
        struct $name<'a> {
            #[thrift(id = -3)]
            small: Option<i8>,
            #[thrift(id = 1)]
            number: i64,
            #[thrift(id = 2)]
            flags: Option<$list<'a, bool>>,
            #[thrift(id = 3)]
            text: Option<Cow<'a, str>>,
            #[thrift(id = 5)]
            children: Option<$indexed<'a, $name<'a>>>,
            #[thrift(id = 6)]
            table: Option<Map<i16, Set<Uuid>>>,
            #[thrift(id = 8)]
            grid: Option<$list<'a, $list<'a, i32>>>,
            #[thrift(id = 30)]
            choice: Option<$lazy<'a, $choice<'a>>>,
            #[thrift(unknown)]
            unknown: UnknownFields,
        }

        #[derive(Clone, Debug, ThriftCompact, IntoStatic)]
        enum $choice<'a> {
            #[thrift(id = 1)]
            Real(f64),
            #[thrift(id = 2)]
            Record(Box<$name<'a>>),
            #[thrift(unknown)]
            Unknown(UnknownFields),
        }
    };
}

type Vector<'a, T> = Vec<T>;
type Boxed<'a, T> = Box<T>;

record!(Eager, EagerChoice, Vector, Vector, Boxed);
record!(Viewed, ViewedChoice, List, LazyList, Lazy);

fn fully_decoded(record: Viewed<'_>) -> Viewed<'static> {
    fn open(record: &mut Viewed<'_>) {
        let children = record.children.iter_mut().flat_map(LazyList::to_mut);
        children.for_each(open);
        if let Some(ViewedChoice::Record(chosen)) = record.choice.as_mut().map(Lazy::to_mut) {
            open(chosen);
        }
    }
    let mut record = record.into_static();
    open(&mut record);
    record
}

fn many<T>(rng: &mut Rng, mut make: impl FnMut(&mut Rng) -> T) -> Vec<T> {
    let len = if rng.u8(..12) == 0 {
        rng.usize(14..18)
    } else {
        rng.usize(..3)
    };
    (0..len).map(|_| make(rng)).collect()
}

fn list(rng: &mut Rng, element: WireType, make: impl FnMut(&mut Rng) -> Value) -> Value {
    Value::List(Some(element), many(rng, make))
}

fn map(types: [WireType; 2], entries: Vec<(Value, Value)>) -> Value {
    Value::Map((!entries.is_empty()).then_some(types), entries)
}

fn any_type(rng: &mut Rng, depth: u32) -> WireType {
    WireType::ALL[rng.usize(..if depth == 0 { 7 } else { 12 })]
}

fn any(rng: &mut Rng, wire_type: WireType, depth: u32) -> Value {
    let integer = rng.i64(..) >> rng.u32(..64);
    let below = depth.saturating_sub(1);
    let [first, second] = [(); 2].map(|()| any_type(rng, below));
    match wire_type {
        WireType::Bool => Value::Bool(rng.bool()),
        WireType::I8 => Value::I8(integer as _),
        WireType::I16 => Value::I16(integer as _),
        WireType::I32 => Value::I32(integer as _),
        WireType::I64 => Value::I64(integer),
        WireType::Double => Value::Double(rng.f64()),
        WireType::Binary => {
            Value::Binary(String::from_iter(many(rng, |rng| rng.char('a'..'é'))).into())
        }
        WireType::Uuid => Value::Uuid(Uuid(rng.u128(..).to_be_bytes())),
        WireType::List => list(rng, first, |rng| any(rng, first, below)),
        WireType::Set => Value::Set(Some(first), many(rng, |rng| any(rng, first, below))),
        WireType::Map => map(
            [first, second],
            many(rng, |rng| (any(rng, first, below), any(rng, second, below))),
        ),
        WireType::Struct => Value::Struct(vec![(rng.i16(..), any(rng, first, below))]),
    }
}

/// A canonical record, with some fields that its schema does not know.
fn record(rng: &mut Rng, depth: u32) -> Value {
    use WireType as W;
    let mut fields = Vec::new();
    for id in [-9, -3, 1, 2, 3, 4, 5, 6, 7, 8, 30, 31, 500] {
        if id != 1 && (rng.bool() || (depth == 0 && [5, 30].contains(&id))) {
            continue;
        }
        let other = any_type(rng, 2);
        let uuids = |rng: &mut Rng| {
            Value::Set(
                Some(W::Uuid),
                Vec::from_iter(rng.bool().then(|| any(rng, W::Uuid, 0))),
            )
        };
        let value = match id {
            -3 => any(rng, W::I8, 0),
            1 => any(rng, W::I64, 0),
            2 => list(rng, W::Bool, |rng| any(rng, W::Bool, 0)),
            3 => any(rng, W::Binary, 0),
            5 => Value::List(
                Some(W::Struct),
                (0..rng.u8(..3)).map(|_| record(rng, depth - 1)).collect(),
            ),
            6 => map(
                [W::I16, W::Set],
                many(rng, |rng| (any(rng, W::I16, 0), uuids(rng))),
            ),
            8 => list(rng, W::List, |rng| {
                list(rng, W::I32, |rng| any(rng, W::I32, 0))
            }),
            30 => Value::Struct(match rng.u8(..4) {
                0 => vec![],
                1 => vec![(1, any(rng, W::Double, 0))],
                2 => vec![(2, record(rng, depth - 1))],
                _ => vec![(3, any(rng, other, 1))],
            }),
            _ if rng.bool() => any(rng, other, 1),
            _ => continue,
        };
        fields.push((id, value));
    }
    Value::Struct(fields)
}

/// An encoder of its own that takes every liberty: long headers, padding, any order of fields.
struct Irregular<'r>(&'r mut Rng, Vec<u8>);

impl Irregular<'_> {
    fn varint(&mut self, value: u64) {
        let needed = (64 - value.leading_zeros()).div_ceil(7).max(1);
        let len = self.0.u32(needed..=10);
        self.1.extend(
            (0..len)
                .map(|index| (value >> (7 * index)) as u8 & 0x7f | u8::from(index + 1 < len) << 7),
        );
    }

    fn signed(&mut self, value: i64) {
        self.varint(if value < 0 {
            (!value as u64) * 2 + 1
        } else {
            value as u64 * 2
        });
    }

    fn value(&mut self, value: &Value) {
        match value {
            Value::Bool(value) => self.1.push(if *value { 1 } else { 2 * self.0.u8(..2) }),
            Value::I8(value) => self.1.push(*value as u8),
            Value::I16(value) => self.signed((*value).into()),
            Value::I32(value) => self.signed((*value).into()),
            Value::I64(value) => self.signed(*value),
            Value::Double(value) => self.1.extend(value.to_le_bytes()),
            Value::Uuid(value) => self.1.extend(value.0),
            Value::Binary(bytes) => {
                self.varint(bytes.len() as u64);
                self.1.extend(bytes);
            }
            Value::List(element, values) | Value::Set(element, values) => {
                self.1.push(0xf0 | element.unwrap() as u8);
                self.varint(values.len() as u64);
                values.iter().for_each(|value| self.value(value));
            }
            Value::Map(types, entries) => {
                self.varint(entries.len() as u64);
                self.1
                    .extend(types.map(|[key, value]| ((key as u8) << 4) | value as u8));
                entries
                    .iter()
                    .flat_map(|(key, value)| [key, value])
                    .for_each(|part| self.value(part));
            }
            Value::Struct(fields) => {
                let mut fields = fields.clone();
                self.0.shuffle(&mut fields);
                for (id, value) in &fields {
                    self.1.push(if *value == Value::Bool(false) {
                        2
                    } else {
                        value.wire_type() as u8
                    });
                    self.signed((*id).into());
                    if value.wire_type() != WireType::Bool {
                        self.value(value);
                    }
                }
                self.1.push(0);
            }
        }
    }
}

/// Decodes eagerly, through views and lazily, checks that all agree, and encodes the result.
#[track_caller]
fn decode_every_way(input: &[u8]) -> Result<Vec<u8>, ErrorKind> {
    let encode = |decoded: Result<Result<Vec<u8>, Error>, Error>| {
        decoded
            .map(Result::unwrap)
            .map_err(|error| (error.kind(), error.to_string().replace("Viewed", "Eager")))
    };
    let eager = encode(thrift::from_slice::<Eager>(input).map(|value| {
        assert_eq!(thrift::encoded_len(&value)?, thrift::to_vec(&value)?.len());
        thrift::to_vec(&value)
    }));
    let viewed =
        thrift::from_slice::<Viewed>(input).map(|value| thrift::to_vec(&fully_decoded(value)));
    let lazy = thrift::from_slice::<Lazy<Eager>>(input).map(|value| thrift::to_vec(&value.get()));
    assert_eq!(encode(viewed), eager, "{}", hex::encode(input));
    assert_eq!(encode(lazy), eager, "{}", hex::encode(input));
    eager.map_err(|(kind, _)| kind)
}

#[test]
fn canonical_input_comes_back_unchanged() {
    let rng = &mut Rng::with_seed(1);
    for _ in 0..1000 {
        let value = record(rng, 2);
        let input = thrift::to_vec(&value).unwrap();
        assert_eq!(thrift::from_slice::<Value>(&input).unwrap(), value);
        assert_eq!(thrift::from_reader::<Value>(&input[..]).unwrap(), value);
        assert_eq!(decode_every_way(&input), Ok(input));
    }
}

#[test]
fn the_general_path_gives_the_values_of_the_fast_one() {
    let rng = &mut Rng::with_seed(2);
    let mut reused: Option<Eager> = None;
    for _ in 0..1000 {
        let value = record(rng, 2);
        let mut irregular = Irregular(rng, Vec::new());
        irregular.value(&value);
        let input = irregular.1.leak();
        let encoded = decode_every_way(input).unwrap();
        // Unknown fields keep their irregular insides, so compare values and not bytes.
        assert_eq!(thrift::from_slice::<Value>(&encoded).unwrap(), value);
        assert_eq!(
            thrift::to_vec(thrift::from_slice_into(input, &mut reused).unwrap()).unwrap(),
            encoded
        );
    }
}

#[test]
fn every_truncation_ends_early() {
    let rng = &mut Rng::with_seed(3);
    for _ in 0..40 {
        let input = thrift::to_vec(&record(rng, 2)).unwrap();
        for len in 0..input.len() {
            assert_eq!(decode_every_way(&input[..len]), Err(ErrorKind::EndsEarly));
        }
    }
}

#[test]
fn every_single_byte_change_gives_a_stable_value_or_an_error() {
    let rng = &mut Rng::with_seed(4);
    let inputs = std::iter::repeat_with(|| thrift::to_vec(&record(rng, 1)).unwrap());
    for original in inputs
        .filter(|input| (40..70).contains(&input.len()))
        .take(5)
    {
        for (place, byte) in
            (0..original.len()).flat_map(|place| (0..=255).map(move |byte| (place, byte)))
        {
            let mut input = original.clone();
            input[place] = byte;
            if let Ok(encoded) = decode_every_way(&input) {
                assert_eq!(decode_every_way(&encoded), Ok(encoded));
            }
        }
    }
}

/// A `Vec` reads stretches in bulk, and a view one element at a time.
#[test]
fn lists_read_in_bulk_equal_their_views() {
    fn agree<'a, T: thrift::Decode<'a> + PartialEq + std::fmt::Debug>(input: &'a [u8]) -> bool {
        let shown =
            |result: Result<(Vec<T>, usize), Error>| result.map_err(|error| error.to_string());
        let viewed =
            thrift::from_prefix::<List<T>>(input).map(|(list, len)| (list.into_vec(), len));
        let eager = shown(thrift::from_prefix(input));
        assert_eq!(eager, shown(viewed), "{}", hex::encode(input));
        eager.is_ok()
    }
    let rng = &mut Rng::with_seed(5);
    let mut accepted = 0;
    for _ in 0..20_000 {
        let code = [1, 3, 4, 5, 6, 8][rng.usize(..6)];
        let (usual, len) = (rng.u8(..3), rng.usize(..120));
        let mut input = vec![0xf0 | code, rng.u8(..40)];
        input.extend((0..len).map(|_| match rng.u8(..40) {
            0 => rng.u8(..),
            1..10 => rng.u8(..3),
            _ => usual,
        }));
        let typed = [
            agree::<bool>(&input),
            agree::<i8>(&input),
            agree::<i64>(&input),
            agree::<&[u8]>(&input),
            agree::<Cow<[u8]>>(&input),
            agree::<&str>(&input),
        ];
        accepted += usize::from(typed.contains(&true));
    }
    assert!(accepted > 10_000);
}
