"""The first pages of the kernel PCA lesson: the kernel, its matrix, and the centring."""

from dataclasses import replace

import numpy as np

from algorithms.reduction.pca import PCA
from gui.kit.dial import Dial
from gui.kit.lines import for_row
from gui.kit.phrases import score_line
from gui.lessons.reduction.kernel_pca.stage import Stage
from gui.lessons.reduction.shared.projecting import Projecting, share_text
from gui.page.bars import Bar, bar_chart
from gui.page.color import MODEL, MUTED
from gui.page.figure import Figure, LegendEntry
from gui.page.marks import Mark
from gui.page.numbers import bracketed, exact, subscript
from gui.page.page import Formula, Page
from gui.page.pieces import Result
from gui.page.questions import Question, TypeNumber
from gui.page.spelling import Working
from gui.text import _

KERNEL_LATEX = {
    "rbf": r"\kappa(x, x') = \exp({-}\gamma\,\|x - x'\|^2)",
    "polynomial": r"\kappa(x, x') = (\gamma\,x^{\mathrm{T}}x' + c)^p",
    "sigmoid": r"\kappa(x, x') = \tanh(\gamma\,x^{\mathrm{T}}x' + c)",
    "linear": r"\kappa(x, x') = x^{\mathrm{T}}x'",
}
CENTRING_LATEX = r"\tilde{K}_{ij} = K_{ij} - \bar{K}_i - \bar{K}_j + \bar{K}"


def straight_page(lesson: Projecting, plain: PCA) -> Page:
    """What plain PCA makes of the data. It is shown before the kernel matrix exists."""
    canvas, w = lesson.canvas, plain.components_[0]
    mean = plain.mean_[canvas.shown]
    dial = Dial.about(canvas, mean)
    under = dial.shadows(w[canvas.shown], MODEL) if lesson.is_planar else []
    bars = [
        Bar(f"λ{subscript(number)}", share, share_text(share), MODEL if number == 1 else MUTED)
        for number, share in enumerate(plain.explained_variance_ratio_.tolist(), 1)
    ]
    line = score_line("z", w, lesson.samples.X[0] - plain.mean_, None, lesson.digits)
    return Page(
        _("What a straight axis can do"),
        _(
            "Plain PCA can only turn the data and drop it onto straight axes. Groups that curl "
            "round each other then land on top of each other."
        ),
        lesson.arranged(
            canvas.figure([*under, canvas.points()], equal=True),
            lesson.coordinates_figure(_("After plain PCA"), plain.embedding_[:, :1]),
            bar_chart("scree", _("Share of the variance"), bars, 1),
        ),
        [Formula(r"z = w^{\mathrm{T}}(x - \mu)", [for_row(lesson.samples.row_label(0)), line])],
    )


