//! `check`, `gen`, and what every command shares.

use crate::{Ran, Shell};

fn shell() -> Shell {
    Shell::with(&[
        (
            "shop.thrift",
            "include 'money.thrift' struct A { 1: money.Money m } struct B { 1: set<i8> s } enum E {}",
        ),
        ("lib/money.thrift", "struct Money {}"),
    ])
}

#[test]
fn check_counts_what_is_right_and_reports_what_is_not() {
    let shell = shell();
    assert_eq!(
        shell.run("check shop.thrift -I lib", "").text(),
        "shop.thrift: 2 structs, 1 enum\nlib/money.thrift: 1 struct\n"
    );
    shell
        .run("check shop.thrift", "")
        .fails(1, "cannot find the included file `money.thrift`");
    shell
        .run("check -", "struct S { 1: Nope n }")
        .fails(1, "--> <stdin>:1:15");
    shell.run("check lib", "").fails(1, "cannot read `lib`");
    shell
        .run("check -", vec![b' '; (16 << 20) + 1])
        .fails(1, "larger than 16 MiB");
    let warned = shell.run("check -", "struct S { i32 a }");
    assert!(warned.stderr.starts_with("warning: `a` has no id"));
    assert_eq!(warned.text(), "<stdin>: 1 struct\n");
}

#[test]
fn gen_takes_the_builders_options() {
    let shell = shell();
    let options = "--borrowed --serde --collections btree --drop-unknown-fields --runtime-path ::wire \
        --derive A=Extra --lazy A.m --boxed B.s --extern money=::common::money";
    shell
        .run(
            &format!("gen shop.thrift -I lib -o out/nested {options}"),
            "",
        )
        .bytes();
    let out = shell.0.path().join("out/nested");
    let code = std::fs::read_to_string(out.join("shop.rs")).unwrap();
    for part in [
        "Option<Lazy<'a, ::common::money::Money>>",
        "Box<BTreeSet<i8>>",
        "Extra)]",
        "crate = ::wire",
        "Serialize",
    ] {
        assert!(code.contains(part), "{part} is not in {code}");
    }
    assert!(
        !code.contains("unknown_fields:")
            && out.join("mod.rs").exists()
            && !out.join("money.rs").exists()
    );

    shell
        .run("gen - -o failed", "struct")
        .fails(1, "expected a name");
    assert!(!shell.0.path().join("failed").exists());
}

#[test]
fn wrong_usage_is_status_2() {
    let shell = shell();
    for line in [
        "",
        "check",
        "gen shop.thrift",
        "gen a -o b --derive X",
        "compat a",
        "compat - -",
        "decode --type A",
        "encode --schema - --type A",
    ] {
        shell.run(line, "").fails(2, "");
    }
}

#[test]
fn a_closed_pipe_changes_no_status() {
    let shell = shell();
    for (line, stdin, status) in [
        ("check lib/money.thrift", "", 0),
        ("decode", "\0", 0),
        ("encode", r#"{"struct": {}}"#, 0),
        ("compat lib/money.thrift -", "", 1),
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let ran = Ran::of(shell.command(line).stdout(writer), stdin.as_bytes());
        assert_eq!((ran.status, ran.stderr.as_str()), (status, ""), "{line}");
    }
}
