//! The envelope around a call to a service and around its reply.
//!
//! ```text
//! 82          the compact protocol
//! 21          a call (1 << 5), version 1
//! 07          sequence number 7
//! 03 61 64 64 "add"
//! ...         a struct: the arguments, the result, or an `ApplicationException`
//! ```
//!
//! ```
//! use tightwire::thrift::message::{self, Header, Kind};
//! use tightwire::thrift::{self, Value};
//!
//! let arguments = Value::Struct(vec![(1, Value::I32(2))]);
//! let bytes = message::to_vec(&Header::new(Kind::Call, "add", 7), &arguments)?;
//! let (header, body) = message::split(&bytes)?;
//! assert_eq!(header.name, "add");
//! assert_eq!(thrift::from_slice::<Value>(body)?, arguments);
//! # Ok::<(), tightwire::Error>(())
//! ```

use alloc::vec::Vec;

use super::Encode;
use super::read::Source;
use super::write::Head;
use crate::wire::{Context, Failed, Short, Sink, Varint, collect};
use crate::{Error, Limits};

const PROTOCOL_ID: u8 = 0x82;
const VERSION: u8 = 1;
const KIND_SHIFT: u32 = 5;

/// What a message is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// A call that expects an answer.
    Call = 1,
    /// The result of a call: its value, or an exception that it declares.
    Reply = 2,
    /// A failure that the function does not declare.
    Exception = 3,
    /// A call that expects no answer.
    Oneway = 4,
}

/// What stands before a message's body.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Header<'a> {
    /// What the message is for.
    pub kind: Kind,
    /// The function's name.
    pub name: &'a str,
    /// The caller's number for this call, which the answer repeats.
    pub sequence: i32,
}

impl<'a> Header<'a> {
    /// A header with these parts.
    pub const fn new(kind: Kind, name: &'a str, sequence: i32) -> Self {
        Self {
            kind,
            name,
            sequence,
        }
    }
}

/// The body of a message of [`Kind::Exception`]: Thrift's `TApplicationException`.
#[cfg(feature = "derive")]
#[derive(Clone, Debug, Default, PartialEq, Eq, crate::ThriftCompact)]
pub struct ApplicationException {
    /// What went wrong.
    #[thrift(id = 1, default)]
    pub message: alloc::string::String,
    /// One of the constants of this type, or another peer's own.
    #[thrift(id = 2, default)]
    pub code: i32,
}

#[cfg(feature = "derive")]
impl ApplicationException {
    /// The server has no function of that name.
    pub const UNKNOWN_METHOD: i32 = 1;
    /// The message was of a kind that makes no sense here.
    pub const INVALID_MESSAGE_TYPE: i32 = 2;
    /// The function failed in a way that it does not declare.
    pub const INTERNAL_ERROR: i32 = 6;
    /// The message could not be decoded.
    pub const PROTOCOL_ERROR: i32 = 7;
}

#[cfg(feature = "derive")]
impl core::fmt::Display for ApplicationException {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        write!(
            f,
            "{} (Thrift application error {})",
            self.message, self.code
        )
    }
}

#[cfg(feature = "derive")]
impl core::error::Error for ApplicationException {}

/// Encodes a whole message.
pub fn to_vec<T: Encode + ?Sized>(header: &Header<'_>, body: &T) -> Result<Vec<u8>, Error> {
    let start = Short {
        lead: Some(PROTOCOL_ID),
        byte: Some(((header.kind as u8) << KIND_SHIFT) | VERSION),
        varint: Some(Varint::Unsigned(header.sequence.cast_unsigned().into())),
    };
    collect(&|out| {
        let out = header.name.write(out.put(start, &[]), Head::ELEMENT);
        body.write(out, Head::ELEMENT)
    })
}

/// Decodes the header that starts `input`, and returns the bytes after it.
pub fn split(input: &[u8]) -> Result<(Header<'_>, &[u8]), Error> {
    let mut header = Header::new(Kind::Call, "", 0);
    let len = Context::new(input, Limits::new()).run(input, false, |mut reader| {
        let name_len;
        (header.kind, header.sequence, name_len) = read_up_to_name(&mut reader)?;
        header.name = reader.text(name_len)?;
        Ok(reader.cursor)
    })?;
    Ok((header, &input[len..]))
}

fn read_up_to_name(source: &mut impl Source) -> Result<(Kind, i32, usize), Failed> {
    let protocol = source.next_byte()?;
    if protocol != PROTOCOL_ID {
        let hint = match protocol {
            0x80 => "; this looks like Thrift's binary protocol",
            0x00 => "; this looks like the length that a framed transport puts first",
            _ => "",
        };
        let message = format_args!("a compact message starts with 0x82, not {protocol:#04x}{hint}");
        return Err(source.malformed(1, message));
    }
    let byte = source.next_byte()?;
    let (kind, version) = (byte >> KIND_SHIFT, byte % (1 << KIND_SHIFT));
    let kinds = [Kind::Call, Kind::Reply, Kind::Exception, Kind::Oneway];
    if version != VERSION {
        return Err(source.malformed(1, format_args!("protocol version {version} is not known")));
    }
    let Some(kind) = kinds.into_iter().find(|&known| known as u8 == kind) else {
        return Err(source.malformed(1, format_args!("message type {kind} is not known")));
    };
    let start = source.mark();
    let Ok(sequence) = u32::try_from(source.varint()?) else {
        let back = source.mark().wrapping_sub(start);
        return Err(source.malformed(back, format_args!("the sequence number exceeds 32 bits")));
    };
    Ok((kind, sequence.cast_signed(), source.length()?))
}

/// Encodes a whole message, hands it to `writer` in one piece, and flushes.
#[cfg(feature = "std")]
pub fn write<T: Encode + ?Sized>(
    mut writer: impl std::io::Write,
    header: &Header<'_>,
    body: &T,
) -> Result<(), Error> {
    writer.write_all(&to_vec(header, body)?)?;
    Ok(writer.flush()?)
}

/// Reads the next message into `buffer`, and returns its header and the bytes of its body.
///
/// It consumes no byte beyond the message, and gives `None` if the stream ends before one starts.
#[cfg(feature = "std")]
pub fn read(
    reader: impl std::io::BufRead,
    buffer: &mut Vec<u8>,
) -> Result<Option<(Header<'_>, &[u8])>, Error> {
    super::Decoder::default().message(reader, buffer)
}

#[cfg(feature = "std")]
impl super::Decoder {
    /// Like [`message::read`](read).
    pub fn message<'b>(
        &self,
        reader: impl std::io::BufRead,
        buffer: &'b mut Vec<u8>,
    ) -> Result<Option<(Header<'b>, &'b [u8])>, Error> {
        use super::read::{Buffered, Stream};

        let scanned = Stream::collect(Buffered::new(reader), buffer, self.limits, |stream| {
            let (_, _, name_len) = read_up_to_name(stream)?;
            stream.advance(name_len)?;
            stream.skip_value(super::WireType::Struct)
        });
        match scanned {
            Err(error) if error.kind() == crate::ErrorKind::EndsEarly && buffer.is_empty() => {
                Ok(None)
            }
            scanned => scanned.and_then(|()| split(buffer)).map(Some),
        }
    }
}
