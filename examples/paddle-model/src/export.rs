//! Weights as a safetensors file.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use example_support::{Output, buffered};
use safetensors::Dtype;
use safetensors::tensor::{Metadata, TensorInfo, TensorView};
use tightwire::paddle::{DataType, ParamDesc};

/// The key under which the format keeps its own metadata.
const RESERVED_NAME: &str = "__metadata__";

/// Readers refuse a longer header.
const MAX_HEADER_LEN: usize = 100_000_000;

/// The parts of a safetensors file. The library would copy the tensors, or write only to a path.
pub struct Weights<'a> {
    header: Vec<u8>,
    tensors: Vec<&'a [u8]>,
}

pub fn to_safetensors<'a>(params: &'a [ParamDesc<'_>]) -> Result<Weights<'a>> {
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
            tensor.shape(),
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
    // With the widest types first, every tensor is aligned.
    let mut tensors = Vec::from_iter(tensors);
    tensors.sort_by_key(|(_, view)| Reverse(view.dtype()));
    let mut end = 0;
    let entries = tensors.iter().map(|(name, view)| {
        let start = end;
        end += view.data().len();
        let info = TensorInfo {
            dtype: view.dtype(),
            shape: view.shape().into(),
            data_offsets: (start, end),
        };
        (name.to_string(), info)
    });
    let mut header = serde_json::to_vec(&Metadata::new(None, entries.collect())?)?;
    header.resize(header.len().next_multiple_of(8), b' ');
    ensure!(
        header.len() <= MAX_HEADER_LEN,
        "safetensors has no room for so many names"
    );
    let tensors = tensors.iter().map(|(_, view)| view.data()).collect();
    Ok(Weights { header, tensors })
}

pub fn save(weights: &Weights<'_>, path: &Path) -> Result<()> {
    let output = Output::create(path)?;
    write(weights, output.file()).with_context(|| output.name())?;
    output.commit()
}

fn write(weights: &Weights<'_>, out: impl Write) -> io::Result<()> {
    let mut out = buffered(out);
    out.write_all(&(weights.header.len() as u64).to_le_bytes())?;
    out.write_all(&weights.header)?;
    for tensor in &weights.tensors {
        out.write_all(tensor)?;
    }
    out.flush()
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
