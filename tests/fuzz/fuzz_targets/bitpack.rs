//! Every kernel on every back end must agree with the plain reference, on errors too.

#![no_main]

#[path = "../../tests/bitpack/reference.rs"]
mod reference;

use std::fmt::Debug;
use std::ops::Range;

use reference::{Value, max_value, typed};
use tightwire::bitpack::nested::{Assembler, Repetition};
use tightwire::bitpack::timestamp::{self, Unit};
use tightwire::bitpack::{self, Backend, Error, delta, hybrid, msb_first};

/// The first bytes of an input choose these, and the rest is the data.
#[derive(Clone, Copy)]
struct Input<'a> {
    width: u8,
    count: usize,
    batch: usize,
    extra: u8,
    data: &'a [u8],
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [kernel, width, low, high, batch, extra, ref data @ ..] = *bytes else {
        return;
    };
    let count = usize::from(u16::from_le_bytes([low, high])) % 1200;
    let batch = 1 + usize::from(batch) * usize::from(batch) / 32;
    let input = Input {
        width,
        count,
        batch,
        extra,
        data,
    };
    let kernels = [
        runs_and_bits::<bool>,
        runs_and_bits::<u8>,
        runs_and_bits::<i16>,
        runs_and_bits::<u32>,
        runs_and_bits::<u64>,
        validity,
        dictionary::<i32>,
        dictionary::<i64>,
        dictionary::<u8>,
        deltas::<i32>,
        deltas::<i64>,
        old_levels,
        assembly,
        timestamps,
    ];
    kernels[usize::from(kernel) % kernels.len()](input);
});

fn on_each_backend<T: PartialEq + Debug>(expected: T, kernel: impl Fn() -> T) {
    for backend in Backend::available() {
        assert_eq!(backend.force(&kernel), expected, "{backend:?}");
    }
}

impl Input<'_> {
    fn batches(self, len: usize) -> impl Iterator<Item = Range<usize>> {
        (0..len)
            .step_by(self.batch)
            .map(move |start| start..len.min(start + self.batch))
    }

    /// The batches that the bits of `extra` pick are skipped, and copied from `expected`.
    fn read<T: Value, D>(
        self,
        decoder: &mut D,
        expected: Option<&Vec<T>>,
        read: impl Fn(&mut D, &mut [T]) -> Result<(), Error>,
        skip: impl Fn(&mut D, usize) -> Result<(), Error>,
    ) -> Option<Vec<T>> {
        let mut out = vec![T::of(0x55); self.count];
        for (index, range) in self.batches(self.count).enumerate() {
            if self.extra >> (index % 8) & 1 == 0 {
                read(decoder, &mut out[range]).ok()?;
            } else {
                skip(decoder, range.len()).ok()?;
                if let Some(expected) = expected {
                    out[range.clone()].copy_from_slice(&expected[range]);
                }
            }
        }
        Some(out)
    }
}

fn runs_and_bits<T: Value>(input: Input<'_>) {
    let Input { count, data, .. } = input;
    let width = input.width % (T::WIDTH + 1);
    let unpacked = reference::unpack(data, width, count);
    let expected = unpacked.as_deref().map(typed::<T>);
    on_each_backend(expected.clone(), || {
        let mut decoder = bitpack::Decoder::new(data, width);
        input.read(
            &mut decoder,
            expected.as_ref(),
            bitpack::Decoder::read,
            bitpack::Decoder::skip,
        )
    });

    let runs = reference::hybrid(data, width, count);
    let expected = runs
        .as_ref()
        .map(|(values, consumed)| (typed::<T>(values), *consumed));
    on_each_backend(expected.clone(), || {
        let (mut decoder, values) = (
            hybrid::Decoder::new(data, width),
            expected.as_ref().map(|all| &all.0),
        );
        let values = input.read(
            &mut decoder,
            values,
            hybrid::Decoder::read,
            hybrid::Decoder::skip,
        )?;
        Some((values, decoder.consumed()))
    });

    // Write back what was read, at a width that may be too narrow.
    for values in unpacked.into_iter().chain(runs.map(|runs| runs.0)) {
        let width = input.extra % (T::WIDTH + 1);
        let fits = values.iter().all(|&value| value <= max_value(width));
        let typed = typed::<T>(&values);
        on_each_backend(fits.then(|| reference::pack(&values, width)), || {
            let mut out = vec![0xff; bitpack::packed_len(count, width)];
            bitpack::pack(&typed, width, &mut out).ok().map(|_| out)
        });
        on_each_backend(fits.then_some(Some((values, true))), || {
            let mut out = Vec::new();
            hybrid::encode(&typed, width, &mut out).ok()?;
            Some(
                reference::hybrid(&out, width, count)
                    .map(|(values, len)| (values, len == out.len())),
            )
        });
    }
}

fn validity(input: Input<'_>) {
    let width = input.width % 17;
    let max = (max_value(width) as u16).saturating_sub(input.extra.into());
    let levels = reference::hybrid(input.data, width, input.count).map(|runs| runs.0);
    let levels = levels.filter(|levels| levels.iter().all(|&level| level <= max.into()));
    let expected = levels.map(|levels| {
        let valid = levels.iter().map(|&level| level == max.into());
        (
            reference::bitmap(valid.clone()),
            valid.filter(|valid| !valid).count(),
        )
    });
    on_each_backend(expected, || {
        let (mut decoder, mut nulls) = (hybrid::Decoder::new(input.data, width), 0);
        let mut bitmap = vec![0xff; input.count.div_ceil(8)];
        for bits in input.batches(input.count) {
            nulls += decoder.read_validity(max, &mut bitmap, bits).ok()?;
        }
        Some((bitmap, nulls))
    });
}

