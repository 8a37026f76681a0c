"""A finding in words, and as a table of the student's numbers beside ours."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from gui.page.numbers import exact
from gui.page.parameters import Change
from gui.practice.checking.claims import Claim
from gui.practice.checking.comparison import Comparison, Spot
from gui.practice.checking.matching import Match
from gui.practice.checking.quantities import Series
from gui.practice.checking.search import Finding
from gui.practice.checking.tokens import Written
from gui.practice.checking.variations import RATE
from gui.text import Listing, Text, _

MOST_ALTERNATIVES = 2
WIDEST_NUMBER = 14  # characters
# The commonest keys of results. Any other is shown as `melonlab run` prints it.
_NAMES = {
    "beta": "(w; b)",
    "loss": Text("loss", "in a result"),
    "gradient": Text("gradient", "in a result"),
    "gain": Text("gain", "in a result"),
    "impurity": Text("impurity", "in a result"),
    "mean": Text("mean", "in a result"),
    "covariance": Text("covariance", "in a result"),
    "eigenvalues": Text("eigenvalues", "in a result"),
    "eigenvectors": Text("eigenvectors", "in a result"),
    "embedding": Text("coordinates", "in a result"),
    "priors": Text("priors", "in a result"),
    "posteriors": Text("posteriors", "in a result"),
    "accuracy": Text("accuracy", "in a result"),
    "matrix": Text("matrix", "in a result"),
}


class Verdict(Enum):
    AGREES = auto()
    CLOSE = auto()
    CANNOT_TELL = auto()
    DEPARTS = auto()


@dataclass(frozen=True)
class Report:
    verdict: Verdict
    headline: str
    lines: Sequence[str]


@dataclass(frozen=True)
class Row:
    """One pasted number: where it stands in the scene's run, and in the one that explains it."""

    claim: Claim
    index: int
    plain: Spot | None
    explained: Spot | None


def verdict_of(finding: Finding) -> Verdict:
    plain = finding.plain
    if plain.departure is not None or finding.explained is not None:
        return Verdict.DEPARTS
    if not plain.is_telling:
        return Verdict.CANNOT_TELL
    return Verdict.AGREES if plain.first_inexact is None else Verdict.CLOSE


def report_of(finding: Finding, *, is_finished: bool) -> Report:
    plain, verdict = finding.plain, verdict_of(finding)
    count, lines = plain.compared_count, []
    if not plain.matches:
        headline = _("Nothing was compared.")
        lines.append(_("No quantity of this lesson has that many numbers. Is it the same table?"))
    elif verdict is Verdict.CANNOT_TELL:
        headline = _("Too few digits to tell.")
        lines.append(
            _("Nothing differs, but that could be luck. Give more digits, or more numbers.")
        )
    elif verdict is Verdict.AGREES:
        headline = _(
            "{count} {count:number agrees|numbers agree} with ours, to the digits that you gave.",
            count=count,
        )
    elif verdict is Verdict.CLOSE:
        headline = _("Close to ours, but not to every digit.")
        lines.append(
            _("Rounding along the way, or a solver that stops early, differs this little.")
        )
    else:
        assert plain.first_inexact is not None
        headline = _("First departure: {where}", where=_difference(plain.first_inexact))
        lines += _explanation(finding, is_finished=is_finished)
    return Report(verdict, headline, [*lines, *_remarks(finding.explained or plain)])


def _difference(spot: Spot) -> str:
    return _(
        "{quantity}, {where}. Yours is {theirs}; ours is {ours}.",
        quantity=quantity_at(spot),
        where=where(spot),
        theirs=yours_of(spot.match.claim.numbers[spot.index]),
        ours=ours_at(spot),
    )


def _explanation(finding: Finding, *, is_finished: bool) -> list[str]:
    explained = finding.explained
    if explained is None:
        if finding.lookalikes:
            return [
                _(
                    "Your “{name}” equals our {quantity}. If you meant that, choose it below.",
                    name=name_of_claim(each.claim),
                    quantity=name_of(each.series),
                )
                for each in finding.lookalikes[:MOST_ALTERNATIVES]
            ]
        if not is_finished:
            return []
        if any(each.departs.any() for each in finding.guesses):
            return [
                _(
                    "Nothing says which quantity this is, so it stands beside the nearest. Choose "
                    "the right one below, or name it in the text, as in “w = …”."
                )
            ]
        if finding.has_unproven:
            return [_("There are too few digits or numbers to tell why. Paste more of them.")]
        lines = [
            _(
                "No usual slip or convention explains it. See that the table and the settings are "
                "those of your work, then compare that step's working with yours."
            )
        ]
        iterates = any(each.iterated for each in finding.quantities)
        if iterates and not any(each.series.iterated for each in finding.plain.matches):
            lines.append(
                _("Your program may have stopped early. Add a line such as “lr=0.01, epochs=1000”.")
            )
        return lines
    lines = _account(explained)
    if not explained.causes and any(each.parameter.name == RATE for each in explained.changes):
        lines.append(
            _("The rate may stand for a sum, a mean or a ½ in your loss: all scale the step.")
        )
    if explained.departure is not None:
        later = _difference(explained.departure)
        lines.append(_("Even so, this departs: {where}", where=later))
    elif explained.first_inexact is None:
        lines.append(_("With that, all your numbers agree."))
    else:
        lines.append(_("With that, all your numbers are close to ours."))
    others = dict.fromkeys(" ".join(_account(each)) for each in finding.explanations)
    for other in list(others)[1 : 1 + MOST_ALTERNATIVES]:
        lines.append(_("Or, equally: {other}", other=other))
    return lines


