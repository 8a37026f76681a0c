"""A support vector machine as scikit-learn spells it."""

from algorithms.kernels import Kernel
from algorithms.svm import SupportVectorRegressor
from algorithms.svm.machine import SupportVectorMachine
from gui.kit.scikit import pipeline_code

HARDEST = 1e10  # libsvm may never stop with an infinite C


def svm_code(model: SupportVectorMachine) -> str:
    """With what the model's automatic settings came to, once it has begun to train."""
    arguments = f"C={min(model.C_, HARDEST)!r}, {_kernel_arguments(model.kernel_)}, tol=1e-6"
    code = f"svm.SVC({arguments})"
    if isinstance(model, SupportVectorRegressor):
        code = f"svm.SVR({arguments}, epsilon={model.epsilon_!r})"
    scaler = "preprocessing.StandardScaler(with_std=False)" if model.scaling_.centre.any() else ""
    if (model.scaling_.spread != 1).any():
        scaler = "preprocessing.StandardScaler()"
    return pipeline_code(scaler, code)


def _kernel_arguments(kernel: Kernel) -> str:
    match kernel.name:
        case "polynomial":
            return f'kernel="poly", degree={kernel.degree}, gamma=1, coef0={kernel.coef0!r}'
        case "gaussian":
            return f'kernel="rbf", gamma=1 / (2 * {kernel.sigma!r}**2)'
        case "laplacian":  # scikit-learn's own has the L1 norm
            distances = "metrics.pairwise_distances(A, B)"
            return f"kernel=lambda A, B: np.exp(-{distances} / {kernel.sigma!r})"
        case "sigmoid":
            return f'kernel="sigmoid", gamma={kernel.beta!r}, coef0={kernel.theta!r}'
    return 'kernel="linear"'
