//! What is shown of a model, as JSON or as text.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io::{self, Write};

use bytesize::ByteSize;
use example_support::printable;
use serde::Serialize;
use tabwriter::TabWriter;
use tightwire::naive::List;
use tightwire::paddle::{Contents, DataType, OpDesc, OpVar, ParamDesc, ProgramDesc, Target};

#[derive(Serialize)]
pub struct Summary<'a> {
    kind: &'static str,
    converter_version: Option<String>,
    paddle_version: Option<String>,
    targets: Vec<Target>,
    block_count: usize,
    op_count: usize,
    param_count: usize,
    param_bytes: u64,
    op_types: BTreeMap<&'a str, usize>,
    ops: Vec<Op<'a>>,
    params: Vec<Param<'a>>,
}

#[derive(Serialize)]
struct Op<'a> {
    block: usize,
    r#type: &'a str,
    target: Option<Target>,
    inputs: Variables<'a>,
    outputs: Variables<'a>,
}

/// The names of variables, by the operator's name for them.
type Variables<'a> = BTreeMap<Cow<'a, str>, Vec<Cow<'a, str>>>;

#[derive(Serialize)]
struct Param<'a> {
    name: &'a str,
    dtype: DataType,
    dims: Vec<usize>,
    byte_length: u64,
}

impl<'a> Summary<'a> {
    pub fn of(contents: &'a Contents<'a>) -> Result<Self, tightwire::Error> {
        let (kind, converter) = match contents {
            Contents::Model(model) => ("model", Some(model.converter.to_string())),
            Contents::Program(_) => ("program", None),
            Contents::Params(_) | Contents::Param(_) => ("parameters", None),
        };
        let program = contents.program();
        let blocks = program.map_or(&[][..], |program| &program.blocks);
        let ops: Vec<_> = (blocks.iter().enumerate())
            .flat_map(|(index, block)| block.ops.iter().map(move |op| Op::of(index, op)))
            .collect();
        let mut op_types = BTreeMap::new();
        for op in &ops {
            *op_types.entry(op.r#type).or_default() += 1;
        }
        let params = contents.params().iter().map(Param::of);
        let params = params.collect::<Result<Vec<_>, _>>()?;
        let paddle = program.and_then(ProgramDesc::paddle_version);
        Ok(Self {
            kind,
            converter_version: converter.filter(|version| !version.is_empty()),
            paddle_version: paddle.map(|(major, minor, patch)| format!("{major}.{minor}.{patch}")),
            targets: program.map(ProgramDesc::targets).unwrap_or_default(),
            block_count: blocks.len(),
            op_count: ops.len(),
            param_count: params.len(),
            param_bytes: params.iter().map(|param| param.byte_length).sum(),
            op_types,
            ops,
            params,
        })
    }

    pub fn print(&self, out: impl Write) -> io::Result<()> {
        let mut out = TabWriter::new(out);
        let targets: Vec<_> = self.targets.iter().map(Target::to_string).collect();
        let targets = (!targets.is_empty()).then(|| targets.join(", "));
        writeln!(out, "kind\t{}", self.kind)?;
        writeln!(out, "converter\t{}", or_dash(&self.converter_version))?;
        writeln!(out, "paddle\t{}", or_dash(&self.paddle_version))?;
        writeln!(out, "targets\t{}", or_dash(&targets))?;
        writeln!(out, "blocks\t{}", self.block_count)?;
        writeln!(out, "operators\t{}", self.op_count)?;
        let size = ByteSize(self.param_bytes);
        writeln!(out, "parameters\t{} ({size})", self.param_count)?;
        if !self.ops.is_empty() {
            writeln!(out, "\nblock\toperator\ttarget\tinputs -> outputs")?;
        }
        for op in &self.ops {
            let (name, target) = (printable(op.r#type), or_dash(&op.target));
            let (inputs, outputs) = (joined(&op.inputs), joined(&op.outputs));
            writeln!(out, "{}\t{name}\t{target}\t{inputs} -> {outputs}", op.block)?;
        }
        if !self.params.is_empty() {
            writeln!(out, "\nparameter\ttype\tshape\tsize")?;
        }
        for param in &self.params {
            let (name, size) = (printable(param.name), ByteSize(param.byte_length));
            writeln!(out, "{name}\t{}\t{:?}\t{size}", param.dtype, param.dims)?;
        }
        out.flush()
    }
}

impl<'a> Op<'a> {
    fn of(block: usize, op: &'a OpDesc<'a>) -> Self {
        let variables = |vars: &List<'a, OpVar<'a>>| {
            let entry = |var: OpVar<'a>| (var.parameter, var.arguments.into_vec());
            vars.iter().map(entry).collect()
        };
        Self {
            block,
            r#type: &op.r#type,
            target: op.target(),
            inputs: variables(&op.inputs),
            outputs: variables(&op.outputs),
        }
    }
}

impl<'a> Param<'a> {
    fn of(param: &'a ParamDesc<'a>) -> Result<Self, tightwire::Error> {
        let tensor = param.tensor()?;
        Ok(Self {
            name: &param.name,
            dtype: tensor.data_type(),
            dims: tensor.shape(),
            byte_length: tensor.as_bytes().len() as u64,
        })
    }
}

fn or_dash(value: &Option<impl ToString>) -> String {
    value.as_ref().map_or("-".into(), ToString::to_string)
}

fn joined(variables: &Variables<'_>) -> String {
    let names: Vec<_> = variables
        .values()
        .flatten()
        .map(|name| printable(name))
        .collect();
    names.join(", ")
}
