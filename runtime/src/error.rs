//! The error of the Thrift and NaiveBuffer codecs.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;

/// Why a value could not be decoded or encoded, and where.
///
/// It prints on one line:
/// `FileMetaData.row_groups[3].columns[17].meta_data.codec: expected i32, found binary (at byte 9041)`.
pub struct Error(Box<Details>);

struct Details {
    kind: ErrorKind,
    message: String,
    offset: Option<usize>,
    root: Option<&'static str>,
    /// Innermost first: each level adds its step as the error leaves it.
    steps: Vec<Step>,
    source: Option<Box<dyn core::error::Error + Send + Sync>>,
}

/// The cause of an [`Error`], to match on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input is right so far but stops too soon. Fetch more and retry.
    EndsEarly,
    /// Bytes follow a value that should fill its input.
    TrailingBytes,
    /// The bytes break the format's rules.
    Malformed,
    /// A value has another type than the schema gives it.
    WrongType,
    /// A required field is absent.
    MissingField,
    /// A number or length does not fit its type or the format.
    OutOfRange,
    /// A string is not UTF-8.
    InvalidUtf8,
    /// A closed enum or union has no variant for what was read.
    UnknownVariant,
    /// A union holds more than one member.
    SeveralMembers,
    /// Values nest deeper than [`Limits::max_depth`](crate::Limits::max_depth).
    DepthLimit,
    /// The value needs more memory than [`Limits`](crate::Limits) or the allocator grants.
    MemoryLimit,
    /// The file is sound, but in a version or variant of its format that cannot be read.
    Unsupported,
    /// A custom codec refused a value.
    Codec,
    /// The reader or writer failed; [`source`](core::error::Error::source) is its error.
    Io,
}

/// One step of the path from the outermost value to the fault.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Step {
    /// A field that the schema names.
    Field(&'static str),
    /// A field known only by its id.
    Id(i16),
    /// An element of a list or set, or an entry of a map.
    Index(usize),
}

impl Error {
    #[cold]
    pub(crate) fn new(kind: ErrorKind, message: impl fmt::Display) -> Self {
        Self(Box::new(Details {
            kind,
            message: message.to_string(),
            offset: None,
            root: None,
            steps: Vec::new(),
            source: None,
        }))
    }

    #[cold]
    pub(crate) fn caused_by(
        kind: ErrorKind,
        source: Box<dyn core::error::Error + Send + Sync>,
    ) -> Self {
        let mut error = Self::new(kind, &source);
        error.0.source = Some(source);
        error
    }

    #[cold]
    pub(crate) fn ends_early(missing: u64) -> Self {
        let unit = if missing == 1 { "byte" } else { "bytes" };
        let message = format_args!("the input ends early, at least {missing} {unit} short");
        Self::new(ErrorKind::EndsEarly, message)
    }

    #[cold]
    pub(crate) fn too_deep(limit: u32) -> Self {
        let message = format_args!(
            "values nest more than {limit} levels deep; raise `Limits::max_depth` if that is genuine"
        );
        Self::new(ErrorKind::DepthLimit, message)
    }

    pub(crate) fn at(mut self, offset: usize) -> Self {
        self.0.offset = Some(offset);
        self
    }

    /// The same error in a larger input, where the decoded part began at `start`.
    #[cfg(any(feature = "std", feature = "paddle"))]
    pub(crate) fn shifted(mut self, start: usize) -> Self {
        self.0.offset = self.0.offset.map(|offset| offset.saturating_add(start));
        self
    }

    pub(crate) fn add_step(&mut self, step: Step) {
        self.0.steps.push(step);
    }

    pub(crate) fn set_root(&mut self, type_name: &'static str) {
        self.0.root = Some(type_name);
    }

    /// Whether the error has passed through a struct on its way out.
    pub(crate) fn has_root(&self) -> bool {
        self.0.root.is_some()
    }

    /// The cause.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The cause in words, without the place.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// Where in the input the fault lies. An error from encoding has no offset.
    pub fn offset(&self) -> Option<usize> {
        self.0.offset
    }

    /// The fields that lead to the fault, such as `FileMetaData.row_groups[3].num_rows`.
    ///
    /// A field that the schema does not name appears as `#` and its id.
    pub fn path(&self) -> String {
        let mut path = String::from(self.0.root.unwrap_or_default());
        for step in self.0.steps.iter().rev() {
            if !path.is_empty() && !matches!(step, Step::Index(_)) {
                path.push('.');
            }
            path += &step.name();
        }
        path
    }
}

impl Step {
    pub(crate) fn name(self) -> String {
        match self {
            Self::Field(name) => name.into(),
            Self::Id(id) => format!("#{id}"),
            Self::Index(index) => format!("[{index}]"),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let path = self.path();
        if !path.is_empty() {
            write!(f, "{path}: ")?;
        }
        f.write_str(self.message())?;
        match self.offset() {
            Some(offset) => write!(f, " (at byte {offset})"),
            None => Ok(()),
        }
    }
}

// `unwrap` and a failing `main` print this form, so it has to be readable too.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}: {self}", self.kind())
    }
}

impl core::error::Error for Error {
    fn source(&self) -> Option<&(dyn core::error::Error + 'static)> {
        Some(self.0.source.as_deref()?)
    }
}

#[cfg(feature = "std")]
impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        Self::caused_by(ErrorKind::Io, error.into())
    }
}

#[cfg(feature = "std")]
impl From<Error> for std::io::Error {
    fn from(error: Error) -> Self {
        let source = error.0.source.as_ref();
        let kind = match source.and_then(|source| source.downcast_ref::<Self>()) {
            Some(source) => source.kind(),
            None if error.kind() == ErrorKind::EndsEarly => std::io::ErrorKind::UnexpectedEof,
            None => std::io::ErrorKind::InvalidData,
        };
        Self::new(kind, error)
    }
}
