//! Times `tightwire::bitpack` beside the kernels of the `parquet` crate.

mod data;
mod delta;
mod hybrid;
mod others;
mod peer;
mod plain;
mod row;
#[cfg(test)]
mod tests;

use harness::{Case, Group};
use tightwire::bitpack::Backend;

use row::Variant;

type Cases = fn(Variant) -> Vec<Case>;

/// Each group with its targets: the geometric mean and the worst row.
const DECODERS: [(&str, Cases, f64, f64); 5] = [
    ("unpack", plain::unpack, 6.0, 2.0),
    ("hybrid-decode", hybrid::decode, 4.0, 2.0),
    ("levels", hybrid::levels, 3.0, 2.0),
    ("dictionary", hybrid::dictionary, 2.0, 1.5),
    ("delta-decode", delta::decode, 3.0, 2.0),
];
const OTHERS: [(&str, Cases, f64, f64); 4] = [
    ("pack", plain::pack, 4.0, 2.0),
    ("hybrid-encode", hybrid::encode, 3.0, 2.0),
    ("delta-encode", delta::encode, 5.0, 2.0),
    ("bitpack-bulk", bulk, 1.2, 1.0),
];

/// The suite's groups.
pub fn groups() -> Vec<Group> {
    let mut groups = Vec::new();
    for (name, cases, mean, worst) in DECODERS.into_iter().chain(OTHERS) {
        groups.push(Group::new(name, cases(Variant::Default)).target(mean, worst));
    }
    if Backend::available().any(|backend| backend == Backend::Avx2) {
        for (name, cases, ..) in DECODERS {
            groups.push(Group::new(format!("{name}-avx2"), cases(Variant::Avx2)).target(2.0, 1.0));
        }
        for (name, cases, ..) in OTHERS {
            groups.push(Group::new(format!("{name}-avx2"), cases(Variant::Avx2)));
        }
    }
    for (name, cases, ..) in DECODERS {
        groups.push(Group::new(
            format!("{name}-batches"),
            cases(Variant::Batches),
        ));
    }
    groups.push(Group::new("assembly", others::assembly()));
    groups.push(Group::new("bitpack-small", small()));
    groups.push(Group::new("bitpack-other", others::rest()));
    groups
}

/// Far more than the caches hold.
fn bulk(variant: Variant) -> Vec<Case> {
    each_kernel(
        variant,
        data::Size {
            values: 16 << 20,
            inputs: 1,
        },
    )
}

/// Where the cost of a call shows.
fn small() -> Vec<Case> {
    each_kernel(
        Variant::Default,
        data::Size {
            values: 100,
            inputs: 1000,
        },
    )
}

fn each_kernel(variant: Variant, size: data::Size) -> Vec<Case> {
    use data::{Data, Steps};
    let name = |kernel| format!("{kernel}, ");
    vec![
        plain::unpack_case::<u32>(variant, &name("unpack"), size, 3),
        plain::unpack_case::<u32>(variant, &name("unpack"), size, 17),
        plain::unpack_case::<u64>(variant, &name("unpack"), size, 40),
        plain::pack_case::<u32>(variant, &name("pack"), size, 12),
        hybrid::decode_case::<u32>(variant, &name("hybrid decode"), size, Data::Random(12)),
        hybrid::encode_case::<u32>(variant, &name("hybrid encode"), size, Data::Random(12)),
        hybrid::validity_case(variant, size, Data::Levels { max: 1, nulls: 10 }),
        hybrid::dictionary_case::<i64>(variant, &name("dictionary"), size, Data::Random(10)),
        delta::decode_case::<i64>(variant, &name("delta decode"), size, Steps::Width(12)),
        delta::encode_case::<i64>(variant, &name("delta encode"), size, Steps::Width(12)),
    ]
}
