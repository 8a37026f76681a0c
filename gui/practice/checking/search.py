"""The check itself: where pasted numbers depart from a scene's, and what would explain that."""

import math
from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from gui.engine.scene import Scene
from gui.page.parameters import Change
from gui.practice.checking.claims import Claim, Paste, read_paste
from gui.practice.checking.comparison import Chosen, Comparison, Reading, Spot, Subject, readings_of
from gui.practice.checking.explaining import Explainer, in_any_form
from gui.practice.checking.matching import ENOUGH_BITS, Match, plain_match
from gui.practice.checking.quantities import Record, Series, kind_of, record_of
from gui.practice.checking.variations import (
    ITERATIONS,
    RATE,
    START,
    Changes,
    allows,
    parameter_named,
    rates,
    variations,
)
from gui.text import InputError, Text

MOST_RERUNS = 40  # of a whole lesson
MOST_SHORT_RERUNS = 1500  # of the first few iterations
COMMON_RATES = 8
SCREENED_ENTRIES = 2  # from the departure on, that a short rerun must meet


@dataclass(frozen=True, eq=False)
class Finding:
    plain: Comparison  # with the scene as it is
    quantities: Sequence[Series]
    lookalikes: Sequence[Match]
    guesses: Sequence[Match]  # neither a name nor the numbers say that this is the quantity meant
    explanations: Sequence[Comparison] = ()  # the simplest first; each accounts for as much
    has_unproven: bool = False  # something would explain it, but may do so by luck

    @property
    def explained(self) -> Comparison | None:
        return self.explanations[0] if self.explanations else None


def check(scene: Scene, text: str, chosen: Chosen) -> Iterator[Finding | None]:
    """Yields often. The first finding has the departure, and each later one explains it better."""
    work = _checking(scene, text, chosen)
    while True:
        with np.errstate(all="ignore"):  # a program, or a rerun, may diverge
            try:
                finding = next(work)
            except StopIteration:
                return
        yield finding


def _checking(scene: Scene, text: str, chosen: Chosen) -> Iterator[Finding | None]:
    paste = read_paste(text, has_rate=parameter_named(RATE, scene) is not None)
    count = _iterations_in([claim for claims in paste.readings for claim in claims])
    record = yield from record_of(_lasting(scene, count))
    if record.run.problem is not None:
        raise InputError(
            Text("This lesson cannot run on this table yet, so there is nothing to compare with.")
        )
    readings = yield from readings_of(paste, record, chosen)
    lists = [each.match for each in readings[0].subjects if each.match.series.iterated]
    if count is None and (lists := [each for each in lists if len(each.positions) > 1]):
        count = max(max(len(each.positions), int(each.positions.max())) for each in lists)
        record = yield from record_of(_lasting(scene, count))
        readings = yield from readings_of(paste, record, chosen)
    matches = [each.match for each in readings[0].subjects]
    lookalikes = [each.lookalike for each in readings[0].subjects if each.lookalike]
    unnamed = [each.match for each in readings[0].subjects if not each.is_named]
    guesses = [each for each in unnamed if each.evidence < ENOUGH_BITS]
    plain = Comparison(record.run, matches, readings[0].left_out)
    finding = Finding(plain, record.series, lookalikes, guesses)
    yield finding
    if finding.plain.first_inexact is not None:
        yield from _Search(scene, paste, readings, record, finding, count).findings()


def _iterations_in(claims: Sequence[Claim]) -> int | None:
    """How many updates the program made. One that printed 0, 10 and 20 made 30."""
    counters = {entry.counter for claim in claims for entry in claim.entries}
    numbers = sorted(each for each in counters if each is not None)
    if not numbers:
        return None
    stride = numbers[1] if len(numbers) > 1 else 1
    return numbers[-1] + stride * (numbers[0] == 0)


def _lasting(scene: Scene, count: int | None) -> Scene:
    """The lesson stops when it has converged, where a program goes on."""
    parameter = parameter_named(ITERATIONS, scene)
    if count is None or parameter is None or not allows(parameter, count):
        return scene
    return scene.with_changes([parameter.to(count)])


