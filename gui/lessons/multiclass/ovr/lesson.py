"""One against the rest: a classifier for each class, and the most confident claim."""

from collections.abc import Iterator

from gui import kit
from gui.lessons.multiclass.ovr import pages, settings
from gui.lessons.multiclass.ovr.state import State
from gui.lessons.multiclass.shared.learner import scikit_learner
from gui.lessons.multiclass.shared.one_against_script import deciding_steps, training_steps
from gui.text import Text


class Ovr(State, declared=settings):
    def train(self) -> Iterator[kit.Step]:
        return training_steps(self, "ovr", pages.plan, pages.training)

    def apply(self) -> Iterator[kit.Step]:
        return deciding_steps(self, pages.answer, pages.winner, pages.undecided)

    def counterpart(self) -> kit.Counterpart:
        return kit.scikit_counterpart(
            "multiclass.OneVsRestClassifier(learner)",
            Text(
                "scikit-learn also takes the most confident classifier. For two classes it trains "
                "only one."
            ),
            before=scikit_learner(self),
        )
