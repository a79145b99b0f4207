//! Dremel assembly: repetition and definition levels to Arrow-style offsets and validity.
//!
//! ```
//! use tightwire::bitpack::nested::{Assembler, Repetition::*};
//!
//! // [[1, 2], null, [], [null]]
//! let mut assembler = Assembler::new(&[Optional, Repeated, Optional]);
//! let values = assembler.push(&[0, 1, 0, 0, 0], &[3, 3, 0, 1, 2])?;
//! assert_eq!(values, 2);
//!
//! let [lists, elements] = assembler.layers() else { unreachable!() };
//! assert_eq!(lists.offsets, [0, 2, 2, 2, 3]);
//! assert_eq!(lists.validity, [0b1101]);
//! assert_eq!(elements.validity, [0b011]);
//! # Ok::<(), tightwire::bitpack::Error>(())
//! ```

use alloc::vec::Vec;

use fearless_simd::prelude::*;
use fearless_simd::u16x32;

use super::backend::dispatch;
use super::bitmap::BitWriter;
use super::error::{Error, ErrorKind, Result};
use super::packable::low_bits;
use super::simd::{Isa, load};

/// How often a field of a Parquet schema occurs in its parent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repetition {
    /// Once.
    Required,
    /// Once, or not at all.
    Optional,
    /// Any number of times.
    Repeated,
}

/// One depth of a column: lists, or at the bottom the slots for values.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Layer {
    /// How many lists or slots there are, nulls included.
    pub len: usize,
    /// How many are null, or inside a null struct.
    pub null_count: usize,
    /// A bit for each, least significant first, set unless it is null.
    pub validity: Vec<u8>,
    /// List `i` holds `offsets[i]..offsets[i + 1]` of the next layer. Empty at the bottom.
    pub offsets: Vec<i32>,
}

/// The definition levels from which something at one depth exists, and from which it is not null.
#[derive(Clone, Copy, Debug)]
struct Thresholds {
    exists: u16,
    valid: u16,
}

/// Builds the [`Layer`]s of one column from its levels, a page or any other batch at a time.
#[derive(Clone, Debug)]
pub struct Assembler {
    thresholds: Vec<Thresholds>,
    layers: Vec<Layer>,
    /// Says which lists the next batch may continue.
    last_definition: u16,
}

impl Assembler {
    /// For the column whose fields, from below the schema's root down to the leaf, are `path`.
    pub fn new(path: &[Repetition]) -> Self {
        let mut thresholds = Vec::new();
        let mut current = Thresholds {
            exists: 0,
            valid: 0,
        };
        for &field in path {
            let next = current.valid.saturating_add(1);
            match field {
                Repetition::Required => {}
                Repetition::Optional => current.valid = next,
                Repetition::Repeated => {
                    thresholds.push(current);
                    current = Thresholds {
                        exists: next,
                        valid: next,
                    };
                }
            }
        }
        thresholds.push(current);
        let layers = alloc::vec![Layer::default(); thresholds.len()];
        let mut assembler = Self {
            thresholds,
            layers,
            last_definition: 0,
        };
        assembler.clear();
        assembler
    }

    /// The column's highest repetition level.
    pub fn max_repetition(&self) -> u16 {
        u16::try_from(self.layers.len() - 1).unwrap_or(u16::MAX)
    }

    /// The column's highest definition level, which marks a value.
    pub fn max_definition(&self) -> u16 {
        self.thresholds[self.thresholds.len() - 1].valid
    }

    /// Adds a batch of levels, which may start and end inside a row, and returns how many values go
    /// with it: one for each valid slot. `repetition` may be empty if the column has no lists.
    ///
    /// # Errors
    ///
    /// If the levels are unpaired, out of range or contradict each other, or the offsets would
    /// overflow. Then nothing is added.
    #[inline]
    pub fn push(&mut self, repetition: &[i16], definition: &[i16]) -> Result<usize> {
        let is_flat = self.layers.len() == 1 && repetition.is_empty();
        if repetition.len() != definition.len() && !is_flat {
            let index = repetition.len().min(definition.len());
            return Err(Error::new(ErrorKind::UnpairedLevels, index));
        }
        dispatch!(simd => self.push_with(Batch { simd, repetition, definition }))
    }

    /// What has been assembled, outermost first: the rows, any deeper lists, then the slots. The
    /// last row is shown as far as it has come.
    pub fn layers(&self) -> &[Layer] {
        &self.layers
    }

    /// Gives up the [`layers`](Self::layers), without a copy.
    pub fn into_layers(self) -> Vec<Layer> {
        self.layers
    }

    /// Starts again at a row's beginning, keeping the memory.
    pub fn clear(&mut self) {
        let lists = self.layers.len() - 1;
        for (depth, layer) in self.layers.iter_mut().enumerate() {
            (layer.len, layer.null_count) = (0, 0);
            layer.validity.clear();
            layer.offsets.clear();
            layer.offsets.extend((depth < lists).then_some(0));
        }
        self.last_definition = 0;
    }

    #[inline(always)]
    fn push_with<S: Isa>(&mut self, batch: Batch<'_, S>) -> Result<usize> {
        self.check(batch)?;
        let mut values = 0;
        for (depth, layer) in self.layers.iter_mut().enumerate() {
            values = batch.append(layer, depth, &self.thresholds);
        }
        if let Some(&last) = batch.definition.last() {
            self.last_definition = last as u16;
        }
        Ok(values)
    }

