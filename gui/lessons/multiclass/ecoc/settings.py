"""What the ECOC lesson declares."""

import re

import numpy as np

from algorithms.arrays import Integers
from gui import kit
from gui.lessons.multiclass.shared.learner import LEARNER, LEARNER_SETTINGS
from gui.lessons.multiclass.shared.settings import IRIS, four_classes
from gui.page.parameters import plain
from gui.text import Text

IDEA = Text(
    "Give each class a codeword and train one two-class learner for each bit. A new sample "
    "gets the class with the nearest codeword. The further apart the codewords, the more "
    "wrong answers the code survives."
)
MOST_COLUMNS = 200
BOOK_CODES = {
    "figure-3.5a": "-+-++ / +--+- / -++-+ / --++-",
    "figure-3.5b": "--++-++ / -000+-0 / ++---+- / -+0+-0+",
}

FLIP = kit.Numbers(
    "flip",
    Text("Flipped bits"),
    None,
    effect=kit.Effect.PREDICTION,
    place=kit.Place.MORE,
    bound_to_data=True,
    help=Text("The classifiers, counted from 1, whose answers arrive inverted."),
)
MATRIX = kit.Words(
    "matrix",
    Text("Coding matrix"),
    "",
    form=Text("a row of +, - and 0 for each class, with / between rows"),
    place=kit.Place.MORE,
    bound_to_data=True,
)
CODE = kit.Choice(
    "code",
    Text("Code"),
    "auto",
    options=(
        kit.Option("auto", Text("As suits the classes")),
        kit.Option("exhaustive", Text("Exhaustive")),
        kit.Option("random", Text("Random binary")),
        kit.Option("ternary", Text("Random ternary")),
        kit.Option("ovo", Text("One against one")),
        kit.Option("ovr", Text("One against the rest")),
        kit.Option("figure-3.5a", Text("Figure 3.5(a)")),
        kit.Option("figure-3.5b", Text("Figure 3.5(b)")),
    ),
    resets=(MATRIX.name, FLIP.name),
)
LENGTH: kit.Number[int | None] = kit.Number(
    "length",
    Text("Code length"),
    None,
    low=1,
    high=40,
    whole=True,
    applies=lambda settings: settings[CODE] in ("random", "ternary"),
    resets=(MATRIX.name, FLIP.name),
)
DISTANCE = kit.Choice(
    "distance",
    Text("Decide by"),
    "hamming",
    options=(
        kit.Option("hamming", Text("Hamming distance")),
        kit.Option("euclidean", Text("Euclidean distance")),
    ),
    effect=kit.Effect.PREDICTION,
    place=kit.Place.MORE,
)
PARAMETERS = (CODE, LENGTH, LEARNER, kit.QUERY, DISTANCE, *LEARNER_SETTINGS, MATRIX, kit.SEED, FLIP)


def read_matrix(typed: str) -> Integers | None:
    """Rows such as `+-0` or `1 -1 0`, with / or ; between them. None if it is not that."""
    rows = []
    for line in re.split(r"[/;\n]", plain(typed).strip("/; ")):
        entries = re.findall(r"[+-]?1|[^\s,]", line)
        signs = {"+": 1, "+1": 1, "1": 1, "-": -1, "-1": -1, "0": 0}
        if not all(entry in signs for entry in entries):
            return None
        rows.append([signs[entry] for entry in entries])
    lengths = {len(row) for row in rows}
    fits = len(lengths) == 1 and 0 < lengths.pop() <= MOST_COLUMNS
    return np.array(rows, dtype=np.intp) if fits else None


def spell_matrix(code: Integers) -> str:
    return " / ".join("".join("0+-"[entry] for entry in row) for row in code.tolist())


_CORNERS = [(-2, 2), (-2, -2), (2, 2), (2, -2)]

# In each of the book's codes two columns are equal, yet its test codeword gives them different
# answers. No trained classifiers could, so the examples reach it by flipping one of the two.
EXAMPLES = (
    four_classes(
        "figure-3.5a",
        Text("Figure 3.5(a)"),
        _CORNERS,
        CODE.to("figure-3.5a"),
        kit.QUERY.to((2.0, 2.0)),
        FLIP.to((2.0,)),
    ),
    four_classes(
        "figure-3.5b",
        Text("Figure 3.5(b)"),
        [(3, 0), (-3, 0), (-3, -3), (0, 0)],
        CODE.to("figure-3.5b"),
        kit.QUERY.to((-0.5, 4.0)),
        FLIP.to((4.0,)),
    ),
    four_classes(
        "exhaustive",
        Text("Correcting an error"),
        _CORNERS,
        CODE.to("exhaustive"),
        LEARNER.to("tree"),
        FLIP.to((3.0,)),
    ),
    four_classes("too-hard", Text("A column too hard"), _CORNERS, CODE.to("exhaustive")),
    IRIS,
)

REFERENCES = (
    kit.figure("3.5(a)", "figure-3.5a", "winner"),
    kit.figure("3.5(b)", "figure-3.5b", "winner"),
    kit.Reference(Text("Coding matrix"), "matrix"),
    kit.Reference(Text("Hamming distance"), "hamming"),
    kit.Reference(Text("Ternary code"), "matrix", "figure-3.5b"),
    kit.Reference(Text("Many against many (MvM)"), "relabel"),
)
SYMBOLS = (
    kit.Symbol("M", "M", Text("The coding matrix: a row for each class"), ("class",)),
    kit.Symbol("f", "f", Text("A column's classifier"), ("sides", "received", "header")),
    kit.Symbol("d", "d", Text("The distance between two codewords"), ("bar", "outline")),
)
SCRIPT_OUTPUTS = {
    "matrix": "model.code_",
    "accuracy": "model.score(X, y)",
    "codeword": "list(model.decode([query], flipped))[-1].words[0]",
}
