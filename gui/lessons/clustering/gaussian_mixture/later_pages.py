"""The pages after the first round: the likelihood rises, and the shares become clusters."""

import math
from dataclasses import replace

import numpy as np

from algorithms.clustering import mixture
from algorithms.clustering.mixture import Mixture, Round
from gui import kit
from gui.lessons.clustering.gaussian_mixture.first_round_pages import share_bars
from gui.lessons.clustering.gaussian_mixture.settings import ITERATIONS
from gui.lessons.clustering.gaussian_mixture.state import State
from gui.lessons.clustering.shared import closing
from gui.lessons.clustering.shared.clustering import cluster_name
from gui.lessons.clustering.shared.prototypes import K
from gui.page.arithmetic import fixed, largest, number, percentage, stated, total_over, worked
from gui.text import Text, _

LIKELIHOOD = r"LL(D) = \sum_{j=1}^{m} \ln \sum_{i=1}^{k} \alpha_i \, p(x_j \mid \mu_i, \Sigma_i)"
LIMIT = r"\gamma_{ji} \propto e^{-\|x_j - \mu_i\|^2 / (2\sigma^2)}"
SURE = 0.9  # a share from which a row counts as one component's
NARROWING = (4, 2, 1, 0.4, 0.1, 0.01)


def likelihood_chart(lesson: State, count: int) -> kit.Figure:
    """The start is left out: it can lie so low that the rest would look level."""
    values = [made.log_likelihood for made in lesson.rounds[1:]]
    return kit.iteration_chart(
        "LL",
        _("The log-likelihood"),
        kit.Axis.around("LL", values, 0.25),
        values[:count],
        len(values),
        iterations=range(1, count + 1),
        text=lesson.digits(values[count - 1]),
    )


def likelihood(lesson: State) -> kit.Page:
    start, made = lesson.rounds[:2]
    gamma, ln_p = mixture.expect(lesson.X, made.mixture)
    lines: list[kit.Working] = [
        [_("Before the round:"), stated("LL", start.log_likelihood)],
        [
            _("After it:", "a round"),
            worked("LL", total_over(number, ln_p), equals=made.log_likelihood),
        ],
    ]
    title = _("The rows have become likelier")
    caption = _(
        "The log-likelihood says how well the mixture explains the rows. No round of EM can "
        "lower it. The next round begins by sharing the rows out again, as here."
    )
    if math.isclose(made.log_likelihood, start.log_likelihood):
        title = _("The likelihood has not changed")
    elif made.log_likelihood < start.log_likelihood:
        title = _("The start was too narrow")
        caption = _(
            "Σ started below the floor that keeps a component from collapsing, and widening it has "
            "lowered the log-likelihood. From here on, no round of EM can lower it."
        )
    return kit.Page(
        title,
        caption,
        [lesson.mixture_figure(made.mixture, gamma), likelihood_chart(lesson, 1)],
        [kit.Formula(LIKELIHOOD, lines, "9.32")],
        values={"log_likelihood": made.log_likelihood},
    )


def _last_caption(lesson: State) -> str:
    if lesson.model.converged_:
        return _(
            "LL has all but stopped rising. Where it stops depends on the start, and is usually a "
            "local maximum."
        )
    return _("This is the last round that was asked for. LL is still rising.")


def later_round(lesson: State, made: Round) -> kit.Page:
    now, gamma = made.mixture, mixture.expect(lesson.X, made.mixture)[0]
    caption = _("The shares reshape the ellipses, and the ellipses change the shares.")
    lines = [stated(kit.indexed("μ", i), mu) for i, mu in enumerate(now.mu[:3])]
    return kit.Page(
        _("After round {n}", n=made.iteration),
        _last_caption(lesson) if made is lesson.rounds[-1] else caption,
        [lesson.mixture_figure(now, gamma), likelihood_chart(lesson, made.iteration)],
        [kit.Formula("", [stated("α", fixed(now.alpha)), *lines])],
        values={
            "weights": now.alpha,
            "means": lesson.in_table_units(now.mu),
            "covariances": lesson.in_table_squares(now.Sigma),
            "log_likelihood": made.log_likelihood,
        },
    )


