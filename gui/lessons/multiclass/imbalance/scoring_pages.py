"""The imbalance lesson's pages that set up the test, and that score a model on it."""

from collections.abc import Sequence
from dataclasses import astuple, replace

import numpy as np

from algorithms.evaluation.confusion import Counts
from algorithms.multiclass.imbalance import Counted
from gui import kit
from gui.lessons.multiclass.imbalance import figures
from gui.lessons.multiclass.imbalance.settings import METHOD, REMEDIES, THRESHOLD, USUAL_THRESHOLD
from gui.lessons.multiclass.imbalance.state import State, measures_and_counts
from gui.lessons.multiclass.shared.learner import bending_offers
from gui.page.arithmetic import Expression, fraction, given, percentage, typed, worked
from gui.text import _

FEW_POSITIVES = 10  # with fewer in the test, one row moves the recall by over ten points
WEAK_F1 = 0.3  # below this, a learner that can bend is worth a try


def counts(lesson: State) -> kit.Page:
    (negatives, positives), canvas = lesson.totals, lesson.canvas
    marks = [canvas.points(), replace(figures.other_points(lesson), hollow=False)]
    figure = replace(canvas.figure([]), marks=marks, legend=canvas.class_legend())
    ratio = given(Counted(negatives, positives).ratio())
    line = worked(_("Negatives per positive"), fraction(negatives, positives), equals=ratio)
    notes = []
    if n := len(lesson.set_aside):
        note = _("{n} faded {n:row is|rows are} set aside to reach the ratio.", n=n)
        if len(lesson.unsplit.test_rows):  # the table's own test rows are all kept
            note = _(
                "{n} faded {n:row is|rows are} set aside, for the training rows to reach "
                "the ratio.",
                n=n,
            )
        notes.append(note)
    return kit.Page(
        _("{negatives} against {positives}", negatives=negatives, positives=positives),
        _(
            "The positive class, the one to be found, is {name}. It makes up {share} of the rows.",
            name=lesson.samples.classes[1],
            share=kit.percent(positives / (negatives + positives)),
        ),
        [figure, figures.class_bars(lesson, "sizes", _("All rows"), lesson.totals)],
        [kit.Formula("", [line])],
        notes=notes,
    )


def split(lesson: State) -> kit.Page:
    samples, sizes = lesson.samples, lesson.sizes
    caption = _(
        "The same share of each class, as near as can be, is held out at random. These hollow "
        "rows are never resampled, and every method is scored on them."
    )
    if len(lesson.unsplit.test_rows):
        caption = _(
            "The table's own held-out rows are the test. These hollow rows are never "
            "resampled, and every method is scored on them."
        )
    table = kit.table(
        [_("Class"), _("Training rows"), _("Test rows")],
        range(2),
        lambda k: [str(samples.classes[k]), str(sizes[k]), str(lesson.test_sizes[k])],
        rows=lambda k: samples.test_rows[lesson.is_positive == k],
    )
    return kit.Page(
        _("Hold out the test rows first"),
        caption,
        [figures.plain_canvas(lesson)],
        [kit.Formula(r"m^+, \; m^-", [f"m⁺ = {sizes[1]},  m⁻ = {sizes[0]}"])],
        table,
        values={"test_rows": samples.test_rows + 1},
    )


def always_negative(lesson: State) -> kit.Page:
    samples, confusion = lesson.samples, lesson.always_negative
    never = np.zeros_like(lesson.is_positive)
    bounds = np.array([[-np.inf, -np.inf, np.inf, np.inf]])
    everywhere = kit.Boxes("everywhere", bounds, samples.styles[:1], 0.08)
    return kit.Page(
        _("Always answer {name}", name=samples.classes[0]),
        _(
            "This answer needs no learning. Its accuracy is {accuracy}, and it finds no "
            "{name}. Nothing is called positive, so the precision is undefined.",
            accuracy=figures.score_text(confusion.accuracy()),
            name=samples.classes[1],
        ),
        [figures.canvas(lesson, [everywhere, figures.faded_points(lesson)], never)],
        [_measures_formula(confusion, whole=True)],
        values=measures_and_counts(confusion),
    )


