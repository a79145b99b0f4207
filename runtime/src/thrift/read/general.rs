//! The general path through a struct: long headers, unordered and unknown fields, and errors.

use alloc::vec;
use core::marker::PhantomData;

use super::{Field, FieldInfo, Kind, Pass, Schema, Source, skip};
use crate::error::Step;
use crate::thrift::wire_type::Tag;
use crate::thrift::{Decode, UnknownFields};
use crate::wire::{Context, Cursor, Failed, Reader, Rest};
use crate::{Error, ErrorKind};

/// How far the straight line has come.
pub(super) struct Handover {
    pub(super) schema: &'static Schema,
    pub(super) depth_left: u32,
    pub(super) last_id: i16,
    /// The first byte of the next header, or one of the constants below.
    pub(super) state: i32,
    /// This many of the schema's fields have been read, or filled as absent.
    pub(super) settled: usize,
}

/// The next header is still in the input, if the input has not ended.
pub(super) const UNREAD: i32 = 1 << 24;
/// The value of the first field that is not settled could not be read.
pub(super) const FAILED: i32 = 2 << 24;
/// The struct lies too deep to be entered.
pub(super) const TOO_DEEP: i32 = 3 << 24;

/// The value being read, behind one pointer so that this path is compiled only once.
pub(super) trait Target<'de> {
    fn offer(&mut self, pass: &mut OneField<'de, '_>);
    fn unknown_fields(&mut self) -> Option<&mut UnknownFields>;
}

pub(super) struct Reading<'v, T, const IS_FRESH: bool>(&'v mut T);

pub(super) struct Checking<'de, T>(PhantomData<fn(&'de ()) -> T>);

impl<'v, T, const IS_FRESH: bool> Reading<'v, T, IS_FRESH> {
    #[inline(always)]
    pub(super) fn new(value: &'v mut T) -> Self {
        Self(value)
    }
}

impl<T> Checking<'_, T> {
    #[inline(always)]
    pub(super) fn new() -> Self {
        Self(PhantomData)
    }
}

impl<'de, T: Decode<'de>, const IS_FRESH: bool> Target<'de> for Reading<'_, T, IS_FRESH> {
    fn offer(&mut self, pass: &mut OneField<'de, '_>) {
        self.0.read_fields(&mut Offer::<IS_FRESH>(pass));
    }

    fn unknown_fields(&mut self) -> Option<&mut UnknownFields> {
        self.0.__unknown_fields()
    }
}

impl<'de, 'any, T: Decode<'de>> Target<'any> for Checking<'de, T> {
    fn offer(&mut self, pass: &mut OneField<'any, '_>) {
        T::check_fields(&mut Offer::<true>(pass));
    }

    fn unknown_fields(&mut self) -> Option<&mut UnknownFields> {
        None
    }
}

/// Reads the field at `index` or, without a tag, fills it as absent.
pub(super) struct OneField<'de, 'cx> {
    index: usize,
    tag: Option<Tag>,
    reader: Reader<'de, 'cx>,
    failed: bool,
}

impl<'de> OneField<'de, '_> {
    #[inline(never)]
    fn apply<V>(
        &mut self,
        target: &mut V,
        read: impl FnOnce(&mut V, Reader<'de, '_>, Tag) -> Rest<'de>,
        absent: impl FnOnce(&mut V),
    ) {
        let Some(tag) = self.tag else {
            return absent(target);
        };
        match read(target, self.reader, tag) {
            Ok(cursor) => self.reader.cursor = cursor,
            Err(Failed) => self.failed = true,
        }
    }
}

/// A [`OneField`] as the pass over a fresh value or a reused one.
struct Offer<'p, 'de, 'cx, const IS_FRESH: bool>(&'p mut OneField<'de, 'cx>);

impl<'de, const IS_FRESH: bool> Pass<'de> for Offer<'_, 'de, '_, IS_FRESH> {
    const IS_FRESH: bool = IS_FRESH;
    // A field can come twice.
    const IS_UNTOUCHED: bool = false;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn field<V>(
        &mut self,
        field: Field,
        target: &mut V,
        read: impl FnOnce(&mut V, Reader<'de, '_>, Tag) -> Rest<'de>,
        absent: impl FnOnce(&mut V),
    ) -> bool {
        if field.index != self.0.index {
            return false;
        }
        self.0.apply(target, read, absent);
        true
    }
}

