"""The pages of classical MDS: from distances to inner products to coordinates."""

from algorithms.reduction.mds import CentringTerms
from gui import kit
from gui.lessons.reduction.mds import figures
from gui.lessons.reduction.mds.state import State
from gui.lessons.reduction.shared import scaling
from gui.page.arithmetic import stated, worked
from gui.text import _


def distances(lesson: State) -> kit.Page:
    pair = lesson.pair()
    if lesson.from_table:
        line = stated(lesson.entry("dist", *pair), lesson.given_distance(pair))
        formula = kit.Formula(r"\| z_i - z_j \| \approx dist_{ij}", [line])
    else:
        formula = scaling.straight_distance(lesson, pair)
    return kit.Page(
        _("Only the distances"),
        _(
            "MDS sees only the matrix of distances. It must place a point for each row so "
            "that all of them come out right at once."
        ),
        figures.of_distances(lesson),
        [formula],
        values={"distance": lesson.dist[pair]},
        notes=[_("The table is read as distances between its rows.")] * lesson.from_table,
    )


def squares(lesson: State) -> kit.Page:
    pair, triangle = lesson.pair(), figures.triangle(lesson)
    square = scaling.in_full(CentringTerms.of(lesson.dist, *pair).square)
    line = worked(
        f"{lesson.entry('dist', *pair)}²", lesson.given_distance(pair) ** 2, equals=square
    )
    return kit.Page(
        _("Square them"),
        _(
            "By the law of cosines, a squared distance is made of three inner products b of "
            "the unknown points. So the squares lead to those products."
        ),
        [figures.squares(lesson), *([triangle] if triangle else [])],
        [kit.Formula(r"dist_{ij}^2 = b_{ii} + b_{jj} - 2b_{ij}", [line], "10.3")],
    )


def centre(lesson: State) -> kit.Page:
    caption = _(
        "Subtract the row and column means, add the overall mean, and multiply by −0.5: "
        "an inner product remains."
    )
    matrix = figures.matrix(lesson, _("Inner products B"), lesson.B)
    return scaling.centring_page(lesson, lesson.dist, lesson.B, lesson.pair(), caption, matrix)


def eigenvalues(lesson: State) -> kit.Page:
    spectrum = lesson.spectrum
    if len(spectrum.negative):
        share = -spectrum.negative[0] / spectrum.leading[0]
        caption = _(
            "Each positive eigenvalue is the spread along one axis. The lowest is negative, "
            "{share} of λ₁ in size, so no points in any flat space have exactly these distances.",
            share=kit.percent(share) if share >= 0.001 else f"{kit.exact(100 * share, 1)}%",
        )
    else:
        caption = _(
            "Each eigenvalue is the spread along one axis. Not one is negative, so these "
            "distances are Euclidean: with enough axes the map would be exact."
        )
    return scaling.spectrum_page(lesson, spectrum, caption)


def coordinate(lesson: State, axis: int) -> kit.Page:
    pair, Z = lesson.pair(), lesson.classical.Z[:, : axis + 1]
    spell = kit.exact if lesson.from_table else lesson.digits
    on_map = scaling.map_distance(lesson, Z, pair, spell(lesson.dist[pair]))
    captions = (
        _("The first eigenvector, stretched by √λ₁, lines the rows up along their widest axis."),
        _("The second eigenvector lifts them off the line, and the map appears."),
    )
    return kit.Page(
        _("Coordinate {number}", number=axis + 1),
        captions[axis],
        [figures.map_of(lesson, Z)],
        [scaling.coordinate(lesson, lesson.classical, pair.i, axis), on_map],
        values={"z": Z[:, axis]},
    )
