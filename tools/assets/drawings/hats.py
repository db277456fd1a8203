"""People's hats. The crown of a head is at y = 46, and the Frog's eyes start at y = 51, 28 to each side."""

from .colours import BLUE, CREAM, GREEN, GREY, ICE, NAVY, ORANGE, PINK, RED, WHITE, YELLOW
from .pen import Pen
from .shapes import (
    along,
    band,
    beads,
    blob,
    both,
    box,
    curve,
    disc,
    discs,
    fan,
    fluffy,
    limb,
    melt,
    move,
    oval,
    polar,
    polygon,
    rays,
    rounded,
    star,
    stretch,
    turn,
)


def bow(pen: Pen) -> None:
    loop = blob("0 36!, 18 17, 40 10, 48 28, 42 47, 20 46")
    spots = discs("36 20 4, 38 37 4, 23 26 3, 24 43 3")
    pen.part(both(loop), "#f5479b", (both(spots), WHITE))
    pen.line(both(curve("8 35, 17 34")))
    pen.part(box(-10, 25, 10, 48, 8), "#ff8fc4")


def party(pen: Pen) -> None:
    stripes = band("-30 46, 30 28; -30 30, 30 12", 7)
    pen.part(blob("-31 49!, -17 27, 3 9!, 21 27, 33 49!, 0 54"), "#27c6e0", (stripes, YELLOW))
    pen.small(beads(curve("-34 45, 0 51.5, 36 45"), 7, 6.4), WHITE)
    pen.small(fluffy(disc(4, 12, 5.5), 3.4), RED)


def pirate(pen: Pen) -> None:
    hat = blob("-58 42!, -46 24, -30 22!, -19 9, 0 4, 19 9, 30 22!, 46 24, 58 42!, 30 47, 0 55, -30 47")
    pen.part(hat, "#2c3550", (hat - move(hat, 0, 6), RED))
    pen.line("-15 35, 15 46; 15 35, -15 46", WHITE, 0.9)
    pen.flat(oval(0, 25, 11, 9.5) | box(-6, 28, 6, 38, 2), WHITE)
    pen.dots("-4.4 26 2.9, 4.4 26 2.9")


def flower(pen: Pen) -> None:
    leaf = blob("8 46!, 26 33, 50 37!, 33 49")
    pen.small(both(leaf), GREEN, (both(curve("20 43, 40 39")), "#2c9450"))
    for angle in range(0, 360, 45):
        pen.small(stretch(oval(*polar(0, 30, 18, angle), 11, 8, angle), 1.15, 0.92, 0, 30), WHITE)
    pen.small(oval(0, 30, 13, 11.5), YELLOW, (discs("-4 28 1.5, 4 26 1.5, 2 34 1.5"), ORANGE))


def bobble(pen: Pen) -> None:
    zigzag = band("-36 34!, -27 27!, -18 34!, -9 27!, 0 34!, 9 27!, 18 34!, 27 27!, 36 34", 4)
    pen.part(blob("-36 46!, -28 25, 0 17, 28 25, 36 46!"), RED, (zigzag, WHITE))
    ribs = curve(";".join(f"{x} 36, {x} 56" for x in range(-30, 31, 10)))
    pen.part(band("-35 44, 0 47, 35 44", 13), CREAM, (ribs, "#e8bf83"))
    pen.small(fluffy(disc(0, 13, 6), 3.6), WHITE)


def wizard(pen: Pen) -> None:
    pen.part(oval(0, 45, 50, 8.5), "#5b49c4")
    cone = blob("-27 44!, -16 19, 4 4, 26 6, 41 22!, 22 18!, 24 32, 29 44!, 0 49")
    pen.part(cone, "#7460e0", (star(-2, 31, 11, 5) | star(11, 13, 5, 2.4) | disc(17, 38, 2), YELLOW))
    pen.small(disc(42, 24, 4.5), YELLOW)


def top_hat(pen: Pen) -> None:
    pen.part(blob("-46 38!, -28 41, 28 41, 46 38!, 36 49, 0 54, -36 49"), "#22915a")
    crown = blob("-24 43!, -30 7!, 0 4, 30 7!, 24 43!, 0 46")
    pen.part(crown, "#33b56f", (band("-30 36, 0 39, 30 36", 13), NAVY))
    pen.small(box(-8, 30, 8, 46, 3) - box(-2, 36, 2, 40), YELLOW)
    pen.shine("-21 13, -19 24")


