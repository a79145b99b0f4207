//! Integers and floats, whose lists are copied in bulk.

use alloc::vec::Vec;

use crate::naive::extent::Extent;
use crate::naive::output::Output;
use crate::naive::walk::{Pass, Valid, Walked, walk_elements};
use crate::naive::{Decode, Encode, Scalar, scalar};
use crate::wire::{Reader, Rest};

macro_rules! numbers {
    ($($ty:ty),*) => {$(
        impl Encode for $ty {
            #[inline(always)]
            fn byte_len(&self) -> usize {
                size_of::<Self>()
            }

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn write<'o, 'b>(&self, out: Output<'o, 'b>) -> Output<'o, 'b> {
                out.word(self.to_le_bytes())
            }

            #[inline(always)]
            fn byte_len_of_all(elements: &[Self]) -> usize {
                size_of_val(elements)
            }

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn write_all<'o, 'b>(elements: &[Self], out: Output<'o, 'b>) -> Output<'o, 'b> {
                match scalar::as_encoded(elements) {
                    Some(bytes) => out.bytes(bytes),
                    None => elements.iter().fold(out, |out, element| element.write(out)),
                }
            }
        }

        impl<'de> Decode<'de> for $ty {
            const EXTENT: Extent = Extent::fixed(size_of::<Self>(), true);

            #[inline(always)]
            fn placeholder() -> Self {
                Self::default()
            }

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn read(&mut self, mut reader: Reader<'de, '_>) -> Rest<'de> {
                *self = Self::from_le_bytes(reader.array()?);
                Ok(reader.cursor)
            }

            #[inline(always)]
            fn walk<P: Pass>(mut pass: P) -> Walked<P> {
                pass.skip(size_of::<Self>()).map(|()| pass.place())
            }

            #[inline(always)]
            fn take(bytes: &mut Valid<'de>) -> Self {
                Self::from_le_bytes(bytes.array())
            }

            #[inline(never)]
            fn read_all(vec: &mut Vec<Self>, len: usize, reader: Reader<'de, '_>) -> Rest<'de> {
                read_numbers(vec, len, reader)
            }

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn walk_all<P: Pass>(pass: P, len: usize) -> Walked<P> {
                walk_elements::<Self, P>(pass, pass.lift::<Self>(len)?)
            }

            #[inline]
            fn take_all(bytes: &mut Valid<'de>, len: usize) -> Vec<Self> {
                scalar::decode(bytes.bytes(len * size_of::<Self>()))
            }
        }
    )*};
}

numbers!(i8, u8, i32, u32, i64, u64, f32, f64);

#[inline(always)]
fn read_numbers<'de, T: Scalar>(
    vec: &mut Vec<T>,
    len: usize,
    mut reader: Reader<'de, '_>,
) -> Rest<'de> {
    // Of a long list in a stream, only the last number is left in the input.
    if let Some(handover) = reader.context.and_then(|context| context.handover)
        && let Some(Ok(others)) = handover(reader.cursor.remaining()).map(|list| list.downcast())
    {
        *vec = *others;
        reader.charge::<T>(vec.len() + 1)?;
        scalar::extend(vec, reader.take(size_of::<T>())?);
        return Ok(reader.cursor);
    }
    reader.charge::<T>(len)?;
    let bytes = reader.take(len * size_of::<T>())?;
    if vec.capacity() < len {
        *vec = scalar::decode(bytes);
    } else {
        vec.clear();
        scalar::extend(vec, bytes);
    }
    Ok(reader.cursor)
}
