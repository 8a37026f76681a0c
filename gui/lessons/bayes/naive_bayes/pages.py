"""The pages of the naive Bayes lesson that come before and after the single factors."""

from dataclasses import dataclass

import numpy as np

from algorithms.arrays import Integers
from algorithms.bayes.conditionals import WordShares
from gui.lessons.bayes.naive_bayes.factors import SMOOTH
from gui.lessons.bayes.naive_bayes.figures import dwindling, swing, trail
from gui.lessons.bayes.naive_bayes.stage import Stage
from gui.lessons.bayes.shared import wording
from gui.lessons.bayes.shared.prior import class_sizes, prior_formula, prior_quantities
from gui.lessons.bayes.shared.wording import LOG_SMALLEST, from_log
from gui.page.figure import Figure
from gui.page.numbers import summed
from gui.page.page import Formula, Page, Quantity, Table
from gui.page.pieces import Fraction, Result
from gui.page.spelling import Working
from gui.text import _

RULE = r"h(x) = \arg\max_c P(c) \prod_i P(x_i \mid c)"
MOST_FACTORS = 9  # with the prior
MOST_SPELLED = 4
STRONG_CORRELATION = 0.8


def _abridged(terms: list[str]) -> list[str]:
    return terms if len(terms) <= MOST_FACTORS else [*terms[:3], "…", terms[-1]]


