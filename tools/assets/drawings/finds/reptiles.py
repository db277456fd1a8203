"""Crocodiles and turtles."""

from ..colours import CREAM, WHITE
from ..pen import MOUTH, Pen
from ..shapes import (
    Shape,
    band,
    beads,
    bend,
    blob,
    crest,
    curve,
    disc,
    discs,
    fan,
    join,
    limb,
    melt,
    mirror,
    move,
    oval,
    polygon,
    stretch,
    turn,
    wag,
)

_EGG = "#fff6e0"


def crocodile_baby(pen: Pen, t: int) -> None:
    """Hatching."""
    skin = "#9ad454"
    tail = limb("140 160 14, 174 150 10, 188 120 3.5") | crest("168 162, 185 146, 190 124", 3, -9)
    pen.part(bend(tail, 22 * t, 146, 158), skin)
    head = melt(
        oval(104, 66, 36, 30),
        limb("90 74 21, 36 76 17"),
        discs("88 38 17, 118 38 17, 36 60 8"),
        limb("108 80 26, 108 130 30"),
    )
    pen.part(head, skin, (oval(92, 122, 18, 26), "#f5f0a8"), (discs("130 68 3, 126 80 2.5"), "#62a83c"))
    pen.part(polygon("52 79, 58 88, 64 80"), WHITE, line=0.5)
    pen.line("24 76, 56 80, 84 79, 96 72")
    pen.dots("35 63 2.6")
    pen.wide_eye(88, 40, 12)
    pen.wide_eye(118, 40, 12)
    pen.cheek(112, 76, 7)
    cracked = polygon("50 114, 70 130, 86 114, 104 132, 122 114, 138 130, 162 108, 170 200, 40 200")
    pen.part(oval(106, 134, 52, 58) & cracked, _EGG, (discs("84 160 5, 124 150 4, 112 174 3.5"), "#e8d0a0"))
    for x in (76, 134):
        pen.small(oval(x, 124, 10, 12), skin)


def _leg(x: float, y: float, swing: float) -> Shape:
    return turn(limb(f"{x} {y} 11, {x + 8} {y + 18} 7.5") | fan(x + 7, y + 16, 17, 30, 110, 3), swing, x, y)


def crocodile_grown(pen: Pen, t: int) -> None:
    """A Nile crocodile, swimming."""
    skin, dark = "#86c445", "#4f8f38"
    pen.small(_leg(80, 124, 24 - 20 * t) | _leg(126, 124, 10 + 20 * t), dark)
    pen.small(crest("88 80, 120 78, 152 88, 176 82, 190 54", 7, 14), dark)
    pen.flat(polygon(f"16 92, 70 92, 70 112, 20 {118 + 3 * t}"), MOUTH)
    pen.part(crest("12 95, 54 98", 4, -10), WHITE, line=0.55)
    jaw = limb(f"70 114 13, 14 {122 + 3 * t} 8")
    head = melt(limb("68 84 21, 34 84 13, 10 82 13"), discs("54 60 15, 79 61 15, 12 69 8"))
    body = melt(head, limb("78 100 24, 112 105 29, 152 105 19, 183 88 10, 192 54 3")) | jaw
    belly = band("8 133, 60 130, 112 134, 154 124, 192 98", 18)
    pen.part(
        body, skin, (belly, "#f5f0a8"), (discs("104 90 3.5, 118 96 3, 130 90 3, 148 98 2.5, 166 96 2"), dark)
    )
    for x, swing in ((96, 20 * t), (140, -20 * t - 10)):
        pen.leg(_leg(x, 120, swing), skin, disc(x, 111, 12))
    pen.warp(wag(16 * t, 152, 104))
    pen.wide_eye(54, 61, 10.5)
    pen.wide_eye(79, 62, 10.5)
    pen.dots("11 71 2.2")
    pen.cheek(74, 90, 7)


def crocodile_grand(pen: Pen, t: int) -> None:
    """A gharial, with the pot on its nose."""
    skin, dark = "#62b09a", "#38806f"
    pen.small(_leg(98, 116, 50 - 20 * t) | _leg(142, 128, 30 + 20 * t), dark)
    pen.small(
        crest("96 74, 132 86, 162 106, 184 98, 184 68, 166 46", 12, 10)
        | crest("196 116, 203 84, 190 56, 168 42", 6, -9),
        dark,
    )
    pen.part(crest("2 72, 56 82", 6, -8), WHITE, line=0.5)
    jaw = turn(limb("76 95 9, 50 95 4.5, 2 94 4"), -3 * t, 72, 90)
    head = melt(limb("80 84 18, 56 78 6, 2 68 4.5"), discs("72 62 13, 93 63 13"), oval(4, 57, 12, 12))
    trunk = limb("88 88 17, 120 106 24, 160 122 17, 190 108 12, 193 74 8, 167 43 2.5")
    bands = band("120 78, 114 102; 140 90, 132 112; 160 102, 154 122; 176 100, 196 122; 182 84, 204 84", 7)
    pen.part(
        melt(head, trunk) | jaw,
        skin,
        (bands, dark),
        (band("66 100, 86 108, 116 131, 162 141", 15), "#f0f5c4"),
    )
    for x, y, swing in ((110, 118, 20 + 20 * t), (156, 128, -20 * t)):
        pen.leg(_leg(x, y, swing), skin, disc(x, y - 9, 12))
    pen.warp(wag(9 * t, 150, 110))
    pen.wide_eye(72, 63, 9)
    pen.wide_eye(93, 64, 9)
    pen.dots("0 54 1.8, 8 54 1.8")
    pen.cheek(86, 87, 5.5)


