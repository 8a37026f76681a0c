"""Turning the command line's selection into a scene and a finished run."""

import re
import sys
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from gui.cli.arguments import Arguments
from gui.data import library
from gui.data.dataset import Aim, Dataset, Role
from gui.data.editing.columns import set_role
from gui.data.editing.second_table import with_test_rows
from gui.data.roles.targets import candidates
from gui.lessons import catalogue
from gui.lessons.run import Run
from gui.lessons.samples import Samples
from gui.lessons.scene import Scene
from gui.lessons.summary import noteworthy_unused_columns, rival_targets
from gui.page.parameters import Change, Settings
from gui.text import InputError, Listing, Text
from gui.workspace.deck import Deck, Slide
from gui.workspace.files import is_melon

if TYPE_CHECKING:
    from gui.data.importing import Reading


@dataclass(frozen=True)
class Selection:
    deck: Deck
    changes: Sequence[Change]  # from --set
    notes: Sequence[Text] = ()  # on how a table was read
    file: Path | None = None
    saved_as: Path | None = None  # the .melon file, if the deck is still just what it holds


def select(arguments: Arguments) -> Selection:
    if arguments.file and arguments.data:
        raise InputError(Text("Give the data once: either as FILE or with --data."))
    source = arguments.file or arguments.data
    name = (source or "").lower().replace("α", "a")
    is_built_in = source is not None and name in library.NAMES and not Path(source).is_file()
    file = None if source is None or is_built_in else Path(source)
    notes: Sequence[Text] = ()
    if file is not None and is_melon(file):
        deck = _saved_deck(file, arguments)
    elif file is not None:
        reading = _reading(file, arguments)
        deck, notes = Deck.of(_scene(reading.dataset, arguments)), reading.notes
    else:
        deck = Deck.of(_scene(library.load(name) if source else None, arguments))

    scene = deck.slide.scene
    if arguments.target or arguments.features or arguments.categorical:
        scene = scene.with_roles(_with_roles(scene, arguments))
    if arguments.test is not None:
        test = _reading(arguments.test, replace(arguments, target=None, categorical=None))
        by_position = not test.options.has_header
        scene = scene.with_data(
            with_test_rows(scene.dataset, test.dataset, by_position=by_position)
        )
        notes = [*notes, *(Text("In the test file: {note}", note=note) for note in test.notes)]
    changes = [_change(scene, assignment) for assignment in arguments.assignments]
    as_saved = scene is deck.slide.scene and not changes and not arguments.lesson
    saved_as = file if file is not None and is_melon(file) and as_saved else None
    return Selection(deck.with_scene(scene.with_changes(changes)), changes, notes, file, saved_as)


def _saved_deck(file: Path, arguments: Arguments) -> Deck:
    from gui.workspace.melon.reading import read_deck  # most launches open no file

    deck = read_deck(file)
    if arguments.example:
        raise InputError(Text("A .melon file has its own data and settings. Leave --example out."))
    if arguments.scene is not None:
        if not 1 <= arguments.scene <= len(deck.slides):
            raise InputError(
                Text("--scene takes a number from 1 to {count}.", count=len(deck.slides))
            )
        deck = replace(deck, current=arguments.scene - 1)
    scene = deck.slide.scene
    if arguments.lesson and (entry := catalogue.find(arguments.lesson)) is not scene.entry:
        deck = deck.with_slide(Slide(replace(scene, example=None).with_lesson(entry)))
    return deck


def _scene(dataset: Dataset | None, arguments: Arguments) -> Scene:
    if arguments.lesson is not None:
        entry = catalogue.find(arguments.lesson)
    elif arguments.command is None:
        entry = catalogue.CATALOGUE[0] if dataset is None else catalogue.suited_to(dataset)
    else:
        ids = Listing((entry.id for entry in catalogue.CATALOGUE), most=len(catalogue.CATALOGUE))
        raise InputError(Text("Choose a lesson with --lesson. The lessons are: {ids}.", ids=ids))
    scene = Scene.of_example(entry, arguments.example)
    if dataset is None:
        return scene
    # Without --example, the first example's settings were not asked for.
    return (scene if arguments.example else replace(scene, settings=Settings())).with_data(dataset)