@dataclass(frozen=True, eq=False)
class Pages:
    stage: Stage

    @property
    def done(self) -> int:
        return len(self.stage.factors)

    def assumption(self) -> Page:
        stage = self.stage
        known = stage.sample.known
        factors = [self._spelled(feature) for feature in known[:MOST_SPELLED]]
        factors += ["…"] * (len(known) > MOST_SPELLED)
        first, *later = factors or ["1"]
        has_words = any(isinstance(each, WordShares) for each in stage.model.conditionals_)
        relation = "∝" if has_words else "="  # the orders of the words are not counted
        return Page(
            _("One feature at a time"),
            _(
                "Counting the rows that match on every feature at once soon leaves too few. So "
                "assume that "
                "the features are independent within each class, and weigh each on its own."
            ),
            [stage.data.whole(), stage.sample.figure(), dwindling(stage)],
            [
                Formula(
                    r"P(c \mid x) = \frac{P(c)}{P(x)} \prod_i P(x_i \mid c)",
                    [f"P(x | c) {relation} {first}", *(f"× {each}" for each in later)],
                    "7.14",
                )
            ],
        )

    def prior(self) -> Page:
        stage, prior = self.stage, self.stage.model.prior_
        return Page(
            _("Start from the priors"),
            _("Before any feature is looked at, a class is as likely as it is common."),
            stage.figures(stage.data.by_class(class_sizes(prior)), swing(stage, 0), 0),
            [prior_formula(stage.lesson, prior, stage.worked, stage.model.smoothing)],
            values={"priors": prior.P},
            quantities=prior_quantities(stage.lesson, prior, stage.worked),
            notes=wording.omitted_classes(stage.lesson.samples),
        )

    def rest(self, opened: int) -> Page:
        stage = self.stage
        return Page(
            _("The other {n} features", n=self.done - opened),
            _("Each brings one more factor, in the same way."),
            stage.figures(self._data(), trail(stage), self.done, [self.done - 1]),
            table=self._table(),
            values={"log_products": stage.log_products[-1]},
        )

    def product(self) -> Page:
        stage, samples, digits = self.stage, self.stage.lesson.samples, self.stage.lesson.digits
        products = wording.from_logs(stage.log_products[-1])
        lines: list[Working] = []
        quantities = []
        for label in stage.worked:
            name, shown = samples.classes[label], from_log(stage.log_products[-1, label], digits)
            factors = [from_log(each, digits) for each in self._logarithms(label)]
            first, *later = _abridged(factors)
            lines.append([f"{name}: {first}", *(f"× {each}" for each in later), "=", Result(shown)])
            key = f"product({wording.class_key(samples, label)})"
            quantities.append(Quantity(key, str(name), float(products[label]), shown))
        return Page(
            _("Multiply them up"),
            _("Each class's score is its prior times all its factors."),
            stage.figures(self._data(scores=True), swing(stage, self.done), self.done),
            [Formula(RULE, lines, "7.15")],
            values={"products": products},
            quantities=quantities,
        )

    def logs(self) -> Page:
        stage, digits = self.stage, self.stage.lesson.digits
        totals = stage.log_products[-1]
        lines: list[Working] = []
        for label in stage.worked:
            terms = summed(
                _abridged([digits(each) for each in self._logarithms(label)]), MOST_FACTORS
            )
            name = stage.lesson.samples.classes[label]
            lines.append([f"{name}: {terms} =", Result(digits(totals[label]))])
        caption = _(
            "With hundreds of features a product can be too small for a computer. Adding "
            "logarithms ranks the classes the same, and is safe."
        )
        if not stage.impossible and totals.max() < LOG_SMALLEST:
            caption = _(
                "Every product here is below 5×10⁻³²⁴, which a computer rounds to 0. The sums of "
                "the logarithms can still be compared."
            )
        return Page(
            _("Add logarithms instead"),
            caption,
            stage.figures(self._data(scores=True), trail(stage), self.done),
            [Formula(r"\ln P(c) + \sum_i \ln P(x_i \mid c)", lines)],
            values={"log_products": totals},
        )

    def decision(self) -> Page:
        stage, samples, digits = self.stage, self.stage.lesson.samples, self.stage.lesson.digits
        totals, shares = stage.log_products[-1], stage.posteriors[-1]
        leaders = wording.leaders(shares)
        winner = samples.classes[leaders[-1]]
        data = stage.data.answered(leaders[-1]).by_class(
            lit=samples.y == leaders[-1],
            marks=[stage.data.regions(stage.classify), *stage.outlines()],
        )
        figures = stage.figures(data, self._overview(), self.done)
        if stage.impossible:
            return Page(
                _("Every product is zero"),
                _(
                    "Each class has a count of zero, so the posteriors are 0/0. Only the priors "
                    "are left to go by, and they say “{name}”.",
                    name=winner,
                ),
                figures,
                table=self._table(),
                offers=[SMOOTH],
                alarm=True,
            )
        evidence = from_log(float(np.logaddexp.reduce(totals)), digits)
        lines: list[Working] = [
            [
                f"{samples.classes[label]}:",
                Fraction(from_log(totals[label], digits), evidence),
                "=",
                Result(digits.fixed(shares[label])),
            ]
            for label in stage.worked
        ]
        notes = [*wording.tie_notes(samples, leaders), *stage.data.slice_notes()]
        return Page(
            _("The new sample is “{name}”", name=winner),
            _("The largest product wins. Divided by their sum, the products are the posteriors."),
            figures,
            [Formula(r"P(c \mid x) = \frac{P(c)\,P(x \mid c)}{\sum_k P(k)\,P(x \mid k)}", lines)],
            self._table(),
            values={"posteriors": shares, "prediction": winner},
            notes=notes,
            offers=[SMOOTH] if np.isneginf(totals).any() else [],
        )

    def result(self, predicted: Integers) -> Page:
        stage, samples = self.stage, self.stage.lesson.samples
        summary = wording.summary(
            samples, predicted, stage.posteriors[-1], impossible=stage.impossible
        )
        view = stage.data.answered(wording.leaders(stage.posteriors[-1])[-1])
        data = view.judged(predicted, stage.classify, stage.outlines())
        return Page(
            _("The naive Bayes classifier"),
            _("The same products classify any sample. Here they are tried on every row."),
            stage.figures(data, self._overview(), self.done),
            [summary],
            self._table(),
            values={"accuracy": np.mean(predicted == samples.y)},
            notes=self._dependence_notes(),
            offers=[SMOOTH] if np.isneginf(stage.log_products[-1]).any() else [],
        )

    def _overview(self) -> Figure:
        """Many factors soon give one class all the posterior, and only the logarithms differ."""
        return swing(self.stage, self.done) if self.done < MOST_FACTORS else trail(self.stage)

    def _spelled(self, feature: int) -> str:
        stage = self.stage
        if isinstance(stage.model.conditionals_[feature], WordShares):
            name, times = stage.lesson.samples.names[feature], stage.sample.values[feature]
            return f"θ({name} | c){wording.power(float(times))}"
        return f"P({stage.condition(feature)} | c)"

    def _table(self) -> Table:
        return self.stage.table(self.done, listed=self.done if self.done < MOST_FACTORS else 2)

    def _logarithms(self, label: int) -> list[float]:
        """Of the prior and of each factor that is used."""
        used = [each.log_likelihood[0, label] for each in self.stage.factors if each.used[0]]
        return [self.stage.log_products[0, label], *used]

    def _data(self, *, scores: bool = False) -> Figure:
        stage = self.stage
        details = [from_log(each, stage.lesson.digits) for each in stage.log_products[-1]]
        return stage.data.by_class(details if scores else (), marks=stage.outlines())

    def _dependence_notes(self) -> list[str]:
        """Where the two features on the canvas plainly break the assumption."""
        lesson, samples = self.stage.lesson, self.stage.lesson.samples
        if not lesson.on_canvas or len(lesson.canvas.shown) < 2:
            return []
        for label, name in enumerate(samples.classes):
            xy = lesson.canvas.xy[samples.y == label]
            xy = xy[~np.isnan(xy).any(axis=1)]
            if len(xy) < 10 or not np.ptp(xy, axis=0).all():
                continue
            correlation = np.corrcoef(((xy - xy[0]) / np.ptp(xy, axis=0)).T)[0, 1]
            if abs(correlation) > STRONG_CORRELATION:
                return [
                    _(
                        "Within {name}, the two features on the axes have a correlation of {r}. "
                        "Naive Bayes cannot see that: its ellipses never lean.",
                        name=name,
                        r=lesson.digits.fixed(correlation),
                    )
                ]
        return []
