//! Chunk ranges and the walk over pages.

use std::io::Cursor;

use tightwire::parquet::*;

use crate::sample::{file, first_chunk, page};

/// The bodies of the pages, which must be the same from memory, a range read and a reader.
fn bodies(file: &[u8]) -> Result<Vec<Vec<u8>>, String> {
    let footer = Footer::from_file(file).unwrap();
    let chunk = first_chunk(&footer);
    let range = footer
        .chunk_range(&chunk)
        .map_err(|error| error.to_string())?;
    let part = read_range(Cursor::new(file), range.clone()).unwrap();
    let collect = |bytes: FileBytes| -> Result<Vec<_>, Error> {
        footer
            .pages(&chunk, bytes)?
            .map(|page| Ok(page?.body.to_vec()))
            .collect()
    };
    let mut reader = footer.read_pages(&chunk, Cursor::new(file)).unwrap();
    let read = std::iter::from_fn(|| Some(reader.next()?.and_then(|page| reader.read_body(&page))))
        .collect();
    let all = [
        collect(file.into()),
        collect(FileBytes::at(range.start, &part)),
        read,
    ];
    let [whole, ranged, read] = all.map(|bodies| bodies.map_err(|error| error.to_string()));
    assert_eq!((&whole, &whole), (&ranged, &read));
    whole
}

fn two_pages() -> Vec<u8> {
    [
        page(PageHeader::default(), b"first"),
        page(PageHeader::default(), b"second"),
    ]
    .concat()
}

#[test]
fn a_header_can_have_any_length() {
    let statistics = Statistics {
        max_value: Some(vec![1; 20 << 20].into()),
        ..Default::default()
    };
    let data = DataPageHeader {
        statistics: Some(statistics),
        ..Default::default()
    };
    let long = page(
        PageHeader {
            data_page_header: Some(data),
            ..Default::default()
        },
        b"long",
    );
    let pages = [two_pages(), long, two_pages()].concat();
    assert_eq!(
        bodies(&file(&pages, |_, _| {})).unwrap().concat(),
        b"firstsecondlongfirstsecond"
    );
}

#[test]
fn the_first_page_is_found_however_it_was_recorded() {
    for (dictionary, data) in [
        (None, 4),
        (Some(0), 4),
        (Some(4), 16),
        (Some(4), 0),
        (Some(16), 4),
    ] {
        let file = file(&two_pages(), |chunk, _| {
            let metadata = chunk.meta_data.as_mut().unwrap();
            (metadata.dictionary_page_offset, metadata.data_page_offset) = (dictionary, data);
        });
        assert_eq!(bodies(&file).unwrap(), [&b"first"[..], b"second"]);
    }
}

#[test]
fn only_old_writers_may_understate_a_chunk() {
    let short = |writer: &'static str| {
        file(&two_pages(), |chunk, metadata| {
            chunk.meta_data.as_mut().unwrap().total_compressed_size -= 3;
            metadata.created_by = Some(writer.into());
        })
    };
    assert_eq!(bodies(&short("parquet-mr version 1.2.8")).unwrap().len(), 2);
    assert_eq!(
        bodies(&short("parquet-mr version 1.2.9")).unwrap_err(),
        "a page's body has length 6, but its chunk has 3 bytes left (at byte 16)"
    );
}

#[test]
fn a_bad_header_ends_the_walk_with_its_place() {
    let mut pages = two_pages();
    pages[12] = 0x18;
    let file = file(&pages, |_, _| {});
    assert_eq!(
        bodies(&file).unwrap_err(),
        "PageHeader.type: expected i32, found binary (at byte 17)"
    );
    let footer = Footer::from_file(&file).unwrap();
    assert_eq!(
        footer.pages(&first_chunk(&footer), &file).unwrap().count(),
        2
    );
}

#[test]
fn bytes_from_elsewhere_are_refused() {
    let file = file(&two_pages(), |_, _| {});
    let footer = Footer::from_file(&file).unwrap();
    for bytes in [FileBytes::at(5, &file[5..]), FileBytes::at(0, &file[..20])] {
        assert_eq!(
            footer
                .pages(&first_chunk(&footer), bytes)
                .unwrap_err()
                .kind(),
            ErrorKind::NotFetched
        );
    }
}
