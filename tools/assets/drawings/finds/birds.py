"""Birds."""

from ..colours import GREY, ICE, NAVY, ORANGE, PINK, RED, TEAL, WHITE, YELLOW
from ..pen import Pen
from ..shapes import (
    Shape,
    band,
    bend,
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
    polygon,
    rounded,
    stretch,
    turn,
)


def flamingo_baby(pen: Pen, t: int) -> None:
    """A grey chick."""
    down = "#d9dee8"
    for x, lift in ((96, max(t, 0)), (124, max(-t, 0))):
        pen.small(turn(band(f"{x} 146, {x} 188!, {x - 16} 190", 10), 22 * lift, x, 150), "#f5a0a8")
    body = melt(fluffy(oval(112, 126, 44, 30), 8), limb("84 110 17, 78 70 13; 146 116 12, 168 100 6"))
    tuft = limb("76 30 5, 74 8 4; 82 30 5, 90 12 4; 70 30 5, 61 15 3.5")
    pen.part(melt(body, disc(76, 52, 32), tuft, by=1.5), down, (fluffy(oval(88, 134, 18, 20), 7), WHITE))
    wing = limb("108 120 13, 138 118 7; 108 122 13, 134 132 6")
    pen.small(turn(wing, -22 * t, 104, 120), GREY)
    pen.small(blob("50 50!, 32 54, 20 70!, 36 70, 52 68!"), "#f5a0a8", (box(10, 50, 31, 80), NAVY))
    pen.eye(68, 50, 8.5)
    pen.cheek(82, 66, 8)


def _flamingo_head(pen: Pen, x: float, y: float, beak: str) -> None:
    bill = blob("-10 -7!, -26 -2, -30 18!, -19 9, -8 8!")
    pen.small(move(bill, x, y), beak, (move(disc(-34, 14, 14), x, y), NAVY))
    pen.eye(x - 1, y - 3, 4.4)
    pen.cheek(x + 6, y + 5, 4.4)


def _wing(x: float, y: float, angle: float, length: float) -> tuple[Shape, Shape]:
    """Raised straight up, then turned: the whole wing, and the part that is not flight feathers."""
    arm = blob("-16 4!, -22 -40, -4 -76, 14 -84, 16 -44, 20 4!")
    quills = limb(
        "0 -70 8, 26 -98 5; 0 -60 9, 38 -80 6; 0 -46 9, 42 -60 7; 0 -30 9, 42 -40 7; "
        "0 -14 9, 38 -20 7; 0 -4 9, 30 -3 7"
    )
    scale = length / 100
    whole, arm = (
        turn(move(stretch(s, abs(scale), scale), x, y), angle, x, y) for s in (arm | quills, fluffy(arm, 7))
    )
    return whole, arm


def flamingo_grown(pen: Pen, t: int) -> None:
    """In flight."""
    far, arm = _wing(104, 104, -26 - 14 * t, 78 - 8 * abs(t))
    pen.part(far, NAVY, (arm, "#f0588f"))
    pen.small(
        band(
            f"140 118, 176 126, 210 {124 + 3 * t}!, 216 {132 + 3 * t}; "
            f"136 124, 170 137, 202 {142 + 3 * t}!, 206 151",
            6,
        ),
        "#ff77a8",
    )
    neck = limb("90 116 11, 66 120 7, 48 110 7, 34 98 8")
    pen.part(melt(blob("80 116, 108 98, 138 102, 166 108!, 140 128, 108 134"), neck, disc(30, 94, 16)), PINK)
    near, arm = _wing(114, 112, 8 + 26 * t, 92 - 10 * abs(t))
    pen.part(near, NAVY, (arm, "#ff6b9d"))
    _flamingo_head(pen, 29, 94, "#ffe0e8")


def flamingo_grand(pen: Pen, t: int) -> None:
    """An Andean flamingo, dancing."""
    wing, arm = _wing(14, 112, 52 + 12 * t, 92)
    pen.part(both(wing), NAVY, (both(arm), "#ff9cc0"), (both(arm & disc(10, 112, 44)), "#f5508f"))
    pen.small(band("-6 130, -6 204!, -22 206", 6.5), YELLOW)
    pen.small(
        band(f"8 130, {36 + 5 * t} 158!, {4 + 6 * t} {174 + 3 * t}!, {6 + 6 * t} {185 + 3 * t}", 6.5), YELLOW
    )
    neck = limb("-6 104 13, -14 80 8, 6 54 7, 8 28 8, -4 20 9")
    body = melt(oval(0, 116, 25, 28), neck, disc(-7, 22, 16))
    pen.part(body, "#ffd0e0", (fluffy(oval(-8, 88, 24, 20), 5), "#f56aa6"))
    pen.line("-11 122, -6 127, -1 122; 4 126, 9 131, 14 126", "#f56aa6", 0.7)
    _flamingo_head(pen, -8, 22, "#ffe65c")


