//! Going over an encoded value without keeping it.
//!
//! A type describes its layout once, in `Decode::walk`, and each [`Pass`] makes something else of
//! it: a quick validation, an exact one, a skip over validated bytes, or a scan of a stream.

mod exact;
#[cfg(feature = "std")]
mod lifted;
mod quick;
#[cfg(feature = "std")]
mod stream;

pub use quick::Valid;
pub(super) use quick::{contradiction, validate_elements};
#[cfg(feature = "std")]
pub(super) use stream::{collect, read_owned};

use super::fields::Names;
use super::{Decode, Encode, Scalar};
use crate::wire::{Failed, Reader};

/// Where a pass ends up after a value.
pub type Walked<P> = Result<<P as Pass>::Place, Failed>;

/// One way to go over a value. It is passed by value and hands back only its place.
pub trait Pass: Copy {
    /// What changes as it advances.
    type Place;
    /// Whether it looks at more than counts.
    const VALIDATES: bool;

    /// Where it is.
    fn place(self) -> Self::Place;

    /// Goes on from where a copy of it ended up.
    fn move_to(&mut self, place: Self::Place);

    /// Passes over `len` bytes.
    fn skip(&mut self, len: usize) -> Result<(), Failed>;

    /// Passes over `len` bytes, which `check` reads if the pass validates.
    #[inline(always)]
    fn check(
        &mut self,
        len: usize,
        _check: impl FnOnce(Reader<'_, '_>) -> Result<(), Failed>,
    ) -> Result<(), Failed> {
        self.skip(len)
    }

    /// Reads the count of a list whose elements take `min_len` bytes or more. Their product fits.
    fn count(&mut self, min_len: usize) -> Result<usize, Failed>;

    /// May take numbers out of the `len` that lie ahead, bound for a `Vec`. Says how many are left.
    #[inline(always)]
    fn lift<T: Scalar + Encode>(self, len: usize) -> Result<usize, Failed> {
        Ok(len)
    }

    /// Goes one level deeper.
    fn descend(&mut self) -> Result<(), Failed>;

    /// Notes that decoding will allocate `count` values of `T`.
    #[inline(always)]
    fn charge<T>(self, _count: usize) -> Result<(), Failed> {
        Ok(())
    }

    /// Records that the pending error arose in a struct, and in which of its fields.
    #[inline(always)]
    fn in_struct(self, _names: &'static Names, _field: Option<usize>) -> Failed {
        Failed
    }

    /// Records that the pending error arose in an element.
    #[inline(always)]
    fn in_element(self, _index: usize) -> Failed {
        Failed
    }
}

/// Goes over `len` values of `T`, whose least length in all is known to fit a `usize`.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn walk_elements<'de, T: Decode<'de>, P: Pass>(mut pass: P, len: usize) -> Walked<P> {
    // Most lists are empty, and a branch lets the processor run ahead of the count's load.
    if len == 0 {
        return Ok(pass.place());
    }
    if T::EXTENT.is_plain || (T::EXTENT.is_fixed && !P::VALIDATES) {
        pass.skip(len * T::EXTENT.min_len)?;
        return Ok(pass.place());
    }
    walk_each::<T, P>(pass, len)
}

/// Recursive types recurse here, so this alone is not always inlined.
#[inline]
fn walk_each<'de, T: Decode<'de>, P: Pass>(mut pass: P, len: usize) -> Walked<P> {
    for index in 0..len {
        pass.move_to(T::walk(pass).map_err(|_| pass.in_element(index))?);
    }
    Ok(pass.place())
}
