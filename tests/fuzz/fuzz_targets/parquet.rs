//! A whole Parquet file: opened in each way, walked to its last page, and written back.

#![no_main]

use std::io::Cursor;

use tightwire::parquet::{ColumnChunk, Error, Footer, OwnedFooter, RawFooter};
use tightwire::{IntoStatic, thrift};

fn walk(footer: &Footer<'_>, chunk: &ColumnChunk<'_>, file: &[u8]) {
    let _ = footer.column_index(chunk, file);
    let _ = footer.offset_index(chunk, file);
    let _ = footer.bloom_filter_header(chunk, file);
    let (Ok(pages), Ok(mut reader)) = (
        footer.pages(chunk, file),
        footer.read_pages(chunk, Cursor::new(file)),
    ) else {
        return;
    };
    for page in pages {
        match (page, reader.next().unwrap()) {
            (Ok(page), Ok(read)) => {
                assert_eq!((page.offset, &page.header), (read.offset, &read.header));
                assert_eq!(page.body, reader.read_body(&read).unwrap());
            }
            (page, read) => {
                assert_eq!(page.unwrap_err().to_string(), read.unwrap_err().to_string())
            }
        }
    }
    assert!(reader.next().is_none());
}

fn encoded(footer: Result<&Footer<'_>, &Error>) -> Result<Vec<u8>, String> {
    let fully_decoded = |footer: &Footer<'_>| {
        let mut metadata = footer.metadata.clone().into_static();
        for group in &mut metadata.row_groups {
            group.columns.to_mut();
        }
        thrift::to_vec(&metadata).unwrap()
    };
    footer.map(fully_decoded).map_err(Error::to_string)
}

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let opened = Footer::from_file(file);
    let expected = encoded(opened.as_ref());
    assert_eq!(
        encoded(
            OwnedFooter::read(Cursor::new(file))
                .as_ref()
                .map(OwnedFooter::get)
        ),
        expected
    );
    let Ok(raw) = RawFooter::from_file(file) else {
        return;
    };
    let _ = raw.crypto_metadata();
    let mut visited = Vec::new();
    if let Ok(footer) = raw.visit_chunks(|group, column, chunk| {
        visited.push((group, column, thrift::to_vec(chunk).unwrap()))
    }) {
        assert_eq!(encoded(Ok(&footer)), expected);
        let kept = footer.metadata.clone().into_static();
        for (group, column, chunk) in visited {
            let indexed = footer.metadata.row_groups[group]
                .columns
                .get(column)
                .unwrap();
            assert_eq!(thrift::to_vec(&indexed).unwrap(), chunk);
            let lent = kept.row_groups[group].columns.with(column, thrift::to_vec);
            assert_eq!(lent.unwrap().unwrap(), chunk);
        }
    }
    let Ok(footer) = opened else {
        return;
    };
    if let Ok(schema) = footer.schema() {
        for (index, leaf) in schema.columns().enumerate() {
            assert_eq!(
                (leaf.column(), leaf.columns()),
                (Some(index), index..index + 1)
            );
            assert!(leaf.max_repetition_level() <= leaf.max_definition_level());
            assert!(
                schema
                    .find(leaf.path())
                    .is_none_or(|found| found.path() == leaf.path())
            );
            let _ = leaf.logical_type();
        }
    }
    for group in &footer.metadata.row_groups {
        group.columns.for_each(|chunk| walk(&footer, chunk, file));
    }
    let mut copy = Vec::new();
    if footer.write_file(Cursor::new(file), &mut copy).is_ok() {
        assert_eq!(encoded(Footer::from_file(&copy).as_ref()), expected);
    }
});
