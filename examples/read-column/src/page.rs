//! Splits pages into levels and values, and decodes them a batch at a time.

use std::borrow::Cow;
use std::io::Write;

use anyhow::{Context, Result, bail, ensure};
use tightwire::bitpack::{self, bit_width, hybrid, msb_first, packed_len};
use tightwire::parquet::{CompressionCodec, Encoding, Node, Page, PageType};

use crate::rows::Rows;
use crate::values::{Value, Values};

/// A few bytes of runs can stand for billions of values, so a page is never decoded whole.
const BATCH: usize = 4096;

pub struct ChunkReader<T> {
    /// Of repetition and definition levels.
    max_levels: [i16; 2],
    is_snappy: bool,
    dictionary: Vec<T>,
}

enum Levels<'a> {
    Absent,
    Hybrid(hybrid::Decoder<'a>),
    Old(msb_first::Decoder<'a>),
}

impl<'a> Levels<'a> {
    /// Takes the levels of a version 1 page from the start of `body`.
    fn split_v1(body: &mut &'a [u8], max: i16, encoding: Encoding, count: usize) -> Result<Self> {
        let width = bit_width(max as u64);
        Ok(match encoding {
            _ if max == 0 => Self::Absent,
            Encoding::RLE => {
                let decoder;
                (decoder, *body) = hybrid::Decoder::length_prefixed(body, width)?;
                Self::Hybrid(decoder)
            }
            Encoding::BIT_PACKED => Self::Old(msb_first::Decoder::new(
                split(body, packed_len(count, width))?,
                width,
            )),
            _ => bail!("levels cannot be encoded as {encoding:?}"),
        })
    }

    /// Takes the levels of a version 2 page from the start of `body`.
    fn split_v2(body: &mut &'a [u8], max: i16, len: i32) -> Result<Self> {
        let runs = split(body, size(len)?)?;
        Ok(match max {
            0 => Self::Absent,
            _ => Self::Hybrid(hybrid::Decoder::new(runs, bit_width(max as u64))),
        })
    }

    fn read(&mut self, out: &mut [i16]) -> Result<(), bitpack::Error> {
        match self {
            Self::Absent => out.fill(0),
            Self::Hybrid(decoder) => decoder.read(out)?,
            Self::Old(decoder) => decoder.read(out)?,
        }
        Ok(())
    }
}

fn split<'a>(body: &mut &'a [u8], len: usize) -> Result<&'a [u8]> {
    body.split_off(..len)
        .with_context(|| format!("the page is too short for {len} bytes of levels"))
}

fn size(claimed: i32) -> Result<usize> {
    usize::try_from(claimed)
        .ok()
        .with_context(|| format!("the header has a size of {claimed}"))
}

impl<T: Value> ChunkReader<T> {
    pub fn new(leaf: Node<'_>, codec: CompressionCodec) -> Result<Self> {
        let is_snappy = codec == CompressionCodec::SNAPPY;
        ensure!(
            is_snappy || codec == CompressionCodec::UNCOMPRESSED,
            "the column is compressed with {codec:?}; only Snappy is supported"
        );
        let max_levels = [leaf.max_repetition_level(), leaf.max_definition_level()];
        Ok(Self {
            max_levels,
            is_snappy,
            dictionary: Vec::new(),
        })
    }

    pub fn read(&mut self, page: &Page<'_>, rows: &mut Rows<T, impl Write>) -> Result<()> {
        let [max_repetition, max_definition] = self.max_levels;
        let (header, mut stored) = (&page.header, page.body);
        let lacking = || format!("the header lacks the part for a {:?}", header.r#type);
        match header.r#type {
            PageType::DICTIONARY_PAGE => {
                let count = size(
                    header
                        .dictionary_page_header
                        .as_ref()
                        .with_context(lacking)?
                        .num_values,
                )?;
                let body = self.decompress(stored)?;
                ensure!(
                    packed_len(count, T::WIDTH) <= body.len(),
                    "the dictionary is too short for {count} entries"
                );
                self.dictionary.resize(count, T::default());
                bitpack::unpack(&body, T::WIDTH, &mut self.dictionary)?;
                Ok(())
            }
            PageType::DATA_PAGE => {
                let data = header.data_page_header.as_ref().with_context(lacking)?;
                let (count, body) = (size(data.num_values)?, self.decompress(stored)?);
                let body = &mut &*body;
                let levels = [
                    Levels::split_v1(body, max_repetition, data.repetition_level_encoding, count)
                        .context("repetition levels")?,
                    Levels::split_v1(body, max_definition, data.definition_level_encoding, count)
                        .context("definition levels")?,
                ];
                self.decode(count, levels, data.encoding, body, rows)
            }
            PageType::DATA_PAGE_V2 => {
                let data = header.data_page_header_v2.as_ref().with_context(lacking)?;
                let levels = [
                    Levels::split_v2(
                        &mut stored,
                        max_repetition,
                        data.repetition_levels_byte_length,
                    )?,
                    Levels::split_v2(
                        &mut stored,
                        max_definition,
                        data.definition_levels_byte_length,
                    )?,
                ];
                let body = if data.is_compressed_or_default() {
                    self.decompress(stored)?
                } else {
                    stored.into()
                };
                self.decode(size(data.num_values)?, levels, data.encoding, &body, rows)
            }
            _ => Ok(()),
        }
    }

    fn decompress<'a>(&self, stored: &'a [u8]) -> Result<Cow<'a, [u8]>> {
        // Some writers store nothing at all for no values.
        if !self.is_snappy || stored.is_empty() {
            return Ok(stored.into());
        }
        // Snappy's best is 64 bytes from three.
        let len = snap::raw::decompress_len(stored)?;
        ensure!(
            len / 22 <= stored.len(),
            "{} bytes of Snappy cannot hold {len}",
            stored.len()
        );
        Ok(snap::raw::Decoder::new().decompress_vec(stored)?.into())
    }

    fn decode(
        &self,
        count: usize,
        [mut repetition, mut definition]: [Levels<'_>; 2],
        encoding: Encoding,
        body: &[u8],
        rows: &mut Rows<T, impl Write>,
    ) -> Result<()> {
        let mut values = Values::new(encoding, body, &self.dictionary)?;
        let mut buffers = [[0; BATCH]; 2];
        for done in (0..count).step_by(BATCH) {
            let [repetitions, definitions] = buffers
                .each_mut()
                .map(|buffer| &mut buffer[..BATCH.min(count - done)]);
            repetition.read(repetitions).context("repetition levels")?;
            definition.read(definitions).context("definition levels")?;
            rows.add(repetitions, definitions, &mut values)?;
        }
        Ok(())
    }
}
