"""A long swell among icebergs, under an aurora."""

import math
from random import Random

from . import land
from .land import HORIZON, across
from .place import Frames, Place, medallion
from .svg import at, dashes, discs, glow, numbers, outline, oval, path, shaded, smooth, stroke, thin

SKY = ("#081a38", "#0e3554", "#1f7078")
WATER = ("#2a8088", "#134f70", "#0d365c", "#092444")
ICE = ("#6fa8cc", "#b4e0ee", "#f0fdff")
FAR_ICE = ("#3f829c", "#66aebc", "#9cd8d8")
GREEN, VIOLET = "#5cffb0", "#c47cff"
WHALE = "#5c86c4"


def draw() -> Place:
    rng = Random(12)
    ribbon = shaded(
        "M-60-18Q-30-44 0-26Q30-10 62-32L44-56Q20-44 0-62Q-24-70-52-46Z",
        -66,
        -16,
        thin(VIOLET, 0.1),
        thin(GREEN, 0.6),
        GREEN,
    )
    return Place(
        _middle(rng),
        _left(),
        at(0, 0, _right(), flip=-1),
        medallion(
            SKY,
            WATER[:3],
            ribbon + at(-30, 22, berg(ICE), 0.2),
            at(28, 44, _flukes(), 0.42) + oval(28, 44, 20, 4, ICE[2]),
        ),
        {
            "shimmer": Frames(110, 190, [_shimmer()]),
            "tail": Frames(200, 190, [_tail(step / 23) for step in range(24)]),
            "fin": Frames(150, 80, [_fin()]),
            "crest": Frames(
                150, 24, [path("M-72 8Q-20 2 0-8Q14-12 24-2Q44 6 72 8Q30 10 14 3Q-10 12-72 8Z", "#d4fbf4aa")]
            ),
        },
    )


def _aurora(rng: Random, foot: float, tall: float, swing: float, phase: float, colour: str) -> str:
    """A curtain of light: the same hem again and again, each reaching higher, then rays."""

    def hem(x: float) -> float:
        return foot + swing * math.sin(x / 210 + phase) + swing * 0.4 * math.sin(x / 83 + 2 * phase)

    places = range(-3000, 3001, 60)
    lower = smooth([(x, round(hem(x))) for x in places])
    drawn = ""
    for share in (1, 0.86, 0.72, 0.6, 0.5, 0.4, 0.32, 0.25, 0.18, 0.12, 0.07):
        upper = smooth(
            [(x, round(hem(x) - tall * share * (0.8 + 0.2 * math.sin(x / 120)))) for x in reversed(places)]
        )
        drawn += path(
            f"{lower}L{upper[1:]}Z", thin(VIOLET if share > 0.7 else colour, 0.08 if share > 0.45 else 0.16)
        )
    for gap, wide, opacity in ((30, 9, 0.1), (46, 4, 0.16)):
        rays = "".join(
            f"M{x} {hem(x) - 8:.0f}l6 {-tall * rng.uniform(0.25, 0.95):.0f}" for x in across(rng, gap)
        )
        drawn += stroke(rays, thin(colour, opacity), wide)
    return drawn + "".join(stroke(lower, thin(colour, 0.07), wide) for wide in (56, 38, 22, 10))


def berg(tones: land.Tones) -> str:
    """About 380 by 260."""
    shade, ice, light = tones
    return (
        path(
            outline(
                [
                    (-190, 0),
                    (-160, -90),
                    (-110, -116),
                    (-60, -230),
                    (-16, -262),
                    (30, -190),
                    (64, -150),
                    (104, -176),
                    (150, -80),
                    (190, 0),
                ]
            ),
            ice,
        )
        + path(
            "M-16-262L30-190L64-150L40-80L70 0H-20L6-110L-22-170ZM104-176"
            "L150-80L190 0H124L112-90ZM-110-116L-84-60L-110 0H-140Z",
            shade,
        )
        + path(
            "M-16-262L-22-170L-56-140L-72-160L-110-116L-60-230Z"
            "M104-176L100-124L64-150ZM-160-90L-110-116L-128-72Z",
            light,
        )
    )


def _shelf(tones: land.Tones) -> str:
    shade, ice, light = tones
    return (
        path("M-200 0L-186-96L-60-112L120-104L176-80L200 0Z", ice)
        + path("M120-100L176-80L200 0H110L130-50ZM-90-100L-70-40L-92 0H-110ZM20-100L34-30L10-56Z", shade)
        + path("M-188-84L-186-98L-60-116L120-108L178-80L120-88L90-76L40-90L-30-80L-70-92L-130-78Z", light)
    )


def _swell(rng: Random) -> str:
    drawn = ""
    for row, (y, rise, step) in enumerate(
        (
            (356, 9, 130),
            (400, 16, 190),
            (470, 26, 270),
            (590, 34, 400),
            (770, 46, 520),
            (930, 60, 600),
            (1200, 70, 700),
        )
    ):
        shift = rng.uniform(0, step)
        line = smooth(
            [(round(x + shift), y + rise * (-1) ** n) for n, x in enumerate(range(-land.FAR, land.FAR, step))]
        )
        calm = 0.55 if 500 < y < 800 else 1  # where the cards float
        low = y + 40 + row * 26
        drawn += shaded(
            f"{line}V{low}H{-land.FAR}Z", y - rise, low, thin("#4cc8c0", 0.34 * calm), "#4cc8c000"
        )
        drawn += stroke(line, thin("#b8fff0", 0.3 * calm), 2.5 + row * 0.6)
    return drawn


