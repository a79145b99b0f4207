//! Takes differences and packs them. They are taken afresh in each pass over a block, which costs
//! less than storing them and works for blocks of any size.

use alloc::vec::Vec;

use fearless_simd::prelude::*;

use super::{Integer, Shape};
use crate::bitpack::backend::dispatch;
use crate::bitpack::output::Output;
use crate::bitpack::simd::memory::prefetch_ahead;
use crate::bitpack::simd::{Isa, Packer, load};
use crate::bitpack::{bit_width, packed_len};
use crate::hint::rarely;
use crate::varint::zigzag;

/// Appends `values` to `out`, in the usual shape: four miniblocks of 32 values for `i32`, and of
/// 64 for `i64`.
pub fn encode<T: Integer>(values: &[T], out: &mut Vec<u8>) {
    let shape = Shape {
        miniblocks: 4,
        miniblock_len: T::BITS.into(),
    };
    encode_with_shape(values, shape, out);
}

/// Appends `values` to `out`, in blocks of any `shape`.
pub fn encode_with_shape<T: Integer>(values: &[T], shape: Shape, out: &mut Vec<u8>) {
    dispatch!(simd => {
        let mut out = Output::new(out);
        let block_len = shape.miniblocks * shape.miniblock_len;
        out.varint(block_len.into());
        out.varint(shape.miniblocks.into());
        out.varint(values.len() as u64);
        out.varint(zigzag(values.first().map_or(0, |&first| first.into())));
        let mut rest = values;
        while rest.len() > 1 {
            let count = (rest.len() - 1).min(block_len as usize);
            write_block(simd, &rest[..=count], shape, &mut out);
            rest = &rest[count..];
        }
    })
}

/// Writes the differences between `values`, of which there is one fewer.
#[inline(always)]
fn write_block<S: Isa, T: Integer>(simd: S, values: &[T], shape: Shape, out: &mut Output<'_>) {
    let first = values[1].to_bits().wrapping_sub(values[0].to_bits());
    let mut least = T::splat(simd, first).cast_signed();
    for_each_vector(
        simd,
        values,
        first,
        #[inline(always)]
        |deltas| least = least.min(deltas.cast_signed()),
    );
    least = SimdBase::splat(simd, least.reduce_min());
    let least = least.cast_unsigned();
    let padding = least[0].into();
    out.varint(zigzag(T::from_bits(padding).into()));

    let (miniblocks, miniblock_len) = (shape.miniblocks as usize, shape.miniblock_len as usize);
    let (mut len, mut rest) = (miniblocks, values);
    for miniblock in 0..miniblocks {
        let count = miniblock_len.min(rest.len() - 1);
        let values = &rest[..=count];
        rest = &rest[count..];
        let mut bits = T::splat(simd, 0);
        for_each_vector(
            simd,
            values,
            padding,
            #[inline(always)]
            |deltas| bits |= deltas - least,
        );
        let width = bit_width(bits.reduce_max().into());
        let size = miniblock_len / 8 * usize::from(width);
        let room = out.room(len + size);
        room[miniblock] = width;
        let (packer, mut body) = (Packer::<S, T>::new(simd, width), &mut room[len..]);
        for_each_vector(
            simd,
            values,
            padding,
            #[inline(always)]
            |deltas| packer.put(deltas - least, &mut body),
        );
        if count < miniblock_len {
            room[len + packed_len(count, width)..len + size].fill(0);
        }
        len += size;
    }
    out.advance(len);
}

/// Visits the differences between `values`, the last vector filled up with `padding`.
#[cfg_attr(not(debug_assertions), inline(always))]
fn for_each_vector<S: Isa, T: Integer>(
    simd: S,
    mut values: &[T],
    padding: u64,
    mut visit: impl FnMut(T::Vector<S>),
) {
    while let Some(group) = values.first_chunk::<33>() {
        for step in 0..32 / T::LANES {
            prefetch_ahead(&group[step * T::LANES..]);
            visit(load(simd, group, step * T::LANES + 1) - load(simd, group, step * T::LANES));
        }
        values = &values[32..];
    }
    while values.len() > 1 {
        rarely();
        let lanes = T::Vector::<S>::from_fn(simd, |lane| T::lane(lane as u64));
        let present = lanes.simd_lt(T::splat(simd, values.len() as u64 - 1));
        visit(present.select(
            load(simd, values, 1) - load(simd, values, 0),
            T::splat(simd, padding),
        ));
        values = values.get(T::LANES..).unwrap_or_default();
    }
}
