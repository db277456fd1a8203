"""What was built, and has sunk or stands in the water. A thing's origin is where it meets the floor."""

from tools.assets.waters.land import Tones
from tools.assets.waters.svg import at, blend, box, discs, ellipse, oval, path, stroke

GOLD = "#ffd65a"


def _arch(x: float, y: float, w: float, h: float) -> str:
    return f"M{x - w / 2} {y}v{w / 2 - h}a{w / 2} {w / 2} 0 0 1 {w} 0v{h - w / 2}Z"


def tower(w: float, h: float, tones: Tones, roof: str) -> str:
    dark, mid, light = tones
    dome = f"M{-w * 0.56} 0Q{-w * 0.8} {-w * 0.6} 0 {-w * 1.15}Q{w * 0.8} {-w * 0.6} {w * 0.56} 0Z"
    rib = f"M{-w * 0.2} 0Q{-w * 0.36} {-w * 0.6} 0 {-w * 1.15}Q{w * 0.36} {-w * 0.6} {w * 0.2} 0Z"
    top = path(dome, roof) + path(rib, blend(roof, "#ffffff", 0.22)) + oval(0, -w * 1.2, 9, 9, light)
    windows = "".join(_arch(0, -up, w * 0.3, w * 0.5) for up in range(int(h - w * 0.85), 90, -120))
    return (
        box(-w / 2, -h, w, h, mid)
        + box(w * 0.24, -h, w * 0.26, h, blend(mid, dark, 0.5))
        + at(0, -h, top + box(-w * 0.62, -8, w * 1.24, 20, light, 10))
        + path(windows, "#ffe9a8aa")
    )


def palace(tones: Tones, roof: str) -> str:
    dark, mid, light = tones
    wall = box(-380, -170, 760, 170, blend(mid, dark, 0.35))
    wall += "".join(box(x, -194, 30, 30, blend(mid, dark, 0.35), 6) for x in range(-370, 370, 50))
    wall += path("".join(_arch(x, -30, 50, 100) for x in (-270, 270)), dark)
    sizes = ((-380, 84, 220), (380, 84, 240), (-160, 96, 320), (160, 96, 300), (0, 150, 370))
    towers = "".join(at(x, 0, tower(w, h, tones, roof)) for x, w, h in sizes)
    return wall + towers + path(_arch(0, 0, 124, 190), light) + path(_arch(0, 0, 96, 174), dark)


def column(h: float, tones: Tones) -> str:
    dark, mid, light = tones
    flutes = stroke("".join(f"M{x} -36V{16 - h}" for x in (-20, 0, 20)), dark, 6)
    cap = box(-56, -h - 24, 112, 26, light, 8) + discs(((-52, -h, 20), (52, -h, 20)), light)
    curls = stroke(ellipse(-52, -h, 9, 9) + ellipse(52, -h, 9, 9), dark, 4)
    return box(-38, -h, 76, h, mid) + flutes + box(-54, -26, 108, 30, light, 8) + cap + curls


def wreck(tones: Tones) -> str:
    dark, mid, light = tones
    masts = stroke("M-90-170V-560M-210-480H30M170-170V-380l14-22M-380-230L-540-310", dark, 18)
    sail = path(
        "M-204-472H24Q44-380 10-300L-24-340L-56-290L-100-350L-140-304L-190-330Q-170-400-204-472Z", light
    )
    ropes = stroke("M-90-550L-520-300M-90-550L170-370L340-290", dark, 4)
    hull = path("M-410-240Q-200-170 200-190V-290H400Q400-80 290 20H-220Q-370-60-410-240Z", mid)
    planks = "M-388-170Q-100-100 388-140M-340-90Q-60-30 356-66M200-226H398"
    rail = stroke("M-410-240Q-200-170 200-190V-290H404", light, 14)
    ports = [(x, -132 - abs(x) / 22, 21) for x in (-230, -110, 10)] + [(x, -256, 14) for x in (250, 300, 350)]
    hole = path("M110 10L96-50L130-70L146-118L190-90L230-108L236-50L262 10Z", dark)
    rims = discs([(x, y, r + 6) for x, y, r in ports], dark)
    return (
        masts + ropes + sail + hull + stroke(planks, dark, 5) + rail + hole + rims + discs(ports, "#ffe9a8aa")
    )


def chest() -> str:
    lid = path("M-74-74L-84-140Q0-190 84-140L74-74Z", "#7a4630") + path(
        "M-62-78L-69-132Q0-170 69-132L62-78Z", "#4e2c26"
    )
    coins = [(x, -80 - (60 - abs(x)) / 3, 15) for x in range(-56, 57, 16)]
    spilt = discs(((-112, 2, 15), (-96, 12, 15), (108, 8, 15), (140, 0, 13)), GOLD, 0.45)
    bands = "".join(box(x, -78, 16, 82, "#e8ae3c", 3) for x in (-62, 46))
    gems = discs(((-20, -100, 9), (30, -92, 8)), "#ff7a9c") + discs(((6, -108, 8),), "#8ff0e8")
    body = box(-80, -78, 160, 82, "#a2623a", 10) + bands + box(-14, -70, 28, 32, GOLD, 7)
    return lid + discs(coins, GOLD) + gems + body + spilt


def anchor(colour: str) -> str:
    d = "M0-10V-200M-50-166H50M-92-70Q-70-4 0-4Q70-4 92-70M-102-44L-92-74L-64-60M102-44L92-74L64-60"
    return stroke(d + ellipse(0, -222, 20, 20), colour, 17)
