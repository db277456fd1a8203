"""The Butterfly, as a caterpillar, a monarch and a swallowtail."""

from ..colours import CREAM, LIME, NAVY, ORANGE, PINK, RED, WHITE
from ..pen import Pen
from ..shapes import (
    Shape,
    band,
    beads,
    blob,
    both,
    curve,
    disc,
    discs,
    limb,
    melt,
    move,
    oval,
    rays,
    rounded,
    stretch,
    turn,
)


def butterfly_baby(pen: Pen, t: int) -> None:
    """A caterpillar."""
    rings = ((180 - 5 * t, 138, 16), (158 - 3 * t, 128 - 6 * t, 19), (132, 112 - 12 * t, 21))
    rings += ((104, 122 - 7 * t, 22), (78, 134, 22), (56, 116, 21))
    for number, (x, y, r) in enumerate(rings):
        pen.small(limb(f"{x} {y} 6, {x - 1} {y + r + 6} 6, {x - 5} {y + r + 7} 6"), ORANGE)
        pen.part(disc(x, y, r), ("#6ccb5a", LIME)[number % 2], (disc(x + 6, y - r * 0.4, 5.5), "#ffe65c"))
    pen.line(f"34 54, 28 38, {18 + 3 * t} 30; 58 54, 64 38, {74 + 3 * t} 30", width=1)
    pen.small(disc(18 + 3 * t, 29, 7) | disc(74 + 3 * t, 29, 7), PINK)
    pen.part(oval(45, 80, 35, 31), LIME)
    pen.shine("22 66, 33 58")
    pen.face(42, 78, 14, 6.5, laughing=True)


def butterfly_grown(pen: Pen, t: int) -> None:
    """A monarch, from the side."""

    def wing(shape: Shape, spots: str, colour: str) -> None:
        cells = shape.buffer(-11) - rays(78, 126, 0, 200, range(-108, 30, 19)).buffer(1.6)
        parts = shape, rounded(cells, 1.5), beads(shape.buffer(-6.2).exterior, 20, 2.3) - blob(spots)
        edge, cells, dots = (turn(stretch(p, 1, 1 - 0.24 * abs(t), 78, 126), 12 * t, 78, 126) for p in parts)
        pen.part(edge, NAVY, (cells, colour), (dots, WHITE))

    root = "40 130, 70 84, 112 110, 100 150"
    wing(blob("74 124!, 44 74, 42 24, 66 22, 94 70"), root, "#f0742a")
    wing(blob("80 126!, 124 84, 168 80, 180 108, 160 134, 120 138"), root, "#ffab3c")
    wing(blob("76 126!, 76 66, 104 18, 134 12, 146 46, 136 88"), root, ORANGE)
    pen.line("70 142, 64 156, 54 160; 84 146, 82 160, 73 166; 98 150, 100 163, 92 170")
    pen.part(
        limb("64 130 13, 92 138 13, 134 152 7"),
        "#56608a",
        (discs("86 136 2.4, 102 141 2.4, 117 146 2"), WHITE),
    )
    pen.line("38 108, 28 88, 18 82; 30 112, 16 102, 6 102")
    pen.dots("17 81 4.5, 5 102 4.5")
    pen.part(disc(44, 126, 23), CREAM)
    pen.face(41, 123, 9, 4.4)


def butterfly_grand(pen: Pen, t: int) -> None:
    """A swallowtail."""

    def flapped(shape: Shape) -> Shape:
        return both(stretch(shape, (1, 0.84, 0.66)[t], 1))

    hind = blob("4 88!, 50 90, 72 112, 66 138, 40 156, 14 140")
    tailed = melt(hind | beads(curve("68 108, 62 136, 22 146"), 5, 9), limb("46 148 7, 56 174 4, 64 190 7"))
    moons = beads(curve("65 108, 58 132, 36 146"), 3, 6)
    spots = (flapped(moons), "#5cb8ff"), (flapped(disc(25, 140, 7)), RED)
    pen.part(flapped(tailed), NAVY, (flapped(oval(28, 110, 27, 17, 40)), "#ffe05c"), *spots)
    fore = blob("4 78!, 30 38, 70 16, 102 16, 94 52, 76 90, 40 98, 4 94!")
    cells = rounded(
        fore.buffer(-5)
        & move(fore, -18, 0) - band("30 30, 34 66; 52 20, 52 52; 0 92, 90 42; 0 92, 90 72", 5),
        2,
    )
    dots = beads(curve("93 18, 85 52, 68 88"), 5, 3.6)
    pen.part(flapped(fore), NAVY, (flapped(cells | dots), "#ffe05c"))
    pen.part(
        limb("0 78 10, 0 104 10, 0 138 5"),
        "#fff0a8",
        (curve("-9 98, 9 98; -9 110, 9 110; -9 122, 9 122"), NAVY),
    )
    pen.line(both(curve("5 46, 10 26, 20 14")))
    pen.dots("-20 13 4, 20 13 4")
    pen.part(disc(0, 61, 19), CREAM)
    pen.face(0, 59, 7.5, 3.8)
