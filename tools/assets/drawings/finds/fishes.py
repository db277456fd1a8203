"""The Fish, as a fry, a clownfish and a lionfish."""

from ..colours import NAVY, WHITE
from ..pen import Pen
from ..shapes import Shape, band, blob, disc, fan, join, limb, melt, oval, turn, wag


def fish_baby(pen: Pen, t: int) -> None:
    """A fry, with its yolk sac."""
    pen.fin(blob("90 70!, 128 72, 150 84, 178 66, 192 94, 178 122, 150 106, 110 118!"), "#ffe6bd", 140, 95)
    pen.part(oval(72, 132, 32, 27), "#ffe14a")
    pen.shine("52 141, 59 148")
    pen.part(
        melt(disc(58, 88, 46), limb("76 90 34, 120 94 15, 156 95 5"), by=20),
        "#ffab5c",
        (band("96 40, 104 90, 96 130", 14), WHITE),
    )
    pen.warp(wag(16 * t, 90, 92))
    pen.small(turn(fan(88, 104, 30, -10, 40, 3), 20 * t, 88, 104), "#ffe6bd")
    pen.shine("32 62, 46 53")
    pen.wide_eye(50, 84, 19)
    pen.cheek(66, 111, 8)
    pen.line("19 106, 28 112, 38 111")


def fish_grown(pen: Pen, t: int) -> None:
    """A clownfish, as long and round-finned as in life."""

    def fin(shape: Shape, x: float, y: float) -> None:
        pen.fin(shape, "#ff9a3c", x, y, (shape - shape.buffer(-5) - disc(x, y, 16), NAVY))

    fin(blob("150 100, 172 76, 196 78, 203 100, 196 122, 172 124"), 152, 100)
    fin(blob("58 70!, 74 44, 96 44, 110 56!, 130 46, 150 60, 148 90!"), 104, 96)
    fin(blob("112 124!, 128 150, 148 142, 148 112!") | oval(78, 144, 12, 19, -30), 108, 110)
    body = blob("2 104, 24 72, 72 60, 126 72, 164 90, 164 110, 124 128, 70 140, 24 130")
    bars = band("52 56, 60 98, 50 142; 108 60, 102 100, 110 140", 15) | band("152 76, 154 124", 9)
    pen.part(body, "#ff7a26", (bars.buffer(3), NAVY), (bars, WHITE))
    pen.warp(wag(13 * t, 100, 100))
    fin(turn(blob("70 108!, 88 98, 100 110, 90 126"), 18 * t, 70, 108), 70, 108)
    pen.shine("20 85, 30 76, 40 72")
    pen.wide_eye(31, 97, 10.5)
    pen.cheek(39, 117)
    pen.line("6 113, 15 119, 25 116")


def fish_grand(pen: Pen, t: int) -> None:
    """A lionfish."""
    rust = "#d9483c"

    def plumes(x: float, y: float, length: float, angles: range, sway: float) -> None:
        quills = (
            turn(limb(f"{x} {y} 3, {x + length * 0.62} {y} 6.5, {x + length} {y + 6} 2"), a + sway, x, y)
            for a in angles
        )
        hoops = join(disc(x, y, length * s) - disc(x, y, length * s - 8) for s in (0.48, 0.7, 0.92))
        pen.small(join(quills), "#fff0e0", (hoops, rust))

    plumes(84, 100, 98, range(-122, -30, 17), 4 * t)
    pen.fin(fan(150, 106, 50, -30, 30, 4) | fan(128, 116, 40, 30, 70, 2), "#ffd9b8", 146, 106)
    body = blob("10 112, 30 82, 70 70, 120 80, 158 100, 158 112, 118 132, 70 142, 28 134")
    stripes = band(";".join(f"{x} 64, {x + 6} 104, {x} 146" for x in (56, 78, 100, 121, 141)), 10)
    pen.part(body | limb("36 84 4, 26 62 3"), "#fff0e0", (stripes | band("34 60, 38 96", 9), rust))
    pen.warp(wag(10 * t, 120, 106))
    plumes(68, 118, 76, range(22, 124, 20), -8 * t)
    pen.wide_eye(38, 102, 11)
    pen.cheek(45, 122, 5.5)
    pen.line("13 119, 22 124, 31 121")
