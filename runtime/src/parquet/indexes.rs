//! Decoding a chunk's page indexes and bloom-filter header.

use core::ops::Range;

use super::ranges::expect_clear;
use super::{BloomFilterHeader, ColumnChunk, ColumnIndex, Error, FileBytes, Footer, OffsetIndex};
use crate::thrift::{self, Decode};

impl Footer<'_> {
    /// The bounds and null counts of a chunk's pages. `bytes` has to cover
    /// [`column_index_range`](Self::column_index_range).
    pub fn column_index<'b>(
        &self,
        chunk: &ColumnChunk<'_>,
        bytes: impl Into<FileBytes<'b>>,
    ) -> Result<Option<ColumnIndex<'b>>, Error> {
        decode_index(chunk, self.column_index_range(chunk)?, bytes.into())
    }

    /// The places of a chunk's pages. `bytes` has to cover
    /// [`offset_index_range`](Self::offset_index_range).
    pub fn offset_index<'b>(
        &self,
        chunk: &ColumnChunk<'_>,
        bytes: impl Into<FileBytes<'b>>,
    ) -> Result<Option<OffsetIndex>, Error> {
        decode_index(chunk, self.offset_index_range(chunk)?, bytes.into())
    }

    /// The header of a chunk's bloom filter, and where its bit set lies. `bytes` has to cover
    /// [`bloom_filter_header_range`](Self::bloom_filter_header_range).
    pub fn bloom_filter_header<'b>(
        &self,
        chunk: &ColumnChunk<'_>,
        bytes: impl Into<FileBytes<'b>>,
    ) -> Result<Option<(BloomFilterHeader, Range<u64>)>, Error> {
        let Some(range) = self.bloom_filter_header_range(chunk)? else {
            return Ok(None);
        };
        let (header, len) =
            decode::<BloomFilterHeader>(chunk, range.start, bytes.into().starting_with(&range)?)?;
        let start = (range.start + len as u64) as i64;
        let bit_set = self.checked_range(
            chunk,
            "bloom filter's bit set",
            start,
            header.num_bytes.into(),
        )?;
        Ok(Some((header, bit_set)))
    }
}

fn decode_index<'b, T: Decode<'b>>(
    chunk: &ColumnChunk<'_>,
    range: Option<Range<u64>>,
    bytes: FileBytes<'b>,
) -> Result<Option<T>, Error> {
    range
        .map(|range| Ok(decode(chunk, range.start, bytes.get(&range)?)?.0))
        .transpose()
}

fn decode<'b, T: Decode<'b>>(
    chunk: &ColumnChunk<'_>,
    offset: u64,
    bytes: &'b [u8],
) -> Result<(T, usize), Error> {
    expect_clear(chunk)?;
    thrift::from_prefix(bytes).map_err(|error| Error::in_struct(offset, error))
}
