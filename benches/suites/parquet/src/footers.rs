//! The footer cases.

use std::io::Cursor;

use compact_thrift_parquet::format::FileMetaData as CompactFooter;
use harness::{Bencher, Case, Done, Unit};
use tightwire::parquet::{FileMetaData, OwnedFooter};
use tightwire::{IntoStatic, thrift};

use crate::inputs::{self, chunks_per_footer, decode};
use crate::{Sums, arrow_rs, compact, ours, three_of};

const FOOTERS: [&str; 7] = [
    "small", "typical", "large", "wide", "nested", "duckdb", "polars",
];

fn case(label: impl Into<String>, footers: &'static str) -> Case {
    Case::new(label).units(Unit::Each("chunk"), move || chunks_per_footer(footers))
}

fn summing(name: &'static str, work: impl Fn(&[u8]) -> Sums) -> impl FnOnce(Bencher) -> Done {
    move |b| b.run(&inputs::footers(name), |bytes| work(bytes), Sums::digest)
}

fn open_case(name: &'static str) -> Case {
    let case = case(name, name)
        .note("parquet skips all statistics")
        .ours(summing(name, ours::open))
        .peer(arrow_rs::NAME, summing(name, arrow_rs::open))
        .peer(compact::NAME, summing(name, compact::open));
    #[cfg(feature = "polars")]
    let case = case.peer(crate::polars::NAME, move |b| {
        b.run(
            &crate::polars::footers(name),
            crate::polars::open,
            Sums::digest,
        )
    });
    case
}

fn by_name(
    name: &'static str,
    open: fn(&[u8], &[String; 3]) -> Sums,
) -> impl FnOnce(Bencher) -> Done {
    let with_names = |bytes: Vec<u8>| {
        let columns = &decode(&bytes).metadata.schema[1..];
        let names = three_of(columns.len()).map(|column| columns[column].name.to_string());
        (bytes.clone(), names)
    };
    move |b| {
        let inputs: Vec<_> = inputs::footers(name).into_iter().map(with_names).collect();
        b.run(&inputs, |(bytes, names)| open(bytes, names), Sums::digest)
    }
}

pub fn open() -> impl Iterator<Item = Case> {
    let by_name = ["typical", "wide"].map(|name| {
        case(format!("{name}, by name"), name)
            .note("builds the schema tree; parquet skips all statistics")
            .ours(by_name(name, ours::open_by_name))
            .peer(arrow_rs::NAME, by_name(name, arrow_rs::open_by_name))
    });
    FOOTERS.map(open_case).into_iter().chain(by_name)
}

fn against_readers(case: Case, name: &'static str) -> Case {
    let case = case
        .peer(arrow_rs::NAME, summing(name, arrow_rs::read))
        .peer(compact::NAME, summing(name, compact::read));
    #[cfg(feature = "polars")]
    let case = case.peer(crate::polars::NAME, move |b| {
        b.run_unchecked(&crate::polars::footers(name), crate::polars::read)
    });
    case
}

pub fn read() -> [Case; 7] {
    FOOTERS.map(|name| {
        let case =
            case(name, name).note("in one pass; the peers build a tree, and drop path_in_schema");
        against_readers(case.ours(summing(name, ours::read)), name)
    })
}

/// Times `encode` on values that `prepare` made beforehand.
fn encoding<T>(
    name: &'static str,
    prepare: impl Fn(&'static [u8]) -> T,
    encode: impl Fn(&T) -> Vec<u8>,
) -> impl FnOnce(Bencher) -> Done {
    move |b| {
        let values: Vec<T> = inputs::footers(name)
            .leak()
            .iter()
            .map(|bytes| prepare(bytes))
            .collect();
        b.run(&values, encode, |bytes| ours::read(bytes).digest())
    }
}

fn compact_encode(footer: &CompactFooter) -> Vec<u8> {
    let mut bytes = Vec::new();
    compact::append(footer, &mut bytes);
    bytes
}

/// The footer as a tree of its own, with nothing left encoded.
fn fully_decoded(bytes: &[u8]) -> FileMetaData<'static> {
    let mut metadata = decode(bytes).metadata.into_static();
    for group in &mut metadata.row_groups {
        group.columns.to_mut();
    }
    metadata
}

pub fn encode() -> [Case; 7] {
    FOOTERS.map(|name| {
        case(name, name)
            .note("compact-thrift writes no path_in_schema; parquet no encoding_stats")
            .ours(encoding(name, fully_decoded, |footer| {
                thrift::to_vec(footer).unwrap()
            }))
            .peer(
                arrow_rs::NAME,
                encoding(name, arrow_rs::decode, arrow_rs::encode),
            )
            .peer(
                compact::NAME,
                encoding(name, compact::decode, compact_encode),
            )
    })
}

