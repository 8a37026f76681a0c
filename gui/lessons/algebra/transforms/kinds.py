"""What to call a 2 × 2 matrix, and what such a matrix does."""

import math
from dataclasses import dataclass

import numpy as np

from algorithms.algebra.transforms import LinearMap
from algorithms.angles import angle_of
from gui.lessons.algebra.shared.matrices import degrees
from gui.lessons.algebra.shared.plane import IDENTITY
from gui.text import _

ROUGHLY_ORTHOGONAL = 0.015  # as with a cosine typed to two decimals


@dataclass(frozen=True)
class Kind:
    title: str
    caption: str


def kind_of(model: LinearMap) -> Kind:
    A, det = model.matrix_, model.determinant_
    if not A.any():
        return Kind(_("The zero matrix"), _("Every point lands on the origin."))
    if det == 0:
        caption = _("The plane is flattened onto a line. A dimension is lost, and cannot return.")
        return Kind(_("A singular matrix"), caption)
    if np.array_equal(A, IDENTITY):
        return Kind(_("The identity matrix"), _("Every point stays where it is."))
    if model.orthogonal_ and det > 0:
        angle = degrees(angle_of(A[:, 0]))
        caption = _(
            "Everything turns by {angle} about the origin, as one rigid piece.", angle=angle
        )
        return Kind(_("A rotation"), caption)
    if model.orthogonal_:
        caption = _("Lengths and angles are kept, but the plane is mirrored in a line.")
        return Kind(_("A reflection"), caption)
    if A[0, 1] == A[1, 0] == 0:
        caption = _("A diagonal matrix scales each axis by its own entry, and mixes nothing.")
        return Kind(_("A stretch"), caption)
    if math.isclose(det, 1) and math.isclose(np.trace(A), 2):
        caption = _("One line stays put and the rest slides along it. Areas are kept.")
        return Kind(_("A shear"), caption)
    if np.abs(model.gram_ - IDENTITY).max() < ROUGHLY_ORTHOGONAL:
        caption = _("Lengths change by about 1% or less. With more decimals it could keep them.")
        return Kind(_("Nearly a rotation") if det > 0 else _("Nearly a reflection"), caption)
    caption = _("However slanted, grid lines stay straight and parallel, and the origin stays put.")
    return Kind(_("A linear map"), caption)
