"""The opening of the logistic lesson: from a line placed by hand to its cross-entropy."""

from dataclasses import replace

from algorithms.arrays import Floats
from algorithms.linear import cross_entropy, two_class
from gui import kit
from gui.lessons.linear.logistic.figures import P1_AXIS, ScorePlot, boundary_figure
from gui.lessons.linear.logistic.state import HandLine, State
from gui.lessons.linear.shared.settings import START
from gui.page.arithmetic import (
    Expression,
    Worked,
    exp,
    fraction,
    ln,
    named,
    number,
    product_over,
    total_over,
    worked,
)
from gui.text import Text, _

REACH = 4.0  # of the axis of scores
SIGMOID_LATEX = r"p_1 = \frac{1}{1 + e^{-z}}"


def sigmoid_line(z: float, p1: float) -> Worked:
    return worked("p₁", fraction(1, 1 + exp(-z)), equals=p1)


def _ratio(z: Floats) -> Expression:
    """p₁ / p₀ for the first row."""
    return fraction(two_class.sigmoid(z[0]), two_class.sigmoid(-z[0]))


def _first_row(lesson: State, latex: str, line: Worked, equations: str = "") -> kit.Formula:
    return kit.Formula(latex, [kit.for_row(lesson.samples.row_label(0)), line], equations)


def _plot(line: HandLine, *, names_first_row: bool = True) -> ScorePlot:
    return ScorePlot(line.canvas, line.z, REACH, names_first_row)


def _canvas(line: HandLine, *extra: kit.Mark, shaded: bool = True) -> kit.Figure:
    grips = kit.grip_handles(line.canvas, line.grips)
    hint = _("Drag the pink {count:grip|grips} to move the line", count=len(grips))
    return boundary_figure(line.canvas, line.beta, [*extra, *grips], shaded=shaded, hint=hint)


def score(lesson: State) -> kit.Page:
    line = HandLine(lesson)
    working = worked("z", kit.weighted_sum(line.w, lesson.samples.X[0], line.b), equals=line.z[0])
    return kit.Page(
        _("A line gives every point a score"),
        _(
            "This line is only a guess. The score z is zero on it, positive on the side of "
            "“{positive}”, and larger in size the further a point lies from it.",
            positive=lesson.samples.classes[1],
        ),
        [_canvas(line, kit.row_name(lesson.samples, lesson.canvas.xy), shaded=False)],
        [_first_row(lesson, r"z = w^{\mathrm{T}}x + b", working)],
        values={"beta": line.beta, "z": line.z},
    )


def unit_step(lesson: State) -> kit.Page:
    line = HandLine(lesson)
    latex = r"y = \begin{cases} 0, & z < 0 \\ 0.5, & z = 0 \\ 1, & z > 0 \end{cases}"
    return kit.Page(
        _("From a score to a class"),
        _(
            "Each row stands at its score and its label. A unit step turns z into a class, but "
            "it is flat on both sides, so it has no slope to learn from."
        ),
        [_plot(line, names_first_row=False).unit_step(), _canvas(line, shaded=False)],
        [kit.Formula(latex, [], "3.16")],
    )


def sigmoid(lesson: State) -> kit.Page:
    line = HandLine(lesson)
    p1 = two_class.sigmoid(line.z)
    return kit.Page(
        _("Soften the step into a sigmoid"),
        _(
            "The sigmoid squeezes any score between 0 and 1, so it can be read as the "
            "probability of “{positive}”. On the line it is one half.",
            positive=lesson.samples.classes[1],
        ),
        [_plot(line).on_curve(_("Sigmoid"), P1_AXIS, two_class.sigmoid), _canvas(line)],
        [_first_row(lesson, SIGMOID_LATEX, sigmoid_line(line.z[0], p1[0]), "3.17, 3.18")],
        values={"p1": p1},
    )


