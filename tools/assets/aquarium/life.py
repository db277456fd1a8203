"""What grows and lies under water. A thing's origin is where it meets the floor."""

import math
from random import Random

from tools.assets.waters.svg import at, blend, discs, numbers, oval, path, smooth, stroke

WHITE = "#ffffff"


def kelp(rng: Random, tall: float, colour: str) -> str:
    start = rng.uniform(0, math.tau)
    spine = [(20 * (math.sin(start + up / 80) - math.sin(start)), -up) for up in range(0, int(tall), 52)]
    leaves, floats = "", []
    for place, (x, y) in enumerate(spine[1:]):
        way, long = (-1) ** place, rng.uniform(0.8, 1.2)
        out = numbers(way * 6, -70 * long, way * 76 * long, -92 * long)
        back = numbers(way * -4, 74 * long, way * -76 * long, 92 * long)
        leaves += f"M{numbers(x, y)}q{out}q{back}Z"
        floats.append((x + way * 5, y - 5, 8))
    return stroke(smooth(spine), colour, 9) + path(leaves, colour) + discs(floats, blend(colour, WHITE, 0.22))


def branches(rng: Random, colour: str) -> str:
    """A coral about 200 high."""
    limbs, tips = ["", "", ""], []

    def grow(x: float, y: float, lean: float, order: int) -> None:
        long = (62, 72, 60)[order] * rng.uniform(0.8, 1.15)
        end = x + math.sin(lean) * long, y - math.cos(lean * 0.7) * long
        limbs[order] += f"M{numbers(x, y)}Q{numbers(end[0], y - long * 0.25, *end)}"
        if order == len(limbs) - 1:
            tips.append((end[0] - 2, end[1], 4.5))
            return
        for turn in (-0.95, 0, 0.95) if order == 0 else (-0.42, 0.42):
            grow(*end, lean * 0.6 + turn + rng.uniform(-0.1, 0.1), order + 1)

    grow(0, 0, 0, 0)
    drawn = "".join(stroke(limb, colour, 27 - 5 * order) for order, limb in enumerate(limbs))
    return drawn + discs(tips, "#ffffff77")


def anemone(colour: str) -> str:
    ends = [(math.sin(n / 3.6) * 74, -34 - math.cos(n / 3.6) * (70 - 12 * (n % 2))) for n in range(-5, 6)]
    arms = "".join(f"M{x * 0.2:.0f} -22Q{numbers(x * 0.95, y * 0.45, x, y)}" for x, y in ends)
    foot = path("M-36 2Q-22-14-30-34Q0-44 30-34Q22-14 36 2Q0 10-36 2Z", blend(colour, "#402070", 0.3))
    return stroke(arms, colour, 14) + discs([(x, y, 8) for x, y in ends], blend(colour, WHITE, 0.6)) + foot


def scallop(colour: str) -> str:
    lobes = [(math.sin(n / 2.2) * 24, -12 - math.cos(n / 2.2) * 22, 9) for n in range(-3, 4)]
    ribs = "".join(f"M0 -2L{numbers(x * 1.1, y * 1.05)}" for x, y, _ in lobes)
    return discs([*lobes, (0, -17, 19)], colour) + stroke(ribs, blend(colour, "#a05050", 0.3), 2)


def clam() -> str:
    lid = at(0, -14, scallop("#f4c6ee"), 2.9) + at(0, -14, scallop("#fde6fa"), 2.2)
    pearl = oval(0, -40, 25, 25, "#fffdf4") + oval(5, -34, 17, 16, "#e6ecfa") + oval(-8, -49, 7, 6, WHITE)
    return lid + pearl + path("M-92-30Q0-12 92-30Q70 12 0 12Q-70 12-92-30Z", "#d9a2e0")


def shoal(rng: Random, colour: str, count: int = 14) -> str:
    spots = [(rng.gauss(0, 80), rng.gauss(0, 26)) for _ in range(count)]
    return path("".join(f"M{numbers(x, y)}q11-10 22-1l8-6v14l-8-6q-11 9-22-1Z" for x, y in spots), colour)
