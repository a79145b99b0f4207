//! The pass that keeps every limit and says what is wrong. Decoding takes the same steps.

use super::Pass;
use crate::error::Step;
use crate::naive::fields::Names;
use crate::wire::{Context, Cursor, Failed, Reader};

impl<'de> Pass for Reader<'de, '_> {
    type Place = Cursor<'de>;
    const VALIDATES: bool = true;

    #[inline(always)]
    fn place(self) -> Cursor<'de> {
        self.cursor
    }

    #[inline(always)]
    fn move_to(&mut self, place: Cursor<'de>) {
        self.cursor = place;
    }

    #[inline]
    fn skip(&mut self, len: usize) -> Result<(), Failed> {
        self.take(len).map(drop)
    }

    #[inline]
    fn check(
        &mut self,
        len: usize,
        check: impl FnOnce(Reader<'_, '_>) -> Result<(), Failed>,
    ) -> Result<(), Failed> {
        check(*self)?;
        self.skip(len)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn count(&mut self, min_len: usize) -> Result<usize, Failed> {
        let count = u64::from_le_bytes(self.array()?);
        if min_len == 0 {
            // No input bounds a list of empty elements, so the memory budget does.
            let count = usize::try_from(count).unwrap_or(usize::MAX);
            return Reader::charge::<u8>(*self, count).map(|()| count);
        }
        match count.checked_mul(min_len as u64) {
            Some(needed) if needed <= self.cursor.remaining() as u64 => Ok(count as usize),
            _ => Err(self.ends_early(count.saturating_mul(min_len as u64))),
        }
    }

    #[inline(always)]
    fn descend(&mut self) -> Result<(), Failed> {
        Reader::descend(self)
    }

    #[inline(always)]
    fn charge<T>(self, count: usize) -> Result<(), Failed> {
        Reader::charge::<T>(self, count)
    }

    #[inline(always)]
    fn in_struct(self, names: &'static Names, field: Option<usize>) -> Failed {
        in_struct(self.context, names, field)
    }

    #[inline(always)]
    fn in_element(self, index: usize) -> Failed {
        Reader::in_element(self, index)
    }
}

#[cold]
#[inline(never)]
fn in_struct(context: Option<&Context<'_>>, names: &Names, field: Option<usize>) -> Failed {
    let step = field.and_then(|index| names.of_fields.get(index).copied().map(Step::Field));
    Reader::for_failure(Cursor::new(&[]), context).in_struct(names.of_struct, step)
}
