"""What the lesson on margins and support vectors declares."""

import math
from functools import partial

from gui import kit
from gui.lessons.svm.shared.examples import melons, two_classes
from gui.lessons.svm.shared.settings import CLASSIFIER_OUTPUTS, SHARED_SYMBOLS, STANDARDIZE, C
from gui.text import Text

IDEA = Text(
    "Of all the lines that separate two classes, take the one with the widest empty street around "
    "it. The few rows that hold the street in place are its support vectors."
)
WIDTH: kit.Number[float | None] = kit.Number(
    "width",
    Text("Your street's width"),
    None,
    low=1e-20,
    high=1e20,
    effect=kit.Effect.VIEW,
    place=kit.Place.MORE,
    bound_to_data=True,
    help=Text("From kerb to kerb, where rows are allowed into the street."),
)
PARAMETERS = (C, STANDARDIZE, kit.POSITIVE, kit.BOUNDARY, WIDTH)

_LEFT = [(-4, 3), (-3, 0.5), (-2, 1), (-4, -1), (-3, -3), (0, -3), (-1.5, -4), (-4.5, -3.5)]
_RIGHT = [(3, -1), (2, 3), (3.5, 1), (1.5, 4.5), (4, 2.5), (4.5, -2), (4, 4.5)]
_HARD = (C.to(math.inf),)

EXAMPLES = (
    kit.Example("hard", Text("The widest street"), partial(two_classes, _LEFT, _RIGHT), _HARD),
    kit.Example(
        "soft",
        Text("A soft margin"),
        partial(two_classes, [*_LEFT, (1.5, 1)], [*_RIGHT, (-0.5, -0.5), (2, -2)]),
        (C.to(0.1),),
    ),
    kit.Example("melons", Text("Watermelon 3.0α"), melons, (C.to(100.0),)),
    kit.Example("small-c", Text("C too small for the melons"), melons, (C.to(1.0),)),
    kit.Example(
        "duplicates",
        Text("A row that stands twice"),
        partial(two_classes, [(-1, -1), (-3, 0)], [(1, 1), (1, 1), (3, 2)]),
        _HARD,
    ),
    kit.built_in("rings", Text("No line will do"), "rings"),
)

REFERENCES = (
    kit.figure("6.1", part="lines"),
    kit.figure("6.2", part="widest"),
    kit.figure("6.4", "soft", "widest"),
    kit.figure("6.5", "soft", "losses"),
    kit.equation("6.1", "line"),
    kit.equation("6.2", "distance"),
    *(kit.equation(number, "margin") for number in ("6.3", "6.4")),
    *(kit.equation(number, "widest") for number in ("6.5", "6.6")),
    kit.equation("6.7", "result"),
    *(kit.equation(number, "weights") for number in ("6.9", "6.10")),
    *(kit.equation(number, "dual") for number in ("6.8", "6.11")),
    kit.equation("6.12", "result"),
    kit.equation("6.13", "kkt"),
    *(kit.equation(number, "bias") for number in ("6.17", "6.18")),
    *(kit.equation(number, "losses", "soft") for number in ("6.30", "6.31", "6.32", "6.33")),
    kit.equation("6.34", "losses", "soft"),
    kit.equation("6.35", "slack", "soft"),
    kit.equation("6.40", "dual", "soft"),
    kit.equation("6.41", "kkt", "soft"),
    kit.Reference(Text("Separating hyperplane"), "line"),
    kit.Reference(Text("Margin"), "margin"),
    kit.Reference(Text("Support vector"), "widest"),
    kit.Reference(Text("Dual problem"), "dual"),
    kit.Reference(Text("Lagrange multiplier"), "dual"),
    kit.Reference(Text("KKT conditions"), "kkt"),
    kit.Reference(Text("Hard margin"), "widest"),
    kit.Reference(Text("Soft margin"), "slack", "soft"),
    kit.Reference(Text("Slack variable"), "slack", "soft"),
    kit.Reference(Text("Hinge loss"), "losses", "soft"),
    kit.Reference(Text("Surrogate loss"), "losses", "soft"),
)
SYMBOLS = (
    kit.Symbol("w", "w", Text("The normal vector: it points across the street"), ("boundary",)),
    kit.Symbol("γ", r"\gamma", Text("The margin: the street's width"), ("kerb",)),
    kit.Symbol("ξ", r"\xi", Text("A row's slack: how far it is past its own kerb"), ("slack",)),
    *SHARED_SYMBOLS,
)
SCRIPT_OUTPUTS = {"w": "model.coef_", **CLASSIFIER_OUTPUTS}
