"""The pages of the log-linear lesson."""

from dataclasses import replace

import numpy as np

from algorithms.arrays import LARGEST_VALUE, Floats
from algorithms.linear.least_squares import Means, Sums
from gui.kit.lines import for_row
from gui.kit.phrases import score_line
from gui.lessons.linear.log_linear.figures import (
    BAND,
    BAND_DEVIATIONS,
    MORPH_AXIS,
    TALL,
    LinkFigures,
)
from gui.lessons.linear.log_linear.settings import BLEND, LINK, WORDINGS
from gui.lessons.linear.shared.named_weights import NamedWeights
from gui.lessons.linear.shared.parts import finer, row_table, short
from gui.lessons.linear.shared.regression import (
    fit_figure,
    intercept_line,
    query_marks,
    residual_figure,
    trace_of,
    weighted_sum,
)
from gui.page.color import MUTED
from gui.page.figure import Figure, LegendEntry, Tick
from gui.page.marks import Curve
from gui.page.numbers import exact
from gui.page.page import Formula, Offer, Page
from gui.page.pieces import Fraction, Result
from gui.page.spelling import Working
from gui.text import Text, _

FIT_LATEX = (
    r"w = \frac{\sum_i z_i(x_i - \bar{x})}{\sum_i (x_i - \bar{x})^2}, \quad b = \bar{z} - w\bar{x}"
)
ERROR_LATEX = r"s = \sqrt{\frac{1}{m}\sum_i (z_i - w^{\mathrm{T}}x_i - b)^2}"
RUNGS_WORKED = 3
CLEARLY_BETTER = 0.8  # another link's error, as a share of this one's


