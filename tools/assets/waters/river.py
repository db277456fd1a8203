"""A town on a feast day, with a stone bridge and a mill."""

import math
from random import Random

from . import land
from .land import across
from .place import Frames, Place, medallion
from .plants import blossoms, crowns
from .svg import (
    at,
    blend,
    box,
    dashes,
    discs,
    ellipse,
    numbers,
    oval,
    path,
    polygons,
    rectangle,
    shaded,
    stroke,
    thin,
)

SKY = ("#7fc0ea", "#cfe8f4", "#ffeede")
WATER = ("#a9d4dc", "#5ba6c4", "#3c80b0", "#2d5c94")
WALLS = ("#f4a9a0", "#f8d88a", "#9fd0c8", "#f6bf94", "#b9b4e4", "#fbeedb", "#a8c8ee")
ROOFS = ("#c9604c", "#6f7fa4", "#b8705a")
FLAGS = ("#f2624b", "#ffc93c", "#ffffff", "#3fae8c", "#4f8fe0")
LEAVES = ("#3f8f62", "#5cae6c", "#8fd07e")
STONE, DARK_STONE, PALE_STONE = "#cdb99c", "#a8937c", "#ecdfc6"
WOOD, DARK_WOOD = "#a06a40", "#6e4630"
HAZE = "#dfe9f2"


def draw() -> Place:
    rng = Random(3)
    houses = "".join(
        at(x, 4, house(rng, 90, tall, 0), 0.3) for x, tall in ((-54, 90), (-27, 140), (22, 116))
    ) + at(11, 4, tower(), 0.23)
    bridge = path(
        "M-73-2Q0-22 73-2L71 22H56A16 18 0 0 0 26 22H19A19 24 0 0 0-19 22H-26A16 18 0 0 0-56 22H-71Z", STONE
    )
    return Place(
        _middle(rng),
        _left(rng),
        at(0, 0, _mill(rng), flip=-1),
        medallion(
            SKY,
            WATER[:3],
            houses + box(-66, 0, 132, 22, "#6f9cb4") + bridge + stroke("M-71-2Q0-22 71-2", PALE_STONE, 5),
            at(0, 46, _swan(), 0.42),
        ),
        {
            "bunting": Frames(404, 84, [_bunting(step / 8) for step in range(8)]),
            "wheel": Frames(220, 220, [_wheel(step / 8) for step in range(8)]),
            "smoke": Frames(50, 50, [discs(((-5, 3, r), (5, -3, r)), "#ffffffbb") for r in range(7, 19, 2)]),
            "swan": Frames(124, 96, [_swan()]),
        },
    )


def house(rng: Random, w: float, tall: float, haze: float) -> str:
    """Its origin is its lower left corner."""
    wall, roof, glass, trim = (
        blend(colour, HAZE, haze) for colour in (rng.choice(WALLS), rng.choice(ROOFS), "#5c82ac", "#ffffff")
    )
    columns = 2 if w < 110 else 3
    panes = [
        (w * (column + 0.5) / columns - 8, -y)
        for column in range(columns)
        for y in range(int(tall) - 16, 34, -46)
    ]
    if rng.random() < 0.5:
        peak = -tall - w * 0.52
        top = (
            polygons([[(0, 1 - tall), (w / 2, peak), (w, 1 - tall)]], wall)
            + stroke(f"M{numbers(-2, -tall)}L{numbers(w / 2, peak)}L{numbers(w + 2, -tall)}", roof, 11)
            + oval(w / 2, -tall - 14, 7, 7, glass)
        )
    else:
        top = path(
            rectangle(w * 0.66, -tall - 52, 13, 30) + f"M-6 {-tall:.0f}l18-38h{w - 24:.0f}l18 38Z", roof
        )
    frames = path("".join(rectangle(x - 3, y - 3, 22, 32) for x, y in panes), trim)
    return (
        box(0, -tall, w, tall, wall)
        + top
        + frames
        + path("".join(rectangle(x, y, 16, 24) for x, y in panes), glass)
    )


def _street(rng: Random, foot: float, size: float, haze: float) -> str:
    drawn, x = "", -land.REACH * 1.0
    while x < land.REACH:
        w = rng.choice((96, 104, 124, 136))
        drawn += at(x, foot, house(rng, w, rng.uniform(130, 200), haze), size)
        x += w * size
    return drawn


def tower() -> str:
    return (
        box(-36, -210, 72, 210, "#ecd9bc")
        + box(14, -210, 22, 210, "#dcc5a6")
        + path("M-46-206Q-14-240 0-304Q14-240 46-206Z", "#6db5a8")
        + oval(0, -168, 26, 26, "#b89c7c")
        + oval(0, -168, 21, 21, "#ffffff")
        + stroke("M0-182V-168L10-162", "#6f7fa4", 4)
        + oval(0, -304, 6, 6, "#ffc93c")
    )


