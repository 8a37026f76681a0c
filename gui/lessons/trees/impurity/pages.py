"""The pages of the impurity lesson: one set, the curves of both measures, and one split."""

from dataclasses import replace
from functools import partial

import numpy as np

from algorithms.arrays import Floats
from algorithms.trees import Split
from algorithms.trees.impurity import information, proportions
from algorithms.trees.splits import TIE, Candidate
from algorithms.trees.tree import Choice
from gui import kit
from gui.kit.trees.growth import GROWN
from gui.kit.trees.wording import branch_name, missing_value_notes, weight
from gui.lessons.trees.impurity import figures
from gui.lessons.trees.impurity.curves import impurity_curves, with_share
from gui.lessons.trees.impurity.settings import SHARES
from gui.lessons.trees.impurity.state import State, both_measures, filled_branches
from gui.lessons.trees.shared import figures as shared
from gui.lessons.trees.shared import scores
from gui.lessons.trees.shared.working import ENTROPY, GINI, share_of
from gui.page.arithmetic import fixed, fraction, given, log2, stated, total_over, worked
from gui.text import Text, _

MOST_LISTED = 5


def count(lesson: State) -> kit.Page:
    counts, shares = lesson.counts, lesson.shares
    lines = [
        worked(f"p({name})", share_of(counts[label], counts), equals=fixed(shares[label]))
        for label, name in enumerate(lesson.samples.classes)
    ]
    return kit.Page(
        _("Count the classes"),
        _("Impurity looks at nothing but the share of the rows that each class has."),
        [figures.rows_by_class(lesson)],
        [kit.Formula(r"p_k = \frac{|D_k|}{|D|}", lines[::-1][:MOST_LISTED])],
        values={"shares": shares},
    )


def terms(lesson: State) -> kit.Page:
    bits = information(lesson.shares)
    rows = [
        kit.TableRow([str(name), *map(lesson.digits.fixed, (share, own, share * own))])
        for name, share, own in zip(lesson.samples.classes, lesson.shares, bits, strict=True)
    ]
    return kit.Page(
        _("A rare class is a surprise"),
        _("Learning that a row is of class k tells you −log₂ pₖ bits: the rarer, the more."),
        [figures.surprise_blocks(lesson)],
        [kit.Formula(r"\mathrm{bits} = -\log_2 p_k")],
        kit.Table(["", "p", "−log₂ p", "−p log₂ p"], rows[::-1]),
        values={"bits": bits},
    )


def entropy(lesson: State) -> kit.Page:
    value = float(ENTROPY.of(lesson.counts))
    return kit.Page(
        f"Ent(D) = {lesson.digits.fixed(value)}",
        _("Entropy is the average surprise: each class's bits, weighted by its share."),
        [figures.surprise_blocks(lesson, value)],
        [ENTROPY.formula(lesson.counts)],
        values={"entropy": value},
        quantities=scores.printed_impurity(lesson, ENTROPY, value),
    )


def gini(lesson: State) -> kit.Page:
    value = float(GINI.of(lesson.counts))
    return kit.Page(
        f"Gini(D) = {lesson.digits.fixed(value)}",
        _(
            "Draw a row, put it back and draw again. The Gini value is the chance that their "
            "classes differ: all but the squares on the diagonal."
        ),
        [figures.two_draws(lesson)],
        [GINI.formula(lesson.counts)],
        values={"gini": value},
    )


def sweep(lesson: State, share: float, amounts: Floats) -> kit.Page:
    """The last class has this `share` of the `amounts`."""
    caption = _("The more even the shares, the harder a class is to guess, and both measures rise.")
    if share > lesson.even_shares[0]:
        caption = _(
            "Past the even mix one class takes over, and both measures fall from their peak."
        )
    if share == 0 and len(amounts) > 2:
        caption = _("A class with no rows adds nothing: 0 log₂ 0 counts as 0.")
    if np.count_nonzero(amounts) == 1:
        caption = _("The set is pure and both measures are 0, since 0 log₂ 0 counts as 0.")
    title = f"p({lesson.samples.classes[lesson.last_class]}) = {lesson.digits.fixed(share)}"
    return _mixture(lesson, title, caption, amounts, reach=share)


