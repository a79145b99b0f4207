//! The other entry points, and inputs of other shapes.

mod entry_points;
mod envelope;
mod json;
mod shapes;
mod value;

use harness::Case;

use crate::inputs::{Inputs, jaeger};

const BATCHES: [(&str, Inputs); 2] = [("2 spans", jaeger::small), ("500 spans", jaeger::large)];

pub fn cases() -> Vec<Case> {
    let mut cases = Vec::new();
    for of_batches in [entry_points::cases, value::cases, json::cases] {
        for (size, inputs) in BATCHES {
            cases.extend(of_batches(size, inputs));
        }
    }
    cases.extend(shapes::cases());
    cases.extend(envelope::cases());
    cases
}
