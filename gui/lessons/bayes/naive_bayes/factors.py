"""The pages of the naive Bayes lesson that bring in one feature's factor."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from algorithms.arrays import Floats
from algorithms.bayes.conditionals import Frequencies, Gaussians, Uninformative, WordShares
from gui.lessons.bayes.naive_bayes.figures import swing
from gui.lessons.bayes.naive_bayes.settings import SMOOTHING
from gui.lessons.bayes.naive_bayes.stage import Stage
from gui.lessons.bayes.shared import wording
from gui.lessons.bayes.shared.densities import ClassDensities
from gui.lessons.bayes.shared.new_sample import window
from gui.lessons.bayes.shared.value_bars import MOST_GROUPS, grouped_bars
from gui.lessons.bayes.shared.wording import class_key, counted, from_log, short
from gui.page.figure import Figure
from gui.page.numbers import exact
from gui.page.page import Formula, Offer, Page, Quantity
from gui.page.pieces import Result
from gui.page.spelling import Working
from gui.text import Listing, Text, _

SMOOTH = Offer(Text("Add 1 to every count"), (SMOOTHING.to(1.0),))


@dataclass(frozen=True, eq=False)
class FactorPages:
    stage: Stage
    feature: int

    @property
    def log_factor(self) -> Floats:
        row: Floats = self.stage.factors[self.feature].log_likelihood[0]
        return row

    @property
    def name(self) -> str:
        return str(self.stage.lesson.samples.names[self.feature])

    def position(self, table: Frequencies) -> int:
        return int(table.positions(self.stage.sample.values[[self.feature]])[0])

    def count(self, table: Frequencies) -> Page:
        stage, samples, alpha = self.stage, self.stage.lesson.samples, self.stage.model.smoothing
        position, totals = self.position(table), table.counts.sum(axis=0)
        lines: list[Working] = [
            [
                f"{samples.classes[label]}:",
                counted(table.counts[position, label], totals[label], alpha, len(table.values)),
                "=",
                Result(stage.lesson.digits(table.P[position, label])),
            ]
            for label in stage.worked
        ]
        formula = Formula(r"P(x_i \mid c) = \frac{|D_{c,x_i}|}{|D_c|}", lines, "7.17")
        caption = _("In each class, count the rows that have the new sample's value.")
        if alpha:
            latex = r"P(x_i \mid c) = \frac{|D_{c,x_i}| + \alpha}{|D_c| + \alpha N_i}"
            formula = Formula(latex, lines, "7.20")
            caption = _(
                "Count the rows with the new sample's value, as if each of the {n} values had been "
                "seen {alpha} more {alpha:time|times} in every class.",
                n=len(table.values),
                alpha=exact(alpha),
            )
        pairs = zip(table.counts[position], totals, strict=True)
        details = [f"{count} / {total}" for count, total in pairs]
        column = samples.features[self.feature]
        shown = window(len(table.values), position, MOST_GROUPS)
        names = (
            ["≤ 0", "> 0"]
            if table.presence
            else [column.text_of(table.values[each]) for each in shown]
        )
        shares = self._shares(
            f"P({self.name} | c)", names, table.P[list(shown)], position - shown.start
        )
        data = stage.data.by_class(details, [self.feature], stage.matching(self.feature))
        page = self._page(stage.condition(self.feature), caption, data, shares, formula)
        notes = list(page.notes)
        if table.presence:
            notes.append(_("Bernoulli looks only at whether a value is above 0."))
        if totals.sum() < len(samples):
            notes.append(_("Rows that lack this value are left out of both counts."))
        return replace(page, notes=notes)

    def word(self, word: WordShares) -> Page:
        stage, samples, digits = self.stage, self.stage.lesson.samples, self.stage.lesson.digits
        words = {
            feature: each
            for feature, each in enumerate(stage.model.conditionals_)
            if isinstance(each, WordShares)
        }
        vocabulary = len(samples.features) - len(stage.model.categorical)
        power = wording.power(float(stage.sample.values[self.feature]))
        lines: list[Working] = []
        for label in stage.worked:
            share = counted(
                word.counts[label], word.totals[label], stage.model.smoothing, vocabulary
            )
            lines.append(
                [f"{samples.classes[label]}: θ =", share, f"= {digits(word.theta[label])}"]
            )
            lines.append([f"θ{power} =", Result(from_log(self.log_factor[label], digits))])
        position = list(words).index(self.feature)
        places = window(len(words), position, MOST_GROUPS)
        shown = list(words)[places.start : places.stop]
        shares = self._shares(
            _("Each word's share θ"),
            [str(samples.names[each]) for each in shown],
            np.array([words[each].theta for each in shown]),
            position - places.start,
        )
        pairs = zip(word.counts, word.totals, strict=True)
        details = [f"{exact(count)} / {exact(total)}" for count, total in pairs]
        return self._page(
            stage.sample.condition(self.feature),
            _(
                "θ is this word's share of all the words counted in a class. It is multiplied in "
                "once for each time that the new sample has the word."
            ),
            stage.data.by_class(details, [self.feature], samples.X[:, self.feature] > 0),
            shares,
            Formula(r"P(x \mid c) \propto \prod_i \theta^{x_i}", lines),
        )

    def densities(self, bells: Gaussians) -> ClassDensities:
        return ClassDensities(self.stage.lesson.samples, self.feature, bells.mu, bells.sigma)

    def gaussian(self, bells: Gaussians) -> Page:
        stage, samples, digits = self.stage, self.stage.lesson.samples, self.stage.lesson.digits
        original = samples.names[self.feature].original
        quantities = [
            Quantity(
                f"{kind}({original}|{class_key(samples, label)})",
                f"{symbol}({samples.classes[label]})",
                float(values[label]),
                digits(values[label]),
            )
            for label in stage.worked
            for kind, symbol, values in (("mean", "μ", bells.mu), ("sd", "σ", bells.sigma))
        ]
        densities = self.densities(bells)
        middle = densities.figure(densities.means(stage.worked))
        moments = wording.moments_formula(
            samples, stage.worked, bells.mu, bells.sigma, stage.model.ddof, digits
        )
        return Page(
            _("A Gaussian for {name}", name=self.name),
            _(
                "A measurement seldom repeats, so counting would fail. Fit a bell curve to each "
                "class's values instead."
            ),
            stage.figures(self._measured(bells), middle, self.feature, [self.feature]),
            [moments],
            values={"feature": samples.names[self.feature], "mu": bells.mu, "sigma": bells.sigma},
            quantities=quantities,
            notes=self._flat_notes(bells),
        )

    def density(self, bells: Gaussians) -> Page:
        stage, densities = self.stage, self.densities(bells)
        lines = [
            wording.density_line(
                stage.lesson.samples.classes[label],
                stage.sample.values[self.feature],
                bells.mu[label],
                bells.sigma[label],
                self.log_factor[label],
                stage.lesson.digits,
            )
            for label in stage.worked
        ]
        page = self._page(
            stage.sample.condition(self.feature),
            _(
                "The factor is each curve's height at this value. It is a density, so it "
                "may be above 1."
            ),
            self._measured(bells),
            densities.figure(densities.reading(stage.sample)),
            Formula(wording.DENSITY, lines, "7.18"),
        )
        return replace(page, notes=[*page.notes, *self._flat_notes(bells)])

    def left_out(self) -> Page:
        stage = self.stage
        data = stage.data.by_class(focus=[self.feature], marks=stage.outlines())
        return Page(
            _("{name} is left out", name=self.name),
            self._reason(),
            stage.figures(data, swing(stage, self.feature + 1), self.feature + 1, [self.feature]),
            table=stage.table(self.feature + 1, listed=1),
            values={"feature": stage.lesson.samples.names[self.feature], "factors": None},
        )

    def _reason(self) -> str:
        sample, conditional = self.stage.sample, self.stage.model.conditionals_[self.feature]
        if np.isnan(sample.values[self.feature]):
            return _(
                "The new sample has no value here. Summed over all the values that it might have, "
                "the factor is 1 in every class."
            )
        if isinstance(conditional, Uninformative) and conditional.constant:
            return _("It is the same in every training row, so it cannot tell the classes apart.")
        if isinstance(conditional, Uninformative):
            return _("Some class has no value of it, so the classes cannot be compared on it.")
        if isinstance(conditional, WordShares):
            return _("A count cannot be negative, so it is treated as missing.")
        return _(
            "No training row of any class has “{value}”, so it favours none of them and is treated "
            "as missing. If it is a typing slip, click the right value.",
            value=sample.text(self.feature),
        )

    def _measured(self, bells: Gaussians) -> Figure:
        digits = self.stage.lesson.digits
        details = [
            f"μ = {short(mu, digits)}   σ = {short(sigma, digits)}"
            for mu, sigma in zip(bells.mu, bells.sigma, strict=True)
        ]
        return self.stage.data.by_class(details, [self.feature], marks=self.stage.outlines())

    def _flat_notes(self, bells: Gaussians) -> list[str]:
        flat = [self.stage.lesson.samples.classes[label] for label in np.flatnonzero(bells.flat)]
        return [wording.stand_in_note(Listing(flat))] if flat else []

    def _page(
        self, title: str, caption: str, data: Figure, middle: Figure, formula: Formula
    ) -> Page:
        stage, samples, done = self.stage, self.stage.lesson.samples, self.feature + 1
        factors = wording.from_logs(self.log_factor)
        key = f"{samples.names[self.feature].original}={stage.sample.key(self.feature)}"
        quantities = [
            wording.probability(
                f"{key}|{class_key(samples, label)}",
                f"{stage.sample.text(self.feature)} | {samples.classes[label]}",
                factors[label],
                stage.lesson.digits,
            )
            for label in stage.worked
        ]
        zeros = [samples.classes[label] for label in np.flatnonzero(np.isneginf(self.log_factor))]
        zero_note = _(
            "The count for “{names}” is 0. That one zero wipes out the product, whatever the "
            "other features say.",
            names=Listing(zeros),
        )
        return Page(
            title,
            caption,
            stage.figures(data, middle, done, [self.feature]),
            [formula],
            stage.table(done, listed=1),
            values={
                "feature": samples.names[self.feature],
                "factors": factors,
                "products": wording.from_logs(stage.log_products[done]),
            },
            quantities=quantities,
            notes=[zero_note] if zeros else [],
            offers=[SMOOTH] if zeros else [],
        )

    def _shares(self, title: str, names: Sequence[str], shares: Floats, chosen: int) -> Figure:
        """`shares` is (names, classes)."""
        worked, styles = self.stage.worked, self.stage.lesson.samples.styles
        return grouped_bars(title, names, shares[:, worked], styles[worked], chosen)
