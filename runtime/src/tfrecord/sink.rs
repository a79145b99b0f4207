//! Where a writer's bytes go. After one failure it takes no more.

use std::io::{self, Write};

#[cfg(feature = "gzip")]
use super::deflate::Deflater;

/// What follows a write.
#[derive(Clone, Copy, PartialEq)]
pub enum Then {
    Continue,
    Flush,
    Finish,
}

pub struct Sink<W> {
    pub output: W,
    #[cfg(feature = "gzip")]
    pub deflater: Option<Box<Deflater>>,
    pub failed: bool,
}

impl<W: Write> Sink<W> {
    pub fn new(output: W) -> Self {
        Self {
            output,
            #[cfg(feature = "gzip")]
            deflater: None,
            failed: false,
        }
    }

    #[inline]
    pub fn check(&self) -> io::Result<()> {
        if self.failed {
            return Err(io::Error::other(
                "an earlier write failed, so the TFRecord stream is incomplete",
            ));
        }
        Ok(())
    }

    pub fn write(&mut self, bytes: &[u8], then: Then) -> io::Result<()> {
        self.check()?;
        // Set first, so that it holds after a panic too.
        self.failed = true;
        self.encode(bytes, then)?;
        if then != Then::Continue {
            self.output.flush()?;
        }
        self.failed = false;
        Ok(())
    }

    fn encode(&mut self, bytes: &[u8], _then: Then) -> io::Result<()> {
        #[cfg(feature = "gzip")]
        if let Some(deflater) = &mut self.deflater {
            return deflater.write(&mut self.output, bytes, _then);
        }
        self.output.write_all(bytes)
    }
}
