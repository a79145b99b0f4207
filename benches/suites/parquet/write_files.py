"""Writes the benchmark's Parquet files, and the bare footer of each, into a folder."""

import random
import struct
import sys
from pathlib import Path

import duckdb
import polars
import pyarrow as pa
import pyarrow.parquet as pq

WORDS = [
    "order",
    "user",
    "event",
    "price",
    "region",
    "status",
    "session",
    "device",
    "amount",
    "country",
]


def column(rng: random.Random, kind: int, rows: int) -> pa.Array:
    """One of five common types, with a range and a share of nulls of its own."""
    null_share = rng.choice([0, 0, 0.05, 0.5])
    top = 10 ** rng.randint(1, 9)
    width = rng.randint(2, 20)
    kinds = [
        (pa.int64(), lambda: rng.randrange(top * top)),
        (pa.string(), lambda: f"{rng.choice(WORDS)}-{rng.randrange(top)}"[:width]),
        (pa.float64(), lambda: rng.random() * top),
        (pa.int32(), lambda: rng.randrange(top)),
        (pa.timestamp("us"), lambda: 1_700_000_000_000_000 + rng.randrange(top)),
    ]
    type_, value = kinds[kind % len(kinds)]
    return pa.array(
        [None if rng.random() < null_share else value() for _ in range(rows)], type_
    )


def nest(rng: random.Random, kind: int, rows: int) -> pa.Array:
    """A list, a struct, or a list of structs."""
    pairs = pa.array(range(0, 2 * rows + 1, 2), pa.int32())
    if kind % 3 == 0:
        return pa.ListArray.from_arrays(pairs, column(rng, kind, 2 * rows))
    count = rows if kind % 3 == 1 else 2 * rows
    record = pa.StructArray.from_arrays(
        [column(rng, kind + i, count) for i in range(3)], WORDS[:3]
    )
    return record if kind % 3 == 1 else pa.ListArray.from_arrays(pairs, record)


def table(seed: int, columns: int, rows: int, nested: bool = False) -> pa.Table:
    rng = random.Random(seed)
    make = nest if nested else column
    names = [f"{rng.choice(WORDS)}_{index}" for index in range(columns)]
    return pa.table({name: make(rng, rng.randrange(15), rows) for name in names})


def write_groups(
    path: Path, data: pa.Table, sizes: list[int], schema: bool = True
) -> None:
    """Writes row groups of these sizes, each from its own place in the table."""
    rng = random.Random(len(sizes))
    with pq.ParquetWriter(path, data.schema, store_schema=schema) as writer:
        for size in sizes:
            writer.write_table(data.slice(rng.randint(0, data.num_rows - size), size))


def write(folder: Path, name: str, seed: int) -> None:
    path = folder / f"{name}-{seed}.parquet"
    rng = random.Random(seed)
    match name:
        case "small":
            write_groups(path, table(seed, 10, 500), [rng.randint(10, 500)])
        case "typical":
            write_groups(path, table(seed, 100, 1000), [400] * 10)
        case "large":
            write_groups(
                path,
                table(seed, 200, 3000),
                [int(3000 ** rng.random()) for _ in range(100)],
            )
        case "wide":
            write_groups(path, table(seed, 10_000, 40), [20] * 10)
        case "huge":
            write_groups(path, table(seed, 10_000, 40), [20] * 100)
        case "nested":
            write_groups(path, table(seed, 42, 500, nested=True), [200] * 10)
        case "duckdb":
            data = pa.concat_tables([table(seed, 100, 1100)] * 19)
            duckdb.from_arrow(data).write_parquet(str(path), row_group_size=2048)
        case "polars":
            polars.DataFrame(table(seed, 100, 2000)).write_parquet(
                path, row_group_size=200
            )
        case "few-pages" | "many-pages":
            pages = 8 if name == "few-pages" else 200
            pq.write_table(
                table(seed, 40, 50 * pages),
                path,
                write_page_index=True,
                max_rows_per_page=50,
            )
            return
        case "page-statistics" | "page-plain":
            pq.write_table(
                table(seed, 40, 2500),
                path,
                write_statistics=name == "page-statistics",
                data_page_version=["1.0", "2.0"][seed % 2],
                max_rows_per_page=50,
            )
            return
    content = path.read_bytes()
    (length,) = struct.unpack("<I", content[-8:-4])
    path.with_suffix(".footer").write_bytes(content[-8 - length : -8])
    path.unlink()


COUNTS = {
    "small": 200,
    "typical": 12,
    "large": 2,
    "wide": 1,
    "huge": 1,
    "nested": 12,
    "duckdb": 8,
    "polars": 12,
    "few-pages": 20,
    "many-pages": 3,
    "page-statistics": 4,
    "page-plain": 4,
}

if __name__ == "__main__":
    for name, count in COUNTS.items():
        for seed in range(count):
            write(Path(sys.argv[1]), name, seed)