    #[inline(always)]
    fn check<S: Isa>(&self, batch: Batch<'_, S>) -> Result<()> {
        // Negative levels compare as large ones.
        let max_repetition = self.max_repetition().min(i16::MAX as u16);
        let max_definition = self.max_definition().min(i16::MAX as u16);
        for at in batch.windows() {
            let window = batch.window(at);
            let outside = at_least(window.repetition, max_repetition + 1)
                | at_least(window.definition, max_definition + 1);
            blame(outside, at, ErrorKind::LevelOutOfRange)?;
        }
        for depth in 1..self.layers.len() {
            let exists = self.thresholds[depth].exists;
            let mut was_open = u64::from(self.last_definition >= exists);
            let mut len = self.layers[depth].len;
            for at in batch.windows() {
                let window = batch.window(at);
                let open = at_least(window.definition, exists);
                let continues = at_least(window.repetition, depth as u16);
                blame(
                    continues & !(open & (open << 1 | was_open)),
                    at,
                    ErrorKind::NoListToContinue,
                )?;
                was_open = open >> 63;
                len += window.starts(depth, exists).count_ones() as usize;
                blame(
                    (len > i32::MAX as usize).into(),
                    at,
                    ErrorKind::OffsetOverflow,
                )?;
            }
        }
        Ok(())
    }
}

/// Fails at the lowest bit of `faults`, counted from `at`.
#[inline(always)]
fn blame(faults: u64, at: usize, kind: ErrorKind) -> Result<()> {
    match faults {
        0 => Ok(()),
        _ => Err(Error::new(kind, at + faults.trailing_zeros() as usize)),
    }
}

#[derive(Clone, Copy)]
struct Batch<'a, S> {
    simd: S,
    repetition: &'a [i16],
    definition: &'a [i16],
}

/// 64 pairs of levels, with zeros past the batch's end. Every question about them has a word as its
/// answer, with a bit for each.
struct Window<S: Isa> {
    repetition: [u16x32<S>; 2],
    definition: [u16x32<S>; 2],
    present: u64,
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn at_least<S: Isa>([low, high]: [u16x32<S>; 2], level: u16) -> u64 {
    low.simd_ge(level).to_bitmask() | high.simd_ge(level).to_bitmask() << 32
}

impl<S: Isa> Window<S> {
    /// The levels that begin a list or slot at `depth`.
    #[inline(always)]
    fn starts(&self, depth: usize, exists: u16) -> u64 {
        let deeper = at_least(self.repetition, (depth as u16).saturating_add(1));
        !deeper & at_least(self.definition, exists) & self.present
    }
}

impl<S: Isa> Batch<'_, S> {
    #[inline(always)]
    fn windows(self) -> impl Iterator<Item = usize> {
        (0..self.definition.len().div_ceil(64)).map(|window| 64 * window)
    }

    #[inline(always)]
    fn window(self, at: usize) -> Window<S> {
        let Self {
            simd,
            repetition,
            definition,
        } = self;
        Window {
            repetition: match repetition {
                [] => [u16x32::splat(simd, 0); 2],
                _ => [load(simd, repetition, at), load(simd, repetition, at + 32)],
            },
            definition: [load(simd, definition, at), load(simd, definition, at + 32)],
            present: low_bits(definition.len() - at),
        }
    }

    /// Adds to the `layer` at `depth`, and returns how many of the additions are valid.
    #[inline(always)]
    fn append(self, layer: &mut Layer, depth: usize, thresholds: &[Thresholds]) -> usize {
        let Thresholds { exists, valid } = thresholds[depth];
        layer
            .validity
            .resize((layer.len + self.definition.len()).div_ceil(8), 0);
        let mut validity = BitWriter::new(&mut layer.validity, layer.len);
        // The closing offset is how many elements there are so far.
        let mut elements = layer.offsets.pop().unwrap_or(0);
        let (mut added, mut added_valid) = (0, 0);
        for at in self.windows() {
            let window = self.window(at);
            let mut starts = window.starts(depth, exists);
            let count = starts.count_ones() as usize;
            let bits = self
                .simd
                .extract_bits(at_least(window.definition, valid), starts);
            validity.push_word(bits, count);
            added += count;
            added_valid += bits.count_ones() as usize;
            if let Some(inner) = thresholds.get(depth + 1) {
                let inner_starts = window.starts(depth + 1, inner.exists);
                let mut offsets = [0; 64];
                for group in offsets
                    .as_chunks_mut::<8>()
                    .0
                    .iter_mut()
                    .take(count.div_ceil(8))
                {
                    for offset in group {
                        let before = starts.wrapping_sub(1) & !starts;
                        *offset = elements + (inner_starts & before).count_ones() as i32;
                        starts &= starts.wrapping_sub(1);
                    }
                }
                let len = layer.offsets.len() + count;
                layer.offsets.extend_from_slice(&offsets);
                layer.offsets.truncate(len);
                elements += inner_starts.count_ones() as i32;
            }
        }
        layer
            .offsets
            .extend((depth + 1 < thresholds.len()).then_some(elements));
        layer.len += added;
        layer.null_count += added - added_valid;
        layer.validity.truncate(layer.len.div_ceil(8));
        added_valid
    }
}
