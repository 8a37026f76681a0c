"""The pages of the LLE lesson."""

import numpy as np

from algorithms.arrays import Floats
from algorithms.reduction.lle import rebuilding_error, rebuilt
from gui import kit
from gui.lessons.reduction.lle import figures
from gui.lessons.reduction.lle.state import State
from gui.lessons.reduction.shared import graph_pages, matrices
from gui.page.arithmetic import (
    Expression,
    Worked,
    beside,
    fraction,
    named,
    number,
    stated,
    total,
    total_over,
    typed,
    worked,
)
from gui.text import _

NORMALISING = r"(C + rI)\,u = 1, \quad w_{ij} = \frac{u_j}{\sum_l u_l}"
PRODUCTS = r"C_{jl} = (x_i - x_j)^{\mathrm{T}}(x_i - x_l), \quad r = \varepsilon\,\mathrm{tr}(C)"
COST = r"\sum_i \| z_i - \sum_j w_{ij} z_j \|^2 = \mathrm{tr}(Z M Z^{\mathrm{T}})"


def data(lesson: State) -> kit.Page:
    return graph_pages.opening(
        lesson,
        _("Flat, if you look closely"),
        _("A projection folds the sheet over. LLE keeps only each row's neighbourhood."),
    )


def apart(lesson: State) -> kit.Page:
    caption = _(
        "No weight ties one piece to another, so a map that shrinks each piece to a "
        "point has no error at all."
    )
    return graph_pages.apart(lesson, caption, bridges=np.empty((0, 2), dtype=np.intp))


def neighbors(lesson: State) -> kit.Page:
    return graph_pages.neighbors(
        lesson,
        _("One row's neighbours"),
        _("Row i will be described by its k = {k} nearest {k:row|rows} alone.", k=lesson.k),
        figures.close_up(lesson),
    )


def products(lesson: State) -> kit.Page:
    fit = lesson.fit()
    if lesson.dist[lesson.i, lesson.Q[0]] == 0:
        caption = _(
            "Row i has a duplicate, whose offset is 0, so C has a row of zeros and no "
            "inverse. A small r on the diagonal gives it one."
        )
    elif lesson.k > len(lesson.samples.features):
        caption = _(
            "With more neighbours than features, C has no inverse. A small r on the diagonal "
            "gives it one, and favours an even blend."
        )
    else:
        caption = _("C holds inner products of offsets; r keeps it invertible.")
    entries = [product_line(lesson, 0, place) for place in range(min(lesson.k, 2))]
    trace = number(np.trace(fit.C) or 1)
    ridge = worked("r", typed(lesson.model.regularization) * trace, equals=fit.ridge)
    return kit.Page(
        _("The shape of the neighbourhood"),
        caption,
        figures.of_products(lesson),
        [kit.Formula(PRODUCTS, [*entries, ridge])],
        values={"C": fit.C, "r": fit.ridge},
        notes=[] if fit.C.any() else [_("Here tr(C) is 0, so 1 takes its place.")],
    )


def product_line(lesson: State, first: int, second: int) -> Worked:
    """The entry of C for two neighbours, given by their places in Q."""
    X, rows = lesson.samples.X, lesson.Q[[first, second]]
    offsets = X[lesson.i] - X[rows]
    if first == second:
        terms = total_over(lambda gap: number(gap) ** 2, np.abs(offsets[0]))
    else:
        terms = total_over(lambda one, other: number(one) * other, *offsets)
    return worked(lesson.entry("C", *rows), terms, equals=lesson.fit().C[first, second])


def weights(lesson: State) -> kit.Page:
    Q, fit = lesson.Q, lesson.fit()
    share = fraction(fit.u[0], fit.u.sum())
    lines: list[kit.Working] = [
        worked("Σ u", total(fit.u, most=3), equals=fit.u.sum()),
        worked(lesson.entry("w", lesson.i, Q[0]), share, equals=fit.w[0]),
    ]
    return kit.Page(
        _("Its weights"),
        _(
            "One linear system gives the best blend, scaled to sum to 1. The weights stay "
            "the same when the neighbourhood is moved, turned or enlarged."
        ),
        figures.in_context(lesson, figures.close_up(lesson, weighted=True)),
        [kit.Formula(NORMALISING, lines, "10.27, 10.28")],
        values={"weights": fit.w},
    )


def rebuild(lesson: State) -> kit.Page:
    X = lesson.samples.X
    miss = rebuilding_error(X[lesson.i], lesson.fit().w, X[lesson.Q])
    loop, lines = figures.offsets_end_to_end(lesson), _blend_lines(lesson, "x", X)
    return kit.Page(
        _("Rebuilt from its neighbours"),
        _(
            "Laid end to end, the weighted offsets to the neighbours end {miss} away from "
            "row i. A perfect blend would close the loop.",
            miss=lesson.digits(miss),
        ),
        figures.in_context(lesson, loop),
        [kit.Formula(r"x_i \approx \sum_{j \in Q_i} w_{ij} x_j", lines, "10.26")],
        values={"miss": miss},
    )


