"""Comparing models: the same rounds for all, one table of scores, and the paired t-test."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from algorithms.evaluation import PairedTest
from algorithms.evaluation.significance import Spread
from algorithms.evaluation.validation import error_of
from algorithms.gaps import known_means
from gui import kit
from gui.lessons.evaluation.model_comparison import (
    pages,
    questions,
    scripts,
    settings,
    significance_pages,
    surfaces,
    tables,
)
from gui.lessons.evaluation.model_comparison.figures import MOST_ROUNDS_SHOWN
from gui.lessons.evaluation.model_comparison.settings import MODEL_A, MODEL_B, SECOND_TABLE
from gui.lessons.evaluation.model_comparison.state import State
from gui.lessons.evaluation.model_comparison.study import AUC, Entrant, Study
from gui.lessons.evaluation.shared.rounds import ROWS, check_can_be_split, limited
from gui.text import Listing, Name, Text, _

USUAL_ROWS = 2000  # above this, each round of a support vector machine takes seconds
MOST_OPTIONS = 6  # of a question


class ModelComparison(State, declared=settings):
    def __init__(self, samples: kit.Samples, chosen: kit.Settings) -> None:
        super().__init__(samples, chosen)
        self.study, self.second, self.surfaces = Study(samples, chosen), None, {}
        self.automatic[ROWS] = samples.needs.most_rows
        self.ignored |= self.study.entrants[0].configured.unusable_settings()
        for parameter in (settings.MODELS, settings.QUANTITY_MODELS, SECOND_TABLE):
            if parameter in chosen.values and not self.has_use_for(parameter):
                reason = Text("{name} is for the other kind of target.", name=parameter.name)
                self.ignored[parameter] = reason

    @classmethod
    def needs_for(cls, dataset: kit.Dataset, settings: kit.Settings) -> kit.Needs:
        """Few enough rows for every model, with their categories and gaps left as they are."""
        needs = replace(super().needs_for(dataset, settings), numbers_only=False)
        return limited(needs, dataset, settings, USUAL_ROWS)

    def train(self) -> Iterator[kit.Step | None]:
        check_can_be_split(self.samples)
        study = self.study
        self.phase("split", Text("Split"))
        yield self.step("split", pages.split, key=True, traced=study.split)
        yield from study.build()
        if (feature := pages.watched_feature(study)) is not None:
            means = partial(known_means, self.samples.X[study.rounds[0].training][:, [feature]])
            yield self.step("prepare", pages.prepare, feature, key=True, traced=means)

        self.phase("rounds", Text("Rounds"))
        for number, rows in enumerate(study.rounds):
            yield from study.run_round(rows)
            if number < MOST_ROUNDS_SHOWN:
                yield self._round_step(number)
        yield from self._finish()

        self.phase("scores", Text("Scores"))
        ask = questions.lowest_mean if 1 < len(study.running) <= MOST_OPTIONS else None
        spread = partial(Spread.of, self.best.errors)
        yield self.step("spread", pages.spread, key=True, ask=ask, traced=spread, code=[Spread.of])
        if study.means(AUC):
            yield self.step("roc", pages.roc, key=True)
        if surfaces.can_be_drawn(self.canvas):
            for entrant in study.running:
                surfaces.surface(self, entrant)
                yield None
            yield self.step("surfaces", pages.side_by_side, key=True)
        if self.settings[SECOND_TABLE] != settings.NO_TABLE and not study.regression:
            yield from self._study_second_table()

    def _round_step(self, number: int) -> kit.Step:
        first, actual = self.study.running[0], self.study.y[self.study.rounds[number].tested]
        return self.step(
            "round",
            pages.one_round,
            number,
            number=number,
            seconds=kit.frame_seconds(MOST_ROUNDS_SHOWN) if number else 3.5,
            key=number == 0,
            on_paper=number == 0,
            traced=partial(error_of, first.untrained, actual, first.rounds[number].predicted),
        )

    def _finish(self) -> Iterator[None]:
        """The best model predicts any further rows. The others are needed only to be drawn."""
        for entrant in self.study.ranked:
            if surfaces.can_be_drawn(self.canvas) or entrant is self.study.ranked[0]:
                yield from self.study.finish(entrant)
        self.best = self.study.ranked[0]
        self.model = self.best.model

    def _study_second_table(self) -> Iterator[None]:
        table = kit.library.load(self.settings[SECOND_TABLE])
        chosen = self.settings.only(lambda parameter: not parameter.bound_to_data)
        second = Study(kit.Samples(table, self.needs_for(table, chosen), chosen), chosen)
        yield from second.build()
        for rows in second.rounds:
            yield from second.run_round(rows)
        self.second = second

    def apply(self) -> Iterator[kit.Step]:
        if len(self.study.running) > 1:
            yield from self._test()
        self.phase("report", Text("Report"))
        yield self.step("result", pages.result, self.study, key=True)
        if self.second is not None:
            yield self.step("second", pages.result, self.second, key=True)
            yield self.step("both", pages.both_tables, key=True)

    def _test(self) -> Iterator[kit.Step]:
        self.a = self._picked(MODEL_A, self.study.ranked)
        self.b = self._picked(MODEL_B, self.rivals)
        self.phase("test", Text("t-test"))
        yield self.step(
            "differences",
            significance_pages.differences,
            key=True,
            traced=partial(PairedTest.of, self.a.errors, self.b.errors),
            code=[PairedTest.of, Spread.of],
        )
        ask = questions.tau if self.test.sigma else questions.significance
        decide = partial(self.test.is_significant, self.alpha)
        yield self.step("t-test", significance_pages.t_test, key=True, ask=ask, traced=decide)
        if len(self.study.running) > 2:
            yield self.step("verdicts", significance_pages.verdicts, key=True)

    def _picked(self, parameter: kit.Pick, among: Sequence[Entrant]) -> Entrant:
        typed = self.settings[parameter]
        named = [entrant for entrant in among if entrant.name.matches(typed)]
        if typed and not named:
            self.ignore_choice(parameter, Listing((entrant.id for entrant in among), len(among)))
        picked = (named or among)[0]
        self.automatic[parameter] = picked.id
        return picked

    def result(self) -> Mapping[str, object]:
        error = self.best.error.mu
        result: dict[str, object] = {
            "method": self.settings[settings.METHOD],
            "folds": len(self.study.rounds),
            **self._scores_of(self.study),
            **({"mse": error} if self.study.regression else {"accuracy": 1 - error}),
        }
        if len(self.study.running) > 1:
            result["tests"] = [self._tested(each) for each in self.rivals]
        if self.second is not None:
            result["second_table"] = self._scores_of(self.second)
        return result

    def _scores_of(self, study: Study) -> dict[str, object]:
        def measured(entrant: Entrant) -> dict[str, object]:
            spreads = {measure.key: entrant.spread(measure) for measure in study.measures}
            return {
                key: spread and {"mean": spread.mu, "deviation": spread.sigma}
                for key, spread in {**spreads, "error": entrant.error}.items()
            }

        return {
            "models": [each.id for each in study.running],
            "round_errors": [each.errors for each in study.running],
            "scores": {each.id: measured(each) for each in study.running},
            "best": study.ranked[0].id,
            "failed": {each.id: str(each.failure) for each in study.entrants if each.failure},
        }

    def _tested(self, other: Entrant) -> dict[str, object]:
        test = self.a.against(other)
        return {
            "a": self.a.id,
            "b": other.id,
            "mu": test.mu,
            "sigma": test.sigma,
            "tau": test.tau() if math.isfinite(test.tau()) else None,
            "p": test.p_value(),
            "significant": test.is_significant(self.alpha),
        }

    def scores(self) -> Mapping[str, str]:
        return {
            _("Model"): str(self.best.name),
            _("Validation error"): self.digits(self.best.error.mu),
        }

    def product(self) -> kit.Dataset:
        return tables.as_dataset(self.study)

    def script_code(self, literal: Callable[[object], str]) -> list[str]:
        return scripts.own_code(self, literal)

    def counterpart(self) -> kit.Counterpart:
        return scripts.counterpart(self.study)

    def choices(self, parameter: kit.Pick) -> Sequence[Name]:
        if parameter not in (MODEL_A, MODEL_B):
            return super().choices(parameter)
        taken = self.automatic.get(MODEL_A) if parameter is MODEL_B else None
        return [entrant.name for entrant in self.study.running if entrant.id != taken]

    def spell_setting(self, parameter: kit.Parameter[Any], value: Any) -> str:
        if isinstance(parameter, kit.Ticks):
            return parameter.labels(value)
        return super().spell_setting(parameter, value)

    def has_use_for(self, parameter: kit.Parameter[Any]) -> bool:
        if isinstance(parameter, kit.Ticks):
            return parameter is self.study.ticks
        if parameter in settings.MODEL_SETTINGS:
            read = settings.MODEL_SETTINGS[parameter]
            return any(entrant.configured.uses(read) for entrant in self.study.entrants)
        if parameter is SECOND_TABLE:
            return not self.study.regression
        return super().has_use_for(parameter)
