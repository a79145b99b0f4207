//! Compares our JSON of Parquet's structs with the corpus's.

use serde_json::Value;
use tightwire::IntoStatic;
use tightwire::parquet::*;

/// Whether `name` is the constant of one of Parquet's enums that has this value.
fn is_name_of(name: &str, key: &str, value: i32) -> bool {
    let names = match key {
        "type" | "page_type" => vec![
            format!("{:?}", Type(value)),
            format!("{:?}", PageType(value)),
        ],
        "converted_type" => vec![format!("{:?}", ConvertedType(value))],
        "repetition_type" => vec![format!("{:?}", FieldRepetitionType(value))],
        "algorithm" => vec![format!("{:?}", EdgeInterpolationAlgorithm(value))],
        "encoding" | "encodings" => vec![format!("{:?}", Encoding(value))],
        "codec" => vec![format!("{:?}", CompressionCodec(value))],
        "boundary_order" => vec![format!("{:?}", BoundaryOrder(value))],
        _ => Vec::new(),
    };
    names.iter().any(|known| known == name)
}

/// Asserts equality, except that we give enum values by name and unknown fields as `_unknown`.
pub fn assert_same_json(ours: &Value, expected: &Value, path: &str) {
    match (ours, expected) {
        (Value::Object(ours), Value::Object(expected)) => {
            assert_eq!(
                ours.len() - usize::from(ours.contains_key("_unknown")),
                expected.len(),
                "{path}"
            );
            for (key, value) in expected {
                assert_same_json(
                    ours.get(key).unwrap_or(&Value::Null),
                    value,
                    &format!("{path}.{key}"),
                );
            }
        }
        (Value::Array(ours), Value::Array(expected)) => {
            assert_eq!(ours.len(), expected.len(), "{path}");
            ours.iter()
                .zip(expected)
                .for_each(|(ours, expected)| assert_same_json(ours, expected, path));
        }
        (Value::String(name), Value::Number(value)) => {
            let key = path.rsplit('.').next().unwrap_or_default();
            assert!(
                is_name_of(name, key, value.as_i64().unwrap() as i32),
                "{path}: {name} is not {value}"
            );
        }
        _ => assert_eq!(ours, expected, "{path}"),
    }
}

/// `metadata` with nothing left encoded, so that encoding it copies no input.
pub fn fully_decoded(metadata: FileMetaData<'_>) -> FileMetaData<'static> {
    let mut metadata = metadata.into_static();
    for group in &mut metadata.row_groups {
        group.columns.to_mut();
    }
    metadata
}
