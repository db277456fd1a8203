"""Jellyfish, octopuses and seahorses."""

import numpy as np

from ..colours import CREAM, GREEN, PINK, YELLOW
from ..pen import Pen
from ..shapes import (
    Shape,
    band,
    beads,
    bend,
    blob,
    both,
    crest,
    curve,
    disc,
    discs,
    fan,
    fluffy,
    limb,
    melt,
    mirror,
    move,
    oval,
    ripple,
    stretch,
    turn,
    warped,
)


def jellyfish_baby(pen: Pen, t: int) -> None:
    """An ephyra, whose eight arms beat together."""
    for x, end in ((-36, 72), (36, 72), (-12, 86), (12, 86)):
        frond = limb(f"{x * 0.7} 20 8, {x} 52 7.5, {x * 1.1} {end} 5.5")
        pen.small(warped(frond, lambda xs, ys: (xs + 4 * np.sin(ys / 7 + t), ys)), "#ffb8dc")
    for angle in (247.5, 292.5, 202.5, 337.5, 157.5, 22.5, 112.5, 67.5):
        petal = melt(limb("20 0 10, 72 -7 16; 20 0 10, 72 7 16"), by=1)
        petal, spot = (stretch(turn(s, angle, 0, 0), 1, 0.6) for s in (petal, oval(68, 0, 7, 7)))
        petal, spot = (warped(s, lambda xs, ys: (xs, ys + t * xs**2 / 520)) for s in (petal, spot))
        pen.small(petal, "#b4bfff", (spot, "#ffc9e6"))
    pen.part(blob("-48 2, -38 -42, 0 -62, 38 -42, 48 2, 0 18"), "#e0e4ff")
    pen.shine("-30 -34, -16 -47")
    pen.face(0, -16, 18, 8.5, laughing=True)


def jellyfish_grown(pen: Pen, t: int) -> None:
    """A sea nettle."""
    for x in (-40, 40):
        pen.small(limb(f"{x} 70 4, {x * 1.15} 110 3.6, {x} 146 3.2, {x * 1.1} 176 2.6"), "#e8566e")
    for x, end in ((-15, 176), (15, 196)):
        ribbon = curve(f"{x} 74, {x + 5} 110, {x - 4} 146, {x + 3} {end}")
        pen.small(melt(beads(ribbon, 9, 9.5), ribbon.buffer(5), by=1), "#ffe0e6", (ribbon, PINK))
    pen.warp(ripple(7 * t, 80, 110, down=True))
    wide = 54 + 5 * t
    bell = blob(f"{-wide} 70!, -42 26, 0 {6 + 3 * t}, 42 26, {wide} 70!") | beads(
        curve(f"{-wide - 4} 69, 0 76, {wide + 4} 69"), 7, 9.5
    )
    stripes = both(limb("3 4 1, 10 18 3.5, 12 30 2; 14 6 1, 30 22 3.5, 37 38 2"))
    pen.part(bell | oval(0, 68, 48, 9), "#ffbe55", (stripes, "#f0783c"))
    pen.face(0, 49, 17, 6.5)
    pen.warp(lambda xs, ys: (xs + 0.0022 * ys**2, ys))  # it trails behind


def jellyfish_grand(pen: Pen, t: int) -> None:
    """A lion's mane."""
    for colour, tips, drop in (("#f58a3c", (-84, -44, 0, 44, 84), 216), ("#ffc94d", (-62, -21, 21, 62), 196)):
        locks = limb(
            ";".join(f"{x * 0.45} 84 11, {x * 0.9} 134 9, {x * 1.1} {drop - abs(x) * 0.3} 3.5" for x in tips)
        )
        pen.part(warped(locks, lambda xs, ys: (xs + 7 * np.sin(ys / 11 + 1.2 * t), ys)), colour)
    pen.part(
        fluffy(oval(0, 78, 70 - 2 * t, 28), 13),
        "#ffab3c",
        (both(curve("14 100, 16 110; 42 96, 48 104; 66 82, 74 86")), "#e8762a"),
    )
    wide = 58 + 4 * t
    lobes = beads(curve(f"{-wide - 8} 66, 0 82, {wide + 8} 66"), 6, 13)
    bell = blob(f"{-wide} 68!, -46 22, 0 {2 * t}, 46 22, {wide} 68!, 0 82") | lobes
    pen.part(
        bell,
        "#f5709c",
        (bell - move(bell, 0, -11), "#ffc4d6"),
        (discs("24 18 4, 36 30 3, 22 30 2.4"), "#ffc4d6"),
    )
    pen.shine("-40 32, -31 19, -18 12")
    pen.face(0, 46, 19, 7, laughing=True)