/// The cost of a chunk in footers of 10 MB and of 100 MB.
pub fn scale() -> impl Iterator<Item = Case> {
    [("10 MB", "wide"), ("100 MB", "huge")]
        .into_iter()
        .flat_map(|(size, name)| {
            let open = case(format!("open {size}"), name).ours(summing(name, ours::open));
            [
                open,
                case(format!("read {size}"), name).ours(summing(name, ours::read)),
            ]
        })
}

/// The other ways through the same footers.
pub fn variants() -> impl Iterator<Item = Case> {
    let borrowing = ["small", "typical", "wide"]
        .into_iter()
        .flat_map(still_borrowing);
    borrowing.chain(FOOTERS.into_iter().flat_map(made_static))
}

fn still_borrowing(name: &'static str) -> [Case; 5] {
    let named = |what: &str| case(format!("{what}, {name}"), name);
    let with_key = |bytes: &&[u8]| {
        let mut footer = decode(bytes);
        footer.metadata.set_key_value("owner", "sales");
        thrift::to_vec(&footer.metadata).unwrap()
    };
    let compact_with_key = |bytes: &&[u8]| {
        let mut footer: CompactFooter = compact::decode(bytes);
        let entry = compact_thrift_parquet::format::KeyValue {
            key: "owner".into(),
            value: Some("sales".into()),
        };
        footer
            .key_value_metadata
            .get_or_insert_default()
            .push(entry);
        compact_encode(&footer)
    };
    let owned = move |b: Bencher| {
        let as_file = |bytes: Vec<u8>| {
            [
                b"PAR1",
                &bytes[..],
                &(bytes.len() as u32).to_le_bytes(),
                b"PAR1",
            ]
            .concat()
        };
        let files: Vec<_> = inputs::footers(name).into_iter().map(as_file).collect();
        let open = |file| {
            let footer = OwnedFooter::read(Cursor::new(file)).unwrap();
            ours::project(
                footer.get(),
                three_of(footer.get().metadata.row_groups[0].columns.len()),
            )
        };
        b.run(&files, open, Sums::digest)
    };
    [
        against_readers(
            named("open, then for_each").ours(summing(name, |bytes| {
                ours::for_each(&decode(bytes).metadata)
            })),
            name,
        ),
        against_readers(
            named("open, then iterate").ours(summing(name, |bytes| {
                ours::iterate(&decode(bytes).metadata)
            })),
            name,
        ),
        named("owning, from a reader")
            .note("the peers are given the footer's bytes")
            .ours(owned)
            .peer(arrow_rs::NAME, summing(name, arrow_rs::open))
            .peer(compact::NAME, summing(name, compact::open)),
        named("add a key")
            .note("decode, edit and encode; ours copies the validated chunks")
            .ours(encoding(name, |bytes| bytes, with_key))
            .peer(
                compact::NAME,
                encoding(name, |bytes| bytes, compact_with_key),
            ),
        named("edit every chunk")
            .note("decode, edit and encode; ours copies the validated lists inside each chunk")
            .ours(encoding(name, |bytes| bytes, |bytes| ours::shift(bytes)))
            .peer(
                compact::NAME,
                encoding(
                    name,
                    |bytes| bytes,
                    |bytes| compact_encode(&compact::shift(bytes)),
                ),
            ),
    ]
}

/// `into_static` leaves the chunks encoded, so each row goes on to decode them all.
fn made_static(name: &'static str) -> [Case; 4] {
    let named = |what: &str| case(format!("into_static, then {what}, {name}"), name);
    let reading = |what, read: fn(&FileMetaData<'_>) -> Sums| {
        let ours = move |bytes: &[u8]| read(&decode(bytes).metadata.into_static());
        against_readers(named(what).ours(summing(name, ours)), name)
    };
    [
        reading("iterate", ours::iterate),
        reading("with", ours::with_each),
        reading("get", ours::get_each).note("ours copies out each chunk, which the peers lend"),
        named("to_mut")
            .note("a tree of every field, copied; the peer drops path_in_schema")
            .ours(move |b| b.run_unchecked(&inputs::footers(name), |bytes| fully_decoded(bytes)))
            .peer(compact::NAME, move |b| {
                b.run_unchecked(&inputs::footers(name), |bytes| {
                    compact::decode::<CompactFooter>(bytes)
                })
            }),
    ]
}
