//! The serde form of generated types.
//!
//! A *form* says how to write a type whose own `Serialize` would lose or obscure something, such
//! as a binary or a double. Forms nest as types do: a generated field of `Option<Vec<Vec<u8>>>` has
//! `#[serde(with = "As::<Inner<Each<Hex>>>")]`.

mod containers;
mod scalars;
mod value;

use core::marker::PhantomData;

pub use containers::{Each, Inner};
pub use scalars::{Float, Hex, read_enum, write_enum};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
pub use value::Pair;

/// A form in which `T` can be written.
pub trait Writes<T: ?Sized> {
    /// Writes `value` in this form.
    fn write<S: Serializer>(value: &T, serializer: S) -> Result<S::Ok, S::Error>;
}

/// A form from which `T` can be read.
pub trait Reads<'de, T> {
    /// Reads a value in this form.
    fn read<D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error>;
}

/// Offers the form `F` to `#[serde(with = "...")]`.
pub struct As<F>(PhantomData<F>);

impl<F> As<F> {
    /// Writes `value` in the form `F`.
    pub fn serialize<T: ?Sized, S: Serializer>(value: &T, serializer: S) -> Result<S::Ok, S::Error>
    where
        F: Writes<T>,
    {
        F::write(value, serializer)
    }

    /// Reads a value in the form `F`.
    pub fn deserialize<'de, T, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error>
    where
        F: Reads<'de, T>,
    {
        F::read(deserializer)
    }
}

/// The type's own form.
pub struct Plain;

impl<T: Serialize + ?Sized> Writes<T> for Plain {
    fn write<S: Serializer>(value: &T, serializer: S) -> Result<S::Ok, S::Error> {
        value.serialize(serializer)
    }
}

impl<'de, T: Deserialize<'de>> Reads<'de, T> for Plain {
    fn read<D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
        T::deserialize(deserializer)
    }
}

/// A value that serde sees in the form `F`.
struct Formed<F, T>(T, PhantomData<F>);

impl<F, T> Formed<F, T> {
    fn new(value: T) -> Self {
        Self(value, PhantomData)
    }
}

impl<F: Writes<T>, T: ?Sized> Serialize for Formed<F, &T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        F::write(self.0, serializer)
    }
}

impl<'de, F: Reads<'de, T>, T> Deserialize<'de> for Formed<F, T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        F::read(deserializer).map(Self::new)
    }
}

/// Gives a generated enum its serde form.
#[doc(hidden)]
#[macro_export]
macro_rules! __serde_enum {
    ($name:ident) => {
        impl $crate::__private::serde::Serialize for $name {
            fn serialize<S: $crate::__private::serde::Serializer>(
                &self,
                serializer: S,
            ) -> ::core::result::Result<S::Ok, S::Error> {
                $crate::__private::forms::write_enum(self.0, self.name(), serializer)
            }
        }

        impl<'de> $crate::__private::serde::Deserialize<'de> for $name {
            fn deserialize<D: $crate::__private::serde::Deserializer<'de>>(
                deserializer: D,
            ) -> ::core::result::Result<Self, D::Error> {
                let from_name = |name: &str| Self::from_name(name).map(|value| value.0);
                $crate::__private::forms::read_enum(stringify!($name), from_name, deserializer)
                    .map(Self)
            }
        }
    };
}
