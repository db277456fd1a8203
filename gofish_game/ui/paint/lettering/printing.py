"""Draws fitted lines, with their outline, on a surface that centres well."""

from collections.abc import Iterator, Sequence
from typing import Literal

import pygame

from .direction import reads_leftwards
from .emoji import emoji_image
from .fitting import fit, height, leading
from .fonts import Font
from .runs import Run, runs

Align = Literal["left", "center", "right"]

_SHARE_OF_SLACK = {"left": 0.0, "center": 0.5, "right": 1.0}


def typeset(
    text: str,
    font: Font,
    size: int,
    colour: str,
    box: tuple[int, int],
    *,
    smallest: int,
    align: Align = "center",
    outline: int = 0,
    outline_colour: str = "#17324d",
    wrap: bool = True,
) -> pygame.Surface:
    """The text at `size` pixels to the em, or as near to it as fits the box, with straight alpha.

    The surface is as wide as the longest line, and `outline` larger on every side. Its height and
    baselines depend only on the size and the number of lines, never on the letters.
    """
    lines, size, _ = fit(text, font, size, box, smallest, wrap)
    leftwards = reads_leftwards(text)
    rows = [runs(line, font, leftwards) for line in lines]
    widths = [sum(run.width(size) for run in row) for row in rows]
    across = max(1, min(box[0], max(widths)))
    down = max(1, min(box[1], height(len(rows), size)))

    spare = size // 2  # Above and below, for letters that reach out of the line.
    first = outline + spare + round((down - (len(rows) - 1) * leading(size)) / 2 + font.middle * size)
    baselines = [first + i * leading(size) for i in range(len(rows))]
    starts = [outline + int(max(0, across - width) * _SHARE_OF_SLACK[align]) for width in widths]

    sheet = pygame.Surface((across + 2 * outline, down + 2 * (outline + spare)), pygame.SRCALPHA)
    # Clear pixels take the edge's colour, so that scaling the surface brings no dark fringe.
    sheet.fill((*pygame.Color(outline_colour if outline else colour)[:3], 0))

    def coat(paint: str, stroke: int, shifts: Sequence[tuple[int, int]] = ((0, 0),)) -> None:
        for row, start, baseline in zip(rows, starts, baselines, strict=True):
            for stamp, (x, y) in _stamps(row, size, paint, stroke, start, baseline):
                sheet.fblits([(stamp, (x + dx, y + dy)) for dx, dy in shifts])

    if outline:
        coat(outline_colour, outline)
        # A stroke is hollow, and turns inside out in a small loop such as those of "%".
        # Copies of the letters, shifted less than its width, plug both kinds of hole.
        reach = outline * 4 // 5
        coat(outline_colour, 0, [(0, 0), (reach, 0), (-reach, 0), (0, reach), (0, -reach)])
    coat(colour, 0)
    for row, start, baseline in zip(rows, starts, baselines, strict=True):
        if any(run.emoji for run in row):
            sheet.fblits(_emoji(row, size, start, baseline - round(font.middle * size)))
    return _tucked_in(sheet, spare, top=max(spare, first - size * 3 // 5), bottom=baselines[-1])


def _stamps(
    row: list[Run], size: int, colour: str, stroke: int, x: int, baseline: int
) -> Iterator[tuple[pygame.Surface, tuple[int, int]]]:
    for run in row:
        advance = run.width(size)
        if advance and not run.emoji:  # pygame refuses to draw text of no width.
            top = baseline - run.face(size).get_ascent()
            yield run.face(size, stroke).render(run.text, True, colour), (x - stroke, top - stroke)
        x += advance


def _emoji(row: list[Run], size: int, x: int, middle: int) -> Iterator[tuple[pygame.Surface, pygame.Rect]]:
    for run in row:
        if run.emoji:
            image = emoji_image(run.text, run.file, size)
            yield image, image.get_rect(center=(x + run.width(size) // 2, middle))
        x += run.width(size)


def _tucked_in(sheet: pygame.Surface, spare: int, top: int, bottom: int) -> pygame.Surface:
    """The sheet without its spare margins.

    Tall accents and deep tails that reach into them are not cut off: the band above `top`, or below
    `bottom`, is squeezed until they are in.
    """
    across, down = sheet.get_size()
    inside = pygame.Rect(0, spare, across, down - 2 * spare)
    surface = sheet.subsurface(inside).copy()
    ink = sheet.get_bounding_rect().union(inside)
    for start, stop, new_start, new_stop in (
        (ink.top, top, inside.top, top),
        (bottom, ink.bottom, bottom, inside.bottom),
    ):
        if stop - start > new_stop - new_start > 0:
            band = sheet.subsurface(0, start, across, stop - start)
            place = pygame.Rect(0, new_start - spare, across, new_stop - new_start)
            pygame.transform.smoothscale(band, place.size, surface.subsurface(place))
    return surface