impl Schema {
    fn index_of(&self, id: i16) -> Option<usize> {
        // Most schemas number their fields from 1 without gaps.
        let guess = (id as usize).wrapping_sub(1);
        match self.fields.get(guess) {
            Some(field) if field.id == id => Some(guess),
            _ => self.fields.binary_search_by_key(&id, |field| field.id).ok(),
        }
    }

    fn step(&self, id: i16) -> Step {
        self.index_of(id)
            .map_or(Step::Id(id), |index| Step::Field(self.fields[index].name))
    }
}

/// Reads the rest of a struct.
#[inline(never)]
pub(super) fn resume<'de>(
    cursor: Cursor<'de>,
    context: Option<&Context<'_>>,
    handover: Handover,
    target: &mut dyn Target<'de>,
) -> Rest<'de> {
    let Handover {
        schema,
        depth_left,
        last_id,
        state,
        settled,
    } = handover;
    let (mut few, mut many) = ([0; 4], None);
    let words = schema.fields.len().div_ceil(64);
    let unsettled = match few.get_mut(..words) {
        Some(few) => few,
        None => &mut many.insert(vec![0; words])[..],
    };
    for (word, bits) in unsettled.iter_mut().enumerate() {
        let below = |index: usize| !u64::MAX.unbounded_shl(index.saturating_sub(word * 64) as u32);
        *bits = below(schema.fields.len()) & !below(settled);
    }
    let reader = Reader::from_parts(cursor, depth_left, context);
    let mut walk = Walk {
        pass: OneField {
            index: settled,
            tag: None,
            reader,
            failed: false,
        },
        schema,
        target,
        unsettled,
        last_id,
        member: (schema.kind != Kind::Struct && last_id != 0).then_some(Member::Known),
    };
    match walk.read_to_end(state).and_then(|()| walk.settle()) {
        Ok(()) => Ok(walk.pass.reader.cursor),
        Err(step) => Err(walk.pass.reader.in_struct(schema.name, step)),
    }
}

struct Walk<'de, 'cx, 'w> {
    pass: OneField<'de, 'cx>,
    schema: &'static Schema,
    target: &'w mut dyn Target<'de>,
    /// A bit for each field that has been neither read nor filled as absent.
    unsettled: &'w mut [u64],
    last_id: i16,
    /// What a union holds so far.
    member: Option<Member>,
}

#[derive(Clone, Copy, PartialEq)]
enum Member {
    Known,
    Unknown,
}

/// On failure, the field at fault if there is one.
type Outcome = Result<(), Option<Step>>;

