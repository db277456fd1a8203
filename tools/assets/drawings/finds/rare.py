"""The rare finds, which are won by feats."""

from ..colours import CREAM, ICE, WHITE
from ..pen import Pen
from ..shapes import (
    Shape,
    band,
    beads,
    bend,
    blob,
    both,
    box,
    crest,
    curve,
    disc,
    discs,
    fan,
    join,
    limb,
    melt,
    oval,
    rays,
    spiral,
    turn,
    wag,
)
from .parts import flukes


def _sickle(x: float, y: float, upper: float, lower: float) -> Shape:
    """A fast fish's tail."""
    top, foot = f"{x + upper * 0.62} {y - upper}!", f"{x + lower * 0.62} {y + lower}!"
    return blob(
        f"{x - 6} {y}!, {x + upper * 0.16} {y - upper * 0.6}, {top}, {x + 18} {y}, {foot}, "
        f"{x + lower * 0.16} {y + lower * 0.6}"
    )


def goldfish(pen: Pen, t: int) -> None:
    """A fantail."""
    veil = "#ffd98a"
    pen.fin(blob("104 100!, 130 56, 168 32, 194 44, 184 70, 190 94, 156 108"), "#ffc45c", 104, 100)
    pen.fin(blob("104 98!, 150 92, 186 110, 184 136, 192 166, 160 170, 126 144"), veil, 104, 100)
    pen.fin(
        blob("48 66!, 66 32, 98 24, 102 50, 108 82!") | blob("60 132!, 72 164, 92 166, 88 128!"), veil, 66, 96
    )
    pen.warp(wag(14 * t, 96, 100))
    scales = curve("74 76, 81 83, 74 90; 88 84, 95 91, 88 98; 76 94, 83 101, 76 108; 98 98, 104 104, 98 110")
    pen.part(
        blob("4 104, 22 70, 62 58, 102 74, 120 100, 100 128, 60 142, 22 132"),
        "#ffac1f",
        (oval(54, 144, 50, 22), "#ffe08a"),
        (scales, "#fff3b8"),
    )
    pen.fin(turn(fan(58, 116, 30, 10, 60, 3), 18 * t, 58, 116), veil, 58, 116)
    pen.shine("24 78, 36 69, 50 66")
    pen.wide_eye(34, 96, 12)
    pen.cheek(41, 117)
    pen.small(oval(6, 108, 6, 7.5), "#ff7a5c")


def salmon(pen: Pen, t: int) -> None:
    """A sockeye, leaping."""
    green = "#7fa85c"
    pen.fin(blob("160 100!, 178 80, 200 70!, 194 100, 200 130!, 178 120"), green, 158, 100)
    pen.fin(
        blob("78 68!, 102 46!, 116 76!")
        | blob("120 116!, 140 136!, 148 108!")
        | blob("86 122!, 102 142!, 108 120!"),
        "#c93a3f",
        96,
        96,
    )
    body = blob(
        "0 101, 14 85, 44 75, 78 62, 122 76, 168 93, 168 107, 120 122, 68 128, 26 120, 4 112!, 22 106!"
    )
    head = blob("-10 70!, 44 66!, 54 98, 44 134!, -10 130!")
    pen.part(
        body,
        "#f04a45",
        (band("60 126, 110 122, 160 108", 16), "#ff8a78"),
        (head, green),
        (oval(20, 120, 32, 13), "#eef0cf"),
        (discs("82 78 2, 96 84 2, 110 82 2, 124 90 2"), "#a82a3c"),
    )
    pen.small(turn(oval(70, 115, 14, 7, 28), 16 * t, 58, 110), "#ff8a78")
    pen.line("22 106, 30 105, 34 101")
    pen.wide_eye(30, 91, 8)
    pen.cheek(42, 106, 4.5)
    pen.shine("60 76, 74 70")
    pen.warp(wag(30 + 11 * t, 56, 100))


