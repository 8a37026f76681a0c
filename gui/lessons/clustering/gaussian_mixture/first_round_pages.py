"""The pages of the start and of the first round, which is worked in full."""

import math
from collections.abc import Collection
from dataclasses import replace

import numpy as np

from algorithms.arrays import Floats
from algorithms.clustering.k_means import squared_distances
from algorithms.clustering.mixture import LEAST_WEIGHT, log_density, maximize
from gui import kit
from gui.lessons.clustering.gaussian_mixture.state import State
from gui.lessons.clustering.shared import closing
from gui.lessons.clustering.shared.clustering import cluster_name
from gui.lessons.clustering.shared.prototypes import nearest_few
from gui.page.arithmetic import (
    Expression,
    beside,
    exp,
    fixed,
    fraction,
    given,
    ln,
    named,
    number,
    stated,
    total,
    total_over,
    typed,
    worked,
)
from gui.text import _

MIXTURE = r"p_{\mathcal{M}}(x) = \sum_{i=1}^{k} \alpha_i \, p(x \mid \mu_i, \Sigma_i)"
DENSITY = (
    r"p(x \mid \mu, \Sigma) = \frac{e^{-\frac{1}{2}(x-\mu)^{\mathrm{T}} \Sigma^{-1} (x-\mu)}}"
    r"{(2\pi)^{n/2} \, |\Sigma|^{1/2}}"
)
POSTERIOR = (
    r"\gamma_{ji} = \frac{\alpha_i \, p(x_j \mid \mu_i, \Sigma_i)}"
    r"{\sum_l \alpha_l \, p(x_j \mid \mu_l, \Sigma_l)}"
)
MEAN = r"\mu_i' = \frac{\sum_j \gamma_{ji} \, x_j}{\sum_j \gamma_{ji}}"
COVARIANCE = (
    r"\Sigma_i' = \frac{\sum_j \gamma_{ji} (x_j - \mu_i')(x_j - \mu_i')^{\mathrm{T}}}"
    r"{\sum_j \gamma_{ji}}"
)
WEIGHT = r"\alpha_i' = \frac{1}{m} \sum_j \gamma_{ji}"
MOST_WORKED = 3  # components
LARGEST_LOGARITHM = 200  # of a density that is written out


def data(lesson: State) -> kit.Page:
    m, d = lesson.samples.X.shape
    return kit.Page(
        _("Where did each row come from?"),
        _(
            "If we knew which Gaussian gave each row, fitting them would be easy. If we knew the "
            "Gaussians, we could tell whose each row is. We know neither."
        ),
        [lesson.figure([lesson.points(numbered=True)])],
        [
            kit.Formula(
                r"z_j \in \{1, 2, \dots, k\}",
                [_("z is the component that made a row: a latent variable."), f"m = {m},  n = {d}"],
            )
        ],
    )


def start(lesson: State) -> kit.Page:
    caption = _("The components start round and equally likely, on the means that k-means finds.")
    if lesson.start_rows is not None:
        rows = lesson.listed_rows(lesson.start_rows)
        caption = _("The components start round and equally likely, on rows {rows}.", rows=rows)
    elif lesson.is_start_typed:
        caption = _("The components start round and equally likely, where they have been put.")
    lines: list[kit.Working] = [
        worked("α", fraction(1, lesson.k), equals=1 / lesson.k),
        ["Σ =", given(lesson.variance), "· I"],
        *(stated(kit.indexed("μ", i), given(mu)) for i, mu in enumerate(lesson.start[:4])),
    ]
    marks = [*lesson.outlines(lesson.first), lesson.points(numbered=True), *lesson.start_handles()]
    return kit.Page(
        _("Start with k = {k} Gaussians", k=lesson.k),
        caption,
        [lesson.figure(marks, hint=_("Drag a mean to start elsewhere"))],
        [kit.Formula(MIXTURE, lines, "9.29")],
        notes=[_("The ellipses lie one and two standard deviations from the mean.")]
        * (lesson.X.shape[1] > 1),
    )


def row_log_densities(lesson: State) -> Floats:
    x, first = lesson.X[[lesson.worked_row]], lesson.first
    return np.array([log_density(x, mu, first.Sigma[0])[0] for mu in first.mu])


