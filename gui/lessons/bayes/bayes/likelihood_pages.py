"""The pages of the lesson on Bayes' theorem that find the prior and the likelihood."""

import math
from dataclasses import replace

import numpy as np

from algorithms.bayes.joint import Densities, Matches
from gui import kit
from gui.lessons.bayes.bayes import figures
from gui.lessons.bayes.bayes.joint_table import joint_table, spell_count
from gui.lessons.bayes.bayes.settings import PRIORS
from gui.lessons.bayes.bayes.state import State
from gui.lessons.bayes.shared import counting, data_view, wording
from gui.lessons.bayes.shared.logarithms import from_logs, value_from_log
from gui.page.arithmetic import fraction, named, product, stated, worked
from gui.text import Listing, Text, _

THEOREM = r"P(c \mid x) = \frac{P(c)\,P(x \mid c)}{P(x)}"
JOINT_DENSITY = r"p(x \mid c) = \frac{e^{-r^2/2}}{\sqrt{(2\pi)^d\,|\Sigma|}}"
COUNTED = r"P(x \mid c) = \frac{|D_{c,x}|}{|D_c|}"


def question(lesson: State) -> kit.Page:
    names = [lesson.samples.classes[label] for label in lesson.likeliest]
    return kit.Page(
        _("Which class is it?"),
        _(
            "The rows tell how each class tends to look. Bayes' theorem turns that round, into "
            "how likely each class is for a sample that looks like this."
        ),
        [data_view.whole(lesson)],
        [kit.Formula(THEOREM, [f"P({name} | {lesson.condition()}) = ?" for name in names], "7.8")],
        notes=wording.omitted_class_notes(lesson.samples),
    )


def prior(lesson: State) -> kit.Page:
    page = counting.prior_page(
        lesson, [counting.class_shares(lesson), figures.prior_mosaic(lesson)]
    )
    page = replace(page, title=_("The prior"), quantities=counting.prior_quantities(lesson))
    if lesson.model.priors is None:
        return page
    classes, priors = lesson.samples.classes, lesson.model.prior_.P
    lines = [stated(f"P({classes[label]})", priors[label]) for label in lesson.likeliest]
    return replace(
        page,
        caption=_("These priors are set by hand, as when the rows are not a fair sample."),
        formulas=[kit.Formula(r"\sum_c P(c) = 1", lines)],
        offers=[kit.Offer(Text("Count the priors from the rows"), (PRIORS.to(None),))],
    )


def count(lesson: State, matches: Matches, label: int) -> kit.Page:
    """One class's rows are counted; those before it have been."""
    samples, sample, focus = lesson.samples, lesson.sample, matches.features.tolist()
    counts, totals, shares = matches.counts[0], matches.totals, matches.P[0]
    name, condition = samples.classes[label], lesson.condition(matches.features)
    done = (np.arange(len(counts)) <= label) | (label == lesson.likeliest[-1])
    lines = [
        worked(
            f"P({condition} | {samples.classes[each]})",
            fraction(counts[each], totals[each]),
            equals=shares[each],
        )
        for each in lesson.likeliest
        if done[each]
    ]
    texts = np.where(done, counting.count_texts(counts, totals), "?").tolist()
    data = data_view.by_class(lesson, texts, focus, lesson.matching_rows() & done[samples.y])
    mosaic = figures.mosaic(lesson, _("Height: the likelihood"), shares * done, texts)
    key = f"{','.join(map(sample.key, focus))}|{wording.class_key(samples, label)}"
    return kit.Page(
        _("The likelihood in {name}", name=name),
        _(
            "Look only at the {total} {total:row|rows} of {name}: {count} {count:has|have} "
            "{values}.",
            total=totals[label],
            name=name,
            values=Listing(map(sample.condition, focus), most=4),
            count=counts[label],
        ),
        [data, mosaic],
        [kit.Formula(COUNTED, lines)],
        values={"class": name, "count": counts[label], "total": totals[label]},
        quantities=[
            wording.probability(key, f"{condition} | {name}", shares[label], lesson.digits)
        ],
        notes=counting.missing_value_notes(samples, totals),
    )


def cells(lesson: State, matches: Matches) -> kit.Page:
    size, classes = lesson.model.table_size(matches.features), len(lesson.samples.classes)
    data = data_view.by_class(lesson, focus=lesson.sample.known, lit=lesson.matching_rows())
    cells = named(spell_count(size.cells), from_logs(math.log(size.cells)))  # may be beyond a float
    lines = [
        worked(_("Cells"), product([classes, *size.N_i], most=7), equals=cells),
        stated(_("Cells with a row"), size.filled),
    ]
    return kit.Page(
        _("Cells run empty") if size.filled < size.cells else _("Cells multiply"),
        _(
            "Every added feature multiplies the combinations, and the same {rows} rows must "
            "fill them all. An empty cell calls something impossible that may only be unseen.",
            rows=matches.totals.sum(),
        ),
        [data, joint_table(lesson, matches)],
        [kit.Formula(r"N \prod_i N_i", lines)],
        values={"cells": cells.label, "filled": size.filled},
    )


