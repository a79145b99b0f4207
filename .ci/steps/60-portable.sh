#!/usr/bin/env bash
# The workspace on the oldest Rust it promises, and the runtime on 32-bit wasm and without `std`.
source .ci/minimum-rust.sh
export CARGO_PROFILE_DEV_DEBUG=false
wasm=wasm32-unknown-unknown

cargo check -q --locked --workspace --all-targets --all-features --target "$host"
# A build, since a check does not evaluate every constant.
cargo build -q --locked -p tightwire --all-features --target $wasm

# conda-forge has no bare-metal target, so make one: wasm, with no `std` to be found.
sysroot=$CARGO_TARGET_DIR/no-std-$minimum_rust
mkdir -p "$sysroot/lib/rustlib/$wasm/lib"
ln -sf "$toolchain/lib/rustlib/$wasm"/lib/lib{core,alloc,compiler_builtins}-* "$sysroot/lib/rustlib/$wasm/lib"
CARGO_ENCODED_RUSTFLAGS=--sysroot=$sysroot \
  cargo check -q --locked -p tightwire --no-default-features --features paddle,serde --target $wasm
