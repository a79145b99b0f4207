//! Real schemas, against what Apache's compiler makes of them.

use std::collections::HashMap;
use std::path::PathBuf;

use tightwire_idl::Builder;
use tightwire_idl::model::{Body, Schema, StructKind};
use tightwire_tests::corpus;

use crate::support::Scratch;

type Row = HashMap<String, String>;

fn file(row: &Row) -> PathBuf {
    corpus::path(&format!("idl/{}", row["file"]))
}

fn include_dirs(row: &Row) -> Vec<PathBuf> {
    let dirs = row["include_dirs"].split(',').filter(|&dir| dir != "-");
    dirs.map(|dir| corpus::path(&format!("idl/{dir}")))
        .collect()
}

fn counts(schema: &Schema) -> HashMap<&str, usize> {
    let mut counts = HashMap::new();
    for definition in schema
        .definitions
        .iter()
        .filter(|definition| definition.file() == 0)
    {
        let (kind, members) = match &definition.body {
            Body::Struct(body) => match body.kind {
                StructKind::Struct => ("structs", Some(("fields", body.fields.len()))),
                StructKind::Union => ("unions", Some(("fields", body.fields.len()))),
                StructKind::Exception => ("exceptions", Some(("fields", body.fields.len()))),
                StructKind::Arguments | StructKind::Result => continue,
            },
            Body::Enum(values) => ("enums", Some(("enum_values", values.len()))),
            Body::Service(service) => ("services", Some(("functions", service.functions.len()))),
            Body::Typedef(_) => ("typedefs", None),
            Body::Const(..) => ("consts", None),
        };
        members
            .into_iter()
            .chain([(kind, 1)])
            .for_each(|(column, count)| *counts.entry(column).or_default() += count);
    }
    counts
}

#[test]
#[ignore = "needs the corpus"]
fn verdicts_and_counts_equal_apaches() {
    let rows = corpus::tsv("idl/index.tsv");
    assert_eq!(rows.len(), 81);
    for row in &rows {
        let loaded = Schema::load(&[file(row)], &include_dirs(row));
        if row["verdict"] == "rejected" {
            assert!(
                loaded
                    .unwrap_err()
                    .to_string()
                    .contains("this integer is too large")
            );
            continue;
        }
        let (schema, _) = loaded.unwrap();
        let counts = counts(&schema);
        for column in
            "structs unions exceptions enums typedefs consts services fields enum_values functions"
                .split(' ')
        {
            let count = counts.get(column).copied().unwrap_or(0);
            assert_eq!(
                count.to_string(),
                row[column],
                "{column} of {}",
                row["file"]
            );
        }
    }
}

#[test]
#[ignore = "needs the corpus"]
fn every_accepted_schema_compiles_without_a_warning() {
    let mut rows = corpus::tsv("idl/index.tsv");
    rows.retain(|row| row["verdict"] == "accepted");
    let builder = rows
        .iter()
        .flat_map(include_dirs)
        .fold(Builder::new(), Builder::include_dir);
    let scratch = Scratch::new(
        "corpus",
        "#![forbid(unsafe_code)]\nmod borrowed;\nmod owned;\nfn main() {}\n",
    );
    scratch.generate(&builder, &Vec::from_iter(rows.iter().map(file)));
    assert!(
        scratch
            .cargo("clippy")
            .args(["--", "-D", "warnings"])
            .status()
            .unwrap()
            .success()
    );
}
