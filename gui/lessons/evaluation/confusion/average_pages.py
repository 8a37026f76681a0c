"""The pages of the confusion lesson for many classes: each class in turn, then the averages."""

from collections.abc import Sequence

import numpy as np

from gui import kit
from gui.lessons.evaluation.confusion import figures
from gui.lessons.evaluation.confusion.figures import cell_notes
from gui.lessons.evaluation.confusion.pages import f1_line
from gui.lessons.evaluation.confusion.state import MatrixCell, State, measures_of
from gui.lessons.evaluation.shared import measures
from gui.lessons.evaluation.shared.measures import recall_line, share, share_line, shown
from gui.page.arithmetic import Worked, stated, total
from gui.text import Listing, _

PRECISION_STYLE, RECALL_STYLE, BAR_WIDTH = kit.PLUS, kit.MINUS, 0.36
MACRO_P = r"\text{macro-}P = \frac{1}{n}\sum_{i=1}^{n} P_i"
MACRO_R = r"\text{macro-}R = \frac{1}{n}\sum_{i=1}^{n} R_i"
MACRO_F1 = r"\frac{2 \times \text{macro-}P \times \text{macro-}R}{\text{macro-}P + \text{macro-}R}"
MEAN_F1 = r"\frac{1}{n}\sum_{i=1}^{n} F_{1,i}"
MICRO_P = r"\text{micro-}P = \frac{\sum TP_i}{\sum TP_i + \sum FP_i}"
MICRO_R = r"\text{micro-}R = \frac{\sum TP_i}{\sum TP_i + \sum FN_i}"
MICRO_F1 = r"F_1(\text{micro-}P, \text{micro-}R)"


def one_class(lesson: State, label: int) -> kit.Page:
    counts = lesson.confusion.counts(label)
    row = [MatrixCell(label, other) for other in lesson.class_order]
    column = [MatrixCell(other, label) for other in lesson.class_order]
    return kit.Page(
        _("“{name}” against the rest", name=lesson.samples.classes[label]),
        _(
            "Take this class as the positive one. The rest of its column are false "
            "positives, and the rest of its row false negatives."
        ),
        figures.alone(lesson, row + column),
        [measures.precision_and_recall(counts), kit.Formula("", [f1_line(counts)])],
        values={"precision": counts.precision(), "recall": counts.recall()},
        notes=cell_notes(lesson),
    )


def macro(lesson: State) -> kit.Page:
    means, classes = lesson.confusion.macro(), lesson.class_counts().values()
    P, R = [each.precision() for each in classes], [each.recall() for each in classes]
    precision, recall = _mean_line("macro-P", P, means.P), _mean_line("macro-R", R, means.R)
    marks = [
        _bars("P", P, PRECISION_STYLE, -BAR_WIDTH, 0),
        _bars("R", R, RECALL_STYLE, 0, BAR_WIDTH),
        *_level("macro-P", means.P, kit.Color(PRECISION_STYLE)),
        *_level("macro-R", means.R, kit.Color(RECALL_STYLE)),
    ]
    return kit.Page(
        _("Macro average"),
        _("Measure each class, then average. A small class counts as much as a large one."),
        [_by_class(lesson, marks)],
        [kit.Formula(MACRO_P, [precision], "2.12"), kit.Formula(MACRO_R, [recall], "2.13")],
        values={"macro_precision": means.P, "macro_recall": means.R},
        notes=_notes(lesson),
    )


def macro_f1(lesson: State) -> kit.Page:
    means, classes = lesson.confusion.macro(), lesson.class_counts().values()
    P, R = share(means.P), share(means.R)
    joined = share_line("macro-F1", 2 * P * R, P + R, means.F1)
    if means.F1 is None:
        joined = stated(joined.name, joined.result)
    F1 = [each.f_score() for each in classes]
    mean = _mean_line(_("mean F1"), F1, means.mean_F1)
    marks = [
        _bars("F1", F1, kit.NO_CLASS, -BAR_WIDTH, BAR_WIDTH),
        *_level(_("macro-F1, book"), means.F1, kit.FOCUS),
        *_level(_("mean F1"), means.mean_F1, kit.INK),
    ]
    return kit.Page(
        _("Two things are called macro-F1"),
        _(
            "The watermelon book joins macro-P and macro-R. scikit-learn takes the mean of "
            "the classes' own F1, which is never larger. Say which one you report."
        ),
        [_by_class(lesson, marks)],
        [kit.Formula(MACRO_F1, [joined], "2.14"), kit.Formula(MEAN_F1, [mean])],
        values={"macro_f1": means.F1, "mean_f1": means.mean_F1},
    )


