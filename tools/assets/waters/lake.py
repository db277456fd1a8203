"""A mountain lake under the moon."""

import math
from random import Random

from . import land
from .land import HORIZON, across
from .place import Frames, Place, medallion
from .plants import firs, lily_pad, reeds
from .svg import at, box, dashes, discs, faint, glow, oval, path, stroke, thin

SKY = ("#10194a", "#2b3a86", "#7468b8")
WATER = ("#5f64b6", "#2c4c9c", "#1b3a80", "#122a62")
FIRS = ("#12305a", "#1c4672", "#2c608a")
PEAKS = ("#2c3278", "#474fa0", "#b6bff2")
STONE = ("#222f62", "#354580", "#5868a8")
MOONLIGHT, LAMPLIGHT = "#dfe6ff", "#ffd674"
MOON = 250  # across from the middle


def draw() -> Place:
    rng = Random(2)
    stars = discs(
        ((-36, -44, 2), (-12, -58, 1.6), (-54, -18, 1.6), (56, -14, 1.6), (-6, -34, 1.4)), "#ffffff"
    )
    trees = firs([(-50, 21, 44), (-32, 21, 56), (52, 21, 36)], *FIRS[:2])
    return Place(
        _middle(rng),
        _left(rng),
        at(0, 0, _right(rng), flip=-1),
        medallion(
            SKY,
            WATER[:3],
            stars + at(24, -34, _moon(), 0.34) + at(0, 21, land.mountain(PEAKS), 0.19) + trees,
            dashes(((24, 28, 22), (22, 36, 30)), MOONLIGHT, 3) + at(-30, 46, _firefly(1), 0.7),
        ),
        {
            "firefly": Frames(
                60, 60, [_firefly(strength) for strength in (1, 1, 0.9, 0.7, 0.5, 0.35, 0.5, 0.7, 0.9)]
            ),
            "fire": Frames(56, 70, [_fire(step / 6) for step in range(6)]),
            "shooting-star": Frames(280, 90, [_shooting_star(step / 11) for step in range(12)]),
        },
    )


def _moon() -> str:
    return oval(0, 0, 58, 58, "#fffbe6") + discs(
        ((-20, -16, 13), (20, 20, 9), (16, -28, 6), (-16, 26, 6)), "#ebe4c8"
    )


def _middle(rng: Random) -> str:
    sky = (
        land.sky(*SKY)
        + at(-300, 90, glow(0, 0, 700, "#9a86e0", 0.4), squash=0.16)
        + land.stars(rng, 230)
        + glow(MOON, 84, 300, MOONLIGHT, 0.7)
        + at(MOON, 84, _moon())
    )
    sky += dashes(((MOON + 80, 124, 150), (MOON + 130, 138, 130), (MOON - 110, 64, 100)), "#aab4ee55", 13)
    peaks = (
        (-1600, 0.9),
        (-1050, 1.05),
        (-600, 0.85),
        (40, 0.62),
        (-240, 1.16),
        (560, 0.95),
        (980, 0.72),
        (1500, 1),
    )
    far = "".join(at(x, HORIZON, land.mountain(PEAKS), size) for x, size in peaks) + land.hills(
        rng, 84, "#2e4586"
    )
    far += firs([(x, HORIZON - 10, rng.uniform(46, 84)) for x in across(rng, 40)], "#28457f", "#31538c", 2)
    near = firs(
        [(x, HORIZON, rng.uniform(56, 124)) for x in across(rng, 74) if abs(x - MOON) > 70],
        "#183864",
        "#244e7c",
    )
    mist = dashes(
        [(x, rng.uniform(318, 346), rng.uniform(140, 300)) for x in across(rng, 330)], "#c5c8f52a", 16
    )
    surface = (
        land.water(*WATER)
        + land.reflected(far + near, 0.28)
        + land.ripples(rng, MOONLIGHT, 0.16)
        + land.light_path(rng, MOON, "#fffbe6", 0.8)
    )
    return sky + surface + far + near + land.shoreline("#1d3a6c") + mist


def _shore() -> str:
    return land.bank("#3a4682", "#1f4670", "#183860", thin(MOONLIGHT, 0.12))


