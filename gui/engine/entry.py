"""A lesson as the sidebar lists it. Its module is imported only when it is opened."""

import importlib
import inspect
from dataclasses import dataclass
from functools import cached_property

from gui.engine.lesson import Lesson
from gui.page.parameters import Change
from gui.text import InputError, Listing, Text


@dataclass(frozen=True, eq=False)
class Chapter:
    """Of the watermelon book."""

    number: int | None  # None: the appendix
    title: Text

    @property
    def place(self) -> Text:
        if self.number is None:
            return Text("Appendix")
        return Text("Chapter {number}", number=self.number)

    @property
    def heading(self) -> Text:
        return Text("{place}: {title}", place=self.place, title=self.title)

    def __str__(self) -> str:
        return str(self.heading)


@dataclass(frozen=True, eq=False)
class Entry:
    id: str
    chapter: Chapter
    title: Text
    folder: str  # the package whose lesson.py defines it
    zhou: tuple[str, ...] = ()  # sections of the watermelon book
    kan: tuple[str, ...] = ()  # sections of Kan Daohong's book
    aliases: tuple[str, ...] = ()  # other names that students search for, in either language
    cover: str | None = None  # the key of the figure for the gallery. None: the leading one

    @cached_property
    def lesson(self) -> type[Lesson]:
        module = importlib.import_module(f"{self.folder}.lesson")
        classes = inspect.getmembers(module, inspect.isclass)
        (lesson,) = (
            each
            for _, each in classes
            if issubclass(each, Lesson) and each.__module__ == module.__name__
        )
        return lesson

    def change(self, name: str, typed: str) -> Change:
        """A parameter and its value, as the command line and a file spell them."""
        parameters = {each.name.lower(): each for each in self.lesson.parameters()}
        parameter = parameters.get(name.strip().lower().replace("-", "_"))
        if parameter is None:
            raise InputError(
                Text(
                    "{lesson} has no parameter “{name}”. Its parameters are: {names}.",
                    lesson=self.id,
                    name=name,
                    names=Listing(
                        [each.name for each in parameters.values()], most=len(parameters)
                    ),
                )
            )
        return parameter.to(parameter.parse(typed))
