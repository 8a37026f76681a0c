"""The pages of the Isomap lesson."""

from algorithms.arrays import Integers
from gui import kit
from gui.lessons.reduction.isomap import figures
from gui.lessons.reduction.isomap.state import State
from gui.lessons.reduction.shared import charts, graph_figures, graph_pages, matrices, scaling
from gui.lessons.reduction.shared.manifold import Pair
from gui.page.arithmetic import Worked, named, number, smallest, total_over, typed, worked
from gui.text import _

RELAXATION = r"g_{ij} = \min_{p}\,(g_{ip} + \| x_p - x_j \|)"


def data(lesson: State) -> kit.Page:
    return graph_pages.opening(
        lesson,
        _("How far apart, along the data?"),
        _("A projection squashes a curved sheet. A good map lays it flat."),
    )


def straight(lesson: State) -> kit.Page:
    view, pair = lesson.data_view(), lesson.picked_rows()
    return kit.Page(
        _("The straight line"),
        _("The straight line from i to j takes no notice of where the other points lie."),
        [
            view.figure([view.points(), view.straight(), *view.handles()]),
            matrices.sample_matrix(lesson, _("Straight distances"), lesson.dist, pair),
        ],
        [scaling.straight_distance(lesson, pair)],
    )


def neighbors(lesson: State) -> kit.Page:
    caption = _(
        "Close up, a sheet is nearly flat, so only the straight "
        "distances to the k = {k} nearest {k:row|rows} are kept.",
        k=lesson.k,
    )
    return graph_pages.neighbors(lesson, _("Trust only short distances"), caption)


def graph(lesson: State) -> kit.Page:
    view = lesson.data_view()
    mutual, edges = lesson.mutual_pairs, len(lesson.near.edges)
    lines: list[kit.Working] = [
        _("Pairs that choose each other, and so share an edge: {count}", count=mutual),
        worked(_("edges"), typed(len(lesson.samples)) * lesson.k - mutual, equals=edges),
    ]
    return kit.Page(
        _("The neighbour graph"),
        _("Join every row to its neighbours. From now on, travel is along these edges only."),
        [view.figure([*graph_figures.edge_marks(lesson, view), view.points(), *view.handles()])],
        [kit.Formula(r"i \sim j \iff j \in Q_i \;\vee\; i \in Q_j", lines)],
        values={"edges": edges},
        notes=graph_pages.short_circuit_notes(lesson),
        offers=lesson.remedies(),
    )


def apart(lesson: State) -> kit.Page:
    caption = _(
        "No path leads from one piece to another, so their distance is infinite. To go "
        "on, the pieces are joined by the shortest bridges."
    )
    return graph_pages.apart(lesson, caption, lesson.paths.bridges)


def path_length(lesson: State, rows: Integers) -> Worked:
    edges, ends = lesson.dist[rows[:-1], rows[1:]], Pair(rows[0], rows[-1])
    only_edge = named(lesson.entry("dist", *ends), edges[0])
    length = total_over(number, edges, most=4) if len(edges) > 1 else only_edge
    return worked(lesson.entry("g", *ends), length, equals=lesson.paths.geodesic[ends])


def path(lesson: State) -> kit.Page:
    pair, rows = lesson.picked_rows(), lesson.path()
    geodesic, straight = lesson.paths.geodesic[pair], lesson.dist[pair]
    line = path_length(lesson, rows)
    return kit.Page(
        _("The geodesic distance"),
        _(
            "The shortest path along the graph stands for the distance along the data. Here "
            "it is {times} times as long as the straight line.",
            times=lesson.digits(geodesic / straight if straight else 1),
        ),
        [figures.path_overlay(lesson).on_data()],
        [
            kit.Formula(r"g_{ij} = \sum_{(p, q) \in \mathrm{path}} \| x_p - x_q \|", [line]),
            scaling.straight_distance(lesson, pair),
        ],
        values={"path": lesson.samples.rows[rows] + 1, "geodesic": geodesic},
    )


