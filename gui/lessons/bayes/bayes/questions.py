"""What "Try it first" asks in the lesson on Bayes' theorem."""

from algorithms.bayes.joint import Densities, Matches
from gui.kit.questions import class_question
from gui.lessons.bayes.bayes.likelihood import COUNTED, THEOREM
from gui.lessons.bayes.bayes.stage import Stage
from gui.lessons.bayes.shared.prior import prior_question
from gui.lessons.bayes.shared.wording import from_log, leaders
from gui.page.page import Formula
from gui.page.questions import Question, TypeNumber
from gui.text import Listing, _


def prior(stage: Stage) -> Question:
    return prior_question(stage.lesson, stage.model.prior_, stage.data.whole())


def count(stage: Stage, matches: Matches, label: int) -> Question:
    samples, focus = stage.lesson.samples, matches.features.tolist()
    count, total = matches.counts[0, label], matches.totals[label]
    given = [
        _(
            "{count} of its {total} {total:row|rows} {count:matches|match}.",
            count=count,
            total=total,
        )
    ]
    return TypeNumber(
        _(
            "Work out P({value} | {name}).",
            value=stage.given(matches.features),
            name=samples.classes[label],
        ),
        _("Look only at that class's rows. What share of them match?"),
        [stage.data.by_class(focus=focus), stage.sample.figure(focus)],
        formulas=[Formula(COUNTED, given if len(samples) > 20 else ())],
        value=float(count / total),
    )


def density(stage: Stage, densities: Densities) -> Question:
    focus = densities.features.tolist()
    return class_question(
        stage.lesson.samples,
        _(
            "In which class is {values} most usual?",
            values=Listing(map(stage.sample.condition, focus), most=2),
        ),
        _("Leave the priors aside. The density falls with the distance from a class's centre."),
        [
            stage.data.by_class(focus=focus, marks=stage.outlines()),
            stage.sample.figure(focus),
            stage.line.figure(),
        ],
        leaders(densities.log_density[0]),
    )


def posterior(stage: Stage) -> Question:
    samples, digits, outcome = stage.lesson.samples, stage.lesson.digits, stage.outcome
    label = max(stage.worked, key=lambda each: outcome.P[0, each])
    name = samples.classes[label]
    given = [
        f"P({name}) = {digits(stage.model.prior_.P[label])}",
        f"P(x | {name}) = {from_log(outcome.log_likelihood[0, label], digits)}",
        f"P(x) = {from_log(stage.log_evidence, digits)}",
    ]
    mosaic = stage.likelihood_mosaic(_("Area: prior × likelihood"), outcome.log_joint[0])
    return TypeNumber(
        _("Work out P({value} | {name}).", value=name, name=stage.given()),
        _("Divide this class's area by all the solid area."),
        stage.figures(stage.rows(), None, mosaic),
        formulas=[Formula(THEOREM, given)],
        value=float(outcome.P[0, label]),
        slack=4 * 10.0**-digits.decimals,  # three rounded numbers go into it
    )
