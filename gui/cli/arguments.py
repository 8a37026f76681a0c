"""Reading the command line."""

import argparse
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import NoReturn

from gui import __version__
from gui.file_names import readable
from gui.text import InputError, Language, Text, set_language

COMMANDS = {
    "list": "print the lessons, their parameters and examples, and the data sets",
    "run": "run a lesson and print its result as JSON",
    "export": "draw one step of a lesson, or its whole run, into a file",
}


@dataclass
class Arguments:
    command: str | None = None  # None opens the window
    file: str | None = None
    lesson: str | None = None
    example: str | None = None
    scene: int | None = None
    data: str | None = None
    target: str | None = None
    features: str | None = None
    categorical: str | None = None
    test: Path | None = None
    encoding: str | None = None
    transpose: bool = False
    assignments: list[str] = field(default_factory=list)
    lang: str | None = None
    theme: str | None = None
    step: str | None = None
    steps: bool = False
    out: Path = Path()
    figure: int | None = None
    window: bool = False
    worksheet: bool = False


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(
            Text("{reason}. See “{command} --help”.", reason=readable(message), command=self.prog)
        )


def system_language() -> Language:
    from PySide6.QtCore import QLocale  # only after any restart

    wanted = QLocale.system().uiLanguages()
    return Language.CHINESE if wanted and wanted[0].startswith("zh") else Language.ENGLISH


def parse(argv: Sequence[str]) -> Arguments:
    command = argv[0] if argv and argv[0] in COMMANDS else None
    arguments = _parser(command).parse_args(argv[1:] if command else argv, Arguments(command))
    if arguments.lang:
        set_language(Language(arguments.lang))
    return arguments


def _parser(command: str | None) -> _Parser:
    if command is None:
        others = "\n".join(f"  melonlab {name:<8} {purpose}" for name, purpose in COMMANDS.items())
        parser = _Parser(
            "melonlab",
            description="Open the MelonLab window.",
            epilog=f"other commands:\n{others}",
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )
    else:
        parser = _Parser(f"melonlab {command}", description=COMMANDS[command].capitalize() + ".")
    add = parser.add_argument
    add_words = partial(add, type=readable)  # file names, by contrast, stay as the system gave them
    add("--version", action="version", version=f"MelonLab {__version__}")
    add(
        "--lang",
        choices=[str(language) for language in Language],
        type=str.lower,
        help="the language of all text",
    )
    if command == "list":
        return parser

    add("file", nargs="?", metavar="FILE", help="a table or a .melon file")
    add("--scene", type=int, metavar="N", help="which scene of a .melon file, counted from 1")
    add_words("--lesson", metavar="ID", help="the lesson; `melonlab list` names them")
    add_words("--example", metavar="NAME", help="one of the lesson's examples")
    add("--data", metavar="NAME|FILE", help="a built-in data set or a table")
    add_words("--target", metavar="COLUMN", help="the column to predict")
    add_words("--features", metavar="A,B", help="the columns to learn from")
    add_words(
        "--categorical", metavar="A,B", help="columns of numbers that are codes for categories"
    )
    add("--test", type=Path, metavar="FILE", help="a second table, whose rows are held out")
    add("--encoding", metavar="NAME", help="the text's encoding, such as gbk or big5")
    add("--transpose", action="store_true", help="the file has a sample in each column")
    add_words(
        "--set", dest="assignments", action="append", metavar="NAME=VALUE", help="set a parameter"
    )
    if command == "run":
        add("--steps", action="store_true", help="also print every step")
        return parser

    add("--step", metavar="N|last", help="the step to show, counted from 1")
    add("--theme", choices=["light", "dark"])
    if command == "export":
        add(
            "--out",
            type=Path,
            required=True,
            metavar="FILE",
            help=".png or .svg for a step; .gif, .pdf or .html for the run; .csv for an embedding",
        )
        add("--worksheet", action="store_true", help="make the PDF questions and an answer key")
        add("--figure", type=int, metavar="N", help="one figure alone; 1 is the leading one")
        add("--window", action="store_true", help="draw the whole window, as PNG")
    return parser
