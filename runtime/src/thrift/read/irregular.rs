//! The general path through a struct: long headers, unordered and unknown fields, and errors.

use super::{FieldInfo, Schema, Source, skip};
use crate::ErrorKind;
use crate::error::Step;
use crate::thrift::UnknownFields;
use crate::thrift::wire_type::{STOP, Tag};
use crate::wire::{Context, Cursor, Failed, Reader};

/// The next field as the straight line sees it.
#[derive(Clone, Copy)]
pub(super) struct Header {
    /// `base` plus the first byte of the header: for a short one, the id times 16 plus the type
    /// code. In place of that byte can stand one of the states below, which match no field.
    pub(super) key: i32,
    /// The id of the field before it, times 16.
    base: i32,
}

impl Header {
    /// The struct has ended.
    pub(super) const END: i32 = STOP as i32;
    /// The header is still in the input, if the input has not ended.
    pub(super) const UNREAD: i32 = 1 << 24;
    /// Reading the field at `base` failed.
    pub(super) const FAILED: i32 = 2 << 24;
    /// The struct lies too deep to be entered.
    pub(super) const TOO_DEEP: i32 = 3 << 24;

    #[inline(always)]
    pub(super) const fn new(last_id: i16, state: i32) -> Self {
        let base = (last_id as i32) << 4;
        Self {
            key: base + state,
            base,
        }
    }

    #[inline(always)]
    pub(super) const fn state(self) -> i32 {
        self.key - self.base
    }

    const fn last_id(self) -> i16 {
        (self.base >> 4) as i16
    }
}

/// How far the straight line has come.
pub(super) struct Progress<'s> {
    pub(super) schema: &'s Schema,
    pub(super) header: Header,
    pub(super) depth_left: u32,
    pub(super) has_member: bool,
    pub(super) unknown: Option<&'s mut UnknownFields>,
}

impl Schema {
    fn field(&self, id: i16) -> Option<&FieldInfo> {
        // Most schemas number their fields from 1 without gaps.
        let guess = self.fields.get((id as usize).wrapping_sub(1));
        guess.filter(|field| field.id == id).or_else(|| {
            let index = self.fields.binary_search_by_key(&id, |field| field.id);
            Some(&self.fields[index.ok()?])
        })
    }

    fn step(&self, id: i16) -> Step {
        self.field(id)
            .map_or(Step::Id(id), |field| Step::Field(field.name))
    }
}

/// Reads up to the next field that the straight line can take, or to the end of the struct.
///
/// The header that comes back matches that field, or is `END` or `FAILED`.
#[cold]
#[inline(never)]
pub(super) fn resolve<'de>(
    cursor: Cursor<'de>,
    context: Option<&Context<'_>>,
    progress: Progress<'_>,
) -> (Cursor<'de>, Header) {
    let Progress {
        schema,
        header,
        depth_left,
        has_member,
        unknown,
    } = progress;
    let reader = Reader::from_parts(cursor, depth_left, context);
    let mut walk = Walk {
        reader,
        schema,
        last_id: header.last_id(),
        has_member,
        unknown,
    };
    let header = walk
        .find_known_field(header.state())
        .unwrap_or_else(|step| {
            walk.reader.in_struct(schema.name, step);
            Header::new(0, Header::FAILED)
        });
    (walk.reader.cursor, header)
}

struct Walk<'de, 'cx, 's> {
    reader: Reader<'de, 'cx>,
    schema: &'s Schema,
    last_id: i16,
    has_member: bool,
    unknown: Option<&'s mut UnknownFields>,
}

