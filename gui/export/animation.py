"""The run as a GIF, gliding from step to step as the window does."""

import io
from functools import partial

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from PySide6.QtCore import QEasingCurve, QSize
from PySide6.QtGui import QImage

from gui.export.job import Job, in_background
from gui.export.picture import BOARD, StepPicture
from gui.page.figure import Figure
from gui.page.tween import between
from gui.views.theme import Theme
from gui.workspace.shown_run import ShownRun

GLIDE_FRAMES, FRAME_MILLISECONDS = 4, 70
SHORTEST_MILLISECONDS, LONGEST_MILLISECONDS = 150, 2500
SAMPLED = 3  # the palette is made from one pixel in this many, each way


def pillow_image(image: QImage) -> Image.Image:
    rgb = image.convertToFormat(QImage.Format.Format_RGB888)
    return Image.frombytes(
        "RGB", (rgb.width(), rgb.height()), bytes(rgb.constBits()), "raw", "RGB", rgb.bytesPerLine()
    )


def _palette(pixels: NDArray[np.uint8]) -> Image.Image:
    """One for all frames, so that each stores only its changes. One entry means "unchanged"."""
    return Image.fromarray(pixels).quantize(255, Image.Quantize.MAXCOVERAGE)


def gif(shown_run: ShownRun, theme: Theme) -> Job:
    indices, tallest, samples = shown_run.exported_steps(), 0, []
    for done, index in enumerate(indices):
        picture = StepPicture(shown_run, index, theme)
        tallest = max(tallest, round(picture.board.height()))
        samples.append(np.asarray(pillow_image(picture.image(1)))[::SAMPLED, ::SAMPLED].copy())
        yield 0.2 * done / len(indices)
    palette = yield from in_background(partial(_palette, np.vstack(samples)), 0.2)

    frames: list[Image.Image] = []
    durations: list[int] = []
    easing = QEasingCurve(QEasingCurve.Type.InOutCubic)
    earlier: dict[str, Figure] = {}
    for done, index in enumerate(indices):
        picture = StepPicture(shown_run, index, theme, board=QSize(BOARD.width(), tallest))
        stay = round(1000 * shown_run.run.steps[index].seconds)
        glides = earlier and stay > GLIDE_FRAMES * FRAME_MILLISECONDS  # a sweep moves by itself
        for frame in range(1 if glides else GLIDE_FRAMES, GLIDE_FRAMES + 1):
            share = easing.valueForProgress(frame / GLIDE_FRAMES)
            picture.figures = [
                between(earlier.get(new.key, new), new, share) for new in picture.page.figures
            ]
            image = pillow_image(picture.image(1))
            # Flat colours need no dithering, which would only make the file larger.
            frames.append(image.quantize(palette=palette, dither=Image.Dither.NONE))
            durations.append(FRAME_MILLISECONDS)
            yield 0.2 + 0.7 * done / len(indices)
        durations[-1] = min(max(stay, SHORTEST_MILLISECONDS), LONGEST_MILLISECONDS)
        earlier = {figure.key: figure for figure in picture.page.figures}

    def encode() -> bytes:
        file = io.BytesIO()
        frames[0].save(
            file, "GIF", save_all=True, append_images=frames[1:], duration=durations, loop=0
        )
        return file.getvalue()

    return (yield from in_background(encode, 0.92))
