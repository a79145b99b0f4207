//! Encoded messages, the same in every process.

pub mod hive;
pub mod jaeger;
pub mod shapes;

use fastrand::Rng;
use tightwire::thrift::{self, Encode, Value};

pub type Messages = Vec<Vec<u8>>;

/// Makes a case's messages, in the process that needs them.
pub type Inputs = fn() -> Messages;

/// Parquet footers of a kind that the Parquet suite writes.
pub fn footers(name: &str) -> Messages {
    let folder = harness::inputs::from_python("suites/parquet/write_files.py");
    let read = |seed| std::fs::read(folder.join(format!("{name}-{seed}.footer"))).ok();
    (0..).map_while(read).collect()
}

fn messages<T: Encode>(count: usize, make: impl Fn(&mut Rng) -> T) -> Messages {
    let encode = |seed| thrift::to_vec(&make(&mut Rng::with_seed(seed))).unwrap();
    (0..count as u64).map(encode).collect()
}

fn several<T, C: FromIterator<T>>(
    rng: &mut Rng,
    count: impl std::ops::RangeBounds<usize>,
    make: impl Fn(&mut Rng) -> T,
) -> C {
    (0..rng.usize(count)).map(|_| make(rng)).collect()
}

fn pick(rng: &mut Rng, choices: &[&str]) -> String {
    choices[rng.usize(..choices.len())].into()
}

/// Up to `most` words.
fn words(rng: &mut Rng, most: usize, separator: &str) -> String {
    const WORDS: &[&str] = &[
        "id",
        "order",
        "customer",
        "event",
        "price",
        "region",
        "status",
        "created",
        "device",
        "amount",
        "country",
        "checkout",
        "inventory",
        "of",
        "last",
        "total",
    ];
    several::<_, Vec<_>>(rng, 1..=most, |rng| pick(rng, WORDS)).join(separator)
}

/// A number of any length up to `bits`.
fn number(rng: &mut Rng, bits: u32) -> i64 {
    rng.i64(..) >> rng.u32(64 - bits..64)
}

/// Calls `change` on every value in `value`, from the leaves up.
pub fn change_all(value: &mut Value, change: &impl Fn(&mut Value)) {
    let inner = |value| change_all(value, change);
    match value {
        Value::List(_, items) | Value::Set(_, items) => items.iter_mut().for_each(inner),
        Value::Map(_, entries) => entries.iter_mut().flat_map(|(k, v)| [k, v]).for_each(inner),
        Value::Struct(fields) => fields.iter_mut().map(|field| &mut field.1).for_each(inner),
        _ => {}
    }
    change(value);
}

/// The messages, with `change` made to the fields of every struct.
pub fn with_fields(messages: Messages, change: impl Fn(&mut Vec<(i16, Value)>)) -> Messages {
    let rewrite = |message: Vec<u8>| {
        let mut value = thrift::from_slice(&message).unwrap();
        change_all(&mut value, &|value| {
            if let Value::Struct(fields) = value {
                change(fields);
            }
        });
        value.to_vec().unwrap()
    };
    messages.into_iter().map(rewrite).collect()
}
