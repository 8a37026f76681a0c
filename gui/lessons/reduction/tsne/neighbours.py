"""The first pages of the t-SNE lesson: from distances to the probabilities P."""

import numpy as np

from algorithms.reduction.perplexity import TOLERANCE, Guess, neighbour_shares
from gui.engine.canvas import thinned
from gui.lessons.reduction.tsne import charts
from gui.lessons.reduction.tsne.followed import Followed, perplexity_of
from gui.lessons.reduction.tsne.stage import Stage, disc
from gui.page.color import FOCUS
from gui.page.figure import Figure
from gui.page.marks import Segments
from gui.page.numbers import exact, summed
from gui.page.page import Formula, Page, Table, TableRow
from gui.page.pieces import Fraction, Result
from gui.page.spelling import Working
from gui.text import _

SHARE = (
    r"p_{j\,|\,i} = \frac{\exp(-d_{ij}^2 / 2\sigma_i^2)}"
    r"{\sum_{k \ne i} \exp(-d_{ik}^2 / 2\sigma_i^2)}"
)
ENTROPY = r"H_i = -\sum_j p_{j\,|\,i} \log_2 p_{j\,|\,i}"
JOINT = r"p_{ij} = \frac{p_{j\,|\,i} + p_{i\,|\,j}}{2m}"
LISTED_NEIGHBOURS = 4


