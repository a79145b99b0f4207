//! The runtime's Parquet structs are fresh, and say what the format says.

use std::collections::BTreeMap;
use std::path::Path;

use tightwire_idl::Builder;
use tightwire_idl::model::{Body, Schema};
use tightwire_tests::corpus;

use crate::support::{code, is_current};

const SCHEMA: &str = "../runtime/idl/parquet.thrift";

#[test]
fn the_generated_file_is_fresh() {
    let output = Builder::new()
        .borrowed(true)
        .serde_feature("serde")
        .generate(&[SCHEMA])
        .unwrap();
    assert_eq!(output.warnings().to_string(), "");
    let generated = Path::new("../runtime/src/parquet/generated.rs");
    assert!(
        is_current(generated, code(&output)),
        "run this test with TIGHTWIRE_BLESS=1"
    );
}

/// A line for each definition and member, keyed by its name.
fn outline(path: &Path) -> BTreeMap<String, Vec<String>> {
    let (schema, _) = Schema::load(&[path], &[]).unwrap();
    let outline = schema.definitions.iter().map(|definition| {
        let mut members: Vec<_> = match &definition.body {
            Body::Enum(values) => values
                .iter()
                .map(|value| format!("{} = {}", value.item.name, value.value))
                .collect(),
            Body::Struct(body) => {
                let fields = body.fields.iter().map(|field| {
                    let (id, ty, name) = (field.id, schema.describe(&field.ty), &field.item.name);
                    format!(
                        "{id}: {:?} {ty} {name} = {:?}",
                        field.requiredness, field.default
                    )
                });
                fields.chain([format!("{:?}", body.kind)]).collect()
            }
            other => panic!("{other:?}"),
        };
        members.sort();
        (definition.item.name.clone(), members)
    });
    outline.collect()
}

#[test]
#[ignore = "needs the corpus"]
fn our_schema_is_the_formats() {
    let ours = outline(Path::new(SCHEMA));
    let theirs = outline(&corpus::path("idl/parquet-format/parquet.thrift"));
    assert_eq!(Vec::from_iter(ours.keys()), Vec::from_iter(theirs.keys()));
    assert_eq!(ours.len(), 61 + 8);
    ours.iter()
        .for_each(|(name, members)| assert_eq!(*members, theirs[name], "{name}"));
}