def _middle(rng: Random) -> str:
    sky = (
        land.sky(*SKY)
        + land.stars(rng, 280)
        + _aurora(rng, 30, 260, 44, 2.6, VIOLET)
        + _aurora(rng, 168, 190, 44, 0.6, GREEN)
    )
    bergs = (
        (-1500, berg, 0.6),
        (-1100, _shelf, 0.7),
        (-700, berg, 0.4),
        (-480, _shelf, 0.45),
        (30, _shelf, 0.3),
        (560, berg, 0.46),
        (900, _shelf, 0.6),
        (1400, berg, 0.7),
    )
    far = "".join(at(x, HORIZON + 2, kind(FAR_ICE), size) for x, kind, size in bergs) + at(
        -230, HORIZON + 6, berg(("#5896b8", "#92cede", "#d4f6f6")), 0.68, flip=-1
    )
    gleam = at(0, 370, glow(0, 0, 800, GREEN, 0.3), squash=0.06)
    return (
        sky
        + land.water(*WATER)
        + gleam
        + land.reflected(far, 0.22)
        + _swell(rng)
        + land.ripples(rng, GREEN, 0.1)
        + far
    )


def afloat(body: str, half: float) -> str:
    below = shaded(
        f"M{-half} 0H{half}L{numbers(half * 0.7, half * 0.4)}"
        f"L0 {half * 0.62:.0f}L{numbers(-half * 0.8, half * 0.34)}Z",
        0,
        half * 0.62,
        "#7fe0e677",
        "#7fe0e600",
    )
    return (
        below
        + body
        + dashes([(0, 0, 2 * half + 10)], "#e4fffb", 7)
        + dashes([(half * 0.5, 12, half), (-half * 0.6, 14, half * 0.5)], "#e4fffb66", 4)
    )


def floe(x: float, y: float, size: float) -> str:
    slab = path("M-70-12L-30 0L40-2L72-16V0L42 16L-32 18L-70 4Z", ICE[0]) + path(
        "M-70-12L-36-30L34-32L72-16L40-2L-30 0Z", "#dff6fb"
    )
    return at(x, y, at(0, 8, land.rings(84, "#b8fff0")) + slab, size)


def _left() -> str:
    return (
        at(130, 376, afloat(berg(ICE), 190), 1.15, squash=1.05)
        + floe(70, 790, 0.7)
        + floe(10, 700, 1)
        + floe(120, 672, 0.3)
    )


def _right() -> str:
    arch = (
        path("M-20 0V-250L50-286L130-244L220-232L290-150L330 0H240L222-96L170-140L116-104L96 0Z", ICE[1])
        + path(
            "M96 0L116-104L170-140L222-96L240 0H266L246-116L172-170L92-124L62 0ZM50-286L40-180L-20-110V-250Z",
            ICE[0],
        )
        + path("M50-286L130-244L220-232L290-150L236-186L204-200L170-194L130-214L84-206Z", ICE[2])
    )
    return (
        at(155, 372, afloat(at(-155, 0, arch), 175))
        + floe(50, 790, 0.75)
        + floe(40, 920, 1.3)
        + floe(170, 950, 0.45)
    )


def _flukes() -> str:
    """They rise 136 above the origin."""
    return path(
        "M-26 0Q-12-40-14-66Q-76-70-88-132Q-52-112-28-118Q-8-118 0-102"
        "Q8-118 28-118Q52-112 88-132Q76-70 14-66Q14-40 30 0Z",
        WHALE,
    ) + path(
        "M-8-80Q-60-80-74-116Q-50-104-28-108Q-12-106-8-80ZM8-80Q60-80 74-116Q50-104 28-108Q12-106 8-80Z",
        "#e4f6ff",
    )


def _tail(through: float) -> str:
    """It rises, waves and slips back. SDL cannot clip, so it is foreshortened into the foam."""
    up = min(1, 1.35 * math.sin(math.pi * through)) ** 0.8 if 0 < through < 1 else 0
    tail = at(
        0, 74, _flukes(), 0.55 + 0.45 * up, 7 * math.sin(math.tau * through * 1.5), squash=max(up, 0.01)
    )
    drips = [(x, -40 + 110 * ((through * 4 + x / 37) % 1), 3) for x in (-70, -48, 52, 72)] if up == 1 else []
    foam = [(x, 75, (4 + 8 * up) * (1 + 0.25 * math.sin(x + through * 25))) for x in range(-36, 37, 14)]
    ring = at(0, 77, land.rings(40 + 30 * through, "#b8fff0"))
    return ring + tail + discs(drips, "#d4fbf4") + discs(foam, "#e4fffb", 0.7)


def _fin() -> str:
    return (
        stroke("M44 26Q0 18-66 20M44 27Q0 36-56 34", "#b8fff077", 3.5)
        + path("M44 26Q34-22-14-36Q0-4-16 26Z", "#7c9cbc")
        + path("M-14-36Q0-4-16 26H2Q12-6-14-36Z", "#5c7ca4")
        + dashes([(14, 27, 62)], "#e4fffb", 5)
    )


def _shimmer() -> str:
    rays = ((-26, 10, 66), (0, -4, 90), (27, 6, 72))
    return "".join(
        at(x, y, at(0, 0, glow(0, 0, 20, "#a8ffd0", 0.7), squash=tall / 20), 1, 3) for x, y, tall in rays
    )
