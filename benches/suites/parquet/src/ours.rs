//! Tightwire's side of each case.

use tightwire::parquet::{
    ColumnChunk, ColumnIndex, ColumnMetaData, FileMetaData, Footer, OffsetIndex, PageHeader,
    RawFooter, Statistics,
};
use tightwire::thrift::List;

use crate::inputs::decode;
use crate::{Sums, bound, three_of};

#[inline(always)]
fn add_place(sums: &mut Sums, metadata: &ColumnMetaData<'_>) {
    let dictionary = metadata.dictionary_page_offset.unwrap_or(0);
    sums.add([
        metadata.num_values,
        metadata.total_compressed_size,
        metadata.data_page_offset,
        dictionary,
    ]);
}

pub fn project(footer: &Footer<'_>, columns: [usize; 3]) -> Sums {
    let mut sums = Sums::default();
    for group in &footer.metadata.row_groups {
        for column in columns {
            let chunk = group.columns.get(column);
            add_place(
                &mut sums,
                chunk.as_ref().unwrap().meta_data.as_ref().unwrap(),
            );
        }
    }
    sums
}

pub fn open(bytes: &[u8]) -> Sums {
    let footer = decode(bytes);
    project(
        &footer,
        three_of(footer.metadata.row_groups[0].columns.len()),
    )
}

pub fn open_by_name(bytes: &[u8], names: &[String; 3]) -> Sums {
    let footer = decode(bytes);
    let schema = footer.schema().unwrap();
    project(
        &footer,
        names
            .each_ref()
            .map(|name| schema.find([name]).unwrap().column().unwrap()),
    )
}

#[inline(always)]
fn add_statistics(sums: &mut Sums, statistics: &Statistics<'_>) {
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

#[inline(always)]
fn add_chunk(sums: &mut Sums, chunk: &ColumnChunk<'_>) {
    let metadata = chunk.meta_data.as_ref().unwrap();
    add_place(sums, metadata);
    sums.add([
        metadata.r#type.0.into(),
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
        add_statistics(sums, statistics);
    }
    sums.add_other([metadata.codec.0.into()]);
    sums.add_other(metadata.encodings.iter().map(|encoding| encoding.0.into()));
    sums.add_other(metadata.path_in_schema.iter().map(|name| name.len() as i64));
    if let Some(counts) = &metadata.encoding_stats {
        sums.add_other(
            counts
                .iter()
                .map(|of| (of.page_type.0 + of.encoding.0 + of.count).into()),
        );
    }
    if let Some(sizes) = &metadata.size_statistics {
        sums.add([sizes.unencoded_byte_array_data_bytes.unwrap_or(0)]);
        let total = |histogram: &Option<List<'_, i64>>| {
            histogram.as_ref().map_or(0, |counts| counts.iter().sum())
        };
        sums.add([
            total(&sizes.repetition_level_histogram),
            total(&sizes.definition_level_histogram),
        ]);
    }
}

pub fn read(bytes: &[u8]) -> Sums {
    let mut sums = Sums::default();
    RawFooter::new(bytes, 0)
        .visit_chunks(|_, _, chunk| add_chunk(&mut sums, chunk))
        .unwrap();
    sums
}

pub fn for_each(metadata: &FileMetaData<'_>) -> Sums {
    let mut sums = Sums::default();
    for group in &metadata.row_groups {
        group.columns.for_each(|chunk| add_chunk(&mut sums, chunk));
    }
    sums
}

pub fn iterate(metadata: &FileMetaData<'_>) -> Sums {
    let mut sums = Sums::default();
    for group in &metadata.row_groups {
        for chunk in &group.columns {
            add_chunk(&mut sums, &chunk);
        }
    }
    sums
}

pub fn get_each(metadata: &FileMetaData<'_>) -> Sums {
    let mut sums = Sums::default();
    for group in &metadata.row_groups {
        for column in 0..group.columns.len() {
            add_chunk(&mut sums, group.columns.get(column).as_ref().unwrap());
        }
    }
    sums
}

pub fn with_each(metadata: &FileMetaData<'_>) -> Sums {
    let mut sums = Sums::default();
    for group in &metadata.row_groups {
        for column in 0..group.columns.len() {
            group
                .columns
                .with(column, |chunk| add_chunk(&mut sums, chunk));
        }
    }
    sums
}

/// Moves every chunk's data, as joining two files does.
pub fn shift(bytes: &[u8]) -> Vec<u8> {
    let mut metadata = decode(bytes).metadata;
    for group in &mut metadata.row_groups {
        for chunk in group.columns.to_mut() {
            chunk.meta_data.as_mut().unwrap().data_page_offset += 4096;
        }
    }
    tightwire::thrift::to_vec(&metadata).unwrap()
}

#[inline(always)]
pub fn page_header(header: &PageHeader<'_>) -> Sums {
    let mut sums = Sums::default();
    sums.add(
        [
            header.r#type.0,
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
    let index: ColumnIndex<'_> = tightwire::thrift::from_slice(bytes).unwrap();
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
    let index: OffsetIndex = tightwire::thrift::from_slice(bytes).unwrap();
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
