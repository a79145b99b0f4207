//! Numbers as little-endian bytes, one at a time and in bulk.

use alloc::vec::Vec;

/// A number that [`Scalars`](super::Scalars) can hold: an integer of up to 64 bits, or a float.
///
/// The 16-bit ones occur in tensors, but cannot be fields.
pub trait Scalar: Copy + Default + sealed::Number {}

pub(super) mod sealed {
    /// Every implementor is a primitive number: it has no padding, and any bytes are a value.
    pub trait Number: 'static {
        type Bytes: Copy + core::fmt::Debug + Send + Sync;

        fn chunks(bytes: &[u8]) -> &[Self::Bytes];

        fn from_bytes(bytes: Self::Bytes) -> Self;
    }
}

macro_rules! scalars {
    ($($ty:ty),*) => {$(
        impl Scalar for $ty {}

        impl sealed::Number for $ty {
            type Bytes = [u8; size_of::<$ty>()];

            #[inline(always)]
            fn chunks(bytes: &[u8]) -> &[Self::Bytes] {
                bytes.as_chunks().0
            }

            #[inline(always)]
            fn from_bytes(bytes: Self::Bytes) -> Self {
                Self::from_le_bytes(bytes)
            }
        }
    )*};
}

scalars!(i8, u8, i16, u16, i32, u32, i64, u64, f32, f64);

const fn is_stored_as_encoded<T>() -> bool {
    cfg!(target_endian = "little") || size_of::<T>() == 1
}

/// The encoding of `values`, if that is how the host stores them.
#[inline(always)]
pub(super) fn as_encoded<T: Scalar>(values: &[T]) -> Option<&[u8]> {
    // SAFETY: a `Scalar` has no padding, so every byte of the slice is initialised.
    let bytes = unsafe { core::slice::from_raw_parts(values.as_ptr().cast(), size_of_val(values)) };
    is_stored_as_encoded::<T>().then_some(bytes)
}

/// The numbers in `bytes`.
#[inline]
pub(super) fn decode<T: Scalar>(bytes: &[u8]) -> Vec<T> {
    let mut values = Vec::with_capacity(bytes.len() / size_of::<T>());
    extend(&mut values, bytes);
    values
}

/// Appends the numbers in `bytes` to `values`.
#[inline]
pub(super) fn extend<T: Scalar>(values: &mut Vec<T>, bytes: &[u8]) {
    let chunks = T::chunks(bytes);
    if !is_stored_as_encoded::<T>() {
        return values.extend(chunks.iter().copied().map(T::from_bytes));
    }
    values.reserve(chunks.len());
    // SAFETY: `reserve` made room for the chunks, each is as long as a `T`, and any bytes are a
    // `Scalar`. `bytes` cannot overlap the mutably borrowed `Vec`.
    unsafe {
        let spare = values.as_mut_ptr().add(values.len()).cast::<T::Bytes>();
        spare.copy_from_nonoverlapping(chunks.as_ptr(), chunks.len());
        values.set_len(values.len() + chunks.len());
    }
}
