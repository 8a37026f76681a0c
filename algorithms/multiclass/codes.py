"""Coding matrices, shape (classes, columns): +1 positive, −1 negative, 0 left out."""

import itertools
import math
from dataclasses import dataclass
from enum import StrEnum

import numpy as np

from algorithms.arrays import DataError, Floats, Integers

MOST_EXHAUSTIVE_CLASSES = 7  # 63 columns; each further class doubles them
RANDOM_DRAWS = 30


def one_vs_rest(class_count: int) -> Integers:
    return 2 * np.eye(class_count, dtype=np.intp) - 1


def one_vs_one(class_count: int) -> Integers:
    pairs = list(itertools.combinations(range(class_count), 2))
    code = np.zeros((class_count, len(pairs)), dtype=np.intp)
    for column, (positive, negative) in enumerate(pairs):
        code[positive, column], code[negative, column] = 1, -1
    return code


def exhaustive(class_count: int) -> Integers:
    """Every way to put the classes in two groups, once: 2ᴺ⁻¹ − 1 columns."""
    if class_count > MOST_EXHAUSTIVE_CLASSES:
        raise DataError(f"an exhaustive code for {class_count} classes is too long; use 'random'")
    others = list(itertools.product((-1, 1), repeat=class_count - 1))[:-1]
    return np.array([(1, *signs) for signs in others], dtype=np.intp).T


def random_code(class_count: int, length: int | None, seed: int, *, ternary: bool) -> Integers:
    """The draw with the greatest minimum distance. No column repeats, so it may come out short."""
    possible = 2 ** (class_count - 1) - 1
    if ternary:
        possible = (3**class_count - 2 ** (class_count + 1) + 1) // 2
    length = min(length or math.ceil(4 * math.log2(class_count)), possible)
    random = np.random.default_rng(seed)
    symbols = (-1, 0, 1) if ternary else (-1, 1)

    def draw() -> Integers:
        columns: dict[tuple[int, ...], None] = {}
        while len(columns) < length:
            for column in random.choice(symbols, (length, class_count)).tolist():
                mirrored = tuple(-entry for entry in column)
                if 1 in column and -1 in column and mirrored not in columns:
                    columns[tuple(column)] = None
        return np.array(list(columns)[:length], dtype=np.intp).T

    return max((draw() for _ in range(RANDOM_DRAWS)), key=minimum_distance)


def hamming_distances(code: Integers, words: Integers) -> Floats:
    """Σ(1 − code·word)/2, shape (words, classes): a mismatch adds 1, and a 0 entry adds 0.5."""
    distances: Floats = (code.shape[1] - words.astype(np.float64) @ code.T) / 2
    return distances


def euclidean_distances(code: Integers, words: Integers) -> Floats:
    """Shape (words, classes): under the root a mismatch adds 4, and a 0 entry adds 1."""
    agreement = words.astype(np.float64) @ code.T
    squared: Floats = (words**2).sum(axis=1, keepdims=True) - 2 * agreement + (code**2).sum(axis=1)
    return np.sqrt(squared)


def votes(code: Integers, words: Integers) -> Integers:
    """The answers that name each class, shape (words, classes).

    In a one-vs-one code the Hamming distance is a constant less the votes, so the nearest
    codeword is that of the class with the most votes.
    """
    agreement = words @ code.T
    counted: Integers = (np.count_nonzero(code, axis=1) + agreement) // 2
    return counted


def minimum_distance(code: Integers) -> float:
    """The Hamming distance between the two nearest rows."""
    return float(hamming_distances(code, code)[np.triu_indices(len(code), k=1)].min())


def errors_corrected(code: Integers) -> int:
    """How many wrong answers are sure to be survived. For a binary code, ⌊(d − 1) / 2⌋."""
    # Each matrix is indexed [true class, rival].
    opposed = (np.abs(code) @ np.abs(code).T - code @ code.T) // 2
    rival_left_out = np.abs(code) @ (code == 0).astype(np.intp).T
    # Where the true class is left out, its classifier may well answer in the rival's favour.
    lead = opposed + (rival_left_out - rival_left_out.T) / 2
    # A wrong answer costs 2 of that lead in an opposed column, and 1 once those are used up.
    errors_to_lose = np.where(lead <= 2 * opposed, np.ceil(lead / 2), np.ceil(lead) - opposed)
    return max(int(errors_to_lose[~np.eye(len(code), dtype=bool)].min()) - 1, 0)


class Flaw(StrEnum):
    ONE_SIDED = "one-sided"  # no positive or no negative class: there is nothing to learn
    REPEATED = "repeated"  # the same split as an earlier column, so both err together


@dataclass(frozen=True, slots=True)
class BadColumn:
    column: int
    flaw: Flaw
    twin: int | None = None


def bad_columns(code: Integers) -> list[BadColumn]:
    found = []
    first_seen: dict[tuple[int, ...], int] = {}
    for column, entries in enumerate(code.T.tolist()):
        either_sign = max(tuple(entries), tuple(-entry for entry in entries))
        if 1 not in entries or -1 not in entries:
            found.append(BadColumn(column, Flaw.ONE_SIDED))
        elif first_seen.setdefault(either_sign, column) != column:
            found.append(BadColumn(column, Flaw.REPEATED, first_seen[either_sign]))
    return found
