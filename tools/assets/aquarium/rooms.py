"""The six rooms. Each has its own hour, its own ledge, and something large in the distance."""

from collections.abc import Sequence
from random import Random

from gofish_game.ui.scenes.aquarium.layout import LEDGE, LEDGE_TOP, WATERLINE
from tools.assets.waters import land
from tools.assets.waters.land import HORIZON, Tones, across
from tools.assets.waters.place import Place
from tools.assets.waters.plants import crowns, lily_pad, reeds, tuft
from tools.assets.waters.svg import at, blend, box, discs, glow, oval, smooth, stroke

from . import landmarks, life
from .room import Colours, Things, room

SAND = ("#d6b277", "#e9cb90", "#f7e2ae")
GREENS = ("#1f8f6e", "#33b07e", "#6fd08c")
STONE = ("#5f7896", "#819ab2", "#a9bccb")
MARBLE = ("#9a8cc8", "#d3c6ee", "#f2eaff")
WOOD = ("#8a5531", "#b97d48", "#dba66b")
CORALS = ("#ff8fa8", "#ffb26b", "#c79bf5", "#ffe070", "#ff7f7f")
FAR_CORALS = ("#ff8ff0", "#c79bff", "#a8fff0")  # warm ones would turn grey in the blue
LEFT, RIGHT = LEDGE
MIDDLE, LONG = (LEFT + RIGHT) / 2, RIGHT - LEFT


def _daylight(rng: Random, hills: str, cloud: str = "#ffffff") -> str:
    clouds = "".join(
        at(x, rng.uniform(60, 130), land.cloud(cloud, blend(cloud, hills, 0.25)), rng.uniform(0.45, 0.7))
        for x in across(rng, 620)
    )
    return clouds + at(0, WATERLINE + 8 - HORIZON, land.hills(rng, 90, hills))


def _night(rng: Random) -> str:
    return (
        land.stars(rng, WATERLINE - 40)
        + glow(-20, 80, 170, "#fff6d0", 0.6)
        + oval(-20, 80, 44, 44, "#fff6d8")
    )


def _jetty(colours: Colours) -> str:
    drawn = ""
    for x in (LEFT + 44, RIGHT - 44):
        dark, mid, light = colours.far_tones(WOOD, 0.22)
        drawn += box(x - 26, WATERLINE, 52, 640, mid, 12) + box(x + 10, WATERLINE, 16, 640, dark, 8)
        drawn += discs([(x - 12 + n * 17 % 30, 720 + n * 23, 5 + n % 3 * 2) for n in range(7)], light)
        drawn += box(x - 26, LEDGE_TOP, 52, 46, WOOD[0]) + oval(x, 906, 54, 12, colours.sand[2])
    planks = range(LEFT - 14, RIGHT, 71)
    deck = "".join(box(x, LEDGE_TOP - 6, 69, 24, WOOD[1 + n % 2], 5) for n, x in enumerate(planks))
    return drawn + box(LEFT - 6, LEDGE_TOP + 10, LONG + 12, 18, WOOD[0], 5) + deck


def _log() -> str:
    top = LEDGE_TOP - 6
    bark = "".join(f"M{LEFT + 30 + n * 66} {top + 16 + n * 19 % 40}h70" for n in range(7))
    moss = discs([(x, top + 3, 30) for x in (LEFT + 50, LEFT + 90, RIGHT - 130)], GREENS[2], 0.3)
    end = oval(RIGHT, top + 38, 22, 38, WOOD[2]) + oval(RIGHT, top + 38, 10, 20, WOOD[1])
    return box(LEFT - 20, top, LONG + 30, 76, WOOD[1], 30) + stroke(bark, WOOD[0], 5) + moss + end


def _terrace(colours: Colours) -> str:
    tones = colours.far_tones(MARBLE, 0.3)
    legs = "".join(at(x, 905, landmarks.column(590, tones)) for x in (LEFT + 50, RIGHT - 50))
    slab = box(LEFT - 20, LEDGE_TOP - 4, LONG + 40, 26, MARBLE[2], 8)
    frieze = box(LEFT - 4, LEDGE_TOP + 22, LONG + 8, 40, MARBLE[1], 6)
    return legs + frieze + slab


def _garden(
    rng: Random, colours: Colours, spots: Sequence[tuple[float, float, float]], far: float = 0
) -> str:
    """Corals and anemones, each given by its foot and size."""
    drawn, first = "", rng.randrange(len(CORALS))
    palette = FAR_CORALS if far > 0.5 else CORALS
    for place, (x, y, size) in enumerate(spots):
        colour = colours.far(palette[(first + place) % len(palette)], far)
        drawn += at(x, y, life.anemone(colour) if place % 3 == 2 else life.branches(rng, colour), size)
    return drawn


