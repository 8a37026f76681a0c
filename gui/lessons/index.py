"""Searching the lessons by section, figure, equation, exercise or term, in either language."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache
from itertools import chain

from gui.engine.book import Reference
from gui.engine.entry import Entry
from gui.engine.run import Run
from gui.engine.scene import Scene
from gui.engine.steps import Address
from gui.lessons.catalogue import CATALOGUE
from gui.page.parameters import Change
from gui.text import Text

_NUMBERED = r"(?<![A-Z])\d\.\d"  # Table 4.2, but not C4.5
_SHORT_FORMS = {
    r"^(fig\.?)(?=\d)": "figure",
    r"^(eq\.?|formula)(?=\d)": "equation",
    r"^(ex\.?)(?=\d)": "exercise",
    r"^(§|sec\.?)(?=\d)": "section",
    r"^公式": "式",
    r"^练习": "习题",
}


@dataclass(frozen=True, eq=False)
class Hit:
    entry: Entry
    title: Text
    reference: Reference | None = None  # None: the lesson's beginning

    @property
    def is_lesson_name(self) -> bool:
        return self.title is self.entry.title

    @property
    def needs_its_data(self) -> bool:
        """A figure, table, equation or exercise does. A lesson or a term goes with any data."""
        return self.reference is not None and re.search(_NUMBERED, str(self.title)) is not None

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


def _key(text: str) -> str:
    return re.sub(r"[\s()]", "", unicodedata.normalize("NFKC", text).casefold())


@cache
def every_hit() -> list[Hit]:
    hits = []
    for entry in CATALOGUE:
        hits.append(Hit(entry, entry.title))
        for number in entry.zhou:
            hits.append(Hit(entry, Text("Section {number}", number=number)))
        for number in entry.kan:
            hits.append(Hit(entry, Text("Kan Daohong, section {number}", number=number)))
        hits += [Hit(entry, reference.title, reference) for reference in entry.lesson.references]
    return hits


def search(typed: str) -> list[Hit]:
    """Whole matches first, and among equals the names of lessons.

    3.3 is a whole match of exercise 3.3, but only a part of 3.39.
    """
    wanted = _key(typed)
    for short, full in _SHORT_FORMS.items():
        wanted = re.sub(short, full, wanted)
    whole = re.compile(rf"(^|(?<=\D)(?=\d)){re.escape(wanted)}[节ab]?$")

    def rank(hit: Hit) -> int | None:
        spellings = [
            *hit.title.as_name().spellings,
            *([hit.entry.id] if hit.is_lesson_name else []),
        ]
        keys = [_key(spelling) for spelling in spellings]
        if any(whole.search(key) for key in keys):
            return 0
        return 1 if any(wanted in key for key in keys) else None

    ranked = [(place, hit) for hit in every_hit() if wanted and (place := rank(hit)) is not None]
    ranked.sort(key=lambda pair: (pair[0], not pair[1].is_lesson_name))
    return [hit for _place, hit in ranked]
