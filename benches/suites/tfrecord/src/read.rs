//! Reading plain files.

use std::fs::{self, File};
use std::io::{BufReader, Read, Seek, SeekFrom};
use std::path::PathBuf;

use harness::{Bencher, Case, Done, digest};
use tfrecord::{BytesIter, RecordReaderConfig};
use tightwire::tfrecord::{Index, IndexedReader, Reader, SliceReader};

use crate::data::{SIZES, Shape, Tally};

pub const CHECKED: RecordReaderConfig = RecordReaderConfig {
    check_integrity: true,
};

/// A contender that works on the path of `shape`'s file.
pub fn on_file(shape: Shape, work: impl FnMut(&PathBuf) -> u64) -> impl FnOnce(Bencher) -> Done {
    move |b| b.run(&[shape.file()], work, digest)
}

pub fn lend_all(mut reader: Reader<impl Read>) -> u64 {
    let mut tally = Tally::default();
    while let Some(record) = reader.next_record().unwrap() {
        tally.add(record);
    }
    digest(&tally)
}

pub fn read_all(mut input: impl Read, buffer: &mut [u8]) {
    while input.read(buffer).unwrap() > 0 {}
}

fn peer(shape: Shape) -> impl FnOnce(Bencher) -> Done {
    on_file(shape, |path| {
        Tally::of(BytesIter::open(path, CHECKED).unwrap())
    })
}

pub fn lend(shape: Shape) -> Case {
    shape
        .case("")
        .note("we lend each record; the peer allocates it")
        .ours(on_file(shape, |path| lend_all(Reader::open(path).unwrap())))
        .peer("tfrecord", peer(shape))
        .reference(
            "ours, owned records",
            on_file(shape, |path| Tally::of(Reader::open(path).unwrap())),
        )
        .reference("read() alone", move |b| {
            let mut buffer = vec![0; 256 << 10];
            b.run_unchecked(&[shape.file()], |path| {
                read_all(File::open(path).unwrap(), &mut buffer)
            })
        })
}

pub fn tiny_file() -> [Case; 1] {
    let shape = Shape {
        total_len: 400,
        ..Shape::plain(SIZES[0])
    };
    let ours = on_file(shape, |path| lend_all(Reader::open(path).unwrap()));
    [shape
        .case("open and read three records of ")
        .ours(ours)
        .peer("tfrecord", peer(shape))]
}

pub fn variants(shape: Shape) -> [Case; 6] {
    let shape = Shape {
        total_len: 16_000_000,
        ..shape
    };
    let read_into = move |path: &PathBuf| {
        let (mut reader, mut tally) = (Reader::open(path).unwrap(), Tally::default());
        let mut buffer = vec![0; shape.size.1 * 2];
        while let Some(len) = reader.read_into(&mut buffer).unwrap() {
            tally.add(&buffer[..len]);
        }
        digest(&tally)
    };
    let skip = |path: &PathBuf| {
        let mut reader = Reader::open(path).unwrap();
        while reader.skip_record().unwrap().is_some() {}
        reader.record_number()
    };
    let build = |path: &PathBuf| index_of(path).entries().len() as u64;
    let count = |path: &PathBuf| {
        BytesIter::open(path, CHECKED)
            .unwrap()
            .map(Result::unwrap)
            .fold(0, |n, _| n + 1)
    };
    let in_memory = move |work: fn(&Vec<u8>) -> u64| {
        move |b: Bencher| b.run(&[fs::read(shape.file()).unwrap()], work, digest)
    };
    [
        shape
            .case("read_into, ")
            .ours(on_file(shape, read_into))
            .peer("tfrecord", peer(shape)),
        shape
            .case("skip, ")
            .ours(on_file(shape, skip))
            .peer("tfrecord", on_file(shape, count)),
        shape
            .case("build an index, ")
            .note("the peer only counts")
            .ours(on_file(shape, build))
            .peer("tfrecord", on_file(shape, count)),
        shape
            .case("slice, ")
            .note("we borrow each record; the peer allocates it")
            .ours(in_memory(|bytes| Tally::of(SliceReader::new(bytes))))
            .peer(
                "tfrecord",
                in_memory(|bytes| Tally::of(BytesIter::from_reader(&bytes[..], CHECKED))),
            ),
        shape
            .case("indexed, in order, ")
            .ours(move |b| {
                let index = index_of(&shape.file());
                on_file(shape, |path| {
                    get_each(path, &index, 0..index.entries().len())
                })(b)
            })
            .peer("tfrecord", peer(shape)),
        shuffled(Shape {
            total_len: 4_000_000,
            ..shape
        }),
    ]
}

fn index_of(path: &PathBuf) -> Index {
    Index::build(Reader::open(path).unwrap()).unwrap()
}

fn get_each(path: &PathBuf, index: &Index, numbers: impl Iterator<Item = usize>) -> u64 {
    let mut reader = IndexedReader::new(File::open(path).unwrap(), index.clone());
    let mut tally = Tally::default();
    numbers.for_each(|number| tally.add(reader.get(number).unwrap()));
    digest(&tally)
}

fn shuffled(shape: Shape) -> Case {
    let contender = move |work: fn(&PathBuf, &Index, &[usize]) -> u64| {
        move |b| {
            let index = index_of(&shape.file());
            let mut order: Vec<_> = (0..index.entries().len()).collect();
            fastrand::Rng::with_seed(3).shuffle(&mut order);
            on_file(shape, |path| work(path, &index, &order))(b)
        }
    };
    shape
        .case("indexed, shuffled, ")
        .ours(contender(|path, index, order| {
            get_each(path, index, order.iter().copied())
        }))
        .peer(
            "tfrecord",
            contender(|path, index, order| {
                let mut file = BufReader::new(File::open(path).unwrap());
                Tally::of(order.iter().map(|&number| {
                    file.seek(SeekFrom::Start(index.entries()[number].offset))
                        .unwrap();
                    tfrecord::io::sync::try_read_record(&mut file, true).map(Option::unwrap)
                }))
            }),
        )
}
