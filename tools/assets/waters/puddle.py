"""A garden in light rain, from a snail's height."""

import math
from collections.abc import Sequence
from random import Random

from . import land
from .land import HORIZON, across
from .place import Frames, Place, medallion
from .plants import blade, toadstool, tuft
from .svg import at, box, discs, ellipse, numbers, oval, path, polygons, stroke, thin

SKY = ("#6f88a6", "#9db4c2", "#cfdfd2")
WATER = ("#bfdcd6", "#84b9c6", "#5f98b6", "#4a779c")
GRASS = ("#34824f", "#4ea257", "#7cc466")
MUD, WET_MUD = "#8d6c52", "#6f5443"
STONES = ("#b9b4ae", "#d3c6b2", "#9fa5ab")


def draw() -> Place:
    rng = Random(11)
    drops = stroke("M12-50l-4 12M40-40l-4 12M26-22l-4 12M54-14l-4 12M-2-62l-3 9", "#ffffff", 3.5)
    return Place(
        _middle(rng),
        _left(rng),
        at(0, 0, _right(rng), flip=-1),
        medallion(
            SKY,
            WATER[:3],
            at(28, 22, tuft(rng, GRASS, 66, 6, 9)) + at(-46, 22, tuft(rng, GRASS, 44, 5, 6)) + drops,
            at(-6, 40, land.rings(40)) + at(-34, 38, boot(), 0.23),
        ),
        {
            "rain": Frames(70, 96, [stroke("M-24-44l-7 36M-2 8l-7 36M31-26l-6 32", "#f2faffcc", 4)]),
            "ring": Frames(124, 56, [_ring(step / 10) for step in range(10)]),
            "drip": Frames(70, 230, [_drip(step) for step in range(24)]),
            "snail": Frames(100, 70, [_snail()]),
        },
    )


def _grass(rng: Random, gap: float, tall: float, wide: float, colour: str) -> str:
    return path(
        "".join(
            blade(x, HORIZON, tall * rng.uniform(0.5, 1), rng.uniform(-0.3, 0.3) * tall, wide)
            for x in across(rng, gap)
        ),
        colour,
    )


def _middle(rng: Random) -> str:
    pickets = [
        [(x, 330), (x, 30), (x + 62, -50), (x + 124, 30), (x + 124, 330)] for x in range(-2222, 2200, 180)
    ]
    far = box(-land.FAR, 96, 2 * land.FAR, 56, "#93aab8") + polygons(pickets, "#aec2cc")
    far += _grass(rng, 44, 330, 26, "#9cc2ae") + land.hills(rng, 90, "#8fbc9a")
    near = _grass(rng, 84, 400, 30, "#7db78a")
    near += "".join(
        at(x, HORIZON, daisy(tall, lean))
        for x, tall, lean in (
            (-230, 236, -20),
            (560, 260, 30),
            (-1000, 220, 20),
            (1300, 240, -30),
            (-1600, 250, 10),
        )
    )
    near += "".join(
        at(x, HORIZON, _dandelion(), size) for x, size in ((215, 1), (-620, 1.08), (920, 0.85), (1700, 1))
    )
    near += _grass(rng, 120, 250, 24, "#60a872") + _grass(rng, 46, 100, 16, "#4c9a62")
    near += "".join(
        at(x, HORIZON - 4, toadstool("#e8806c"), size, turn)
        for x, size, turn in (
            (-150, 1.15, 4),
            (-90, 0.62, 12),
            (760, 1.2, -4),
            (-820, 0.9, -6),
            (1120, 0.8, 6),
        )
    )
    shore = land.hills(rng, 26, "#a08468", 130) + land.shoreline("#80664f", 9)
    shore += land.pebbles(
        rng,
        [(x, rng.uniform(324, 338), rng.uniform(9, 24)) for x in across(rng, 150) if not 120 < x < 340],
        STONES,
    )
    still_rings = "".join(
        at(x, y, land.rings(y / 13))
        for x in across(rng, 380)
        for y in [rng.choice((390, 440, 480, 840, 980))]
    )
    surface = (
        land.water(*WATER) + land.reflected(near, 0.24) + land.ripples(rng, "#ffffff", 0.11) + still_rings
    )
    drizzle = "".join(f"M{x} {rng.uniform(-500, 280):.0f}l-5 26" for x in across(rng, 13))
    return land.sky(*SKY) + far + surface + near + shore + stroke(drizzle, "#ffffff4c", 2.5)


