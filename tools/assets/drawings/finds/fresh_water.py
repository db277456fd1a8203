"""Who lives in the puddle, the pond, the stream, the river and the lake, apart from the birds."""

from itertools import pairwise

from ..colours import CREAM, ICE, LIME, NAVY, ORANGE
from ..pen import Pen
from ..shapes import (
    Shape,
    along,
    band,
    beads,
    blob,
    both,
    crest,
    curve,
    disc,
    discs,
    fan,
    join,
    limb,
    melt,
    move,
    oval,
    rays,
    ripple,
    rounded,
    turn,
    wag,
)
from .parts import claw


def tadpole(pen: Pen, t: int) -> None:
    tail = blob("70 80!, 116 70, 160 80, 200 94!, 164 114, 120 122, 70 120!")
    pen.part(tail, "#c9e6b0", (limb("70 100 16, 126 97 8, 190 95 1"), "#6f9c6a"))
    pen.warp(ripple((7, 13, -8)[t], 84, 110))
    pen.small(
        turn(band("78 122, 96 136!, 90 150", 9) | fan(90, 148, 16, 40, 130, 3), 14 * t, 78, 122), "#6f9c6a"
    )
    pen.part(
        oval(50, 100, 46, 39),
        "#7fae74",
        (oval(46, 136, 40, 20), "#dcefb8"),
        (discs("66 74 3.5, 80 86 3, 78 72 2"), "#557f58"),
    )
    pen.shine("20 80, 32 71")
    pen.wide_eye(26, 96, 11)
    pen.wide_eye(58, 96, 11)
    pen.cheek(72, 112)
    pen.laugh(41, 112, 7)


def worm(pen: Pen, t: int) -> None:
    hump = f"{104 - 2 * t} {112 - 10 * t}, {132 - 4 * t} {102 - 12 * t}, {152 - 6 * t} 142"
    line = curve(f"22 84, 50 96, 54 136, 82 150, {hump}, {178 - 8 * t} 150, {198 - 10 * t} 128")
    rings = join(disc(*point, 30).exterior & disc(*ahead, 16) for point, ahead in pairwise(along(line, 10)))
    body = line.buffer(14) | limb("16 82 23, 44 92 17, 53 112 14")
    pen.part(body, "#ffa3ac", (rings - disc(26, 84, 38), "#e0707f"), (band("30 120, 76 116", 16), "#f0788a"))
    pen.wide_eye(6, 64, 11)
    pen.wide_eye(30, 66, 11)
    pen.laugh(14, 85, 7)
    pen.cheek(35, 87)


def _toes(x: float, y: float, swing: float) -> Shape:
    leg = limb(f"{x} {y} 7, {x + 6} {y + 14} 5.5, {x} {y + 25} 4.5") | rays(
        x, y + 25, 0, 11, (60, 115, 170)
    ).buffer(3.4)
    return turn(leg, swing, x, y)


def newt(pen: Pen, t: int) -> None:
    """A great crested newt."""
    skin, dark = "#9c9470", "#5f5a50"
    pen.small(_toes(52, 108, 30 - 20 * t) | _toes(112, 110, 20 + 20 * t), "#6f6558")
    pen.small(crest("56 86, 90 84, 124 92", 5, 19) | crest("130 94, 162 88, 196 66", 5, 14), "#ffab4a")
    body = melt(
        oval(28, 92, 29, 21),
        disc(34, 75, 12),
        limb("44 98 15, 88 102 19, 130 104 13, 168 96 12, 200 68 2"),
        by=5,
    )
    spots = discs("68 94 3.5, 86 92 3, 102 98 3.5, 120 98 2.6, 78 115 3, 98 116 2.6, 146 98 2.6")
    pen.part(
        body,
        skin,
        (band("12 114, 50 115, 90 121, 128 118", 20), "#ffa030"),
        (spots, dark),
        (curve("140 106, 168 98, 190 80"), ICE),
    )
    for x, swing in ((64, 20 * t), (126, -20 * t - 16)):
        pen.leg(_toes(x, 108, swing), skin, disc(x, 101, 9))
    pen.warp(wag(16 * t, 130, 102))
    pen.wide_eye(32, 80, 10, white="#fff0a8")
    pen.line("2 96, 16 102, 32 99")
    pen.cheek(43, 98, 5)


def dragonfly(pen: Pen, t: int) -> None:
    """An emperor dragonfly."""
    for angle, colour in ((-122, "#c4e6f7"), (-92, "#c4e6f7"), (-30, "#eefaff"), (-60, "#eefaff")):
        parts = (
            blob("68 100!, 104 89, 148 88, 162 99, 144 111, 104 108"),
            curve("76 100, 152 99"),
            oval(146, 93, 6, 2.6),
        )
        wing, vein, spot = (turn(each, angle - t * (angle + 76) * 0.3, 68, 100) for each in parts)
        pen.small(wing, colour, (vein, "#8cc4e6"), (spot, ORANGE))
    pen.line("56 122, 50 136, 42 138; 68 124, 66 140, 58 144; 80 122, 84 138, 77 144")
    rings = band(";".join(f"{x} 100, {x - 3} 140" for x in range(108, 190, 16)), 4)
    pen.part(
        limb("84 112 10, 140 120 7.5, 188 114 6; 188 114 4, 200 106 2; 188 114 4, 201 118 2"),
        "#3fb0f5",
        (rings, NAVY),
    )
    pen.part(oval(68, 110, 23, 18), "#6cd06a")
    pen.part(oval(34, 108, 24, 22), LIME)
    pen.wide_eye(20, 96, 12)
    pen.wide_eye(44, 95, 12)
    pen.laugh(31, 114, 6)


