#!/usr/bin/env bash
RUSTDOCFLAGS="-D warnings" cargo doc -q --workspace --lib --no-deps --all-features
