//! Inputs that the real schemas have little of.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::hash::RandomState;

use harness::Case;
use tightwire::ThriftCompact;
use tightwire::thrift::{UnknownFields, Value};

use crate::generated::{apache, owned, pilota};
use crate::inputs::{Inputs, Messages, jaeger, shapes, with_fields};
use crate::libraries::{Apache, FIRST_UNKNOWN_ID, Ours, Pilota, all_three, case, decode, encode};
use crate::schemas::SHARED_STRINGS;

macro_rules! both_ways {
    ($name:expr, $ty:ident, $inputs:expr) => {{
        let inputs: Inputs = $inputs;
        [
            all_three!(format!("{}, decode", $name), decode, shapes::$ty, inputs),
            all_three!(format!("{}, encode", $name), encode, shapes::$ty, inputs),
        ]
    }};
}

pub fn cases() -> Vec<Case> {
    let mut cases = Vec::new();
    cases.extend(both_ways!("tiny", Tiny, shapes::tiny));
    cases.extend(both_ways!("200 fields, all set", Wide, || shapes::wide(
        100
    )));
    cases.extend(both_ways!("200 fields, 10 set", Wide, || shapes::wide(5)));
    cases.extend(both_ways!("list of i32", Lists, shapes::ints));
    cases.extend(both_ways!("list of i64", Lists, shapes::longs));
    cases.extend(both_ways!("list of double", Lists, shapes::doubles));
    cases.extend(both_ways!("list of bool", Lists, shapes::flags));
    cases.extend(non_ascii("short", || shapes::non_ascii(3)));
    cases.extend(non_ascii("long", || shapes::non_ascii(60)));
    cases.extend(maps_and_sets("10 entries", || shapes::keyed(10)));
    cases.extend(maps_and_sets("1,000 entries", || shapes::keyed(1000)));
    cases.extend(unknown_fields());
    cases.extend(out_of_order());
    cases
}

fn non_ascii(size: &str, inputs: Inputs) -> [Case; 2] {
    let [decode, encode] = both_ways!(format!("non-ASCII, {size}"), Lists, inputs);
    [decode.note(SHARED_STRINGS), encode]
}

/// `Keyed`, as `Collections::BTree` has it.
#[derive(ThriftCompact)]
struct Trees {
    #[thrift(id = 1)]
    labels: BTreeMap<String, String>,
    #[thrift(id = 2)]
    counts: BTreeMap<i32, i64>,
    #[thrift(id = 3)]
    ids: BTreeSet<i64>,
    #[thrift(id = 4)]
    names: BTreeSet<String>,
}

/// `Keyed`, as `Collections::Hash` has it, but with any hasher.
macro_rules! tables {
    ($name:ident, $hasher:ty) => {
        #[derive(ThriftCompact)]
        struct $name {
            #[thrift(id = 1)]
            labels: HashMap<String, String, $hasher>,
            #[thrift(id = 2)]
            counts: HashMap<i32, i64, $hasher>,
            #[thrift(id = 3)]
            ids: HashSet<i64, $hasher>,
            #[thrift(id = 4)]
            names: HashSet<String, $hasher>,
        }
    };
}
tables!(SipTables, RandomState);
tables!(AHashTables, ahash::RandomState);

fn maps_and_sets(size: &str, inputs: Inputs) -> Vec<Case> {
    type ApacheTrees = Apache<apache::shapes::Keyed>;
    type PilotaTables = Pilota<pilota::shapes::Keyed>;
    let named = |kind, way| case(format!("{kind} maps and sets, {size}, {way}"), inputs);
    let ordered = both_ways!(format!("ordered maps and sets, {size}"), Keyed, inputs);
    let note = "ours keep the order of the wire; the peers' are trees and hash tables";
    let mut cases = Vec::from(ordered.map(|case| case.note(note)));
    cases.extend([
        named("BTree", "decode")
            .ours(decode::<Ours<Trees>>(inputs))
            .peer("thrift", decode::<ApacheTrees>(inputs)),
        named("BTree", "encode")
            .ours(encode::<Ours<Trees>>(inputs))
            .peer("thrift", encode::<ApacheTrees>(inputs)),
        named("hash", "decode")
            .note(format!("ahash on both sides; {SHARED_STRINGS}"))
            .ours(decode::<Ours<AHashTables>>(inputs))
            .peer("pilota", decode::<PilotaTables>(inputs))
            .reference("with std's hasher", decode::<Ours<SipTables>>(inputs)),
        named("hash", "encode")
            .ours(encode::<Ours<SipTables>>(inputs))
            .peer("pilota", encode::<PilotaTables>(inputs)),
    ]);
    cases
}

/// A batch for a reader that knows only a little of a span.
#[derive(ThriftCompact)]
struct PartialBatch {
    #[thrift(id = 2)]
    spans: Vec<PartialSpan>,
    #[thrift(unknown)]
    unknown: UnknownFields,
}

#[derive(ThriftCompact)]
struct PartialSpan {
    #[thrift(id = 5)]
    operation_name: String,
    #[thrift(id = 10)]
    tags: Option<Vec<owned::jaeger::Tag>>,
    #[thrift(unknown)]
    unknown: UnknownFields,
}

fn unknown_fields() -> [Case; 4] {
    type OurBatch = Ours<owned::jaeger::Batch>;
    type ApacheBatch = Apache<apache::jaeger::Batch>;
    type PilotaBatch = Pilota<pilota::jaeger::Batch>;
    fn newer() -> Messages {
        with_fields(jaeger::small(), |fields| {
            let added = [
                Value::I64(fields.len() as i64),
                Value::Binary("added".into()),
            ];
            fields.extend((FIRST_UNKNOWN_ID..).zip(added));
        })
    }
    let among = |way| {
        case(
            format!("unknown fields among the known, {way}"),
            jaeger::small,
        )
        .note("the peers know every field")
    };
    [
        case("unknown fields end each struct, decode", newer)
            .note("ours keeps them; thrift skips them, and pilota cannot")
            .ours(decode::<OurBatch>(newer))
            .peer("thrift", decode::<ApacheBatch>(newer)),
        case("unknown fields end each struct, encode", newer)
            .note("ours writes them, and the peers have lost them")
            .ours(encode::<OurBatch>(newer))
            .peer("thrift", encode::<ApacheBatch>(jaeger::small))
            .peer("pilota", encode::<PilotaBatch>(jaeger::small)),
        among("decode")
            .ours(decode::<Ours<PartialBatch>>(jaeger::small))
            .peer("thrift", decode::<ApacheBatch>(jaeger::small))
            .peer("pilota", decode::<PilotaBatch>(jaeger::small)),
        among("encode")
            .ours(encode::<Ours<PartialBatch>>(jaeger::small))
            .peer("thrift", encode::<ApacheBatch>(jaeger::small))
            .peer("pilota", encode::<PilotaBatch>(jaeger::small)),
    ]
}

fn out_of_order() -> [Case; 2] {
    let batches: Inputs = || with_fields(jaeger::small(), |fields| fields.reverse());
    let wide: Inputs = || with_fields(shapes::wide(100), |fields| fields.reverse());
    [
        all_three!("fields reversed, 2 spans", decode, jaeger::Batch, batches),
        all_three!("fields reversed, 200 fields", decode, shapes::Wide, wide),
    ]
}
