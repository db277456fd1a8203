"""What is dropped on the window arrives a file or a line at a time, and is gathered into one input."""

from collections.abc import Callable
from pathlib import Path

import pygame

from ..geometry import Point
from .inputs import Dropped, Input


class Drops:
    def __init__(self, pointer: Callable[[], Point]) -> None:
        self._pointer = pointer
        self._paths: list[Path] = []
        self._lines: list[str] = []
        self._arriving = False

    def note(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.DROPBEGIN | pygame.DROPCOMPLETE:
                self._arriving = event.type == pygame.DROPBEGIN
            case pygame.DROPFILE:
                self._paths.append(Path(event.file))
            case pygame.DROPTEXT:
                self._lines.append(event.text)

    def take(self) -> list[Input]:
        """Once a frame: the drop, if all of it has come."""
        if self._arriving or not (what := tuple(dict.fromkeys(self._paths)) or "\n".join(self._lines)):
            return []
        self._paths, self._lines = [], []
        return [Dropped(what, self._pointer())]
