//! The `parquet` crate's side. Its encoders write what both sides decode.

use std::fmt::Debug;
use std::hash::Hash;

use bytes::Bytes;
use parquet::data_type::{DataType, Int32Type, Int64Type};
use parquet::decoding::{Decoder, DeltaBitPackDecoder};
use parquet::encoding::{DeltaBitPackEncoder, Encoder};
use parquet::encodings::rle::{RleDecoder, RleEncoder};
use parquet::util::bit_util::{BitPacking, BitWriter};
use tightwire::bitpack::{Packable, delta};

/// A type that both sides pack.
pub trait Value: Packable + BitPacking + Hash + Debug {}

impl<T: Packable + BitPacking + Hash + Debug> Value for T {}

/// A type that both sides write as deltas.
pub trait Integer: Value + delta::Integer {
    type Column: DataType<T = Self>;

    fn delta_decoder() -> Box<dyn Decoder<Self::Column>>;
}

impl Integer for i32 {
    type Column = Int32Type;

    fn delta_decoder() -> Box<dyn Decoder<Int32Type>> {
        Box::new(DeltaBitPackDecoder::new())
    }
}

impl Integer for i64 {
    type Column = Int64Type;

    fn delta_decoder() -> Box<dyn Decoder<Int64Type>> {
        Box::new(DeltaBitPackDecoder::new())
    }
}

pub fn pack(values: &[u64], width: u8) -> Bytes {
    let mut writer = BitWriter::new(0);
    writer.put_batch(values, width.into());
    writer.consume().into()
}

pub fn hybrid(values: &[u64], width: u8) -> Bytes {
    let mut encoder = RleEncoder::new(width, 0);
    encoder.put_batch(values);
    encoder.consume().into()
}

pub fn unhybrid<T: Value>(input: &[u8], width: u8, count: usize) -> Vec<T> {
    let (mut decoder, mut values) = (RleDecoder::new(width), vec![T::default(); count]);
    decoder.set_data(Bytes::copy_from_slice(input)).unwrap();
    assert_eq!(decoder.get_batch(&mut values).unwrap(), count);
    values
}

pub fn delta<T: Integer>(values: &[T]) -> Bytes {
    let mut encoder = DeltaBitPackEncoder::<T::Column>::new();
    encoder.put(values).unwrap();
    encoder.flush_buffer().unwrap()
}
