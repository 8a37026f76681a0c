"""The first pages of the t-SNE lesson: from distances to the probabilities P."""

import math

import numpy as np

from algorithms.reduction.perplexity import Guess, gaussian_weights
from gui import kit
from gui.lessons.reduction.shared.matrices import sample_matrix
from gui.lessons.reduction.tsne import charts, figures
from gui.lessons.reduction.tsne.state import State
from gui.page.arithmetic import (
    Worked,
    fixed,
    fraction,
    given,
    log2,
    named,
    number,
    root,
    total,
    total_over,
    typed,
    worked,
)
from gui.text import _

SHARE = (
    r"p_{j\,|\,i} = \frac{\exp(-d_{ij}^2 / 2\sigma_i^2)}"
    r"{\sum_{k \ne i} \exp(-d_{ik}^2 / 2\sigma_i^2)}"
)
ENTROPY = r"H_i = -\sum_j p_{j\,|\,i} \log_2 p_{j\,|\,i}, \quad \mathrm{Perp}_i = 2^{H_i}"
JOINT = r"p_{ij} = \frac{p_{j\,|\,i} + p_{i\,|\,j}}{2m}"
MOST_DISCS = 60
MOST_TERMS = 3  # of an entropy that is written out; of more, only the nearest row's is
FAINT_FOCUS = kit.FOCUS.faded(0.35)


def distances(lesson: State) -> kit.Page:
    followed, X, xy = lesson.followed, lesson.samples.X, lesson.data_xy
    gaps = np.abs(X[followed.index] - X[followed.nearest])
    distance = followed.distances[0]
    squares = total_over(lambda gap: given(gap) ** 2, gaps[gaps > 0], most=4)
    line = worked(f"d({followed.label}, {followed.nearest_label})", root(squares), equals=distance)
    link = kit.spokes("links", xy[followed.index], xy[followed.nearest], color=kit.FOCUS, width=2)
    name = kit.Label("nearest", xy[followed.nearest], "j", color=kit.FOCUS, bold=True)
    data = figures.data(lesson, [link], [name, figures.followed_spot(lesson, xy)])
    return kit.Page(
        _("Who is near whom?"),
        _(
            "t-SNE sees only distances, never classes. We follow row {row}, marked i, "
            "whose nearest is row {nearest}, marked j.",
            row=followed.label,
            nearest=followed.nearest_label,
        ),
        [data, *charts.gallery(lesson)],
        [kit.Formula(r"d_{ij} = \|x_i - x_j\|", [line])],
        values={"nearest": lesson.samples.rows[followed.nearest] + 1, "distance": distance},
    )


def shares(lesson: State) -> kit.Page:
    followed, digits = lesson.followed, lesson.digits
    first = lesson.followed.guess(1)
    sigma = first.sigma[0]
    lines: list[kit.Working] = [
        f"σ = {digits(sigma)},  d = {digits(followed.distances[0])}",
        share_line(lesson, first),
    ]
    return kit.Page(
        _("Distances become probabilities"),
        _(
            "A Gaussian about row {row} gives every other row a share: the chance of being "
            "picked as its neighbour. The nearer, the larger.",
            row=followed.label,
        ),
        share_figures(lesson, first),
        [kit.Formula(SHARE, lines)],
        values={"sigma": sigma},
    )


def share_line(lesson: State, latest: Guess, place: int = 0) -> Worked:
    """For one of the other rows, given by its place among them from the nearest."""
    followed = lesson.followed
    weights = gaussian_weights(followed.distances**2, latest.sigma[0])
    name = f"p({lesson.samples.row_label(followed.others[place])}|{followed.label})"
    return worked(name, fraction(weights[place], weights.sum()), equals=latest.p[0, place])


def guess(lesson: State, count: int) -> kit.Page:
    followed, digits, target = lesson.followed, lesson.digits, lesson.perplexity
    latest = followed.guess(count)
    compared = {"now": digits(latest.perplexity[0]), "target": kit.exact(target)}
    if latest.meets(target)[0]:
        caption = _("The perplexity is {now}, which meets the target of {target}.", **compared)
    elif latest.perplexity[0] > target:
        caption = _(
            "The shares are spread as if over {now} equal neighbours. That perplexity is "
            "above the target of {target}, so σ must shrink.",
            **compared,
        )
    else:
        caption = _(
            "The shares are spread as if over {now} equal neighbours. That perplexity is "
            "below the target of {target}, so σ must grow.",
            **compared,
        )
    return kit.Page(
        _("Guess {number}: σ = {sigma}", number=count, sigma=digits(latest.sigma[0])),
        caption,
        _search_figures(lesson, latest, count),
        [kit.Formula("", [share_line(lesson, latest)]), _perplexity(latest)],
        values={"sigma": latest.sigma[0], "perplexity": latest.perplexity[0]},
    )


