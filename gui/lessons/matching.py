"""Whether what is typed into the search box names an entry of the index.

A word matches only from its beginning. One or two letters must be a whole word or begin the name,
so EM is neither in "inverse matrix" nor in "linear embedding". Chinese has no spaces, so each
character can begin a word.
"""

import re
import unicodedata
from dataclasses import dataclass
from enum import IntEnum, auto
from functools import cached_property
from itertools import accumulate

SHORTEST_BEGINNING = 3  # letters
_NUMBER = r"\d+(?:\.\d+)*"
_CHINESE = r"[\u4e00-\u9fff]"
# C4.5 and ID3 are one word each.
_WORD = re.compile(rf"\b[a-z]{{1,2}}{_NUMBER}|{_NUMBER}|[a-z]+|{_CHINESE}+", re.ASCII)
_SPELLINGS = {
    r"['’]s\b": "",
    r"(?<=[a-z]{2}[a-rt-z])s(?![a-z])": "",  # a plural
    r"(?<=[a-z]{3})iz": "is",
    r"(?<=[a-z]{3})our": "or",
}
_CHAPTER_NUMERALS = "一 二 三 四 五 六 七 八 九 十 十一 十二 十三 十四 十五 十六"
_SHORT_FORMS = {
    r"(?<=\d)[-。](?=\d)": ".",
    r"^fig\W*(?=\d)": "figure ",
    r"^(eqn?|formula)\W*(?=\d)": "equation ",
    r"^ex\W*(?=\d)": "exercise ",
    r"^(§|sec)\W*(?=\d)": "section ",
    r"^(ch|chap)\W*(?=\d)": "chapter ",
    r"^公式": "式",
    r"^练习": "习题",
    **{
        f"第{numeral}章": f"第{number}章"
        for number, numeral in enumerate(_CHAPTER_NUMERALS.split(), start=1)
    },
}


class Match(IntEnum):
    """The best comes first."""

    WHOLE_NAME = auto()
    WHOLE_WORDS = auto()
    BEGINNINGS = auto()


def _rewritten(text: str, rules: dict[str, str]) -> str:
    text = unicodedata.normalize("NFKC", text).casefold().strip()
    for pattern, replacement in rules.items():
        text = re.sub(pattern, replacement, text)
    return text


@dataclass(frozen=True)
class Phrase:
    words: list[str]

    @classmethod
    def of(cls, text: str) -> "Phrase":
        return cls(_WORD.findall(_rewritten(text, _SPELLINGS)))

    @classmethod
    def of_query(cls, typed: str) -> "Phrase":
        return cls.of(_rewritten(typed, _SHORT_FORMS))

    @cached_property
    def letters(self) -> str:
        """Without spaces or hyphens, which "k-d tree", "kd tree" and "kdtree" differ in."""
        return "".join(self.words)

    def match(self, wanted: "Phrase") -> Match | None:
        """The wanted words may come in any order."""
        if not wanted.words:
            return None
        if wanted.letters == self.letters:
            return Match.WHOLE_NAME
        missing = [word for word in wanted.words if not self._has(word)]
        if not missing:
            return Match.WHOLE_WORDS
        if self.letters.startswith(wanted.letters):
            return Match.BEGINNINGS
        # Only the last word is still being typed.
        last = wanted.words[-1]
        may_be_unfinished = len(wanted.letters) >= SHORTEST_BEGINNING or last[0].isdigit()
        if missing == [last] and may_be_unfinished and self._ends_of(last):
            return Match.BEGINNINGS
        return None

    def contains(self, name: "Phrase") -> bool:
        return any(end in self._boundaries for end in self._ends_of(name.letters))

    @cached_property
    def _boundaries(self) -> set[int]:
        """Where in `letters` a word may begin or end."""
        characters = (found.start() for found in re.finditer(_CHINESE, self.letters))
        return {0, *accumulate(map(len, self.words)), *characters}

    def _ends_of(self, word: str) -> list[int]:
        starts = (start for start in self._boundaries if self.letters.startswith(word, start))
        return [start + len(word) for start in starts]

    def _has(self, word: str) -> bool:
        """Section 10.5.1 has 10.5 in it, though equation 10.51 has not."""
        has_subsection = "." in word and bool(self._ends_of(f"{word}."))
        return has_subsection or self.contains(Phrase([word]))