def likeliest(lesson: State) -> list[int]:
    """The components that the worked row is calculated for."""
    return nearest_few(-row_log_densities(lesson), MOST_WORKED)


def _is_written_out(ln_p: Floats) -> bool:
    return bool(abs(ln_p.max()) < LARGEST_LOGARITHM)


def written_densities(ln_p: Floats) -> Floats:
    """As they are or, if that is too extreme, against the greatest."""
    return np.exp(ln_p if _is_written_out(ln_p) else ln_p - ln_p.max())


def row_figure(lesson: State, points: kit.Points) -> kit.Figure:
    j = lesson.worked_row
    at, row = lesson.canvas.xy[j], _("row {row}", row=lesson.samples.row_label(j))
    marks = [
        *lesson.outlines(lesson.first),
        kit.spokes("distances", at, lesson.on_canvas(lesson.start), dashed=True, width=1.2),
        points,
        kit.Label("row", at, row, color=kit.FOCUS, bold=True),
        *lesson.mean_marks(lesson.start),
    ]
    return lesson.figure(marks)


def density(lesson: State) -> kit.Page:
    j, n, variance = lesson.worked_row, lesson.X.shape[1], given(lesson.variance)
    ln_p = row_log_densities(lesson)
    d2 = squared_distances(lesson.X[[j]], lesson.start)[:, 0]
    spread, lines = beside(2, named("π", math.pi)) * variance, []
    for i in likeliest(lesson):
        power = -(number(d2[i]) / (2 * variance))
        if _is_written_out(ln_p) and abs(n * math.log(lesson.variance)) < LARGEST_LOGARITHM:
            divisor = spread if n == 2 else spread ** typed(n / 2)
            line = worked(
                kit.indexed("p", i), fraction(exp(power), divisor), equals=math.exp(ln_p[i])
            )
        else:
            line = worked(kit.indexed("ln p", i), power - typed(n / 2) * ln(spread), equals=ln_p[i])
        lines.append(line)
    return kit.Page(
        _("How likely is row {row} under each?", row=lesson.samples.row_label(j)),
        _(
            "While Σ = σ²I, the exponent is just −‖x − μ‖²/(2σ²): the nearer the mean, the greater "
            "the density."
        ),
        [row_figure(lesson, lesson.points())],
        [kit.Formula(DENSITY, lines, "9.28")],
    )


def share_bars(key: str, title: str, shares: Floats, current: Collection[int] = ()) -> kit.Figure:
    bars = [
        kit.Bar(cluster_name(i), share, kit.percent(share), kit.Color(i), i in current)
        for i, share in enumerate(shares.tolist())
    ]
    return kit.bar_chart(key, title, bars, 1)


def posterior(lesson: State) -> kit.Page:
    j, ln_p = lesson.worked_row, row_log_densities(lesson)
    gamma, row = lesson.first_gamma[:, j], lesson.samples.row_label(j)
    p = written_densities(ln_p)
    names = {i: f"γ({row}, {i + 1})" for i in likeliest(lesson)}
    lines = [
        worked(name, fraction(p[i], total(p, most=3)), equals=fixed(gamma[i]))
        for i, name in names.items()
    ]
    only = np.arange(len(lesson.X)) == j
    points = replace(lesson.shared_points(lesson.first_gamma), dimmed=~only)
    note = _("The densities are too extreme to write out, so each is divided by the greatest.")
    return kit.Page(
        _("Row {row} is shared out", row=row),
        _("Bayes' rule gives the chance γ that each component made it. Here the equal α cancel."),
        [row_figure(lesson, points)],
        [kit.Formula(POSTERIOR, lines, "9.30")],
        values={"gamma": gamma},
        quantities=lesson.printed("mixture γ", {name: gamma[i] for i, name in names.items()}),
        notes=[] if _is_written_out(ln_p) else [note],
    )


def expect(lesson: State) -> kit.Page:
    columns = {f"γ(j, {i + 1})": each for i, each in enumerate(lesson.first_gamma[:4])}
    hint = _("Drag a mean to start elsewhere")
    return kit.Page(
        _("The E step: share out every row"),
        _(
            "Each row now has its components' colours, mixed in the shares γ. A muddy colour is a "
            "row that could be anyone's."
        ),
        [lesson.mixture_figure(lesson.first, lesson.first_gamma, lesson.start_handles(), hint)],
        [kit.Formula(r"\sum_i \gamma_{ji} = 1")],
        kit.row_table(lesson, columns, shown=8),
        notes=closing.hidden_feature_notes(lesson),
    )


