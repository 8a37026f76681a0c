"""What the Gaussian mixture lesson declares."""

from dataclasses import replace

from gui import kit
from gui.lessons.clustering.shared import examples
from gui.lessons.clustering.shared.clustering import SHARED_OUTPUTS, SHARED_PARAMETERS
from gui.lessons.clustering.shared.prototypes import MEANS, START, K
from gui.text import Text

IDEA = Text(
    "Suppose that each row was drawn from one of k Gaussians. EM takes turns: it shares every row "
    "out among them, and then fits each Gaussian to its shares."
)
VARIANCE: kit.Number[float | None] = kit.Number(
    "variance",
    Text("Starting variance"),
    None,
    low=1e-12,
    high=1e12,
    bound_to_data=True,
    help=Text(
        "Each Σ starts as this times I, after any standardising. Left empty, it follows the data: "
        "from starting rows of watermelon 4.0 it is the book's 0.1."
    ),
)
ITERATIONS = kit.Number("iterations", Text("Rounds, at most"), 200, low=1, high=300, whole=True)
PARAMETERS = (K, START, VARIANCE, ITERATIONS, MEANS, kit.SEED, *SHARED_PARAMETERS)


def _with_outlier() -> kit.Dataset:
    dataset = examples.melons()
    ids, density, sugar = (replace(each, values=each.values.copy()) for each in dataset.columns)
    density.values[-1], sugar.values[-1] = 0.15, 0.55
    title = Text("Watermelon 4.0, with row 30 moved away")
    return replace(dataset, title=title, columns=(ids, density, sugar))


EXAMPLES = (
    kit.Example(
        "book",
        Text("The book: from rows 6, 22, 27"),
        examples.melons,
        (START.to((6.0, 22.0, 27.0)), ITERATIONS.to(50)),
    ),
    kit.Example("long", Text("Long groups, which defeat k-means"), examples.long_groups),
    kit.Example("four", Text("Four groups"), examples.four_groups, (K.to(4),)),
    kit.built_in("iris", Text("Iris"), "iris"),
    kit.Example(
        "collapse",
        Text("Fails: a component collapses"),
        _with_outlier,
        (START.to((6.0, 22.0, 30.0)), VARIANCE.to(0.03)),
    ),
    kit.built_in("moons", Text("Fails: moons"), "moons", K.to(2)),
)
REFERENCES = (
    kit.equation("9.28", "density"),
    kit.equation("9.29", "start"),
    kit.equation("9.30", "posterior"),
    kit.equation("9.31", "assign"),
    kit.equation("9.32", "likelihood"),
    kit.equation("9.34", "means"),
    kit.equation("9.35", "covariances"),
    kit.equation("9.38", "weights"),
    kit.figure("9.6", part="start"),
    kit.figure("9.7", part="round"),
    kit.Reference(Text("EM algorithm"), "expect"),
    kit.Reference(Text("Mixture coefficient"), "weights"),
    kit.Reference(Text("Mixture component"), "start"),
    kit.Reference(Text("Latent variable"), "posterior"),
    kit.Reference(Text("Responsibility"), "posterior"),
)
SYMBOLS = (
    kit.Symbol("μ", r"\mu_i", Text("A component's mean"), ("mean",)),
    kit.Symbol("Σ", r"\Sigma_i", Text("A component's covariance matrix"), ("ellipse",)),
    kit.Symbol("α", r"\alpha_i", Text("A component's share of all the rows"), ("ellipse", "bar")),
    kit.Symbol("γ", r"\gamma_{ji}", Text("Component i's share of row j"), ("samples", "bar")),
)
SCRIPT_OUTPUTS = {
    **SHARED_OUTPUTS,
    "weights": "model.weights_",
    "means": "model.means_ * scaling.spread + scaling.centre",
    "covariances": "model.covariances_ * np.outer(scaling.spread, scaling.spread)",
    "log_likelihood": "model.log_likelihood_",
}
