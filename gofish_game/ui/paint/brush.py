"""What art is drawn with: smooth shapes, shipped drawings and text, given in units."""

from collections.abc import Hashable, Iterable
from functools import cache
from io import BytesIO
from typing import Literal, Protocol, TypeAlias

import pygame

from ..assets import ASSETS
from ..theme import INK, SMALLEST_TEXT, Theme
from .cache import SurfaceCache
from .lettering import Font, fit, fits, typeset, width

Align: TypeAlias = Literal["left", "center", "right"]
Recolouring: TypeAlias = tuple[tuple[str, str], ...]

SHADOW = 7  # how far below a thing its shadow falls

_FIRST_UNSPACED = "\u2e80"  # from here on, scripts put no spaces between their words
_NARROWEST = 1.7
_THIN_OUTLINE = 3  # that of small labels, which have no width to spare


@cache
def source(name: str) -> str:
    """The SVG of a shipped drawing, such as "icons/play"."""
    return (ASSETS / f"{name}.svg").read_text(encoding="utf-8")


class Drawable(Hashable, Protocol):
    def draw(self, brush: "Brush") -> pygame.Surface: ...


class Sheet:
    """A clear surface to compose on, in units from its centre."""

    def __init__(self, brush: "Brush", w: float, h: float, fill: str | None = None) -> None:
        self._brush = brush
        self.surface = pygame.Surface((brush.px(w), brush.px(h)), 0 if fill else pygame.SRCALPHA, 32)
        if fill:
            self.surface.fill(fill)

    def put(self, what: pygame.Surface | Drawable, x: float = 0, y: float = 0, angle: float = 0) -> None:
        surface = what if isinstance(what, pygame.Surface) else self._brush.part(what)
        if angle:
            surface = pygame.transform.rotozoom(surface, angle, 1)
        scale = self._brush.scale
        left = (self.surface.width - surface.width) / 2 + x * scale
        top = (self.surface.height - surface.height) / 2 + y * scale
        self.surface.blit(surface, (round(left), round(top)))


