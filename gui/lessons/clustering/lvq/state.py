"""What a run of the LVQ lesson has computed, and how its prototypes are drawn."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from algorithms.arrays import Floats, Integers
from algorithms.clustering.lvq import LearningVectorQuantization, Update, nearest
from gui import kit
from gui.lessons.clustering.lvq.settings import POSITIONS
from gui.lessons.clustering.shared.prototypes import MOST_NAMED, Prototypes


@dataclass(frozen=True, eq=False)
class Frame:
    """A round that is shown."""

    number: int  # from 1
    update: Update
    after: Floats  # (q, d): all the prototypes
    accuracy: float

    @property
    def before(self) -> Floats:
        P = self.after.copy()
        P[self.update.winner] = self.update.before
        return P


def name_of(prototype: int) -> str:
    return kit.indexed("p", prototype)


class State(Prototypes):
    needs = kit.Needs(kit.Task.CLASSES)
    canvas_kind = kit.Canvas  # type: ignore[assignment]  # colours mean classes here
    predicts = True

    model: LearningVectorQuantization
    frames: list[Frame]
    taken: list[int]  # each round's sample
    first_accuracy: float

    @classmethod
    def carry_on(cls, edit: kit.Edit) -> tuple[kit.Change, ...]:
        """A prototype has its class's colour, so no colours need to be recorded."""
        return ()

    def scaling_steps(self) -> Iterator[kit.Step]:
        """Without the canvas at the side, which the step before has just shown."""

        def alone(page: Callable[[], kit.Page]) -> kit.Page:
            whole = page()
            return replace(whole, figures=whole.figures[:1])

        for step in super().scaling_steps():
            yield replace(step, page=partial(alone, step.page))

    def class_of(self, prototype: int) -> str:
        return str(self.samples.classes[self.model.prototype_labels_[prototype]])

    def answers(self, X: Floats, P: Floats) -> Integers:
        return self.model.prototype_labels_[nearest(X, P)]

    def on_canvas(self, points: Floats) -> Floats:
        """Of all the prototypes. With only one feature, the vertical axis is the class."""
        xy = super().on_canvas(points)
        if len(self.canvas.shown) == 1:
            xy[..., 1] = self.model.prototype_labels_
        return xy

    def regions(self, P: Floats) -> list[kit.Mark]:
        """Each cell in its prototype's class's colour. Only a few cells get their borders."""

        def classify(xy: Floats) -> Integers:
            return self.answers(self.scaling.apply(self.canvas.lift(xy)), P)

        cells: list[kit.Mark] = []
        for cell, label in zip(self.cells(P), self.model.prototype_labels_, strict=False):
            colors = tuple(self.samples.color(label).faded(share) for share in (0, 0.12))
            cells.append(replace(cell, colors=colors, outline=kit.MUTED.faded(0.5)))
        return cells or [kit.regions_by_position(self.canvas, classify)]

    def prototype_marks(self, P: Floats, *, drags: bool = False) -> list[kit.Mark]:
        """Rings in their classes' colours. Only those at the start can be dragged."""
        drag = partial(self.drag_start, POSITIONS, self.in_table_units(P))
        xy, styles = self.on_canvas(P), self.samples.styles[self.model.prototype_labels_]
        marks: list[kit.Mark] = [kit.Points("prototype shapes", xy, styles, size=1.75, hollow=True)]
        for place, (at, style) in enumerate(zip(xy, styles.tolist(), strict=True)):
            key = f"prototype {place}"
            name = name_of(place) if len(P) <= MOST_NAMED else ""
            marks.append(
                kit.Handle(key, at, partial(drag, place), name, color=kit.Color(style))
                if drags
                else kit.spot(key, at, name, color=kit.INK)
            )
        return marks

    def paths(self, until: int) -> list[kit.Mark]:
        """The prototypes' ways through the frames up to that round."""
        history = [self.start, *(frame.after for frame in self.frames if frame.number <= until)]
        trails = self.trails(history)[:MOST_NAMED]
        return [replace(trail, color=kit.INK.faded(0.45), width=1.2) for trail in trails]

    def picture(self, P: Floats, marks: Sequence[kit.Mark], hint: str = "") -> kit.Figure:
        return self.figure([*self.regions(P), *marks], hint=hint)
