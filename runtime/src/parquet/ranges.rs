//! Where a chunk's parts lie in the file.

use core::ops::Range;

use super::raw_footer::MAGIC;
use super::{ColumnChunk, ColumnMetaData, Error, ErrorKind, Footer};

/// More than any dictionary page's header, which old writers left out of a chunk's size.
const DICTIONARY_HEADER_ALLOWANCE: u64 = 100;
/// More than any bloom filter's header.
const BLOOM_HEADER_ALLOWANCE: u64 = 256;

impl ColumnMetaData<'_> {
    /// The offset of the first page, whichever way the writer recorded it.
    ///
    /// Writers leave the dictionary's offset out, or write 0 for it or for the first data page.
    pub fn first_page_offset(&self) -> i64 {
        let data = self.data_page_offset;
        let is_first = |&dictionary: &i64| dictionary != 0 && (dictionary < data || data == 0);
        self.dictionary_page_offset.filter(is_first).unwrap_or(data)
    }
}

impl Footer<'_> {
    /// The bytes that hold all of a chunk's pages.
    ///
    /// For files from parquet-mr before 1.2.9, which understates sizes, it reaches a little further
    /// than `total_compressed_size`.
    pub fn chunk_range(&self, chunk: &ColumnChunk<'_>) -> Result<Range<u64>, Error> {
        Ok(self.with_allowance(self.declared_range(chunk)?))
    }

    /// The range in which the chunk's pages start.
    pub(super) fn declared_range(&self, chunk: &ColumnChunk<'_>) -> Result<Range<u64>, Error> {
        let Some(metadata) = &chunk.meta_data else {
            expect_clear(chunk)?;
            return Err(Error::new(
                ErrorKind::NoChunkMetadata,
                "the chunk has no metadata",
            ));
        };
        self.checked_range(
            chunk,
            "chunk",
            metadata.first_page_offset(),
            metadata.total_compressed_size,
        )
    }

    pub(super) fn with_allowance(&self, declared: Range<u64>) -> Range<u64> {
        if declared.is_empty()
            || !self
                .metadata
                .created_by
                .as_deref()
                .is_some_and(understates_sizes)
        {
            return declared;
        }
        declared.start
            ..self
                .offset()
                .min(declared.end + DICTIONARY_HEADER_ALLOWANCE)
    }

    /// The bytes of a chunk's [`ColumnIndex`](super::ColumnIndex), if it has one.
    pub fn column_index_range(&self, chunk: &ColumnChunk<'_>) -> Result<Option<Range<u64>>, Error> {
        self.optional_range(
            chunk,
            "column index",
            chunk.column_index_offset,
            chunk.column_index_length,
        )
    }

    /// The bytes of a chunk's [`OffsetIndex`](super::OffsetIndex), if it has one.
    pub fn offset_index_range(&self, chunk: &ColumnChunk<'_>) -> Result<Option<Range<u64>>, Error> {
        self.optional_range(
            chunk,
            "offset index",
            chunk.offset_index_offset,
            chunk.offset_index_length,
        )
    }

    /// Bytes that start with a chunk's [`BloomFilterHeader`](super::BloomFilterHeader), if it has one.
    pub fn bloom_filter_header_range(
        &self,
        chunk: &ColumnChunk<'_>,
    ) -> Result<Option<Range<u64>>, Error> {
        let offset = chunk
            .meta_data
            .as_ref()
            .and_then(|metadata| metadata.bloom_filter_offset);
        let first_byte = self.optional_range(chunk, "bloom filter", offset, Some(1))?;
        Ok(first_byte
            .map(|Range { start, .. }| start..self.offset().min(start + BLOOM_HEADER_ALLOWANCE)))
    }

    fn optional_range(
        &self,
        chunk: &ColumnChunk<'_>,
        part: &str,
        offset: Option<i64>,
        len: Option<i32>,
    ) -> Result<Option<Range<u64>>, Error> {
        // The magic is at 0, so writers use that for "none".
        let place = offset
            .zip(len)
            .filter(|&(offset, len)| offset != 0 && len != 0);
        place
            .map(|(offset, len)| self.checked_range(chunk, part, offset, len.into()))
            .transpose()
    }

    pub(super) fn checked_range(
        &self,
        chunk: &ColumnChunk<'_>,
        part: &str,
        offset: i64,
        len: i64,
    ) -> Result<Range<u64>, Error> {
        if let Some(path) = chunk.file_path.as_deref().filter(|path| !path.is_empty()) {
            let message = format_args!(
                "the {part}{} is in another file, {path:?}",
                of_column(chunk)
            );
            return Err(Error::new(ErrorKind::ExternalChunk, message));
        }
        let data = MAGIC.len() as u64..self.offset();
        match (u64::try_from(offset), u64::try_from(len)) {
            (Ok(start), Ok(len))
                if (start >= data.start || len == 0) && start + len <= data.end =>
            {
                Ok(start..start + len)
            }
            _ => Err(Error::new(
                ErrorKind::OutOfBounds,
                format_args!(
                    "the {part}{} has offset {offset} and length {len}, but the file's data is bytes {data:?}",
                    of_column(chunk)
                ),
            )),
        }
    }
}

pub(super) fn expect_clear(chunk: &ColumnChunk<'_>) -> Result<(), Error> {
    if chunk.crypto_metadata.is_none() {
        return Ok(());
    }
    let of_column = of_column(chunk);
    let message = format_args!("the chunk{of_column} is encrypted, and nothing here decrypts");
    Err(Error::new(ErrorKind::EncryptedColumn, message))
}

/// Names the chunk's column, if its metadata does.
#[cold]
fn of_column(chunk: &ColumnChunk<'_>) -> String {
    let path = |metadata: &ColumnMetaData<'_>| Vec::from_iter(&metadata.path_in_schema).join(".");
    chunk
        .meta_data
        .as_ref()
        .map_or_else(String::new, |metadata| {
            format!(" of column {:?}", path(metadata))
        })
}

fn understates_sizes(created_by: &str) -> bool {
    let Some(rest) = created_by.strip_prefix("parquet-mr") else {
        return false;
    };
    let version = rest
        .trim_start()
        .strip_prefix("version ")
        .unwrap_or_default();
    let numbers = version
        .split(['.', ' ', '-'])
        .take(3)
        .map(|number| number.parse().unwrap_or(0));
    numbers.lt([1_u32, 2, 9])
}

#[test]
fn only_old_parquet_mr_understates_sizes() {
    for old in [
        "parquet-mr",
        "parquet-mr version 1.2.8 (build 1)",
        "parquet-mr (build 1)",
    ] {
        assert!(understates_sizes(old), "{old}");
    }
    for other in [
        "parquet-mr version 1.2.9",
        "parquet-mr version 1.10.0-SNAPSHOT",
        "impala 1.0",
    ] {
        assert!(!understates_sizes(other), "{other}");
    }
}
