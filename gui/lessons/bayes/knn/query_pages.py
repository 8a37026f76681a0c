"""The pages of one query: its distances, the growing ball, and the vote."""

import numpy as np

from algorithms.neighbors.voting import Ball
from gui import kit
from gui.lessons.bayes.knn import figures
from gui.lessons.bayes.knn.distance_lines import LATEX, distance_lines
from gui.lessons.bayes.knn.settings import METRIC, WEIGHTS, K
from gui.lessons.bayes.knn.state import State
from gui.lessons.bayes.shared.distances import slice_notes
from gui.page.arithmetic import fraction, given, stated, total_over, worked
from gui.text import Listing, Text, _

MOST_TALLIED = 4


def distance(lesson: State, sample: int) -> kit.Page:
    samples, space = lesson.samples, lesson.model.space_
    d, lit = lesson.distance(sample), np.array([sample])
    x, z = lesson.scaled_pair(sample)
    captions = {
        "euclidean": _("The straight-line distance: rows equally far lie on a circle."),
        "manhattan": _("The differences are added up: rows equally far lie on a diamond."),
        "chebyshev": _("Only the largest difference counts: rows equally far lie on a square."),
        "minkowski": _("p = 1 gives a diamond, p = 2 a circle, and a large p nearly a square."),
        "cosine": _("Only the angle at the origin counts, and not the length of either vector."),
        "mahalanobis": _(
            "A step counts for less along a direction in which the data spreads widely."
        ),
    }
    marks = [figures.ball_mark(lesson, d), figures.spokes(lesson, lit)]
    canvas = figures.query_canvas(lesson, marks, lit)
    notes, offers = lesson.scaling_advice()
    if lesson.is_scaled:
        notes.append(_("The values are the scaled ones; the canvas keeps the table's units."))
    elif not canvas.equal:
        notes.append(_("The axes are not to one scale, so the shape may look stretched."))
    # The canvas can show only two of the differences.
    gaps = [figures.gap_bars(lesson, abs(x - z))] if len(x) > 2 else []
    return kit.Page(
        _("The distance to row {row}", row=samples.row_label(sample)),
        captions[space.metric],
        [canvas, *gaps],
        [kit.Formula(LATEX[space.metric], distance_lines(space, x, z, d))],
        values={"row": samples.rows[sample] + 1, "distance": d},
        notes=[] if sample else notes,
        offers=offers,
    )


def rank(lesson: State) -> kit.Page:
    count = len(lesson.samples)
    marks = [figures.ball_mark(lesson, 0), figures.spokes(lesson, np.arange(count), faint=True)]
    return kit.Page(
        _("Sort the rows by distance"),
        _("The same is done for all {n} rows, and then they are put in order.", n=count),
        [figures.query_canvas(lesson, marks)],
        table=figures.nearest_table(lesson, count, most=figures.MOST_RANKED),
        values={"distances": lesson.ranking.distances[: lesson.k]},
    )


def neighbour(lesson: State, k: int) -> kit.Page:
    samples, ball = lesson.samples, lesson.ranking.ball(k)
    voters = lesson.voters(ball)
    radius = float(ball.radius[0])
    shares = ball.shares[0]
    last = int(lesson.ranking.rows[k - 1])
    lines: list[kit.Working] = [[f"k = {k}:", stated("r", radius)]]
    caption = _(
        "The ball grows until it reaches row {row}, whose class is “{name}”.",
        row=samples.row_label(last),
        name=samples.classes[samples.y[last]],
    )
    if len(voters) > k:
        tied = int(ball.on_edge.sum())
        remaining = k - (len(voters) - tied)
        share = given(shares[k - 1])
        lines.append(worked(_("Each tied row's vote"), fraction(remaining, tied), equals=share))
        caption = _(
            "{tied} rows lie exactly on the edge, and there is room for only {remaining}. "
            "They share what is left of the vote, so their order does not matter.",
            tied=tied,
            remaining=remaining,
        )
    return kit.Page(
        _("Neighbour {n} of {k}", n=k, k=lesson.k),
        caption,
        [_ball_canvas(lesson, ball), figures.ranked_bars(lesson, k, len(voters))],
        [kit.Formula(r"N_k = \{z : d(x, z) \le r\}", lines)],
        values={"radius": radius, "rows": samples.rows[voters] + 1},
        notes=slice_notes(lesson.canvas) if k == 1 else [],
    )


def vote(lesson: State) -> kit.Page:
    votes, weights = lesson.vote.votes[0], lesson.vote.weights[0]
    name = lesson.samples.classes[lesson.winner]
    latex = r"\hat{y} = \arg\max_c \sum_{z \in N_k} [\,y_z = c\,]"
    notes = []
    if lesson.k < lesson.model.k:
        notes.append(_("There are only {n} rows, so all of them vote.", n=lesson.k))
    if lesson.model.weights == "distance":
        latex += r"\,/\,d"
        if lesson.ranking.distances[0] == 0:
            notes.append(_("1/d has no bound at d = 0, so rows at the sample itself vote alone."))
    leaders = np.argsort(-votes, kind="stable")[:MOST_TALLIED].tolist()
    return kit.Page(
        _("The neighbours vote: {name}", name=name),
        why_it_wins(lesson),
        [_ball_canvas(lesson, lesson.ball, str(name))],
        [kit.Formula(latex, [_votes_line(lesson, label) for label in leaders])],
        figures.nearest_table(lesson, len(weights), weights),
        values={"votes": votes, "prediction": name},
        notes=notes,
        offers=_experiments(lesson),
    )


def _ball_canvas(lesson: State, ball: Ball, label: str = "?") -> kit.Figure:
    voters = lesson.voters(ball)
    marks = [figures.ball_mark(lesson, float(ball.radius[0])), figures.spokes(lesson, voters)]
    return figures.query_canvas(lesson, marks, voters, label)


def _votes_line(lesson: State, label: int) -> kit.Working:
    cast = lesson.vote.weights[0, lesson.samples.y[lesson.voters(lesson.ball)] == label]
    name, votes = f"{lesson.samples.classes[label]}:", given(lesson.vote.votes[0, label])
    if len(cast) < 2:
        return stated(name, votes)
    return worked(name, total_over(given, cast, most=4), equals=votes)


def why_it_wins(lesson: State) -> str:
    name = lesson.samples.classes[lesson.winner]
    leading = np.flatnonzero(lesson.vote.leading[0])
    if len(leading) == 1:
        return _("The class “{name}” has the most votes, so the new sample takes it.", name=name)
    if len(lesson.nearest_leaders) > 1:
        return _(
            "{names} tie in votes and in nearness. Only a convention is left: the later "
            "class, {name}, wins.",
            names=Listing(lesson.samples.classes[label] for label in lesson.nearest_leaders),
            name=name,
        )
    names = Listing(lesson.samples.classes[label] for label in leading)
    return _("{names} tie. The nearer class, {name}, wins.", names=names, name=name)


def _experiments(lesson: State) -> list[kit.Offer]:
    other = lesson.k - 2 if lesson.k > 3 else lesson.k + 2
    offers = [kit.Offer(Text("Try k = {k}", k=other), (K.to(other),))]
    if lesson.model.metric != "euclidean":
        offers.append(kit.Offer(Text("Try the Euclidean distance"), (METRIC.to("euclidean"),)))
    elif lesson.model.weights == "uniform":
        offers.append(kit.Offer(Text("Weight the votes by 1/d"), (WEIGHTS.to("distance"),)))
    return offers
