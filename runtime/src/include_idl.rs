//! Brings what `tightwire_idl::Builder` wrote into a crate.

/// Declares one module for each IDL file that `build.rs` compiled with `tightwire_idl::Builder`.
///
/// `include_idl!("name")` takes the output that was given that `Builder::name`.
#[macro_export]
macro_rules! include_idl {
    () => {
        $crate::include_idl!(".");
    };
    ($name:literal) => {
        ::core::include!(::core::concat!(
            ::core::env!(
                "OUT_DIR",
                "`include_idl!` needs a build.rs that calls `tightwire_idl::Builder::compile`"
            ),
            "/tightwire/",
            $name,
            "/mod.rs"
        ));
    };
}
