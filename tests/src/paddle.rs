//! A Paddle-Lite model that is small enough to know by heart.

use tightwire::paddle::*;

/// A parameter with these bytes.
pub fn param(
    name: &'static str,
    data_type: DataType,
    dims: &[i64],
    data: Vec<u8>,
) -> ParamDesc<'static> {
    ParamDesc {
        name: name.into(),
        tensor_desc: TensorDesc::new(data_type, dims.to_vec().into()),
        data: data.into(),
        ..ParamDesc::default()
    }
}

/// One `fc` operator for ARM, with `weight`, which holds 0.0 to 5.0, and `steps`, which holds 7.
pub fn small_model() -> Model<'static> {
    let bind = |parameter: &'static str, name: &'static str| {
        OpVar::new(parameter.into(), [name.into()].into())
    };
    let kernel = AttrValue::String("fc/def/4/1/1".into());
    let op = OpDesc {
        r#type: "fc".into(),
        inputs: [bind("Input", "image"), bind("W", "weight")].into(),
        outputs: [bind("Out", "scores")].into(),
        attrs: [
            Attr::with_value("__@kernel_type_attr@__", kernel),
            Attr::with_value("in_num_col_dims", AttrValue::Int(1)),
        ]
        .into(),
        is_target: false,
    };
    let weight = VarDesc::new("weight".into(), VarType::default(), true);
    let block = BlockDesc::new(0, -1, [weight].into(), vec![op], -1);
    let floats = (0..6u8).flat_map(|value| f32::from(value).to_le_bytes());
    Model {
        converter: Converter(*b"v2.6.3\0leftover!"),
        program: ProgramDesc::new(vec![block], 1_008_005),
        params: vec![
            param("weight", DataType::FP32, &[2, 3], floats.collect()),
            param("steps", DataType::INT64, &[1], 7i64.to_le_bytes().into()),
        ],
    }
}
