"""The eight places to fish: each a backdrop, and the things that move in it."""

from .backdrop import HORIZON
from .places import WATERS, Water
from .scenery import prepare, scenery

__all__ = ["HORIZON", "WATERS", "Water", "prepare", "scenery"]