def _bridge(rng: Random) -> str:
    def deck(x: float) -> float:
        return 176 + 70 * (x / 760) ** 2

    arches = [
        (x, half, 336 - deck(x) - 44)
        for x, half in ((580, 84), (310, 122), (0, 142), (-310, 122), (-580, 84))
    ]
    curves = [f"{x + half} 338A{numbers(half, rise)} 0 0 0 {x - half} 338" for x, half, rise in arches]
    under = shaded("".join(f"M{curve}Z" for curve in curves), 220, 338, "#4f6884", "#7fa8bc")
    beyond = path(
        "".join(
            f"M{x + half - 14} 338A{numbers(half - 20, rise - 26)} 0 0 0 {x - half + 26} 338Z"
            for x, half, rise in arches
        ),
        "#cfe6e8",
    )
    river = path("".join(rectangle(x - half + 30, 322, 2 * half - 48, 16) for x, half, _ in arches), WATER[0])
    wall = path("M-760 338V246Q0 106 760 246V338" + "".join(f"L{curve}" for curve in curves) + "Z", STONE)
    blocks = [(x, deck(x) + rng.uniform(18, 30), 22) for x in across(rng, 44, 740)] + [
        (x + rng.uniform(-12, 12), y, 20) for x in (-464, -165, 165, 464) for y in (256, 276)
    ]
    joints = "".join(
        f"M{numbers(x + math.cos(a) * (half - 6), 338 - math.sin(a) * (rise - 6))}"
        f"l{numbers(math.cos(a) * 14, -math.sin(a) * 14)}"
        for x, half, rise in arches
        for a in (n * math.pi / 12 for n in range(1, 12))
    )
    poles = stroke("".join(f"M{x} {deck(x):.0f}V54" for x in (-600, -200, 200, 600)), "#5d6c8c", 6) + discs(
        [(x, 50, 8) for x in (-600, -200, 200, 600)], "#ffc93c"
    )
    piers = path("".join(f"M{x - 20} 342v-34l20-16l20 16v34Z" for x in (-464, -165, 165, 464)), DARK_STONE)
    return (
        poles
        + under
        + beyond
        + river
        + wall
        + dashes(blocks, thin(DARK_STONE, 0.55), 9)
        + stroke("".join(f"M{curve}" for curve in curves), PALE_STONE, 18)
        + stroke(joints, DARK_STONE, 2.5)
        + piers
        + stroke("M-760 252Q0 112 760 252", DARK_STONE, 12)
        + stroke("M-760 245Q0 105 760 245", PALE_STONE, 13)
    )


def _middle(rng: Random) -> str:
    sky = (
        land.sky(*SKY)
        + land.high_clouds()
        + land.cloud_bank(rng, 190, 130, "#ffffff99")
        + land.hills(rng, 240, "#bcdcc8", 340)
    )
    town = _street(rng, 296, 0.82, 0.3) + at(-290, 300, tower(), 0.94)
    quay = box(-land.FAR, 292, 2 * land.FAR, 42, DARK_STONE) + box(
        -land.FAR, 288, 2 * land.FAR, 9, PALE_STONE
    )
    quay += dashes([(x, rng.choice((308, 322)), 22) for x in across(rng, 50)], STONE, 8)
    near = crowns(rng, [(x, 262, 44) for x in (-1300, -810, 810, 1200)], LEAVES, 7) + quay + _bridge(rng)
    return (
        sky + land.water(*WATER) + land.reflected(near, 0.3, 338) + land.ripples(rng, "#ffffff") + town + near
    )


def _quay(rng: Random, reach: float) -> str:
    return (
        path(f"M-9 396H{reach - 50}L{reach + 14} 372V392L{reach - 44} 428H-9Z", "#2d5c9433")
        + path(f"M-9 340H{reach}V372L{reach - 50} 402H-9Z", DARK_STONE)
        + path(f"M-9 326H{reach}V340L{reach - 50} 356H-9Z", PALE_STONE)
        + dashes(
            [(x + rng.uniform(0, 24), y, 24) for x in range(0, int(reach) - 84, 52) for y in (370, 388)],
            STONE,
            9,
        )
    )


def _window(x: float, y: float, shutter: str) -> str:
    return at(
        x,
        y,
        box(-32, -24, 64, 48, shutter, 3)
        + box(-19, -26, 38, 52, "#ffffff", 3)
        + box(-15, -22, 30, 44, "#5c82ac")
        + stroke("M0-22V22M-15-2H15", "#ffffff", 3)
        + box(-24, 24, 48, 11, WOOD, 3)
        + blossoms([(-15, 21, 8), (0, 19, 8), (15, 21, 8)], "#f2624b"),
    )


def _mooring(x: float, y: float, size: float) -> str:
    stripes = path("".join(f"M-11 {top}l22-12v18l-22 12Z" for top in (-130, -90, -50)), "#e8705c")
    return at(
        x,
        y,
        land.rings(34) + box(-11, -156, 22, 158, "#fbeedb", 6) + stripes + oval(0, -160, 14, 12, "#f3c34e"),
        size,
    )


