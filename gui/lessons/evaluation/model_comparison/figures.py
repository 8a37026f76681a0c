"""The comparison's charts: the rounds, the errors, the ROC curves and the t-test."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from algorithms.arrays import Floats, Integers
from algorithms.evaluation.comparison import FPR_GRID
from algorithms.evaluation.significance import PairedTest, Spread, t_density
from gui import kit
from gui.lessons.evaluation.model_comparison.settings import ALPHA
from gui.lessons.evaluation.model_comparison.state import State
from gui.lessons.evaluation.model_comparison.study import COLORS, Entrant, Study
from gui.lessons.evaluation.shared.canvas import NO_ROWS
from gui.page.marks import coarsened
from gui.text import _

MOST_ROUNDS_SHOWN = 10
WORDS_SHARE = 0.45  # of an axis, added for the words beside the bars
KEY_LEFT, KEY_LINE = 0.47, 0.043  # of the key inside the ROC figure


def rounds(study: Study) -> kit.Figure:
    """A line for each round, and a cell for each row: shaded by how often it is trained on."""
    count, shown = len(study.samples), study.rounds[:MOST_ROUNDS_SHOWN]
    uses = np.array([np.bincount(rows.training, minlength=count) for rows in shown])
    title = _("Pink rows are tested; grey ones train")
    if study.is_bootstrap:
        title, uses = _("Pink rows are tested; a stronger grey is drawn more often"), uses[:, :60]
    else:  # in the order of their folds
        uses = uses[:, np.concatenate([rows.tested for rows in study.rounds])]
    shades = coarsened(np.where(uses == 0, -0.7, 0.14 * uses), 200)
    width = uses.shape[1]
    heat = kit.Heat("rounds", kit.Box(0, -len(shown) - 0.5, width, -0.5), shades)
    ticks = tuple(kit.Tick(-place, str(place)) for place in {1, len(shown)})
    y = kit.Axis(_("round"), -len(shown) - 0.5, -0.5, ticks)
    return kit.Figure("rounds", title, kit.Axis("", 0, width, whole=True), y, [heat])


def on_data(lesson: State, tested: Integers = NO_ROWS) -> list[kit.Figure]:
    """For the side: the canvas, if there is one, with the rows that a round tests."""
    canvas = lesson.canvas
    if not canvas.has_points or canvas.shows_pictures:
        return []
    return [canvas.split_figure(tested)]


def errors(lesson: State, known: int) -> kit.Figure:
    """A line of dots for each model, one for each of the first `known` rounds."""
    return _dots(lesson, lesson.study.completed(known), known)


def errors_with_spread(lesson: State) -> kit.Figure:
    entrants, k = lesson.study.running, len(lesson.study.rounds)
    dots = _dots(lesson, entrants, k)
    spans = [each.error for each in entrants]
    spell = lesson.digits if lesson.study.regression else lesson.digits.fixed
    texts = [f"{spell(span.mu)} ± {spell(span.sigma)}" for span in spans]
    faded = replace(
        dots,
        title=_("Mean ± standard deviation over {k} rounds", k=k),
        marks=[replace(mark, opacity=0.4) for mark in dots.marks],
    )
    return _with_spans(faded, entrants, spans, texts, lesson.best)


def verdicts(lesson: State) -> kit.Figure:
    """A against each other model: μ, give or take the margin that chance could explain."""
    others = lesson.rivals
    tests = [lesson.a.against(other) for other in others]
    means = [test.mu for test in tests]
    styles = np.array([other.style for other in others])
    dots = kit.Points("means", (means, -np.arange(len(tests))), styles)
    figure = kit.Figure(
        "verdicts",
        _("{name} (A) against each other model (B)", name=lesson.a.name),
        kit.Axis.around(_("Δ: A's error less B's"), [0, *means], 0),  # the bars widen it
        _names_axis(others),
        [kit.upright_line("zero", 0, color=kit.INK), dots],
        hint=_("Click a model in the table to make it B"),
    )
    spans = [Spread(test.mu, test.margin(lesson.alpha)) for test in tests]
    texts = [_verdict(test, lesson.alpha) for test in tests]
    return _with_spans(figure, others, spans, texts, lesson.b)


def _verdict(test: PairedTest, alpha: float) -> str:
    if not test.is_significant(alpha):
        return _("not significant")
    return _("A is better") if test.mu < 0 else _("B is better")


def _names_axis(entrants: Sequence[Entrant]) -> kit.Axis:
    ticks = tuple(kit.Tick(-place, str(entrant.name)) for place, entrant in enumerate(entrants))
    return kit.Axis("", 0.4 - len(entrants), 0.6, ticks)


def _dots(lesson: State, entrants: Sequence[Entrant], known: int) -> kit.Figure:
    # Each round has its own height, so that equal errors do not hide one another.
    offsets = 0.3 * (0.5 - np.arange(known) / (len(lesson.study.rounds) - 1))
    marks = [
        kit.Points(
            f"errors {entrant.id}",
            (entrant.errors[:known], offsets - place),
            np.full(known, entrant.style),
            size=0.9 if len(entrants) < 9 else 0.6,
        )
        for place, entrant in enumerate(entrants)
    ]
    every = np.concatenate([[0.0], *(entrant.errors for entrant in entrants)])
    x = kit.Axis.around(lesson.measure, every, 0.04)
    return kit.Figure("errors", _("A dot for each round"), x, _names_axis(entrants), marks)


def _round_ticks(axis: kit.Axis) -> tuple[kit.Tick, ...]:
    """Left to the painter, they would go on under the words."""
    power = 10.0 ** math.floor(math.log10(axis.length / 5))
    step = next(power * each for each in (1, 2, 5, 10) if power * each >= axis.length / 5)
    places = step * np.arange(math.ceil(axis.low / step), math.floor(axis.high / step) + 1)
    return tuple(kit.Tick(at, kit.exact(at, 4)) for at in places.tolist())


def _with_spans(
    figure: kit.Figure,
    entrants: Sequence[Entrant],
    spans: Sequence[Spread],
    texts: Sequence[str],
    bold: Entrant,
) -> kit.Figure:
    """A bar across each model's line, and its words in a margin on the right."""
    ends = np.array([(span.mu - span.sigma, span.mu + span.sigma) for span in spans])
    x = kit.Axis.around(figure.x.label, np.append(ends, [figure.x.low, figure.x.high]), 0.03)
    x = replace(x, high=x.high + WORDS_SHARE * x.length, ticks=_round_ticks(x))
    marks: list[kit.Mark] = []
    half_tick = min(0.03 * len(entrants), 0.3)
    for place, entrant in enumerate(entrants):
        color, tick = kit.Color(entrant.style), [-place - half_tick, -place + half_tick]
        at, is_bold = (x.high, -place), entrant is bold
        marks += [
            kit.Curve(f"span {entrant.id}", (ends[place], -place), color=color),
            kit.Curve(f"mean {entrant.id}", (spans[place].mu, tick), color=color, width=3),
            kit.Label(f"words {entrant.id}", at, texts[place], kit.Side.LEFT, bold=is_bold),
        ]
    return replace(figure, x=x, marks=[*marks, *figure.marks])


