//! The command, run as a user runs it.

use std::borrow::Cow;
use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use tightwire::bitpack::{delta, hybrid};
use tightwire::parquet::*;
use tightwire::thrift;
use tightwire_tests::corpus;

const COMMAND: &str = env!("CARGO_BIN_EXE_read-column");
const ORDERS: &str = "../quickstart/orders.parquet";

/// Standard output, or the one line of a failure with status 1.
fn run(file: impl AsRef<Path>, column: &str) -> Result<String, String> {
    let output = Command::new(COMMAND)
        .arg(file.as_ref())
        .arg(column)
        .output()
        .unwrap();
    let [out, error] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    if output.status.success() {
        return Ok(out);
    }
    assert_eq!(
        (output.status.code(), error.lines().count()),
        (Some(1), 1),
        "{error}"
    );
    Err(error)
}

/// A file with one `repeated int32 numbers`, from version 1 pages: each has a count, the encodings
/// of its levels and its values, and a body.
fn file_of(rows: i64, pages: &[(i32, Encoding, Encoding, Vec<u8>)]) -> tempfile::NamedTempFile {
    let mut bytes = b"PAR1".to_vec();
    for (count, levels, values, body) in pages {
        let mut header = PageHeader::new(PageType::DATA_PAGE, body.len() as i32, body.len() as i32);
        header.data_page_header = Some(DataPageHeader::new(*count, *values, *levels, *levels));
        bytes.extend(thrift::to_vec(&header).unwrap());
        bytes.extend(body);
    }
    let (len, name) = (bytes.len() as i64 - 4, Cow::from("numbers"));
    let mut schema = vec![
        SchemaElement::new("root".into()),
        SchemaElement::new(name.clone()),
    ];
    schema[0].num_children = Some(1);
    schema[1].r#type = Some(Type::INT32);
    schema[1].repetition_type = Some(FieldRepetitionType::REPEATED);
    let (encodings, path, codec) = (
        vec![].into(),
        vec![name].into(),
        CompressionCodec::UNCOMPRESSED,
    );
    let meta_data = Some(ColumnMetaData::new(
        Type::INT32,
        encodings,
        path,
        codec,
        0,
        len,
        len,
        4,
    ));
    let chunk = ColumnChunk {
        meta_data,
        ..ColumnChunk::default()
    };
    let metadata = FileMetaData::new(
        1,
        schema,
        rows,
        vec![RowGroup::new(vec![chunk].into(), len, rows)],
    );
    bytes.extend(Footer::new(metadata, bytes.len() as u64).to_vec().unwrap());
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, bytes).unwrap();
    file
}

/// `[[1, 2, 3], [], [4]]`, the first row in two pages, the first page with the old levels.
fn two_pages(rows: i64) -> tempfile::NamedTempFile {
    let first = vec![0b0100_0000, 0b1100_0000, 1, 0, 0, 0, 2, 0, 0, 0];
    let mut second = Vec::new();
    hybrid::encode_length_prefixed(&[1, 0, 0], 1, &mut second).unwrap();
    hybrid::encode_length_prefixed(&[1, 0, 1], 1, &mut second).unwrap();
    delta::encode(&[3, 4], &mut second);
    let first = (2, Encoding::BIT_PACKED, Encoding::PLAIN, first);
    file_of(
        rows,
        &[
            first,
            (3, Encoding::RLE, Encoding::DELTA_BINARY_PACKED, second),
        ],
    )
}

#[test]
fn prints_a_row_a_line() {
    assert_eq!(run(ORDERS, "id").unwrap(), "1\n2\n3\n4\n5\n");
    assert_eq!(run(two_pages(3), "numbers").unwrap(), "[1,2,3]\n[]\n[4]\n");
}

#[test]
fn says_what_is_wrong() {
    let page = |encoding, values: &[u8]| {
        let body = [&[2, 0, 0, 0, 2, 0, 2, 0, 0, 0, 2, 1], values].concat();
        run(file_of(1, &[(1, Encoding::RLE, encoding, body)]), "numbers")
    };
    for (result, message) in [
        (run(ORDERS, "i"), "there are: id, item, price"),
        (run(ORDERS, "price"), "price is DOUBLE, not INT32 or INT64"),
        (run("missing.parquet", "id"), "missing.parquet: "),
        (
            run(two_pages(4), "numbers"),
            "row group 0: the pages hold 3 rows, but the footer says 4",
        ),
        (
            page(Encoding::PLAIN, &[7]),
            "the page at byte 4: values: the input ends early, at byte 1",
        ),
        (
            page(Encoding::RLE_DICTIONARY, &[1, 2, 1]),
            "index 1 at byte 2 is outside a dictionary of 0",
        ),
        (
            page(Encoding::BYTE_STREAM_SPLIT, &[0; 4]),
            "encoded as BYTE_STREAM_SPLIT",
        ),
    ] {
        let error = result.unwrap_err();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn no_damaged_byte_makes_it_panic() {
    let file = two_pages(3);
    let bytes = fs::read(&file).unwrap();
    for (place, flipped) in (0..bytes.len()).flat_map(|place| [(place, 1), (place, 0xff)]) {
        let mut damaged = bytes.clone();
        damaged[place] ^= flipped;
        fs::write(&file, damaged).unwrap();
        // `run` checks the status and the message's form.
        let _ = run(&file, "numbers");
    }
}

#[test]
fn a_closed_pipe_ends_two_billion_rows_quietly() {
    let run = [6, 0, 0, 0, 0xfe, 0xff, 0xff, 0xff, 0x0f, 0];
    let file = file_of(
        i32::MAX.into(),
        &[(i32::MAX, Encoding::RLE, Encoding::PLAIN, run.repeat(2))],
    );
    let mut command = Command::new(COMMAND);
    command
        .arg(file.path())
        .arg("numbers")
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
#[ignore = "needs the corpus and pyarrow"]
fn equals_pyarrow() {
    let python = std::env::var_os("TIGHTWIRE_PYTHON").expect("set TIGHTWIRE_PYTHON");
    let scratch = tempfile::tempdir().unwrap();
    let mut command = Command::new(python);
    command
        .args(["tests/peers.py", COMMAND])
        .arg(corpus::path("parquet/data"))
        .arg(scratch.path());
    assert!(command.status().unwrap().success());
}
