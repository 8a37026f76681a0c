"""What the many-class lessons declare alike: examples, and all else that OvO and OvR share."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from gui import kit
from gui.lessons.multiclass.shared.learner import LEARNER, LEARNER_SETTINGS
from gui.text import Text

PARAMETERS = (LEARNER, kit.QUERY, *LEARNER_SETTINGS)
SYMBOLS = (
    kit.Symbol("N", "N", Text("The number of classes"), ("samples", "classes", "count")),
    kit.Symbol("m", "m", Text("The number of training rows"), ("samples", "read")),
    kit.Symbol("f", "f", Text("A two-class classifier"), ("sides", "boundary", "current")),
    kit.Symbol(
        "p", "p", Text("A classifier's probability of its positive side"), ("line", "header")
    ),
)
SCRIPT_OUTPUTS = {
    "accuracy": "model.score(X, y)",
    "outputs": "list(model.decode([query]))[-1].words[0]",
}


def four_classes(
    name: str, title: Text, centres: Sequence[Sequence[float]], *changes: kit.Change
) -> kit.Example:
    data = partial(
        kit.gaussian_classes, Text("Four classes"), centres, [0.5 * np.eye(2)] * 4, 15, 0
    )
    return kit.Example(name, title, data, changes)


def five_classes() -> kit.Dataset:
    """Slanted like the blades of a fan, so that the boundaries miss each other in the middle."""
    angles = 2 * np.pi * np.arange(5) / 5 + np.pi / 2
    centres = [(3.2 * np.cos(angle), 3.2 * np.sin(angle)) for angle in angles]
    shapes = [
        np.diag([1.2, 0.2]) @ [[np.cos(slant), np.sin(slant)], [-np.sin(slant), np.cos(slant)]]
        for slant in angles + 0.9
    ]
    return kit.gaussian_classes(Text("Five classes"), centres, shapes, 16, 3)


# The sample is nearest to C3, then to C1, C2 and C4, which is the order of the book's votes.
FIGURE_3_4 = four_classes(
    "figure-3.4", Text("Figure 3.4"), [(-2, 2), (2, -2), (2, 2), (-2, -2)], kit.QUERY.to((1.4, 3.4))
)
IRIS = kit.built_in("iris", Text("Iris"), "iris")
