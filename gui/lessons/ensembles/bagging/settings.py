"""What the Bagging lesson declares."""

from functools import partial

from gui import kit
from gui.lessons.ensembles.bagging import learners
from gui.lessons.ensembles.bagging.learners import ATTRIBUTES, LEARNER, TREES
from gui.text import Text

IDEA = Text(
    "Draw many samples from one table, train a learner on each, and let them vote. Each learner "
    "has accidents of its own, and the vote averages them away."
)
SHOWN = kit.Number(
    "tree",
    Text("Learner on show"),
    1,
    low=1,
    high=TREES.high,
    whole=True,
    effect=kit.Effect.VIEW,
    place=kit.Place.MORE,
    bound_to_data=True,
    resets=("focus",),
)
PARAMETERS = (*learners.PARAMETERS, kit.QUERY, SHOWN, kit.SEED)


def _noisy_moons() -> kit.Dataset:
    return kit.holding_out(kit.filling_shape("moons", kit.Recipe(400, 0.8)), every=2)


_melons = partial(kit.library.load, "watermelon-3.0a")
_STUMPS = LEARNER.to("stump")
_ELEVEN = (TREES.to(11), kit.SEED.to(58))  # its first sample is of the usual size, and no vote ties

EXAMPLES = (
    kit.Example("figure-8.6", Text("Figure {number}", number="8.6"), _melons, _ELEVEN),
    kit.Example(
        "exercise-8.5", Text("Exercise {number}", number="8.5"), _melons, (*_ELEVEN, _STUMPS)
    ),
    kit.Example("noise", Text("Averaging noise away"), _noisy_moons, (TREES.to(51),)),
    kit.built_in("forest", Text("A random forest"), "iris", TREES.to(51), ATTRIBUTES.to(2)),
    kit.Example(
        "bias", Text("Bias stays"), partial(kit.filling_shape, "rings", kit.Recipe()), (_STUMPS,)
    ),
    kit.Example(
        "stable",
        Text("A stable learner gains nothing"),
        partial(kit.filling_shape, "moons", kit.Recipe(80, 0.2)),
        (LEARNER.to("lda"),),
    ),
)
WHOLE_TREES = kit.Offer(
    Text("Use fully grown trees"), (LEARNER.to("tree"), learners.DEPTH.to(None))
)

REFERENCES = (
    kit.figure("8.5", part="goal"),
    kit.figure("8.6"),
    kit.equation("2.1", "share"),
    kit.equation("8.20", "unseen"),
    kit.equation("8.21", "estimate"),
    kit.equation("8.25", "query"),
    kit.exercise("8.5", "exercise-8.5"),
    kit.Reference(Text("Bootstrap sampling"), "sample"),
    kit.Reference(Text("Out-of-bag estimate"), "estimate"),
    kit.Reference(Text("Plurality voting"), "query"),
    kit.Reference(Text("Random forest"), "attributes", "forest"),
    kit.Reference(Text("Sample perturbation"), "learner"),
    kit.Reference(Text("Attribute perturbation"), "attributes", "forest"),
)
SYMBOLS = (
    kit.Symbol("Dₜ", "D_t", Text("The sample of learner t"), ("ballot",)),
    kit.Symbol("hₜ", "h_t", Text("The learner trained on it"), ("regions", "boundary", "learner")),
    kit.Symbol("I", r"\mathbb{I}", Text("1 if it is true, and 0 if not"), ("ballot",)),
)
SCRIPT_OUTPUTS = {
    "accuracy": "model.score(X, y)",
    "out_of_bag_error": "model.out_of_bag_error(X, y)",
}
