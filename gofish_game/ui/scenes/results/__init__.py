"""The end of a game, on the water where it was played."""

from .scene import ResultsScene, WayOn

__all__ = ["ResultsScene", "WayOn"]
