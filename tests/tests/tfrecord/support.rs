//! Small files, awkward inputs, and every way of reading them.

use std::collections::VecDeque;
use std::io::{self, Read};

use tightwire::tfrecord::{Compression, Error, ErrorKind, Reader, SliceReader, Writer};

pub const THREE: [&[u8]; 3] = [b"first record", b"second record", b"third record"];
/// Where the records of `THREE` start, and where the file ends.
pub const OFFSETS: [usize; 4] = [0, 28, 57, 85];

/// The record `hi`.
pub fn hi() -> Vec<u8> {
    hex::decode("020000000000000078270b34686913d60856").unwrap()
}

pub fn written(records: &[impl AsRef<[u8]>], compression: Compression) -> Vec<u8> {
    let mut writer = Writer::with_compression(Vec::new(), compression);
    records
        .iter()
        .for_each(|record| writer.write_record(record.as_ref()).unwrap());
    writer.finish().unwrap()
}

pub fn plain(records: &[impl AsRef<[u8]>]) -> Vec<u8> {
    written(records, Compression::None)
}

/// A valid header, with its checksum worked out a bit at a time.
pub fn header(len: u64) -> Vec<u8> {
    let step = |crc: u32, _| (crc >> 1) ^ ((crc & 1) * 0x82f6_3b78);
    let length = len.to_le_bytes();
    let crc = !length.iter().fold(u32::MAX, |crc, &byte| {
        (0..8).fold(crc ^ u32::from(byte), step)
    });
    [
        &length[..],
        &crc.rotate_right(15).wrapping_add(0xa282_ead8).to_le_bytes(),
    ]
    .concat()
}

/// Records on both sides of every buffer size.
pub fn random_records(seed: u64) -> Vec<Vec<u8>> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut longest = [20, 20, 1000, 1000, 20_000, 400_000].repeat(4);
    rng.shuffle(&mut longest);
    let record = |longest| {
        let mut record = vec![0; rng.usize(..longest)];
        rng.fill(&mut record);
        record
    };
    longest.into_iter().map(record).collect()
}

/// An error's kind, record number and offset.
pub type Fault = (ErrorKind, u64, u64);

pub fn fault(error: Error) -> Fault {
    (error.kind(), error.record(), error.offset())
}

pub type Outcome = Vec<Result<Vec<u8>, Fault>>;

pub fn intact(records: &[impl AsRef<[u8]>]) -> Outcome {
    records
        .iter()
        .map(|record| Ok(record.as_ref().to_vec()))
        .collect()
}

pub fn outcome(reader: Reader<impl Read>) -> Outcome {
    reader.into_iter().map(|item| item.map_err(fault)).collect()
}

/// Asserts what each way of reading a plain file gives.
#[track_caller]
pub fn assert_reads_as(file: &[u8], expected: &Outcome) {
    assert_eq!(&outcome(Reader::new(file)), expected);
    assert_eq!(&outcome(Reader::detect(file)), expected);
    assert_eq!(&outcome(Reader::new(Trickle::new(file, 1))), expected);
    assert_eq!(&outcome(Reader::detect(Trickle::new(file, 1))), expected);
    let sliced = SliceReader::new(file).map(|item| item.map(<[u8]>::to_vec).map_err(fault));
    assert_eq!(&sliced.collect::<Outcome>(), expected);

    for most in [1, file.len()] {
        let new = || Reader::new(Trickle::new(file, most));
        let (mut skipping, mut copying, mut buffer) = (new(), new(), [0; 64]);
        for item in expected {
            let len = item.clone().map(|record| Some(record.len() as u64));
            assert_eq!(skipping.skip_record().map_err(fault), len);
            let copied = copying.read_into(&mut buffer).map_err(fault);
            assert_eq!(&copied.map(|len| buffer[..len.unwrap()].to_vec()), item);
        }
    }
}

/// Gives at most `most` bytes a read, and is interrupted before each.
pub struct Trickle<'a> {
    rest: &'a [u8],
    most: usize,
    interrupted: bool,
}

impl<'a> Trickle<'a> {
    pub fn new(rest: &'a [u8], most: usize) -> Self {
        Self {
            rest,
            most,
            interrupted: false,
        }
    }
}

impl Read for Trickle<'_> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        self.interrupted = !self.interrupted;
        if self.interrupted {
            return Err(io::ErrorKind::Interrupted.into());
        }
        let len = out.len().min(self.most);
        self.rest.read(&mut out[..len])
    }
}

/// A file that is still being written.
pub fn growing(start: &[u8]) -> VecDeque<u8> {
    start.iter().copied().collect()
}

/// Reads as far as it can, and returns the kind of error that stopped it.
pub fn drain(reader: &mut Reader<impl Read>, records: &mut Vec<Vec<u8>>) -> Option<ErrorKind> {
    loop {
        match reader.next_record() {
            Ok(Some(record)) => records.push(record.to_vec()),
            end => return end.err().map(|error| error.kind()),
        }
    }
}
