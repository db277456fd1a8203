"""An autumn wood, with a waterfall."""

import math
from collections.abc import Sequence
from random import Random

from . import land
from .land import HORIZON, across
from .place import Frames, Place, medallion
from .plants import crowns, toadstool, tree, tuft
from .svg import Disc, at, box, discs, glow, numbers, path, polygons, shaded, stroke, thin

SKY = ("#f7cf7c", "#fde9b0", "#fff6dc")
WATER = ("#bfe0b8", "#55b0a0", "#2a8688", "#1c5f6e")
REDS = ("#b8412f", "#dc5e35", "#f28a48")
ORANGES = ("#d0702a", "#ee9634", "#fbbd55")
GOLDS = ("#dca23a", "#f3c34e", "#fde288")
STONE = ("#6f6a72", "#928b8c", "#bab1a8")
FAR_STONE = ("#958a88", "#b1a59c", "#cfc4b4")
FERNS = ("#5c7a34", "#7d9a3c", "#b0b84c")
MOSS = "#9cb257"
FALLS = 230  # across from the middle

_LEAF = "M0-20L5-10L12-13L11-3L20-4L14 6L16 11L2 11L1 20H-1L-2 11L-16 11L-14 6L-20-4L-11-3L-12-13L-5-10Z"


def draw() -> Place:
    rng = Random(7)
    cliff = at(-22, 24, land.rock(STONE, MOSS), 0.6, squash=1.7) + at(
        30, 24, land.rock(STONE, MOSS), 0.6, squash=1.6
    )
    return Place(
        _middle(rng),
        _wing(rng, REDS, GOLDS) + _stones(((318, 374, 0.5), (70, 432, 0.9), (20, 716, 1.1), (84, 744, 0.5))),
        at(
            0,
            0,
            _wing(rng, ORANGES, REDS)
            + _stones(
                (
                    (300, 386, 0.55),
                    (206, 408, 0.66),
                    (124, 424, 0.78),
                    (40, 434, 0.9),
                    (10, 806, 1.1),
                    (30, 900, 1.7),
                    (140, 930, 0.8),
                )
            ),
            flip=-1,
        ),
        medallion(
            SKY,
            WATER[:3],
            crowns(rng, [(8, -46, 24)], GOLDS)
            + cliff
            + crowns(rng, [(-40, -26, 26)], REDS)
            + crowns(rng, [(44, -24, 23)], ORANGES),
            at(4, -4, _waterfall(0), 0.29)
            + _stones(((-40, 46, 0.2), (-14, 56, 0.22), (16, 62, 0.2)))
            + at(42, 44, path(_LEAF, REDS[2]), 0.55, 30),
        ),
        {
            "waterfall": Frames(200, 270, [_waterfall(step / 8) for step in range(8)]),
            "leaf": Frames(44, 44, [_falling(step / 12) for step in range(12)]),
            "afloat": Frames(
                70,
                28,
                [
                    at(0, 3, land.rings(25))
                    + at(0, 0, path(_LEAF, ORANGES[1]) + stroke("M0-12V12", REDS[0], 2), 1.1, 70, squash=0.5)
                ],
            ),
        },
    )


def _trunks(rng: Random, gap: float, wide: float, colour: str) -> str:
    places = [
        (x, rng.uniform(-16, 16), rng.uniform(120, 200), rng.choice((-46, 46))) for x in across(rng, gap)
    ]
    trunks = [
        [
            (x - wide * 0.7, HORIZON),
            (x + lean - wide * 0.35, 0),
            (x + lean + wide * 0.35, 0),
            (x + wide * 0.7, HORIZON),
        ]
        for x, lean, _, _ in places
    ]
    boughs = "".join(
        f"M{numbers(x + lean / 2, y)}q{side} -30 {side * 1.3:.0f} -130" for x, lean, y, side in places
    )
    return polygons(trunks, colour) + stroke(boughs, colour, wide * 0.35)


def _middle(rng: Random) -> str:
    far = land.sky(*SKY) + _trunks(rng, 80, 13, "#f0d39c") + land.hills(rng, 110, "#f1d08a")
    far += discs([(x, rng.uniform(30, 110), rng.uniform(44, 70)) for x in across(rng, 70)], "#f8cf7e") + glow(
        -200, 170, 300, "#fffdf0", 0.9
    )
    wood = _trunks(rng, 190, 24, "#c79a6c") + land.hills(rng, 60, "#dfa95c", 200)
    rays = "".join(
        shaded(f"M{x} 20h{w}l{w - 130} 310h{-2 * w}Z", 20, 330, "#fffdf099", "#fffdf000")
        for x, w in ((-560, 40), (-250, 56), (-130, 26), (700, 44))
    )
    overhead = box(-land.FAR, -land.FAR, 2 * land.FAR, land.FAR + 6, ORANGES[0])
    for y, gap, r, tones in ((-520, 330, 230, ORANGES), (-290, 300, 190, REDS), (-110, 250, 150, ORANGES)):
        overhead += crowns(rng, [(x, y + rng.uniform(-40, 40), r) for x in across(rng, gap, 900)], tones, 7)
    for gap, tones in ((190, GOLDS), (330, ORANGES), (520, ("#d3684a", "#ea8250", "#f7a868"))):
        overhead += crowns(
            rng, [(x, rng.uniform(-24, 26), rng.uniform(70, 104)) for x in across(rng, gap)], tones, 7
        )
    bushes = "".join(
        crowns(rng, [(x, 312, rng.uniform(22, 40)) for x in across(rng, 300)], tones, 6)
        for tones in (GOLDS, ("#cf7450", "#e48f58", "#f5b274"))
    )
    near = bushes + at(FALLS, HORIZON, _cliff(rng))
    surface = (
        land.water(*WATER)
        + land.reflected(wood + near, 0.26)
        + _current(rng)
        + land.light_path(rng, FALLS, "#ffffff", 0.7)
    )
    stepping = _stones([(x, 350 + 6 * math.sin(x / 90), 0.42) for x in range(-640, 20, 82)])
    return far + surface + wood + rays + land.shoreline("#b98a52") + near + overhead + stepping


