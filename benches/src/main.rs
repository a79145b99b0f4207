//! Times Tightwire beside its peers.

fn main() -> std::process::ExitCode {
    harness::main(&[
        #[cfg(feature = "tfrecord")]
        tfrecord_suite::groups,
    ])
}
