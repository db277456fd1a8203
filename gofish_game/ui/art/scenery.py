"""The two backdrops: the shore round the pond, and under the water."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass
from random import Random
from typing import ClassVar

import pygame

from ..geometry import HEIGHT, Box
from ..paint.brush import Brush, Sheet, source
from ..paint.picture import Art, art
from ..theme import DEEP, INK, SAND, WATER, WHITE
from .basics import Panel, Sprite, disc, sprite

_POND_SIZE = 'width="1000" height="560"'
_SHARPEST_POND = 1200  # pixels
_POND_COLOURS = ("#e0be85", "#58d3e0", WATER, DEEP)  # bank, shallows, water and deep, as drawn


@dataclass(frozen=True)
class Water:
    """How one water of the trip looks."""

    ground: str
    pond: tuple[str, str, str, str]
    ashore: tuple[str, ...]
    afloat: tuple[str, ...]


WATERS: Mapping[str, Water] = {
    "puddle": Water(
        "#d3eba4", ("#b9a077", "#9fe0e6", "#76c9dc", "#4aa3c6"), ("flowers", "grass", "mushroom"), ()
    ),
    "pond": Water(SAND, _POND_COLOURS, ("reeds", "stones", "reeds", "grass"), ("lily-flower", "lily-pad")),
    "stream": Water(
        "#bfe3b0", ("#a9b7a6", "#8be6df", "#4fcbd0", "#2493b5"), ("stones", "flowers"), ("stones",)
    ),
    "river": Water(
        "#ecd29b", ("#c39a62", "#6fd0c2", "#38aeb0", "#176f86"), ("reeds", "grass"), ("lily-pad",)
    ),
    "lake": Water("#e8f1f7", ("#bccddb", "#8fd4f2", "#4aa6e0", "#1c5fa8"), ("pine", "stones"), ("ice",)),
    "lagoon": Water(
        "#fff0c9", ("#f3d596", "#8cf0dc", "#35d0c5", "#0f93a8"), ("palm", "shell"), ("lily-flower",)
    ),
    "reef": Water(
        "#ffdcc8", ("#f2b3a0", "#6fe0ee", "#2fb0e6", "#2a62c0"), ("coral", "shell", "seaweed"), ("coral",)
    ),
    "deep-sea": Water(
        "#b9c6e2", ("#8b99c2", "#3f8fd0", "#22579e", "#14285c"), ("anchor", "seaweed"), ("bubble",)
    ),
}


@art
class Shore(Art):
    """The ground and the pond in one opaque layer. `pond` is placed as a scene's items are."""

    pond: Box
    water: str = "pond"
    tray: Box | None = None
    seats: tuple[Box, ...] = ()  # a patch of ground each, to show what belongs to whom

    opaque: ClassVar[bool] = True

    def draw(self, brush: Brush) -> pygame.Surface:
        water, plain = WATERS[self.water], brush.theme.high_contrast
        sheet = brush.sheet(self.w + 2, self.h + 2, WHITE if plain else water.ground)
        x, y = self.pond.cx - self.w / 2, self.pond.cy - HEIGHT / 2
        if not plain:
            self._grains(sheet, water)
        for seat in self.seats:
            patch = Panel(seat.w + 8, seat.h - 8, water.pond[0] + "3a", 34, None)
            sheet.put(patch, seat.cx - self.w / 2, seat.cy - HEIGHT / 2)
        sheet.put(self._pond(brush, water), x, y)
        if not plain:
            self._plants(sheet, water, x, y)
        if self.tray:
            self._jetty(sheet, self.tray)
        return sheet.surface

    def _grains(self, sheet: Sheet, water: Water) -> None:
        rng = Random(1)
        for _ in range(int(self.w * self.h / 9000)):
            grain = disc(rng.choice((4, 6, 8)), water.pond[0] + "99", None)
            sheet.put(grain, rng.uniform(-0.5, 0.5) * self.w, rng.uniform(-0.5, 0.5) * self.h)

    def _pond(self, brush: Brush, water: Water) -> pygame.Surface:
        colours = dict(zip(_POND_COLOURS, water.pond, strict=True))
        drawing = re.sub(
            "#[0-9a-f]{6}", lambda found: colours.get(found[0], found[0]), source("scenery/pond")
        )
        # A large pond is slow to draw and has no outline to blur, so it is drawn smaller and stretched.
        share = min(1, _SHARPEST_POND / brush.px(self.pond.w))
        w, h = self.pond.w * share, self.pond.h * share
        surface = brush.svg(
            drawing.replace(_POND_SIZE, f'width="{brush.px(w)}" height="{brush.px(h)}"', 1), w, h
        )
        return pygame.transform.smoothscale(surface, (brush.px(self.pond.w), brush.px(self.pond.h)))

    def _plants(self, sheet: Sheet, water: Water, x: float, y: float) -> None:
        w, h = self.pond.w / 2, self.pond.h / 2
        for place, (across, down) in enumerate(((-0.82, -0.2), (0.83, 0.12), (-0.74, 0.36), (0.7, -0.5))):
            if water.afloat:
                name = water.afloat[min(place, len(water.afloat) - 1)]
                sheet.put(sprite(f"scenery/{name}", 92 - 10 * place), x + across * w, y + down * h)
        for place, (across, down) in enumerate(((-0.86, 0.62), (0.87, 0.72), (0.84, -0.82), (-0.85, -0.8))):
            name = water.ashore[place % len(water.ashore)]
            sheet.put(sprite(f"scenery/{name}", 118 - 10 * place), x + across * w, y + down * h)

    def _jetty(self, sheet: Sheet, tray: Box) -> None:
        x, top = tray.cx - self.w / 2, tray.y - HEIGHT / 2
        h = self.h / 2 - top + 60
        sheet.put(Panel(tray.w, h, "#c08a54", 44), x, top + h / 2)
        for seam in range(60, int(h), 60):
            sheet.put(Panel(tray.w - 12, 4, "#a06e3e", 2, None), x, top + seam)
            for side in (-1, 1):
                sheet.put(disc(9, "#8a5c32", None), x + side * (tray.w / 2 - 32), top + seam - 28)


