//! Field and container headers, written together with the start of their value.

use crate::hint::rarely;
use crate::thrift::WireType;
use crate::thrift::read::LONG_LIST;
use crate::thrift::wire_type::{FALSE, TRUE};
use crate::wire::{Short, Sink, Varint, prefetch};
use crate::{Error, ErrorKind, varint};

/// What goes before a value: a field header, or nothing.
///
/// The value writes it, so that both take one capacity check and a bool can live inside it.
#[derive(Clone, Copy)]
pub struct Head {
    id: i16,
    /// The distance from the previous id. Kept wide so that the compiler can bound it.
    delta: i32,
}

impl Head {
    /// For a value that is not a field.
    pub(in crate::thrift) const ELEMENT: Self = Self {
        id: 0,
        delta: i32::MIN,
    };

    #[inline(always)]
    pub(in crate::thrift) fn field(id: i16, last_id: i16) -> Self {
        Self {
            id,
            delta: i32::from(id) - i32::from(last_id),
        }
    }

    #[inline(always)]
    fn is_element(self) -> bool {
        self.delta == Self::ELEMENT.delta
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn put<S: Sink>(self, mut out: S, code: u8, mut short: Short, tail: &[u8]) -> S {
        if (1..=15).contains(&self.delta) {
            short.lead = Some(((self.delta as u8) << 4) | code);
        } else if !self.is_element() {
            // Leaving the last byte to the common write below keeps that write's shape constant.
            let id = varint::zigzag(self.id.into());
            out = long_header(out, code, id);
            short.lead = Some((id >> (7 * (varint::encoded_len(id) - 1))) as u8);
        }
        out.put(short, tail)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(in crate::thrift) fn bool<S: Sink>(self, out: S, value: bool) -> S {
        let code = if value { TRUE } else { FALSE };
        let byte = self.is_element().then_some(code);
        self.put(
            out,
            code,
            Short {
                byte,
                ..Short::default()
            },
            &[],
        )
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(in crate::thrift) fn integer<S: Sink>(self, out: S, wire_type: WireType, value: i64) -> S {
        let short = match wire_type {
            WireType::I8 => Short {
                byte: Some(value as u8),
                ..Short::default()
            },
            _ => Short {
                varint: Some(Varint::Signed(value)),
                ..Short::default()
            },
        };
        self.put(out, wire_type as u8, short, &[])
    }

    /// Writes bytes that are already in the wire form of `wire_type`, which is not `Bool`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(in crate::thrift) fn raw<S: Sink>(self, out: S, wire_type: WireType, bytes: &[u8]) -> S {
        self.coded(out, wire_type as u8, bytes)
    }

    /// Writes the bytes that follow a header with this type code.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn coded<S: Sink>(self, out: S, code: u8, bytes: &[u8]) -> S {
        self.put(out, code, Short::default(), bytes)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(in crate::thrift) fn binary<S: Sink>(self, out: S, bytes: &[u8]) -> S {
        prefetch::beyond_string(bytes);
        if bytes.len() > MAX_LEN {
            return too_long(out, bytes.len());
        }
        let short = Short {
            varint: Some(Varint::Unsigned(bytes.len() as u64)),
            ..Short::default()
        };
        self.put(out, WireType::Binary as u8, short, bytes)
    }

    /// Opens a list or set; `len` elements have to follow.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(in crate::thrift) fn list<S: Sink>(
        self,
        out: S,
        kind: WireType,
        element: u8,
        len: usize,
    ) -> S {
        let is_long = len >= LONG_LIST.into();
        let size = if is_long {
            rarely();
            LONG_LIST
        } else {
            len as u8
        };
        let short = Short {
            byte: Some((size << 4) | element),
            ..Short::default()
        };
        let out = self.put(out, kind as u8, short, &[]);
        if is_long { length(out, len) } else { out }
    }

    /// Opens a map; `len` keys and values have to follow, in turn.
    #[inline]
    pub(in crate::thrift) fn map<S: Sink>(
        self,
        out: S,
        [key, value]: [WireType; 2],
        len: usize,
    ) -> S {
        let out = length(self.raw(out, WireType::Map, &[]), len);
        let byte = (len != 0).then_some(((key as u8) << 4) | value as u8);
        out.put(
            Short {
                byte,
                ..Short::default()
            },
            &[],
        )
    }
}

const MAX_LEN: usize = i32::MAX as usize;

#[inline(never)]
fn length<S: Sink>(out: S, len: usize) -> S {
    if len > MAX_LEN {
        return too_long(out, len);
    }
    out.put(
        Short {
            varint: Some(Varint::Unsigned(len as u64)),
            ..Short::default()
        },
        &[],
    )
}

/// Writes a long field header but for its last byte.
#[inline(never)]
fn long_header<S: Sink>(out: S, code: u8, id: u64) -> S {
    let mut bytes = [0; varint::MAX_LEN];
    let len = varint::encode(id, &mut bytes);
    let out = out.put(
        Short {
            lead: Some(code),
            ..Short::default()
        },
        &[],
    );
    bytes[..len - 1]
        .iter()
        .fold(out, |out, &byte| out.put(Short::default(), &[byte]))
}

#[cold]
#[inline(never)]
fn too_long<S: Sink>(out: S, len: usize) -> S {
    let message = format_args!("a length of {len} is more than Thrift's limit of {MAX_LEN}");
    out.fail(Error::new(ErrorKind::OutOfRange, message))
}
