//! References and smart pointers, which stand for what they point to.

use alloc::borrow::{Cow, ToOwned};
use alloc::boxed::Box;
use alloc::sync::Arc;

use crate::naive::extent::Extent;
use crate::naive::output::Output;
use crate::naive::walk::{Pass, Valid, Walked};
use crate::naive::{Decode, Encode};
use crate::wire::{Reader, Rest, unshared};

macro_rules! encode_target {
    ($([$($bounds:tt)*] $ty:ty),*) => {$(
        impl<T: Encode + ?Sized + $($bounds)*> Encode for $ty {
            #[cfg_attr(not(debug_assertions), inline(always))]
            fn byte_len(&self) -> usize {
                T::byte_len(self)
            }

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn write<'o, 'b>(&self, out: Output<'o, 'b>) -> Output<'o, 'b> {
                T::write(self, out)
            }
        }
    )*};
}

encode_target!([] &T, [] Box<T>, [] Arc<T>, [ToOwned] Cow<'_, T>);

macro_rules! decode_on_heap {
    ($($pointer:ident, |$this:ident| $target:expr;)*) => {$(
        impl<'de, T: Decode<'de>> Decode<'de> for $pointer<T> {
            // Not plain, so that a view charges for each allocation.
            const EXTENT: Extent = Extent { is_plain: false, ..T::EXTENT };

            fn placeholder() -> Self {
                Self::new(T::placeholder())
            }

            fn read(&mut self, reader: Reader<'de, '_>) -> Rest<'de> {
                reader.charge::<T>(1)?;
                let $this = self;
                T::read($target, reader)
            }

            fn walk<P: Pass>(pass: P) -> Walked<P> {
                pass.charge::<T>(1)?;
                T::walk(pass)
            }

            fn take(bytes: &mut Valid<'de>) -> Self {
                Self::new(T::take(bytes))
            }
        }
    )*};
}

decode_on_heap! {
    Box, |this| this;
    Arc, |this| unshared(this, T::placeholder);
}
