//! The `parquet` crate's side of each case.

use parquet::basic::Type;
use parquet::data_type::AsBytes;
use parquet::file::metadata::{
    ColumnChunkMetaData, ParquetMetaData, ParquetMetaDataOptions, ParquetMetaDataReader,
    ParquetMetaDataWriter, ParquetStatisticsPolicy::SkipAll,
};
use parquet::file::page_index::column_index::{ColumnIndexMetaData, PrimitiveColumnIndex};
use parquet::file::page_index::index_reader::{decode_column_index, decode_offset_index};

use crate::{Sums, bound, three_of};

pub const NAME: &str = "parquet";

pub fn decode(bytes: &[u8]) -> ParquetMetaData {
    ParquetMetaDataReader::decode_metadata(bytes).unwrap()
}

fn decode_without_statistics(bytes: &[u8]) -> ParquetMetaData {
    let options = ParquetMetaDataOptions::new()
        .with_column_stats_policy(SkipAll)
        .with_encoding_stats_policy(SkipAll)
        .with_size_stats_policy(SkipAll);
    ParquetMetaDataReader::decode_metadata_with_options(bytes, Some(&options)).unwrap()
}

/// The footer alone, without the length and magic that the writer adds.
pub fn encode(metadata: &ParquetMetaData) -> Vec<u8> {
    let mut bytes = Vec::new();
    ParquetMetaDataWriter::new(&mut bytes, metadata)
        .finish()
        .unwrap();
    bytes.truncate(bytes.len() - 8);
    bytes
}

#[inline(always)]
fn add_place(sums: &mut Sums, chunk: &ColumnChunkMetaData) {
    let dictionary = chunk.dictionary_page_offset().unwrap_or(0);
    sums.add([
        chunk.num_values(),
        chunk.compressed_size(),
        chunk.data_page_offset(),
        dictionary,
    ]);
}

fn project(metadata: &ParquetMetaData, columns: [usize; 3]) -> Sums {
    let mut sums = Sums::default();
    for group in metadata.row_groups() {
        columns
            .into_iter()
            .for_each(|column| add_place(&mut sums, group.column(column)));
    }
    sums
}

pub fn open(bytes: &[u8]) -> Sums {
    let metadata = decode_without_statistics(bytes);
    project(&metadata, three_of(metadata.row_group(0).num_columns()))
}

pub fn open_by_name(bytes: &[u8], names: &[String; 3]) -> Sums {
    let metadata = decode_without_statistics(bytes);
    let columns = metadata.file_metadata().schema_descr().columns();
    let find = |name: &String| {
        columns
            .iter()
            .position(|column| column.name() == name)
            .unwrap()
    };
    project(&metadata, names.each_ref().map(find))
}

pub fn read(bytes: &[u8]) -> Sums {
    let mut sums = Sums::default();
    for chunk in decode(bytes)
        .row_groups()
        .iter()
        .flat_map(|group| group.columns())
    {
        add_place(&mut sums, chunk);
        sums.add([
            chunk.column_type() as i64,
            chunk.uncompressed_size(),
            chunk.bloom_filter_offset().unwrap_or(0),
            chunk.bloom_filter_length().unwrap_or(0).into(),
            chunk.file_offset(),
            chunk.offset_index_offset().unwrap_or(0),
            chunk.offset_index_length().unwrap_or(0).into(),
            chunk.column_index_offset().unwrap_or(0),
            chunk.column_index_length().unwrap_or(0).into(),
            chunk.unencoded_byte_array_data_bytes().unwrap_or(0),
            chunk
                .repetition_level_histogram()
                .map_or(0, |counts| counts.values().iter().sum()),
            chunk
                .definition_level_histogram()
                .map_or(0, |counts| counts.values().iter().sum()),
        ]);
        if let Some(statistics) = chunk.statistics() {
            let nulls = statistics.null_count_opt().unwrap_or(0) as i64;
            sums.add([
                nulls,
                bound(statistics.min_bytes_opt()),
                bound(statistics.max_bytes_opt()),
            ]);
            let distinct = statistics.distinct_count_opt().unwrap_or(0) as i64;
            sums.add_other([
                distinct,
                statistics.min_is_exact().into(),
                statistics.max_is_exact().into(),
            ]);
        }
        let page_encodings = chunk
            .page_encoding_stats_mask()
            .map_or(0, |mask| mask.as_i32());
        sums.add_other(
            [
                chunk.compression_codec() as i32,
                chunk.encodings_mask().as_i32(),
                page_encodings,
            ]
            .map(i64::from),
        );
    }
    sums
}

pub fn column_index(bytes: &[u8], physical_type: i32) -> Sums {
    fn bounds<T: AsBytes>(index: &PrimitiveColumnIndex<T>) -> i64 {
        let both = index.min_values_iter().chain(index.max_values_iter());
        both.map(|value| bound(value.map(T::as_bytes))).sum()
    }
    let types = [
        Type::BOOLEAN,
        Type::INT32,
        Type::INT64,
        Type::INT96,
        Type::FLOAT,
        Type::DOUBLE,
        Type::BYTE_ARRAY,
    ];
    let index = decode_column_index(bytes, types[physical_type as usize]).unwrap();
    let mut sums = Sums::default();
    sums.add([match &index {
        ColumnIndexMetaData::INT32(index) => bounds(index),
        ColumnIndexMetaData::INT64(index) => bounds(index),
        ColumnIndexMetaData::DOUBLE(index) => bounds(index),
        ColumnIndexMetaData::BYTE_ARRAY(index) => index
            .min_values_iter()
            .chain(index.max_values_iter())
            .map(bound)
            .sum(),
        _ => unreachable!("the inputs have no other type"),
    }]);
    let histograms =
        (0..index.num_pages() as usize).filter_map(|page| index.definition_level_histogram(page));
    sums.add([
        index.null_counts().into_iter().flatten().sum(),
        histograms.flatten().sum(),
    ]);
    sums
}

pub fn offset_index(bytes: &[u8]) -> Sums {
    let index = decode_offset_index(bytes).unwrap();
    let mut sums = Sums::default();
    for page in index.page_locations() {
        sums.add([
            page.offset,
            page.compressed_page_size.into(),
            page.first_row_index,
        ]);
    }
    sums.add([index
        .unencoded_byte_array_data_bytes()
        .into_iter()
        .flatten()
        .sum()]);
    sums
}
