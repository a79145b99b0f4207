//! GZIP and ZLIB.

use std::io::{Read, Write};

use tightwire::tfrecord::Compression::{Gzip, Zlib};
use tightwire::tfrecord::ErrorKind::{BadCompression, BadLength, Truncated};
use tightwire::tfrecord::{Reader, Writer};

use crate::support::*;

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let builder = flate2::GzBuilder::new().filename("named.tfrecord");
    let mut encoder = builder.write(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

#[test]
fn ordinary_decoders_read_what_we_write() {
    let records = random_records(2);
    let (gzip, zlib) = (written(&records, Gzip), written(&records, Zlib));
    let mut both = Vec::new();
    flate2::read::GzDecoder::new(&gzip[..])
        .read_to_end(&mut both)
        .unwrap();
    flate2::read::ZlibDecoder::new(&zlib[..])
        .read_to_end(&mut both)
        .unwrap();
    assert!(both == plain(&records).repeat(2));
    for file in [gzip, zlib] {
        assert!(outcome(Reader::detect(&file[..])) == intact(&records));
    }
}

#[test]
fn members_may_end_anywhere_and_be_empty() {
    let file = plain(&THREE);
    for split in 0..=file.len() {
        let members = [&file[..split], &[], &file[split..]].map(gzip).concat();
        assert_eq!(
            outcome(Reader::detect(Trickle::new(&members, split + 1))),
            intact(&THREE)
        );
    }
}

#[test]
fn every_prefix_is_truncated_and_resumes() {
    for (compression, records) in [(Gzip, &THREE[..]), (Zlib, &THREE), (Gzip, &[]), (Zlib, &[])] {
        let file = written(records, compression);
        for cut in 0..file.len() {
            let told = Reader::with_compression(growing(&file[..cut]), compression);
            for mut reader in [told, Reader::detect_named(growing(&file[..cut]), "data.gz")] {
                let mut read = Vec::new();
                assert_eq!(
                    drain(&mut reader, &mut read),
                    Some(Truncated),
                    "cut at {cut}"
                );
                reader.get_mut().extend(&file[cut..]);
                assert_eq!(drain(&mut reader, &mut read), None);
                assert_eq!(read, records);
            }
        }
    }
}

#[test]
fn no_flipped_bit_changes_the_records_in_silence() {
    for compression in [Gzip, Zlib] {
        let file = written(&THREE, compression);
        for bit in 0..file.len() * 8 {
            let mut file = file.clone();
            file[bit / 8] ^= 1 << (bit % 8);
            let read = outcome(Reader::detect(&file[..]));
            let in_trailer = bit / 8 >= file.len() - 4;
            assert!(read.iter().any(Result::is_err) || (read == intact(&THREE) && !in_trailer));
            assert!(
                read.iter()
                    .flatten()
                    .all(|record| THREE.contains(&&record[..]))
            );
        }
    }
}

#[test]
fn damage_after_the_records_is_reported_after_them_and_stays() {
    let mut bad_trailer = written(&THREE, Gzip);
    *bad_trailer.last_mut().unwrap() ^= 1;
    let padded = [written(&THREE, Gzip), vec![0]].concat();
    for file in [bad_trailer, padded, written(&THREE, Zlib).repeat(2)] {
        let (mut reader, mut read) = (Reader::detect(&file[..]), Vec::new());
        assert_eq!(drain(&mut reader, &mut read), Some(BadCompression));
        assert_eq!(read, THREE);
        assert_eq!(outcome(reader), [Err((BadCompression, 3, 85))]);
    }
}

#[test]
fn flushed_records_can_be_read_at_once() {
    for compression in [Gzip, Zlib] {
        let mut writer = Writer::with_compression(Vec::new(), compression);
        let (mut reader, mut sent) = (Reader::detect(growing(&[])), 0);
        assert_eq!(reader.next_record().unwrap(), None);
        for record in random_records(3) {
            writer.write_record(&record).unwrap();
            writer.flush().unwrap();
            writer.flush().unwrap();
            reader.get_mut().extend(&writer.get_ref()[sent..]);
            sent = writer.get_ref().len();
            assert!(reader.next_record().unwrap().unwrap() == record);
            assert_eq!(reader.next_record().unwrap_err().kind(), Truncated);
        }
    }
}

#[test]
fn a_plain_reader_says_what_the_input_looks_like() {
    assert_eq!(outcome(Reader::detect(&gzip(&hi())[..])), intact(&[b"hi"]));
    for (file, kind) in [(gzip(&hi()), "gzip"), (written(&THREE, Zlib), "zlib")] {
        assert_eq!(
            Reader::new(&file[..])
                .next_record()
                .unwrap_err()
                .to_string(),
            format!("bad length checksum at offset 0 (record 0): the input looks like {kind}")
        );
    }
}

#[test]
fn a_plain_file_that_starts_like_a_compressed_one_is_plain() {
    for len in [0x0178, 0x9c78, 0x08_8b1f] {
        let records = [vec![1; len]];
        let file = plain(&records);
        assert!(outcome(Reader::detect_named(&file[..], "data.gz")) == intact(&records));
        assert_eq!(
            outcome(Reader::detect(&file[..11])),
            [Err((Truncated, 0, 0))]
        );
    }
    let mut damaged = plain(&[[1; 0x0178]]);
    damaged[9] ^= 1;
    assert_eq!(
        outcome(Reader::detect(&damaged[..])),
        [Err((BadLength, 0, 0))]
    );
}
