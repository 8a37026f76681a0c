"""Searching the lessons by section, figure, equation, exercise or term, in either language."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import IntEnum, auto
from functools import cache, cached_property
from itertools import chain, pairwise

from gui.engine.book import EquationNumber, Reference
from gui.engine.entry import Entry
from gui.engine.run import Run
from gui.engine.scene import Scene
from gui.engine.steps import Address
from gui.lessons.catalogue import CATALOGUE
from gui.lessons.matching import Match, Phrase
from gui.page.parameters import Change
from gui.text import Text


class Kind(IntEnum):
    """Among hits that match equally well, this is their order."""

    LESSON = auto()
    SECTION = auto()
    REFERENCE = auto()
    OTHER_BOOK = auto()
    CHAPTER = auto()


@dataclass(frozen=True, eq=False)
class Hit:
    entry: Entry
    title: Text
    kind: Kind
    reference: Reference | None = None  # None: the lesson's beginning

    @cached_property
    def names(self) -> list[Phrase]:
        others = (self.entry.id, *self.entry.aliases) if self.kind is Kind.LESSON else ()
        return [Phrase.of(name) for name in (*self.title.as_name().spellings, *others)]

    @property
    def section_order(self) -> tuple[str, int]:
        """By number, then the lesson with the most of the book's figures and equations first."""
        if self.kind is not Kind.SECTION:
            return "", 0
        return str(self.title), -sum(each.is_numbered for each in self.entry.lesson.references)

    def match(self, wanted: Phrase) -> Match | None:
        return min(filter(None, (name.match(wanted) for name in self.names)), default=None)

    @property
    def needs_its_data(self) -> bool:
        """A figure, table, equation or exercise does. A lesson or a term goes with any data."""
        return self.reference is not None and self.reference.is_numbered

    def changes_for_any_data(self) -> list[Change]:
        """The settings that show a term, such as the penalty of ridge regression."""
        if self.reference is None:
            return []
        named = (each for each in self.entry.lesson.examples if each.name == self.reference.example)
        changes = chain(*(example.changes for example in named), self.reference.changes)
        return [change for change in changes if not change.parameter.bound_to_data]

    def destination(self) -> tuple[Scene, Address | None]:
        if self.reference is None:
            return Scene.of_example(self.entry), None
        scene = Scene.of_example(self.entry, self.reference.example).with_changes(
            self.reference.changes
        )
        run = Run(scene).advance(0)
        while not run.finished and run.steps[-1].part != self.reference.part:
            run.advance(0)
        return scene, run.steps[-1].address


@cache
def every_hit() -> list[Hit]:
    hits = [hit for entry in CATALOGUE for hit in _hits_of(entry)]
    return [*hits, *_equations_between(hits)]


def search(typed: str) -> list[Hit]:
    """The best matches first."""
    wanted = Phrase.of_query(typed)
    return _matching(wanted) or _in_parent_section(typed) or _named_within(wanted)


def _hits_of(entry: Entry) -> Iterator[Hit]:
    yield Hit(entry, entry.title, Kind.LESSON)
    yield Hit(entry, entry.chapter.heading, Kind.CHAPTER)
    for number in entry.zhou:
        yield Hit(entry, Text("Section {number}", number=number), Kind.SECTION)
    for number in entry.kan:
        yield Hit(entry, Text("Kan Daohong, section {number}", number=number), Kind.OTHER_BOOK)
    for reference in entry.lesson.references:
        yield Hit(entry, reference.title, Kind.REFERENCE, reference)


def _equations_between(hits: list[Hit]) -> Iterator[Hit]:
    """Where a lesson skips the middle of a derivation, those equations lead to its outcome."""
    equations: dict[EquationNumber, list[Hit]] = {}
    for hit in hits:
        if hit.reference and (number := hit.reference.equation_number):
            equations.setdefault(number, []).append(hit)
    for before, after in pairwise(sorted(equations)):
        lessons_before = {hit.entry for hit in equations[before]}
        for hit in equations[after]:
            if hit.entry in lessons_before and before.chapter == after.chapter:
                for place in range(before.place + 1, after.place):
                    skipped = replace(before, place=place)
                    yield replace(hit, title=Text("Near equation {number}", number=skipped))


def _matching(wanted: Phrase) -> list[Hit]:
    matches = {hit: match for hit in every_hit() if (match := hit.match(wanted))}
    return sorted(matches, key=lambda hit: (matches[hit], hit.kind, hit.section_order))


def _in_parent_section(typed: str) -> list[Hit]:
    """A lesson that covers 4.2 covers 4.2.1."""
    subsection = re.search(r"(\d+\.\d+)\.\d", typed)
    parents = _matching(Phrase.of_query(subsection[1])) if subsection else []
    return [hit for hit in parents if hit.kind is Kind.SECTION]


def _named_within(wanted: Phrase) -> list[Hit]:
    """For a query with words to spare, such as “what is information gain”. Longer names first."""
    lengths = {
        hit: max(len(name.letters) for name in names)
        for hit in every_hit()
        if (names := [name for name in hit.names if wanted.contains(name)])
    }
    return sorted(lengths, key=lambda hit: (-lengths[hit], hit.kind))
