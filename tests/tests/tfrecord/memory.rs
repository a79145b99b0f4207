//! Memory follows the bytes that arrive.

use std::io::{self, Read};

use allocation_counter::measure;
use tightwire::tfrecord::ErrorKind::{TooLarge, Truncated};
use tightwire::tfrecord::{DEFAULT_MAX_RECORD_LEN, Reader, SliceReader};

use crate::support::*;

#[test]
fn a_declared_length_allocates_nothing() {
    for len in [
        1 << 30,
        1 << 31,
        (1 << 31) + 1,
        1 << 32,
        1 << 63,
        u64::MAX - 15,
        u64::MAX,
    ] {
        let file = [header(len), vec![0; 100_000]].concat();
        let heap = measure(|| {
            let mut reader = Reader::new(&file[..]);
            let refusal = |limit| match len > limit as u64 {
                true => (TooLarge { len, limit }, 0, 0),
                false => (Truncated, 0, 0),
            };
            let error = reader.next_record().unwrap_err();
            assert_eq!(fault(error), refusal(DEFAULT_MAX_RECORD_LEN));
            // On a 32-bit target even this is a limit.
            reader.set_max_record_len(usize::MAX);
            let error = reader.next_record().unwrap_err();
            assert_eq!(fault(error), refusal(usize::MAX));
            assert_eq!(fault(reader.skip_record().unwrap_err()), (Truncated, 0, 0));
            assert_eq!(
                fault(SliceReader::new(&file).next().unwrap().unwrap_err()),
                (Truncated, 0, 0)
            );
        });
        assert!(heap.bytes_max < 400_000, "{heap:?}");
    }
}

#[test]
fn skipping_does_not_hold_the_record() {
    let file = plain(&[vec![1; 20_000_000]]);
    let heap = measure(|| {
        assert_eq!(
            Reader::new(&file[..]).skip_record().unwrap(),
            Some(20_000_000)
        )
    });
    assert!(heap.bytes_max < 1 << 20, "{heap:?}");
}

#[test]
fn ten_gigabytes_are_read_in_constant_memory() {
    struct Cycle<'a>(io::Cursor<&'a [u8]>);
    impl Read for Cycle<'_> {
        fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
            self.0
                .set_position(self.0.position() % self.0.get_ref().len() as u64);
            self.0.read(out)
        }
    }
    let file = plain(&random_records(1));
    let copies = 10_000_000_000 / file.len() as u64 + 1;
    let heap = measure(|| {
        let mut reader =
            Reader::new(Cycle(io::Cursor::new(&file)).take(copies * file.len() as u64));
        while reader.next_record().unwrap().is_some() {}
        assert_eq!(
            (reader.record_number(), reader.offset()),
            (copies * 24, copies * file.len() as u64)
        );
    });
    assert!(heap.bytes_max < 2 << 20, "{heap:?}");
}
