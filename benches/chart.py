"""Draws docs/speed.svg from the benchmark's `--tsv` output, which it reads from standard input."""

import csv
import statistics
import sys
from collections import defaultdict
from pathlib import Path

from matplotlib import pyplot

# The groups that have a target, by area.
AREAS = {
    "Parquet metadata": [
        "footer-open",
        "footer-read",
        "footer-encode",
        "page-header",
        "page-index",
    ],
    "Thrift": ["thrift-owned"],
    "Kernels": [
        "unpack",
        "pack",
        "hybrid-decode",
        "hybrid-encode",
        "levels",
        "dictionary",
        "delta-decode",
        "delta-encode",
        "bitpack-bulk",
    ],
    "NaiveBuffer": ["naive-open", "naive-read", "naive-encode", "naive-copy"],
    "TFRecord": ["tfrecord-read", "tfrecord-write"],
}


def main() -> None:
    ratios = defaultdict(list)
    for row in csv.DictReader(sys.stdin, delimiter="\t", quoting=csv.QUOTE_NONE):
        if row["ratio"]:
            ratios[row["group"]].append(float(row["ratio"]))

    pyplot.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "", "font.size": 9})
    figure, axes = pyplot.subplots(figsize=(7.5, 5.2), layout="constrained")
    for area, groups in AREAS.items():
        means = [statistics.geometric_mean(ratios[group]) for group in groups]
        axes.bar_label(axes.barh(groups, means, label=area), fmt="%.1fx", padding=3)
    groups = [group for groups in AREAS.values() for group in groups]
    worst = [min(ratios[group]) for group in groups]
    axes.plot(worst, groups, "k|", markersize=9, label="worst row")
    axes.axvline(1, color="grey", linewidth=0.8, linestyle=":")
    axes.invert_yaxis()
    axes.margins(x=0.08, y=0.02)
    axes.set_xlabel(
        "times as fast as the fastest peer (geometric mean of the group's rows)"
    )
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(loc="upper right", frameon=False)
    figure.savefig(
        Path(__file__).parent.parent / "docs/speed.svg",
        metadata={"Date": None, "Creator": None},
    )


if __name__ == "__main__":
    main()
