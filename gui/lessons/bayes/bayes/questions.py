"""What "Try it first" asks in the lesson on Bayes' theorem."""

from algorithms.bayes.joint import Densities, Matches
from algorithms.bayes.rule import log_evidence
from gui import kit
from gui.lessons.bayes.bayes import figures
from gui.lessons.bayes.bayes.likelihood_pages import COUNTED, JOINT_DENSITY, THEOREM
from gui.lessons.bayes.bayes.state import State
from gui.lessons.bayes.shared import counting, wording
from gui.lessons.bayes.shared.base import largest_labels
from gui.lessons.bayes.shared.logarithms import text_from_log, value_from_log
from gui.page.arithmetic import number
from gui.text import Listing, _


def count(lesson: State, matches: Matches) -> kit.Question:
    label, focus = lesson.likeliest[0], matches.features.tolist()
    givens = counting.count_givens(lesson.samples, matches.counts[0, label], matches.totals[label])
    givens += counting.missing_value_notes(lesson.samples, matches.totals)
    condition, formula = lesson.condition(matches.features), kit.Formula(COUNTED, givens)
    return counting.count_question(lesson, focus, condition, label, formula, matches.P[0, label])


def _density_givens(lesson: State, densities: Densities) -> kit.Formula:
    x, logs = lesson.sample.values[densities.features], densities.log_density[0]
    if len(x) == 1:
        givens = wording.bell_givens(lesson, lesson.curves.mu, lesson.curves.sigma, logs)
        return kit.Formula(wording.DENSITY.replace("x_i", "x"), givens)
    lines = []
    for label in wording.densest(logs):
        name, normal = lesson.samples.classes[label], densities.normals[label]
        distance = lesson.digits(normal.squared_distance(x.reshape(1, -1))[0])
        determinant = text_from_log(normal.log_determinant, lesson.digits)
        lines.append(f"{name}: r² = {distance},  |Σ| = {determinant}")
    return kit.Formula(JOINT_DENSITY, ["r² = (x − μ)ᵀΣ⁻¹(x − μ)", *lines])


def density(lesson: State, densities: Densities) -> kit.Question:
    focus = densities.features.tolist()
    values = Listing(map(lesson.sample.condition, focus), most=2)
    return kit.class_question(
        lesson.samples,
        _("In which class is {values} most usual?", values=values),
        _("Leave the priors aside. A class's width counts, as well as the distance to its centre."),
        [figures.gaussians(lesson, densities)],
        largest_labels(densities.log_density[0]),
        [_density_givens(lesson, densities)],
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