def octopus_baby(pen: Pen, t: int) -> None:
    """A hatchling: nearly all head."""
    behind = limb(f"6 110 10, 4 150 7; 26 106 11, 54 140 9, {72 + 3 * t} {146 - 5 * t} 6")
    pen.part(both(behind), "#bf94f0")
    arms = limb(f"30 104 13, 62 114 10, {80 + 2 * t} {102 - 6 * t} 8, {80 + 4 * t} {86 - 7 * t} 6")
    arms |= limb(f"14 110 13, 22 146 10, {36 + 4 * t} 162 8, {48 + 5 * t} 160 5.5")
    freckles = discs("10 24 5, 30 36 4, 16 42 3, 42 52 3")
    pen.part(melt(oval(0, 64, 58, 54), both(arms), by=1.5), "#e2c4ff", (freckles, "#b580ec"))
    pen.shine("-42 46, -33 32, -20 24")
    pen.face(0, 74, 23, 10.5, laughing=True)


def octopus_grown(pen: Pen, t: int) -> None:
    """Jetting along, with its arms behind."""

    def arms(points: str) -> Shape:
        return warped(limb(points), lambda xs, ys: (xs, 100 + (ys - 100) * (1 + t * (xs - 96) / 420)))

    pen.part(
        arms(
            "96 96 9, 132 76 7, 168 72 5, 186 58 2.5; 96 100 9, 146 96 7, 182 102 5, 208 94 2.5; "
            "96 106 9, 136 124 7, 170 128 5, 190 142 2.5"
        ),
        "#7f52c9",
    )
    near = arms(
        "92 88 11, 120 62 8, 146 48 6, 152 32 4, 140 28 3; "
        "96 96 11, 140 86 9, 176 88 6, 198 76 3; 96 106 11, 140 110 9, 174 116 6, 202 116 3; "
        "92 114 11, 118 138 8, 146 150 6, 154 166 4, 142 170 3"
    )
    body = melt(oval(38, 92, 46, 37, 14), oval(82, 101, 26, 29), near, by=3)
    pen.part(body, "#a878e8", (discs("14 84 4, 28 72 5, 32 88 3, 46 70 3"), "#d9bfff"))
    pen.shine("2 80, 10 68, 20 63")
    pen.wide_eye(62, 98, 11)
    pen.wide_eye(88, 96, 11)
    pen.cheek(54, 116, 5.5)
    pen.laugh(76, 114, 6)


def octopus_grand(pen: Pen, t: int) -> None:
    """A giant Pacific octopus."""

    def arm(points: str, colour: str, curl: float) -> None:
        spine = curve(",".join(point.rsplit(" ", 1)[0] for point in points.split(",")))
        shape, suckers = limb(points), move(beads(spine, 13, 2.8), 1, 3) - disc(0, 100, 40)
        shape, suckers = (bend(s, curl, 0, 104) | bend(mirror(s), curl, 0, 104) for s in (shape, suckers))
        pen.part(shape, colour, (suckers, "#ffe0d0"))

    arm("20 104 12, 58 88 10, 72 56 8, 66 28 6, 80 16 4.5, 90 28 3", "#d9433f", 5 * t)
    arm("20 110 13, 64 118 11, 96 104 8, 104 80 5.5, 92 74 3.5", "#e85246", -5 * t)
    arm("16 112 14, 46 146 12, 80 160 9, 102 146 6, 94 134 3.5", "#f5614a", 4 * t)
    arm("10 112 14, 18 156 12, 30 184 8, 50 188 5.5, 54 177 3.5", "#ff7355", -4 * t)
    head = melt(oval(4, 44, 44, 44), oval(0, 100, 36, 28), discs("-20 82 17, 20 82 17"), by=8)
    pen.part(head, "#ff7355", (discs("12 16 5, 30 30 6, 12 36 3.5, 32 50 3.5, -6 26 3"), "#ffb394"))
    pen.shine("-28 38, -22 22, -10 13")
    for x in (-18, 18):
        pen.wide_eye(x, 83, 11.5, -x / 18, "#fff3c4")
        pen.cheek(x * 1.3, 104, 5.5)
    pen.laugh(0, 102, 8)


