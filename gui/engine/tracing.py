"""Which lines of `algorithms` made a step, and what their variables came to.

Nothing is recorded during a normal run. For one step, the run is made again up to it and that
one advance is watched with `sys.settrace`.
"""

import ast
import dataclasses
import inspect
import math
import re
import sys
import textwrap
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from types import CodeType, FrameType
from typing import Any

import numpy as np

import algorithms
from gui.engine.run import Run
from gui.engine.scene import Scene
from gui.page.numbers import Digits

ROOT = Path(algorithms.__file__).parent
PLUMBING = {"arrays.py", "base.py", "columns.py"}  # input checks, which would bury the mathematics
INPUT_CHECK = re.compile(r" *\w+ = self\._(training|query)_\w+\([\w, ()]*\)")
MOST_FUNCTIONS = 5
MOST_ENTRIES = 6


@dataclass
class Excerpt:
    """One function's source, with the lines that ran."""

    file: str
    name: str
    first_line: int
    lines: list[str]
    ran: set[int] = field(default_factory=set)
    values: dict[int, str] = field(default_factory=dict)  # by the last line of their statement

    @classmethod
    def of(cls, code: CodeType) -> "Excerpt":
        lines, first_line = inspect.getsourcelines(code)
        file = Path(code.co_filename).relative_to(ROOT.parent).as_posix()
        return cls(file, code.co_qualname, first_line, textwrap.dedent("".join(lines)).splitlines())

    def line(self, number: int) -> str:
        return self.lines[number - self.first_line]

    def shown(self) -> list[int]:
        """The numbers of the statements that ran, with what encloses them and their comments."""
        positions = self._ran_among(ast.parse("\n".join(self.lines)).body)
        return [self.first_line + position for position in positions]

    def _ran_among(self, nodes: Sequence[Any]) -> list[int]:
        """As positions in `lines`."""
        positions: list[int] = []
        for node in nodes:
            first = getattr(node, "pattern", node).lineno - 1
            if body := getattr(node, "body", None) or getattr(node, "cases", None):
                own = range(first, self._start(getattr(body[0], "pattern", body[0]).lineno - 1))
                inner = self._ran_among(body)
                alternative = getattr(node, "orelse", [])
                if otherwise := self._ran_among(alternative):
                    above = self._start(alternative[0].lineno - 1) - 1
                    inner += [above] * (self.lines[above].strip() == "else:") + otherwise
                has_run = bool(inner)
            else:
                own, inner = range(first, node.end_lineno), []
                has_run = any(self.first_line + position in self.ran for position in own)
                has_run = has_run and not INPUT_CHECK.fullmatch(self.lines[first])
            if has_run:
                positions += [*range(self._start(first), first), *own, *inner]
        return positions

    def _start(self, position: int) -> int:
        """Of the comment above a line."""
        while position and self.lines[position - 1].lstrip().startswith("#"):
            position -= 1
        return position


@dataclass(frozen=True)
class _Assignment:
    last_line: int
    targets: list[str]  # plain names, or attributes of self


def _assignments(excerpt: Excerpt) -> dict[int, _Assignment]:
    """By each line that the statement covers."""
    found: dict[int, _Assignment] = {}
    for node in ast.walk(ast.parse("\n".join(excerpt.lines))):
        if isinstance(
            node, ast.Assign | ast.AnnAssign | ast.AugAssign | ast.NamedExpr | ast.Return
        ) and "np.empty" not in ast.unparse(node):  # whose entries are whatever was in memory
            stored = (
                each for each in ast.walk(node) if isinstance(getattr(each, "ctx", None), ast.Store)
            )
            hidden = {
                id(each)
                for loop in ast.walk(node)
                if isinstance(loop, ast.comprehension)
                for each in ast.walk(loop.target)
            }
            names = [
                ast.unparse(each)
                for each in stored
                if isinstance(each, ast.Name | ast.Attribute) and id(each) not in hidden
            ]
            first, last = (
                excerpt.first_line - 1 + line
                for line in (node.lineno, node.end_lineno or node.lineno)
            )
            found |= dict.fromkeys(range(first, last + 1), _Assignment(last, names))
    return found


