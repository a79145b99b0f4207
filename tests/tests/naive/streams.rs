//! Readers, writers and ranges of files.

use std::io::{self, BufReader, Cursor, Read, Write};

use fastrand::Rng;
use tightwire::ErrorKind;
use tightwire::naive::{self, Decoder};

use crate::oracle::{Node, View, node};

fn values() -> (Vec<Node>, Vec<u8>) {
    let mut rng = Rng::with_seed(4);
    let values: Vec<_> = (0..30).map(|_| node(&mut rng, 3)).collect();
    let encode = |value| bincode::serialize(value).unwrap();
    let bytes = values.iter().flat_map(encode).collect();
    (values, bytes)
}

/// Gives a few bytes at a time, and is often interrupted.
struct Trickle<'a>(&'a [u8], Rng);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self.1.usize(..9).min(buffer.len()) {
            0 => Err(io::ErrorKind::Interrupted.into()),
            len => self.0.read(&mut buffer[..len]),
        }
    }
}

struct Broken;

impl Read for Broken {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::ErrorKind::BrokenPipe.into())
    }
}

#[test]
fn a_reader_is_left_just_after_each_value() {
    let (values, bytes) = values();
    let mut trickle = Trickle(&bytes, Rng::with_seed(5));
    let mut buffered = BufReader::with_capacity(4000, &bytes[..]);
    let (mut lending, mut buffer) = (&bytes[..], Vec::new());
    for value in values {
        assert_eq!(naive::from_reader::<Node>(&mut trickle).unwrap(), value);
        assert_eq!(
            naive::from_buf_reader::<Node>(&mut buffered).unwrap(),
            value
        );
        let view = Decoder::default().reader_with_buffer::<View>(&mut lending, &mut buffer);
        assert_eq!(naive::to_vec(&view.unwrap()), naive::to_vec(&value));
    }
    let end = naive::from_buf_reader::<Node>(buffered).unwrap_err();
    assert_eq!((end.kind(), end.offset()), (ErrorKind::EndsEarly, Some(0)));
}

#[test]
fn a_failing_reader_or_writer_gives_its_own_error() {
    let (values, bytes) = values();
    let read = naive::from_reader::<Node>(bytes[..100].chain(Broken)).unwrap_err();
    assert_eq!(read.kind(), ErrorKind::Io);
    assert_eq!(io::Error::from(read).kind(), io::ErrorKind::BrokenPipe);
    let write = naive::to_writer(&values, &mut [0; 100][..]).unwrap_err();
    assert_eq!(io::Error::from(write).kind(), io::ErrorKind::WriteZero);
}

#[test]
fn a_range_of_a_file() {
    let file = [&b"head"[..], &naive::to_vec(&vec![true, false]), b"tail"].concat();
    let read = |start, end| {
        naive::from_file_range::<Vec<bool>>(Cursor::new(&file), start..end)
            .map_err(|error| (error.kind(), error.offset()))
    };
    assert_eq!(read(4, 14), Ok(vec![true, false]));
    assert_eq!(read(4, 15), Err((ErrorKind::TrailingBytes, Some(14))));
    assert_eq!(read(4, 13), Err((ErrorKind::EndsEarly, Some(12))));
    assert_eq!(read(4, u64::MAX), Err((ErrorKind::EndsEarly, Some(18))));
    assert_eq!(read(5, 4), Err((ErrorKind::OutOfRange, None)));
}

#[test]
fn appending_works_whatever_room_is_left() {
    let (values, _) = values();
    let expected = [b"old".to_vec(), bincode::serialize(&values[0]).unwrap()].concat();
    for capacity in 3..expected.len() + 40 {
        let mut bytes = Vec::with_capacity(capacity);
        bytes.extend(b"old");
        naive::append_to_vec(&values[0], &mut bytes);
        assert_eq!(bytes, expected);
    }
}

#[test]
fn a_writer_gets_large_values_in_bounded_memory() {
    struct Expecting<'a>(&'a [u8], usize);

    impl Write for Expecting<'_> {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            self.0 = self.0.strip_prefix(bytes).expect("the next bytes");
            self.1 += 1;
            Ok(bytes.len())
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }

    let lengths = [3 << 20, 70_000, 60_000].into_iter().chain(0..700);
    let tensors: Vec<Vec<u32>> = lengths.map(|len| (0..len).collect()).collect();
    let expected = bincode::serialize(&tensors).unwrap();
    let mut writer = Expecting(&expected, 0);
    let heap = allocation_counter::measure(|| {
        let len = naive::to_writer(&tensors, &mut writer).unwrap();
        assert_eq!(len, expected.len());
    });
    assert!(writer.0.is_empty() && writer.1 < 30, "{} writes", writer.1);
    assert!(heap.bytes_max <= 64 << 10, "{heap:?}");
}
