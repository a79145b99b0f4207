//! `--pages`: each page header of some columns.

use std::fs::File;
use std::io::Write;
use std::ops::Range;

use anyhow::{Context, Result};
use tightwire::parquet::{Footer, Node, Page};

use crate::OneLine;
use crate::bounds::Format;
use crate::chunks::{chunks_of, heading};
use crate::table::{self, Table, names, or_dash, size};

pub fn print(
    out: &mut impl Write,
    footer: &Footer<'_>,
    columns: &[(usize, Node<'_>)],
    file: &File,
) -> Result<()> {
    let titles = [
        "row group",
        "offset",
        "type",
        "values",
        "encoding",
        "compressed",
        "uncompressed",
        "nulls",
        "min",
        "max",
    ];
    for (place, &(column, leaf)) in columns.iter().enumerate() {
        heading(out, place, leaf)?;
        let format = Format::of(leaf);
        let mut table = Table::new(&mut *out, &titles)?;
        let walked = chunks_of(footer, column).try_for_each(|(group, chunk)| {
            if chunk.crypto_metadata.is_some() {
                return Ok(table.row(&[group.to_string().as_str(), "encrypted"])?);
            }
            let place = || format!("row group {group}, column {}", table::path(leaf));
            for page in footer
                .read_pages(&chunk, file)
                .one_line()
                .with_context(place)?
            {
                table.row(&cells(
                    group,
                    &page.one_line().with_context(place)?,
                    &format,
                ))?;
            }
            anyhow::Ok(())
        });
        // The pages before a bad one are shown too.
        table.finish()?;
        walked?;
    }
    Ok(())
}

fn cells(group: usize, page: &Page<'_, Range<u64>>, format: &Format<'_>) -> [String; 10] {
    let header = &page.header;
    let (content, statistics) = match (&header.data_page_header, &header.data_page_header_v2) {
        (Some(data), _) => (
            Some((data.num_values, data.encoding)),
            data.statistics.as_ref(),
        ),
        (_, Some(data)) => (
            Some((data.num_values, data.encoding)),
            data.statistics.as_ref(),
        ),
        _ => (
            header
                .dictionary_page_header
                .as_ref()
                .map(|entries| (entries.num_values, entries.encoding)),
            None,
        ),
    };
    let (values, encoding) = content.unzip();
    let nulls = header
        .data_page_header_v2
        .as_ref()
        .map(|data| data.num_nulls.into());
    let [min, max] = format.cells(format.bounds(statistics).as_ref());
    [
        group.to_string(),
        page.offset.to_string(),
        names([header.r#type]),
        or_dash(values),
        names(encoding),
        size(header.compressed_page_size.into()),
        size(header.uncompressed_page_size.into()),
        or_dash(nulls.or(statistics.and_then(|statistics| statistics.null_count))),
        min,
        max,
    ]
}
