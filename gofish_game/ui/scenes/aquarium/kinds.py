"""How large each find is, where it lives, and how it moves."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from .layout import Zone


class Trick(Enum):
    """What it does when it is pressed or fed."""

    ROLL = auto()
    JUMP = auto()
    PUFF = auto()
    WAG = auto()


class Gait(NamedTuple):
    trick: Trick
    surge: float = 0  # how much of its speed comes in bursts, one to a stroke: from 0 to 1
    bob: float = 0  # how far it rises and falls with each stroke
    hop: float = 0  # how high it leaves the ground
    rest: float = 0  # about how many seconds it stays between trips
    roam: tuple[float, float] = (340, 60)  # how far it goes from home: across, and up or down
    backwards: bool = False


GLIDE = Gait(Trick.ROLL, bob=4, roam=(460, 50))
CRUISE = Gait(Trick.WAG, surge=0.2, bob=9, roam=(520, 30))
ROW = Gait(Trick.ROLL, surge=0.7, bob=6, rest=1)
DART = Gait(Trick.ROLL, surge=0.3, rest=2.4, roam=(220, 90))
WRIGGLE = Gait(Trick.WAG, bob=12, rest=0.8, roam=(300, 80))
BOUND = Gait(Trick.ROLL, bob=46, roam=(520, 10))
PULSE = Gait(Trick.PUFF, surge=1, bob=10, roam=(90, 130))
HOVER = Gait(Trick.WAG, bob=7, rest=3, roam=(90, 100))
BUMBLE = Gait(Trick.PUFF, bob=5, rest=1.6, roam=(170, 80))
JET = Gait(Trick.PUFF, surge=1, rest=2.2, roam=(280, 90), backwards=True)
FLUTTER = Gait(Trick.ROLL, surge=0.5, bob=16, rest=0.4)
PADDLE = Gait(Trick.WAG, surge=0.3, bob=3, rest=2.5)
SCUTTLE = Gait(Trick.JUMP, hop=4, rest=2.2, roam=(200, 0))
STRIDE = Gait(Trick.JUMP, hop=7, rest=1.6, roam=(160, 0))
CREEP = Gait(Trick.WAG, surge=1, rest=2, roam=(70, 0))
HOP = Gait(Trick.JUMP, surge=0.8, hop=24, rest=3, roam=(90, 0))


class Kind(NamedTuple):
    size: float  # of its longer side
    zone: Zone
    gait: Gait
    speed: float  # in units a second, when nothing calls it
    stroke: float  # seconds
    turns: bool = True  # one that faces us does not


_AIR, _LEDGE, _SURFACE, _WATER, _FLOOR = Zone
KINDS: Mapping[str, Kind] = {
    "fish-baby": Kind(125, _WATER, DART, 150, 0.5),
    "fish-grown": Kind(165, _WATER, DART, 120, 0.7),
    "fish-grand": Kind(215, _WATER, HOVER, 34, 1.4),
    "turtle-baby": Kind(140, _WATER, ROW, 70, 0.8),
    "turtle-grown": Kind(205, _WATER, ROW, 58, 1.6),
    "turtle-grand": Kind(265, _WATER, ROW, 50, 2.2),
    "whale-baby": Kind(195, _WATER, BOUND, 66, 2.4),
    "whale-grown": Kind(270, _WATER, CRUISE, 48, 2.6),
    "whale-grand": Kind(370, _WATER, CRUISE, 36, 3.4),
    "starfish-baby": Kind(125, _FLOOR, HOP, 50, 0.9, turns=False),
    "starfish-grown": Kind(150, _FLOOR, STRIDE, 34, 1.1),
    "starfish-grand": Kind(190, _FLOOR, CREEP, 26, 1.5, turns=False),
    "snail-baby": Kind(120, _FLOOR, CREEP, 12, 1.6),
    "snail-grown": Kind(150, _LEDGE, CREEP, 15, 2),
    "snail-grand": Kind(190, _FLOOR, HOP, 40, 1.4),
    "crab-baby": Kind(125, _WATER, FLUTTER, 50, 0.9),
    "crab-grown": Kind(175, _FLOOR, SCUTTLE, 130, 0.45, turns=False),
    "crab-grand": Kind(250, _FLOOR, STRIDE, 44, 1.5, turns=False),
    "octopus-baby": Kind(125, _WATER, PULSE, 56, 1, turns=False),
    "octopus-grown": Kind(195, _WATER, JET._replace(backwards=False), 120, 1.3),
    "octopus-grand": Kind(225, _WATER, BUMBLE, 32, 2.2, turns=False),
    "crocodile-baby": Kind(130, _LEDGE, HOP, 44, 0.7),
    "crocodile-grown": Kind(260, _WATER, GLIDE, 46, 1.8),
    "crocodile-grand": Kind(320, _WATER, GLIDE, 60, 1.5),
    "seahorse-baby": Kind(130, _WATER, HOVER, 30, 0.8),
    "seahorse-grown": Kind(180, _WATER, HOVER, 24, 1.1),
    "seahorse-grand": Kind(230, _WATER, HOVER, 18, 2),
    "jellyfish-baby": Kind(120, _WATER, PULSE, 44, 0.8, turns=False),
    "jellyfish-grown": Kind(190, _WATER, PULSE, 38, 1.6),
    "jellyfish-grand": Kind(245, _WATER, PULSE, 28, 2.4, turns=False),
    "flamingo-baby": Kind(135, _SURFACE, PADDLE, 46, 0.8),
    "flamingo-grown": Kind(210, _AIR, GLIDE, 70, 1),
    "flamingo-grand": Kind(215, _LEDGE, STRIDE, 60, 0.9),
    "seal-baby": Kind(135, _LEDGE, SCUTTLE, 40, 0.8),
    "seal-grown": Kind(205, _WATER, BOUND, 96, 2),
    "seal-grand": Kind(230, _FLOOR, CREEP, 40, 1.3),
    "butterfly-baby": Kind(125, _LEDGE, CREEP, 22, 0.9),
    "butterfly-grown": Kind(135, _AIR, FLUTTER, 80, 0.55),
    "butterfly-grand": Kind(180, _AIR, FLUTTER, 64, 0.8, turns=False),
    "tadpole": Kind(135, _WATER, WRIGGLE, 90, 0.5),
    "worm": Kind(150, _LEDGE, CREEP, 24, 1.2),
    "dragonfly": Kind(160, _AIR, DART, 260, 0.4),
    "newt": Kind(205, _WATER, WRIGGLE, 62, 1),
    "crayfish": Kind(200, _FLOOR, JET, 130, 0.9),
    "kingfisher": Kind(165, _AIR, DART, 190, 0.5),
    "catfish": Kind(240, _WATER, CRUISE, 44, 1.7),
    "otter": Kind(240, _WATER, BOUND, 110, 1.7),
    "eel": Kind(240, _WATER, WRIGGLE, 66, 1.3),
    "swan": Kind(200, _SURFACE, PADDLE, 36, 2),
    "hermit-crab": Kind(170, _FLOOR, SCUTTLE, 70, 0.6),
    "manatee": Kind(260, _WATER, BUMBLE, 26, 2.8),
    "moorish-idol": Kind(190, _WATER, GLIDE, 74, 0.9),
    "pufferfish": Kind(165, _WATER, BUMBLE, 44, 0.6),
    "anglerfish": Kind(195, _WATER, HOVER, 28, 1.7),
    "narwhal": Kind(300, _WATER, CRUISE, 64, 2),
    "goldfish": Kind(165, _WATER, BUMBLE, 54, 0.9),
    "salmon": Kind(205, _WATER, BOUND, 120, 1.3),
    "hammerhead": Kind(280, _WATER, CRUISE, 80, 1.4),
    "pelican": Kind(205, _SURFACE, PADDLE, 30, 1.5),
    "swordfish": Kind(280, _WATER, DART._replace(roam=(620, 40)), 300, 0.6),
    "dolphin": Kind(240, _WATER, BOUND, 136, 1.8),
    "nautilus": Kind(160, _WATER, JET, 50, 1.6),
    "axolotl": Kind(190, _FLOOR, STRIDE, 38, 1.2),
    "manta": Kind(260, _WATER, GLIDE, 56, 2.4, turns=False),
    "flying-fish": Kind(185, _WATER, BOUND, 150, 1.4),
}
