//! Index files and random access.

use std::io::{self, Cursor};

use tightwire::tfrecord::ErrorKind::{BadIndex, BadLength, BadPayload, Truncated};
use tightwire::tfrecord::{Compression, Index, IndexedReader, Reader};

use crate::support::*;

fn index_of(file: &[u8]) -> Result<Index, Fault> {
    Index::build(Reader::detect(file)).map_err(fault)
}

#[test]
fn an_index_is_a_line_a_record() {
    let (index, mut text) = (index_of(&plain(&THREE)).unwrap(), Vec::new());
    index.write(&mut text).unwrap();
    assert_eq!(text, b"0 28\n28 29\n57 28\n");
    for saved in [
        "0 28\n28 29\n57 28\n",
        "\u{feff}0 28\r\n28\t29 \r\n\r\n57 28",
    ] {
        assert_eq!(Index::read(saved.as_bytes()).unwrap(), index);
    }
}

#[test]
fn a_bad_line_is_named() {
    for line in [
        "28",
        "28 29 1",
        "-1 29",
        "28 18446744073709551616",
        "\x1b[2J",
        &" ".repeat(300),
    ] {
        let message = Index::read(format!("0 28\n{line}\n").as_bytes())
            .unwrap_err()
            .to_string();
        assert!(
            message.starts_with("line 2 of the index") && !message.contains('\x1b'),
            "{message}"
        );
    }
    assert_eq!(
        Index::read(io::repeat(b'1')).unwrap_err().kind(),
        io::ErrorKind::InvalidData
    );
}

#[test]
fn damaged_and_compressed_files_get_no_index() {
    assert_eq!(index_of(&plain(&THREE)[..80]), Err((Truncated, 2, 57)));
    assert_eq!(
        index_of(&written(&THREE, Compression::Gzip)),
        Err((BadIndex, 0, 0))
    );
}

#[test]
fn records_are_read_in_any_order() {
    let (records, mut rng) = (random_records(4), fastrand::Rng::with_seed(4));
    let file = plain(&records);
    let mut input = Cursor::new(&file);
    input.set_position(5);
    let mut reader = IndexedReader::new(input, index_of(&file).unwrap());
    for number in (0..24).chain((0..500).map(|_| rng.usize(..24))) {
        assert!(reader.get(number).unwrap() == records[number]);
    }
    assert_eq!(reader.get(24).unwrap_err().kind(), BadIndex);
}

#[test]
fn shards_cover_every_record_once() {
    let index = index_of(&hi().repeat(10)).unwrap();
    for workers in 1..14 {
        let shards = (0..workers).map(|worker| index.shard(worker, workers));
        assert!(
            shards
                .clone()
                .all(|shard| shard.len().abs_diff(10 / workers) <= 1)
        );
        assert!(shards.flatten().eq(0..10));
    }
}

#[test]
fn a_stale_index_is_an_error_for_its_wrong_entries_only() {
    let mut file = plain(&THREE);
    file[70] ^= 1;
    let text = "0 29\n1 28\n57 28\n85 28\n0 18446744073709551615\n28 29\n";
    let mut reader = IndexedReader::new(Cursor::new(file), Index::read(text.as_bytes()).unwrap());
    let faults = [
        (BadIndex, 0, 0),
        (BadLength, 1, 1),
        (BadPayload, 2, 57),
        (Truncated, 3, 85),
        (BadIndex, 4, 0),
    ];
    for (number, expected) in faults.into_iter().enumerate() {
        assert_eq!(fault(reader.get(number).unwrap_err()), expected);
        assert_eq!(reader.get(5).unwrap(), THREE[1]);
    }
}