def daisy(tall: float, lean: float) -> str:
    petals = "".join(
        at(0, 0, oval(0, -46, 13, 30, "#ffffff" if n % 2 else "#f3f1fa"), 1, n * 30) for n in range(12)
    )
    head = petals + oval(0, 0, 25, 25, "#f5b93a") + oval(-3, -4, 20, 19, "#ffd65a")
    return stroke(f"M0 0Q{numbers(-lean, -tall / 2, lean, -tall)}", "#6fb277", 10) + at(
        lean, -tall, head, squash=0.86
    )


def _dandelion() -> str:
    seeds = [
        (math.cos(n * math.tau / 18) * r, math.sin(n * math.tau / 18) * r)
        for n in range(18)
        for r in [56 - 17 * (n % 2)]
    ]
    head = oval(0, 0, 68, 68, "#ffffff66") + stroke(
        "".join(f"M0 0L{numbers(*seed)}" for seed in seeds), "#ffffff", 2
    )
    head += discs([(x, y, 9) for x, y in seeds], "#ffffffdd") + oval(0, 0, 10, 10, "#b9a878")
    return stroke("M0 0Q-24-120 6-240", "#7fb980", 8) + at(6, -240, head)


def boot() -> str:
    """Its heel is at the origin, and its toe points right."""
    return (
        path(
            "M-6-340H176Q160-230 166-150Q176-116 244-104Q316-92 314-22H0Q-14-70 4-130Q10-230-6-340Z",
            "#ffc93c",
        )
        + path("M-6-340H40Q52-200 40-130Q28-66 48-22H0Q-14-70 4-130Q10-230-6-340Z", "#eba926")
        + path("M232-106Q316-94 314-22H216Q204-66 232-106Z", "#f6b62e")
        + discs(
            ((84, -262, 14), (130, -214, 12), (78, -176, 13), (126, -128, 14), (84, -76, 12), (166, -66, 13)),
            "#fff3c4",
        )
        + stroke("M152-296Q144-240 148-190M250-88Q284-80 294-56", "#fffbe6", 8)
        + box(-14, -358, 198, 36, "#e8604c", 14)
        + oval(85, -356, 92, 12, "#a23f36")
        + path("M-6-28H320Q324 0 304 2H124L112-10H86V2H-2Z", "#c9503f")
        + discs(((20, -34, 12), (44, -26, 9), (270, -24, 10), (196, -26, 7), (62, -50, 4)), MUD)
    )


def can() -> str:
    """Its spout points right."""
    rose = oval(0, 0, 15, 42, "#e9c878") + discs(
        [(x, y, 2.6) for x, y in ((0, 0), (0, -24), (0, 24), (-6, -12), (6, -12), (-6, 12), (6, 12))],
        "#9a7a3c",
    )
    return (
        stroke("M-84-226Q-70-336 10-334Q84-330 92-226", "#3f8798", 17)
        + path("M96-84L256-226L272-208L104-24Z", "#4d9eb0")
        + stroke("M100-196L212-176", "#3f8798", 9)
        + at(282, -232, path("M-40-13L0-41V41L-40 13Z", "#d3ad5c") + rose, 1, -40)
        + path("M-104-230H104L116-4Q0 18-116-4Z", "#5cb2c2")
        + path("M-104-230H-50L-56 5L-116-4Z", "#4d9eb0")
        + oval(0, -230, 104, 16, "#8fd3dc")
        + oval(0, -230, 88, 10, "#2f6a7c")
        + stroke("M-105-190Q0-170 105-190M-113-42Q0-22 113-42", "#3f8798", 7)
        + stroke("M78-160L82-68", "#c9f0f2", 10)
        + discs(
            [(10 + math.sin(n * 1.257) * 22, -106 - math.cos(n * 1.257) * 22, 15) for n in range(5)],
            "#fff6ea",
        )
        + oval(10, -106, 11, 11, "#ffc93c")
    )


