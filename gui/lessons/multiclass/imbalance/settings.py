"""What the class-imbalance lesson declares."""

from dataclasses import dataclass, replace

import numpy as np

from gui import kit
from gui.data.generators import DECIMALS
from gui.lessons.multiclass.shared.learner import LEARNER, LEARNER_SETTINGS
from gui.text import Text

IDEA = Text(
    "When one class is rare, a model can score well by ignoring it. Even out the training "
    "rows or move the threshold, and judge by recall and precision."
)


@dataclass(frozen=True)
class Remedy:
    name: Text
    color: kit.Color  # of its boundary


REMEDIES = {
    "none": Remedy(Text("No remedy"), kit.MUTED),
    "undersample": Remedy(Text("Undersample"), kit.Color(kit.PLUS)),
    "oversample": Remedy(Text("Oversample"), kit.Color(kit.MINUS)),
    "smote": Remedy(Text("SMOTE"), kit.MODEL),
    "rescale": Remedy(Text("Rescale"), kit.INK),
}
USUAL_THRESHOLD = 0.5

RATIO: kit.Number[float | None] = kit.Number(
    "ratio",
    Text("Negatives per positive"),
    None,
    low=1,
    high=1000,
    slider=kit.Slider(1, 50),
    bound_to_data=True,
    help=Text("Sets rows aside at random to reach this ratio. Left empty, every row is used."),
)
METHOD = kit.Choice(
    "method",
    Text("Final model"),
    "smote",
    options=tuple(kit.Option(method, remedy.name) for method, remedy in REMEDIES.items()),
    effect=kit.Effect.PREDICTION,
    help=Text("Every remedy is tried. This one is used in the last two steps and in the result."),
)
THRESHOLD = kit.Number(
    "threshold",
    Text("Threshold"),
    USUAL_THRESHOLD,
    low=0.001,
    high=0.999,
    effect=kit.Effect.PREDICTION,
    help=Text("The final model calls a sample positive if its probability is above this."),
)
NEIGHBOURS = kit.Number(
    "k", Text("SMOTE's neighbours k"), 5, low=1, high=20, whole=True, place=kit.Place.MORE
)
PARAMETERS = (
    RATIO,
    METHOD,
    THRESHOLD,
    LEARNER,
    kit.POSITIVE,
    NEIGHBOURS,
    kit.TEST_SHARE,
    *LEARNER_SETTINGS,
    kit.SEED,
)


@dataclass(frozen=True)
class _Group:
    """A cloud of positive points."""

    size: int
    centre: tuple[float, float]
    spread: float


def _rare_class(
    name: str, title: Text, negatives: int, groups: list[_Group], seed: int, *changes: kit.Change
) -> kit.Example:
    def data() -> kit.Dataset:
        random = np.random.default_rng(seed)
        clouds = [random.normal(0, (1.0, 1.6), (negatives, 2))]
        clouds += [random.normal(group.centre, group.spread, (group.size, 2)) for group in groups]
        xy = np.vstack(clouds).round(DECIMALS)
        labels = (np.arange(len(xy)) >= negatives).astype(np.intp)
        # No angle or distance is read off here, so the points may fill the canvas.
        return replace(kit.labelled_points(title, xy, labels, 2), geometric=False)

    return kit.Example(name, title, data, changes)


EXAMPLES = (
    _rare_class("rare", Text("A rare class"), 184, [_Group(16, (1.0, 2.8), 1.1)], 0),
    _rare_class("95-to-5", Text("95 against 5"), 95, [_Group(5, (1.0, 2.4), 1.0)], 11),
    _rare_class(
        "two-groups",
        Text("SMOTE bridges a gap"),
        110,
        [_Group(5, (-1.6, -4.2), 0.4), _Group(5, (1.6, 4.2), 0.4)],
        5,
        LEARNER.to("tree"),
    ),
    kit.built_in(
        "breast-cancer",
        Text("Breast cancer"),
        "breast-cancer",
        RATIO.to(10.0),
        kit.X_AXIS.to("worst perimeter"),
        kit.Y_AXIS.to("worst texture"),
    ),
)

REFERENCES = (
    kit.equation("3.46", "plain"),
    kit.equation("3.47", "odds"),
    kit.equation("3.48", "rescale"),
    kit.Reference(Text("Undersampling"), "undersample"),
    kit.Reference(Text("Oversampling"), "oversample"),
    kit.Reference(Text("SMOTE"), "neighbours"),
    kit.Reference(Text("Rescaling"), "rescale"),
    kit.Reference(Text("Threshold moving"), "odds"),
)
SYMBOLS = (
    kit.Symbol("m⁺", "m^+", Text("The number of positive training rows"), ("samples",)),
    kit.Symbol("m⁻", "m^-", Text("The number of negative training rows"), ("samples",)),
    kit.Symbol(
        "y", "y", Text("The predicted probability of the positive class"), ("sides", "tested")
    ),
    kit.Symbol("TP", "TP", Text("Positive rows that are found"), ("tested", "TP")),
    kit.Symbol("FN", "FN", Text("Positive rows that are missed"), ("tested", "FN")),
    kit.Symbol("FP", "FP", Text("False alarms: negative rows called positive"), ("tested", "FP")),
    kit.Symbol("t", "t", Text("The threshold on that probability"), ("threshold", "cut", "sides")),
    kit.Symbol("δ", r"\delta", Text("A random share of the way, from 0 to 1"), ("segment", "new")),
)
SCRIPT_OUTPUTS = {
    "accuracy": "np.mean(predicted == y_test)",
    "TP": "np.sum(predicted & (y_test == 1))",
    "FP": "np.sum(predicted & (y_test == 0))",
}
