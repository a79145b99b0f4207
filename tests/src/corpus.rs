//! Reads the corpus of real files in place.

use std::collections::HashMap;
use std::path::PathBuf;

/// The place of `relative` under `TIGHTWIRE_CORPUS`. Panics if it is missing.
pub fn path(relative: &str) -> PathBuf {
    let root = std::env::var_os("TIGHTWIRE_CORPUS").expect("set TIGHTWIRE_CORPUS to the corpus");
    let path = PathBuf::from(root).join(relative);
    assert!(path.exists(), "{} is missing", path.display());
    path
}

/// The bytes of a corpus file.
pub fn bytes(relative: &str) -> Vec<u8> {
    std::fs::read(path(relative)).unwrap()
}

/// The text of a corpus file.
pub fn text(relative: &str) -> String {
    std::fs::read_to_string(path(relative)).unwrap()
}

/// The rows of a tab-separated file, keyed by the names in its header.
pub fn tsv(relative: &str) -> Vec<HashMap<String, String>> {
    let text = text(relative);
    let mut lines = text.lines().map(|line| line.split('\t').map(String::from));
    let header = lines.next().expect("a header line");
    lines.map(|row| header.clone().zip(row).collect()).collect()
}

/// The values of a file with one JSON document a line.
pub fn jsonl(relative: &str) -> Vec<serde_json::Value> {
    let parse = |line| serde_json::from_str(line).unwrap();
    text(relative).lines().map(parse).collect()
}