def finished_run(selection: Selection) -> Run:
    """What the window would show as a notice is an error here, where nobody is watching."""
    run = Run(selection.deck.slide.scene).advance()
    for change in selection.changes:
        if change.parameter in run.lesson.ignored:
            raise InputError(run.lesson.ignored[change.parameter])
    if run.problem is not None:
        # How the table was read is often the cause, as when it looks transposed.
        notes = "".join(f" {note}" for note in [*selection.notes, *column_notes(run.samples)])
        raise InputError(Text("{problem}{notes}", problem=run.problem.message, notes=notes))
    for note in [*selection.notes, *column_notes(run.samples)]:
        print(f"melonlab: {note}", file=sys.stderr)
    return run


def column_notes(samples: Samples) -> list[Text]:
    """What the window shows in its line above the figures, and asks."""
    notes, dataset = [], samples.dataset
    if samples.target is not None and (rivals := rival_targets(samples)):
        notes.append(
            Text(
                "The target “{name}” is a guess. It could also be: {rivals}. Choose one with "
                "--target.",
                name=samples.target.name,
                rivals=Listing((column.name for column in rivals), most=12),
            )
        )
    elif samples.target is not None and samples.target is not dataset.columns[-1]:
        notes.append(
            Text(
                "The target is “{name}”, though it is not the last column.",
                name=samples.target.name,
            )
        )
    if unused := [column.name for column in noteworthy_unused_columns(samples)]:
        notes.append(Text("Not used: {names}", names=Listing(unused, most=12)))
    return notes


def step_index(typed: str, count: int) -> int:
    if typed.strip().lower() == "last":
        return count - 1
    if not re.fullmatch(r"[0-9]{1,9}", typed.strip()) or not 1 <= int(typed) <= count:
        raise InputError(
            Text(
                "--step takes “last” or a number from 1 to {count}, not “{typed}”.",
                count=count,
                typed=typed,
            )
        )
    return int(typed) - 1


def _names(typed: str | None) -> tuple[str, ...]:
    return tuple(name.strip() for name in re.split("[,，]", typed or "") if name.strip())


def _reading(file: Path, arguments: Arguments) -> "Reading":
    from gui.data.importing import ReadOptions, read_table  # most launches read no file

    if not file.suffix[1:2].isalpha() and not file.exists():
        names = Listing(library.NAMES, most=len(library.NAMES))
        raise InputError(
            Text(
                "“{name}” is neither a file nor a data set. The data sets are: {names}.",
                name=file,
                names=names,
            )
        )
    options = ReadOptions(
        encoding=arguments.encoding,
        transpose=arguments.transpose,
        categorical=_names(arguments.categorical),
        target=arguments.target,
    )
    return read_table(file, options)


def _with_roles(scene: Scene, arguments: Arguments) -> Dataset:
    dataset, aim = scene.dataset, scene.entry.lesson.aim()
    if arguments.target:
        dataset = set_role(dataset, dataset.column(arguments.target), Role.TARGET, aim)
        if aim is Aim.QUANTITY and not dataset.column(arguments.target).is_numeric:
            raise InputError(
                Text(
                    "Regression needs a numeric target, and {name} holds categories.",
                    name=dataset.column(arguments.target).name,
                )
            )
    for name in _names(arguments.categorical):
        dataset = dataset.with_column(dataset.column(name), dataset.column(name).as_categorical())
    if arguments.features and aim is not None and dataset.guessed and not arguments.target:
        # What is named a feature was not meant as the target.
        named = [dataset.column(name) for name in _names(arguments.features)]
        others = [column for column in candidates(dataset, aim) if column not in named]
        if others and dataset.target in named:
            dataset = set_role(dataset, others[0], Role.TARGET, aim)
    if arguments.features:
        features = [dataset.column(name) for name in _names(arguments.features)]
        if dataset.target is not None and dataset.target in features and aim is not None:
            raise InputError(
                Text(
                    "{name} is the target, so it cannot be a feature. Choose another "
                    "with --target.",
                    name=dataset.target.name,
                )
            )
        dataset = dataset.with_features(features)
    return dataset


def _change(scene: Scene, assignment: str) -> Change:
    name, equals, typed = assignment.partition("=")
    if not equals:
        raise InputError(Text("--set takes NAME=VALUE, not “{typed}”.", typed=assignment))
    return scene.entry.change(name, typed)