impl Walk<'_, '_, '_> {
    /// On failure, gives the field at fault if there is one.
    #[inline(always)]
    fn find_known_field(&mut self, state: i32) -> Result<Header, Option<Step>> {
        let mut pending = u8::try_from(state).ok();
        match state {
            Header::TOO_DEEP => return Err(self.reader.too_deep()).map_err(|_| None),
            Header::FAILED => self.recover().map_err(|_| self.schema.step(self.last_id))?,
            _ => {}
        }
        loop {
            let Some((id, tag)) = self.next_header(pending.take()).map_err(|_| None)? else {
                return Ok(Header::new(self.last_id, Header::END));
            };
            match self.schema.field(id) {
                Some(field) if field.wire_type.reads(tag.0) => {
                    return Ok(Header::new(id, field.wire_type.matched_code(tag.0).into()));
                }
                Some(field) if field.required => {
                    let (expected, found) = (field.wire_type, tag.wire_type());
                    let message = format_args!("expected {expected}, found {found}");
                    self.reader.fail(ErrorKind::WrongType, message);
                    return Err(Some(Step::Field(field.name)));
                }
                _ => self
                    .keep_unknown(id, tag)
                    .map_err(|_| self.schema.step(id))?,
            }
        }
    }

    #[inline(always)]
    fn next_header(&mut self, pending: Option<u8>) -> Result<Option<(i16, Tag)>, Failed> {
        let byte = pending.map_or_else(|| self.reader.byte(), Ok)?;
        let after_byte = self.reader;
        let header = self.reader.field_header(byte, self.last_id)?;
        match header {
            Some((id, _)) if self.has_member && id != self.last_id => {
                let name = |id| self.schema.step(id).name();
                let (first, second) = (name(self.last_id), name(id));
                let message =
                    format_args!("a union holds one member, not both {first} and {second}");
                Err(after_byte.fail_behind(1, ErrorKind::SeveralMembers, message))
            }
            _ => Ok(header),
        }
    }

    /// Turns a container that failed only for its element type into an unknown field.
    fn recover(&mut self) -> Result<(), Failed> {
        let field = self.schema.field(self.last_id).ok_or(Failed)?;
        let own_elements = |error: &crate::Error| {
            // An error from a nested struct has been given that struct's name.
            error.kind() == ErrorKind::WrongType && !error.has_root()
        };
        if field.required || !field.wire_type.is_container() || !self.reader.forgive(own_elements) {
            return Err(Failed);
        }
        self.keep_unknown(field.id, Tag::element(field.wire_type))
    }

    #[inline(always)]
    fn keep_unknown(&mut self, id: i16, tag: Tag) -> Result<(), Failed> {
        let (start, depth) = (self.reader.cursor, self.reader.depth_left());
        skip(&mut self.reader, tag, depth)?;
        if let Some(unknown) = &mut self.unknown {
            unknown.push_read(id, tag, start.up_to(self.reader.cursor));
        }
        self.last_id = id;
        self.has_member = self.schema.is_union;
        Ok(())
    }
}

#[cold]
#[inline(never)]
pub(super) fn missing_field(
    after_stop: Cursor<'_>,
    context: Option<&Context<'_>>,
    schema: &Schema,
    index: usize,
) -> Failed {
    let reader = Reader::for_failure(after_stop, context);
    let FieldInfo { id, name, .. } = schema.fields[index];
    let message = format_args!("required field {id} of {} is missing", schema.name);
    reader.fail_behind(1, ErrorKind::MissingField, message);
    reader.in_struct(schema.name, Some(Step::Field(name)))
}

#[cold]
#[inline(never)]
pub(super) fn no_known_member(
    after_stop: Cursor<'_>,
    context: Option<&Context<'_>>,
    header: Header,
    schema: &Schema,
) -> Failed {
    let reader = Reader::for_failure(after_stop, context);
    let (name, kind) = (schema.name, ErrorKind::UnknownVariant);
    match header.last_id() {
        0 => reader.fail_behind(1, kind, format_args!("the union {name} has no member set")),
        id => reader.fail_behind(
            1,
            kind,
            format_args!("{name} has no member {id} of that type"),
        ),
    };
    reader.in_struct(name, None)
}
