"""Every number that a run gives, as named series.

They come from its pages' values and worked lines, from its result, and from the steps of an
algorithm that counts iterations. Those steps cost nothing to read, where a page takes milliseconds.
"""

import dataclasses
import math
from collections import Counter
from collections.abc import Collection, Generator, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from numbers import Real

import numpy as np

from algorithms.arrays import Floats, Integers
from gui.engine.run import Run
from gui.engine.scene import Scene
from gui.engine.steps import Step
from gui.page.numbers import subscript
from gui.page.page import Page
from gui.practice.checking.tokens import MOST_NUMBERS
from gui.practice.checking.vocabulary import Vocabulary

ITERATION = "iteration"
MOST_PAGES = 150  # of one kind
MOST_PAGES_OF_ITERATIONS = 3  # the algorithm's own steps hold the rest
MOST_PARTS = 30  # of a vector whose entries may be given one by one


@dataclass(frozen=True, eq=False)
class Member:
    value: Floats
    step: int
    number: int  # the iteration, or else the step's own number
    minor: bool = False  # a frame of a sweep, or a trial that only leads up to a later step
    final: bool = False  # it is in the run's result


@dataclass(eq=False)
class Series:
    """One quantity, wherever the run gives it. All its members have one shape."""

    name: str
    members: list[Member] = field(default_factory=list)
    aliases: Sequence[str] = ()
    iterated: bool = False  # there is a member for every iteration
    has_own_name: bool = True  # or else only its page's title, whose words may mean anything

    @cached_property
    def shape(self) -> tuple[int, ...]:
        return self.members[0].value.shape

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    @property
    def key(self) -> "Key":
        return Key(self.name, self.shape, self.iterated)

    @cached_property
    def stacked(self) -> Floats:
        """Then one of NaN, which position −1 stands for."""
        return np.array([*(each.value for each in self.members), np.full(self.shape, np.nan)])

    @cached_property
    def positions(self) -> dict[int, int]:
        """Of the members, by their numbers."""
        return {each.number: at for at, each in reversed(list(enumerate(self.members)))}


@dataclass(eq=False, kw_only=True)
class Part(Series):
    """Some entries of each member of a series. It shares those members, and copies nothing."""

    whole: Series
    index: int | slice  # along the last axis

    @classmethod
    def of(cls, whole: Series, name: str, index: int | slice, *aliases: str) -> "Part":
        return cls(
            name,
            whole.members,
            aliases,
            whole.iterated,
            whole.has_own_name,
            whole=whole,
            index=index,
        )

    @cached_property
    def shape(self) -> tuple[int, ...]:
        return self.members[0].value[..., self.index].shape

    @cached_property
    def stacked(self) -> Floats:
        return self.whole.stacked[..., self.index]


@dataclass(frozen=True)
class Key:
    """Finds a series again in another run."""

    name: str
    shape: tuple[int, ...]
    iterated: bool


@dataclass(frozen=True, eq=False)
class Record:
    run: Run
    series: Sequence[Series]

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(self.run.samples)

    @cached_property
    def by_key(self) -> dict[Key, Series]:
        return {each.key: each for each in reversed(self.series)}


def kind_of(step: Step) -> tuple[str, str]:
    return step.phase.name, step.part.partition(" ")[0]


def record_of(
    scene: Scene, kinds: Collection[tuple[str, str]] | None = None
) -> Generator[None, None, Record]:
    """Yields often. With `kinds`, only the pages of such steps are read."""
    run = Run(scene)
    made_counts: list[int] = []  # for each step, how many the algorithm had made by then
    while not run.finished:
        run.advance(0)
        made_counts += [len(run.lesson.made)] * (len(run.steps) - len(made_counts))
        yield
    if run.problem is not None:
        return Record(run, [])
    iterated = _iterated(run, np.array(made_counts))
    found: dict[Key, Series] = {}

    def add(name: str, member: Member, title: str = "") -> None:
        key = Key(name or title, member.value.shape, iterated=False)
        found.setdefault(key, Series(key.name, has_own_name=bool(name))).members.append(member)

    seen = Counter[tuple[str, str]]()
    for index, step in enumerate(run.steps):
        seen[kind_of(step)] += 1
        is_repeated = bool(iterated) and seen[kind_of(step)] > MOST_PAGES_OF_ITERATIONS
        if is_repeated or seen[kind_of(step)] > MOST_PAGES:
            continue
        if kinds is None or kind_of(step) in kinds:
            page = step.page()
            number = page.values.get(ITERATION)
            for name, value in _on_page(page):
                if number is None or all(each.name != name for each in iterated):
                    at = number if isinstance(number, int) else step.number
                    add(name, Member(value, index, at, minor=not step.on_paper), page.title)
            yield
    if kinds is None or kinds:
        for name, value in _arrays(_with_beta(run.result())):
            shown = _first_showing(value, found.get(Key(name, value.shape, iterated=False)))
            add(name, Member(value, len(run.steps) - 1 if shown is None else shown, -1, final=True))
    whole = [*iterated, *found.values()]
    yield
    return Record(run, [*whole, *(part for each in whole for part in _parts(each, run))])


