"""Ways of writing the same result that need no other run: a factor, an order, a sign, a length."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from algorithms.arrays import Floats
from gui.engine.run import Run
from gui.page.slips import Slip
from gui.practice.checking.claims import Claim
from gui.practice.checking.quantities import Series, has_bias
from gui.text import Text

MOST_DIRECTIONS = 30  # columns of a matrix that are paired off
MOST_FITTED = 40  # members of a series that the costlier forms are tried on


@dataclass(frozen=True)
class Cause:
    name: str
    words: Text = field(compare=False)
    cost: float = field(default=3, compare=False)  # in bits: a rarer cause needs more to show it

    @classmethod
    def of(cls, slip: Slip, cost: float = 3) -> "Cause":
        return cls(slip.value, slip.explanation, cost)


@dataclass(frozen=True, eq=False)
class Form:
    values: Floats  # a row for each way of lining ours up with the student's
    causes: tuple[Cause, ...] = ()
    fitted_bits: float = 0.0  # of the student's numbers, that went into choosing it


B_FIRST = Cause("b-first", Text("You put b before w. Here b comes last. Either is right."), 1)
TRANSPOSED = Cause("transposed", Text("Your rows are our columns."), 1)
ORDER = Cause("order", Text("These are our numbers in another order."), 1)
SIGN = Cause(
    Slip.SIGN.value,
    Text(
        "The signs are the opposite of ours. For a direction, such as an eigenvector, either "
        "sign is right."
    ),
    1,
)
UPHILL = Cause(
    "uphill",
    Text(
        "The size is right, but the sign is not. See which way round your errors are, and that "
        "the update subtracts the gradient."
    ),
    1,
)
DIRECTIONS = Cause(
    "directions",
    Text(
        "These are our vectors, with other signs or in another order. An eigenvector or an axis "
        "may point either way."
    ),
)
LENGTH = Cause(
    "length",
    Text(
        "The direction is ours, and only the length or the sign differs. For an eigenvector or "
        "LDA's w, that is the same answer."
    ),
)
HALF = Cause(
    "half",
    Text(
        "Yours is half of ours. Many books put ½ before the squared error. That halves the loss "
        "and the gradient, so a rate of η there is η/2 here."
    ),
    1,
)


def factors_for(run: Run) -> dict[Cause, float]:
    """What a student's number may be, as a multiple of ours."""
    m = max(len(run.samples), 2)
    factors = {}
    if run.lesson.counts_in_bits:
        factors[Cause.of(Slip.NATURAL_LOG, 1)] = math.log(2)
        factors[Cause.of(Slip.COMMON_LOG)] = math.log10(2)
    else:
        factors[Cause.of(Slip.BINARY_LOG, 5)] = 1 / math.log(2)
    summed = Text("Yours is m = {m} times ours: a sum, where ours is a mean.", m=m)
    mean = Text("Yours is ours divided by m = {m}: a mean, where ours is a sum.", m=m)
    half_sum = Text("Yours is m/2 times ours, with m = {m}: half the sum, and not the mean.", m=m)
    half_mean = Text("Yours is ours divided by 2m, with m = {m}: half the mean.", m=m)
    scatter = Text("Yours is m − 1 = {n} times ours: the sum has not been divided.", n=m - 1)
    divided = Text("Yours is ours divided by m − 1 = {n}, as a covariance is.", n=m - 1)
    return factors | {
        SIGN: -1.0,
        HALF: 0.5,
        Cause("sum", summed, 2): m,
        Cause("mean", mean, 2): 1 / m,
        Cause.of(Slip.N_FOR_N_MINUS_1): (m - 1) / m,
        Cause.of(Slip.N_MINUS_1_FOR_N): m / (m - 1),
        Cause("double", Text("Yours is twice ours.")): 2.0,
        Cause("half-sum", half_sum): m / 2,
        Cause("half-mean", half_mean): 1 / (2 * m),
        Cause("scatter", scatter): m - 1,
        Cause("divided", divided): 1 / (m - 1),
        Cause.of(Slip.PER_CENT): 100.0,
    }


