"""The pages of the naive Bayes lesson that bring in one feature's factor."""

from collections.abc import Sequence

import numpy as np

from algorithms.bayes.conditionals import Frequencies, Gaussians, Uninformative, WordShares
from gui import kit
from gui.lessons.bayes.naive_bayes import figures
from gui.lessons.bayes.naive_bayes.settings import SMOOTH
from gui.lessons.bayes.naive_bayes.state import State
from gui.lessons.bayes.shared import counting, data_view, wording
from gui.lessons.bayes.shared.densities import ClassDensities
from gui.lessons.bayes.shared.logarithms import from_logs, value_from_log
from gui.page.arithmetic import number, typed, worked
from gui.page.grid import window
from gui.text import Listing, _

MOST_GROUPS = 5  # of bars


def power_text(exponent: float) -> str:
    return kit.superscript(int(exponent)) if exponent.is_integer() else f"^{kit.exact(exponent)}"


def count_formula(alpha: float, lines: Sequence[kit.Working]) -> kit.Formula:
    if alpha:
        latex = r"P(x_i \mid c) = \frac{|D_{c,x_i}| + \alpha}{|D_c| + \alpha N_i}"
        return kit.Formula(latex, lines, "7.20")
    return kit.Formula(r"P(x_i \mid c) = \frac{|D_{c,x_i}|}{|D_c|}", lines, "7.17")


def count(lesson: State, feature: int, table: Frequencies) -> kit.Page:
    samples, alpha = lesson.samples, lesson.model.smoothing
    column, position = samples.features[feature], lesson.value_position(feature, table)
    counts, totals = table.counts[position], table.counts.sum(axis=0)
    lines = []
    for label in lesson.likeliest:
        share = counting.counted(counts[label], totals[label], alpha, len(table.values))
        lines.append(lesson.class_line(label, share, equals=table.P[position, label]))
    caption = _("In each class, count the rows that have the new sample's value.")
    if alpha:
        caption = _(
            "Count the rows with the new sample's value, as if each of the {n} values had been "
            "seen {alpha} more {alpha:time|times} in every class.",
            n=len(table.values),
            alpha=kit.exact(alpha),
        )
    shown = window(len(table.values), position, MOST_GROUPS)
    notes = counting.missing_value_notes(samples, totals)
    if table.presence:
        names = ["≤ 0", "> 0"]
        notes.insert(0, _("Bernoulli looks only at whether a value is above 0."))
    else:
        names = [column.text_of(table.values[each]) for each in shown]
    title = f"P({column.name} | c)"
    bars = figures.share_bars(lesson, title, names, table.P[list(shown)], shown.index(position))
    details = counting.count_texts(counts, totals)
    data = data_view.by_class(lesson, details, [feature], lesson.matching_rows(feature))
    return _page(lesson, feature, caption, [data, bars], count_formula(alpha, lines), notes)


def word(lesson: State, feature: int, shares: WordShares) -> kit.Page:
    samples, times = lesson.samples, float(lesson.sample.values[feature])
    lines = []
    for label in lesson.likeliest:
        theta = number(shares.theta[label])
        share = counting.counted(
            shares.counts[label], shares.totals[label], shares.alpha, shares.words
        )
        factor = value_from_log(lesson.log_factor(feature)[label], lesson.digits)
        lines.append(worked(f"{samples.classes[label]}: θ", share, equals=theta))
        lines.append(worked(f"θ{power_text(times)}", theta ** typed(times), equals=factor))
    conditionals = enumerate(lesson.model.conditionals_)
    words = {place: each for place, each in conditionals if isinstance(each, WordShares)}
    places = window(len(words), list(words).index(feature), MOST_GROUPS)
    shown = list(words)[places.start : places.stop]
    names = [str(samples.names[each]) for each in shown]
    thetas = np.array([words[each].theta for each in shown])
    bars = figures.share_bars(lesson, _("Each word's share θ"), names, thetas, shown.index(feature))
    details = counting.count_texts(shares.counts, shares.totals)
    data = data_view.by_class(lesson, details, [feature], samples.X[:, feature] > 0)
    caption = _(
        "θ is this word's share of all the words counted in a class. It is multiplied in "
        "once for each time that the new sample has the word."
    )
    formula = kit.Formula(r"P(x \mid c) \propto \prod_i \theta^{x_i}", lines)
    return _page(lesson, feature, caption, [data, bars], formula)


