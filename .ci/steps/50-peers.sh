#!/usr/bin/env bash
# The benchmark suites hold the tests against peers too heavy for the main workspace.
cargo test -q --manifest-path benches/Cargo.toml --workspace --tests --no-fail-fast -- --include-ignored
