"""The pages and questions of the log-linear lesson."""

from dataclasses import replace

import numpy as np

from algorithms.arrays import Floats
from algorithms.linear.least_squares import Means, Sums
from gui.lessons.linear.log_linear_figures import LinkFigures
from gui.lessons.linear.log_linear_settings import LINK, WORDINGS
from gui.lessons.linear.parts import row_table, short
from gui.lessons.linear.regression import fit_figure, query_marks, residual_figure, weighted_sum
from gui.lessons.phrases import for_row, score_line
from gui.page.figure import Figure
from gui.page.numbers import bracketed, exact, summed
from gui.page.page import Formula, Fraction, Offer, Page, Result, Working
from gui.page.questions import Question, TypeNumber
from gui.text import Text, _

FIT_LATEX = (
    r"w = \frac{\sum_i z_i(x_i - \bar{x})}{\sum_i (x_i - \bar{x})^2}, \quad b = \bar{z} - w\bar{x}"
)
CLEARLY_BETTER = 0.8  # another link's error, as a share of this one's


class LinkPages(LinkFigures):
    means: Means
    sums: Sums

    def line_text(self) -> str:
        return weighted_sum(
            self.model.coef_, self.samples.names, self.model.intercept_, self.digits
        )

    def back_text(self, z: str) -> str:
        undone, shift = self.wording.back.format(z), self.model.shift
        return summed([undone, exact(-shift)]) if shift else undone

    def link_latex(self) -> str:
        return rf"z = g(y) = {self.wording.latex}"

    def shift_remarks(self) -> list[str]:
        return (
            [_("Here {shifted} stands in for y.", shifted=self.shifted())]
            if self.model.shift
            else []
        )

    def linked_formula(self, lines: list[Working]) -> Formula:
        number = {"log": "3.14", "identity": "3.13"}.get(self.model.link, "")
        latex = rf"{self.wording.latex} = w^{{\mathrm{{T}}}}x + b"
        return Formula(latex, [*lines, *self.shift_remarks()], number)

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
                "Least squares on y itself reaches R² = {r2}. If what is left over forms a bend, "
                "no straight line has the right shape.",
                r2=self.digits.fixed(self.rival_scores["identity"].train.r2),
            ),
            [self.straight_figure(), self.morph_figure(0, fitted=False), errors],
            [Formula(r"y = w^{\mathrm{T}}x + b", [f"y = {line}"], "3.13")],
            values={"w": plain.coef_, "b": plain.intercept_ - plain.shift},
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
            [self.straight_figure(), self.morph_figure(1, fitted=False), self.link_figure()],
            [Formula(self.link_latex(), [*lines, *self.shift_remarks()])],
            row_table(self, {"y": y, "z": self.z}),
            values={"z": self.z},
        )

    def show_fit(self) -> Page:
        digits, model = self.digits, self.model
        formulas = [self.linked_formula([[Result(f"{self.linked_name} = {self.line_text()}")]])]
        if len(model.coef_) == 1:
            w, ratio = (
                digits(model.coef_[0]),
                Fraction(digits(self.sums.Sxy[0]), digits(self.sums.Sxx[0])),
            )
            x_mean = bracketed(digits(self.means.x_mean[0]))
            terms = f"{digits(self.means.y_mean)} − {bracketed(w)} × {x_mean}"
            lines: list[Working] = [
                ["w =", ratio, "=", Result(w)],
                [f"b = {terms} =", Result(digits(model.intercept_))],
            ]
            formulas.append(Formula(FIT_LATEX, lines))
        errors = residual_figure(
            self.canvas, self.z, model.line_.predict(self.samples.X), "z − f(x)"
        )
        return Page(
            _("Fit a line on the new scale"),
            _("This is ordinary least squares, with {name} as the target.", name=self.linked_name),
            [self.straight_figure(), self.morph_figure(1, fitted=True), errors],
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
            [self.curve_figure(), self.morph_figure(0, fitted=True), self.leftovers()],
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
            [self.both_figure(), self.blend_figure(), self.link_figure()],
            [self.linked_formula(lines)],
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
            [canvas, self.blend_figure(), self.link_figure()],
            [
                Formula(
                    r"z = w^{\mathrm{T}}x + b",
                    [score_line("z", model.coef_, query, model.intercept_, digits)],
                ),
                Formula(
                    rf"y = g^{{-1}}(z) = {self.wording.inverse_latex}",
                    [[f"y = {self.back_text(digits(z))} =", Result(digits(y))]],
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
            [self.curve_figure(), self.blend_figure(), self.links_figure()],
            [
                Formula("", [[Result(f"y = {self.back_text(self.line_text())}")]]),
                scores.formula(digits),
            ],
            scores.table(digits),
            values=self.result(),
        )
        if self.model.link != "identity":
            note = _(
                "It is the errors in {name} that were made least, not those in y, so rows where "
                "the link is steep count for more.",
                name=self.linked_name,
            )
            page = replace(page, notes=[note])
        if every[best].train.mse < CLEARLY_BETTER * scores.train.mse:
            label = Text("A closer fit: {link}", link=WORDINGS[best].title)
            page = replace(page, offers=[Offer(label, (LINK.to(best),))])
        return page

    def ask_link(self) -> Question:
        given = [f"y = {exact(self.samples.values[0])}", *self.shift_remarks()]
        return TypeNumber(
            _("What is z for row {row}?", row=self.samples.row_label(0)),
            _("Put y into the link. ln is the logarithm to base e."),
            [self.straight_figure(), self.morph_figure(0, fitted=False)],
            formulas=[Formula(self.link_latex(), given)],
            value=float(self.z[0]),
        )

    def ask_prediction(self, query: Floats) -> Question:
        z = self.model.line_.predict([query])
        y = float(self.model.predict([query])[0])
        nudged = self.link.inverse(z + 10.0**-self.digits.decimals) - self.model.shift
        return TypeNumber(
            _(
                "For the new sample the line gives z = {z}. What is the predicted y?",
                z=self.digits(z[0]),
            ),
            _("z is on the link's scale. Apply the inverse of the link."),
            [self.curve_figure(), self.morph_figure(1, fitted=True)],
            formulas=[Formula(self.link_latex(), self.shift_remarks())],
            value=y,
            slack=abs(float(nudged[0]) - y),
        )
