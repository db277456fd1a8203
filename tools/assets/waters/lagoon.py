"""Sunset among palms, under a smoking volcano."""

from random import Random

from . import land
from .land import HORIZON, across
from .place import Frames, Place, medallion
from .plants import blossoms, crowns, tuft
from .svg import at, box, dashes, discs, glow, oval, path, shaded, stroke

SKY = ("#5b4a9e", "#e9779a", "#ffb677", "#ffe6a3")
WATER = ("#ffc9a8", "#c99ac8", "#5a9ad2", "#2f7fc0", "#20599f")
LEAVES = ("#1f6468", "#2c8874", "#5ab57f")
DUSK = ("#7c5496", "#8a5f9f", "#9c6ca8")
SUN = 240  # across from the middle


def draw() -> Place:
    rng = Random(9)
    isle = oval(34, 30, 32, 8, "#f7dba0") + at(46, 30, palm(LEAVES, "#6e4a55"), 0.2, flip=-1)
    return Place(
        _middle(rng),
        _left(rng),
        at(0, 0, _right(rng), flip=-1),
        medallion(
            SKY,
            WATER[:3],
            oval(16, 8, 22, 22, "#fff4c4")
            + at(-22, 21, volcano(), 0.115, squash=1.9)
            + discs(((-21, -38, 5), (-14, -47, 7), (-3, -54, 9)), "#f3cfdc"),
            isle,
        ),
        {
            "cloud": Frames(380, 70, [at(0, 0, land.cloud("#ffcdb4", "#f098a4"), 1.3, squash=0.35)]),
            "smoke": Frames(112, 90, [at(0, 0, _puff(), 0.36 + step * 0.058) for step in range(12)]),
            "birds": Frames(130, 64, [_birds(step) for step in range(4)]),
        },
    )


def palm(tones: land.Tones, bark: str) -> str:
    frond = "M0 0Q70-74 176 6Q140-12 128 2Q108-22 90-4Q70-26 52-6Q30-16 0 0Z"
    fronds = "".join(
        at(60, -300, path(frond, tones[n % 2]), 1, turn, flip)
        for flip in (1, -1)
        for n, turn in enumerate((48, 16, -16, -50))
    )
    bands = stroke(
        "M-12-40q16 8 32 2M-7-84q15 8 29 3M2-128q13 8 26 4M12-172q12 8 24 5M25-214q10 8 20 5", "#ffc9a844", 4
    )
    return (
        path("M-20 0Q-10-190 52-302L70-296Q22-180 22 0Q0 8-20 0Z", bark)
        + bands
        + fronds
        + discs(((46, -286, 13), (72, -282, 13), (58, -270, 12)), "#4e3446")
    )


def volcano() -> str:
    return (
        shaded("M-420 0Q-150-60-56-222Q0-208 56-222Q150-60 420 0Z", -220, 0, "#6c4488", "#a26aa6")
        + path("M56-222Q150-60 420 0H150Q120-60 70-84Q60-150 30-216Z", "#e58fa055")
        + path("M-40-180Q-70-80-150 0H-220Q-100-70-40-180Z", "#5a3a7c44")
        + path(
            "M-56-222Q0-234 56-222L66-204Q52-196 44-202Q44-160 32-160Q22-162 22-194"
            "Q10-186 4-192Q2-128-12-128Q-24-130-20-192Q-34-178-42-198Q-56-190-66-204Z",
            "#ff7d54",
        )
        + oval(0, -221, 46, 6, "#ffd674")
    )


def _middle(rng: Random) -> str:
    sky = (
        land.sky(*SKY)
        + land.stars(rng, 40)
        + land.cloud_bank(rng, 322, 70, "#ffc9a0aa")
        + glow(SUN, 270, 420, "#fff2b8", 1)
        + oval(SUN, 272, 104, 104, "#fff6cc")
    )
    sky += dashes(
        [(x, rng.uniform(70, 210), rng.uniform(90, 260)) for x in across(rng, 260)], "#ffc2b066", 13
    ) + dashes(((SUN - 70, 256, 130), (SUN + 84, 286, 150)), "#ffc48c", 9)
    isles = "".join(
        at(
            x,
            HORIZON,
            path("M-260 0Q-170-30-120-96Q-80-150-40-90Q0-60 40-110Q80-140 120-70Q170-20 260 0Z", "#c486b0"),
            size,
            flip=flip,
        )
        for x, size, flip in ((-700, 1, 1), (700, 0.8, -1), (1150, 1.2, 1), (-1300, 1.3, -1), (1750, 0.8, 1))
    )
    far = isles + glow(-240, 104, 110, "#ffab5c", 0.7) + at(-240, HORIZON, volcano())
    far += crowns(rng, [(x - 300, HORIZON - 8, rng.uniform(14, 22)) for x in across(rng, 34, 400)], DUSK, 5)
    far += "".join(
        at(x, HORIZON, palm(DUSK, DUSK[0]), size, flip=flip)
        for x, size, flip in (
            (-560, 0.24, -1),
            (-520, 0.18, 1),
            (10, 0.2, 1),
            (60, 0.15, 1),
            (640, 0.2, -1),
            (690, 0.24, 1),
        )
    )
    sail = at(SUN + 150, 334, path("M-24-8H26L16 0H-16ZM0-12V-66Q26-40 26-12ZM-4-12V-50L-24-12Z", "#a2649c"))
    surface = (
        land.water(*WATER)
        + land.reflected(far)
        + land.ripples(rng, "#fff1cf")
        + land.light_path(rng, SUN, "#fff6cc", 0.9)
    )
    return sky + surface + far + sail


