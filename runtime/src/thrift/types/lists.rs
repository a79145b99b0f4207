//! Lists held in a `Vec`, a slice or an array.

use alloc::borrow::Cow;
use alloc::boxed::Box;
use alloc::sync::Arc;
use alloc::vec::Vec;

use super::{runs, typed};
use crate::ErrorKind;
use crate::thrift::read::{list_of, refuse_for_memory};
use crate::thrift::wire_type::Tag;
use crate::thrift::write::Head;
use crate::thrift::{Decode, Encode, Typed, WireType};
use crate::wire::{Failed, Reader, Rest, Sink, fill_vec_with_runs, prefetch};

// `u8` is not `Typed`, which keeps these apart from binaries.
typed!(WireType::List => [T: Typed] [T], [T: Typed] Vec<T>, [T: Typed, const N: usize] [T; N]);

/// Writes a list or set.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(in crate::thrift) fn write_list<'a, T: Encode + 'a, S: Sink>(
    out: S,
    head: Head,
    kind: WireType,
    elements: impl ExactSizeIterator<Item = &'a T>,
) -> S {
    let mut out = head.list(out, kind, T::WIRE_TYPE as u8, elements.len());
    for element in elements {
        prefetch::beyond(element);
        out = element.write(out, Head::ELEMENT);
    }
    out
}

macro_rules! encode_as_list {
    ($([$($generics:tt)*] $ty:ty),*) => {$(
        impl<T: Encode, $($generics)*> Encode for $ty {
            #[inline]
            fn write<S: Sink>(&self, out: S, head: Head) -> S {
                write_list(out, head, WireType::List, self.iter())
            }
        }
    )*};
}

encode_as_list!([] [T], [] Vec<T>, [const N: usize] [T; N]);

/// Validates `len` elements.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(in crate::thrift) fn check_elements<'de, 'any, T: Decode<'de>>(
    mut reader: Reader<'any, '_>,
    len: usize,
    tag: Tag,
) -> Rest<'any> {
    if const { T::WIRE_TYPE.is_integer() }
        && let Some(rest) = runs::check_single_bytes::<T>(reader, len, tag)
    {
        return Ok(rest);
    }
    for index in 0..len {
        reader.cursor = T::check(reader, tag).map_err(|_| reader.in_element(index))?;
    }
    Ok(reader.cursor)
}

impl<'de, T: Decode<'de>> Decode<'de> for Vec<T> {
    #[inline(always)]
    fn placeholder() -> Self {
        Vec::new()
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read<const IS_FRESH: bool>(&mut self, reader: Reader<'de, '_>, _: Tag) -> Rest<'de> {
        reader.outlined(move |start| {
            let mut reader = start;
            let (len, tag) = list_of(&mut reader, T::WIRE_TYPE)?;
            if !reader.affords::<T>(len) {
                return Err(refuse_for_memory(start, WireType::List));
            }
            let is_too_deep = T::WIRE_TYPE == WireType::Struct && reader.depth_left() == 0;
            fill_vec_with_runs::<_, IS_FRESH>(
                self,
                len,
                reader,
                T::placeholder,
                #[inline(always)]
                |element, reader| element.read::<IS_FRESH>(reader, tag),
                #[inline(always)]
                |list, cursor| match is_too_deep {
                    false => T::read_run(list, cursor, tag),
                    true => cursor,
                },
            )
        })
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn check<'any>(reader: Reader<'any, '_>, _: Tag) -> Rest<'any> {
        reader.outlined(|mut reader| {
            let (len, tag) = list_of(&mut reader, T::WIRE_TYPE)?;
            reader.cursor = check_elements::<T>(reader, len, tag)?;
            reader.charge::<T>(len).map(|()| reader.cursor)
        })
    }
}

macro_rules! decode_through_vec {
    ($([$($bounds:tt)*] $ty:ty),*) => {$(
        impl<'de, T: Decode<'de> + $($bounds)*> Decode<'de> for $ty {
            fn placeholder() -> Self {
                Self::default()
            }

            fn read<const IS_FRESH: bool>(&mut self, reader: Reader<'de, '_>, tag: Tag) -> Rest<'de> {
                let mut elements = Vec::<T>::new();
                let rest = elements.read::<IS_FRESH>(reader, tag)?;
                *self = elements.into();
                Ok(rest)
            }

            fn check<'any>(reader: Reader<'any, '_>, tag: Tag) -> Rest<'any> {
                Vec::<T>::check(reader, tag)
            }
        }
    )*};
}

decode_through_vec!([] Box<[T]>, [] Arc<[T]>, [Clone] Cow<'_, [T]>);

/// Refuses a list or binary, which starts at `header`, that cannot fill an array.
#[inline]
pub(super) fn expect_len(
    header: Reader<'_, '_>,
    expected: usize,
    found: usize,
) -> Result<(), Failed> {
    if found == expected {
        return Ok(());
    }
    let message = format_args!("expected a length of {expected}, found {found}");
    Err(header.fail(ErrorKind::OutOfRange, message))
}

#[inline]
fn array_header(reader: &mut Reader<'_, '_>, element: WireType, len: usize) -> Result<Tag, Failed> {
    let header = *reader;
    let (found, tag) = list_of(reader, element)?;
    expect_len(header, len, found).map(|()| tag)
}

impl<'de, T: Decode<'de>, const N: usize> Decode<'de> for [T; N] {
    fn placeholder() -> Self {
        core::array::from_fn(|_| T::placeholder())
    }

    fn has_placeholder(boxes: u32) -> bool {
        N == 0 || T::has_placeholder(boxes)
    }

    fn read<const IS_FRESH: bool>(&mut self, mut reader: Reader<'de, '_>, _: Tag) -> Rest<'de> {
        let tag = array_header(&mut reader, T::WIRE_TYPE, N)?;
        for (index, element) in self.iter_mut().enumerate() {
            reader.cursor = element
                .read::<IS_FRESH>(reader, tag)
                .map_err(|_| reader.in_element(index))?;
        }
        Ok(reader.cursor)
    }

    fn check<'any>(mut reader: Reader<'any, '_>, _: Tag) -> Rest<'any> {
        let tag = array_header(&mut reader, T::WIRE_TYPE, N)?;
        check_elements::<T>(reader, N, tag)
    }
}