def gaussians(lesson: State, densities: Densities) -> kit.Page:
    curves = lesson.curves
    normals = densities.normals
    focus = densities.features.tolist()
    formula = wording.moments_formula(lesson, curves, np.array([each.flat for each in normals]))
    if len(focus) > 1:
        lines = []
        for label in lesson.likeliest:
            lines.append(stated(f"{lesson.samples.classes[label]}: μ", normals[label].mu))
            lines.append(stated("Σ", normals[label].Sigma))
        scatter = r"\sum (x-\mu)(x-\mu)^{\mathrm{T}}"
        formula = kit.Formula(rf"\Sigma = \frac{{1}}{{{wording.divisor(lesson)}}} {scatter}", lines)
    return kit.Page(
        _("A Gaussian for each class"),
        str(wording.WHY_GAUSSIANS),
        [figures.gaussians(lesson, densities)],
        [formula],
        values={"mu": [each.mu for each in normals], "Sigma": [each.Sigma for each in normals]},
        notes=_density_notes(lesson, densities),
    )


def density(lesson: State, densities: Densities) -> kit.Page:
    sample, focus = lesson.sample, densities.features.tolist()
    formulas = [_density_formula(lesson, densities)]
    caption = _("The likelihood is each class's density at the new sample.")
    if lesson.matches is not None:
        formulas.append(_share_times_density(lesson, lesson.matches, densities))
        caption = _(
            "Read each class's density at the new sample. Taking the numbers to be independent "
            "of the categories within a class, multiply it by the counted share."
        )
    bells = figures.gaussians(lesson, densities, read=True)
    mosaic = figures.likelihood_mosaic(lesson, _("Height: the likelihood"), lesson.log_likelihood)
    return kit.Page(
        _("The likelihood of {values}", values=Listing(map(sample.condition, focus), most=2)),
        caption,
        [bells, mosaic] if len(sample.known) == 1 else [bells],  # more features take more working
        formulas,
        values={"densities": from_logs(densities.log_density[0])},
        notes=_density_notes(lesson, densities),
    )


def _density_formula(lesson: State, densities: Densities) -> kit.Formula:
    x, logs = lesson.sample.values[densities.features], densities.log_density[0]
    if len(x) == 1:
        latex = wording.DENSITY.replace("x_i", "x")
        return kit.Formula(latex, wording.density_lines(lesson, lesson.curves, logs))
    lines: list[kit.Working] = [f"r² = (x − μ)ᵀΣ⁻¹(x − μ),  d = {len(x)}"]
    for label in lesson.likeliest:
        name, normal = lesson.samples.classes[label], densities.normals[label]
        distance = stated(f"{name}: r²", normal.squared_distance(x[np.newaxis])[0])
        determinant = stated("|Σ|", value_from_log(normal.log_determinant, lesson.digits))
        density = stated("p", value_from_log(logs[label], lesson.digits))
        lines += [distance, [determinant, "→", density]]
    return kit.Formula(JOINT_DENSITY, lines)


def _share_times_density(lesson: State, matches: Matches, densities: Densities) -> kit.Formula:
    classes, lines = lesson.samples.classes, []
    for label in lesson.likeliest:
        share = fraction(matches.counts[0, label], matches.totals[label])
        density = value_from_log(densities.log_density[0, label], lesson.digits)
        likelihood = value_from_log(lesson.log_likelihood[label], lesson.digits)
        lines.append(worked(f"P(x | {classes[label]})", share * density, equals=likelihood))
    return kit.Formula("", lines)


def _density_notes(lesson: State, densities: Densities) -> list[str]:
    flat = np.array([each.flat for each in densities.normals])
    alone = _(
        "The curves show {name} alone; the arithmetic uses {count} numeric features.",
        name=lesson.samples.names[lesson.curves.feature],
        count=len(densities.features),
    )
    notes = wording.stand_in_notes(lesson.samples, flat)
    if notes and lesson.curves.one_of_several:
        note = _(
            "{names}: in some direction the rows do not spread, and a Gaussian needs a width. "
            "Σ includes a small one that stands in.",
            names=Listing(lesson.samples.classes[label] for label in np.flatnonzero(flat)),
        )
        notes = [note]
    if lesson.curves.one_of_several and not lesson.has_ellipses:
        notes.append(alone)
    return notes
