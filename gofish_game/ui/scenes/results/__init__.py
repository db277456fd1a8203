"""The end of a game, on the water where it was played."""

from .scene import ResultsScene, Way

__all__ = ["ResultsScene", "Way"]
