//! Each command with `--format naive`.

use serde_json::json;

use crate::Shell;

const SCHEMA: &str = r#"
    enum Kind { DENSE = 5 }
    struct Empty {}
    struct Pair { 1: bool flag = true, 2: i8 small = 200 (naive.type = "u8") }
    struct Layer {
        1: string name
        2: Kind kind
        3: list<double> weights = [0.1] (naive.type = "f32")
        4: i64 count (naive.type = "u64")
        5: Pair pair = {}
    }
    struct Many { 1: list<Empty> all }
    struct Tree { 1: list<Tree> children }"#;
const LAYER: &[u8] = b"\x02\0\0\0\0\0\0\0fc\x05\0\0\0\x01\0\0\0\0\0\0\0\xCD\xCC\xCC\x3D\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\x01\xC8";

fn convert(verb: &str, name: &str, input: impl AsRef<[u8]>) -> crate::Ran {
    let line = format!("{verb} --format naive --schema s.thrift --type {name}");
    Shell::with(&[("s.thrift", SCHEMA)]).run(&line, input)
}

#[test]
fn bytes_become_json_and_back() {
    let mut layer = json!({
        "name": "fc", "kind": "DENSE", "weights": [0.1], "count": u64::MAX,
        "pair": { "flag": true, "small": 200 },
    });
    assert_eq!(convert("decode", "Layer", LAYER).json(), layer);
    assert_eq!(convert("encode", "Layer", layer.to_string()).bytes(), LAYER);
    let fields = layer.as_object_mut().unwrap();
    fields.retain(|name, _| name != "weights" && name != "pair");
    assert_eq!(convert("encode", "Layer", layer.to_string()).bytes(), LAYER);
}

#[test]
fn bad_bytes_are_named_and_placed() {
    let short = "Layer.weights[0]: the input ends early, at least 1 byte short (at byte 22)";
    convert("decode", "Layer", &LAYER[..25]).fails(1, short);
    convert("decode", "Pair", b"\x02\0").fails(1, "Pair.flag: a bool is 0 or 1, not 2 (at byte 0)");
    convert("decode", "Pair", b"\0\0\0").fails(1, "1 byte follows the value (at byte 2)");
    convert("decode", "Many", [0xFF; 8]).fails(1, "far more values than it has bytes");
    convert("decode", "Tree", 1u64.to_le_bytes().repeat(5000)).fails(1, "levels deep");
    Shell::with(&[])
        .run("decode --format naive", "")
        .fails(2, "--schema");
}

#[test]
fn bad_json_is_named_and_placed() {
    for (json, message) in [
        (
            r#"{"name": "", "kind": 0}"#,
            "the required field `count` is missing",
        ),
        (
            r#"{"count": -1}"#,
            "Layer.count: invalid value: integer `-1`, expected u64",
        ),
        (r#"{"weights": [1e39]}"#, "a number that fits an f32"),
        (r#"{"_unknown": {}}"#, "there is no field `_unknown`"),
    ] {
        convert("encode", "Layer", json).fails(1, message);
    }
}

#[test]
fn check_and_gen_take_the_format() {
    let shell = Shell::with(&[("s.thrift", SCHEMA), ("union.thrift", "union U {}")]);
    shell
        .run("check union.thrift --format naive", "")
        .fails(1, "NaiveBuffer has no unions");
    for (format, derive) in [
        ("naive", "(NaiveBuffer)"),
        ("both", "(ThriftCompact, NaiveBuffer)"),
    ] {
        shell
            .run(&format!("gen s.thrift -o out --format {format}"), "")
            .bytes();
        let code = std::fs::read_to_string(shell.0.path().join("out/s.rs")).unwrap();
        assert!(code.contains(&format!("#[derive{derive}]")), "{code}");
    }
}

/// Each row is the old fields, the new ones, and the title of the one finding, if any.
const CHANGES: &str = r#"
    1: i32 a, 2: i8 b | 5: required i32 a, 9: i8 b = 1 |
    1: binary a | 1: list<i8> a (naive.type = "u8") |
    1: i32 a | 1: i32 a, 2: i32 b = 0 | error: `S.b` was added
    2: i32 a | 1: i8 b, 2: i32 a | error: `S.b` was added
    1: i32 a, 2: i8 b | 2: i8 b | error: `S.a` was removed
    1: i32 a, 2: i8 b | 1: i32 a | error: `S.b` was removed
    1: i32 a, 2: i32 b | 1: i32 b, 2: i32 a | error: the order of the fields of `S` changed
    1: double a | 1: double a (naive.type = "f32") | error: the type of `S.a` changed
    1: i32 a (naive.type = "u32") | 1: i64 a (naive.type = "u64") | error: the type of `S.a` changed
    1: list<i32> a | 1: list<i64> a | error: the type of `S.a` changed
    1: i32 a | 1: i32 b | warning: the name of `S.b` changed"#;

#[test]
fn compat_goes_by_position() {
    for row in CHANGES.trim().lines() {
        let cells: Vec<_> = row.split('|').map(str::trim).collect();
        let [old, new] = [0, 1].map(|cell| format!("struct S {{ {} }}", cells[cell]));
        let ran =
            Shell::with(&[("old", &old), ("new", &new)]).run("compat old new --format naive", "");
        let report = String::from_utf8(ran.stdout).unwrap();
        let titles = report
            .lines()
            .filter(|line| line.starts_with("error: ") || line.starts_with("warning: "));
        assert_eq!(titles.collect::<String>(), cells[2], "{row}");
        assert_eq!(
            ran.status,
            i32::from(cells[2].starts_with("error")),
            "{row}"
        );
    }
}

#[test]
#[ignore = "needs the corpus"]
fn a_real_program_goes_through_json_unchanged() {
    let corpus = std::env::var("TIGHTWIRE_CORPUS").expect("set TIGHTWIRE_CORPUS to the corpus");
    let program = std::fs::read(format!("{corpus}/paddle/npu-headerless.nb")).unwrap();
    let shell = Shell::with(&[(
        "paddle.thrift",
        include_str!("../../../runtime/idl/paddle.thrift"),
    )]);
    let options = "--format naive --schema paddle.thrift --type ProgramDesc";
    let json = shell.run(&format!("decode {options}"), &program).text();
    assert!(json.contains(r#""type": "graph_op""#));
    assert_eq!(
        shell.run(&format!("encode {options}"), json).bytes(),
        program
    );
}
