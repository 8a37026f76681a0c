"""What a run of the Bagging lesson has computed."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from algorithms.arrays import Floats, Integers, Mask
from algorithms.ensembles import Bagging
from algorithms.ensembles.bagging import NO_VOTE, Member, error_of, out_of_bag, plurality, tally
from gui import kit
from gui.lessons.ensembles.bagging.learners import DEPTH, LEARNER
from gui.lessons.ensembles.bagging.settings import SHOWN
from gui.lessons.ensembles.shared.rounds import FIGURE_SIZES, shown_rounds

MOST_GROUP_SIZES = 8


@dataclass(frozen=True)
class Disagreement:
    """Between ensembles of one size that share no learner, over all the rows."""

    size: int
    differing: int
    compared: int

    @property
    def share(self) -> float:
        return self.differing / self.compared


class State(kit.Lesson):
    model: Bagging
    members: list[Member]
    answers: Integers  # of each learner, for each training row
    whole_trees: Bagging  # to compare another base learner with
    sample: Floats  # the one to classify

    @property
    def shown_member(self) -> Member:
        return self.members[min(self.settings[SHOWN], len(self.members)) - 1]

    @property
    def has_whole_trees(self) -> bool:
        return self.settings[LEARNER] == "tree" and self.settings[DEPTH] is None

    @property
    def figure_sizes(self) -> list[int]:
        """Those of figure 8.6 that this ensemble reaches."""
        return [size for size in FIGURE_SIZES if size <= len(self.members)]

    def votes(self, answers: Integers) -> Integers:
        """`answers` may be those for a single sample, of shape (T,)."""
        return tally(answers, len(self.samples.classes))

    def vote_of(self, answers: Integers) -> Integers:
        return plurality(self.votes(answers))

    def ties(self, answers: Integers) -> Mask:
        votes = self.votes(answers)
        leading = (votes == votes.max(axis=-1, keepdims=True)) & (votes > 0)
        return np.asarray(leading.sum(axis=-1) > 1)

    @cached_property
    def predicted(self) -> Integers:
        return self.vote_of(self.answers)

    @cached_property
    def unseen_answers(self) -> Integers:
        return out_of_bag(self.answers, self.model.copies_)

    @cached_property
    def unseen_predicted(self) -> Integers:
        return self.vote_of(self.unseen_answers)

    @cached_property
    def out_of_bag_error(self) -> float | None:
        """None where every learner has seen every row."""
        has_votes = (self.unseen_predicted != NO_VOTE).any()
        return error_of(self.unseen_predicted, self.samples.y) if has_votes else None

    @cached_property
    def telling_row(self) -> int:
        """One that some learners never saw. If possible they differ on it, but do not tie."""
        votes = self.votes(self.unseen_answers)
        top, is_tie = votes.max(axis=1), self.ties(self.unseen_answers)
        return int(np.lexsort((top == votes.sum(axis=1), is_tie, top == 0))[0])

    @cached_property
    def sizes(self) -> list[int]:
        """Those at which the errors are charted."""
        return shown_rounds(1, len(self.members))

    def errors_by_size(self, answers: Integers, y: Integers) -> Floats:
        votes, errors = self.votes(answers[:0]), []
        for fewer, size in zip([0, *self.sizes], self.sizes, strict=False):
            votes += self.votes(answers[fewer:size])
            errors.append(error_of(plurality(votes), y))
        return np.array(errors)

    @cached_property
    def training_errors(self) -> Floats:
        return self.errors_by_size(self.answers, self.samples.y)

    @cached_property
    def unseen_errors(self) -> Floats:
        return self.errors_by_size(self.unseen_answers, self.samples.y)

    @cached_property
    def held_out_errors(self) -> Floats | None:
        samples, rows = self.samples, self.samples.test_rows
        if len(rows) == 0:
            return None
        answers = self.model.answers(samples.features_of(rows))
        return self.errors_by_size(answers, samples.targets_of(rows))

    @cached_property
    def disagreements(self) -> list[Disagreement]:
        """For odd sizes, whose votes seldom tie."""
        found, half = [], len(self.members) // 2
        places = np.geomspace(1, (half + 1) // 2, MOST_GROUP_SIZES).round().astype(int)
        for size in sorted(set((2 * places - 1).tolist())):
            count = len(self.members) // size
            groups = self.answers[: count * size].reshape(count, size, -1)
            H = self.vote_of(np.hstack(list(groups))).reshape(count, -1)
            found.append(Disagreement(size, int(np.count_nonzero(H[1:] != H[:-1])), H[1:].size))
        return found
