//! The writer's bytes, and its behaviour when something fails.

use std::io::{self, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};

use tightwire::tfrecord::{Compression, Writer};

use crate::support::*;

#[test]
fn known_records_have_known_bytes() {
    assert_eq!(plain(&[b"hi"]), hi());
    assert_eq!(
        hex::encode(plain(&[b""])),
        "000000000000000029039807d8ea82a2"
    );
    assert_eq!(
        hex::encode(plain(&THREE[..1])),
        "0c00000000000000f4c8fe0a6669727374207265636f7264b8b0ee15"
    );
    assert_eq!(plain(&[b"123456789"])[21..], 0xc78a_b0e5_u32.to_le_bytes());
}

#[test]
fn encoding_in_place_gives_the_same_bytes() {
    let (records, mut writer) = (random_records(1), Writer::new(Vec::new()));
    records
        .iter()
        .for_each(|record| writer.write_with(|out| out.write_all(record)).unwrap());
    assert!(writer.finish().unwrap() == plain(&records));
}

#[test]
fn flushing_and_dropping_lose_nothing() {
    let mut file = Vec::new();
    let mut writer = Writer::new(&mut file);
    writer.write_record(b"hi").unwrap();
    writer.flush().unwrap();
    assert_eq!(**writer.get_ref(), hi());
    writer.write_record(b"hi").unwrap();
    drop(writer);
    assert_eq!(file, hi().repeat(2));
}

#[test]
fn a_failed_encoder_leaves_no_trace() {
    let mut writer = Writer::new(Vec::new());
    writer.write_record(b"hi").unwrap();
    let failed = writer.write_with(|out| out.write_all(b"half").and(Err(io::Error::other("no"))));
    assert_eq!(failed.unwrap_err().kind(), io::ErrorKind::InvalidInput);
    let panics = |out: &mut Vec<u8>| out.write_all(b"half").map(|()| panic!("in the encoder"));
    catch_unwind(AssertUnwindSafe(|| writer.write_with(panics))).unwrap_err();
    writer.write_record(b"hi").unwrap();
    assert_eq!(writer.finish().unwrap(), hi().repeat(2));
}

#[test]
fn an_encoder_that_clears_the_buffer_is_caught() {
    for len in [0, 100] {
        let mut writer = Writer::new(Vec::new());
        writer.write_record(b"hi").unwrap();
        let overwrite = |out: &mut Vec<u8>| {
            out.clear();
            out.write_all(&vec![0; len])
        };
        writer.write_with(overwrite).unwrap_err();
        writer.finish().unwrap_err();
    }
}

/// Fails once, when `room` bytes have been written, and would then take more.
struct FullOnce {
    written: usize,
    room: Option<usize>,
}

impl Write for FullOnce {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.room.take_if(|room| *room == self.written).is_some() {
            return Err(io::ErrorKind::StorageFull.into());
        }
        let len = bytes
            .len()
            .min(self.room.unwrap_or(usize::MAX) - self.written);
        self.written += len;
        Ok(len)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[test]
fn nothing_is_written_after_a_failed_write() {
    let records = random_records(1);
    for compression in [Compression::None, Compression::Gzip] {
        for room in [0, 5, 300_000] {
            let mut output = FullOnce {
                written: 0,
                room: Some(room),
            };
            let mut writer = Writer::with_compression_level(&mut output, compression, 0);
            let failed = records
                .iter()
                .try_for_each(|record| writer.write_record(record));
            assert_eq!(failed.unwrap_err().kind(), io::ErrorKind::StorageFull);
            assert!(writer.write_record(b"").is_err() && writer.flush().is_err());
            assert!(writer.finish().is_err());
            assert_eq!(output.written, room);
        }
    }
}

#[test]
fn finish_reports_a_failure_in_the_trailer() {
    let room = Some(written(&THREE, Compression::Gzip).len() - 1);
    let mut writer = Writer::with_compression(FullOnce { written: 0, room }, Compression::Gzip);
    THREE
        .iter()
        .for_each(|record| writer.write_record(record).unwrap());
    assert_eq!(
        writer.finish().err().unwrap().kind(),
        io::ErrorKind::StorageFull
    );
}
