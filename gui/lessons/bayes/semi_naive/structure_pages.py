"""The pages of the semi-naive Bayes lesson that lead from naive Bayes to each one's parent."""

import numpy as np

from algorithms.bayes.dependence import FOLDS, Accuracies, Edge
from gui import kit
from gui.lessons.bayes.semi_naive import figures, graph, working
from gui.lessons.bayes.semi_naive.settings import MIN_COUNT
from gui.lessons.bayes.semi_naive.state import State
from gui.lessons.bayes.shared import data_view, wording
from gui.lessons.bayes.shared.base import largest_labels
from gui.page.arithmetic import fixed, stated, total_over, worked
from gui.text import Listing, Text, _

INFORMATION = (
    r"I = \sum_{{x_i,x_j;c}} {weight}P(x_i,x_j|c) \log_2 \frac{{P(x_i,x_j|c)}}{{P(x_i|c)P(x_j|c)}}"
)
MOST_CUTS = 4  # that are listed for one attribute


def intervals(lesson: State) -> kit.Page:
    names = lesson.samples.names

    def cells(j: int, most: int = MOST_CUTS) -> list[str]:
        cuts = [kit.exact(cut, 6) for cut in lesson.cuts[j]]
        listed = [*cuts[: most - 1], "…"] if len(cuts) > most else cuts
        return [str(names[j]), ", ".join(listed) or "–"]

    return kit.Page(
        _("Numbers become intervals"),
        _(
            "The book's formulas count rows, and a measurement seldom repeats. So each is cut "
            "into intervals, as equally full as repeated values allow, which count as its values."
        ),
        [figures.rows(lesson, list(lesson.cuts))],
        table=kit.table(
            [_("feature"), _("cut at")],
            list(lesson.cuts),
            cells,
            shown=4,
            copied=lambda j: cells(j, len(lesson.cuts[j])),
            prose=True,
        ),
    )


def naive(lesson: State) -> kit.Page:
    samples, logs = lesson.samples, lesson.naive_log_joint
    winner = largest_labels(lesson.naive_posteriors)[-1]
    caption = _(
        "Naive Bayes counts each attribute on its own, and says “{name}”.",
        name=samples.classes[winner],
    )
    same = (lesson.sample.values == samples.X).all(axis=1)
    is_wrong = same.any() and winner not in samples.y[same]
    if is_wrong:
        row = int(same.argmax())
        caption = _(
            "Naive Bayes counts each attribute on its own, and says “{name}”. But the sample is "
            "row {row}, which is “{truth}”.",
            name=samples.classes[winner],
            row=samples.row_label(row),
            truth=samples.classes[samples.y[row]],
        )
    data = data_view.by_class(lesson, lit=same if is_wrong else None)
    factors = lesson.factors([None] * len(lesson.codes))
    lines = working.product_lines(lesson, lesson.model.counts_.prior(), factors, logs)
    return kit.Page(
        _("Naive Bayes gets it wrong") if is_wrong else _("What naive Bayes says"),
        caption,
        [data],
        [kit.Formula(r"P(c) \prod_i P(x_i \mid c)", lines)],
        values={"naive_posteriors": lesson.naive_posteriors},
        notes=[
            *wording.tie_notes(samples, lesson.naive_posteriors),
            *wording.omitted_class_notes(samples),
        ],
    )


def choice(lesson: State, accuracies: Accuracies) -> kit.Page:
    right, best = accuracies.right.tolist(), lesson.parents.order[0]
    passed = [j == best for j in range(len(right))]
    name = lesson.samples.names[best]
    return kit.Page(
        _("Choose the super-parent"),
        _(
            "SPODE makes one attribute the parent of all the others. Each is tried by {folds}-fold "
            "cross-validation, and “{name}” is the first with the best score.",
            folds=FOLDS,
            name=name,
        ),
        [figures.parent_bars(lesson, _("Rows classified rightly"), right, passed)],
        [kit.Formula("", [kit.accuracy_line(right[best], len(lesson.samples), f"{name}:")])],
        values={"right": accuracies.right},
    )


