//! Custom codecs for single fields.

use alloc::boxed::Box;

use super::read::{Field, Pass};
use super::write::StructWriter;
use super::{Decode, Encode, Typed, WireType};
use crate::wire::Sink;
use crate::{Error, ErrorKind};

/// Why a [`Codec`] refused a value.
pub type CodecError = Box<dyn core::error::Error + Send + Sync>;

/// Stores a field of type `T` as another type: `#[thrift(id = 1, with = Millis)]`.
///
/// On an `Option<T>` field it converts the value inside. Both conversions have to give the same
/// answer each time, since a view decodes again what it has validated.
///
/// ```
/// use std::time::Duration;
/// use tightwire::thrift::{Codec, CodecError};
///
/// struct Millis;
///
/// impl Codec<Duration> for Millis {
///     type Wire<'a> = i64;
///
///     fn to_wire(value: &Duration) -> Result<i64, CodecError> {
///         Ok(value.as_millis().try_into()?)
///     }
///
///     fn from_wire(wire: i64) -> Result<Duration, CodecError> {
///         Ok(Duration::from_millis(wire.try_into()?))
///     }
///
///     fn placeholder() -> Duration {
///         Duration::ZERO
///     }
/// }
/// ```
pub trait Codec<T> {
    /// What is on the wire. It may borrow from the value, and from the input.
    type Wire<'a>: Encode + Decode<'a>;

    /// Converts a value that is about to be written.
    fn to_wire(value: &T) -> Result<Self::Wire<'_>, CodecError>;

    /// Converts what was read.
    fn from_wire(wire: Self::Wire<'_>) -> Result<T, CodecError>;

    /// Any cheap value. It fills the field until decoding replaces it.
    fn placeholder() -> T;
}

/// What a field with the codec `C` is on the wire.
pub const fn codec_wire_type<C: Codec<T>, T>() -> WireType {
    <C::Wire<'static> as Typed>::WIRE_TYPE
}

/// Offers `pass` a field that is read through the codec `C` and put in `target` by `store`.
#[inline]
pub fn converted<'de, C: Codec<T>, T, V>(
    pass: &mut impl Pass<'de>,
    (id, index): (i16, usize),
    target: &mut V,
    store: impl FnOnce(&mut V, T),
    absent: impl FnOnce(&mut V),
) -> bool {
    let field = Field {
        id,
        index,
        wire_type: codec_wire_type::<C, T>(),
    };
    pass.field(
        field,
        target,
        |target, reader, tag| {
            let mut wire = <C::Wire<'de>>::placeholder();
            let rest = wire.read::<true>(reader, tag)?;
            let value = C::from_wire(wire)
                .map_err(|error| reader.fail_with(Error::caused_by(ErrorKind::Codec, error)))?;
            store(target, value);
            Ok(rest)
        },
        absent,
    )
}

impl<S: Sink> StructWriter<S> {
    /// Writes a field, if it is set, through the codec `C`.
    #[inline]
    pub fn converted<C: Codec<T>, T>(
        mut self,
        id: i16,
        name: &'static str,
        value: Option<&T>,
    ) -> Self {
        match value.map(C::to_wire) {
            None => self,
            Some(Ok(wire)) => self.plain(id, &wire),
            Some(Err(error)) => {
                let mut error = Error::caused_by(ErrorKind::Codec, error);
                error.add_step(crate::error::Step::Field(name));
                self.out = self.out.fail(error);
                self
            }
        }
    }
}
