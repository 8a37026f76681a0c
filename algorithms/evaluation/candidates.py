"""The models that tuning chooses among (section 2.2.4), with the work that they share done once."""

import copy
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from algorithms.arrays import Floats, Labels
from algorithms.base import Classifier, Estimator, Regressor
from algorithms.evaluation.standardized import Standardized
from algorithms.neighbors import KNearestNeighbors
from algorithms.trees import DecisionTree

Model = Classifier | Regressor

# The k nearest rows are the first of any more, and a shallow tree is the top of a deeper one.
NESTED_SETTINGS = ("k", "max_depth")


def with_setting(model: Model, setting: str, value: int) -> Model:
    """A copy that shares what was learned, with a setting of the innermost learner changed."""
    changed = copy.copy(model)
    wrapped = [name for name in ("learner", "learner_") if getattr(model, name, None) is not None]
    for name in wrapped:
        setattr(changed, name, with_setting(getattr(model, name), setting, value))
    return changed if wrapped else changed.set_params(**{setting: value})


@dataclass(eq=False)
class Candidates:
    """One model for each value of a setting or, with no values, just the model as it is."""

    untrained: Model
    setting: str = ""
    values: Sequence[int] = ()

    def steps(self, X: Floats, y: Labels) -> Iterator[object]:
        if self.setting in NESTED_SETTINGS:
            largest = copy.deepcopy(with_setting(self.untrained, self.setting, max(self.values)))
            yield from largest.steps(X, y)
            self.models_ = [with_setting(largest, self.setting, value) for value in self.values]
            return
        models = [with_setting(self.untrained, self.setting, value) for value in self.values]
        self.models_ = [copy.deepcopy(model) for model in models or [self.untrained]]
        for model in self.models_:
            yield from model.steps(X, y)

    def predict(self, X: Floats) -> Sequence[Labels]:
        """Each candidate's answers for the rows of X."""
        if self.setting in NESTED_SETTINGS:
            learner: Estimator = self.models_[0]
            queries = X
            if isinstance(learner, Standardized):
                queries = learner.scaling_.apply(X)
                learner = learner.learner_
            if isinstance(learner, KNearestNeighbors):
                return list(learner.predict_for_each_k(queries, self.values))
            if isinstance(learner, DecisionTree):
                return list(learner.predict_for_each_depth(queries, self.values))
        return [model.predict(X) for model in self.models_]
