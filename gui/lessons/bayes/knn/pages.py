"""The pages of one query: its distances, the growing ball, the vote; and their questions."""

import numpy as np

from algorithms.neighbors.voting import Ball
from gui.kit.phrases import first_and_last
from gui.kit.questions import class_question
from gui.lessons.bayes.knn.settings import METRIC, WEIGHTS, K
from gui.lessons.bayes.knn.stage import MOST_LISTED, Stage
from gui.lessons.bayes.knn.storing import feature_bars, swamping
from gui.lessons.bayes.shared.ball import slice_notes
from gui.lessons.bayes.shared.distances import LATEX, distance_question, short
from gui.page.bars import MOST_BARS
from gui.page.figure import Figure
from gui.page.numbers import summed
from gui.page.page import Formula, Offer, Page
from gui.page.pieces import Fraction, Result
from gui.page.questions import Question
from gui.page.spelling import Working
from gui.text import Listing, Text, _

MOST_TALLIED = 4


class QueryPages:
    def __init__(self, stage: Stage) -> None:
        self.stage, self.samples, self.digits = stage, stage.samples, stage.digits
        self.space = stage.model.space_

    def distance(self, sample: int) -> Page:
        stage = self.stage
        distance, pair, lit = stage.distance(sample), stage.pair(sample), np.array([sample])
        captions = {
            "euclidean": _("The straight-line distance: rows equally far lie on a circle."),
            "manhattan": _("The differences are added up: rows equally far lie on a diamond."),
            "chebyshev": _("Only the largest difference counts: rows equally far lie on a square."),
            "minkowski": _("p = 1 gives a diamond, p = 2 a circle, and a large p nearly a square."),
            "cosine": _(
                "Only the angle at the origin counts, and not the length of either vector."
            ),
            "mahalanobis": _(
                "A step counts for less along a direction in which the data spreads widely."
            ),
        }
        listed = np.arange(min(len(self.samples), MOST_BARS))
        notes, offers = swamping(stage.lesson, stage.model)
        if stage.model.scaling != "none":
            notes.append(_("The values are the scaled ones; the canvas keeps the table's units."))
        canvas = stage.canvas_figure([stage.ball_mark(distance), stage.spokes(lit)], lit)
        if stage.model.scaling != "none" or not canvas.equal:
            notes.append(_("The axes are not to one scale, so the shape may look stretched."))
        return Page(
            _("The distance to row {row}", row=self.samples.row_label(sample)),
            captions[self.space.metric],
            [
                canvas,
                stage.distance_bars(_("Distances, row by row"), listed, sample + 1, lit),
                feature_bars(
                    stage.lesson, "gaps", _("The difference in each feature"), abs(pair.x - pair.z)
                ),
            ],
            [pair.formula(self.space, distance)],
            values={"row": self.samples.rows[sample] + 1, "distance": distance},
            notes=[*notes, *slice_notes(stage.canvas)],
            offers=offers,
        )

    def rank(self) -> Page:
        stage, count = self.stage, len(self.samples)
        marks = [stage.ball_mark(0), stage.spokes(np.arange(count), faint=True)]
        return Page(
            _("Sort the rows by distance"),
            _("The same is done for all {n} rows, and then they are put in order.", n=count),
            [stage.canvas_figure(marks), stage.ranked_bars(0), self._tally_bars(None)],
            table=stage.table(count),
            values={"distances": stage.ranking.distances[: stage.k]},
        )

    def ball(self, k: int) -> Page:
        stage, ball = self.stage, self.stage.ball_at(k)
        voters, radius = stage.voters(ball), float(ball.radius[0])
        shares = ball.shares[0, : len(voters)]
        last = int(stage.ranking.rows[k - 1])
        lines: list[Working] = [[f"k = {k}:   r =", Result(self.digits(radius))]]
        caption = _(
            "The ball grows until it reaches row {row}, whose class is “{name}”.",
            row=self.samples.row_label(last),
            name=self.samples.classes[self.samples.y[last]],
        )
        if len(voters) > k:
            tied = int(ball.on_edge.sum())
            remaining = k - (len(voters) - tied)
            lines.append([_("Each tied row's vote"), "=", Fraction(str(remaining), str(tied))])
            caption = _(
                "{tied} rows lie exactly on the edge, and there is room for only {remaining}. "
                "They share what is left of the vote, so their order does not matter.",
                tied=tied,
                remaining=remaining,
            )
        return Page(
            _("Neighbour {n} of {k}", n=k, k=stage.k),
            caption,
            self._figures(ball, self._tally_bars(ball)),
            [Formula(r"N_k = \{z : d(x, z) \le r\}", lines)],
            stage.table(len(voters), shares),
            values={"radius": radius, "rows": self.samples.rows[voters] + 1},
            notes=slice_notes(stage.canvas),
        )

    def vote(self) -> Page:
        stage, vote = self.stage, self.stage.vote
        votes, name = vote.votes[0], self.samples.classes[stage.winner]
        bars = stage.class_bars(_("Votes"), votes, float(votes.sum()), stage.winner)
        latex = r"\hat{y} = \arg\max_c \sum_{z \in N_k} [\,y_z = c\,]"
        weighted = stage.model.weights == "distance"
        if weighted:
            latex += r"\,/\,d"
        notes, offers = swamping(stage.lesson, stage.model)
        if stage.k < stage.model.k:
            notes.append(_("There are only {n} rows, so all of them vote.", n=stage.k))
        if weighted and stage.ranking.distances[0] == 0:
            notes.append(_("1/d has no bound at d = 0, so rows at the sample itself vote alone."))
        return Page(
            _("The neighbours vote: {name}", name=name),
            self._verdict(),
            self._figures(stage.ball, bars, str(name)),
            [Formula(latex, self._tallies())],
            stage.table(vote.weights.shape[1], vote.weights[0]),
            values={"votes": votes, "prediction": name},
            notes=[*notes, *slice_notes(stage.canvas)],
            offers=[*offers, *self._experiments()],
        )

    def ask_distance(self, sample: int) -> Question:
        stage, lit = self.stage, np.array([sample])
        pair = stage.pair(sample)
        given = [*pair.given(), *pair.inverse_covariance(self.space)]
        if self.space.metric == "minkowski":
            given.append(f"p = {short(self.space.p, self.digits)}")
        return distance_question(
            self.samples.row_label(sample),
            [stage.canvas_figure([stage.spokes(lit)], lit)],
            Formula(LATEX[self.space.metric], given),
            stage.distance(sample),
            self.digits,
        )

    def ask_vote(self) -> Question:
        stage = self.stage
        hint = _("Count the classes of the k nearest rows. A tie goes to the nearer class.")
        if stage.model.weights == "distance":
            hint = _("Add up 1/d for each class, over the k nearest rows.")
        return class_question(
            self.samples,
            _("With k = {k}, which class wins the vote?", k=stage.k),
            hint,
            [stage.canvas_figure([]), stage.ranked_bars(0)],
            {stage.winner},
            table=stage.table(min(len(self.samples), MOST_LISTED)),
        )

    def _figures(self, ball: Ball, third: Figure, label: str = "?") -> list[Figure]:
        stage, voters = self.stage, self.stage.voters(ball)
        marks = [stage.ball_mark(float(ball.radius[0])), stage.spokes(voters)]
        return [stage.canvas_figure(marks, voters, label), stage.ranked_bars(len(voters)), third]

    def _tally_bars(self, ball: Ball | None) -> Figure:
        stage = self.stage
        shares = np.zeros(len(self.samples)) if ball is None else ball.shares[0]
        counts = np.bincount(self.samples.y[stage.ranking.rows], shares).astype(np.float64)
        return stage.class_bars(_("Inside the ball"), counts, stage.k)

    def _tallies(self) -> list[Working]:
        stage, vote = self.stage, self.stage.vote
        classes = self.samples.y[stage.voters(stage.ball)]
        lines: list[Working] = []
        for label in np.argsort(-vote.votes[0], kind="stable")[:MOST_TALLIED].tolist():
            cast = vote.weights[0, classes == label]
            total = short(vote.votes[0, label], self.digits)
            terms = summed(first_and_last(cast, lambda each: short(each, self.digits)))
            name = f"{self.samples.classes[label]}:"
            working = f"{name}  {terms} =" if len(cast) > 1 else name
            lines.append([working, Result(total) if label == stage.winner else total])
        return lines

    def _verdict(self) -> str:
        stage, vote = self.stage, self.stage.vote
        name = self.samples.classes[stage.winner]
        leading = np.flatnonzero(vote.leading[0])
        if len(leading) == 1:
            return _(
                "The class “{name}” has the most votes, so the new sample takes it.", name=name
            )
        names = Listing(self.samples.classes[label] for label in leading)
        first, second = np.sort(vote.nearest[0, leading])[:2]
        if np.isclose(first, second, rtol=1e-9, atol=0):
            return _(
                "{names} tie in votes and in nearness. Only a convention is left: the later "
                "class, {name}, wins.",
                names=names,
                name=name,
            )
        return _("{names} tie. The nearer class, {name}, wins.", names=names, name=name)

    def _experiments(self) -> list[Offer]:
        k = self.stage.k
        other = k - 2 if k > 3 else k + 2
        offers = [Offer(Text("Try k = {k}", k=other), (K.to(other),))]
        if self.space.metric != "euclidean":
            offers.append(Offer(Text("Try the Euclidean distance"), (METRIC.to("euclidean"),)))
        elif self.stage.model.weights == "uniform":
            offers.append(Offer(Text("Weight the votes by 1/d"), (WEIGHTS.to("distance"),)))
        return offers
