//! Each encoding done the slow and plain way, a bit at a time. The fuzz target uses it too.

use tightwire::bitpack::Packable;
use tightwire::bitpack::nested::Repetition;

/// A type to pack, and its bits.
pub trait Value: Packable + std::fmt::Debug {
    const WIDTH: u8;
    fn of(bits: u64) -> Self;
}

macro_rules! integers {
    ($($type:ty),*) => {$(
        impl Value for $type {
            const WIDTH: u8 = <$type>::BITS as u8;
            fn of(bits: u64) -> Self {
                bits as _
            }
        }
    )*};
}
integers!(u8, u16, i16, u32, i32, u64, i64);

impl Value for bool {
    const WIDTH: u8 = 1;
    fn of(bits: u64) -> Self {
        bits != 0
    }
}

pub fn typed<T: Value>(values: &[u64]) -> Vec<T> {
    values.iter().map(|&value| T::of(value)).collect()
}

pub fn max_value(width: u8) -> u64 {
    ((1_u128 << width) - 1) as u64
}

fn value_at(input: &[u8], width: u8, index: usize) -> Option<u64> {
    let mut value = 0;
    for place in 0..usize::from(width) {
        let bit = index * usize::from(width) + place;
        value |= u64::from(input.get(bit / 8)? >> (bit % 8) & 1) << place;
    }
    Some(value)
}

pub fn unpack(input: &[u8], width: u8, count: usize) -> Option<Vec<u64>> {
    (0..count)
        .map(|index| value_at(input, width, index))
        .collect()
}

pub fn pack(values: &[u64], width: u8) -> Vec<u8> {
    let width = usize::from(width);
    let mut bytes = vec![0; (values.len() * width).div_ceil(8)];
    for bit in 0..values.len() * width {
        bytes[bit / 8] |= ((values[bit / width] >> (bit % width) & 1) as u8) << (bit % 8);
    }
    bytes
}

pub fn bitmap(bits: impl IntoIterator<Item = bool>) -> Vec<u8> {
    pack(&bits.into_iter().map(u64::from).collect::<Vec<_>>(), 1)
}

pub fn unpack_msb_first(input: &[u8], width: u8, count: usize) -> Option<Vec<u64>> {
    let width = usize::from(width);
    let push = |value: u64, bit: usize| {
        Some(value << 1 | u64::from(input.get(bit / 8)? >> (7 - bit % 8) & 1))
    };
    (0..count)
        .map(|index| (index * width..(index + 1) * width).try_fold(0, push))
        .collect()
}

fn varint(input: &mut &[u8]) -> Option<u64> {
    let mut value = 0_u128;
    for shift in (0..70).step_by(7) {
        let &byte = input.split_off_first()?;
        value |= u128::from(byte & 0x7f) << shift;
        if byte < 0x80 {
            return value.try_into().ok();
        }
    }
    None
}

fn zigzag(input: &mut &[u8]) -> Option<u64> {
    varint(input).map(|value| {
        if value % 2 == 0 {
            value / 2
        } else {
            !(value / 2)
        }
    })
}

/// Takes `count` packed values, of which only `needed` have to be there.
fn take_packed(input: &mut &[u8], width: u8, count: u128, needed: usize) -> Option<Vec<u64>> {
    let values = unpack(input, width, count.min(needed as u128) as usize)?;
    *input = &input[(count / 8 * u128::from(width)).min(input.len() as u128) as usize..];
    Some(values)
}

/// The first `count` values, and the bytes consumed.
pub fn hybrid(input: &[u8], width: u8, count: usize) -> Option<(Vec<u64>, usize)> {
    let (mut rest, mut values) = (input, Vec::new());
    while values.len() < count {
        let (header, needed) = (varint(&mut rest)?, count - values.len());
        if header % 2 == 1 {
            values.extend(take_packed(
                &mut rest,
                width,
                u128::from(header / 2) * 8,
                needed,
            )?);
        } else if header > 0 {
            let bytes = rest.split_off(..usize::from(width.div_ceil(8)))?;
            let value = value_at(bytes, 8 * bytes.len() as u8, 0)
                .filter(|&value| value <= max_value(width))?;
            values.extend(std::iter::repeat_n(
                value,
                (header / 2).min(needed as u64) as usize,
            ));
        }
    }
    Some((values, input.len() - rest.len()))
}

/// All the values, summed in 64 bits, and the bytes consumed. There must be `count`.
pub fn delta(input: &[u8], bits: u8, count: usize) -> Option<(Vec<u64>, usize)> {
    let rest = &mut &*input;
    let (block_len, miniblocks) = (varint(rest)?, varint(rest)?);
    let (holds, mut last) = (varint(rest)?, zigzag(rest)?);
    let miniblock_len = block_len.checked_div(miniblocks)?;
    let is_legal = (1..1 << 32).contains(&block_len)
        && block_len % 128 == 0
        && block_len % miniblocks == 0
        && miniblock_len % 32 == 0
        && (bits == 64 || (-(1 << 31)..1 << 32).contains(&(last as i64)));
    if !is_legal || holds != count as u64 {
        return None;
    }
    let mut values = vec![last; count.min(1)];
    while values.len() < count {
        let least = zigzag(rest)?;
        for &width in rest.split_off(..miniblocks as usize)? {
            if values.len() == count {
                break;
            } else if width > (bits + 1).min(64) {
                return None;
            }
            for delta in take_packed(rest, width, miniblock_len.into(), count - values.len())? {
                last = last.wrapping_add(least).wrapping_add(delta);
                values.push(last);
            }
        }
    }
    Some((values, input.len() - rest.len()))
}

/// For each depth, which lists or slots are valid and where the lists start and end.
pub fn assemble(
    path: &[Repetition],
    repetition: &[i16],
    definition: &[i16],
) -> Option<Vec<(Vec<bool>, Vec<i32>)>> {
    let lists = path
        .iter()
        .filter(|&&field| field == Repetition::Repeated)
        .count();
    let mut layers = vec![(Vec::new(), vec![0]); lists + 1];
    let mut open = 0;
    for (&repetition, &definition) in repetition.iter().zip(definition) {
        let repetition = usize::try_from(repetition)
            .ok()
            .filter(|&depth| depth <= open)?;
        // Follow the path down for as long as its fields are defined.
        let mut levels_left = usize::try_from(definition).ok()?;
        let (mut depth, mut is_null) = (0, false);
        for &field in path.iter().filter(|&&field| field != Repetition::Required) {
            if levels_left == 0 {
                is_null = field == Repetition::Optional;
                break;
            }
            levels_left -= 1;
            depth += usize::from(field == Repetition::Repeated);
        }
        if levels_left > 0 || depth < repetition {
            return None;
        }
        for new in repetition..=depth {
            if new > 0 {
                *layers[new - 1].1.last_mut()? += 1;
            }
            let (validity, offsets) = &mut layers[new];
            validity.push(new < depth || !is_null);
            offsets.push(*offsets.last()?);
        }
        open = depth;
    }
    layers[lists].1.clear();
    Some(layers)
}

/// `times`, multiplied by a thousand `steps` times.
pub fn rescale(times: &[i64], steps: i32) -> Option<Vec<i64>> {
    let factor = 1000_i64.pow(steps.unsigned_abs());
    let rescale = |&time: &i64| match time {
        i64::MIN => Some(time),
        _ if steps < 0 => Some(time.div_euclid(factor)),
        _ => time.checked_mul(factor),
    };
    times.iter().map(rescale).collect()
}
