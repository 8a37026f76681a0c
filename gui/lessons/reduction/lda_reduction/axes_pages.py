"""The later pages of the lesson on LDA as a reduction: its axes, and PCA's beside them."""

import math
from dataclasses import replace

import numpy as np

from algorithms.algebra.plane import adjugate, determinant, inverse
from algorithms.angles import heading
from algorithms.linear.lda import fisher_criterion
from gui import kit
from gui.kit.eigen_lines import CLEAR, can_be_worked, eigenvalue_lines, slope_line
from gui.lessons.reduction.lda_reduction import figures
from gui.lessons.reduction.lda_reduction.state import State
from gui.lessons.reduction.shared.projecting import share_text
from gui.lessons.reduction.shared.reduction import in_plane
from gui.lessons.reduction.shared.straight_axes import eigenpair_lines, projection_page
from gui.page.arithmetic import beside, fraction, number, smallest, stated, typed, worked
from gui.text import _

LEAST_VISIBLE_J = 0.1  # a best J below this parts nothing that the eye can see
LEAST_VISIBLE_GAP = 1  # between class means along w₁, in standard deviations within the classes


def criterion(lesson: State) -> kit.Page:
    dial = lesson.centred_dial()
    w = heading(lesson.angle)
    ratio = lesson.trace_ratio()
    turnable = [dial.line("axis", w, kit.FOCUS, dashed=True), dial.handle(w, kit.W_ANGLE)]
    cloud = replace(figures.with_outlines(lesson, turnable), hint=_("Drag w to turn it"))
    latex = r"\max_W \frac{\mathrm{tr}(W^{\mathrm{T}}S_b\,W)}{\mathrm{tr}(W^{\mathrm{T}}S_w\,W)}"
    line = worked("", fraction(ratio.between, ratio.within), equals=ratio.J)
    return kit.Page(
        _("Much of Sb, little of Sw"),
        _("We want axes along which Sb's ellipse is long and Sw's is short."),
        [cloud, figures.criterion_chart(lesson)],
        [kit.Formula(latex, [_("For the axes that the next step finds:"), line], "3.44")],
        notes=lesson.plane_note(),
    )


def eigen(lesson: State) -> kit.Page:
    axes, Sw, Sb = lesson.axes, lesson.Sw, lesson.Sb
    first, *others = _eigen_formulas(lesson)
    if lesson.is_planar:
        cloud = figures.with_outlines(lesson, figures.eigenvectors(lesson))
    else:
        W = in_plane(axes.W)
        outlines = figures.both_outlines(lesson, W.T @ Sw @ W, W.T @ Sb @ W)
        cloud = figures.pale(figures.on_eigenvectors(lesson, outlines))
    note = _(
        "Equation 3.45 in fact maximises tr((WᵀSwW)⁻¹WᵀSbW), a close relative of the last "
        "step's ratio. For a single axis the two are the same."
    )
    return kit.Page(
        _("A generalised eigenproblem"),
        _(
            "The best axes are those on which Sb acts as a multiple of Sw, and that multiple "
            "λ is the axis's J."
        ),
        [cloud],
        [replace(first, latex=r"S_b\,W = \lambda\,S_w\,W", number="3.45"), *others],
        notes=[note, *_singular_note(lesson)],
        values={"eigenvalues": axes.values, "W": axes.W},
    )


def _eigen_formulas(lesson: State) -> list[kit.Formula]:
    Sw, Sb = lesson.Sw, lesson.Sb
    values = lesson.axes.values
    w = lesson.axes.W[:, 0]
    if lesson.is_by_hand and CLEAR * np.linalg.cond(Sw) < 1:
        M = inverse(Sw) @ Sb
        if can_be_worked(M, values):
            terms = beside(fraction(1, determinant(Sw)), number(adjugate(Sw)) @ Sb)
            roots = [worked("M = Sw⁻¹Sb", terms, equals=M), *eigenvalue_lines("M", M, values)]
            return [kit.Formula("", roots), kit.Formula("", [slope_line("w₁", M, values[0], w)])]
    lines = eigenpair_lines(values, lesson.axes.W)
    if math.isfinite(values[0]):
        lines += [stated("Sb·w₁", Sb @ w), stated("Sw·w₁", Sw @ w)]
    return [kit.Formula("", lines)]


def limit(lesson: State) -> kit.Page:
    centres = lesson.means.offsets @ in_plane(lesson.axes.W)
    gaps = kit.spokes("gaps", centres[0], centres)
    moving = figures.on_eigenvectors(lesson, [gaps, *figures.mean_spots(centres)])
    rank, most = len(lesson.axes.values), lesson.model.most_components_
    line = worked("", smallest(typed(len(centres)) - 1, rank), equals=most)
    return kit.Page(
        _("At most N − 1 axes"),
        _(
            "Two means lie on a line and three in a plane; the means of N classes span "
            "at most N − 1 dimensions. Beyond those Sb sees nothing, and λ is 0."
        ),
        [figures.pale(moving), figures.eigenvalues(lesson)],
        [kit.Formula(r"\mathrm{rank}(S_b) \le \min(N - 1, d)", [line])],
        values={"most_axes": most},
    )


def project(lesson: State) -> kit.Page:
    W, x = lesson.model.scalings_, number(lesson.centred[0])
    page = projection_page(lesson, W, r"z = W^{\mathrm{T}}(x - \mu)", ["x − μ =", x])
    note = _("Where λ is finite, w is scaled so that wᵀSw·w = m, the number of rows.")
    return replace(page, notes=[note])


def compare(lesson: State) -> kit.Page:
    pca, best_J = lesson.pca, lesson.axes.values[0]
    pca_J = float(fisher_criterion(pca.components_[0], lesson.Sb, lesson.Sw))
    lda_share, pca_share = map(share_text, lesson.first_axis_shares())
    rows = [
        kit.TableRow(["LDA", lesson.digits(best_J), lda_share]),
        kit.TableRow(["PCA", lesson.digits(pca_J), pca_share]),
    ]
    if lesson.is_planar:
        shown = [figures.both_first_axes(lesson), figures.along_both_first_axes(lesson)]
    else:
        by_pca = replace(lesson.coordinates_figure(_("After PCA"), pca.embedding_), key="pca")
        shown = [lesson.embedding_figure(), lesson.aside(by_pca)]
    # A rare class keeps J small however far away its mean lies.
    gap = np.ptp(lesson.means.offsets @ lesson.axes.W[:, 0])
    means_coincide = best_J < LEAST_VISIBLE_J and gap < LEAST_VISIBLE_GAP
    warning = _(
        "Even the best J is small: the class means nearly coincide, and LDA tells classes "
        "apart only by their means. Kernel PCA may do better."
    )
    return kit.Page(
        _("LDA beside PCA"),
        _(
            "PCA keeps the most variance and never sees the classes. LDA gives up variance "
            "to keep the classes apart."
        ),
        shown,
        table=kit.Table([_("first axis"), "J", _("share of variance")], rows),
        notes=[warning] if means_coincide else _singular_note(lesson),
        offers=[lesson.passing_on()],
        values={**lesson.result(), "pca_J": pca_J},
    )


def _singular_note(lesson: State) -> list[str]:
    rank = len(lesson.axes.values)
    if math.isinf(lesson.axes.values[0]):
        return [
            _(
                "Sw has no inverse: along w₁ no class spreads at all, so λ is infinite and w₁ "
                "is scaled by St instead. With few rows, this may not hold for new ones."
            )
        ]
    if rank < len(lesson.samples.features):
        return [_("The rows fill only {rank} dimensions, so LDA works within those.", rank=rank)]
    return []