def _forest(rng: Random, colour: str, gap: float, tall: float, foot: float = 890) -> str:
    return "".join(
        at(x, foot, life.kelp(rng, tall * rng.uniform(0.6, 1), colour)) for x in across(rng, gap, 1500)
    )


def _shoals(rng: Random, colours: Colours) -> str:
    colour = colours.far("#17508a", 0.78)
    return "".join(at(x, rng.uniform(450, 640), life.shoal(rng, colour)) for x in across(rng, 800))


def _wing(rng: Random, colours: Colours, weed: Tones, stone: Tones = STONE, *, coral: bool = True) -> str:
    """The left one. Mirrored, it is the right."""
    drawn = at(104, 910, life.kelp(rng, 380, colours.far(weed[1], 0.3))) + at(
        30, 930, life.kelp(rng, 540, weed[0])
    )
    drawn += at(30, 950, land.rock(stone, weed[1]), 2.1) + at(170, 950, tuft(rng, weed, 130, 11, 8))
    if coral:
        drawn += _garden(rng, colours, ((240, 925, 0.8), (70, 850, 0.7), (140, 985, 0.7)))
    return drawn + at(290, 1040, life.scallop("#ffe3e0"), turn=rng.uniform(-30, 30))


def _wings(
    rng: Random, colours: Colours, weed: Tones, stone: Tones = STONE, *, coral: bool = True
) -> list[str]:
    return [at(0, 0, _wing(rng, colours, weed, stone, coral=coral), flip=way) for way in (1, -1)]


def _tufts(rng: Random, weed: Tones, gap: float = 330, tall: float = 80) -> str:
    return "".join(at(x, rng.uniform(890, 912), tuft(rng, weed, tall, 9, 7)) for x in across(rng, gap))


def nursery() -> Place:
    rng = Random(1)
    colours = Colours(("#7ccdf8", "#e2f7ff"), ("#86e6e8", "#3fbfe0", "#2497d2", "#1a78bc"), SAND)
    beds = _garden(rng, colours, [(x, 862, rng.uniform(0.5, 0.9)) for x in across(rng, 210)], 0.62)
    distant = _shoals(rng, colours) + _forest(rng, colours.far(GREENS[1], 0.72), 420, 380) + beds
    near = _tufts(rng, GREENS) + at(330, 905, life.clam(), 0.8)
    left, right = _wings(rng, colours, GREENS)
    sky = _daylight(rng, "#a6dcae")
    return room(
        rng, colours, Things(sky, distant, _jetty(colours), near, left, right, at(0, 38, life.clam(), 0.62))
    )


def kelp_forest() -> Place:
    rng = Random(2)
    colours = Colours(("#63bdf2", "#f0fbe6"), ("#9af0cc", "#3fcab4", "#1fa0a4", "#157c90"), SAND, "#fbffc8")
    weed = ("#3d8f42", "#6fb548", "#a8d860")
    distant = _shoals(rng, colours) + "".join(
        _forest(rng, colours.far(weed[0], far), gap, tall)
        for far, gap, tall in ((0.8, 150, 560), (0.55, 330, 520))
    )
    near = "".join(
        at(x, 905, land.rock(colours.far_tones(STONE, 0.2), weed[1]), rng.uniform(0.6, 1.2))
        for x in across(rng, 480)
    )
    left, right = _wings(rng, colours, weed)
    emblem = "".join(
        at(x, 46, life.kelp(rng, tall, "#1f6e3a"), 0.36) for x, tall in ((-30, 170), (2, 260), (32, 170))
    )
    sky = _daylight(rng, "#9cd0c4")
    return room(rng, colours, Things(sky, distant, _log(), near + _tufts(rng, weed), left, right, emblem))


def palace() -> Place:
    rng = Random(3)
    sand = ("#c9a0a8", "#e6c2b8", "#f8dcc8")
    colours = Colours(("#f58fb0", "#ffe0a0"), ("#a8d8f0", "#6ea8ec", "#5a7edc", "#4a5cbc"), sand, "#ffe6c8")
    sky = (
        glow(330, 240, 260, "#fff6c8", 0.9)
        + oval(330, 240, 70, 70, "#fff6d0")
        + _daylight(rng, "#d896bc", "#ffe6dc")
    )
    distant = "".join(
        at(x, 880, landmarks.tower(80, 260, colours.far_tones(MARBLE, 0.8), colours.far(CORALS[0], 0.8)))
        for x in (-1150, -760, -300, 1000)
    )
    distant += at(
        400, 880, landmarks.palace(colours.far_tones(MARBLE, 0.52), colours.far(CORALS[0], 0.42)), 0.94
    )
    near = _garden(rng, colours, [(x, 900, rng.uniform(0.4, 0.6)) for x in across(rng, 300)], 0.2)
    left, right = _wings(rng, colours, ("#2c8c9c", "#46b4b0", "#86dcc8"), MARBLE)
    emblem = at(0, 42, landmarks.palace(MARBLE, CORALS[0]), 0.14, squash=1.25)
    return room(rng, colours, Things(sky, distant, _terrace(colours), near, left, right, emblem))