def _clover() -> str:
    leaf = path("M0 0Q-44-34-30-62Q-12-76 0-56Q12-76 30-62Q44-34 0 0Z", GRASS[2]) + stroke(
        "M-18-36L0-26L18-36", "#d4f0c0", 4
    )
    head = (
        "".join(at(0, 0, leaf, 1, turn) for turn in (10, 130, 250))
        + oval(22, 12, 9, 8, "#e4f6ff")
        + oval(19, 9, 3, 2.5, "#ffffff")
    )
    return stroke("M-30 0Q-30-80 0-130", GRASS[0], 7) + at(0, -130, head, squash=0.75)


_FAR_RIM = "M-9 316H250Q420 336 340 362Q190 388 110 404Q40 424-9 432Z"
_NEAR_RIM = "M-9 790Q30 830 90 900Q170 990 150 1100Q130 1300 40 1500Q0 1700-9 2000Z"


def _mud(rng: Random, rim: str, stones: Sequence[tuple[float, float, float]]) -> str:
    return (
        at(12, 9, path(rim, "#ffffff3a"))
        + at(4, 5, path(rim, WET_MUD))
        + at(-8, -3, path(rim, MUD))
        + land.pebbles(rng, stones, STONES)
    )


def _left(rng: Random) -> str:
    return (
        at(40, 330, tuft(rng, GRASS, 520, 26, 9))
        + _mud(rng, _FAR_RIM, ((310, 352, 20), (92, 396, 20)))
        + at(-30, 280, _mud(rng, _NEAR_RIM, ((60, 930, 30),)))
        + at(58, 362, boot(), 0.9, -3)
        + at(0, 420, tuft(rng, GRASS, 150, 13, 8))
        + at(36, 420, _clover(), 0.7)
    )


def _right(rng: Random) -> str:
    ladybird = (
        oval(20, 0, 10, 10, "#4a3a44")
        + oval(0, 0, 22, 18, "#e8604c")
        + discs(((-9, -7, 4), (5, -9, 3.5), (-6, 8, 4), (8, 6, 3.5)), "#4a3a44")
    )
    return (
        at(20, 330, tuft(rng, GRASS, 560, 26, 9))
        + _mud(rng, _FAR_RIM, ((310, 352, 20), (92, 396, 20)))
        + _mud(rng, _NEAR_RIM, ((40, 900, 36), (96, 1010, 30), (40, 1050, 22)))
        + at(128, 366, can(), 0.92)
        + at(6, 424, toadstool("#e8604c"), 1.05, 8)
        + at(0, 900, tuft(rng, ("#2a7048", "#34824f", "#2f7a4c"), 150, 16, 6))
        + at(84, 950, _clover(), 1.1)
        + at(92, 992, ladybird, 0.9, -20)
    )


def _ring(age: float) -> str:
    r = 10 + 48 * age**0.7
    drawn = stroke(ellipse(0, 8, r, r * 0.28), thin("#ffffff", 0.85 * (1 - age)), 3.5)
    drawn += stroke(ellipse(0, 8, r * 0.55, r * 0.15), thin("#ffffff", 0.6 * (1 - age)), 3)
    return drawn + (oval(0, 2 - 22 * math.sin(age * 7.5), 3.5, 4.5, "#ffffffdd") if age < 0.4 else "")


def _drip(step: int) -> str:
    """It swells on the watering can's rose, falls, and lands."""
    drop = path("M0-16Q11 0 9 6A9 9 0 0 1-9 6Q-11 0 0-16Z", "#e4f6ff")
    if step < 10:
        return at(0, -100 + step * 0.8, drop, 0.3 + step * 0.07)
    return at(0, -92 + 3.6 * (step - 9) ** 2, drop) if step < 17 else at(0, 94, _ring((step - 17) / 7), 0.55)


def _snail() -> str:
    return (
        path("M-46 30Q-20 18 16 18Q20-8 32-6Q44-4 40 14Q38 32 20 32Z", "#ecd9b4")
        + stroke("M29-4L24-22M36-4L42-21", "#ecd9b4", 3.5)
        + discs(((24, -24, 3.4), (42, -23, 3.4)), "#6f5443")
        + oval(-8, 0, 27, 26, "#cf8a58")
        + stroke("M-8 2q6-4 1-9q-10-4-13 7q0 14 15 12q15-6 10-22", "#9c5f3c", 3.5)
    )
