"""The later pages of the kernel PCA lesson: the eigenvectors, and the coordinates they give."""

from dataclasses import replace

import numpy as np

from algorithms.arrays import Floats
from gui.engine.canvas import thinned
from gui.kit.lines import for_row
from gui.kit.phrases import first_and_last
from gui.lessons.reduction.kernel_pca.stage import Stage
from gui.lessons.reduction.shared.reduction import in_plane
from gui.page.color import FOCUS, MUTED
from gui.page.figure import Axis, Figure
from gui.page.marks import Label, Mark, Point, Segments
from gui.page.numbers import bracketed, exact, subscript, summed
from gui.page.page import Formula, Page
from gui.page.pieces import Result
from gui.page.questions import Question, TypeNumber
from gui.page.spelling import Working
from gui.text import _

COORDINATE_LATEX = r"z_{ij} = \sqrt{\lambda_j}\,\alpha_{ij}"
EIGEN_LATEX = r"\tilde{K}\,\alpha = \lambda\,\alpha"
NEARLY_FLAT = 0.6  # an RBF kernel with this mean acts much like the linear one
NEARLY_ALONE = 0.02  # with this mean, rows are alike only to their closest neighbours


class AxesPages:
    def __init__(self, stage: Stage) -> None:
        self.stage, self.lesson, self.samples = stage, stage.lesson, stage.lesson.samples

    def eigen(self) -> Page:
        stage, digits = self.stage, self.lesson.digits
        lines = [*self._eigenvalues(), f"α₁ = {digits.vector(stage.model.eigenvectors_[:, 0])}"]
        followed = stage.row_label("followed", stage.followed, self.lesson.canvas.xy)
        latex = r"\sum_i \phi_i\,\phi_i^{\mathrm{T}}\,w = \lambda\,w"
        return Page(
            _("One weight for each row"),
            _(
                "An axis w of the larger space is a weighted sum of the unseen points φ. Its "
                "weights are in proportion to α, an eigenvector of the centred kernel matrix."
            ),
            self.lesson.arranged(
                stage.canvas(over=[followed]), self._eigenvector(), stage.explained_matrix(1)
            ),
            [Formula(latex, [], "10.19, 10.21"), Formula(EIGEN_LATEX, lines, "10.24")],
            notes=self._empty_axes(),
            values={"eigenvalues": stage.model.eigenvalues_},
        )

    def component(self, axis: int) -> Page:
        stage, row = self.stage, self.stage.followed
        name, z = f"z{subscript(axis + 1)}", stage.model.embedding_[:, [axis]]
        moving = self.lesson.coordinates_figure(
            _("Along {name}", name=name), z, [stage.row_label("followed", row, in_plane(z))]
        )
        label = stage.row_label("followed", row, self.lesson.canvas.xy)
        return Page(
            _("The contours of {name}", name=name),
            _(
                "All places on one contour get the same {name}. With plain PCA the contours are "
                "straight lines; a kernel can bend them round the data.",
                name=name,
            ),
            self.lesson.arranged(
                stage.component_canvas(axis, [label]),
                replace(moving, x=replace(moving.x, label=name)),
                stage.explained_matrix(axis + 1),
            ),
            [Formula(COORDINATE_LATEX, [for_row(label.text), self._coordinate(axis)])],
            notes=[*self._empty_axes(), *self._slice_note()],
            values={"coordinate": z[:, 0]},
        )

    def unfolding(self, share: float) -> Page:
        """Part of the way from the canvas's picture, shrunk to fit, to the new coordinates."""
        stage, canvas = self.stage, self.lesson.canvas
        end, start = in_plane(stage.model.embedding_), canvas.xy - canvas.xy.mean(axis=0)
        start = start * np.abs(end).max() / (np.abs(start).max() or 1)
        xy = start + share * (end - start)
        x, y = (replace(Axis.around("", each), ticks=()) for each in np.vstack([start, end]).T)
        title = _("On the way") if share else _("The data as given")
        row = stage.row_label("followed", stage.followed, xy)
        moving = self.lesson.moving_figure(title, x, y, [canvas.copies(xy), row])
        if share == 1:
            moving = self._map([row])
        lines = [
            for_row(row.text),
            *map(self._coordinate, range(len(stage.model.eigenvalues_))[:2]),
        ]
        return Page(
            _("The points move to their new places"),
            _("Each row goes to its new coordinates, so rows that the kernel finds alike gather."),
            self._figures(stage.component_canvas(0), moving),
            [Formula(COORDINATE_LATEX, lines)],
            notes=self._slice_note(),
        )

    def query(self, query: Floats, z: Floats) -> Page:
        stage, model, digits = self.stage, self.stage.model, self.lesson.digits
        terms = model.kappa(model.kernel_argument(query[np.newaxis]))[0] * model.dual_coef_[:, 0]
        total = summed(first_and_last(terms, digits), 3)
        lines: list[Working] = [
            f"x = {digits.vector(query)}",
            [f"z₁ = ({total}) + {bracketed(digits(model.intercept_[0]))} =", Result(digits(z[0]))],
        ]
        constant = _(
            "Here a = α/√λ. The book takes the points φ as centred already, and so has no b."
        )
        spot = Label(
            "query", Point.of(in_plane(z[np.newaxis])[0]), "?", color=FOCUS, bold=True, dot=True
        )
        return Page(
            _("Place a new sample"),
            _("A new sample needs no new training: only its kernel value with each old row."),
            self._figures(
                stage.component_canvas(0, [self.lesson.query_handle(query)]), self._map([spot])
            ),
            [Formula(r"z = \sum_i a_i\,\kappa(x_i, x) + b", lines, "10.25")],
            notes=[constant, *self._slice_note()],
            values={"query": query, "query_coordinates": z},
        )

    def result(self) -> Page:
        stage, model = self.stage, self.stage.model
        lines = self._eigenvalues()
        if model.kernel != "linear":
            lines.append(f"γ = {exact(model.gamma_)}")
        return Page(
            _("The kernel's components"),
            _(
                "These coordinates came from the kernel alone, never from the classes. Change "
                "the kernel or its width, and see what comes apart."
            ),
            self._figures(
                stage.component_canvas(0, stage.width_marks(stage.followed)), self._map([])
            ),
            [Formula(EIGEN_LATEX, lines, "10.24")],
            notes=[*self._warnings(), *self._empty_axes(), *self._slice_note()],
            offers=[self.lesson.passing_on()],
            values=self.lesson.result(),
        )

    def ask_coordinate(self) -> Question:
        stage, model, digits = self.stage, self.stage.model, self.lesson.digits
        row = stage.followed
        given = [
            f"λ₁ = {digits(model.eigenvalues_[0])}",
            f"α = {digits(model.eigenvectors_[row, 0])}",
        ]
        return TypeNumber(
            _("What is z₁ for row {row}?", row=self.samples.row_label(row)),
            _("Scale the row's entry of the eigenvector by the root of the eigenvalue."),
            [self._eigenvector()],
            formulas=[Formula(COORDINATE_LATEX, given)],
            value=float(model.embedding_[row, 0]),
        )

    def _figures(self, canvas: Figure, moving: Figure) -> list[Figure]:
        count = len(self.stage.model.eigenvalues_)
        return self.lesson.arranged(canvas, moving, self.stage.explained_matrix(count))

    def _map(self, marks: list[Mark]) -> Figure:
        Z = self.stage.model.embedding_
        return self.lesson.coordinates_figure(_("New coordinates"), Z, marks)

    def _eigenvector(self) -> Figure:
        stage = self.stage
        xy = np.column_stack([np.argsort(stage.order) + 1, stage.model.eigenvectors_[:, 0]])
        ends = xy[thinned(len(xy))]
        marks = [
            Segments("stems", ends * (1, 0), ends, color=MUTED.faded(0.35), width=1),
            self.lesson.canvas.copies(xy),
            stage.row_label("followed", stage.followed, xy),
        ]
        x = replace(Axis.around(_("rows, reordered"), xy[:, 0]), whole=True)
        y = Axis.around("α₁", xy[:, 1], 0.14)
        return self.lesson.moving_figure(_("The first eigenvector"), x, y, marks, equal=False)

    def _eigenvalues(self) -> list[Working]:
        return [
            [f"λ{subscript(number)} =", Result(self.lesson.digits(value))]
            for number, value in enumerate(self.stage.model.eigenvalues_[:4], 1)
        ]

    def _coordinate(self, axis: int) -> Working:
        model, digits, row = self.stage.model, self.lesson.digits, self.stage.followed
        root, entry = digits(model.eigenvalues_[axis]), digits(model.eigenvectors_[row, axis])
        z = Result(digits(model.embedding_[row, axis]))
        return [f"z{subscript(axis + 1)} = √{root} × {bracketed(entry)} =", z]

    def _empty_axes(self) -> list[str]:
        if self.stage.model.eigenvalues_.all():
            return []
        return [_("An axis whose eigenvalue is not positive has no spread, so its z is 0.")]

    def _slice_note(self) -> list[str]:
        if self.lesson.is_planar:
            return []
        return [_("The contours hold only where the other features are at their means.")]

    def _warnings(self) -> list[str]:
        stage = self.stage
        if stage.model.kernel == "sigmoid":
            return [_("The sigmoid is not always a true kernel: K may have negative eigenvalues.")]
        if stage.model.kernel != "rbf":
            return []
        count = len(stage.K)
        likeness = (stage.K.sum() - count) / (count * (count - 1))
        if likeness > NEARLY_FLAT:
            return [
                _("The kernel is so wide that it bends little: this is near plain PCA. Raise γ.")
            ]
        if likeness < NEARLY_ALONE:
            return [
                _(
                    "The kernel is so narrow that each axis picks out one small clump, and the "
                    "other rows pile up near zero. Lower γ."
                )
            ]
        return []
