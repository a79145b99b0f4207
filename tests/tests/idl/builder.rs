//! Options that are wrong, and what is written to disk.

use std::fs;

use tightwire_idl::Builder;

use crate::support::{folder, generate};

const SCHEMA: &str = "struct Order { 1: i32 id, 2: list<i32> items }";

#[test]
fn a_path_that_selects_nothing_is_an_error() {
    let borrowed = || Builder::new().borrowed(true);
    for (builder, message) in [
        (
            borrowed().boxed("Order.itmes"),
            "did you mean `Order.items`?",
        ),
        (
            borrowed().derive("test.order", "X"),
            "did you mean `test.Order`?",
        ),
        (
            borrowed().type_attribute("Order.id", "#[x]"),
            "matches no struct, union or enum",
        ),
        (
            borrowed().extern_path("elsewhere", "::x"),
            "matches no file or type",
        ),
        (
            borrowed().lazy("Order.id"),
            "matches no field whose type is a struct",
        ),
        (Builder::new().lazy("Order.items"), "turn on `borrowed`"),
    ] {
        let error = generate(&builder, SCHEMA).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn a_failed_build_script_prints_the_report() {
    let error = generate(&Builder::new(), "struct S { 1: Nope n }").unwrap_err();
    assert!(format!("{error:?}").contains(&format!("\n\n{error}\n")));
    assert!(format!("{error:#}").contains('\u{1b}') && !format!("{error}").contains('\u{1b}'));
    let error = Builder::new().generate(&["nowhere.thrift"]).unwrap_err();
    assert!(
        error
            .to_string()
            .starts_with("error: cannot read `nowhere.thrift`")
    );
}

#[test]
fn includes_are_inputs_and_each_file_is_a_module() {
    let output = Builder::new()
        .generate(&[
            "schemas/idl/awkward.thrift",
            "schemas/idl/a/../awkward.thrift",
        ])
        .unwrap();
    let inputs: Vec<_> = output
        .inputs()
        .map(|path| path.strip_prefix("schemas/idl").unwrap())
        .collect();
    assert_eq!(
        inputs,
        ["awkward.thrift", "a/api.thrift", "b/api.thrift"].map(std::path::Path::new)
    );
    let files: Vec<_> = output.files().map(|(name, _)| name).collect();
    assert_eq!(files, ["awkward.rs", "a_api.rs", "b_api.rs", "mod.rs"]);
}

#[test]
fn an_unchanged_file_is_left_alone() {
    let folder = folder("unchanged");
    let write = |schema| {
        generate(&Builder::new(), schema)
            .unwrap()
            .write(&folder)
            .unwrap()
    };
    let modified = |name| fs::metadata(folder.join(name)).unwrap().modified().unwrap();
    write(SCHEMA);
    for name in ["mod.rs", "test.rs"] {
        let file = fs::File::options()
            .write(true)
            .open(folder.join(name))
            .unwrap();
        file.set_modified(std::time::UNIX_EPOCH).unwrap();
    }
    write("struct Other {}");
    assert_eq!(modified("mod.rs"), std::time::UNIX_EPOCH);
    assert_ne!(modified("test.rs"), std::time::UNIX_EPOCH);
}

#[test]
fn a_file_of_the_users_is_never_replaced() {
    let folder = folder("occupied");
    fs::write(folder.join("mod.rs"), "mod mine;").unwrap();
    let error = generate(&Builder::new(), SCHEMA)
        .unwrap()
        .write(&folder)
        .unwrap_err();
    assert!(error.to_string().contains("exists and was not generated"));
    assert_eq!(
        fs::read_to_string(folder.join("mod.rs")).unwrap(),
        "mod mine;"
    );
    assert_eq!(folder.read_dir().unwrap().count(), 1);
}
