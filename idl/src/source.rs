//! The text of IDL files, and places in it.

use std::ops::Range;
use std::path::PathBuf;

/// A range of bytes in one file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Span {
    /// The file's index among the sources.
    pub file: usize,
    /// The first byte.
    pub start: usize,
    /// The byte after the last.
    pub end: usize,
}

impl Span {
    /// The bytes, to index the file's text with.
    pub fn range(self) -> Range<usize> {
        self.start..self.end
    }

    /// From the start of `self` to the end of `last`.
    pub fn to(self, last: Span) -> Span {
        Span {
            end: last.end,
            ..self
        }
    }
}

/// One IDL file as it was read.
#[derive(Debug)]
pub struct Source {
    /// As it was given, or found.
    pub path: PathBuf,
    /// Without any byte-order mark, and with each line ending in `\n`.
    pub text: String,
    /// Where `text` stands in for bytes that were not UTF-8, ascending. Comments may hold these.
    replaced: Vec<usize>,
}

impl Source {
    pub(crate) fn new(path: PathBuf, bytes: &[u8]) -> Self {
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let mut text = String::with_capacity(bytes.len());
        let mut replaced = Vec::new();
        for chunk in bytes.utf8_chunks() {
            text.push_str(&chunk.valid().replace("\r\n", "\n").replace('\r', "\n"));
            if !chunk.invalid().is_empty() {
                replaced.push(text.len());
                text.push(char::REPLACEMENT_CHARACTER);
            }
        }
        Self {
            path,
            text,
            replaced,
        }
    }

    /// Whether the bytes behind `span` were UTF-8.
    pub(crate) fn is_utf8(&self, span: Span) -> bool {
        let next = self.replaced.partition_point(|&at| at < span.start);
        self.replaced.get(next).is_none_or(|&at| at >= span.end)
    }

    /// The path in a form that is safe to print.
    pub fn name(&self) -> String {
        crate::diagnostic::printable(&self.path.to_string_lossy())
    }

    /// The file's name without its extension, which other files put before its definitions.
    pub fn stem(&self) -> String {
        self.path
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned()
    }
}
