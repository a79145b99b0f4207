//! `--column`: each chunk of some columns.

use std::io::{self, Write};

use tightwire::parquet::{ColumnChunk, Footer, Node};

use crate::bounds::Format;
use crate::table::{self, Table, names, or_dash, size};
use crate::types;

pub fn print(
    out: &mut impl Write,
    footer: &Footer<'_>,
    columns: &[(usize, Node<'_>)],
) -> io::Result<()> {
    let titles = [
        "row group",
        "offset",
        "values",
        "codec",
        "encodings",
        "compressed",
        "uncompressed",
        "nulls",
        "min",
        "max",
        "has",
    ];
    for (place, &(column, leaf)) in columns.iter().enumerate() {
        heading(out, place, leaf)?;
        let format = Format::of(leaf);
        let mut table = Table::new(&mut *out, &titles)?;
        for (group, chunk) in chunks_of(footer, column) {
            let Some(metadata) = &chunk.meta_data else {
                table.row(&[group.to_string(), "no readable metadata".into()])?;
                continue;
            };
            let statistics = metadata.statistics.as_ref();
            let [min, max] = format.cells(format.bounds(statistics).as_ref());
            let parts = [
                ("column index", chunk.column_index_offset.is_some()),
                ("offset index", chunk.offset_index_offset.is_some()),
                ("bloom filter", metadata.bloom_filter_offset.is_some()),
                ("encryption", chunk.crypto_metadata.is_some()),
            ];
            table.row(&[
                group.to_string(),
                metadata.first_page_offset().to_string(),
                metadata.num_values.to_string(),
                names([metadata.codec]),
                names(&metadata.encodings),
                size(metadata.total_compressed_size),
                size(metadata.total_uncompressed_size),
                or_dash(statistics.and_then(|statistics| statistics.null_count)),
                min,
                max,
                Vec::from_iter(
                    parts
                        .into_iter()
                        .filter_map(|(part, has)| has.then_some(part)),
                )
                .join(", "),
            ])?;
        }
        table.finish()?;
    }
    Ok(())
}

/// Introduces the table of the column that is shown at `place`.
pub fn heading(out: &mut impl Write, place: usize, leaf: Node<'_>) -> io::Result<()> {
    writeln!(
        out,
        "{}{}: {}, max definition level {}, max repetition level {}",
        if place == 0 { "" } else { "\n" },
        table::path(leaf),
        format!("{} {}", types::physical(leaf), types::logical(leaf)).trim_end(),
        leaf.max_definition_level(),
        leaf.max_repetition_level(),
    )
}

/// A column's chunks, each with the index of its row group.
pub fn chunks_of<'a>(
    footer: &Footer<'a>,
    column: usize,
) -> impl Iterator<Item = (usize, ColumnChunk<'a>)> {
    footer
        .metadata
        .row_groups
        .iter()
        .filter_map(move |group| group.columns.get(column))
        .enumerate()
}
