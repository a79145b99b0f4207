//! The default view: the file, its schema, its row groups and its columns.

use std::collections::BTreeSet;
use std::io::{self, Write};

use example_support::printable;
use tightwire::parquet::{ColumnChunk, CompressionCodec, Encoding, Footer, Node, SchemaTree};

use crate::bounds::{Bound, Format, widen};
use crate::table::{self, Table, names, or_dash, size};
use crate::types;

pub fn print(
    out: &mut impl Write,
    footer: &Footer<'_>,
    schema: &SchemaTree<'_>,
    footer_len: usize,
) -> io::Result<()> {
    print_file(out, footer, schema, footer_len)?;
    writeln!(out)?;
    let mut tree = Table::new(&mut *out, &["field", "repetition", "stored", "logical"])?;
    print_children(&mut tree, schema.root(), "")?;
    tree.finish()?;

    let mut columns: Vec<_> = schema.columns().map(Column::new).collect();
    writeln!(out)?;
    let mut groups = Table::new(
        &mut *out,
        &["row group", "rows", "compressed", "uncompressed"],
    )?;
    for (index, group) in footer.metadata.row_groups.iter().enumerate() {
        let (mut totals, mut compressed) = (columns.iter_mut(), 0_i64);
        group.columns.for_each(|chunk| {
            totals
                .next()
                .expect("the schema was checked against the row groups")
                .add(chunk);
            let len = chunk
                .meta_data
                .as_ref()
                .map_or(0, |metadata| metadata.total_compressed_size);
            compressed = compressed.saturating_add(len);
        });
        groups.row(&[
            index.to_string(),
            group.num_rows.to_string(),
            size(compressed),
            size(group.total_byte_size),
        ])?;
    }
    groups.finish()?;

    writeln!(out)?;
    let titles = [
        "column",
        "codec",
        "encodings",
        "compressed",
        "uncompressed",
        "nulls",
        "min",
        "max",
    ];
    let mut table = Table::new(out, &titles)?;
    columns
        .iter()
        .try_for_each(|column| table.row(&column.cells()))?;
    table.finish()
}

fn print_file(
    out: &mut impl Write,
    footer: &Footer<'_>,
    schema: &SchemaTree<'_>,
    footer_len: usize,
) -> io::Result<()> {
    let metadata = &footer.metadata;
    let mut table = Table::new(out, &[])?;
    let signed = if metadata.encryption_algorithm.is_some() {
        ", signed"
    } else {
        ""
    };
    for (title, value) in [
        (
            "created by",
            or_dash(metadata.created_by.as_deref().map(printable)),
        ),
        ("version", metadata.version.to_string()),
        ("rows", metadata.num_rows.to_string()),
        ("columns", schema.columns().len().to_string()),
        ("row groups", metadata.row_groups.len().to_string()),
        ("data", size(footer.offset() as i64)),
        ("footer", size(footer_len as i64) + signed),
    ] {
        table.row(&[title, &value])?;
    }
    for entry in metadata.key_value_metadata.iter().flatten() {
        let value = or_dash(entry.value.as_deref().map(table::text));
        table.row(&[
            "metadata",
            &format!("{} = {value}", printable(&entry.key.to_string_lossy())),
        ])?;
    }
    table.finish()
}

fn print_children(table: &mut Table<impl Write>, group: Node<'_>, indent: &str) -> io::Result<()> {
    for node in group.children() {
        let repetition = names(node.element().repetition_type).to_lowercase();
        table.row(&[
            format!("{indent}{}", printable(node.name())),
            repetition,
            types::physical(node),
            types::logical(node),
        ])?;
        print_children(table, node, &format!("{indent}  "))?;
    }
    Ok(())
}

/// A column's totals over all row groups.
struct Column<'t> {
    leaf: Node<'t>,
    format: Format<'t>,
    codecs: BTreeSet<CompressionCodec>,
    encodings: BTreeSet<Encoding>,
    compressed: i64,
    uncompressed: i64,
    /// Unknown as soon as one chunk does not say.
    nulls: Option<i64>,
    bounds: Option<[Bound; 2]>,
    has_values: bool,
}

impl<'t> Column<'t> {
    fn new(leaf: Node<'t>) -> Self {
        Self {
            leaf,
            format: Format::of(leaf),
            codecs: BTreeSet::new(),
            encodings: BTreeSet::new(),
            compressed: 0,
            uncompressed: 0,
            nulls: Some(0),
            bounds: None,
            has_values: false,
        }
    }

    fn add(&mut self, chunk: &ColumnChunk<'_>) {
        let Some(metadata) = &chunk.meta_data else {
            (self.nulls, self.bounds, self.has_values) = (None, None, true);
            return;
        };
        self.codecs.insert(metadata.codec);
        self.encodings.extend(&metadata.encodings);
        self.compressed = self
            .compressed
            .saturating_add(metadata.total_compressed_size);
        self.uncompressed = self
            .uncompressed
            .saturating_add(metadata.total_uncompressed_size);
        let statistics = metadata.statistics.as_ref();
        let nulls = statistics.and_then(|statistics| statistics.null_count);
        self.nulls = self
            .nulls
            .zip(nulls)
            .and_then(|(sum, nulls)| sum.checked_add(nulls));
        let bounds = self.format.bounds(statistics);
        // A chunk of nothing but nulls has no bounds, and needs none.
        if bounds.is_some() || nulls.unwrap_or(0) != metadata.num_values {
            self.bounds = match std::mem::replace(&mut self.has_values, true) {
                true => self
                    .bounds
                    .take()
                    .zip(bounds)
                    .and_then(|(old, new)| widen(old, new)),
                false => bounds,
            };
        }
    }

    fn cells(&self) -> [String; 8] {
        let [min, max] = self.format.cells(self.bounds.as_ref());
        let (compressed, uncompressed) = (size(self.compressed), size(self.uncompressed));
        [
            table::path(self.leaf),
            names(&self.codecs),
            names(&self.encodings),
            compressed,
            uncompressed,
            or_dash(self.nulls),
            min,
            max,
        ]
    }
}
