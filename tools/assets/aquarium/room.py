"""The shape that every room has, in its own colours and with its own things."""

from random import Random
from typing import NamedTuple

from gofish_game.ui.scenes.aquarium.layout import WATERLINE
from gofish_game.ui.theme import INK
from tools.assets.waters.land import FAR, REACH, Tones, across
from tools.assets.waters.place import Place
from tools.assets.waters.svg import (
    blend,
    discs,
    ellipse,
    glow,
    path,
    rectangle,
    shaded,
    smooth,
    stroke,
    thin,
)

SAND_TOP = 880


class Colours(NamedTuple):
    sky: tuple[str, ...]
    water: tuple[str, ...]  # from the surface down
    sand: Tones
    light: str = "#ffffff"

    def far(self, colour: str, distance: float) -> str:
        """As it looks through so much water, from 0 to 1."""
        return blend(colour, self.water[-2], distance)

    def far_tones(self, tones: Tones, distance: float) -> Tones:
        dark, mid, light = (self.far(tone, distance) for tone in tones)
        return dark, mid, light


class Things(NamedTuple):
    sky: str
    distant: str  # behind the sand
    ledge: str
    near: str  # on the sand
    left: str
    right: str
    emblem: str  # for its medallion, standing at y = 46


def room(rng: Random, colours: Colours, things: Things) -> Place:
    deep = colours.water[-1]
    middle = (
        shaded(rectangle(-FAR, -FAR, 2 * FAR, FAR + WATERLINE + 12), 0, WATERLINE, *colours.sky)
        + things.sky
        + shaded(_waves(WATERLINE) + f"V{FAR}H{-FAR}Z", WATERLINE, SAND_TOP, *colours.water)
        + _bank(rng, 640, 760, blend(colours.water[-2], deep, 0.75))
        + _bank(rng, 750, 850, blend(deep, INK, 0.1))
        + things.distant
        + _rays(rng, colours.light)
        + _sand(rng, colours)
        + things.ledge
        + _surface(colours)
        + things.near
        + discs([(x, rng.uniform(330, 850), rng.uniform(1.5, 4)) for x in across(rng, 46)], "#ffffff44")
    )
    return Place(middle, things.left, things.right, _medallion(colours, things.emblem), {})


def _waves(y: float) -> str:
    return f"M{-FAR} {y}H{-REACH}" + "q40-13 80 0t80 0" * (REACH // 80) + f"H{FAR}"


def _surface(colours: Colours) -> str:
    veil = shaded(
        _waves(WATERLINE) + f"v90H{-FAR}Z",
        WATERLINE,
        WATERLINE + 90,
        thin(colours.water[0], 0.8),
        thin(colours.water[0], 0),
    )
    return veil + stroke(_waves(WATERLINE + 22), "#ffffff26", 8) + stroke(_waves(WATERLINE), "#ffffffcc", 7)


def _bank(rng: Random, highest: float, lowest: float, colour: str) -> str:
    tops = [(x, round(rng.uniform(highest, lowest))) for x in range(-FAR, FAR + 1, 240)]
    return path(smooth(tops) + f"V{FAR}H{-FAR}Z", colour)


def _rays(rng: Random, light: str) -> str:
    beams = ""
    for x in across(rng, 290):
        w = rng.randrange(40, 120)
        beams += f"M{x} {WATERLINE + 4}h{w}l{w - 190} 620h{-w * 2.2:.0f}Z"
    return shaded(beams, WATERLINE, SAND_TOP, thin(light, 0.26), thin(light, 0.1), thin(light, 0))


def _sand(rng: Random, colours: Colours) -> str:
    dark, mid, light = colours.sand
    ripples = "".join(f"M{x} {rng.randrange(910, 1070)}q20-9 40 0t40 0" for x in across(rng, 130))
    stones = [(x, rng.uniform(905, 1075), rng.uniform(4, 12)) for x in across(rng, 70)]
    return (
        _bank(rng, SAND_TOP - 44, SAND_TOP, colours.far(mid, 0.42))
        + _bank(rng, SAND_TOP - 6, SAND_TOP + 26, light)
        + _bank(rng, 960, 1010, mid)
        + stroke(ripples, thin(dark, 0.4), 4)
        + discs(stones[::2], dark, 0.6)
        + discs(stones[1::2], blend(light, "#ffffff", 0.4), 0.6)
    )


def _medallion(colours: Colours, emblem: str) -> str:
    disc = ellipse(0, 0, 74, 74)
    sand = path("M-62 40Q0 28 62 40A74 74 0 0 1-62 40Z", colours.sand[2])
    return (
        shaded(disc, -74, 60, *colours.water)
        + glow(0, -10, 62, colours.light, 0.4)
        + sand
        + emblem
        + stroke(disc, INK, 5)
    )
