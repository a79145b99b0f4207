"""Writes orders.parquet, the small file that the quickstart embeds."""

from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

orders = pa.table(
    {
        "id": [1, 2, 3, 4, 5],
        "item": ["tea", "rice", None, "salt", "oil"],
        "price": [4.5, 2.25, 9.0, 0.8, 7.1],
    }
)
pq.write_table(orders, Path(__file__).with_name("orders.parquet"), row_group_size=3)