def _taught(lesson: State) -> list[int]:
    """The first few components that have any share of a row."""
    weights = lesson.first_gamma.sum(axis=1)
    return [i for i in range(lesson.k) if weights[i] > LEAST_WEIGHT][:MOST_WORKED]


def means(lesson: State) -> kit.Page:
    gamma = lesson.first_gamma
    mu = lesson.rounds[1].mixture.mu
    taught = _taught(lesson)
    i = taught[0]
    terms = total_over(
        lambda share, x: fixed(share) * given(x.squeeze()), gamma[i], lesson.X, most=2
    )
    lines = [
        worked(f"{kit.indexed('μ', i)}′", terms / gamma[i].sum(), equals=mu[i].squeeze()),
        *(stated(f"{kit.indexed('μ', other)}′", mu[other].squeeze()) for other in taught[1:]),
    ]
    marks = [*lesson.trails([lesson.start, mu]), *lesson.mean_marks(mu)]
    return kit.Page(
        _("The M step: move the means"),
        _("Each mean becomes the mean of all the rows, with each row weighted by its share γ."),
        [lesson.mixture_figure(replace(lesson.first, mu=mu), gamma, marks)],
        [kit.Formula(MEAN, lines, "9.34")],
        values={"means": lesson.in_table_units(mu)},
        quantities=lesson.printed_means("mixture μ", mu),
    )


def covariances(lesson: State) -> kit.Page:
    gamma = lesson.first_gamma
    taught = _taught(lesson)
    after = lesson.rounds[1].mixture
    i, Sigma = taught[0], maximize(lesson.X, gamma, lesson.first).Sigma

    def term(share: float, x: float) -> Expression:
        return fixed(share) * (given(x) - float(after.mu[i, 0])) ** 2

    terms = total_over(term, gamma[i], lesson.X[:, 0], most=2)
    is_single = Sigma.shape[1] == 1
    name = f"{kit.indexed('Σ', i)}′" + ("" if is_single else "[1, 1]")
    lines = [worked(name, terms / gamma[i].sum(), equals=Sigma[i, 0, 0])]
    whole = taught[1:] if is_single else taught if Sigma.shape[1] == 2 else taught[:1]
    lines += [stated(f"{kit.indexed('Σ', each)}′", Sigma[each].squeeze()) for each in whole]
    entries = {
        f"{kit.indexed('Σ', i)}′[{a + 1},{b + 1}]": each
        for (i, a, b), each in np.ndenumerate(Sigma[:3, :2, :2])
        if a <= b
    }
    is_widened = not np.allclose(Sigma.diagonal(0, 1, 2), after.Sigma.diagonal(0, 1, 2), atol=0)
    note = _("Where this is almost flat in some direction, it is widened a little.")
    return kit.Page(
        _("The M step: reshape the ellipses"),
        _("Each Σ becomes the weighted spread about the new mean."),
        [lesson.mixture_figure(after, gamma)],
        [kit.Formula(COVARIANCE, lines, "9.35")],
        values={"covariances": lesson.in_table_squares(after.Sigma)},
        quantities=lesson.printed("mixture Σ", entries),
        notes=[note] if is_widened else [],
    )


def weights(lesson: State) -> kit.Page:
    gamma, after = lesson.first_gamma, lesson.rounds[1].mixture
    names = {i: f"{kit.indexed('α', i)}′" for i in _taught(lesson)}
    lines = [
        worked(name, total_over(fixed, gamma[i]) / len(lesson.X), equals=fixed(after.alpha[i]))
        for i, name in names.items()
    ]
    return kit.Page(
        _("The M step: weigh the components"),
        _("Each α becomes the component's mean share of a row. That completes the first round."),
        [lesson.mixture_figure(after, gamma), share_bars("alpha", _("The weights α"), after.alpha)],
        [kit.Formula(WEIGHT, lines, "9.38")],
        values={"weights": after.alpha},
        quantities=lesson.printed("mixture α", {name: after.alpha[i] for i, name in names.items()}),
    )
