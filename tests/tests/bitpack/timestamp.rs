//! Rescaling of timestamps.

use tightwire::bitpack::ErrorKind;
use tightwire::bitpack::timestamp::{NOT_A_TIME, Unit, rescale};

use crate::guard::Arena;
use crate::{on_each_backend, reference};

const UNITS: [Unit; 4] = [
    Unit::Second,
    Unit::Millisecond,
    Unit::Microsecond,
    Unit::Nanosecond,
];

#[test]
fn every_pair_of_units_equals_the_reference() {
    let mut arena = Arena::default();
    on_each_backend(|rng| {
        for (from, to) in UNITS
            .into_iter()
            .flat_map(|from| UNITS.map(|to| (from, to)))
        {
            let steps = to as i32 - from as i32;
            let factor = 1000_i64.pow(steps.unsigned_abs());
            let limit = if steps > 0 {
                i64::MAX / factor
            } else {
                i64::MAX
            };
            let mut times = vec![NOT_A_TIME, 0, 1, -1, limit, -limit, NOT_A_TIME];
            for _ in 0..1000 {
                let multiple = (rng.i64(1 - limit..limit) >> rng.u32(..50)) / factor * factor;
                times.extend([multiple - 1, multiple, multiple + 1]);
            }
            let rescaled = arena.end(&times);
            rescale(rescaled, from, to).unwrap();
            assert_eq!(
                rescaled,
                reference::rescale(&times, steps).unwrap(),
                "{from:?} {to:?}"
            );

            for bad in [limit.wrapping_add(1), -limit - 1, i64::MAX, i64::MIN + 1] {
                if steps > 0 {
                    times[2999] = bad;
                    let kept = arena.end(&times);
                    let error = rescale(kept, from, to).unwrap_err();
                    assert_eq!(
                        (error.kind(), error.offset()),
                        (ErrorKind::TimestampOverflow, 2999)
                    );
                    assert_eq!(kept, times);
                }
            }
        }
    });
}