class LinkPages(LinkFigures):
    means: Means
    sums: Sums

    def straight_figure(self) -> Figure:
        return fit_figure(self.canvas, self.rivals["identity"].predict)

    def curve_figure(self) -> Figure:
        return fit_figure(self.canvas, self.model.predict, *self.straight_marks(), residuals=False)

    def leftovers(self) -> Figure:
        return residual_figure(self.canvas, self.samples.values, self.model.predict(self.samples.X))

    def show_straight(self) -> Page:
        plain, samples = self.rivals["identity"], self.samples
        line = weighted_sum(plain.coef_, samples.names, plain.intercept_ - plain.shift, self.digits)
        errors = residual_figure(self.canvas, samples.values, plain.predict(samples.X))
        return Page(
            _("First, a straight line"),
            _(
                "Least squares on y itself reaches R² = {r2}. If the residuals form a bend, "
                "no straight line has the right shape.",
                r2=self.digits.fixed(self.rival_scores["identity"].train.r2),
            ),
            [
                self.straight_figure(),
                replace(errors, weight=TALL),
                self.links_figure(revealed=False),
            ],
            [Formula(r"y = w^{\mathrm{T}}x + b", [f"y = {line}"], "3.13")],
            values={"w": plain.coef_, "b": plain.intercept_ - plain.shift},
        )

    def show_straightening(self) -> Page:
        digits, (heights, beta) = self.digits, self.straightened()

        def line(X: Floats) -> Floats:
            return X @ beta[:-1] + float(beta[-1])

        fitted = line(self.samples.X)
        r2 = 1 - float(np.var(heights - fitted) / (np.var(heights) or 1.0))
        best = Curve("straight", trace_of(self.canvas, line), color=MUTED, width=1.5, dashed=True)
        errors = residual_figure(self.canvas, heights, fitted, "")
        # One scale for the whole way, so that the bend is seen to flatten.
        errors = replace(errors, y=replace(errors.y, low=-0.5, high=0.5, ticks=(Tick(0, "0"),)))
        lines: list[Working] = [
            _("R² of the best straight line"),
            f"{_('on y:')} {digits.fixed(self.rival_scores['identity'].train.r2)}",
            [_("at the grip:"), Result(digits.fixed(r2))],
        ]
        rungs: list[Working] = []
        for z in self.ruler(0).rungs[:RUNGS_WORKED].tolist():
            y = float(self.ruler(0).undo(np.array(z)))
            rungs.append(
                [f"z = {exact(z, 6)}:  y = {self.back_text(exact(z, 6))} =", Result(digits(y))]
            )
        return Page(
            _("Stretch the axis"),
            _(
                "Equal steps of {name} are unequal steps of y. Drag the grip to space "
                "the blue rungs "
                "evenly, and see whether the points line up.",
                name=self.linked_name,
            ),
            [self.ladder_figure(), self.slider_figure(best), errors],
            [Formula(self.link_latex(), [*rungs, *self.shift_remarks()]), Formula("", lines)],
            values={"blend": self.settings[BLEND], "r2": r2},
        )

    def show_link(self) -> Page:
        digits, y = self.digits, self.samples.values
        worked = self.wording.forward.format(self.shifted(short(y[0], digits)))
        lines: list[Working] = [
            for_row(self.samples.row_label(0)),
            [f"z = {worked} =", Result(digits(self.z[0]))],
        ]
        return Page(
            _("Change the scale of y"),
            _(
                "Every y is replaced by {name}, and x stays as it is. If this link suits the data, "
                "the points now lie along a line.",
                name=self.linked_name,
            ),
            [self.ladder_figure(), self.morph_figure(1), self.link_figure()],
            [Formula(self.link_latex(), [*lines, *self.shift_remarks()])],
            row_table(self, {"y": y, "z": self.z}),
            values={"z": self.z},
        )

    def show_fit(self) -> Page:
        digits, model = self.digits, self.model
        formulas = [self.linked_formula([[Result(f"{self.linked_name} = {self.line_text()}")]])]
        if len(model.coef_) == 1:
            fine, means, w = finer(digits), self.means, model.coef_[0]
            ratio = Fraction(fine(self.sums.Sxy[0]), fine(self.sums.Sxx[0]))
            lines: list[Working] = [
                ["w =", ratio, "=", Result(digits(w))],
                intercept_line(means.y_mean, w, means.x_mean[0], model.intercept_, digits),
            ]
            formulas.append(Formula(FIT_LATEX, lines))
        errors = residual_figure(self.canvas, self.z, self.fitted_z, "z − (wᵀx + b)")
        return Page(
            _("Fit a line on the new scale"),
            _("This is ordinary least squares, with {name} as the target.", name=self.linked_name),
            [self.ladder_figure(), self.fit_on_link_figure(), errors],
            formulas,
            values={"w": model.coef_, "b": model.intercept_},
        )

    def show_back(self) -> Page:
        lines: list[Working] = [f"y = {self.back_text(self.line_text())}"]
        feature = self.canvas.shown[0]
        if self.model.link == "log" and abs(w := self.model.coef_[feature]) < 100:
            lines.append(
                _(
                    "Each unit of {name} multiplies {y} by exp({w}) = {factor}.",
                    name=self.samples.names[feature],
                    y=self.shifted(),
                    w=self.digits(w),
                    factor=self.digits(np.exp(w)),
                )
            )
        return Page(
            _("Undo the link"),
            _(
                "The inverse of g carries the points back to y, and the line goes with them. "
                "Only the scale was changed: the fitting itself stayed linear."
            ),
            [self.curve_figure(), self.morph_figure(0, [self.model_curve(0)]), self.leftovers()],
            [Formula(r"y = g^{-1}(w^{\mathrm{T}}x + b)", lines, "3.15")],
        )

    def show_both(self) -> Page:
        lines: list[Working] = [
            f"{self.linked_name} = {self.line_text()}",
            f"y = {self.back_text(self.line_text())}",
        ]
        return Page(
            _("One model on two scales"),
            _(
                "On one axis, each row appears twice: at y near the curve, and at {name} near the "
                "line. The link joins each pair.",
                name=self.linked_name,
            ),
            [
                self.both_figure(),
                self.slider_figure(self.model_curve(self.settings[BLEND])),
                self.link_figure(),
            ],
            [self.linked_formula(lines)],
        )

    def show_errors(self) -> Page:
        digits, error, ruler = self.digits, self.typical_error, self.ruler(1)
        squares = error**2 * len(self.z)
        lines: list[Working] = [
            [f"s = √({finer(digits)(squares)} / {len(self.z)}) =", Result(digits(error))]
        ]
        for row in (int(self.fitted_z.argmin()), int(self.fitted_z.argmax())):
            z = self.fitted_z[row] + BAND_DEVIATIONS * error * np.array([-1, 1])
            low, high = np.sort(self.undo_within_domain(z)).tolist()
            lines.append(
                _(
                    "Band at row {row}: {low} to {high}",
                    row=self.samples.row_label(row),
                    low=digits(low),
                    high=digits(high if high < LARGEST_VALUE / 2 else np.inf),
                )
            )
        legend = [LegendEntry(f"z ± {BAND_DEVIATIONS}s", BAND)]
        canvas = fit_figure(self.canvas, self.model.predict, legend=legend)
        band = self.band(self.undo_within_domain, self.canvas.axes[1])
        return Page(
            _("Which errors were made small?"),
            _(
                "Those in {name}, not in y. An even band about the line comes back uneven, and a "
                "miss in y counts most where the band is narrowest.",
                name=self.linked_name,
            ),
            [
                replace(canvas, marks=[band, *canvas.marks]),
                self.fit_on_link_figure([self.band(ruler.height_of_z, MORPH_AXIS)]),
                self.leftovers(),
            ],
            [Formula(ERROR_LATEX, lines)],
            values={"typical_error": error},
        )

    def show_prediction(self, query: Floats) -> Page:
        digits, model = self.digits, self.model
        z, y = float(model.line_.predict([query])[0]), float(model.predict([query])[0])
        marks = query_marks(self.canvas, query, y, digits(y))
        canvas = fit_figure(
            self.canvas, model.predict, marks, residuals=False, hint=_("Drag the new sample")
        )
        return Page(
            _("Predict for a new sample"),
            _("Read the line's height z first, then undo the link to get back to y's own units."),
            [canvas, self.reading_figure(query, z), self.link_figure()],
            [
                Formula(
                    r"z = w^{\mathrm{T}}x + b",
                    [score_line("z", model.coef_, query, model.intercept_, digits)],
                ),
                Formula(
                    rf"y = g^{{-1}}(z) = {self.wording.inverse_latex}",
                    [[f"y = {self.back_text(finer(digits)(z))} =", Result(digits(y))]],
                    "3.15",
                ),
            ],
            values={"query": query, "z": z, "prediction": y},
        )

    def show_result(self) -> Page:
        digits, every = self.digits, self.rival_scores
        scores = every[self.model.link]
        best = min(every, key=lambda name: every[name].train.mse)
        page = Page(
            _("The fit, in y's own units"),
            _(
                "Measured on y, R² is {r2}; the straight line has {plain}.",
                r2=digits.fixed(scores.train.r2),
                plain=digits.fixed(every["identity"].train.r2),
            ),
            [self.curve_figure(), self.fit_on_link_figure(), self.links_figure()],
            [
                Formula("", [[Result(f"y = {self.back_text(self.line_text())}")]]),
                scores.formula(digits),
            ],
            scores.table(digits),
            values=self.result(),
        )
        if every[best].train.mse < CLEARLY_BETTER * scores.train.mse:
            label = Text("A closer fit: {link}", link=WORDINGS[best].title)
            page = replace(page, offers=[Offer(label, (LINK.to(best),))])
        return NamedWeights.of(self, self.model.coef_).added_to(page, self)
