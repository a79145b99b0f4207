//! Writing plain files. Each is a new temporary file, and deleting it is timed too.

use std::fs::{self, File};
use std::io::{BufWriter, Read, Seek, Write};

use harness::{Bencher, Case, Done, digest};
use tfrecord::BytesWriter;
use tightwire::tfrecord::Writer;

use crate::data::Shape;

pub const PEER_COPIES: &str = "the peer takes each record by value, so it is copied first";

pub fn write_all<W: Write>(mut writer: Writer<W>, records: &[Vec<u8>]) -> W {
    records
        .iter()
        .for_each(|record| writer.write_record(record).unwrap());
    writer.finish().unwrap()
}

pub fn send_all(output: impl Write, records: &[Vec<u8>]) {
    let mut writer = BytesWriter::from_writer(BufWriter::new(output)).unwrap();
    records
        .iter()
        .for_each(|record| writer.send(record.clone()).unwrap());
    writer.flush().unwrap();
}

/// A contender that fills a temporary file from what `prepare` returns.
fn filling<T>(prepare: impl FnOnce() -> T, fill: fn(&File, &T)) -> impl FnOnce(Bencher) -> Done {
    let work = move |input: &T| {
        let file = tempfile::tempfile().unwrap();
        fill(&file, input);
        file
    };
    let contents = |mut file: &File| {
        let mut bytes = Vec::new();
        file.rewind()
            .and_then(|()| file.read_to_end(&mut bytes))
            .unwrap();
        digest(&bytes)
    };
    move |b| b.run(&[prepare()], work, contents)
}

fn beside_the_peer(case: Case, shape: Shape, ours: fn(&File, &Vec<Vec<u8>>)) -> Case {
    let records = move || shape.records();
    case.note(PEER_COPIES).ours(filling(records, ours)).peer(
        "tfrecord",
        filling(records, |file, records| send_all(file, records)),
    )
}

pub fn to_file(shape: Shape) -> Case {
    let ours = |file: &File, records: &Vec<Vec<u8>>| _ = write_all(Writer::new(file), records);
    let framed = move || fs::read(shape.file()).unwrap();
    beside_the_peer(shape.case(""), shape, ours).reference(
        "write() alone",
        filling(framed, |mut file, bytes| {
            bytes
                .chunks(256 << 10)
                .for_each(|chunk| file.write_all(chunk).unwrap())
        }),
    )
}

pub fn in_place(shape: Shape) -> Case {
    let shape = Shape {
        total_len: 16_000_000,
        ..shape
    };
    beside_the_peer(shape.case("write_with, "), shape, |file, records| {
        let mut writer = Writer::new(file);
        let written = records
            .iter()
            .try_for_each(|record| writer.write_with(|out| out.write_all(record)));
        written.and(writer.finish()).unwrap();
    })
}
