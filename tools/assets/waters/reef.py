"""Noon over water so clear that the coral shows, with a lighthouse."""

import math
from random import Random

from . import land
from .land import HORIZON, across
from .place import Frames, Place, medallion
from .plants import crowns, tuft
from .svg import at, blend, box, dashes, discs, ellipse, faint, glow, oval, path, smooth, stroke, thin

SKY = ("#2b8fea", "#6cc4fa", "#d4f4ff")
WATER = ("#1c8fd0", "#28c6d8", "#36cfd0", "#38c8c8", "#28b4c0")
CORALS = ("#ff6fb0", "#ffa04a", "#a66cff", "#ffe04a", "#ff7a88")
CHALK = ("#c2a88c", "#e6d2b0", "#fbf0d6")
STONE = ("#8890a4", "#aeb2bc", "#d6d8d8")
GREENS = ("#3f9f62", "#62be6c", "#9bdc7e")
SEA = "#62d8f4"  # what lies under water takes on some of this


def draw() -> Place:
    rng = Random(6)
    garden = (
        at(-34, 56, _antler(CORALS[0]), 0.2)
        + at(30, 60, _fan(CORALS[2]), 0.26)
        + at(0, 68, _brain(CORALS[1]), 0.3)
    )
    beam = path("M8-42L-56-44L-62-22Z", "#fff8c8cc")
    return Place(
        _middle(rng),
        _left(rng),
        _right(rng),
        medallion(
            SKY,
            WATER[:3],
            at(-34, 6, land.cloud("#ffffff", "#d6eefb"), 0.2) + beam,
            at(10, 22, lighthouse(), 0.28) + at(10, 30, land.rock(STONE), 0.46, squash=0.5) + garden,
        ),
        {
            "shoal": Frames(170, 84, [_shoal(step / 4) for step in range(4)]),
            "ray": Frames(150, 90, [_ray(math.cos(step * math.tau / 8)) for step in range(8)]),
            "beam": Frames(420, 82, [_beam(step / 24) for step in range(24)]),
            "gull": Frames(84, 50, [_gull(tip) for tip in (-18, -6, 8, -6, -10, -10, -10, -10)]),
        },
    )


def _antler(colour: str) -> str:
    d = (
        "M0 0V-70M0-30Q-50-40-52-104M0-56Q44-66 46-134M-48-76"
        "Q-84-82-86-118M0-70Q-8-112-4-152M42-92Q80-98 84-128"
    )
    tips = ((-52, -104, 7), (46, -134, 7), (-86, -118, 7), (-4, -152, 7), (84, -128, 7))
    return stroke(d, colour, 23) + discs(tips, "#ffffff66")


def _fan(colour: str) -> str:
    lobes = [(math.sin(a / 2.4) * 52, -44 - math.cos(a / 2.4) * 48, 25) for a in range(-3, 4)]
    ribs = "".join(f"M0 0Q{x * 0.3:.0f} {y * 0.6:.0f} {x * 1.15:.0f} {y * 1.1:.0f}" for x, y, _ in lobes)
    return discs([*lobes, (0, -46, 42)], colour) + stroke(ribs, blend(colour, "#ffffff", 0.4), 4)


def _brain(colour: str) -> str:
    folds = "M-40-12q4-20 16-10t14-14t18 0t14 12t18 12M-24-6q10-8 18-2t14-8t16 10M-22-40q12-12 24-8t20 8"
    return path("M-56 0Q-56-58 0-58Q56-58 56 0Q0 14-56 0Z", colour) + stroke(
        folds, blend(colour, "#ffffff", 0.4), 4.5
    )


def _tubes(colour: str) -> str:
    tops = ((-30, -64, 9), (0, -98, 9), (30, -52, 9))
    return stroke("".join(f"M{x / 2} -6L{x} {y}" for x, y, _ in tops), colour, 26) + discs(
        [(x, y - 2, r) for x, y, r in tops], blend(colour, "#17508a", 0.45), 0.6
    )


def garden(rng: Random, depth: float, count: int = 5) -> str:
    """A clump of coral on its rock. The greater its depth, from 0 to 1, the more it is lost in the water."""
    weed = tuple(blend(tone, SEA, depth) for tone in GREENS)
    drawn = discs(((-60, 4, 70), (40, 10, 90), (0, -8, 70)), "#1c9cb444", 0.36) + at(
        rng.uniform(-60, 60), -6, tuft(rng, weed, 140, 10, 6)
    )
    kinds = [*rng.sample((_antler, _fan, _tubes), 3), _brain, _brain][:count]
    spots = ((-30, -10, 0.8), (54, -4, 0.85), (-78, 12, 0.75), (10, 22, 0.8), (84, 26, 0.5))
    for kind, (x, y, size), colour in zip(kinds, spots, rng.sample(CORALS, 5), strict=False):
        drawn += at(x, y, kind(blend(colour, SEA, depth)), size)
    return drawn


