"""Times each command on a small and a large input: `commands.py [SUBSTRING]`.

It prints the benchmark's TSV rows. A command is timed as a whole process that writes to a file. A
peer that is a Python library runs on one thread of this process, so the start of the interpreter is
left out, and the start of an empty process is added. A baseline does a plainer job on the same
bytes: `cp` with a flush to disk, `cksum`, or Python's `json` on the command's own JSON.
"""

import json
import os
import random
import statistics
import struct
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import duckdb
import pyarrow as pa
import pyarrow.csv
import pyarrow.parquet as pq

ROOT = Path(__file__).resolve().parent.parent
WORK = ROOT / "benches/target/commands"
STDOUT, OUT = WORK / "stdout", WORK / "out"
PARQUET_IDL = ROOT / "runtime/idl/parquet.thrift"
DUCKDB = duckdb.connect(config={"threads": 1})

Job = Callable[[], object]
# A name, our job, and each peer's job.
Case = tuple[str, Job, dict[str, Job]]


def run(*command: str | Path) -> None:
    with STDOUT.open("wb") as stdout:
        subprocess.run(command, stdout=stdout, stderr=subprocess.PIPE, check=True)


def ours(program: str, *arguments: str | Path) -> Job:
    return partial(run, ROOT / "target/release" / program, *arguments)


def printed(job: Job) -> bytes:
    job()
    return STDOUT.read_bytes()


def as_process(job: Job) -> Job:
    def started() -> None:
        run("true")
        job()

    return started


def query(select: str, layout: str) -> dict[str, Job]:
    statement = f"COPY ({select}) TO '{OUT}' (FORMAT {layout})"
    return {"DuckDB": as_process(lambda: DUCKDB.execute(statement))}


def copy(path: Path) -> dict[str, Job]:
    def job() -> None:
        run("cp", path, OUT)
        with OUT.open("rb") as file:
            os.fsync(file.fileno())

    return {"cp (baseline)": job}


def saved(name: str, content: bytes) -> Path:
    path = WORK / name
    path.write_bytes(content)
    return path


def parquet_cases(size: str, columns: int, groups: int) -> Iterator[Case]:
    path, rows = WORK / "wide.parquet", range(100 * groups)
    kinds = [pa.array(rows), pa.array(f"name {row}" for row in rows)]
    table = pa.table({f"c{index}": kinds[index % 2] for index in range(columns)})
    pq.write_table(table, path, row_group_size=100)

    chunks = f"FROM parquet_metadata('{path}')"
    totals = "sum(total_compressed_size), min(stats_min_value), max(stats_max_value)"
    summary = query(f"SELECT path_in_schema, {totals} {chunks} GROUP BY ALL", "csv")
    yield f"parquet-meta, {size}", ours("parquet-meta", path), summary
    peers = query(chunks, "json")
    peers["pyarrow"] = as_process(
        lambda: OUT.write_text(json.dumps(pq.read_metadata(path).to_dict()))
    )
    yield f"parquet-meta --json, {size}", ours("parquet-meta", "--json", path), peers
    # No peer lists pages.
    peers = {"DuckDB's chunks (baseline)": query(chunks, "csv")["DuckDB"]}
    yield f"parquet-meta --pages, {size}", ours("parquet-meta", "--pages", path), peers
    edit = ours("parquet-meta", "set", path, "key=value", "-o", OUT)
    yield f"parquet-meta set, {size}", edit, copy(path)

    file = path.read_bytes()
    footer = saved("footer", file[-8 - int.from_bytes(file[-8:-4], "little") : -8])
    schema = ("--schema", str(PARQUET_IDL), "--type", "FileMetaData")
    decode = ours("tightwire", "decode", *schema, footer)
    text = saved("footer.json", printed(decode))
    value = json.loads(text.read_bytes())
    dump = as_process(lambda: OUT.write_text(json.dumps(value)))
    yield f"tightwire decode, {size}", decode, {"json.dumps (baseline)": dump}
    encode = ours("tightwire", "encode", *schema, text)
    load = as_process(lambda: json.loads(text.read_bytes()))
    yield f"tightwire encode, {size}", encode, {"json.loads (baseline)": load}


def column_cases(size: str, rows: int) -> Iterator[Case]:
    path = WORK / "tall.parquet"
    select = f"SELECT (hash(range) % 1000000)::BIGINT AS n FROM range({rows})"
    DUCKDB.execute(f"COPY ({select}) TO '{path}' (FORMAT parquet)")
    peers = query(f"SELECT n FROM '{path}'", "csv")
    peers["pyarrow"] = as_process(
        lambda: pyarrow.csv.write_csv(pq.ParquetFile(path).read(use_threads=False), OUT)
    )
    yield f"read-column, {size}", ours("read-column", path, "n"), peers


def counted(content: bytes) -> bytes:
    return struct.pack("<Q", len(content)) + content


def listed(*elements: bytes) -> bytes:
    return struct.pack("<Q", len(elements)) + b"".join(elements)