def forms_of(
    ours: Floats, claim: Claim, series: Series, run: Run, factors: dict[Cause, float]
) -> Iterator[Form]:
    """`ours` has the axes (ways of lining up, entries, *series.shape)."""
    sharpness = np.nan_to_num(np.abs(claim.values) / claim.leeway, posinf=0)
    pivot = int(sharpness[: series.size].argmax())
    multiples = np.array(list(factors.values()))
    for arranged in _arrangements(ours, claim, series, run):
        if arranged.causes:
            yield arranged
        # One number rules out nearly every factor.
        misses = np.abs(np.outer(multiples, arranged.values[:, pivot]) - claim.values[pivot])
        for cause, possible in zip(factors, (misses <= claim.leeway[pivot]).any(1), strict=True):
            if possible:
                values = arranged.values * factors[cause]
                own = UPHILL if cause is SIGN and series.iterated else cause
                yield Form(values, (*arranged.causes, own), arranged.fitted_bits)
    if ours.shape[1] == 1 and series.size > 1 and len(ours) <= MOST_FITTED and not series.iterated:
        yield from _directions(ours[:, 0], claim)


def _arrangements(ours: Floats, claim: Claim, series: Series, run: Run) -> Iterator[Form]:
    def flat(values: Floats) -> Floats:
        return values.reshape(len(ours), -1)

    yield Form(flat(ours))
    if has_bias(series, run) and series.name in ("beta", "gradient", "hessian", "XtX", "Xty"):
        axes = (-2, -1) if series.name in ("hessian", "XtX") else (-1,)
        yield Form(flat(np.roll(ours, 1, axes)), (B_FIRST,))
    elif len(series.shape) == 1 and ours.shape[1] == 1 and 1 < series.size <= MOST_DIRECTIONS:
        ranks = np.argsort(np.argsort(claim.values))
        yield Form(
            np.sort(flat(ours))[:, ranks], (ORDER,), math.lgamma(series.size + 1) / math.log(2)
        )
    if len(series.shape) == 2:
        yield Form(flat(ours.swapaxes(-1, -2)), (TRANSPOSED,))


def _directions(ours: Floats, claim: Claim) -> Iterator[Form]:
    """Each of the student's vectors as a multiple of one of ours, as rows or as columns."""
    if not (np.isfinite(claim.values).all() and np.isfinite(ours).all()):
        return
    matrices = ours.reshape(len(ours), ours.shape[1], -1)
    bits = float(claim.bits(claim.rounding, np.isfinite(claim.values)).max())
    for columns in (matrices, matrices.swapaxes(1, 2)):
        _ways, length, count = columns.shape
        if length < 2 or count > MOST_DIRECTIONS:
            continue
        for order in ("C", "F")[: min(count, 2)]:
            theirs = claim.values.reshape((length, count), order=order)  # type: ignore[call-overload]
            sizes = np.linalg.norm(columns, axis=1, keepdims=True)
            units = columns / sizes
            nearest = np.abs(theirs.T @ units).argmax(axis=2)[:, np.newaxis]
            paired = np.take_along_axis(units, nearest, axis=2)
            is_one_each = (np.sort(nearest) == np.arange(count)).all(axis=2, keepdims=True)
            paired = np.where(is_one_each, paired, np.inf)
            along = (paired * theirs).sum(axis=1, keepdims=True)
            signs = np.sign(along)
            for cause, scale, fitted in (
                (DIRECTIONS, signs * np.take_along_axis(sizes, nearest, axis=2), count),
                (LENGTH, signs, count + bits / 2),
                (LENGTH, along, count * bits),
            ):
                values = paired * scale if order == "C" else (paired * scale).swapaxes(1, 2)
                if count > 1 or cause is LENGTH:
                    yield Form(values.reshape(len(ours), -1), (cause,), fitted)
