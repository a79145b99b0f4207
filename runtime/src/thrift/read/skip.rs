//! Passing over a value without a schema.

use super::Source;
use crate::error::Step;
use crate::thrift::WireType;
use crate::thrift::wire_type::Tag;
use crate::wire::{Failed, Reader};

/// Moves `source` past one value, in which at most `depth` levels may nest.
#[inline(always)]
pub(in crate::thrift) fn skip(
    source: &mut impl Source,
    tag: Tag,
    depth: u32,
) -> Result<(), Failed> {
    match tag.wire_type() {
        WireType::Bool if tag != Tag::BOOL_ELEMENT => Ok(()),
        WireType::Bool | WireType::I8 => source.advance(1),
        WireType::I16 | WireType::I32 | WireType::I64 => source.varint().map(drop),
        WireType::Double => source.advance(8),
        WireType::Uuid => source.advance(16),
        WireType::Binary => {
            let len = source.length()?;
            source.advance(len)
        }
        WireType::List | WireType::Set => skip_list(source, depth),
        WireType::Map => skip_map(source, depth),
        WireType::Struct => skip_struct(source, depth),
    }
}

fn skip_struct(source: &mut impl Source, depth: u32) -> Result<(), Failed> {
    let depth = depth.checked_sub(1).ok_or_else(|| source.too_deep())?;
    let (mut last_id, owed) = (0, source.owed());
    loop {
        source.set_owed(owed);
        let byte = source.next_byte()?;
        let Some((id, tag)) = source.field_header(byte, last_id)? else {
            return Ok(());
        };
        // The struct's end is still to come.
        source.set_owed(owed.saturating_add(1));
        skip(source, tag, depth).map_err(|_| source.inside(Step::Id(id)))?;
        last_id = id;
    }
}

fn skip_list(source: &mut impl Source, depth: u32) -> Result<(), Failed> {
    match source.list_header()? {
        (len @ 1.., Some(element)) => skip_entries(source, len, [element], depth),
        _ => Ok(()),
    }
}

fn skip_map(source: &mut impl Source, depth: u32) -> Result<(), Failed> {
    match source.map_header()? {
        (len, Some(types)) => skip_entries(source, len, types, depth),
        _ => Ok(()),
    }
}

#[inline(always)]
fn skip_entries<const N: usize>(
    source: &mut impl Source,
    len: usize,
    parts: [WireType; N],
    depth: u32,
) -> Result<(), Failed> {
    let levels = u32::from(parts.iter().any(|part| part.is_container()));
    let depth = depth.checked_sub(levels).ok_or_else(|| source.too_deep())?;
    let owed = source.owed();
    for index in 0..len {
        source.set_owed(owed.saturating_add(len - index - 1));
        for part in parts {
            skip(source, Tag::element(part), depth)
                .map_err(|_| source.inside(Step::Index(index)))?;
        }
    }
    Ok(())
}

/// Fails for a container that cannot fit the memory budget, with nothing allocated. The limit is the
/// cause only if the container is really there, and not cut short or malformed.
#[cold]
#[inline(never)]
pub(in crate::thrift) fn refuse_for_memory(
    mut reader: Reader<'_, '_>,
    container: WireType,
) -> Failed {
    let depth = reader.depth_left();
    let skipped = skip(&mut reader, Tag::element(container), depth);
    skipped.err().unwrap_or_else(|| reader.over_budget())
}
