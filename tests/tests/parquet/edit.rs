//! Changing footers.

use std::io::Cursor;

use tightwire::parquet::*;

use crate::sample::{ORDERS, file, first_chunk};

fn rewrite(original: &[u8], change: impl FnOnce(&mut FileMetaData<'_>)) -> Result<Vec<u8>, Error> {
    let mut footer = Footer::from_file(original)?;
    change(&mut footer.metadata);
    let mut output = Vec::new();
    let written = footer.write_file(Cursor::new(original), &mut output);
    assert_eq!(written.is_ok(), !output.is_empty());
    written.map(|()| output)
}

#[test]
fn an_unchanged_footer_gives_the_same_file() {
    assert_eq!(rewrite(ORDERS, |_| {}).unwrap(), ORDERS);
}

#[test]
fn keys_are_added_replaced_and_removed() {
    let added = rewrite(ORDERS, |metadata| {
        metadata.set_key_value("owner", "a");
        metadata.set_key_value("owner", &b"\xff"[..]);
    });
    let added = added.unwrap();
    let metadata = Footer::from_file(&added).unwrap().metadata;
    assert_eq!(
        metadata.key_value("owner").unwrap().value.as_deref(),
        Some(&b"\xff"[..])
    );
    assert_eq!(metadata.key_value_metadata.unwrap().len(), 2);
    assert_eq!(
        rewrite(&added, |metadata| metadata.remove_key_value("owner")).unwrap(),
        ORDERS
    );
}

#[test]
fn row_groups_can_be_removed() {
    let output = rewrite(ORDERS, |metadata| {
        metadata.row_groups[1].ordinal = Some(1);
        metadata.row_groups.remove(0);
        metadata.recount_rows();
    });
    let output = output.unwrap();
    let footer = Footer::from_file(&output).unwrap();
    assert_eq!(
        (
            footer.metadata.num_rows,
            footer.metadata.row_groups[0].ordinal
        ),
        (2, Some(0))
    );
    assert_eq!(
        footer
            .pages(&first_chunk(&footer), &output)
            .unwrap()
            .flatten()
            .count(),
        2
    );
}

#[test]
fn unknown_fields_survive_an_edit_and_the_extension_stays_last() {
    let original = file(&[], |chunk, metadata| {
        chunk
            .meta_data
            .as_mut()
            .unwrap()
            .unknown_fields
            .push(99, &7)
            .unwrap();
        metadata.unknown_fields.push(-16384, "extension").unwrap();
    });
    let output = rewrite(&original, |metadata| {
        metadata.row_groups[0].columns.to_mut()[0].file_offset = 4;
        metadata.set_key_value("a", "b");
    });
    let output = output.unwrap();
    assert!(output[..output.len() - 8].ends_with(b"\x08\xff\xff\x01\x09extension\x00"));
    let chunk = first_chunk(&Footer::from_file(&output).unwrap());
    assert_eq!(
        (
            chunk.file_offset,
            chunk
                .meta_data
                .unwrap()
                .unknown_fields
                .get(99)
                .unwrap()
                .bytes()
        ),
        (4, &[14][..])
    );
}

#[test]
fn bytes_after_the_struct_survive_an_edit() {
    let (start, trailer) = ORDERS.split_last_chunk::<8>().unwrap();
    let len = u32::from_le_bytes(*trailer.first_chunk().unwrap()) + 5;
    let original = [start, b"extra", &len.to_le_bytes(), b"PAR1"].concat();
    assert_eq!(rewrite(&original, |_| {}).unwrap(), original);
    let output = rewrite(&original, |metadata| metadata.set_key_value("a", "b")).unwrap();
    assert!(output[..output.len() - 8].ends_with(b"\0extra"));
    let metadata = Footer::from_file(&output).unwrap().metadata;
    assert!(metadata.key_value("a").is_some());
}

#[test]
fn a_signed_footer_is_not_written_even_without_its_signature() {
    let signed = file(&[], |_, metadata| {
        metadata.encryption_algorithm = Some(EncryptionAlgorithm::AesGcmV1(Default::default()))
    });
    let error = rewrite(&signed, |metadata| metadata.encryption_algorithm = None).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::SignedFooter);
}

#[test]
fn a_source_that_has_shrunk_is_reported() {
    let error = Footer::from_file(ORDERS)
        .unwrap()
        .write_file(Cursor::new(&ORDERS[..9]), Vec::new())
        .unwrap_err();
    assert_eq!(
        (error.kind(), error.offset()),
        (ErrorKind::CutShort, Some(9))
    );
}