def mean_roc(entrant: Entrant) -> Floats:
    """The rounds' curves, averaged at each false positive rate."""
    curves = [scored.tpr for scored in entrant.rounds if scored.tpr is not None]
    return np.vstack([[0, 0], np.column_stack([FPR_GRID, np.mean(curves, axis=0)])])


def roc(lesson: State, areas: dict[Entrant, float]) -> kit.Figure:
    """Its key stands in the corner that no useful model reaches, the largest area first."""
    diagonal = kit.Curve("chance", ([0, 1], [0, 1]), color=kit.MUTED, width=1, dashed=True)
    top = KEY_LINE * len(areas)
    backing = kit.Card("key", kit.Box(KEY_LEFT, 0, 1.02, top), (), fill=kit.PAPER.faded(0.85))
    curves: list[kit.Mark] = []
    key: list[kit.Mark] = []
    for place, entrant in enumerate(sorted(areas, key=areas.__getitem__, reverse=True)):
        color, dashed = kit.Color(entrant.style), entrant.place >= len(COLORS)
        curve = kit.Curve(f"roc {entrant.id}", mean_roc(entrant), color=color, dashed=dashed)
        high = top - KEY_LINE * place
        swatch = ([KEY_LEFT + 0.01, KEY_LEFT + 0.07], high - KEY_LINE / 2)
        cells = (
            kit.Cell(str(entrant.name), width=3.4, left=True),
            kit.Cell(lesson.digits.fixed(areas[entrant])),
        )
        box = kit.Box(KEY_LEFT + 0.07, high - KEY_LINE, 1.02, high)
        curves.append(curve)
        key += [
            kit.Curve(f"swatch {entrant.id}", swatch, color=color, width=3, dashed=dashed),
            kit.Card(f"area {entrant.id}", box, cells, text_size=12),
        ]
    x = kit.Axis(_("false positive rate FPR"), -0.03, 1.03)
    y = kit.Axis(_("true positive rate TPR"), -0.03, 1.03)
    return kit.plot("roc", _("Mean ROC curves, with AUC"), x, y, [diagonal, *curves, backing, *key])