def micro(lesson: State) -> kit.Page:
    pooled = lesson.confusion.micro()
    return kit.Page(
        _("Micro average"),
        _(
            "Pool the counts, then measure. Each mistake is one class's FP and another's FN, "
            "so all three equal the accuracy."
        ),
        figures.alone(lesson, lesson.diagonal),
        [
            kit.Formula(MICRO_P, [measures.precision_line(pooled, "micro-P")], "2.15"),
            kit.Formula(MICRO_R, [recall_line(pooled, "micro-R")], "2.16"),
            kit.Formula(MICRO_F1, [f1_line(pooled, "micro-F1")], "2.17"),
        ],
        values={"micro_f1": pooled.f_score()},
        notes=cell_notes(lesson),
    )


def result(lesson: State) -> kit.Page:
    means = lesson.confusion.macro()
    averages = [
        _row(lesson, _("macro (book's F1)"), [means.P, means.R, means.F1], current=True),
        _row(lesson, _("macro (mean F1)"), [means.P, means.R, means.mean_F1], current=True),
        _row(lesson, _("micro"), measures_of(lesson.confusion.micro()), current=True),
    ]
    return kit.Page(
        _("The whole report"),
        _("An average can hide a class that is badly served."),
        figures.closing(lesson),
        table=class_table(lesson, averages),
        notes=_notes(lesson),
    )


def class_table(lesson: State, above: Sequence[kit.TableRow] = ()) -> kit.Table:
    rows = [
        _row(lesson, str(lesson.samples.classes[label]), measures_of(counts))
        for label, counts in lesson.class_counts().items()
    ]
    return kit.Table(["", "P", "R", "F1"], [*above, *rows])


def _row(
    lesson: State, name: str, values: Sequence[float | None], *, current: bool = False
) -> kit.TableRow:
    return kit.TableRow([name, *(shown(each, lesson.digits) for each in values)], current=current)


def _by_class(lesson: State, marks: Sequence[kit.Mark]) -> kit.Figure:
    names = [str(lesson.samples.classes[label]) for label in lesson.class_counts()]
    x, y = kit.Axis.of_names(_("true class"), names), kit.Axis("", 0, 1.05)
    return kit.Figure("by class", _("Each class, and the average"), x, y, marks, legend_lines=1)


def _bars(
    name: str, values: Sequence[float | None], style: int, left: float, right: float
) -> kit.Boxes:
    """`left` and `right` count from each class's place. An undefined value has no height."""
    places = np.arange(len(values), dtype=np.float64)
    tops = np.array([each or 0 for each in values])
    lefts, rights = places + left, places + right
    return kit.bars_between(name, lefts, rights, tops, style, alpha=0.5, legend=name)


def _level(name: str, value: float | None, color: kit.Color) -> list[kit.Mark]:
    return [] if value is None else [kit.level_line(name, value, color=color, width=2, legend=name)]


def _mean_line(name: str, values: Sequence[float | None], mean: float | None) -> Worked:
    return share_line(name, total(map(share, values), most=3), len(values), mean)


def _notes(lesson: State) -> list[str]:
    notes, names, averaged = cell_notes(lesson), lesson.samples.classes, lesson.class_counts()
    if undefined := [names[label] for label in averaged if None in measures_of(averaged[label])]:
        notes.append(
            _(
                "P or R is 0/0 for {names}, and so an average of it is undefined too. "
                "scikit-learn warns, and counts it as 0.",
                names=Listing(undefined),
            )
        )
    if absent := [name for label, name in enumerate(names) if label not in averaged]:
        notes.append(
            _("Neither tested nor predicted, so not averaged: {names}.", names=Listing(absent))
        )
    return notes
