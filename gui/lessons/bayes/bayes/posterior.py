"""The pages of the lesson on Bayes' theorem from the evidence to the decision and its error."""

from dataclasses import dataclass, replace

import numpy as np

from algorithms.arrays import Integers
from gui.engine.row_cards import cell_text
from gui.lessons.bayes.bayes.cells import JointTable
from gui.lessons.bayes.bayes.likelihood import THEOREM
from gui.lessons.bayes.bayes.stage import Stage
from gui.lessons.bayes.shared import wording
from gui.lessons.bayes.shared.data_view import DataView
from gui.lessons.bayes.shared.densities import ClassDensities
from gui.lessons.bayes.shared.wording import counted, from_log
from gui.page.figure import Figure
from gui.page.marks import Mark
from gui.page.numbers import percent, summed
from gui.page.page import Formula, Offer, Page
from gui.page.pieces import Fraction, Piece, Result
from gui.page.spelling import Working
from gui.text import Listing, Text, _

MOST_OFFERS = 3
RISK = r"R(c_i \mid x) = \sum_j \lambda_{ij}\,P(c_j \mid x)"


@dataclass(frozen=True, eq=False)
class PosteriorPages:
    stage: Stage

    def evidence(self) -> Page:
        stage, samples, digits = self.stage, self.stage.lesson.samples, self.stage.lesson.digits
        logs, counts, given = stage.outcome.log_joint[0], stage.whole_counts, stage.given()
        lines: list[Working] = [
            [f"{samples.classes[label]}:", *self._joint_working(label)] for label in stage.worked
        ]
        total = from_log(stage.log_evidence, digits)
        if counts is None:
            terms = summed(from_log(each, digits) for each in logs)
            lines.append([f"P({given}) = {terms} =", Result(total)])
        else:
            lines.append([f"P({given}) =", counted(counts.sum(), len(samples)), "=", Result(total)])
        mosaic = stage.likelihood_mosaic(_("Area: prior × likelihood"), logs)
        evidence = float(wording.from_logs(np.array(stage.log_evidence)))
        return Page(
            _("The evidence"),
            _(
                "Prior times likelihood is each class's area. Together the areas say how usual "
                "such a sample is, whatever its class."
            ),
            stage.figures(stage.rows(), self._middle(), mosaic),
            [Formula(r"P(x) = \sum_c P(c)\,P(x \mid c)", lines)],
            values={"joint": wording.from_logs(logs), "evidence": evidence},
            quantities=[wording.probability(self._key, given, evidence, digits)],
        )

    def posterior(self) -> Page:
        stage, samples, digits = self.stage, self.stage.lesson.samples, self.stage.lesson.digits
        shares, counts, given = stage.outcome.P[0], stage.whole_counts, stage.given()
        if stage.impossible:
            return self._undefined()
        lines: list[Working] = []
        quantities = []
        for label in stage.worked:
            name = f"{samples.classes[label]} | {given}"
            joint = from_log(stage.outcome.log_joint[0, label], digits)
            working: list[Piece] = [Fraction(joint, from_log(stage.log_evidence, digits))]
            if counts is not None:
                over = Fraction(f"{counts[label]}/{len(samples)}", f"{counts.sum()}/{len(samples)}")
                working = [over, "=", counted(counts[label], counts.sum())]
            lines.append([f"P({name}) =", *working, "=", Result(digits.fixed(shares[label]))])
            key = f"{wording.class_key(samples, label)}|{self._key}"
            quantities.append(wording.probability(key, name, shares[label], digits))
        return Page(
            _("The posterior"),
            _(
                "Only the solid areas fit the new sample. Stretched until together they make 1, "
                "they are the posteriors."
            ),
            stage.figures(stage.rows(self._posterior_texts()), self._middle(), self._rescaled()),
            [Formula(THEOREM, lines, "7.8")],
            values={"posteriors": shares},
            quantities=quantities,
        )

    def decision(self) -> Page:
        stage, samples, digits = self.stage, self.stage.lesson.samples, self.stage.lesson.digits
        shares = stage.outcome.P[0]
        leaders = wording.leaders(shares)
        winner = samples.classes[leaders[-1]]
        risks: list[Working] = [
            [
                f"{samples.classes[label]}: 1 − {digits.fixed(shares[label])} =",
                Result(digits.fixed(1 - shares[label])),
            ]
            for label in stage.worked
        ]
        notes = [*wording.tie_notes(samples, leaders), *stage.data.slice_notes()]
        lit = (samples.y == leaders[-1]) & (True if stage.matching is None else stage.matching)
        texts, known = self._posterior_texts(), stage.sample.known
        data = self._answered.by_class(texts, known, lit, self._decided())
        return Page(
            _("The new sample is “{name}”", name=winner),
            _(
                "If every mistake costs 1, the risk of an answer is its chance of being wrong. "
                "The largest posterior has the least risk."
            ),
            stage.figures(data, self._middle(verdicts=True), self._rescaled(leaders[-1])),
            [
                Formula(RISK, [self._risk_working(leaders[-1])], "7.1"),
                Formula(r"R(c \mid x) = 1 - P(c \mid x)", risks, "7.5"),
                Formula(r"h^*(x) = \arg\max_c P(c \mid x)", [["→", Result(str(winner))]], "7.6"),
            ],
            values={"prediction": winner, "risk": 1 - shares.max()},
            notes=notes,
        )

    def error(self) -> Page:
        stage, samples, digits = self.stage, self.stage.lesson.samples, self.stage.lesson.digits
        rule, line, priors = stage.rule, self._weighted(), stage.model.prior_.P
        name = samples.names[line.feature]
        visible = [cut for cut in rule.cuts if line.axis.low < cut < line.axis.high]
        terms = (
            f"{digits.fixed(prior)} × {digits.fixed(missed)}"
            for prior, missed in zip(priors, rule.missed, strict=True)
        )
        lines: list[Working] = [
            _(
                "{name} is answered wrongly with chance {share}",
                name=samples.classes[label],
                share=digits.fixed(rule.missed[label]),
            )
            for label in stage.worked
        ]
        lines.append([f"E = {summed(terms)} =", Result(percent(rule.error))])
        if visible:
            cuts = Listing(map(digits, visible), most=4)
            lines.append(_("The answer changes at {name} = {cuts}", name=name, cuts=cuts))
        marks = [*line.errors(rule), *line.verdicts(rule)]
        figure = replace(line.figure(marks, filled=False), title=_("The shaded area is the error"))
        data = self._answered.by_class(focus=stage.sample.known, marks=self._decided())
        return Page(
            _("The error that cannot be avoided"),
            _(
                "Where a curve runs under another, its class is answered wrongly. If the curves "
                "are true, no rule that goes by {name} alone can make this area smaller.",
                name=name,
            ),
            stage.figures(data, figure, stage.prior_mosaic()),
            [Formula(r"E = \sum_c P(c)\,P(h^*(x) \neq c \mid c)", lines)],
            values={"bayes_error": rule.error, "cuts": rule.cuts},
            notes=stage.data.slice_notes(),
        )

    def result(self, predicted: Integers) -> Page:
        stage, samples = self.stage, self.stage.lesson.samples
        summary = wording.summary(
            samples, predicted, stage.outcome.P[0], impossible=stage.impossible
        )
        names = Listing((samples.names[each] for each in stage.sample.known), most=4)
        mosaic = stage.prior_mosaic() if stage.impossible else self._rescaled()
        data = self._answered.judged(predicted, stage.classify, stage.outlines())
        return Page(
            _("The Bayes classifier"),
            _("The same rule is tried on every row, going by {names}.", names=names)
            if len(stage.sample.known)
            else _("With no feature to go by, every row gets the class with the largest prior."),
            stage.figures(data, self._middle(verdicts=True), mosaic),
            [summary],
            values={"accuracy": np.mean(predicted == samples.y)},
            offers=self._further_features(),
        )

    @property
    def _key(self) -> str:
        return ",".join(map(self.stage.sample.key, self.stage.sample.known))

    @property
    def _answered(self) -> DataView:
        return self.stage.data.answered(wording.leaders(self.stage.outcome.P[0])[-1])

    def _decided(self) -> list[Mark]:
        return [self.stage.data.regions(self.stage.classify), *self.stage.outlines()]

    def _undefined(self) -> Page:
        stage = self.stage
        offers = [
            Offer(
                Text("Leave out {name}", name=stage.lesson.samples.names[feature]),
                stage.sample.changed({feature: np.nan}),
            )
            for feature in stage.sample.known[:MOST_OFFERS]
        ]
        log_joint = stage.outcome.log_joint[0]
        mosaic = stage.likelihood_mosaic(_("Posterior: no area to scale up"), log_joint)
        return Page(
            _("The evidence is zero"),
            _(
                "Every area is zero, so the theorem gives 0/0. Use fewer features or more rows, or "
                "let naive Bayes weigh the features one at a time."
            ),
            stage.figures(stage.rows(), self._middle(), mosaic),
            [Formula(THEOREM, [[f"P(c | {stage.given()}) =", Fraction("0", "0")]], "7.8")],
            values={"posteriors": None},
            offers=offers,
            alarm=True,
        )

    def _risk_working(self, answer: int) -> Working:
        """Under the 0/1 loss."""
        shares, fixed = self.stage.outcome.P[0], self.stage.lesson.digits.fixed
        terms = (f"{int(label != answer)} × {fixed(share)}" for label, share in enumerate(shares))
        name = self.stage.lesson.samples.classes[answer]
        return [f"{name}: {summed(terms)} =", Result(fixed(1 - shares[answer]))]

    def _joint_working(self, label: int) -> list[Piece]:
        stage, digits, prior = self.stage, self.stage.lesson.digits, self.stage.model.prior_
        if (counts := stage.whole_counts) is not None:
            size, rows = prior.counts[label], prior.counts.sum()
            product: list[Piece] = [counted(size, rows), "×", counted(counts[label], size)]
            return [*product, "=", counted(counts[label], rows)]
        likelihood = from_log(stage.outcome.log_likelihood[0, label], digits)
        joint = from_log(stage.outcome.log_joint[0, label], digits)
        return [f"{digits(prior.P[label])} × {likelihood} = {joint}"]

    def _posterior_texts(self) -> list[str]:
        if (counts := self.stage.whole_counts) is not None:
            return [f"{count} / {counts.sum()}" for count in counts]
        return [self.stage.lesson.digits.fixed(each) for each in self.stage.outcome.P[0]]

    def _rescaled(self, winner: int | None = None) -> Figure:
        return self.stage.mosaic.rescaled(self.stage.outcome.P[0], self._posterior_texts(), winner)

    def _weighted(self) -> ClassDensities:
        return replace(self.stage.line, priors=self.stage.model.prior_.P)

    def _middle(self, *, verdicts: bool = False) -> Figure | None:
        stage = self.stage
        if stage.densities is None:
            return JointTable(stage, stage.matches).figure() if stage.matches else None
        if len(stage.sample.known) > 1:
            # Other features count too, so these curves alone do not settle the class.
            return stage.line.figure(stage.line.reading(stage.sample))
        line = self._weighted()
        return line.figure([*line.verdicts(stage.rule) * verdicts, *line.reading(stage.sample)])

    def _further_features(self) -> list[Offer]:
        """Each unknown feature, with the value that the first matching row has."""
        stage, samples = self.stage, self.stage.lesson.samples
        row = samples.X[0 if stage.matching is None else int(stage.matching.argmax())]
        wanted = np.flatnonzero(np.isnan(stage.sample.values) & ~np.isnan(row))
        return [
            Offer(
                Text(
                    "Add {name} = {value}",
                    name=samples.names[feature],
                    value=cell_text(samples.features[feature], row[feature]),
                ),
                stage.sample.changed({feature: row[feature]}),
            )
            for feature in wanted[:MOST_OFFERS]
        ]
