"""What "Try it first" asks in the lesson on Bayes' theorem."""

from algorithms.bayes.joint import Densities, Matches
from algorithms.bayes.rule import log_evidence
from gui import kit
from gui.lessons.bayes.bayes import figures
from gui.lessons.bayes.bayes.likelihood_pages import COUNTED, THEOREM
from gui.lessons.bayes.bayes.state import State
from gui.lessons.bayes.shared import counting
from gui.lessons.bayes.shared.base import largest_labels
from gui.lessons.bayes.shared.logarithms import value_from_log
from gui.page.arithmetic import number
from gui.text import Listing, _


def count(lesson: State, matches: Matches) -> kit.Question:
    label, focus = lesson.likeliest[0], matches.features.tolist()
    givens = counting.count_givens(lesson.samples, matches.counts[0, label], matches.totals[label])
    condition, formula = lesson.condition(matches.features), kit.Formula(COUNTED, givens)
    return counting.count_question(lesson, focus, condition, label, formula, matches.P[0, label])


def density(lesson: State, densities: Densities) -> kit.Question:
    focus = densities.features.tolist()
    values = Listing(map(lesson.sample.condition, focus), most=2)
    return kit.class_question(
        lesson.samples,
        _("In which class is {values} most usual?", values=values),
        _("Leave the priors aside. The density falls with the distance from a class's centre."),
        [figures.gaussians(lesson, densities)],
        largest_labels(densities.log_density[0]),
    )


def posterior(lesson: State) -> kit.Question:
    label = max(lesson.likeliest, key=lambda each: lesson.posteriors[each])
    name, digits = lesson.samples.classes[label], lesson.digits
    share = float(lesson.posteriors[label])
    givens: list[kit.Working] = [
        [f"P({name}) =", number(lesson.model.prior_.P[label])],
        [f"P(x | {name}) =", value_from_log(lesson.log_likelihood[label], digits)],
        ["P(x) =", value_from_log(log_evidence(lesson.log_joint), digits)],
    ]
    return kit.TypeNumber(
        _("Work out P({value} | {name}).", value=name, name=lesson.condition()),
        _("Divide this class's area by all the solid area."),
        [figures.joint_mosaic(lesson)],
        formulas=[kit.Formula(THEOREM, givens)],
        value=share,
        # Three rounded numbers go into it, each off by up to 5 in 1000 at three decimals.
        slack=max(4, 15 * share) * 10.0**-digits.decimals,
    )
