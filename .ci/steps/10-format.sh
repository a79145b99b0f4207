#!/usr/bin/env bash
for workspace in . benches tests/fuzz; do
  cargo fmt --manifest-path $workspace/Cargo.toml --all --check
done