def score(lesson: State, method: str) -> kit.Page:
    confusion, plain = lesson.confusion(method), lesson.confusion("none")
    caption = _(
        "It finds {found} of the {positives} positive test {positives:row|rows}, against "
        "{before} without a remedy. False alarms go from {old} to {new}.",
        positives=lesson.test_sizes[1],
        found=confusion.TP,
        before=plain.TP,
        old=plain.FP,
        new=confusion.FP,
    )
    side = figures.score_table(lesson, method)
    if method == "none":
        side = figures.probability_strip(lesson, lesson.probabilities[method])
        caption = _(
            "The accuracy is {accuracy}. For a rare class, look at the recall too: the model "
            "finds {found} of the {positives} positive test {positives:row|rows}.",
            accuracy=figures.score_text(confusion.accuracy()),
            positives=lesson.test_sizes[1],
            found=confusion.TP,
        )
    return kit.Page(
        _("{remedy}: the test", remedy=REMEDIES[method].name),
        caption,
        [_test_canvas(lesson, method, figures.model_marks(lesson, method)), side],
        [_measures_formula(confusion)],
        values=measures_and_counts(confusion),
    )


def threshold(lesson: State) -> kit.Page:
    method, t = lesson.settings[METHOD], lesson.settings[THRESHOLD]
    confusion = lesson.confusion(method, t)
    strip = figures.probability_strip(lesson, lesson.probabilities[method], t, movable=True)
    canvas = _test_canvas(lesson, method, figures.model_marks(lesson, method, t), final=True)
    return kit.Page(
        _("{remedy}: move the threshold", remedy=REMEDIES[method].name),
        _(
            "As the threshold falls, the positives found can only rise, and so can the "
            "false alarms."
        ),
        [strip, canvas],
        [_measures_formula(confusion)],
        values={"threshold": t, **measures_and_counts(confusion)},
    )


def comparison(lesson: State) -> kit.Page:
    chosen, t = lesson.settings[METHOD], lesson.settings[THRESHOLD]
    boundaries = [figures.boundary(lesson, method) for method in REMEDIES]
    canvas = _test_canvas(lesson, chosen, [lesson.sides(chosen, t), *boundaries], final=True)
    final = kit.Result(f"{REMEDIES[chosen].name},  t = {kit.exact(t)}")
    caution = _(
        "With only {n} positive test {n:row|rows}, another seed may well rank the "
        "remedies differently.",
        n=lesson.test_sizes[1],
    )
    f1 = lesson.confusion(chosen, t).f_score()
    return kit.Page(
        _("All five on the same test"),
        _(
            "Each boundary has the colour of its name in the scores. Choose by what a missed "
            "positive (FN) costs against a false alarm (FP)."
        ),
        [canvas, figures.score_table(lesson, chosen, final=True)],
        [kit.Formula("y > t", [[_("Final model"), "→", final]])],
        values=lesson.result(),
        notes=[caution] if lesson.test_sizes[1] < FEW_POSITIVES else [],
        offers=bending_offers(lesson.settings) if f1 is not None and f1 < WEAK_F1 else [],
    )


def _test_canvas(
    lesson: State, method: str, model_marks: Sequence[kit.Mark], *, final: bool = False
) -> kit.Figure:
    t = lesson.settings[THRESHOLD] if final else USUAL_THRESHOLD
    marks = [*model_marks, figures.faded_points(lesson)]
    return figures.canvas(lesson, marks, lesson.probabilities[method] > t, final=final)


def _measures_formula(confusion: Counts, *, whole: bool = False) -> kit.Formula:
    """Recall and precision and, if `whole`, accuracy and F1."""
    TP, FN, FP, TN = map(typed, astuple(confusion))

    def line(name: str, quotient: Expression, value: float | None) -> kit.Working:
        return worked(name, quotient, equals=percentage(np.nan if value is None else value))

    lines = [
        line(_("Recall"), fraction(TP, TP + FN), confusion.recall()),
        line(_("Precision"), fraction(TP, TP + FP), confusion.precision()),
    ]
    if whole:
        right, accuracy = fraction(TP + TN, sum(astuple(confusion))), confusion.accuracy()
        assert accuracy is not None  # the split always leaves a test row
        lines.insert(0, [worked(_("Accuracy"), right, equals=accuracy), "=", percentage(accuracy)])
        lines.append(line("F1", fraction(2 * TP, 2 * TP + FP + FN), confusion.f_score()))
    return kit.Formula(r"R = \frac{TP}{TP + FN}, \;\; P = \frac{TP}{TP + FP}", lines)
