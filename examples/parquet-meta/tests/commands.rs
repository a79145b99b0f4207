//! The command, run as a user runs it.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use tightwire::parquet::Footer;
use tightwire_tests::corpus;
use tightwire_tests::parquet::assert_same_json;

const ORDERS: &str = "../quickstart/orders.parquet";

fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_parquet-meta"));
    command.args(arguments);
    command
}

/// Standard output with single spaces, or the one line of a failure with status 1.
fn run(arguments: &[&str]) -> Result<String, String> {
    let output = command(arguments).output().unwrap();
    let [out, error] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    if output.status.success() && arguments.contains(&"--json") {
        return Ok(out);
    } else if output.status.success() {
        return Ok(Vec::from_iter(out.split(' ').filter(|word| !word.is_empty())).join(" "));
    }
    assert_eq!(
        (output.status.code(), error.lines().count()),
        (Some(1), 1),
        "{error}"
    );
    Err(error)
}

fn text(path: &Path) -> &str {
    path.to_str().unwrap()
}

#[track_caller]
fn assert_shows(arguments: &[&str], parts: &[&str]) {
    let output = run(arguments).unwrap();
    for part in parts {
        assert!(output.contains(part), "no {part:?} in:\n{output}");
    }
}

fn python(arguments: &[&str]) {
    let python = std::env::var_os("TIGHTWIRE_PYTHON").expect("set TIGHTWIRE_PYTHON");
    assert!(
        Command::new(python)
            .args(arguments)
            .status()
            .unwrap()
            .success()
    );
}

#[test]
fn shows_the_summary_a_column_and_its_pages() {
    assert_shows(
        &[ORDERS],
        &[
            "\nrows 5\n",
            "\nitem optional BYTE_ARRAY STRING\n",
            "\n1 2 ",
            " 1 \"oil\" \"tea\"\n",
            " 0 0.8 9.0\n",
        ],
    );
    assert_shows(
        &[ORDERS, "--column", "item"],
        &[
            "item: BYTE_ARRAY STRING, max definition level 1",
            " 1 \"rice\" \"tea\"\n",
        ],
    );
    assert_shows(
        &[ORDERS, "--pages", "--column", "id"],
        &[
            "\n0 4 DICTIONARY_PAGE 3 PLAIN ",
            " DATA_PAGE_V2 2 RLE_DICTIONARY 5 B 5 B 0 4 5\n",
        ],
    );
    assert!(
        run(&[ORDERS, "--column", "it"])
            .unwrap_err()
            .ends_with("no column is called \"it\"; there are: id, item, price\n")
    );
}

#[test]
fn a_bad_file_gets_one_line() {
    assert!(
        run(&["Cargo.toml"])
            .unwrap_err()
            .starts_with("error: Cargo.toml: not a Parquet file")
    );
    assert!(
        run(&["missing", "--json"])
            .unwrap_err()
            .starts_with("error: missing: No such file")
    );
    assert_eq!(
        command(&["set", ORDERS, "no-value", "-o", "out"])
            .output()
            .unwrap()
            .status
            .code(),
        Some(2)
    );
}

#[test]
fn a_closed_pipe_is_no_error() {
    for arguments in [&[ORDERS][..], &[ORDERS, "--json"], &[ORDERS, "--pages"]] {
        let (_, writer) = std::io::pipe().unwrap();
        let output = command(arguments)
            .stdout(writer)
            .stderr(Stdio::piped())
            .output()
            .unwrap();
        assert_eq!(
            (output.status.code(), &output.stderr[..]),
            (Some(0), &[][..])
        );
    }
}

#[test]
fn set_replaces_a_file_in_place_or_leaves_it_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("orders.parquet");
    fs::copy(ORDERS, &path).unwrap();
    run(&[
        "set",
        text(&path),
        "a=1",
        "b=x=y",
        "a=2",
        "\x1b[2J=\n",
        "-o",
        text(&path),
    ])
    .unwrap();
    assert_shows(
        &[text(&path)],
        &["a = \"2\"\nmetadata b = \"x=y\"\nmetadata \"\\u{1b}[2J\" = \"\\n\"\n"],
    );

    let before = fs::read(&path).unwrap();
    run(&["set", "Cargo.toml", "a=1", "-o", text(&path)]).unwrap_err();
    assert!(
        run(&["set", text(&path), "a=1", "-o", "/dev/full"])
            .unwrap_err()
            .contains("No space left")
    );
    assert_eq!(
        (
            fs::read(&path).unwrap(),
            fs::read_dir(&folder).unwrap().count()
        ),
        (before, 1)
    );
}

#[test]
#[ignore = "needs the corpus"]
fn every_corpus_file_is_shown_and_edited_unless_it_is_encrypted() {
    let folder = tempfile::tempdir().unwrap();
    let output = folder.path().join("out.parquet");
    for row in corpus::tsv("parquet/index.tsv") {
        let (name, path) = (
            &row["file"],
            corpus::path(&format!("parquet/data/{}", row["file"])),
        );
        let json = serde_json::from_str(&run(&[text(&path), "--json"]).unwrap()).unwrap();
        assert_same_json(
            &json,
            &serde_json::from_str(&corpus::text(&format!("parquet/expected/{name}.json"))).unwrap(),
            name,
        );
        let is_clear = row["root"] == "FileMetaData";
        assert_eq!(run(&[text(&path)]).is_ok(), is_clear, "{name}");
        let pages =
            run(&[text(&path), "--pages"]).map(|pages| pages.matches("_PAGE").count().to_string());
        assert_eq!(pages.ok(), is_clear.then(|| row["pages"].clone()), "{name}");

        let edited = run(&["set", text(&path), "owner=sales", "-o", text(&output)]);
        assert_eq!(edited.is_err(), name.ends_with(".encrypted"), "{name}");
        if edited.is_ok() {
            let [old, new] = [&path, &output].map(|path| fs::read(path).unwrap());
            let (before, mut after) = (
                Footer::from_file(&old).unwrap(),
                Footer::from_file(&new).unwrap(),
            );
            let entries = after.metadata.key_value_metadata.as_mut().unwrap();
            assert_eq!(entries.pop().unwrap().key, "owner");
            after
                .metadata
                .key_value_metadata
                .take_if(|_| before.metadata.key_value_metadata.is_none());
            assert!(
                [&new[..after.offset() as usize], &after.to_vec().unwrap()].concat() == old,
                "{name}"
            );
        }
        assert_eq!(
            fs::read_dir(&folder).unwrap().count(),
            usize::from(output.exists())
        );
    }
}

#[test]
#[ignore = "needs pyarrow, DuckDB and Polars"]
fn other_readers_agree_with_what_is_shown_and_set() {
    python(&["tests/peers.py", env!("CARGO_BIN_EXE_parquet-meta")]);
}
