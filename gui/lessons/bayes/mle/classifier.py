"""The last page of the maximum-likelihood lesson: every class's estimates, as a classifier."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from algorithms.arrays import Integers
from algorithms.bayes import NaiveBayes
from algorithms.bayes.conditionals import Gaussians
from algorithms.bayes.error import bayes_error
from gui.engine.row_cards import RowCards
from gui.kit.charts import class_chart
from gui.kit.class_regions import regions_by_position
from gui.kit.lines import accuracy_line
from gui.lessons.bayes.shared.base import BayesianLesson
from gui.lessons.bayes.shared.data_view import judged_groups
from gui.lessons.bayes.shared.densities import ClassDensities
from gui.lessons.bayes.shared.wording import short, stand_in_note
from gui.page.figure import Figure
from gui.page.marks import Mark
from gui.page.page import Formula, Page, Table, TableRow
from gui.text import Listing, _


@dataclass(frozen=True, eq=False)
class ClassifierPage:
    lesson: BayesianLesson
    model: NaiveBayes
    label: int  # the class that the earlier steps fitted
    feature: int | None
    predicted: Integers

    def page(self, misfit_notes: Sequence[str]) -> Page:
        samples, digits, priors = self.lesson.samples, self.lesson.digits, self.model.prior_.P
        (bells,) = self.model.conditionals_
        columns, notes, middle = {"θ": priors}, list(misfit_notes), []
        caption = _(
            "With no bell curves to go by, the class with the largest θ is the best answer."
        )
        if self.feature is not None and isinstance(bells, Gaussians):
            curves = ClassDensities(samples, self.feature, bells.mu, bells.sigma, priors)
            middle = [curves.figure(curves.verdicts(bayes_error(priors, bells.mu, bells.sigma)))]
            columns |= {"μ": bells.mu, "σ": bells.sigma}
            caption = _(
                "Fit every class in this way, weigh each bell by its θ, and answer with the "
                "highest curve: that is a Bayes classifier on {name}.",
                name=samples.names[self.feature],
            )
            if flat := [samples.classes[label] for label in np.flatnonzero(bells.flat)]:
                notes.append(stand_in_note(Listing(flat)))
        rows = [
            TableRow(
                [str(name), *(short(values[label], digits) for values in columns.values())],
                current=label == self.label,
            )
            for label, name in enumerate(samples.classes)
        ]
        right = int(np.count_nonzero(self.predicted == samples.y))
        return Page(
            _("From estimates to a classifier"),
            caption,
            [self._data(), *middle, self._priors()],
            [Formula("", [accuracy_line(right, len(samples))])],
            Table(["", *columns], rows),
            values={"accuracy": right / len(samples)},
            notes=notes,
        )

    def _data(self) -> Figure:
        samples, canvas = self.lesson.samples, self.lesson.canvas
        if self.lesson.on_canvas:
            # The fitted feature is the horizontal axis, and the only one that counts.
            regions = regions_by_position(canvas, lambda xy: self.model.predict(xy[:, :1]))
            marks: list[Mark] = [regions, canvas.points(self.predicted)]
            return canvas.figure(marks)
        focus = None if self.feature is None else samples.features[self.feature]
        cards = RowCards(samples, samples.features, focus)
        return cards.figure(str(samples.dataset.title), judged_groups(samples, self.predicted))

    def _priors(self) -> Figure:
        samples, digits, priors = self.lesson.samples, self.lesson.digits, self.model.prior_.P
        title = _("θ for each class")
        return class_chart("priors", title, samples, priors, digits.fixed, upright=True)
