"""Passing the screen to the next person."""

from .layout import reveal_box
from .picture import HandoffPicture

__all__ = ["HandoffPicture", "reveal_box"]
