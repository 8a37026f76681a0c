"""What "Try it first" asks in the tree lesson."""

from dataclasses import replace

from algorithms.trees.criteria import Criterion
from algorithms.trees.tree import Choice
from gui import kit
from gui.engine.row_cards import MOST_GROUPS
from gui.kit.trees.diagram import tree_figure
from gui.kit.trees.diagram_layout import ON_THE_BOARD
from gui.kit.trees.wording import count_lines
from gui.lessons.trees.shared import scores
from gui.lessons.trees.shared.problems import TypeImpurity, hidden_branches
from gui.lessons.trees.tree import figures
from gui.lessons.trees.tree.state import State
from gui.page.arithmetic import fixed, number
from gui.page.questions import answering
from gui.text import _

MOST_OPTIONS = 8


def impurity(lesson: State, choice: Choice) -> kit.Question:
    givens = count_lines(lesson.samples, choice.node.counts)
    return TypeImpurity(
        _("How mixed is this node? Work out {measure}(D).", measure=lesson.measure.name),
        _("Each pₖ is a class's count divided by the number of rows."),
        [figures.undivided_rows(lesson, choice.node, measured=False)],
        formulas=[kit.Formula(lesson.measure.latex, givens)],
        value=choice.impurity,
    )


def winner(lesson: State, choice: Choice) -> kit.Question:
    best = {candidate.split.attribute for candidate in choice.best}
    ranked = dict.fromkeys(each.split.attribute for each in figures.best_first(choice))
    attributes = sorted(list(ranked)[:MOST_OPTIONS])
    names = [str(lesson.samples.names[attribute]) for attribute in attributes]
    bars = [kit.Bar(name, None, "?", click=answering(option)) for option, name in enumerate(names)]
    chart = kit.bar_chart("candidates", scores.title(lesson, choice), bars, 1)
    hint = _("Imagine the rows grouped by each one. Which leaves the purest groups?")
    if choice.criterion is Criterion.GAIN_RATIO:
        hint = _("Among those with at least the average gain, find the highest Gain / IV.")
    elif any(each.rho < 1 for each in choice.candidates):
        hint = _("Find each one's gain on the rows that have a value, and multiply it by ρ.")
    return kit.ChooseOne(
        _("Which attribute should this node ask about?"),
        hint,
        [figures.undivided_rows(lesson, choice.node, measured=False), chart],
        options=names,
        right={option for option, attribute in enumerate(attributes) if attribute in best},
    )


def last_score(lesson: State, choice: Choice) -> kit.Question:
    candidate, measure = choice.candidates[-1], lesson.measure.name
    name, before = lesson.wording.split(candidate.split), fixed(candidate.before)
    first, *others = (
        kit.Formula(each.latex) for each in scores.formulas(lesson, choice, candidate)
    )
    givens: list[kit.Working] = [[f"{measure}(D) =", before]]
    if candidate.rho < 1:
        givens = [["ρ =", number(candidate.rho)], [f"{measure}(D̃) =", before]]
    hidden = hidden_branches(lesson, candidate, MOST_GROUPS)
    return TypeImpurity(
        _("Work out {score}({name}).", score=choice.criterion.value, name=name),
        _("Weigh each branch's impurity by its share of the rows."),
        [figures.tried_split(lesson, choice, candidate)],
        formulas=[replace(first, lines=givens), *others, *hidden],
        table=figures.branch_table(lesson, candidate),
        value=choice.score(candidate),
    )


def can_be_followed(lesson: State) -> bool:
    """A sample that is shared out needs the leaves' weights, unless all of them agree."""
    if len(lesson.ends) == 1:
        return True
    agree = all(end.node.label == lesson.label for end in lesson.ends)
    return agree and ON_THE_BOARD.holds(lesson.tree)


def decision(lesson: State) -> kit.Question:
    # A large tree is folded, and must be open where the sample ends.
    tree = tree_figure(lesson, lesson.tree, focus=lesson.ends[0].node)
    return kit.class_question(
        lesson.samples,
        _("Follow the tree. Which class does this sample get?"),
        _("Start at the top, and at each node take the branch that matches the sample."),
        [tree],
        {lesson.label},
        table=figures.sample_table(lesson, has_room=True),
    )
