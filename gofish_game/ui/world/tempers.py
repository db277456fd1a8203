"""How each character moves: the same poses, reached in its own way."""

from typing import NamedTuple

from ..motion.easing import Ease, bounce, brake, flourish, smooth, snap, spring


class Temper(NamedTuple):
    ease: Ease  # into a pose, unless the move names its own
    breath: float  # radians a second
    blink_every: float  # seconds


TEMPERS = {
    "frog": Temper(bounce, 1.5, 3.9),  # eager
    "duck": Temper(spring, 1.8, 3.1),  # flustered
    "bear": Temper(smooth, 0.9, 4.7),  # sleepy
    "penguin": Temper(spring, 1.4, 5.3),  # proper
    "cat": Temper(brake, 1.1, 6.7),  # cool
    "rabbit": Temper(snap, 2.1, 2.9),  # jumpy
    "shark": Temper(flourish, 1.0, 7.3),  # theatrical
}