def _caustics(rng: Random) -> str:
    """The net of light on the sand."""
    drawn = ""
    for y, gap in (
        (470, 60),
        (506, 66),
        (548, 74),
        (596, 82),
        (650, 90),
        (712, 100),
        (782, 110),
        (860, 120),
        (950, 130),
        (1050, 140),
        (1170, 150),
    ):
        drawn += smooth(
            [
                (x, round(y + (-1) ** n * gap * rng.uniform(0.2, 0.62)))
                for n, x in enumerate(across(rng, gap * 1.2))
            ]
        )
    return stroke(drawn, "#ffffff20", 5)


def _middle(rng: Random) -> str:
    sky = (
        land.sky(*SKY)
        + land.high_clouds()
        + glow(-60, -10, 280, "#ffffff", 1)
        + oval(-60, -10, 60, 60, "#fffef0")
    )
    sky += (
        land.cloud_bank(Random(5), 326, 190, "#c4e8fc")
        + land.cloud_bank(Random(5), 320, 180, "#ffffff")
        + land.cloud_bank(rng, 334, 70, "#dff3fd")
    )
    cays = "".join(
        at(
            x,
            HORIZON + 2,
            crowns(rng, [(-30, -14, 20), (4, -20, 26), (36, -12, 17)], ("#62b894", "#80cc98", "#a8e0a8"), 6)
            + path("M-110 2Q0-22 110 2Z", "#fff3cf"),
            size,
        )
        for x, size in ((-230, 1), (760, 0.7), (-1100, 0.8), (1400, 1))
    )
    yacht = at(
        200,
        334,
        path("M-30-10H32L20 0H-22Z", "#f2806b")
        + path("M2-14V-84Q34-50 32-14Z", "#ffd65a")
        + path("M-3-14V-68L-28-14Z", "#5fa8e8"),
    )
    sand = "".join(
        at(x, rng.uniform(620, 1100), glow(0, 0, 420, "#f0ffd0", 0.45), squash=0.3) for x in across(rng, 500)
    )
    beds = "".join(
        at(x, rng.uniform(440, 500), garden(rng, 0.5, 3), rng.uniform(0.36, 0.5), squash=0.8)
        for x in across(rng, 250, 1500)
    )
    beds += "".join(
        at(x, y, garden(rng, 0.24), 0.8, squash=0.8)
        for x, y in ((-520, 880), (560, 890), (-200, 1030), (240, 1060), (0, 1400), (-420, 1300), (440, 1340))
    )
    surf = dashes(
        [(x, rng.uniform(366, 378), rng.uniform(50, 150)) for x in across(rng, 150)], "#ffffffaa", 5
    )
    return (
        sky
        + land.water(*WATER)
        + sand
        + beds
        + _caustics(rng)
        + land.ripples(rng, "#ffffff", 0.26)
        + surf
        + cays
        + yacht
    )


def lighthouse() -> str:
    """Its lamp is 230 above its foot."""
    return (
        path("M-48 0L-30-196H30L48 0Z", "#ffffff")
        + path("M-44.5-38L-40.6-80H40.6L44.5-38ZM-37-120L-33-162H33L37-120Z", "#f2624b")
        + path("M14-196H30L48 0H22Z", "#17324d1c")
        + path("M-11 0V-20a11 11 0 0 1 22 0V0ZM-6-92v-14a6 6 0 0 1 12 0v14Z", "#4f7fb4")
        + box(-24, -250, 48, 46, "#ffe98a")
        + stroke("M-24-250V-204M24-250V-204M-42-216H42M-40-216V-200M40-216V-200", "#4f6f9c", 4)
        + box(-46, -204, 92, 11, "#4f6f9c", 4)
        + path("M-34-248Q0-292 34-248Z", "#f2624b")
        + oval(0, -274, 6, 6, "#4f6f9c")
        + oval(0, -230, 11, 13, "#ffffff")
    )


def _seabed(rng: Random, side: int) -> str:
    star = path("M0-30L9-10L30-9L14 5L19 26L0 14L-19 26L-14 5L-30-9L-9-10Z", blend(CORALS[1], SEA, 0.2))
    clumps = (
        (90, 550, 0.7, 0.3),
        (30, 720, 1, 0.2),
        (190, 840, 0.72, 0.24),
        (60, 1000, 1.35, 0.12),
        (90, 1300, 1.5, 0.12),
    )
    return "".join(
        at(x * side, y, garden(rng, depth), size, flip=side, squash=0.85) for x, y, size, depth in clumps
    ) + at(200 * side, 690, star, 0.8, 12, squash=0.6)


