"""The trip's map: one water that trickles out of a garden, and grows until it is the sea."""

import math
from itertools import pairwise
from random import Random

from gofish_game.ui.world import route

from . import deep_sea, lagoon, lake, land, pond, puddle, reef, river, stream
from .land import FAR, across
from .place import Place
from .plants import blossoms, crowns, firs, lily_pad, reeds, toadstool, tuft
from .svg import (
    Disc,
    Point,
    at,
    dashes,
    discs,
    ellipse,
    glow,
    numbers,
    oval,
    path,
    rectangle,
    shaded,
    smooth,
    stroke,
)

SKYLINE = 128
SAND, FOAM, FRESH = "#f7e2ae", "#d9f7f4", "#46c3d8"
PALMS = ("#2f8f5b", "#58b868", "#86d373")
PINES = ("#1f6a62", "#358a76")

_POOLS = {  # across and down from where the boat waits, and how far it reaches each way
    "puddle": (14, 2, 104, 44),
    "pond": (30, 6, 158, 62),
    "stream": (0, -4, 92, 40),
    "lake": (30, 4, 212, 84),
    "lagoon": (16, 14, 150, 84),
}
_COAST = ((-1300, 700), (-900, 790), (-690, 800), (-420, 800), (-200, 770), (60, 790), (330, 760), (640, 730))
_DETAILED = 1300  # to each side: all that a 21:9 screen shows
_NARROWEST, _WIDEST, _STEPS = 16, 92, 4
_LANDMARKS = (  # where no tree may grow
    *((-650, 230, 110), (-560, 470, 90), (-200, 190, 110), (270, 210, 100), (-560, 560, 110)),
    *((-90, 490, 70), (340, 500, 150), (740, 560, 90), (480, 740, 110), (-270, 730, 70)),
)


def draw() -> Place:
    rng = Random(7)
    things = [*_woods(rng), *_garden(rng), *_countryside(rng), *_seaside()]
    standing = "".join(body for _, body in sorted(things, key=lambda thing: thing[0]))
    return Place(_distance(rng) + _ground(rng) + _waters(rng) + _seabed(rng) + standing, "", "", "", {})


def _put(x: float, y: float, body: str, size: float, flip: int = 1) -> tuple[float, str]:
    return y, at(x, y, body, size, flip=flip)


def _course() -> list[Point]:
    """As far as the sea."""
    return [route.point(step / _STEPS) for step in range((route.ALONG["lagoon"] + 1) * _STEPS + 1)]


def _pools(grown: float) -> str:
    return "".join(
        ellipse(knot.x + x, knot.y + y, rx + grown, ry + grown)
        for water, (x, y, rx, ry) in _POOLS.items()
        for knot in [route.KNOTS[route.ALONG[water]]]
    )


def _sea(down: float) -> str:
    shore = [(-FAR, 760), (-2000, 800), *_COAST, (900, 790), (1300, 720), (2000, 780), (FAR, 760)]
    return smooth([(x, y + down) for x, y in shore]) + f"V{FAR}H{-FAR}Z"


def _distance(rng: Random) -> str:
    peaks = (at(x, SKYLINE + 6, land.mountain(pond.PEAKS), rng.uniform(0.34, 0.52)) for x in across(rng, 210))
    sky = shaded(rectangle(-FAR, -FAR, 2 * FAR, FAR + SKYLINE + 8), 0, SKYLINE, *pond.SKY)
    hills = at(0, SKYLINE + 8 - land.HORIZON, land.hills(rng, 46, "#a9de8c", 190))
    return sky + land.high_clouds() + "".join(peaks) + hills


