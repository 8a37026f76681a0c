"""A practice problem: decoding one received word, and what the code can correct."""

import numpy as np

from algorithms.arrays import Integers
from algorithms.multiclass import codes
from gui import kit
from gui.lessons.multiclass.ecoc.settings import FLIP, MATRIX, spell_matrix
from gui.lessons.multiclass.ecoc.state import State
from gui.lessons.multiclass.shared.code_figures import classifier_name, signed
from gui.lessons.multiclass.shared.learner import LEARNER
from gui.lessons.multiclass.shared.problems import ring_of_classes
from gui.text import _

CLASSES, LENGTH = 5, 7


def given(dice: kit.Dice) -> kit.Given:
    splits = dice.random.permutation(codes.exhaustive(CLASSES), axis=1)[:, :LENGTH]
    code = splits * dice.random.choice((-1, 1), LENGTH)
    kit.require(codes.minimum_distance(code) >= dice.one_of((2, 3, 3, 3)))  # 3 is the rarer
    # A tree gives a training row its class's own codeword, of which one or two bits are flipped.
    label = dice.one_of(range(CLASSES))
    flipped = dice.shuffled(range(LENGTH))[: dice.one_of((1, 2))]
    word = code[label] * np.where(np.isin(range(LENGTH), flipped), -1, 1)
    distances = codes.hamming_distances(code, word[np.newaxis])[0]
    kit.require(kit.clear_winner(-distances) == label and distances.max() < LENGTH)
    kit.require(4 in distances or not dice.wants_round)  # its Euclidean distance is whole
    dataset = ring_of_classes(dice, np.ones(CLASSES), spread=0)
    changes = (
        MATRIX.to(spell_matrix(code)),
        LEARNER.to("tree"),
        kit.QUERY.to(tuple(float(each.values[label]) for each in dataset.features)),
        FLIP.to(tuple(column + 1.0 for column in sorted(flipped))),
    )
    return kit.Given(dataset, changes)


def pose(solved: kit.Solved[State]) -> kit.Posed:
    lesson, dice = solved.lesson, solved.dice
    classes, code, hamming = lesson.samples.classes, lesson.code, lesson.hamming()
    first, second, third = dice.shuffled(range(CLASSES))[:3]
    column = dice.one_of(range(LENGTH))
    d_min, d_E = codes.minimum_distance(code), lesson.euclidean()[second]
    kit.require(hamming[first] != d_min and (d_E.is_integer() or not dice.wants_round))
    ternary = _without(solved, third, column)
    counted = solved.number(
        _("Find the Hamming distance from the outputs to {name}.", name=classes[first]),
        hamming[first],
        "hamming",
        counted=True,
    )
    straight = solved.number(
        _("Find the Euclidean distance from the outputs to {name}.", name=classes[second]),
        d_E,
        "euclidean",
        slips={kit.Slip.FACTOR_2: d_E / 2},
    )
    changed = ternary.number(
        _(
            "Suppose that {classifier} had left {name} out, so that this entry were 0. With the "
            "same outputs, find the Euclidean distance to {name}.",
            classifier=classifier_name(column),
            name=classes[third],
        ),
        ternary.lesson.euclidean()[third],
        "euclidean",
        because=_("An entry of 0 adds (0 ± 1)² = 1 under the root."),
    )
    least = solved.number(
        _("Find the least Hamming distance between two classes' codewords."),
        d_min,
        "separation",
        after=[_between_rows(lesson)],
        counted=True,
    )
    corrected = solved.number(
        _("How many wrong outputs is this code sure to correct?"),
        codes.errors_corrected(code),
        "separation",
        because=_("With fewer errors than half the least distance, the true row stays nearest."),
        counted=True,
    )
    questions = [
        counted.with_line(first),
        straight.with_line(second),
        solved.choice(
            _("Which class does x get?"),
            classes,
            lesson.winner,
            "winner",
            after=solved.working("hamming"),
            because=_("{name} is the nearest.", name=lesson.prediction),
        ),
        least.with_line(0),
        corrected.with_line(1),
        changed.with_line(third),
    ]
    statement = _(
        "The table is the coding matrix of an error-correcting output code (ECOC). Its last row "
        "holds the seven classifiers' outputs for a new sample x. Decode by Hamming distance."
    )
    rows = [_row(str(name), word) for name, word in zip(classes, code, strict=True)]
    headers = ["", *map(classifier_name, range(LENGTH))]
    table = kit.Table(headers, [*rows, _row("f(x)", lesson.bits)])
    return kit.Posed(statement, questions, tables=[table])


def _without(solved: kit.Solved[State], label: int, column: int) -> kit.Solved[State]:
    """The run in which that column leaves that class out, and the outputs are the same."""
    code = solved.lesson.code.copy()
    code[label, column] = 0
    kit.require(not codes.bad_columns(code))
    ternary = solved.what_if(MATRIX.to(spell_matrix(code)))
    kit.require(np.array_equal(ternary.lesson.bits, solved.lesson.bits))
    return ternary


def _between_rows(lesson: State) -> kit.Formula:
    """A line for each class, with its distance to each later one."""
    names, distances = lesson.samples.classes, codes.hamming_distances(lesson.code, lesson.code)
    lines = []
    for one in range(CLASSES - 1):
        later = range(one + 1, CLASSES)
        pairs = (f"d({names[one]}, {names[other]}) = {distances[one, other]:g}" for other in later)
        lines.append(",  ".join(pairs))
    return kit.Formula("", lines)


def _row(name: str, word: Integers) -> kit.TableRow:
    return kit.TableRow([name, *map(signed, word.tolist())])
