"""What "Try it first" asks in the semi-naive Bayes lesson."""

from algorithms.bayes.pair_counts import Estimate
from gui import kit
from gui.lessons.bayes.semi_naive import figures, working
from gui.lessons.bayes.semi_naive.state import Factor, State
from gui.lessons.bayes.shared import counting
from gui.lessons.bayes.shared.base import largest_labels
from gui.lessons.bayes.shared.logarithms import text_from_log
from gui.text import _


def _count_givens(lesson: State, estimate: Estimate, label: int) -> list[str]:
    """Intervals are too slow to count by eye, however few the rows."""
    given = _(
        "Rows that match: {count} of {total}.",
        count=estimate.counts[label],
        total=estimate.totals[label],
    )
    is_hard = len(lesson.samples) > counting.MOST_COUNTED_BY_EYE or lesson.on_canvas
    return [given] if is_hard else []


def joint(lesson: State, i: int) -> kit.Question:
    samples = lesson.samples
    estimate = lesson.joint(i)
    label = lesson.likeliest[-1]
    sizes = f"|D| = {estimate.totals[label]},  N = {len(samples.classes)}"
    givens = [
        f"{sizes},  Nᵢ = {lesson.model.counts_.sizes[i]}",
        *working.missing_value_notes(lesson, i),
    ]
    return kit.TypeNumber(
        _("Work out {value}.", value=f"P({samples.classes[label]}, {lesson.condition(i)})"),
        _("Count that class's rows with this value, add 1, and divide by the denominator."),
        [figures.rows(lesson, [i])],
        formulas=[working.joint_formula(lesson, givens + _count_givens(lesson, estimate, label))],
        value=float(estimate.P[label]),
    )


def factor(lesson: State, factor: Factor) -> kit.Question:
    estimate, label = factor.estimate, lesson.likeliest[-1]
    givens = [f"Nⱼ = {estimate.added}", *_count_givens(lesson, estimate, label)]
    givens += working.missing_value_notes(lesson, factor.attribute)
    name = working.factor_name(lesson, factor, lesson.samples.classes[label])
    attributes = [each for each in (factor.attribute, factor.parent) if each is not None]
    return kit.TypeNumber(
        _("Work out {value}.", value=name),
        _("Count only rows that meet the conditions after the bar. Add 1 above and Nⱼ below."),
        [figures.rows(lesson, attributes)],
        formulas=[working.factor_formula(factor, givens)],
        value=float(estimate.P[label]),
    )


def first_edge(lesson: State) -> kit.Question:
    edges = lesson.model.edges_
    pairs = sorted(edges[:4], key=lambda edge: (edge.i, edge.j))  # all are in the matrix
    return kit.ChooseOne(
        _("Which of these pairs does the spanning tree join first?"),
        _("The tree is to have the greatest total weight."),
        [figures.information(lesson)],
        options=[working.pair_name(lesson, edge) for edge in pairs],
        right=[place for place, edge in enumerate(pairs) if edge.weight > edges[0].weight - 1e-9],
    )


def winner(lesson: State) -> kit.Question:
    scores = [
        f"{lesson.samples.classes[label]}: {text_from_log(lesson.log_joint[label], lesson.digits)}"
        for label in lesson.likeliest
    ]
    return kit.class_question(
        lesson.samples,
        _("Which class will the new sample get now?"),
        _("The class with the greatest score wins."),
        [figures.terms(lesson) if lesson.opened else figures.rows(lesson)],
        largest_labels(lesson.posteriors),
        [] if lesson.opened else [kit.Formula(working.ONE_PARENT, scores)],  # the terms show them
    )
