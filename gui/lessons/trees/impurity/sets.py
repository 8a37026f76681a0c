"""The pages of one set: its shares, its entropy and Gini value, and the curves of both."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np

from algorithms.arrays import Floats
from algorithms.trees.impurity import entropy, gini
from algorithms.trees.tree import IMPURITIES
from gui.engine.row_cards import Group
from gui.lessons.trees.impurity.settings import SHARES
from gui.lessons.trees.shared import impurity_figures as draw
from gui.lessons.trees.shared.arithmetic import Arithmetic, weight
from gui.lessons.trees.shared.stage import Stage
from gui.lessons.trees.tree.questions import BOOK_ROUNDING
from gui.page.color import MODEL
from gui.page.figure import Axis, Figure, Tick
from gui.page.marks import Curve, Handle, Mark, Point
from gui.page.page import Formula, Offer, Page, Quantity, Table, TableRow
from gui.page.parameters import Change
from gui.page.pieces import Fraction, Result
from gui.page.questions import Question, TypeNumber
from gui.page.spelling import Working
from gui.text import Text, _

MOST_LISTED = 6


class SetPages:
    def __init__(self, stage: Stage) -> None:
        self.stage, self.samples, self.lesson = stage, stage.samples, stage.lesson
        self.counts = stage.model.root_.counts
        self.shares = self.counts / self.counts.sum()
        self.last = len(self.counts) - 1  # the class that the book puts first
        self.even = np.full(len(self.counts), 1 / len(self.counts))

    def count(self) -> Page:
        total, fixed = str(len(self.samples)), self.lesson.digits.fixed
        lines: list[Working] = [
            [f"p({name}) =", Fraction(weight(count), total), "=", Result(fixed(share))]
            for name, count, share in zip(
                self.samples.classes, self.counts, self.shares, strict=True
            )
        ]
        return Page(
            _("Count the classes"),
            _("Impurity looks at nothing but the share of the rows that each class has."),
            [self._rows(), self._share_blocks(), self._count_bars()],
            [Formula(r"p_k = \frac{|D_k|}{|D|}", lines[::-1][:MOST_LISTED])],
            values={"shares": self.shares},
        )

    def terms(self) -> Page:
        fixed, bits = self.lesson.digits.fixed, np.abs(np.log2(self.shares))
        rows = [
            TableRow([str(name), fixed(share), fixed(own), fixed(share * own)])
            for name, share, own in zip(self.samples.classes, self.shares, bits, strict=True)
        ]
        return Page(
            _("A rare class is a surprise"),
            _("Learning that a row is of class k tells you −log₂ pₖ bits: the rarer, the more."),
            [self._rows(), self._surprises(), self._count_bars()],
            [Formula(r"\mathrm{bits} = -\log_2 p_k")],
            Table(["", "p", "−log₂ p", "−p log₂ p"], rows[::-1]),
            values={"bits": bits},
        )

    def entropy(self) -> Page:
        value = float(entropy(self.counts))
        shown, target = self.lesson.digits.fixed(value), self.samples.target
        return Page(
            f"Ent(D) = {shown}",
            _("Entropy is the average surprise: each class's bits, weighted by its share."),
            [self._rows(), self._surprises(value), self._count_bars()],
            [self._formula("id3", self.counts)],
            values={"entropy": value},
            quantities=[
                Quantity(f"Ent(D) of {target and target.name.original}", "Ent(D)", value, shown)
            ],
        )

    def gini(self) -> Page:
        value = float(gini(self.counts))
        return Page(
            f"Gini(D) = {self.lesson.digits.fixed(value)}",
            _(
                "Draw a row, put it back and draw again. The Gini value is the chance that their "
                "classes differ: all but the squares on the diagonal."
            ),
            [self._rows(), draw.pairs(self.shares, self.samples.styles), self._count_bars()],
            [self._formula("gini", self.counts)],
            values={"gini": value},
        )

    def sweep(self, share: float) -> Page:
        shares = draw.with_share(self.even, self.last, share)
        caption = _(
            "The more even the shares, the harder a class is to guess, and both measures rise."
        )
        if share > self.even[0]:
            caption = _(
                "Past the even mix one class takes over, and both measures fall from their peak."
            )
        if share == 0 and len(shares) > 2:
            caption = _("A class with no rows adds nothing: 0 log₂ 0 counts as 0.")
        if np.count_nonzero(shares) == 1:
            caption = _("The set is pure and both measures are 0, since 0 log₂ 0 counts as 0.")
        name, shown = self.samples.classes[self.last], self.lesson.digits.fixed(share)
        return self._mixture(f"p({name}) = {shown}", caption, 100 * shares, reach=share)

    def maximum(self) -> Page:
        count, fixed = len(self.even), self.lesson.digits.fixed
        lines: list[Working] = [
            [f"Ent = log₂ {count} =", Result(fixed(float(entropy(self.even))))],
            ["Gini = 1 −", Fraction("1", str(count)), "=", Result(fixed(float(gini(self.even))))],
        ]
        caption = _(
            "Both peak where all K classes are equally common. The Gini value never reaches 1, "
            "and with more than two classes the entropy can exceed 1."
        )
        latex = r"\mathrm{Ent} \le \log_2 K, \quad \mathrm{Gini} \le 1 - \frac{1}{K}"
        page = self._mixture(_("The most mixed set"), caption, 100 * self.even)
        return replace(page, formulas=[Formula(latex, lines)])

    def own(self, amounts: Floats) -> Page:
        shares = amounts / amounts.sum()

        def moving(label: int, to: Point) -> tuple[Change, ...]:
            moved = draw.with_share(shares, label, round(min(max(to.x, 0), 1), 2))
            return (SHARES.to(tuple((100 * moved[::-1]).round(2).tolist())),)

        page = self._mixture(
            _("Mix your own set"),
            _("Drag a share, and the other classes divide the rest as they did before."),
            amounts,
        )
        name, digits = str(self.samples.classes[self.last]), self.lesson.digits
        curves = draw.curves(name, shares, self.last, digits, drag=partial(moving, self.last))
        stuck = _("No feature tells the classes apart, so there is no split to go on to.")
        changed = self.lesson.settings[SHARES] is not None
        return replace(
            page,
            figures=[page.figures[0], curves, self._sliders(shares, moving)],
            offers=[Offer(Text("Back to the data's shares"), (SHARES.to(None),))] * changed,
            notes=[] if self.stage.model.root_.children else [stuck],
        )

    def ask_value(self, algorithm: str) -> Question:
        arithmetic = Arithmetic(algorithm, self.lesson.digits)
        return TypeNumber(
            _("How mixed is this set? Work out {measure}(D).", measure=arithmetic.measure),
            _("Each pₖ is a class's count divided by the number of rows."),
            [self._rows(), self._count_bars()],
            formulas=[Formula(arithmetic.impurity_formula(self.counts).latex)],
            value=float(IMPURITIES[algorithm](self.counts)),
            slack=BOOK_ROUNDING,
        )

    def ask_maximum(self) -> Question:
        return TypeNumber(
            _("What is the largest Gini value that {n} classes can have?", n=len(self.even)),
            _("Give every class the same share."),
            [draw.bag(self.shares, self.samples.styles)],
            formulas=[Formula(self._formula("gini", self.counts).latex)],
            value=float(gini(self.even)),
        )

    def _formula(self, algorithm: str, counts: Floats) -> Formula:
        return Arithmetic(algorithm, self.lesson.digits).impurity_formula(counts)

    def _mixture(self, title: str, caption: str, amounts: Floats, reach: float = 1.0) -> Page:
        shares = amounts / amounts.sum()
        name = str(self.samples.classes[self.last])
        path = draw.curves(name, shares, self.last, self.lesson.digits, reach=reach)
        return Page(
            title,
            caption,
            [draw.bag(shares, self.samples.styles), path, self._sliders(shares)],
            [self._formula(algorithm, amounts) for algorithm in ("id3", "gini")],
            values={"shares": shares, "entropy": entropy(shares), "gini": gini(shares)},
        )

    def _sliders(
        self, shares: Floats, moving: Callable[[int, Point], tuple[Change, ...]] | None = None
    ) -> Figure:
        samples, labels = self.samples, range(len(shares))
        marks: list[Mark] = []
        for label in labels:
            end, color = Point(float(shares[label]), label), samples.color(label)
            marks.append(Curve(f"bar {label}", np.array([(0, label), end]), color=color, width=7))
            if moving is not None:
                marks.append(Handle(f"share {label}", end, partial(moving, label), color=color))
        ticks = tuple(Tick(label, str(samples.classes[label])) for label in labels)
        y_axis = Axis("", -0.6, len(shares) - 0.4, ticks)
        return Figure("shares", _("The shares"), Axis("", -0.05, 1.05), y_axis, marks)

    def _rows(self) -> Figure:
        stage = self.stage
        if stage.on_canvas:
            return self.lesson.canvas.figure([self.lesson.canvas.points()])
        groups = [
            Group(
                str(name),
                np.flatnonzero(self.samples.y == label),
                detail=weight(self.counts[label]),
            )
            for label, name in enumerate(self.samples.classes)
        ]
        return stage.rows_figure(str(self.samples.dataset.title), groups[::-1])

    def _count_bars(self) -> Figure:
        return self.stage.class_bars(_("Rows of each class"), self.counts)

    def _blocks(self, heights: Floats, values: Floats) -> list[draw.Block]:
        samples, fixed = self.samples, self.lesson.digits.fixed
        blocks = [
            draw.Block(
                str(name),
                self.shares[label],
                heights[label],
                samples.color(label),
                fixed(values[label]),
            )
            for label, name in enumerate(samples.classes)
        ]
        return blocks[::-1]

    def _share_blocks(self) -> Figure:
        y_axis = Axis("", -0.04, 1.04, (Tick(0, ""),))
        blocks = self._blocks(np.ones(len(self.shares)), self.shares)
        return draw.areas(_("The shares"), y_axis, blocks)

    def _surprises(self, mean: float | None = None) -> Figure:
        bits = np.abs(np.log2(self.shares))
        top = max(float(bits.max()), 1)
        levels = [] if mean is None else [draw.Level("Ent(D)", mean, MODEL)]
        y_axis = Axis("−log₂ p", -0.04 * top, 1.12 * top)
        return draw.areas(
            _("Each class's surprise, in bits"), y_axis, self._blocks(bits, bits), levels
        )