class _Search:
    def __init__(
        self,
        scene: Scene,
        paste: Paste,
        readings: Sequence[Reading],
        record: Record,
        finding: Finding,
        count: int | None,
    ) -> None:
        self.scene, self.paste, self.record, self.count = scene, paste, record, count
        self.readings = [each for each in readings if each.subjects]
        self.finding, self.explainer = finding, Explainer(finding.plain)
        spot = finding.plain.first_inexact
        assert spot is not None
        self.spot = spot
        self.subject = next(each for each in readings[0].subjects if each.match is spot.match)
        self.is_short = count is not None and all(each.iterated for each in self.subject.candidates)
        self.reruns = self.whole_reruns = 0

    def findings(self) -> Iterator[Finding | None]:
        yield from self._weigh(self.record, ())
        for changes in self._in_order():
            if self.reruns >= MOST_SHORT_RERUNS or self.whole_reruns >= MOST_RERUNS:
                return
            if changes and self._could_do_better(changes):
                yield from self._rerun(changes)

    def _in_order(self) -> Iterator[Changes]:
        """First each setting alone with the commonest rates, since a large table reruns slowly."""
        combinations = [(), *variations(self.record.run.lesson, self._starts())]
        singles = [each for each in combinations if len(each) <= 1]
        if _is_late(self.spot):
            yield from singles
            return
        for changes in singles:
            yield changes
            yield from ((*changes, rate) for rate in self._rates(changes)[:COMMON_RATES])
        for changes in combinations:
            tried = COMMON_RATES if changes in singles else 0
            if not tried:
                yield changes
            yield from ((*changes, rate) for rate in self._rates(changes)[tried:])

    def _could_do_better(self, changes: Changes) -> bool:
        """Once all is explained: only one setting alone, or a setting in place of a factor."""
        best = self.finding.explained
        if best is None or (best.departure is not None and not _is_late(best.departure)):
            return True
        kept = all(each in changes for each in best.changes if each.parameter.name != RATE)
        return len(changes) == 1 or (kept and bool(best.causes) and len(changes) <= _length(best))

    def _rates(self, changes: Changes) -> list[Change]:
        parameter = parameter_named(RATE, self.scene.with_changes(changes))
        if parameter is None:
            return []
        lesson = self.record.run.lesson
        own = lesson.settings[parameter] or lesson.automatic.get(parameter)
        assert own is None or isinstance(own, int | float)
        tried = rates(own, self.paste.rate, len(lesson.samples))
        if self.count is None:  # where it ends does not depend on the rate, unless that is stated
            tried = tried[:2] if self.paste.rate else []
        return [parameter.to(rate) for rate in tried if allows(parameter, rate)]

    def _starts(self) -> list[Change]:
        """A program that starts at random: from the first weights that it printed."""
        parameter = parameter_named(START, self.scene)
        firsts = {
            each.series.name: each.claim.values[: each.series.size].tolist()
            for each in self.finding.plain.matches
            if each.series.iterated and len(each.positions) > SCREENED_ENTRIES + 1
        }
        beta = firsts.get("beta") or [*firsts.get("w", firsts.get("w₁", [])), *firsts.get("b", [])]
        if parameter is None or not any(beta) or not np.isfinite(beta).all():
            return []
        return [parameter.to(tuple(beta)), parameter.to((*beta[1:], beta[0]))]

    def _rerun(self, changes: Changes) -> Iterator[Finding | None]:
        self.reruns += 1
        scene = self.scene.with_changes(changes)
        if self.is_short and not (yield from self._begins_alike(scene)):
            return
        self.whole_reruns += 1
        steps = self.record.run.steps
        kinds = {
            kind_of(steps[member.step])
            for reading in self.readings
            for subject in reading.subjects
            for series in subject.candidates
            for member in (() if series.iterated else series.members)
        }
        record = yield from record_of(_lasting(scene, self.count), kinds)
        yield from self._weigh(record, changes)

    def _begins_alike(self, scene: Scene) -> Generator[None, None, bool]:
        """A run only as far as the departure rules out nearly all settings."""
        size, lined = self.spot.match.series.size, self.spot.match.positions
        count = self.spot.index // size + SCREENED_ENTRIES
        beginning = self.subject.claim.beginning(count * size)
        last = (
            max(count, lined[:count].max())
            if beginning.counters is None
            else beginning.counters.max()
        )
        record = yield from record_of(_lasting(scene, int(last) + 1), ())
        subject: Subject = replace(self.subject, claim=beginning)
        plain = plain_match(beginning, subject.candidates_in(record), is_named=True)
        return plain is not None and any(
            each.close.all() for each in (plain, *in_any_form(subject, record))
        )

    def _weigh(self, record: Record, changes: Changes) -> Iterator[Finding | None]:
        for reading in self.readings:
            attempt = yield from self.explainer.attempt(reading, record, changes)
            if attempt is None:
                continue
            comparison = attempt.comparison
            accounts = self._accounts_for_departure(comparison)
            if accounts and self._is_proven(comparison):
                self._keep(comparison)
                yield self.finding
            elif (accounts or (attempt.has_unproven and not changes)) and self._has_few_digits():
                self.finding = replace(self.finding, has_unproven=True)
                yield self.finding

    def _has_few_digits(self) -> bool:
        claim = self.subject.claim
        return bool(claim.bits(claim.rounding, np.isfinite(claim.values)).sum() < 3 * ENOUGH_BITS)

    def _accounts_for_departure(self, comparison: Comparison) -> bool:
        plain = self.finding.plain
        if not (comparison.changes or comparison.causes):
            return False
        if comparison.compared_count < plain.compared_count:
            return False
        if plain.departure is None:
            return comparison.first_inexact is None
        spot = comparison.spot_at(self.spot.place)
        is_met = spot is not None and bool(spot.match.close[spot.index])
        return is_met and comparison.departure_count < plain.departure_count

    def _is_proven(self, comparison: Comparison) -> bool:
        cost = math.log2(max(self.reruns, 1)) + sum(cause.cost for cause in comparison.causes)
        if comparison.changes and comparison.departure is not None:
            cost += 2 * ENOUGH_BITS  # some one number of many is easily met
        if any(each.parameter.name == START and each.value for each in comparison.changes):
            # The first weights were taken from the text, so they show nothing.
            cost += sum(
                float(each.bits(each.close)[: each.series.size].sum())
                for each in comparison.matches
            )
        return self.explainer.news_in(comparison.matches) >= ENOUGH_BITS + cost

    def _keep(self, comparison: Comparison) -> None:
        def shortfall(each: Comparison) -> tuple[int, bool, int]:
            return each.departure_count, each.first_inexact is not None, _length(each)

        found = [*self.finding.explanations, comparison]
        least = min(map(shortfall, found))
        # A setting comes before a factor, since the lesson can then follow the student's way.
        best = sorted(
            (each for each in found if shortfall(each) == least), key=lambda each: len(each.causes)
        )
        self.finding = replace(self.finding, explanations=best)


def _is_late(spot: Spot) -> bool:
    """What has agreed for several iterations rests on the same settings as the run."""
    series = spot.match.series
    return series.iterated and spot.index // series.size > SCREENED_ENTRIES


def _length(comparison: Comparison) -> int:
    return len(comparison.changes) + len(comparison.causes)