def _left(rng: Random) -> str:
    awning = "".join(
        path(f"M{x + 4} 250h24l4 30a14 12 0 0 1-28 0Z", "#ffffff" if place % 2 else "#e8705c")
        for place, x in enumerate(range(146, 310, 26))
    )
    shop = (
        box(250, 82, 24, 60, "#b8705a")
        + box(150, 150, 160, 184, "#f8d88a")
        + path("M136 156L172 104H292L324 156Z", ROOFS[1])
    )
    shop += (
        _window(232, 198, "#5fae9c")
        + box(168, 272, 76, 46, "#7fa8cc", 3)
        + box(258, 272, 36, 60, WOOD, 3)
        + awning
    )
    tall = (
        path("M-9 340V70L70-6L152 70V340Z", "#f09c94")
        + stroke("M-14 76L70-8L158 76", ROOFS[0], 18)
        + _window(72, 130, "#6f8fc8")
        + _window(72, 214, "#6f8fc8")
    )
    tall += path("M46 340V296a26 26 0 0 1 52 0V340Z", "#4f7fa4") + oval(88, 310, 3, 3, "#ffc93c")
    return (
        shop
        + tall
        + _quay(rng, 330)
        + crowns(rng, [(130, 326, 22), (14, 326, 24)], LEAVES, 6)
        + _mooring(30, 810, 0.9)
        + _mooring(70, 834, 0.7)
    )


def _mill(rng: Random) -> str:
    walls = (
        box(-9, 116, 280, 120, "#fbeedb")
        + box(-9, 232, 280, 110, STONE)
        + dashes([(x + y % 40, y, 24) for x in range(0, 220, 56) for y in (254, 278, 302)], DARK_STONE, 9)
    )
    beams = stroke(
        "M0 124H268V232H0M60 124V232M164 124V232M164 232L268 124M164 124L268 232M60 232L0 160", DARK_WOOD, 8
    )
    roof = path("M-9 20H206L296 128H-9Z", ROOFS[0]) + stroke(
        "".join(f"M{x + y % 20} {y}q14 14 28 0" for y in (42, 70, 98) for x in range(-10, 150 + y, 28)),
        "#a84a3c",
        3.5,
    )
    sacks = discs(((30, 322, 18), (62, 326, 16), (44, 298, 15)), "#d9a468", 1.15)
    return (
        walls
        + beams
        + _window(112, 174, "#5fae9c")
        + roof
        + _quay(rng, 200)
        + sacks
        + at(236, 384, land.rings(84))
        + _mooring(30, 966, 1.25)
    )


def _wheel(through: float) -> str:
    """It turns by one paddle in a loop."""
    turns = [(n + through) * math.tau / 12 for n in range(12)]

    def spokes(inner: float, outer: float) -> str:
        return "".join(
            f"M{numbers(math.cos(a) * inner, math.sin(a) * inner)}"
            f"L{numbers(math.cos(a) * outer, math.sin(a) * outer)}"
            for a in turns
        )

    foam = [(x, 94, 11 + 3.5 * math.sin(math.tau * (through + x / 50))) for x in range(-66, 67, 19)]
    return (
        stroke(ellipse(0, 0, 84, 84), "#7d5236", 26)
        + stroke(spokes(70, 100), "#d9a468", 9)
        + stroke(ellipse(0, 0, 97, 97), DARK_WOOD, 8)
        + stroke(spokes(0, 68), WOOD, 7)
        + stroke(ellipse(0, 0, 68, 68), "#b87c4a", 12)
        + discs([(math.cos(a) * 68, math.sin(a) * 68, 3) for a in turns], DARK_WOOD)
        + oval(0, 0, 17, 17, DARK_WOOD)
        + oval(0, 0, 7, 7, STONE)
        + discs(foam, "#f2fbff")
    )


def _bunting(through: float) -> str:
    drawn = stroke("M-200-36Q0 44 200-36", "#5d6c8c", 2.5)
    for place, x in enumerate(range(-171, 172, 38)):
        flutter = 6 * math.sin(math.tau * (through + place / 5))
        drawn += at(
            x, 4 - x * x / 1000, polygons([[(-15, 0), (15, 0), (flutter, 34)]], FLAGS[place % 5]), 1, -x / 9
        )
    return drawn


def _swan() -> str:
    return (
        at(0, 32, land.rings(46))
        + path("M-46 0Q-24 12 0 8Q36 4 36 22Q34 36 14 36H-16Q-42 32-46 0Z", "#ffffff")
        + stroke("M27 20Q34 6 22-12Q14-34 30-34", "#ffffff", 12)
        + path("M35-39L52-28L34-28Z", "#f59a4a")
        + oval(31, -35, 2, 2, "#4f6884")
        + path("M-32 4Q-10 10 4 12Q18 18 8 28Q-24 32-32 4Z", "#dde9f4")
    )
