"""The longest stall in each lesson on the largest tables: while it runs, and on its pages.

python -m tests.benchmarks.stalls [LESSON ...]
"""

import time
from functools import partial

from gui.data.limits import MOST_ROWS
from gui.engine.scene import Scene
from tests.benchmarks import timing
from tests.benchmarks.timing import timed

WIDTHS = (2, 40)
PATIENCE_SECONDS = 4  # then a run is stopped, and its pages so far are looked at


def stalls(window, scene):
    player, deadline = window.workspace.player, time.perf_counter() + PATIENCE_SECONDS
    running = timed(
        partial(window.workspace.start_afresh, scene),
        until=lambda: player.recording is None or time.perf_counter() > deadline,
    )
    timed(player.cancel_recording, until=lambda: player.recording is None)
    kinds = {(step.phase, step.part.split()[0]): at for at, step in enumerate(player.run.steps)}
    pages = []
    for index in sorted(kinds.values()):
        pages.append(timed(partial(player.seek, index, glide=0)).stall)
        pages.append(timed(window.interior.board.settle).stall)
    return f"{running.stall:.0f}, {max(pages):.0f}"


def main():
    with timing.application():
        timing.print_header("Lesson", *(f"{MOST_ROWS:,} × {width}" for width in WIDTHS))
        for entry in timing.chosen_lessons():
            with timing.window_on(Scene.of_example(entry)) as window:
                scenes = [timing.scene_for(entry, MOST_ROWS, width) for width in WIDTHS]
                timing.print_row(entry.id, *(stalls(window, scene) for scene in scenes))


if __name__ == "__main__":
    main()
