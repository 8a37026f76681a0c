"""What "Try it first" asks in the LDA lesson."""

from gui import kit
from gui.lessons.linear.lda import figures
from gui.lessons.linear.lda.direction_pages import PROJECTION_LATEX
from gui.lessons.linear.lda.state import FOUR_ANGLES, State
from gui.text import _


def mean(lesson: State) -> kit.Question:
    figure = figures.canvas_figure(lesson, [lesson.canvas.points(dimmed=lesson.samples.y != 1)])
    return kit.ClickSpot(
        _(
            "Where is the mean of “{name}”? Click on the canvas, or type its coordinates.",
            name=lesson.samples.classes[1],
        ),
        _("It is the balance point: average each coordinate over the class's points."),
        [figure],
        figure=figure.key,
        spot=kit.Point.of(lesson.centre(1)),
        reach=kit.Point(0.07 * figure.x.length, 0.07 * figure.y.length),
    )


def best_angle(lesson: State) -> kit.Question:
    marks = [*figures.ellipses(lesson), lesson.canvas.points()]
    for angle in FOUR_ANGLES:
        projection = lesson.turned(angle)
        marks += [
            figures.axis_line(projection, f"line {angle}", dashed=True),
            kit.Label(f"angle {angle}", projection.tip, f"{angle}°", color=kit.FOCUS, bold=True),
        ]
    return kit.ChooseOne(
        _("Along which of these four directions are the classes best separated?"),
        _("Look for a long gap between the centres and little spread along the line."),
        [figures.canvas_figure(lesson, marks)],
        options=[f"{angle}°" for angle in FOUR_ANGLES],
        right=list(map(FOUR_ANGLES.index, lesson.best_of_four())),
    )


def threshold(lesson: State) -> kit.Question:
    projection = lesson.chosen()
    first, second = map(lesson.digits, projection.centres)
    return kit.TypeNumber(
        _("Where should the line be cut? Give the value of wᵀx."),
        _("Halfway between the two projected means."),
        [
            figures.canvas_figure(lesson, figures.slid_points(lesson, projection)),
            figures.histogram(projection),
        ],
        formulas=[kit.Formula("", [f"wᵀμ₀ = {first}", f"wᵀμ₁ = {second}"])],
        value=projection.midpoint,
        slack=10.0**-lesson.digits.decimals,
    )


def decision(lesson: State) -> kit.Question:
    projection, digits = lesson.optimum(), lesson.digits
    spot = kit.spot("query", lesson.on_canvas(lesson.sample), "?")
    marks = [*figures.axis_marks(projection), lesson.canvas.points(), spot]
    givens: list[kit.Working] = [
        f"w = {digits.vector(projection.w)}",
        f"x = {digits.vector(lesson.sample)}",
        *kit.left_out_terms("w·x", projection.w * lesson.sample),
        f"{_('Threshold')}:  t = {digits(projection.midpoint)}",
    ]
    # Near the threshold, the rounded numbers may fall on its other side.
    from_page = kit.score_as_shown(projection.w, -projection.midpoint, lesson.sample, digits)
    return kit.class_question(
        lesson.samples,
        _("Which class does the new sample get?"),
        _("Work out wᵀx. Below t it is “{name}”.", name=lesson.samples.classes[1]),
        [figures.canvas_figure(lesson, marks), figures.histogram(projection, threshold=True)],
        {lesson.prediction, int(from_page < 0)},
        [kit.Formula(PROJECTION_LATEX, givens)],
    )
