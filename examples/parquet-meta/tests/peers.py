"""Checks the command, whose path is the argument, against pyarrow, DuckDB and Polars."""

import datetime as dt
import subprocess
import sys
import tempfile
import uuid
from decimal import Decimal
from pathlib import Path

import duckdb
import polars
import pyarrow as pa
import pyarrow.parquet as pq

# Each column's two values, its type, and how they are shown.
BOUNDS = {
    "flag": ([False, True], pa.bool_(), "false true"),
    "small": ([-3, 7], pa.int8(), "-3 7"),
    "unsigned": ([1, 2**64 - 1], pa.uint64(), "1 18446744073709551615"),
    "single": ([-0.1, 2.5], pa.float32(), "-0.1 2.5"),
    "half": ([-1.5, 2.0], pa.float16(), "-1.5 2.0"),
    "money": (
        [Decimal("-0.05"), Decimal("12.30")],
        pa.decimal128(20, 2),
        "-0.05 12.30",
    ),
    "day": (
        [dt.date(1969, 12, 31), dt.date(2024, 2, 29)],
        pa.date32(),
        "1969-12-31 2024-02-29",
    ),
    "clock": (
        [dt.time(0), dt.time(23, 5, 1, 500)],
        pa.time64("us"),
        "00:00:00 23:05:01.000500",
    ),
    "instant": (
        [-1, 1_700_000_000_000],
        pa.timestamp("ms", "UTC"),
        "1969-12-31T23:59:59.999Z 2023-11-14T22:13:20Z",
    ),
    "text": (["a\tb", "é"], pa.string(), '"a\\tb" "é"'),
    "raw": ([b"\x80", b"\xff\x00"], pa.binary(), "0x80 0xff00"),
    "key": (
        [bytes(16), b"\xab" * 16],
        pa.uuid(),
        f"{uuid.UUID(int=0)} {uuid.UUID('ab' * 16)}",
    ),
}


def run(*arguments):
    return subprocess.run(
        [sys.argv[1], *arguments], check=True, capture_output=True, text=True
    ).stdout


def check_bounds(path):
    columns = {
        name: pa.array(values, type_) for name, (values, type_, _) in BOUNDS.items()
    }
    pq.write_table(pa.table(columns), path, row_group_size=1)
    rows = run(path).split("\n\n")[-1].splitlines()[1:]
    shown = {row.split()[0]: " ".join(row.split()[-2:]) for row in rows}
    assert shown == {name: text for name, (_, _, text) in BOUNDS.items()}, shown


def check_levels(path):
    for column in pq.ParquetFile(path).schema:
        heading = run(path, "--column", column.path).splitlines()[0]
        levels = f"level {column.max_definition_level}, max repetition level {column.max_repetition_level}"
        assert heading.startswith(f"{column.path}: {column.physical_type}"), heading
        assert heading.endswith(levels), heading


def read_everywhere(path):
    data = [
        pq.read_table(path).to_pylist(),
        duckdb.read_parquet(str(path)).fetchall(),
        polars.read_parquet(path).to_dicts(),
    ]
    query = "select decode(key), decode(value) from parquet_kv_metadata(?)"
    keys = [
        {
            key.decode(): value.decode()
            for key, value in (pq.read_metadata(path).metadata or {}).items()
        },
        dict(duckdb.execute(query, [str(path)]).fetchall()),
        polars.read_parquet_metadata(path),
    ]
    return data, keys, pq.read_metadata(path).to_dict()["row_groups"]


def check_set(path):
    data, keys, row_groups = read_everywhere(path)
    run("set", path, "owner=équipe", "-o", path)
    assert read_everywhere(path) == (
        data,
        [{**old, "owner": "équipe"} for old in keys],
        row_groups,
    )


with tempfile.TemporaryDirectory() as folder:
    path = Path(folder) / "file.parquet"
    check_bounds(path)
    rows = pa.table(
        {
            "id": range(5000),
            "tags": [[{"name": str(n), "scores": [n, None]}] for n in range(5000)],
        }
    )
    for write in [
        lambda: pq.write_table(rows, path, row_group_size=2000, write_page_index=True),
        lambda: duckdb.from_arrow(rows).write_parquet(str(path), row_group_size=2048),
        lambda: polars.DataFrame(rows).write_parquet(path, row_group_size=2000),
    ]:
        write()
        check_levels(path)
        check_set(path)
