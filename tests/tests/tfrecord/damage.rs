//! Cut and corrupted plain files.

use std::io::{self, Read};

use tightwire::tfrecord::ErrorKind::{BadLength, BadPayload, Io, Truncated};
use tightwire::tfrecord::Reader;

use crate::support::*;

fn record_at(byte: usize) -> usize {
    OFFSETS.iter().rposition(|&offset| offset <= byte).unwrap()
}

#[test]
fn every_prefix_is_whole_or_truncated() {
    let file = plain(&THREE);
    for len in 0..=file.len() {
        let record = record_at(len);
        let mut expected = intact(&THREE[..record]);
        if len != OFFSETS[record] {
            expected.push(Err((Truncated, record as u64, OFFSETS[record] as u64)));
        }
        assert_reads_as(&file[..len], &expected);
    }
}

#[test]
fn every_flipped_bit_is_found_in_its_record() {
    for bit in 0..OFFSETS[3] * 8 {
        let mut file = plain(&THREE);
        file[bit / 8] ^= 1 << (bit % 8);
        let record = record_at(bit / 8);
        let in_header = bit / 8 < OFFSETS[record] + 12;
        let mut expected = intact(if in_header { &THREE[..=record] } else { &THREE });
        let kind = if in_header { BadLength } else { BadPayload };
        expected[record] = Err((kind, record as u64, OFFSETS[record] as u64));
        assert_reads_as(&file, &expected);
    }
}

#[test]
fn a_cut_record_is_read_once_the_rest_arrives() {
    let hi = hi();
    for cut in 1..hi.len() {
        let mut reader = Reader::new(growing(&[&hi, &hi[..cut]].concat()));
        assert_eq!(reader.next_record().unwrap().unwrap(), b"hi");
        for _ in 0..2 {
            let error = reader.next_record().unwrap_err();
            assert_eq!(error.to_string(), "truncated at offset 18 (record 1)");
        }
        reader.get_mut().extend(&hi[cut..]);
        assert_eq!(reader.next_record().unwrap().unwrap(), b"hi");
        assert_eq!(reader.next_record().unwrap(), None);
        reader.get_mut().extend(&hi);
        assert_eq!(reader.next_record().unwrap().unwrap(), b"hi");
    }
}

#[test]
fn reading_goes_on_after_a_bad_payload() {
    let mut file = hi().repeat(2);
    file[12] = 0x69;
    assert_reads_as(&file, &vec![Err((BadPayload, 0, 0)), Ok(b"hi".to_vec())]);

    let mut unchecked = Reader::new(&file[..]);
    unchecked.set_verify_payloads(false);
    assert_eq!(outcome(unchecked), intact(&[b"ii", b"hi"]));
}

#[test]
fn a_bad_length_fails_every_later_call() {
    let mut file = hi().repeat(2);
    file[0] = 3;
    let mut reader = Reader::new(&file[..]);
    reader.set_verify_payloads(false);
    let errors = [
        reader.peek_len().unwrap_err(),
        reader.next_record().unwrap_err(),
        reader.read_into(&mut []).unwrap_err(),
        reader.skip_record().unwrap_err(),
    ];
    assert_eq!(errors.map(fault), [(BadLength, 0, 0); 4]);

    let mut records = reader.into_iter();
    assert!(records.next().unwrap().is_err() && records.next().is_none());
    assert_eq!(outcome(records.into_reader()), [Err((BadLength, 0, 0))]);
}

#[test]
fn zero_padding_is_no_header() {
    let file = [hi(), vec![0; 32]].concat();
    assert_reads_as(&file, &vec![Ok(b"hi".to_vec()), Err((BadLength, 1, 18))]);
}

#[test]
fn an_io_error_is_distinct_and_loses_nothing() {
    struct FailsOnce(bool);
    impl Read for FailsOnce {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            if std::mem::take(&mut self.0) {
                Err(io::ErrorKind::WouldBlock.into())
            } else {
                Ok(0)
            }
        }
    }
    let file = plain(&THREE);
    for cut in 0..file.len() {
        let mut reader = Reader::detect(file[..cut].chain(FailsOnce(true)).chain(&file[cut..]));
        let mut records = Vec::new();
        assert_eq!(drain(&mut reader, &mut records), Some(Io));
        assert_eq!(drain(&mut reader, &mut records), None);
        assert_eq!(records, THREE);
    }
    let error = Reader::new(FailsOnce(true)).next_record().unwrap_err();
    assert_eq!(io::Error::from(error).kind(), io::ErrorKind::WouldBlock);
}