class Brush:
    def __init__(self, scale: float, theme: Theme, parts: SurfaceCache) -> None:
        self.scale, self.theme, self._parts = scale, theme, parts

    def px(self, units: float) -> int:
        return max(1, round(units * self.scale))

    def sheet(self, w: float, h: float, fill: str | None = None) -> Sheet:
        return Sheet(self, w, h, fill)

    def part(self, art: Drawable) -> pygame.Surface:
        """Art that goes into other art. The surface is shared: do not draw on it."""
        return self._parts.get(art, lambda: art.draw(self))

    def svg(self, text: str, w: float, h: float) -> pygame.Surface:
        """As large as fits, in proportion."""
        if self.theme.high_contrast:
            text = text.replace(INK, self.theme.colour(INK))
        # Blending is several times quicker between surfaces whose channels are in one order.
        return pygame.image.load_sized_svg(BytesIO(text.encode()), (self.px(w), self.px(h))).convert_alpha()

    def shapes(self, body: str, w: float, h: float) -> pygame.Surface:
        """SVG elements whose origin is the centre."""
        across, down = self.px(w), self.px(h)
        place = f"translate({across / 2} {down / 2}) scale({self.scale})"
        return self.svg(
            f'<svg width="{across}" height="{down}"><g transform="{place}" stroke-linejoin="round" '
            f'stroke-linecap="round">{body}</g></svg>',
            w,
            h,
        )

    def symmetrical(self, body: str, w: float, h: float) -> pygame.Surface:
        """Shapes whose left mirrors their right, which is all that is drawn, since large SVG is slow."""
        across = self.px(w / 2)
        right = self.shapes(f'<g transform="translate({-across / self.scale / 2} 0)">{body}</g>', w / 2, h)
        surface = pygame.Surface((2 * across, right.height), pygame.SRCALPHA)
        halves = [(pygame.transform.flip(right, True, False), (0, 0)), (right, (across, 0))]
        surface.fblits(halves, pygame.BLEND_RGBA_MAX)
        return surface

    def rounded(
        self, w: float, h: float, radius: float, fill: str, stroke: str | None, line: float, shadow: bool
    ) -> pygame.Surface:
        """A rounded rectangle. Only its corners are drawn as curves, since large SVG is slow."""
        radius = min(radius, w / 2, h / 2)
        margin = SHADOW + 1 if shadow else 1
        corner = radius + line + 2 * margin
        core_w, core_h = min(w, 2 * corner), min(h, 2 * corner)

        def corners() -> pygame.Surface:
            def rect(inset: float, down: float, paint: str) -> str:
                return (
                    f'<rect x="{inset - core_w / 2}" y="{inset - core_h / 2 + down}" '
                    f'width="{core_w - 2 * inset}" height="{core_h - 2 * inset}" '
                    f'rx="{max(0, radius - inset)}" {paint}/>'
                )

            colour = self.theme.colour(fill)
            paint = f'fill="{colour[:7]}" fill-opacity="{int(colour[7:] or "ff", 16) / 255}"'
            body = rect(0, SHADOW, f'fill="{INK}" opacity="0.2"') if shadow else ""
            if stroke:
                body += rect(
                    line / 2, 0, f'{paint} stroke="{self.theme.colour(stroke)}" stroke-width="{line}"'
                )
            else:
                body += rect(0, 0, paint)
            return self.shapes(body, core_w + 2 * margin, core_h + 2 * margin)

        core = self._parts.get((core_w, core_h, radius, fill, stroke, line, shadow), corners)
        return _stretched(core, self.px(w + 2 * margin), self.px(h + 2 * margin))

    def text(
        self,
        text: str,
        w: float,
        h: float,
        size: float,
        font: Font = Font.WORDS,
        colour: str = INK,
        align: Align = "center",
        outline: float = 0,
    ) -> pygame.Surface:
        """Wrapped and shrunk to fit. What still overflows is narrowed: a broken word teaches wrongly."""
        if outline > _THIN_OUTLINE:  # it would fill a single space
            text = text.replace(" ", "  ")
        smallest, room = self.px(SMALLEST_TEXT), self.px(w)
        largest = max(smallest, self.px(size * self.theme.text_scale))
        one_line = "\n" not in text and width(text, font, largest) <= room
        stretch = 1 if one_line else _stretch_needed(text, font, room, self.px(h), smallest)
        surface = typeset(
            text,
            font,
            largest,
            self.theme.colour(colour),
            (round(room * stretch), self.px(h)),
            smallest=smallest,
            align=align,
            outline=self.px(outline) if outline else 0,
            outline_colour=self.theme.colour(INK),
        )
        if stretch > 1:
            return pygame.transform.smoothscale(surface, (round(surface.width / stretch), surface.height))
        return surface

    def size_for(
        self, texts: Iterable[str], w: float, h: float, size: float, font: Font, *, wrap: bool = True
    ) -> float:
        """The size to ask `text` for, so that these all come out alike."""
        box, smallest = (self.px(w), self.px(h)), self.px(SMALLEST_TEXT)
        largest = max(smallest, self.px(size * self.theme.text_scale))
        pixels = min(fit(text, font, largest, box, smallest, wrap).size for text in texts)
        return pixels / self.scale / self.theme.text_scale


def _stretch_needed(text: str, font: Font, w: int, h: int, size: int) -> float:
    """How much wider than its box text must be set, for no word to be broken or cut."""
    words = "".join(letter if letter < _FIRST_UNSPACED else " " for letter in text).split()
    longest = max((width(word, font, size) for word in words), default=0)
    stretch = max(1, (longest + 2) / w) if longest > w else 1
    while stretch < _NARROWEST and not fits(text, font, (round(w * stretch), h), size):
        stretch += 0.15
    return min(stretch, _NARROWEST)


def _stretched(core: pygame.Surface, w: int, h: int) -> pygame.Surface:
    """A copy with its middle column and row repeated until it is `w` by `h`."""
    w, h = max(w, core.width), max(h, core.height)
    surface = pygame.Surface((w, h), pygame.SRCALPHA)

    def thirds(have: int, want: int) -> list[tuple[int, int, int, int]]:
        half, extra = have // 2, want - have
        return [(0, half, 0, half), (half, 1, half, extra), (half, have - half, half + extra, have - half)]

    for x, across, to_x, to_w in thirds(core.width, w):
        for y, down, to_y, to_h in thirds(core.height, h):
            if to_w and to_h:
                target = surface.subsurface(to_x, to_y, to_w, to_h)
                pygame.transform.scale(core.subsurface(x, y, across, down), (to_w, to_h), target)
    return surface
