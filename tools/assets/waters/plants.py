"""Trees, reeds and flowers. A plant's origin is where it meets the ground."""

import math
from collections.abc import Iterable, Sequence
from random import Random

from .land import Tones, rings
from .svg import Disc, at, discs, numbers, oval, path, polygons, stroke


def crowns(rng: Random, each: Iterable[Disc], tones: Tones, puffs: int = 9) -> str:
    """Leafy masses, lit from the upper left."""
    dark, mid, light = [], [], []
    for x, y, r in each:
        start = rng.random()
        ring = [
            (math.cos(a) * 0.66, math.sin(a) * 0.52)
            for a in ((n + start) * math.tau / puffs for n in range(puffs))
        ]
        for u, v, size in [*((u, v, rng.uniform(0.36, 0.48)) for u, v in ring), (0, 0, 0.7)]:
            dark.append((x + u * r, y + v * r, size * r))
            mid.append((x + (u * 0.88 - 0.05) * r, y + (v * 0.84 - 0.11) * r, size * r * 0.9))
            if v < 0 and u < 0.3:
                light.append((x + (u * 0.8 - 0.1) * r, y + (v * 0.8 - 0.2) * r, size * r * 0.5))
    return discs(dark, tones[0]) + discs(mid, tones[1]) + discs(light, tones[2], 0.86)


def tree(rng: Random, tones: Tones, bark: str) -> str:
    """About 240 high."""
    trunk = path("M-24 2Q-8-14-11-74L-38-112L-28-118L-2-92L20-124L30-116L11-76Q8-16 26 2Q0 8-24 2Z", bark)
    shade = path("M3-84L11-76Q8-16 26 2L8 5Q0-30 3-84Z", "#00000022")
    leaves = crowns(rng, [(0, -178, 72)], tones) + crowns(rng, [(-54, -136, 50), (54, -140, 52)], tones)
    return oval(4, 3, 46, 8, "#0000001c") + trunk + shade + leaves


def far_trees(rng: Random, places: Sequence[float], foot: float, size: float, tones: Tones) -> str:
    sizes = [size * rng.uniform(0.7, 1.2) for _ in places]
    trunks = "".join(f"M{numbers(x, foot)}v{-r:.0f}" for x, r in zip(places, sizes, strict=True))
    tops = [(x, foot - r * 1.2, r) for x, r in zip(places, sizes, strict=True)]
    return stroke(trunks, tones[0], size / 5) + crowns(rng, tops, tones, 6)


def firs(each: Sequence[Disc], dark: str, light: str, tiers: int = 3) -> str:
    """Each is given by its foot and height."""
    whole, lit = [], []
    for x, y, tall in each:
        for tier in range(tiers):
            low = y - tall * 0.8 * tier / tiers
            half, peak = tall * 0.28 * (1 - 0.8 * tier / tiers), low - tall * (0.2 + 0.8 / tiers)
            whole.append([(x - half, low), (x, peak), (x + half, low), (x, low + tall * 0.03)])
            lit.append([(x - half, low), (x, peak), (x - half * 0.2, low - tall * 0.02)])
    return polygons(whole, dark) + polygons(lit, light)


def blade(x: float, y: float, tall: float, lean: float, wide: float) -> str:
    """Path data for a blade of grass."""
    up = f"Q{numbers(x - wide, y - tall * 0.66, x + lean, y - tall)}"
    return f"M{numbers(x - wide / 2, y)}{up}Q{numbers(x + wide * 0.9, y - tall * 0.6, x + wide / 2, y)}Z"


def tuft(rng: Random, tones: Tones, tall: float, wide: float = 12, count: int = 12) -> str:
    spread = [place - (count - 1) / 2 for place in range(count)]
    blades = [
        blade(n * wide * 0.8, 0, tall * rng.uniform(0.5, 1), n * tall / 14 + rng.uniform(-14, 14), wide)
        for n in spread
    ]
    return "".join(path("".join(blades[place::3]), tone) for place, tone in enumerate(tones))


def reeds(rng: Random, tones: Tones, heads: str) -> str:
    stems = stroke("M-12 0L-26-214M10 0L22-246M28 0L58-180", tones[0], 5)
    tips = stroke("M-25-194L-22-156M21-226L19-186M55-162L50-132", heads, 16)
    return at(0, 2, rings(74)) + stems + tips + tuft(rng, tones, 180) + oval(0, 1, 60, 7, tones[0])


def lily_pad(tones: Tones, flower: str = "") -> str:
    pad = oval(3, 8, 62, 21, "#17324d24") + path("M0 0L52-12A60 21 0 1 0 59 5Z", tones[1])
    veins = stroke("M-42-2L0 0L-18 14M0 0L-12-15M0 0L22 14", tones[2], 2.5)
    if not flower:
        return pad + veins
    petal = "M0 0Q-15-18 0-40Q15-18 0 0Z"
    back = "".join(at(-12, -2, path(petal, flower), 1, turn) for turn in (-72, 72, -36, 36, 0))
    front = "".join(at(-12, 0, path(petal, "#fff0f5"), 0.74, turn) for turn in (-52, 52, -18, 18))
    return pad + veins + back + front + oval(-12, -6, 7, 6, "#ffd65a")


def blossoms(each: Sequence[Disc], petal: str, eye: str = "#ffd65a") -> str:
    turns = [n * math.tau / 5 for n in range(5)]
    petals = [
        (x + math.sin(a) * r * 0.6, y - math.cos(a) * r * 0.6, r * 0.46) for x, y, r in each for a in turns
    ]
    return discs(petals, petal) + discs([(x, y, r * 0.3) for x, y, r in each], eye)


def toadstool(cap: str, stalk: str = "#fbefd9") -> str:
    """About 100 high."""
    return (
        path("M-16 0Q-8-30-11-56H11Q9-30 18 0Q0 7-16 0Z", stalk)
        + oval(0, -52, 50, 9, "#d9bfa2")
        + path("M-54-54Q-46-104 0-104Q46-104 54-54Q0-64-54-54Z", cap)
        + discs(((-26, -76, 8), (4, -90, 7), (28, -72, 9), (0, -70, 4)), stalk, 0.8)
    )
