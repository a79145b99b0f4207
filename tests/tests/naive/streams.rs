//! Readers, writers and ranges of files.

use std::io::{self, BufReader, Cursor, Read, Write};

use fastrand::Rng;
use tightwire::naive::{self, Decoder};
use tightwire::{Error, ErrorKind, Limits, NaiveBuffer};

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

#[derive(Debug, PartialEq, NaiveBuffer, serde::Serialize)]
struct Layer {
    name: String,
    weights: Vec<f64>,
    is_frozen: bool,
    mask: Vec<u8>,
    rows: Vec<Box<[i32]>>,
}

fn layers(rng: &mut Rng, longest: usize) -> Vec<Layer> {
    let len = |rng: &mut Rng| rng.usize(..longest) >> rng.u8(..8);
    let layer = |index| Layer {
        name: format!("layer {index}"),
        weights: (0..len(rng)).map(|_| rng.f64()).collect(),
        is_frozen: rng.bool(),
        mask: (0..8 * len(rng)).map(|_| rng.u8(..)).collect(),
        rows: vec![(0..len(rng)).map(|_| rng.i32(..)).collect(); 2],
    };
    (0..4).map(layer).collect()
}

#[test]
fn long_lists_arrive_intact() {
    let mut rng = Rng::with_seed(6);
    for longest in [300, 1000, 3000, 100_000] {
        let value = layers(&mut rng, longest);
        let bytes = [bincode::serialize(&value).unwrap(), b"next".to_vec()].concat();
        let mut trickle = Trickle(&bytes, rng.fork());
        let read: Vec<Layer> = naive::from_reader(&mut trickle).unwrap();
        assert!(read == value && trickle.0 == b"next");
        let range = 0..bytes.len() as u64 - 4;
        assert!(naive::from_file_range::<Vec<Layer>>(Cursor::new(&bytes), range).unwrap() == value);
    }
}

#[test]
fn errors_among_long_lists_are_those_of_a_slice() {
    let outcome = |result: Result<Vec<Layer>, Error>| match result {
        Ok(value) => Ok(naive::to_vec(&value)),
        Err(error) => Err((error.kind(), error.path(), error.offset())),
    };
    let (mut rng, mut kinds) = (Rng::with_seed(7), Vec::new());
    for _ in 0..400 {
        let value = layers(&mut rng, 3000);
        let mut bytes = naive::to_vec(&value);
        let mut decoder = Decoder::default();
        let layer = rng.usize(..value.len());
        let name = naive::encoded_len(&value[..layer]) + 8;
        let flag = name + value[layer].name.len() + naive::encoded_len(&value[layer].weights);
        match rng.u8(..6) {
            0 => bytes.truncate(rng.usize(..bytes.len())),
            1 => bytes[name] = 0xFF,
            2 => bytes[flag] = 2,
            3 => bytes[flag + rng.usize(1..9)] ^= 0x80,
            4 => bytes.push(0),
            _ => decoder = Decoder::new(Limits::new().memory(rng.usize(..bytes.len()), 0)),
        }
        let ranged = decoder.file_range(Cursor::new(&bytes), 0..bytes.len() as u64);
        let expected = outcome(decoder.slice(&bytes));
        assert_eq!(outcome(ranged), expected);
        let prefix = decoder.prefix(&bytes).map(|(value, _)| value);
        assert_eq!(outcome(decoder.reader(&bytes[..])), outcome(prefix));
        kinds.extend(expected.err().map(|(kind, ..)| kind));
    }
    use ErrorKind::{EndsEarly, InvalidUtf8, Malformed, MemoryLimit, TrailingBytes};
    for kind in [
        EndsEarly,
        InvalidUtf8,
        Malformed,
        MemoryLimit,
        TrailingBytes,
    ] {
        assert!(kinds.contains(&kind), "{kind:?}");
    }
}

#[test]
fn tensors_from_a_reader_are_held_once() {
    let value = vec![vec![1.5f32; 250_000]; 20];
    let bytes = naive::to_vec(&value);
    let heap = allocation_counter::measure(|| {
        assert!(naive::from_reader::<Vec<Vec<f32>>>(&bytes[..]).unwrap() == value);
        let range = 0..bytes.len() as u64;
        assert!(
            naive::from_file_range::<Vec<Vec<f32>>>(Cursor::new(&bytes), range).unwrap() == value
        );
    });
    assert!(heap.bytes_max < bytes.len() as u64 + 200_000, "{heap:?}");
    let error = naive::from_reader::<Vec<Vec<f32>>>(bytes[..1_500_001].chain(Broken));
    assert_eq!(error.unwrap_err().kind(), ErrorKind::Io);
}

#[test]
fn a_writer_may_take_any_share_of_a_write() {
    struct Sipping(Vec<u8>, Rng);

    impl Write for Sipping {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            self.write_vectored(&[io::IoSlice::new(bytes)])
        }

        fn write_vectored(&mut self, parts: &[io::IoSlice<'_>]) -> io::Result<usize> {
            let (before, most) = (self.0.len(), self.1.usize(..20_000) >> self.1.u8(..16));
            if most == 0 {
                return Err(io::ErrorKind::Interrupted.into());
            }
            self.0
                .extend(parts.iter().flat_map(|part| part.iter()).take(most));
            Ok(self.0.len() - before)
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }

    let mut rng = Rng::with_seed(8);
    for _ in 0..20 {
        let (value, mut writer) = (layers(&mut rng, 3000), Sipping(Vec::new(), rng.fork()));
        assert_eq!(
            naive::to_writer(&value, &mut writer).unwrap(),
            writer.0.len()
        );
        assert!(writer.0 == bincode::serialize(&value).unwrap());
    }
}
