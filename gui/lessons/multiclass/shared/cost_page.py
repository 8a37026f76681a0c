"""What OvO and OvR cost: the classifiers to keep, and the rows that each has to read."""

import numpy as np

from algorithms.arrays import Integers
from algorithms.multiclass import codes
from gui import kit
from gui.lessons.multiclass.shared import classifier_table
from gui.lessons.multiclass.shared.one_against_pages import boundaries
from gui.lessons.multiclass.shared.one_against_state import OneAgainstState
from gui.page.arithmetic import fraction, stated, typed, worked
from gui.text import _

CODES = {"ovo": codes.one_vs_one, "ovr": codes.one_vs_rest}
NAMES = {"ovo": "OvO", "ovr": "OvR"}
MORE_CLASSES = 3  # than the data has: enough to see the two curves part


def classifier_count(method: str, class_count: int) -> int:
    return int(CODES[method](class_count).shape[1])


def growth(lesson: OneAgainstState) -> kit.Page:
    lines: list[kit.Working] = []
    for N in (len(lesson.code), len(lesson.code) + MORE_CLASSES):
        pairs = worked("OvO", fraction(typed(N) * (N - 1), 2), equals=classifier_count("ovo", N))
        lines.append([f"N = {N}:", pairs, ", ", stated("OvR", classifier_count("ovr", N))])
    canvas = lesson.canvas.figure([*boundaries(lesson), lesson.canvas.points()])
    return kit.Page(
        _("How many classifiers to store"),
        _(
            "OvO needs one for each pair, and OvR one for each class. From four classes on, OvO "
            "has more to store and to ask."
        ),
        [_classifier_curves(lesson), canvas],
        [kit.Formula(r"\frac{N(N-1)}{2}, \quad N", lines)],
    )


def cost(lesson: OneAgainstState) -> kit.Page:
    N, m = len(lesson.code), len(lesson.samples)
    ovo, ovr = (codes.cost(make(N), lesson.sizes) for make in CODES.values())
    read = [
        worked("OvO:", typed(N - 1) * m, equals=ovo.rows),
        worked("OvR:", typed(N) * m, equals=ovr.rows),
    ]
    return kit.Page(
        _("How many rows to read"),
        _(
            "Each OvO classifier learns from only two classes, and each OvR classifier from "
            "every row. So OvO reads fewer rows in all."
        ),
        [_rows_read(lesson), classifier_table.training(lesson, lesson.code.shape[1])],
        [kit.Formula(r"(N-1)\,m, \quad N\,m", read)],
        values={
            "classifiers": {"ovo": ovo.classifiers, "ovr": ovr.classifiers},
            "rows": {"ovo": ovo.rows, "ovr": ovr.rows},
        },
    )


def _color(lesson: OneAgainstState, method: str) -> kit.Color:
    return kit.MODEL if method == lesson.model.code else kit.MUTED


def _classifier_curves(lesson: OneAgainstState) -> kit.Figure:
    N = len(lesson.code)
    class_counts = range(2, N + MORE_CLASSES + 2)
    larger = max(CODES, key=lambda method: classifier_count(method, N))
    marks: list[kit.Mark] = []
    for method, name in NAMES.items():
        color, count = _color(lesson, method), classifier_count(method, N)
        counts = [classifier_count(method, n) for n in class_counts]
        side = kit.Side.ABOVE if method == larger else kit.Side.BELOW
        marks += [
            kit.Curve(
                f"growth {method}", (class_counts, counts), color=color, dots=True, legend=name
            ),
            kit.spot(f"count {method}", (N, count), str(count), side, color=color),
        ]
    most = classifier_count("ovo", class_counts[-1])
    x = kit.Axis(_("number of classes N"), 1.6, class_counts[-1] + 0.4, whole=True)
    y = kit.Axis("", -0.12 * most, 1.08 * most, whole=True)
    return kit.plot("growth", _("Classifiers to store"), x, y, marks)


def _rows_read(lesson: OneAgainstState) -> kit.Figure:
    N, marks = len(lesson.code), list[kit.Mark]()
    ticks, first, gap = [], 0.0, max(1, classifier_count("ovo", N) / 5)
    for method, name in NAMES.items():
        rows = lesson.sizes[:, np.newaxis] * np.abs(CODES[method](N))  # (classes, classifiers)
        middle = first + (rows.shape[1] - 1) / 2
        at, total = (middle, rows.sum(axis=0).max()), _("{n} in all", n=rows.sum())
        marks += [
            _stacked_bars(f"read {method}", rows, lesson.samples.styles, first),
            kit.Label(f"total {method}", at, total, color=_color(lesson, method), bold=True),
        ]
        ticks.append(kit.Tick(middle, name))
        first += rows.shape[1] + gap
    x = kit.Axis(_("one bar for each classifier"), -0.8, first - gap - 0.2, tuple(ticks))
    y = kit.Axis("", 0, 1.2 * len(lesson.samples), whole=True)
    return lesson.canvas.keyed(kit.plot("reading", _("Training rows"), x, y, marks))


def _stacked_bars(key: str, parts: Integers, styles: Integers, first_place: float) -> kit.Boxes:
    """An upright bar for each classifier. `parts` (classes, classifiers) are its rows."""
    labels, columns = np.nonzero(parts)
    places, tops = first_place + columns, parts.cumsum(axis=0)[labels, columns]
    bottoms = tops - parts[labels, columns]
    return kit.bars_between(
        key, places - 0.4, places + 0.4, tops, styles[labels], bottoms=bottoms, alpha=0.85
    )
