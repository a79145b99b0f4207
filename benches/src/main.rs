//! Times Tightwire beside its peers.

fn main() -> std::process::ExitCode {
    harness::main(&[
        // One entry a suite: `#[cfg(feature = "name")] name_suite::groups,`
    ])
}