def _beach() -> str:
    return land.bank("#e9b892", "#fbe0a8", "#f4cf9c")


def _left(rng: Random) -> str:
    shells = at(
        246, 338, path("M0-14L4-4L15-4L6 3L9 13L0 7L-9 13L-6 3L-15-4L-4-4Z", "#f2806b"), squash=0.7
    ) + discs(((196, 352, 6), (282, 326, 5)), "#fff6ea", 0.7)
    return (
        _beach()
        + at(190, 328, palm(LEAVES, "#7a5460"), 0.64)
        + at(110, 330, palm(LEAVES, "#6e4a55"), 0.46, flip=-1)
        + at(24, 384, palm(LEAVES, "#5c3c4c"), 1.04)
        + crowns(rng, [(80, 352, 44), (4, 376, 50)], LEAVES)
        + blossoms([(60, 340, 15), (104, 354, 12), (16, 372, 16)], "#ff7d96")
        + shells
        + at(16, 724, land.rings(66, "#fff1cf") + land.rock(("#4c4480", "#685a98", "#c490b0")), 1)
    )


def hut() -> str:
    return (
        stroke("M-54 0V-50M0 4V-50M54 0V-50", "#6e4a55", 8)
        + box(-56, -116, 112, 72, "#c98a68")
        + stroke("".join(f"M{x}-112V-48" for x in range(-42, 50, 14)), "#ad7058", 3)
        + box(-74, -50, 148, 10, "#7a5460", 4)
        + box(-38, -94, 28, 44, "#5c3c4c", 3)
        + box(10, -94, 30, 24, "#ffe08a", 3)
        + path(
            "M0-180Q36-130 88-102L66-104L58-96L42-104L28-96L14-104L0-96"
            "L-14-104L-28-96L-42-104L-58-96L-66-104L-88-102Q-36-130 0-180Z",
            "#e9b46c",
        )
        + stroke("M0-166L-34-114M2-160L4-114M8-160L42-114", "#c98f55", 3)
    )


def _right(rng: Random) -> str:
    rocks = (
        land.rings(66, "#fff1cf")
        + at(-10, -30, tuft(rng, LEAVES, 130, 11))
        + land.rock(("#3c4480", "#585a98", "#b490b8"))
        + blossoms([(10, -62, 15), (-22, -74, 12)], "#ff7d96")
    )
    return (
        _beach()
        + at(110, 330, palm(LEAVES, "#6e4a55"), 0.78)
        + at(256, 348, hut(), 0.92)
        + at(0, 390, palm(LEAVES, "#5c3c4c"), 1.1)
        + crowns(rng, [(56, 366, 48)], LEAVES)
        + blossoms([(40, 356, 15), (84, 372, 12)], "#ffb0c4")
        + at(30, 966, rocks, 1.35)
    )


def _puff() -> str:
    puffs = ((-26, 8, 24), (0, -12, 28), (27, 6, 23), (2, 14, 24))
    return discs([(x + 2, y + 4, r) for x, y, r in puffs], "#f0aab4") + discs(
        [(x, y, r - 1) for x, y, r in puffs], "#b896c4"
    )


def _birds(step: int) -> str:
    def bird(x: float, y: float, beat: int) -> str:
        tip = (-9, -2, 5, -2)[beat % 4]
        return f"M{x - 16} {y + tip}Q{x - 7} {y - 8} {x} {y}Q{x + 7} {y - 8} {x + 16} {y + tip}"

    return stroke(bird(42, 0, step) + bird(-4, -16, step + 1) + bird(-42, 18, step + 2), "#5a3a7c", 3.5)