def reed_bed() -> Place:
    rng = Random(4)
    mud, weed = ("#a88c5c", "#c6aa74", "#dcc690"), ("#3f8a48", "#62ac54", "#9ad070")
    colours = Colours(("#8fd2f4", "#fdf6d4"), ("#b4ecc8", "#6ccab0", "#44a69c", "#2f8488"), mud, "#fff8c0")
    trees = crowns(
        rng, [(x, 240, rng.uniform(46, 80)) for x in across(rng, 150)], ("#8cc49c", "#a2d2a6", "#bee2b2"), 6
    )
    pads = [x for x in across(rng, 230) if not LEFT - 80 < x < RIGHT + 80]
    stems = "".join(smooth([(x + 22 * (n % 2), WATERLINE + n * 126) for n in range(6)]) for x in pads)
    distant = stroke(stems, colours.far(weed[1], 0.4), 7) + _shoals(rng, colours)
    distant += "".join(
        at(x, 880, tuft(rng, colours.far_tones(weed, 0.62), 330, 18, 8)) for x in across(rng, 260)
    )
    near = "".join(at(x, WATERLINE, lily_pad(weed, "#ffb3cf" * (n % 2)), 0.9) for n, x in enumerate(pads))
    near += "".join(
        at(x, 905, land.rock(("#8a8a80", "#aaa898", "#cac6b2")), rng.uniform(0.4, 1))
        for x in across(rng, 240)
    )
    stalks = at(60, 930, tuft(rng, colours.far_tones(weed, 0.15), 640, 18, 7))
    left, right = (
        at(0, 0, stalks, flip=way) + wing
        for way, wing in zip((1, -1), _wings(rng, colours, weed, coral=False), strict=True)
    )
    emblem = at(-6, 44, reeds(rng, ("#1f6e3a", "#2f8a44", "#4fa850"), WOOD[0]), 0.42)
    return room(
        rng, colours, Things(_daylight(rng, "#c2e4c4") + trees, distant, _log(), near, left, right, emblem)
    )


def coral_garden() -> Place:
    rng = Random(5)
    colours = Colours(
        ("#3aa0f0", "#c8f0ff"),
        ("#70f0f0", "#22c4ec", "#1898e0", "#146cc4"),
        ("#e0c8a0", "#f4e2bc", "#fff4d8"),
    )
    mounds = [(x, rng.uniform(720, 800)) for x in across(rng, 520)]
    distant = _shoals(rng, colours)
    for x, y in mounds:
        distant += _garden(
            rng, colours, ((x - 90, y + 30, 1), (x + 20, y, 1.35), (x + 120, y + 30, 0.9)), 0.55
        )
        distant += at(x, y + 170, land.rock(colours.far_tones(STONE, 0.66)), 3.1)
    near = _garden(
        rng, colours, [(x, rng.uniform(892, 912), rng.uniform(0.5, 0.9)) for x in across(rng, 170)], 0.14
    )
    left, right = _wings(rng, colours, GREENS)
    emblem = at(0, 44, life.branches(rng, CORALS[0]), 0.48)
    return room(rng, colours, Things(_daylight(rng, "#8fd8d0"), distant, "", near, left, right, emblem))


def shipwreck() -> Place:
    rng = Random(6)
    sand = ("#6c7ca4", "#8e9cbc", "#aab8d0")
    colours = Colours(("#1c2460", "#4a5cac"), ("#58b4dc", "#3488cc", "#2a68b4", "#234c98"), sand, "#d8f4ff")
    ship = landmarks.wreck(colours.far_tones(("#2a2450", "#6a5468", "#b0a4b0"), 0.42))
    distant = _forest(rng, colours.far("#143c70", 0.6), 330, 460) + at(-110, 880, ship, 1.02, 6)
    lights = "".join(glow(x, rng.uniform(420, 880), 26, "#9cfff0", 0.8) for x in across(rng, 170))
    near = (
        at(-560, 915, landmarks.anchor("#44548c"), 0.8, -16)
        + glow(330, 825, 220, landmarks.GOLD, 0.6)
        + at(330, 915, landmarks.chest())
    )
    weed = ("#1c7c8c", "#2ca8a4", "#6ce0c4")
    left, right = _wings(rng, colours, weed, ("#3c4c84", "#56689c", "#7c8cb8"))
    near += _tufts(rng, weed) + lights
    return room(
        rng,
        colours,
        Things(_night(rng), distant, "", near, left, right, at(0, 42, landmarks.chest(), 0.38, squash=1.2)),
    )
