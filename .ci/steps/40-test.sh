#!/usr/bin/env bash
cargo test -q --workspace --no-fail-fast
