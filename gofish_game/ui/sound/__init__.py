"""Music, effects and speech."""

from .effects import EFFECTS
from .speaker import Speaker

__all__ = ["EFFECTS", "Speaker"]
