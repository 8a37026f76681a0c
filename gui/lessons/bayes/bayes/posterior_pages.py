"""The pages of the lesson on Bayes' theorem from the evidence to the decision and its error."""

from dataclasses import replace
from functools import partial

import numpy as np

from algorithms.bayes.rule import conditional_risk, log_evidence
from gui import kit
from gui.engine.row_cards import cell_text
from gui.lessons.bayes.bayes import figures
from gui.lessons.bayes.bayes.likelihood_pages import THEOREM
from gui.lessons.bayes.bayes.state import State
from gui.lessons.bayes.shared import data_view, wording
from gui.lessons.bayes.shared.logarithms import from_logs, joint_over_evidence, value_from_log
from gui.page.arithmetic import Worked, fixed, fraction, largest, percentage, total, worked
from gui.text import Listing, Text, _

MOST_OFFERS = 3
RISK = r"R(c_i \mid x) = \sum_j \lambda_{ij}\,P(c_j \mid x)"


def evidence(lesson: State) -> kit.Page:
    condition, logarithm = lesson.condition(), log_evidence(lesson.log_joint)
    as_value = partial(value_from_log, digits=lesson.digits)
    areas = total(map(as_value, lesson.log_joint))
    if (counts := lesson.whole_counts) is not None:
        areas = fraction(counts.sum(), len(lesson.samples))
    lines = [_joint_line(lesson, label) for label in lesson.likeliest]
    lines.append(worked(f"P({condition})", areas, equals=as_value(logarithm)))
    evidence = float(from_logs(logarithm))
    return kit.Page(
        _("The evidence"),
        _(
            "Prior times likelihood is each class's area. Together the areas say how usual "
            "such a sample is, whatever its class."
        ),
        [figures.joint_mosaic(lesson), *_weighted_curves(lesson)],
        [kit.Formula(r"P(x) = \sum_c P(c)\,P(x \mid c)", lines)],
        values={"joint": from_logs(lesson.log_joint), "evidence": evidence},
        quantities=[wording.probability(_sample_key(lesson), condition, evidence, lesson.digits)],
    )


def posterior(lesson: State) -> kit.Page:
    samples, digits, counts = lesson.samples, lesson.digits, lesson.whole_counts
    lines, quantities = [], []
    for label in lesson.likeliest:
        name, share = f"{samples.classes[label]} | {lesson.condition()}", lesson.posteriors[label]
        stages = [joint_over_evidence(lesson.log_joint, label, digits)]
        if counts is not None:
            own, every, rows = counts[label], counts.sum(), len(samples)
            stages = [fraction(fraction(own, rows), fraction(every, rows)), fraction(own, every)]
        lines.append(worked(f"P({name})", *stages, equals=fixed(share)))
        key = f"{wording.class_key(samples, label)}|{_sample_key(lesson)}"
        quantities.append(wording.probability(key, name, share, digits))
    return kit.Page(
        _("The posterior"),
        _(
            "Only the solid areas fit the new sample. Stretched until together they make 1, "
            "they are the posteriors."
        ),
        [figures.posterior_mosaic(lesson), *_weighted_curves(lesson)],
        [kit.Formula(THEOREM, lines, "7.8")],
        values={"posteriors": lesson.posteriors},
        quantities=quantities,
    )


def undefined_posterior(lesson: State) -> kit.Page:
    sample, names = lesson.sample, lesson.samples.names
    offers = [
        kit.Offer(Text("Leave out {name}", name=names[each]), sample.changed({each: np.nan}))
        for each in sample.known[:MOST_OFFERS]
    ]
    title = _("Posterior: no area to scale up")
    mosaic = figures.likelihood_mosaic(lesson, title, lesson.log_joint)
    return kit.Page(
        _("The evidence is zero"),
        _(
            "Every area is zero, so the theorem gives 0/0. Use fewer features or more rows, or "
            "let naive Bayes weigh the features one at a time."
        ),
        [mosaic],
        [kit.Formula(THEOREM, [[f"P(c | {lesson.condition()}) =", fraction(0, 0)]], "7.8")],
        values={"posteriors": None},
        offers=offers,
        alarm=True,
    )


def risk(lesson: State) -> kit.Page:
    shares, winner = lesson.posteriors, lesson.winner
    risks = conditional_risk(shares)
    losses = total(int(label != winner) * fixed(share) for label, share in enumerate(shares))
    winners_risk = lesson.class_line(winner, losses, equals=fixed(risks[winner]))
    all_risks = [
        lesson.class_line(label, 1 - fixed(shares[label]), equals=fixed(risks[label]))
        for label in lesson.likeliest
    ]
    return kit.Page(
        _("The risk of each answer"),
        _("If every mistake costs 1, the risk of an answer is its chance of being wrong."),
        [figures.risk_mosaic(lesson)],
        [
            kit.Formula(RISK, [winners_risk], "7.1"),
            kit.Formula(r"R(c \mid x) = 1 - P(c \mid x)", all_risks, "7.5"),
        ],
        values={"risks": risks},
    )


