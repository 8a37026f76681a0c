"""One against one: a classifier for each pair of classes, and a vote."""

from collections.abc import Iterator

from gui import kit
from gui.lessons.multiclass.ovo import figures, pages, settings
from gui.lessons.multiclass.ovo.state import State
from gui.lessons.multiclass.shared.learner import scikit_learner
from gui.lessons.multiclass.shared.one_against_script import deciding_steps, training_steps
from gui.text import Text


class Ovo(State, declared=settings):
    tally = figures.tally

    def train(self) -> Iterator[kit.Step]:
        return training_steps(self, "ovo", pages.plan, pages.training)

    def apply(self) -> Iterator[kit.Step]:
        return deciding_steps(self, pages.answer, pages.winner, pages.undecided)

    def counterpart(self) -> kit.Counterpart:
        return kit.scikit_counterpart(
            "multiclass.OneVsOneClassifier(learner)",
            Text(
                "scikit-learn settles a tie by summed scores instead of probabilities, so tied "
                "samples can differ."
            ),
            before=scikit_learner(self),
        )
