"""The settings of models that lessons of several chapters train."""

from algorithms.linear.likelihood import STANDARD_L2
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


def scikit_logistic(variable: str, l2: float | None, *, rows_merged: int = 1) -> str:
    """Code that sets `variable` to scikit-learn's untrained model with the same penalty."""
    imports = "from sklearn.linear_model import LogisticRegression\n"
    C = 'float("inf")' if l2 == 0 else repr(rows_merged / (l2 or STANDARD_L2))
    model = f'LogisticRegression(C={C}, solver="newton-cholesky", tol=1e-10)'
    if l2 is None:
        imports += (
            "from sklearn.pipeline import make_pipeline\n"
            "from sklearn.preprocessing import StandardScaler\n"
        )
        model = f"make_pipeline(\n    StandardScaler(), {model}\n)"
    return f"{imports}\n{variable} = {model}"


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
