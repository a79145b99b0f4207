//! `decode` and `encode` on bytes that Apache's library wrote.

use std::path::PathBuf;

use serde_json::Value;

use crate::{Ran, Shell};

fn path(relative: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("TIGHTWIRE_CORPUS").expect("set TIGHTWIRE_CORPUS to the corpus"))
        .join(relative)
}

/// The vectors give enums by number.
fn with_numbers(json: &Value) -> String {
    let colors = [
        ("RED", 0),
        ("GREEN", 1),
        ("BLUE", 2),
        ("NEGATIVE", -7),
        ("LARGE", i32::MAX),
    ];
    colors
        .iter()
        .fold(json.to_string(), |text, (name, number)| {
            text.replace(&format!("\"{name}\""), &number.to_string())
        })
}

#[test]
#[ignore = "needs the corpus"]
fn vectors_go_both_ways() {
    let shell = Shell::with(&[]);
    let vectors = std::fs::read_to_string(path("thrift/vectors.jsonl")).unwrap();
    assert_eq!(vectors.lines().count(), 71);
    for line in vectors.lines() {
        let vector: Value = serde_json::from_str(line).unwrap();
        let bytes = hex::decode(vector["hex"].as_str().unwrap()).unwrap();
        let run = |action: &str, stdin: &[u8]| {
            let mut command = shell.command(&format!(
                "{action} --type {}",
                vector["type"].as_str().unwrap()
            ));
            Ran::of(
                command
                    .arg("--schema")
                    .arg(path("thrift/conformance.thrift")),
                stdin,
            )
        };
        let decoded: Value =
            serde_json::from_str(&with_numbers(&run("decode", &bytes).json())).unwrap();
        assert_eq!(decoded, vector["value"], "{}", vector["name"]);
        assert_eq!(
            run("encode", vector["value"].to_string().as_bytes()).bytes(),
            bytes,
            "{}",
            vector["name"]
        );
        assert_eq!(
            shell
                .run("encode", shell.run("decode", &bytes).bytes())
                .bytes(),
            bytes,
            "{}",
            vector["name"]
        );
    }
}