def information(lesson: State) -> kit.Page:
    model = lesson.model
    names = lesson.samples.names
    edge = lesson.model.edges_[0]
    pair = model.counts_.information(edge.i, edge.j)
    parts = total_over(fixed, pair.by_class)
    if model.weighted:
        parts = total_over(
            lambda share, bits: fixed(share) * fixed(bits), pair.shares, pair.by_class
        )
    line = worked(f"I({names[edge.i]}, {names[edge.j]})", parts, equals=fixed(edge.weight))
    latex = INFORMATION.format(weight="P(c)" if model.weighted else "")
    return kit.Page(
        _("Weigh every pair of attributes"),
        _(
            "I says how much one attribute tells of another once the class is known. It is 0 if "
            "they are independent, as naive Bayes assumes. Each class adds one part."
        ),
        [figures.information(lesson, edge)],
        [kit.Formula(latex, [*working.information_lines(lesson, edge, pair), line], "7.22")],
        values={"information": model.information_.weights},
    )


def edge(lesson: State, number: int) -> kit.Page:
    names, edges = lesson.samples.names, lesson.model.edges_
    added = edges[number]
    caption = _("TAN keeps the strongest dependencies: the heaviest pair that is left is joined.")
    if added.passed_over:
        caption = _(
            "{n} {n:pair|pairs} at least as heavy would close a loop, so this one is joined.",
            n=added.passed_over,
        )

    def cells(each: Edge) -> list[str]:
        return [working.pair_name(lesson, each), lesson.digits.fixed(each.weight)]

    pair, joined = working.pair_name(lesson, added), edges[: number + 1]
    return kit.Page(
        _("Edge {number} of {count}: {pair}", number=number + 1, count=len(edges), pair=pair),
        caption,
        [graph.growing(lesson, joined)],
        table=kit.table([_("edges so far"), "I"], joined, cells, shown=joined, current=added),
        values={"edge": [names[added.i], names[added.j]], "weight": added.weight},
    )


def support(lesson: State) -> kit.Page:
    least, count = lesson.model.min_count, len(lesson.used_terms)
    rows = [int(term.support[0]) for term in lesson.terms]
    passed = [bool(term.used[0]) for term in lesson.terms]
    caption = _(
        "AODE makes each attribute the super-parent in turn, if at least m′ rows share the new "
        "sample's value of it. That leaves {n} of them.",
        n=count,
    )
    if not count:
        caption = _(
            "No value of the new sample has m′ rows, so AODE has no term to add up, and naive "
            "Bayes stands in."
        )
    lower = kit.Offer(Text("Lower m′ to 1"), (MIN_COUNT.to(1),))
    return kit.Page(
        _("Who can be the super-parent?"),
        caption,
        [figures.parent_bars(lesson, _("Rows with the new sample's value"), rows, passed)],
        [kit.Formula(r"|D_{x_i}| \geq m'", [stated("m′", least)])],
        values={"support": np.array(rows)},
        offers=[lower] if least > 1 and not count else [],
    )


def dependencies(lesson: State) -> kit.Page:
    root = lesson.samples.names[lesson.parents.order[0]]
    title = _("“{name}” is the super-parent", name=root)
    caption = _(
        "Every attribute still depends on the class. Now each of the others also depends on "
        "“{name}”, so it is counted only among the rows that share that value.",
        name=root,
    )
    if lesson.model.structure == "tan":
        title = _("Point the edges away from “{name}”", name=root)
        caption = _(
            "Any attribute may be the root. Each of the others then has one parent, and the class "
            "gets an edge to them all."
        )
    left_out = [name for j, name in enumerate(lesson.samples.names) if not lesson.is_known(j)]
    note = _(
        "{names}: the new sample's value is missing, or no row has it. It gives no factor, and "
        "whatever depends on it is counted as in naive Bayes.",
        names=Listing(left_out),
    )
    return kit.Page(
        title,
        caption,
        [graph.directed(lesson, lesson.parents)],
        [kit.Formula(working.ONE_PARENT, [], "7.21")],
        notes=[note] if left_out else [],
    )
