"""The poses that a sailor blends between, in the boat's units."""

from typing import NamedTuple

from ..motion.easing import mix

_NEAR = 4  # units or degrees: a move of no more can wait for the next beat


class Pose(NamedTuple):
    """Angles are in degrees, towards where the sailor faces. Paws are placed as if the body were upright."""

    rod_paw_x: float = 96
    rod_paw_y: float = -112
    fan_paw_x: float = -98
    fan_paw_y: float = -104
    rod: float = 30  # from upright
    bend: float = 6  # how much further round its tip points than its handle
    lean: float = 0  # of the body, about the hips
    nod: float = 0  # of the head, about the neck
    rise: float = 0  # of the body, out of the boat
    dip: float = 0  # of the boat, into the water

    def towards(self, other: "Pose", t: float) -> "Pose":
        """In steps of two, so that few frames of a move need a drawing of their own."""
        return Pose(*(round(mix(a, b, t) / 2) * 2 for a, b in zip(self, other, strict=True)))

    def is_near(self, other: "Pose") -> bool:
        return all(abs(a - b) <= _NEAR for a, b in zip(self, other, strict=True))

    def loaded(self, cards: int) -> "Pose":
        """The rod bends by the number of cards on the line."""
        weight = min(cards, 4)
        return self._replace(bend=self.bend + 18 * weight, lean=self.lean - 2 * weight, dip=2 * weight)


REST = Pose()
READY = Pose(106, -132, rod=24, bend=10, lean=4, nod=2, rise=6)
THINK = Pose(100, -120, -116, -116, rod=22, lean=4, nod=-4, rise=4)

WIND_UP = Pose(104, -222, -108, -122, rod=-28, bend=-44, lean=-8, nod=-6, rise=10)
SIDE_SWING = Pose(70, -96, -112, -128, rod=112, bend=36, lean=6, nod=6, rise=-6, dip=4)
BIG_WIND_UP = Pose(96, -250, -128, -170, rod=-56, bend=-60, lean=-12, nod=-8, rise=24, dip=6)
CAST = Pose(134, -168, -112, -120, rod=62, bend=40, lean=12, nod=4, rise=8, dip=4)
FISHING = Pose(114, -158, rod=42, bend=26, lean=4, nod=4, rise=4)

NIBBLED = Pose(120, -148, rod=48, bend=50, lean=8, nod=6, rise=2, dip=2)
HAUL = Pose(112, -206, -112, -132, rod=14, bend=66, lean=-6, nod=-4, rise=12)
HAND_OVER = Pose(98, -104, -132, -186, rod=40, bend=10, lean=-4, nod=6, rise=4)
POINT = Pose(140, -150, -110, -128, rod=84, bend=4, lean=10, nod=-6, rise=12)
SLUMP = Pose(92, -78, -92, -80, rod=66, bend=30, lean=4, nod=10, rise=-18, dip=4)
CROUCH = Pose(104, -96, -104, -92, rod=44, rise=-16, dip=8)
CHEER = Pose(134, -250, -136, -232, rod=14, bend=-10, nod=-4, rise=26, dip=-4)
WAVE = Pose(136, -244, rod=20, nod=-6, rise=8)
WAVE_BACK = Pose(160, -220, rod=40, nod=-2, rise=8)
STARTLED = Pose(124, -196, -126, -186, rod=8, bend=-24, lean=-8, nod=-6, rise=22, dip=-6)
BOW = Pose(150, -190, -46, -112, rod=50, lean=14, nod=12, rise=-6, dip=4)
COVER_EYES = Pose(32, -236, -32, -236, rod=10)
