"""Changes made during training. Each is kept as the stage that it ended."""

import re
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from algorithms.neural.network import Stage
from gui import kit
from gui.page.parameters import plain, spelling
from gui.text import InputError, Text

MOST_EVENTS = 1000


@dataclass(frozen=True, eq=False, kw_only=True)
class Events(kit.Parameter[tuple[Stage, ...]]):
    """Spelled "120: rows=52, learning_rate=0.03; 200: …". Here `rows` counts the table's rows."""

    parts: tuple[kit.Parameter[Any], ...]  # named as the fields of a stage

    def parse(self, typed: str) -> tuple[Stage, ...]:
        try:
            stages = [self._stage(each) for each in plain(typed).split(";") if each.strip()]
        except (InputError, KeyError, TypeError, ValueError):
            raise self._refusal(typed[:80]) from None
        epochs, rows = [0, *(each.until for each in stages)], [each.rows for each in stages]
        if len(stages) > MOST_EVENTS or (np.diff(epochs) <= 0).any() or rows != sorted(rows):
            raise self._refusal(typed[:80])
        return tuple(stages)

    def spell(self, value: tuple[Stage, ...]) -> str:
        def settings(stage: Stage) -> str:
            changed = (each for each in self.parts if getattr(stage, each.name) != each.default)
            return "".join(
                f", {each.name}={spelling(getattr(stage, each.name))}" for each in changed
            )

        return "; ".join(f"{stage.until}: rows={stage.rows}{settings(stage)}" for stage in value)

    def expects(self) -> Text:
        return Text(
            "what held until an epoch, such as 120: rows=52, learning_rate=0.03; 200: rows=53"
        )

    def after(self, edit: kit.Edit, epoch: int | None) -> tuple[Stage, ...]:
        """`epoch` is on show, if training is under way. Only added rows can be carried on with."""
        stages, kept_rows = edit.new_settings[self], _rows_unchanged(edit)
        if stages != edit.old_settings[self]:  # they were typed, or a setting has cleared them
            return stages
        if stages and kept_rows < stages[-1].rows:
            return ()
        old = {each.name: edit.old_settings[each] for each in self.parts}
        old_rows = edit.old_table.row_count
        has_more_rows = old_rows == kept_rows < edit.new_table.row_count
        is_retuned = any(edit.new_settings[each] != old[each.name] for each in self.parts)
        if not epoch or not (has_more_rows or is_retuned) or len(stages) == MOST_EVENTS:
            return stages
        ending = next(
            (each for each in stages if each.until >= epoch), Stage(epoch, old_rows, **old)
        )
        return (*(each for each in stages if each.until < epoch), replace(ending, until=epoch))

    def _stage(self, typed: str) -> Stage:
        until, settings = typed.split(":")
        given = dict(re.split(r"\s*=\s*", each.strip()) for each in settings.split(","))
        rows, parameters = int(given.pop("rows")), {each.name: each for each in self.parts}
        if rows < 1:
            raise ValueError("no rows")
        values = {name: parameters[name].parse(value) for name, value in given.items()}
        return Stage(int(until), rows, **values)


def _rows_unchanged(edit: kit.Edit) -> int:
    """How many of the first rows are as they were."""
    old, new = edit.old_table, edit.new_table
    if old is new:
        return old.row_count
    if [(each.name, each.role) for each in old.columns] != [
        (each.name, each.role) for each in new.columns
    ]:
        return 0
    count = min(old.row_count, new.row_count)
    same = old.is_held_out[:count] == new.is_held_out[:count]
    for before, after in zip(old.columns, new.columns, strict=True):
        same &= np.isclose(before.values[:count], after.values[:count], 0, 0, equal_nan=True)
    return count if same.all() else int(same.argmin())