def kingfisher(pen: Pen, t: int) -> None:
    blue = "#22a8dc"

    def wing(x: float, angle: float, colour: str) -> None:
        quills = limb(
            f"{x} 98 14, {x - 4} 56 13, {x + 12} 18 5; {x} 90 12, {x + 28} 28 7; "
            f"{x} 94 12, {x + 40} 46 7; {x} 98 12, {x + 44} 68 7"
        )
        spots = discs(f"{x} 70 2.4, {x + 12} 78 2.4, {x + 10} 60 2.4, {x + 22} 68 2.4")
        pen.part(turn(quills, angle, x, 98), colour, (turn(spots, angle, x, 98), ICE))

    wing(104, -16 - 12 * t, "#1f78b8")
    pen.part(fan(148, 122, 46, 2, 28, 3), "#1f78b8")
    pen.small(band("118 136, 126 152; 130 134, 140 148", 6), RED)
    pen.small(
        rounded(polygon("52 84, -6 106, 56 104"), 1), "#4a5878", (polygon("-6 106, 56 96, 56 110"), ORANGE)
    )
    body = melt(disc(70, 90, 29), oval(112, 114, 46, 27, 18), by=10)
    cheek = (band("50 90, 84 92", 12), ORANGE), (oval(92, 97, 9, 6, 30) | oval(56, 110, 14, 8, 30), WHITE)
    pen.part(
        body,
        blue,
        (oval(102, 134, 48, 21, 18), ORANGE),
        *cheek,
        (discs("62 70 1.8, 72 68 1.8, 80 74 1.8"), ICE),
    )
    wing(114, 18 + 28 * t, blue)
    pen.eye(65, 88, 6.5)


def swan(pen: Pen, t: int) -> None:
    """A mute swan, with a cygnet aboard."""
    neck = limb("58 138 22, 44 108 13, 62 66 10, 62 32 11, 44 24 13")
    body = blob("36 140, 70 118, 140 122, 196 104!, 178 150, 130 170, 62 168")
    pen.part(melt(neck, body, oval(42, 28, 19, 17), by=7), WHITE)
    pen.small(blob("28 24!, 16 38, 4 50!, 22 48, 36 40!"), ORANGE, (disc(32, 27, 9), NAVY))
    pen.eye(42, 26, 4.6)
    pen.cheek(51, 35, 4.6)
    pen.small(polygon("88 90, 74 96, 88 100"), "#66738f")
    pen.part(melt(disc(99, 93, 14), oval(108, 116, 18, 14)), "#cfd6e3")
    pen.eye(96, 91, 3.6)
    wing = limb(
        "96 138 20, 132 118 16, 160 82 6; 100 140 18, 146 126 13, 174 102 6; "
        "104 144 16, 146 142 11, 172 126 6"
    )
    quills = curve("124 130, 148 118, 160 102; 126 144, 150 136, 162 124")
    pen.part(bend(wing, -10 * t, 90, 140), WHITE, (bend(quills, -10 * t, 90, 140), "#b8c8e0"))


def pelican(pen: Pen, t: int) -> None:
    """With a passenger in its pouch."""
    body = blob("84 138, 112 112, 160 116, 204 108!, 188 150, 150 170, 104 168")
    neck = limb("110 134 22, 116 96 13, 112 56 15; 116 34 5, 134 24 3; 118 42 5, 138 38 3")
    pen.part(melt(body, neck, disc(104, 48, 23), by=3), WHITE, (disc(110, 26, 17), "#fff0a8"))
    tail = rounded(polygon("36 62, 52 46, 54 68"), 1)
    pen.small(move(oval(24, 62, 17, 12, 10) | tail, 0, -3 * t), TEAL)
    pen.eye(17, 59 - 3 * t, 3.6)
    pen.part(
        blob(f"4 72!, 50 70, 94 58!, 96 88, 70 {116 + 2 * t}, 32 106"),
        "#ffc04a",
        (curve("34 88, 60 98, 82 84"), ORANGE),
    )
    pen.small(turn(limb("88 52 8, 44 50 5.5, 4 52 4, 1 58 2.5"), 22 + 4 * t, 90, 54), ORANGE)
    pen.eye(104, 44, 5.5)
    pen.cheek(112, 57, 5)
    wing = blob(
        "114 136, 134 122, 166 122, 194 112!, 184 132!, 188 134!, 174 146!, 176 149!, 146 158, 122 152"
    )
    pen.part(turn(wing, -10 * t, 128, 140), "#e6edf7", (turn(disc(200, 142, 34), -10 * t, 128, 140), NAVY))
