"""The multiclass problems, solved from nothing but what a student is shown."""

import re
from itertools import combinations

import numpy as np

from tests.gui.practice.shown_classes import cells_of, check_answers, every_problem, numbers_in


@every_problem("ovo")
def test_ovo(posed):
    sizes, outputs = map(cells_of, posed.tables)
    size_of = {name: int(size) for name, size in sizes}
    votes, sums = dict.fromkeys(size_of, 0), dict.fromkeys(size_of, 0.0)
    for _name, first, second, output, margin in outputs:
        winner, loser = (first, second) if output == "+1" else (second, first)
        votes[winner] += 1
        sums[winner] += float(margin)
        sums[loser] -= float(margin)
    (more,) = numbers_in(posed.questions[3].prompt)
    check_answers(
        posed,
        sum(size_of[first] + size_of[second] for _name, first, second, *_rest in outputs),
        votes[re.search(r"C\d", posed.questions[1].prompt)[0]],
        max(votes, key=lambda name: (votes[name], sums[name])),
        len(list(combinations(range(int(more)), 2))),
    )


def classifier_in(question):
    return next(place for place, digit in enumerate("₁₂₃₄₅₆₇") if f"f{digit}" in question.prompt)


@every_problem("ovr")
def test_ovr(posed):
    sizes = np.array([int(size) for _name, size in cells_of(posed.tables[0])])
    weights = np.array([numbers_in(line) for line in posed.givens])
    z = weights @ [*numbers_in(posed.statement)[-2:], 1]
    positives = sizes[classifier_in(posed.questions[1])]
    asked = z[classifier_in(posed.questions[2])]
    assert float(posed.questions[2].key.shown.replace("−", "-")) == round(asked, 3)
    check_answers(
        posed,
        len(sizes) * sizes.sum(),
        (sizes.sum() - positives) / positives,
        asked,
        1 / (1 + np.exp(-asked)),
        f"C{z.argmax() + 1}",
    )


@every_problem("ecoc")
def test_ecoc(posed):
    *code, word = (np.array(numbers_in(" ".join(row[1:]))) for row in cells_of(posed.tables[0]))
    first, second, third = (
        code[int(numbers_in(posed.questions[place].prompt)[0]) - 1] for place in (0, 1, 5)
    )
    least = min((one != other).sum() for one, other in combinations(code, 2))
    ternary = third * (np.arange(len(word)) != classifier_in(posed.questions[5]))
    check_answers(
        posed,
        (first != word).sum(),
        np.linalg.norm(second - word),
        f"C{(code != word).sum(axis=1).argmin() + 1}",
        least,
        (least - 1) // 2,
        np.linalg.norm(ternary - word),
    )


@every_problem("imbalance")
def test_imbalance(posed):
    counts = np.array([row[1:] for row in cells_of(posed.tables[0])], dtype=int)
    ill, healthy, ill_tested, healthy_tested = counts.T
    odds = ill / healthy * healthy.sum() / ill.sum()
    leaf = "ABCD".index(re.search(r"leaf (\w)", posed.questions[3].prompt)[1])
    check_answers(
        posed,
        healthy_tested.sum() / (healthy_tested + ill_tested).sum(),
        ill_tested[ill > healthy].sum() / ill_tested.sum(),
        ill.sum() / (ill + healthy).sum(),
        odds[leaf] / (1 + odds[leaf]),
        ill_tested[odds > 1].sum() / (ill_tested + healthy_tested)[odds > 1].sum(),
    )
