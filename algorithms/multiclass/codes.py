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
    # Column k is +1 for class k, and −1 for all the others.
    return 2 * np.eye(class_count, dtype=np.intp) - 1


def one_vs_one(class_count: int) -> Integers:
    pair_count = class_count * (class_count - 1) // 2
    code = np.zeros((class_count, pair_count), dtype=np.intp)
    pairs = itertools.combinations(range(class_count), 2)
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


@dataclass(frozen=True, slots=True)
class Cost:
    classifiers: int
    rows: int  # that they are trained on, all added up


def cost(code: Integers, class_sizes: Integers) -> Cost:
    classifiers = code.shape[1]
    # A classifier reads every class that its column does not leave out.
    rows_of_each = class_sizes @ (code != 0)
    rows = int(rows_of_each.sum())
    return Cost(classifiers, rows)


def hamming_distances(code: Integers, words: Integers) -> Floats:
    """Shape (words, classes): a mismatch adds 1, and a 0 entry adds 0.5."""
    L = code.shape[1]
    agreement = words.astype(np.float64) @ code.T  # Σⱼ Mₖⱼ fⱼ
    distances: Floats = (L - agreement) / 2  # Σⱼ (1 − Mₖⱼ fⱼ) / 2
    return distances


def euclidean_distances(code: Integers, words: Integers) -> Floats:
    """Shape (words, classes): under the root a mismatch adds 4, and a 0 entry adds 1."""
    agreement = words.astype(np.float64) @ code.T  # Σⱼ Mₖⱼ fⱼ
    # Σⱼ (Mₖⱼ − fⱼ)², multiplied out.
    squared: Floats = (code**2).sum(axis=1) - 2 * agreement + (words**2).sum(axis=1, keepdims=True)
    return np.sqrt(squared)


def votes(code: Integers, words: Integers) -> Integers:
    """The answers that name each class, shape (words, classes).

    In a one-vs-one code the Hamming distance is a constant less the votes, so the nearest
    codeword is that of the class with the most votes.
    """
    won_as_positive = (words == 1).astype(np.intp) @ (code == 1).T
    won_as_negative = (words == -1).astype(np.intp) @ (code == -1).T
    v: Integers = won_as_positive + won_as_negative
    return v


def minimum_distance(code: Integers) -> float:
    """The Hamming distance between the two nearest rows."""
    pairs = np.triu_indices(len(code), k=1)
    distances = hamming_distances(code, code)[pairs]
    return float(distances.min())


def errors_corrected(code: Integers) -> int:
    """How many wrong answers are sure to be survived."""
    if 0 in code:
        return _errors_corrected_by_ternary(code)
    d_min = minimum_distance(code)
    return max(math.floor((d_min - 1) / 2), 0)


def _errors_corrected_by_ternary(code: Integers) -> int:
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
