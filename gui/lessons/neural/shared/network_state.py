"""What the two lessons that train a network share of a run."""

import numpy as np

from algorithms.arrays import Floats, Labels
from algorithms.neural import NetworkClassifier, NetworkRegressor
from algorithms.neural.layers import Layers, flattened
from gui import kit
from gui.lessons.neural.shared.rows import scaling_page
from gui.text import Text, _

Model = NetworkClassifier | NetworkRegressor
SCIKIT_ACTIVATIONS = {"sigmoid": "logistic", "tanh": "tanh", "relu": "relu", "linear": "identity"}


class NetworkState(kit.Lesson):
    needs = kit.Needs(kit.Task.CLASSES)
    takes_either_target = True

    model: Model
    followed = 0  # the sample that is followed through the network

    @property
    def row_label(self) -> str:
        return self.samples.row_label(self.followed)

    @property
    def output_count(self) -> int:
        classes = len(self.samples.classes)
        return classes if classes > 2 else 1

    @property
    def score_name(self) -> str:
        return "accuracy" if self.samples.classes else "r2"

    def answers(self, X: Floats, layers: Layers) -> Labels:
        """Positions of classes, or values."""
        y_hat = self.model.outputs(X, layers)[-1]
        if isinstance(self.model, NetworkRegressor):
            return self.model.values(y_hat)
        return np.asarray(self.model.probabilities(y_hat).argmax(axis=1))

    def answer_mark(self, layers: Layers) -> kit.Mark:
        """For the canvas: the regions of the classes, or the curve of a quantity."""
        canvas = self.canvas
        if self.samples.classes:
            return kit.regions_by_position(canvas, lambda xy: self.answers(canvas.lift(xy), layers))
        x = np.linspace(canvas.axes[0].low, canvas.axes[0].high, 160)
        fitted = self.answers(canvas.lift(x[:, np.newaxis]), layers)
        return kit.Curve("surface", (x, np.nan_to_num(fitted)), color=kit.MODEL, width=2.5)

    def outcome(self, model: Model, X: Floats, y: Labels) -> dict[str, object]:
        """For the result: how its training on these rows ended."""
        with np.errstate(all="ignore"):
            loss = model.mean_error(X, model.y_)
        return {
            "weights": flattened(model.layers_),
            "epochs": model.epoch_,
            "diverged": model.diverged_,
            "loss": loss,
            self.score_name: model.score(X, y),
        }

    def scikit_network(self, differences: Text) -> kit.Counterpart:
        model, stage = self.model, self.model.stages_[-1]
        size = min(stage.batch_size or 1, stage.rows)
        activation = SCIKIT_ACTIVATIONS[model.activation]
        arguments = (
            f'hidden_layer_sizes={tuple(model.layers)}, activation="{activation}", solver="sgd", '
            f"learning_rate_init={stage.learning_rate}, momentum=0, batch_size={size}, "
            f"alpha={stage.l2 * size}, max_iter=100_000"
        )
        kind = "Classifier" if self.samples.classes else "Regressor"
        scaler = "preprocessing.StandardScaler()" if model.standardize else ""
        code = kit.pipeline_code(scaler, f"neural_network.MLP{kind}({arguments})")
        return kit.scikit_counterpart(code, differences)


def network_scaling_page(lesson: NetworkState) -> kit.Page:
    model, sample = lesson.model, lesson.followed
    caption = _(
        "Large inputs would drive the units to where they are flat. From here on, x means x′."
    )
    if isinstance(model, NetworkClassifier):
        return scaling_page(lesson, model.scaling_, sample, caption)
    notes = [_("The target is standardised too.")]
    heights = model.targets_of(lesson.samples.values)[:, 0]
    return scaling_page(lesson, model.scaling_, sample, caption, notes, heights)
