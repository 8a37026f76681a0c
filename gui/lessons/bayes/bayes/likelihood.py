"""The pages of the lesson on Bayes' theorem that find the prior and the likelihood."""

from dataclasses import dataclass, replace

import numpy as np

from algorithms.bayes.joint import Densities, Matches
from gui.lessons.bayes.bayes.cells import JointTable, spell_count
from gui.lessons.bayes.bayes.settings import PRIORS
from gui.lessons.bayes.bayes.stage import Stage
from gui.lessons.bayes.shared import wording
from gui.lessons.bayes.shared.new_sample import diagram_weight
from gui.lessons.bayes.shared.prior import class_sizes, prior_formula, prior_quantities
from gui.lessons.bayes.shared.value_bars import histogram
from gui.lessons.bayes.shared.wording import counted, from_log
from gui.page.bars import Bar, bar_chart
from gui.page.page import Formula, Offer, Page
from gui.page.pieces import Result
from gui.page.spelling import Working
from gui.text import Listing, Text, _

THEOREM = r"P(c \mid x) = \frac{P(c)\,P(x \mid c)}{P(x)}"
COUNTED = r"P(x \mid c) = \frac{|D_{c,x}|}{|D_c|}"


@dataclass(frozen=True, eq=False)
class LikelihoodPages:
    stage: Stage

    def question(self) -> Page:
        stage, classes = self.stage, self.stage.lesson.samples.classes
        asked = [f"P({classes[label]} | {stage.given()}) = ?" for label in stage.worked]
        bars = [Bar(str(classes[label]), None, "?") for label in stage.worked]
        unknown = bar_chart("asked", _("The posterior"), bars, 1)
        looks = [histogram(stage.sample, each, stage.worked) for each in stage.sample.known[:1]]
        return Page(
            _("Which class is it?"),
            _(
                "The rows tell how each class tends to look. Bayes' theorem turns that round, into "
                "how likely each class is for a sample that looks like this."
            ),
            [
                stage.data.whole(),
                stage.sample.figure(),
                *looks,
                replace(unknown, weight=diagram_weight(len(bars) + 1)),
            ],
            [Formula(THEOREM, asked, "7.8")],
            notes=wording.omitted_classes(stage.lesson.samples),
        )

    def prior(self) -> Page:
        stage, lesson, prior = self.stage, self.stage.lesson, self.stage.model.prior_
        caption = _("Before any feature is looked at, a class is as likely as it is common.")
        formula, offers = prior_formula(lesson, prior, stage.worked), []
        if stage.model.priors is not None:
            caption = _("These priors are set by hand, as when the rows are not a fair sample.")
            lines: list[Working] = [
                [f"P({lesson.samples.classes[label]}) =", Result(lesson.digits(prior.P[label]))]
                for label in stage.worked
            ]
            formula = Formula(r"\sum_c P(c) = 1", lines)
            offers.append(Offer(Text("Count the priors from the rows"), (PRIORS.to(None),)))
        return Page(
            _("The prior"),
            caption,
            stage.figures(stage.data.by_class(class_sizes(prior)), None, stage.prior_mosaic()),
            [formula],
            values={"priors": prior.P},
            quantities=prior_quantities(lesson, prior, stage.worked),
            offers=offers,
        )

    def count(self, matches: Matches, label: int) -> Page:
        """One class's rows are counted; those before it have been."""
        stage, samples, digits = self.stage, self.stage.lesson.samples, self.stage.lesson.digits
        counts, given = matches.counts[0], stage.given(matches.features)
        shares = counts / matches.totals
        done = (np.arange(len(counts)) <= label) | (label == stage.worked[-1])
        lines: list[Working] = [
            [
                f"P({given} | {samples.classes[each]}) =",
                counted(counts[each], matches.totals[each]),
                "=",
                Result(digits(shares[each])),
            ]
            for each in stage.worked
            if done[each]
        ]
        texts = [
            f"{count} / {total}" if known else "?"
            for count, total, known in zip(counts, matches.totals, done, strict=True)
        ]
        assert stage.matching is not None
        focus = matches.features.tolist()
        data = stage.data.by_class(texts, focus, stage.matching & done[samples.y])
        mosaic = stage.mosaic.figure(_("Height: the likelihood"), shares * done, texts)
        key = f"{','.join(map(stage.sample.key, focus))}|{wording.class_key(samples, label)}"
        name = samples.classes[label]
        incomplete = matches.totals.sum() < len(samples)
        return Page(
            _("The likelihood in {name}", name=name),
            _(
                "Look only at the {total} {total:row|rows} of {name}: {count} {count:has|have} "
                "{values}.",
                total=matches.totals[label],
                name=name,
                values=Listing(map(stage.sample.condition, focus), most=4),
                count=counts[label],
            ),
            stage.figures(data, JointTable(stage, matches).figure(), mosaic, focus),
            [Formula(COUNTED, lines)],
            values={"class": name, "count": counts[label], "total": matches.totals[label]},
            quantities=[wording.probability(key, f"{given} | {name}", shares[label], digits)],
            notes=[_("Rows that lack this value are left out of both counts.")] * bool(incomplete),
        )

    def cells(self, matches: Matches) -> Page:
        stage, table = self.stage, JointTable(self.stage, matches)
        shares = matches.counts[0] / matches.totals
        sides = [str(len(values)) for values in table.values]
        sides = sides if len(sides) <= 6 else [*sides[:4], "…"]
        size = spell_count(table.size)
        texts = [stage.lesson.digits(each) for each in shares]
        mosaic = stage.mosaic.figure(_("Height: the likelihood"), shares, texts)
        lines: list[Working] = [
            [_("Cells"), f"= {len(shares)} × {' × '.join(sides)} =", Result(size)],
            [_("Cells with a row"), "=", Result(str(table.filled))],
        ]
        return Page(
            _("Cells run empty") if table.filled < table.size else _("Cells multiply"),
            _(
                "Every added feature multiplies the combinations, and the same {rows} rows must "
                "fill them all. An empty cell calls something impossible that may only be unseen.",
                rows=matches.totals.sum(),
            ),
            stage.figures(stage.rows(), table.figure(empties=True), mosaic),
            [Formula(r"N \prod_i N_i", lines)],
            values={"cells": size, "filled": table.filled},
        )

    def gaussians(self, densities: Densities) -> Page:
        stage, samples, digits = self.stage, self.stage.lesson.samples, self.stage.lesson.digits
        line, ddof = stage.line, stage.model.ddof
        formula = wording.moments_formula(samples, stage.worked, line.mu, line.sigma, ddof, digits)
        if len(densities.features) > 1:
            lines: list[Working] = []
            for label in stage.worked:
                normal = densities.normals[label]
                lines.append(f"{samples.classes[label]}: μ = {digits.vector(normal.mu)}")
                lines.append(["Σ =", digits.matrix(normal.Sigma)])
            divisor = "n-1" if ddof else "n"
            latex = rf"\Sigma = \frac{{1}}{{{divisor}}} \sum (x-\mu)(x-\mu)^{{\mathrm{{T}}}}"
            formula = Formula(latex, lines)
        focus = densities.features.tolist()
        data = stage.data.by_class(focus=focus, marks=stage.outlines())
        return Page(
            _("A Gaussian for each class"),
            _(
                "A measurement seldom repeats, so counting would fail. Fit a bell curve to each "
                "class's values instead."
            ),
            stage.figures(data, line.figure(line.means(stage.worked)), stage.prior_mosaic(), focus),
            [formula],
            values={
                "mu": [each.mu for each in densities.normals],
                "Sigma": [each.Sigma for each in densities.normals],
            },
            notes=self._density_notes(densities),
        )

    def density(self, densities: Densities) -> Page:
        stage, line, focus = self.stage, self.stage.line, densities.features.tolist()
        formulas = [self._density_formula(densities)]
        caption = _("The likelihood is each class's density at the new sample.")
        if stage.matches is not None:
            formulas.append(self._combined(stage.matches, densities))
            caption = _(
                "Read each class's density at the new sample. Taking the numbers to be independent "
                "of the categories within a class, multiply it by the counted share."
            )
        mosaic = stage.likelihood_mosaic(
            _("Height: the likelihood"), stage.outcome.log_likelihood[0]
        )
        data = stage.data.by_class(focus=focus, marks=stage.outlines())
        return Page(
            _(
                "The likelihood of {values}",
                values=Listing(map(stage.sample.condition, focus), most=2),
            ),
            caption,
            stage.figures(data, line.figure(line.reading(stage.sample)), mosaic, focus),
            formulas,
            values={"densities": wording.from_logs(densities.log_density[0])},
            notes=self._density_notes(densities),
        )

    def _density_formula(self, densities: Densities) -> Formula:
        stage, digits, line = self.stage, self.stage.lesson.digits, self.stage.line
        x, logs = stage.sample.values[densities.features], densities.log_density[0]
        lines: list[Working] = []
        for label in stage.worked:
            name, normal = stage.lesson.samples.classes[label], densities.normals[label]
            if len(x) == 1:
                mu, sigma = line.mu[label], line.sigma[label]
                lines.append(wording.density_line(name, x[0], mu, sigma, logs[label], digits))
                continue
            distance = digits(normal.squared_distance(x[np.newaxis])[0])
            lines.append(
                f"{name}: r² = {distance},  |Σ| = {from_log(normal.log_determinant, digits)}"
            )
            lines.append(["p =", Result(from_log(logs[label], digits))])
        if len(x) == 1:
            return Formula(wording.DENSITY.replace("x_i", "x"), lines)
        return Formula(
            r"p(x \mid c) = \frac{e^{-r^2/2}}{\sqrt{(2\pi)^d\,|\Sigma|}}",
            [f"r² = (x − μ)ᵀΣ⁻¹(x − μ),  d = {len(x)}", *lines],
        )

    def _combined(self, matches: Matches, densities: Densities) -> Formula:
        stage, digits = self.stage, self.stage.lesson.digits
        lines: list[Working] = [
            [
                f"P(x | {stage.lesson.samples.classes[label]}) =",
                counted(matches.counts[0, label], matches.totals[label]),
                f"× {from_log(densities.log_density[0, label], digits)} =",
                Result(from_log(stage.outcome.log_likelihood[0, label], digits)),
            ]
            for label in stage.worked
        ]
        return Formula("", lines)

    def _density_notes(self, densities: Densities) -> list[str]:
        samples, notes = self.stage.lesson.samples, []
        pairs = zip(samples.classes, densities.normals, strict=True)
        if flat := [name for name, normal in pairs if normal.flat]:
            notes.append(wording.stand_in_note(Listing(flat)))
        if len(densities.features) > 1:
            notes.append(
                _(
                    "The curves show {name} alone; the arithmetic uses {count} numeric features.",
                    name=samples.names[self.stage.line.feature],
                    count=len(densities.features),
                )
            )
        return notes
