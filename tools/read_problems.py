"""Print practice problems with their keys and solutions, for reading them over.

python -m tools.read_problems LESSON [SEED ...] [--lang zh] [--round] [--no-key]
"""

import argparse

from gui.kit.posing import Asked
from gui.lessons.catalogue import find
from gui.page.answer_keys import LETTERS, NumberKey
from gui.page.copying import as_text
from gui.page.page import Formula
from gui.practice.problems import draw
from gui.text import Language, set_language


def print_key(question: Asked) -> None:
    key = question.key
    print(f"   => {key.shown}")
    if isinstance(key, NumberKey):
        slips = ", ".join(f"{each.slip} {each.value:.3f}" for each in key.slips)
        print(f"   within {key.tolerance:.4f}; slips: {slips}")
    for line in filter(None, [*as_text(question.working).splitlines(), question.because]):
        print(f"   | {line}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lesson")
    parser.add_argument("seeds", nargs="*", type=int, default=[0])
    parser.add_argument("--lang", type=Language, default=Language.ENGLISH)
    parser.add_argument("--round", action="store_true")
    parser.add_argument("--no-key", action="store_true")
    arguments = parser.parse_args()
    set_language(arguments.lang)
    for seed in arguments.seeds:
        posed = draw(find(arguments.lesson), seed, wants_round=arguments.round).posed
        print(f"\n== {arguments.lesson} {seed}\n{posed.statement}")
        print(as_text([Formula("", posed.givens)]))
        for table in posed.tables:
            for cells in (table.headers, *(row.cells for row in table.rows)):
                print("\t".join(cells))
        for number, question in enumerate(posed.questions, 1):
            print(f"{number}. {question.prompt}")
            for letter, option in zip(LETTERS, getattr(question.key, "options", ()), strict=False):
                print(f"   {letter}. {option}")
            if not arguments.no_key:
                print_key(question)


if __name__ == "__main__":
    main()
