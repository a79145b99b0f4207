//! Recognises and decompresses GZIP and ZLIB.
//!
//! This drives flate2's `Decompress` itself. Its readers drop the bytes decoded just before damage,
//! report a clean end after an error, and do not resume on a file that has grown.

use std::io::Read;

use flate2::{Decompress, FlushDecompress, Status};

use super::compression::Magic;
use super::frame;
use super::window::{Window, read_some};
use super::{Compression, Error, ErrorKind};

pub const WINDOW_BITS: u8 = 15;
const READ_AHEAD: usize = 64 << 10;

pub struct Inflater {
    input: Window,
    state: State,
}

enum State {
    /// Too few bytes have arrived to tell.
    Unknown {
        if_empty: Compression,
    },
    Plain,
    Inside(Magic, Decompress),
    After(Magic),
    Damaged(String),
}

impl State {
    fn start(magic: Magic) -> Self {
        match magic {
            Magic::Gzip => Self::Inside(magic, Decompress::new_gzip(WINDOW_BITS)),
            Magic::Zlib => Self::Inside(magic, Decompress::new(true)),
        }
    }
}

impl Inflater {
    pub fn new(compression: Compression) -> Option<Self> {
        let magic = match compression {
            Compression::None => return None,
            Compression::Gzip => Magic::Gzip,
            Compression::Zlib => Magic::Zlib,
        };
        Some(Self {
            input: Window::default(),
            state: State::start(magic),
        })
    }

    pub fn detect(if_empty: Compression) -> Self {
        Self {
            input: Window::default(),
            state: State::Unknown { if_empty },
        }
    }

    pub fn is_compressed(&self) -> bool {
        !matches!(self.state, State::Unknown { .. } | State::Plain)
    }

    /// Returns 0 only at a clean end. `out` is not empty.
    pub fn read(&mut self, from: &mut impl Read, out: &mut [u8]) -> Result<usize, Error> {
        loop {
            let input = self.input.unread();
            match &mut self.state {
                &mut State::Unknown { if_empty } => {
                    if let Some(start) = input.first_chunk() {
                        let magic =
                            Magic::of(start).filter(|_| frame::checked_len(start).is_none());
                        self.state = magic.map_or(State::Plain, State::start);
                    } else if !self.refill(from)? {
                        return end_before_a_header(self.input.unread(), if_empty);
                    }
                }
                State::Plain if input.is_empty() => return read_some(from, out),
                State::Plain => {
                    let len = input.len().min(out.len());
                    out[..len].copy_from_slice(self.input.take(len));
                    return Ok(len);
                }
                State::Inside(magic, stream) => {
                    let (before_in, before_out) = (stream.total_in(), stream.total_out());
                    let status = stream.decompress(input, out, FlushDecompress::None);
                    let used = (stream.total_in() - before_in) as usize;
                    let made = (stream.total_out() - before_out) as usize;
                    self.input.take(used);
                    match status {
                        Ok(Status::StreamEnd) => self.state = State::After(*magic),
                        Err(error) => self.state = State::Damaged(error.to_string()),
                        Ok(_) if used + made == 0 && !self.refill(from)? => {
                            return Err(unfinished());
                        }
                        Ok(_) => {}
                    }
                    if made > 0 {
                        return Ok(made);
                    }
                }
                State::After(_) if input.is_empty() => {
                    if !self.refill(from)? {
                        return Ok(0);
                    }
                }
                State::After(Magic::Gzip) if input[0] == 0x1f => {
                    self.state = State::start(Magic::Gzip)
                }
                State::After(magic) => {
                    self.state = State::Damaged(format!("other bytes follow the {magic} stream"))
                }
                State::Damaged(cause) => {
                    return Err(Error::new(ErrorKind::BadCompression).because(cause.as_str()));
                }
            }
        }
    }

    fn refill(&mut self, from: &mut impl Read) -> Result<bool, Error> {
        let most = self.input.unread().len() + READ_AHEAD;
        self.input.refill(most, |out| read_some(from, out))
    }
}

fn unfinished() -> Error {
    Error::new(ErrorKind::Truncated).because("the compressed stream is unfinished")
}

/// Only two whole files are shorter than a header: the empty one, and zlib without records.
fn end_before_a_header(input: &[u8], if_empty: Compression) -> Result<usize, Error> {
    if input.is_empty() {
        return if if_empty == Compression::None {
            Ok(0)
        } else {
            Err(unfinished())
        };
    }
    let mut zlib = Decompress::new(true);
    let status = zlib.decompress(input, &mut [0], FlushDecompress::Finish);
    match (
        status,
        zlib.total_in() == input.len() as u64,
        zlib.total_out(),
    ) {
        (Ok(Status::StreamEnd), true, 0) => Ok(0),
        _ => Err(Error::new(ErrorKind::Truncated)),
    }
}