def _account(comparison: Comparison) -> list[str]:
    lines = []
    if comparison.changes:
        settings = Listing(_setting(each, comparison) for each in comparison.changes)
        lines.append(_("Your numbers are those of other settings: {settings}.", settings=settings))
    for cause in comparison.causes:
        names = Listing(
            (name_of(each.series) for each in comparison.matches if cause in each.causes), 3
        )
        lines.append(_("{names}: {cause}", names=names, cause=cause.words))
    return lines


def _setting(change: Change, comparison: Comparison) -> str:
    return f"{change.parameter.label} = {comparison.run.lesson.shown(change.parameter)}"


def _remarks(comparison: Comparison) -> list[str]:
    lines = []
    for shift in (1, -1):
        shifted = [each for each in comparison.matches if each.shift == shift and each.evidence > 0]
        if shifted:
            first = int(shifted[0].claim.entries[0].counter or 0)
            lines.append(
                _(
                    "{names}: your iteration {theirs} is our iteration {ours}, which is no fault.",
                    names=Listing(name_of(each.series) for each in shifted),
                    theirs=first,
                    ours=first + shift,
                )
            )
    if beyond := sum(int((~each.compared).sum()) for each in comparison.matches):
        lines.append(_("Numbers past the end of our run, not compared: {count}.", count=beyond))
    if comparison.left_out and comparison.matches:
        names = Listing(map(name_of_claim, comparison.left_out))
        lines.append(_("Not compared: {names}. Select its row to say what it is.", names=names))
    return lines


def name_of_claim(claim: Claim) -> str:
    return claim.label[:40] or yours_of(claim.numbers[0]) + " …" * (len(claim.numbers) > 1)


def name_of(series: Series) -> str:
    return re.sub(r"^\w+", lambda key: str(_NAMES.get(key[0], key[0])), series.name)


def name_in_full(series: Series) -> str:
    name = name_of(series) + (f"  ({' × '.join(map(str, series.shape))})" if series.shape else "")
    return _("{name}, at each iteration", name=name) if series.iterated else name


def quantity_at(spot: Spot) -> str:
    series = spot.match.series
    if series.size == 1:
        return name_of(series)
    entry = spot.index % series.size
    place = divmod(entry, series.shape[-1]) if len(series.shape) == 2 else (entry,)
    return f"{name_of(series)}[{', '.join(str(each + 1) for each in place)}]"


def where(spot: Spot) -> str:
    member = spot.match.member(spot.index)
    if member is None:
        return ""
    if spot.match.series.iterated:
        return _("iteration {number}", number=member.number)
    return _("step {number}", number=member.step + 1)


def yours_of(number: Written) -> str:
    """As it was written, or rounded where that would not fit in a cell."""
    return number.text if len(number.text) <= WIDEST_NUMBER else exact(number.answer.value)


def ours_at(spot: Spot) -> str:
    """To one digit more than the student's."""
    ours = float(spot.match.ours[spot.index])
    if math.isnan(ours):
        return "—"
    significant = spot.match.claim.numbers[spot.index].answer.significant
    return exact(ours, min(max(significant + 1, 4), 10))


def rows_of(finding: Finding) -> list[Row]:
    """In the order of the text."""
    plain, explained = finding.plain, finding.explained

    def spots(matches: Sequence[Match]) -> dict[int, Spot]:
        return {
            number.place: Spot(match, index)
            for match in matches
            for index, number in enumerate(match.claim.numbers)
        }

    own, other = spots(plain.matches), spots(explained.matches if explained else ())
    claims = [*(each.claim for each in plain.matches), *plain.left_out]
    rows = {
        number.place: Row(claim, index, own.get(number.place), other.get(number.place))
        for claim in claims
        for index, number in enumerate(claim.numbers)
    }
    return [rows[place] for place in sorted(rows)]
