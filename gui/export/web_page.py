"""The run as one HTML file that needs nothing else, and fits a phone."""

import base64
import io
import re
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import partial
from itertools import groupby, pairwise

import jinja2
from fontTools import subset
from fontTools.ttLib import TTFont

import resources
from gui.export.job import Job, in_background
from gui.export.web_figures import WIDTH, Pictures, webp
from gui.export.web_steps import WebStep, web_step
from gui.page.pieces import Break, Piece
from gui.page.questions import ANSWER
from gui.text import _, language
from gui.views.explanation.typesetting import natural_size, svg_source
from gui.views.lettering import FAMILIES
from gui.views.theme import DARK, LIGHT, Theme
from gui.workspace.shown_run import ShownRun

NUMBER = re.compile(r"([−+-]?\d+(?:[.,/]\d+|e[−+-]?\d+|×10[⁻⁰¹²³⁴-⁹]+)*(?: ?%|°)?)")


@dataclass(frozen=True)
class _Group:
    """Part of a line of working. It wraps inside only if it is longer than a line."""

    parts: Sequence["Piece | _Group"]


def html(shown_run: ShownRun, only_theme: Theme | None = None) -> Job:
    """Without `only_theme`, it is light or dark as the reader's device is."""
    pictures = Pictures()
    indices, steps, formulas = shown_run.exported_steps(), [], {}
    for done, index in enumerate(indices):
        steps.append(step := web_step(shown_run, index, pictures))
        for screen in (step.screen, (step.question or step).screen):
            for latex in (each.latex for each in screen.page.formulas if each.latex):
                formulas[latex] = svg_source(latex, "currentColor")
        yield 0.3 * done / len(indices)
    files: dict[Theme, list[bytes]] = {
        theme: [] for theme in ([only_theme] if only_theme else [LIGHT, DARK])
    }
    for done, frame in enumerate(pictures.frames):
        for theme in files:
            files[theme].append(webp(frame, theme))
            yield 0.3 + 0.6 * done / len(pictures.frames)

    scene = shown_run.run.scene
    render = partial(
        _template().render,
        steps=steps,
        count=len(shown_run.run.steps),
        pictures=files,
        formulas=formulas,
        language=language(),
        title=f"{scene.entry.title} · {scene.dataset.title}",
        idea=shown_run.run.lesson.idea,
        left_out=_left_out(steps, len(shown_run.run.steps)),
    )
    fonts = yield from in_background(partial(_font_subsets, "".join(set(render(fonts={})))), 0.93)
    return render(fonts=fonts).encode(errors="replace")


def _template() -> jinja2.Template:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(resources.FOLDER),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
    )
    environment.globals.update(
        asdict=asdict,
        data_address=_data_address,
        grouped=_grouped,
        labels=_labels(),
        natural_size=natural_size,
        phone_width=WIDTH,
        split_at_numbers=NUMBER.split,
    )
    return environment.get_template("lesson.html")


def _labels() -> dict[str, str]:
    """The template's own words, by the names that it uses for them."""
    return {
        "back": _("Step back"),
        "forward": _("Step forward"),
        "play": _("Play or pause"),
        "timeline": _("Timeline"),
        "questions": _("Try it first"),
        "answer": _("Your answer"),
        "check": _("Check"),
        "reveal": _("Show me"),
        "number": _("a number or a fraction"),
        "spot": _("two numbers"),
        "not_a_number": _("This takes {expected}.", expected=ANSWER.expects()),
        "not_a_spot": _("Click in the figure, or type two numbers."),
        "score": _("Right at the first try: {right} of {total}.", right="{right}", total="{total}"),
        "symbols": _("What the symbols mean"),
        "whole": _("Show all"),
        "other_side": _("Show the other side of the comparison"),
    }


def _left_out(steps: Sequence[WebStep], count: int) -> dict[int, str]:
    """What to say, by the number of the step that says it."""
    notes = {}
    if len(steps) < count:
        notes[steps[0].number] = _(
            "This page has {shown} of the run's {count} steps.", shown=len(steps), count=count
        )
    for before, after in pairwise(step.number for step in steps):
        if after - before > 1:
            notes[after] = _(
                "{count} {count:step is|steps are} left out before this one.",
                count=after - before - 1,
            )
    return notes


def _grouped(pieces: Sequence[Piece]) -> _Group:
    """The sides of “=”, their terms, and so on inwards."""
    depths = [piece.depth for piece in pieces if isinstance(piece, Break)]
    if not depths:
        return _Group(pieces)
    runs = groupby(pieces, lambda piece: piece == Break(min(depths)))
    return _Group([_grouped([*run]) for is_break, run in runs if not is_break])


def _data_address(kind: str, content: bytes) -> str:
    return f"data:{kind};base64,{base64.b64encode(content).decode()}"


def _font_subsets(text: str) -> dict[str, str]:
    """Just the characters in use, so that Chinese shows on a device that has no font for it."""
    addresses = {}
    for family in FAMILIES:
        path = next(resources.FOLDER.glob(f"fonts/{family.replace(' ', '')}-Regular.*"))
        with TTFont(path) as font:
            used = {ord(letter) for letter in text} & set(font.getBestCmap())
            if not used:
                continue
            subsetter = subset.Subsetter(subset.Options(name_IDs=["*"]))
            subsetter.populate(unicodes=used)
            subsetter.subset(font)
            font.flavor = "woff"
            file = io.BytesIO()
            font.save(file)
        addresses[family] = _data_address("font/woff", file.getvalue())
    return addresses
