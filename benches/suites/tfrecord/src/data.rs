//! The records and files that the cases share.

use std::fs::File;
use std::path::PathBuf;

use harness::{Case, Unit, digest, inputs};
use tightwire::tfrecord::{Compression, Writer};

/// A case's name, and the mean length of its records.
pub type Size = (&'static str, usize);

pub const SIZES: [Size; 4] = [
    ("100 B", 100),
    ("1 KB", 1_000),
    ("100 KB", 100_000),
    ("4 MB", 4_000_000),
];

#[derive(Clone, Copy)]
pub struct Shape {
    pub size: Size,
    pub total_len: usize,
    pub compression: Compression,
}

impl Shape {
    pub fn plain(size: Size) -> Self {
        Self {
            size,
            total_len: 64_000_000,
            compression: Compression::None,
        }
    }

    pub fn gzip(size: Size) -> Self {
        Self {
            size,
            total_len: 4_000_000,
            compression: Compression::Gzip,
        }
    }

    /// A case whose rate counts uncompressed bytes, framing included.
    pub fn case(self, work: &str) -> Case {
        Case::new(format!("{work}{}", self.size.0)).units(Unit::Bytes, move || {
            self.lengths().map(|len| len + 16).sum()
        })
    }

    fn lengths(self) -> impl Iterator<Item = usize> {
        let (mean, mut rng) = (self.size.1, fastrand::Rng::with_seed(1));
        (0..self.total_len / (mean + 16)).map(move |_| rng.usize(mean / 2..=mean * 3 / 2))
    }

    /// Words from a small vocabulary, which compress about as well as text does.
    pub fn records(self) -> Vec<Vec<u8>> {
        let mut rng = fastrand::Rng::with_seed(2);
        let words: Vec<_> = (0..1024).map(|_| rng.u64(..).to_le_bytes()).collect();
        let record = |len: usize| {
            let mut record = (0..len.div_ceil(8))
                .map(|_| words[rng.usize(..1024)])
                .collect::<Vec<_>>()
                .into_flattened();
            record.truncate(len);
            record
        };
        self.lengths().map(record).collect()
    }

    pub fn file(self) -> PathBuf {
        let name = format!(
            "tfrecord-{}-{}-{:?}",
            self.size.1, self.total_len, self.compression
        );
        let folder = inputs::cached(&name, |folder| {
            let file = File::create(folder.join("records")).unwrap();
            let mut writer = Writer::with_compression(file, self.compression);
            self.records()
                .iter()
                .for_each(|record| writer.write_record(record).unwrap());
            writer.finish().unwrap();
        });
        folder.join("records")
    }
}

/// What a reader saw, cheap enough to gather while it is timed.
#[derive(Default, Hash)]
pub struct Tally(u64);

impl Tally {
    #[inline]
    pub fn add(&mut self, record: &[u8]) {
        let ends = u64::from(record[0]) << 32 | u64::from(record[record.len() - 1]) << 40;
        self.0 = self.0.rotate_left(5) ^ ends ^ record.len() as u64;
    }

    pub fn of<E: std::fmt::Debug>(
        records: impl IntoIterator<Item = Result<impl AsRef<[u8]>, E>>,
    ) -> u64 {
        let mut tally = Self::default();
        records
            .into_iter()
            .for_each(|record| tally.add(record.unwrap().as_ref()));
        digest(&tally)
    }
}
