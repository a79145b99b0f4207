//! GZIP files. The peer has no compression of its own, so it gets flate2 with our back end.

use std::fs::{self, File};
use std::io::{self, BufReader, Write};

use flate2::read::MultiGzDecoder;
use flate2::write::GzEncoder;
use harness::{Case, digest};
use tfrecord::BytesIter;
use tightwire::tfrecord::{Compression, Reader, Writer};

use crate::data::{Shape, Tally};
use crate::read::{CHECKED, lend_all, on_file, read_all};
use crate::write::{PEER_COPIES, send_all, write_all};

pub fn cases(shape: Shape) -> [Case; 2] {
    [read(shape), write(shape)]
}

fn read(shape: Shape) -> Case {
    let inflate = |path: &_| MultiGzDecoder::new(File::open::<&std::path::PathBuf>(path).unwrap());
    shape
        .case("read, ")
        .ours(on_file(shape, |path| lend_all(Reader::open(path).unwrap())))
        .peer(
            "tfrecord",
            on_file(shape, move |path| {
                Tally::of(BytesIter::from_reader(
                    BufReader::new(inflate(path)),
                    CHECKED,
                ))
            }),
        )
        .reference("flate2 alone", move |b| {
            let mut buffer = vec![0; 256 << 10];
            b.run_unchecked(&[shape.file()], |path| read_all(inflate(path), &mut buffer))
        })
}

fn write(shape: Shape) -> Case {
    fn deflated(write: impl FnOnce(&mut GzEncoder<Vec<u8>>)) -> Vec<u8> {
        let mut encoder = GzEncoder::new(Vec::new(), flate2::Compression::new(6));
        write(&mut encoder);
        encoder.finish().unwrap()
    }
    let inflated = |gzip: &Vec<u8>| {
        let mut plain = Vec::new();
        io::copy(&mut MultiGzDecoder::new(&gzip[..]), &mut plain).unwrap();
        digest(&plain)
    };
    let ours = |records: &Vec<_>| {
        write_all(
            Writer::with_compression(Vec::new(), Compression::Gzip),
            records,
        )
    };
    let peer = |records: &Vec<_>| deflated(|encoder| send_all(encoder, records));
    shape
        .case("write to memory, ")
        .note(PEER_COPIES)
        .ours(move |b| b.run(&[shape.records()], ours, inflated))
        .peer("tfrecord", move |b| {
            b.run(&[shape.records()], peer, inflated)
        })
        .reference("flate2 alone", move |b| {
            let framed = fs::read(
                Shape {
                    compression: Compression::None,
                    ..shape
                }
                .file(),
            )
            .unwrap();
            b.run(
                &[framed],
                |framed| deflated(|encoder| encoder.write_all(framed).unwrap()),
                inflated,
            )
        })
}
