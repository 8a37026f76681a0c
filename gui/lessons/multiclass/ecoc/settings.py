"""The parameters, examples, index entries and symbols of the ECOC lesson."""

import re

import numpy as np

from algorithms.arrays import Integers
from gui.engine.book import Reference, figure
from gui.engine.lesson import QUERY, SEED
from gui.lessons.multiclass.shared.examples import IRIS, four_classes
from gui.lessons.multiclass.shared.learner import L2, LEARNER
from gui.page.page import Symbol
from gui.page.parameters import (
    Choice,
    Effect,
    Number,
    Numbers,
    Option,
    Place,
    Words,
    plain,
)
from gui.text import Text

MOST_COLUMNS = 200
BOOK_CODES = {
    "figure-3.5a": "-+-++ / +--+- / -++-+ / --++-",
    "figure-3.5b": "--++-++ / -000+-0 / ++---+- / -+0+-0+",
}

FLIP = Numbers(
    "flip",
    Text("Flipped bits"),
    None,
    effect=Effect.PREDICTION,
    place=Place.MORE,
    bound_to_data=True,
    help=Text("The classifiers, counted from 1, whose answers arrive inverted."),
)
MATRIX = Words(
    "matrix",
    Text("Coding matrix"),
    "",
    form=Text("a row of +, - and 0 for each class, with / between rows"),
    place=Place.MORE,
    bound_to_data=True,
)
CODE = Choice(
    "code",
    Text("Code"),
    "auto",
    options=(
        Option("auto", Text("As suits the classes")),
        Option("exhaustive", Text("Exhaustive")),
        Option("random", Text("Random binary")),
        Option("ternary", Text("Random ternary")),
        Option("ovo", Text("One against one")),
        Option("ovr", Text("One against the rest")),
        Option("figure-3.5a", Text("Figure 3.5(a)")),
        Option("figure-3.5b", Text("Figure 3.5(b)")),
    ),
    resets=(MATRIX.name, FLIP.name),
)
LENGTH: Number[int | None] = Number(
    "length",
    Text("Code length"),
    None,
    low=1,
    high=40,
    whole=True,
    applies=lambda settings: settings[CODE] in ("random", "ternary"),
    resets=(MATRIX.name, FLIP.name),
)
DISTANCE = Choice(
    "distance",
    Text("Decide by"),
    "hamming",
    options=(
        Option("hamming", Text("Hamming distance")),
        Option("euclidean", Text("Euclidean distance")),
    ),
    effect=Effect.PREDICTION,
    place=Place.MORE,
)
PARAMETERS = (CODE, LENGTH, LEARNER, QUERY, DISTANCE, L2, MATRIX, SEED, FLIP)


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
        QUERY.to((2.0, 2.0)),
        FLIP.to((2.0,)),
    ),
    four_classes(
        "figure-3.5b",
        Text("Figure 3.5(b)"),
        [(3, 0), (-3, 0), (-3, -3), (0, 0)],
        CODE.to("figure-3.5b"),
        QUERY.to((-0.5, 4.0)),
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
    figure("3.5(a)", "figure-3.5a", "winner"),
    figure("3.5(b)", "figure-3.5b", "winner"),
    Reference(Text("Coding matrix"), "matrix"),
    Reference(Text("Hamming distance"), "hamming"),
    Reference(Text("Ternary code"), "matrix", "figure-3.5b"),
    Reference(Text("Many against many (MvM)"), "relabel"),
)
SYMBOLS = (
    Symbol("M", "M", Text("The coding matrix: a row for each class"), ("class",)),
    Symbol("f", "f", Text("A column's classifier"), ("sides", "received", "header")),
    Symbol("d", "d", Text("The distance between two codewords"), ("bar", "text", "outline")),
)
SCRIPT_OUTPUTS = {
    "matrix": "model.code_",
    "accuracy": "model.score(X, y)",
    "codeword": "list(model.decode([query], flipped))[-1].words[0]",
}
