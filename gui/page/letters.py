"""How long names are, for choosing a layout. Only the painter knows how wide they are."""

from collections.abc import Iterable
from unicodedata import east_asian_width


def most_letters(names: Iterable[object]) -> int:
    """In the longest name. A Chinese character counts as two."""
    return max(sum(1 + (east_asian_width(each) in "WF") for each in str(name)) for name in names)
