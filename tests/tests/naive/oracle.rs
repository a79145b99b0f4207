//! Random values against bincode 1, whose bytes are the same for enums numbered from zero.

use bincode::Options;
use fastrand::Rng;
use serde::{Deserialize, Serialize};
use tightwire::naive::{self, List, Scalars};
use tightwire::{Error, NaiveBuffer};

#[derive(Clone, Copy, Debug, PartialEq, NaiveBuffer, Serialize, Deserialize)]
pub enum Kind {
    First,
    Second,
    Third,
}

#[derive(Clone, Debug, PartialEq, NaiveBuffer, Serialize, Deserialize)]
pub struct Numbers(i8, u8, i32, u32, i64, u64, f32, f64, [u8; 3]);

#[derive(Clone, Debug, PartialEq, NaiveBuffer, Serialize, Deserialize)]
pub struct Node {
    flag: bool,
    name: String,
    numbers: Vec<Numbers>,
    kinds: Vec<Kind>,
    blob: Vec<u8>,
    floats: Vec<f32>,
    grid: Vec<Vec<i64>>,
    labels: Vec<String>,
    children: Vec<Node>,
    last: u32,
}

/// The same layout as [`Node`].
#[derive(Clone, Debug, PartialEq, NaiveBuffer)]
#[naive(name = "Node")]
pub struct View<'a> {
    flag: bool,
    name: &'a str,
    numbers: List<'a, Numbers>,
    kinds: List<'a, Kind>,
    blob: &'a [u8],
    floats: Scalars<'a, f32>,
    grid: List<'a, List<'a, i64>>,
    labels: List<'a, &'a str>,
    children: List<'a, View<'a>>,
    last: u32,
}

impl View<'_> {
    fn to_node(&self) -> Node {
        Node {
            flag: self.flag,
            name: self.name.into(),
            numbers: self.numbers.iter().collect(),
            kinds: self.kinds.clone().into_vec(),
            blob: self.blob.into(),
            floats: self.floats.to_vec(),
            grid: self.grid.iter().map(List::into_vec).collect(),
            labels: self.labels.iter().map(String::from).collect(),
            children: self.children.iter().map(|child| child.to_node()).collect(),
            last: self.last,
        }
    }
}

fn list<T>(rng: &mut Rng, most: usize, mut element: impl FnMut(&mut Rng) -> T) -> Vec<T> {
    (0..rng.usize(..=most)).map(|_| element(rng)).collect()
}

fn text(rng: &mut Rng) -> String {
    let last = if rng.bool() { '\x7F' } else { char::MAX };
    list(rng, 40, |rng| rng.char(..=last)).into_iter().collect()
}

pub fn node(rng: &mut Rng, levels: usize) -> Node {
    let numbers = |rng: &mut Rng| {
        let (small, bytes) = (rng.i8(..), [rng.u8(..), 0, rng.u8(..)]);
        let (a, b, c, d) = (rng.i32(..), rng.u32(..), rng.i64(..), rng.u64(..));
        Numbers(small, rng.u8(..), a, b, c, d, rng.f32(), rng.f64(), bytes)
    };
    let kinds = [Kind::First, Kind::Second, Kind::Third];
    Node {
        flag: rng.bool(),
        name: text(rng),
        numbers: list(rng, 2, numbers),
        kinds: list(rng, 3, |rng| kinds[rng.usize(..3)]),
        blob: list(rng, 70, |rng| rng.u8(..)),
        floats: list(rng, 10, Rng::f32),
        grid: list(rng, 3, |rng| list(rng, 3, |rng| rng.i64(..))),
        labels: list(rng, 3, text),
        children: list(rng, levels, |rng| node(rng, levels - 1)),
        last: rng.u32(..),
    }
}

#[test]
fn values_have_the_bytes_of_bincode() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..500 {
        let value = node(&mut rng, 3);
        let bytes = bincode::serialize(&value).unwrap();
        assert_eq!(naive::to_vec(&value), bytes);
        assert_eq!(naive::from_slice::<Node>(&bytes).unwrap(), value);
        let view: View = naive::from_slice(&bytes).unwrap();
        assert_eq!(view.to_node(), value);
        assert_eq!(naive::to_vec(&view), bytes);
    }
}

/// Decodes owned and as a view, which must agree down to the error.
fn decode_both_ways(bytes: &[u8]) -> Result<Node, Error> {
    let owned = naive::from_slice::<Node>(bytes);
    let viewed = naive::from_slice::<View>(bytes).map(|view| view.to_node());
    assert_eq!(format!("{owned:?}"), format!("{viewed:?}"));
    owned
}

#[test]
fn damaged_bytes_get_the_verdict_of_bincode() {
    let strict = bincode::options().with_fixint_encoding();
    let mut rng = Rng::with_seed(2);
    let mut refused = 0;
    for _ in 0..5000 {
        let mut bytes = naive::to_vec(&node(&mut rng, 2));
        let place = rng.usize(..bytes.len());
        bytes[place] = [0, 1, 2, 0xFF, rng.u8(..)][rng.usize(..5)];
        let ours = decode_both_ways(&bytes).ok();
        let theirs = strict.deserialize::<Node>(&bytes).ok();
        assert_eq!(format!("{ours:?}"), format!("{theirs:?}"));
        refused += usize::from(ours.is_none());
    }
    assert!((1000..4000).contains(&refused), "{refused}");
}

#[test]
fn every_truncation_ends_early() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..10 {
        let bytes = naive::to_vec(&node(&mut rng, 2));
        for len in 0..bytes.len() {
            let kind = decode_both_ways(&bytes[..len]).unwrap_err().kind();
            assert_eq!(kind, tightwire::ErrorKind::EndsEarly);
            let streamed = naive::from_reader::<Node>(&bytes[..len]);
            assert_eq!(streamed.unwrap_err().kind(), kind);
        }
    }
}