def _flipper(x: float, y: float, length: float, angle: float) -> Shape:
    shape = blob("-6 0, 10 -13, 46 -17, 80 -4, 100 16!, 62 12, 30 14, 6 11")
    return turn(move(mirror(stretch(shape, -length / 100, -length / 100 * 1.1)), x, y), angle, x, y)


def turtle_baby(pen: Pen, t: int) -> None:
    """A hatchling, with some eggshell on its head."""
    skin = "#a8e0a0"
    pen.small(_flipper(154, 122, 42, 30 - 16 * t) | _flipper(80, 128, 56, 124 - 18 * t), "#78c088")
    plates = curve("110 76, 116 96!, 142 98!, 152 82; 116 96, 104 120; 142 98, 152 122")
    pen.part(
        blob("82 122!, 96 88, 128 76, 160 92, 170 122!, 126 138"),
        "#3fa88a",
        (plates, "#26705f"),
        (band("80 126, 126 134, 172 124", 15), CREAM),
    )
    pen.part(_flipper(100, 128, 70, 62 + 20 * t), skin)
    pen.part(oval(56, 96, 42, 38), skin)
    pen.face(50, 100, 17, 8, laughing=True)
    cap = oval(56, 76, 42, 48) & polygon("0 0, 110 0, 104 70, 90 80, 78 66, 62 78, 48 64, 32 76, 20 64, 0 72")
    pen.part(turn(cap, 10 + 3 * t, 56, 90), _EGG, (discs("58 46 4.5, 80 56 3.5"), "#e8d0a0"))


def turtle_grown(pen: Pen, t: int) -> None:
    """A green turtle."""
    skin, dark = "#9cdc78", "#62b05c"
    pen.part(_flipper(66, 112, 62, 108 - 18 * t) | _flipper(160, 108, 46, 22 - 12 * t), dark)
    pen.part(
        melt(oval(24, 84, 26, 21, 8), limb("34 90 14, 70 104 17")),
        skin,
        (discs("30 70 3, 40 77 2.6, 50 92 2.6"), dark),
    )
    pen.part(oval(114, 108, 56, 19), CREAM)
    shell = blob("54 98!, 76 62, 116 52, 158 68, 186 104!, 120 112")
    plates = polygon("100 68, 126 66, 138 84, 124 98, 100 98, 90 84")
    seams = (
        curve("100 68, 92 54; 126 66, 134 54; 138 84, 170 84; 90 84, 62 82; 124 98, 128 110; 100 98, 96 110")
        | plates.exterior
    )
    pen.part(shell, "#3f9f66", (plates, "#6cc47a"), (seams, "#1f6648"))
    pen.small(band("56 99, 120 110, 184 104", 9), "#e8c060")
    pen.shine("74 76, 86 65")
    pen.part(
        _flipper(80, 114, 84, 52 + 22 * t),
        skin,
        (turn(discs("104 112 3, 118 116 3, 132 112 2.5"), 52 + 22 * t, 80, 114), dark),
    )
    pen.eye(18, 81, 6)
    pen.cheek(30, 93, 5.5)
    pen.line("2 92, 11 96, 20 94")


def turtle_grand(pen: Pen, t: int) -> None:
    """A leatherback, from above."""
    hide, pale = "#a3b8dc", "#ffffff"
    for side in (1, -1):
        oar = _flipper(72, 24, 104, 66 + 14 * t) | _flipper(152, 18, 46, 44 - 10 * t)
        spots = turn(discs("104 22 2.4, 118 28 2, 130 24 2.4, 146 22 1.8"), 66 + 14 * t, 72, 24)
        pen.part(stretch(oar, 1, side), hide, (stretch(spots, 1, side), pale))
    pen.part(
        melt(oval(19, 0, 31, 28), limb("30 0 18, 60 0 24")),
        hide,
        (discs("30 -18 2, 40 -10 2, 42 8 2, 20 -19 1.6"), pale),
    )
    shell = blob("50 0, 62 -32, 100 -44, 152 -30, 202 0!, 152 30, 100 44, 62 32")
    ridges = [curve(f"56 {y * 0.6}, 100 {y}, 152 {y * 0.66}, 198 0") for y in (-30, -15, 0, 15, 30)]
    pen.part(
        shell, "#3a4468", (join(ridges), "#8aa2d9"), (join(beads(ridge, 7, 1.9) for ridge in ridges), pale)
    )
    for x in (7, 29):
        pen.wide_eye(x, -4, 9)
    pen.cheek(34, 11, 4.5)
    pen.laugh(17, 10, 5.5)
