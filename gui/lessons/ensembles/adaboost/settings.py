"""What the AdaBoost lesson declares."""

from dataclasses import replace
from functools import partial

import numpy as np

from gui import kit
from gui.lessons.ensembles.adaboost import learners
from gui.lessons.ensembles.adaboost.learners import DEPTH, LEARNER, RESAMPLE
from gui.lessons.ensembles.shared.rounds import rounds_parameter
from gui.text import Text

IDEA = Text(
    "Train weak learners one after another, each with more weight on the rows that the last one "
    "got wrong. Then let them vote, and give the better ones more say."
)
ROUNDS = rounds_parameter(50)
VOTER_ERROR = kit.Number(
    "voter_error",
    Text("Error of each voter"),
    0.3,
    low=0.01,
    high=0.99,
    effect=kit.Effect.VIEW,
    place=kit.Place.MORE,
    help=Text("For the step on independent voters. It has no effect on training."),
)
PARAMETERS = (ROUNDS, *learners.PARAMETERS, kit.POSITIVE, kit.QUERY, kit.SEED, VOTER_ERROR)
SIGNS = ("−1", "+1")


def _ten_points() -> kit.Dataset:
    table = kit.number_table(np.arange(10), [1, 1, 1, 0, 0, 0, 1, 1, 1, 0], SIGNS)
    return replace(table, title=Text("Li Hang's example {number}", number="8.1"))


def _four_corners() -> kit.Dataset:
    table = kit.number_table([[0, 0], [0, 1], [1, 0], [1, 1]], [0, 1, 1, 0], SIGNS)
    return replace(table, title=Text("XOR"))


def _wrong_labels() -> kit.Dataset:
    """Only training rows are mislabelled, so the held-out rows measure the harm."""
    dataset = kit.holding_out(kit.filling_shape("blobs", kit.Recipe(160, 0.25, seed=2)), every=2)
    *features, target = dataset.columns
    labels = target.values.copy()
    labels[10::20] = 1 - labels[10::20]
    columns = (*features, replace(target, values=labels))
    return replace(dataset, title=Text("Eight wrong labels"), columns=columns)


_melons = partial(kit.library.load, "watermelon-3.0a")
_ELEVEN, _TREE = ROUNDS.to(11), LEARNER.to("tree")

EXAMPLES = (
    kit.Example("figure-8.4", Text("Figure {number}", number="8.4"), _melons, (_ELEVEN,)),
    kit.Example("ten-points", Text("Li Hang's ten points"), _ten_points, (ROUNDS.to(3),)),
    kit.Example("exercise-8.3", Text("Exercise {number}", number="8.3"), _melons, (_ELEVEN, _TREE)),
    kit.Example(
        "rings", Text("Stumps make a ring"), partial(kit.filling_shape, "rings", kit.Recipe())
    ),
    kit.Example(
        "resampling",
        Text("Lines, by re-sampling"),
        partial(kit.filling_shape, "xor", kit.Recipe(80, 0.2)),
        (ROUNDS.to(30), LEARNER.to("lda")),
    ),
    kit.Example("xor", Text("No better than chance"), _four_corners),
    kit.Example("noise", Text("Label noise"), _wrong_labels, (ROUNDS.to(100),)),
)
SHALLOW_TREES = kit.Offer(Text("Use trees of depth 2"), (_TREE, DEPTH.to(2)))
BY_DRAWING = kit.Offer(Text("Re-sample the rows"), (RESAMPLE.to(True),))

REFERENCES = (
    kit.figure("8.2", part="voters"),
    kit.figure("8.3", part="start"),
    kit.figure("8.4"),
    kit.equation("8.1", "majority"),
    kit.equation("8.2", "voters"),
    kit.equation("8.3", "majority"),
    kit.equation("8.4", "goal"),
    kit.equation("8.5", "loss"),
    kit.equation("8.7", "query"),
    kit.equation("8.9", "alpha"),
    kit.equation("8.11", "alpha"),
    kit.equation("8.18", "learner"),
    kit.equation("8.19", "weights"),
    kit.exercise("8.3", "exercise-8.3"),
    kit.Reference(Text("Li Hang's example {number}", number="8.1"), "", "ten-points"),
    kit.Reference(Text("Good and different"), "voters"),
    kit.Reference(Text("Weak learner"), "goal"),
    kit.Reference(Text("Additive model"), "goal"),
    kit.Reference(Text("Decision stump"), "learner"),
    kit.Reference(Text("Exponential loss"), "loss"),
    kit.Reference(Text("Re-weighting"), "weights"),
    kit.Reference(Text("Re-sampling"), "learner", "resampling"),
    kit.Reference(Text("Label noise"), "heaviest", "noise"),
)
SYMBOLS = (
    kit.Symbol("Dₜ", "D_t", Text("The rows' weights in round t"), ("weights",)),
    kit.Symbol("hₜ", "h_t", Text("Round t's learner: −1 or +1"), ("regions", "boundary")),
    kit.Symbol("f", "f", Text("The true class: −1 or +1"), ("samples",)),
    kit.Symbol("αₜ", r"\alpha_t", Text("That learner's say in the vote"), ("alpha",)),
)
SCRIPT_OUTPUTS = {
    "epsilon": "model.epsilons_",
    "alpha": "model.alphas_",
    "accuracy": "model.score(X, y)",
}