def _ground(rng: Random) -> str:
    meadows = [(x, rng.uniform(180, 740), rng.uniform(70, 150)) for x in across(rng, 110)]
    spots = [(x, rng.uniform(160, 740)) for x in across(rng, 7, _DETAILED)]
    return (
        shaded(rectangle(-FAR, SKYLINE + 6, 2 * FAR, 800), SKYLINE, 800, "#a9de8c", "#86cd72", "#9ad678")
        + discs(meadows, "#c9ec9655", 0.3)
        + at(450, 290, glow(0, 0, 380, "#f5c24a", 0.9), squash=0.42)
        + at(-30, 590, glow(0, 0, 400, "#2b8a86", 1), squash=0.55)
        + glow(-560, 700, 280, SAND, 1)
        + stroke(
            "".join(f"M{numbers(x - 6, y - 8)}l6 9l1-13l2 13l7-9" for x, y in spots[::2]), "#5fb362", 2.5
        )
        + discs([(x, y, 3.5) for x, y in spots[1::4]], "#fffdf0")
        + discs([(x, y, 3.5) for x, y in spots[3::4]], "#ffe066")
    )


def _waters(rng: Random) -> str:
    course = _course()

    def layer(colour: str, bank: float) -> str:
        widths = (
            _NARROWEST + (_WIDEST - _NARROWEST) * min(1, 1.6 * n / len(course)) for n in range(len(course))
        )
        reaches = zip(pairwise(course), widths, strict=False)
        river = "".join(
            stroke(f"M{numbers(*a)}L{numbers(*b)}", colour, w + 2 * bank) for (a, b), w in reaches
        )
        return river + path(_pools(bank), colour) + path(_sea(-2.4 * bank), colour)

    waves = [(x, rng.uniform(830, 1300), rng.uniform(24, 70)) for x in across(rng, 16)]
    return (
        layer(SAND, 15)
        + layer(FOAM, 4)
        + layer(FRESH, 0)
        + shaded(_sea(0), 800, 1100, FRESH, "#2aa9d2", "#1680b8")
        + glow(-250, 930, 300, "#7df0dc", 0.85)
        + at(520, 1040, glow(0, 0, 640, "#0a2550", 1) * 2, squash=0.44)
        + at(-40, 622, glow(0, 0, 210, "#1c56b0", 1) * 2, squash=0.39)
        + at(-554, 704, glow(0, 0, 148, "#8ff5e0", 1) * 2, squash=0.55)
        + dashes(
            [(x + rng.uniform(-9, 9), y + rng.uniform(-9, 9), 22) for x, y in course[6::2]], "#ffffff66", 3
        )
        + dashes(waves, "#ffffff40", 4)
    )


def _seabed(rng: Random) -> str:
    beds = ((-380, 880, 0.34), (-330, 1062, 0.42), (-10, 1000, 0.3), (-560, 1030, 0.36), (-900, 960, 0.4))
    return "".join(at(x, y, reef.garden(rng, 0.2), size) for x, y, size in beds)


def _is_clear(x: float, y: float) -> bool:
    taken: list[Disc] = [*_LANDMARKS, *((u, v + 24, 92) for u, v in _course())]
    for water, along in route.ALONG.items():
        (u, v), (_, _, reach, _) = route.KNOTS[along], _POOLS.get(water, (0, 0, 90, 0))
        taken += [(u + 20, v + 10, reach + 30), (*route.host_at(water), 96)]
    return all(math.hypot(x - u, (y - v) * 1.25) > r for u, v, r in taken)


def _woods(rng: Random) -> list[tuple[float, str]]:
    """Autumn round the stream, firs round the lake and along the hills, and palms by the sea."""
    rows = []
    for foot in range(SKYLINE + 44, 750, 36):
        spots = [(x, foot + rng.uniform(-8, 8)) for x in across(rng, 58, _DETAILED)]
        spots = [
            (x, y) for x, y in spots if _is_clear(x, y) and math.sin(x / 130 + y / 47) > -0.5 - (abs(x) < 700)
        ]
        autumn = [(x, y) for x, y in spots if math.hypot(x - 430, (y - 250) * 1.5) < 400]
        dark = [(x, y) for x, y in spots if math.hypot(x + 40, y - 590) < 330 or abs(x + 1100) < 150]
        beach = [(x, y) for x, y in spots if y > 670 and x < -300]
        leafy = [spot for spot in spots if spot not in (*autumn, *dark, *beach)]
        pines = [(x, y, rng.uniform(62, 88)) for x, y in dark if (x, y) not in (*autumn, *beach)]
        body = discs([(x + 4, y + 2, 22) for x, y in spots], "#17324d1c", 0.3) + firs(pines, *PINES)
        body += _trees(rng, leafy[::2], pond.LEAVES) + _trees(rng, leafy[1::2], pond.LIMES)
        body += _trees(rng, autumn[::2], stream.REDS) + _trees(rng, autumn[1::2], stream.ORANGES)
        rows.append((foot, body + "".join(at(x, y, lagoon.palm(PALMS, "#a5764c"), 0.22) for x, y in beach)))
    return list(rows)


