"""The pages on what k-means leaves to its user: the start, and k."""

from dataclasses import replace
from functools import partial

import numpy as np

from algorithms.clustering.k_means import assign
from algorithms.clustering.validity import Geometry
from gui import kit
from gui.lessons.clustering.k_means.state import State
from gui.lessons.clustering.k_means.trials import SURVEYED, Spacing, Trial
from gui.lessons.clustering.shared import closing
from gui.lessons.clustering.shared.prototypes import MOST_K, START, K, mean_name
from gui.page.arithmetic import stated
from gui.text import Text, _

SPACINGS = {
    Spacing.CLOSE: Text("close together"),
    Spacing.RANDOM: Text("drawn at random"),
    Spacing.APART: Text("far apart"),
}
SAME = 1 + 1e-9  # errors within this ratio are of the same clusters


def _starting_on(lesson: State, trial: Trial) -> tuple[kit.Change, ...]:
    return (START.to(tuple(lesson.row_numbers(trial.rows))),)


def _sample_notes(lesson: State) -> list[str]:
    count = len(lesson.trials.tried_on)
    note = _("These runs take a seeded sample of {count:,} rows.", count=count)
    return [note] if count < len(lesson.X) else []


def _trial_figure(lesson: State, trial: Trial) -> kit.Figure:
    mu, labels = trial.history[-1], assign(lesson.X, trial.history[-1])
    starts, grey = lesson.canvas.xy[trial.rows], np.full(len(mu), kit.NO_CLASS)
    marks = [
        *lesson.cells(mu),
        *lesson.trails(trial.history),
        kit.Points("starts", starts, grey, size=1.9, hollow=True, legend=_("start", "of a mean")),
        lesson.points(labels, numbered=True),
        *lesson.mean_marks(mu),
    ]
    return lesson.figure(marks, labels)


def starts(lesson: State) -> kit.Page:
    trials = {spacing: lesson.trials.spaced(lesson.k, spacing) for spacing in Spacing}
    own, errors = lesson.own_error, [trial.E for trial in trials.values()]
    shown = max(trials, key=lambda spacing: trials[spacing].E)
    caption = _("Here three other starts end just as well. In general, they need not.")
    if own > SAME * min(errors):
        shown = min(trials, key=lambda spacing: trials[spacing].E)
        caption = _(
            "Our run stopped in a local minimum. From rows {spacing}, it ends on these clusters, "
            "with a lower E. So try several starts, and keep the best.",
            spacing=SPACINGS[shown],
        )
    elif max(errors) > SAME * own:
        caption = _(
            "From rows {spacing}, it stops on these clusters, with a higher E: a local minimum. "
            "So try several starts, and keep the best.",
            spacing=SPACINGS[shown],
        )
    bars = [kit.Bar(_("our start"), own, lesson.digits(own), kit.MODEL)]
    for spacing, trial in trials.items():
        name, text = str(SPACINGS[spacing]), lesson.digits(trial.E)
        click = _starting_on(lesson, trial)
        bars.append(kit.Bar(name, trial.E, text, current=spacing is shown, click=click))
    chart = kit.bar_chart(
        "starts", _("E at the end"), bars, max(own, *errors), _("Click a start to use it")
    )
    rows = lesson.listed_rows(trials[shown].rows)
    return kit.Page(
        _("Another start, other clusters?"),
        caption,
        [_trial_figure(lesson, trials[shown]), chart],
        [kit.Formula("", [[_("From rows {rows}:", rows=rows), stated("E", trials[shown].E)]])],
        notes=_sample_notes(lesson),
    )


def sharpest_bend(errors: dict[int, float]) -> int | None:
    """The k whose own fall in E is the most times the next one's."""
    counts = [k for k in errors if k - 1 in errors and k + 1 in errors]

    def bend(k: int) -> float:
        least = 0.05 * errors[k]  # so that one unlucky run makes no bend
        next_fall = max(errors[k] - errors[k + 1], least)
        return (errors[k - 1] - errors[k]) / next_fall if next_fall else np.inf

    return max(counts, key=bend, default=None)


