"""Crabs, snails and starfish."""

from ..colours import CREAM, GREEN, ORANGE, RED, YELLOW
from ..pen import Pen
from ..shapes import (
    band,
    beads,
    bend,
    blob,
    both,
    box,
    curve,
    disc,
    discs,
    fan,
    fluffy,
    join,
    limb,
    melt,
    mirror,
    oval,
    polar,
    polygon,
    rays,
    rounded,
    spiral,
    stretch,
    turn,
)
from .parts import claw

_SKIN = "#ffdfa6"


def crab_baby(pen: Pen, t: int) -> None:
    """A zoea, with a spike on its back."""
    shell = "#ffab94"
    x, y = 152 + 5 * t, 150 - 6 * t
    pen.fin(turn(fan(x, y, 34, 40, 110, 3), -24 * t, x, y), CREAM, x, y)
    rings = ((x, y, 12), (142 + 2 * t, 134 - 3 * t, 15), (124, 120, 18))
    for x, y, r in rings:
        pen.part(disc(x, y, r), "#ff8a78")
    for number, x in enumerate((100, 82, 64)):
        pen.small(
            turn(limb(f"{x} 126 6.5, {x + 2} 148 6.5, {x - 6} 160 4.5"), 16 * t * (-1) ** number, x, 130),
            "#ff8a78",
        )
    pen.small(turn(limb("44 112 6, 22 116 6") | claw(14, 106, 13, -115, 0.6), 14 * t, 44, 112), RED)
    spike = limb("84 66 15, 92 40 8, 108 24 4")
    pen.part(
        melt(oval(82, 98, 52, 42), spike, by=8), shell, (discs("116 82 4, 122 98 3, 104 68 3"), "#ff7d68")
    )
    pen.wide_eye(52, 88, 16)
    pen.wide_eye(90, 88, 16)
    pen.cheek(102, 114, 8)
    pen.laugh(70, 112, 8)


def crab_grown(pen: Pen, t: int) -> None:
    """A fiddler crab, waving."""
    for number, leg in enumerate(
        ("28 132 6, 66 126 6, 80 152 3", "26 140 6, 56 144 6, 62 168 3", "20 146 6, 38 156 5, 40 172 3")
    ):
        step = 7 * t * (-1) ** number
        pen.small(turn(limb(leg), step, 24, 136) | turn(mirror(limb(leg)), step, -24, 136), RED)
    pen.small(both(band("14 112, 17 76", 8)), RED)
    arm = limb("-34 122 9, -62 108 10, -66 88 12")
    hand = blob("-66 102, -96 80, -96 38, -68 8!, -72 40, -64 58!, -50 42, -48 18!, -32 48, -40 84")
    pen.part(turn(arm, 9 * t, -34, 122), RED)
    pen.part(
        turn(rounded(hand, 1), 9 * t, -34, 122),
        YELLOW,
        (turn(disc(-66, 104, 36), 9 * t, -34, 122), "#ffa53c"),
    )
    pen.small(band("36 120, 56 108", 9), RED)
    pen.small(claw(62, 99, 10, -60, 0.6 + 0.3 * t), YELLOW)
    body = blob("-44 110, 0 102, 44 110, 38 140, 0 154, -38 140")
    pen.part(body, "#f5614a", (discs("-20 113 3, 0 111 3.5, 20 113 3"), "#ffb094"))
    for x in (-17, 17):
        pen.wide_eye(x, 72, 12)
        pen.cheek(x * 1.5, 131)
    pen.laugh(0, 128, 9)


