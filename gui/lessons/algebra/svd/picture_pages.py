"""The pages of the SVD lesson that rebuild a handwritten digit, layer by layer."""

import numpy as np

from gui import kit
from gui.lessons.algebra.svd import figures
from gui.lessons.algebra.svd.settings import RANK, SIDE
from gui.lessons.algebra.svd.state import State
from gui.page.arithmetic import (
    Expression,
    beside,
    named,
    number,
    root,
    stated,
    total,
    typed,
    worked,
)
from gui.text import _

SUM = r"B_k = \sum_{i=1}^{k} \sigma_i u_i v_i^{\mathrm{T}}"
ERROR = r"\|B - B_k\| = \sqrt{\sum_{i > k} \sigma_i^2}"
LAYER_SIZE = 2 * SIDE + 1  # u, v and σ


def whole(lesson: State) -> kit.Page:
    rank = stated(_("rank of B"), lesson.picture_factors.rank)
    return kit.Page(
        _("A picture is a matrix too"),
        _(
            "This digit is an 8 × 8 matrix B of ink values. Its SVD splits it into layers, "
            "each one column times one row, with the heaviest first."
        ),
        [figures.ink_values(lesson.picture), figures.singular_values(lesson)],
        [kit.Formula(r"B = \sum_i \sigma_i u_i v_i^{\mathrm{T}}", [rank])],
        values={"picture": lesson.picture, "singular_values": lesson.picture_factors.sigma},
    )


def layer(lesson: State, k: int) -> kit.Page:
    if k == 1:
        caption = _(
            "The first layer is the column u₁ times the row v₁ᵀ: all its rows are alike but "
            "for a factor."
        )
    elif k < lesson.picture_factors.rank:
        caption = _("Each further layer adds ink in some places and takes it away in others.")
    else:
        caption = _("The remaining singular values are 0, so the picture is now exact.")
    return _rebuilt(lesson, k, _("Layer {k}", k=k), caption, _sum_of_layers(lesson, k))


def chosen(lesson: State) -> kit.Page:
    k, model = lesson.settings[RANK], lesson.picture_model
    caption = _(
        "With k = {k}, {share} of the sum of squares is kept, in {count} numbers against the "
        "picture's 64. The larger a picture, the more a few layers save.",
        k=k,
        share=kit.percent(1 - (model.error(k) / model.error(0)) ** 2),
        count=k * LAYER_SIZE,
    )
    size = worked(_("numbers stored"), k * (typed(SIDE) + SIDE + 1), equals=typed(k * LAYER_SIZE))
    title = _("How many layers to keep?")
    return _rebuilt(lesson, k, title, caption, kit.Formula("", [size]), choosing=True)


def _sum_of_layers(lesson: State, k: int) -> kit.Formula:
    factors = lesson.picture_factors

    def term(index: int) -> Expression:
        i, u, v = kit.subscript(index + 1), factors.U[:, index], factors.V[:, index]
        return beside(factors.sigma[index], named(f"u{i}v{i}ᵀ", np.outer(u, v)))

    rebuilt = named(f"B{kit.subscript(k)}", lesson.picture_model.rebuilt(k))
    return kit.Formula(SUM, [worked("", total(map(term, range(k)), most=3), equals=rebuilt)])


def _rebuilt(
    lesson: State, k: int, title: str, caption: str, first: kit.Formula, *, choosing: bool = False
) -> kit.Page:
    error, factors = lesson.picture_model.error(k), lesson.picture_factors
    squares = total(number(sigma) ** 2 for sigma in factors.sigma[k : factors.rank])
    return kit.Page(
        title,
        caption,
        [figures.layer_panels(lesson, k), figures.error_chart(lesson, k, choosing=choosing)],
        [first, kit.Formula(ERROR, [worked("", root(squares), equals=error)])],
        values={"k": k, "sigma": factors.sigma[k - 1], "error": error},
    )
