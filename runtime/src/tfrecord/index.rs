//! The places of a file's records, and the `.idx` text that holds them.

use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};
use std::ops::Range;
use std::sync::Arc;

use super::frame::FRAMING_LEN;
use super::{Error, ErrorKind, Reader};

/// Far more than two 64-bit numbers need. It stops a file that is no index from being read whole.
const MAX_LINE_LEN: u64 = 256;

/// Where one record is in a plain file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct IndexEntry {
    /// The offset of the record's header.
    pub offset: u64,
    /// The payload's length plus the 16 bytes of framing.
    pub size: u64,
}

/// The places of a plain file's records, as in the `.idx` files of NVIDIA DALI: a line
/// `<offset> <size>` for each record. Clones share their entries.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Index(Arc<Vec<IndexEntry>>);

impl Index {
    /// Reads and checks all the remaining records. Damage is an error, and so is compression.
    pub fn build(mut reader: Reader<impl Read>) -> Result<Self, Error> {
        let mut entries = Vec::new();
        loop {
            let skipped = reader.skip_record();
            if reader.is_compressed() {
                return Err(
                    Error::new(ErrorKind::BadIndex).because("a compressed file cannot be indexed")
                );
            }
            let Some(len) = skipped? else {
                return Ok(Self(Arc::new(entries)));
            };
            let size = len + FRAMING_LEN as u64;
            entries.push(IndexEntry {
                offset: reader.offset() - size,
                size,
            });
        }
    }

    /// Parses an `.idx` file. A line that is not an entry is an error of the kind `InvalidData`.
    pub fn read(input: impl Read) -> io::Result<Self> {
        let (mut input, mut line, mut entries) = (BufReader::new(input), Vec::new(), Vec::new());
        for number in 1_u64.. {
            line.clear();
            let len = input
                .by_ref()
                .take(MAX_LINE_LEN)
                .read_until(b'\n', &mut line)?;
            if len == 0 {
                break;
            }
            let is_whole = (len as u64) < MAX_LINE_LEN;
            let text = line
                .strip_prefix("\u{feff}".as_bytes())
                .unwrap_or(&line)
                .trim_ascii();
            match parse_entry(text) {
                Some(entry) if is_whole => entries.push(entry),
                None if is_whole && text.is_empty() => {}
                _ => {
                    let found = text[..text.len().min(48)].escape_ascii();
                    let message =
                        format!("line {number} of the index is not `<offset> <size>`: \"{found}\"");
                    return Err(io::Error::new(io::ErrorKind::InvalidData, message));
                }
            }
        }
        Ok(Self(Arc::new(entries)))
    }

    /// Writes an `.idx` file.
    pub fn write(&self, output: impl Write) -> io::Result<()> {
        let mut output = BufWriter::with_capacity(1 << 20, output);
        for IndexEntry { offset, size } in self.entries() {
            writeln!(output, "{offset} {size}")?;
        }
        output.flush()
    }

    /// An entry for each record.
    pub fn entries(&self) -> &[IndexEntry] {
        &self.0
    }

    /// The record numbers for one of `workers`. The shares are consecutive, cover every record
    /// once, and differ in length by one at most.
    ///
    /// # Panics
    ///
    /// Unless `worker < workers`.
    pub fn shard(&self, worker: usize, workers: usize) -> Range<usize> {
        assert!(
            worker < workers,
            "worker {worker} is not one of {workers}, counted from 0"
        );
        let start =
            |worker: usize| (self.0.len() as u128 * worker as u128 / workers as u128) as usize;
        start(worker)..start(worker + 1)
    }
}

impl FromIterator<IndexEntry> for Index {
    fn from_iter<I: IntoIterator<Item = IndexEntry>>(entries: I) -> Self {
        Self(Arc::new(entries.into_iter().collect()))
    }
}

fn parse_entry(line: &[u8]) -> Option<IndexEntry> {
    let mut numbers = str::from_utf8(line)
        .ok()?
        .split_ascii_whitespace()
        .map(str::parse);
    match (numbers.next()?, numbers.next()?, numbers.next()) {
        (Ok(offset), Ok(size), None) => Some(IndexEntry { offset, size }),
        _ => None,
    }
}
