//! Lists held in a `Vec` or a slice, and arrays, which have no count.

use alloc::boxed::Box;
use alloc::sync::Arc;
use alloc::vec::Vec;

use crate::naive::extent::Extent;
use crate::naive::output::Output;
use crate::naive::walk::{Pass, Valid, Walked, walk_elements};
use crate::naive::{Decode, Encode};
use crate::wire::{Reader, Rest};

pub(in crate::naive) const COUNT_LEN: usize = Extent::COUNTED.min_len;

macro_rules! encode_as_list {
    ($($ty:ty),*) => {$(
        impl<T: Encode> Encode for $ty {
            #[cfg_attr(not(debug_assertions), inline(always))]
            fn byte_len(&self) -> usize {
                COUNT_LEN + T::byte_len_of_all(self)
            }

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn write<'o, 'b>(&self, out: Output<'o, 'b>) -> Output<'o, 'b> {
                match self.len() {
                    0 => out.count(0),
                    len => T::write_all(self, out.count(len)),
                }
            }
        }
    )*};
}

encode_as_list!([T], Vec<T>);

/// Goes over a list that stays in the input.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(in crate::naive) fn walk_list<'de, T: Decode<'de>, P: Pass>(mut pass: P) -> Walked<P> {
    let len = pass.count(T::EXTENT.min_len)?;
    walk_elements::<T, P>(pass, len)
}

impl<'de, T: Decode<'de>> Decode<'de> for Vec<T> {
    const EXTENT: Extent = Extent::COUNTED;

    #[inline(always)]
    fn placeholder() -> Self {
        Vec::new()
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read(&mut self, mut reader: Reader<'de, '_>) -> Rest<'de> {
        match reader.count(T::EXTENT.min_len)? {
            0 if self.is_empty() => Ok(reader.cursor),
            len => T::read_all(self, len, reader),
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn walk<P: Pass>(mut pass: P) -> Walked<P> {
        let len = pass.count(T::EXTENT.min_len)?;
        pass.charge::<T>(len)?;
        T::walk_all(pass, len)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn take(bytes: &mut Valid<'de>) -> Self {
        let len = bytes.len();
        T::take_all(bytes, len)
    }
}

macro_rules! decode_through_vec {
    ($($ty:ty),*) => {$(
        impl<'de, T: Decode<'de>> Decode<'de> for $ty {
            const EXTENT: Extent = Extent::COUNTED;

            fn placeholder() -> Self {
                Self::default()
            }

            fn read(&mut self, reader: Reader<'de, '_>) -> Rest<'de> {
                let mut elements = Vec::<T>::new();
                let rest = elements.read(reader)?;
                *self = elements.into();
                Ok(rest)
            }

            fn walk<P: Pass>(pass: P) -> Walked<P> {
                Vec::<T>::walk(pass)
            }

            fn take(bytes: &mut Valid<'de>) -> Self {
                Vec::<T>::take(bytes).into()
            }
        }
    )*};
}

decode_through_vec!(Box<[T]>, Arc<[T]>);

impl<T: Encode, const N: usize> Encode for [T; N] {
    #[inline]
    fn byte_len(&self) -> usize {
        T::byte_len_of_all(self)
    }

    #[inline]
    fn write<'o, 'b>(&self, out: Output<'o, 'b>) -> Output<'o, 'b> {
        T::write_all(self, out)
    }
}

impl<'de, T: Decode<'de>, const N: usize> Decode<'de> for [T; N] {
    const EXTENT: Extent = T::EXTENT.times(N);

    #[inline]
    fn placeholder() -> Self {
        core::array::from_fn(|_| T::placeholder())
    }

    #[inline]
    fn read(&mut self, mut reader: Reader<'de, '_>) -> Rest<'de> {
        if T::EXTENT.is_plain {
            *self = Self::take(&mut Valid::new(reader.take(Self::EXTENT.min_len)?));
            return Ok(reader.cursor);
        }
        for (index, element) in self.iter_mut().enumerate() {
            reader.cursor = element.read(reader).map_err(|_| reader.in_element(index))?;
        }
        Ok(reader.cursor)
    }

    #[inline]
    fn walk<P: Pass>(pass: P) -> Walked<P> {
        walk_elements::<T, P>(pass, N)
    }

    #[inline]
    fn take(bytes: &mut Valid<'de>) -> Self {
        core::array::from_fn(|_| T::take(bytes))
    }
}
