"""The picture that the logistic and softmax lessons share."""

import numpy as np

from algorithms.linear.cross_entropy import CrossEntropy
from gui import kit
from gui.lessons.linear.shared.iterative import Iteration
from gui.text import _


def profile_figure(objective: CrossEntropy, iteration: Iteration, *, parabola: bool) -> kit.Figure:
    """The loss along the coming move, with the tangent or the parabola that approximates it."""
    beta, loss, move = iteration.before.beta, iteration.before.loss, iteration.update.move
    z, z_move = objective.scores(beta), objective.scores(move)
    shares = np.linspace(-0.5, 2.5, 31)
    losses = np.array([objective.loss(beta + share * move, z + share * z_move) for share in shares])
    estimates = loss + shares * np.vdot(iteration.slope.gradient, move)
    if parabola and iteration.curvature is not None:
        estimates += shares**2 * (move.ravel() @ iteration.curvature.hessian @ move.ravel()) / 2
    name = _("parabola") if parabola else _("tangent")
    marks: list[kit.Mark] = [
        kit.Curve("profile", (shares, losses), color=kit.MODEL, legend="ℓ"),
        kit.Curve("stand-in", (shares, estimates), color=kit.FOCUS, dashed=True, legend=name),
        kit.Label("here", (0, loss), _("now"), kit.Side.RIGHT, dot=True),
    ]
    if parabola:
        landing = (1, iteration.after.loss)
        marks += [
            kit.upright_line("landing", 1),
            kit.Label("there", landing, _("next"), kit.Side.BELOW, color=kit.FOCUS, dot=True),
        ]
    x, y = kit.Axis(_("multiple of the move"), -0.5, 2.5), kit.Axis.around("ℓ", losses, 0.22)
    return kit.Figure("profile", _("The loss along the move"), x, y, marks)
