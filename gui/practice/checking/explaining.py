"""Whether a run, with some factor, order or slip, accounts for numbers that depart from ours."""

from collections import defaultdict
from collections.abc import Generator, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from algorithms.arrays import Floats
from gui.engine.diagnosis import slips_at
from gui.engine.run import Run
from gui.page.slips import Slip, Slipped
from gui.practice.checking.comparison import Comparison, Reading, Spot, Subject
from gui.practice.checking.forms import Cause
from gui.practice.checking.matching import ENOUGH_BITS, Match, matches_in_forms, plain_match
from gui.practice.checking.quantities import Record
from gui.practice.checking.tokens import MOST_NUMBERS
from gui.practice.checking.variations import Changes

MOST_SLIPPED = 12  # numbers of one claim, whose worked lines are tried with each slip


@dataclass(frozen=True)
class Attempt:
    comparison: Comparison
    has_unproven: bool  # a cause would fit some numbers, but they have too few digits to show it


class Explainer:
    def __init__(self, plain: Comparison) -> None:
        # For each pasted number, the most that it can tell: one that agreed already tells nothing.
        self._most_bits = np.zeros(MOST_NUMBERS)
        for each in plain.matches:
            claim = each.claim
            room = np.log2(claim.leeway / claim.rounding)
            self._most_bits[claim.places] = np.select([each.same, each.close], [0, room], np.inf)

    def news_in(self, matches: Sequence[Match]) -> float:
        """In bits, from the numbers that did not agree before."""
        return sum(max(float(self._new_bits(each).sum()) - each.cost, 0) for each in matches)

    def attempt(
        self, reading: Reading, record: Record, changes: Changes
    ) -> Generator[None, None, Attempt | None]:
        """None if the run lacks one of the quantities."""
        matches: list[Match] = []
        formed: dict[tuple[Cause, ...], dict[int, Match]] = defaultdict(dict)
        for position, subject in enumerate(reading.subjects):
            candidates = subject.candidates_in(record)
            match = plain_match(subject.claim, candidates, is_named=subject.is_named)
            if match is None:
                return None
            matches.append(match)
            for other in _improvements(subject, match, record, with_slips=not changes):
                formed[other.causes].setdefault(position, other)
            yield
        # A cause is judged on all the claims that it explains, such as six gains in nats.
        while formed:
            causes = max(formed, key=lambda causes: self._worth(causes, formed[causes]))
            if self._worth(causes, formed[causes]) < ENOUGH_BITS:
                break
            for position, match in formed.pop(causes).items():
                matches[position] = match
                for others in formed.values():
                    others.pop(position, None)
        comparison = Comparison(record.run, matches, reading.left_out, changes)
        unproven = [each for others in formed.values() for each in others.values()]
        return Attempt(comparison, any(each.close.all() for each in unproven))

    def _worth(self, causes: Sequence[Cause], matches: Mapping[int, Match]) -> float:
        return self.news_in(list(matches.values())) - sum(cause.cost for cause in causes)

    def _new_bits(self, match: Match) -> Floats:
        most = self._most_bits[match.claim.places]
        return np.minimum(match.bits(most > 0), most)


def in_any_form(subject: Subject, record: Record) -> list[Match]:
    candidates = subject.candidates_in(record)
    return matches_in_forms(subject.claim, candidates, record.run, is_named=subject.is_named)


def _improvements(
    subject: Subject, plain: Match, record: Record, *, with_slips: bool
) -> list[Match]:
    if plain.is_exact:
        return []
    found = [each for each in in_any_form(subject, record) if _agreement(each) > _agreement(plain)]
    # A slip in every line of a vector often comes to a factor, which says more.
    is_explained = any(each.close.all() and each.evidence >= ENOUGH_BITS for each in found)
    return [*found, *_slipped(plain, record.run)] if with_slips and not is_explained else found


def _agreement(match: Match) -> tuple[int, bool]:
    return int(match.close.sum()), match.is_exact


def _slipped(match: Match, run: Run) -> Iterator[Match]:
    """With each slip in the worked lines that gives every number that departs."""
    indices = np.flatnonzero(match.departs)
    if len(indices) > MOST_SLIPPED or not np.isfinite(match.ours[indices]).all():
        return
    page_at = cache(lambda index: run.steps[index].page())
    fitting: dict[Slip, dict[int, float]] = defaultdict(dict)
    for index in indices.tolist():
        ours, step = float(match.ours[index]), Spot(match, index).step
        slips = slips_at(run.lesson, ours, page_at, step)
        slips += [Slipped(Slip.COMPLEMENT, 1 - ours)] if 0 < ours < 1 else []
        for each in slips:
            if abs(each.value - match.claim.values[index]) <= match.claim.leeway[index]:
                fitting[each.slip][index] = each.value
    for slip, values in fitting.items():
        if len(values) == len(indices):
            slipped = match.ours.copy()
            slipped[list(values)] = list(values.values())
            yield replace(match, ours=slipped, causes=(Cause.of(slip),))
