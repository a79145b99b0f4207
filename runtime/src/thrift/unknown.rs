//! Fields that a schema does not know, kept so that they can be written back.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::cmp::Ordering;
use core::fmt;
use core::hash::{Hash, Hasher};

use super::read::skip;
use super::wire_type::{FALSE, TRUE, Tag};
use super::write::Head;
use super::{Encode, Value, WireType};
use crate::wire::{Context, Sink};
use crate::{Error, Limits, varint};

/// The id under which Parquet's binary extension reads. Its readers look for it at the very end.
const EXTENSION_ID: i16 = -16384;

/// The fields of a struct that its schema does not know. It is one word, and free while empty.
///
/// They are written back among the known fields in order of id, except that Parquet's footer
/// extension (a binary with id -16384) stays last.
#[derive(Clone, Default)]
pub struct UnknownFields(Option<Box<Store>>);

#[derive(Clone)]
struct Store {
    /// For each field: its id in two bytes, its type code, a varint length, and its bytes.
    records: Vec<u8>,
    last_rank: i32,
    is_sorted: bool,
}

/// One field of [`UnknownFields`].
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct UnknownField<'a> {
    id: i16,
    wire_type: WireType,
    bytes: &'a [u8],
}

impl UnknownFields {
    /// No fields.
    pub const fn new() -> Self {
        Self(None)
    }

    /// Whether there are no fields.
    #[inline(always)]
    pub const fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    /// Removes every field.
    #[inline(always)]
    pub fn clear(&mut self) {
        #[cold]
        #[inline(never)]
        fn discard(_: Option<Box<Store>>) {}

        if !self.is_empty() {
            discard(self.0.take());
        }
    }

    /// The fields, in the order in which they are written.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = UnknownField<'_>> {
        let store = self.0.as_deref();
        let mut stored = records(store.map_or(&[], |store| &store.records));
        let unsorted = store.filter(|store| !store.is_sorted);
        let mut sorted = unsorted.map(|store| store.sorted().into_iter());
        core::iter::from_fn(move || match &mut sorted {
            None => stored.next(),
            Some(sorted) => sorted.next(),
        })
    }

    /// The last field with this id.
    pub fn get(&self, id: i16) -> Option<UnknownField<'_>> {
        self.iter().filter(|field| field.id == id).last()
    }

    /// Keeps only the fields that `keep` approves.
    pub fn retain(&mut self, keep: impl FnMut(&UnknownField<'_>) -> bool) {
        let old = core::mem::take(self);
        old.iter().filter(keep).for_each(|field| self.add(field));
    }

    /// Adds a field.
    pub fn push<T: Encode + ?Sized>(&mut self, id: i16, value: &T) -> Result<(), Error> {
        let bytes = &super::to_vec(value)?;
        self.add(UnknownField {
            id,
            wire_type: T::WIRE_TYPE,
            bytes,
        });
        Ok(())
    }

    /// Adds a field from what [`UnknownField::bytes`] gave, which is checked.
    pub fn push_bytes(&mut self, id: i16, wire_type: WireType, bytes: &[u8]) -> Result<(), Error> {
        Context::new(bytes, Limits::new()).run(bytes, true, |mut reader| {
            let depth = reader.depth_left();
            skip(&mut reader, Tag::element(wire_type), depth).map(|()| reader.cursor)
        })?;
        self.add(UnknownField {
            id,
            wire_type,
            bytes,
        });
        Ok(())
    }

    /// At least as many bytes as the fields take on the wire.
    pub(super) fn stored_len(&self) -> usize {
        self.0.as_ref().map_or(0, |store| store.records.len())
    }

    pub(super) fn push_read(&mut self, id: i16, tag: Tag, bytes: &[u8]) {
        let bytes = match tag.0 {
            TRUE => &[TRUE],
            FALSE => &[FALSE],
            _ => bytes,
        };
        self.add(UnknownField {
            id,
            wire_type: tag.wire_type(),
            bytes,
        });
    }

    fn add(&mut self, field: UnknownField<'_>) {
        const ROOM_FOR_A_FEW_MORE: usize = 56;
        let store = self.0.get_or_insert_with(|| {
            let records = Vec::with_capacity(field.bytes.len() + ROOM_FOR_A_FEW_MORE);
            Box::new(Store {
                records,
                last_rank: i32::MIN,
                is_sorted: true,
            })
        });
        store.is_sorted &= store.last_rank <= field.rank();
        store.last_rank = field.rank();
        let [low, high] = field.id.to_le_bytes();
        store.records.extend([low, high, field.wire_type as u8]);
        let mut len = [0; varint::MAX_LEN];
        let used = varint::encode(field.bytes.len() as u64, &mut len);
        store.records.extend(len.into_iter().take(used));
        store.records.extend_from_slice(field.bytes);
    }
}

impl Store {
    #[cold]
    fn sorted(&self) -> Vec<UnknownField<'_>> {
        let mut fields = Vec::from_iter(records(&self.records));
        fields.sort_by_key(UnknownField::rank);
        fields
    }
}

#[inline]
fn records(mut records: &[u8]) -> impl Iterator<Item = UnknownField<'_>> {
    core::iter::from_fn(move || {
        let (&[low, high, code], rest) = records.split_first_chunk()?;
        let (len, len_len) = varint::decode(rest).ok()?;
        let bytes;
        (bytes, records) = rest[len_len..].split_at(len as usize);
        let (id, wire_type) = (i16::from_le_bytes([low, high]), WireType::from_code(code)?);
        Some(UnknownField {
            id,
            wire_type,
            bytes,
        })
    })
}

impl<'a> UnknownField<'a> {
    /// Its id.
    #[inline]
    pub fn id(&self) -> i16 {
        self.id
    }

    /// Its type.
    pub fn wire_type(&self) -> WireType {
        self.wire_type
    }

    /// Its value as a list would hold it, which [`from_slice`](super::from_slice) can decode.
    pub fn bytes(&self) -> &'a [u8] {
        self.bytes
    }

    /// Its value as a tree. A skipped field is checked only loosely, so this can fail.
    pub fn to_value(&self) -> Result<Value, Error> {
        Value::from_slice_as(self.wire_type, self.bytes)
    }

    /// Fields are written by ascending rank.
    #[inline]
    pub(super) fn rank(&self) -> i32 {
        match (self.id, self.wire_type) {
            (EXTENSION_ID, WireType::Binary) => i32::MAX,
            (id, _) => id.into(),
        }
    }

    #[inline]
    pub(super) fn write<S: Sink>(&self, out: S, head: Head) -> S {
        match self.wire_type {
            WireType::Bool => head.bool(out, self.bytes == [TRUE]),
            wire_type => head.raw(out, wire_type, self.bytes),
        }
    }
}

// Every struct has a slot, so this keeps their destructors small enough to inline.
impl Drop for UnknownFields {
    #[inline(always)]
    fn drop(&mut self) {
        self.clear();
    }
}

impl fmt::Debug for UnknownField<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {} {:02x?}", self.id, self.wire_type, self.bytes)
    }
}

impl fmt::Debug for UnknownFields {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}

impl PartialEq for UnknownFields {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        (self.is_empty() && other.is_empty()) || self.cmp(other).is_eq()
    }
}

impl Eq for UnknownFields {}

impl PartialOrd for UnknownFields {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for UnknownFields {
    fn cmp(&self, other: &Self) -> Ordering {
        self.iter().cmp(other.iter())
    }
}

impl Hash for UnknownFields {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.iter().for_each(|field| field.hash(state));
        state.write_u8(0);
    }
}
