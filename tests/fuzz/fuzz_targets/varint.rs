//! Varints against the same sum taken in 128 bits.

#![no_main]

use tightwire::varint::{self, MAX_LEN, VarintError};

fn reference(input: &[u8]) -> Result<(u64, usize), VarintError> {
    let last = input.iter().take(MAX_LEN).position(|byte| *byte < 0x80);
    let Some(last) = last else {
        return Err(if input.len() < MAX_LEN {
            VarintError::EndsEarly
        } else {
            VarintError::Overflow
        });
    };
    let groups = input[..=last].iter().rev();
    let value = groups.fold(0, |value, byte| value << 7 | u128::from(byte & 0x7f));
    Ok((value.try_into().or(Err(VarintError::Overflow))?, last + 1))
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    assert_eq!(varint::decode(input), reference(input));
    if let Ok((value, _)) = reference(input) {
        let mut out = [0; MAX_LEN];
        let len = varint::encode(value, &mut out);
        assert_eq!(len, varint::encoded_len(value));
        assert_eq!(reference(&out), Ok((value, len)));
    }
});
