//! The masked CRC-32C that guards lengths and payloads.

/// The checksum of a payload.
#[inline]
pub fn of(bytes: &[u8]) -> u32 {
    #[cfg(target_arch = "x86_64")]
    if short::LENGTHS.contains(&bytes.len()) && is_x86_feature_detected!("sse4.2") {
        // SAFETY: the line above found SSE 4.2, which is all that the function asks for.
        return mask(unsafe { short::crc32c(bytes) });
    }
    mask(crc32c::crc32c(bytes))
}

/// The checksum of a header's length field.
#[inline]
pub fn of_length(length: u64) -> u32 {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("sse4.2") {
        // SAFETY: the line above found SSE 4.2, which is all that the instruction asks for.
        let state = unsafe { std::arch::x86_64::_mm_crc32_u64(u32::MAX.into(), length) };
        return mask(!(state as u32));
    }
    of(&length.to_le_bytes())
}

/// The checksum of a payload that arrives in pieces.
#[derive(Clone, Copy, Default)]
pub struct Running(u32);

impl Running {
    pub fn add(&mut self, piece: &[u8]) {
        self.0 = crc32c::crc32c_append(self.0, piece);
    }

    pub fn value(self) -> u32 {
        mask(self.0)
    }
}

#[inline]
fn mask(crc: u32) -> u32 {
    crc.rotate_right(15).wrapping_add(0xa282_ead8)
}

/// The `crc32c` crate takes both unaligned ends of its input a byte at a time. On short records of
/// uneven length those two loops mispredict.
#[cfg(target_arch = "x86_64")]
mod short {
    use std::arch::x86_64::_mm_crc32_u64;

    /// From here on, the crate's three interleaved streams win.
    pub const LENGTHS: std::ops::Range<usize> = 8..768;

    /// `BEFORE_ZEROS[n]` is the state that `n` zero bytes turn into the usual initial one.
    const BEFORE_ZEROS: [u32; 8] = {
        const POLYNOMIAL: u32 = 0x82f6_3b78;
        let mut states = [u32::MAX; 8];
        let (mut state, mut bits) = (u32::MAX, 1);
        while bits < 64 {
            state = if state >> 31 == 1 {
                (state ^ POLYNOMIAL) << 1 | 1
            } else {
                state << 1
            };
            if bits % 8 == 0 {
                states[bits / 8] = state;
            }
            bits += 1;
        }
        states
    };

    /// Pads the front with zeros up to whole words. `bytes` holds at least one word.
    #[inline]
    #[target_feature(enable = "sse4.2")]
    pub fn crc32c(bytes: &[u8]) -> u32 {
        let zeros = bytes.len().wrapping_neg() % 8;
        let first = u64::from_le_bytes(*bytes.first_chunk().expect("at least one word"));
        let mut state = _mm_crc32_u64(BEFORE_ZEROS[zeros].into(), first << (8 * zeros));
        for word in bytes[8 - zeros..].as_chunks().0 {
            state = _mm_crc32_u64(state, u64::from_le_bytes(*word));
        }
        !(state as u32)
    }
}
