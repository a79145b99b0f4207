//! `compat`.

use crate::Shell;

fn report(old: &str, new: &str) -> (i32, String) {
    let ran = Shell::with(&[("old.thrift", old), ("new.thrift", new)])
        .run("compat old.thrift new.thrift", "");
    assert_eq!(ran.stderr, "");
    (ran.status, String::from_utf8(ran.stdout).unwrap())
}

/// Each row is the old schema, the new one, and the title of the one finding, if any.
const CHANGES: &str = "
    struct S {1: i32 a} | struct S {2: optional i8 b, 1: optional i32 a} |
    struct A {1: i32 a} struct S {1: A a} | struct B {1: i32 a} typedef B C struct S {1: C a} |
    struct S {1: optional S s} | exception S {1: optional S s} |
    enum E {A} union U {1: E e} | enum E {A, B} union U {1: E e, 2: i8 b} |
    service S {void f()} | service P {void f(1: i8 a)} service S extends P {void g()} |
    struct P {1: i8 x, 2: i8 y} const P C = {'x': 1, 'y': 2} | struct P {2: i8 y, 1: i8 x} const P C = {'x': 1, 'y': 2} |
    struct S {1: i32 a} | struct S {2: i32 a} | error: the id of `S.a` changed
    struct S {1: i32 a} | struct S {1: i64 a} | error: the type of `S.a` changed
    struct S {1: list<i32> a} | struct S {1: set<i32> a} | error: the type of `S.a` changed
    struct S {1: map<string, i8> a} | struct S {1: map<binary, bool> a} | error: the type of `S.a` changed
    struct A {1: i8 x} struct S {1: A a} | struct B {1: bool x} struct S {1: B a} | error: the type of `B.x` changed
    struct S {} | struct S {1: required i32 a} | error: `S.a` was added
    struct S {1: required i32 a} | struct S {} | error: `S.a` was removed
    struct S {1: required i32 a} | struct S {1: i32 a} | error: the requiredness of `S.a` changed
    struct S {1: optional i32 a} | struct S {1: required i32 a} | error: the requiredness of `S.a` changed
    struct S {1: i32 a = 1} | struct S {1: i32 a = 2} | error: the default of `S.a` changed
    struct S {1: i32 a} | union S {1: i32 a} | error: `S` changed from a struct to a union
    struct S {} | enum S {} | error: the type of `S` changed
    struct S {} | struct T {} | error: `S` was removed
    union U {1: i32 a} | union U {} | error: `U.a` was removed
    enum E {A, B} | enum E {A} | error: `E.B` was removed
    enum E {A, B} | enum E {A, X, B} | error: `E.B` has another number
    service S {void f()} | service S {} | error: `S.f` was removed
    service S {void f()} | service S {oneway void f()} | error: `oneway` changed on `S.f`
    service S {i8 f()} | service S {void f()} | error: `S.f_result.success` was removed
    service S {void f(1: i8 a)} | service S {void f(1: bool a)} | error: the type of `S.f_args.a` changed
    exception X {} service S {void f()} | exception X {} service S {void f() throws (1: X x)} | error: `S.f_result.x` was added
    struct S {1: i32 a} | struct S {} | warning: `S.a` was removed
    struct S {1: i32 a} | struct S {1: i32 b} | warning: the name of `S.b` changed
    struct S {1: string a} | struct S {1: binary a} | warning: the type of `S.a` changed
    struct S {1: i32 a} | enum E {} struct S {1: E a} | warning: the type of `S.a` changed
    struct S {1: i32 a} | struct S {1: i32 a = 1} | warning: the default of `S.a` changed
    enum E {A} | enum E {B} | warning: `E.A` was renamed
    const i32 C = 1 | const i32 C = 2 | warning: the constant `C` changed";

#[test]
fn each_change_has_its_verdict() {
    for row in CHANGES.trim().lines() {
        let [old, new, title] = Vec::from_iter(row.split('|').map(str::trim))[..] else {
            panic!("{row}")
        };
        let (status, report) = report(old, new);
        let titles: Vec<_> = report
            .lines()
            .filter(|line| line.starts_with("error") || line.starts_with("warning"))
            .collect();
        assert_eq!(
            (titles.join("\n").as_str(), status),
            (title, i32::from(title.starts_with("error"))),
            "{row}"
        );
        assert!(
            title.is_empty()
                || (report.contains("old.thrift:1:") && report.contains("new.thrift:1:")),
            "{report}"
        );
    }
}

#[test]
fn a_finding_shows_both_files() {
    let expected = "\
error: the type of `Order.total` changed
 --> new.thrift:3:10
  |
3 |   1: i64 total
  |          ^^^^^ new: i64
  |
 ::: old.thrift:2:10
  |
2 |   1: i32 total
  |          ----- old: i32
  |
  = help: readers skip or refuse a field of another wire type: add a new field with a new id instead
";
    assert_eq!(
        report(
            "struct Order {\n  1: i32 total\n}",
            "\nstruct Order {\n  1: i64 total\n}"
        ),
        (1, expected.into())
    );
    assert_eq!(report("struct S {}", "").0, 1);
}

#[test]
fn a_change_in_an_include_is_found() {
    let main = "include 'part.thrift' struct S { 1: list<part.P> p }";
    let shell = Shell::with(&[
        ("old/main.thrift", main),
        ("old/part.thrift", "struct P { 1: i32 x }"),
        ("new/main.thrift", main),
        ("new/part.thrift", "struct P { 1: string x }"),
    ]);
    let ran = shell.run("compat old/main.thrift new/main.thrift", "");
    assert!(
        ran.status == 1 && String::from_utf8_lossy(&ran.stdout).contains("new/part.thrift:1:22")
    );
}
