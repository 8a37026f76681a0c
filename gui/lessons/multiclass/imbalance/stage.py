"""What every page of the imbalance lesson draws on: the test rows, the trials and the figures."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from algorithms.arrays import Floats, Mask
from algorithms.evaluation.confusion import Counts
from algorithms.multiclass import Rebalanced
from gui.engine.lesson import Lesson
from gui.engine.samples import Samples
from gui.lessons.multiclass.imbalance.settings import METHOD, REMEDIES, THRESHOLD, USUAL_THRESHOLD
from gui.lessons.multiclass.shared.learner import boundary_samples
from gui.page.bars import Bar
from gui.page.color import FOCUS, INK, MUTED
from gui.page.figure import Axis, Figure, LegendEntry, Swatch, Tick
from gui.page.grid import GridRow, grid
from gui.page.marks import Boxes, Cell, Field, Handle, Label, Line, Mark, Point, Points, Side
from gui.page.numbers import exact, percent, rounded
from gui.page.parameters import Change
from gui.page.upright_bars import upright_bars
from gui.text import _

TINY = 1e-300  # keeps the log odds of a sure answer finite
GOLDEN = 0.618034  # steps of this share spread points evenly over a lane
NAME_WIDTH, SCORE_WIDTH = 8.0, 4.8  # in ems


@dataclass(frozen=True, eq=False)
class Trial:
    """One method's model, and what it makes of the test rows."""

    model: Rebalanced
    probabilities: Floats


@dataclass(frozen=True, eq=False)
class Added:
    """What a remedy has done to the training rows."""

    sizes: Sequence[int]  # negative, positive
    marks: Sequence[Mark] = ()
    dropped: Mask | None = None


def score_text(score: float | None) -> str:
    return _("undefined") if score is None else percent(score)


