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
    """`sizes` (n, c) counts the rows at each place."""
    kth = (sizes.cumsum(axis=1) >= k).argmax(axis=1)  # the place of the k-th nearest row
    r = np.take_along_axis(distances, kth[:, np.newaxis], axis=1)
    inside = distances < r * (1 - TIE)
    on_edge = ~inside & (distances <= r * (1 + TIE))
    # A row inside has one vote. Those on the edge share what remains of the k.
    remaining = k - (sizes * inside).sum(axis=1, keepdims=True)
    tied = (sizes * on_edge).sum(axis=1, keepdims=True)
    shares = inside + on_edge * remaining / tied
    return Ball(r[:, 0], on_edge, shares)


def vote_of(distances: Floats, counts: Floats, shares: Floats, *, weighted: bool) -> Vote:
    """`counts` (classes, n, c) has each class's rows at each place."""
    weights = shares * inverse_distances(distances, counts) if weighted else shares
    # Each neighbour adds its weight to its own class, and the class with the most votes wins.
    cast = counts * weights
    votes = cast.sum(axis=2).T
    leading = votes >= votes.max(axis=1, keepdims=True) * (1 - TIE)
    nearest = _nearest_voters(distances, cast)
    winner = break_tie(leading, nearest)
    return Vote(weights, votes, leading, nearest, winner)


def inverse_distances(distances: Floats, counts: Floats) -> Floats:
    inverses = 1 / np.where(distances > 0, distances, 1)
    # 1/d has no bound as d → 0, so rows at the query itself take the whole vote.
    touching = (distances == 0) & counts.any(axis=0)
    return np.where(touching.any(axis=1, keepdims=True), touching, inverses)


def break_tie(leading: Mask, nearest: Floats) -> Integers:
    # A tied vote goes to the nearer class, and if they are equally near too, to the later one.
    distances = np.where(leading, nearest, np.inf)
    nearer = distances <= distances.min(axis=1, keepdims=True) * (1 + TIE)
    latest: Integers = nearer.shape[1] - 1 - nearer[:, ::-1].argmax(axis=1)
    return latest


def _nearest_voters(distances: Floats, cast: Floats) -> Floats:
    nearest: Floats = np.where(cast > 0, distances, np.inf).min(axis=2)
    return nearest.T
