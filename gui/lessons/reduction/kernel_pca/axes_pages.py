"""The later pages of the kernel PCA lesson: the eigenvectors, and the coordinates they give."""

from dataclasses import replace

import numpy as np

from gui import kit
from gui.lessons.reduction.kernel_pca import figures
from gui.lessons.reduction.kernel_pca.state import State
from gui.lessons.reduction.shared.reduction import in_plane
from gui.page.arithmetic import brackets, fine, given, number, root, stated, total_over, worked
from gui.text import _

COORDINATE_LATEX = r"z_{ij} = \sqrt{\lambda_j}\,\alpha_{ij}"
EIGEN_LATEX = r"\tilde{K}\,\alpha = \lambda\,\alpha"
LEAST_DIVISOR = 0.01  # of the entries of α
TOO_WIDE = 0.6  # an RBF kernel with this mean acts much like the linear one
OUT_OF_REACH = 0.01  # unless some pair has less than this: one tight clump also raises the mean
TOO_NARROW = 0.02  # with this mean, rows are alike only to their closest neighbours


def eigen(lesson: State) -> kit.Page:
    lines = [stated("λ", lesson.model.eigenvalues_), stated("α₁", lesson.model.eigenvectors_[:, 0])]
    latex = r"\sum_i \phi_i\,\phi_i^{\mathrm{T}}\,w = \lambda\,w"
    return kit.Page(
        _("One weight for each row"),
        _(
            "An axis w of the larger space is a weighted sum of the unseen points φ. Its "
            "weights are in proportion to α, an eigenvector of the centred kernel matrix."
        ),
        [figures.eigenvector(lesson)],
        [
            kit.Formula(latex, [], "10.19, 10.21"),
            kit.Formula(EIGEN_LATEX, lines, "10.24"),
            *_eigenvalue_from_one_row(lesson),
        ],
        notes=_empty_axis_note(lesson),
        values={"eigenvalues": lesson.model.eigenvalues_},
    )


def _eigenvalue_from_one_row(lesson: State) -> list[kit.Formula]:
    row, alpha = lesson.followed, lesson.model.eigenvectors_[:, 0]
    if not lesson.is_by_hand or abs(alpha[row]) < LEAST_DIVISOR:
        return []
    centred = lesson.K_tilde[row]
    terms = total_over(lambda entry, weight: fine(entry) * fine(weight), centred, alpha)
    lines = [
        stated(_("row {row} of the centred K", row=lesson.samples.row_label(row)), fine(centred)),
        worked("λ₁", terms / fine(alpha[row]), equals=lesson.model.eigenvalues_[0]),
    ]
    return [kit.Formula("", lines)]


def component(lesson: State, axis: int) -> kit.Page:
    name, z = kit.indexed("z", axis), lesson.embedding[:, [axis]]
    title = _("Along {name}", name=name)
    moving = lesson.coordinates_figure(title, z, [figures.row_spot(lesson, in_plane(z))])
    return kit.Page(
        _("The contours of {name}", name=name),
        _(
            "All places on one contour get the same {name}. With plain PCA the contours are "
            "straight lines; a kernel can bend them round the data.",
            name=name,
        ),
        [
            figures.contours(lesson, axis, [figures.row_spot(lesson, lesson.canvas.xy)]),
            lesson.aside(replace(moving, x=replace(moving.x, label=name))),
        ],
        [_coordinates(lesson, range(axis, axis + 1))],
        notes=_empty_axis_note(lesson) if axis else _slice_note(lesson),
        values={"coordinate": z[:, 0]},
    )


