"""What "Try it first" asks in the tree lesson."""

from dataclasses import replace

from algorithms.arrays import Floats
from gui.kit.questions import class_question
from gui.lessons.trees.shared.growth import Growth
from gui.lessons.trees.shared.node_pages import NodePages
from gui.lessons.trees.tree.finished_pages import GROWN, FinishedPages
from gui.page.bars import Bar, bar_chart
from gui.page.figure import Figure
from gui.page.page import Formula
from gui.page.questions import ChooseOne, Question, TypeNumber, answering
from gui.text import _

BOOK_ROUNDING = 0.002  # the book's own gains are off by up to 0.001
MOST_OPTIONS = 8


def _node_figures(pages: NodePages) -> list[Figure]:
    """The node's rows with no impurity beside them, and the tree so far."""
    return [pages.figures.undivided(measured=False), pages.stage.tree_figure(Growth(pages.node))]


def impurity(pages: NodePages) -> Question:
    counts, arithmetic = pages.node.counts, pages.arithmetic
    return TypeNumber(
        _("How mixed is this node? Work out {measure}(D).", measure=arithmetic.measure),
        _("Each pₖ is a class's count divided by the number of rows."),
        [*_node_figures(pages), pages.stage.class_bars(_("Classes at this node"), counts)],
        formulas=[Formula(arithmetic.impurity_formula(counts).latex)],
        value=pages.choice.impurity,
        slack=BOOK_ROUNDING,
    )


def winner(pages: NodePages) -> Question:
    best = {candidate.split.attribute for candidate in pages.choice.best}
    by_gain = sorted(pages.candidates, key=lambda each: (each not in pages.choice.best, -each.gain))
    attributes = sorted(
        list(dict.fromkeys(each.split.attribute for each in by_gain))[:MOST_OPTIONS]
    )
    names = [str(pages.samples.names[attribute]) for attribute in attributes]
    bars = [Bar(name, None, "?", click=answering(option)) for option, name in enumerate(names)]
    return ChooseOne(
        _("Which attribute will score best here?"),
        _("Imagine the rows grouped by each one. Which leaves the purest groups?"),
        [*_node_figures(pages), bar_chart("candidates", pages.scores.title(), bars, 1)],
        options=names,
        right={option for option, attribute in enumerate(attributes) if attribute in best},
    )


def score(pages: NodePages, index: int) -> Question:
    candidate, page = pages.candidates[index], pages.candidate(index)
    measure, digits = pages.arithmetic.measure, pages.arithmetic.digits
    formulas = [Formula(formula.latex) for formula in page.formulas]
    given = [f"{measure}(D) = {digits.fixed(candidate.before)}"]
    if candidate.rho < 1:
        given = [f"ρ = {digits(candidate.rho)}", f"{measure}(D̃) = {digits.fixed(candidate.before)}"]
    return TypeNumber(
        _(
            "Work out {score}({name}).",
            score=pages.scores.score_name,
            name=pages.wording.split(candidate.split),
        ),
        _("Weigh each branch's impurity by its share of the rows."),
        page.figures[:2],
        formulas=[replace(formulas[0], lines=given), *formulas[1:]],
        table=page.table,
        value=pages.arithmetic.score(candidate, pages.candidates),
        slack=BOOK_ROUNDING,
    )


def decision(pages: FinishedPages, query: Floats) -> Question:
    stage = pages.stage
    return class_question(
        pages.samples,
        _("Follow the tree. Which class does this sample get?"),
        _("Start at the root, and at each node take the branch that matches the sample."),
        [stage.tree_figure(GROWN)],
        {int(stage.model.predict([query])[0])},
        table=pages.query_table(query),
    )
