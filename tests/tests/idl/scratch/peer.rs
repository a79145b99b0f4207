//! Answers each case of the file given, a JSON object a line, with what generated code makes of it.
//!
//! A case has a `type`, bytes in `hex`, and perhaps a `value`. Each answer has the JSON of the
//! bytes (`decoded`, or `error`), and the bytes (`encoded`) and JSON (`given`) of the value.

mod borrowed;
mod owned;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tightwire::thrift::{self, Decode, Encode};

fn answer<'a, T: Decode<'a> + Encode + Serialize + DeserializeOwned>(
    bytes: &'a [u8],
    value: &Value,
) -> Value {
    let mut answer = match thrift::from_slice::<T>(bytes) {
        Ok(decoded) => {
            let again: T = thrift::from_slice(thrift::to_vec(&decoded).unwrap().leak()).unwrap();
            assert_eq!(json!(again), json!(decoded), "encoding loses no value");
            json!({"decoded": decoded})
        }
        Err(error) => json!({"error": error.to_string()}),
    };
    if !value.is_null() {
        let given = T::deserialize(value).unwrap();
        answer["encoded"] = hex::encode(thrift::to_vec(&given).unwrap()).into();
        answer["given"] = json!(given);
    }
    answer
}

macro_rules! by_type {
    ($($file:ident: $($name:ident)*;)*) => {
        fn by_type(name: &str, bytes: &[u8], value: &Value) -> Value {
            let (owned, borrowed) = match name {
                $($(stringify!($name) => (
                    answer::<owned::$file::$name>(bytes, value),
                    answer::<borrowed::$file::$name>(bytes, value),
                ),)*)*
                _ => panic!("no type {name}"),
            };
            assert_eq!(owned, borrowed);
            owned
        }
    };
}

by_type! {
    conformance: Empty Point Scalars Requiredness Bools Lists Sets Maps Nested FieldIds NegativeIds
        ImplicitIds Unordered Choice Choices Defaults Tree Chain Ping Uuids Failure
        CalculatorAddArgs CalculatorAddResult CalculatorPingArgs CalculatorPingResult CalculatorNoteArgs;
    jaeger: Batch;
    parquet: FileMetaData PageHeader ColumnIndex;
    types: Note Notebook User;
}

fn main() {
    let cases = std::fs::read_to_string(std::env::args().nth(1).unwrap()).unwrap();
    for line in cases.lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let bytes = hex::decode(case["hex"].as_str().unwrap()).unwrap();
        println!(
            "{}",
            by_type(case["type"].as_str().unwrap(), &bytes, &case["value"])
        );
    }
}
