//! Aligned tables, and the cells that several of them have.

use std::fmt::{Debug, Display};
use std::io::{self, Write};

use example_support::printable;
use tabwriter::TabWriter;
use tightwire::parquet::Node;

/// Longer text and binary values are cut to this many characters.
const MAX_CHARS: usize = 40;

pub struct Table<W: Write>(TabWriter<W>);

impl<W: Write> Table<W> {
    pub fn new(out: W, titles: &[&str]) -> io::Result<Self> {
        let mut table = Self(TabWriter::new(out));
        if !titles.is_empty() {
            table.row(titles)?;
        }
        Ok(table)
    }

    pub fn row(&mut self, cells: &[impl AsRef<str>]) -> io::Result<()> {
        let cells: Vec<&str> = cells.iter().map(AsRef::as_ref).collect();
        self.0
            .write_all(format!("{}\n", cells.join("\t").trim_end()).as_bytes())
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.0.flush()
    }
}

pub fn path(node: Node<'_>) -> String {
    printable(&node.path().join(".")).into()
}

pub fn or_dash(value: Option<impl Display>) -> String {
    value.map_or("-".into(), |value| value.to_string())
}

pub fn size(bytes: i64) -> String {
    u64::try_from(bytes).map_or_else(
        |_| bytes.to_string(),
        |bytes| bytesize::ByteSize(bytes).to_string(),
    )
}

pub fn names(values: impl IntoIterator<Item = impl Debug>) -> String {
    let names: Vec<_> = values
        .into_iter()
        .map(|value| format!("{value:?}"))
        .collect();
    or_dash((!names.is_empty()).then(|| names.join(",")))
}

/// Quoted if the bytes are text, and in hex otherwise.
pub fn text(bytes: &[u8]) -> String {
    let Ok(text) = str::from_utf8(bytes) else {
        return binary(bytes);
    };
    match text.char_indices().nth(MAX_CHARS) {
        Some((cut, _)) => format!("{:?}... ({} bytes)", &text[..cut], text.len()),
        None => format!("{text:?}"),
    }
}

pub fn binary(bytes: &[u8]) -> String {
    match bytes.split_at_checked(MAX_CHARS / 2) {
        Some((start, [_, ..])) => format!("0x{}... ({} bytes)", hex::encode(start), bytes.len()),
        _ => format!("0x{}", hex::encode(bytes)),
    }
}
