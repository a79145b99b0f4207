//! Times Tightwire beside its peers.

fn main() -> std::process::ExitCode {
    harness::main(&[
        #[cfg(feature = "parquet")]
        parquet_suite::groups,
        #[cfg(feature = "naive")]
        naive_suite::groups,
        #[cfg(feature = "tfrecord")]
        tfrecord_suite::groups,
        #[cfg(feature = "bitpack")]
        bitpack_suite::groups,
        #[cfg(feature = "thrift")]
        thrift_suite::groups,
    ])
}
