"""Which of a run's quantities a claim is about, and how it lines up with it."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from algorithms.arrays import Floats, Integers, Mask
from gui.engine.run import Run
from gui.practice.checking.claims import Claim
from gui.practice.checking.forms import Cause, Form, factors_for, forms_of
from gui.practice.checking.quantities import Member, Series
from gui.practice.checking.vocabulary import Vocabulary

ENOUGH_BITS = 6  # beyond the cost of every choice that was open: luck of about 1 in 64
SHIFTS = (0, 1, -1)  # ours minus theirs, in counting iterations
STRIDES = (1, 10, 100)  # of a list that does not number its iterations


@dataclass(frozen=True, eq=False)
class Match:
    claim: Claim
    series: Series
    positions: Integers  # of the members that the numbers stand beside; −1 where there is none
    ours: Floats
    cost: float  # in bits, of the choices that were open
    causes: tuple[Cause, ...] = ()

    def member(self, index: int) -> Member | None:
        """Beside the claim's number at `index`."""
        position = self.positions[index // self.series.size]
        return None if position < 0 else self.series.members[position]

    @cached_property
    def compared(self) -> Mask:
        return np.repeat(self.positions >= 0, self.series.size)

    @cached_property
    def same(self) -> Mask:
        return _within(self.ours, self.claim, self.claim.rounding)

    @cached_property
    def close(self) -> Mask:
        return _within(self.ours, self.claim, self.claim.leeway)

    @cached_property
    def departs(self) -> Mask:
        return self.compared & ~self.close

    @cached_property
    def is_exact(self) -> bool:
        return bool(self.same[self.compared].all())

    def bits(self, among: Mask) -> Floats:
        """What each of these numbers is worth as evidence, if it agrees."""
        is_rough = (self.close & ~self.same).any()
        tolerance = self.claim.leeway if is_rough else self.claim.rounding
        return self.claim.bits(tolerance, among & self.close)

    @cached_property
    def evidence(self) -> float:
        cost = self.cost + sum(cause.cost for cause in self.causes)
        return float(self.bits(self.close).sum()) - cost

    @cached_property
    def distance(self) -> float:
        """From 0 to 1, on the first few numbers."""
        count = max(3, self.series.size)
        ours, theirs = self.ours[:count], self.claim.values[:count]
        gaps = np.abs(ours - theirs) / (np.abs(ours) + np.abs(theirs) + 1e-300)
        return float(np.nan_to_num(gaps, nan=1).mean())

    @property
    def shift(self) -> int:
        first, counters = self.member(0), self.claim.counters
        if first is None or counters is None or not self.series.iterated:
            return 0
        return first.number - int(counters[0])


def _within(ours: Floats, claim: Claim, tolerance: Floats) -> Mask:
    within: Mask = (np.abs(ours - claim.values) <= tolerance) | (ours == claim.values)
    return within


def fitting(claim: Claim, series: Sequence[Series]) -> list[Series]:
    """Those whose size allows a comparison."""
    return [
        each
        for each in series
        if each.size == len(claim.values) or (each.size in {1, *claim.sizes} and each.members[1:])
    ]


class _Likeness(NamedTuple):
    shared: int
    shares_head: bool  # "w" names w, and not gradient(w)
    plainness: int


def named(claim: Claim, series: Sequence[Series], vocabulary: Vocabulary) -> list[Series]:
    """Those that share the most words with its label, the plainest name first."""
    words = vocabulary.words_in(claim.label)

    def likeness(name: str) -> _Likeness:
        own, head = vocabulary.words_in(name), vocabulary.words_in(re.split(r"[(\[]", name)[0])
        is_worded = any(not word.isdigit() for word in own & words)  # "1" alone names nothing
        return _Likeness(len(own & words) * is_worded, bool(head & words), -len(own - words))

    likenesses = {
        each: max(map(likeness, (each.name, *each.aliases))) for each in series if each.has_own_name
    }
    most = max(likenesses.values(), default=None)
    if most is None or not most.shared:
        return []
    alike = [
        each
        for each, own in likenesses.items()
        if (own.shared, own.shares_head) == (most.shared, most.shares_head)
    ]
    return sorted(alike, key=likenesses.__getitem__, reverse=True)


def _linings(claim: Claim, series: Series) -> Iterator[Integers]:
    """Arrays of members' positions, with a row for each way of lining up and a column an entry."""
    count, counters = len(claim.values) // series.size, claim.counters
    is_by_entry = series.size == len(claim.entries[0].numbers)
    numbered = series.positions
    if counters is not None and is_by_entry and (series.iterated or count > 1):
        if len(numbered) > 1 or series.iterated:
            wanted = counters.tolist()
            yield np.array([[numbered.get(at + shift, -1) for at in wanted] for shift in SHIFTS])
    elif count == 1:
        yield np.arange(len(series.members))[:, np.newaxis]
    elif counters is None and (is_by_entry or len(claim.entries) == 1):
        members = len(series.members)
        for stride in STRIDES if series.iterated else STRIDES[:1]:
            if (count - 1) * stride < members or (series.iterated and stride == 1):
                firsts = np.array(list(dict.fromkeys([0, 1, stride - 1, stride])))
                positions = firsts[:, np.newaxis] + stride * np.arange(count)
                yield np.where(positions < members, positions, -1)
        if is_by_entry and not series.iterated:  # as for gains, with the nodes in any order
            theirs = claim.values.reshape(count, 1, -1)
            gaps = np.abs(series.stacked[:-1].reshape(members, -1) - theirs).sum(axis=2)
            yield np.nan_to_num(gaps, nan=np.inf).argmin(axis=1)[np.newaxis]


def _best_way(
    claim: Claim, series: Series, positions: Integers, form: Form, cost: float
) -> Match | None:
    """The one that agrees for longest, and then with the most numbers."""
    compared = np.repeat(positions >= 0, series.size, axis=1)
    if not compared.any():
        return None
    close = _within(form.values, claim, claim.leeway)
    same = _within(form.values, claim, claim.rounding)
    unbroken = np.logical_and.accumulate(close | ~compared, axis=1) & compared
    scores = unbroken.sum(axis=1) + close.sum(axis=1) + same.sum(axis=1) - ~compared.any(axis=1)
    cost += math.log2(len(positions)) + form.fitted_bits

    def unlikeliness(way: int) -> tuple[bool, bool]:
        first = series.members[positions[way, 0]]
        if positions.shape[1] == 1 and claim.counters is None:
            return not first.final, first.minor
        # Weights that are not zero in the first row were printed after the update.
        is_too_early = (
            claim.values[: series.size].any() and not form.values[way, : series.size].any()
        )
        return not compared[way].all(), bool(is_too_early)

    def likeliest(ways: Iterable[int]) -> Match:
        way = min(ways, key=unlikeliness)
        return Match(claim, series, positions[way], form.values[way], cost, form.causes)

    best = likeliest(np.flatnonzero(scores == scores.max()).tolist())
    if positions.shape[1] == 1 and best.departs.any() and best.evidence < ENOUGH_BITS:
        return likeliest(np.flatnonzero(compared.any(axis=1)).tolist())
    return best


def _ways(
    claim: Claim, candidates: Sequence[Series], *, is_named: bool
) -> Iterator[tuple[Series, Integers, float]]:
    sizes = Counter(each.size for each in candidates)
    for rank, series in enumerate(candidates):
        # The plainest name is the likeliest. With no name, all of one size are equally so.
        cost = math.log2(rank + 1 if is_named else sizes[series.size])
        for positions in _linings(claim, series):
            is_picked = len(positions) == 1 and positions.size > 1
            yield (
                series,
                positions,
                cost + is_picked * positions.size * math.log2(len(series.members)),
            )


def plain_match(claim: Claim, candidates: Sequence[Series], *, is_named: bool) -> Match | None:
    """The quantity that agrees best as it stands, or else the likeliest."""
    matches = []
    for series, positions, cost in _ways(claim, candidates, is_named=is_named):
        ours = Form(series.stacked[positions].reshape(len(positions), -1))
        if match := _best_way(claim, series, positions, ours, cost):
            matches.append(match)
    if whole := [each for each in matches if each.close.all()]:
        return max(whole, key=_merit)

    def unlikeliness(match: Match) -> tuple[bool, float, bool, bool, float]:
        first = match.member(0) or match.series.members[0]
        is_list = len(match.positions) > 1 or claim.counters is not None
        # A vector is read as a list of iterations only where several of them bear that out.
        is_borne_out = (
            not is_list or len(claim.entries) > 1 or match.close.sum() > match.series.size
        )
        is_expected = match.series.iterated if is_list else not first.minor
        return (
            not is_borne_out,
            -match.evidence if match.evidence > ENOUGH_BITS / 2 else 0,
            not is_expected,
            is_named and not (is_list or first.final),
            candidates.index(match.series) if is_named and not is_list else match.distance,
        )

    return min(matches, key=unlikeliness, default=None)


def _merit(match: Match) -> tuple[bool, bool, bool, float]:
    agrees = not match.departs.any() and bool(match.compared.all())
    is_equal = np.array_equal(match.ours, match.claim.values)  # 5 is ours 5 before it is 4.84
    return agrees, agrees and match.is_exact, is_equal, match.evidence


def matches_in_forms(
    claim: Claim, candidates: Sequence[Series], run: Run, *, is_named: bool
) -> list[Match]:
    """Those in which the first entry, at least, is ours. The best come first."""
    matches, factors = [], factors_for(run)
    for series, positions, cost in _ways(claim, candidates, is_named=is_named):
        for form in forms_of(series.stacked[positions], claim, series, run, factors):
            if _within(form.values, claim, claim.leeway)[:, : series.size].all(axis=1).any():
                match = _best_way(claim, series, positions, form, cost)
                matches += [match] if match else []
    return sorted(matches, key=_merit, reverse=True)
