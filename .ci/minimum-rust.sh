#!/usr/bin/env bash
# Source this to switch to the oldest Rust that the crates promise, with libraries for Arm and wasm.
# It comes from conda-forge, and has a target folder of its own.
minimum_rust=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
host=$(rustc --print host-tuple)
toolchain=$PWD/target/rust-$minimum_rust

if [[ ! -x $toolchain/bin/rustc ]]; then
  micromamba create -qy --no-deps -p "$toolchain" -c conda-forge \
    {rust,"rust-std-$host",rust-std-aarch64-unknown-linux-gnu,rust-std-wasm32-unknown-unknown}"=$minimum_rust" \
    >/dev/null
fi

export PATH=$toolchain/bin:$PATH
export CARGO_TARGET_DIR=$PWD/target/minimum-rust
rustc --version