def _iterated(run: Run, made_counts: Integers) -> list[Series]:
    """A series for each numeric field of the steps that an iterating algorithm repeats."""
    made = run.lesson.made
    first = next((at for at, each in enumerate(made) if hasattr(each, ITERATION)), len(made))
    kinds = Counter(map(type, made))
    tracing = {id(step.made): index for index, step in reversed(list(enumerate(run.steps)))}
    # The last of the steps that were recorded straight after each was made.
    following = np.searchsorted(made_counts, np.arange(len(made)), "right")
    following = np.minimum(following, len(made_counts) - 1)
    last = np.searchsorted(made_counts, made_counts[following], "right") - 1
    found: dict[tuple[type, str, tuple[int, ...]], Series] = {}
    number = 0
    for position, each in enumerate(made[first:], first):
        is_counter = hasattr(each, ITERATION)
        number = getattr(each, ITERATION, number)
        if not dataclasses.is_dataclass(each) or (kinds[type(each)] == 1 and each is made[-1]):
            continue
        step = min(tracing.get(id(each), len(run.steps)), int(last[position]))
        for name in (one.name for one in dataclasses.fields(each)):
            value = getattr(each, name)
            is_real = isinstance(value, float | np.ndarray) and np.asarray(value).dtype.kind == "f"
            if is_real and np.size(value) <= MOST_NUMBERS:
                series = found.setdefault(
                    (type(each), name, np.shape(value)), Series(name, iterated=True)
                )
                series.members.append(Member(np.asarray(value), step, number + (not is_counter)))
    return list(found.values())


def _on_page(page: Page) -> Iterator[tuple[str, Floats]]:
    """A value's name takes in what the page is about, such as a feature or a split."""
    about = [
        str(value)
        for key, value in page.values.items()
        if key in ("feature", "split", "branch", "class", "attribute") and value
    ]
    for name, value in _arrays(
        {key: each for key, each in page.values.items() if key != ITERATION}
    ):
        yield (f"{name}({', '.join(about)})" if about else name), value
    for line in page.worked_lines():
        if 0 < line.result.value.size <= MOST_NUMBERS:
            yield line.name.strip(" :："), line.result.value


def _arrays(values: Mapping[str, object] | Mapping[object, object]) -> Iterator[tuple[str, Floats]]:
    for key, value in values.items():
        name = str(key)
        if isinstance(value, Mapping):
            inner = list(_arrays(value))
            yield from ((f"{name}({part})", each) for part, each in inner)
            if len(inner) > 1 and all(each.ndim == 0 for _part, each in inner):
                yield name, np.array([each for _part, each in inner])
        elif _is_numeric(value) and 0 < np.size(array := np.asarray(value, float)) <= MOST_NUMBERS:
            yield name, array


def _is_numeric(value: object) -> bool:
    if isinstance(value, list | tuple):
        return all(each is None or isinstance(each, Real) for each in value)
    if isinstance(value, np.ndarray):
        return value.dtype.kind in "fiu"
    return isinstance(value, Real) and not isinstance(value, bool)


def _with_beta(result: Mapping[str, object]) -> Mapping[str, object]:
    """Programs mostly keep w and b in one vector."""
    w, b = result.get("w"), result.get("b")
    if not isinstance(w, np.ndarray) or b is None:
        return result
    return {**result, "beta": np.concatenate([w, np.asarray(b)[..., np.newaxis]], axis=-1)}


def _first_showing(value: Floats, series: Series | None) -> int | None:
    members = series.members if series else ()
    return next((each.step for each in members if np.array_equal(each.value, value)), None)


def has_bias(series: Series, run: Run) -> bool:
    """Whether its last axis runs over (w; b)."""
    return series.shape[-1:] == (len(run.samples.features) + 1,)


def _parts(series: Series, run: Run) -> Iterator[Series]:
    """A vector's entries by their own names: w₁, b, a class, a feature."""
    name, samples = series.name, run.samples
    if series.shape and has_bias(series, run) and name in ("beta", "gradient"):
        count = len(samples.features)
        spelled = "{}" if name == "beta" else name + "({})"
        yield Part.of(series, spelled.format("w"), slice(count))
        yield Part.of(series, spelled.format("b"), count, f"{name} 0", f"{name} {count + 1}")
        for at, feature in enumerate(samples.names[:MOST_PARTS]):
            own = spelled.format(f"w{subscript(at + 1)}")
            yield Part.of(series, own, at, f"{name} {at}", f"{name}({feature})")
    elif len(series.shape) == 1 and 1 < series.size <= MOST_PARTS and not series.iterated:
        namings = [each for each in (samples.classes, samples.names) if len(each) == series.size]
        for at in range(series.size):
            shown = namings[0][at] if len(namings) == 1 else at + 1
            aliases = [f"{name}({each})" for each in (at, at + 1, *(one[at] for one in namings))]
            yield Part.of(series, f"{name}[{shown}]", at, *aliases)
    elif len(series.shape) == 2 and 1 < series.shape[1] <= 3 and not series.iterated:
        for at in range(series.shape[1]):
            yield Part.of(series, f"{name}[:, {at + 1}]", at)
