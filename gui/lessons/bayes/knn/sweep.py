"""The pages of the whole plane: its classes and its accuracy as k changes."""

import math

import numpy as np

from gui.kit.lines import accuracy_line
from gui.lessons.bayes.knn.settings import K
from gui.lessons.bayes.knn.stage import Stage
from gui.lessons.bayes.knn.storing import swamping
from gui.lessons.bayes.knn.surface import Score, Surfaces
from gui.page.color import FOCUS, MODEL, MUTED
from gui.page.figure import Axis, Figure, LegendEntry, Swatch, Tick
from gui.page.marks import Curve, Handle, Label, Mark, Point
from gui.page.page import Formula, Offer, Page
from gui.page.parameters import Change
from gui.page.pieces import Result
from gui.page.spelling import Working
from gui.text import Text, _

LADDER = (1, 3, 5, 9, 15, 29)
CLEARLY_BETTER = 0.03  # in accuracy


class SweepPages:
    def __init__(self, stage: Stage, surfaces: Surfaces) -> None:
        self.stage, self.surfaces, self.samples = stage, surfaces, stage.samples
        self.weights = stage.model.weights
        self.ladder = [k for k in LADDER if k < len(self.samples)]

    def surface(self, k: int) -> Page:
        caption = _(
            "With more neighbours one stray row counts for less, and the border grows smoother."
        )
        if k == 1:
            caption = _(
                "Let every spot on the plane be the new sample. With k = 1 each row rules the "
                "ground nearest to it, even a stray one."
            )
        elif self.weights == "distance":
            caption = _("More rows vote, but with weights of 1/d the nearest still count the most.")
        elif k >= 0.75 * len(self.samples):
            caption = _("Now most of the rows vote everywhere, so nearness says very little.")
        elif self._outvoted(k):
            caption = _("With this many neighbours, a small class is outvoted everywhere.")
        return self._page(k, _("The plane with k = {k}", k=k), caption, final=False)

    def result(self) -> Page:
        caption = _(
            "In training accuracy each row is its own nearest neighbour, which flatters. Leaving "
            "it out of its own vote is the fairer test."
        )
        title = _("The classifier with k = {k}", k=self.stage.k)
        return self._page(self.stage.k, title, caption, final=True)

    @property
    def _scores(self) -> dict[int, Score]:
        return self.surfaces.scores([*self.ladder, self.stage.k], self.weights)

    def _page(self, k: int, title: str, caption: str, *, final: bool) -> Page:
        stage, samples, total = self.stage, self.samples, len(self.surfaces.scored)
        model, score = self.surfaces.model(k, self.weights), self._scores[k]
        label, shares = int(model.predict([stage.query])[0]), model.predict_proba([stage.query])[0]
        name = str(samples.classes[label])
        marks = [
            self.surfaces.regions(k, self.weights, stage.canvas),
            stage.ball_mark(float(stage.ranking.distances[k - 1])),
        ]
        lines: list[Working] = [
            [_("New sample"), "→", Result(name)],
            accuracy_line(score.training, total),
            accuracy_line(score.left_out, total, _("Leave-one-out accuracy")),
        ]
        notes, offers = swamping(stage.lesson, stage.model)
        if total < len(samples):
            notes.append(_("The accuracies are those of {n} evenly spaced rows.", n=total))
        return Page(
            title,
            caption,
            [
                stage.canvas_figure(marks, label=name),
                self._curves(k, final=final),
                stage.class_bars(_("The new sample's shares of the vote"), shares, 1, label),
            ],
            [Formula("", lines)],
            values={"k": k, "prediction": name, "leave_one_out_accuracy": score.left_out / total},
            notes=[*notes, *self._outvoted(k)],
            offers=[*offers, *self._better_k()] if final else [],
        )

    def _curves(self, k: int, *, final: bool) -> Figure:
        tried = sorted({*self.ladder, k}) if final else self.ladder[: self.ladder.index(k) + 1]
        scores = [self._scores[each] for each in tried]
        percent = 100 / len(self.surfaces.scored)
        training = np.column_stack([np.log(tried), [each.training * percent for each in scores]])
        left_out = np.column_stack([np.log(tried), [each.left_out * percent for each in scores]])
        largest = max(self.ladder[-1], self.stage.k)

        def drag(to: Point) -> tuple[Change, ...]:
            return (K.to(round(math.exp(min(max(to.x, 0), math.log(largest))))),)

        now = Point.of(left_out[tried.index(k)])
        marks: list[Mark] = [
            Curve("training", training, color=MUTED, dashed=True, dots=True),
            Curve("left out", left_out, color=MODEL, dots=True),
            Handle("k", now, drag) if final else Label("k", now, "", color=FOCUS, dot=True),
        ]
        # In steps of twenty, so that the axis seldom has to move.
        floor = min(20 * (min(training[:, 1].min(), left_out[:, 1].min()) // 20), 80)
        margin = 0.07 * (100 - floor)
        ticks = tuple(Tick(math.log(each), str(each)) for each in self.ladder)
        return Figure(
            "accuracy",
            _("Accuracy (%)"),
            Axis("k", -0.25, math.log(largest) + 0.25, ticks),
            Axis("", floor - margin, 100 + margin),
            marks,
            legend=[
                LegendEntry(_("training"), MUTED, Swatch.DASHES),
                LegendEntry(_("leave-one-out"), MODEL),
            ],
            hint=_("Drag the grip to change k") if final else "",
            weight=1.6,
        )

    def _outvoted(self, k: int) -> list[str]:
        sizes = np.bincount(self.samples.y)
        if self.weights != "uniform" or len(sizes) < 2 or k <= len(sizes) * sizes.min():
            return []
        note = _(
            "With only {n} {n:row|rows}, the class “{name}” can never win a vote among "
            "{k} neighbours.",
            name=self.samples.classes[sizes.argmin()],
            n=sizes.min(),
            k=k,
        )
        return [note]

    def _better_k(self) -> list[Offer]:
        def right(k: int) -> int:
            return self._scores[k].left_out

        best = max(self.ladder, key=right)
        if right(best) - right(self.stage.k) < CLEARLY_BETTER * len(self.surfaces.scored):
            return []
        return [Offer(Text("Try k = {k}", k=best), (K.to(best),))]
