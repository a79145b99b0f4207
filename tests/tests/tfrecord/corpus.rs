//! Files written by TensorFlow and others.

use sha2::{Digest, Sha256};
use tightwire::tfrecord::ErrorKind::{BadCompression, BadLength, BadPayload, Truncated};
use tightwire::tfrecord::{Compression, Index, Reader};
use tightwire_tests::corpus;

use crate::support::*;

fn open(file: &str) -> Reader<std::fs::File> {
    Reader::open(corpus::path(&format!("tfrecord/{file}"))).unwrap()
}

#[test]
#[ignore = "needs the corpus"]
fn valid_files_give_what_tensorflow_gives() {
    let rows = corpus::tsv("tfrecord/index.tsv");
    let mut checked = 0;
    for row in rows
        .iter()
        .filter(|row| !row["file"].starts_with("damaged/"))
    {
        let file = row["file"].as_str();
        let compression = match row["compression"].as_str() {
            "NONE" => Compression::None,
            "GZIP" => Compression::Gzip,
            "ZLIB" => Compression::Zlib,
            _ => {
                assert_eq!(outcome(open(file)), [Err((BadLength, 0, 0))], "{file}");
                continue;
            }
        };
        // TensorFlow stops at an empty member; the file without one has the same records.
        let twin = file.replace("-empty-member", "");
        let expected = rows.iter().find(|row| row["file"] == twin).unwrap();
        for reader in [
            open(file),
            Reader::with_compression(open(file).into_inner(), compression),
        ] {
            let records: Vec<_> = reader.into_iter().collect::<Result<_, _>>().expect(file);
            assert_eq!(records.len().to_string(), expected["records"], "{file}");
            assert_eq!(
                hex::encode(Sha256::digest(records.concat())),
                expected["payload_sha256"],
                "{file}"
            );
        }
        checked += 1;
    }
    assert_eq!(checked, 21);
}

#[test]
#[ignore = "needs the corpus"]
fn every_damaged_file_is_reported_with_its_place() {
    let rows = corpus::tsv("tfrecord/index.tsv");
    let names: Vec<_> = rows
        .iter()
        .filter_map(|row| row["file"].strip_prefix("damaged/"))
        .collect();
    assert_eq!(names.len(), 20);
    for name in names {
        let (kind, record) = match name {
            "bad-trailer-crc.tfrecord.gz"
            | "concatenated.tfrecord.zz"
            | "zero-padded.tfrecord.gz" => (BadCompression, 3),
            "zero-padded.tfrecord" => (BadLength, 3),
            "zero-bytes.tfrecord.gz" => (Truncated, 0),
            _ if name.starts_with("bad-length") => (BadLength, 1),
            _ if name.starts_with("bad-payload") => (BadPayload, 1),
            _ if name.starts_with("cut-") => (Truncated, 2),
            _ => (Truncated, 3),
        };
        let mut expected = intact(&THREE[..record]);
        expected.push(Err((kind, record as u64, OFFSETS[record] as u64)));
        if kind == BadPayload {
            expected.extend(intact(&THREE[2..]));
        }
        assert_eq!(
            outcome(open(&format!("damaged/{name}"))),
            expected,
            "{name}"
        );
    }
}

#[test]
#[ignore = "needs the corpus"]
fn we_write_the_bytes_of_tensorflow() {
    assert_eq!(plain(&THREE), corpus::bytes("tfrecord/made/three.tfrecord"));
    let sizes = Index::read(&corpus::bytes("tfrecord/made/sizes.idx")[..]).unwrap();
    let record = |(i, size): (u64, u64)| {
        (0..size - 16)
            .map(|j| (31 * i + 7 * j + (j >> 8)) as u8)
            .collect()
    };
    let records: Vec<Vec<u8>> = (0..)
        .zip(sizes.entries().iter().map(|entry| entry.size))
        .map(record)
        .collect();
    assert!(plain(&records) == corpus::bytes("tfrecord/made/sizes.tfrecord"));
}

#[test]
#[ignore = "needs the corpus"]
fn we_write_the_indexes_of_the_python_tool() {
    for name in ["sizes", "examples"] {
        let mut text = Vec::new();
        Index::build(open(&format!("made/{name}.tfrecord")))
            .unwrap()
            .write(&mut text)
            .unwrap();
        assert_eq!(text, corpus::bytes(&format!("tfrecord/made/{name}.idx")));
    }
}
