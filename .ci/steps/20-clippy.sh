#!/usr/bin/env bash
# Default features only, which leaves out the benchmark's slow optional peers.
for workspace in . benches tests/fuzz; do
  cargo clippy -q --manifest-path $workspace/Cargo.toml --workspace --all-targets -- -D warnings
done
