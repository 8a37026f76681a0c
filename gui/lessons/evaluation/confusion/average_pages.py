"""The pages of the confusion lesson for many classes: each class in turn, then the averages."""

from collections.abc import Sequence

from gui import kit
from gui.lessons.evaluation.confusion.figures import cell_notes, with_matrix
from gui.lessons.evaluation.confusion.pages import f1_line, recall_formula, recall_line
from gui.lessons.evaluation.confusion.state import MatrixCell, State, measures_of
from gui.lessons.evaluation.shared import measures
from gui.lessons.evaluation.shared.measures import share, share_line, shown
from gui.page.arithmetic import Worked, stated, total
from gui.text import Listing, _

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
        with_matrix(lesson, row + column, third=_f1_bars(lesson, label)),
        [
            measures.precision_formula(counts),
            recall_formula(counts),
            kit.Formula("", [f1_line(counts)]),
        ],
        values={"precision": counts.precision(), "recall": counts.recall()},
        notes=cell_notes(lesson),
    )


def macro(lesson: State) -> kit.Page:
    means, classes = lesson.confusion.macro(), lesson.class_counts().values()
    precision = _mean_line("macro-P", [each.precision() for each in classes], means.P)
    recall = _mean_line("macro-R", [each.recall() for each in classes], means.R)
    return kit.Page(
        _("Macro average"),
        _("Measure each class, then average. A small class counts as much as a large one."),
        with_matrix(lesson, third=_bars(lesson, {"macro-P": means.P, "macro-R": means.R})),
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
    mean = _mean_line(_("mean F1"), [each.f_score() for each in classes], means.mean_F1)
    bars = _bars(lesson, {_("macro-F1, book"): means.F1, _("mean F1"): means.mean_F1})
    return kit.Page(
        _("Two things are called macro-F1"),
        _(
            "The watermelon book joins macro-P and macro-R. scikit-learn takes the mean of "
            "the classes' own F1, which is never larger. Say which one you report."
        ),
        with_matrix(lesson, third=bars),
        [kit.Formula(MACRO_F1, [joined], "2.14"), kit.Formula(MEAN_F1, [mean])],
        values={"macro_f1": means.F1, "mean_f1": means.mean_F1},
        notes=_notes(lesson),
    )


def micro(lesson: State) -> kit.Page:
    pooled = lesson.confusion.micro()
    P, R, F1 = measures_of(pooled)
    bars = _bars(lesson, {"micro-P": P, "micro-R": R, "micro-F1": F1})
    return kit.Page(
        _("Micro average"),
        _(
            "Pool the counts, then measure. Each mistake is one class's FP and another's FN, "
            "so all three equal the accuracy."
        ),
        with_matrix(lesson, lesson.diagonal, third=bars),
        [
            kit.Formula(MICRO_P, [measures.precision_line(pooled, "micro-P")], "2.15"),
            kit.Formula(MICRO_R, [recall_line(pooled, "micro-R")], "2.16"),
            kit.Formula(MICRO_F1, [f1_line(pooled, "micro-F1")], "2.17"),
        ],
        values={"micro_f1": F1},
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
        _("An average can hide a class that is badly served. Click a cell to see its rows."),
        with_matrix(lesson, third=_f1_bars(lesson)),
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


def _f1_bars(lesson: State, current: int | None = None) -> kit.Figure:
    """As far as the current class, or else of all."""
    classes = lesson.class_counts()
    F1 = [
        counts.f_score() if current is None or label <= current else None
        for label, counts in classes.items()
    ]
    texts = ["" if each is None else lesson.digits.fixed(each) for each in F1]
    return kit.class_chart(
        "f1", _("Each class's F1"), lesson.samples, F1, texts, current=[current], labels=[*classes]
    )


def _bars(lesson: State, values: dict[str, float | None]) -> kit.Figure:
    digits, accuracy = lesson.digits, lesson.confusion.accuracy()
    bars = [kit.Bar(name, value, shown(value, digits), kit.MODEL) for name, value in values.items()]
    bars.append(kit.Bar(_("Accuracy"), accuracy, digits.fixed(accuracy)))
    return kit.bar_chart("averages", _("Averages"), bars, 1)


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
