"""Turning the command line's selection into a scene and a finished run."""

import re
import sys
from dataclasses import replace
from pathlib import Path

from gui.cli.arguments import Arguments
from gui.data import library
from gui.data.dataset import Dataset, Role
from gui.lessons import catalogue
from gui.lessons.run import Run
from gui.lessons.samples import Task
from gui.lessons.scene import Scene
from gui.page.parameters import Change, Settings
from gui.text import InputError, Listing, Text


def select_scene(arguments: Arguments) -> Scene:
    if arguments.file and arguments.data:
        raise InputError(Text("Give the data once: either as FILE or with --data."))
    source = arguments.file or arguments.data
    dataset = None if source is None else _load(source, arguments)
    if arguments.lesson is not None:
        entry = catalogue.find(arguments.lesson)
    elif arguments.command is None:
        entry = catalogue.CATALOGUE[0] if dataset is None else catalogue.suited_to(dataset)
    else:
        ids = Listing((entry.id for entry in catalogue.CATALOGUE), most=len(catalogue.CATALOGUE))
        raise InputError(Text("Choose a lesson with --lesson. The lessons are: {ids}.", ids=ids))

    scene = Scene.of_example(entry, arguments.example)
    if dataset is not None:
        # Without --example, the first example's settings were not asked for.
        scene = (scene if arguments.example else replace(scene, settings=Settings())).with_data(
            dataset
        )
    if arguments.target or arguments.features or arguments.categorical:
        scene = scene.with_data(_with_roles(scene, arguments))
    return scene.with_changes(_changes(scene, arguments))


def finished_run(arguments: Arguments) -> Run:
    """What the window would show as a notice is an error here, where nobody is watching."""
    scene = select_scene(arguments)
    run = Run(scene).advance()
    for change in _changes(scene, arguments):
        if change.parameter in run.lesson.ignored:
            raise InputError(run.lesson.ignored[change.parameter])
    if run.problem is not None:
        raise run.problem
    return run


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


def _load(source: str, arguments: Arguments) -> Dataset:
    name = source.lower().replace("α", "a")
    if name in library.NAMES and not Path(source).is_file():
        return library.load(name)
    if not Path(source).suffix.lstrip(".")[:1].isalpha() and not Path(source).exists():
        names = Listing(library.NAMES, most=len(library.NAMES))
        raise InputError(
            Text(
                "“{name}” is neither a file nor a data set. The data sets are: {names}.",
                name=source,
                names=names,
            )
        )
    from gui.data.importing import ReadOptions, read_table  # most launches read no file

    options = ReadOptions(
        transpose=arguments.transpose,
        categorical=_names(arguments.categorical),
        target=arguments.target,
    )
    reading = read_table(Path(source), options)
    for note in reading.notes:
        print(f"melonlab: {note}", file=sys.stderr)
    return reading.dataset


def _with_roles(scene: Scene, arguments: Arguments) -> Dataset:
    dataset = scene.dataset
    if arguments.target:
        dataset = dataset.with_target(dataset.column(arguments.target))
        target = dataset.column(arguments.target)
        if scene.entry.lesson.needs.task is Task.REGRESSION:
            numeric = target.as_numeric()
            if numeric is None:
                raise InputError(
                    Text(
                        "Regression needs a numeric target, and {name} holds categories.",
                        name=target.name,
                    )
                )
            dataset = dataset.with_column(target, numeric)
        elif target.could_be_classes:
            dataset = dataset.with_column(target, target.as_categorical())
    for name in _names(arguments.categorical):
        dataset = dataset.with_column(dataset.column(name), dataset.column(name).as_categorical())
    if arguments.features:
        features = [dataset.column(name) for name in _names(arguments.features)]
        for column in features:
            if column.role is Role.TARGET:
                raise InputError(
                    Text(
                        "{name} is the target, so it cannot be a feature. Choose another "
                        "with --target.",
                        name=column.name,
                    )
                )
        dataset = dataset.with_features(features)
    return dataset


def _changes(scene: Scene, arguments: Arguments) -> list[Change]:
    parameters = {parameter.name: parameter for parameter in scene.entry.lesson.parameters()}
    changes = []
    for assignment in arguments.assignments:
        name, equals, typed = assignment.partition("=")
        parameter = parameters.get(name.strip().lower().replace("-", "_"))
        if not equals:
            raise InputError(Text("--set takes NAME=VALUE, not “{typed}”.", typed=assignment))
        if parameter is None:
            raise InputError(
                Text(
                    "{lesson} has no parameter “{name}”. Its parameters are: {names}.",
                    lesson=scene.entry.id,
                    name=name,
                    names=Listing(parameters, most=len(parameters)),
                )
            )
        changes.append(parameter.to(parameter.parse(typed)))
    return changes
