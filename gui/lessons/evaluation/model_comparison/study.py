"""The ticked models on one table: their rounds, their scores, and why any of them cannot run."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property, partial

from algorithms.arrays import DataError, Labels
from algorithms.evaluation import PairedTest, bootstrap, k_fold, rounds_of
from algorithms.evaluation.candidates import Model
from algorithms.evaluation.comparison import Scored, score_round
from algorithms.evaluation.prepared import PreparedClassifier, PreparedRegressor
from algorithms.evaluation.significance import Spread
from algorithms.evaluation.splits import Round
from algorithms.evaluation.validation import learn
from algorithms.multiclass import Rebalanced
from gui import kit
from gui.data.encoding import Encoding
from gui.engine.samples import ENCODING
from gui.engine.suitability import first_problem
from gui.kit.configured_model import ConfiguredModel
from gui.kit.models import CLASSIFIERS, RESAMPLING
from gui.kit.regressors import REGRESSORS
from gui.lessons.evaluation.model_comparison import settings as declared
from gui.text import Name, Text

# The theme's class colours, with the two blues far apart. Further models' curves are dashed.
COLORS = (0, 1, 2, 3, 7, 9, 5, 6, 8, 4)
UNFIT = Text(
    "In some round's training rows a class is too small, or flat in some direction. Add rows, "
    "or choose other features."
)


@dataclass(frozen=True)
class Measure:
    key: str  # the field of Scored, and its name in the result
    label: Text | str
    higher_is_better: bool = True


AUC = Measure("auc", "AUC")
# The first three are in the figure. All are copied and exported.
CLASS_MEASURES = (
    Measure("accuracy", Text("Accuracy")),
    Measure("f1", "F1"),
    AUC,
    Measure("precision", Text("Precision")),
    Measure("recall", Text("Recall")),
)
QUANTITY_MEASURES = (
    Measure("rmse", "RMSE", higher_is_better=False),
    Measure("mae", "MAE", higher_is_better=False),
    Measure("r2", "R²"),
    Measure("error", "MSE", higher_is_better=False),
)


@dataclass(eq=False)
class Entrant:
    id: str
    place: int  # among the ticked models
    configured: ConfiguredModel
    failure: Text | None = None
    rounds: list[Scored] = field(default_factory=list)
    untrained: Model = field(init=False)  # with its preparation
    code: str = field(init=False)  # for scikit-learn, without its preparation
    model: Model = field(init=False)  # trained on all the samples, after the rounds

    @property
    def name(self) -> Name:
        label = self.configured.model_type.label.as_name()
        return Name(self.id, label.chinese, label.original)

    @property
    def style(self) -> int:
        """Its colour and marker in every figure."""
        return COLORS[self.place % len(COLORS)]

    @property
    def errors(self) -> list[float]:
        return [scored.error for scored in self.rounds]

    @property
    def error(self) -> Spread:
        return Spread.of(self.errors)

    def spread(self, measure: Measure) -> Spread | None:
        """Over the rounds in which the measure has a value."""
        values = [getattr(scored, measure.key) for scored in self.rounds]
        known = [value for value in values if value is not None]
        return Spread.of(known) if known else None

    def against(self, other: "Entrant") -> PairedTest:
        return PairedTest.of(self.errors, other.errors)


class Study:
    """`samples` keep their categories and gaps, which each model prepares in each round."""

    def __init__(self, samples: kit.Samples, settings: kit.Settings) -> None:
        self.samples, self.regression = samples, samples.needs.task is kit.Task.REGRESSION
        self.settings = settings.changed(
            read.to(settings[own]) for own, read in declared.MODEL_SETTINGS.items()
        )
        self.ticks = declared.QUANTITY_MODELS if self.regression else declared.MODELS
        self.measures = QUANTITY_MEASURES if self.regression else CLASS_MEASURES
        self.y: Labels = samples.values if self.regression else samples.y
        types = REGRESSORS if self.regression else CLASSIFIERS
        self.entrants = [
            Entrant(name, place, ConfiguredModel(types[name], samples, self.settings))
            for place, name in enumerate(settings[self.ticks])
        ]
        count, seed = settings[declared.FOLDS], settings[kit.SEED]
        self.is_bootstrap = settings[declared.METHOD] == declared.BOOTSTRAP
        self.split = (  # the strata are all alike in a regression
            partial(bootstrap, samples.y, count=count, seed=seed)
            if self.is_bootstrap
            else partial(k_fold, samples.y, k=min(count, len(samples)), seed=seed)
        )

    @cached_property
    def rounds(self) -> list[Round]:
        made = self.split()
        return made if isinstance(made, list) else rounds_of(made)

    @cached_property
    def encoded(self) -> kit.Samples:
        """Only to tell which columns can be numbers. No model is trained on these."""
        needs = replace(self.samples.needs, numbers_only=True)
        return kit.Samples(self.samples.dataset, needs, self.settings)

    @property
    def running(self) -> list[Entrant]:
        return [entrant for entrant in self.entrants if entrant.failure is None]

    def completed(self, rounds: int) -> list[Entrant]:
        """Those that got through so many rounds, even if they failed later."""
        return [entrant for entrant in self.entrants if len(entrant.rounds) >= rounds]

    @property
    def ranked(self) -> list[Entrant]:
        """The lowest mean error first. A tie goes to the model that is earlier in the list."""
        return sorted(self.running, key=lambda entrant: float(f"{entrant.error.mu:.10g}"))

    def means(self, measure: Measure) -> dict[Entrant, float]:
        """Of the models for which it has a value in some round."""
        return {each: spread.mu for each in self.running if (spread := each.spread(measure))}

    def build(self) -> Iterator[None]:
        for entrant in self.entrants:
            try:
                self._build(entrant)
            except kit.Problem as problem:
                entrant.failure = problem.message
            except DataError:
                entrant.failure = UNFIT
            yield None
        self._check_any_runs()

    def run_round(self, rows: Round) -> Iterator[None]:
        """One round, of every model that is still running."""

        def score(entrant: Entrant) -> Iterator[object]:
            scored = yield from score_round(entrant.untrained, self.samples.X, self.y, rows)
            entrant.rounds.append(scored)

        for entrant in self.running:
            yield from self._attempt(entrant, score(entrant))

    def finish(self, entrant: Entrant) -> Iterator[None]:
        entrant.model = replace(entrant.untrained)
        yield from self._attempt(entrant, learn(entrant.model, self.samples.X, self.y))

    def _attempt(self, entrant: Entrant, work: Iterator[object]) -> Iterator[None]:
        try:
            for _working in work:
                yield None
        except DataError:
            entrant.failure = UNFIT
            self._check_any_runs()

    def _check_any_runs(self) -> None:
        if not self.running:
            first = self.entrants[0]
            raise kit.Problem(
                Text(
                    "No ticked model can run. {model}: {reason}",
                    model=first.name,
                    reason=first.failure,
                )
            )

    def _build(self, entrant: Entrant) -> None:
        configured, settings = entrant.configured, self.settings
        is_raw = configured.model_type.raw and not configured.resamples
        if not is_raw and (problem := first_problem(self.encoded)):
            raise problem
        built = configured.model_type.build(self.samples if is_raw else self.encoded, settings)
        entrant.untrained, entrant.code = built.model, built.code
        if is_raw:
            return
        if configured.resamples:
            entrant.untrained = Rebalanced(built.model, settings[RESAMPLING], settings[kit.SEED])
        columns, skipped = self.samples.features, self.encoded.skipped
        left_out = [place for place, column in enumerate(columns) if column in skipped]
        one_hot = [
            place
            for place, column in enumerate(columns)
            if not column.is_numeric
            and column not in skipped
            and settings[ENCODING] is Encoding.ONE_HOT
        ]
        prepared = PreparedRegressor if self.regression else PreparedClassifier
        entrant.untrained = prepared(
            entrant.untrained, tuple(one_hot), tuple(left_out), configured.scales
        )
