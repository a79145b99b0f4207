//! Generated code, owned and borrowed, against Apache's Python library and its recorded vectors.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use serde_json::{Value, json};
use tightwire::thrift::message::{self, ApplicationException, Header, Kind};
use tightwire_idl::Builder;
use tightwire_tests::corpus;

use crate::support::{Scratch, folder};

fn schemas() -> [PathBuf; 4] {
    [
        "thrift/conformance",
        "idl/jaeger/jaeger",
        "idl/parquet-format/parquet",
        "idl/evernote/Types",
    ]
    .map(|name| corpus::path(&format!("{name}.thrift")))
}

fn json_lines(command: &mut Command) -> Vec<Value> {
    let output = command.stderr(Stdio::inherit()).output().unwrap();
    assert!(output.status.success(), "{command:?}");
    serde_json::Deserializer::from_slice(&output.stdout)
        .into_iter()
        .map(Result::unwrap)
        .collect()
}

fn save(name: &str, cases: &[Value]) -> PathBuf {
    let path = folder(name).join("cases.jsonl");
    fs::write(
        &path,
        Vec::from_iter(cases.iter().map(Value::to_string)).join("\n"),
    )
    .unwrap();
    path
}

/// What `scratch/peer.rs` answers to each case.
fn answers(name: &str, cases: &[Value]) -> Vec<Value> {
    static PEER: LazyLock<Scratch> = LazyLock::new(|| {
        let scratch = Scratch::new("peer", include_str!("scratch/peer.rs"));
        scratch.generate(&Builder::new().serde(true), &schemas());
        scratch
    });
    let answers = json_lines(PEER.cargo("run").arg(save(name, cases)));
    assert_eq!(answers.len(), cases.len());
    answers
}

/// As text, in which `-0.0` is not `0.0`.
fn assert_decodes_to_the_value(case: &Value, answer: &Value) {
    assert_eq!(
        answer["decoded"].to_string(),
        answer["given"].to_string(),
        "{case} {answer}"
    );
}

#[test]
#[ignore = "needs the corpus"]
fn vectors_go_both_ways() {
    let cases = corpus::jsonl("thrift/vectors.jsonl");
    assert_eq!(cases.len(), 71);
    for (case, answer) in cases.iter().zip(answers("vectors", &cases)) {
        assert_decodes_to_the_value(case, &answer);
        assert_eq!(answer["encoded"], case["hex"], "{}", case["name"]);
    }
}

#[test]
#[ignore = "needs the corpus"]
fn irregular_bytes_are_read_by_our_rules() {
    let mut cases = corpus::jsonl("thrift/irregular.jsonl");
    assert_eq!(cases.len(), 35);
    // Where our rules differ from the library's: the value, or the start of the error.
    let ours = json!({
        "field.wrong_type_i64": {"a_i32": 1},
        "set.duplicate": {"i32s": [1, 1]},
        "map.duplicate_key": {"int_int": [[1, 1], [1, 2]]},
        "required.missing": "Point.y: required field 2 of Point is missing",
        "defaults.all_absent": "Defaults.req_with_default: required field 11",
        "union.two_members": "Choice: a union holds one member, not both a_bool and a_i32",
        "string.invalid_utf8": "Scalars.a_string: the string is not UTF-8",
    });
    for case in &mut cases {
        match ours.get(case["name"].as_str().unwrap()) {
            Some(Value::String(error)) => {
                (case["value"], case["error"]) = (Value::Null, json!(error))
            }
            Some(value) => case["value"] = value.clone(),
            // Our JSON has no `{}` for a union, which always says what it holds.
            None if case["type"] == "Choice" => case["value"] = json!({"_unknown": {}}),
            None => {}
        }
    }
    for (case, mut answer) in cases.iter().zip(answers("irregular", &cases)) {
        if let Some(error) = case["error"].as_str() {
            assert!(
                answer["error"].as_str().unwrap().starts_with(error),
                "{answer}"
            );
            continue;
        }
        let name = case["name"].as_str().unwrap();
        let has_unknown = [
            "skip.",
            "field.wrong_type_list",
            "field.wrong_type_bool",
            "union.",
        ]
        .iter()
        .any(|start| name.starts_with(start));
        let unknown = answer["decoded"]
            .as_object_mut()
            .unwrap()
            .shift_remove("_unknown");
        assert_eq!(unknown.is_some(), has_unknown, "{name}");
        answer["given"]
            .as_object_mut()
            .unwrap()
            .shift_remove("_unknown");
        assert_decodes_to_the_value(case, &answer);
    }
}

