//! Strings and binaries.

use alloc::borrow::Cow;
use alloc::boxed::Box;
use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;

use super::lists::expect_len;
use super::scalars::decode_by_value;
use super::{runs, typed};
use crate::ByteText;
use crate::thrift::read::Source;
use crate::thrift::wire_type::Tag;
use crate::thrift::write::Head;
use crate::thrift::{Decode, Encode, WireType};
use crate::wire::{Appender, Cursor, Failed, Reader, Rest, Sink, replace};

typed!(WireType::Binary => [] str, [] String, [] [u8], [] Vec<u8>, [const N: usize] [u8; N], [B] ByteText<B>);

macro_rules! encode_as_bytes {
    ($inline:meta: $([$($generics:tt)*] $ty:ty),*) => {$(
        impl<$($generics)*> Encode for $ty {
            #[cfg_attr(not(debug_assertions), $inline)]
            fn write<S: Sink>(&self, out: S, head: Head) -> S {
                head.binary(out, self.as_ref())
            }
        }
    )*};
}

encode_as_bytes!(inline(always): [] str, [] [u8], [const N: usize] [u8; N], [B: AsRef<[u8]>] ByteText<B>);
// These are half the fields of a large schema, which builds much quicker for it.
encode_as_bytes!(inline(never): [] String, [] Vec<u8>);

#[cfg_attr(not(debug_assertions), inline(always))]
fn text<'de>(reader: &mut Reader<'de, '_>) -> Result<&'de str, Failed> {
    let len = reader.length()?;
    reader.text(len)
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn bytes<'de>(reader: &mut Reader<'de, '_>) -> Result<&'de [u8], Failed> {
    let len = reader.length()?;
    reader.take(len)
}

/// Implements `Decode` from a function that reads a slice and an expression that stores it.
macro_rules! decode_from_slice {
    ($call:ident: $($(<$life:lifetime>)? for $ty:ty: $read:ident, |$this:ident, $slice:ident| $store:expr $(, $run:ident: $wrap:expr)?;)*) => {$(
        impl<'de $(: $life, $life)?> Decode<'de> for $ty {
            #[inline(always)]
            fn placeholder() -> Self {
                Self::default()
            }

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn read<const IS_FRESH: bool>(&mut self, reader: Reader<'de, '_>, _: Tag) -> Rest<'de> {
                reader.$call(#[inline(always)] move |mut reader| {
                    let ($this, $slice) = (self, $read(&mut reader)?);
                    $store;
                    Ok(reader.cursor)
                })
            }

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn check<'any>(reader: Reader<'any, '_>, _: Tag) -> Rest<'any> {
                reader.$call(#[inline(always)] |mut reader| $read(&mut reader).map(|_| reader.cursor))
            }

            $(#[inline(always)]
            fn read_run(list: &mut Appender<'_, Self>, cursor: Cursor<'de>, _: Tag) -> Cursor<'de> {
                runs::$run(list, cursor, $wrap)
            })?
        }
    )*};
}

decode_from_slice! { inlined:
    <'a> for &'a str: text, |this, text| *this = text, short_texts: |text| text;
    <'a> for &'a [u8]: bytes, |this, bytes| *this = bytes, equal_binaries: |bytes| bytes;
    <'a> for Cow<'a, str>: text, |this, text| *this = Cow::Borrowed(text), short_texts: |text| text.into();
    <'a> for Cow<'a, [u8]>: bytes, |this, bytes| *this = Cow::Borrowed(bytes), equal_binaries: |bytes| bytes.into();
    <'a> for ByteText<Cow<'a, [u8]>>: bytes, |this, bytes| this.0 = Cow::Borrowed(bytes);
}

// Next to an allocation a call costs little, and it keeps the code of large schemas small.
decode_from_slice! { outlined:
    for String: text, |this, text| replace(this, this.capacity(), text), short_texts: String::from;
    for Vec<u8>: bytes, |this, bytes| replace(this, this.capacity(), bytes);
    for ByteText<Vec<u8>>: bytes, |this, bytes| { let room = this.0.capacity(); replace(&mut this.0, room, bytes) };
    for Box<str>: text, |this, text| *this = text.into();
    for Box<[u8]>: bytes, |this, bytes| *this = bytes.into();
    for Arc<str>: text, |this, text| *this = text.into();
    for Arc<[u8]>: bytes, |this, bytes| *this = bytes.into();
}

decode_by_value!([const N: usize] [u8; N], [0; N], |reader, _| {
    let start = reader;
    let len = reader.length()?;
    expect_len(start, N, len)?;
    reader.array()?
});