def cabin() -> str:
    return (
        box(36, -150, 20, 56, "#4a4a7c")
        + path("M-76 0V-76L0-132L76-76V0Z", "#6a4a5c")
        + stroke("M-74-16H74M-74-34H74M-74-52H74M-74-70H74M-54-88H54", "#523a52", 3)
        + stroke("M-92-68L0-138L92-68", "#2a2f62", 18)
        + stroke("M-90-76L0-145L90-76", "#8c96d8", 4)
        + glow(-32, -44, 80, LAMPLIGHT, 0.55)
        + box(-52, -62, 40, 36, LAMPLIGHT, 3)
        + stroke("M-32-62V-26M-52-44H-12", "#523a52", 3)
        + box(14, -62, 36, 62, "#3e2e4a", 3)
        + oval(0, -102, 10, 10, LAMPLIGHT)
    )


def _owl() -> str:
    return (
        path("M-20-54L-8-46H8L20-54Q30-10 12 0H-12Q-30-10-20-54Z", "#8a7c9c")
        + oval(0, -14, 12, 13, "#b7abc4")
        + discs(((-9, -35, 8), (9, -35, 8)), "#fff2b0")
        + discs(((-8, -35, 3.5), (8, -35, 3.5)), "#2a2f62")
        + path("M-3-29H3L0-22Z", "#f5a94a")
    )


def _left(rng: Random) -> str:
    shine = dashes(((196, 392, 50), (204, 404, 34), (192, 416, 40), (200, 428, 18)), "#ffd67466", 4)
    return (
        _shore()
        + firs([(150, 310, 250), (310, 326, 140)], "#163660", "#224c78", 5)
        + at(228, 340, cabin(), 0.92)
        + shine
        + firs([(44, 384, 440)], *FIRS[:2], 7)
        + at(120, 392, land.rock(STONE), 0.55)
        + at(80, 704, lily_pad(("#1c4672", "#25608a", "#3f80a4"), "#c9c4f5"), 0.75)
        + at(20, 856, reeds(rng, FIRS, "#5c4660"), 0.8)
    )


def _right(rng: Random) -> str:
    tent = (
        path("M-80 0L-20-92H30L84 0Z", "#c9705c")
        + path("M-26 0L30-92L84 0Z", "#f5a868")
        + path("M8 0L30-66L52 0Z", "#ffe9a8")
    )
    camp = (
        glow(286, 326, 120, "#ffab5c", 0.6)
        + at(176, 346, tent, 0.9)
        + stroke("M268 350L304 342M268 342L304 350", "#6a4a44", 7)
    )
    shine = dashes(((288, 386, 44), (280, 398, 28), (290, 410, 34)), "#ffb86b66", 4)
    return (
        _shore()
        + firs([(140, 306, 280), (236, 308, 170)], "#163660", "#224c78", 5)
        + firs([(30, 390, 460)], *FIRS[:2], 7)
        + camp
        + shine
        + stroke("M60 206L150 196", "#2a2f52", 7)
        + at(126, 196, _owl(), 0.85)
        + at(24, 812, land.rings(66, MOONLIGHT) + land.rock(STONE), 0.95)
        + at(44, 1050, reeds(rng, FIRS, "#5c4660"), 1.2)
    )


def _firefly(strength: float) -> str:
    return faint(strength, glow(0, 0, 29, "#f0ff8a", 0.9) + oval(0, 0, 4.5, 4.5, "#fbffd0"))


def _fire(through: float) -> str:
    lick = 7 * math.sin(math.tau * through)
    flame = (
        f"M0 28Q-26 24-16-2Q-12 6-8 2Q-10-14 {lick:.1f}-30Q8-12 12-4Q16-6 {17 - lick / 2:.1f}-12Q28 24 0 28Z"
    )
    return path(flame, "#ff8a4a") + at(0, 12, path(flame, "#ffe27a"), 0.55, flip=-1)


def _shooting_star(through: float) -> str:
    star = path("M0-3L-84 0L0 3Z", "#ffffffaa") + oval(0, 0, 4, 4, "#ffffff")
    return faint(
        0.15 + 0.85 * math.sin(math.pi * through), at(-50 + 180 * through, -16 + 50 * through, star, 1, 15.5)
    )
