"""All of a paste set beside one run."""

from collections.abc import Generator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from gui.engine.run import Run
from gui.engine.steps import Address
from gui.practice.checking.claims import Claim, Paste
from gui.practice.checking.forms import Cause
from gui.practice.checking.matching import ENOUGH_BITS, Match, fitting, named, plain_match
from gui.practice.checking.quantities import Key, Record, Series
from gui.practice.checking.variations import Changes

# By a claim's key: the quantity that the student says it is, or None to leave it out.
Chosen = Mapping[tuple[int, int], Key | None]


@dataclass(frozen=True, eq=False)
class Subject:
    """A claim, and the quantities that it may be about."""

    claim: Claim
    candidates: Sequence[Series]
    is_named: bool
    goes_by_name: bool  # in another run, which may have a gain ratio where this one has a gain
    match: Match  # with the scene's own run, as it stands
    lookalike: Match | None  # another quantity than the one named, which has these very numbers

    def candidates_in(self, record: Record) -> list[Series]:
        if self.goes_by_name:
            return named(self.claim, fitting(self.claim, record.series), record.vocabulary)
        return [record.by_key[each.key] for each in self.candidates if each.key in record.by_key]


@dataclass(frozen=True)
class Reading:
    subjects: Sequence[Subject]
    left_out: Sequence[Claim]


@dataclass(frozen=True)
class Spot:
    """One of the student's numbers."""

    match: Match
    index: int

    @property
    def step(self) -> int:
        member = self.match.member(self.index)
        assert member is not None
        return member.step

    @property
    def place(self) -> int:
        return int(self.match.claim.places[self.index])


@dataclass(frozen=True, eq=False)
class Comparison:
    run: Run
    matches: Sequence[Match]
    left_out: Sequence[Claim]
    changes: Changes = ()  # that made the run's scene out of the student's

    @cached_property
    def departure(self) -> Spot | None:
        """The first in the method's order, which need not be the order of the text."""
        spots = [
            Spot(each, int(each.departs.argmax())) for each in self.matches if each.departs.any()
        ]
        return min(spots, key=lambda spot: (spot.step, spot.place), default=None)

    @cached_property
    def first_inexact(self) -> Spot | None:
        """The departure, or else the first number that is only close."""
        spots = (
            Spot(each, int((each.compared & ~each.same).argmax()))
            for each in self.matches
            if not each.is_exact
        )
        return self.departure or next(spots, None)

    @property
    def departure_count(self) -> int:
        return sum(int(each.departs.sum()) for each in self.matches)

    @property
    def compared_count(self) -> int:
        return sum(int(each.compared.sum()) for each in self.matches)

    @property
    def causes(self) -> list[Cause]:
        return list(dict.fromkeys(cause for each in self.matches for cause in each.causes))

    @property
    def is_telling(self) -> bool:
        """Whether the numbers that agree are too many, or too exact, to do so by luck."""
        return sum(max(each.evidence, 0) for each in self.matches) >= ENOUGH_BITS

    def spot_at(self, place: int) -> Spot | None:
        """Of a pasted number, if it was compared."""
        for match in self.matches:
            for index in np.flatnonzero(match.compared & (match.claim.places == place)):
                return Spot(match, int(index))
        return None

    def address_of(self, spot: Spot) -> Address:
        return self.run.steps[spot.step].address


def readings_of(
    paste: Paste, record: Record, chosen: Chosen
) -> Generator[None, None, list[Reading]]:
    """The likeliest first. Once the student has named a quantity, only those that heed it."""
    readings = []
    for claims in paste.readings:
        subjects = []
        for claim in claims:
            if subject := _subject(claim, record, chosen):
                subjects.append(subject)
            yield
        if any(each.is_named for each in subjects):  # so "time = 0.03" is none of ours
            subjects = [
                each
                for each in subjects
                if each.is_named or not each.claim.label or each.match.evidence >= ENOUGH_BITS
            ]
        kept = [each.claim for each in subjects]
        readings.append(Reading(subjects, [each for each in claims if each not in kept]))
    heeding = [
        reading
        for reading, claims in zip(readings, paste.readings, strict=True)
        if set(chosen) <= {claim.key for claim in claims}
    ]
    return sorted(heeding or readings, key=_unlikeliness)


def _subject(claim: Claim, record: Record, chosen: Chosen) -> Subject | None:
    possible = fitting(claim, record.series)
    if claim.key in chosen:
        possible = alike = [each for each in possible if each.key == chosen[claim.key]]
    else:
        alike = named(claim, possible, record.vocabulary)
    match = plain_match(claim, alike or possible, is_named=bool(alike))
    if match is None:
        return None
    candidates = alike or possible
    if match.series.iterated and (len(match.positions) > 1 or claim.counters is not None):
        candidates = [each for each in candidates if each.iterated]  # reruns then need no page
    other = plain_match(claim, possible, is_named=False) if alike and match.departs.any() else None
    is_alike = other is not None and other.close.all() and other.evidence >= ENOUGH_BITS
    goes_by_name = bool(alike) and claim.key not in chosen and not match.series.iterated
    return Subject(claim, candidates, bool(alike), goes_by_name, match, other if is_alike else None)


def _unlikeliness(reading: Reading) -> tuple[float, int, int, int]:
    evidence = sum(max(each.match.evidence, 0) for each in reading.subjects)
    unused = sum(len(each.numbers) for each in reading.left_out)
    unused += sum(int((~each.match.compared).sum()) for each in reading.subjects)
    has_names = any(each.is_named for each in reading.subjects)
    return -evidence * (evidence >= ENOUGH_BITS), -has_names, unused, len(reading.subjects)
