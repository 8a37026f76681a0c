"""Making a label shorter. Its names give way and keep what tells them apart; its numbers stay."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, lru_cache
from itertools import accumulate, groupby, takewhile

GAP = "…"
_DIGITS = r"\d+(?:[.,]\d+)*(?:e[-+]?\d+|×10[⁻⁰¹²³⁴-⁹]+)?%?"
_NUMBER = rf"(?<![A-Za-z_\d])[−-]?{_DIGITS}(?![A-Za-z_]|\.?\d)"  # unlike the digits of x12
_SIGN = r"(?<!\S)(?:[=≠≤≥<>|×·+−/→↑]|\([+−]\))(?!\S)|: |："
_BETWEEN_NAMES = re.compile(rf"((?: {{0,2}}(?:{_NUMBER}|{_SIGN}) {{0,2}})+)")
_LETTER = re.compile(rf"{_DIGITS}|.[\u0300-\u036f\ufe0f]*", re.DOTALL)  # kept or dropped whole
_WORD_BREAKS = " _-./"
# In letters: how much later than the place of a difference these are kept.
NEXT_WORD, BEGINNING = 6, 7
SHARED_BEGINNING = 3  # letters; names that part sooner are told apart by how they begin


class Peers:
    """The labels of one figure or table. They are read only if one has to be shortened."""

    def __init__(self, labels: Iterable[str] = ()) -> None:
        self._labels = labels

    @cached_property
    def names(self) -> frozenset[str]:
        return frozenset(name for label in self._labels for name in _pieces(label)[::2] if name)


NO_PEERS = Peers()


def shortened(label: str, fits: Callable[[str], bool], names: frozenset[str]) -> str | None:
    """The most of it that fits and cannot be taken for other `names`. None if its numbers don't."""
    counts = range(max(map(len, _pieces(label)[::2])) + 1)
    return _longest(counts, lambda count: abridged(label, count, names), fits)


def beginning(label: str, fits: Callable[[str], bool]) -> str:
    """For a label whose numbers do not all fit: each is either whole or left out."""
    letters = _LETTER.findall(label)
    counts = range(len(letters))
    return _longest(counts, lambda count: "".join(letters[:count]) + GAP, fits) or GAP


def abridged(label: str, count: int, names: frozenset[str] = frozenset()) -> str:
    """With about `count` letters left of each name in it."""
    pieces = list(_pieces(label))
    pieces[::2] = [_abridged_name(name, count, names) for name in pieces[::2]]
    return "".join(pieces)


def _longest(counts: range, spell: Callable[[int], str], fits: Callable[[str], bool]) -> str | None:
    too_many = bisect_left(counts, True, key=lambda count: not fits(spell(count)))
    return spell(too_many - 1) if too_many else None


@lru_cache(maxsize=4096)
def _pieces(label: str) -> tuple[str, ...]:
    """Names, and the numbers and signs between them, by turns. A name may be empty."""
    return tuple(_BETWEEN_NAMES.split(label))


@lru_cache(maxsize=4096)
def _letters(name: str) -> tuple[str, ...]:
    return tuple(_LETTER.findall(name))


@lru_cache(maxsize=4096)
def _abridged_name(name: str, count: int, names: frozenset[str]) -> str:
    """Each other name that the result could stand for adds the place where the two differ."""
    letters = _letters(name)
    if len(letters) <= max(count, 1):
        return name
    forks = _forks(name, names)
    unrelated = (fork for other, fork in forks.items() if not _is_extension(name, other))
    latest = max(unrelated, default=0)
    places = [latest] if latest >= SHARED_BEGINNING else []
    while True:
        short = _keeping(letters, _worth_keeping(letters, places, count))
        alike = (fork for other, fork in forks.items() if _could_stand_for(short, other))
        place = next((fork for fork in alike if fork not in places), None)
        if place is None:
            return short
        places.append(place)


def _is_extension(name: str, other: str) -> bool:
    return name.startswith(other) or other.startswith(name)


@lru_cache(maxsize=512)
def _forks(name: str, names: frozenset[str]) -> dict[str, int]:
    """For each other name, the first letter of this one that differs from it, or else the last."""
    letters, forks = _letters(name), {}
    for other in sorted(names - {name}):
        pairs = zip(letters[:-1], _letters(other), strict=False)
        forks[other] = len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
    return forks


def _worth_keeping(letters: Sequence[str], places: Sequence[int], count: int) -> set[int]:
    """The `places` come first, then any digits, the words around the places, and the beginning."""
    along = [0, *accumulate(1 + NEXT_WORD * (letter in _WORD_BREAKS) for letter in letters)]

    def distance(at: int, place: int) -> float:
        if at < place:
            return along[place] - along[at] + 0.5  # what follows a place wins a tie
        return along[at + 1] - along[place + 1]

    def lateness(at: int) -> float:
        alone = 1 if letters[at][0].isdecimal() else BEGINNING + at
        return min([alone, *(distance(at, place) for place in places)])

    kept = set(sorted(range(len(letters)), key=lateness)[:count])
    breaks = {at for at in kept if letters[at] in _WORD_BREAKS and at not in places}
    return kept - {at for at in breaks if not {at - 1, at + 1} <= kept}


def _keeping(letters: Sequence[str], kept: set[int]) -> str:
    """A gap is as wide as a letter, so a lone letter is never dropped."""
    short = ""
    for keep, positions in groupby(range(len(letters)), kept.__contains__):
        run = [letters[position] for position in positions]
        short += "".join(run) if keep or len("".join(run)) == 1 else GAP
    return short


def _could_stand_for(short: str, name: str) -> bool:
    first, *others = short.split(GAP)
    if not others or not name.startswith(first) or not name.endswith(others[-1]):
        return short == name
    position = len(first)
    for part in others[:-1]:
        found = name.find(part, position)
        if found < 0:
            return False
        position = found + len(part)
    return position <= len(name) - len(others[-1])