def snorkel(pen: Pen) -> None:
    pen.small(band("40 50, 48 36, 47 16, 53 8", 9), ORANGE, (box(36, 0, 64, 16), WHITE))
    pen.small(band("-42 47, -30 39, 30 39, 42 47", 8), NAVY)
    mask = rounded(box(-35, 17, 35, 51, 14) - oval(0, 53, 7, 12), 2)
    pen.part(mask, "#ffe14a")
    pen.small(mask.buffer(-6.5), "#86e0f7")
    pen.shine("-21 37, -14 29; 12 37, 19 29")


def crab(pen: Pen) -> None:
    pen.small(both(band("22 42, 36 42, 42 49; 24 36, 38 30, 42 22", 6)), RED)
    pen.small(both(rounded(oval(44, 16, 11, 12) - polygon("44 18, 36 0, 50 0"), 1)), RED)
    pen.part(oval(0, 39, 30, 15), RED)
    for x in (-10, 10):
        pen.wide_eye(x, 23, 8.5, -x / 10)
    pen.line("-7 39, 0 43, 7 39")
    pen.shine("-22 36, -19 33")


def octopus(pen: Pen) -> None:
    arms = limb("16 36 7, 34 44 6, 48 39 4.5, 48 29 3; 8 38 7, 15 48 5.5, 24 50 3.5")
    pen.part(melt(oval(0, 25, 27, 21), both(arms), limb("0 40 7, 0 53 4.5"), by=1), "#c07af0")
    pen.face(0, 26, 10, 4.6)
    pen.shine("-18 17, -10 11")


def viking(pen: Pen) -> None:
    pen.part(
        both(limb("26 36 9, 44 29 8, 51 17 5, 48 6 1.5")), CREAM, (both(curve("40 20, 50 36")), "#dcae70")
    )
    pen.part(blob("-34 46!, -26 23, 0 13, 26 23, 34 46!"), GREY, (box(-5, 0, 5, 50), "#dfe8f1"))
    pen.part(band("-33 44, 0 48, 33 44", 11), "#c98c4a")
    pen.flat(beads(curve("-36 43, 0 47.5, 36 43"), 5, 2.1), CREAM)
    pen.shine("-22 31, -15 24")


def unicorn(pen: Pen) -> None:
    twists = curve("-14 36, 14 28; -14 25, 14 17")
    pen.part(rounded(polygon("-15 46, 0 0, 15 46"), 1.6), "#ffe27a", (twists, ORANGE))
    curls = ((-30, 42, "#7fd6f5"), (30, 42, "#7fe0a8"), (-16, 44, "#b89af5"), (16, 44, "#ffb070"))
    for x, y, colour in (*curls, (0, 47, PINK)):
        pen.small(fluffy(disc(x, y, 5), 4), colour)
        pen.dots(f"{x} {y} 2.2", WHITE)
    pen.small(star(-27, 17, 9, 3.6, 4) | star(26, 14, 7, 3, 4), WHITE)


def pineapple(pen: Pen) -> None:
    for angle in (-68, 68, -34, 34, 0):
        pen.small(turn(blob("0 30!, -7 16, 0 3!, 7 16"), angle, 0, 28), GREEN)
    lattice = both(curve(";".join(f"{x} 18, {x + 38} 56" for x in range(-56, 30, 16))))
    pen.part(blob("-33 47!, -26 29, 0 22, 26 29, 33 47!, 0 54"), "#ffb52e", (lattice, "#d97a1e"))


def whale(pen: Pen) -> None:
    pen.small(melt(both(limb("-12 24 2, -9 11 3, -1 8 4.5"), -12), by=1), ICE)
    flukes = blob("41 28!, 30 21, 29 11!, 41 17!, 53 10!, 53 21")
    body = melt(blob("-40 42, -32 25, -10 21, 14 31, 30 35, 38 24, 45 27, 36 46, 0 53, -28 51"), flukes, by=2)
    pen.part(body, BLUE, (oval(-16, 55, 36, 11), ICE))
    pen.eye(-19, 35, 4.2)
    pen.cheek(-9, 40, 4)


def tiara(pen: Pen) -> None:
    pen.small(both(rounded(star(31, 35, 14, 6.5), 1)), ORANGE)
    pen.part(fan(0, 47, 40, -124, -56, 5), "#ffc2dc", (rays(0, 47, 12, 33, (-115, -98, -82, -65)), "#f078aa"))
    for x, y in along(curve("-41 43, 0 50, 41 43"), 8):
        pen.small(disc(x, y, 5.4), WHITE)


HATS = (bow, party, pirate, flower, bobble, wizard, top_hat)
HATS += (snorkel, crab, octopus, viking, unicorn, pineapple, whale, tiara)
