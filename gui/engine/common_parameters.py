"""The parameters that many lessons share."""

from gui.page.parameters import (
    Choice,
    Effect,
    Number,
    Numbers,
    Option,
    Place,
)
from gui.text import Text

ON_OR_OFF = (Option(True, Text("On")), Option(False, Text("Off")))


def digits_parameter(default: int) -> Number[int]:
    label = Text("Decimals shown")
    return Number(
        "digits", label, default, low=1, high=10, whole=True, effect=Effect.VIEW, place=Place.MORE
    )


FRACTIONS = Choice(
    "fractions",
    Text("Exact fractions"),
    False,
    options=ON_OR_OFF,
    effect=Effect.VIEW,
    place=Place.MORE,
    help=Text("The working shows 2/3 in place of 0.667, wherever a value is exactly a fraction."),
)
SEED = Number("seed", Text("Random seed"), 0, low=0, high=999_999, whole=True, place=Place.MORE)
TEST_SHARE = Number(
    "test_share",
    Text("Share held out"),
    0.3,
    low=0.05,
    high=0.9,
    place=Place.MORE,
    help=Text("This share of each class is set aside, unless you hold rows out yourself."),
)
QUERY = Numbers(
    "query",
    Text("New sample"),
    None,
    effect=Effect.PREDICTION,
    bound_to_data=True,
    help=Text("The feature values of the sample to classify, with commas between them."),
)
W_ANGLE: Number[float | None] = Number(
    "angle",
    Text("Angle of w (°)"),
    None,
    low=0,
    high=360,
    effect=Effect.VIEW,
    bound_to_data=True,
    help=Text("Turn w by hand. Left empty, w is the best direction."),
)
BOUNDARY = Numbers(
    "boundary",
    Text("Your boundary"),
    None,
    effect=Effect.VIEW,
    place=Place.MORE,
    bound_to_data=True,
    help=Text("Two points on the line that you place by hand: x, y, x, y."),
)