def width(lesson: State) -> kit.Page:
    followed, digits, found = lesson.followed, lesson.digits, lesson.followed.found
    if found.meets(lesson.perplexity)[0]:
        caption = _(
            "After {count} {count:guess|guesses} the perplexity is {target}: row {row} has "
            "about that many neighbours, and the other rows hardly count.",
            count=len(followed.guesses),
            target=kit.exact(lesson.perplexity),
            row=followed.label,
        )
    else:
        caption = _(
            "No σ meets the target, because more rows than that tie for nearest to row {row}. "
            "They share equally, and the search stops.",
            row=followed.label,
        )
    return kit.Page(
        _("The width: σ = {sigma}", sigma=digits(found.sigma[0])),
        caption,
        _search_figures(lesson, found, len(followed.guesses)),
        [_perplexity(found)],
        values={"sigma": found.sigma[0], "perplexity": found.perplexity[0]},
    )


def widths(lesson: State) -> kit.Page:
    digits = lesson.digits
    sigma = lesson.affinities.sigma
    shown = [charts.widths(lesson)]
    if lesson.has_canvas:
        discs = [
            figures.disc(f"reach {sample}", lesson.data_xy[sample], sigma[sample], FAINT_FOCUS)
            for sample in range(0, len(sigma), math.ceil(len(sigma) / MOST_DISCS))
        ]
        shown.insert(0, figures.data(lesson, discs))
    line = _("σ runs from {least} to {most}.", least=digits(sigma.min()), most=digits(sigma.max()))
    return kit.Page(
        _("Every row has its own σ"),
        _(
            "Every row searches for the same perplexity. So σ is as a rule small in a crowd, and "
            "large where rows are sparse."
        ),
        shown,
        [kit.Formula(r"\mathrm{Perp}_i(\sigma_i) = \mathrm{Perp}", [line])],
    )


def joint(lesson: State) -> kit.Page:
    followed, xy = lesson.followed, lesson.data_xy
    P = lesson.affinities.P
    m = len(lesson.samples)
    shown = kit.thinned(m)
    strongest = np.argpartition(-P[shown], 1, axis=1)[:, :2]
    starts, ends = np.repeat(xy[shown], 2, axis=0), xy[strongest.ravel()]
    links = kit.Segments("links all", starts, ends, color=kit.FOCUS.faded(0.3), width=1)
    there, back = lesson.shares_both_ways()
    name, p = f"p({followed.label}, {followed.nearest_label})", lesson.p_of_nearest
    line = worked(name, fraction(number(there) + back, 2 * typed(m)), equals=p)
    return kit.Page(
        _("All the pairs: P"),
        _(
            "Each pair's two shares are averaged and divided by m, so that P is symmetric and "
            "sums to 1. The lines join rows to their two strongest partners."
        ),
        [
            figures.data(lesson, [links], [figures.followed_spot(lesson, xy)]),
            sample_matrix(lesson, "P", P, full=0.97, color=kit.FOCUS),
        ],
        [kit.Formula(JOINT, [line])],
        values={"p": p},
    )


def share_figures(lesson: State, latest: Guess) -> list[kit.Figure]:
    return [_reach(lesson, latest), charts.bell(lesson, latest)]


def _search_figures(lesson: State, latest: Guess, guesses_shown: int) -> list[kit.Figure]:
    """The Gaussian narrows about the row on the canvas, or else over the distances."""
    leading = _reach(lesson, latest) if lesson.has_canvas else charts.bell(lesson, latest)
    return [leading, charts.search(lesson, guesses_shown)]


def _reach(lesson: State, latest: Guess) -> kit.Figure:
    xy = lesson.data_xy
    under = figures.links(lesson, xy, latest)
    if lesson.has_canvas:  # flattened, a circle would not hold the points that it seems to
        under.append(figures.disc("reach", xy[lesson.followed.index], latest.sigma[0], kit.FOCUS))
    return figures.data(lesson, under, [figures.followed_spot(lesson, xy)])


def _perplexity(latest: Guess) -> kit.Formula:
    p = latest.p[0]
    terms = [number(-share) * log2(share) for share in p[: 1 if len(p) > MOST_TERMS else None]]
    if len(rest := p[len(terms) :]):
        terms.append(-named("…", rest @ np.log2(rest)))
    lines = [
        worked("H", total(terms), equals=fixed(latest.H[0])),
        worked("Perp", typed(2) ** fixed(latest.H[0]), equals=latest.perplexity[0]),
    ]
    return kit.Formula(ENTROPY, lines)