def all_weights(lesson: State) -> kit.Page:
    line = worked("", total(lesson.fit().w), equals=1)
    matrix = matrices.sample_matrix(lesson, _("The weights W"), lesson.model.weights_)
    return kit.Page(
        _("Every row's weights"),
        _(
            "The same is done for every row. Each row of W has {k} {k:weight|weights} and is "
            "otherwise 0. From here on, the features are not needed.",
            k=lesson.k,
        ),
        [figures.spoke_overlay(lesson).on_data(), matrix],
        [kit.Formula(r"W = (w_{ij}), \quad \sum_j w_{ij} = 1", [line])],
        notes=graph_pages.short_circuit_notes(lesson),
    )


def cost(lesson: State) -> kit.Page:
    i = lesson.i
    squares = [number(abs(weight)) ** 2 for weight in lesson.model.weights_[:, [i]].data]
    line = worked(lesson.entry("M", i, i), total([1, *squares]), equals=lesson.M[i, i])
    return kit.Page(
        _("The cost of a map"),
        _(
            "Now the weights are fixed and the places z are unknown. One matrix, M, measures "
            "how badly the weights rebuild any map."
        ),
        [figures.cost_matrix(lesson)],
        [
            kit.Formula(COST, number="10.29, 10.31"),
            kit.Formula(r"M = (I - W)^{\mathrm{T}}(I - W)", [line], "10.30"),
        ],
    )


def constant(lesson: State) -> kit.Page:
    m = len(lesson.samples)
    lowest = enumerate(lesson.eigenvalues()[:3])
    lines: list[kit.Working] = [f"v₀ = (1, …, 1) / √{m}"]
    lines += [stated(f"λ{kit.subscript(rank)}", value) for rank, value in lowest]
    return kit.Page(
        _("The useless eigenvector"),
        _(
            "Putting every row in one place costs nothing, since the weights sum to 1. That "
            "is the eigenvector of M's lowest eigenvalue, and it is thrown away."
        ),
        figures.of_eigenvector(lesson, 0, "v₀", np.full(m, 1 / np.sqrt(m))),
        [kit.Formula(r"M v = \lambda v", lines)],
    )


def coordinate(lesson: State, axis: int) -> kit.Page:
    z, index = lesson.embedding[:, axis], kit.subscript(axis + 1)
    captions = (
        _(
            "The next eigenvector, shown as colour, is the coordinate that the weights "
            "rebuild best. Its eigenvalue is the error."
        ),
        _("The one after it is the best coordinate that is uncorrelated with the first."),
    )
    lines = [
        stated(f"λ{index}", lesson.eigenvalues()[axis + 1]),
        stated(lesson.entry(f"z{index}", lesson.i), z[lesson.i]),
    ]
    return kit.Page(
        _("Coordinate {number}", number=axis + 1),
        captions[axis],
        figures.of_eigenvector(lesson, axis + 1, f"z{index}", z),
        [kit.Formula(r"M v = \lambda v, \quad \| v \| = 1", lines)],
        values={"z": z, "eigenvalue": lesson.model.eigenvalues_[axis]},
    )


def unrolling(lesson: State, share: float) -> kit.Page:
    return graph_pages.unrolling(figures.spoke_overlay(lesson), _blend_on_map(lesson), share)


def result(lesson: State) -> kit.Page:
    if lesson.is_too_sparse:
        caption = _(
            "{count} groups of rows have neighbours only among themselves. Each can shrink "
            "to a point at no cost, so the map collapses. Raise k.",
            count=lesson.groups,
        )
    elif len(lesson.short_circuits):
        caption = _(
            "Some rows were rebuilt from neighbours on another fold, so the map keeps those "
            "folds together."
        )
    else:
        caption = _(
            "The same weights rebuild each row on the map as well as they can. Each "
            "coordinate is a unit vector, so the map's lengths are not the data's."
        )
    near = figures.close_up(lesson, weighted=True, on_map=True)
    return graph_pages.result(figures.spoke_overlay(lesson), near, _blend_on_map(lesson), caption)


def _blend_on_map(lesson: State) -> kit.Formula:
    lines = _blend_lines(lesson, "z", lesson.embedding)
    return kit.Formula(r"z_i \approx \sum_{j \in Q_i} w_{ij} z_j", lines)


def _blend_lines(lesson: State, name: str, places: Floats) -> list[kit.Working]:
    """The weighted sum of row i's neighbours, and then row i itself."""
    i, Q, w = lesson.i, lesson.Q, lesson.fit().w

    # Squeezed, a place on a line is spelled as a number, and not as a vector.
    def term(weight: float, other: int) -> Expression:
        return beside(weight, named(lesson.entry(name, other), places[other].squeeze()))

    return [
        worked("", total_over(term, w, Q, most=4), equals=rebuilt(w, places[Q]).squeeze()),
        [f"{lesson.entry(name, i)} =", number(places[i].squeeze())],
    ]
