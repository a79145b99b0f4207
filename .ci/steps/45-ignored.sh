#!/usr/bin/env bash
# The tests that need the corpus or Python peers. `--tests` leaves out doctests marked `ignore`.
cargo test -q --workspace --tests --no-fail-fast -- --ignored
