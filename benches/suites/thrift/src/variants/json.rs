//! The serde form, beside plain derives that give the same JSON.

use harness::{Bencher, Case, Done, digest};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::generated::with_serde::jaeger;
use crate::inputs::Inputs;
use crate::libraries::{Library, Ours};

pub fn cases(size: &str, inputs: Inputs) -> Vec<Case> {
    vec![
        Case::new(format!("JSON, {size}, decode"))
            .ours(decode::<jaeger::Batch>(inputs))
            .peer("plain derives", decode::<Batch>(inputs)),
        Case::new(format!("JSON, {size}, encode"))
            .ours(encode::<jaeger::Batch>(inputs))
            .peer("plain derives", encode::<Batch>(inputs)),
    ]
}

fn texts(inputs: Inputs) -> Vec<String> {
    let batches = Ours::<jaeger::Batch>::decoded(inputs);
    batches.iter().map(to_json).collect()
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap()
}

fn from_json<T: DeserializeOwned>(text: &impl AsRef<str>) -> T {
    serde_json::from_str(text.as_ref()).unwrap()
}

fn decode<T: Serialize + DeserializeOwned>(inputs: Inputs) -> impl FnOnce(Bencher) -> Done {
    move |b| {
        b.run(&texts(inputs), from_json::<T>, |batch| {
            digest(&to_json(batch))
        })
    }
}

fn encode<T: Serialize + DeserializeOwned>(inputs: Inputs) -> impl FnOnce(Bencher) -> Done {
    move |b| {
        let batches: Vec<T> = texts(inputs).iter().map(from_json).collect();
        b.run(&batches, to_json, digest)
    }
}

/// Structs in which a field marked `#[default]` is left out when it is `None`.
macro_rules! structs {
    ($($name:ident { $($(#[$optional:ident])? $field:ident: $ty:ty),* })*) => {$(
        #[derive(Serialize, Deserialize)]
        #[serde(rename_all = "camelCase")]
        struct $name {$(
            $(#[serde($optional, skip_serializing_if = "Option::is_none")])?
            $field: $ty,
        )*}
    )*};
}

structs! {
    Batch {
        process: Process, spans: Vec<Span>,
        #[default] seq_no: Option<i64>, #[default] stats: Option<ClientStats>
    }
    Process { service_name: String, #[default] tags: Option<Vec<Tag>> }
    ClientStats {
        full_queue_dropped_spans: i64, too_large_dropped_spans: i64, failed_to_emit_spans: i64
    }
    Span {
        trace_id_low: i64, trace_id_high: i64, span_id: i64, parent_span_id: i64,
        operation_name: String, #[default] references: Option<Vec<SpanRef>>,
        flags: i32, start_time: i64, duration: i64,
        #[default] tags: Option<Vec<Tag>>, #[default] logs: Option<Vec<Log>>
    }
    SpanRef { ref_type: SpanRefType, trace_id_low: i64, trace_id_high: i64, span_id: i64 }
    Log { timestamp: i64, fields: Vec<Tag> }
    Tag {
        key: String, v_type: TagType,
        #[default] v_str: Option<String>, #[default] v_double: Option<f64>,
        #[default] v_bool: Option<bool>, #[default] v_long: Option<i64>,
        #[default] v_binary: Option<Hex>
    }
}

#[derive(Serialize, Deserialize)]
struct Hex(#[serde(with = "hex")] Vec<u8>);

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
enum SpanRefType {
    ChildOf,
    FollowsFrom,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
enum TagType {
    String,
    Double,
    Bool,
    Long,
    Binary,
}
