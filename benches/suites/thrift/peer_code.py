"""Runs Apache's and pilota's schema compilers. As a script, rewrites `src/generated`.

Apache's compiler is the `thrift` on PATH: Debian's or conda-forge's `thrift-compiler`.
"""

import re
import subprocess
import tempfile
from pathlib import Path

SUITE = Path(__file__).resolve().parent
BENCHES = SUITE.parent.parent
CHECKOUT = BENCHES.parent


def apache(schema: Path, folder: Path) -> None:
    """Writes a module for the schema and for each file that it includes."""
    subprocess.run(["thrift", "-r", "--gen", "rs", "-out", folder, schema], check=True)


def pilota(schema: Path, file: Path) -> None:
    manifest = SUITE / "pilota-gen/Cargo.toml"
    target = BENCHES / "target/pilota-gen"
    cargo = ["cargo", "run", "-q", f"--manifest-path={manifest}"]
    subprocess.run(
        [*cargo, f"--target-dir={target}", schema, file],
        check=True,
        stdout=subprocess.DEVNULL,
    )


def without_async(source: str) -> str:
    """Empties pilota's asynchronous decoders, which nothing here calls."""
    body = r"^( +)::std::boxed::Box::pin\(async move \{$.*?^\1\}\)$"
    return re.sub(body, r"\1unimplemented!()", source, flags=re.MULTILINE | re.DOTALL)


def without_lengths(source: str) -> str:
    """Takes the unused length sums out of pilota's decoders, which only makes them faster.

    With the compact protocol, those calls panic on every bool field.
    """
    return re.sub(r"^ +__protocol\.\w+_len\([^;{}]*;\n", "", source, flags=re.MULTILINE)


def regenerate(annotated: Path, scratch: Path) -> None:
    name, folder = annotated.stem, SUITE / "src/generated"
    schema = scratch / annotated.name
    schema.write_text(re.sub(r"\(rust\..*", "", annotated.read_text()))
    apache(schema, scratch)
    source = (scratch / f"{name}.rs").read_text()
    (folder / f"apache_{name}_generated.rs").write_text(source)
    file = folder / f"pilota_{name}_generated.rs"
    pilota(schema, file)
    file.write_text(without_lengths(without_async(file.read_text())))


if __name__ == "__main__":
    schemas = [*SUITE.glob("schemas/*.thrift"), CHECKOUT / "runtime/idl/parquet.thrift"]
    for schema in schemas:
        with tempfile.TemporaryDirectory() as scratch:
            regenerate(schema, Path(scratch))
