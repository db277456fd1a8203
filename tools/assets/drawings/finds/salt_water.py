"""Who lives in the lagoon, the reef and the deep sea."""

from ..colours import CREAM, GREEN, NAVY, ORANGE, RED, WHITE
from ..pen import MOUTH, TONGUE, Pen
from ..shapes import (
    along,
    band,
    bend,
    blob,
    box,
    crest,
    curve,
    disc,
    discs,
    fan,
    limb,
    melt,
    oval,
    polygon,
    rays,
    rounded,
    star,
    turn,
    wag,
)
from .parts import claw, flukes


def manatee(pen: Pen, t: int) -> None:
    hide, dark = "#a8b0c4", "#838ca8"
    pen.part(turn(oval(52, 138, 10, 21, 20), -14 * t, 56, 122), dark)
    body = melt(
        disc(40, 90, 33),
        oval(96, 96, 60, 45),
        limb("130 104 26, 162 114 13"),
        oval(184, 122, 27, 25, 20),
        by=10,
    )
    folds = curve("70 66, 76 82, 74 96; 156 102, 154 122; 180 116, 200 116; 178 126, 196 136")
    pen.part(
        body,
        hide,
        (oval(92, 144, 56, 22), "#d0d6e3"),
        (folds, dark),
        (discs("104 64 5, 116 70 3.5, 104 75 2.5"), "#9cc9a0"),
    )
    pen.warp(wag(16 * t, 130, 104))
    pen.part(turn(limb("84 118 10, 88 140 12, 80 154 9"), 16 * t, 84, 116), hide)
    pen.small(
        bend(limb("20 114 2.5, 10 132 5, 14 150 2; 22 114 2.5, 28 130 4.5, 26 142 2"), 20 * t, 20, 114), GREEN
    )
    pen.part(melt(oval(12, 102, 15, 16), oval(30, 104, 17, 16), by=2), "#d0d6e3")
    pen.dots("13 94 2.2, 26 94 2.2")
    pen.dots("7 106 1.3, 14 110 1.3, 30 111 1.3, 37 106 1.3", dark)
    pen.eye(46, 82, 5.5)
    pen.cheek(57, 96)
    pen.shine("22 72, 34 65")


def hermit_crab(pen: Pen, t: int) -> None:
    for x, y, rx, ry, colour in (
        (178, 36, 9, 14, "#d9c4ff"),
        (162, 54, 17, 28, "#b89af5"),
        (140, 78, 24, 43, "#d9c4ff"),
    ):
        pen.part(oval(x, y, rx, ry, -44), colour)
    stripes = band("84 66, 126 92, 150 140; 104 56, 146 86, 164 120", 8)
    pen.part(oval(110, 108, 47, 52, -30), "#b89af5", (stripes, "#f5ecff"))
    pen.small(oval(86, 122, 27, 35, -20), "#5f46a8")
    for number, x in enumerate((102, 88, 74)):
        pen.small(
            turn(limb(f"{x - 8} 136 6, {x + 8} 152 6, {x + 4} 176 3"), 12 * t * (-1) ** number, x - 8, 136),
            ORANGE,
        )
    pen.small(band(f"54 112, {44 + 2 * t} 76; 72 110, {72 + 2 * t} 72", 8), ORANGE)
    pen.small(band("50 128, 28 120", 9), ORANGE)
    pen.small(claw(20, 112, 12, -130, 0.6 - 0.3 * t), RED)
    pen.part(oval(68, 124, 29, 23), ORANGE)
    pen.part(claw(40, 156, 18, 170, 0.5 + 0.25 * t), RED)
    pen.wide_eye(44 + 2 * t, 74, 12)
    pen.wide_eye(72 + 2 * t, 70, 12)
    pen.laugh(62, 119, 7)
    pen.cheek(81, 122, 5.5)


def pufferfish(pen: Pen, t: int) -> None:
    r = 62 + 2 * t
    pen.fin(turn(fan(150, 100, 48, -26, 26, 3), 16 * t, 150, 100), ORANGE, 150, 100)
    pen.small(rounded(star(90, 100, r + 19, r - 6, 17), 1), CREAM)
    spots = discs("92 54 4.5, 114 62 5, 130 80 4, 110 82 3, 72 50 3, 138 98 3")
    pen.part(disc(90, 100, r), "#ffd24d", (oval(84, 156, 80, 44), "#fffaf0"), (spots, "#d9923c"))
    pen.line("70 144, 72 149; 92 146, 93 151; 112 138, 115 142", "#d9bf94")
    pen.fin(turn(fan(116, 110, 30, -14, 44, 3), -20 * t, 116, 110), ORANGE, 116, 110)
    pen.shine("46 72, 56 59")
    pen.wide_eye(48, 92, 13)
    pen.wide_eye(88, 92, 14)
    pen.cheek(99, 114, 7)
    pen.small(oval(64, 116, 9, 8), "#ff8a78")
    pen.dots("64 116 3.2")


