"""The pages of the semi-naive Bayes lesson that count the factors, multiply them and decide."""

from functools import partial

import numpy as np

from algorithms.bayes.dependence import Parents
from algorithms.bayes.semi_naive import Term
from gui import kit
from gui.lessons.bayes.semi_naive import figures, graph, working
from gui.lessons.bayes.semi_naive.settings import PRINTING
from gui.lessons.bayes.semi_naive.state import Factor, State
from gui.lessons.bayes.shared import counting, data_view, wording
from gui.lessons.bayes.shared.base import largest_labels
from gui.lessons.bayes.shared.logarithms import from_logs, value_from_log
from gui.page.arithmetic import total_over
from gui.text import Text, _


def _key(lesson: State, attribute: int) -> str:
    """As the book's printed values are listed."""
    return f"{lesson.samples.names[attribute].original}={lesson.sample.key(attribute)}"


def prior(lesson: State) -> kit.Page:
    data = figures.with_cuts(lesson, counting.class_shares(lesson))
    return counting.prior_page(lesson, [data], alpha=1)


def joint(lesson: State, i: int) -> kit.Page:
    samples = lesson.samples
    estimate = lesson.joint(i)
    is_early = lesson.model.early_printing
    quantities = [
        wording.probability(
            f"{wording.class_key(samples, label)},{_key(lesson, i)}",
            f"{samples.classes[label]}, {lesson.sample.text(i)}",
            estimate.P[label],
            lesson.digits,
        )
        for label in lesson.likeliest
    ]
    last = lesson.likeliest[-1]
    other = lesson.digits(lesson.joint(i, early_printing=not is_early).P[last])
    note = _(
        "The book's printings 1 to 9 divide by |D| + Nᵢ, which gives {value} for “{name}”.",
        value=other,
        name=samples.classes[last],
    )
    offer = kit.Offer(Text("Follow printings 1 to 9"), (PRINTING.to("early"),))
    if is_early:
        note = _(
            "The book's later printings divide by |D| + N·Nᵢ, which gives {value} for “{name}”.",
            value=other,
            name=samples.classes[last],
        )
        offer = kit.Offer(Text("Follow the later printings"), (PRINTING.to("later"),))
    return kit.Page(
        f"P(c, {lesson.condition(i)})",
        _(
            "A term starts from the share of all rows that have both the class and the "
            "super-parent's value. Every count gets 1 more, so that none is 0."
        ),
        [figures.rows(lesson, [i], estimate)],
        [working.joint_formula(lesson, working.estimate_lines(lesson, estimate))],
        values={"joint": estimate.P},
        quantities=quantities,
        notes=[note, *working.missing_value_notes(lesson, i)],
        offers=[offer],
    )


def factor(lesson: State, factor: Factor) -> kit.Page:
    samples, estimate = lesson.samples, factor.estimate
    j, i = factor.attribute, factor.parent
    shown = [figures.rows(lesson, [j] if i is None else [j, i], estimate)]
    caption = _("It has no parent here, so it is counted over all the rows of each class.")
    quantities = []
    if i == j:
        caption = _(
            "The book's product includes the super-parent itself. All its rows match, so only the "
            "correction can bring this factor below 1."
        )
    elif i is not None:
        caption = _(
            "In each class, keep the rows with {parent}. Count those of them with {value}.",
            parent=lesson.condition(i),
            value=lesson.condition(j),
        )
        shown.append(figures.effect_of_parent(lesson, factor))
        quantities = [
            wording.probability(
                f"{_key(lesson, j)}|{wording.class_key(samples, label)},{_key(lesson, i)}",
                f"{lesson.sample.text(j)} | {samples.classes[label]}, {lesson.sample.text(i)}",
                estimate.P[label],
                lesson.digits,
            )
            for label in lesson.likeliest
        ]
    return kit.Page(
        working.factor_name(lesson, factor),
        caption,
        shown,
        [working.factor_formula(factor, working.estimate_lines(lesson, estimate))],
        values={"feature": samples.names[j], "factors": estimate.P},
        quantities=quantities,
        notes=working.missing_value_notes(lesson, j),
    )


