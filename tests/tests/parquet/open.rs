//! Each way to open a footer gives the same one.

use std::io::Cursor;
use std::sync::Arc;

use tightwire::parquet::*;
use tightwire::{Limits, thrift};

use crate::sample::{ORDERS, first_chunk};

#[test]
fn an_owning_footer_can_be_shared_between_threads() {
    let owned = Arc::new(OwnedFooter::read(Cursor::new(ORDERS)).unwrap());
    let shared = owned.clone();
    assert_eq!(
        std::thread::spawn(move || shared.get().metadata.num_rows)
            .join()
            .unwrap(),
        5
    );
    assert_eq!(*owned.get(), Footer::from_file(ORDERS).unwrap());
}

#[test]
fn any_tail_leads_to_the_footer_in_few_reads() {
    let expected = Footer::from_file(ORDERS).unwrap();
    for first_len in 0..=ORDERS.len() {
        let (mut start, mut reads) = (ORDERS.len() - first_len, 1);
        let raw = loop {
            match RawFooter::from_tail(&ORDERS[start..], ORDERS.len() as u64).unwrap() {
                Tail::Footer(raw) => break raw,
                Tail::NeedMore(range) => {
                    assert_eq!(range.end, start as u64);
                    (start, reads) = (range.start as usize, reads + 1);
                }
            }
        };
        assert_eq!(raw.decode().unwrap(), expected);
        assert!(reads <= if first_len < 8 { 3 } else { 2 });
    }
}

#[test]
fn the_visitor_sees_every_chunk_in_its_place() {
    let mut visited = Vec::new();
    let raw = RawFooter::from_file(ORDERS).unwrap();
    let footer = raw
        .visit_chunks(|group, column, chunk| visited.push((group, column, chunk.clone())))
        .unwrap();
    assert_eq!(footer, raw.decode().unwrap());
    assert_eq!(visited.len(), 6);
    for (group, column, chunk) in visited {
        assert_eq!(
            footer.metadata.row_groups[group].columns.get(column),
            Some(chunk)
        );
    }
}

#[test]
fn nothing_is_allocated_for_a_chunk() {
    let allocations = |chunks: usize| {
        let mut footer = Footer::from_file(ORDERS).unwrap();
        footer.metadata.row_groups[0].columns = vec![first_chunk(&footer); chunks].into();
        let bytes = thrift::to_vec(&footer.metadata).unwrap();
        let mut seen = 0;
        let measured = allocation_counter::measure(|| {
            let footer = RawFooter::new(&bytes[..], 0)
                .visit_chunks(|_, _, _| seen += 1)
                .unwrap();
            seen += footer.metadata.row_groups[0].columns.iter().count();
            RawFooter::new(&bytes[..], 0).decode().unwrap();
        });
        assert_eq!(seen, 2 * chunks + 3);
        measured.count_total
    };
    assert_eq!(allocations(10), allocations(10_000));
}

#[test]
fn limits_can_be_changed() {
    let raw = RawFooter::from_file(ORDERS)
        .unwrap()
        .with_limits(Limits::new().max_depth(3));
    assert_eq!(
        raw.decode().unwrap_err().thrift().unwrap().kind(),
        tightwire::ErrorKind::DepthLimit
    );
}
