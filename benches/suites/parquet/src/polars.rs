//! Polars' side of each case.

use polars_buffer::Buffer;
use polars_parquet::parquet::metadata::ColumnChunkMetadata;
use polars_parquet::parquet::read::deserialize_metadata;

use crate::{Sums, inputs, three_of};

pub const NAME: &str = "polars";

pub fn footers(name: &str) -> Vec<Buffer<u8>> {
    inputs::footers(name)
        .into_iter()
        .map(Buffer::from)
        .collect()
}

#[inline(always)]
fn add_place(sums: &mut Sums, chunk: &ColumnChunkMetadata) {
    let dictionary = chunk.dictionary_page_offset().unwrap_or(0);
    sums.add([
        chunk.num_values(),
        chunk.compressed_size(),
        chunk.data_page_offset(),
        dictionary,
    ]);
}

pub fn open(bytes: &Buffer<u8>) -> Sums {
    let mut sums = Sums::default();
    for group in &deserialize_metadata(bytes.clone()).unwrap().row_groups {
        for column in three_of(group.n_columns()) {
            add_place(&mut sums, &group.parquet_columns()[column]);
        }
    }
    sums
}

/// Leaves out statistics, which Polars hands over only by copying them.
pub fn read(bytes: &Buffer<u8>) -> Sums {
    let mut sums = Sums::default();
    let metadata = deserialize_metadata(bytes.clone()).unwrap();
    for chunk in metadata
        .row_groups
        .iter()
        .flat_map(|group| group.parquet_columns())
    {
        add_place(&mut sums, chunk);
        let offsets = [
            chunk.bloom_filter_offset(),
            chunk.offset_index_offset(),
            chunk.column_index_offset(),
        ];
        let lengths = [
            chunk.bloom_filter_length(),
            chunk.offset_index_length(),
            chunk.column_index_length(),
        ];
        sums.add(offsets.map(|offset| offset.unwrap_or(0)));
        sums.add(lengths.map(|length| length.unwrap_or(0).into()));
        sums.add([chunk.uncompressed_size()]);
    }
    sums
}