def product(lesson: State) -> kit.Page:
    first = lesson.model.counts_.prior()
    lines = working.product_lines(lesson, first, lesson.opened_factors(), lesson.log_joint)
    return kit.Page(
        _("Multiply them up"),
        _("Each class's score is its prior times all its factors."),
        [graph.directed(lesson, lesson.parents)],
        [kit.Formula(working.ONE_PARENT, lines, "7.21")],
        values={"scores": from_logs(lesson.log_joint)},
    )


def term(lesson: State, term: Term) -> kit.Page:
    i, logs = term.parent, term.log_product[0]
    name = lesson.samples.names[i]
    caption = _("The same counting, with “{name}” as the super-parent.", name=name)
    if term is lesson.opened:
        caption = _("Multiply them up. This is one SPODE's score, and one term of AODE's sum.")
    lines = working.product_lines(lesson, lesson.joint(i), lesson.term_factors(term), logs)
    return kit.Page(
        _("The term of “{name}”", name=name),
        caption,
        [graph.directed(lesson, Parents.star(i, len(lesson.codes)))],
        [kit.Formula(working.term_latex(lesson), lines)],
        values={"parent": name, "term": from_logs(logs)},
    )


def total(lesson: State) -> kit.Page:
    as_value = partial(value_from_log, digits=lesson.digits)
    lines = []
    for label in lesson.likeliest:
        added = total_over(as_value, [each.log_product[0, label] for each in lesson.used_terms])
        lines.append(lesson.class_line(label, added, equals=as_value(lesson.log_joint[label])))
    latex = rf"P(c \mid x) \propto \sum_i {working.term_latex(lesson)}"
    return kit.Page(
        _("Add the terms up"),
        _("No super-parent has to be chosen: where one misleads, the others can outweigh it."),
        [figures.terms(lesson)],
        [kit.Formula(latex, lines, "7.23")],
        values={"scores": from_logs(lesson.log_joint)},
    )


def decision(lesson: State) -> kit.Page:
    naive = largest_labels(lesson.naive_posteriors)[-1]
    caption = _("Divided by their sum, the scores are the posteriors. Naive Bayes agrees.")
    if naive != lesson.winner:
        caption = _(
            "Divided by their sum, the scores are the posteriors. Naive Bayes said “{name}”: the "
            "dependencies have changed the answer.",
            name=lesson.samples.classes[naive],
        )
    data = data_view.by_class(lesson, lit=lesson.samples.y == lesson.winner, decided=True)
    shown = [figures.with_cuts(lesson, data), figures.posteriors(lesson)]
    formula = kit.Formula("", wording.posterior_lines(lesson))
    return wording.decision_page(lesson, caption, shown, formula)


def result(lesson: State) -> kit.Page:
    samples = lesson.samples
    right, naive_right = lesson.predicted == samples.y, lesson.naive_predicted == samples.y
    lines = [kit.accuracy_line(int(naive_right.sum()), len(samples), _("Naive Bayes"))]
    if len(samples.test_rows):
        codes = lesson.model.codes(samples.features_of(samples.test_rows))
        predicted = lesson.labels_of(lesson.model.naive(codes))
        tested = predicted == samples.targets_of(samples.test_rows)
        lines.append(kit.accuracy_line(int(tested.sum()), len(tested), _("Naive Bayes, held out")))
    caption = _(
        "It is right on more training rows than naive Bayes. But finer counts fit chance too, so "
        "only held-out rows can confirm the gain."
    )
    if right.sum() <= naive_right.sum():
        caption = _(
            "On the training rows it does no better than naive Bayes. One parent cannot help "
            "where the attributes are independent, or where three or more act together."
        )
    offers = []
    if (mended := np.flatnonzero(right & ~naive_right)).size:
        changes = lesson.sample.changed(dict(enumerate(samples.X[mended[0]])))
        offers.append(kit.Offer(Text("A row that naive Bayes gets wrong"), changes))
    return kit.Page(
        _("The {method} classifier", method=lesson.method),
        caption,
        [figures.with_cuts(lesson, data_view.judged(lesson))],
        [wording.summary(lesson, *lines)],
        values={"accuracy": right.mean()},
        offers=offers,
    )
