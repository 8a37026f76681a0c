"""MelonLab and Orange in turns, on the same points.

    python -m tests.benchmarks.orange PYTHON

PYTHON is the interpreter of an environment that has Orange3, Orange3-Educational and PyQt6.
"""

import json
import subprocess
import sys
from pathlib import Path

import numpy as np

from gui.lessons.catalogue import DEFAULT, find
from tests.benchmarks import timing
from tests.benchmarks.timing import SIZES, Launch, print_row, slashed

ORANGE_SIDE = str(Path(__file__).with_name("orange_side.py"))
LAUNCHES = 5
LESSONS = ("logistic", "knn", "naive-bayes", "tree")


def orange(python, *arguments):
    # -P keeps this folder off its path, where orange.py could pass for the real one.
    return [python, "-P", "-Wignore", ORANGE_SIDE, *map(str, arguments)]


def compare_launches(python):
    commands = orange(python, "launch")
    Launch.of(*commands)  # its first start builds a cache of its widgets
    pairs = [(Launch.of_lesson(DEFAULT.id), Launch.of(*commands)) for _ in range(LAUNCHES)]
    ours, theirs = map(Launch.median, zip(*pairs, strict=True))
    for title, own, other, decimals in (
        ("Launch, s", ours.seconds, theirs.seconds, 2),
        ("Peak memory, MiB", ours.mebibytes, theirs.mebibytes, 0),
    ):
        print_row(title, slashed([own], decimals), slashed([other], decimals), f"{other / own:.1f}")


def compare_edits(python, lesson_id, folder):
    ours, theirs, sizes_of_trees = [], [], []
    for size in SIZES:
        scene = timing.scene_for(find(lesson_id), size)
        np.save(folder / "points.npy", [column.values for column in scene.dataset.columns])
        with timing.window_on(scene) as window:
            ours.append(timing.edit_times(window).first)
            own_nodes = len(getattr(window.workspace.player.run.lesson.model, "nodes_", ()))
        printed = subprocess.check_output(orange(python, lesson_id, folder / "points.npy"))
        report = json.loads(printed.splitlines()[-1])
        theirs.append(report["milliseconds"])
        sizes_of_trees.append(f"{own_nodes} and {report['nodes']}")
    print_row(
        f"Edit, {lesson_id}", slashed(ours), slashed(theirs), slashed(np.divide(theirs, ours), 1)
    )
    return sizes_of_trees


def main():
    python = sys.argv[1]
    with timing.application() as folder:
        timing.print_header("Work", "MelonLab", "Orange", "Ratio")
        compare_launches(python)
        nodes = {lesson_id: compare_edits(python, lesson_id, folder) for lesson_id in LESSONS}
        print("\nNodes in the two trees:", "; ".join(nodes["tree"]))
        print("Orange's t-SNE:", subprocess.check_output(orange(python, "tsne"), text=True))


if __name__ == "__main__":
    main()