def describe(value: object, digits: Digits) -> str | None:
    """None for what has no short form."""
    if isinstance(value, np.ndarray | np.generic) and value.ndim == 0:
        value = value.item()
    if isinstance(value, float):
        return "nan" if np.isnan(value) else digits.short(value)
    if isinstance(value, bool | int | str) or value is None:
        return str(value)
    if isinstance(value, np.ndarray):
        if value.size > MOST_ENTRIES or value.size == 0:
            first = [str(describe(each, digits)) for each in value.ravel()[:2]]
            return f"[{', '.join([*first, '…'])}] ({'×'.join(map(str, value.shape))})"
        return f"[{', '.join(str(describe(each, digits)) for each in value)}]"
    if hasattr(value, "nnz") and hasattr(value, "shape"):  # sparse
        return f"[…] ({'×'.join(map(str, value.shape))})"
    if dataclasses.is_dataclass(value):
        return f"{type(value).__name__}(…)"
    return None


class _Tracer:
    def __init__(self, digits: Digits, wanted: Sequence[CodeType]) -> None:
        self.digits, self.wanted = digits, wanted
        self.excerpts: dict[CodeType, Excerpt] = {}
        self._assignments: dict[CodeType, dict[int, _Assignment]] = {}
        self._last_lines: dict[FrameType, int] = {}

    @contextmanager
    def watching_afresh(self) -> Iterator[None]:
        self.excerpts.clear()
        previous = sys.gettrace()
        sys.settrace(self._enter)
        try:
            yield
        finally:
            sys.settrace(previous)

    def _enter(self, frame: FrameType, event: str, argument: Any) -> Any:
        code, path = frame.f_code, Path(frame.f_code.co_filename)
        if not path.is_relative_to(ROOT) or path.name in PLUMBING or code.co_name.startswith("<"):
            return None
        if self.wanted and code not in self.wanted:
            return None
        if code not in self.excerpts:
            if len(self.excerpts) == MOST_FUNCTIONS:
                return None
            self.excerpts[code] = Excerpt.of(code)
            self._assignments[code] = _assignments(self.excerpts[code])
        return self._observe

    def _observe(self, frame: FrameType, event: str, argument: Any) -> Any:
        """A line's values are read when the next line begins, or the function leaves."""
        excerpt, finished = self.excerpts[frame.f_code], self._last_lines.pop(frame, None)
        assignment = self._assignments[frame.f_code].get(finished or 0)
        if assignment is not None:
            shown = list(self._values(assignment, frame.f_locals))
            is_generator = frame.f_code.co_flags & inspect.CO_GENERATOR
            returns = event == "return" and not is_generator
            if returns and (returned := describe(argument, self.digits)):
                shown.append(f"→ {returned}")
            if shown:
                excerpt.values[assignment.last_line] = ",  ".join(shown)
        if event == "line":
            excerpt.ran.add(frame.f_lineno)
            self._last_lines[frame] = frame.f_lineno
        return self._observe

    def _values(self, assignment: _Assignment, variables: Mapping[str, object]) -> Iterator[str]:
        for target in assignment.targets:
            owner, _, attribute = target.partition(".")
            if owner in variables:
                value = getattr(variables[owner], attribute, ...) if attribute else variables[owner]
                if (text := describe(value, self.digits)) is not None:
                    yield f"{target} = {text}"


def _code_of(function: Any) -> CodeType:
    """Of a function, a method or a property."""
    plain = getattr(function, "fget", None) or getattr(function, "func", function)
    code: CodeType = inspect.unwrap(plain).__code__
    return code


class Trace:
    """It has no excerpts for a step that only explains."""

    def __init__(self, run: Run, index: int) -> None:
        self.excerpts: list[Excerpt] = []
        self.finished = False
        self._tracer = _Tracer(run.lesson.digits, list(map(_code_of, run.steps[index].code)))
        self._pending = self._work(run.scene, run.steps[index].made, list(run.lesson.made))

    def advance(self, seconds: float = math.inf) -> "Trace":
        """Making the run again takes as long as it did at first, so it can be done in slices."""
        deadline = time.perf_counter() + seconds
        self.finished = all(time.perf_counter() < deadline for _ in self._pending)
        return self

    def _work(self, scene: Scene, made: object, all_made: list[object]) -> Iterator[None]:
        if callable(made):
            with self._tracer.watching_afresh():
                call = made()
            if callable(call):  # that was only the preparation
                with self._tracer.watching_afresh():
                    call()
        elif made is not None:
            ordinal = next(number for number, each in enumerate(all_made) if each is made)
            again = Run(scene)
            again.lesson.spies[ordinal] = self._tracer.watching_afresh
            while len(again.lesson.made) <= ordinal and not again.advance(0).finished:
                yield
        self.excerpts = [each for each in self._tracer.excerpts.values() if each.shown()]