def differences(lesson: State, *, with_mean: bool = True) -> kit.Figure:
    """Each bar has the colour of the model that won its round."""
    test, a, b = lesson.test, lesson.a, lesson.b
    places, delta = np.arange(len(test.delta)) + 1.0, test.delta
    marks: list[kit.Mark] = [
        kit.bars_between(
            f"differences {winner.id}",
            places[won] - 0.36,
            places[won] + 0.36,
            np.maximum(delta[won], 0),
            winner.style,
            bottoms=np.minimum(delta[won], 0),
            legend=_("{name} wins", name=letter),
        )
        for letter, winner, won in (("A", a, delta < 0), ("B", b, delta > 0))
    ]
    marks.append(kit.level_line("zero", 0, dashed=False))
    if len(delta) <= MOST_ROUNDS_SHOWN:
        for place, value in zip(places, delta, strict=True):
            text = lesson.digits.short(value)
            side = kit.Side.ABOVE if value >= 0 else kit.Side.BELOW
            marks.append(kit.Label(f"Δ {place}", (place, value), text, side))
    if with_mean:
        marks.append(kit.level_line("mean", test.mu, color=kit.FOCUS, width=2, legend="μ"))
    x = kit.Axis(_("round"), 0.3, len(delta) + 0.7, whole=True)
    reach = 1.25 * float(np.abs(delta).max()) or 0.1
    y = kit.Axis(_("Δ: A's error less B's"), -reach, reach)
    title = _("A: {a}; B: {b}", a=a.name, b=b.name)
    return kit.Figure("differences", title, x, y, marks, legend_lines=1)


def t_distribution(lesson: State) -> kit.Figure:
    test, digits = lesson.test, lesson.digits
    degrees, critical, tau = len(test.delta) - 1, test.critical_value(lesson.alpha), test.tau()
    # It does not depend on α, or the axis would slide away under the handle.
    reach = 1.3 * min(max(test.critical_value(0.01), tau), 10)
    t, tail = np.linspace(-reach, reach, 241), np.linspace(min(critical, reach), reach, 60)
    outline = np.column_stack([[tail[0], *tail, reach], [0, *t_density(tail, degrees), 0]])

    def drag(to: kit.Point) -> tuple[kit.Change, ...]:
        beyond = replace(test, mu=to.x, sigma=math.sqrt(degrees + 1)).p_value()
        return (ALPHA.to(float(f"{np.clip(beyond, ALPHA.low, ALPHA.high):.2g}")),)

    alarm, at = kit.ALARM.faded(0.35), min(tau, 0.97 * reach)
    text = f"τ = {digits(tau)}" + (" →" if at < tau else "")
    edge = min(critical, 0.97 * reach)
    marks = [
        kit.Curve(
            "tail right", outline, color=kit.ALARM, width=1, fill=alarm, legend=_("α/2 each")
        ),
        kit.Curve("tail left", outline * (-1, 1), color=kit.ALARM, width=1, fill=alarm),
        kit.Curve("density", (t, t_density(t, degrees)), color=kit.INK),
        kit.Curve("tau", (at, [0, 0.42]), color=kit.MODEL, width=2.5),
        kit.spot("tau value", (at, 0.42), text, color=kit.MODEL),
        kit.Curve("critical", (edge, [0, 0.15]), color=kit.FOCUS, width=1.5, dashed=True),
        kit.Handle("critical value", (edge, 0.15), drag, digits(critical)),
    ]
    title = _("The t distribution, if A and B were equally good")
    x, y = kit.Axis("t", -reach, reach), kit.Axis(_("probability density"), -0.01, 0.47)
    return kit.plot("t", title, x, y, marks, hint=_("Drag the critical value to change α"))
