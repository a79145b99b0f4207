//! Telling the kinds of `.nb` file apart. None has a magic number.

use alloc::vec::Vec;

use super::model::params;
use super::{Model, ParamDesc, ProgramDesc};
use crate::{Error, ErrorKind, IntoStatic, naive};

/// What a `.nb` file of any NaiveBuffer kind holds.
#[derive(Clone, Debug, PartialEq, IntoStatic)]
pub enum Contents<'a> {
    /// A single file with meta_version 0.
    Model(Model<'a>),
    /// A `__model__.nb`.
    Program(ProgramDesc<'a>),
    /// A `param.nb`.
    Params(Vec<ParamDesc<'a>>),
    /// A file with one parameter, named after its variable.
    Param(ParamDesc<'a>),
}

impl<'a> Contents<'a> {
    /// Finds the file's kind from its first bytes, and reads it to its last one.
    pub fn from_slice(file: &'a [u8]) -> Result<Self, Error> {
        let param = || naive::from_slice(file).map(Self::Param);
        match Layout::of(file)? {
            Layout::Model => Model::from_slice(file).map(Self::Model),
            Layout::Program => naive::from_slice(file).map(Self::Program),
            Layout::Param => param(),
            // A name of one or two letters looks like the length of a name.
            Layout::Params => {
                let all = params(file).map(Self::Params);
                all.or_else(|error| param().map_err(|_| error))
            }
        }
    }

    /// The program, if the file has one.
    pub fn program(&self) -> Option<&ProgramDesc<'a>> {
        match self {
            Self::Model(Model { program, .. }) | Self::Program(program) => Some(program),
            Self::Params(_) | Self::Param(_) => None,
        }
    }

    /// The parameters in the file.
    pub fn params(&self) -> &[ParamDesc<'a>] {
        match self {
            Self::Model(Model { params, .. }) | Self::Params(params) => params,
            Self::Param(param) => core::slice::from_ref(param),
            Self::Program(_) => &[],
        }
    }

    /// Encodes it as the same kind of file.
    pub fn to_vec(&self) -> Vec<u8> {
        match self {
            Self::Model(model) => model.to_vec(),
            Self::Program(program) => naive::to_vec(program),
            Self::Params(params) => naive::to_vec(params),
            Self::Param(param) => naive::to_vec(param),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Layout {
    Model,
    Program,
    Params,
    Param,
}

impl Layout {
    pub(super) fn of(file: &[u8]) -> Result<Self, Error> {
        /// Block 0, whose parent is -1.
        const FIRST_BLOCK: [u8; 8] = [0, 0, 0, 0, 0xFF, 0xFF, 0xFF, 0xFF];
        /// No count or name that starts a file comes near this.
        const SMALL: u64 = 1 << 20;

        let words = file.as_chunks::<8>().0;
        let small = |word: &[u8; 8]| u64::from_le_bytes(*word) < SMALL;
        match words {
            [] => Err(Error::ends_early(8 - file.len() as u64).at(0)),
            // A meta_version, then the converter's text.
            [[_, 0, letter, ..], ..] if letter.is_ascii_graphic() => Ok(Self::Model),
            [first, ..] if !small(first) => Err(foreign(file)),
            // With a count of zero a bare file ends soon, so a longer one names no converter.
            [[0, 0, 0, ..], _] if file.len() == 16 => Ok(Self::Program),
            [[0, 0, 0, ..], ..] if file.len() != 8 => Ok(Self::Model),
            [_, FIRST_BLOCK, ..] => Ok(Self::Program),
            [_, second, ..] if !small(second) => Ok(Self::Param),
            _ => Ok(Self::Params),
        }
    }
}

fn foreign(file: &[u8]) -> Error {
    let hint = match file {
        [b'M', b'L', b'M', ..] => "; it looks like one that LiteKit has encrypted",
        [b'(', b'*', ..] => "; it looks like a Mathematica notebook",
        _ => "",
    };
    let message = format_args!("the file is not a Paddle-Lite model{hint}");
    Error::new(ErrorKind::Malformed, message).at(0)
}
