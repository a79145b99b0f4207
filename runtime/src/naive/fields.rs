//! Going through a struct's fields, for the derive.

use super::Decode;
use super::extent::Extent;
use super::walk::{Pass, Walked};
use crate::wire::{Failed, Reader};

/// What errors call a struct and its fields.
pub struct Names {
    /// The type.
    pub of_struct: &'static str,
    /// The fields that are on the wire, in order. A newtype lists none: it stands for its field.
    pub of_fields: &'static [&'static str],
}

/// A pass that is inside a struct.
pub struct Fields<P> {
    pass: P,
    names: &'static Names,
}

impl<P: Pass> Fields<P> {
    /// A struct of fixed size is not a level: it cannot recurse, and lists pass over it in bulk.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn enter(mut pass: P, extent: Extent, names: &'static Names) -> Result<Self, Failed> {
        if !extent.is_fixed {
            pass.descend().map_err(|_| pass.in_struct(names, None))?;
        }
        Ok(Self { pass, names })
    }

    /// The pass at the next field.
    #[inline(always)]
    pub fn pass(&self) -> P {
        self.pass
    }

    /// Takes the outcome of the field at `index`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn advance(&mut self, index: usize, walked: Walked<P>) -> Result<(), Failed> {
        let place = walked.map_err(|_| self.pass.in_struct(self.names, Some(index)))?;
        self.pass.move_to(place);
        Ok(())
    }

    /// The place after the last field.
    #[inline(always)]
    pub fn leave(self) -> Walked<P> {
        Ok(self.pass.place())
    }
}

impl<'de> Fields<Reader<'de, '_>> {
    /// Reads the field at `index`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn read<T: Decode<'de>>(&mut self, index: usize, field: &mut T) -> Result<(), Failed> {
        self.advance(index, field.read(self.pass))
    }
}
