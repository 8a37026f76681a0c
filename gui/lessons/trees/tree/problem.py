"""A practice problem: the first split of an ID3 tree."""

from dataclasses import replace

from algorithms.trees.tree import Choice
from gui import kit
from gui.lessons.trees.tree.state import State
from gui.text import _


def given(dice: kit.Dice) -> kit.Given:
    # Halves and quarters have round logarithms.
    return kit.Given(dice.everyday_table(8 if dice.wants_round else dice.one_of((9, 10, 11)), 3))


def pose(solved: kit.Solved[State]) -> kit.Posed:
    samples = solved.lesson.samples
    root = next(replace(solved.lesson.tree).steps(samples.X, samples.y))
    assert isinstance(root, Choice)
    names, candidates = samples.names, root.candidates
    best = kit.clear_winner([each.gain for each in candidates])
    questions = [
        solved.number(_("Find Ent(D) for the whole table."), root.impurity, "impurity"),
        *(
            solved.number(
                _("Find Gain(D, {attribute}).", attribute=names[place]),
                candidates[place].gain,
                f"candidate {place}",
            )
            for place in (0, 1)
        ),
        solved.choice(
            _("Which of the three attributes does ID3 split the root on?"),
            names,
            best,
            "choice",
            after=solved.working("candidate 2"),
            because=_("“{attribute}” has the greatest gain.", attribute=names[best]),
        ),
        solved.why(
            _("What if the row number were a fourth attribute?"),
            _("No attribute would gain more, yet it would predict nothing"),
            [
                _("Its gain would be 0, since it has nothing to do with the class"),
                _("Its gain would be negative, since it has so many values"),
                _("It would gain the most, and so predict new rows best"),
            ],
            "choice",
            _("Each branch would hold one row and be pure, so its gain would be all of Ent(D)."),
        ),
    ]
    statement = _(
        "Grow a decision tree on this table by information gain (ID3), to predict the last "
        "column. Logarithms are to base 2, and 0·log₂0 = 0."
    )
    return kit.Posed(statement, questions, tables=[solved.table()])
