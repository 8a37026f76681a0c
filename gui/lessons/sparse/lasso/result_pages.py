"""The closing pages of the lasso lesson: where it is unsteady, and the model."""

import numpy as np

from algorithms.arrays import Floats, Integers
from algorithms.linear.iteration import Outcome
from algorithms.linear.scaling import Scaling
from algorithms.sparse.active_set import minimum
from algorithms.sparse.squares import Squares
from gui import kit
from gui.kit.named_weights import NamedWeights
from gui.kit.regression import Scores, fit_figure, linear_text
from gui.lessons.sparse.lasso.plane import ZERO_LINES
from gui.lessons.sparse.lasso.settings import L1, STANDARDIZE
from gui.lessons.sparse.lasso.state import State
from gui.page.arithmetic import fixed, number, stated, worked
from gui.text import Listing, Text, _

RESAMPLES = 30
UNLIKE_DEVIATIONS = 3  # a ratio beyond which units sway the penalty


def resampled(lesson: State, pair: Integers) -> list[Squares]:
    """The error over the two weights on bootstrap samples, with the other weights held."""
    X, held = lesson.model.scaling_.apply(lesson.samples.X), lesson.best.copy()
    held[pair] = 0
    both, rest = X[:, pair], lesson.samples.values - X @ held
    random = np.random.default_rng(0)
    draws = (random.integers(len(X), size=len(X)) for _resample in range(RESAMPLES))
    return [Squares.of(both[rows], rest[rows]) for rows in draws]


def correlated(lesson: State, pair: Integers, errors: list[Squares]) -> kit.Page:
    lasso = np.array([minimum(f, lesson.l1, np.zeros(2)).w for f in errors])
    ridge = np.array([f.ridge(lesson.l1) for f in errors])
    first, second = (lesson.samples.names[j] for j in pair)

    def dots(name: str, weights: Floats, style: int) -> kit.Points:
        return kit.Points(f"fits {style}", weights, np.full(RESAMPLES, style), legend=name)

    marks = [*ZERO_LINES, dots(_("ridge"), ridge, 0), dots("LASSO", lasso, 1)]
    x, y = (
        kit.Axis.around(lesson.symbol("w", j), np.append(weights, 0))
        for j, weights in zip(pair, np.vstack([lasso, ridge]).T, strict=True)
    )
    kept = lasso != 0
    outcomes = {
        _("only “{name}”", name=first): kept[:, 0] & ~kept[:, 1],
        _("only “{name}”", name=second): ~kept[:, 0] & kept[:, 1],
        _("both"): kept.all(axis=1),
        _("neither"): ~kept.any(axis=1),
    }
    rows = [
        kit.TableRow([name, str(found.sum())]) for name, found in outcomes.items() if found.any()
    ]
    return kit.Page(
        _("Alike features make the choice unsteady"),
        _(
            "“{first}” and “{second}” say nearly the same, so chance has a large say in how LASSO "
            "shares the weight between them. A weight of 0 does not prove a feature useless.",
            first=first,
            second=second,
        ),
        [kit.Figure("resamples", _("Fits to {n} bootstrap samples", n=RESAMPLES), x, y, marks)],
        [kit.Formula("", [stated(_("Correlation"), fixed(lesson.f.correlations[tuple(pair)]))])],
        kit.Table([_("LASSO keeps"), _("times")], rows),
    )


def result(lesson: State) -> kit.Page:
    model, samples = lesson.model, lesson.samples
    kept, scores = np.flatnonzero(model.coef_), Scores.of(model, samples)
    names = [samples.names[j] for j in kept]
    standard = Scaling.standard(samples.X)
    means = np.array([kit.shown_centre(standard, j) for j in range(len(model.coef_))])
    height = number(lesson.f.y_mean) - kit.weighted_sum(model.coef_ * (means != 0), means)
    lines: list[kit.Working] = [
        worked("b", height, equals=model.intercept_),
        f"y ≈ {linear_text(model.coef_[kept], names, model.intercept_, lesson.digits)}",
    ]
    formulas = [kit.Formula("", lines), scores.formula()]
    if (plain := Scores.of(lesson.least_squares, samples).test) and scores.test:
        rivals = (("LASSO", scores.test), (_("no penalty"), plain))
        tested = [
            stated(_("Held-out R², {name}", name=name), fixed(each.r2)) for name, each in rivals
        ]
        formulas[1] = kit.Formula("", tested)
    dropped = [name for name, w in zip(samples.names, model.coef_, strict=True) if w == 0]
    caption = _("The weights are in the data's own units, and b is not penalised.")
    notes = [_("Dropped: {names}", names=Listing(dropped))] if dropped else []
    offers = []
    lengths = lesson.f.lengths[lesson.f.XtX.diagonal() > 0]
    if lesson.l1 > 0 and lengths.max() > UNLIKE_DEVIATIONS * lengths.min():
        notes.append(_("The features' scales differ, and the penalty is hardest on the smallest."))
        changes = (STANDARDIZE.to(True), L1.to(None))  # the old λ was for other units
        offers.append(kit.Offer(Text("Standardise the features"), changes))
    elif model.l1 is not None:
        offers.append(kit.Offer(Text("Choose λ by cross-validation"), (L1.to(None),)))
    title = _("LASSO keeps {n} of {total} {total:feature|features}", n=len(kept), total=len(means))
    if model.outcome_ is not Outcome.CONVERGED:
        title = _("Stopped short of the minimum")
    page = kit.Page(
        title,
        caption,
        [fit_figure(lesson.canvas, model.predict)],
        formulas,
        values={"w": model.coef_, "b": model.intercept_},
        notes=notes,
        offers=offers,
    )
    return NamedWeights.of(lesson, model.coef_).added_to(page, lesson)
