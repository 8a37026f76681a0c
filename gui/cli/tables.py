"""The options that say how a table is read, and which of its columns are used."""

import re
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from gui.cli.arguments import Arguments
from gui.data import library
from gui.data.dataset import Aim, Dataset, Role
from gui.data.editing.columns import set_role
from gui.data.editing.second_table import with_test_rows
from gui.data.roles.targets import candidates
from gui.engine.samples import Samples
from gui.engine.scene import Scene
from gui.engine.summary import noteworthy_unused_columns, rival_targets
from gui.text import InputError, Listing, Text

if TYPE_CHECKING:
    from gui.data.importing import Reading


def _names(typed: str | None) -> tuple[str, ...]:
    return tuple(name.strip() for name in re.split("[,，]", typed or "") if name.strip())


def read_file(file: Path, arguments: Arguments, training: Dataset | None = None) -> "Reading":
    # Most launches read no file.
    from gui.data.importing import MistypedNumberError, ReadOptions, read_table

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
        training=training,
    )
    wanted = [*_names(arguments.features), arguments.target or ""]
    while True:
        try:
            return read_table(file, options)
        except MistypedNumberError as error:
            # A typo in a column that will not be used holds nothing up.
            table = error.reading.dataset
            column = table.columns[error.column]
            may_be_target = not arguments.target and column in (table.target, table.columns[-1])
            if not arguments.features or may_be_target or any(map(column.name.matches, wanted)):
                raise
            options = replace(options, roles={**options.roles, error.column: Role.IGNORED})


def with_roles(scene: Scene, arguments: Arguments) -> Dataset:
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


def with_test_file(
    dataset: Dataset, file: Path, arguments: Arguments
) -> tuple[Dataset, list[Text]]:
    """With the notes on how that file was read."""
    test = read_file(file, replace(arguments, target=None, categorical=None), dataset)
    notes = [Text("In the test file: {note}", note=note) for note in test.notes]
    return with_test_rows(dataset, test.dataset, by_position=not test.options.has_header), notes
