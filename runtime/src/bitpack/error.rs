//! What can be wrong with a kernel's input.

use core::fmt;

use crate::varint::{self, VarintError};

pub(super) type Result<T> = core::result::Result<T, Error>;

/// A cause and a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    offset: usize,
}

/// The cause of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's text covers its fields")]
pub enum ErrorKind {
    /// The input ends before the values that were asked for.
    EndsEarly,
    /// A varint holds more than 64 bits.
    VarintOverflow,
    /// The bit `width` is above the `max` that the type of the values allows.
    WidthTooLarge { width: u8, max: u8 },
    /// The output has less room than the `needed` bytes.
    OutputTooShort { needed: usize },
    /// A value to encode needs more than `width` bits.
    ValueTooWide { width: u8 },
    /// The value of an RLE run needs more than `width` bits.
    RunValueTooWide { width: u8 },
    /// The runs take more bytes than a four-byte length can count.
    RunsTooLong,
    /// An `index` is past the end of a dictionary of `len` entries.
    IndexOutOfRange { index: u32, len: u32 },
    /// An encoded level is above the column's `max`.
    LevelTooHigh { max: u16 },
    /// A delta block is not a multiple of 128 values, or its miniblocks of 32.
    BadBlockShape,
    /// The first value of delta data does not fit in 32 bits.
    FirstValueTooWide,
    /// The delta data `holds` another number of values than were asked for.
    CountMismatch { holds: u64 },
    /// There are more levels of one kind than of the other.
    UnpairedLevels,
    /// A level to assemble is negative or above the column's maximum.
    LevelOutOfRange,
    /// A repetition level continues a list that is null, empty or not yet begun.
    NoListToContinue,
    /// Lists hold more elements than 32-bit offsets can count.
    OffsetOverflow,
    /// A timestamp does not fit in 64 bits in the new unit.
    TimestampOverflow,
}

impl Error {
    #[cold]
    pub(super) fn new(kind: ErrorKind, offset: usize) -> Self {
        Self { kind, offset }
    }

    /// The cause.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The place in the input: a byte offset, or an index if the input is a slice of values.
    pub fn offset(&self) -> usize {
        self.offset
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use ErrorKind::*;
        let at = self.offset;
        match self.kind {
            EndsEarly => write!(f, "the input ends early, at byte {at}"),
            VarintOverflow => write!(f, "the varint at byte {at} holds more than 64 bits"),
            WidthTooLarge { width, max } => {
                write!(
                    f,
                    "bit width {width} at byte {at} is above the limit of {max}"
                )
            }
            OutputTooShort { needed } => write!(f, "the output needs room for {needed} bytes"),
            ValueTooWide { width } => {
                write!(f, "the value at index {at} does not fit in {width} bits")
            }
            RunValueTooWide { width } => {
                write!(
                    f,
                    "the run's value at byte {at} does not fit in {width} bits"
                )
            }
            RunsTooLong => f.write_str("the runs are too long for a four-byte length"),
            IndexOutOfRange { index, len } => write!(
                f,
                "index {index} at byte {at} is outside a dictionary of {len} entries"
            ),
            LevelTooHigh { max } => {
                write!(f, "the level at byte {at} is above the maximum of {max}")
            }
            BadBlockShape => write!(
                f,
                "the delta block shape at byte {at} is not a multiple of 128 values in miniblocks \
                 of a multiple of 32"
            ),
            FirstValueTooWide => write!(f, "the first value at byte {at} does not fit in 32 bits"),
            CountMismatch { holds } => write!(
                f,
                "the count at byte {at} is {holds}, which differs from the values asked for"
            ),
            UnpairedLevels => write!(
                f,
                "index {at} has only one of a repetition level and a definition level"
            ),
            LevelOutOfRange => write!(f, "the level at index {at} is outside the column's range"),
            NoListToContinue => write!(
                f,
                "the repetition level at index {at} continues a list that is null, empty or not begun"
            ),
            OffsetOverflow => write!(
                f,
                "the lists outgrow 32-bit offsets by index {at}; assemble fewer rows at a time"
            ),
            TimestampOverflow => write!(f, "the timestamp at index {at} overflows the new unit"),
        }
    }
}

impl core::error::Error for Error {}

#[cold]
pub(super) fn ends_early(input: &[u8]) -> Error {
    Error::new(ErrorKind::EndsEarly, input.len())
}

/// Refuses a `width` above `max`, blaming the byte `at`.
#[inline(always)]
pub(super) fn check_width(width: u8, max: u8, at: usize) -> Result<()> {
    if width > max {
        return Err(Error::new(ErrorKind::WidthTooLarge { width, max }, at));
    }
    Ok(())
}

/// Reads the varint at `*at`, and moves past it.
#[inline(always)]
pub(super) fn read_varint(input: &[u8], at: &mut usize) -> Result<u64> {
    if let Some(&byte @ ..0x80) = input.get(*at) {
        *at += 1;
        return Ok(byte.into());
    }
    match varint::decode(input.get(*at..).unwrap_or_default()) {
        Ok((value, len)) => {
            *at += len;
            Ok(value)
        }
        Err(VarintError::EndsEarly) => Err(ends_early(input)),
        Err(VarintError::Overflow) => Err(Error::new(ErrorKind::VarintOverflow, *at)),
    }
}
