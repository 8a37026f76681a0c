"""What "Try it first" asks in the tree lesson."""

from dataclasses import replace

from algorithms.trees.node import Node
from algorithms.trees.tree import Choice
from gui import kit
from gui.lessons.trees.shared import figures as shared
from gui.lessons.trees.shared import scores
from gui.lessons.trees.shared.growth import GROWN, Growth
from gui.lessons.trees.shared.settings import BOOK_ROUNDING
from gui.lessons.trees.tree import figures
from gui.lessons.trees.tree.state import State
from gui.page.arithmetic import fixed, number
from gui.page.questions import answering
from gui.text import _

MOST_OPTIONS = 8


def _node_figures(lesson: State, node: Node) -> list[kit.Figure]:
    """The node's rows with no impurity beside them, and the tree so far."""
    return [figures.undivided_rows(lesson, node, measured=False), shared.tree(lesson, Growth(node))]


def impurity(lesson: State, choice: Choice) -> kit.Question:
    bars = shared.class_bars(lesson, _("Classes at this node"), choice.node.counts)
    return kit.TypeNumber(
        _("How mixed is this node? Work out {measure}(D).", measure=lesson.measure.name),
        _("Each pₖ is a class's count divided by the number of rows."),
        [*_node_figures(lesson, choice.node), bars],
        formulas=[kit.Formula(lesson.measure.latex)],
        value=choice.impurity,
        slack=BOOK_ROUNDING,
    )


def winner(lesson: State, choice: Choice) -> kit.Question:
    best = {candidate.split.attribute for candidate in choice.best}
    ranked = dict.fromkeys(each.split.attribute for each in figures.best_first(choice))
    attributes = sorted(list(ranked)[:MOST_OPTIONS])
    names = [str(lesson.samples.names[attribute]) for attribute in attributes]
    bars = [kit.Bar(name, None, "?", click=answering(option)) for option, name in enumerate(names)]
    chart = kit.bar_chart("candidates", scores.title(lesson, choice), bars, 1)
    return kit.ChooseOne(
        _("Which attribute will score best here?"),
        _("Imagine the rows grouped by each one. Which leaves the purest groups?"),
        [*_node_figures(lesson, choice.node), chart],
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
    return kit.TypeNumber(
        _("Work out {score}({name}).", score=choice.criterion.value, name=name),
        _("Weigh each branch's impurity by its share of the rows."),
        figures.tried_split(lesson, choice, candidate),
        formulas=[replace(first, lines=givens), *others],
        table=shared.branch_table(lesson, candidate.split, dict(enumerate(candidate.counts.T))),
        value=choice.score(candidate),
        slack=BOOK_ROUNDING,
    )


def decision(lesson: State) -> kit.Question:
    return kit.class_question(
        lesson.samples,
        _("Follow the tree. Which class does this sample get?"),
        _("Start at the root, and at each node take the branch that matches the sample."),
        [shared.tree(lesson, GROWN)],
        {int(lesson.tree.predict([lesson.sample])[0])},
        table=figures.sample_table(lesson),
    )
