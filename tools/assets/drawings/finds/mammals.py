"""Seals and whales."""

from ..colours import ICE, NAVY, WHITE
from ..pen import Pen
from ..shapes import Shape, band, beads, blob, both, curve, disc, discs, fan, limb, melt, oval, turn, wag
from .parts import flukes


def _muzzle(pen: Pen, x: float, y: float, r: float, colour: str) -> None:
    pen.flat(both(oval(x + r * 0.8, y, r * 1.15, r * 0.9), x), colour)
    pen.line(
        both(curve(f"{x} {y - r * 0.3}, {x + r * 0.6} {y + r * 0.75}, {x + r * 1.4} {y + r * 0.4}"), x),
        width=0.6,
    )
    whiskers = (
        f"{x + r * 2.3} {y + r * 0.3}, {x + r * 3.6} {y + r * 0.2}; "
        f"{x + r * 2.1} {y + r}, {x + r * 3.3} {y + r * 1.5}"
    )
    pen.line(both(curve(whiskers), x), width=0.4)
    pen.flat(oval(x, y - r * 0.5, r * 0.75, r * 0.52), NAVY)


def seal_baby(pen: Pen, t: int) -> None:
    """A harp seal pup, in its white coat."""
    pen.part(turn(limb("166 116 9, 170 82 11; 168 118 9, 194 98 11"), 14 * t, 164, 120), "#e3ebf7")
    pen.part(oval(34, 148, 20, 10, -15), "#e3ebf7")
    tuft = limb("50 60 6, 44 50 3; 60 60 6, 60 45 3; 68 60 6, 75 50 3")
    pen.part(melt(oval(60, 100, 50, 45), limb("76 118 35, 122 124 30, 166 120 12"), tuft, by=3), WHITE)
    pen.small(turn(oval(108, 146, 21, 11, 25), -20 * t, 94, 138), "#e3ebf7")
    pen.line("118 108, 124 112; 132 110, 138 114", "#b8c8e0")
    for x in (36, 78):
        pen.eye(x, 96, 10)
    pen.cheek(94, 106, 6)
    _muzzle(pen, 56, 114, 8, "#e3ebf7")


def seal_grown(pen: Pen, t: int) -> None:
    """A harbour seal, swimming."""
    coat, dark = "#a3b4cc", "#74869f"
    pen.part(fan(172, 88, 38, -66, -38, 3) | fan(172, 88, 38, -2, 26, 3), dark)
    pen.small(turn(oval(58, 132, 10, 20, 15), -16 * t, 60, 116), dark)
    body = melt(disc(34, 82, 30), limb("48 92 27, 92 108 33, 140 104 21, 174 87 8"), by=14)
    spots = discs("84 88 4, 100 96 3, 112 86 3.5, 126 98 4, 144 92 3, 70 80 2.5, 156 96 2")
    pen.part(body, coat, (band("34 120, 88 141, 140 128, 176 102", 30), "#e6edf7"), (spots, dark))
    pen.warp(wag(15 * t, 110, 104))
    pen.small(turn(melt(limb("84 116 9, 100 134 9"), fan(92, 124, 30, 32, 72, 3)), 18 * t, 84, 116), dark)
    pen.shine("16 66, 26 59")
    for x in (18, 44):
        pen.eye(x, 78, 6)
    pen.cheek(54, 89, 5)
    _muzzle(pen, 29, 92, 6, WHITE)


def seal_grand(pen: Pen, t: int) -> None:
    """A walrus."""
    hide, dark = "#c48f70", "#9c664f"
    pen.part(turn(fan(176, 150, 40, -84, -56, 2) | fan(176, 150, 40, -24, 4, 2), 12 * t, 176, 152), dark)
    pen.part(melt(fan(72, 164, 40, 166, 192, 3), limb("76 140 13, 66 164 10")), dark)
    body = melt(disc(58, 48, 38), oval(104, 116, 50, 56), limb("120 130 42, 154 146 26, 178 152 12"), by=22)
    folds = curve("106 62, 110 78, 102 92; 128 84, 132 100, 127 112; 66 122, 78 132, 94 132")
    pen.part(body, hide, (oval(76, 134, 26, 38), "#e0b494"), (folds, dark))
    flipper = melt(limb("120 134 14, 124 162 11"), fan(120, 163, 42, -4, 20, 3))
    pen.leg(turn(flipper, -12 * t - 4, 120, 136), hide, disc(120, 122, 19))
    pen.small(limb("20 74 6.5, 11 104 5.5, 12 136 1.5; 50 76 6.5, 39 106 5.5, 38 138 1.5"), "#fffaf0")
    pen.part(both(oval(21, 68, 20, 16, -10), 37), "#f5d9b8")
    pen.flat(both(discs("12 66 1.5, 20 73 1.5, 11 75 1.5, 22 64 1.5"), 37), dark)
    pen.flat(oval(37, 55, 8, 5.5), NAVY)
    pen.line("30 28, 35 24, 41 24; 60 25, 67 25, 73 29", WHITE, 1.3)
    for x in (36, 65):
        pen.eye(x, 38, 6)
    pen.cheek(80, 52, 7)