def _cliff(rng: Random) -> str:
    face = path("M-330 4L-250-110L-170-150L-140-226L-60-240H60L150-230L190-160L270-120L360 4Z", FAR_STONE[0])
    boulders = (
        (-128, -160, 1.2),
        (130, -164, 1.2),
        (-196, -84, 1.3),
        (206, -88, 1.35),
        (-116, -70, 1.2),
        (118, -76, 1.15),
        (-280, 2, 1.3),
        (296, 2, 1.4),
        (-150, 4, 1.45),
        (166, 4, 1.5),
    )
    rocks = "".join(
        at(x, y, land.rock(FAR_STONE, "#b3c070" if place % 3 != 1 else ""), size, flip=1 if x < 0 else -1)
        for place, (x, y, size) in enumerate(boulders)
    )
    return face + rocks + crowns(rng, [(-214, -176, 34), (232, -180, 40)], ORANGES, 6)


def _current(rng: Random) -> str:
    def lines(gap: float, top: float, low: float, long: float) -> str:
        return "".join(
            f"M{x} {rng.uniform(top, low):.0f}q{long / 2:.0f} -9 {long} 0t{long} 0" for x in across(rng, gap)
        )

    return (
        stroke(lines(130, 360, 500, 44), "#ffffff40", 3)
        + stroke(lines(330, 520, 790, 70), "#ffffff1c", 4)
        + stroke(lines(130, 800, 1600, 90), "#ffffff26", 6)
    )


def _stones(each: Sequence[Disc]) -> str:
    return "".join(
        at(x, y, land.rings(70) + land.rock(STONE, MOSS if place % 2 else ""), size, squash=0.72)
        for place, (x, y, size) in enumerate(each)
    )


def _wing(rng: Random, tall: land.Tones, short: land.Tones) -> str:
    trunk = path(
        "M-20 400Q30 360 26 200L20-40H104Q92 100 106 150L196 60"
        "L216 76L108 210Q104 330 160 376Q110 384 84 372Q50 410-20 400Z",
        "#6e4630",
    )
    bark = stroke("M52 330Q60 260 52 200M82 300V240M56 150V80", "#573523", 6) + discs(
        [(72, 190, 15)], "#46291b", 1.4
    )
    litter = "".join(
        at(
            rng.uniform(10, 290),
            rng.uniform(318, 348),
            path(_LEAF, rng.choice((*REDS, *GOLDS))),
            0.55,
            rng.uniform(0, 360),
            squash=0.55,
        )
        for _ in range(14)
    )
    return (
        land.bank("#8d6c52", "#d18e42", "#a86a36")
        + at(256, 326, tree(rng, short, "#8a5b3a"), 0.95)
        + litter
        + trunk
        + bark
        + crowns(rng, [(40, -110, 170)], tall)
        + crowns(rng, [(230, 10, 90), (30, 30, 120)], tall)
        + crowns(rng, [(150, 70, 62)], tall)
        + at(196, 356, toadstool(REDS[1]), 0.5, 6)
        + at(226, 354, toadstool(REDS[1]), 0.3, 14)
        + at(10, 424, tuft(rng, FERNS, 100, 10))
    )


def _waterfall(through: float) -> str:
    """The streaks move down by one spacing in a loop, so that it has no seam."""
    sheet = shaded(
        "M-52-128Q0-138 52-128Q66-110 68 110H-68Q-66-110-52-128Z", -130, 110, "#9edfe0", "#cdf3f2", "#f2fffd"
    )
    streaks = ""
    for column, x in enumerate(range(-48, 49, 16)):
        for row in range(-1, 3):
            top = -124 + (row + (through + column * 0.38) % 1) * 80
            start, end = max(top, -122), min(top + 44, 104)
            if start < end:
                streaks += stroke(
                    f"M{numbers(x * (1 + start / 900), start)}L{numbers(x * (1 + end / 900), end)}",
                    "#ffffff" if column % 2 else "#83cdd6",
                    5,
                )
    churn = [
        (x, 108, 17 + 5 * math.sin(math.tau * (through + place * 0.37)))
        for place, x in enumerate(range(-72, 73, 24))
    ]
    spray = [
        (x * (1 + age * 0.25), 92 - 34 * math.sin(math.pi * age), 5 - 3 * age)
        for place, x in enumerate((-74, -50, 52, 76))
        for age in [(through + place * 0.3) % 1]
    ]
    return (
        sheet
        + streaks
        + discs([(x, y + 4, r) for x, y, r in churn], "#cdeeee")
        + discs(churn, "#ffffff")
        + discs(spray, thin("#ffffff", 0.9))
    )


def _falling(through: float) -> str:
    leaf = path(_LEAF, REDS[1]) + stroke("M0-11V12M0 5L-9-2M0 5L9-2", GOLDS[1], 1.6)
    return at(
        0,
        0,
        leaf,
        0.9,
        50 * math.sin(math.tau * through),
        squash=0.8 + 0.2 * math.cos(2 * math.tau * through),
    )
