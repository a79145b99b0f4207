//! Bytes cut from the pages of real writers.

use std::str::FromStr;

use serde_json::{Value, json};
use tightwire::bitpack::nested::{Assembler, Layer, Repetition};
use tightwire::bitpack::{bit_width, hybrid};
use tightwire_tests::corpus;

use crate::delta::assert_decodes;
use crate::guard::Arena;
use crate::{bytes, on_each_backend, reference};

fn numbers<T: FromStr<Err: std::fmt::Debug>>(list: &str) -> Vec<T> {
    list.split(',')
        .filter(|&item| item != "-")
        .map(|item| item.parse().unwrap())
        .collect()
}

#[test]
#[ignore = "needs the corpus"]
fn hybrid_vectors_decode() {
    let rows = corpus::tsv("encodings/hybrid.tsv");
    assert_eq!(rows.len(), 161);
    let mut arena = Arena::default();
    on_each_backend(|_| {
        for row in &rows {
            let (input, values) = (
                arena.end(&bytes(&row["hex"])),
                numbers::<u32>(&row["values"]),
            );
            let (width, mut out) = (row["bit_width"].parse().unwrap(), vec![9; values.len()]);
            hybrid::decode(input, width, &mut out).unwrap();
            assert_eq!(out, values, "{}", row["name"]);
            if row["kind"] != "dict" {
                let (max, mut bitmap) = ((1 << width) - 1, vec![0; values.len().div_ceil(8)]);
                hybrid::decode_validity(input, max, &mut bitmap, values.len()).unwrap();
                assert_eq!(
                    bitmap,
                    reference::bitmap(values.iter().map(|&level| level == u32::from(max)))
                );
            }
        }
    });
}

#[test]
#[ignore = "needs the corpus"]
fn delta_vectors_decode() {
    let rows = corpus::tsv("encodings/delta.tsv");
    assert_eq!(rows.len(), 270);
    on_each_backend(|rng| {
        for row in &rows {
            println!("{}", row["name"]);
            let (input, consumed) = (bytes(&row["hex"]), row["consumed"].parse().unwrap());
            match row["type"].as_str() {
                "i32" => assert_decodes(rng, &input, &numbers::<i32>(&row["values"]), consumed),
                _ => assert_decodes(rng, &input, &numbers::<i64>(&row["values"]), consumed),
            }
        }
    });
}

fn to_json(layers: &[Layer], index: usize, values: &mut dyn Iterator<Item = &Value>) -> Value {
    let (layer, inner) = layers.split_first().unwrap();
    if layer.validity[index / 8] >> (index % 8) & 1 == 0 {
        Value::Null
    } else if inner.is_empty() {
        values.next().unwrap().clone()
    } else {
        let elements = layer.offsets[index]..layer.offsets[index + 1];
        elements
            .map(|element| to_json(inner, element as usize, values))
            .collect()
    }
}

#[test]
#[ignore = "needs the corpus"]
fn nested_vectors_assemble_wherever_pages_are_split() {
    let columns = corpus::jsonl("encodings/nested.jsonl");
    assert_eq!(columns.len(), 17);
    let field = |nullable: &Value| {
        if *nullable == true {
            Repetition::Optional
        } else {
            Repetition::Required
        }
    };
    on_each_backend(|rng| {
        for column in &columns {
            let lists = column["list_nullable"].as_array().unwrap().iter();
            let mut path: Vec<_> = lists
                .flat_map(|list| [field(list), Repetition::Repeated])
                .collect();
            path.push(field(&column["element_nullable"]));
            let mut assembler = Assembler::new(&path);
            let maxima = [
                ("rep", assembler.max_repetition()),
                ("def", assembler.max_definition()),
            ];
            let pages = column["pages"].as_array().unwrap();
            for page in pages {
                let [repetition, definition] = maxima.map(|(kind, max)| {
                    assert_eq!(column[format!("max_{kind}")], max);
                    let input = bytes(page[format!("{kind}_hex")].as_str().unwrap());
                    let mut levels = vec![0_i16; page["count"].as_u64().unwrap() as usize];
                    hybrid::decode(&input, bit_width(max.into()), &mut levels).unwrap();
                    assert_eq!(json!(levels), page[kind]);
                    levels
                });
                for (range, _) in crate::batches(rng, definition.len()) {
                    assembler
                        .push(&repetition[range.clone()], &definition[range])
                        .unwrap();
                }
            }
            let mut values = pages
                .iter()
                .flat_map(|page| page["values"].as_array().unwrap());
            let layers = assembler.layers();
            let rows: Value = (0..layers[0].len)
                .map(|row| to_json(layers, row, &mut values))
                .collect();
            assert_eq!(rows, column["rows"], "{}", column["name"]);
        }
    });
}