def moorish_idol(pen: Pen, t: int) -> None:
    pen.small(limb(f"88 54 12, 112 18 6, 150 {6 + 4 * t} 3.6, 186 {20 + 10 * t} 2"), WHITE)
    pen.part(
        turn(rounded(polygon("136 112, 178 86, 170 112, 178 138"), 2), 12 * t, 140, 112),
        NAVY,
        (box(130, 80, 154, 140), WHITE),
    )
    body = blob(
        "8 124!, 36 106, 54 70, 90 40!, 120 68, 146 106, 142 126, 124 156, 118 190!, 84 166, "
        "52 150, 34 132, 10 132!"
    )
    bars = band("66 50, 56 110, 64 170", 25) | band("122 50, 130 112, 116 196", 19)
    pen.part(
        body,
        WHITE,
        (band("106 50, 110 112, 100 180", 28), "#ffdf3c"),
        (bars, NAVY),
        (oval(28, 113, 10, 7, -35), ORANGE),
    )
    pen.small(turn(oval(88, 128, 13, 8, 20), 20 * t, 76, 124), "#fff3b0")
    pen.wide_eye(53, 103, 10.5)
    pen.cheek(53, 125, 5.5)
    pen.line("10 128, 24 127, 33 122", width=0.6)


def anglerfish(pen: Pen, t: int) -> None:
    skin, dark = "#7a68c4", "#57479e"
    pen.fin(turn(fan(152, 116, 50, -30, 30, 4), 14 * t, 152, 116), "#a894ec", 152, 116)
    pen.small(crest("108 68, 136 80, 154 102", 3, 16), "#a894ec")
    pen.small(band(f"80 66, 70 30, 40 18, {18 + 3 * t} 36", 5.5), dark)
    pen.line(rays(16 + 3 * t, 50, 20, 25 + 2 * t, (20, 70, 120, 170, 220)), "#ffe65c")
    pen.small(disc(16 + 3 * t, 50, 13), "#fff06a", (disc(13 + 3 * t, 47, 5), WHITE))
    mouth = blob("30 106!, 64 116, 98 112!, 80 142, 48 146, 22 130!")
    pen.flat(mouth.buffer(2) - box(0, 0, 34, 200), MOUTH)
    pen.flat(oval(64, 142, 18, 9), TONGUE)
    pen.part(crest("44 111, 62 116, 82 115", 2, -10) | crest("26 134, 46 146", 1, 16), WHITE, line=0.55)
    body = melt(oval(94, 114, 64, 54), limb("24 136 7, 56 154 12"), limb("130 116 24, 158 116 11"), by=3)
    pen.part(body - mouth, skin, (discs("118 88 3, 132 104 2.6, 114 104 2, 142 120 2"), "#9ff0f0"))
    pen.fin(turn(fan(110, 130, 32, 0, 50, 3), -16 * t, 110, 130), "#a894ec", 110, 130)
    pen.wide_eye(72, 90, 14)
    pen.cheek(96, 101)


def narwhal(pen: Pen, t: int) -> None:
    twists = curve(";".join(f"{x} {y - 8}, {x - 6} {y + 6}" for x, y in along(curve("-20 44, 36 82"), 5)))
    pen.small(limb("40 85 7, -28 39 1.5"), "#fff3cf", (twists, "#d9ab5c"))
    body = melt(
        disc(62, 104, 36),
        limb("70 106 35, 112 116 30, 152 116 15, 174 104 7"),
        flukes(176, 102, 0.85, -34),
        by=3,
    )
    spots = discs("84 82 3.5, 100 92 3, 114 94 4, 130 102 3, 146 108 2.6, 98 106 2.4, 118 110 2.4")
    pen.part(body, "#9cb4dc", (band("40 138, 100 148, 160 134", 34), "#f0f6ff"), (spots, "#6a82b8"))
    pen.warp(wag(16 * t, 124, 116))
    pen.small(turn(oval(94, 138, 17, 9, 50), -18 * t, 86, 128), "#7a94c9")
    pen.shine("50 79, 64 75")
    pen.eye(56, 103, 6.5)
    pen.cheek(69, 114)
    pen.line("30 114, 39 120, 49 117")
