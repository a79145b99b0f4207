//! Every way to read Thrift against every other: eager, through views, lazily, without a schema and
//! from a stream.

#![no_main]

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io::BufReader;

use tightwire::parquet::{ColumnIndex, FileMetaData, PageHeader, PageLocation};
use tightwire::thrift::{
    self, Decode, Detachable, Encode, Lazy, LazyList, List, Map, Set, UnknownFields, Uuid, Value,
};
use tightwire::{Error, IntoStatic, ThriftCompact};

macro_rules! record {
    ($name:ident, $choice:ident, $list:ident, $indexed:ident, $lazy:ident) => {
        #[derive(ThriftCompact, IntoStatic)]
        #[thrift(name = "Record")]
        struct $name<'a> {
            #[thrift(id = 1)]
            number: i32,
            #[thrift(id = 2)]
            flags: Option<$list<'a, bool>>,
            #[thrift(id = 3, default)]
            text: Cow<'a, str>,
            #[thrift(id = 4)]
            children: Option<$indexed<'a, $name<'a>>>,
            #[thrift(id = 5)]
            table: Option<Map<i8, Set<Uuid>>>,
            #[thrift(id = 6)]
            grid: Option<$list<'a, $list<'a, i16>>>,
            #[thrift(id = 7)]
            choice: Option<$lazy<'a, $choice<'a>>>,
            #[thrift(id = 8)]
            sorted: Option<BTreeMap<String, [i64; 2]>>,
            #[thrift(id = 9)]
            pages: Option<$list<'a, PageLocation>>,
            #[thrift(id = 40)]
            closed: Option<Closed>,
            #[thrift(unknown)]
            unknown: UnknownFields,
        }

        #[derive(ThriftCompact, IntoStatic)]
        enum $choice<'a> {
            #[thrift(id = 1)]
            Reals($list<'a, f64>),
            #[thrift(id = 2)]
            Record(Box<$name<'a>>),
            #[thrift(unknown)]
            Unknown(UnknownFields),
        }
    };
}

#[derive(ThriftCompact, IntoStatic)]
enum Closed {
    #[thrift(id = -1)]
    Bytes([u8; 2]),
    #[thrift(id = 0)]
    Nothing,
    #[thrift(id = 1)]
    Again(Box<Closed>),
}

type Vector<'a, T> = Vec<T>;
type Boxed<'a, T> = Box<T>;

record!(Eager, EagerChoice, Vector, Vector, Boxed);
record!(Viewed, ViewedChoice, List, LazyList, Lazy);

trait Open: Encode {
    /// Decodes the lazy fields, which `into_static` leaves encoded.
    fn open(&mut self) {}
}

impl Open for Eager<'_> {}
impl Open for PageHeader<'_> {}
impl Open for ColumnIndex<'_> {}
impl Open for Value {}

impl Open for Viewed<'_> {
    fn open(&mut self) {
        let children = self.children.iter_mut().flat_map(LazyList::to_mut);
        children.for_each(Open::open);
        if let Some(ViewedChoice::Record(chosen)) = self.choice.as_mut().map(Lazy::to_mut) {
            chosen.open();
        }
    }
}

impl Open for FileMetaData<'_> {
    fn open(&mut self) {
        for group in &mut self.row_groups {
            group.columns.to_mut();
        }
    }
}

fn encode(value: &impl Encode) -> Vec<u8> {
    let bytes = thrift::to_vec(value).unwrap();
    assert_eq!(thrift::encoded_len(value).unwrap(), bytes.len());
    bytes
}

fn shown<T>(result: Result<T, Error>) -> Result<T, String> {
    result.map_err(|error| error.to_string())
}

/// Reads every view to its end, checks that validation alone agrees, and encodes the result.
fn canonical<'a, T: Decode<'a> + Detachable<Static: Open + Decode<'static>>>(
    input: &'a [u8],
) -> Result<(Vec<u8>, usize), String> {
    let opened = |mut value: T::Static| {
        value.open();
        encode(&value)
    };
    let decoded =
        thrift::from_prefix::<T>(input).map(|(value, len)| (opened(value.into_static()), len));
    let lazy = thrift::from_prefix::<Lazy<T>>(input)
        .map(|(lazy, len)| (opened(lazy.into_static().into_inner()), len));
    let decoded = shown(decoded);
    assert_eq!(decoded, shown(lazy));
    decoded
}

/// Checks that what was encoded comes back unchanged.
macro_rules! stable {
    ($ty:ty, $input:expr) => {{
        let result = canonical::<$ty>($input);
        if let Ok((bytes, _)) = &result {
            assert_eq!(canonical::<$ty>(bytes), Ok((bytes.clone(), bytes.len())));
        }
        result
    }};
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let eager = stable!(Eager, input);
    assert_eq!(canonical::<Viewed>(input), eager);
    let _ = (
        stable!(FileMetaData, input),
        stable!(PageHeader, input),
        stable!(ColumnIndex, input),
    );

    if let Ok((first, len)) = thrift::from_prefix::<Eager>(input) {
        let (rest, mut slot) = (&input[len..], Some(first));
        let reused = thrift::from_slice_into(rest, &mut slot).map(|value| encode(value));
        assert_eq!(
            shown(reused),
            shown(thrift::from_slice::<Eager>(rest).map(|value| encode(&value)))
        );
    }

    let value = stable!(Value, input).ok();
    let (mut plain, mut buffered) = (input, BufReader::with_capacity(7, input));
    let streamed = thrift::from_reader::<Value>(&mut plain).ok();
    assert_eq!(
        streamed.map(|value| (encode(&value), input.len() - plain.len())),
        value
    );
    let streamed = thrift::from_buf_reader::<Value>(&mut buffered).ok();
    assert_eq!(
        streamed.map(|value| encode(&value)),
        value.map(|(bytes, _)| bytes)
    );

    if let Ok(Some((header, body))) = thrift::message::read(input, &mut Vec::new()) {
        let (same, rest) = thrift::message::split(input).unwrap();
        assert!(header == same && rest.starts_with(body));
    }
});