def maximum(lesson: State) -> kit.Page:
    even = lesson.even_shares
    lines = [
        worked("Ent", log2(len(even)), equals=fixed(ENTROPY.of(even))),
        worked("Gini", 1 - fraction(1, len(even)), equals=fixed(GINI.of(even))),
    ]
    caption = _(
        "Both peak where all K classes are equally common. The Gini value never reaches 1, "
        "and with more than two classes the entropy can exceed 1."
    )
    latex = r"\mathrm{Ent} \le \log_2 K, \quad \mathrm{Gini} \le 1 - \frac{1}{K}"
    page = _mixture(lesson, _("The most mixed set"), caption, 100 * even)
    return replace(page, formulas=[kit.Formula(latex, lines)])


def own_mixture(lesson: State) -> kit.Page:
    shares, last = proportions(lesson.amounts), lesson.last_class

    def drag(label: int, to: kit.Point) -> tuple[kit.Change, ...]:
        moved = with_share(shares, label, round(min(max(to.x, 0), 1), 2))
        return (SHARES.to(tuple((100 * moved[::-1]).round(2).tolist())),)

    caption = _("When one class's share changes, the others divide the rest as before.")
    page = _mixture(lesson, _("Mix your own set"), caption, lesson.amounts)
    curves = impurity_curves(lesson, shares, last, drag=partial(drag, last))
    # The grip on the curve is enough to set two classes.
    side = figures.sliders(lesson, shares, drag) if len(shares) > 2 else page.figures[1]
    no_split = _("No feature tells the classes apart, so there is no split to go on to.")
    back = kit.Offer(Text("Back to the data's shares"), (SHARES.to(None),))
    return replace(
        page,
        figures=[curves, side],
        offers=[] if lesson.settings[SHARES] is None else [back],
        notes=[] if lesson.choice else [no_split],
    )


def _mixture(
    lesson: State, title: str, caption: str, amounts: Floats, reach: float = 1.0
) -> kit.Page:
    shares = proportions(amounts)
    curves = impurity_curves(lesson, shares, lesson.last_class, reach=reach)
    return kit.Page(
        title,
        caption,
        [curves, figures.hundred_samples(lesson, shares)],
        [kit.Formula("", [ENTROPY.line(amounts, "D"), GINI.line(amounts, "D")])],
        values=both_measures(amounts),
    )


def divide(lesson: State, choice: Choice) -> kit.Page:
    split, branches = choice.chosen.split, filled_branches(choice.chosen)
    named = {lesson.wording.condition(split, each): branches[each] for each in branches}
    sizes = choice.chosen.counts.sum(axis=0)
    rows, latex = "|D|", r"|D| = \sum_v |D^v|"
    if choice.chosen.rho < 1:
        rows, latex = "|D̃|", r"|\tilde{D}| = \sum_v |\tilde{D}^v|"
    line = worked(rows, total_over(given, sizes[sizes > 0]), equals=given(sizes.sum()))
    return kit.Page(
        _("Split on {name}", name=lesson.wording.split(split)),
        _("A question divides the set. It is a good one if the parts are purer than the whole."),
        [_divided_rows(lesson, choice), figures.stump(lesson)],
        [kit.Formula(latex, [line])],
        values={"branches": named},
        notes=missing_value_notes(lesson.wording, choice.chosen),
    )


def one_branch(lesson: State, choice: Choice, position: int, branch: int) -> kit.Page:
    """`position` counts only the branches that have rows."""
    chosen, measure = choice.chosen, lesson.measure
    counts, name = chosen.counts[:, branch], lesson.wording.condition(chosen.split, branch)
    value, shown = float(measure.of(counts)), lesson.impurity_text(counts)
    column, printed = lesson.samples.features[chosen.split.attribute], []
    if column.categories is not None:
        category = column.categories[int(chosen.split.values[branch])]
        key = f"{measure.name}({column.name.original}={category.original})"
        printed.append(kit.Quantity(key, measure.name, value, shown))
    blocks = figures.branch_blocks(lesson, chosen, position)
    return kit.Page(
        _("{node}: {impurity}", node=name, impurity=f"{measure.name} = {shown}"),
        _(
            "This branch has {n} of the {total} rows. Its block is as wide as that share and "
            "as high as its impurity.",
            n=weight(counts.sum()),
            total=weight(chosen.counts.sum()),
        ),
        [_divided_rows(lesson, choice), blocks],
        [measure.formula(counts, branch_name(position))],
        values={"branch": name, "impurity": value},
        quantities=printed,
    )