def decision(lesson: State) -> kit.Page:
    shown = [
        figures.posterior_mosaic(lesson, decided=True),
        *_weighted_curves(lesson, decided=True),
    ]
    if lesson.on_canvas and len(shown) == 1:
        shown.insert(0, data_view.by_class(lesson, decided=True))
    greatest = largest(*(fixed(lesson.posteriors[label]) for label in lesson.likeliest))
    line = worked("", greatest, equals=fixed(lesson.posteriors[lesson.winner]))
    answer: kit.Working = [line, "→", kit.Result(str(lesson.answer))]
    caption = _("The largest posterior has the least risk, so that class is the answer.")
    formula = kit.Formula(r"h^*(x) = \arg\max_c P(c \mid x)", [answer], "7.6")
    page = wording.decision_page(lesson, caption, shown, formula)
    risk = conditional_risk(lesson.posteriors)[lesson.winner]
    return replace(page, values={"prediction": lesson.answer, "risk": risk})


def error(lesson: State) -> kit.Page:
    samples, digits, curves = lesson.samples, lesson.digits, lesson.weighted_curves
    rule, name = curves.rule, samples.names[curves.feature]
    lines: list[kit.Working] = [
        _(
            "{name} is answered wrongly with chance {share}",
            name=samples.classes[label],
            share=digits.fixed(rule.missed[label]),
        )
        for label in lesson.likeliest
    ]
    pairs = zip(lesson.model.prior_.P, rule.missed, strict=True)
    terms = total(fixed(prior) * fixed(missed) for prior, missed in pairs)
    lines.append(worked("E", terms, equals=percentage(rule.error)))
    if cuts := [digits(cut) for cut in rule.cuts if curves.axis.low < cut < curves.axis.high]:
        lines.append(
            _("The answer changes at {name} = {cuts}", name=name, cuts=Listing(cuts, most=4))
        )
    areas = curves.figure([*curves.errors(), *curves.winner_strip()], filled=False)
    areas = replace(areas, title=_("The shaded area is the error"))
    title = _("The error that cannot be avoided")
    if curves.one_of_several:
        title = _("The least error by {name} alone", name=name)
    return kit.Page(
        title,
        _(
            "Where a curve runs under another, its class is answered wrongly. If the curves "
            "are true, no rule that goes by {name} alone can make this area smaller.",
            name=name,
        ),
        [areas],
        [kit.Formula(r"E = \sum_c P(c)\,P(h^*(x) \neq c \mid c)", lines)],
        values={"bayes_error": rule.error, "cuts": rule.cuts},
    )


def result(lesson: State) -> kit.Page:
    known = lesson.sample.known
    names = Listing((lesson.samples.names[each] for each in known), most=4)
    mosaic = figures.prior_mosaic(lesson) if lesson.impossible else figures.posterior_mosaic(lesson)
    return kit.Page(
        _("The Bayes classifier"),
        _("The same rule is tried on every row, going by {names}.", names=names)
        if known
        else _("With no feature to go by, every row gets the class with the largest prior."),
        [data_view.judged(lesson), *(_weighted_curves(lesson, decided=True) or [mosaic])],
        [wording.summary(lesson)],
        values={"accuracy": lesson.accuracy},
        notes=wording.tie_notes(lesson.samples, lesson.posteriors) if lesson.impossible else [],
        offers=_further_features(lesson),
    )


def _sample_key(lesson: State) -> str:
    return ",".join(map(lesson.sample.key, lesson.sample.known))


def _joint_line(lesson: State, label: int) -> Worked:
    prior = lesson.model.prior_
    joint = value_from_log(lesson.log_joint[label], lesson.digits)
    if (counts := lesson.whole_counts) is None:
        likelihood = value_from_log(lesson.log_likelihood[label], lesson.digits)
        return lesson.class_line(label, prior.P[label] * likelihood, equals=joint)
    count, size, rows = counts[label], prior.counts[label], prior.counts.sum()
    area = fraction(size, rows) * fraction(count, size)
    return lesson.class_line(label, area, fraction(count, rows), equals=joint)


def _weighted_curves(lesson: State, *, decided: bool = False) -> list[kit.Figure]:
    """Only where one number is all that is known, since else they do not settle the class."""
    if lesson.densities is None or len(lesson.sample.known) > 1:
        return []
    curves = lesson.weighted_curves
    strip = curves.winner_strip() if decided else []
    return [curves.figure([*strip, *curves.reading(lesson.sample)])]


def _further_features(lesson: State) -> list[kit.Offer]:
    """Each unknown feature, with the value that the first matching row has."""
    samples, offers = lesson.samples, []
    row = samples.X[lesson.matching_rows().argmax()]
    for feature in np.flatnonzero(np.isnan(lesson.sample.values) & ~np.isnan(row))[:MOST_OFFERS]:
        value = cell_text(samples.features[feature], row[feature])
        label = Text("Add {name} = {value}", name=samples.names[feature], value=value)
        offers.append(kit.Offer(label, lesson.sample.changed({feature: row[feature]})))
    return offers
