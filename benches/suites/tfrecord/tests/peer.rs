//! Against the `tfrecord` crate, whose checksums are computed in software.

use tfrecord::BytesWriter;
use tightwire::tfrecord::{Reader, Writer};

#[test]
fn both_write_the_same_bytes_for_every_length() {
    let mut rng = fastrand::Rng::with_seed(7);
    let lengths = (0..1100).chain([24_575, 24_576, 300_000]);
    let records: Vec<Vec<u8>> = lengths
        .map(|len| (0..len).map(|_| rng.u8(..)).collect())
        .collect();

    let (mut ours, mut theirs) = (Writer::new(Vec::new()), Vec::new());
    let mut peer = BytesWriter::from_writer(&mut theirs).unwrap();
    for record in &records {
        ours.write_record(record).unwrap();
        peer.send(record.clone()).unwrap();
    }
    assert!(ours.finish().unwrap() == theirs);
    let read: Vec<_> = Reader::new(&theirs[..])
        .into_iter()
        .map(Result::unwrap)
        .collect();
    assert!(read == records);
}
