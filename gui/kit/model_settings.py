"""The settings of models that lessons of several chapters train."""

from gui.page.parameters import Choice, Number, Option, Slider
from gui.text import Text

AUTOMATIC_L2: Number[float | None] = Number(
    "l2",
    Text("L2 penalty λ"),
    None,
    low=0,
    high=1e6,
    slider=Slider(0.001, 100),
    help=Text(
        "Adds λ/2·‖w‖² to the summed loss, in the data's own units. Left empty, λ = 0.1 acts on "
        "the weights of the standardised features, which suits any units."
    ),
)


ALGORITHM = Choice(
    "algorithm",
    Text("Algorithm"),
    "id3",
    options=(
        Option("id3", Text("ID3: gain")),
        Option("c4.5", Text("C4.5: gain ratio")),
        Option("cart", Text("CART: Gini, two-way")),
        Option("gini", Text("Gini, multiway")),
    ),
)
