//! Changing a footer and writing it back.

use std::io::{self, Read, Seek, Write};

use super::file_bytes::expect_whole;
use super::raw_footer::MAGIC;
use super::{Error, ErrorKind, FileMetaData, Footer, KeyValue, RowGroup};
use crate::{ByteStr, thrift};

impl<'a> FileMetaData<'a> {
    /// The entry of the key-value metadata with this key; the last, if it repeats.
    pub fn key_value(&self, key: impl AsRef<[u8]>) -> Option<&KeyValue<'a>> {
        self.key_value_metadata
            .as_ref()?
            .iter()
            .rfind(|entry| *entry.key == *key.as_ref())
    }

    /// Gives every entry with this key the new value, or adds one.
    pub fn set_key_value(&mut self, key: impl Into<ByteStr<'a>>, value: impl Into<ByteStr<'a>>) {
        let (key, value) = (key.into(), Some(value.into()));
        let entries = self.key_value_metadata.get_or_insert_default();
        let mut existing = entries
            .iter_mut()
            .filter(|entry| entry.key == key)
            .peekable();
        match existing.peek() {
            Some(_) => existing.for_each(|entry| entry.value.clone_from(&value)),
            None => entries.push(KeyValue {
                key,
                value,
                ..KeyValue::default()
            }),
        }
    }

    /// Removes every entry with this key.
    pub fn remove_key_value(&mut self, key: impl AsRef<[u8]>) {
        if let Some(entries) = &mut self.key_value_metadata {
            entries.retain(|entry| *entry.key != *key.as_ref());
        }
    }

    /// Brings `num_rows` and the row groups' ordinals in line after row groups were added, removed
    /// or moved.
    pub fn recount_rows(&mut self) {
        let rows = |rows: i64, group: &RowGroup<'_>| rows.saturating_add(group.num_rows);
        self.num_rows = self.row_groups.iter().fold(0, rows);
        for (index, group) in self.row_groups.iter_mut().enumerate() {
            group.ordinal = group.ordinal.and_then(|_| index.try_into().ok());
        }
    }
}

impl Footer<'_> {
    /// What ends the file from [`offset`](Self::offset) on: the metadata, its length and the magic.
    ///
    /// Unknown fields and any bytes after the struct are kept, and chunks that were not edited are
    /// copied as they were read.
    pub fn to_vec(&self) -> Result<Vec<u8>, Error> {
        if self.was_signed || self.metadata.encryption_algorithm.is_some() {
            let message = "the footer is signed, and a changed one would not verify";
            return Err(Error::new(ErrorKind::SignedFooter, message));
        }
        let mut bytes =
            thrift::to_vec(&self.metadata).map_err(|error| Error::in_struct(0, error))?;
        bytes.extend(self.after_struct);
        // Most readers take the length for a signed number.
        let len = i32::try_from(bytes.len()).map_err(|_| {
            let len = bytes.len();
            let message = format_args!("a footer of {len} bytes is more than the format allows");
            Error::new(ErrorKind::OutOfBounds, message)
        })?;
        bytes.extend([len.to_le_bytes(), MAGIC].as_flattened());
        Ok(bytes)
    }

    /// Writes a whole file to `output`: the data of `original`, untouched, and then this footer.
    ///
    /// A footer that cannot be written is refused before anything is.
    pub fn write_file(
        &self,
        mut original: impl Read + Seek,
        mut output: impl Write,
    ) -> Result<(), Error> {
        let footer = self.to_vec()?;
        original.rewind()?;
        let copied = io::copy(&mut original.take(self.offset()), &mut output)?;
        expect_whole(&(0..self.offset()), copied)?;
        output.write_all(&footer)?;
        Ok(output.flush()?)
    }
}
