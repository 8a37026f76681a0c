"""The whole of a command, launch included: python -m tests.benchmarks.commands [LESSON ...]"""

import subprocess
import sys
import tempfile
import timeit
from functools import partial
from pathlib import Path

from gui.data.csv_export import csv_bytes
from gui.lessons.catalogue import CATALOGUE
from tests.benchmarks.window import scene_for

MAIN = Path(__file__).parents[2] / "main.py"
LARGE = 20_000
FORMATS = ("png", "pdf", "html", "gif")


def seconds(*arguments):
    command = [sys.executable, MAIN, *arguments]
    return timeit.timeit(
        partial(subprocess.run, command, check=True, capture_output=True), number=1
    )


def main():
    entries = [entry for entry in CATALOGUE if entry.id in sys.argv[1:]] or CATALOGUE
    headers = ["Lesson", "`run`", f"`run`, {LARGE:,} rows", *(each.upper() for each in FORMATS)]
    print("|", " | ".join(headers), "|\n" + "|---" * len(headers) + "|")
    with tempfile.TemporaryDirectory() as folder:
        table = Path(folder) / "large.csv"
        for entry in entries:
            table.write_bytes(csv_bytes(scene_for(entry, LARGE).dataset))
            lesson = ("--lesson", entry.id)
            times = [seconds("run", *lesson), seconds("run", *lesson, "--data", table)]
            for suffix in FORMATS:
                times.append(seconds("export", *lesson, "--out", Path(folder) / f"out.{suffix}"))
            print(f"| {entry.id} |", " | ".join(f"{each:.1f}" for each in times), "|")


if __name__ == "__main__":
    main()
