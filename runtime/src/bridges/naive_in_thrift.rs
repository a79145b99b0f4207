//! How Thrift stores the numbers that only NaiveBuffer has, in a struct generated for both.

use alloc::boxed::Box;
use alloc::vec::Vec;

use crate::thrift::{Codec, CodecError, DecodeOwned, Encode};

/// Stores an unsigned integer as the signed one with the same bits, and an `f32` as a double.
pub struct AsBaseType;

macro_rules! by_cast {
    ($($ty:ty: $base:ty),*) => {$(
        impl Codec<$ty> for AsBaseType {
            type Wire<'a> = $base;

            #[inline]
            fn to_wire(value: &$ty) -> Result<$base, CodecError> {
                Ok(*value as $base)
            }

            #[inline]
            fn from_wire(wire: $base) -> Result<$ty, CodecError> {
                Ok(wire as $ty)
            }

            fn placeholder() -> $ty {
                Default::default()
            }
        }
    )*};
}

by_cast!(u8: i8, u32: i32, u64: i64, f32: f64);

impl<T, W: Encode + DecodeOwned> Codec<Vec<T>> for AsBaseType
where
    Self: for<'a> Codec<T, Wire<'a> = W>,
{
    type Wire<'a> = Vec<W>;

    fn to_wire(values: &Vec<T>) -> Result<Vec<W>, CodecError> {
        values.iter().map(<Self as Codec<T>>::to_wire).collect()
    }

    fn from_wire(wire: Vec<W>) -> Result<Vec<T>, CodecError> {
        wire.into_iter()
            .map(<Self as Codec<T>>::from_wire)
            .collect()
    }

    fn placeholder() -> Vec<T> {
        Vec::new()
    }
}

impl<T, W: Encode + DecodeOwned> Codec<Box<T>> for AsBaseType
where
    Self: for<'a> Codec<T, Wire<'a> = W>,
{
    type Wire<'a> = W;

    fn to_wire(value: &Box<T>) -> Result<W, CodecError> {
        <Self as Codec<T>>::to_wire(value)
    }

    fn from_wire(wire: W) -> Result<Box<T>, CodecError> {
        <Self as Codec<T>>::from_wire(wire).map(Box::new)
    }

    fn placeholder() -> Box<T> {
        Box::new(<Self as Codec<T>>::placeholder())
    }
}
