"""What OvO and OvR cost: the classifiers to keep, and the rows that each has to read."""

import numpy as np

from algorithms.multiclass import codes
from gui import kit
from gui.lessons.multiclass.shared.code_figures import stacked_bars
from gui.lessons.multiclass.shared.code_state import CodeState
from gui.lessons.multiclass.shared.one_against_pages import boundaries
from gui.page.arithmetic import fraction, stated, typed, worked
from gui.text import _

CODES = {"ovo": codes.one_vs_one, "ovr": codes.one_vs_rest}
NAMES = {"ovo": "OvO", "ovr": "OvR"}
LEAST_CLASSES_PLOTTED = 8  # enough to see the two curves part


def classifier_count(method: str, class_count: int) -> int:
    return int(CODES[method](class_count).shape[1])


def cost(lesson: CodeState) -> kit.Page:
    N, m = len(lesson.code), len(lesson.samples)
    ovo, ovr = (codes.cost(make(N), lesson.sizes) for make in CODES.values())
    stored = [
        worked("OvO:", fraction(typed(N) * (N - 1), 2), equals=ovo.classifiers),
        stated("OvR:", ovr.classifiers),
    ]
    read = [
        worked("OvO:", typed(N - 1) * m, equals=ovo.rows),
        worked("OvR:", typed(N) * m, equals=ovr.rows),
    ]
    canvas = lesson.canvas.figure([*boundaries(lesson), lesson.canvas.points()])
    return kit.Page(
        _("The cost of OvO and OvR"),
        _(
            "From four classes on, OvO has more classifiers to store and ask, but each learns "
            "from only two classes, so it reads fewer rows in all."
        ),
        [canvas, _classifier_curves(lesson), _rows_read(lesson)],
        [
            kit.Formula(r"\frac{N(N-1)}{2}, \quad N", stored),
            kit.Formula(r"(N-1)\,m, \quad N\,m", read),
        ],
        values={
            "classifiers": {"ovo": ovo.classifiers, "ovr": ovr.classifiers},
            "rows": {"ovo": ovo.rows, "ovr": ovr.rows},
        },
    )


def _color(lesson: CodeState, method: str) -> kit.Color:
    return kit.MODEL if method == lesson.model.code else kit.MUTED


def _classifier_curves(lesson: CodeState) -> kit.Figure:
    N = len(lesson.code)
    class_counts = range(2, max(LEAST_CLASSES_PLOTTED, N + 2) + 1)
    larger = max(CODES, key=lambda method: classifier_count(method, N))
    marks: list[kit.Mark] = []
    for method, name in NAMES.items():
        color, count = _color(lesson, method), classifier_count(method, N)
        counts = [classifier_count(method, n) for n in class_counts]
        side = kit.Side.ABOVE if method == larger else kit.Side.BELOW
        marks += [
            kit.Curve(f"growth {method}", (class_counts, counts), color=color, legend=name),
            kit.spot(f"count {method}", (N, count), str(count), side, color=color),
        ]
    most = classifier_count("ovo", class_counts[-1])
    x = kit.Axis(_("number of classes N"), 1.6, class_counts[-1] + 0.4, whole=True)
    y = kit.Axis("", -0.12 * most, 1.08 * most, whole=True)
    return kit.plot("growth", _("Classifiers to store"), x, y, marks)


def _rows_read(lesson: CodeState) -> kit.Figure:
    N, marks = len(lesson.code), list[kit.Mark]()
    ticks, first, gap = [], 0.0, max(1, classifier_count("ovo", N) / 5)
    for method, name in NAMES.items():
        rows = lesson.sizes[:, np.newaxis] * np.abs(CODES[method](N))  # (classes, classifiers)
        middle = first + (rows.shape[1] - 1) / 2
        at, total = (middle, rows.sum(axis=0).max()), _("{n} in all", n=rows.sum())
        marks += [
            stacked_bars(f"read {method}", rows, lesson.samples.styles, first),
            kit.Label(f"total {method}", at, total, color=_color(lesson, method), bold=True),
        ]
        ticks.append(kit.Tick(middle, name))
        first += rows.shape[1] + gap
    x = kit.Axis(_("one bar for each classifier"), -0.8, first - gap - 0.2, tuple(ticks))
    y = kit.Axis("", 0, 1.2 * len(lesson.samples), whole=True)
    return kit.plot("reading", _("Training rows"), x, y, marks)