def collapse(lesson: State) -> kit.Page:
    final, i = lesson.model.mixture_, lesson.collapsed[0]
    own = lesson.labels == i
    marks = [
        *lesson.outlines(final),
        lesson.points(lesson.labels, ~own, numbered=True),
        kit.spot("collapsed", lesson.on_canvas(final.mu[i]), cluster_name(i), color=kit.ALARM),
    ]
    line = _("Its rows: {rows}", rows=lesson.listed_rows(np.flatnonzero(own)) or "—")
    fewer = kit.Offer(Text("Try k = {k}", k=lesson.k - 1), (K.to(lesson.k - 1),))
    return kit.Page(
        _("{cluster} has collapsed", cluster=cluster_name(i)),
        _(
            "It has shrunk onto so few rows, or rows so alike, that it has no width in some "
            "direction. LL would grow without limit, and only a floor under Σ stops it. Such a "
            "high LL does not mean a good fit: use another start, or fewer components."
        ),
        [lesson.figure(marks, lesson.labels)],
        [kit.Formula(r"|\Sigma_i| \to 0 \;\Rightarrow\; LL(D) \to \infty", [line])],
        offers=[fewer] if lesson.k > 1 else [],
        alarm=True,
    )


def assign(lesson: State) -> kit.Page:
    final = lesson.model.mixture_
    gamma = mixture.expect(lesson.X, final)[0]
    j = int(gamma.max(axis=0).argmin())
    row = lesson.samples.row_label(j)
    label = int(lesson.labels[j])
    shares = gamma[:, j]
    greatest = largest(*map(fixed, np.sort(np.append(shares, 0))[::-1][: min(max(lesson.k, 2), 3)]))
    line: kit.Working = [
        worked(f"γ({row}, {label + 1})", greatest, equals=fixed(shares[label])),
        "→",
        cluster_name(label),
    ]
    marks = [
        *lesson.outlines(final),
        lesson.points(lesson.labels),
        kit.Label("row", lesson.canvas.xy[j], _("row {row}", row=row), color=kit.FOCUS, bold=True),
    ]
    title = _("The shares of row {row}", row=row)
    return kit.Page(
        _("From shares to clusters"),
        _(
            "Each row goes to the component with its greatest share. Row {row} is the least sure.",
            row=row,
        ),
        [lesson.figure(marks, lesson.labels), share_bars("gamma", title, shares, [label])],
        [kit.Formula(r"\lambda_j = \arg\max_i \gamma_{ji}", [line], "9.31")],
    )


def limit(lesson: State, factor: float) -> kit.Page:
    """Round, equal components on the final means, with that share of the rows' own variance."""
    mu = lesson.model.means_
    balls = Mixture.of_balls(mu, factor * mixture.variance_about(lesson.X, mu))
    gamma = mixture.expect(lesson.X, balls)[0]
    sure = percentage(np.mean(gamma.max(axis=0) > SURE))
    lines = [stated("σ²", balls.Sigma[0, 0, 0]), stated(_("Rows with a γ above 0.9:"), sure)]
    caption = _("Suppose that all components were round and alike, and let them narrow.")
    figure = lesson.mixture_figure(balls, gamma)
    if factor == NARROWING[-1]:
        caption = _(
            "With round, equal components that narrow to points, each row goes wholly to its "
            "nearest mean, and the M step takes plain means. That is k-means."
        )
        figure = replace(figure, marks=[*lesson.cells(mu), *figure.marks])
    return kit.Page(_("k-means is the limit"), caption, [figure], [kit.Formula(LIMIT, lines)])


def result(lesson: State) -> kit.Page:
    model, hint = lesson.model, _("Drag a starting point")
    caption = _("Each cluster has its own size, shape and direction, and each row its chances.")
    if lesson.collapsed:
        caption = _("A component has collapsed, so do not trust these clusters.")
    elif lesson.misses_the_classes:
        caption = _(
            "These are not the table's classes. A Gaussian fits only a group like an ellipse."
        )
    means = [*lesson.mean_marks(model.means_), *lesson.start_handles(named=False)]
    marks = [*lesson.outlines(model.mixture_), lesson.points(lesson.labels, numbered=True), *means]
    goes_on = not model.converged_ and model.iterations < ITERATIONS.high
    more = kit.Offer(Text("Let it run on"), (ITERATIONS.to(int(ITERATIONS.high)),))
    return closing.result(
        lesson,
        _("The clusters of the mixture"),
        caption,
        [lesson.figure(marks, lesson.labels, hint)],
        lines=[stated("LL", model.log_likelihood_)],
        offers=[more] if goes_on else [],
        alarm=bool(lesson.collapsed),
    )