def average(lesson: State, choice: Choice) -> kit.Page:
    chosen = choice.chosen
    line = stated(_("Impurity after the split"), fixed(chosen.after))
    blocks = figures.branch_blocks(lesson, chosen, averaged=True)
    return kit.Page(
        _("Weigh the branches"),
        _(
            "The blocks' whole area is the impurity after the split. A large branch counts "
            "for more than a small one."
        ),
        [blocks],
        [kit.Formula("", [line]), *scores.formulas(lesson, choice, chosen)],
        values={"before": chosen.before, "after": chosen.after, "gain": chosen.gain},
        quantities=scores.printed_scores(lesson, choice, chosen),
        notes=_notes(lesson, chosen),
    )


def thresholds(lesson: State, choice: Choice, threshold: float) -> kit.Page:
    return kit.Page(
        _("Move the cut"),
        _("A number can be cut at any threshold. The lowest point of the curve is the best cut."),
        [_divided_rows(lesson, choice), _impurity_by_threshold(lesson, choice, threshold)],
        scores.formulas(lesson, choice, choice.chosen)[-1:],
        values={"threshold": threshold, "after": choice.chosen.after},
    )


def compare(lesson: State, choice: Choice) -> kit.Page:
    chosen, best, offers = choice.chosen, choice.best[0], []
    score = scores.winning_score(lesson, choice)
    # It may only tie with the split that the tree takes.
    caption = _("This split has {score}, so a tree can begin with it.", score=score)
    if chosen.sees_one_class:
        caption = _(
            "The rows that have a value are all of one class, so a tree would not make this split."
        )
    if chosen.gain < best.gain - TIE:
        caption = _(
            "A tree would rather begin with {name}, which has {score}.",
            score=score,
            name=lesson.wording.split(best.split),
        )
        changes = lesson.forcing(choice.node, Split(best.split.attribute))
        offers.append(kit.Offer(Text("Take the best split"), changes))
    return kit.Page(
        _("Try other splits"),
        caption,
        [_divided_rows(lesson, choice), scores.final_bars(lesson, choice)],
        scores.formulas(lesson, choice, chosen)[-1:],
        values={"gain": chosen.gain, "best": lesson.wording.split(best.split)},
        offers=offers,
    )


def _notes(lesson: State, chosen: Candidate) -> list[str]:
    notes = missing_value_notes(lesson.wording, chosen)
    alone = np.count_nonzero(chosen.counts.sum(axis=0) == 1)
    if alone > max(len(lesson.samples) / 2, 4):
        notes.append(
            _(
                "Most rows have a branch to themselves. Such a branch is pure, yet says "
                "nothing about a new sample. C4.5's gain ratio corrects for this."
            )
        )
    return notes


def _divided_rows(lesson: State, choice: Choice) -> kit.Figure:
    if lesson.on_canvas and choice.chosen.split.attribute in lesson.canvas.shown:
        return shared.canvas_with_grip(lesson, GROWN, choice)
    return shared.rows_by_branch(lesson, choice.node, choice.chosen.split)


def _impurity_by_threshold(lesson: State, choice: Choice, threshold: float) -> kit.Figure:
    split, place = choice.chosen.split, (threshold, choice.chosen.after)
    sweep = lesson.sweep(choice.node, split.attribute)
    xy = np.column_stack([sweep.thresholds, sweep.after])
    marks = [
        kit.Curve("scores", xy, color=kit.MODEL, dots=len(xy) <= 30),
        kit.Handle("threshold", place, lambda to: shared.cut_near(lesson, choice, to.x)),
    ]
    x = kit.Axis.around(lesson.wording.attribute(split), sweep.values)
    y = kit.Axis.around(lesson.measure.name, np.append(sweep.after, sweep.before))
    return kit.Figure("sweep", _("The impurity left by each cut"), x, y, marks)
