//! TFRecord readers against a plain model. The fuzzer cannot guess checksums, so besides being read
//! as it is, the input is a recipe for a file of valid and damaged pieces.

#![no_main]

use std::io::{self, Cursor, Read, Write};

use tightwire::tfrecord::{Error, ErrorKind, Index, IndexedReader, Reader, SliceReader};

type Item = Result<Vec<u8>, (ErrorKind, u64)>;

fn checksum(bytes: &[u8]) -> [u8; 4] {
    let step = |crc: u32, _| (crc >> 1) ^ ((crc & 1) * 0x82f6_3b78);
    let crc = !bytes.iter().fold(u32::MAX, |crc, &byte| {
        (0..8).fold(crc ^ u32::from(byte), step)
    });
    crc.rotate_right(15).wrapping_add(0xa282_ead8).to_le_bytes()
}

/// The record at `offset`, or what is wrong with it, and its size if that is known.
fn model_at(file: &[u8], offset: usize) -> (Item, Option<usize>) {
    let (rest, fault) = (&file[offset..], |kind| Err((kind, offset as u64)));
    if rest.len() >= 12 && checksum(&rest[..8]) != rest[8..12] {
        return (fault(ErrorKind::BadLength), None);
    }
    let len = rest
        .first_chunk()
        .map_or(0, |length| u64::from_le_bytes(*length) as usize);
    if rest.len() < len.saturating_add(16) {
        return (fault(ErrorKind::Truncated), None);
    }
    let (payload, footer) = rest[12..len + 16].split_at(len);
    let item = if checksum(payload) == footer {
        Ok(payload.to_vec())
    } else {
        fault(ErrorKind::BadPayload)
    };
    (item, Some(len + 16))
}

fn model(file: &[u8]) -> Vec<Item> {
    let (mut items, mut offset) = (Vec::new(), 0);
    while offset < file.len() {
        let (item, size) = model_at(file, offset);
        items.push(item);
        offset += size.unwrap_or(file.len());
    }
    items
}

fn cook(recipe: &[u8]) -> Vec<u8> {
    let header = |len: u64| [&len.to_le_bytes()[..], &checksum(&len.to_le_bytes())].concat();
    let mut file = Vec::new();
    for piece in recipe.split(|&byte| byte == b'\n').take(24) {
        let [step, amount, rest @ ..] = piece else {
            continue;
        };
        let amount = usize::from(*amount);
        match step % 6 {
            0 => file.extend(rest),
            1 => file.truncate(file.len().saturating_sub(amount)),
            2 => file
                .iter_mut()
                .rev()
                .skip(amount)
                .take(1)
                .for_each(|byte| *byte ^= 1),
            3 => file.extend(header((amount as u64).rotate_left(rest.len() as u32))),
            _ => {
                let payload: Vec<_> = rest
                    .iter()
                    .copied()
                    .cycle()
                    .take(rest.len() + amount * amount / 6)
                    .collect();
                file.extend(
                    [
                        &header(payload.len() as u64)[..],
                        &payload,
                        &checksum(&payload),
                    ]
                    .concat(),
                );
            }
        }
    }
    file
}

struct Pieces<'a>(&'a [u8], usize);

impl Read for Pieces<'_> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let len = out.len().min(self.1);
        self.0.read(&mut out[..len])
    }
}

fn item(result: Result<impl Into<Vec<u8>>, Error>) -> Item {
    result
        .map(Into::into)
        .map_err(|error| (error.kind(), error.offset()))
}

fn unlimited<R: Read>(mut reader: Reader<R>) -> Reader<R> {
    reader.set_max_record_len(usize::MAX);
    reader
}

fn items(reader: Reader<impl Read>) -> Vec<Item> {
    unlimited(reader).into_iter().map(item).collect()
}

fn check_plain(file: &[u8], piece: usize) {
    let expected = model(file);
    assert_eq!(
        SliceReader::new(file).map(item).collect::<Vec<_>>(),
        expected
    );
    assert_eq!(items(Reader::new(Pieces(file, piece))), expected);
    let mut skipping = Reader::new(Pieces(file, piece));
    for expected in &expected {
        let skipped = skipping
            .skip_record()
            .map_err(|error| (error.kind(), error.offset()));
        assert_eq!(
            skipped,
            expected.clone().map(|record| Some(record.len() as u64))
        );
    }
    assert_eq!(
        Index::build(Reader::new(file)).is_ok(),
        expected.iter().all(Result::is_ok)
    );

    let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    gzip.write_all(file).unwrap();
    assert_eq!(
        items(Reader::detect(Pieces(&gzip.finish().unwrap(), piece))),
        expected
    );
}

/// Salvaging always moves forward, and gives only records that are really there.
fn check_resync(file: &[u8], piece: usize) {
    let mut reader = unlimited(Reader::new(Pieces(file, piece)));
    for turn in 0.. {
        let offset = reader.offset();
        if turn % 5 == piece % 8 {
            if reader.skip_record().is_ok_and(|len| len.is_some()) {
                continue;
            }
        } else if let Some(read) = reader.next_record().transpose().map(item) {
            assert_eq!(read, model_at(file, offset as usize).0);
            if read.is_ok() {
                continue;
            }
        }
        let Some(found) = reader.resync().unwrap() else {
            break;
        };
        assert!(found > offset);
        assert_ne!(
            model_at(file, found as usize).0,
            Err((ErrorKind::BadLength, found))
        );
    }
}

/// What flate2's own reader accepts gives the model's records; what it refuses is no clean end.
fn check_compressed(file: &[u8], piece: usize) {
    let read = items(Reader::detect(Pieces(file, piece)));
    if file.starts_with(&[0x1f, 0x8b, 8]) && model_at(file, 0).0 == Err((ErrorKind::BadLength, 0)) {
        let mut plain = Vec::new();
        match flate2::read::MultiGzDecoder::new(file).read_to_end(&mut plain) {
            Ok(_) => assert_eq!(read, model(&plain)),
            Err(_) => assert!(read.last().unwrap().is_err()),
        }
    }
}

fn check_index(text: &[u8], file: &[u8]) {
    let Ok(index) = Index::read(text) else { return };
    let mut written = Vec::new();
    index.write(&mut written).unwrap();
    assert_eq!(Index::read(&written[..]).unwrap(), index);
    let mut reader = IndexedReader::new(Cursor::new(file), index.clone());
    for (number, entry) in index.entries().iter().enumerate() {
        let (item, size) = model_at(file, file.len().min(entry.offset as usize));
        let expected = item.ok().filter(|_| size == Some(entry.size as usize));
        assert_eq!(reader.get(number).ok(), expected.as_deref());
    }
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let [piece, input @ ..] = input else { return };
    let piece = usize::from(*piece).pow(2) + 1;
    let file = cook(input);
    check_plain(&file, piece);
    check_resync(&file, piece);
    check_compressed(input, piece);
    check_index(input, &file);
});
