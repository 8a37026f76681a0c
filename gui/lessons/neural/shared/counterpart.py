"""A network in scikit-learn."""

from algorithms.neural import NetworkClassifier, NetworkRegressor
from gui import kit
from gui.text import Text

ACTIVATIONS = {"sigmoid": "logistic", "tanh": "tanh", "relu": "relu", "linear": "identity"}


def network_counterpart(
    model: NetworkClassifier | NetworkRegressor, differences: Text
) -> kit.Counterpart:
    stage = model.stages_[-1]
    size = min(stage.batch_size or 1, stage.rows)
    arguments = (
        f'hidden_layer_sizes={tuple(model.layers)}, activation="{ACTIVATIONS[model.activation]}", '
        f'solver="sgd", learning_rate_init={stage.learning_rate}, momentum=0, batch_size={size}, '
        f"alpha={stage.l2 * size}, max_iter=100_000"
    )
    kind = "Classifier" if isinstance(model, NetworkClassifier) else "Regressor"
    scaler = "preprocessing.StandardScaler()" if model.standardize else ""
    code = kit.pipeline_code(scaler, f"neural_network.MLP{kind}({arguments})")
    return kit.scikit_counterpart(code, differences)
