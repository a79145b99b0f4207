//! The NaiveBuffer target.

use std::path::Path;

use tightwire_idl::{Builder, Format};

use crate::support::{code, generate, is_current};

const BLESS: &str = "run this test with TIGHTWIRE_BLESS=1";

#[test]
fn the_paddle_structs_are_fresh() {
    let builder = Builder::new()
        .format(Format::NaiveBuffer)
        .borrowed(true)
        .serde_feature("serde");
    let output = builder.generate(&["../runtime/idl/paddle.thrift"]).unwrap();
    assert_eq!(output.warnings().to_string(), "");
    let generated = Path::new("../runtime/src/paddle/generated.rs");
    assert!(is_current(generated, code(&output)), "{BLESS}");
}

#[test]
fn what_it_cannot_hold_is_reported_in_place_and_is_fine_for_thrift() {
    let schema = Path::new("tests/idl/naive/misfits.thrift");
    for format in [Format::NaiveBuffer, Format::Both] {
        let error = Builder::new()
            .format(format)
            .generate(&[schema])
            .unwrap_err();
        assert!(
            is_current(&schema.with_extension("stderr"), &format!("{error}\n")),
            "{BLESS}:\n{error}"
        );
    }
    assert!(Builder::new().generate(&[schema]).is_ok());
}

#[test]
fn thrift_alone_ignores_the_annotation() {
    let output = generate(
        &Builder::new(),
        r#"struct S {1: required i32 n (naive.type = "u32")}"#,
    )
    .unwrap();
    assert!(code(&output).contains("pub n: i32,"));
}
