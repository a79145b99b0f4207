//! Takes differences and packs them. They are taken afresh in each pass over a block, which costs
//! less than storing them and works for blocks of any size.

use alloc::vec::Vec;

use fearless_simd::prelude::*;

use super::{Integer, Shape};
use crate::bitpack::backend::dispatch;
use crate::bitpack::bit_width;
use crate::bitpack::output::Output;
use crate::bitpack::simd::memory::cold;
use crate::bitpack::simd::{Isa, Packer, load};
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
    let count = values.len() - 1;
    let first = T::splat(simd, values[1].to_bits().wrapping_sub(values[0].to_bits()));
    let mut least = first.cast_signed();
    for step in 0..count.div_ceil(T::LANES) {
        least = least.min(deltas(simd, values, step, first).cast_signed());
    }
    let least: T::Vector<S> = Bytes::from_bytes(
        <T::Vector<S> as SimdInt<S>>::Signed::splat(simd, least.reduce_min()).to_bytes(),
    );
    out.varint(zigzag(T::from_bits(least[0].into()).into()));

    let (miniblocks, miniblock_len) = (shape.miniblocks as usize, shape.miniblock_len as usize);
    let mut len = miniblocks;
    let mut rest = values;
    for miniblock in 0..miniblocks {
        let count = miniblock_len.min(rest.len() - 1);
        let (values, steps) = (&rest[..=count], count.div_ceil(T::LANES));
        rest = &rest[count..];
        let mut bits = T::splat(simd, 0);
        for step in 0..steps {
            bits |= deltas(simd, values, step, least) - least;
        }
        let width = bit_width(bits.reduce_max().into());
        let end = len + miniblock_len / 8 * usize::from(width);
        let room = out.room(end);
        room[miniblock] = width;
        let packer = Packer::<S, T>::new(simd, width);
        for step in 0..steps {
            packer.put(deltas(simd, values, step, least) - least, room, len);
            len += packer.stride();
        }
        if len < end {
            cold();
            room[len..end].fill(0);
        }
        len = end;
    }
    out.advance(len);
}

/// The `step`th vector of differences between `values`, with `padding` past their end.
#[inline(always)]
fn deltas<S: Isa, T: Integer>(
    simd: S,
    values: &[T],
    step: usize,
    padding: T::Vector<S>,
) -> T::Vector<S> {
    let at = step * T::LANES;
    if let Some(window) = values.get(at..at + T::LANES + 1) {
        return load(simd, window, 1) - load(simd, window, 0);
    }
    cold();
    let lanes = T::Vector::<S>::from_fn(simd, |lane| T::lane(lane as u64));
    let present = lanes.simd_lt(T::splat(simd, (values.len() - 1 - at) as u64));
    present.select(load(simd, values, at + 1) - load(simd, values, at), padding)
}
