//! A program with its parameters, and the single file that holds both.

use alloc::vec::Vec;
use core::fmt;

use super::contents::Layout;
use super::{CombinedParamsDesc, ParamDesc, ProgramDesc};
use crate::{ByteText, Error, ErrorKind, IntoStatic, NaiveBuffer, naive};

/// A program and its parameters.
#[derive(Clone, Debug, Default, PartialEq, IntoStatic)]
pub struct Model<'a> {
    /// What wrote the file. It is empty for the older pair of files, which does not say.
    pub converter: Converter,
    /// The graph.
    pub program: ProgramDesc<'a>,
    /// The weights. Files from before Paddle-Lite 2.6.2 can hold one twice.
    pub params: Vec<ParamDesc<'a>>,
}

/// The version of Paddle-Lite's converter: a tag or a commit hash, a NUL, then leftover memory.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, NaiveBuffer)]
pub struct Converter(pub [u8; 16]);

impl Converter {
    /// The text before the NUL, such as `v2.6.1`.
    pub fn version(&self) -> ByteText<&[u8]> {
        ByteText(self.0.split(|&byte| byte == 0).next().unwrap_or_default())
    }
}

/// It shows the version, with whatever is not printable ASCII escaped.
impl fmt::Display for Converter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.version().escape_ascii().fmt(f)
    }
}

#[derive(NaiveBuffer)]
struct Header {
    /// A `u16`, which NaiveBuffer itself lacks.
    meta_version: [u8; 2],
    converter: Converter,
    topology_size: u64,
}

impl Header {
    fn expect_naive_buffer(&self) -> Result<(), Error> {
        let (version, converter) = (u16::from_le_bytes(self.meta_version), self.converter);
        let encoding = match version {
            0 => return Ok(()),
            1 | 2 => "FlatBuffers",
            _ => "of an unknown kind",
        };
        let message = format_args!(
            "the model is {encoding}, not NaiveBuffer: meta_version {version}, from converter \
             {converter}; only meta_version 0, from Paddle-Lite up to 2.6, can be read"
        );
        Err(Error::new(ErrorKind::Unsupported, message).at(0))
    }
}

impl<'a> Model<'a> {
    /// Reads a single `.nb` file, as Paddle-Lite 2.3 to 2.6 write it.
    ///
    /// Use [`Contents`](super::Contents) for a file that may be of an older kind.
    pub fn from_slice(file: &'a [u8]) -> Result<Self, Error> {
        if Layout::of(file)? != Layout::Model {
            let message = "the file has no header, like the older `__model__.nb` and `param.nb`; \
                           read those with `Model::from_pair`";
            return Err(Error::new(ErrorKind::WrongType, message).at(0));
        }
        let (header, start) = naive::from_prefix::<Header>(file)?;
        header.expect_naive_buffer()?;
        let (program, len) =
            naive::from_prefix(&file[start..]).map_err(|error| error.shifted(start))?;
        let (end, stated) = (start + len, header.topology_size);
        if len as u64 != stated {
            let message =
                format_args!("the program takes {len} bytes, but the header says {stated}");
            return Err(Error::new(ErrorKind::Malformed, message).at(end));
        }
        Ok(Self {
            converter: header.converter,
            program,
            params: params(&file[end..]).map_err(|error| error.shifted(end))?,
        })
    }

    /// Reads the `__model__.nb` and the `param.nb` that Paddle-Lite 2.0 to 2.2 write.
    pub fn from_pair(program_file: &'a [u8], param_file: &'a [u8]) -> Result<Self, Error> {
        Ok(Self {
            converter: Converter::default(),
            program: naive::from_slice(program_file)?,
            params: params(param_file)?,
        })
    }

    /// The first parameter called `name`.
    pub fn param(&self, name: &str) -> Option<&ParamDesc<'a>> {
        self.params.iter().find(|param| param.name == name)
    }

    /// Encodes it as a single file with meta_version 0.
    pub fn to_vec(&self) -> Vec<u8> {
        let header = self.header();
        let len = naive::encoded_len(&header) + header.topology_size as usize;
        let mut file = Vec::with_capacity(len + naive::encoded_len(&self.params));
        naive::append_to_vec(&header, &mut file);
        naive::append_to_vec(&self.program, &mut file);
        naive::append_to_vec(&self.params, &mut file);
        file
    }

    /// Writes what [`to_vec`](Self::to_vec) gives, without copying a tensor. Returns its length.
    #[cfg(feature = "std")]
    pub fn to_writer(&self, mut writer: impl std::io::Write) -> Result<usize, Error> {
        Ok(naive::to_writer(&self.header(), &mut writer)?
            + naive::to_writer(&self.program, &mut writer)?
            + naive::to_writer(&self.params, &mut writer)?)
    }

    /// Encodes it as the older `__model__.nb` and `param.nb`.
    pub fn to_pair(&self) -> (Vec<u8>, Vec<u8>) {
        (naive::to_vec(&self.program), naive::to_vec(&self.params))
    }

    fn header(&self) -> Header {
        Header {
            meta_version: [0; 2],
            converter: self.converter,
            topology_size: naive::encoded_len(&self.program) as u64,
        }
    }
}

pub(super) fn params(bytes: &[u8]) -> Result<Vec<ParamDesc<'_>>, Error> {
    naive::from_slice(bytes).map(|combined: CombinedParamsDesc<'_>| combined.params)
}
