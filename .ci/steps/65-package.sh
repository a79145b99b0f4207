#!/usr/bin/env bash
# Builds and runs the quickstart as a new crate outside the checkout, from the packaged crates and
# from a git URL, in both editions, with the runtime under its own name and renamed.
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# run_quickstart EDITION RUNTIME_NAME SOURCE [MORE_MANIFEST]
run_quickstart() (
  local edition=$1 name=$2 source=$3 crate=$scratch/user
  echo "edition $edition, runtime named $name, $source"
  rm -rf "$crate"
  cp -r examples/quickstart "$crate"
  # The same versions and profile as the workspace, so that its dependencies are not built again.
  cp Cargo.lock "$crate"
  cd "$crate"
  cat >Cargo.toml <<EOF
[package]
name = "user"
edition = "$edition"

[dependencies]
$name = { package = "tightwire", $source }

[build-dependencies]
tightwire-idl = { $source }

[profile.dev]
debug = "line-tables-only"
package."*".debug = false
package.crc32c.opt-level = 3

${4:-}
EOF
  if [[ $name != tightwire ]]; then
    sed -i "s/\btightwire::/$name::/g" src/main.rs
    sed -i "s/Builder::new()/&.runtime_path(\"::$name\")/" build.rs
  fi
  sed -i '1i #![deny(warnings)]' src/main.rs
  cargo run -q >output
  grep -q '^column price: DOUBLE$' output
)

# The runs below build what `cargo package` would build to verify.
cargo package -q --locked --allow-dirty --no-verify --target-dir "$scratch" \
  -p tightwire -p tightwire-derive -p tightwire-idl
version=$(cargo pkgid tightwire | sed 's/.*@//')
patches="[patch.crates-io]"
for crate in tightwire tightwire-derive tightwire-idl; do
  tar -xzf "$scratch/package/$crate-$version.crate" -C "$scratch"
  for file in LICENSE-APACHE LICENSE-MIT; do cmp $file "$scratch/$crate-$version/$file"; done
  patches+=$'\n'"$crate.path = \"../$crate-$version\""
done
run_quickstart 2024 tightwire "version = \"$version\"" "$patches"
run_quickstart 2021 wire "version = \"$version\"" "$patches"

# A repository of the files as they are now, committed or not. Cargo keeps a clone for each URL, so
# the path is fixed.
repository=$PWD/target/repository
rm -rf "$repository"
git init -q "$repository"
snapshot=(git --git-dir "$repository/.git" --work-tree . -c user.name=ci -c user.email=ci@localhost)
"${snapshot[@]}" add -A
"${snapshot[@]}" commit -qm Snapshot
run_quickstart 2021 tightwire "git = \"file://$repository\""
run_quickstart 2024 wire "git = \"file://$repository\""
