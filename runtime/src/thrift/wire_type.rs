//! The types of the compact protocol, and their codes.

use core::fmt;

/// A type as the compact protocol knows it. Strings are `Binary`, enums `I32`, unions `Struct`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(u8)]
#[allow(missing_docs)]
pub enum WireType {
    Bool = 1,
    I8 = 3,
    I16 = 4,
    I32 = 5,
    I64 = 6,
    Double = 7,
    Binary = 8,
    List = 9,
    Set = 10,
    Map = 11,
    Struct = 12,
    Uuid = 13,
}

/// How `true` is written: as the type of a field, and as the byte of an element.
pub(super) const TRUE: u8 = 1;
/// How `false` is written.
pub(super) const FALSE: u8 = 2;
/// The byte that ends a struct.
pub(super) const STOP: u8 = 0;

impl WireType {
    /// Every type, in the order of its code.
    pub const ALL: [Self; 12] = {
        use WireType::*;
        [
            Bool, I8, I16, I32, I64, Double, Binary, List, Set, Map, Struct, Uuid,
        ]
    };

    /// The type's name in Thrift IDL.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Bool => "bool",
            Self::I8 => "i8",
            Self::I16 => "i16",
            Self::I32 => "i32",
            Self::I64 => "i64",
            Self::Double => "double",
            Self::Binary => "binary",
            Self::List => "list",
            Self::Set => "set",
            Self::Map => "map",
            Self::Struct => "struct",
            Self::Uuid => "uuid",
        }
    }

    #[inline(always)]
    pub(super) const fn from_code(code: u8) -> Option<Self> {
        match code {
            TRUE | FALSE => Some(Self::Bool),
            3..=13 => Some(Self::ALL[code as usize - 2]),
            _ => None,
        }
    }

    #[inline(always)]
    pub(super) const fn is_integer(self) -> bool {
        matches!(self, Self::I8 | Self::I16 | Self::I32 | Self::I64)
    }

    #[inline(always)]
    pub(super) const fn is_container(self) -> bool {
        matches!(self, Self::List | Self::Set | Self::Map)
    }

    /// Whether a value with this type code can be read as this type.
    #[inline(always)]
    pub(super) const fn reads(self, code: u8) -> bool {
        match self {
            Self::Bool => matches!(code, TRUE | FALSE),
            _ if self.is_integer() => Self::I8 as u8 <= code && code <= Self::I64 as u8,
            _ => code == self as u8,
        }
    }
}

impl fmt::Display for WireType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// What the bytes before a value said about it: its wire type and, for a bool field, its value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Tag(pub(super) u8);

impl Tag {
    /// A bool that has a byte of its own.
    pub(super) const BOOL_ELEMENT: Self = Self(0);

    /// The tag of a value that is not a field.
    #[inline(always)]
    pub(crate) const fn element(wire_type: WireType) -> Self {
        match wire_type {
            WireType::Bool => Self::BOOL_ELEMENT,
            _ => Self(wire_type as u8),
        }
    }

    #[inline(always)]
    pub(super) const fn wire_type(self) -> WireType {
        match WireType::from_code(self.0) {
            Some(wire_type) => wire_type,
            None => WireType::Bool,
        }
    }
}