fn dictionary<T: Value + hybrid::Entry>(input: Input<'_>) {
    let width = input.width % 33;
    let entry = |index: u64| T::of((index + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15));
    let dictionary: Vec<T> = (0..input.extra.into()).map(entry).collect();
    let expected = reference::hybrid(input.data, width, input.count).and_then(|(indices, _)| {
        indices
            .iter()
            .map(|&index| dictionary.get(index as usize).copied())
            .collect()
    });
    on_each_backend(expected, || {
        let (mut decoder, mut out) = (
            hybrid::Decoder::new(input.data, width),
            vec![T::of(0); input.count],
        );
        for batch in out.chunks_mut(input.batch) {
            decoder.read_dictionary(&dictionary, batch).ok()?;
        }
        Some(out)
    });
}

fn deltas<T: Value + delta::Integer>(input: Input<'_>) {
    let Input { count, data, .. } = input;
    let (block_len, miniblocks) =
        [(128, 4), (128, 1), (256, 4), (384, 4), (256, 8)][usize::from(input.width) % 5];
    let shape = delta::Shape::new(block_len, miniblocks).unwrap();
    let values = reference::unpack(data, input.width % 65, count).map(|values| typed::<T>(&values));
    let read_back = |bytes: &[u8]| {
        reference::delta(bytes, T::WIDTH, count).map(|(values, len)| (typed::<T>(&values), len))
    };
    if let Some(values) = values {
        on_each_backend(Some((values.clone(), true)), || {
            let mut out = Vec::new();
            delta::encode_with_shape(&values, shape, &mut out);
            read_back(&out).map(|(values, len)| (values, len == out.len()))
        });
    }

    // Once as it is, and once after a header that matches the count.
    let mut headed = Vec::new();
    for number in [block_len.into(), miniblocks.into(), count as u64] {
        let mut varint = [0; bitpack::varint::MAX_LEN];
        let len = bitpack::varint::encode(number, &mut varint);
        headed.extend(&varint[..len]);
    }
    for bytes in [data, &[&headed, data].concat()] {
        let expected = read_back(bytes);
        on_each_backend(expected.clone(), || {
            let mut out = vec![T::of(0); count];
            delta::decode(bytes, &mut out)
                .ok()
                .map(|consumed| (out, consumed))
        });
        on_each_backend(expected.clone(), || {
            let mut decoder = delta::Decoder::new(bytes)
                .ok()
                .filter(|decoder| decoder.remaining() == count)?;
            let values = expected.as_ref().map(|all| &all.0);
            let values = input.read(
                &mut decoder,
                values,
                delta::Decoder::read,
                delta::Decoder::skip,
            )?;
            Some((values, decoder.finish().ok()?))
        });
    }
}

fn old_levels(input: Input<'_>) {
    let width = input.width % 17;
    let expected =
        reference::unpack_msb_first(input.data, width, input.count).map(|levels| typed(&levels));
    on_each_backend(expected.clone(), || {
        let mut decoder = msb_first::Decoder::new(input.data, width);
        input.read(
            &mut decoder,
            expected.as_ref(),
            msb_first::Decoder::read,
            msb_first::Decoder::skip,
        )
    });
}

fn assembly(input: Input<'_>) {
    let fields = [
        Repetition::Required,
        Repetition::Optional,
        Repetition::Repeated,
        Repetition::Repeated,
    ];
    let path: Vec<_> = (0..5)
        .map(|field| fields[input.count >> (2 * field) & 3])
        .collect();
    let level = |bits: u8| if bits == 15 { -1 } else { i16::from(bits % 6) };
    let (repetition, definition): (Vec<_>, Vec<_>) = input
        .data
        .iter()
        .map(|byte| (level(byte >> 4), level(byte & 15)))
        .unzip();
    let expected = reference::assemble(&path, &repetition, &definition).map(|layers| {
        Vec::from_iter(
            layers
                .into_iter()
                .map(|(valid, offsets)| (valid.len(), reference::bitmap(valid), offsets)),
        )
    });
    on_each_backend(expected, || {
        let mut assembler = Assembler::new(&path);
        for range in input.batches(definition.len()) {
            assembler
                .push(&repetition[range.clone()], &definition[range])
                .ok()?;
        }
        let layers = assembler.into_layers().into_iter();
        Some(
            layers
                .map(|layer| (layer.len, layer.validity, layer.offsets))
                .collect(),
        )
    });
}

fn timestamps(input: Input<'_>) {
    let units = [
        Unit::Second,
        Unit::Millisecond,
        Unit::Microsecond,
        Unit::Nanosecond,
    ];
    let [from, to] = [input.width, input.extra].map(|unit| units[usize::from(unit) % 4]);
    let times: Vec<_> = input
        .data
        .as_chunks()
        .0
        .iter()
        .map(|&time| i64::from_le_bytes(time))
        .collect();
    let expected = reference::rescale(&times, to as i32 - from as i32);
    on_each_backend(
        (expected.is_some(), expected.unwrap_or(times.clone())),
        || {
            let mut times = times.clone();
            (timestamp::rescale(&mut times, from, to).is_ok(), times)
        },
    );
}
