"""Print the working and the Python tab of each kind of step, for reading them over.

python -m tools.read_steps LESSON [EXAMPLE]
"""

import argparse

from gui.engine.run import Run
from gui.engine.scene import Scene
from gui.engine.tracing import Trace
from gui.lessons.catalogue import find
from gui.page.copying import as_text


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lesson")
    parser.add_argument("example", nargs="?")
    arguments = parser.parse_args()
    run = Run(Scene.of_example(find(arguments.lesson), arguments.example)).advance()
    firsts: dict[tuple[str, str], int] = {}
    for index, step in enumerate(run.steps):
        firsts.setdefault((step.phase.name, step.part.split()[0]), index)
    for index in firsts.values():
        page = run.page(index)
        print(f"\n== {index + 1} {run.steps[index].part}: {page.title}\n{as_text(page.formulas)}")
        for excerpt in Trace(run, index).advance().excerpts:
            for number in excerpt.shown():
                print(f"  | {excerpt.line(number)}   {excerpt.values.get(number, '')}".rstrip())


if __name__ == "__main__":
    main()
