//! Files as people save them, comments, and files that are far too much.

use std::fmt::Write;

use tightwire_idl::Builder;

use crate::support::{code, generate};

fn module(schema: impl AsRef<[u8]>) -> String {
    code(&generate(&Builder::new(), schema).unwrap()).into()
}

fn error(schema: impl AsRef<[u8]>) -> String {
    generate(&Builder::new(), schema).unwrap_err().to_string()
}

const COMMENTS: &str = include_str!("../../schemas/idl/comments.thrift");

#[test]
fn line_ends_and_a_byte_order_mark_change_nothing() {
    for variant in [
        COMMENTS.replace('\n', "\r\n"),
        COMMENTS.replace('\n', "\r"),
        format!("\u{feff}{}", COMMENTS.trim_end()),
    ] {
        assert_eq!(module(variant), module(COMMENTS));
    }
}

#[test]
fn a_comment_need_not_be_utf8() {
    let module =
        module(b"\xef\xbb\xbf// caf\xe9\r\nstruct S {}\r\nconst string C = '\xef\xbf\xbd'");
    assert!(
        module.contains("/// caf\u{fffd}\n") && module.contains("pub struct S {"),
        "{module}"
    );
}

#[test]
fn each_comment_documents_its_own_field() {
    let module = module(COMMENTS);
    let fields = module.split_once("pub struct Documented {").unwrap().1;
    let lines: Vec<_> = fields
        .lines()
        .map(str::trim)
        .filter(|line| line.starts_with(['/', 'p']))
        .collect();
    let expected = "/// Above, /// on two lines. pub above: /// Beside. pub beside: /// After a hash. pub hash: pub bare: \
        /// Plain block. pub block: /// Looks back. pub back: pub silly:";
    assert_eq!(
        lines[..lines.len() - 2]
            .join(" ")
            .replace(" Option<i32>,", ""),
        expected
    );
}

#[test]
fn a_schemas_text_stays_text() {
    let module = module("/** a\u{202e}b\u{1b} */ const string S = '\u{202e}\u{1b}\"'");
    assert!(
        module.contains("/// ab\n") && module.contains(r#""\u{202e}\u{1b}\"""#),
        "{module}"
    );
    assert!(!error("include '\u{1b}[2J'\n\u{1b}").contains('\u{1b}'));
}

#[test]
fn long_chains_need_no_stack() {
    let mut schema = String::from("struct S10000 { 1: double d }\nservice V10000 {}\n");
    for link in 0..10_000 {
        let next = link + 1;
        writeln!(
            schema,
            "struct S{link} {{ 1: list<S{next}> s }} service V{link} extends V{next} {{}}"
        )
        .unwrap();
    }
    let output = generate(&Builder::new().recursion_limit(100_000), schema).unwrap();
    assert!(!code(&output).contains(" Eq,"));
}

#[test]
fn nesting_and_growth_are_refused_at_their_limits() {
    for opener in [
        "typedef list<",
        "const i32 C = [",
        "const i32 C = {1:",
        "struct S { i32 a xsd_attrs {",
    ] {
        let last = opener.rsplit_once([' ', '=']).map_or("", |(_, last)| last);
        let repeated = if opener.starts_with("struct") {
            "i32 a xsd_attrs {"
        } else {
            last
        };
        let error = error(format!(
            "{opener}{}",
            format!("{repeated}\n").repeat(100_000)
        ));
        assert!(error.contains("more than 32 levels"), "{error}");
    }
    let mut doubling = String::from("struct S { 1: list<S> s }\nconst S C0 = {}\n");
    for level in 0..10 {
        writeln!(
            doubling,
            "const S C{} = {{'s': [{}]}}",
            level + 1,
            format!("C{level},").repeat(50)
        )
        .unwrap();
    }
    assert!(error(doubling).contains("grow past 4000000 values"));
}

#[test]
fn only_the_first_errors_are_shown() {
    let schema: String = (0..5000)
        .map(|n| format!("typedef Missing{n} Defined{n}\n"))
        .collect();
    assert!(error(schema).ends_with("and 4950 more"));
}

#[test]
fn every_prefix_gives_code_or_an_error_with_its_place() {
    let schema = include_str!("../../schemas/idl/shop.thrift")
        .replace("include \"money.thrift\"", "struct M {}")
        .replace("money.Money", "M");
    for end in 0..=schema.len() {
        if let Err(error) = generate(&Builder::new(), &schema[..end]) {
            assert!(error.to_string().contains("--> test.thrift:"), "{error}");
        }
    }
}
