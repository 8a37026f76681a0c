"""What "Try it first" asks in the naive Bayes lesson."""

from algorithms.bayes.conditionals import Frequencies, Gaussians
from gui.kit.questions import class_question
from gui.lessons.bayes.naive_bayes.factors import FactorPages
from gui.lessons.bayes.naive_bayes.pages import RULE
from gui.lessons.bayes.naive_bayes.stage import Stage
from gui.lessons.bayes.shared.prior import prior_question
from gui.lessons.bayes.shared.wording import DENSITY, leaders
from gui.page.numbers import exact
from gui.page.page import Formula
from gui.page.questions import Question, TypeNumber
from gui.text import _


def prior(stage: Stage) -> Question:
    model = stage.model
    return prior_question(stage.lesson, model.prior_, stage.data.whole(), model.smoothing)


def count(pages: FactorPages, table: Frequencies) -> Question:
    stage, samples = pages.stage, pages.stage.lesson.samples
    label, position = stage.worked[-1], pages.position(table)
    given = []
    if len(samples) > 20:  # too many to count by eye
        matches, total = table.counts[position, label], table.counts[:, label].sum()
        given.append(
            _(
                "{count} of its {total} {total:row|rows} {count:matches|match}.",
                count=matches,
                total=total,
            )
        )
    if stage.model.smoothing:
        given.append(f"α = {exact(stage.model.smoothing)},  Nᵢ = {len(table.values)}")
    return TypeNumber(
        _(
            "Work out P({value} | {name}).",
            value=stage.condition(pages.feature),
            name=samples.classes[label],
        ),
        _("Look only at that class's rows. What share of them match?"),
        [stage.data.by_class(focus=[pages.feature]), stage.sample.figure([pages.feature])],
        formulas=[Formula(pages.count(table).formulas[0].latex, given)],
        value=float(table.P[position, label]),
    )


def density(pages: FactorPages, bells: Gaussians) -> Question:
    stage, page = pages.stage, pages.gaussian(bells)
    return class_question(
        stage.lesson.samples,
        _(
            "Which class gets the largest factor from {value}?",
            value=stage.sample.condition(pages.feature),
        ),
        _("Find the value on the axis, and see which curve is highest there."),
        page.figures[:3],
        leaders(pages.log_factor),
        [Formula(DENSITY)],
    )


def winner(stage: Stage) -> Question:
    """Asked before the first factor, since the running products soon show the answer."""
    return class_question(
        stage.lesson.samples,
        _("Have a guess: which class will the new sample get?"),
        _("See in which class each of its values is more usual, and remember the priors."),
        [stage.data.by_class(), stage.sample.figure()],
        leaders(stage.posteriors[-1]),
        [Formula(RULE)],
    )
