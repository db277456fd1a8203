"""The boats that are won. Each faces right, about the middle of its waterline, and has a back and a front."""

from .colours import BROWN, CREAM, GREEN, GREY, ICE, NAVY, PINK, RED, WHITE, YELLOW
from .pen import Pen
from .shapes import band, beads, blob, both, box, curve, disc, discs, fan, limb, melt, oval, polygon, rounded


def watermelon(back: Pen, front: Pen) -> None:
    back.small(
        band("128 -90, 146 -176!, 172 -186", 11),
        WHITE,
        (band("120 -120, 160 -130; 120 -150, 160 -160", 10), RED),
    )
    back.part(oval(0, -90, 168, 22), "#e8435a")
    half = blob("-172 -92!, 0 -72, 172 -92!, 146 -32, 84 6, 0 12, -84 6, -146 -32")
    flesh = blob("-146 -100!, 146 -100!, 124 -46, 74 -18, 0 -12, -74 -18, -124 -46")
    seeds = both(oval(116, -68, 4, 7.5, -35) | oval(88, -48, 4, 7.5, -20) | oval(62, -62, 4, 7.5, -12))
    stripes = both(band("150 -70, 170 -60; 120 -36, 140 -16; 76 -14, 86 12; 26 -10, 28 16", 13))
    rind = (stripes, "#26894a"), (flesh.buffer(8), "#e6f9c8")
    front.part(half, GREEN, *rind, (flesh, "#ff6674"), (seeds, NAVY))


def flamingo(back: Pen, front: Pen) -> None:
    back.part(fan(-128, -66, 72, -128, -84, 3), "#ff77a8")
    back.part(oval(0, -72, 150, 30), PINK, (oval(0, -66, 110, 18), "#d9558c"))
    back.part(melt(limb("128 -54 26, 150 -90 19, 132 -136 15, 130 -172 18"), oval(136, -178, 27, 24)), PINK)
    beak = blob("156 -190!, 176 -182, 181 -152!, 168 -164, 152 -165!")
    back.small(beak, CREAM, (box(160, -170, 190, -140), NAVY))
    back.eye(138, -183, 7.5)
    back.cheek(132, -167, 8)
    front.part(limb("-128 -46 40, -70 -32 41, 0 -29 41, 70 -32 41, 130 -44 38"), PINK)
    wing = melt(limb("-84 -38 20, -136 -58 9; -84 -34 20, -138 -38 9; -84 -30 17, -128 -19 8"), by=1)
    front.small(wing, "#ff6ba1")
    front.shine("40 -58, 78 -61, 106 -68")


def submarine(back: Pen, front: Pen) -> None:
    back.part(band("116 -60, 116 -160, 126 -174, 146 -174", 19), GREY)
    back.small(oval(154, -174, 9, 17), ICE)
    back.part(oval(0, -88, 92, 16), NAVY)
    front.small(oval(-169, -58, 10, 21, -10) | oval(-169, -18, 10, 21, 10), RED)
    front.part(rounded(polygon("-96 -60, -124 -104, -150 -104, -146 -40"), 6), RED)
    hull = blob("-170 -38, -130 -64, -60 -78, 70 -80, 150 -70, 178 -36, 148 0, 60 12, -60 10, -130 -12")
    front.part(
        hull,
        YELLOW,
        (disc(232, -36, 78), RED),
        (beads(curve("-120 -20, -60 -2, 60 1, 140 -10"), 12, 2.6), "#d98a1e"),
    )
    front.part(band("-88 -84, 0 -74, 88 -84", 16), RED)
    for x, r in ((116, 22), (-108, 16)):
        front.small(disc(x, -39, r), WHITE)
        front.small(disc(x, -39, r - 7), "#6fd0f0")
    front.shine("110 -42, 116 -47")


def galleon(back: Pen, front: Pen) -> None:
    back.small(band("124 -80, 124 -232", 9), BROWN)
    back.small(blob("126 -236!, 150 -238, 178 -226!, 150 -220, 126 -214!"), RED)
    sail = blob("100 -206!, 162 -206!, 178 -166, 166 -122!, 134 -128, 102 -122!, 110 -166")
    back.part(sail, WHITE, (band("122 -210, 132 -166, 124 -120; 150 -210, 162 -166, 152 -120", 13), RED))
    back.part(oval(0, -84, 150, 20), "#5e3a24")
    deck = "-172 -112!, -108 -108!, -102 -80!, 0 -68, 110 -80, 176 -104!"
    planks = curve("-170 -34, 0 -16, 170 -34; -170 -82, -110 -78")
    hull = blob(f"{deck}, 152 -36, 108 8!, -120 8!, -158 -40")
    front.part(hull, "#9a6238", (planks, "#6e4326"), (band("-170 -56, 0 -42, 110 -52, 176 -72", 20), NAVY))
    front.part(band(deck, 12), YELLOW)
    front.small(discs("-130 -52 10, -94 -49 10, 94 -50 10, 130 -58 10"), YELLOW)
    front.dots("-130 -52 4.5, -94 -49 4.5, 94 -50 4.5, 130 -58 4.5")


BOATS = (watermelon, flamingo, submarine, galleon)
