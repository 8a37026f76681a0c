"""The first half of the ECOC lesson: the code, and the classifier that each column trains."""

import itertools

import numpy as np

from algorithms.multiclass import codes
from gui import kit
from gui.lessons.multiclass.ecoc.figures import CodeDiagram
from gui.lessons.multiclass.ecoc.state import State
from gui.lessons.multiclass.shared import code_figures
from gui.lessons.multiclass.shared.code_figures import classifier_name, signed
from gui.lessons.multiclass.shared.learner import bending_offers
from gui.page.arithmetic import floor, fraction, stated, typed, worked
from gui.text import Listing, _

MOST_PAIRS = 6


def matrix(lesson: State) -> kit.Page:
    N, L = lesson.code.shape
    return kit.Page(
        _("Give every class a codeword"),
        _(
            "Each of the {classes} classes gets a row of {length} {length:entry|entries}. "
            "Each column is one yes-or-no question, for a two-class learner to answer.",
            classes=N,
            length=L,
        ),
        [code_figures.plain_canvas(lesson), CodeDiagram(lesson, trained=0).figure()],
        [kit.Formula(r"M \in \{{-}1, 0, {+}1\}^{N \times L}", [f"N = {N},  L = {L}"])],
        values={"matrix": lesson.code},
    )


def separation(lesson: State) -> kit.Page:
    classes, code = lesson.samples.classes, lesson.code
    distances = codes.hamming_distances(code, code)
    pairs = sorted(itertools.combinations(range(len(code)), 2), key=lambda pair: distances[pair])
    d_min, corrected = codes.minimum_distance(code), codes.errors_corrected(code)
    values = {"first": classes[pairs[0][0]], "second": classes[pairs[0][1]], "d": kit.exact(d_min)}
    caption = _(
        "The nearest two rows, {first} and {second}, are at distance {d}. This code is not "
        "sure to survive even one wrong answer.",
        **values,
    )
    if corrected:
        caption = _(
            "The nearest two rows, {first} and {second}, are at distance {d}. This code "
            "always survives {errors} wrong {errors:answer|answers}.",
            errors=corrected,
            **values,
        )
    bars = []
    for place, (first, second) in enumerate(pairs[:MOST_PAIRS]):
        name, distance = f"{classes[first]}, {classes[second]}", float(distances[first, second])
        color = kit.MUTED if place else kit.FOCUS
        bars.append(kit.Bar(name, distance, kit.exact(distance), color, current=place == 0))
    rule, lines = "", [stated(_("Minimum distance"), typed(d_min))]
    if code.all():  # the rule holds for binary codes alone
        rule = r"\left\lfloor \frac{d_{\min} - 1}{2} \right\rfloor"
        if d_min:
            lines.append(worked("", floor(fraction(typed(d_min) - 1, 2)), equals=corrected))
    return kit.Page(
        _("How many errors can it correct?"),
        caption,
        [
            CodeDiagram(lesson, trained=0, rows=pairs[0]).leading(),
            kit.bar_chart("pairs", _("Hamming distances between rows"), bars, code.shape[1]),
        ],
        [kit.Formula(rule, lines)],
        values={"minimum_distance": d_min, "errors_corrected": corrected},
        notes=[_describe(flaw) for flaw in lesson.flaws[:3]],
    )


def relabelling(lesson: State, column: int) -> kit.Page:
    signs, lines = lesson.code[:, column], []
    for bit in (1, -1, 0):
        names = Listing(lesson.samples.classes[label] for label in np.flatnonzero(signs == bit))
        if n := int(lesson.sizes[signs == bit].sum()):
            lines.append(_("{bit}:  {names} ({n} {n:row|rows})", bit=signed(bit), names=names, n=n))
    caption = _("This column sorts the classes into two sides, +1 and −1.")
    if not signs.all():
        caption = _("This column sorts the classes into +1 and −1, and leaves out those marked 0.")
    if 1 not in signs or -1 not in signs:
        caption = _describe(codes.BadColumn(column, codes.Flaw.ONE_SIDED))
    return kit.Page(
        _("Column {n}: relabel the points", n=column + 1),
        caption,
        _figures(lesson, column, is_trained=False),
        [kit.Formula(r"y_i' = M_{y_i,\,j}", lines)],
        values={"column": column + 1, "signs": signs},
    )


def training(lesson: State, column: int) -> kit.Page:
    score, name = lesson.column_scores[column], classifier_name(column)
    is_too_hard, offers = lesson.is_too_hard(column), []
    caption = _(
        "A two-class learner is trained on the relabelled points. Its answer will be bit {n}.",
        n=column + 1,
    )
    if lesson.model.learners_[column] is None:
        caption = _describe(codes.BadColumn(column, codes.Flaw.ONE_SIDED))
    elif is_too_hard:
        caption = _(
            "{name} cannot learn this split: it gives the wrong bit to {share} of {worst}. "
            "The column is marked, since it will add errors.",
            name=name,
            share=kit.percent(score.wrong_shares.max()),
            worst=lesson.samples.classes[score.wrong_shares.argmax()],
        )
        offers = bending_offers(lesson.settings)
    lines = [kit.accuracy_line(score.right, score.trained_on)] if score.trained_on else []
    return kit.Page(
        _("Column {n}: train {name}", n=column + 1, name=name),
        caption,
        _figures(lesson, column, is_trained=True),
        [kit.Formula(r"f_j(x) \in \{{-}1, {+}1\}", lines)],
        values={"column": column + 1, "accuracy": score.accuracy, "learned": not is_too_hard},
        offers=offers,
        alarm=is_too_hard,
    )


def _figures(lesson: State, column: int, *, is_trained: bool) -> list[kit.Figure]:
    return [
        code_figures.column_canvas(lesson, column, trained=is_trained),
        CodeDiagram(lesson, trained=column + is_trained, column=column).figure(),
    ]


def _describe(flaw: codes.BadColumn) -> str:
    name = classifier_name(flaw.column)
    if flaw.twin is None:
        return _("{name} lacks a +1 or a −1, so it has nothing to learn.", name=name)
    return _(
        "{name} splits the classes just as {twin} does, so the two will err together.",
        name=name,
        twin=classifier_name(flaw.twin),
    )
