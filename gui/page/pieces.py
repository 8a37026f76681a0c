"""What a line of working is laid out from."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Fraction:
    top: str
    bottom: str


@dataclass(frozen=True, slots=True)
class Matrix:
    rows: tuple[tuple[str, ...], ...]


@dataclass(frozen=True, slots=True)
class Result:
    """It stands out. A lesson uses it for an answer in words, such as a class."""

    text: str


@dataclass(frozen=True, slots=True)
class Break:
    """A space at which the line may wrap: before “=” at depth 0, and deeper inside brackets."""

    depth: int


Piece = str | Fraction | Matrix | Result | Break