def paddle_cases(size: str, layers: int, floats: int) -> Iterator[Case]:
    """Each layer is an operator and its weights, laid out as in `paddle.thrift`."""
    ops, params = [], []
    for index in range(layers):
        name = counted(b"layer_%d.w" % index)
        variables = listed(counted(b"W") + listed(name))
        attributes = [counted(b"attribute_%d" % n) + bytes(81) for n in range(20)]
        ops.append(counted(b"fc") + variables * 2 + listed(*attributes) + b"\0")
        shape = struct.pack("<iQq", 5, 1, floats)
        params.append(name + bytes(24) + shape + counted(bytes(4 * floats)))
    program = listed(bytes(8) + listed() + listed(*ops) + bytes(4)) + bytes(8)
    header = bytes(2) + b"v2.6.0".ljust(16, b"\0")
    path = saved("model.nb", header + counted(program) + listed(*params))

    show = ours("paddle-model", path, "--json")
    value = json.loads(printed(show))
    dump = as_process(lambda: OUT.write_text(json.dumps(value)))
    yield f"paddle-model --json, {size}", show, {"json.dumps (baseline)": dump}
    export = ours("paddle-model", path, "--export", OUT)
    yield f"paddle-model --export, {size}", export, copy(path)


def with_checksum(content: bytes) -> bytes:
    crc = 0xFFFFFFFF
    for byte in content:
        crc ^= byte
        for _ in range(8):
            crc = crc >> 1 ^ 0x82F63B78 * (crc & 1)
    crc ^= 0xFFFFFFFF
    masked = (crc >> 15 | crc << 17) + 0xA282EAD8
    return content + struct.pack("<I", masked & 0xFFFFFFFF)


def tfrecord_cases(size: str, hundreds: int) -> Iterator[Case]:
    rng = random.Random(1)
    records = [rng.randbytes(rng.randrange(100, 900)) for _ in range(100)]
    framed = b"".join(
        with_checksum(struct.pack("<Q", len(record))) + with_checksum(record)
        for record in records
    )
    path = saved("records.tfrecord", framed * hundreds)
    cksum: dict[str, Job] = {"cksum (baseline)": partial(run, "cksum", path)}
    for verb in ["count", "verify", "index"]:
        yield f"tfrecord-tool {verb}, {size}", ours("tfrecord-tool", verb, path), cksum
    damaged = bytearray(framed * hundreds)
    damaged[len(damaged) // 2] ^= 1
    path = saved("damaged.tfrecord", bytes(damaged))
    salvage = ours("tfrecord-tool", "salvage", path, "-o", OUT)
    yield f"tfrecord-tool salvage, {size}", salvage, copy(path)


def large_schema(structs: int) -> Path:
    types = ["i64", "string", "list<double>", "map<string, i32>"] * 2
    fields = "".join(f"  {n + 1}: optional {ty} f{n}\n" for n, ty in enumerate(types))
    text = "struct S0 {}\n" + "".join(
        f"struct S{n} {{\n{fields}  20: optional S{n // 2} parent\n}}\n"
        for n in range(1, structs)
    )
    return saved("large.thrift", text.encode())


def compiler_cases(size: str, schema: Path) -> Iterator[Case]:
    folder, thrift = WORK / "generated", os.environ.get("TIGHTWIRE_THRIFT")
    folder.mkdir(exist_ok=True)

    def apache(name: str, language: str) -> dict[str, Job]:
        arguments = ("--gen", language, "-out", str(folder), str(schema))
        return {name: partial(run, thrift, *arguments)} if thrift else {}

    # Apache's compiler cannot only check.
    peers = apache("thrift --gen json (baseline)", "json")
    yield f"tightwire check, {size}", ours("tightwire", "check", schema), peers
    generate = ours("tightwire", "gen", schema, "-o", folder)
    yield f"tightwire gen, {size}", generate, apache("thrift --gen rs", "rs")


def cases() -> Iterator[Case]:
    """Each size replaces the files of the one before."""
    yield from parquet_cases("10 chunks", 10, 1)
    yield from parquet_cases("20,000 chunks", 200, 100)
    yield from column_cases("1,000 rows", 1000)
    yield from column_cases("4,000,000 rows", 4_000_000)
    yield from paddle_cases("160 KB", 20, 1500)
    yield from paddle_cases("100 MB", 2000, 12_000)
    yield from tfrecord_cases("50 KB", 1)
    yield from tfrecord_cases("100 MB", 2000)
    yield from compiler_cases("parquet.thrift", PARQUET_IDL)
    yield from compiler_cases("2,000 structs", large_schema(2000))


def median_nanos(job: Job) -> float:
    times: list[int] = []
    while len(times) < 3 or sum(times) < 100_000_000:
        for output in [STDOUT, OUT, *WORK.glob("generated/*")]:
            output.unlink(missing_ok=True)
        start = time.perf_counter_ns()
        job()
        times.append(time.perf_counter_ns() - start)
    return statistics.median(times)


def main() -> None:
    WORK.mkdir(parents=True, exist_ok=True)
    print("group\tcase\tours_ns\tpeer\tpeer_ns\tratio")
    for name, job, peers in cases():
        if all(part in name for part in sys.argv[1:]):
            nanos, rest = median_nanos(job), "\t\t"
            if peers:
                best, peer = min((median_nanos(peers[peer]), peer) for peer in peers)
                rest = f"{peer}\t{best:.1f}\t{best / nanos:.3f}"
            print(f"commands\t{name}\t{nanos:.1f}\t{rest}", flush=True)


if __name__ == "__main__":
    main()