class NeighbourPages:
    def __init__(self, stage: Stage) -> None:
        self.stage, self.lesson, self.samples = stage, stage.lesson, stage.samples

    def distances(self) -> Page:
        stage, followed, digits = self.stage, self.lesson.followed, self.lesson.digits
        X, nearest = self.samples.X, followed.others[0]
        terms = [f"{exact(abs(gap), 4)}²" for gap in X[followed.index] - X[nearest] if gap]
        line: Working = [
            f"d({followed.label}, {followed.nearest_label}) = √({summed(terms) or 0}) =",
            Result(digits(followed.distances[0])),
        ]
        closest = (np.arange(len(followed.others)) < LISTED_NEIGHBOURS).astype(np.float64)
        data = stage.data(stage.links(stage.data_xy, closest), stage.flag(stage.data_xy))
        pictures = charts.gallery(stage)
        return Page(
            _("Who is near whom?"),
            _(
                "t-SNE sees only the distances between rows, never their classes. We follow row "
                "{row}, whose nearest neighbour is row {nearest}.",
                row=followed.label,
                nearest=followed.nearest_label,
            ),
            [data, charts.ranked_distances(stage), *([pictures] if pictures else [])],
            [Formula(r"d_{ij} = \|x_i - x_j\|", [line])],
            values={"nearest": self.samples.rows[nearest] + 1, "distance": followed.distances[0]},
        )

    def shares(self) -> Page:
        followed, digits = self.lesson.followed, self.lesson.digits
        guess = followed.guess(1)
        sigma, nearest = guess.sigma[0], followed.distances[0]
        weights = np.exp(-(followed.distances**2) / (2 * sigma**2))
        lines: list[Working] = [
            f"σ = {digits(sigma)},  d = {digits(nearest)}",
            [
                f"p({followed.nearest_label}|{followed.label}) =",
                Fraction(digits(weights[0]), digits(weights.sum())),
                "=",
                Result(digits(guess.p[0, 0])),
            ],
        ]
        return Page(
            _("Distances become probabilities"),
            _(
                "A Gaussian about row {row} gives every other row a share: the chance of being "
                "picked as its neighbour. The nearer, the larger.",
                row=followed.label,
            ),
            self.figures(guess, 0),
            [Formula(SHARE, lines)],
            values={"sigma": sigma},
        )

    def guess(self, number: int) -> Page:
        followed, digits, target = self.lesson.followed, self.lesson.digits, self.lesson.perplexity
        guess = followed.guess(number)
        now = {"now": digits(perplexity_of(guess)), "target": exact(target)}
        if self._is_on_target(guess):
            caption = _("The perplexity is {now}, which meets the target of {target}.", **now)
        elif perplexity_of(guess) > target:
            caption = _(
                "The shares are spread as if over {now} equal neighbours. That perplexity is "
                "above the target of {target}, so σ must shrink.",
                **now,
            )
        else:
            caption = _(
                "The shares are spread as if over {now} equal neighbours. That perplexity is "
                "below the target of {target}, so σ must grow.",
                **now,
            )
        rows = [
            TableRow(
                [str(count), digits(each.sigma[0]), digits(perplexity_of(each))],
                current=each is guess,
            )
            for count, each in enumerate(followed.guesses[:number], 1)
        ]
        return Page(
            _("Guess {number}: σ = {sigma}", number=number, sigma=digits(guess.sigma[0])),
            caption,
            self.figures(guess, number),
            self._perplexity(guess),
            Table([_("Guess"), "σ", _("Perplexity")], rows),
            values={"sigma": guess.sigma[0], "perplexity": perplexity_of(guess)},
        )

    def width(self) -> Page:
        followed, digits = self.lesson.followed, self.lesson.digits
        found = followed.found
        if self._is_on_target(found):
            caption = _(
                "After {count} {count:guess|guesses} the perplexity is {target}: row {row} has "
                "about that many "
                "neighbours, and the other rows hardly count.",
                count=len(followed.guesses),
                target=exact(self.lesson.perplexity),
                row=followed.label,
            )
        else:
            caption = _(
                "No σ meets the target, because more rows than that tie for nearest to row {row}. "
                "They share equally, and the search stops.",
                row=followed.label,
            )
        rows = [
            TableRow(
                [self.samples.row_label(other), digits(distance), digits.fixed(share)],
                rows=self.samples.rows[[other]],
            )
            for other, distance, share in zip(
                followed.others[:LISTED_NEIGHBOURS], followed.distances, found.p[0], strict=False
            )
        ]
        return Page(
            _("The width: σ = {sigma}", sigma=digits(found.sigma[0])),
            caption,
            self.figures(found, len(followed.guesses)),
            self._perplexity(found),
            Table([_("Row j"), "d", "p(j|i)"], rows),
            values={"sigma": found.sigma[0], "perplexity": perplexity_of(found)},
        )

    def joint(self) -> Page:
        stage, followed, digits = self.stage, self.lesson.followed, self.lesson.digits
        P, xy, m = self.lesson.affinities.P, stage.data_xy, len(self.samples)
        shown = np.arange(m)[thinned(m)]
        strongest = np.argpartition(-P[shown], 1, axis=1)[:, :2]
        starts, ends = np.repeat(xy[shown], 2, axis=0), xy[strongest.ravel()]
        web = Segments("links all", starts, ends, color=FOCUS.faded(0.3), width=1)
        there, back = self.both_ways()
        p = P[followed.index, followed.others[0]]
        line: Working = [
            f"p({followed.label}, {followed.nearest_label}) =",
            Fraction(f"{digits(there)} + {digits(back)}", f"2 × {m}"),
            "=",
            Result(digits(p)),
        ]
        return Page(
            _("All the pairs: P"),
            _(
                "Every row finds its own σ, as a rule smaller in a crowd. Each pair's two "
                "shares are averaged and divided by m, so that P is symmetric and sums to 1."
            ),
            [
                stage.data([web], stage.flag(xy)),
                charts.affinity_matrix(stage),
                charts.widths(stage),
            ],
            [Formula(JOINT, [line])],
            values={"p": p},
            notes=[_("The lines join rows to their two strongest partners.")],
        )

    def both_ways(self) -> tuple[float, float]:
        """The share that the followed row gives its nearest, and the share that it gets back."""
        followed = self.lesson.followed
        nearest = Followed(self.samples, int(followed.others[0]), followed.perplexity)
        sigma = self.lesson.affinities.sigma[[nearest.index]]
        shares = neighbour_shares(nearest.distances[np.newaxis] ** 2, sigma).p[0]
        return followed.found.p[0, 0], shares[nearest.others == followed.index][0]

    def figures(self, guess: Guess, guesses_shown: int) -> list[Figure]:
        stage, xy = self.stage, self.stage.data_xy
        under = stage.links(xy, guess.p[0])
        if stage.planar:  # in a flattened view, a circle would not hold the points that it seems to
            under.append(disc("reach", xy[self.lesson.followed.index], guess.sigma[0], FOCUS))
        return [
            stage.data(under, stage.flag(xy)),
            charts.bell(stage, guess, searching=guesses_shown > 0),
            charts.search(stage, guesses_shown),
        ]

    def _is_on_target(self, guess: Guess) -> bool:
        return bool(abs(guess.H[0] - np.log2(self.lesson.perplexity)) < TOLERANCE)

    def _perplexity(self, guess: Guess) -> list[Formula]:
        digits = self.lesson.digits
        p = digits(guess.p[0, 0])
        entropy: Working = [f"H = −{p} × log₂ {p} − … =", Result(digits.fixed(guess.H[0]))]
        perplexity: Working = [f"{_('perplexity')} =", Result(digits(perplexity_of(guess)))]
        return [Formula(ENTROPY, [entropy]), Formula(r"\mathrm{Perp}_i = 2^{H_i}", [perplexity])]
