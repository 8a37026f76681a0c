"""Saying that an export was made from only some of the table's rows."""

from gui.engine.run import Run
from gui.text import Text


def sampling_note(run: Run) -> Text | None:
    used, count = len(run.samples), run.scene.dataset.row_count
    if used != run.samples.needs.most_rows or used == count:
        return None
    return Text(
        "Only a random sample is exported: {used:,} of the table's {count:,} rows, since this "
        "method takes no more.",
        used=used,
        count=count,
    )


def product_note(run: Run) -> Text | None:
    """For a reduction's CSV. Unlike a page, it has no place for notes."""
    used, count = len(run.samples), run.scene.dataset.row_count
    if used == count:
        return None
    return sampling_note(run) or Text(
        "Only {used:,} of the table's {count:,} rows are exported, since the others have "
        "missing cells.",
        used=used,
        count=count,
    )