@art
class Underwater(Art):
    opaque: ClassVar[bool] = True

    def draw(self, brush: Brush) -> pygame.Surface:
        sheet = brush.sheet(self.w + 2, self.h + 2, DEEP)
        surface = sheet.surface
        if brush.theme.high_contrast:
            surface.fill("#06263c")
            return surface
        self._light(surface)
        sheet.put(brush.shapes(self._sea_bed(), self.w + 4, 120), 0, self.h / 2 - 58)
        for across, name, size in ((-0.47, "seaweed", 150), (-0.42, "shell", 60), (0.465, "coral", 130)):
            sheet.put(Sprite(size, size, f"scenery/{name}"), across * self.w, self.h / 2 - 22 - size / 2)
        return surface

    def _light(self, surface: pygame.Surface) -> None:
        """Depth and sunbeams, drawn small and stretched, which also softens them."""
        w, h = 320, 180
        small = pygame.Surface((w, h), 0, 32)
        for y in range(h):
            shade = pygame.Color("#209cc6").lerp("#0c527e", y / h)
            small.fill(shade, (0, y, w, 1))
            beam = shade.lerp(WHITE, 0.09 * (1 - y / h))
            for start, across in ((50, 20), (135, 28), (235, 18), (300, 24)):
                pygame.draw.aaline(small, beam, (start - y * 0.26, y), (start + across - y * 0.16, y))
        pygame.transform.smoothscale(small, surface.get_size(), surface)

    def _sea_bed(self) -> str:
        xs = (self.w * (step / 40 - 0.5) * 1.01 for step in range(41))
        edge = "L".join(f"{x:.1f} {-12 + 22 * math.sin(x / self.w * 7 + 0.6):.1f}" for x in xs)
        return f'<path d="M{edge}V70H{-self.w}Z" fill="{SAND}" stroke="{INK}" stroke-width="4"/>'
