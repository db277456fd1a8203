"""Sky, hills, rocks and the water's surface. A thing's origin is the middle of its foot."""

from collections.abc import Sequence
from random import Random
from typing import TypeAlias

from gofish_game.ui.world.waters import HORIZON

from .svg import at, box, dashes, discs, ellipse, faint, oval, path, rectangle, shaded, smooth, stroke, thin

Tones: TypeAlias = tuple[str, str, str]  # dark, middling and light

REACH = 2000  # to each side of the middle: all that a 32:9 screen shows
FAR = 6000  # plain sky, hills and water go on to here


def across(rng: Random, gap: float, reach: float = REACH) -> list[float]:
    """Places from side to side, unevenly, about `gap` apart."""
    count = round(2 * reach / gap)
    return [round(-reach + (place + rng.uniform(0.1, 0.9)) * gap) for place in range(count)]


def sky(*colours: str) -> str:
    return shaded(rectangle(-FAR, -FAR, 2 * FAR, FAR + HORIZON + 8), 0, HORIZON, *colours)


def stars(rng: Random, lowest: float) -> str:
    kinds = ((13, 1.5, "#ffffff99"), (44, 2, "#ffffffcc"), (190, 3, "#fff6d8"))
    return "".join(
        discs([(x, lowest - 900 * rng.random() ** 2, r) for x in across(rng, gap)], colour)
        for gap, r, colour in kinds
    )


def cloud(light: str, shade: str) -> str:
    """About 290 by 150, around its centre."""
    puffs = ((-105, 28, 34), (-58, 4, 50), (4, -12, 60), (64, 12, 46), (108, 32, 30))

    def body(colour: str, down: float) -> str:
        return discs([(x, y + down, r) for x, y, r in puffs], colour) + box(-110, 24 + down, 220, 38, colour)

    return body(shade, 10) + body(light, 0)


def high_clouds() -> str:
    """For a screen taller than it is wide."""
    spots = ((-420, -190, 0.9), (380, -300, 1.1), (-120, -540, 1.3))
    return "".join(at(x, y, cloud("#ffffff", "#d6eefb"), size) for x, y, size in spots)


def cloud_bank(rng: Random, foot: float, height: float, colour: str) -> str:
    heaps = [(x, rng.uniform(0.3, 1) * height) for x in across(rng, height * 3.4)]
    shape = (
        (-1.5, 0, 0.36),
        (-0.95, 0.15, 0.46),
        (-0.3, 0.48, 0.55),
        (0.4, 0.3, 0.5),
        (1, 0.1, 0.42),
        (1.5, 0, 0.3),
        (0, 0, 0.5),
    )
    return discs(
        [(x + u * tall, foot - v * tall, r * tall) for x, tall in heaps for u, v, r in shape], colour
    )


def mountain(tones: Tones) -> str:
    shade, rock, snow = tones
    return (
        path("M-330 0L-190-96L-150-104L-40-205Q0-238 40-205L170-104L204-96L340 0Z", rock)
        + path("M-102-162L-40-205Q0-238 40-205L104-155L66-160L44-128L10-160L-28-126L-56-160Z", snow)
        + path("M6-221Q24-218 40-205L170-104L204-96L340 0H60L96-66L30-112L46-160Z", thin(shade, 0.55))
        + path("M-150-104L-120-60L-150-34L-110 0H-190L-176-60Z", thin(shade, 0.35))
    )


def hills(rng: Random, height: float, colour: str, step: int = 260) -> str:
    tops = [(x, round(HORIZON - height * rng.uniform(0.25, 1))) for x in range(-FAR, FAR + 1, step)]
    return path(smooth(tops) + f"V{HORIZON + 2}H{-FAR}Z", colour)


def rock(tones: Tones, moss: str = "") -> str:
    """About 120 by 64."""
    dark, mid, light = tones
    top = path("M-44-42Q-30-68 6-64Q36-62 46-42Q30-34 20-44Q6-30-10-42Q-28-30-44-42Z", moss) if moss else ""
    return (
        path("M-60 0Q-62-30-38-52Q-6-70 30-56Q60-36 60 0Q0 14-60 0Z", dark)
        + path("M-57-8Q-58-32-38-52Q-6-70 30-56Q44-40 36-16Q-10 0-57-8Z", mid)
        + (top or path("M-42-38Q-24-60 10-56Q-14-48-24-34Q-34-30-42-38Z", light))
    )


def rings(r: float, colour: str = "#ffffff") -> str:
    return stroke(ellipse(0, 0, r, r / 5), thin(colour, 0.42), 3.5) + stroke(
        ellipse(0, 0, r * 1.25, r / 4), thin(colour, 0.18), 3
    )


def water(*colours: str) -> str:
    return shaded(rectangle(-FAR, HORIZON, 2 * FAR, FAR), HORIZON, 1080, *colours)


def ripples(rng: Random, colour: str, opacity: float = 0.2) -> str:
    """Longer and fewer as they come nearer."""
    bands = ((345, 420, 50, 30, 2.5), (420, 540, 90, 52, 4), (540, 800, 170, 76, 5), (800, 1700, 70, 104, 7))
    return "".join(
        dashes(
            [(x, rng.uniform(top, low), long * rng.uniform(0.5, 1.3)) for x in across(rng, gap)],
            thin(colour, opacity),
            width,
        )
        for top, low, gap, long, width in bands
    )


def light_path(rng: Random, x: float, colour: str, opacity: float = 0.6) -> str:
    """The sun or the moon on the water. It dies away before the floating cards."""
    rows = [
        (x + rng.uniform(-24, 24), HORIZON + 10 + row * (7 + row * 0.36), rng.uniform(50, 130) + row * 6)
        for row in range(16)
    ]
    return "".join(
        dashes(rows[4 * part : 4 * part + 4], thin(colour, opacity * (1 - part * 0.24)), 4 + part)
        for part in range(4)
    )


def reflected(body: str, opacity: float = 0.2, line: float = HORIZON) -> str:
    return faint(opacity, at(0, line * 1.55, body, squash=-0.55))


def shoreline(colour: str, width: float = 6) -> str:
    return dashes([(0, HORIZON + 2, 2 * FAR)], colour, width)


def bank(edge: str, top: str, lip: str, shallows: str = "#ffffff44") -> str:
    """A spit of land for a left wing."""
    return (
        path("M-9 320H250Q430 340 350 372Q250 394 170 410Q80 452-9 470Z", shallows)
        + path("M-9 310H220Q404 334 330 362Q250 382 156 398Q70 436-9 452Z", edge)
        + path("M-9 296H190Q372 322 308 350Q230 368 140 382Q60 414-9 428Z", lip)
        + path("M-9 280Q120 276 200 298Q350 320 296 340Q220 356 132 368Q56 398-9 410Z", top)
    )


def pebbles(rng: Random, spots: Sequence[tuple[float, float, float]], colours: Sequence[str]) -> str:
    return "".join(
        oval(x, y, r, r * 0.62, rng.choice(colours))
        + oval(x - r * 0.25, y - r * 0.25, r * 0.45, r * 0.18, "#ffffff55")
        for x, y, r in spots
    )
