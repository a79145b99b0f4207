//! The command, run as a user would.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use safetensors::{Dtype, SafeTensors};
use serde_json::{Value, json};
use tempfile::TempDir;
use tightwire::naive;
use tightwire::paddle::Model;
use tightwire_tests::{corpus, paddle::small_model};

fn command(folder: &Path, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_paddle-model"));
    command.current_dir(folder).args(arguments.split(' '));
    command
}

/// Standard output, or the one line of a failure.
fn run(folder: impl AsRef<Path>, arguments: &str) -> Result<String, String> {
    let output = command(folder.as_ref(), arguments).output().unwrap();
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    if output.status.success() {
        assert_eq!(stderr, "");
        return Ok(stdout);
    }
    assert_eq!((output.status.code(), stderr.lines().count()), (Some(1), 1));
    assert_eq!(stdout, "");
    Err(stderr.trim_end().into())
}

fn json_of(folder: impl AsRef<Path>, file: &str) -> Value {
    serde_json::from_str(&run(folder, &format!("{file} --json")).unwrap()).unwrap()
}

fn folder_with(model: &Model) -> TempDir {
    let folder = TempDir::new().unwrap();
    let (program, params) = model.to_pair();
    for (name, bytes) in [
        ("model.nb", model.to_vec()),
        ("__model__.nb", program),
        ("param.nb", params),
        ("weight.nb", naive::to_vec(&model.params[0])),
    ] {
        fs::write(folder.path().join(name), bytes).unwrap();
    }
    folder
}

#[test]
fn the_summary() {
    let expected = "\
kind        model
converter   v2.6.3
paddle      1.8.5
targets     ARM
blocks      1
operators   1
parameters  2 (32 B)

block  operator  target  inputs -> outputs
0      fc        ARM     image, weight -> scores

parameter  type   shape   size
weight     FP32   [2, 3]  24 B
steps      INT64  [1]     8 B
";
    assert_eq!(
        run(folder_with(&small_model()), "model.nb").unwrap(),
        expected
    );
}

#[test]
fn every_kind_of_file() {
    let folder = folder_with(&small_model());
    for (file, ops, params) in [
        ("model.nb", 1, 2),
        ("__model__.nb", 1, 0),
        ("param.nb", 0, 2),
        ("weight.nb", 0, 1),
    ] {
        let summary = json_of(&folder, file);
        assert_eq!(
            [&summary["op_count"], &summary["param_count"]],
            [&json!(ops), &json!(params)]
        );
    }
}

#[test]
fn names_stay_text_on_a_terminal() {
    let mut model = small_model();
    model.params[0].name = "a\x1b[2J\tb".into();
    model.converter.0[1] = 0x1b;
    let text = run(folder_with(&model), "model.nb").unwrap();
    assert!(!text.contains(['\x1b', '\t']), "{text:?}");
}

#[test]
fn export_writes_a_shared_parameter_once() {
    let mut model = small_model();
    model.params.push(model.params[0].clone());
    let folder = folder_with(&model);
    assert_eq!(run(&folder, "model.nb --export out").unwrap(), "");
    let bytes = fs::read(folder.path().join("out")).unwrap();
    let tensors = SafeTensors::deserialize(&bytes).unwrap();
    let weight = tensors.tensor("weight").unwrap();
    assert_eq!((weight.dtype(), weight.shape()), (Dtype::F32, &[2, 3][..]));
    assert_eq!(weight.data(), &*model.params[0].data);
    assert_eq!(
        (tensors.len(), tensors.tensor("steps").unwrap().dtype()),
        (2, Dtype::I64)
    );
}

#[test]
fn a_refused_export_changes_no_file() {
    let mut model = small_model();
    model.params[1].name = "weight".into();
    let folder = folder_with(&model);
    for (arguments, cause) in [
        (
            "model.nb --export param.nb",
            "two different parameters are called \"weight\"",
        ),
        ("__model__.nb --export param.nb", "holds no parameters"),
        ("param.nb --export ./param.nb", "would overwrite the input"),
        ("weight.nb --export missing/out", "missing/out: "),
    ] {
        let error = run(&folder, arguments).unwrap_err();
        assert!(error.contains(cause), "{error}");
        assert_eq!(
            fs::read(folder.path().join("param.nb")).unwrap(),
            model.to_pair().1
        );
    }
}

#[test]
fn a_bad_file_gives_one_line() {
    let whole = small_model().to_vec();
    let folder = TempDir::new().unwrap();
    for (bytes, cause) in [
        (&[][..], "the input ends early"),
        (b"just some text", "the file is not a Paddle-Lite model"),
        (
            &whole[..whole.len() - 1],
            "CombinedParamsDesc.params[1].data: the input ends early",
        ),
    ] {
        fs::write(folder.path().join("bad.nb"), bytes).unwrap();
        let error = run(&folder, "bad.nb").unwrap_err();
        assert!(
            error.starts_with(&format!("error: bad.nb: {cause}")),
            "{error}"
        );
    }
    assert!(
        run(&folder, "absent.nb")
            .unwrap_err()
            .starts_with("error: absent.nb: ")
    );
}

#[test]
fn a_closed_pipe_is_no_failure() {
    let folder = folder_with(&small_model());
    for arguments in ["model.nb", "model.nb --json"] {
        let (_, writer) = std::io::pipe().unwrap();
        let mut command = command(folder.path(), arguments);
        let output = command
            .stdout(writer)
            .stderr(Stdio::piped())
            .output()
            .unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
    }
}

#[test]
#[ignore = "needs the corpus"]
fn real_models() {
    let folder = corpus::path("paddle");
    for (name, target) in [
        ("tiny-cnn-v2.6.3", "X86"),
        ("tiny-loop-v2.6.3", "ARM"),
        ("mask-v2.6.1", "ARM"),
        ("npu-headerless", "NPU"),
    ] {
        let expected: Value =
            serde_json::from_str(&corpus::text(&format!("paddle/{name}.expected.json"))).unwrap();
        let summary = json_of(&folder, &format!("{name}.nb"));
        assert_eq!(summary["op_count"], expected["program"]["op_count"]);
        assert_eq!(summary["op_types"], expected["program"]["op_types"]);
        assert_eq!(
            summary["param_count"],
            expected["param_count"].as_u64().unwrap_or(0)
        );
        assert_eq!(summary["targets"], json!(["HOST", target]));
    }
    let error = run(&folder, "mask-v2.10-rc.nb").unwrap_err();
    assert!(
        error.contains("FlatBuffers") && error.contains("v2.10-rc"),
        "{error}"
    );
}