def _trees(rng: Random, spots: list[Point], tones: land.Tones) -> str:
    trunks = stroke("".join(f"M{numbers(x, y)}v-24" for x, y in spots), "#8a5b3a", 7) if spots else ""
    return trunks + crowns(rng, [(x, y - 36, rng.uniform(23, 30)) for x, y in spots], tones, 5)


def _garden(rng: Random) -> list[tuple[float, str]]:
    flowers = blossoms([(0, 0, 13), (34, 14, 10), (-28, 18, 11), (70, -4, 11)], "#ff9fc0")
    return [
        _put(-700, 280, puddle.can(), 0.34),
        _put(-560, 480, puddle.boot(), 0.22),
        _put(-570, 250, puddle.daisy(200, 20), 0.36),
        _put(-670, 440, toadstool("#e8604c"), 0.4),
        _put(-634, 452, toadstool("#e8604c"), 0.26),
        _put(-430, 440, flowers, 1),
        _put(-690, 396, tuft(rng, puddle.GRASS, 150), 0.4),
    ]


def _countryside(rng: Random) -> list[tuple[float, str]]:
    street = ((232, 556), (284, 536), (338, 520), (690, 640), (420, 742), (476, 738), (534, 728))
    falls = path("M-18-96Q0-106 18-96L26 4H-26Z", "#8fe2f0") + stroke(
        "M-11-84V-30M2-64V-8M12-88V-44", "#fff", 4
    )
    cliff = (
        at(0, -10, land.rock(stream.FAR_STONE, stream.MOSS), 1.1, squash=1.75)
        + at(-46, 0, land.rock(stream.STONE, stream.MOSS), 0.9, squash=1.9)
        + at(44, 0, land.rock(stream.STONE, stream.MOSS), 0.9, squash=1.7)
    )
    foam = discs(((-24, 4, 14), (0, 8, 16), (24, 4, 14)), "#ffffff", 0.7)
    return [
        _put(-200, 226, pond.farm(), 0.8),
        _put(-60, 350, lily_pad(pond.LEAVES, "#ff9fc0"), 0.46),
        _put(-250, 372, lily_pad(pond.LEAVES), 0.36),
        _put(-292, 318, reeds(rng, pond.LEAVES, "#8a5531"), 0.26),
        _put(250, 286, cliff + falls + foam, 1),
        *(_put(x, y, river.house(rng, 110, rng.uniform(110, 150), 0), 0.44) for x, y in street),
        _put(420, 530, river.tower(), 0.4),
        _put(-130, 530, lake.cabin(), 0.5),
    ]


def _seaside() -> list[tuple[float, str]]:
    islet = oval(0, 6, 96, 30, FOAM) + oval(0, 0, 86, 24, SAND)
    palm = lagoon.palm(PALMS, "#a5764c")
    bergs = ((640, 960, 0.44), (580, 1056, 0.26), (880, 1030, 0.56), (1150, 930, 0.4), (1500, 1020, 0.6))
    return [
        _put(-620, 606, lagoon.volcano(), 0.42),
        _put(-300, 764, lagoon.hut(), 0.44),
        _put(-706, 770, palm, 0.32),
        _put(-380, 776, palm, 0.26, -1),
        _put(70, 910, islet + at(0, -2, reef.lighthouse(), 0.5), 0.9),
        _put(-780, 930, islet + at(-14, 0, palm, 0.3) + at(40, 4, land.rock(reef.STONE), 0.36), 0.8),
        *(_put(x, y, deep_sea.afloat(deep_sea.berg(deep_sea.ICE), 190), size) for x, y, size in bergs),
        *(_put(0, 0, deep_sea.floe(x, y, 0.45), 1) for x, y in ((420, 1050), (760, 880), (1020, 1060))),
    ]