#[test]
#[ignore = "needs the corpus"]
fn messages_go_both_ways() {
    let messages = corpus::jsonl("thrift/messages.jsonl");
    assert_eq!(messages.len(), 12);
    let mut cases = Vec::new();
    for case in &messages {
        let bytes = hex::decode(case["hex"].as_str().unwrap()).unwrap();
        let kind = [Kind::Call, Kind::Reply, Kind::Exception, Kind::Oneway]
            [case["message_type"].as_u64().unwrap() as usize - 1];
        let expected = Header::new(
            kind,
            case["method"].as_str().unwrap(),
            case["seqid"].as_i64().unwrap() as i32,
        );
        let (header, body) = message::split(&bytes).unwrap();
        assert_eq!(
            (header, bytes.len() - body.len()),
            (expected, case["header_len"].as_u64().unwrap() as usize)
        );
        let tree: tightwire::thrift::Value = tightwire::thrift::from_slice(body).unwrap();
        assert_eq!(message::to_vec(&header, &tree).unwrap(), bytes);
        let name = match case["body_type"].as_str().unwrap() {
            "add_args" => "CalculatorAddArgs",
            "add_result" => "CalculatorAddResult",
            "ping_args" => "CalculatorPingArgs",
            "ping_result" => "CalculatorPingResult",
            "note_args" => "CalculatorNoteArgs",
            _ => {
                let exception: ApplicationException = tightwire::thrift::from_slice(body).unwrap();
                assert_eq!(
                    json!({"message": exception.message, "type": exception.code}),
                    case["body"]
                );
                assert_eq!(message::to_vec(&header, &exception).unwrap(), bytes);
                continue;
            }
        };
        cases.push(json!({"type": name, "hex": hex::encode(body), "value": case["body"]}));
    }
    for (case, answer) in cases.iter().zip(answers("messages", &cases)) {
        assert_eq!(
            (&answer["decoded"], &answer["encoded"]),
            (&case["value"], &case["hex"])
        );
    }
}

#[test]
#[ignore = "needs the corpus, Apache's compiler and its Python library"]
fn random_values_go_both_ways() {
    let generated = folder("python");
    for schema in schemas() {
        let mut compiler =
            Command::new(std::env::var_os("TIGHTWIRE_THRIFT").unwrap_or("thrift".into()));
        compiler.args([
            "-r",
            "-nowarn",
            "--allow-neg-keys",
            "--gen",
            "py",
            "--gen",
            "json",
            "-out",
        ]);
        assert!(
            compiler
                .arg(&generated)
                .arg(schema)
                .status()
                .expect("set TIGHTWIRE_THRIFT to Apache's compiler")
                .success()
        );
    }
    let python = |action: &str| {
        let mut command =
            Command::new(std::env::var_os("TIGHTWIRE_PYTHON").expect("set TIGHTWIRE_PYTHON"));
        command
            .args(["tests/idl/apache.py", action])
            .arg(&generated);
        command
    };
    let roots = [
        (
            "conformance",
            "Scalars Requiredness Bools Lists Sets Maps Nested FieldIds NegativeIds ImplicitIds Unordered Choices Defaults Tree Chain Ping Uuids",
        ),
        ("jaeger", "Batch"),
        ("parquet", "FileMetaData PageHeader ColumnIndex"),
        ("Types", "Note Notebook User"),
    ];
    let roots = roots
        .iter()
        .flat_map(|(file, names)| names.split(' ').map(move |name| format!("{file}.{name}")));
    let mut cases = json_lines(python("write").args(roots));
    assert_eq!(cases.len(), 24 * 40);
    let answers = answers("random", &cases);
    for (case, answer) in cases.iter_mut().zip(answers) {
        assert_decodes_to_the_value(case, &answer);
        case["hex"] = answer["encoded"].clone();
    }
    assert!(
        python("read")
            .arg(save("ours", &cases))
            .status()
            .unwrap()
            .success()
    );
}
