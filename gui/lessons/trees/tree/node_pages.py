"""The pages of one node that splits: its impurity, each candidate, the choice, and the split."""

from dataclasses import replace
from functools import partial

from algorithms.trees.choice import Choice, average_gain
from algorithms.trees.criteria import Criterion
from algorithms.trees.splits import Candidate
from gui import kit
from gui.kit.trees.diagram import tree_figure
from gui.kit.trees.diagram_layout import UNDER_THE_TEXT
from gui.kit.trees.growth import Growth
from gui.kit.trees.wording import missing_value_notes, threshold_text
from gui.lessons.trees.shared import figures as shared
from gui.lessons.trees.shared import scores
from gui.lessons.trees.shared.working import share_of
from gui.lessons.trees.tree import figures
from gui.lessons.trees.tree.settings import OWN_CHOICE
from gui.lessons.trees.tree.state import State
from gui.page.arithmetic import fixed, fraction, given, stated, typed, worked
from gui.text import Listing, _

MOST_SHARES = 4


def impurity(lesson: State, choice: Choice) -> kit.Page:
    node, measure = choice.node, lesson.measure
    measured = f"{measure.name}(D) = {lesson.impurity_text(node.counts)}"
    shown = [figures.undivided_rows(lesson, node)]
    if node.parent is not None:
        shown.append(tree_figure(lesson, lesson.tree, Growth(node), room=UNDER_THE_TEXT))
    return kit.Page(
        _("{node}: {impurity}", node=lesson.wording.node(node), impurity=measured),
        _(
            "The {n} rows here are mixed, so this node must ask a question. Their impurity "
            "is what a good split should remove.",
            n=len(lesson.subset(node).rows),
        ),
        shown,
        [measure.formula(node.counts)],
        values={"node": lesson.wording.conditions(node, node.depth), "impurity": choice.impurity},
        quantities=scores.printed_impurity(lesson, measure, choice.impurity),
    )


def threshold(lesson: State, choice: Choice, attribute: int, position: int) -> kit.Page:
    sweep = lesson.sweep(choice.node, attribute)
    caption = _(
        "Threshold {n} of {count} for {name}, midway between two neighbouring values.",
        n=position + 1,
        count=len(sweep.after),
        name=lesson.samples.names[attribute],
    )
    curve = figures.threshold_scores(lesson, choice, sweep, position)
    tried = sweep.candidate(position)
    page = _scored(lesson, choice, tried, caption, curve)
    lower, upper = map(typed, sweep.neighbours(position))
    line = worked("t", fraction(lower + upper, 2), equals=typed(sweep.midpoint(position)))
    midpoint = kit.Formula(r"T_a = \left\{\frac{a^i + a^{i+1}}{2}\right\}", [line], "4.7")
    table = figures.branch_table(lesson, tried)
    if position == 0:  # it is worked in full, in the room of a curve that has only one point
        formulas = [midpoint, *page.formulas]
        return replace(page, figures=page.figures[:1], formulas=formulas, table=table)
    return replace(page, formulas=[midpoint], table=table)


def candidate(lesson: State, choice: Choice, index: int, swept: bool) -> kit.Page:
    """After its thresholds were `swept`, their whole curve stays, with the best one marked."""
    tried = choice.candidates[index]
    split = tried.split
    caption = _(
        "Group the rows by {name}, and weigh each group's impurity by its share of the rows.",
        name=lesson.wording.split(split),
    )
    if split.threshold is not None and tried.alternatives > 1:
        caption = _(
            "Of the {count} thresholds for {name}, {threshold} leaves the least impurity.",
            count=tried.alternatives,
            name=lesson.wording.attribute(split),
            threshold=threshold_text(split.threshold),
        )
    if swept:
        sweep = lesson.sweep(choice.node, split.attribute)
        chart = figures.threshold_scores(
            lesson, choice, sweep, sweep.best_position(), finished=True
        )
    else:
        chart = figures.scores_so_far(lesson, choice, index)
    page = _scored(lesson, choice, tried, caption, chart)
    return replace(
        page,
        # The working for missing values or for the gain ratio takes the whole column.
        figures=page.figures if len(page.formulas) == 1 else page.figures[:1],
        notes=missing_value_notes(lesson.wording, tried),
        quantities=scores.printed_scores(lesson, choice, tried),
    )