def whale_baby(pen: Pen, t: int) -> None:
    """A calf, blowing its first bubble."""
    skin = "#86c4f7"
    body = melt(
        oval(66, 110, 58, 50), limb("90 116 36, 136 118 18, 160 108 9"), flukes(162, 106, 1, -25), by=6
    )
    pen.part(
        body, skin, (oval(56, 164, 66, 34), "#eaf7ff"), (discs("92 80 4, 104 92 3, 88 94 2.5"), "#c4e6ff")
    )
    pen.warp(wag(20 * t, 116, 116))
    pen.small(turn(oval(94, 146, 20, 11, 45), -22 * t, 84, 134), "#5ca4ec")
    pen.small(disc(60, 46 - 2 * t, 15 + 2 * t), ICE)
    pen.flat(disc(55, 41 - 3 * t, 3.5), WHITE)
    pen.shine("24 90, 34 77, 48 71")
    pen.eye(52, 106, 10)
    pen.cheek(70, 121, 8)
    pen.line("14 122, 28 130, 42 126")


def whale_grown(pen: Pen, t: int) -> None:
    """A humpback, with its long white flippers."""
    skin = "#5c80d4"

    def flipper(x: float, angle: float) -> Shape:
        blade = limb(f"{x} 112 8, {x + 30} 112 10, {x + 68} 106 3.5") | beads(
            curve(f"{x + 12} 118, {x + 34} 119, {x + 62} 110"), 5, 4
        )
        return turn(blade, angle, x, 112)

    pen.small(flipper(52, 104 - 10 * t), "#b8cdf0")
    trunk = blob("0 84, 24 64, 76 56, 124 66, 158 90, 178 100, 172 110, 130 116, 80 128, 30 118")
    knobs = discs("12 71 4, 24 65 4, 37 61 4") | blob("108 64!, 130 52!, 132 74!")
    throat = blob("-4 88!, 30 96, 62 96, 100 116, 110 136!, 10 136!")
    pleats = curve("14 100, 40 108, 76 110; 26 112, 52 118, 88 120")
    pen.part(
        melt(trunk, knobs, flukes(176, 105, 0.95, 18), by=2), skin, (throat, "#eaf3ff"), (pleats, "#9cb8e6")
    )
    pen.warp(wag(15 * t, 120, 94))
    pen.part(flipper(78, 58 + 14 * t), "#f5f9ff", (disc(78, 112, 15), skin))
    pen.line("1 88, 28 96, 50 95, 57 89")
    pen.wide_eye(60, 78, 9)
    pen.cheek(75, 91, 5)
    pen.shine("50 66, 70 63, 88 64")


def whale_grand(pen: Pen, t: int) -> None:
    """A blue whale, spouting."""
    skin = "#5c9ce0"
    jet = limb(f"52 78 3, 54 {52 - 3 * t} 4, 66 {36 - 4 * t} 6.5, {80 + 2 * t} {42 - 3 * t} 8")
    pen.small(melt(both(jet, 52), limb(f"52 70 3, 52 {22 - 5 * t} 7"), by=1), "#e6faff")
    trunk = blob("-8 104, 8 80, 56 70, 120 80, 162 92, 184 72, 195 76, 178 118, 126 142, 62 150, 10 134")
    throat = blob("-12 108!, 24 116, 60 114, 110 128, 150 142!, 0 170!")
    pleats = curve("8 122, 44 127, 100 131; 24 134, 56 139, 104 139")
    mottle = discs("88 88 3, 102 98 2.4, 114 90 3.4, 128 104 2.8, 142 98 2, 156 108 2.4, 96 108 2, 118 114 2")
    body = melt(trunk, blob("136 90!, 154 76!, 156 96!"), flukes(190, 72, 1.05, -72), by=2)
    pen.part(body, skin, (throat, "#e0f2fa"), (pleats, "#94bfe0"), (mottle, "#b8dcf5"))
    pen.warp(wag(12 * t, 130, 106))
    pen.small(turn(limb("78 126 8, 94 144 8, 114 156 2"), 12 * t, 78, 126), "#4a82cc")
    pen.line("-7 108, 22 116, 44 115, 52 109")
    pen.eye(56, 99, 6)
    pen.cheek(69, 109)
    pen.shine("10 90, 22 82, 38 79")