class MatrixPages:
    def __init__(self, stage: Stage) -> None:
        self.stage, self.lesson, self.samples = stage, stage.lesson, stage.lesson.samples

    def kernel(self) -> Page:
        stage, row = self.stage, self.stage.followed
        return Page(
            _("The kernel compares two rows"),
            _(
                "κ stands for an inner product in a larger space that we never have to visit. "
                "The shading is κ between row {row} and every other place.",
                row=self.samples.row_label(row),
            ),
            self._figures(row, 0, stage.width_marks(row)),
            [self._kernel_formula(row)],
            values={"gamma": stage.model.gamma_},
        )

    def filling(self, share: float) -> Page:
        cells = self.stage.cells
        filled = max(round(share * len(cells)), 1)
        row = int(cells[filled - 1])
        caption = _("Each row is compared with all the others, which fills one line of K.")
        if share == 1:
            row = self.stage.followed
            caption = _("K holds κ for every pair of rows. From here on, PCA needs nothing else.")
        return Page(
            _("The kernel matrix"),
            caption,
            self._figures(row, filled, []),
            [
                Formula(r"K_{ij} = \kappa(x_i, x_j) = \phi_i^{\mathrm{T}}\phi_j", [], "10.23"),
                self._kernel_formula(row),
            ],
            values={"row": self.samples.rows[row] + 1, "similarities": self.stage.K[row]},
        )

    def centre(self) -> Page:
        stage, digits, row = self.stage, self.lesson.digits, self.stage.followed
        other = stage.partner(row)
        entry, first, second, grand = (bracketed(digits(each)) for each in self._terms())
        lines: list[Working] = [
            self._for_rows(row),
            [
                f"{entry} − {first} − {second} + {grand} =",
                Result(digits(stage.K_tilde[row, other])),
            ],
        ]
        profile = stage.profile(row, stage.K_tilde[row], _("centred κ"))
        return Page(
            _("Centre the unseen points"),
            _(
                "PCA needs the mean at the origin. Taking away K's row and column means, and "
                "adding back its overall mean, does just that in the larger space."
            ),
            self.lesson.arranged(
                stage.similarity_canvas(row),
                replace(profile, legend=[*profile.legend, LegendEntry(_("before"), MODEL)]),
                stage.centred_matrix(),
            ),
            [Formula(CENTRING_LATEX, lines)],
            values={"centred_similarities": stage.K_tilde[row]},
        )

    def ask_kernel(self) -> Question:
        stage, row = self.stage, self.stage.followed
        return TypeNumber(
            _("What is the kernel's value for the two marked rows?"),
            _("Put the numbers into the formula, working from the inside out."),
            [stage.canvas(over=stage.pair(row))],
            formulas=[Formula(KERNEL_LATEX[stage.model.kernel], self._given(row))],
            value=float(stage.K[row, stage.partner(row)]),
            slack=10.0**-self.lesson.digits.decimals,
        )

    def ask_centred(self) -> Question:
        stage, digits, row = self.stage, self.lesson.digits, self.stage.followed
        entry, first, second, grand = map(digits, self._terms())
        given = [
            self._for_rows(row),
            f"κ = {entry}",
            _("The two rows' means in K: {first} and {second}", first=first, second=second),
            _("The mean of all of K: {value}", value=grand),
        ]
        return TypeNumber(
            _("What does this entry of K become after centring?"),
            _("Subtract both rows' means, then add the overall mean."),
            self._figures(row, len(stage.cells), []),
            formulas=[Formula(CENTRING_LATEX, given)],
            value=float(stage.K_tilde[row, stage.partner(row)]),
            slack=2 * 10.0**-digits.decimals * min(float(np.abs(stage.K[row]).max()), 1),
        )

    def _terms(self) -> list[float]:
        K, row = self.stage.K, self.stage.followed
        other = self.stage.partner(row)
        return [K[row, other], K[row].mean(), K[other].mean(), K.mean()]

    def _figures(self, row: int, filled: int, over: list[Mark]) -> list[Figure]:
        stage = self.stage
        block = stage.block(stage.K)
        largest = float(np.abs(block).max())
        known = (np.arange(len(block)) < filled) | (stage.cells == row)
        return self.lesson.arranged(
            stage.similarity_canvas(row, over),
            stage.profile(row, stage.K[row], "κ"),
            stage.matrix_figure(_("The kernel matrix"), block * known[:, np.newaxis], largest),
        )

    def _for_rows(self, row: int) -> str:
        first, second = map(self.samples.row_label, (row, self.stage.partner(row)))
        return _("For rows {first} and {second}:", first=first, second=second)

    def _given(self, row: int) -> list[Working]:
        model, digits, other = self.stage.model, self.lesson.digits, self.stage.partner(row)
        lines: list[Working] = [
            self._for_rows(row),
            f"x = {digits.vector(self.samples.X[row])}",
            f"x′ = {digits.vector(self.samples.X[other])}",
        ]
        if model.kernel == "linear":
            return lines
        name = "‖x − x′‖²" if model.kernel == "rbf" else "xᵀx′"
        constants = [
            f"γ = {exact(model.gamma_)}",
            f"c = {exact(model.coef0)}",
            f"p = {model.degree}",
        ]
        used = {"rbf": 1, "sigmoid": 2, "polynomial": 3}[model.kernel]
        argument = f"{name} = {digits(self.stage.argument(row)[other])}"
        return [*lines, argument, ",  ".join(constants[:used])]

    def _kernel_formula(self, row: int) -> Formula:
        stage, digits = self.stage, self.lesson.digits
        value = Result(digits(stage.K[row, stage.partner(row)]))
        return Formula(KERNEL_LATEX[stage.model.kernel], [*self._given(row), ["κ =", value]])
