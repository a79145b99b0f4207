//! Assembles levels and values into rows, and prints each once it is whole.

use std::io::{self, Write};
use std::iter::successors;

use anyhow::{Context, Result, ensure};
use tightwire::bitpack::nested::{Assembler, Layer, Repetition};
use tightwire::parquet::{FieldRepetitionType, LogicalType, Node};

use crate::values::{Value, Values};

/// A row is held in memory, and a few bytes can claim one of any length.
const MAX_ROW_LEN: usize = 50_000_000;

pub struct Rows<T, W> {
    assembler: Assembler,
    /// One for each valid slot of the assembler.
    values: Vec<T>,
    /// The levels that the assembler holds.
    levels: usize,
    is_unsigned: bool,
    printed: i64,
    out: W,
}

impl<T: Value, W: Write> Rows<T, W> {
    pub fn new(leaf: Node<'_>, out: W) -> Self {
        let fields =
            successors(Some(leaf), |node| node.parent()).filter(|node| node.parent().is_some());
        let mut path = Vec::from_iter(fields.map(|field| match field.element().repetition_type {
            Some(FieldRepetitionType::OPTIONAL) => Repetition::Optional,
            Some(FieldRepetitionType::REPEATED) => Repetition::Repeated,
            _ => Repetition::Required,
        }));
        path.reverse();
        Self {
            assembler: Assembler::new(&path),
            values: Vec::new(),
            levels: 0,
            is_unsigned: matches!(leaf.logical_type(), Some(LogicalType::Integer(int)) if !int.is_signed),
            printed: 0,
            out,
        }
    }

    /// Takes a batch of levels, and the values for them. The last row may go on in the next batch.
    pub fn add(
        &mut self,
        repetition: &[i16],
        definition: &[i16],
        values: &mut Values<'_, T>,
    ) -> Result<()> {
        let last_row = repetition.iter().rposition(|&level| level == 0);
        if let Some(start) = last_row {
            self.push(&repetition[..start], &definition[..start], values)?;
            self.print()?;
        }
        let start = last_row.unwrap_or(0);
        self.push(&repetition[start..], &definition[start..], values)?;
        ensure!(
            self.levels <= MAX_ROW_LEN,
            "a row has more than {MAX_ROW_LEN} elements"
        );
        Ok(())
    }

    /// Prints the last row, and returns how many there were.
    pub fn finish(mut self) -> Result<i64> {
        self.print()?;
        Ok(self.printed)
    }

    fn push(
        &mut self,
        repetition: &[i16],
        definition: &[i16],
        values: &mut Values<'_, T>,
    ) -> Result<()> {
        let start = self.values.len();
        let count = self
            .assembler
            .push(repetition, definition)
            .context("levels")?;
        self.levels += definition.len();
        self.values.resize(start + count, T::default());
        values.read(&mut self.values[start..])
    }

    fn print(&mut self) -> io::Result<()> {
        let layers = self.assembler.layers();
        let mut printer = Printer {
            values: self.values.drain(..),
            is_unsigned: self.is_unsigned,
            out: &mut self.out,
        };
        for row in 0..layers[0].len {
            printer.print(layers, row)?;
            printer.out.write_all(b"\n")?;
            self.printed += 1;
        }
        self.assembler.clear();
        self.levels = 0;
        Ok(())
    }
}

struct Printer<'a, T, W> {
    values: std::vec::Drain<'a, T>,
    is_unsigned: bool,
    out: &'a mut W,
}

impl<T: Value, W: Write> Printer<'_, T, W> {
    /// Prints the list or value at `index` of the first of `layers`.
    fn print(&mut self, layers: &[Layer], index: usize) -> io::Result<()> {
        let (layer, inner) = (&layers[0], &layers[1..]);
        if layer.validity[index / 8] >> (index % 8) & 1 == 0 {
            return self.out.write_all(b"null");
        }
        if inner.is_empty() {
            let (value, mut digits) = (
                self.values.next().expect("a value a valid slot"),
                itoa::Buffer::new(),
            );
            let text = match self.is_unsigned {
                true => digits.format(value.unsigned()),
                false => digits.format::<i64>(value.into()),
            };
            return self.out.write_all(text.as_bytes());
        }
        self.out.write_all(b"[")?;
        for element in layer.offsets[index]..layer.offsets[index + 1] {
            if element > layer.offsets[index] {
                self.out.write_all(b",")?;
            }
            self.print(inner, element as usize)?;
        }
        self.out.write_all(b"]")
    }
}