def _left(rng: Random) -> str:
    arch = path(
        "M-9 378V120L150 110L250 150L284 204L278 240L312 284L330 358"
        "L252 362L244 300L222 248L180 232L138 256L128 310L112 374Z",
        CHALK[1],
    )
    inside = (
        "M252 362L244 300L222 248L180 232L138 256L128 310L112 374"
        "L78 376L100 300L112 236L178 206L240 230L268 292L282 360Z"
    )
    shade = path(inside + "M-9 150L60 160L40 230L52 290L24 378H-9Z", CHALK[0])
    ledges = path(
        "M250 150L284 204L244 192ZM278 240L312 284L280 276ZM70 186L140 176L96 206ZM60 300L92 262L84 316Z",
        CHALK[2],
    )
    cracks = stroke("M170 172l34 8l16 16M62 236l26-6M292 316l18 4M50 340l22-4", CHALK[0], 4)
    turf = path(
        "M-9 112Q70 84 156 102Q236 116 262 160Q240 172 224 154Q200 166 176 148Q130 168 100 148Q50 172-9 158Z",
        GREENS[1],
    )
    foam = discs(
        [(x, 376 - x / 22, rng.uniform(12, 22)) for x in (*range(0, 130, 20), *range(246, 350, 20))],
        "#ffffff",
        0.45,
    )
    boulders = at(326, 364, land.rock(STONE), 0.42) + at(30, 396, land.rings(62) + land.rock(STONE), 0.7)
    bushes = crowns(rng, [(40, 92, 42), (112, 94, 28), (196, 112, 18)], GREENS, 7)
    return _seabed(rng, 1) + arch + shade + ledges + cracks + bushes + turf + foam + boulders


def _right(rng: Random) -> str:
    cottage = (
        box(-50, -54, 100, 56, "#fffaf0")
        + path("M-60-50L-40-88H40L60-50Z", "#f2624b")
        + path("M-34-38h20v20h-20ZM12-38h20v40h-20Z", "#4f7fb4")
    )
    isle = path("M9 300Q-160 290-330 318Q-370 336-366 358Q-160 384 9 420Z", CHALK[0]) + path(
        "M9 284Q-160 284-330 314Q-346 328-320 334Q-140 336 9 364Z", GREENS[1]
    )
    stones = ((-340, 364, 0.55), (-262, 372, 0.62), (-176, 386, 0.7), (-92, 402, 0.8), (-8, 424, 0.95))
    foam = discs([(x, y + 2, 74 * size) for x, y, size in stones], "#ffffffdd", 0.2)
    return (
        _seabed(rng, -1)
        + crowns(rng, [(-30, 264, 54)], GREENS)
        + isle
        + at(-150, 318, cottage)
        + at(-290, 326, lighthouse())
        + foam
        + "".join(at(x, y, land.rock(STONE), size, flip=rng.choice((1, -1))) for x, y, size in stones)
    )


def _shoal(through: float) -> str:
    drawn = ""
    for place, (x, y) in enumerate(
        ((62, 0), (28, -18), (24, 16), (-10, -2), (-22, -28), (-26, 26), (-56, 4))
    ):
        wag = 3 * math.sin(math.tau * (through + place * 0.3))
        fish = path(
            f"M15 0Q2-13-10-1L-20 {wag - 7:.1f}V{wag + 7:.1f}L-10 1Q2 13 15 0Z",
            "#ffe066" if place % 3 else "#ffb05c",
        )
        drawn += at(x, y, fish + oval(8, -1, 1.6, 1.6, "#2a7f9c"))
    return faint(0.85, drawn)


def _ray(beat: float) -> str:
    tip = 34 + 8 * beat
    body = (
        f"M66 0Q60-14 44-16Q30-{tip:.0f} 4-{tip:.0f}Q12-14-14-3L-70 {3 * beat:.0f}"
        f"L-14 3Q12 14 4 {tip:.0f}Q30 {tip:.0f} 44 16Q60 14 66 0Z"
    )
    return path(body, "#1f84b499") + discs(
        ((34, -6, 2.5), (26, 7, 2.5), (18, -8, 2), (40, 6, 2), (10, 2, 2)), "#ffffff88"
    )


def _beam(through: float) -> str:
    """It shortens as it swings to face us, and passes behind the lamp unseen."""
    reach, facing = -208 * math.sin(math.tau * through), -math.cos(math.tau * through)
    rays = "".join(
        path(
            f"M0-7L{reach * share:.0f} {-7 - 30 * share:.0f}"
            f"Q{reach * share * 1.03:.0f} 0 {reach * share:.0f} {7 + 30 * share:.0f}L0 7Z",
            thin("#fffbd8", 0.1),
        )
        for share in (tenth / 10 - 0.03 for tenth in range(2, 11))
    )
    return rays + glow(0, 0, 32 + 9 * facing, "#fffbe0", 0.7 + 0.3 * facing)


def _gull(tip: int) -> str:
    wings = f"M-36 {tip}Q-16-16 0 4Q16-16 36 {tip}"
    return (
        at(0, 2, stroke(wings, "#8fb4d8", 6))
        + stroke(wings, "#ffffff", 6)
        + path(ellipse(2, 6, 12, 6), "#ffffff")
        + path("M12 3L21 6L12 9Z", "#ffb05c")
    )