def crayfish(pen: Pen, t: int) -> None:
    shell, dark = "#4f94e8", "#356cc4"
    pen.line(f"52 90, 60 46, 100 {24 + 4 * t}, 140 {30 + 6 * t}; 46 90, 42 46, 66 {16 - 4 * t}")
    for number, x in enumerate((76, 92, 108)):
        pen.small(turn(band(f"{x} 120, {x + 6} 142!, {x} 160", 6.5), 12 * t * (-1) ** number, x, 122), dark)
    pen.small(band("60 110, 30 96", 10), dark)
    pen.part(claw(14, 82, 17, -140, 0.5 - 0.25 * t), dark)
    pen.fin(turn(fan(172, 132, 32, 50, 140, 3), 10 * t, 172, 130), "#8cc4ff", 172, 130)
    for x, y, r in ((171, 126, 13), (162, 111, 16), (146, 102, 19), (126, 100, 22)):
        pen.part(disc(x, y, r), shell)
    pen.part(
        blob("34 104!, 60 82, 100 78, 120 100, 104 126, 62 126"),
        shell,
        (discs("98 92 2.4, 106 102 2.4, 94 104 2"), ICE),
    )
    pen.small(band("76 122, 60 140, 40 140", 11), shell)
    pen.part(claw(20, 138, 20, 180, 0.5 + 0.25 * t), shell, (disc(-6, 138, 16), "#ff9470"))
    pen.wide_eye(54, 84, 10)
    pen.wide_eye(74, 86, 10)
    pen.line("52 106, 61 112, 71 107")
    pen.cheek(82, 106, 5)


def otter(pen: Pen, t: int) -> None:
    """Gliding, with a shell in its paws."""
    fur, dark, pale = "#b07850", "#86583c", "#f5dfbd"
    pen.part(turn(limb("124 104 10, 140 126 7") | fan(138, 124, 19, 10, 80, 3), 14 * t, 124, 106), dark)
    body = limb("48 86 21, 86 98 24, 128 90 23, 160 72 14, 186 66 9, 210 76 3")
    pen.part(body, fur, (oval(70, 120, 56, 20, 8), pale))
    foot = limb("140 96 14, 166 108 8") | fan(164, 107, 21, -16, 54, 3)
    pen.leg(turn(foot, -18 * t, 140, 96), fur, disc(132, 88, 18))
    pen.warp(wag(22 * t, 150, 80))
    pen.fin(fan(52, 134, 34, 140, 220, 4), "#ffb8d0", 52, 134)
    pen.leg(limb("84 108 11, 72 128 8, 54 134 7"), fur, disc(87, 100, 16))
    pen.part(discs("8 54 8, 58 52 8"), dark)
    pen.part(oval(33, 74, 34, 28), fur, (oval(31, 94, 34, 19), pale))
    pen.line(both(curve("50 84, 70 82; 50 89, 68 94"), 31), width=0.5)
    for x in (16, 46):
        pen.eye(x, 70, 5.5)
    pen.flat(oval(31, 79, 6.5, 4.6), NAVY)
    pen.line(both(curve("31 82, 35 90, 41 88"), 31), width=0.65)


def catfish(pen: Pen, t: int) -> None:
    skin, dark = "#9c94c4", "#756ca3"
    pen.fin(blob("160 100, 180 74, 202 68!, 192 98, 202 126!, 178 122"), dark, 158, 100)
    pen.fin(
        blob("70 72!, 88 38!, 104 56, 108 80!") | blob("104 120!, 122 138, 150 128, 156 108!"), dark, 84, 90
    )
    body = blob("2 100, 18 74, 62 66, 118 80, 166 92, 166 108, 116 122, 62 134, 18 126")
    pen.part(
        body,
        skin,
        (oval(58, 138, 76, 26), CREAM),
        (discs("88 86 4, 106 96 3, 122 92 3.5, 140 100 2.6"), dark),
    )
    pen.warp(wag(15 * t, 104, 100))
    pen.fin(turn(fan(92, 112, 32, 20, 62, 3), 14 * t, 92, 112), dark, 92, 112)
    whiskers = both(curve(f"12 104, -8 100, -24 {110 + 4 * t}; 12 111, -6 116, -16 {134 + 4 * t}"), 32)
    pen.line(whiskers | both(curve(f"24 129, 20 140, {22 + 2 * t} 150"), 32))
    pen.laugh(32, 106, 11)
    pen.wide_eye(20, 86, 9)
    pen.wide_eye(48, 86, 9.5)
    pen.cheek(67, 91, 5)
    pen.shine("64 74, 78 76")


def eel(pen: Pen, t: int) -> None:
    """A European eel."""
    spine = (
        f"34 62, 78 {56 + 4 * t}, 112 {76 + 4 * t}, {96 + 5 * t} 112, {104 + 5 * t} 146, "
        f"146 {150 - 4 * t}, 172 {122 - 4 * t}, {200 - 2 * t} {112 + 8 * t}"
    )
    body = limb(
        ",".join(
            f"{point} {r}" for point, r in zip(spine.split(","), (18, 16, 15, 14, 13, 11, 8, 3), strict=True)
        )
    )
    frill = rounded(move(body, 3, -6).buffer(3) - disc(30, 62, 44), 4)
    pen.small(frill, "#e6d96a")
    body = melt(body, oval(28, 64, 27, 20))
    pen.part(
        body,
        "#6f9c5c",
        (body - move(body, 5, -9), "#f0eeb0"),
        (beads(curve(spine) - disc(30, 62, 44), 12, 2), "#4a7546"),
    )
    pen.small(turn(oval(66, 72, 10, 6.5, 40), 20 * t, 60, 66), "#e6d96a")
    pen.wide_eye(25, 57, 9)
    pen.line("3 69, 15 74, 28 72")
    pen.cheek(39, 69, 5)
