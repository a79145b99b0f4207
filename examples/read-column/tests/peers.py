"""Compares the command with pyarrow: peers.py COMMAND CORPUS_DATA SCRATCH_FOLDER."""

import itertools
import json
import random
import subprocess
import sys
from pathlib import Path

import duckdb
import polars
import pyarrow as pa
import pyarrow.parquet as pq

command, corpus, scratch = sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3])


def stored(array: pa.Array) -> list:
    """The rows of an array with one leaf, as lists of the integers in the file."""
    kind = array.type
    if pa.types.is_struct(kind):
        return stored(array.flatten()[0])
    if pa.types.is_nested(kind):
        elements, ends = stored(array.values), array.offsets.to_pylist()
        rows = zip(array.is_valid().to_pylist(), itertools.pairwise(ends))
        return [elements[start:end] if valid else None for valid, (start, end) in rows]
    if pa.types.is_decimal(kind):
        return [
            x if x is None else int(x.scaleb(kind.scale)) for x in array.to_pylist()
        ]
    if pa.types.is_temporal(kind):
        array = array.view(pa.int32() if kind.bit_width == 32 else pa.int64())
    return array.to_pylist()


def is_covered(chunk: pq.ColumnChunkMetaData) -> bool:
    return (
        chunk.physical_type in ("INT32", "INT64")
        and chunk.compression in ("UNCOMPRESSED", "SNAPPY")
        and "BYTE_STREAM_SPLIT" not in chunk.encodings
    )


def compare(path: Path) -> int:
    """Returns how many columns were compared."""
    file, count = pq.ParquetFile(path), 0
    groups = [file.metadata.row_group(index) for index in range(file.num_row_groups)]
    for index, column in enumerate(file.schema):
        if groups and all(is_covered(group.column(index)) for group in groups):
            chunks = file.reader.read_all(column_indices=[index]).column(0).chunks
            lines = subprocess.check_output([command, path, column.path]).splitlines()
            expected = [row for chunk in chunks for row in stored(chunk)]
            assert [json.loads(line) for line in lines] == expected, (path, column.path)
            count += 1
    return count


def sample() -> pa.Table:
    rng = random.Random(1)

    def nested(depth: int, longest: int) -> object:
        if rng.random() < 0.1:
            return None
        if depth == 0:
            return rng.randrange(-500, 500)
        return [nested(depth - 1, 4) for _ in range(rng.randrange(longest))]

    rows = range(6000)
    return pa.table(
        {
            "flat": pa.array([nested(0, 0) for _ in rows], pa.int32()),
            "wide": pa.array([rng.getrandbits(64) for _ in rows], pa.uint64()),
            "unsigned": pa.array([rng.getrandbits(32) for _ in rows], pa.uint32()),
            "nulls": pa.array([None for _ in rows], pa.int64()),
            "lists": [nested(1, 30000 if row == 77 else 5) for row in rows],
            "deep": [nested(3, 3) for _ in rows],
            "struct": [{"a": nested(1, 3)} if row % 7 else None for row in rows],
        }
    )


table, path = sample(), scratch / "sample.parquet"
for version, compression, encoding in itertools.product(
    ["1.0", "2.0"], ["none", "snappy"], [None, "PLAIN", "DELTA_BINARY_PACKED"]
):
    pq.write_table(
        table,
        path,
        data_page_version=version,
        compression=compression,
        use_dictionary=encoding is None,
        column_encoding=encoding,
        dictionary_pagesize_limit=10_000,
        data_page_size=20_000,
        row_group_size=5000,
    )
    assert compare(path) == 7
polars.DataFrame(table).write_parquet(path, compression="snappy")
assert compare(path) == 7
duckdb.from_arrow(table).write_parquet(str(path))
assert compare(path) == 7

# pyarrow refuses this one.
paths = set(corpus.glob("*.parquet")) - {corpus / "incorrect_map_schema.parquet"}
assert sum(map(compare, paths)) == 147