def hammerhead(pen: Pen, t: int) -> None:
    skin, dark = "#7fa6d1", "#5c82b5"
    pen.part(turn(blob("54 116!, 50 152!, 78 122!"), -8 * t, 62, 118), dark)
    trunk = blob("26 100, 50 80, 92 74, 136 86, 174 96, 174 106, 134 118, 88 128, 48 122")
    body = melt(
        trunk,
        blob("80 78!, 94 50, 118 34!, 114 58, 122 86!"),
        _sickle(172, 101, 50, 30),
        blob("132 114!, 150 130!, 150 108!"),
        by=2,
    )
    pen.part(
        body,
        skin,
        (oval(84, 130, 80, 22), "#f0f6ff"),
        (curve("72 92, 75 100, 72 108; 81 92, 84 100, 81 108"), dark),
    )
    pen.warp(wag(14 * t, 116, 100))
    pen.part(turn(blob("84 114!, 98 140, 122 154!, 114 134, 110 114!"), 8 * t, 96, 114), skin)
    hammer = melt(limb("32 56 15, 20 98 15, 26 142 15"), oval(42, 100, 22, 21), by=10)
    pen.leg(hammer, skin, box(47, 81, 80, 119))
    pen.wide_eye(32, 55, 10.5)
    pen.wide_eye(26, 143, 10.5)
    pen.laugh(38, 98, 12)
    pen.flat(crest("28 99.5, 48 99.5", 4, -5) - box(0, 0, 99, 99.5), WHITE)
    pen.shine("18 76, 14 92")


def swordfish(pen: Pen, t: int) -> None:
    dark = "#7a62d0"
    pen.part(_sickle(176, 100, 44, 40), dark)
    pen.fin(
        blob("68 82!, 78 48, 110 28!, 100 56, 108 82!") | blob("136 110!, 154 128!, 154 106!"),
        "#9a82ec",
        78,
        92,
    )
    body = melt(
        blob("30 98, 56 80, 96 76, 144 88, 180 97, 180 104, 140 115, 94 125, 56 119, 30 110!, 44 105!"),
        limb("40 96 6, -34 92 1.6"),
        by=1,
    )
    pen.part(
        body, "#86a8f5", (oval(96, 128, 92, 24), "#e6f3ff"), (curve("84 98, 130 98, 164 100"), "#7fe0f5")
    )
    pen.warp(wag(14 * t, 116, 100))
    pen.small(turn(blob("76 110!, 88 132, 110 144!, 98 126, 94 110!"), 12 * t, 84, 110), dark)
    pen.wide_eye(59, 95, 8.5)
    pen.line("42 105, 50 108, 57 108")
    pen.cheek(70, 107, 4.5)
    pen.shine("72 84, 90 82")


def dolphin(pen: Pen, t: int) -> None:
    skin = "#6cbce8"
    trunk = limb("46 82 27, 86 70 32, 130 84 24, 160 116 12, 168 140 6")
    body = melt(
        trunk,
        limb("30 96 10, 2 104 7"),
        blob("84 42!, 104 22, 128 18!, 120 36, 126 62!"),
        flukes(168, 142, 0.9, 80),
        by=4,
    )
    pen.part(body, skin, (band("0 113, 44 112, 88 104, 126 112, 152 138", 22), "#eef9ff"))
    pen.warp(wag(14 * t, 110, 80))
    pen.small(turn(blob("72 94!, 80 118, 104 130!, 98 110, 94 92!"), 14 * t, 82, 94), "#4a9cd4")
    pen.line("0 105, 22 102, 38 98, 43 93")
    pen.eye(46, 81, 6.2)
    pen.cheek(58, 92, 5.5)
    pen.shine("32 68, 46 58, 62 51")


def nautilus(pen: Pen, t: int) -> None:
    arms = (
        "60 112 7, 30 104 5, 10 90 3; 60 120 7, 28 120 5, 2 114 3; 60 126 7, 30 136 5, 6 136 3; "
        "64 132 7, 42 148 5, 22 158 3; 70 136 7, 60 156 5, 46 170 3"
    )
    pen.small(bend(limb(arms), 16 * t, 70, 122), "#ffc9b0")
    pen.part(oval(72, 120, 30, 26), "#ffc9b0")
    shell = blob("80 92!, 72 60, 96 28, 140 22, 180 50, 190 100, 166 146, 120 162, 78 150!, 96 122")
    flames = join(
        bend(turn(limb("146 84 1, 176 84 5, 216 84 8"), angle, 124, 84), 34, 124, 84)
        for angle in range(-190, 50, 30)
    )
    pen.part(shell, "#fff6e6", (flames, "#e8703c"))
    pen.line(spiral(122, 84, 30, 1.6, 150))
    pen.part(
        blob("36 98!, 54 78, 82 72, 98 98!, 66 102"),
        "#c9683f",
        (discs("60 88 2.4, 74 84 2.4, 82 93 2"), CREAM),
    )
    pen.wide_eye(70, 116, 11.5)
    pen.line("54 132, 61 137, 69 136")
    pen.cheek(81, 134, 5)


