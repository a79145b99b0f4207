//! The uncompressed bytes of an input.

use std::io::Read;

#[cfg(feature = "gzip")]
use super::inflate::Inflater;
use super::window::read_some;
use super::{Compression, Error};

pub struct Source<R> {
    pub input: R,
    #[cfg(feature = "gzip")]
    inflater: Option<Box<Inflater>>,
}

#[cfg(feature = "gzip")]
impl<R: Read> Source<R> {
    pub fn new(input: R, compression: Compression) -> Self {
        Self {
            input,
            inflater: Inflater::new(compression).map(Box::new),
        }
    }

    /// `if_empty` is what an input without any bytes is taken for.
    pub fn detect(input: R, if_empty: Compression) -> Self {
        Self {
            input,
            inflater: Some(Box::new(Inflater::detect(if_empty))),
        }
    }

    pub fn is_compressed(&self) -> bool {
        self.inflater
            .as_ref()
            .is_some_and(|inflater| inflater.is_compressed())
    }

    pub fn read(&mut self, out: &mut [u8]) -> Result<usize, Error> {
        match &mut self.inflater {
            Some(inflater) => inflater.read(&mut self.input, out),
            None => read_some(&mut self.input, out),
        }
    }
}

#[cfg(not(feature = "gzip"))]
impl<R: Read> Source<R> {
    pub fn new(input: R, _: Compression) -> Self {
        Self { input }
    }

    pub fn detect(input: R, _: Compression) -> Self {
        Self { input }
    }

    pub fn is_compressed(&self) -> bool {
        false
    }

    pub fn read(&mut self, out: &mut [u8]) -> Result<usize, Error> {
        read_some(&mut self.input, out)
    }
}
