"""The pages of the SVD lesson that rebuild a handwritten digit, layer by layer."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

import numpy as np

from algorithms.algebra.svd import Layer, SingularValueDecomposition
from algorithms.arrays import Floats
from gui.data import library
from gui.lessons.algebra.shared.matrix_lesson import MatrixLesson
from gui.page.bars import Bar, bar_chart
from gui.page.color import FOCUS, INK, MODEL, MUTED, PAPER
from gui.page.figure import Axis, Figure, Scale, Unit
from gui.page.marks import Box, Card, Cell, Curve, Handle, Heat, Label, Mark, Point, Side
from gui.page.numbers import percent, subscript, summed
from gui.page.page import Formula, Page
from gui.page.parameters import Change, Effect, Number
from gui.page.pieces import Result
from gui.page.questions import Question, TypeNumber
from gui.page.spelling import Working
from gui.text import Text, _

SIDE = 8
DARKEST = 16
RANK = Number(
    "rank", Text("Layers kept"), 3, low=1, high=SIDE, whole=True, effect=Effect.PREDICTION
)
DIGIT = Number(
    "digit", Text("Digit to rebuild"), 3, low=0, high=9, whole=True, effect=Effect.PREDICTION
)
SUM = r"B_k = \sum_{i=1}^{k} \sigma_i u_i v_i^{\mathrm{T}}"
ERROR = r"\|B - B_k\| = \sqrt{\sum_{i > k} \sigma_i^2}"
LAYER_SIZE = 2 * SIDE + 1  # u, v and σ

ORIGINAL, REBUILT = Box(0, 12, 8, 20), Box(10, 12, 18, 20)
LAYER, REST = Box(0, 0, 8, 8), Box(10, 0, 18, 8)


@cache
def digit_picture(digit: int) -> Floats:
    """The first such digit in the built-in table."""
    digits = library.load("digits")
    assert digits.target is not None
    row = np.flatnonzero(digits.target.values == digit)[0]
    return np.reshape([column.values[row] for column in digits.features], (SIDE, SIDE))


class PicturePages:
    def __init__(
        self,
        lesson: MatrixLesson,
        picture: Floats,
        model: SingularValueDecomposition,
        layers: Sequence[Layer],
    ) -> None:
        self.lesson, self.picture, self.model, self.layers = lesson, picture, model, layers
        self.sigma = model.singular_values_
        self.rank = int(np.count_nonzero(self.sigma))
        self.errors = [float(np.linalg.norm(self.sigma)), *(layer.error for layer in layers)]

    def whole(self) -> Page:
        box = Box(-0.5, 1, 18.5, 20)
        marks: list[Mark] = [Heat("picture", box, self.picture / DARKEST)]
        side = (box.right - box.left) / SIDE
        for line, row in enumerate(self.picture):
            cells = tuple(
                Cell(f"{value:.0f}", color=PAPER if value > DARKEST / 2 else INK) for value in row
            )
            top = box.top - line * side
            marks.append(Card(f"values {line}", box._replace(bottom=top - side, top=top), cells))
        lines: list[Working] = [[_("rank of B"), "=", Result(str(self.rank))]]
        return Page(
            _("A picture is a matrix too"),
            _(
                "This digit is an 8 × 8 matrix B of ink values. Its SVD splits it into layers, "
                "each one column times one row, with the heaviest first."
            ),
            [self._sheet(marks), self._bars(0), self._error_figure(0)],
            [Formula(r"B = \sum_i \sigma_i u_i v_i^{\mathrm{T}}", lines)],
            values={"picture": self.picture, "singular_values": self.sigma},
        )

    def layer(self, k: int) -> Page:
        if k == 1:
            caption = _(
                "The first layer is the column u₁ times the row v₁ᵀ: all its rows are alike but "
                "for a factor."
            )
        elif k < self.rank:
            caption = _("Each further layer adds ink in some places and takes it away in others.")
        else:
            caption = _("The remaining singular values are 0, so the picture is now exact.")
        return self._page(k, _("Layer {k}", k=k), caption, self._error_figure(k))

    def chosen(self) -> Page:
        def drag(to: Point) -> tuple[Change, ...]:
            return (RANK.to(min(max(round(to.x), 1), SIDE)),)

        k = self.lesson.settings[RANK]
        chart = self._error_figure(k)
        handle = Handle("now", Point(k, self.errors[k]), drag, "k")
        chart = replace(chart, marks=[*chart.marks[:-1], handle], hint=_("Drag k"))
        caption = _(
            "With k = {k}, {share} of the sum of squares is kept, in {count} numbers against the "
            "picture's 64. The larger a picture, the more a few layers save.",
            k=k,
            share=percent(1 - (self.errors[k] / self.errors[0]) ** 2),
            count=k * LAYER_SIZE,
        )
        page = self._page(k, _("Choose how many layers to keep"), caption, chart)
        return replace(page, figures=[page.figures[0], self._bars(k, clickable=True), chart])

    def ask_storage(self) -> Question:
        return TypeNumber(
            _("How many numbers does it take to store two layers?"),
            _("Each layer has a column u, a row v and one singular value."),
            [self._panels(1)],
            formulas=[Formula(SUM, [f"B: {SIDE} × {SIDE},  k = 2"])],
            value=2 * LAYER_SIZE,
            counted=True,
        )

    def _page(self, k: int, title: str, caption: str, chart: Figure) -> Page:
        digits = self.lesson.digits
        terms = [
            f"{digits(sigma)} u{subscript(i)}v{subscript(i)}ᵀ"
            for i, sigma in enumerate(self.sigma[:k], start=1)
        ]
        squares = summed(f"{digits(sigma)}²" for sigma in self.sigma[k : self.rank]) or "0"
        return Page(
            title,
            caption,
            [self._panels(k), self._bars(k), chart],
            [
                Formula(SUM, [f"B{subscript(k)} = {summed(terms, 3)}"]),
                Formula(ERROR, [[f"√({squares}) =", Result(digits(self.errors[k]))]]),
            ],
            values={"k": k, "sigma": self.sigma[k - 1], "error": self.errors[k]},
        )

    def _panels(self, k: int) -> Figure:
        layer, rebuilt, i = self.layers[k - 1], self.model.rebuilt(k), subscript(k)
        added = layer.sigma * np.outer(layer.u, layer.v)
        marks: list[Mark] = [
            Heat("picture", ORIGINAL, self.picture / DARKEST),
            Heat("rebuilt", REBUILT, rebuilt / DARKEST),
            Heat("sigma layer", LAYER, added / DARKEST),
            Heat("rest", REST, (self.picture - rebuilt) / DARKEST),
            Heat("u", Box(-1.4, 0, -0.4, 8), layer.u[:, np.newaxis]),
            Heat("v", Box(0, -1.4, 8, -0.4), layer.v[np.newaxis]),
            Label("u name", Point(-0.9, 8), f"u{i}", color=MUTED),
            Label("v name", Point(8, -0.9), f"v{i}ᵀ", Side.RIGHT, color=MUTED),
        ]
        names = {
            ORIGINAL: _("the picture B"),
            REBUILT: _("rebuilt: B{i}", i=i),
            LAYER: _("layer {k}", k=k),
            REST: _("still missing"),
        }
        for index, (box, name) in enumerate(names.items()):
            at = Point((box.left + box.right) / 2, box.top)
            marks.append(Label(f"name {index}", at, name, bold=box is REBUILT))
        colors = (FOCUS, FOCUS.faded(0.5), PAPER, INK.faded(0.5), INK)
        return replace(self._sheet(marks), scale=Scale(_("ink"), colors, "−16", "16"))

    def _sheet(self, marks: Sequence[Mark]) -> Figure:
        x, y, unit = Axis("", -1.8, 19), Axis("", -2, 22), Unit(np.inf, np.inf)
        return Figure("digit", _("A handwritten digit"), x, y, marks, equal=True, unit=unit)

    def _bars(self, k: int, *, clickable: bool = False) -> Figure:
        bars = [
            Bar(
                f"σ{subscript(i)}",
                sigma,
                f"{sigma:.1f}",
                MODEL if i <= k else MUTED.faded(0.5),
                current=i == k,
                click=(RANK.to(i),) if clickable else (),
            )
            for i, sigma in enumerate(self.sigma, start=1)
        ]
        hint = _("Click the last layer to keep") if clickable else ""
        return bar_chart("sigmas", _("The singular values"), bars, self.sigma[0], hint)

    def _error_figure(self, k: int) -> Figure:
        xy = np.column_stack([np.arange(SIDE + 1.0), self.errors])
        marks = [
            Curve("error", xy, color=MODEL, dots=True),
            Label("now", Point.of(xy[k]), "", color=FOCUS, dot=True),
        ]
        x = Axis(_("layers kept"), -0.5, SIDE + 0.5, whole=True)
        return Figure(
            "error", _("What is still missing"), x, Axis.around("", xy[:, 1], 0.15), marks
        )
