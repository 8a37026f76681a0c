"""The vote among the k nearest rows, with ties settled so that row order never matters."""

from dataclasses import dataclass

import numpy as np

from algorithms.arrays import Floats, Integers, Mask

TIE = 1e-9  # distances or votes that differ by less than this share of their size are equal


@dataclass(frozen=True, eq=False, slots=True)
class Ball:
    """For n queries, each with c places where training rows stand, nearest first."""

    radius: Floats  # (n,): the k-th distance
    on_edge: Mask  # (n, c)
    shares: Floats  # (n, c): the votes of each row there; 1 inside the ball, 0 outside


@dataclass(frozen=True, eq=False, slots=True)
class Vote:
    weights: Floats  # (n, c): what each row there adds to its class
    votes: Floats  # (n, classes)
    leading: Mask  # (n, classes): more than one where the vote is tied
    nearest: Floats  # (n, classes): the distance of each class's nearest voter
    winner: Integers  # (n,)


def ball_of(distances: Floats, sizes: Floats, k: int) -> Ball:
    """`sizes` counts the rows at each place. Rows tied on the edge share the remaining votes."""
    kth = (sizes.cumsum(axis=1) >= k).argmax(axis=1)
    radius = np.take_along_axis(distances, kth[:, np.newaxis], axis=1)
    inside = distances < radius * (1 - TIE)
    on_edge = ~inside & (distances <= radius * (1 + TIE))
    remaining = k - (sizes * inside).sum(axis=1, keepdims=True)
    shares = inside + on_edge * remaining / (sizes * on_edge).sum(axis=1, keepdims=True)
    return Ball(radius[:, 0], on_edge, shares)


def vote_of(distances: Floats, counts: Floats, shares: Floats, *, weighted: bool) -> Vote:
    """`counts` (classes, n, c) has each class's rows at each place."""
    weights = shares
    if weighted:
        # 1/d has no bound as d → 0, so rows at the query itself take the whole vote.
        touching = (distances == 0) & counts.any(axis=0)
        closeness = 1 / np.where(distances > 0, distances, 1)
        weights = shares * np.where(touching.any(axis=1, keepdims=True), touching, closeness)
    cast = counts * weights
    votes = cast.sum(axis=2)
    leading = votes >= votes.max(axis=0) * (1 - TIE)

    # A tied vote goes to the nearer class, and if they are equally near too, to the later one.
    nearest = np.where(cast > 0, distances, np.inf).min(axis=2)
    contest = np.where(leading, nearest, np.inf)
    nearer = contest <= contest.min(axis=0) * (1 + TIE)
    winner = len(votes) - 1 - nearer[::-1].argmax(axis=0)
    return Vote(weights, votes.T, leading.T, nearest.T, winner)