impl Walk<'_, '_, '_> {
    #[inline(always)]
    fn read_to_end(&mut self, state: i32) -> Outcome {
        if self.schema.kind != Kind::Struct && self.member.is_none() {
            // This makes a reused union the empty one.
            self.target.unknown_fields().map(UnknownFields::clear);
        }
        let mut pending = u8::try_from(state).ok();
        match state {
            FAILED => self.recover()?,
            TOO_DEEP => return Err(self.pass.reader.too_deep()).map_err(|_| None),
            _ => {}
        }
        while let Some((id, tag)) = self.next_header(pending.take()).map_err(|_| None)? {
            match self
                .schema
                .index_of(id)
                .map(|index| (index, &self.schema.fields[index]))
            {
                Some((index, field)) if field.wire_type.reads(tag.0) => {
                    self.read_known(id, index, tag)?
                }
                Some((_, field)) if field.required => {
                    let (expected, found) = (field.wire_type, tag.wire_type());
                    let message = format_args!("expected {expected}, found {found}");
                    self.pass.reader.fail(ErrorKind::WrongType, message);
                    return Err(Some(Step::Field(field.name)));
                }
                _ => self.keep_unknown(id, tag)?,
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn next_header(&mut self, pending: Option<u8>) -> Result<Option<(i16, Tag)>, Failed> {
        let reader = &mut self.pass.reader;
        let byte = pending.map_or_else(|| reader.byte(), Ok)?;
        let after_byte = reader.cursor;
        match reader.field_header(byte, self.last_id)? {
            Some((id, _)) if self.member.is_some() && id != self.last_id => {
                let [first, second] = [self.last_id, id].map(|id| self.schema.step(id).name());
                let message =
                    format_args!("a union holds one member, not both {first} and {second}");
                Err(reader
                    .at(after_byte)
                    .fail_behind(1, ErrorKind::SeveralMembers, message))
            }
            header => Ok(header),
        }
    }

    #[inline(always)]
    fn read_known(&mut self, id: i16, index: usize, tag: Tag) -> Outcome {
        (self.pass.index, self.pass.tag) = (index, Some(tag));
        self.target.offer(&mut self.pass);
        if self.pass.failed {
            return self.recover();
        }
        self.unsettled[index / 64] &= !(1 << (index % 64));
        self.passed(id, Member::Known);
        Ok(())
    }

    #[inline(always)]
    fn passed(&mut self, id: i16, member: Member) {
        self.last_id = id;
        self.member = (self.schema.kind != Kind::Struct).then_some(member);
    }

    /// Makes an unknown field of the one that failed, if only the type of its elements was wrong.
    #[cold]
    fn recover(&mut self) -> Outcome {
        let (index, field) = (self.pass.index, &self.schema.fields[self.pass.index]);
        // An error from a nested struct has been given that struct's name.
        let own_elements =
            |error: &Error| error.kind() == ErrorKind::WrongType && !error.has_root();
        if field.required
            || !field.wire_type.is_container()
            || !self.pass.reader.forgive(own_elements)
        {
            return Err(Some(Step::Field(field.name)));
        }
        self.pass.failed = false;
        self.unsettled[index / 64] |= 1 << (index % 64);
        self.keep_unknown(field.id, Tag::element(field.wire_type))
    }

    #[inline(always)]
    fn keep_unknown(&mut self, id: i16, tag: Tag) -> Outcome {
        let reader = &mut self.pass.reader;
        let (start, depth) = (reader.cursor, reader.depth_left());
        skip(reader, tag, depth).map_err(|_| self.schema.step(id))?;
        if let Some(unknown) = self.target.unknown_fields() {
            unknown.push_read(id, tag, start.up_to(reader.cursor));
        }
        self.passed(id, Member::Unknown);
        Ok(())
    }

    /// Deals with what was not in the struct, whose end has just been read.
    #[inline(always)]
    fn settle(&mut self) -> Outcome {
        let (name, reader) = (self.schema.name, self.pass.reader);
        let fail = |kind, message: core::fmt::Arguments<'_>| reader.fail_behind(1, kind, message);
        match (self.schema.kind, self.member, self.last_id) {
            (Kind::Struct, ..) => return self.fill_absent(),
            (Kind::OpenUnion, ..) | (_, Some(Member::Known), _) => return Ok(()),
            (_, None, _) => fail(
                ErrorKind::UnknownVariant,
                format_args!("the union {name} has no member set"),
            ),
            (_, _, id) => fail(
                ErrorKind::UnknownVariant,
                format_args!("{name} has no member {id} of that type"),
            ),
        };
        Err(None)
    }

    #[inline(always)]
    fn fill_absent(&mut self) -> Outcome {
        self.pass.tag = None;
        for (word, bits) in self.unsettled.iter_mut().enumerate() {
            while *bits != 0 {
                self.pass.index = word * 64 + bits.trailing_zeros() as usize;
                *bits &= *bits - 1;
                let FieldInfo {
                    id, name, required, ..
                } = self.schema.fields[self.pass.index];
                if required {
                    let message =
                        format_args!("required field {id} of {} is missing", self.schema.name);
                    self.pass
                        .reader
                        .fail_behind(1, ErrorKind::MissingField, message);
                    return Err(Some(Step::Field(name)));
                }
                self.target.offer(&mut self.pass);
            }
        }
        Ok(())
    }
}
