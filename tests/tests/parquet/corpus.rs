//! Real files, against what Apache's Python library reads in them.

use std::collections::HashMap;
use std::io::Cursor;

use serde_json::{Value, to_value};
use tightwire::IntoStatic;
use tightwire::parquet::*;
use tightwire::thrift::{self, Encode};
use tightwire_tests::corpus;
use tightwire_tests::parquet::{assert_same_json, fully_decoded};

fn files() -> impl Iterator<Item = (HashMap<String, String>, Vec<u8>)> {
    let index = corpus::tsv("parquet/index.tsv");
    assert_eq!(index.len(), 65);
    index.into_iter().map(|row| {
        let bytes = corpus::bytes(&format!("parquet/data/{}", row["file"]));
        (row, bytes)
    })
}

fn clear_files() -> impl Iterator<Item = (HashMap<String, String>, Vec<u8>)> {
    files().filter(|(row, _)| row["root"] == "FileMetaData")
}

fn expected(name: &str) -> Value {
    serde_json::from_str(&corpus::text(&format!("parquet/expected/{name}.json"))).unwrap()
}

fn encoded(value: impl IntoStatic<Static: Encode>) -> Vec<u8> {
    thrift::to_vec(&value.into_static()).unwrap()
}

#[test]
#[ignore = "needs the corpus"]
fn every_footer_has_its_expected_values_and_comes_back_whole() {
    for (row, file) in files() {
        let (name, raw) = (&row["file"], RawFooter::from_file(&file).unwrap());
        assert_eq!(
            [raw.offset().to_string(), raw.bytes().len().to_string()],
            [&*row["footer_offset"], &row["footer_len"]]
        );
        let (json, again) = match raw.crypto_metadata().unwrap() {
            Some(crypto) => (to_value(&crypto), encoded(crypto)),
            None => {
                let metadata = raw.visit_chunks(|_, _, _| {}).unwrap().metadata;
                (to_value(&metadata), encoded(fully_decoded(metadata)))
            }
        };
        assert_same_json(&json.unwrap(), &expected(name), name);
        // Unlike the reference, this holds for the files with unknown fields too.
        assert!(
            again == raw.bytes()[..row["thrift_len"].parse().unwrap()],
            "{name}"
        );
    }
}

#[test]
#[ignore = "needs the corpus"]
fn every_index_has_its_expected_values_and_comes_back_whole() {
    for (row, file) in clear_files() {
        let (name, footer) = (&row["file"], Footer::from_file(&file).unwrap());
        let mut found = HashMap::new();
        for (group, chunks) in footer.metadata.row_groups.iter().enumerate() {
            for (column, chunk) in chunks
                .columns
                .iter()
                .enumerate()
                .filter(|(_, chunk)| chunk.crypto_metadata.is_none())
            {
                let mut add = |kind: &str, json, bytes| {
                    found.insert(format!("{group} {column} \"{kind}\""), (json, bytes))
                };
                if let Some(index) = footer.column_index(&chunk, &file).unwrap() {
                    add("ColumnIndex", to_value(&index).unwrap(), encoded(index));
                }
                if let Some(index) = footer.offset_index(&chunk, &file).unwrap() {
                    add("OffsetIndex", to_value(&index).unwrap(), encoded(index));
                }
                if let Some((header, bit_set)) = footer.bloom_filter_header(&chunk, &file).unwrap()
                {
                    let metadata = chunk.meta_data.as_ref().unwrap();
                    assert_eq!(
                        bit_set.end as i64,
                        metadata.bloom_filter_offset.unwrap()
                            + i64::from(metadata.bloom_filter_length.unwrap())
                    );
                    add(
                        "BloomFilterHeader",
                        to_value(&header).unwrap(),
                        encoded(header),
                    );
                }
            }
        }
        assert_eq!(found.len().to_string(), row["index_structs"], "{name}");
        let entries = if found.is_empty() {
            Value::Array(Vec::new())
        } else {
            expected(&format!("{name}.indexes"))
        };
        for entry in entries.as_array().unwrap() {
            let (json, again) = &found[&format!(
                "{} {} {}",
                entry["row_group"], entry["column"], entry["struct"]
            )];
            assert_same_json(json, &entry["value"], name);
            let [offset, len] =
                ["offset", "length"].map(|key| entry[key].as_u64().unwrap() as usize);
            let original = &file[offset..][..len];
            assert_eq!(again == original, entry["reencode_identical"], "{name}");
            assert_eq!(
                thrift::from_slice::<thrift::Value>(again).unwrap(),
                thrift::from_slice(original).unwrap()
            );
        }
    }
}

#[test]
#[ignore = "needs the corpus"]
fn every_page_is_walked() {
    const COUNTS: [&str; 6] = [
        "pages",
        "data_pages",
        "sum_num_values",
        "dict_num_values",
        "page_header_bytes",
        "chunks_skipped",
    ];
    for (row, file) in clear_files() {
        let footer = Footer::from_file(&file).unwrap();
        let schema = footer.schema().unwrap();
        let [
            mut pages,
            mut data_pages,
            mut values,
            mut entries,
            mut header_bytes,
            mut skipped,
        ] = [0_i64; 6];
        for (leaf, chunk) in footer
            .metadata
            .row_groups
            .iter()
            .flat_map(|group| schema.columns().zip(&group.columns))
        {
            assert_eq!(schema.find(leaf.path()).unwrap().column(), leaf.column());
            let walk = match footer.pages(&chunk, &file) {
                Err(error) if error.kind() == ErrorKind::EncryptedColumn => {
                    skipped += 1;
                    continue;
                }
                walk => walk.unwrap().map(Result::unwrap),
            };
            assert_eq!(
                Vec::from_iter(&chunk.meta_data.as_ref().unwrap().path_in_schema),
                leaf.path()
            );
            let mut reader = footer.read_pages(&chunk, Cursor::new(&file)).unwrap();
            for Page {
                offset,
                header,
                body,
            } in walk
            {
                let read = reader.next().unwrap().unwrap();
                assert_eq!(
                    (
                        read.offset,
                        &read.header,
                        &reader.read_body(&read).unwrap()[..]
                    ),
                    (offset, &header, body)
                );
                assert_eq!(
                    thrift::to_vec(&header).unwrap(),
                    file[offset as usize..read.body.start as usize]
                );
                let data = header.data_page_header.map(|data| data.num_values);
                let data = data.or(header.data_page_header_v2.map(|data| data.num_values));
                pages += 1;
                data_pages += i64::from(data.is_some());
                values += i64::from(data.unwrap_or(0));
                entries += header
                    .dictionary_page_header
                    .map_or(0, |dictionary| i64::from(dictionary.num_values));
                header_bytes += (read.body.start - offset) as i64;
            }
            assert!(reader.next().is_none());
        }
        let counted = [pages, data_pages, values, entries, header_bytes, skipped];
        assert_eq!(
            counted,
            COUNTS.map(|column| row[column].parse::<i64>().unwrap()),
            "{}",
            row["file"]
        );
    }
}
