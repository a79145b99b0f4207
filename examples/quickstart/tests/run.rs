use std::process::Command;

#[test]
fn prints_the_embedded_file_or_the_one_given() {
    for arguments in [&[][..], &["orders.parquet"]] {
        let output = Command::new(env!("CARGO_BIN_EXE_quickstart"))
            .args(arguments)
            .output()
            .unwrap();
        let text = String::from_utf8(output.stdout).unwrap();
        assert!(
            text.starts_with("5 rows, written by parquet-cpp-arrow"),
            "{text}"
        );
        assert!(text.contains(
            "column id: INT64\ncolumn item: BYTE_ARRAY\ncolumn price: DOUBLE\nrow group 0: 3 rows"
        ));
        assert!(text.contains("row group 1: 2 rows"));
    }
}

#[test]
fn refuses_another_kind_of_file() {
    let output = Command::new(env!("CARGO_BIN_EXE_quickstart"))
        .arg("Cargo.toml")
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(
        String::from_utf8(output.stderr)
            .unwrap()
            .contains("not a Parquet file")
    );
}