def gaussian(lesson: State, feature: int, bells: Gaussians) -> kit.Page:
    samples, name = lesson.samples, lesson.samples.names[feature]
    quantities = [
        kit.Quantity(
            f"{kind}({name.original}|{wording.class_key(samples, label)})",
            f"{symbol}({samples.classes[label]})",
            float(values[label]),
            lesson.digits(values[label]),
        )
        for label in lesson.likeliest
        for kind, symbol, values in (("mean", "μ", bells.mu), ("sd", "σ", bells.sigma))
    ]
    curves = ClassDensities(samples, feature, bells.mu, bells.sigma)
    return kit.Page(
        _("A Gaussian for {name}", name=name),
        str(wording.WHY_GAUSSIANS),
        [curves.figure(curves.means(lesson.likeliest))],
        [wording.moments_formula(lesson, curves, bells.flat)],
        values={"feature": name, "mu": bells.mu, "sigma": bells.sigma},
        quantities=quantities,
        notes=wording.stand_in_notes(samples, bells.flat),
    )


def density(lesson: State, feature: int, bells: Gaussians) -> kit.Page:
    curves = ClassDensities(lesson.samples, feature, bells.mu, bells.sigma)
    caption = _(
        "The factor is each curve's height at this value. It is a density, so it may be above 1."
    )
    lines = wording.density_lines(lesson, curves, lesson.log_factor(feature))
    formula = kit.Formula(wording.DENSITY, lines, "7.18")
    return _page(lesson, feature, caption, [curves.figure(curves.reading(lesson.sample))], formula)


def left_out(lesson: State, feature: int) -> kit.Page:
    name = lesson.samples.names[feature]
    data = data_view.by_class(lesson, focus=[feature], gaussians=True)
    return kit.Page(
        _("{name} is left out", name=name),
        _why_left_out(lesson, feature),
        [data],
        table=figures.factor_table(lesson, feature + 1, listed=1),
        values={"feature": name, "factors": None},
    )


def _why_left_out(lesson: State, feature: int) -> str:
    if np.isnan(lesson.sample.values[feature]):
        return _(
            "The new sample has no value here. Summed over all the values that it might have, "
            "the factor is 1 in every class."
        )
    match lesson.model.conditionals_[feature]:
        case Uninformative(constant=True):
            return _("It is the same in every training row, so it cannot tell the classes apart.")
        case Uninformative():
            return _("Some class has no value of it, so the classes cannot be compared on it.")
        case WordShares():
            return _("A count cannot be negative, so it is treated as missing.")
    return _(
        "No training row of any class has “{value}”, so it favours none of them and is treated "
        "as missing. It may be a typing slip.",
        value=lesson.sample.text(feature),
    )


def _page(
    lesson: State,
    feature: int,
    caption: str,
    shown: Sequence[kit.Figure],
    formula: kit.Formula,
    notes: Sequence[str] = (),
) -> kit.Page:
    """With the feature's factor multiplied in."""
    samples, sample, done = lesson.samples, lesson.sample, feature + 1
    name, logs = samples.names[feature], lesson.log_factor(feature)
    factors = from_logs(logs)
    products = from_logs(lesson.log_products[done])
    quantities = [
        wording.probability(
            f"{name.original}={sample.key(feature)}|{wording.class_key(samples, label)}",
            f"{sample.text(feature)} | {samples.classes[label]}",
            factors[label],
            lesson.digits,
        )
        for label in lesson.likeliest
    ]
    zeros = [samples.classes[label] for label in np.flatnonzero(np.isneginf(logs))]
    zero_note = _(
        "The count for “{names}” is 0. That one zero wipes out the product, whatever the "
        "other features say.",
        names=Listing(zeros),
    )
    return kit.Page(
        lesson.condition(feature),
        caption,
        shown,
        [formula],
        values={"feature": name, "factors": factors, "products": products},
        quantities=quantities,
        notes=[zero_note, *notes] if zeros else notes,
        offers=[SMOOTH] if zeros else [],
    )
