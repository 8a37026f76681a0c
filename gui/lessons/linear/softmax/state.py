"""What a run of the softmax lesson has computed, and what it makes of the new sample."""

from collections import deque
from functools import cached_property

import numpy as np

from algorithms.arrays import Floats, Labels
from algorithms.linear import LogisticRegression, SoftmaxRegression
from algorithms.linear.iteration import Evaluation
from algorithms.linear.scaling import Scaling
from algorithms.linear.softmax_loss import class_scores, exponentials, softmax
from algorithms.multiclass import OutputCodeClassifier
from gui import kit
from gui.kit.model_settings import AUTOMATIC_L2
from gui.lessons.linear.shared.likelihood import LikelihoodLesson

LARGEST_SCORE = 30  # beyond it, the top score is taken off before exp
MOST_WORKED = 3  # classes


class Prediction:
    """What some weights make of one sample that is in the same units."""

    def __init__(self, beta: Floats, x: Floats) -> None:
        self.beta, self.x = beta, x
        self.z = class_scores(beta, x[np.newaxis])[0]
        self.offset = float(self.z.max()) if np.abs(self.z).max() > LARGEST_SCORE else 0.0
        self.powers = exponentials(self.z, self.offset)
        self.p = softmax(self.z)
        self.winner = int(self.z.argmax())
        # The classes whose numbers are worked out: the highest few, in their own order.
        self.leaders: list[int] = sorted(np.argsort(-self.z, kind="stable")[:MOST_WORKED].tolist())


class State(LikelihoodLesson):
    model: SoftmaxRegression
    l2 = AUTOMATIC_L2

    @property
    def weight_count(self) -> int:
        return len(self.samples.classes) * super().weight_count

    def weight_names(self) -> list[str]:
        """β's rows end to end: the class's number comes first."""
        features = [kit.subscript(index + 1) for index in range(len(self.samples.features))]
        names = []
        for label in (kit.subscript(index + 1) for index in range(len(self.samples.classes))):
            names += [*(f"w{label},{feature}" for feature in features), f"b{label}"]
        return [name + self.prime for name in names]

    def row_prediction(self, evaluation: Evaluation, row: int) -> Prediction:
        return Prediction(evaluation.beta, self.objective.X_hat[row, :-1])

    def new_sample(self) -> Floats:
        """The user's, or else one between the first two classes, where the answer is in doubt."""
        X, y = self.samples.X, self.samples.y
        between = 0.4 * X[y == 0].mean(axis=0) + 0.6 * X[y == 1].mean(axis=0)
        # On the slice, so that it gets the class whose colour it stands on.
        return self.query(self.canvas.lift(between[np.newaxis, self.canvas.shown])[0])

    @cached_property
    def first_guess(self) -> Floats:
        """Weights that give each point to the nearest class mean, in standard units."""
        samples, scaling = self.samples, Scaling.standard(self.samples.X)
        scaled = scaling.apply(samples.X)
        labels = range(len(samples.classes))
        means = np.array([scaled[samples.y == label].mean(axis=0) for label in labels])
        beta = np.column_stack([means, -(means**2).sum(axis=1) / 2])
        # Centred like the trained weights, so that the winner's bar is the one that stands up.
        return scaling.to_data_units(beta - beta.mean(axis=0))

    def guessed_prediction(self) -> Prediction:
        return Prediction(self.first_guess, self.new_sample())

    def trained_prediction(self) -> Prediction:
        return Prediction(self.model.beta_, self.new_sample())

    @cached_property
    def ovr(self) -> OutputCodeClassifier:
        """One-vs-rest on the same rows, with the same penalty."""
        ovr = OutputCodeClassifier(LogisticRegression(l2=self.model.l2), code="ovr")
        deque(ovr.steps(self.samples.X, self.samples.y), maxlen=0)
        return ovr

    @property
    def ovr_beta(self) -> Floats:
        learners = self.ovr.learners_
        return np.array([each.beta_ for each in learners if isinstance(each, LogisticRegression)])

    @cached_property
    def ovr_predicted(self) -> Labels:
        return self.ovr.predict(self.samples.X)

    def right_count(self, predicted: Labels) -> int:
        return int(np.count_nonzero(predicted == self.samples.y))