def unfolding(lesson: State, share: float) -> kit.Page:
    """Part of the way from the canvas's picture, shrunk to fit, to the new coordinates."""
    canvas = lesson.canvas
    end, start = in_plane(lesson.embedding), canvas.xy - canvas.xy.mean(axis=0)
    start = start * np.abs(end).max() / (np.abs(start).max() or 1)
    xy = start + share * (end - start)
    row = figures.row_spot(lesson, xy)
    if share == 1:
        moving = lesson.embedding_figure([row])
    else:
        x, y = (replace(kit.Axis.around("", each), ticks=()) for each in np.vstack([start, end]).T)
        title = _("On the way") if share else _("The data as given")
        moving = lesson.moving_figure(title, x, y, [canvas.copies(xy), row])
    return kit.Page(
        _("The points move to their new places"),
        _("Each row goes to its new coordinates, so rows that the kernel finds alike gather."),
        [moving],
        [_coordinates(lesson, range(min(lesson.kept, 2)))],
    )


def query(lesson: State) -> kit.Page:
    model, x, z = lesson.model, lesson.sample, lesson.sample_z
    terms = model.kernel_matrix(x[np.newaxis])[0] * model.dual_coef_[:, 0]
    line = worked("z₁", brackets(total_over(number, terms)) + model.intercept_[0], equals=z[0])
    moving = lesson.embedding_figure([kit.spot("query", in_plane(z[np.newaxis])[0], "?")])
    note = _("Here a = α/√λ. The book takes the points φ as centred already, and so has no b.")
    return kit.Page(
        _("Place a new sample"),
        _("A new sample needs no new training: only its kernel value with each old row."),
        lesson.arranged(figures.contours(lesson, 0, [lesson.query_handle(x)]), moving),
        [kit.Formula(r"z = \sum_i a_i\,\kappa(x_i, x) + b", [["x =", given(x)], line], "10.25")],
        notes=[note],
        values={"query": x, "query_coordinates": z},
    )


def result(lesson: State) -> kit.Page:
    canvas = figures.contours(lesson, 0, figures.width_marks(lesson))
    lines: list[kit.Working] = [stated("λ", lesson.model.eigenvalues_)]
    if lesson.model.kernel != "linear":
        lines.append(f"γ = {kit.exact(lesson.model.gamma_)}")
    return kit.Page(
        _("The kernel's components"),
        _(
            "These coordinates came from the kernel alone, never from the classes. The kernel "
            "and its width decide what comes apart."
        ),
        lesson.arranged(canvas, lesson.embedding_figure()),
        [kit.Formula(EIGEN_LATEX, lines, "10.24")],
        notes=_warnings(lesson),
        offers=[lesson.passing_on()],
        values=lesson.result(),
    )


def _coordinates(lesson: State, axes: range) -> kit.Formula:
    model, row = lesson.model, lesson.followed
    values = model.eigenvalues_
    alpha = model.eigenvectors_[row]
    z = lesson.embedding[row]
    lines = [worked(kit.indexed("z", j), root(values[j]) * alpha[j], equals=z[j]) for j in axes]
    return kit.Formula(COORDINATE_LATEX, [kit.for_row(lesson.samples.row_label(row)), *lines])


def _empty_axis_note(lesson: State) -> list[str]:
    note = _("An axis whose eigenvalue is not positive has no spread, so its z is 0.")
    return [] if lesson.model.eigenvalues_.all() else [note]


def _slice_note(lesson: State) -> list[str]:
    note = _("The contours hold only where the other features are at their means.")
    return [] if lesson.is_planar else [note]


def _warnings(lesson: State) -> list[str]:
    if lesson.model.kernel == "sigmoid":
        return [_("The sigmoid is not always a true kernel: K may have negative eigenvalues.")]
    if not lesson.is_rbf:
        return []
    m = len(lesson.K)
    mean = (lesson.K.sum() - m) / (m * (m - 1))  # off the diagonal
    if mean > TOO_WIDE and lesson.K.min() > OUT_OF_REACH:
        return [_("The kernel is so wide that it bends little: this is near plain PCA. Raise γ.")]
    narrow = _(
        "The kernel is so narrow that most pairs have κ near 0, so the axes see only "
        "each row's closest neighbours. Lower γ."
    )
    return [narrow] if mean < TOO_NARROW else []