def axolotl(pen: Pen, t: int) -> None:
    skin, frill = "#ffc9d9", "#ff6fa0"

    def leg(x: float, swing: float) -> Shape:
        return turn(
            limb(f"{x} 126 8.5, {x - 2} 148 6.5") | rays(x - 2, 148, 0, 9, (50, 110, 170)).buffer(3.6),
            swing,
            x,
            126,
        )

    pen.small(leg(66, 24 - 18 * t) | leg(122, 16 + 18 * t), "#f5a8c0")
    pen.small(blob("96 104!, 136 92, 172 78, 206 72!, 196 110, 166 134, 130 134!"), "#ffe6ee")
    pen.part(limb("70 114 21, 116 118 19, 160 112 10, 192 86 2"), skin)
    for x, swing in ((88, 18 * t), (138, -18 * t - 14)):
        pen.leg(leg(x, swing), skin, disc(x, 120, 12))
    pen.warp(wag(14 * t, 130, 114))
    for angle in (-58, -24, 10):
        gill = limb("80 90 4, 110 90 4") | beads(curve("90 90, 118 90"), 3, 7)
        pen.small(both(turn(gill, angle + 7 * t, 62, 90), 50), frill)
    pen.part(oval(50, 94, 41, 32), skin)
    pen.shine("24 78, 36 70")
    for side in (-1, 1):
        pen.eye(48 + 21 * side, 92, 6)
        pen.cheek(48 + 27 * side, 105)
    pen.laugh(48, 101, 9)


def manta(pen: Pen, t: int) -> None:
    """Gliding towards us."""
    hide = "#4a66ac"
    pen.small(limb(f"0 110 5, 2 146 3.4, {18 + 6 * t} 168 2.6, {44 + 6 * t} 166 1.8"), hide)
    wing = blob("0 50!, 30 46, 62 42, 92 56, 112 92!, 84 86, 54 98, 26 122, 16 138, 0 134!")
    belly = blob("0 60!, 30 58, 60 56, 86 72!, 50 86, 22 112, 0 122!")
    body = melt(both(wing), both(limb("20 56 9, 27 36 8, 18 25 5.5")), by=3)
    gills = both(curve("9 103, 20 99; 7 111, 15 108"))
    pen.part(
        body,
        hide,
        (both(belly), "#f5f9ff"),
        (gills, "#a8bde3"),
        (both(discs("50 68 2.4, 60 66 2, 56 74 1.6")), "#a8bde3"),
    )
    pen.warp(lambda xs, ys: (xs, ys + (0, -30, 12)[t] * (xs / 110) ** 2))
    pen.face(0, 75, 18, 7, laughing=True)


def flying_fish(pen: Pen, t: int) -> None:
    def wing(angle: float, colour: str) -> None:
        shape = blob("60 108!, 78 62, 116 28, 156 16!, 152 46, 132 80, 98 102")
        bar = disc(62, 104, 82) - disc(62, 104, 70)
        pen.fin(turn(shape, angle, 62, 104), colour, 62, 104, (turn(bar, angle, 62, 104), "#b89af5"))

    wing(-34 - 8 * t, "#a8dcf5")
    pen.part(blob("160 120!, 190 98!, 180 122, 198 156!, 172 142"), "#3f80d9")
    pen.fin(blob("100 128!, 116 152, 142 158!, 134 140, 120 126!"), ICE, 100, 128)
    body = blob("2 106, 22 90, 64 90, 120 104, 168 118, 166 127, 114 134, 60 134, 18 124")
    pen.part(body, "#3f9cec", (band("6 124, 60 132, 116 134, 168 130", 26), "#eef9ff"))
    wing(4 + 12 * t, "#dcf6ff")
    pen.wide_eye(29, 105, 9.5)
    pen.line("6 115, 13 119, 21 119")
    pen.cheek(43, 118, 5)