def _scored(
    lesson: State, choice: Choice, tried: Candidate, caption: str, chart: kit.Figure
) -> kit.Page:
    name = lesson.wording.split(tried.split)
    return kit.Page(
        f"{choice.criterion}({name}) = {scores.text(lesson, choice, tried)}",
        caption,
        [figures.tried_split(lesson, choice, tried), chart],
        scores.formulas(lesson, choice, tried),
        values={"split": name, "gain": tried.gain, "impurity_after": tried.after},
    )


def winner(lesson: State, choice: Choice) -> kit.Page:
    lines: list[kit.Working] = [["a* =", kit.Result(lesson.wording.split(choice.best[0].split))]]
    shown, table = [figures.tried_split(lesson, choice, choice.chosen)], None
    if choice.criterion is Criterion.GAIN_RATIO:
        lines.insert(0, stated(_("Average gain"), fixed(average_gain(choice.candidates))))
        table = figures.ratio_table(lesson, choice)
    else:
        shown.append(scores.final_bars(lesson, choice))
    extreme = r"\min" if choice.criterion is Criterion.GINI_INDEX else r"\max"
    criterion = choice.criterion.replace("_", r"\_")
    return kit.Page(
        _("Choose {name}", name=lesson.wording.split(choice.chosen.split)),
        _reason(lesson, choice),
        shown,
        [kit.Formula(rf"a_* = \arg{extreme}_a \mathrm{{{criterion}}}(D, a)", lines)],
        table,
        values=scores.values(lesson, choice),
        offers=[OWN_CHOICE] if choice.forced else [],
    )


def _reason(lesson: State, choice: Choice) -> str:
    top_score = scores.text(lesson, choice, choice.best[0])
    if choice.forced is not None:
        return _(
            "You chose this split, which scores {yours}. The algorithm would take "
            "{best}, at {score}.",
            yours=scores.text(lesson, choice, choice.forced),
            best=lesson.wording.split(choice.best[0].split),
            score=top_score,
        )
    if len(choice.best) > 1:
        return _(
            "These splits tie at {score}: {names}. The first of them is taken.",
            names=Listing(lesson.wording.split(each.split) for each in choice.best),
            score=top_score,
        )
    if len(choice.candidates) == 1:
        return _("No other attribute divides these rows, so there is nothing to compare.")
    if choice.criterion is Criterion.GAIN_RATIO:
        return _("Among the splits with at least the average gain, it has the highest gain ratio.")
    score = scores.winning_score(lesson, choice)
    return _("This split has {score}, so it is the node's question.", score=score)


def split(lesson: State, choice: Choice, alone: bool) -> kit.Page:
    """`alone`: this is the node's only page, so it must also work out the score."""
    node, growth = choice.node, Growth(choice.node, decided=True)
    canvas = partial(shared.canvas_with_grip, lesson, growth, choice)
    shown = shared.tree_or_canvas(lesson, growth, canvas)
    counts = {child.branch: child.counts for child in node.children}
    caption = _(
        "Each row goes down the branch that matches it, and each branch is then grown in "
        "the same way."
    )
    formulas = scores.formulas(lesson, choice, choice.chosen) if alone else []
    if choice.chosen.rho < 1:
        caption = _(
            "A row with no value goes down every branch, with its weight shared out as the "
            "other rows are."
        )
        formulas = formulas or [_weight_shares(lesson, choice.chosen)]
        if not lesson.on_canvas:  # only the rows can show their weights
            tree = tree_figure(lesson, lesson.tree, growth, room=UNDER_THE_TEXT)
            shown = [shared.rows_by_child(lesson, node), tree]
    return kit.Page(
        _("Split on {name}", name=lesson.wording.split(node.split)),
        caption,
        shown,
        formulas,
        None if formulas else shared.branch_table(lesson, node.split, counts),
        values=scores.values_with_branches(lesson, choice),
        offers=[OWN_CHOICE] if choice.forced else [],
    )


def _weight_shares(lesson: State, chosen: Candidate) -> kit.Formula:
    sizes, lines = chosen.counts.sum(axis=0), []
    for branch, share in enumerate(chosen.shares[:MOST_SHARES]):
        name = lesson.wording.branch(chosen.split, branch)
        lines.append(worked(f"{name}:  r̃", share_of(sizes[branch], sizes), equals=given(share)))
    latex = r"\tilde{r}_v = \frac{\Sigma_{\tilde{D}^v} w_x}{\Sigma_{\tilde{D}} w_x}"
    return kit.Formula(latex, lines, "4.11")
