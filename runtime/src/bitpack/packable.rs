//! The types that kernels work on, and the vector that holds each.

use fearless_simd::{Simd, SimdBase, SimdInt, SimdIntElement, u8x64, u16x32, u32x16, u64x8};

use super::error::{Error, ErrorKind};

/// A type that can be packed: `bool`, and the integers of 8 to 64 bits.
///
/// A signed integer is packed as the unsigned one with the same bits, and is not sign-extended when
/// unpacked. A `bool` has one bit.
pub trait Packable: Sealed {}

/// Implemented only here: `simd::memory` relies on every type being without padding, and on any
/// bytes being valid for it unless `BITS` is 1.
pub trait Sealed: Copy + Default + PartialEq + 'static {
    const BITS: u8;
    const SIZE: usize = size_of::<Self>();
    /// How many fit in a vector.
    const LANES: usize = 64 / Self::SIZE;
    type Lane: SimdIntElement + Into<u64>;
    type Vector<S: Simd>: SimdInt<S, Element = Self::Lane, ByteVector = u8x64<S>, Unsigned = Self::Vector<S>>;

    fn lane(bits: u64) -> Self::Lane;
    fn from_bits(bits: u64) -> Self;
    fn to_bits(self) -> u64;

    #[inline(always)]
    fn splat<S: Simd>(simd: S, bits: u64) -> Self::Vector<S> {
        SimdBase::splat(simd, Self::lane(bits))
    }
}

macro_rules! packable {
    ($($type:ty: $bits:literal, $lane:ty, $vector:ident, $from_bits:expr;)*) => {$(
        impl Packable for $type {}

        impl Sealed for $type {
            const BITS: u8 = $bits;
            type Lane = $lane;
            type Vector<S: Simd> = $vector<S>;

            #[inline(always)]
            fn lane(bits: u64) -> $lane {
                bits as _
            }

            #[inline(always)]
            fn from_bits(bits: u64) -> Self {
                $from_bits(Self::lane(bits))
            }

            #[inline(always)]
            fn to_bits(self) -> u64 {
                self as $lane as _
            }
        }
    )*};
}

packable! {
    bool: 1, u8, u8x64, |lane| lane != 0;
    u8: 8, u8, u8x64, u8::from;
    i8: 8, u8, u8x64, u8::cast_signed;
    u16: 16, u16, u16x32, u16::from;
    i16: 16, u16, u16x32, u16::cast_signed;
    u32: 32, u32, u32x16, u32::from;
    i32: 32, u32, u32x16, u32::cast_signed;
    u64: 64, u64, u64x8, u64::from;
    i64: 64, u64, u64x8, u64::cast_signed;
}

/// A word whose lowest `count` bits are set: all of them from 64 on.
#[inline(always)]
pub(super) const fn low_bits(count: usize) -> u64 {
    if count >= 64 {
        u64::MAX
    } else {
        (1 << count) - 1
    }
}

/// Blames the first of `values` that needs more than `width` bits.
#[cold]
pub(super) fn too_wide<T: Packable>(values: &[T], width: u8) -> Error {
    let fits = |value: &&T| value.to_bits() <= low_bits(width.into());
    let index = values.iter().take_while(fits).count();
    Error::new(ErrorKind::ValueTooWide { width }, index)
}
