"""The pages of the paired t-test (section 2.4.2), from a mean and a standard deviation on."""

from algorithms.arrays import Floats
from algorithms.evaluation.significance import Spread
from gui import kit
from gui.lessons.evaluation.model_comparison import figures, tables
from gui.lessons.evaluation.model_comparison.state import State
from gui.page.arithmetic import absolute, fraction, given, root, stated, total_over, typed, worked
from gui.text import _

TAU = r"\tau_t = \left|\frac{\sqrt{k}\,\mu}{\sigma}\right|"
MOST_TERMS = 5


def spread_formulas(symbol: str, values: Floats, spread: Spread) -> list[kit.Formula]:
    k, most = len(values), MOST_TERMS if len(values) <= MOST_TERMS else 3
    mean = worked("μ", fraction(total_over(given, values, most=most), k), equals=spread.mu)
    terms = total_over(lambda value: (given(value) - spread.mu) ** 2, values, most=most)
    squares = float(spread.sigma**2 * (k - 1))
    deviation: list[kit.Working] = [
        worked("Σ", terms, equals=squares),
        worked("σ", root(fraction(squares, typed(k) - 1)), equals=spread.sigma),
    ]
    return [
        kit.Formula(rf"\mu = \frac{{1}}{{k}}\sum_i {symbol}", [mean]),
        kit.Formula(rf"\sigma^2 = \frac{{1}}{{k - 1}}\sum_i ({symbol} - \mu)^2", deviation),
    ]


def differences(lesson: State) -> kit.Page:
    test = lesson.test
    return kit.Page(
        _("Subtract, round by round"),
        _(
            "A hard round is hard for both models, so take the difference Δ of their errors in "
            "each. If they were equally good, Δ would scatter about 0."
        ),
        [figures.differences(lesson)],
        spread_formulas(r"\Delta_i", test.delta, Spread(test.mu, test.sigma)),
        values={"differences": test.delta, "mu": test.mu, "sigma": test.sigma},
    )


def _tau_formula(lesson: State) -> kit.Formula:
    test = lesson.test
    if test.sigma == 0:
        return kit.Formula(
            TAU, [_("Every round gives the same Δ, so σ = 0."), stated("τ", test.tau())]
        )
    ratio = fraction(root(len(test.delta)) * test.mu, test.sigma)
    return kit.Formula(TAU, [worked("τ", absolute(ratio), equals=test.tau())])


def t_test(lesson: State) -> kit.Page:
    test, alpha = lesson.test, lesson.alpha
    critical, degrees = test.critical_value(alpha), len(test.delta) - 1
    title = _("No significant difference")
    caption = _(
        "τ is below the critical value: chance alone gives such a gap with a probability above "
        "α. That does not prove that the two are equally good."
    )
    if test.is_significant(alpha):
        winner = lesson.a if test.mu < 0 else lesson.b
        title = _("Significantly better: {name}", name=winner.name)
        caption = _(
            "τ reaches the critical value: if the two were equally good, chance would give such "
            "a gap with a probability of at most α."
        )
    level = _("α = {alpha}, k − 1 = {degrees}:", alpha=kit.exact(alpha), degrees=degrees)
    shown = lesson.digits(critical)
    return kit.Page(
        title,
        caption,
        [figures.t_distribution(lesson)],
        [_tau_formula(lesson), kit.Formula(r"t_{\alpha/2,\,k-1}", [stated(level, critical)])],
        values={"critical_value": critical, "p": test.p_value()},
        quantities=[kit.Quantity("t critical", "t", critical, shown)],
        notes=[_("A: {a}; B: {b}", a=lesson.a.name, b=lesson.b.name)],
    )


def verdicts(lesson: State) -> kit.Page:
    return kit.Page(
        _("The same test against every model"),
        _(
            "Each bar is μ, give or take what chance could explain at α = {alpha}. A difference "
            "is significant where its bar misses 0, which is where p is at most α.",
            alpha=kit.exact(lesson.alpha),
        ),
        [figures.verdicts(lesson)],
        table=tables.tests(lesson),
        notes=[
            _(
                "The rounds reuse the same rows, so the test finds differences more often than α "
                "says, and the more so with many rounds or many pairs. Treat a narrow verdict "
                "with care."
            )
        ],
    )
