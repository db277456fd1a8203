"""A summer morning in farmland."""

from random import Random

from . import land
from .land import HORIZON, across
from .place import Frames, Place, medallion
from .plants import blossoms, crowns, far_trees, firs, lily_pad, reeds, tree, tuft
from .svg import at, box, discs, glow, oval, path, stroke

SKY = ("#54b4ee", "#a5e0f7", "#fdf3cf")
WATER = ("#a9ebea", "#46c3d8", "#1f9cc6", "#1475ab")
LEAVES = ("#2f8f5b", "#4cb266", "#86d373")
LIMES = ("#4a9e50", "#72c25c", "#aee07a")
FAR_LEAVES = ("#56ad82", "#74c48a", "#a0dc96")
PEAKS = ("#86aed8", "#aecfeb", "#f7fcff")


def draw() -> Place:
    rng = Random(4)
    return Place(
        _middle(rng),
        _left(rng),
        at(0, 0, _right(rng), flip=-1),
        medallion(
            SKY,
            WATER[:3],
            oval(34, -38, 13, 13, "#fff2a0")
            + at(14, 20, land.mountain(PEAKS), 0.17)
            + path("M-71 20Q-40-8 0 12Q40-2 71 20Z", "#83cc8e")
            + at(-32, 18, tree(rng, LEAVES, "#8a5b3a"), 0.28),
            at(-14, 50, lily_pad(LEAVES, "#ff9fc0"), 0.5) + at(42, 42, reeds(rng, LEAVES, "#8a5531"), 0.24),
        ),
        {
            "cloud": Frames(290, 150, [land.cloud("#ffffff", "#d6eefb")]),
            "glint": Frames(36, 36, [at(0, 0, _GLINT, size) for size in (0.2, 0.5, 0.8, 1, 0.8, 0.5, 0.2)]),
            "dragonfly": Frames(84, 64, [_dragonfly(beat) for beat in (0, 16)]),
            "butterfly": Frames(40, 40, [_butterfly(spread) for spread in (1, 0.45)]),
        },
    )


_GLINT = path("M0-17Q2-2 17 0Q2 2 0 17Q-2 2-17 0Q-2-2 0-17Z", "#fffdf0")


def _middle(rng: Random) -> str:
    sky = (
        land.sky(*SKY)
        + glow(280, 84, 330, "#fffbe0", 1)
        + oval(280, 84, 62, 62, "#fffbe088")
        + oval(280, 84, 50, 50, "#fff3ad")
    )
    sky += land.high_clouds() + land.cloud_bank(rng, 270, 100, "#ffffff77")
    peaks = ((-1500, 0.8), (-540, 0.72), (-250, 1.0), (560, 0.66), (1020, 0.85), (1700, 0.7))
    far = "".join(at(x, HORIZON, land.mountain(PEAKS), size) for x, size in peaks)
    far += (
        land.hills(rng, 130, "#b2e0ae")
        + _fields()
        + at(236, 246, farm(), 0.8)
        + land.hills(rng, 66, "#86ce8e", 200)
    )
    far += firs([(x, HORIZON, rng.uniform(50, 86)) for x in across(rng, 170)], "#4da27f", "#68b98c")
    far += far_trees(rng, [x for x in across(rng, 62) if not 110 < x < 360], HORIZON, 30, FAR_LEAVES)
    surface = (
        land.water(*WATER)
        + land.reflected(far)
        + land.ripples(rng, "#ffffff")
        + land.light_path(rng, 280, "#ffffff")
    )
    return sky + surface + far + land.shoreline("#f4f0c8")


def _fields() -> str:
    return (
        path("M-120 330Q60 236 240 240Q420 240 640 330Z", "#c9e592")
        + path("M250 244Q420 244 640 330H380Q330 276 250 244Z", "#f3e08e")
        + stroke(
            "M290 250Q390 280 440 328M340 254Q440 284 510 328M200 250Q110 276 60 328M160 250Q60 280-20 328",
            "#b5cf7466",
            5,
        )
    )


