//! Each kind of bad file has an error of its own.

use std::io::Cursor;

use tightwire::parquet::*;

use crate::sample::{ORDERS, file, first_chunk};

/// The error, which must be the same from memory and from a reader.
fn failure(file: &[u8]) -> (ErrorKind, String) {
    let errors = [
        Footer::from_file(file).unwrap_err(),
        OwnedFooter::read(Cursor::new(file)).unwrap_err(),
    ];
    assert_eq!(errors[0].to_string(), errors[1].to_string());
    (errors[0].kind(), errors[0].to_string())
}

#[test]
fn another_kind_of_file() {
    assert_eq!(
        failure(b""),
        (
            ErrorKind::NotParquet,
            "not a Parquet file: it is empty".into()
        )
    );
    assert_eq!(
        failure(b"id,\nitem,price\n1,tea").1,
        "not a Parquet file: it starts with \"id,\\n\", not \"PAR1\""
    );
    assert_eq!(
        RawFooter::from_tail(b"some other ending", 100)
            .unwrap_err()
            .kind(),
        ErrorKind::NotParquet
    );
}

#[test]
fn every_truncation() {
    for len in 4..ORDERS.len() {
        assert_eq!(failure(&ORDERS[..len]).0, ErrorKind::CutShort);
    }
}

#[test]
fn a_footer_longer_than_its_file() {
    let message =
        "the footer's length is 4294967295, but the file has room for 2 bytes (at byte 6)";
    assert_eq!(
        failure(b"PAR1..\xff\xff\xff\xffPAR1"),
        (ErrorKind::OutOfBounds, message.into())
    );
}

#[test]
fn a_damaged_chunk_is_named_with_its_offset_in_the_file() {
    let mut file = file(&[], |_, _| {});
    let codec = file
        .windows(4)
        .position(|bytes| bytes == b"\x18\x01a\x15")
        .unwrap()
        + 3;
    file[codec] = 0x18;
    let message = format!(
        "FileMetaData.row_groups[0].columns[0].meta_data.codec: expected i32, found binary (at byte {})",
        codec + 1
    );
    assert_eq!(failure(&file), (ErrorKind::Thrift, message));
}

#[test]
fn offsets_outside_the_file() {
    for (offset, len) in [(-1, 1), (4, -1), (2, 1), (4, 11), (i64::MAX, i32::MAX)] {
        let file = file(&[0; 10], |chunk, _| {
            let metadata = chunk.meta_data.as_mut().unwrap();
            (metadata.data_page_offset, metadata.total_compressed_size) = (offset, len.into());
            (chunk.column_index_offset, chunk.column_index_length) = (Some(offset), Some(len));
        });
        let footer = Footer::from_file(&file).unwrap();
        let error = footer.chunk_range(&first_chunk(&footer)).unwrap_err();
        let message = format!(
            "the chunk of column \"a\" has offset {offset} and length {len}, but the file's data is bytes 4..14"
        );
        assert_eq!(
            (error.kind(), error.to_string()),
            (ErrorKind::OutOfBounds, message)
        );
        assert_eq!(
            footer
                .column_index(&first_chunk(&footer), &file)
                .unwrap_err()
                .kind(),
            ErrorKind::OutOfBounds
        );
    }
}

#[test]
fn chunks_whose_pages_cannot_be_read() {
    let kind = |change: fn(&mut ColumnChunk<'_>)| {
        let file = file(&[], |chunk, _| change(chunk));
        let footer = Footer::from_file(&file).unwrap();
        footer
            .pages(&first_chunk(&footer), &file)
            .unwrap_err()
            .kind()
    };
    assert_eq!(
        kind(|chunk| chunk.meta_data = None),
        ErrorKind::NoChunkMetadata
    );
    assert_eq!(
        kind(|chunk| chunk.file_path = Some("part-0.parquet".into())),
        ErrorKind::ExternalChunk
    );
    let encrypt = |chunk: &mut ColumnChunk<'_>| {
        chunk.crypto_metadata = Some(Box::new(ColumnCryptoMetaData::EncryptionWithFooterKey(
            Default::default(),
        )));
    };
    assert_eq!(kind(encrypt), ErrorKind::EncryptedColumn);
}

#[test]
fn row_groups_that_do_not_match_the_schema() {
    let file = file(&[], |_, metadata| {
        metadata.row_groups.push(RowGroup::default())
    });
    let error = Footer::from_file(&file).unwrap().schema().unwrap_err();
    assert_eq!(
        error.to_string(),
        "FileMetaData.row_groups[0] has 0 chunks, but the schema has 1 columns"
    );
}

#[test]
fn an_encrypted_footer_shows_its_crypto_metadata() {
    let file = b"PARE\x1c\x1c\x00\x00\x18\x01k\x00secret\x0e\x00\x00\x00PARE";
    assert_eq!(failure(file).0, ErrorKind::EncryptedFooter);
    let crypto = RawFooter::from_file(file)
        .unwrap()
        .crypto_metadata()
        .unwrap()
        .unwrap();
    assert_eq!(crypto.key_metadata.as_deref(), Some(&b"k"[..]));
    assert_eq!(
        RawFooter::from_file(ORDERS)
            .unwrap()
            .crypto_metadata()
            .unwrap(),
        None
    );
}

#[test]
fn no_changed_byte_causes_a_panic() {
    let mut walked = 0;
    for (place, mask) in
        (0..ORDERS.len()).flat_map(|place| [1, 0x10, 0x80, 0xff].map(|mask| (place, mask)))
    {
        let mut file = ORDERS.to_vec();
        file[place] ^= mask;
        let Ok(footer) = Footer::from_file(&file) else {
            continue;
        };
        let _ = footer.schema();
        for chunk in footer
            .metadata
            .row_groups
            .iter()
            .flat_map(|group| &group.columns)
        {
            walked += footer.pages(&chunk, &file).map_or(0, Iterator::count);
        }
    }
    assert!(walked > 10_000);
}
