"""Time the importer against numpy.loadtxt: python -m tests.benchmarks.importing"""

import tempfile
import threading
import time
from functools import partial
from pathlib import Path

import numpy as np

from gui.data.importing import read_table

ROWS = 100_000
COLUMNS = 20
REPEATS = 7


def seconds(action):
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def longest_stall(action):
    """How long the main thread waits at worst while a worker reads."""
    worker = threading.Thread(target=action)
    worker.start()
    longest = 0
    while worker.is_alive():
        longest = max(longest, seconds(partial(time.sleep, 0.001)))
    return longest


def main():
    table = np.random.default_rng(0).normal(size=(ROWS, COLUMNS))
    table[:, -1] = table[:, -1] > 0
    header = ",".join(f"x{number}" for number in range(COLUMNS))
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "table.csv"
        for number_format in ("%.3f", "%.6f", "%.17g"):
            np.savetxt(path, table, number_format, delimiter=",", header=header, comments="")
            ours = partial(read_table, path)
            numpys = partial(np.loadtxt, path, delimiter=",", skiprows=1)
            # In turns, so that a busy machine slows both alike.
            timings = [(seconds(ours), seconds(numpys)) for _ in range(REPEATS)]
            our_best, numpys_best = np.min(timings, axis=0)
            print(
                f"{number_format:6} read_table {our_best:.3f} s, loadtxt {numpys_best:.3f} s, "
                f"ratio {our_best / numpys_best:.2f}, stall {longest_stall(ours) * 1000:.0f} ms"
            )


if __name__ == "__main__":
    main()
