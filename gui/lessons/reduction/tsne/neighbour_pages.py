"""The first pages of the t-SNE lesson: from distances to the probabilities P."""

import numpy as np

from algorithms.reduction.perplexity import Guess, gaussian_weights
from gui import kit
from gui.lessons.reduction.shared.matrices import sample_matrix
from gui.lessons.reduction.tsne import charts, figures
from gui.lessons.reduction.tsne.state import State
from gui.page.arithmetic import (
    fixed,
    fraction,
    given,
    log2,
    named,
    number,
    root,
    stated,
    total_over,
    typed,
    worked,
)
from gui.text import _

SHARE = (
    r"p_{j\,|\,i} = \frac{\exp(-d_{ij}^2 / 2\sigma_i^2)}"
    r"{\sum_{k \ne i} \exp(-d_{ik}^2 / 2\sigma_i^2)}"
)
ENTROPY = r"H_i = -\sum_j p_{j\,|\,i} \log_2 p_{j\,|\,i}"
JOINT = r"p_{ij} = \frac{p_{j\,|\,i} + p_{i\,|\,j}}{2m}"
LISTED_NEIGHBOURS = 4


def distances(lesson: State) -> kit.Page:
    followed, X, xy = lesson.followed, lesson.samples.X, lesson.data_xy
    gaps, distance = np.abs(X[followed.index] - X[followed.nearest]), followed.distances[0]
    squares = total_over(lambda gap: given(gap) ** 2, gaps[gaps > 0], most=4)
    line = worked(f"d({followed.label}, {followed.nearest_label})", root(squares), equals=distance)
    closest = (np.arange(len(followed.others)) < LISTED_NEIGHBOURS).astype(np.float64)
    links, spot = figures.links(lesson, xy, closest), figures.followed_spot(lesson, xy)
    data = figures.data(lesson, links, [spot])
    return kit.Page(
        _("Who is near whom?"),
        _(
            "t-SNE sees only the distances between rows, never their classes. We follow row "
            "{row}, whose nearest neighbour is row {nearest}.",
            row=followed.label,
            nearest=followed.nearest_label,
        ),
        [data, charts.ranked_distances(lesson), *charts.gallery(lesson)],
        [kit.Formula(r"d_{ij} = \|x_i - x_j\|", [line])],
        values={"nearest": lesson.samples.rows[followed.nearest] + 1, "distance": distance},
    )


def shares(lesson: State) -> kit.Page:
    followed, digits, first = lesson.followed, lesson.digits, lesson.followed.guess(1)
    sigma, name = first.sigma[0], f"p({followed.nearest_label}|{followed.label})"
    weights = gaussian_weights(followed.distances**2, sigma)
    lines: list[kit.Working] = [
        f"σ = {digits(sigma)},  d = {digits(followed.distances[0])}",
        worked(name, fraction(weights[0], weights.sum()), equals=first.p[0, 0]),
    ]
    return kit.Page(
        _("Distances become probabilities"),
        _(
            "A Gaussian about row {row} gives every other row a share: the chance of being "
            "picked as its neighbour. The nearer, the larger.",
            row=followed.label,
        ),
        search_figures(lesson, first, 0),
        [kit.Formula(SHARE, lines)],
        values={"sigma": sigma},
    )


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
    rows = [
        kit.TableRow(
            [str(place), digits(each.sigma[0]), digits(each.perplexity[0])], current=each is latest
        )
        for place, each in enumerate(followed.guesses[:count], 1)
    ]
    return kit.Page(
        _("Guess {number}: σ = {sigma}", number=count, sigma=digits(latest.sigma[0])),
        caption,
        search_figures(lesson, latest, count),
        _perplexity_formulas(latest),
        kit.Table([_("Guess"), "σ", _("Perplexity")], rows),
        values={"sigma": latest.sigma[0], "perplexity": latest.perplexity[0]},
    )


def width(lesson: State) -> kit.Page:
    samples, followed, digits = lesson.samples, lesson.followed, lesson.digits
    found, listed = followed.found, followed.others[:LISTED_NEIGHBOURS]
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
    rows = [
        kit.TableRow(
            [samples.row_label(other), digits(distance), digits.fixed(share)],
            rows=samples.rows[[other]],
        )
        for other, distance, share in zip(listed, followed.distances, found.p[0], strict=False)
    ]
    return kit.Page(
        _("The width: σ = {sigma}", sigma=digits(found.sigma[0])),
        caption,
        search_figures(lesson, found, len(followed.guesses)),
        _perplexity_formulas(found),
        kit.Table([_("Row j"), "d", "p(j|i)"], rows),
        values={"sigma": found.sigma[0], "perplexity": found.perplexity[0]},
    )


def joint(lesson: State) -> kit.Page:
    followed, P, xy, m = lesson.followed, lesson.affinities.P, lesson.data_xy, len(lesson.samples)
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
            "Every row finds its own σ, as a rule smaller in a crowd. Each pair's two "
            "shares are averaged and divided by m, so that P is symmetric and sums to 1."
        ),
        [
            figures.data(lesson, [links], [figures.followed_spot(lesson, xy)]),
            sample_matrix(lesson, "P", P, full=0.97, color=kit.FOCUS),
            charts.widths(lesson),
        ],
        [kit.Formula(JOINT, [line])],
        values={"p": p},
        notes=[_("The lines join rows to their two strongest partners.")],
    )


def search_figures(lesson: State, latest: Guess, guesses_shown: int) -> list[kit.Figure]:
    xy = lesson.data_xy
    under = figures.links(lesson, xy, latest.p[0])
    if lesson.has_canvas:  # flattened, a circle would not hold the points that it seems to
        under.append(figures.disc("reach", xy[lesson.followed.index], latest.sigma[0], kit.FOCUS))
    return [
        figures.data(lesson, under, [figures.followed_spot(lesson, xy)]),
        charts.bell(lesson, latest, searching=guesses_shown > 0),
        charts.search(lesson, guesses_shown),
    ]


def _perplexity_formulas(latest: Guess) -> list[kit.Formula]:
    nearest, others = latest.p[0, 0], latest.p[0, 1:]
    terms = number(-nearest) * log2(nearest) - named("…", others @ np.log2(others))
    return [
        kit.Formula(ENTROPY, [worked("H", terms, equals=fixed(latest.H[0]))]),
        kit.Formula(r"\mathrm{Perp}_i = 2^{H_i}", [stated(_("perplexity"), latest.perplexity[0])]),
    ]