def crab_grand(pen: Pen, t: int) -> None:
    """A Japanese spider crab."""
    shell = "#ff7a45"
    legs = ("26 96 7, 74 72 7!, 104 104 6!, 110 160 3", "26 106 7, 64 98 7!, 84 128 6!, 84 176 3")
    for number, leg in enumerate((*legs, "22 116 7, 46 124 6.5!, 58 148 5.5!, 54 184 3")):
        socks = both(box(0, 138 + 12 * number, 200, 200) | box(0, 118 + 15 * number, 200, 127 + 15 * number))
        step = 5 * t * (-1) ** number
        pen.part(
            turn(limb(leg), step, 20, 100) | turn(mirror(limb(leg)), step, -20, 100), shell, (socks, CREAM)
        )
    pen.part(both(band(f"26 84, 64 52!, {62 + 4 * t} 26", 11)), shell)
    pen.part(both(claw(60 + 4 * t, 16, 17, -100, 0.5 + 0.25 * t)), shell, (box(-99, -20, 99, 8), CREAM))
    pen.small(both(band("12 74, 14 54", 8)), shell)
    body = blob("0 66, 30 76, 45 104, 30 128, 0 134, -30 128, -45 104, -30 76")
    knobs = both(beads(curve("26 73, 44 98, 38 122"), 4, 5))
    pen.part(
        body | knobs, shell, (oval(0, 138, 40, 17), CREAM), (discs("-12 80 2.5, 0 76 2.5, 12 80 2.5"), CREAM)
    )
    for x in (-15, 15):
        pen.wide_eye(x, 52, 11.5, -x / 15)
        pen.cheek(x * 1.6, 102)
    pen.laugh(0, 98, 10)


def _stalks(pen: Pen, x: float, y: float, length: float, r: float, t: int, skin: str) -> None:
    for side in (-1, 1):
        tip = polar(x + side * 7, y, length, -94 + side * (20 + 9 * t))
        pen.small(band(f"{x + side * 7} {y}, {tip[0]} {tip[1]}", r * 0.7), skin)
        pen.wide_eye(*tip, r)


def snail_baby(pen: Pen, t: int) -> None:
    """On a leaf."""
    leaf = blob("4 132!, 50 138, 110 128, 160 132, 176 146!, 140 174, 84 182, 32 166")
    veins = curve("22 146, 90 160, 170 146; 60 156, 54 168; 96 160, 84 174; 130 156, 120 170")
    pen.part(leaf | limb("166 146 6, 190 136 4.5, 196 120 4"), GREEN, (veins, "#2c9450"))
    _stalks(pen, 62, 84, 42, 14, t, _SKIN)
    pen.part(melt(disc(62, 100, 28), limb(f"66 116 20, 86 134 14, {150 + 4 * t} 141 6"), by=8), _SKIN)
    pen.part(disc(118, 107, 29), "#ffb8c8")
    pen.line(spiral(118, 107, 19, 1.5, 150), "#d9688c")
    pen.cheek(77, 106)
    pen.laugh(58, 100, 8)


def snail_grown(pen: Pen, t: int) -> None:
    """A garden snail, at full stretch."""
    _stalks(pen, 30, 92, 40, 10, t, _SKIN)
    foot = limb(f"32 112 18, 46 142 17, 76 151 13, 140 153 11, {202 + 5 * t} 159 4")
    frill = beads(curve(f"{44 + 4 * t} 159, {180 + 4 * t} 159"), 8, 7)
    pen.part(melt(disc(30, 104, 22), foot, frill), _SKIN, (discs("52 142 2, 62 152 2, 44 132 2"), "#e8b46a"))
    flecks = rays(116, 96, 30, 60, range(0, 360, 30)).buffer(4)
    pen.small(disc(166, 70, 10), "#e8b46a")
    pen.part(oval(150, 80, 20, 27, -25), "#d9964e")
    pen.part(
        melt(disc(112, 98, 50), oval(88, 128, 28, 18)),
        "#c9803f",
        (flecks, "#96582c"),
        (disc(116, 96, 29), "#f0c078"),
    )
    pen.line(spiral(116, 96, 36, 2.2, 120))
    pen.shine("76 80, 86 66, 100 58")
    pen.cheek(41, 111, 5)
    pen.line("17 105, 25 112, 34 105")


