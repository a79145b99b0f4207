//! The ways of reading an intact file.

use tightwire::tfrecord::ErrorKind::{BadValue, BufferTooSmall, TooLarge, Truncated};
use tightwire::tfrecord::{Reader, SliceReader};

use crate::support::*;

#[test]
fn any_mix_of_calls_and_read_sizes_gives_the_records() {
    let mut buffer = vec![0; 400_000];
    for seed in 0..40 {
        let (records, mut rng) = (random_records(seed), fastrand::Rng::with_seed(seed));
        let file = plain(&records);
        let mut reader = Reader::new(Trickle::new(&file, 100 << rng.u32(..14)));
        for record in &records {
            if rng.bool() {
                assert_eq!(reader.peek_len().unwrap(), Some(record.len()));
            }
            match rng.u8(..3) {
                0 => assert!(reader.next_record().unwrap().unwrap() == record),
                1 => assert_eq!(reader.skip_record().unwrap(), Some(record.len() as u64)),
                _ => {
                    let len = reader.read_into(&mut buffer).unwrap().unwrap();
                    assert!(&buffer[..len] == record);
                }
            }
        }
        assert_eq!(reader.peek_len().unwrap(), None);
        assert_eq!(
            (reader.record_number(), reader.offset()),
            (24, file.len() as u64)
        );
    }
}

#[test]
fn a_short_buffer_keeps_the_record() {
    let file = plain(&THREE);
    let (mut reader, mut buffer) = (Reader::new(&file[..]), [0; 12]);
    let error = reader.read_into(&mut buffer[..11]).unwrap_err();
    assert_eq!(fault(error), (BufferTooSmall { needed: 12 }, 0, 0));
    assert_eq!(reader.read_into(&mut buffer).unwrap(), Some(12));
    assert_eq!(buffer, THREE[0]);
}

#[test]
fn a_record_over_the_limit_can_be_skipped_or_allowed() {
    let file = plain(&THREE);
    let mut reader = Reader::new(&file[..]);
    reader.set_max_record_len(11);
    assert_eq!(
        fault(reader.next_record().unwrap_err()),
        (TooLarge { len: 12, limit: 11 }, 0, 0)
    );
    assert_eq!(reader.skip_record().unwrap(), Some(12));
    reader.set_max_record_len(13);
    assert_eq!(outcome(reader), intact(&THREE[1..]));
}

#[test]
fn a_cut_skip_is_completed_by_the_next_call() {
    let file = plain(&THREE);
    for (cut, skips_again) in (12..OFFSETS[1]).flat_map(|cut| [(cut, true), (cut, false)]) {
        let mut reader = Reader::new(growing(&file[..cut]));
        assert_eq!(fault(reader.skip_record().unwrap_err()), (Truncated, 0, 0));
        reader.get_mut().extend(&file[cut..]);
        if skips_again {
            assert_eq!(reader.skip_record().unwrap(), Some(12));
        }
        assert_eq!(outcome(reader), intact(&THREE[1..]));
    }
}

#[test]
fn a_slice_is_not_copied() {
    let file = plain(&THREE);
    for (record, offset) in SliceReader::new(&file).zip(OFFSETS) {
        assert_eq!(record.unwrap().as_ptr(), file[offset + 12..].as_ptr());
    }
}

#[test]
fn a_failure_to_decode_has_its_place_and_cause() {
    let file = plain(&[&b"hi"[..], b"\xff", b"ho"]);
    let mut reader = Reader::new(&file[..]);
    assert_eq!(reader.next_with(str::from_utf8).unwrap(), Some("hi"));
    let error = reader.next_with(str::from_utf8).unwrap_err();
    assert!(error.downcast_cause::<std::str::Utf8Error>().is_some());
    assert_eq!(fault(error), (BadValue, 1, 18));
    assert_eq!(reader.next_with(str::from_utf8).unwrap(), Some("ho"));
}
