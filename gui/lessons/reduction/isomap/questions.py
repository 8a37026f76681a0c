"""What "Try it first" asks in the Isomap lesson."""

from gui import kit
from gui.lessons.reduction.isomap import figures
from gui.lessons.reduction.isomap.pages import RELAXATION
from gui.lessons.reduction.isomap.state import State
from gui.text import _


def detour(lesson: State) -> kit.Question:
    pair = lesson.picked_rows()
    geodesic, straight = lesson.paths.geodesic[pair], lesson.dist[pair]
    # Rounded, since a path round a rectangle can be exactly on the border of two options.
    times = round(geodesic / straight, 9) if straight else 1
    holds = (False, times <= 1.5, 1.5 <= times <= 3, times > 3)
    return kit.ChooseOne(
        _("How long is the shortest path from i to j, against the straight line?"),
        _("The path may use only the graph's edges. Follow them with your eye."),
        [figures.graph_with_pair(lesson)],
        formulas=_hidden_lengths(lesson),
        options=[
            _("Shorter"),
            _("1 to 1.5 times as long"),
            _("1.5 to 3 times as long"),
            _("Over 3 times as long"),
        ],
        right={option for option, is_true in enumerate(holds) if is_true},
    )


def _hidden_lengths(lesson: State) -> list[kit.Formula]:
    """For a picture that leaves out features, or has axes of unlike scales."""
    is_stretched = lesson.data_view().is_canvas and not lesson.canvas.can_be_equal
    if len(lesson.samples.features) <= 3 and not is_stretched:
        return []
    pair, count = lesson.picked_rows(), len(lesson.path()) - 1
    path = _(
        "The picture is not to scale. The path has {count} {count:edge|edges}, of mean "
        "length {mean}.",
        count=count,
        mean=lesson.digits(lesson.paths.geodesic[pair] / count),
    )
    straight = f"{lesson.entry('dist', *pair)} = {lesson.digits(lesson.dist[pair])}"
    return [kit.Formula("", [path, straight])]


def length(lesson: State) -> kit.Question:
    i, search = lesson.picked_rows().i, lesson.search(1)
    geodesic, newest = lesson.paths.geodesic[i], search.newest
    givens = [
        f"{lesson.entry('g', i, via)} = {lesson.digits(geodesic[via])},  "
        f"{lesson.entry('dist', via, newest)} = {lesson.digits(lesson.dist[via, newest])}"
        for via in search.ways.tolist()
    ]
    return kit.TypeNumber(
        _(
            "Row {row} is reached next, from one of these rows. What is {entry}?",
            row=lesson.samples.row_label(newest),
            entry=lesson.entry("g", i, newest),
        ),
        _("Add each row's last edge to its own distance, and take the least."),
        [figures.search_tree(lesson, search)],
        formulas=[kit.Formula(RELAXATION, givens)],
        value=float(geodesic[newest]),
    )