def snail_grand(pen: Pen, t: int) -> None:
    """A queen conch."""
    skin = "#c4b0e8"
    _stalks(pen, 34, 126, 40, 10, t, skin)
    pen.part(
        melt(
            disc(34, 134, 19), limb(f"40 140 15, 90 150 12, {150 + 4 * t} 157 5; 24 138 9, 6 {148 - 3 * t} 6")
        ),
        skin,
    )
    spire = rounded(polygon("130 56, 210 78, 150 132"), 3)
    horns = limb(
        "134 70 12, 140 28 3; 160 72 9, 170 44 2.5; 182 78 6, 192 60 2; 110 70 12, 104 36 3; "
        "166 108 8, 184 124 2.5"
    )
    whorls = curve("150 56, 160 90, 156 130; 174 62, 180 86, 176 110; 194 70, 195 96")
    pen.part(melt(spire, horns, oval(116, 96, 46, 38), by=3), "#f7cf94", (whorls, "#c98c4a"))
    lip = blob("48 136!, 62 104, 76 72, 106 60, 138 74, 152 108, 138 138, 96 146")
    lip = melt(lip, beads(curve("70 92, 82 72, 108 66, 136 80, 146 108, 134 134"), 8, 10), by=3)
    mouth = blob("54 134!, 84 104, 116 94, 126 114, 100 134")
    pen.part(lip, "#ffe6cc", (lip.buffer(-7), "#ffb0bc"), (mouth.buffer(6), "#ff86a4"), (mouth, "#e05585"))
    pen.shine("84 88, 94 78, 108 76")
    pen.cheek(42, 140, 4.5)
    pen.line("24 134, 30 139, 36 134")


def starfish_baby(pen: Pen, t: int) -> None:
    """In a scallop shell."""
    angles = (-90, -20 - 14 * t, 54, 126, 200 - 14 * t)
    arms = (limb("0 84 28, {} {} 12".format(*polar(0, 84, 58, angle))) for angle in angles)
    pen.part(melt(*arms), "#ffd95c", (discs("0 32 3.5, 0 46 3.5"), ORANGE))
    pen.face(0, 80, 16, 8)
    dish = melt(stretch(fan(0, 172, 76, -150, -30, 7), 1, 0.56, 0, 172), box(-20, 162, 20, 180, 5), by=2)
    pen.part(
        dish, "#c4a8fa", (stretch(rays(0, 172, 22, 70, range(-140, -30, 20)), 1, 0.56, 0, 172), "#8f6cdc")
    )


def starfish_grown(pen: Pen, t: int) -> None:
    """A common starfish, striding."""
    arms = (
        f"0 100 26, 2 56 16, {14 + 6 * t} 18 7",
        f"0 100 24, -44 86 15, -80 {58 + 12 * t} 7",
        f"0 100 24, 46 90 15, 84 {108 - 12 * t} 7",
        f"0 100 24, {-28 + 4 * t} 140 16, {-58 + 14 * t} 176 8",
        f"0 100 24, {22 - 4 * t} 144 16, {54 - 14 * t} 176 8",
    )
    spines = (curve(",".join(point.rsplit(" ", 1)[0] for point in arm.split(","))) for arm in arms)
    knobs = join(beads(spine, 6, 3.2) for spine in spines) - disc(0, 100, 34)
    pen.part(melt(*map(limb, arms), by=8), "#ff7f4d", (knobs, CREAM))
    pen.face(-3, 96, 13, 6.5, laughing=True)


def starfish_grand(pen: Pen, t: int) -> None:
    """A sunflower star."""
    for colour, first, length in (("#a870d8", 11.25, 98), ("#ff9440", -11.25, 92)):
        arm = bend(limb(f"20 0 14, 58 0 11, {length} 0 4.5"), 9 + 9 * t, 0, 0)
        knobs = bend(beads(curve(f"46 0, {length - 6} 0"), 4, 2.2), 9 + 9 * t, 0, 0)
        arms, knobs = (join(turn(s, first + 45 * n, 0, 0) for n in range(8)) for s in (arm, knobs))
        pen.part(melt(arms, disc(0, 0, 44)), colour, (knobs, CREAM))
    pen.flat(fluffy(disc(0, 0, 31), 6), "#ffd24d")
    pen.face(0, -5, 13, 6.5, laughing=True)
