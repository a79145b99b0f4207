//! The `compact-thrift-parquet` crate's side of each case.

use compact_thrift_parquet::format::{
    ColumnIndex, ColumnMetaData, FileMetaData, OffsetIndex, PageHeader, Statistics,
};
use compact_thrift_runtime::{CompactThriftInputSlice, CompactThriftProtocol};

use crate::{Sums, bound, three_of};

pub const NAME: &str = "compact-thrift";

#[inline(always)]
pub fn decode<'a, T: CompactThriftProtocol<'a> + Default>(bytes: &'a [u8]) -> T {
    T::read_thrift(&mut CompactThriftInputSlice::new(bytes)).unwrap()
}

#[inline(always)]
pub fn append<'a>(value: &impl CompactThriftProtocol<'a>, out: &mut Vec<u8>) {
    value.write_thrift(out).unwrap();
}

#[inline(always)]
fn add_place(sums: &mut Sums, metadata: &ColumnMetaData) {
    let dictionary = metadata.dictionary_page_offset.unwrap_or(0);
    sums.add([
        metadata.num_values,
        metadata.total_compressed_size,
        metadata.data_page_offset,
        dictionary,
    ]);
}

pub fn open(bytes: &[u8]) -> Sums {
    let mut sums = Sums::default();
    for group in &decode::<FileMetaData>(bytes).row_groups {
        for column in three_of(group.columns.len()) {
            add_place(&mut sums, group.columns[column].meta_data.as_ref().unwrap());
        }
    }
    sums
}

#[inline(always)]
fn add_statistics(sums: &mut Sums, statistics: &Statistics) {
    let (min, max) = (
        statistics.min_value.as_deref(),
        statistics.max_value.as_deref(),
    );
    sums.add([statistics.null_count.unwrap_or(0), bound(min), bound(max)]);
    sums.add_other([
        bound(statistics.min.as_deref()),
        bound(statistics.max.as_deref()),
        statistics.distinct_count.unwrap_or(0),
        statistics.nan_count.unwrap_or(0),
        statistics.is_min_value_exact.unwrap_or(false).into(),
        statistics.is_max_value_exact.unwrap_or(false).into(),
    ]);
}

pub fn read(bytes: &[u8]) -> Sums {
    let mut sums = Sums::default();
    for chunk in decode::<FileMetaData>(bytes)
        .row_groups
        .iter()
        .flat_map(|group| &group.columns)
    {
        let metadata = chunk.meta_data.as_ref().unwrap();
        add_place(&mut sums, metadata);
        sums.add([
            metadata.type_.0.into(),
            metadata.total_uncompressed_size,
            metadata.bloom_filter_offset.unwrap_or(0),
            metadata.bloom_filter_length.unwrap_or(0).into(),
            chunk.file_offset,
            chunk.offset_index_offset.unwrap_or(0),
            chunk.offset_index_length.unwrap_or(0).into(),
            chunk.column_index_offset.unwrap_or(0),
            chunk.column_index_length.unwrap_or(0).into(),
        ]);
        if let Some(statistics) = &metadata.statistics {
            add_statistics(&mut sums, statistics);
        }
        sums.add_other([metadata.codec.0.into()]);
        sums.add_other(metadata.encodings.iter().map(|encoding| encoding.0.into()));
        let counts = metadata.encoding_stats.iter().flatten();
        sums.add_other(counts.map(|of| (of.page_type.0 + of.encoding.0 + of.count).into()));
        if let Some(sizes) = &metadata.size_statistics {
            sums.add([
                sizes.unencoded_byte_array_data_bytes.unwrap_or(0),
                sizes.repetition_level_histogram.iter().flatten().sum(),
                sizes.definition_level_histogram.iter().flatten().sum(),
            ]);
        }
    }
    sums
}

pub fn shift(bytes: &[u8]) -> FileMetaData {
    let mut metadata: FileMetaData = decode(bytes);
    for chunk in metadata
        .row_groups
        .iter_mut()
        .flat_map(|group| &mut group.columns)
    {
        chunk.meta_data.as_mut().unwrap().data_page_offset += 4096;
    }
    metadata
}

#[inline(always)]
pub fn page_header(header: &PageHeader) -> Sums {
    let mut sums = Sums::default();
    sums.add(
        [
            header.type_.0,
            header.uncompressed_page_size,
            header.compressed_page_size,
        ]
        .map(i64::from),
    );
    if let Some(page) = &header.data_page_header {
        sums.add(
            [
                page.num_values,
                page.encoding.0,
                page.definition_level_encoding.0,
            ]
            .map(i64::from),
        );
        if let Some(statistics) = &page.statistics {
            add_statistics(&mut sums, statistics);
        }
    }
    if let Some(page) = &header.data_page_header_v2 {
        sums.add(
            [
                page.num_values,
                page.num_nulls,
                page.encoding.0,
                page.definition_levels_byte_length,
            ]
            .map(i64::from),
        );
        if let Some(statistics) = &page.statistics {
            add_statistics(&mut sums, statistics);
        }
    }
    sums
}

pub fn column_index(bytes: &[u8]) -> Sums {
    let index: ColumnIndex = decode(bytes);
    let mut sums = Sums::default();
    for ((is_null, min), max) in index
        .null_pages
        .iter()
        .zip(&index.min_values)
        .zip(&index.max_values)
    {
        if !is_null {
            sums.add([bound(Some(min)), bound(Some(max))]);
        }
    }
    for counts in [&index.null_counts, &index.definition_level_histograms]
        .into_iter()
        .flatten()
    {
        sums.add([counts.iter().sum()]);
    }
    sums
}

pub fn offset_index(bytes: &[u8]) -> Sums {
    let index: OffsetIndex = decode(bytes);
    let mut sums = Sums::default();
    for page in &index.page_locations {
        sums.add([
            page.offset,
            page.compressed_page_size.into(),
            page.first_row_index,
        ]);
    }
    sums.add([index.unencoded_byte_array_data_bytes.iter().flatten().sum()]);
    sums
}