def seahorse_baby(pen: Pen, t: int) -> None:
    """Holding on to a sprig."""
    leaves = blob("140 140!, 146 112, 170 100!, 166 128") | blob("140 160!, 160 144, 184 148!, 164 164")
    pen.small(leaves | band("128 204, 138 168, 140 136", 8), GREEN)
    pen.fin(turn(fan(104, 108, 40, -50, 14, 3), 16 * t, 104, 108), PINK, 104, 108)
    pen.small(fan(88, 44, 46, -100, -10, 4), PINK)
    trunk = limb("88 70 16, 82 108 25, 86 144 13, 100 176 9, 126 186 8, 146 182 7")
    body = melt(disc(78, 50, 34), limb("56 58 11, 26 64 8, 20 65 11.5"), trunk)
    pen.part(
        body, "#8ce8cf", (oval(66, 114, 20, 26), CREAM), (curve("60 104, 80 104; 60 118, 82 118"), "#e8bf83")
    )
    pen.shine("58 34, 68 26")
    pen.eye(72, 50, 10)
    pen.cheek(88, 66, 8)


def seahorse_grown(pen: Pen, t: int) -> None:
    """A father, with a baby in his pouch."""
    pen.fin(turn(fan(112, 104, 42, -36, 30, 4), 16 * t, 112, 104), "#ff8a6a", 112, 104)
    pen.small(crest("78 18, 102 14, 118 36, 116 64, 120 84", 6, 11), "#ff8a6a")
    tail = f"104 140 16, 112 168 10, 104 192 8, 84 194 6.5, {78 + t} 178 5, {91 + 2 * t} {174 + t} 3.5"
    body = melt(disc(92, 38, 25), limb("76 44 10, 46 54 6.5, 42 55 8"), limb(f"102 54 15, 96 96 25, {tail}"))
    rings = curve("102 76, 120 72; 106 92, 124 90; 104 160, 124 156; 102 174, 120 180")
    pen.part(body, YELLOW, (rings, "#e8922a"))
    pen.small(
        melt(disc(68, 94 - 3 * t, 14), limb(f"60 {97 - 3 * t} 5, 45 {99 - 3 * t} 4.5"), by=2), "#8ce8cf"
    )
    pen.eye(66, 92 - 3 * t, 4)
    pen.part(
        blob("58 108!, 80 110, 102 102!, 106 130, 88 148, 62 138"),
        CREAM,
        (curve("64 122, 82 124, 98 118; 72 135, 96 132"), "#e8bf83"),
    )
    pen.wide_eye(88, 36, 10)
    pen.cheek(101, 51, 5.5)


def seahorse_grand(pen: Pen, t: int) -> None:
    """A leafy seadragon."""
    leaf = limb("0 0 2.5, 22 0 2.5, 36 0 7, 50 3 3")
    sprig = leaf | limb("14 0 2, 24 -12 5.5, 34 -19 2.5; 16 0 2, 24 12 5.5, 34 20 2.5")
    places = (
        (56, 48, -84, 0.8),
        (92, 66, -82, 1),
        (128, 78, -64, 1.1),
        (166, 100, -34, 0.9),
        (186, 134, 20, 0.8),
    )
    places += ((72, 98, 128, 0.9), (108, 116, 104, 1.1), (150, 112, 104, 0.8))
    for number, (x, y, angle, size) in enumerate(places):
        sway = 9 * t * (-1) ** number
        pen.small(
            turn(move(stretch(sprig, size, size), x, y), angle + sway, x, y),
            ("#7fd05c", "#4fbf7b")[number % 2],
        )
    trunk = limb("56 60 11, 78 66 9, 86 92 15, 112 102 19, 138 90 12, 168 104 8, 184 134 5.5, 172 158 3")
    body = melt(disc(50, 60, 18), limb("40 66 8, 6 84 4.5, 2 86 6"), trunk, by=3)
    bars = curve(
        "70 96, 98 80; 90 116, 106 82; 112 122, 118 82; 134 112, 130 78; 150 106, 156 82; 166 118, 182 106"
    )
    pen.part(body, "#ffcf4d", (bars.buffer(2.4), "#ff94a8"))
    pen.wide_eye(48, 57, 8.5)
    pen.cheek(56, 70, 4.5)
