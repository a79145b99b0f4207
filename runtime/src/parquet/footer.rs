//! A decoded footer, borrowed or owning.

use core::fmt;
use std::io::{Read, Seek};

use super::{Error, FileMetaData, RawFooter, SchemaTree};

/// A file's metadata, with the place where its data ends.
#[derive(Clone, Debug, PartialEq)]
pub struct Footer<'a> {
    /// Every field of the footer, to read or to edit.
    pub metadata: FileMetaData<'a>,
    offset: u64,
    /// Outlasts any edit, since removing the signature would not decrypt the columns.
    pub(super) was_signed: bool,
    /// What lies between the struct and its length: a signature, or a writer's own addition.
    pub(super) after_struct: &'a [u8],
}

impl<'a> Footer<'a> {
    /// A footer that follows `offset` bytes of a file.
    pub fn new(metadata: FileMetaData<'a>, offset: u64) -> Self {
        Self {
            was_signed: metadata.encryption_algorithm.is_some(),
            metadata,
            offset,
            after_struct: &[],
        }
    }

    /// Finds and validates the footer of a whole file, such as a mapped one.
    pub fn from_file(file: &'a [u8]) -> Result<Self, Error> {
        RawFooter::from_file(file)?.decode()
    }

    /// Where the footer starts. Pages, indexes and bloom filters lie before it.
    pub fn offset(&self) -> u64 {
        self.offset
    }

    /// The schema as a tree, checked against the row groups.
    pub fn schema(&self) -> Result<SchemaTree<'_>, Error> {
        let tree = SchemaTree::new(&self.metadata.schema)?;
        tree.check_row_groups(&self.metadata.row_groups)?;
        Ok(tree)
    }
}

self_cell::self_cell! {
    struct Cell {
        owner: RawFooter<Vec<u8>>,
        #[covariant]
        dependent: Footer,
    }
}

/// A [`Footer`] together with the bytes that it borrows. It is `Send + Sync + 'static`.
pub struct OwnedFooter(Cell);

impl OwnedFooter {
    /// Reads and validates the footer of `file`, and nothing else of it.
    pub fn read(file: impl Read + Seek) -> Result<Self, Error> {
        Self::new(RawFooter::read(file)?)
    }

    /// Validates `raw` and keeps it.
    pub fn new(raw: RawFooter<Vec<u8>>) -> Result<Self, Error> {
        Cell::try_new(raw, |raw| raw.borrowed().decode()).map(Self)
    }

    /// The footer. Clone it to edit it: that copies no chunk.
    pub fn get(&self) -> &Footer<'_> {
        self.0.borrow_dependent()
    }

    /// The bytes that it was decoded from.
    pub fn raw(&self) -> RawFooter<&[u8]> {
        self.0.borrow_owner().borrowed()
    }
}

impl fmt::Debug for OwnedFooter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.get().fmt(f)
    }
}
