"""Measures what each compiler's output costs to build: `build_cost.py SCHEMA [SIDE...]`.

Each side is a library with the schema's types, and a program that can decode and encode every
struct, union and exception. Services are left out, since the compilers emit different things for
them. Times are CPU seconds and sizes are of the stripped program, both beyond the dependencies and
an empty library.
"""

import re
import resource
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import peer_code

WORK = peer_code.BENCHES / "target/build-cost"
PROFILES = {"debug": "dev", "release": "release"}


@dataclass
class Side:
    dependency: str
    module: str
    # The bounds on `T`, and the body of `fn round_trip<T>(input: &[u8]) -> Option<Vec<u8>>`.
    bounds: str
    round_trip: str


SIDES = {
    "tightwire": Side(
        f'tightwire = {{ path = "{peer_code.CHECKOUT.as_posix()}/runtime" }}',
        "generated::schema",
        "tightwire::thrift::Encode + tightwire::thrift::DecodeOwned",
        """let value: T = tightwire::thrift::from_slice(input).ok()?;
        tightwire::thrift::to_vec(&value).ok()""",
    ),
    "apache": Side(
        'thrift = "=0.25.0"',
        "generated",
        "thrift::protocol::TSerializable",
        """use thrift::protocol::*;
        let value = T::read_from_in_protocol(&mut TCompactInputProtocol::new(input)).ok()?;
        let mut out = Vec::new();
        value.write_to_out_protocol(&mut TCompactOutputProtocol::new(&mut out)).ok()?;
        Some(out)""",
    ),
    "pilota": Side(
        'pilota = "=0.13.1"',
        "generated::generated::schema",
        "pilota::thrift::Message",
        """use pilota::thrift::compact::*;
        let mut input = pilota::Bytes::copy_from_slice(input);
        let value = T::decode(&mut TCompactInputProtocol::new(&mut input)).ok()?;
        let mut out = pilota::BytesMut::new();
        value.encode(&mut TCompactOutputProtocol::new(&mut out, false)).ok()?;
        Some(out.into())""",
    ),
}

MAIN = """fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    for codec in types::CODECS {
        println!("{:?}", codec(input.as_bytes()));
    }
}"""
CODECS = "pub static CODECS: &[fn(&[u8]) -> Option<Vec<u8>>]"


def types_alone(schema: str) -> str:
    schema = re.sub(r"^(include|namespace) .*", "", schema, flags=re.MULTILINE)
    return re.sub(r"^service .*?^}", "", schema, flags=re.MULTILINE | re.DOTALL)


def generate(name: str, schema: Path, src: Path) -> str:
    """Writes the module `generated`, and returns the code of its types."""
    file = src / "generated.rs"
    if name == "tightwire":
        manifest = f"--manifest-path={peer_code.CHECKOUT / 'idl/Cargo.toml'}"
        command = ["cargo", "run", "-q", manifest, "--features=cli", "--", "gen"]
        subprocess.run([*command, schema, "-o", src / "generated"], check=True)
        file = src / "generated/schema.rs"
    elif name == "apache":
        peer_code.apache(schema, src)
        (src / "schema.rs").rename(file)
    else:
        peer_code.pilota(schema, file)
    return file.read_text()


def library(side: Side, schema: str, code: str) -> str:
    def plain(name: str) -> str:
        return name.replace("_", "").lower()

    # Each compiler has its own way with capitals.
    spelling = {plain(ty): ty for ty in re.findall(r"pub (?:struct|enum) (\w+)", code)}
    names = re.findall(r"^(?:struct|union|exception)\s+(\w+)", schema, re.MULTILINE)
    codecs = (f"round_trip::<{side.module}::{spelling[plain(n)]}>" for n in names)
    return f"""#![allow(warnings)]
    pub mod generated;
    fn round_trip<T: {side.bounds}>(input: &[u8]) -> Option<Vec<u8>> {{ {side.round_trip} }}
    {CODECS} = &[{", ".join(codecs)}];"""


def cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def build(crate: Path, lib: str, profile: str) -> tuple[float, int]:
    """The CPU seconds that it takes to build with this library, and the program's size."""
    (crate / "src/lib.rs").write_text(lib)
    cargo = ["cargo", "build", "-q", f"--target-dir={WORK / 'target'}"]
    options = [f"--profile={PROFILES[profile]}", "--config=build.incremental=false"]
    start = cpu_seconds()
    subprocess.run(cargo + options, cwd=crate, check=True)
    seconds = cpu_seconds() - start
    stripped = crate / f"{profile}-program"
    program = WORK / "target" / profile / f"with-{crate.name}"
    subprocess.run(["strip", "-o", stripped, program], check=True)
    return seconds, stripped.stat().st_size


def measure(name: str, schema: Path) -> None:
    side, crate = SIDES[name], WORK / name
    shutil.rmtree(crate, ignore_errors=True)
    (crate / "src").mkdir(parents=True)
    (crate / "src/main.rs").write_text(MAIN)
    (crate / "Cargo.toml").write_text(
        f'[package]\nname = "with-{name}"\nedition = "2024"\n[lib]\nname = "types"\n'
        f"[dependencies]\n{side.dependency}\n[workspace]\n"
    )
    lib = library(side, schema.read_text(), generate(name, schema, crate / "src"))
    empty = f"{CODECS} = &[];"
    for profile in PROFILES:
        build(crate, empty, profile)  # The dependencies.
        base_seconds, base_size = build(crate, empty, profile)
        seconds, size = build(crate, lib, profile)
        row = f"{seconds - base_seconds:.1f}\t{(size - base_size) // 1024}"
        print(name, profile, row, sep="\t", flush=True)


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    WORK.mkdir(parents=True, exist_ok=True)
    schema = WORK / "schema.thrift"
    schema.write_text(types_alone(Path(sys.argv[1]).read_text()))
    print("side\tprofile\tcpu_seconds\tKiB", flush=True)
    for name in sys.argv[2:] or SIDES:
        measure(name, schema)
