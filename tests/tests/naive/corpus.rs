//! Files that Paddle-Lite wrote, against the summaries of an independent decoder.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};
use tightwire::naive::List;
use tightwire::paddle::*;
use tightwire::{ErrorKind, IntoStatic};
use tightwire_tests::corpus;

const NAIVE_FILES: [&str; 4] = [
    "tiny-cnn-v2.6.3",
    "tiny-loop-v2.6.3",
    "mask-v2.6.1",
    "npu-headerless",
];

fn load(name: &str) -> (Vec<u8>, Value) {
    let summary = corpus::text(&format!("paddle/{name}.expected.json"));
    (
        corpus::bytes(&format!("paddle/{name}.nb")),
        serde_json::from_str(&summary).unwrap(),
    )
}

fn tally(names: impl Iterator<Item = impl ToString>) -> BTreeMap<String, usize> {
    let mut counts = BTreeMap::new();
    names.for_each(|name| *counts.entry(name.to_string()).or_default() += 1);
    counts
}

fn program_summary(program: &ProgramDesc) -> Value {
    let vars: Vec<_> = program
        .blocks
        .iter()
        .flat_map(|block| &block.vars)
        .collect();
    let attrs = || program.ops().flat_map(|op| &op.attrs);
    let unused_types = vars.iter().map(|var| &var.r#type).flat_map(|ty| {
        [
            &ty.selected_rows,
            &ty.lod_tensor.tensor,
            &ty.tensor_array.tensor,
        ]
        .map(|desc| desc.data_type)
    });
    let block = |block: &BlockDesc| {
        json!({
            "idx": block.idx, "parent_idx": block.parent_idx,
            "forward_block_idx": block.forward_block_idx,
            "op_count": block.ops.len(), "var_count": block.vars.len(),
        })
    };
    json!({
        "version": program.version,
        "block_count": program.blocks.len(),
        "op_count": program.ops().count(),
        "var_count": vars.len(),
        "distinct_var_names": vars.iter().map(|var| &var.name).collect::<BTreeSet<_>>().len(),
        "persistable_var_count": vars.iter().filter(|var| var.persistable).count(),
        "blocks": Value::from_iter(program.blocks.iter().map(block)),
        "op_types": tally(program.ops().map(|op| &op.r#type)),
        "var_types": tally(vars.iter().map(|var| var.r#type.r#type)),
        "attr_types": tally(attrs().map(|attr| attr.r#type)),
        "unset_slots": {
            "attr_b_above_1": attrs().filter(|attr| attr.b > 1).count(),
            "var_data_type_out_of_range": unused_types.filter(|ty| ty.name().is_none()).count(),
        },
    })
}

fn param_summary(param: &ParamDesc, file: &[u8]) -> Value {
    let tensor = param.tensor().unwrap();
    let mut crc = flate2::Crc::new();
    crc.update(tensor.as_bytes());
    json!({
        "name": param.name, "dtype": tensor.data_type(), "dims": tensor.shape(),
        "data_offset": tensor.as_bytes().as_ptr().addr() - file.as_ptr().addr(),
        "byte_length": tensor.as_bytes().len(), "crc32": format!("{:08x}", crc.sum()),
    })
}

fn op_summary(op: &OpDesc) -> Value {
    let variables = |vars: &List<OpVar>| {
        Value::from_iter(vars.iter().map(|var| (var.parameter, json!(var.arguments))))
    };
    let attr = |attr: Attr| {
        let value = match attr.value() {
            AttrValue::Int(value) => json!(value),
            AttrValue::Float(value) => json!(value),
            AttrValue::String(value) => json!(value),
            AttrValue::Ints(value) => json!(value),
            AttrValue::Floats(value) => json!(value),
            AttrValue::Strings(value) => json!(value),
            AttrValue::Bool(value) => json!(value),
            other => panic!("no summary lists {other:?}"),
        };
        json!({ "name": attr.name, "type": attr.r#type, "value": value })
    };
    json!({
        "type": op.r#type, "inputs": variables(&op.inputs), "outputs": variables(&op.outputs),
        "attrs": Value::from_iter(op.attrs.iter().map(attr)),
    })
}

#[test]
#[ignore = "needs the corpus"]
fn each_file_matches_its_summary() {
    for name in NAIVE_FILES {
        let (file, expected) = load(name);
        let contents = Contents::from_slice(&file).unwrap();
        let program = contents.program().unwrap();
        assert_eq!(program_summary(program), expected["program"], "{name}");
        if let Some(ops) = expected.get("ops") {
            assert_eq!(Value::from_iter(program.ops().map(op_summary)), *ops);
        }
        let Contents::Model(model) = &contents else {
            assert_eq!(expected["kind"], "program");
            continue;
        };
        assert_eq!(
            model.converter.to_string(),
            expected["header"]["opt_version"]
        );
        assert_eq!(
            hex::encode(model.converter.0),
            expected["header"]["opt_version_hex"]
        );
        let params = model.params.iter().map(|param| param_summary(param, &file));
        assert_eq!(Value::from_iter(params), expected["params"], "{name}");
    }
}

#[test]
#[ignore = "needs the corpus"]
fn each_file_encodes_back_as_views_and_fully_decoded() {
    for (file, expected) in NAIVE_FILES.map(load) {
        let contents = Contents::from_slice(&file).unwrap();
        assert!(contents.to_vec() == file);
        assert!(contents.into_static().to_vec() == file);
        if let Some(size) = expected["header"]["topology_size"].as_u64() {
            let (program, params) = file[26..].split_at(size as usize);
            let pair = Model::from_pair(program, params)
                .unwrap()
                .into_static()
                .to_pair();
            assert!(pair == (program.to_vec(), params.to_vec()));
            assert!(matches!(
                Contents::from_slice(params),
                Ok(Contents::Params(_))
            ));
        }
    }
}

#[test]
#[ignore = "needs the corpus"]
fn weights_are_those_given_to_paddle() {
    let (file, _) = load("tiny-loop-v2.6.3");
    let model = Model::from_slice(&file).unwrap();
    let tensor = |name| model.param(name).unwrap().tensor().unwrap();
    let second = (0..16u8).map(|n| (f32::from((7 * n + 1) % 23) - 11.0) / 16.0);
    assert!(
        tensor("fc_0.w_0")
            .values::<f32>()
            .unwrap()
            .iter()
            .eq(second)
    );
    assert_eq!(tensor("ids").values::<i64>().unwrap().to_vec(), [-4, -1, 2]);
    assert_eq!(
        tensor("offsets").values::<i32>().unwrap().to_vec(),
        [-4, -1, 2]
    );
}

#[test]
#[ignore = "needs the corpus"]
fn flatbuffers_files_name_their_converter() {
    for (file, expected) in ["tiny-cnn-v2.7.1", "mask-v2.10-rc"].map(load) {
        let error = Contents::from_slice(&file).unwrap_err();
        let converter = expected["header"]["opt_version"].as_str().unwrap();
        assert_eq!(error.kind(), ErrorKind::Unsupported);
        assert!(error.message().contains("FlatBuffers") && error.message().contains(converter));
    }
}

/// Every length of the small files is tried. The large one would take minutes, so it is sampled.
#[test]
#[ignore = "needs the corpus"]
fn a_truncated_file_ends_early() {
    for (file, _) in NAIVE_FILES.map(load) {
        let step = if file.len() < 20_000 { 1 } else { 211 };
        for len in (0..file.len()).rev().step_by(step) {
            let error = Contents::from_slice(&file[..len]).unwrap_err();
            assert_eq!(error.kind(), ErrorKind::EndsEarly, "{error}");
        }
    }
}
