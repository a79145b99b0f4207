//! Changes the unit of timestamps, in place.
//!
//! ```
//! use tightwire::bitpack::timestamp::{self, NOT_A_TIME, Unit};
//!
//! let mut times = [1_500, -1, NOT_A_TIME];
//! timestamp::rescale(&mut times, Unit::Millisecond, Unit::Second)?;
//! assert_eq!(times, [1, -1, NOT_A_TIME]);
//! # Ok::<(), tightwire::bitpack::Error>(())
//! ```

use fearless_simd::prelude::*;
use fearless_simd::{f64x8, i64x8};

use super::backend::dispatch;
use super::error::{Error, ErrorKind, Result};
use super::simd::{Isa, Shuffle};

/// The value that pandas and NumPy use for a missing time. It is the same in every unit.
pub const NOT_A_TIME: i64 = i64::MIN;

/// What a timestamp counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Unit {
    Second,
    Millisecond,
    Microsecond,
    Nanosecond,
}

/// Rescales `times` from one unit to another, leaving [`NOT_A_TIME`] alone. A coarser unit rounds
/// towards the past, before 1970 too.
///
/// # Errors
///
/// If a time does not fit in the new unit. Then none is changed.
#[inline]
pub fn rescale(times: &mut [i64], from: Unit, to: Unit) -> Result<()> {
    match to as i8 - from as i8 {
        0 => {}
        -1 => dispatch!(simd => divide::<_, 1_000>(simd, times)),
        -2 => dispatch!(simd => divide::<_, 1_000_000>(simd, times)),
        ..0 => dispatch!(simd => divide::<_, 1_000_000_000>(simd, times)),
        steps => return dispatch!(_simd => multiply(times, 1000_i64.pow(steps as u32))),
    }
    Ok(())
}

/// Two plain loops, which the compiler vectorises for each back end.
#[inline(always)]
fn multiply(times: &mut [i64], factor: i64) -> Result<()> {
    let limit = i64::MAX / factor;
    // Not-a-time is its own absolute value, and so counts as small.
    let fits = |time: &i64| time.wrapping_abs() <= limit;
    let mut margins = 0;
    for time in &*times {
        margins |= limit - (time.wrapping_abs() & i64::MAX);
    }
    if margins < 0 {
        let index = times.iter().copied().take_while(fits).count();
        return Err(Error::new(ErrorKind::TimestampOverflow, index));
    }
    for time in times {
        // The factor is even, so not-a-time wraps to zero. Other products have their time's sign.
        *time = time.wrapping_mul(factor) | *time & i64::MIN;
    }
    Ok(())
}

#[inline(always)]
fn divide<S: Isa, const DIVISOR: i64>(simd: S, mut times: &mut [i64]) {
    // Only AVX-512 has both the conversions and a 64-bit multiply.
    if let Shuffle::Whole = S::SHUFFLE {
        let vectors;
        (vectors, times) = times.as_chunks_mut();
        let inverse = 1.0 / DIVISOR as f64;
        for vector in vectors {
            let times = i64x8::load_array_ref(simd, vector);
            // Rounding leaves a remainder within five divisors of zero. Made positive, and centred
            // between multiples, that one divides exactly.
            let rough: i64x8<S> = (times.to_float::<f64x8<S>>() * inverse).to_int();
            let remainder = (times - rough * DIVISOR).to_float::<f64x8<S>>();
            let rest: i64x8<S> = ((remainder + (8.0 * DIVISOR as f64 + 0.5)) * inverse).to_int();
            times
                .simd_eq(NOT_A_TIME)
                .select(times, rough + rest - 8)
                .store_array(vector);
        }
    }
    for time in times {
        // Flipping a negative time's bits before and after makes the division round down.
        let sign = *time >> 63;
        let quotient = ((*time ^ sign) as u64 / DIVISOR as u64) as i64 ^ sign;
        *time = if *time == NOT_A_TIME {
            NOT_A_TIME
        } else {
            quotient
        };
    }
}
