//! `unpack` and `pack`.

use std::any::type_name;

use harness::{Case, digest};
use parquet::util::bit_util::{BitReader, BitWriter};
use tightwire::bitpack;

use crate::data::{Data, FEW_PAGES, Size, typed};
use crate::peer::{self, Value};
use crate::row::{Variant, filling, memset};

/// The same types and widths for each direction.
macro_rules! rows {
    ($case:ident, $variant:ident) => {{
        let mut cases = vec![$case::<bool>($variant, "", FEW_PAGES, 1)];
        cases.extend([1, 3, 7].map(|width| $case::<u8>($variant, "", FEW_PAGES, width)));
        cases.extend([2, 9, 13].map(|width| $case::<u16>($variant, "", FEW_PAGES, width)));
        cases.extend(
            [1, 3, 8, 12, 17, 24, 31].map(|width| $case::<u32>($variant, "", FEW_PAGES, width)),
        );
        cases.extend([5, 20, 40, 63].map(|width| $case::<u64>($variant, "", FEW_PAGES, width)));
        cases
    }};
}

pub fn unpack(variant: Variant) -> Vec<Case> {
    rows!(unpack_case, variant)
}

pub fn pack(variant: Variant) -> Vec<Case> {
    rows!(pack_case, variant)
}

pub fn unpack_case<T: Value>(variant: Variant, prefix: &str, size: Size, width: u8) -> Case {
    let inputs =
        move || size.map(|rng, len| peer::pack(&Data::Random(width).values(rng, len), width));
    let name = format!("{prefix}{}, width {width}", type_name::<T>());
    variant
        .case(name, size, move |bencher| {
            filling(bencher, size.values, &inputs(), |input, out: &mut [T]| {
                let mut decoder = bitpack::Decoder::new(input, width);
                for batch in out.chunks_mut(variant.batch()) {
                    decoder.read(batch).unwrap();
                }
            })
        })
        .peer("parquet", move |bencher| {
            filling(bencher, size.values, &inputs(), |input, out: &mut [T]| {
                let mut reader = BitReader::new(input.clone());
                for batch in out.chunks_mut(variant.batch()) {
                    reader.get_batch(batch, width.into());
                }
            })
        })
        .reference("memset", memset::<T>(size))
}

pub fn pack_case<T: Value>(variant: Variant, prefix: &str, size: Size, width: u8) -> Case {
    let inputs = move || size.map(|rng, len| typed::<T>(&Data::Random(width).values(rng, len)));
    let name = format!("{prefix}{}, width {width}", type_name::<T>());
    let len = bitpack::packed_len(size.values, width);
    variant
        .case(name, size, move |bencher| {
            filling(bencher, len, &inputs(), |values, out| {
                bitpack::pack(values, width, out).unwrap();
            })
        })
        .peer("parquet", move |bencher| {
            let work = |writer: &mut BitWriter, values: &Vec<T>| {
                writer.clear();
                writer.put_batch(values, width.into());
                writer.flush();
            };
            bencher.run_with(BitWriter::new(len), &inputs(), work, |writer, ()| {
                digest(writer.buffer())
            })
        })
}
