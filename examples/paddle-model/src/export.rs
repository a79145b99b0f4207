//! Weights as a safetensors file.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use example_support::Output;
use safetensors::Dtype;
use safetensors::tensor::TensorView;
use tightwire::paddle::{DataType, ParamDesc};

/// The key under which the format keeps its own metadata.
const RESERVED_NAME: &str = "__metadata__";

pub fn to_safetensors(params: &[ParamDesc<'_>]) -> Result<Vec<u8>> {
    ensure!(
        !params.is_empty(),
        "the file holds no parameters; beside a __model__.nb they are in param.nb"
    );
    let mut tensors = BTreeMap::new();
    for param in params {
        let (name, tensor) = (&*param.name, param.tensor()?);
        ensure!(
            name != RESERVED_NAME,
            "safetensors reserves the name {name:?}"
        );
        let view = TensorView::new(
            dtype(tensor.data_type())?,
            tensor.shape().into(),
            tensor.as_bytes(),
        )?;
        // Converters before 2.6.2 could store a shared parameter twice.
        if let Some(earlier) = tensors.insert(name, view) {
            ensure!(
                earlier == tensors[name],
                "two different parameters are called {name:?}"
            );
        }
    }
    Ok(safetensors::serialize(tensors, None)?)
}

pub fn save(weights: &[u8], path: &Path) -> Result<()> {
    let output = Output::create(path)?;
    output
        .file()
        .write_all(weights)
        .with_context(|| output.name())?;
    output.commit()
}

fn dtype(data_type: DataType) -> Result<Dtype> {
    Ok(match data_type {
        DataType::BOOL => Dtype::BOOL,
        DataType::INT8 => Dtype::I8,
        DataType::UINT8 => Dtype::U8,
        DataType::INT16 => Dtype::I16,
        DataType::INT32 => Dtype::I32,
        DataType::INT64 => Dtype::I64,
        DataType::FP16 => Dtype::F16,
        DataType::FP32 => Dtype::F32,
        DataType::FP64 => Dtype::F64,
        other => bail!("safetensors has no type for {other:?}"),
    })
}
