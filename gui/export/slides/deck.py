"""Which slides a deck has: one for each title scene, and one for each stop of the others."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from importlib import import_module

from gui.engine.run import Run
from gui.engine.scene import Scene
from gui.export.job import Progress, in_background
from gui.export.omitted_rows import sampling_note
from gui.export.slides.layout import Slide, step_slide, title_slide
from gui.text import InputError, Text, without_flags
from gui.workspace.deck import SceneState
from gui.workspace.shown_run import ShownRun
from gui.workspace.slices import SLICE_SECONDS

MOST_SLIDES = 500
MOST_NOTES = 8
WRITERS = {"pptx": "gui.export.slides.powerpoint", "pdf": "gui.export.slides.pdf"}


@dataclass(frozen=True)
class SlideFile:
    content: bytes
    note: str | None  # for whoever exports it


def slide_file(
    states: Sequence[SceneState], suffix: str, finished: Run | None = None
) -> Progress[SlideFile]:
    """`finished` is the run of one of the scenes, if it has been made already."""
    writer = yield from in_background(partial(import_module, WRITERS[suffix]), 0)  # it is slow
    slides: list[Callable[[], Slide]] = []  # each is laid out only when it is written
    notes: list[Text] = []
    for number, state in enumerate(states, 1):
        if card := state.presentation.title_card:
            slides.append(partial(title_slide, card))
        else:
            shown_run = yield from _shown_run(state, finished)
            slides += _step_slides(state, shown_run)
            notes += _notes(shown_run, number)
        if len(slides) > MOST_SLIDES:
            raise InputError(
                Text(
                    "At most {most} slides can be exported, and scene {number} goes beyond that. "
                    "Remove some stops or scenes.",
                    most=MOST_SLIDES,
                    number=number,
                )
            )
    first = slides[0]()
    content = yield from writer.write((first.footer or first.title).words, slides)
    lines = [*map(str, notes[:MOST_NOTES]), *["…"] * (len(notes) > MOST_NOTES)]
    return SlideFile(content, "\n".join(lines) or None)


def _shown_run(state: SceneState, finished: Run | None) -> Progress[ShownRun]:
    def recorded(scene: Scene) -> Progress[Run]:
        run = finished if finished and finished.scene is scene else Run(scene)
        while not run.finished:
            run.advance(SLICE_SECONDS)
            yield 0.0
        return run

    run = yield from recorded(state.scene)
    pinned = (yield from recorded(state.pinned.beside(state.scene))) if state.pinned else None
    return ShownRun(run, pinned, state.view)


def _step_slides(state: SceneState, shown_run: ShownRun) -> list[Callable[[], Slide]]:
    run, notes = shown_run.run, state.presentation.notes
    name = state.name or f"{run.scene.entry.title}  ·  {run.scene.dataset.title}"
    return [
        partial(step_slide, shown_run, index, name, notes.get(run.steps[index].address, ""))
        for index in state.presentation.stops(run)
    ]


def _notes(shown_run: ShownRun, number: int) -> list[Text]:
    """A scene that cannot run, such as a canvas to draw on in class, must not stop the rest."""
    runs = [run for run in (shown_run.run, shown_run.pinned) if run is not None]
    notes = [
        Text(
            "Scene {number} cannot run. {reason}",
            number=number,
            reason=without_flags(run.problem.message),
        )
        for run in runs
        if run.problem is not None
    ]
    if note := sampling_note(shown_run.run):
        notes.append(Text("Scene {number}: {note}", number=number, note=note))
    return notes[:1]
