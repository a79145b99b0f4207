//! Strings, and bytes that are borrowed. Owned bytes are a list like any other.

use alloc::borrow::Cow;
use alloc::boxed::Box;
use alloc::string::String;
use alloc::sync::Arc;

use super::walk_list;
use crate::ByteText;
use crate::naive::extent::Extent;
use crate::naive::output::Output;
use crate::naive::walk::{Pass, Valid, Walked, contradiction};
use crate::naive::{Decode, Encode};
use crate::wire::{Cursor, Failed, Reader, Rest, replace};

macro_rules! encode_as_bytes {
    ($([$($generics:tt)*] $ty:ty),*) => {$(
        impl<$($generics)*> Encode for $ty {
            #[inline(always)]
            fn byte_len(&self) -> usize {
                self.as_bytes().byte_len()
            }

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn write<'o, 'b>(&self, out: Output<'o, 'b>) -> Output<'o, 'b> {
                self.as_bytes().write(out)
            }
        }
    )*};
}

encode_as_bytes!([] str, [] String, [B: AsRef<[u8]>] ByteText<B>);

/// Reads a count, and that many elements of `element_len` bytes.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(in crate::naive) fn counted_bytes<'de>(
    reader: &mut Reader<'de, '_>,
    element_len: usize,
) -> Result<&'de [u8], Failed> {
    let len = reader.count(element_len)?;
    reader.take(len * element_len)
}

/// The three ways to get past a string.
mod text {
    use super::*;

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn read<'de>(reader: &mut Reader<'de, '_>) -> Result<&'de str, Failed> {
        match reader.count(1)? {
            0 => Ok(""),
            len => reader.text(len),
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn walk<P: Pass>(mut pass: P) -> Walked<P> {
        let len = pass.count(1)?;
        if len != 0 {
            pass.check(
                len,
                #[inline(always)]
                |mut reader| reader.text(len).map(drop),
            )?;
        }
        Ok(pass.place())
    }

    // The text is checked again, so that no mistake in a `Decode` impl can yield a broken `str`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn take<'de>(bytes: &mut Valid<'de>) -> &'de str {
        let len = bytes.len();
        let short = Cursor::new(bytes.rest()).take_short_ascii(len);
        let text = bytes.bytes(len);
        short.unwrap_or_else(|| long(text))
    }

    #[inline(never)]
    fn long(text: &[u8]) -> &str {
        let ascii = Cursor::new(text).take_ascii(text.len());
        ascii.unwrap_or_else(|| str::from_utf8(text).unwrap_or_else(|_| contradiction()))
    }
}

/// The same for bytes.
mod bytes {
    use super::*;

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn read<'de>(reader: &mut Reader<'de, '_>) -> Result<&'de [u8], Failed> {
        counted_bytes(reader, 1)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn walk<P: Pass>(pass: P) -> Walked<P> {
        walk_list::<u8, P>(pass)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn take<'de>(bytes: &mut Valid<'de>) -> &'de [u8] {
        let len = bytes.len();
        bytes.bytes(len)
    }
}

/// Implements `Decode` for a type that converts from a slice, and may say how to reuse itself.
macro_rules! decode_from_slice {
    ($($(<$life:lifetime>)? for $ty:ty: $kind:ident, |$this:ident, $slice:ident| $store:expr;)*) => {$(
        impl<'de $(: $life, $life)?> Decode<'de> for $ty {
            const EXTENT: Extent = Extent::COUNTED;

            #[inline(always)]
            fn placeholder() -> Self {
                Self::default()
            }

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn read(&mut self, mut reader: Reader<'de, '_>) -> Rest<'de> {
                let ($this, $slice) = (self, $kind::read(&mut reader)?);
                $store;
                Ok(reader.cursor)
            }

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn walk<P: Pass>(pass: P) -> Walked<P> {
                $kind::walk(pass)
            }

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn take(bytes: &mut Valid<'de>) -> Self {
                $kind::take(bytes).into()
            }
        }
    )*};
}

decode_from_slice! {
    <'a> for &'a str: text, |this, text| *this = text;
    <'a> for &'a [u8]: bytes, |this, bytes| *this = bytes;
    <'a> for Cow<'a, str>: text, |this, text| *this = Cow::Borrowed(text);
    <'a> for Cow<'a, [u8]>: bytes, |this, bytes| *this = Cow::Borrowed(bytes);
    <'a> for ByteText<Cow<'a, [u8]>>: bytes, |this, bytes| this.0 = Cow::Borrowed(bytes);
    for String: text, |this, text| replace(this, this.capacity(), text);
    for ByteText<alloc::vec::Vec<u8>>: bytes, |this, bytes| { let room = this.0.capacity(); replace(&mut this.0, room, bytes) };
    for Box<str>: text, |this, text| *this = text.into();
    for Arc<str>: text, |this, text| *this = text.into();
}
