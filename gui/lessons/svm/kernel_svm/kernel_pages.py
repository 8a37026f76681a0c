"""The first half of the lesson: from a lift that can be seen to a kernel that needs none."""

from algorithms.svm.lifting import least_eigenvalue, lifted_inner_product, onto_saddle, products
from gui import kit
from gui.lessons.svm.kernel_svm import figures
from gui.lessons.svm.kernel_svm.state import State
from gui.lessons.svm.shared import expansion
from gui.lessons.svm.shared.expansion import inner_product
from gui.lessons.svm.shared.kernel_choice import KERNEL_NAMES
from gui.lessons.svm.shared.street import hull_marks
from gui.page.arithmetic import brackets, given, stated, worked
from gui.text import Text, _

PRODUCTS_LATEX = r"\phi(x) = (x_1x_1,\ x_1x_2,\ x_2x_1,\ x_2x_2)"
TRICK_LATEX = r"\kappa(x, z) = \phi(x)^{\mathrm{T}}\phi(z) = (x^{\mathrm{T}}z)^2"
KERNEL_CAPTIONS = {
    "linear": Text("The plain inner product lifts nothing, so the boundary stays straight."),
    "polynomial": Text(
        "Its φ holds the products of d features, so the boundary is a curve of degree d. With "
        "c = 0 and an even d, it cannot tell x from −x."
    ),
    "gaussian": Text(
        "κ is 1 at the row itself and fades with distance: a bump of width σ. Its φ has "
        "infinitely many coordinates, and is never computed."
    ),
    "laplacian": Text(
        "κ is 1 at the row itself and fades with distance, like the Gaussian kernel but with a "
        "sharp peak and a longer tail."
    ),
    "sigmoid": Text("κ is a soft step from −1 to 1, like the output of a neuron."),
}


def hulls(lesson: State) -> kit.Page:
    canvas = lesson.canvas
    return kit.Page(
        _("Will a line do?"),
        _("A line can separate two classes only if the hulls around them do not overlap."),
        [canvas.figure([*hull_marks(canvas), canvas.points()])],
        [kit.Formula(expansion.LINE_LATEX)],
    )


def lift(lesson: State, risen: float) -> kit.Page:
    phi = lesson.lift.phi
    x1, x2, height = phi(lesson.X[:1])[0]
    latex, third = r"\phi(x) = (x_1,\ x_2,\ x_1^2 + x_2^2)", given(x1) ** 2 + given(x2) ** 2
    if phi is onto_saddle:
        latex, third = r"\phi(x) = (x_1,\ x_2,\ x_1x_2)", given(x1) * given(x2)
    lines: list[kit.Working] = [
        kit.for_row(lesson.samples.row_label(0)),
        worked("φ₃", third, equals=height),
    ]
    return kit.Page(
        _("Lift the rows into three dimensions"),
        _("Each row keeps its place on the floor, and gets a height made from its own features."),
        [figures.lifted(lesson, risen)],
        [kit.Formula(latex, lines)],
    )


def plane(lesson: State) -> kit.Page:
    right, count = lesson.lift.right, len(lesson.lift.rows)
    title = _("Up here, a plane separates them")
    caption = _(
        "The model is as linear as before, but in φ(x). Seen from above, the plane's cut is "
        "a curve."
    )
    if right < count:
        title = _("Up here, a plane does the cutting")
        caption = _(
            "The model is as linear as before, but in φ(x). This plane still leaves {wrong} "
            "{wrong:row|rows} on the wrong side, so a richer φ is worth trying.",
            wrong=count - right,
        )
    line = kit.accuracy_line(right, count, _("Rightly classified"))
    return kit.Page(
        title,
        caption,
        [figures.lifted(lesson, 1, with_plane=True), figures.cut_from_above(lesson)],
        [kit.Formula(r"f(x) = w^{\mathrm{T}}\phi(x) + b", [line], "6.19")],
        values={"accuracy": right / count},
    )


def _pair_line(lesson: State) -> str:
    first, second = map(lesson.samples.row_label, (0, lesson.partner))
    return _("x is row {first}, and z is row {second}:", first=first, second=second)


def trick(lesson: State) -> kit.Page:
    x, z = lesson.pair[:, lesson.canvas.shown]
    kappa = lifted_inner_product(x, z)
    lines: list[kit.Working] = [
        _pair_line(lesson),
        worked("φ(x)ᵀφ(z)", inner_product(products(x), products(z)), equals=kappa),
        worked("(xᵀz)²", brackets(inner_product(x, z)) ** 2, equals=kappa),
    ]
    latex = PRODUCTS_LATEX if len(x) == 2 else r"\phi(x) = x^2"
    return kit.Page(
        _("The kernel trick"),
        _(
            "Training needs only inner products of lifted rows. Here φ takes all products of the "
            "features shown, and squaring xᵀz gives the same number with no lifting at all."
        ),
        [figures.pair(lesson)],
        [kit.Formula(latex), kit.Formula(TRICK_LATEX, lines, "6.22")],
        values={"kappa": kappa},
    )


def kernel(lesson: State) -> kit.Page:
    chosen = lesson.model.kernel_
    lines = [_pair_line(lesson), *expansion.kernel_lines(chosen, *lesson.pair)]
    return kit.Page(
        str(KERNEL_NAMES[chosen.name]),
        str(KERNEL_CAPTIONS[chosen.name]),
        [figures.similarity(lesson)],
        [kit.Formula(expansion.KERNEL_LATEX[chosen.name], lines)],
    )


def matrix(lesson: State) -> kit.Page:
    least = least_eigenvalue(lesson.matrix)
    title = _("The kernel matrix")
    caption = _(
        "κ for every pair of rows, class by class, is all that training sees of the features. "
        "By theorem 6.1, a true kernel never gives it an eigenvalue below 0."
    )
    if least < 0:
        title = _("Not a true kernel")
        caption = _(
            "This matrix has an eigenvalue below 0, so by theorem 6.1 no φ has these inner "
            "products. SMO still stops, but perhaps not at the best α."
        )
    return kit.Page(
        title,
        caption,
        [figures.matrix(lesson)],
        [kit.Formula(r"K_{ij} = \kappa(x_i, x_j)", [stated(_("Least eigenvalue"), least)])],
        values={"least_eigenvalue": least},
    )
