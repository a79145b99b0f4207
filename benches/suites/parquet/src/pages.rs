//! The page-header and page-index cases. The `parquet` crate keeps its page headers private.

use std::ops::Range;

use compact_thrift_parquet::format::PageHeader as CompactHeader;
use harness::{Bencher, Case, Done, digest};
use tightwire::parquet::PageHeader;
use tightwire::thrift;

use crate::inputs::of_each_chunk;
use crate::{Sums, arrow_rs, compact, ours};

/// Every page header, end to end so that they are in cache, each with the bytes that follow it.
fn page_headers(name: &str) -> Vec<&'static [u8]> {
    let chunks = of_each_chunk(name, |file, footer, chunk| {
        let pages = footer.pages(chunk, file).unwrap();
        Vec::from_iter(pages.map(|page| thrift::to_vec(&page.unwrap().header).unwrap()))
    });
    let headers = chunks.concat();
    let mut rest: &[u8] = headers.concat().leak();
    let next = |header: &Vec<u8>| {
        let after = &rest[header.len()..];
        std::mem::replace(&mut rest, after)
    };
    headers.iter().map(next).collect()
}

fn encoding<T>(
    name: &'static str,
    decode: impl Fn(&'static [u8]) -> T,
    append: impl Fn(&T, &mut Vec<u8>),
) -> impl FnOnce(Bencher) -> Done {
    move |b| {
        // A writer encodes a header that it has just built, so these should fit the cache.
        let headers: Vec<T> = page_headers(name)
            .into_iter()
            .step_by(7)
            .map(decode)
            .collect();
        let encode = |out: &mut Vec<u8>, header| {
            out.clear();
            append(header, out);
        };
        b.run_with(Vec::new(), &headers, encode, |out, ()| digest(out))
    }
}

pub fn headers() -> impl Iterator<Item = Case> {
    let kinds = [
        ("with statistics", "page-statistics"),
        ("without statistics", "page-plain"),
    ];
    kinds.into_iter().flat_map(|(label, name)| {
        let ours_read = |bytes: &&[u8]| match &thrift::from_prefix::<PageHeader>(bytes) {
            Ok((header, _)) => ours::page_header(header),
            Err(error) => panic!("{error}"),
        };
        let compact_read = |bytes: &&[u8]| compact::page_header(&compact::decode(bytes));
        let ours_decode = |bytes| thrift::from_prefix::<PageHeader>(bytes).unwrap().0;
        [
            Case::new(format!("decode, {label}"))
                .ours(move |b| b.run(&page_headers(name), ours_read, Sums::digest))
                .peer(compact::NAME, move |b| {
                    b.run(&page_headers(name), compact_read, Sums::digest)
                }),
            Case::new(format!("encode, {label}"))
                .ours(encoding(name, ours_decode, |header, out| {
                    thrift::append_to_vec(header, out).unwrap()
                }))
                .peer(
                    compact::NAME,
                    encoding(name, compact::decode::<CompactHeader>, compact::append),
                ),
        ]
    })
}

fn part(file: &[u8], range: Option<Range<u64>>) -> Option<Vec<u8>> {
    range.map(|range| file[range.start as usize..range.end as usize].to_vec())
}

fn column_indexes(
    name: &'static str,
    read: impl Fn(&[u8], i32) -> Sums,
) -> impl FnOnce(Bencher) -> Done {
    move |b| {
        let indexes = of_each_chunk(name, |file, footer, chunk| {
            Some((
                part(file, footer.column_index_range(chunk).unwrap())?,
                chunk.meta_data.as_ref()?.r#type.0,
            ))
        });
        let indexes = Vec::from_iter(indexes.into_iter().flatten());
        b.run(
            &indexes,
            |(bytes, physical_type)| read(bytes, *physical_type),
            Sums::digest,
        )
    }
}

fn offset_indexes(
    name: &'static str,
    read: impl Fn(&[u8]) -> Sums,
) -> impl FnOnce(Bencher) -> Done {
    move |b| {
        let indexes = of_each_chunk(name, |file, footer, chunk| {
            part(file, footer.offset_index_range(chunk).unwrap()).unwrap()
        });
        b.run(&indexes, |bytes| read(bytes), Sums::digest)
    }
}

pub fn indexes() -> impl Iterator<Item = Case> {
    [("8 pages", "few-pages"), ("200 pages", "many-pages")]
        .into_iter()
        .flat_map(|(label, name)| {
            [
                Case::new(format!("column index, {label}"))
                    .ours(column_indexes(name, |bytes, _| ours::column_index(bytes)))
                    .peer(arrow_rs::NAME, column_indexes(name, arrow_rs::column_index))
                    .peer(
                        compact::NAME,
                        column_indexes(name, |bytes, _| compact::column_index(bytes)),
                    ),
                Case::new(format!("offset index, {label}"))
                    .ours(offset_indexes(name, ours::offset_index))
                    .peer(arrow_rs::NAME, offset_indexes(name, arrow_rs::offset_index))
                    .peer(compact::NAME, offset_indexes(name, compact::offset_index)),
            ]
        })
}
