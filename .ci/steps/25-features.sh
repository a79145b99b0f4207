#!/usr/bin/env bash
"$TIGHTWIRE_PYTHON" .ci/feature_sets.py | while read -r crate features; do
  echo "$crate [$features]"
  cargo clippy -q -p "$crate" --no-default-features --features "$features" -- -D warnings
done
