//! The default output for three real schemas, with the borrowed output beside it.

use std::hint::black_box;

use harness::Case;
use tightwire::thrift::{self, List};

use crate::generated::borrowed::{hive, jaeger, parquet};
use crate::inputs::{self, Inputs};
use crate::libraries::{all_three, digest_value};

pub const SHARED_STRINGS: &str = "pilota neither copies nor validates strings";

/// Decoding and encoding `$schema::$ty`. `$read` goes through all of a borrowed one.
macro_rules! both_ways {
    ($name:literal, $schema:ident::$ty:ident, $read:ident, $inputs:expr) => {{
        let inputs: Inputs = $inputs;
        let decode = all_three!(concat!($name, ", decode"), decode, $schema::$ty, inputs)
            .note(SHARED_STRINGS)
            .reference("borrowed, then read", move |b| {
                let read = |input| {
                    let message: $schema::$ty<'_> = thrift::from_slice(input).unwrap();
                    $read(&message);
                    message
                };
                let inputs = inputs();
                b.run(&inputs, |input| read(input), digest)
            });
        let encode = all_three!(concat!($name, ", encode"), encode, $schema::$ty, inputs);
        [decode, encode]
    }};
}

#[rustfmt::skip]
pub fn cases() -> Vec<Case> {
    let cases = [
        both_ways!("Jaeger, 2 spans", jaeger::Batch, read_batch, inputs::jaeger::small),
        both_ways!("Jaeger, 500 spans", jaeger::Batch, read_batch, inputs::jaeger::large),
        both_ways!("Hive, 10 columns", hive::Table, read_table, inputs::hive::small),
        both_ways!("Hive, 1,000 columns", hive::Table, read_table, inputs::hive::large),
        both_ways!("Parquet, 10 chunks", parquet::FileMetaData, read_footer, || inputs::footers("small")),
        both_ways!("Parquet, 1,000 chunks", parquet::FileMetaData, read_footer, || inputs::footers("typical")),
        both_ways!("Parquet, 20,000 chunks", parquet::FileMetaData, read_footer, || inputs::footers("large")),
    ];
    cases.into_iter().flatten().collect()
}

fn digest(message: &impl thrift::Encode) -> u64 {
    digest_value(thrift::from_slice(&thrift::to_vec(message).unwrap()).unwrap())
}

/// Decodes each element of a list, if there is one, for `inside` to go on with its own lists.
fn each<'l, 'a: 'l, T: thrift::Decode<'a> + 'l>(
    list: impl Into<Option<&'l List<'a, T>>>,
    inside: impl Fn(&T),
) {
    if let Some(list) = list.into() {
        list.for_each(|element| inside(black_box(element)));
    }
}

fn leaf<T>(_: &T) {}

fn read_batch(batch: &jaeger::Batch<'_>) {
    each(&batch.process.tags, leaf);
    each(&batch.spans, |span| {
        each(&span.references, leaf);
        each(&span.tags, leaf);
        each(&span.logs, |log| each(&log.fields, leaf));
    });
}

fn read_table(table: &hive::Table<'_>) {
    each(&table.partition_keys, leaf);
    if let Some(storage) = &table.sd {
        each(&storage.cols, leaf);
        each(&storage.bucket_cols, leaf);
        each(&storage.sort_cols, leaf);
    }
    let privileges = table.privileges.iter();
    for (_, grants) in privileges.flat_map(|set| &set.user_privileges).flatten() {
        each(grants, leaf);
    }
}

fn read_footer(footer: &parquet::FileMetaData<'_>) {
    each(&footer.schema, leaf);
    each(&footer.key_value_metadata, leaf);
    each(&footer.column_orders, leaf);
    each(&footer.row_groups, |group| each(&group.columns, read_chunk));
}

fn read_chunk(chunk: &parquet::ColumnChunk<'_>) {
    let Some(column) = &chunk.meta_data else {
        return;
    };
    each(&column.encodings, leaf);
    each(&column.path_in_schema, leaf);
    each(&column.encoding_stats, leaf);
    if let Some(sizes) = &column.size_statistics {
        each(&sizes.repetition_level_histogram, leaf);
        each(&sizes.definition_level_histogram, leaf);
    }
}
