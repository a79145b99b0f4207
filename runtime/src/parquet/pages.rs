//! Walking the pages of a chunk.

use core::iter::FusedIterator;
use core::ops::Range;
use std::io::{Read, Seek};

use super::ranges::expect_clear;
use super::{ColumnChunk, Error, ErrorKind, FileBytes, Footer, PageHeader, read_range};
use crate::{IntoStatic, thrift};

/// A page: its header, and its body as stored, which is either the bytes or their range.
#[derive(Clone, Debug, PartialEq)]
pub struct Page<'a, Body = &'a [u8]> {
    /// Where the header starts in the file.
    pub offset: u64,
    /// The header.
    pub header: PageHeader<'a>,
    /// The body, still compressed.
    pub body: Body,
}

impl Footer<'_> {
    /// The pages of a chunk. `bytes` has to cover [`chunk_range`](Self::chunk_range).
    pub fn pages<'b>(
        &self,
        chunk: &ColumnChunk<'_>,
        bytes: impl Into<FileBytes<'b>>,
    ) -> Result<Pages<'b>, Error> {
        let walk = Walk::new(self, chunk)?;
        Ok(Pages {
            rest: bytes.into().get(&(walk.next..walk.limit))?,
            walk,
        })
    }

    /// The page headers of a chunk, read from `file` without the bodies between them.
    pub fn read_pages<R: Read + Seek>(
        &self,
        chunk: &ColumnChunk<'_>,
        file: R,
    ) -> Result<PageReader<R>, Error> {
        Ok(PageReader {
            walk: Walk::new(self, chunk)?,
            file,
            window: Vec::new(),
            window_offset: 0,
        })
    }
}

/// The way from page to page.
#[derive(Clone, Debug)]
struct Walk {
    next: u64,
    /// No page starts here or later.
    end: u64,
    /// No page reaches beyond this.
    limit: u64,
}

impl Walk {
    fn new(footer: &Footer<'_>, chunk: &ColumnChunk<'_>) -> Result<Self, Error> {
        expect_clear(chunk)?;
        let declared = footer.declared_range(chunk)?;
        Ok(Self {
            next: declared.start,
            end: declared.end,
            limit: footer.with_allowance(declared).end,
        })
    }

    /// The offset of the next page. The walk ends there unless `pass` follows.
    #[inline]
    fn take(&mut self) -> Option<u64> {
        (self.next < self.end).then(|| core::mem::replace(&mut self.next, self.end))
    }

    /// Moves past the page at `offset`, and gives the range of its body.
    #[inline]
    fn pass(&mut self, offset: u64, header_len: usize, body_len: i32) -> Result<Range<u64>, Error> {
        let start = offset + header_len as u64;
        match u64::try_from(body_len) {
            Ok(len) if start + len <= self.limit => {
                self.next = start + len;
                Ok(start..self.next)
            }
            _ => {
                let room = self.limit - start;
                let message = format_args!(
                    "a page's body has length {body_len}, but its chunk has {room} bytes left"
                );
                Err(Error::new(ErrorKind::OutOfBounds, message).at(offset))
            }
        }
    }
}

/// The pages of a chunk in memory. It ends after an error.
#[derive(Clone, Debug)]
pub struct Pages<'a> {
    walk: Walk,
    rest: &'a [u8],
}

impl<'a> Iterator for Pages<'a> {
    type Item = Result<Page<'a>, Error>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let offset = self.walk.take()?;
        let decoded = thrift::from_prefix::<PageHeader<'a>>(self.rest);
        Some(
            decoded
                .map_err(|error| Error::in_struct(offset, error))
                .and_then(|(header, header_len)| {
                    let range = self
                        .walk
                        .pass(offset, header_len, header.compressed_page_size)?;
                    let body;
                    (body, self.rest) =
                        self.rest[header_len..].split_at((range.end - range.start) as usize);
                    Ok(Page {
                        offset,
                        header,
                        body,
                    })
                }),
        )
    }
}

impl FusedIterator for Pages<'_> {}

/// The page headers of a chunk in a file, each with the range of its body. It ends after an error.
#[derive(Debug)]
pub struct PageReader<R> {
    walk: Walk,
    file: R,
    window: Vec<u8>,
    window_offset: u64,
}

impl<R: Read + Seek> PageReader<R> {
    /// Reads the body of a page.
    pub fn read_body(&mut self, page: &Page<'_, Range<u64>>) -> Result<Vec<u8>, Error> {
        read_range(&mut self.file, page.body.clone())
    }

    fn read_header(&mut self, offset: u64) -> Result<(PageHeader<'static>, usize), Error> {
        /// Holds a usual header, or several tiny pages.
        const FIRST_READ: u64 = 1024;
        loop {
            let fetched = FileBytes::at(self.window_offset, &self.window);
            let ahead = fetched.starting_with(&(offset..offset))?;
            let known = ahead.len() as u64;
            match thrift::from_prefix::<PageHeader<'_>>(ahead) {
                Ok((header, len)) => return Ok((header.into_static(), len)),
                // Statistics can make a header of any length.
                Err(error)
                    if error.kind() == crate::ErrorKind::EndsEarly
                        && offset + known < self.walk.limit =>
                {
                    let end = self.walk.limit.min(offset + FIRST_READ.max(4 * known));
                    self.window = read_range(&mut self.file, offset..end)?;
                    self.window_offset = offset;
                }
                Err(error) => return Err(Error::in_struct(offset, error)),
            }
        }
    }
}

impl<R: Read + Seek> Iterator for PageReader<R> {
    type Item = Result<Page<'static, Range<u64>>, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let offset = self.walk.take()?;
        Some(self.read_header(offset).and_then(|(header, header_len)| {
            let body = self
                .walk
                .pass(offset, header_len, header.compressed_page_size)?;
            Ok(Page {
                offset,
                header,
                body,
            })
        }))
    }
}

impl<R: Read + Seek> FusedIterator for PageReader<R> {}
