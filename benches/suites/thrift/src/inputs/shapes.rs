//! Messages of `shapes.thrift`.

use std::collections::BTreeSet;

use fastrand::Rng;
use tightwire::thrift::Value;

use super::{Messages, messages, number, pick, several, words};
use crate::generated::owned::shapes::*;

pub fn tiny() -> Messages {
    messages(5000, |rng| Tiny::new(number(rng, 20) as i32, rng.bool()))
}

/// A `Wide` with about `percent` of its fields set.
pub fn wide(percent: u8) -> Messages {
    let field = |rng: &mut Rng, id| match id % 5 {
        1 => Value::I32(number(rng, 20) as i32),
        2 => Value::I64(number(rng, 48)),
        3 => Value::Binary(words(rng, 3, " ").into()),
        4 => Value::Bool(rng.bool()),
        _ => Value::Double(rng.f64()),
    };
    messages(400, |rng| {
        let maybe = |id| (rng.u8(..100) < percent).then(|| (id, field(rng, id)));
        Value::Struct((1..=200).filter_map(maybe).collect())
    })
}

/// `Lists` with about a thousand elements in the one list that `field` names.
fn lists<T>(
    field: fn(&mut Lists) -> &mut Option<Vec<T>>,
    element: impl Fn(&mut Rng) -> T,
) -> Messages {
    messages(100, |rng| {
        let mut lists = Lists::default();
        *field(&mut lists) = Some(several(rng, 800..1200, &element));
        lists
    })
}

pub fn ints() -> Messages {
    lists(|lists| &mut lists.ints, |rng| number(rng, 32) as i32)
}

pub fn longs() -> Messages {
    lists(|lists| &mut lists.longs, |rng| number(rng, 64))
}

pub fn doubles() -> Messages {
    lists(|lists| &mut lists.doubles, Rng::f64)
}

pub fn flags() -> Messages {
    lists(|lists| &mut lists.flags, Rng::bool)
}

/// Strings of up to `most` words, in several scripts.
pub fn non_ascii(most: usize) -> Messages {
    const WORDS: &[&str] = &[
        "Größe",
        "café",
        "заказ",
        "покупатель",
        "注文",
        "東京都",
        "주문",
        "طلب",
        "📦",
        "total",
    ];
    let text = |rng: &mut Rng| several::<_, Vec<_>>(rng, 1..=most, |rng| pick(rng, WORDS));
    let mut messages = lists(|lists| &mut lists.texts, |rng| text(rng).join(" "));
    messages.truncate(20);
    messages
}

/// A `Keyed` with about `len` entries in each map and set, in no order.
pub fn keyed(len: usize) -> Messages {
    fn keys<K: Ord>(rng: &mut Rng, len: usize, key: impl Fn(&mut Rng) -> K) -> Vec<K> {
        let mut keys = Vec::from_iter(several::<_, BTreeSet<_>>(rng, len / 2..len * 3 / 2, key));
        rng.shuffle(&mut keys);
        keys
    }
    let name = |rng: &mut Rng| format!("{}.{}", words(rng, 2, "."), rng.u16(..));
    messages(10_000 / len, |rng| {
        let labels = keys(rng, len, name).into_iter();
        let counts = keys(rng, len, |rng| rng.i32(0..1 << 20)).into_iter();
        Keyed::new(
            labels.map(|key| (key, words(rng, 3, " "))).collect(),
            counts.map(|key| (key, number(rng, 32))).collect(),
            keys(rng, len, |rng| rng.i64(..)).into(),
            keys(rng, len, name).into(),
        )
    })
}
