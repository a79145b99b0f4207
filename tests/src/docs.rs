//! Compiles and runs the Rust snippets of the manual as doctests.

/// Takes `module: "path from the top of the checkout",` for each page.
macro_rules! pages {
    ($($module:ident: $path:literal,)*) => {
        $(
            #[cfg(doctest)]
            #[doc = include_str!(concat!("../../", $path))]
            mod $module {}
        )*

        #[test]
        fn every_page_is_listed() {
            let listed: &[&str] = &[$($path),*];
            for page in std::fs::read_dir("../docs").unwrap() {
                let path = format!("docs/{}", page.unwrap().file_name().display());
                let unlisted = path.ends_with(".md") && !listed.contains(&path.as_str());
                assert!(!unlisted, "add {path} to {}", file!());
            }
        }
    };
}

pages! {
    readme: "README.md",
    architecture: "docs/architecture.md",
    errors: "docs/errors.md",
    performance: "docs/performance.md",
    command: "docs/command.md",
    idl: "docs/idl.md",
    derive: "docs/derive.md",
    migrating: "docs/migrating.md",
    parquet: "docs/parquet.md",
    kernels: "docs/kernels.md",
    naivebuffer: "docs/naivebuffer.md",
    tfrecord: "docs/tfrecord.md",
    runtime_readme: "runtime/README.md",
    idl_readme: "idl/README.md",
}
