"""Impurity against the share of one class."""

from collections.abc import Callable

import numpy as np

from algorithms.arrays import Floats
from gui import kit
from gui.lessons.trees.shared.state import TreeState
from gui.lessons.trees.shared.working import ENTROPY, GINI
from gui.text import _

IMPURITY_PLOT = "impurity"  # also the key of the blocks, so that each fades into the other


def with_share(shares: Floats, label: int, share: float | Floats) -> Floats:
    """One class takes this share, and the others divide the rest as they did before."""
    own = np.arange(len(shares)) == label
    others = np.where(own, 0.0, shares if shares[~own].any() else 1.0)
    rest = np.multiply.outer(others / others.sum(), 1 - share)
    mixed: Floats = np.multiply.outer(own, share) + rest
    return mixed


def impurity_curves(
    lesson: TreeState,
    shares: Floats,
    label: int,
    *,
    reach: float = 1.0,
    drag: Callable[[kit.Point], tuple[kit.Change, ...]] | None = None,
) -> kit.Figure:
    """Both measures, drawn as far as `reach`. The grip is on the entropy."""
    grid = np.linspace(0, 1, 201)
    grid = grid[grid <= reach + 1e-9]
    mixtures, share = with_share(shares, label, grid), float(shares[label])
    top = kit.Point(share, float(ENTROPY.of(shares)))
    marks: list[kit.Mark] = [
        kit.Segments("share", (share, 0), top, color=kit.MUTED, width=1, dashed=True)
    ]
    for measure, color in ((ENTROPY, kit.MODEL), (GINI, kit.INK)):
        name, now = measure.name, float(measure.of(shares))
        marks += [
            kit.Curve(name, (grid, measure.of(mixtures)), color=color, width=2.5, legend=name),
            kit.spot(f"{name} now", (share, now), lesson.digits.fixed(now), color=color),
        ]
    if drag is not None:
        grip = kit.Handle(f"{ENTROPY.name} now", top, drag, lesson.digits.fixed(top.y))
        marks = [*(mark for mark in marks if mark.key != grip.key), grip]
    most = float(ENTROPY.of(np.ones(len(shares))))
    x = kit.Axis(_("the share of {name}", name=lesson.samples.classes[label]), -0.04, 1.04)
    y = kit.Axis("", -0.05 * most, 1.18 * most)
    hint = _("Drag the grip along the curve") if drag else ""
    return kit.Figure(IMPURITY_PLOT, _("Impurity"), x, y, marks, hint=hint)
