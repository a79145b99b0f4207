//! References and smart pointers, which stand for what they point to.

use alloc::borrow::{Cow, ToOwned};
use alloc::boxed::Box;
use alloc::sync::Arc;

use super::typed;
use crate::thrift::wire_type::Tag;
use crate::thrift::write::Head;
use crate::thrift::{Decode, Encode, Typed};
use crate::wire::{Reader, Rest, Sink, unshared};

macro_rules! encode_target {
    ($([$($bounds:tt)*] $ty:ty),*) => {$(
        typed!(T::WIRE_TYPE => [T: Typed + ?Sized + $($bounds)*] $ty);

        impl<T: Encode + ?Sized + $($bounds)*> Encode for $ty {
            #[cfg_attr(not(debug_assertions), inline(always))]
            fn write<S: Sink>(&self, out: S, head: Head) -> S {
                T::write(self, out, head)
            }
        }
    )*};
}

encode_target!([] &T, [] Box<T>, [] Arc<T>, [ToOwned] Cow<'_, T>);

macro_rules! decode_on_heap {
    ($($pointer:ident, |$this:ident| $target:expr;)*) => {$(
        impl<'de, T: Decode<'de>> Decode<'de> for $pointer<T> {
            #[inline(never)]
            fn placeholder() -> Self {
                Self::new(T::placeholder())
            }

            #[inline]
            fn has_placeholder(boxes: u32) -> bool {
                boxes.checked_sub(1).is_some_and(T::has_placeholder)
            }

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn read<const IS_FRESH: bool>(&mut self, reader: Reader<'de, '_>, tag: Tag) -> Rest<'de> {
                let $this = self;
                reader.outlined(move |reader| {
                    reader.charge::<T>(1)?;
                    T::read::<IS_FRESH>($target, reader, tag)
                })
            }

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn check<'any>(reader: Reader<'any, '_>, tag: Tag) -> Rest<'any> {
                reader.outlined(move |reader| {
                    reader.charge::<T>(1)?;
                    T::check(reader, tag)
                })
            }
        }
    )*};
}

decode_on_heap! {
    Box, |this| this;
    Arc, |this| unshared(this, T::placeholder);
}
