//! Batches of spans, tagged as HTTP and database clients tag them.

use fastrand::Rng;

use super::{Messages, messages, number, pick, several, words};
use crate::generated::owned::jaeger::*;

/// One to three spans a batch.
pub fn small() -> Messages {
    messages(500, |rng| batch(rng, 1..4))
}

/// About 500 spans a batch.
pub fn large() -> Messages {
    messages(6, |rng| batch(rng, 400..600))
}

fn batch(rng: &mut Rng, spans: std::ops::Range<usize>) -> Batch {
    let process = Process {
        tags: Some(several(rng, 2..6, tag)),
        ..Process::new(words(rng, 2, "-"))
    };
    Batch {
        seq_no: Some(rng.i64(0..100_000)),
        stats: rng.bool().then(|| ClientStats::new(rng.i64(0..500), 0, 0)),
        ..Batch::new(process, several(rng, spans, span))
    }
}

fn span(rng: &mut Rng) -> Span {
    let (low, high, parent) = (rng.i64(..), rng.i64(..), rng.i64(..));
    let start_time = 1_700_000_000_000_000 + rng.i64(0..1 << 40);
    let log = |rng: &mut Rng| Log::new(start_time + rng.i64(0..9999), several(rng, 1..4, tag));
    let reference = SpanRef::new(SpanRefType::CHILD_OF, low, high, parent);
    Span {
        trace_id_low: low,
        trace_id_high: high,
        span_id: rng.i64(..),
        parent_span_id: parent,
        operation_name: format!("GET /{}", words(rng, 3, "/")),
        references: rng.bool().then(|| vec![reference]),
        flags: 1,
        start_time,
        duration: number(rng, 24).abs(),
        tags: Some(several(rng, 2..12, tag)),
        logs: (rng.u8(..3) == 0).then(|| several(rng, 1..4, log)),
        ..Span::default()
    }
}

fn tag(rng: &mut Rng) -> Tag {
    const KEYS: &[&str] = &[
        "span.kind",
        "component",
        "error",
        "http.method",
        "http.url",
        "http.status_code",
        "db.statement",
        "peer.service",
        "sampler.param",
        "otel.library.name",
        "http.request_content_length",
    ];
    let mut tag = Tag::new(pick(rng, KEYS), TagType::STRING);
    match rng.u8(..20) {
        0..10 => tag.v_str = Some(words(rng, 2, ".")),
        10..13 => tag.v_str = Some(format!("https://shop.example/{}", words(rng, 10, "/"))),
        13..16 => (tag.v_type, tag.v_long) = (TagType::LONG, Some(number(rng, 20))),
        16..18 => (tag.v_type, tag.v_bool) = (TagType::BOOL, Some(rng.bool())),
        18 => (tag.v_type, tag.v_double) = (TagType::DOUBLE, Some(rng.f64())),
        _ => {
            let bytes = several(rng, 4..32, |rng| rng.u8(..));
            (tag.v_type, tag.v_binary) = (TagType::BINARY, Some(bytes));
        }
    }
    tag
}