def elbow(lesson: State) -> kit.Page:
    errors = dict(sorted(lesson.elbow.items()))
    counts, bend = list(errors), sharpest_bend(errors)
    curve = kit.Curve("E", (counts, list(errors.values())), color=kit.MODEL, dots=True)

    def drag(to: kit.Point) -> tuple[kit.Change, ...]:
        return (K.to(int(np.clip(round(to.x), 1, MOST_K))),)

    x = kit.Axis("k", 0.5, counts[-1] + 0.5, whole=True)
    marks = [curve, kit.Handle("k", (lesson.k, errors[lesson.k]), drag, f"k = {lesson.k}")]
    y = kit.Axis.from_zero("E", curve.xy[:, 1])
    title = _("The least E found for each k")
    near = [k for k in counts if abs(k - (bend or 1)) <= 1]
    lines: list[kit.Working] = [stated(f"E(k = {k})", errors[k]) for k in near]
    offers = []
    if bend is not None:
        lines.append(_("The sharpest bend is at k = {k}.", k=bend))
        offers = [kit.Offer(Text("Try k = {k}", k=bend), (K.to(bend),))] * (bend != lesson.k)
    return kit.Page(
        _("How many clusters?"),
        _(
            "More clusters always bring E down, so the least E cannot choose k. Look for the "
            "elbow, after which one more cluster gains little."
        ),
        [
            kit.plot("elbow", title, x, y, marks, hint=_("Drag k")),
            lesson.figure([lesson.points(lesson.labels)]),
        ],
        [kit.Formula("", lines)],
        values={"k": counts, "errors": list(errors.values())},
        notes=_sample_notes(lesson),
        offers=offers,
    )


def trial(lesson: State, k: int, spacing: Spacing) -> kit.Page:
    made = lesson.trials.spaced(k, spacing)
    mu = made.history[-1]
    lines = [stated(mean_name(label), mean) for label, mean in enumerate(mu[:4])]
    return kit.Page(
        _("k = {k}, from rows {spacing}", k=k, spacing=SPACINGS[spacing]),
        _(
            "It starts on rows {rows}, and settles in round {n}.",
            rows=lesson.listed_rows(made.rows),
            n=made.rounds,
        ),
        [_trial_figure(lesson, made)],
        [kit.Formula("", [*lines, stated("E", made.E)])],
        closing.cluster_table(lesson, assign(lesson.X, mu)),
        values={"start": lesson.row_numbers(made.rows), "rounds": made.rounds, "loss": made.E},
        notes=_sample_notes(lesson),
    )


def _trial_row(lesson: State, k: int, spacing: Spacing) -> kit.GridRow:
    made, X = lesson.trials.spaced(k, spacing), lesson.trials.tried_on
    dbi = Geometry.of(X, assign(X, made.history[-1])).davies_bouldin()
    texts = [
        str(k),
        str(SPACINGS[spacing]),
        lesson.listed_rows(made.rows, most=6),
        str(made.rounds),
        lesson.digits(made.E),
        "—" if dbi is None else lesson.digits(dbi),
    ]
    is_best = SAME * min(lesson.trials.spaced(k, each).E for each in Spacing) >= made.E
    cell = partial(kit.Cell, bold=is_best, click=_starting_on(lesson, made))
    fill = kit.MODEL.faded(0.12) if is_best else None
    gap = 0.3 if spacing is Spacing.CLOSE else 0
    return kit.GridRow([*map(cell, texts)], key=f"trial {k} {spacing.name}", fill=fill, gap=gap)


def _survey_table(lesson: State) -> kit.Table:
    def cells(k: int) -> list[str]:
        averages = lesson.trials.survey(k).values()
        return [str(k), *(f"{lesson.digits(each.E)}  ({each.rounds:.1f})" for each in averages)]

    headers = ["k", _("Closest quarter"), _("Widest quarter")]
    footer = _("Of {count} more random starts: the mean E (and rounds).", count=SURVEYED)
    return replace(kit.table(headers, lesson.compared_counts, cells), footer=footer)


def _survey_verdict(lesson: State) -> str:
    surveys = [lesson.trials.survey(k) for k in lesson.compared_counts]
    pairs = [(each[Spacing.APART], each[Spacing.CLOSE]) for each in surveys]
    return _(
        "On average, wide starts here settle sooner for {sooner} of these {count} values of k, "
        "and end on a lower E for {lower}.",
        sooner=sum(wide.rounds < close.rounds for wide, close in pairs),
        lower=sum(SAME * wide.E < close.E for wide, close in pairs),
        count=len(pairs),
    )


def comparison(lesson: State) -> kit.Page:
    header = ["k", _("Start"), _("Starting rows"), _("Rounds"), "E", "DBI"]
    rows = [_trial_row(lesson, k, spacing) for k in lesson.compared_counts for spacing in Spacing]
    hint = _("Click a start to use it")
    return kit.Page(
        _("Which starts are good?"),
        _(
            "The best start has one mean in each natural group. Rows far apart usually settle "
            "sooner. They also end on a lower E where the groups lie well apart, but need not "
            "where the groups run into each other, or a far row is an outlier."
        ),
        [kit.grid("trials", _("The runs side by side"), header, rows, hint=hint)],
        [kit.Formula("", [_survey_verdict(lesson)])],
        _survey_table(lesson),
        notes=[
            _("No rule is sure: try several starts, and keep the least E, which is marked here."),
            _("E compares starts for one k only. Across k, compare DBI: lower is better."),
            *_sample_notes(lesson),
        ],
    )
