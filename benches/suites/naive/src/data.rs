//! Programs with the operators, attributes and names of converted image models, in random order.

use fastrand::Rng;
use harness::{Case, Unit};
use tightwire::naive::{self, List};
use tightwire::paddle::{Attr, AttrValue, BlockDesc, DataType, OpDesc, OpVar};
use tightwire::paddle::{ParamDesc, ProgramDesc, TensorDesc, VarDesc, VarType};

/// An operator's type, inputs and attributes. A letter before each attribute gives its type.
const OPERATORS: [(&str, &str, &str); 7] = [
    (
        "conv2d",
        "Bias Filter Input ResidualData",
        "fScale_in fScale_in_eltwise fScale_out FScale_weights sact_type sdata_format Idilations \
         bexhaustive_search bforce_fp32_output sfuse_activation ffuse_alpha ffuse_beta bfuse_brelu \
         ffuse_brelu_threshold bfuse_relu bfuse_relu_before_depthwise_conv \
         bfuse_residual_connection igroups bis_test spadding_algorithm Ipaddings Istrides \
         buse_cudnn buse_mkldnn buse_quantizer bwith_act iworkspace_size_MB",
    ),
    (
        "pool2d",
        "X",
        "badaptive bceil_mode sdata_format bexclusive bglobal_pooling bis_test Iksize \
         spadding_algorithm Ipaddings spooling_type Istrides buse_cudnn buse_mkldnn buse_quantizer",
    ),
    ("reshape2", "Shape ShapeTensor X", "Ishape buse_quantizer"),
    (
        "mul",
        "X Y",
        "bforce_fp32_output fscale_out fscale_x Fscale_y buse_mkldnn ix_num_col_dims \
         iy_num_col_dims",
    ),
    (
        "elementwise_add",
        "X Y",
        "iaxis buse_mkldnn sx_data_format sy_data_format",
    ),
    ("fill_constant", "", "idtype bforce_cpu Lshape fvalue"),
    ("relu", "X", "bis_test buse_cudnn buse_mkldnn"),
];

const COMMON_ATTRIBUTES: &str =
    "s__@kernel_type_attr@__ sop_device sop_namescope iop_role Sop_role_var";

/// A kind of input, of which there are several.
#[derive(Clone, Copy)]
pub struct Shape {
    name: &'static str,
    make: fn(&mut Rng) -> Vec<u8>,
    inputs: usize,
}

pub const GRAPHS: [Shape; 4] = [
    Shape::new("10 ops", 64, |rng| graph(rng, 10, false)),
    Shape::new("200 ops", 16, |rng| graph(rng, 200, false)),
    Shape::new("200 ops with tracebacks", 16, |rng| graph(rng, 200, true)),
    Shape::new("2,000 ops", 4, |rng| graph(rng, 2000, false)),
];

pub const TENSORS: [Shape; 2] = [
    Shape::new("50 tensors, 400 KB", 16, |rng| tensors(rng, 50, 4000)),
    Shape::new("100 tensors, 26 MB", 2, |rng| tensors(rng, 100, 130_000)),
];

pub const ONE_OP: Shape = Shape::new("1 op", 512, |rng| graph(rng, 1, false));

impl Shape {
    const fn new(name: &'static str, inputs: usize, make: fn(&mut Rng) -> Vec<u8>) -> Self {
        Self { name, make, inputs }
    }

    pub fn encoded(self) -> Vec<Vec<u8>> {
        let mut rng = Rng::with_seed(self.inputs as u64);
        (0..self.inputs).map(|_| (self.make)(&mut rng)).collect()
    }

    pub fn case(self, prefix: &str) -> Case {
        let mean_len = move || self.encoded().concat().len() / self.inputs;
        Case::new(format!("{prefix}{}", self.name)).units(Unit::Bytes, mean_len)
    }
}

fn attribute(rng: &mut Rng, typed_name: &'static str) -> Attr<'static> {
    let (letter, name) = typed_name.split_at(1);
    let words = ["", "", "NCHW", "EXPLICIT", "relu", "/", "conv2d/def/4/1/1"];
    let value = match letter {
        "i" => AttrValue::Int(rng.i32(-1..512)),
        "f" => AttrValue::Float(rng.f32()),
        "b" => AttrValue::Bool(rng.bool()),
        "s" => AttrValue::String(words[rng.usize(..words.len())].into()),
        "I" => AttrValue::Ints((0..2 * rng.u8(1..=2)).map(|_| rng.i32(1..8)).collect()),
        "F" => AttrValue::Floats([rng.f32()].into()),
        "L" => AttrValue::Longs((0..rng.u8(1..5)).map(|_| rng.i64(1..256)).collect()),
        _ => AttrValue::Strings(List::new()),
    };
    Attr::with_value(name, value)
}

/// Models that were not stripped have a Python traceback in each operator, and longer names.
fn graph(rng: &mut Rng, op_count: usize, unstripped: bool) -> Vec<u8> {
    let scope = if unstripped {
        "@HUB_image_classifier_mobile@"
    } else {
        ""
    };
    let mut vars = Vec::new();
    let mut op = |index: usize| {
        let (r#type, inputs, attributes) = OPERATORS[rng.usize(..10).saturating_sub(3)];
        let mut bind = |parameter: &'static str| {
            let name = format!("{scope}{type}_{index}.tmp_{}", rng.u8(..20));
            vars.push(VarDesc {
                name: name.clone().into(),
                r#type: VarType {
                    r#type: DataType::LOD_TENSOR,
                    ..VarType::default()
                },
                persistable: rng.bool(),
            });
            OpVar {
                parameter: parameter.into(),
                arguments: [name.into()].into(),
            }
        };
        let inputs = inputs.split_whitespace().map(&mut bind).collect();
        let outputs = [bind("Out")].into();
        let names = attributes
            .split_whitespace()
            .chain(COMMON_ATTRIBUTES.split(' '));
        let mut attrs: Vec<_> = names.map(|name| attribute(rng, name)).collect();
        let frames = (0..if unstripped { rng.u8(5..12) } else { 0 }).map(|line| {
            let path = "/layers".repeat(rng.usize(3..20));
            format!("  File \"{path}.py\", line {line}, in append_op\n").into()
        });
        attrs.push(Attr::with_value(
            "op_callstack",
            AttrValue::Strings(frames.collect()),
        ));
        attrs.sort_by(|a, b| a.name.cmp(&b.name));
        OpDesc {
            r#type: r#type.into(),
            inputs,
            outputs,
            attrs: attrs.into(),
            is_target: false,
        }
    };
    let ops = (0..op_count).map(&mut op).collect();
    let block = BlockDesc {
        idx: 0,
        parent_idx: -1,
        vars: vars.into(),
        ops,
        forward_block_idx: -1,
    };
    naive::to_vec(&ProgramDesc {
        blocks: vec![block],
        version: 1_008_005,
    })
}

fn tensors(rng: &mut Rng, count: usize, most_floats: usize) -> Vec<u8> {
    let param = |index| {
        let mut data = vec![0; 4 * rng.usize(1..most_floats)];
        rng.fill(&mut data);
        ParamDesc {
            name: format!("conv2d_{index}.w_0").into(),
            tensor_desc: TensorDesc {
                data_type: DataType::FP32,
                dims: [data.len() as i64 / 4, 1, 1, 1].into(),
            },
            data: data.into(),
            ..ParamDesc::default()
        }
    };
    naive::to_vec(&(0..count).map(param).collect::<Vec<_>>())
}