def farm() -> str:
    return (
        box(44, -76, 28, 78, "#e9e4dc")
        + path("M42-76Q58-104 74-76Z", "#9db2c9")
        + path("M-48 4V-44L-30-68L0-80L30-68L48-44V4Z", "#e5806e")
        + stroke("M-52-40L-31-69L0-82L31-69L52-40", "#fff6ea", 6)
        + stroke("M-17 2V-30H17V2L-17-30M17-30L-17 2", "#fff6ea", 3.5)
        + oval(0, -54, 7, 7, "#fff6ea")
        + discs([(x + u, y, 7) for x, y in ((-110, 14), (-150, 28), (-76, 26)) for u in (-5, 4)], "#ffffff")
        + discs(((-122, 12, 4), (-138, 27, 4), (-88, 25, 4)), "#6d7c8c")
    )


def _meadow(rng: Random) -> str:
    def spots() -> list[tuple[float, float, float]]:
        return [(x, rng.uniform(340, 392) - x * 0.17, 7) for x in rng.sample(range(10, 290, 12), 6)]

    return blossoms(spots(), "#ffffff") + blossoms(spots(), "#ffb3cf")


def _left(rng: Random) -> str:
    swing = stroke("M150 196V306M192 190V306", "#e9d7ae", 3.5) + box(140, 302, 62, 10, "#d9603f", 4)
    return (
        land.bank("#f0dca6", "#7ccb6c", "#5fb560")
        + at(268, 322, tree(rng, LIMES, "#96683f"), 0.72)
        + _meadow(rng)
        + swing
        + at(62, 372, tree(rng, LEAVES, "#7a4e31"), 1.6)
        + crowns(rng, [(6, 390, 44)], LIMES)
        + at(96, 712, lily_pad(LEAVES, "#ff9fc0"), 0.8)
        + at(24, 684, lily_pad(LIMES), 0.55)
        + at(14, 856, reeds(rng, LEAVES, "#8a5531"), 0.8)
    )


def _right(rng: Random) -> str:
    posts = "".join(f"M{x} {338 - x * 0.07:.0f}v-40" for x in range(130, 300, 32))
    fence = stroke(posts, "#fffaf0", 8) + stroke("M118 302L298 290M118 318L298 306", "#f1e8d6", 5)
    apples = discs(
        ((22, 60, 9), (112, 92, 9), (170, 150, 9), (70, 176, 9), (126, 186, 9), (10, 140, 9), (76, 40, 9)),
        "#f2705b",
    )
    return (
        land.bank("#f0dca6", "#7ccb6c", "#5fb560")
        + at(208, 304, tree(rng, LEAVES, "#8a5b3a"), 0.8)
        + fence
        + _meadow(rng)
        + at(50, 376, tree(rng, LIMES, "#7a4e31"), 1.5)
        + apples
        + crowns(rng, [(128, 362, 34)], LEAVES)
        + at(20, 412, tuft(rng, LEAVES, 50, 7))
        + at(40, 836, lily_pad(LEAVES), 0.85)
        + at(74, 786, lily_pad(LIMES, "#ff9fc0"), 0.75)
        + at(36, 1040, reeds(rng, LEAVES, "#8a5531"), 1.15)
    )


def _dragonfly(beat: float) -> str:
    wing = oval(0, -16, 6, 16, "#ffffffbb")
    wings = "".join(
        at(x, 0, wing, 0.92, turn)
        for x, turn in ((14, 14 + beat), (8, -24 - beat), (14, 166 - beat), (8, 204 + beat))
    )
    return (
        wings
        + stroke("M-36 3Q-14 3 8 0", "#7a5fd6", 5)
        + oval(12, 0, 11, 6, "#8f73ea")
        + oval(26, -1, 7, 7, "#5f46a8")
        + oval(28, -3, 2, 2, "#ffffff")
    )


def _butterfly(spread: float) -> str:
    wings = discs(((-9, -6, 9), (9, -6, 9), (-7, 7, 6.5), (7, 7, 6.5)), "#ffe066") + discs(
        ((-10, -7, 3), (10, -7, 3)), "#ff9950"
    )
    return at(0, 0, at(0, 0, wings, spread, squash=1 / spread) + stroke("M0-8V9", "#7a4e31", 3), 1, 18)