def odds(lesson: State) -> kit.Page:
    line, name = HandLine(lesson), "p₁ / p₀"
    values = two_class.odds(line.z)
    curve = _plot(line).on_curve(_("Odds"), kit.Axis(name, -1.5, 21), two_class.odds)
    working = worked("", _ratio(line.z), equals=values[0])
    return kit.Page(
        _("The odds"),
        _(
            "The odds say how many times likelier “{positive}” is than “{negative}”. "
            "Each unit of z multiplies them by e.",
            positive=lesson.samples.classes[1],
            negative=lesson.samples.classes[0],
        ),
        [curve, _canvas(line)],
        [_first_row(lesson, r"\frac{p_1}{1 - p_1} = e^{z}", working, "3.20")],
        values={"odds": values[0]},
    )


def log_odds(lesson: State) -> kit.Page:
    line = HandLine(lesson)
    axis = kit.Axis("ln(p₁ / p₀)", -1.1 * REACH, 1.1 * REACH)
    values = two_class.log_odds(line.z)
    curve = _plot(line).on_curve(_("Log odds"), axis, two_class.log_odds)
    working = worked("", ln(_ratio(line.z)), equals=values[0])
    latex = r"\ln\frac{p_1}{1 - p_1} = w^{\mathrm{T}}x + b"
    return kit.Page(
        _("The log odds are linear"),
        _(
            "Taking the logarithm straightens the curve and gives z back: this is linear "
            "regression on the log odds."
        ),
        [curve, _canvas(line)],
        [_first_row(lesson, latex, working, "3.19, 3.21, 3.22")],
        values={"log_odds": values[0]},
    )


def likelihood(lesson: State) -> kit.Page:
    line = HandLine(lesson)
    y = lesson.samples.y
    axis = replace(P1_AXIS, label="p(y | x)")
    title = _("Probability of the true class")
    curves = _plot(line, names_first_row=False).by_class(title, axis, cross_entropy.row_likelihoods)
    factors = cross_entropy.row_likelihoods(line.z, y)
    logarithm = -cross_entropy.row_losses(line.z, y).sum()
    product = number(cross_entropy.likelihood(line.z, y))
    if logarithm <= -700:  # a product of thousands of probabilities is below the smallest float
        product = named(f"exp({lesson.digits(logarithm)})", product.value)
    working = worked("L", product_over(number, factors, most=4), equals=product)
    return kit.Page(
        _("How likely are the true labels?"),
        _(
            "Each row gets some probability for its own class. Their product is the "
            "likelihood, and a better line makes it larger."
        ),
        [curves, _canvas(line)],
        [
            kit.Formula(r"p(y_i \mid x_i) = y_i\,p_1 + (1 - y_i)\,p_0", [], "3.26"),
            kit.Formula(r"L = \prod_i p(y_i \mid x_i)", [working]),
        ],
        values={"log_likelihood": logarithm},
    )


def loss(lesson: State) -> kit.Page:
    line = HandLine(lesson)
    axis = kit.Axis("−ln p(y | x)", -0.08 * REACH, 1.05 * REACH)
    losses = cross_entropy.row_losses(line.z, lesson.samples.y)
    curves = _plot(line, names_first_row=False).by_class(
        _("Each row's loss"), axis, cross_entropy.row_losses
    )
    working = worked("ℓ", total_over(number, losses, most=4), equals=losses.sum())
    start = tuple(float(f"{each:.6g}") for each in lesson.scaling.to_scaled_units(line.beta))
    return kit.Page(
        _("The loss: cross-entropy"),
        _(
            "Minus the log of the likelihood is a sum, in which a confident mistake costs "
            "dearly. Training makes it as small as it can."
        ),
        [curves, _canvas(line)],
        [kit.Formula(r"\ell = {-}\ln L = -\sum_i \ln p(y_i \mid x_i)", [working], "3.25")],
        values={"loss": losses.sum()},
        offers=[kit.Offer(Text("Start training from my line"), (START.to(start),))],
    )