def spread(lesson: State, count: int) -> kit.Page:
    i, search = lesson.picked_rows().i, lesson.search(count)
    geodesic, newest = lesson.paths.geodesic[i], search.newest
    ways = [number(geodesic[via]) + lesson.dist[via, newest] for via in search.ways]
    least = smallest(*ways) if len(ways) > 1 else ways[0]
    lines: list[kit.Working] = [
        worked(lesson.entry("g", i, newest), least, equals=geodesic[newest]),
        _(
            "Within {reach}: {count} {count:row|rows}",
            reach=lesson.digits(search.reach),
            count=search.reached.sum(),
        ),
    ]
    return kit.Page(
        _("Spreading out from i"),
        _(
            "Dijkstra's algorithm reaches the rows in order of distance, each through the "
            "neighbour p that gives it the shortest way."
        ),
        [figures.search_tree(lesson, search)],
        [kit.Formula(RELAXATION, lines)],
        values={"reached": search.reached.sum()},
    )


def geodesics(lesson: State) -> kit.Page:
    pair, geodesic = lesson.picked_rows(), lesson.paths.geodesic
    line: kit.Working = [number(geodesic[pair]), "≥", number(lesson.dist[pair])]
    matrix = matrices.sample_matrix(lesson, _("Geodesic distances"), geodesic, pair)
    return kit.Page(
        _("Every pair's geodesic"),
        _(
            "The same search from every row fills the matrix. No path is shorter than the "
            "straight line, so no dot in the chart is below the dashes."
        ),
        [matrix, figures.geodesic_against_straight(lesson)],
        [kit.Formula(r"g_{ij} \ge \| x_i - x_j \|", [line])],
    )


def centre(lesson: State) -> kit.Page:
    pair, geodesic = lesson.picked_rows(), lesson.paths.geodesic
    matrix = matrices.sample_matrix(lesson, _("Inner products B"), lesson.B, pair)
    caption = _(
        "The rest is classical MDS, with the geodesic distances as dist: square them and "
        "centre them, to get inner products."
    )
    return scaling.centring_page(lesson, geodesic, lesson.B, pair, caption, matrix)


def eigenvalues(lesson: State) -> kit.Page:
    caption = _(
        "Each positive eigenvalue of B is the spread along one axis of the map. Where they drop "
        "to nearly 0, the sheet has no more dimensions."
    )
    return scaling.spectrum_page(lesson, lesson.spectrum, caption)


def coordinate(lesson: State, axis: int) -> kit.Page:
    z = lesson.embedding[:, axis]
    captions = (
        _("B's first eigenvector, shown as colour, runs along the data's longest way."),
        _("The second eigenvector takes the largest spread that is left."),
    )
    return kit.Page(
        _("Coordinate {number}", number=axis + 1),
        captions[axis],
        [
            lesson.data_view().shaded(f"z{kit.subscript(axis + 1)}", z),
            graph_figures.map_so_far(lesson, axis + 1),
        ],
        [scaling.coordinate(lesson, lesson.classical, lesson.picked_rows().i, axis)],
        values={"z": z},
    )


def unrolling(lesson: State, share: float) -> kit.Page:
    return graph_pages.unrolling(figures.path_overlay(lesson), _map_distance(lesson), share)


def result(lesson: State) -> kit.Page:
    if lesson.is_too_sparse:
        caption = _(
            "The graph was in pieces. Their places on this map depend on the added bridges, "
            "and cannot be trusted."
        )
    elif len(lesson.short_circuits):
        caption = _(
            "Paths took the short circuits from one fold to the next, so the map keeps those "
            "folds together."
        )
    else:
        caption = _(
            "Straight distances on the map now stand for distances along the data, and are "
            "off by {share} overall.",
            share=kit.percent(lesson.relative_stress),
        )
    geodesic, pair = lesson.paths.geodesic, lesson.picked_rows()
    chart = charts.map_against(_("along the graph"), geodesic, lesson.embedding, pair)
    return graph_pages.result(figures.path_overlay(lesson), chart, _map_distance(lesson), caption)


def _map_distance(lesson: State) -> kit.Formula:
    pair = lesson.picked_rows()
    wanted = lesson.digits(lesson.paths.geodesic[pair])
    return scaling.map_distance(lesson, lesson.embedding, pair, wanted)