class Stage:
    def __init__(self, lesson: Lesson, offered: Samples) -> None:
        """`offered` are the table's samples, before the lesson split and thinned them."""
        self.lesson, self.samples = lesson, lesson.samples
        samples = self.samples
        self.own_test_rows = len(offered.test_rows) > 0
        self.set_aside = np.setdiff1d(offered.rows, np.append(samples.rows, samples.test_rows))
        self.sizes: list[int] = np.bincount(samples.y).tolist()  # of the training rows
        self.small = int(self.sizes[1] <= self.sizes[0])
        self.is_balanced = self.sizes[0] == self.sizes[1]
        self.X_test = samples.features_of(samples.test_rows)
        self.is_positive: Mask = samples.styles_of(samples.test_rows) == samples.styles[1]
        self.test_sizes: list[int] = np.bincount(self.is_positive, minlength=2).tolist()
        self.totals: list[int] = np.add(self.sizes, self.test_sizes).tolist()
        self.trials: dict[str, Trial] = {}
        self._margins: dict[tuple[int, ...], partial[Floats]] = {}

    def add_trial(self, model: Rebalanced) -> None:
        self.trials[model.method] = Trial(model, model.predict_proba(self.X_test)[:, 1])

    def confusion(self, method: str, threshold: float = USUAL_THRESHOLD) -> Counts:
        return Counts.of(self.is_positive, self.trials[method].probabilities > threshold)

    def canvas(
        self, marks: Sequence[Mark], called_positive: Mask | None = None, *, final: bool = False
    ) -> Figure:
        legend = []
        if called_positive is not None:
            legend.append(LegendEntry(_("predicted"), MUTED, Swatch.RING))
        figure = self.lesson.canvas.figure(marks, legend)
        marks = [*marks, self.others(called_positive, final=final)]
        return replace(figure, marks=marks, legend_lines=figure.legend_lines + 1)

    def training_canvas(self, marks: Sequence[Mark]) -> Figure:
        """The test rows take no part in training, so they all but vanish."""
        return replace(self.canvas(marks), marks=[*marks, replace(self.others(), opacity=0.15)])

    def others(self, called_positive: Mask | None = None, *, final: bool = False) -> Points:
        """The rows not trained on. Rings show wrong calls, and final ones for unlabelled rows."""
        samples, others = self.samples, self.lesson.canvas.others
        assert others.rows is not None
        predicted = others.styles.copy()
        if called_positive is not None:
            places = np.searchsorted(others.rows, samples.test_rows)
            predicted[places] = samples.styles[called_positive.astype(np.intp)]
        if final and len(samples.unlabelled_rows):
            labels = self.lesson.predict(samples.features_of(samples.unlabelled_rows))
            places = np.searchsorted(others.rows, samples.unlabelled_rows)
            predicted[places] = samples.styles[labels]
        return replace(others, dimmed=np.isin(others.rows, self.set_aside), predicted=predicted)

    def faded_points(self) -> Points:
        return self.lesson.canvas.points(dimmed=np.ones(len(self.samples), dtype=bool))

    def sides(self, method: str, threshold: float = USUAL_THRESHOLD) -> Field:
        """Weights that pick one model and a cut, so that any boundary glides into any other."""
        weights = [float(each == method) for each in REMEDIES]
        view = tuple(self.lesson.canvas.shown)
        return Field(
            "sides",
            self._margins.setdefault(view, partial(self._margin)),
            np.array([*weights, np.log(threshold / (1 - threshold))]),
            np.zeros(1),
            (self.samples.color(0).faded(0.08), self.samples.color(1).faded(0.16)),
            outline=REMEDIES[method].color,
            outline_width=2.2,
            samples=boundary_samples(self.lesson.settings),
        )

    def boundary(self, method: str) -> Field:
        clear = (MUTED.faded(0), MUTED.faded(0))
        return replace(
            self.sides(method), key=f"boundary {method}", colors=clear, outline_width=1.2
        )

    def ground(self, method: str, threshold: float = USUAL_THRESHOLD) -> list[Mark]:
        """A model's two sides, and the boundary with no remedy to hold them against."""
        return [self.sides(method, threshold), self.boundary("none")]

    def size_bars(self, sizes: Sequence[int]) -> Figure:
        """On the scale of the rows as they came, so that a remedy's change shows."""
        return self.class_bars("sizes", _("Training rows"), sizes, max(*sizes, *self.sizes))

    def test_bars(self) -> Figure:
        title = _("Test rows of each class")
        return self.class_bars("test sizes", title, self.test_sizes, max(self.test_sizes))

    def class_bars(self, key: str, title: str, sizes: Sequence[int], top: int) -> Figure:
        samples = self.samples
        names = [f"{samples.classes[0]} (−)", f"{samples.classes[1]} (+)"]
        bars = [
            Bar(name, size, str(size), samples.color(label))
            for label, (name, size) in enumerate(zip(names, sizes, strict=True))
        ]
        return upright_bars(key, title, bars, top)

    def strip(
        self,
        probabilities: Floats,
        threshold: float,
        *,
        movable: bool = False,
        counted: bool = True,
    ) -> Figure:
        """The test rows by their probability, in a lane for each true class."""
        samples, lanes = self.samples, self.is_positive.astype(np.intp)
        heights = lanes + 0.5 * (np.arange(len(lanes)) * GOLDEN % 1 - 0.5)
        sides = np.array([[-1, -1, threshold, 3], [threshold, -1, 2, 3]])
        tip, text = Point(threshold, 1.9), exact(threshold, 3)
        marks: list[Mark] = [
            Boxes("called", sides, samples.styles, alpha=0.1),
            Line("cut", np.array([1.0, 0.0, -threshold]), color=FOCUS if movable else INK),
            Points(
                "tested",
                np.column_stack([probabilities, heights]),
                samples.styles[lanes],
                rows=samples.test_rows,
                size=0.85,
                hollow=True,
            ),
            Handle("threshold", tip, _drag_threshold, text)
            if movable
            else Label("threshold", tip, text, bold=True),
        ]
        if counted:
            marks += _tallies(Counts.of(self.is_positive, probabilities > threshold))
        return Figure(
            "strip",
            _("Test rows"),
            Axis(_("probability of {name}", name=samples.classes[1]), -0.04, 1.04),
            Axis(_("true class"), -0.7, 2.55, (Tick(0, "−"), Tick(1, "+"))),
            marks,
            hint=_("Drag the threshold") if movable else "",
        )

    def scoreboard(self, scored: int, current: str | None = None, *, final: bool = False) -> Figure:
        """The first `scored` methods. At the end a click picks one, and a moved cut gets a line."""
        lines = []
        for place, (method, remedy) in enumerate(REMEDIES.items()):
            click = (METHOD.to(method),) if final else ()
            name = Cell(str(remedy.name), color=remedy.color, bold=True, left=True)
            cells = [name, *_score_cells(self.confusion(method) if place < scored else None)]
            lines.append(GridRow([replace(cell, click=click) for cell in cells]))
        place_of_current = None if current is None else list(REMEDIES).index(current)
        threshold = self.lesson.settings[THRESHOLD]
        if final and current is not None and threshold != USUAL_THRESHOLD:
            name = Cell(f"t = {exact(threshold)}", color=FOCUS, left=True)
            lines.append(GridRow([name, *_score_cells(self.confusion(current, threshold))]))
            place_of_current = len(lines) - 1
        headings = (_("accuracy"), _("recall"), _("precision"), "F1")
        return grid(
            "scores",
            _("Test scores, with {name} as positive", name=self.samples.classes[1]),
            [
                Cell(width=NAME_WIDTH),
                *(Cell(heading, width=SCORE_WIDTH, color=MUTED) for heading in headings),
            ],
            lines,
            current=place_of_current,
            hint=_("Click a row to make it the final model") if final else "",
            weight=0.75,
        )

    def _margin(self, weights: Floats, xy: Floats) -> Floats:
        X, margin = self.lesson.canvas.lift(xy), np.full(len(xy), -weights[-1])
        for method, weight in zip(REMEDIES, weights[:-1], strict=True):
            if weight:
                logs = np.log(self.trials[method].model.predict_proba(X) + TINY)
                margin += weight * (logs[:, 1] - logs[:, 0])
        return margin


def _tallies(confusion: Counts) -> list[Mark]:
    """The strip's four quarters are the confusion matrix."""
    return [
        Label("FN", Point(-0.04, 1.5), f"FN {confusion.FN}", Side.RIGHT, color=MUTED),
        Label("TP", Point(1.04, 1.5), f"TP {confusion.TP}", Side.LEFT, color=MUTED),
        Label("TN", Point(-0.04, -0.5), f"TN {confusion.TN}", Side.RIGHT, color=MUTED),
        Label("FP", Point(1.04, -0.5), f"FP {confusion.FP}", Side.LEFT, color=MUTED),
    ]


def _score_cells(confusion: Counts | None) -> list[Cell]:
    if confusion is None:
        return [Cell("·", color=MUTED)] * 4
    scores = (confusion.accuracy(), confusion.recall(), confusion.precision(), confusion.f_score())
    return [Cell(score_text(score)) for score in scores]


def _drag_threshold(to: Point) -> tuple[Change, ...]:
    return (THRESHOLD.to(min(max(rounded(to.x, 0.01), 0.01), 0.99)),)
