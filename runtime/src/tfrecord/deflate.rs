//! Compresses to GZIP and ZLIB.
//!
//! This drives flate2's `Compress` itself. Its writers add a trailer when they are dropped, which
//! would make a stream look whole after a failed write.

use std::io::{self, Write};

use flate2::{Compress, FlushCompress, Status};

use super::Compression;
use super::inflate::WINDOW_BITS;
use super::sink::Then;

pub struct Deflater {
    stream: Compress,
    output: Vec<u8>,
}

impl Deflater {
    pub fn new(compression: Compression, level: u32) -> Option<Self> {
        let level = flate2::Compression::new(level.min(9));
        let stream = match compression {
            Compression::None => return None,
            Compression::Gzip => Compress::new_gzip(level, WINDOW_BITS),
            Compression::Zlib => Compress::new(level, true),
        };
        Some(Self {
            stream,
            output: Vec::with_capacity(64 << 10),
        })
    }

    pub fn write(&mut self, to: &mut impl Write, mut bytes: &[u8], then: Then) -> io::Result<()> {
        let flush = match then {
            Then::Continue => FlushCompress::None,
            Then::Flush => FlushCompress::Sync,
            Then::Finish => FlushCompress::Finish,
        };
        loop {
            let before = self.stream.total_in();
            self.output.clear();
            let status = self.stream.compress_vec(bytes, &mut self.output, flush)?;
            bytes = &bytes[(self.stream.total_in() - before) as usize..];
            to.write_all(&self.output)?;
            let drained = bytes.is_empty() && self.output.len() < self.output.capacity();
            if status == Status::StreamEnd || (drained && then != Then::Finish) {
                return Ok(());
            }
        }
    }
}
