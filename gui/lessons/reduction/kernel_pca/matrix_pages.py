"""The first pages of the kernel PCA lesson: the kernel, its matrix, and the centring."""

from algorithms.reduction.pca import PCA
from gui import kit
from gui.lessons.reduction.kernel_pca import figures
from gui.lessons.reduction.kernel_pca.state import State
from gui.page.arithmetic import Expression, exp, given, number, stated, total_over, typed, worked
from gui.text import _

KERNEL_LATEX = {
    "rbf": r"\kappa(x, x') = \exp({-}\gamma\,\|x - x'\|^2)",
    "polynomial": r"\kappa(x, x') = (\gamma\,x^{\mathrm{T}}x' + c)^p",
    "sigmoid": r"\kappa(x, x') = \tanh(\gamma\,x^{\mathrm{T}}x' + c)",
    "linear": r"\kappa(x, x') = x^{\mathrm{T}}x'",
}
CENTRING_LATEX = r"\tilde{K}_{ij} = K_{ij} - \bar{K}_i - \bar{K}_j + \bar{K}"


def straight(lesson: State, plain: PCA) -> kit.Page:
    """What plain PCA makes of the data. It is shown before the kernel matrix exists."""
    samples, shown, w = lesson.samples, lesson.canvas.shown, plain.components_[0]
    dial = kit.Dial.about(lesson.canvas, plain.mean_[shown])
    z = plain.embedding_[:, :1]
    line = worked("z", kit.weighted_sum(w, samples.X[0] - plain.mean_), equals=z[0, 0])
    return kit.Page(
        _("What a straight axis can do"),
        _(
            "Plain PCA drops the points onto straight axes, so groups that curl round each "
            "other land on top of each other."
        ),
        [
            lesson.data_figure(dial.shadows(w[shown], kit.MODEL) if lesson.is_planar else []),
            lesson.aside(lesson.coordinates_figure(_("After plain PCA"), z)),
        ],
        [kit.Formula(r"z = w^{\mathrm{T}}(x - \mu)", [kit.for_row(samples.row_label(0)), line])],
    )


def kernel(lesson: State) -> kit.Page:
    row = lesson.followed
    shaded = figures.similarity(lesson, row, figures.width_marks(lesson))
    kappa = worked("κ", *_kernel_stages(lesson, row), equals=lesson.K[row, lesson.partner(row)])
    return kit.Page(
        _("The kernel compares two rows"),
        _(
            "κ stands for an inner product in a larger space that we never have to visit. "
            "The shading is κ between row {row} and every other place.",
            row=lesson.samples.row_label(row),
        ),
        [shaded, lesson.aside(figures.profile(lesson, row, lesson.K[row], "κ"))],
        [kit.Formula(KERNEL_LATEX[lesson.model.kernel], [*kernel_givens(lesson, row), kappa])],
        values={"gamma": lesson.model.gamma_},
    )


def _kernel_stages(lesson: State, row: int) -> list[Expression]:
    model, other = lesson.model, lesson.partner(row)
    if model.kernel == "linear":
        return [given(lesson.samples.X[row]) @ given(lesson.samples.X[other])]
    scaled = typed(model.gamma_) * lesson.arguments(row)[other]
    if model.kernel == "polynomial":
        return [(scaled + typed(model.coef0)) ** model.degree]
    return [exp(-scaled)] if lesson.is_rbf else []


def filling(lesson: State, share: float) -> kit.Page:
    row = lesson.row_at(share)
    caption = _("Each row is compared with all the others, which fills one line of K.")
    if share == 1:
        caption = _("K holds κ for every pair of rows. From here on, PCA needs nothing else.")
    entry = stated("κ", lesson.K[row, lesson.partner(row)])
    latex = r"K_{ij} = \kappa(x_i, x_j) = \phi_i^{\mathrm{T}}\phi_j"
    formulas = [kit.Formula(latex, [for_pair(lesson, row), entry], "10.23")]
    if lesson.is_by_hand and share == 1:
        formulas.append(kit.Formula("", [stated("K", lesson.K)]))
    matrix = figures.matrix(lesson, _("The kernel matrix"), lesson.K, share)
    return kit.Page(
        _("The kernel matrix"),
        caption,
        [matrix, lesson.aside(figures.similarity(lesson, row))],
        formulas,
        values={"row": lesson.samples.rows[row] + 1, "similarities": lesson.K[row]},
    )


def centre(lesson: State) -> kit.Page:
    row, centred = lesson.followed, lesson.K_tilde[lesson.followed]
    entry, first, second, grand = map(number, lesson.centring_terms())
    means = _mean_lines(lesson) if lesson.is_by_hand else []
    line = worked("", entry - first - second + grand, equals=centred[lesson.partner(row)])
    matrix = figures.matrix(lesson, _("The centred kernel matrix"), lesson.K_tilde)
    profile = figures.profile(lesson, row, centred, _("centred κ"), _("before"))
    return kit.Page(
        _("Centre the unseen points"),
        _(
            "PCA needs the mean at the origin. Taking away K's row and column means, and "
            "adding back its overall mean, does just that in the larger space."
        ),
        [matrix, lesson.aside(profile)],
        [kit.Formula(CENTRING_LATEX, [for_pair(lesson, row), *means, line])],
        values={"centred_similarities": centred},
    )


def _mean_lines(lesson: State) -> list[kit.Working]:
    K, row = lesson.K, lesson.followed
    averaged = {
        _("mean of row {row}", row=lesson.samples.row_label(each)): K[each]
        for each in (row, lesson.partner(row))
    }
    averaged[_("mean of K")] = K.mean(axis=1)
    return [
        worked(name, total_over(number, values) / len(K), equals=values.mean())
        for name, values in averaged.items()
    ]


def for_pair(lesson: State, row: int) -> str:
    first, second = map(lesson.samples.row_label, (row, lesson.partner(row)))
    return _("For rows {first} and {second}:", first=first, second=second)


def kernel_givens(lesson: State, row: int) -> list[kit.Working]:
    """What goes into κ between a row and its partner."""
    model, (x, other) = lesson.model, lesson.samples.X[[row, lesson.partner(row)]]
    lines: list[kit.Working] = [for_pair(lesson, row), ["x =", given(x)], ["x′ =", given(other)]]
    if model.kernel == "linear":
        return lines
    name = "‖x − x′‖² =" if lesson.is_rbf else "xᵀx′ ="
    constants = f"γ = {kit.exact(model.gamma_)}"
    if not lesson.is_rbf:
        constants += f",  c = {kit.exact(model.coef0)}"
    if model.kernel == "polynomial":
        constants += f",  p = {model.degree}"
    return [*lines, [name, number(model.argument_between(x, other))], constants]
