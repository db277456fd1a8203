"""What moves in each water. The drawings are in assets/waters/<id>/."""

from collections.abc import Mapping
from dataclasses import dataclass

from .moving import Loop, Moving, Roam, Scatter, Spot, left, middle, right


@dataclass(frozen=True)
class Water:
    moving: tuple[Moving, ...]  # from the back
    lanterns: bool = False  # it is dark, so each boat carries one


def _glints(x: float) -> Scatter:
    """Under the sun or the moon."""
    return Scatter("pond/glint", (middle(x - 110, 345), middle(x + 110, 490)), count=3, seconds=1.6)


def _cloud(drawing: str, spot: Spot, size: float, phase: float) -> Roam:
    return Roam(drawing, spot, reach=(90, 0), seconds=170, turns=False, size=size, phase=phase)


def _firefly(spot: Spot, seconds: float) -> Roam:
    phase = seconds / 10
    return Roam(
        "lake/firefly", spot, reach=(80, 46), seconds=seconds, bobs=2.3, flaps=3, turns=False, phase=phase
    )


_PUDDLE = (
    Roam("puddle/snail", middle(230, 308), reach=(60, 0), seconds=150),
    Scatter("puddle/ring", (left(260, 410), right(-260, 500)), count=3, seconds=1.3, size=0.7),
    Scatter("puddle/ring", (left(150, 560), left(330, 820)), count=1, seconds=1.5),
    Scatter("puddle/ring", (right(-330, 560), right(-200, 840)), count=1, seconds=1.4),
    Loop("puddle/drip", right(-392, 270), seconds=1.6, gone=0.8, phase=0.3),
    Scatter(
        "puddle/rain", (left(120, -40), right(0, 120)), count=7, seconds=0.9, travel=(-70, 380), fade=0.125
    ),
)
_POND = (
    _cloud("pond/cloud", middle(-190, 52), 0.62, 0),
    _cloud("pond/cloud", middle(150, 104), 0.42, 0.9),
    _cloud("pond/cloud", right(-480, 40), 0.46, 0.05),
    _glints(280),
    Roam("pond/dragonfly", left(170, 520), reach=(110, 50), seconds=13, bobs=3, flaps=15, phase=0.1),
    Roam("pond/dragonfly", right(-170, 700), reach=(100, 70), seconds=17, bobs=2, flaps=15, phase=0.55),
    Roam("pond/butterfly", right(-250, 270), reach=(70, 26), seconds=11, bobs=5, flaps=7.5),
)
_STREAM = (
    Loop("stream/waterfall", middle(230, 222), seconds=0.8),
    Scatter(
        "stream/afloat", (left(200, 420), right(-800, 490)), count=3, seconds=24, travel=(520, 10), fade=0.06
    ),
    Scatter(
        "stream/afloat",
        (left(300, 815), right(-800, 845)),
        count=2,
        seconds=17,
        travel=(520, 0),
        fade=0.06,
        size=1.4,
    ),
    Scatter(
        "stream/leaf",
        (left(60, 50), right(-200, 130)),
        count=5,
        seconds=9,
        travel=(130, 330),
        sway=34,
        plays=3,
        fade=0.1,
    ),
)
_RIVER = (
    Loop("river/bunting", middle(-400, 92), seconds=1.6),
    Loop("river/bunting", middle(0, 92), seconds=1.6, phase=0.3),
    Loop("river/bunting", middle(400, 92), seconds=1.6, phase=0.6),
    Loop("river/wheel", right(-236, 284), seconds=16 / 15),
    Scatter("river/smoke", (left(262, 74), left(262, 74)), count=2, seconds=4, travel=(36, -60), fade=0.25),
    Roam("river/swan", right(-140, 800), reach=(60, 14), seconds=60, phase=0.5),
)
_LAKE = (
    Scatter("pond/glint", (left(400, 10), right(-400, 90)), count=3, seconds=2.4, size=0.7),
    Loop("lake/shooting-star", middle(-200, 56), seconds=0.8, gone=16, phase=0.6),
    Loop("lake/fire", right(-286, 316), seconds=0.8),
    _glints(250),
    _firefly(left(130, 470), 19),
    _firefly(left(120, 680), 23),
    _firefly(left(400, 330), 27),
    _firefly(right(-120, 500), 21),
    _firefly(right(-150, 720), 17),
    _firefly(right(-110, 830), 26),
    _firefly(right(-470, 320), 25),
)
_LAGOON = (
    Scatter(
        "lagoon/smoke", (middle(-246, 92), middle(-234, 92)), count=5, seconds=9, travel=(120, -96), fade=0.2
    ),
    _cloud("lagoon/cloud", middle(250, 140), 0.7, 0),
    _glints(240),
    Scatter(
        "lagoon/birds",
        (middle(-40, 50), middle(100, 110)),
        count=1,
        seconds=20,
        travel=(380, -30),
        plays=20,
        fade=0.08,
    ),
)
_REEF = (
    Scatter(
        "reef/shoal",
        (left(40, 470), left(160, 760)),
        count=1,
        seconds=14,
        travel=(280, 16),
        plays=14,
        fade=0.15,
    ),
    Scatter(
        "reef/shoal",
        (right(-160, 500), right(-40, 820)),
        count=1,
        seconds=12,
        travel=(-280, -20),
        plays=12,
        fade=0.15,
    ),
    Scatter(
        "reef/shoal",
        (middle(-500, 420), middle(100, 470)),
        count=2,
        seconds=19,
        travel=(400, 0),
        plays=19,
        fade=0.15,
        size=0.65,
    ),
    Roam("reef/ray", right(-250, 690), reach=(110, 90), seconds=46, flaps=3, phase=0.6),
    Loop("reef/beam", right(-290, 96), seconds=4.8, phase=0.27),
    Roam("reef/gull", left(400, 120), reach=(130, 26), seconds=21, flaps=5),
    Roam("reef/gull", middle(170, 70), reach=(160, 20), seconds=29, flaps=5, size=0.7, phase=0.4),
)
_DEEP_SEA = (
    Scatter(
        "deep-sea/shimmer", (left(380, 80), right(-440, 100)), count=4, seconds=9, travel=(50, 0), fade=0.5
    ),
    Loop("deep-sea/tail", middle(236, 272), seconds=3.2, gone=6, phase=0.5),
    Roam("deep-sea/fin", right(-190, 790), reach=(120, 36), seconds=18, phase=0.55),
    Scatter(
        "deep-sea/crest", (left(200, 420), right(-260, 500)), count=3, seconds=6, travel=(60, 8), fade=0.5
    ),
)

WATERS: Mapping[str, Water] = {
    "puddle": Water(_PUDDLE),
    "pond": Water(_POND),
    "stream": Water(_STREAM),
    "river": Water(_RIVER),
    "lake": Water(_LAKE, lanterns=True),
    "lagoon": Water(_LAGOON),
    "reef": Water(_REEF),
    "deep-sea": Water(_DEEP_SEA),
}

MAP = "map"  # the trip's: scenery like a water's, though nobody fishes on it
_MAP = (
    _cloud("pond/cloud", middle(-470, 50), 0.42, 0),
    _cloud("pond/cloud", middle(420, 44), 0.34, 0.6),
    Scatter("pond/glint", (middle(-700, 850), middle(200, 1060)), count=4, seconds=1.8),
    Roam("pond/butterfly", middle(-400, 430), reach=(70, 20), seconds=11, bobs=5, flaps=7.5, size=0.8),
    Roam("deep-sea/fin", middle(480, 1010), reach=(70, 16), seconds=12, size=0.6),
    Roam("reef/gull", middle(60, 770), reach=(110, 20), seconds=16, bobs=2, flaps=5, size=0.8),
)
SCENERY: Mapping[str, Water] = {**WATERS, MAP: Water(_MAP)}
